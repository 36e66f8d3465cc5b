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
mod replies;
mod reply_map;
mod tab;
mod why;
mod work;

use crate::tui::shell::{AnyTask, NewScreen, Tab};

pub use tab::PenneyTab;

impl Tab for PenneyTab {
    const TITLE: &str = "Penney";
    const SCREENS: &[(&str, NewScreen<Self>)] = &[
        ("Matrix", |tab| tab.screen(|_| matrix::Matrix::default())),
        ("Optimal", |tab| tab.screen(|_| optimal::Optimal::default())),
        ("Replies", |tab| tab.screen(|_| replies::Replies::new())),
        ("Why", |tab| tab.screen(why::Why::new)),
        ("Play", |tab| tab.screen(play::Play::new)),
        ("Race", |tab| tab.screen(race::Race::new)),
    ];

    fn help() -> String {
        include_str!("../../../assets/help/penney.txt").into()
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        self.work.tasks()
    }
}
