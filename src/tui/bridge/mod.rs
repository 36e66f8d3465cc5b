//! The Bridge tab.

mod bars;
mod calls;
mod cards;
mod chart;
mod deals;
mod export;
mod facts;
mod hand;
mod measure;
mod puzzle;
mod readout;
mod suit;
mod tab;

use super::shell::{AnyTask, NewScreen, Tab, ViewAlias};
use crate::bridge::vocabulary;
use chart::Chart;
use measure::ChartMeasure;

pub use facts::BoardFile;
pub use tab::BridgeTab;

impl Tab for BridgeTab {
    const TITLE: &str = "Bridge";
    const SCREENS: &[(&str, NewScreen<Self>)] = &[
        ("Chart", |tab| tab.screen(|_| Chart::new())),
        ("Suit", |tab| tab.screen(|_| suit::SuitView::new())),
        ("Cards", |tab| tab.screen(|_| cards::CardsScreen::new())),
        ("Calls", |tab| tab.screen(calls::Calls::new)),
        ("Deals", |tab| {
            tab.screen(|tab| deals::DealsScreen::new(tab.seed))
        }),
    ];
    const TOPICS: &[ViewAlias<Self>] = &[
        ("Points", "Chart", |tab| tab.measure = ChartMeasure::Points),
        ("Length", "Chart", |tab| tab.measure = ChartMeasure::Length),
        ("Shapes", "Chart", |tab| tab.measure = ChartMeasure::Shapes),
        ("Splits", "Suit", |_| {}),
    ];

    fn help() -> String {
        let examples = vocabulary::examples()
            .map(|(heading, examples)| format!("{heading}: {}", examples.join(" · ")));
        let words = Vec::from_iter(examples).join("\n");
        include_str!("../../../assets/help/bridge.txt").replace("{words}", &words)
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        self.table.tasks()
    }
}
