//! Counting deck orders: exactly for one pair, and from below for a group of replies.

mod bent;
mod cards;
mod chance;
pub(super) mod coin;
mod count;
mod first_match;
mod floors;
mod orders;
mod reckoner;
mod recurrence;
mod residues;
mod score_lanes;
mod signature;
pub(super) mod timeline;
mod tricks;
mod width;

pub(super) use chance::{RawChance, WinCounts};
pub(super) use count::{Additive, Count, U256, U448};
pub(super) use floors::ReplyGroup;
pub(super) use orders::Orders;
pub(super) use reckoner::Reckoner;
pub(super) use width::{Widest, Width, longest_countable};

use super::{Game, Pattern, Scoring};
use crate::Progress;

/// The memory that one solver's threads may fill together with pairs being scored by cards. No
/// other count needs more than a few MiB.
const COUNTING_BUDGET: usize = 150 << 20;

/// What all threads share while they work on one game and length.
pub(super) struct Setting<N> {
    pub(super) game: Game,
    pub(super) k: usize,
    pub(super) progress: Progress,
    /// Empty for a coin, which has no orders to count.
    orders: Orders<N>,
    /// Two patterns that overlap by less than this are longer together than the deck.
    shortest_overlap: usize,
}

impl<N: Count> Setting<N> {
    pub(super) fn new(game: Game, k: usize, progress: Progress) -> Self {
        let cards_in_play = game.source().cards_in_play(k);
        let cards_short = cards_in_play.map_or(0, |cards| (2 * k).saturating_sub(cards));

        Self {
            game,
            k,
            progress,
            orders: game.deck().map_or(Orders::NONE, Orders::up_to),
            shortest_overlap: cards_short.clamp(1, k),
        }
    }

    /// How many pairs may be counted at once within [`COUNTING_BUDGET`].
    pub(super) fn most_pairs_at_once(&self) -> usize {
        match (self.game.scoring(), self.game.deck()) {
            (Scoring::Cards, Some(deck)) => {
                let each = cards::bytes_needed::<N>(deck, self.k);
                (COUNTING_BUDGET / each).max(1)
            }
            _ => usize::MAX,
        }
    }

    /// The replies to `yvonne` that `group` stands for.
    pub(super) fn members(
        &self,
        group: ReplyGroup<N>,
        yvonne: Pattern,
    ) -> impl Iterator<Item = Pattern> + use<N> {
        group.members(yvonne, self.shortest_overlap)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::penney::Rules;
    use crate::penney::tests::game;

    #[test]
    fn the_budget_decides_how_many_pairs_are_counted_at_once() {
        let on_eight_decks = |rules, k| {
            Setting::<U448>::new(game(rules, 208, 208), k, Progress::default()).most_pairs_at_once()
        };

        assert_eq!(on_eight_decks(Rules::Cards, 4), 2);
        assert_eq!(on_eight_decks(Rules::Cards, 8), 1);
        assert_eq!(on_eight_decks(Rules::Tricks, 8), usize::MAX);
    }

    #[test]
    fn one_pair_at_the_limit_fits_the_budget() {
        let four_decks = game(Rules::Cards, 104, 104);
        let eight_decks = game(Rules::Cards, 208, 208);

        for game in [four_decks, eight_decks] {
            let bytes = cards::bytes_needed::<U448>(game.deck().unwrap(), game.pair_limit());
            assert!(bytes <= COUNTING_BUDGET, "{game} needs {bytes} bytes");
        }
    }
}
