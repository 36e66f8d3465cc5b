//! The Bridge tab.

mod bars;
mod calls;
mod cards;
mod chart;
mod deals;
mod facts;
mod hand;
mod puzzle;
mod readout;
mod suit;
mod tab;

use super::shell::{AnyTask, NewScreen, Tab};
use crate::bridge::vocabulary;
use chart::{Chart, Kind};
use puzzle::with_puzzle;

pub use facts::BoardFile;
pub use tab::BridgeTab;

impl Tab for BridgeTab {
    const TITLE: &str = "Bridge";
    const SCREENS: &[(&str, NewScreen<Self>)] = &[
        ("Points", |tab| {
            tab.screen(|_| with_puzzle(Chart::new(Kind::Points)))
        }),
        ("Length", |tab| {
            tab.screen(|_| with_puzzle(Chart::new(Kind::Length)))
        }),
        ("Shapes", |tab| {
            tab.screen(|_| with_puzzle(Chart::new(Kind::Shapes)))
        }),
        ("Splits", |tab| {
            tab.screen(|_| with_puzzle(suit::Splits::new()))
        }),
        ("Cards", |tab| {
            tab.screen(|_| with_puzzle(cards::Cards::new()))
        }),
        ("Calls", |tab| {
            tab.screen(|tab| with_puzzle(calls::Calls::new(tab)))
        }),
        ("Deals", |tab| {
            tab.screen(|tab| with_puzzle(deals::Deals::new(tab.seed)))
        }),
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
