//! The Penney tab. All its screens but the race share one game, one length and one selected pair.

mod export;
mod figures;
mod input;
mod matrix;
mod optimal;
mod pane;
mod play;
mod race;
mod ranking;
mod tab;
mod why;
mod work;

use crate::tui::shell::{AnyTask, NewScreen, Tab, ViewAlias};

pub use tab::PenneyTab;

impl Tab for PenneyTab {
    const TITLE: &str = "Penney";
    const SCREENS: &[(&str, NewScreen<Self>)] = &[
        ("Matrix", |tab| tab.screen(matrix::Matrix::new)),
        ("Optimal", |tab| tab.screen(|_| optimal::Optimal::default())),
        ("Why", |tab| tab.screen(why::Why::new)),
        ("Play", |tab| tab.screen(play::PlayScreen::new)),
        ("Race", |tab| tab.screen(race::RaceScreen::new)),
    ];
    const TOPICS: &[ViewAlias<Self>] = &[("replies", "Matrix", |tab| tab.opens_on_replies = true)];

    fn help() -> String {
        include_str!("../../../assets/help/penney.txt").into()
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        self.work.tasks()
    }
}
