//! The Don't Say N tab.

mod board;
mod judge;
mod ladder;
mod play;
mod playthrough;
mod side;
mod tab;

use super::shell::{NewScreen, Tab};
use judge::JudgeScreen;
use play::PlayState;

pub use ladder::{Change, FreshStart, Ladder};
pub use tab::SayNTab;

impl Tab for SayNTab {
    const TITLE: &str = "Don't Say N";
    const SCREENS: &[(&str, NewScreen<Self>)] = &[
        ("Play", |tab| {
            tab.screen(|tab| PlayState::new(tab.variant.clone(), tab.seed, tab.ladder.clone()))
        }),
        ("Judge", |tab| tab.screen(JudgeScreen::new)),
    ];

    fn help() -> String {
        include_str!("../../../assets/help/say-n.txt").into()
    }
}
