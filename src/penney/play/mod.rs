//! Dealing real games: one to watch or to follow, or many to tally.

mod follow;
mod live;
mod playout;
mod shoe;
mod table;
mod tally;

pub(crate) use follow::{Deal, Misdeal};
pub(crate) use playout::{Playout, Step};
pub(crate) use tally::Tally;

use super::pattern::Pile;
use super::source::Supply;
use super::{ByPlayer, Colour, Deck, Error, Game, Pair, Player};
use crate::Progress;
use crate::progress::Cancelled;
use crate::random::Generator;
use shoe::Shoe;
use table::Table;

/// A legal pair in its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Matchup {
    pub(crate) game: Game,
    pub(crate) patterns: Pair,
    supply: Supply,
}

/// The table just after a card, before anything is worked out for a watcher.
#[derive(Clone, Copy)]
struct Moment {
    card: Colour,
    /// The cards since matching last restarted, this one included.
    pile: Pile,
    completes: Option<Player>,
    score: ByPlayer<usize>,
}

impl Matchup {
    pub(crate) fn new(game: Game, patterns: Pair) -> Result<Self, Error> {
        let supply = game.checked_supply(patterns)?;
        Ok(Self {
            game,
            patterns,
            supply,
        })
    }

    /// The cards to deal. A coin has none.
    pub(crate) fn deck(&self) -> Option<Deck> {
        self.supply.deck()
    }

    /// Plays one game, showing `watch` the table after each card. Returns the winner, if any.
    fn play(
        &self,
        generator: &mut Generator,
        progress: &Progress,
        mut watch: impl FnMut(Moment),
    ) -> Result<Option<Player>, Cancelled> {
        let mut shoe = Shoe::new(self.supply);
        let mut table = Table::new(self);

        while let Some(card) = shoe.draw(generator) {
            progress.check()?;
            watch(table.lay(card));
            if table.is_won() {
                break;
            }
        }
        Ok(table.leader())
    }
}
