//! The app: events come down one channel, an update with no I/O changes the state, and a view only
//! reads it.
//!
//! `runtime` drives the `shell`, which frames each of the three tabs. The tabs know the shell and
//! the `widgets`, and nothing of each other or of the runtime.

mod bridge;
mod penney;
mod runtime;
mod say_n;
mod shell;
#[cfg(test)]
mod tests;
mod widgets;

use crate::bridge::{Facts, Who};
use shell::{App, Page};
use widgets::Theme;

pub(crate) use bridge::{BoardFile, View as BridgeView};
pub(crate) use penney::View as PenneyView;
pub(crate) use runtime::{Error, Options};
pub(crate) use shell::TabName;
pub(crate) use widgets::Depth;

/// What the app shows first.
pub(crate) struct Launch {
    pub(crate) tab: TabName,
    pub(crate) seed: u64,
    pub(crate) penney: crate::penney::Game,
    /// Must be within the search limit of `penney`.
    pub(crate) k: usize,
    pub(crate) penney_view: PenneyView,
    pub(crate) say_n: crate::say_n::Variant,
    pub(crate) facts: Facts,
    pub(crate) board_file: BoardFile,
    /// Whose chart to show, or `None` for the most telling one.
    pub(crate) who: Option<Who>,
    pub(crate) bridge_view: BridgeView,
}

impl Default for Launch {
    fn default() -> Self {
        Self {
            tab: TabName::Penney,
            seed: crate::random::fresh_seed(),
            penney: crate::penney::Game::default(),
            k: 3,
            penney_view: PenneyView::Matrix,
            say_n: crate::say_n::Game::CLASSIC.into(),
            facts: Facts::default(),
            board_file: BoardFile::default(),
            who: None,
            bridge_view: BridgeView::Points,
        }
    }
}

impl Launch {
    fn app(self, theme: Theme) -> App {
        let pages = [
            Page::boxed(penney::PenneyTab::new(
                self.penney,
                self.k,
                self.penney_view,
                self.seed,
            )),
            Page::boxed(say_n::SayNTab::new(self.say_n.clone(), self.seed)),
            Page::boxed(bridge::BridgeTab::new(
                &self.facts,
                self.board_file,
                self.who,
                self.bridge_view,
                self.seed,
            )),
        ];
        App::new(pages, self.tab, theme)
    }
}

pub(crate) fn run(launch: Launch, options: Options) -> Result<(), Error> {
    let theme = options.theme();
    runtime::run(launch.app(theme), options.mouse, theme.depth)
}
