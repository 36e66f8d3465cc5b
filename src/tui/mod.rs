//! The app: events come down one channel, an update with no I/O changes the state, and a view only
//! reads it.
//!
//! `runtime` drives the `shell`, which frames the screens of the three tabs. A screen knows its tab,
//! the shell and the `widgets`, and nothing of other screens or of the runtime.

mod bridge;
mod penney;
mod runtime;
mod say_n;
mod shell;
#[cfg(test)]
mod tests;
mod widgets;

use std::ffi::OsString;

use crate::bridge::{Facts, Who};
use shell::{App, Screens, Tab};
use widgets::Theme;

pub(crate) use bridge::BoardFile;
pub(crate) use runtime::{Error, Options};
pub(crate) use widgets::Depth;

/// The tabs, in the order of the header.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TabName {
    Penney,
    SayN,
    Bridge,
}

/// The names of a tab's screens, as `--view` takes them.
fn view_names<T: Tab>() -> Vec<String> {
    let screens = T::SCREENS.iter().map(|(name, _)| name);
    let topics = T::TOPICS.iter().map(|(name, ..)| name);
    screens
        .chain(topics)
        .map(|name| name.to_lowercase())
        .collect()
}

pub(crate) fn penney_views() -> Vec<String> {
    view_names::<penney::PenneyTab>()
}

pub(crate) fn say_n_views() -> Vec<String> {
    view_names::<say_n::SayNTab>()
}

pub(crate) fn bridge_views() -> Vec<String> {
    view_names::<bridge::BridgeTab>()
}

/// What the app shows first.
pub(crate) struct Launch {
    pub(crate) tab: TabName,
    /// The screen to open on that tab, if not the first.
    pub(crate) view: Option<String>,
    pub(crate) seed: u64,
    pub(crate) penney: crate::penney::Game,
    /// Must be within the search limit of `penney`.
    pub(crate) k: usize,
    /// Without one, the next game of the ladder.
    pub(crate) say_n: Option<crate::say_n::Variant>,
    /// A program and its arguments, which the Judge view runs as it opens.
    pub(crate) solution: Vec<OsString>,
    pub(crate) ladder: say_n::Ladder,
    pub(crate) facts: Facts,
    pub(crate) board_file: BoardFile,
    /// Whose chart to show, or `None` for the most telling one.
    pub(crate) who: Option<Who>,
}

impl Default for Launch {
    fn default() -> Self {
        Self {
            tab: TabName::Penney,
            view: None,
            seed: crate::random::fresh_seed(),
            penney: crate::penney::Game::default(),
            k: 3,
            say_n: None,
            solution: Vec::new(),
            ladder: say_n::Ladder::default(),
            facts: Facts::default(),
            board_file: BoardFile::default(),
            who: None,
        }
    }
}

impl Launch {
    fn app(self, theme: Theme) -> App {
        let penney = penney::PenneyTab::new(self.penney, self.k, self.seed);
        let next_rung = || Some(self.ladder.next()?.variant.clone());
        let say_n = say_n::SayNTab {
            variant: self.say_n.or_else(next_rung).unwrap_or_default(),
            solution: self.solution,
            ladder: self.ladder,
            seed: self.seed,
        };
        let bridge = bridge::BridgeTab::new(&self.facts, self.board_file, self.who, self.seed);

        let view = |tab| self.view.as_deref().filter(|_| tab == self.tab);
        let tabs = vec![
            Screens::of(penney, view(TabName::Penney)),
            Screens::of(say_n, view(TabName::SayN)),
            Screens::of(bridge, view(TabName::Bridge)),
        ];
        App::new(tabs, self.tab as usize, theme)
    }
}

pub(crate) fn run(launch: Launch, options: Options) -> Result<(), Error> {
    let theme = options.theme();
    let ladder = launch.ladder.clone();
    runtime::load_ladder(&ladder);
    runtime::run(launch.app(theme), ladder, options.mouse, theme.depth)
}
