//! Which of the named games have been won against the perfect bot.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::say_n::{NAMED_GAMES, NamedGame};

/// The ids of those games. Clones share them, so that the runtime can add the ones on file without
/// the app waiting for that.
#[derive(Clone, Default)]
pub struct Ladder(Arc<Mutex<BTreeSet<String>>>);

impl Ladder {
    fn ids(&self) -> MutexGuard<'_, BTreeSet<String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn tick(&self, ids: impl IntoIterator<Item = String>) {
        self.ids().extend(ids);
    }

    pub fn beaten(&self) -> BTreeSet<String> {
        self.ids().clone()
    }

    pub fn is_beaten(&self, game: &NamedGame) -> bool {
        self.ids().contains(game.id)
    }

    /// The easiest game that is still to be beaten.
    pub fn next(&self) -> Option<&'static NamedGame> {
        NAMED_GAMES.iter().find(|game| !self.is_beaten(game))
    }
}
