//! Which of the named games have been won against the perfect bot, without help.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::say_n::{NAMED_GAMES, NamedGame};

/// The ids of games.
pub type Ticks = BTreeSet<String>;

/// The ticks, and the changes that the file has yet to get. Only changes are saved, so that a copy
/// of the app never brings back ticks that another has cleared. Clones share it all, so that the
/// runtime can save without the app waiting for that.
#[derive(Clone, Default)]
pub struct Ladder(Arc<Mutex<State>>);

/// One clearing of the ladder, which can be undone.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct FreshStart(pub u64);

#[derive(Clone, Copy)]
pub enum Change {
    Tick(&'static str),
    Clear(FreshStart),
    BringBack(FreshStart),
}

#[derive(Default)]
struct State {
    ticks: Ticks,
    unsaved: Vec<Change>,
    has_news: bool,
    /// What each fresh start took away, here or from the file.
    cleared: BTreeMap<FreshStart, Ticks>,
}

impl State {
    fn applied(&mut self, changes: &[Change], mut ticks: Ticks) -> Ticks {
        for &change in changes {
            match change {
                Change::Tick(id) => drop(ticks.insert(id.into())),
                // Names from another release are not this one's to clear.
                Change::Clear(start) => {
                    let taken = NAMED_GAMES.iter().filter_map(|game| ticks.take(game.id));
                    self.cleared.entry(start).or_default().extend(taken);
                }
                Change::BringBack(start) => {
                    ticks.extend(self.cleared.entry(start).or_default().iter().cloned());
                }
            }
        }
        ticks
    }
}

impl Ladder {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn change(&self, change: Change) {
        let mut state = self.state();
        let ticks = std::mem::take(&mut state.ticks);
        state.ticks = state.applied(&[change], ticks);
        state.unsaved.push(change);
        state.has_news = true;
    }

    pub fn is_beaten(&self, game: &NamedGame) -> bool {
        self.state().ticks.contains(game.id)
    }

    /// The easiest game that is still to be beaten.
    pub fn next(&self) -> Option<&'static NamedGame> {
        NAMED_GAMES.iter().find(|game| !self.is_beaten(game))
    }

    // For whoever keeps the file.

    /// Whether it has changed since this was last asked.
    pub fn take_news(&self) -> bool {
        std::mem::take(&mut self.state().has_news)
    }

    pub fn count_unsaved(&self) -> usize {
        self.state().unsaved.len()
    }

    /// What the first `changes` of those unsaved make of the `stored` ticks.
    pub fn after(&self, changes: usize, stored: Ticks) -> Ticks {
        let mut state = self.state();
        let changes = state.unsaved[..changes].to_vec();
        state.applied(&changes, stored)
    }

    /// Follows the file, which holds `stored` now that it has that many more `changes`.
    pub fn follow(&self, changes: usize, stored: Ticks) {
        let mut state = self.state();
        state.unsaved.drain(..changes);
        let later = state.unsaved.clone();
        state.ticks = state.applied(&later, stored);
    }
}
