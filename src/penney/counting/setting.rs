//! The game and the length in hand, with the tables and the results that all threads share.

use super::cards;
use super::chance::{LeadBounds, WinCounts};
use super::count::Count;
use super::floors::ReplyGroup;
use super::orders::Orders;
use super::shared::SharedResults;
use super::signature::Signature;
use crate::Progress;
use crate::penney::game::Game;
use crate::penney::pattern::{Pair, Pattern};
use crate::penney::rules::Scoring;

/// The memory that one solver's threads may fill together with pairs being scored by cards. No
/// other count needs more than a few MiB.
const COUNTING_BUDGET: usize = 150 << 20;

/// Whether caps and estimates are used.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SearchMethod {
    /// They are, where they are faster.
    Fastest,
    /// Every one of Yvonne's patterns is tried, in integers alone.
    PlainScan,
}

/// What all threads share while they work on one game and length.
pub struct Setting<N> {
    pub game: Game,
    pub k: usize,
    pub progress: Progress,
    pub method: SearchMethod,
    /// Empty for a coin, which has no orders to count.
    pub(super) orders: Orders<N>,
    /// Empty unless pairs are estimated before they are counted.
    pub(super) rounded_orders: Orders<f64>,
    pub(super) estimates: SharedResults<LeadBounds>,
    pub(super) scored_counts: SharedResults<WinCounts<N>>,
    /// Of wins less losses.
    pub(super) scored_estimates: SharedResults<f64>,
    /// Two patterns that overlap by less than this are longer together than the deck.
    pub shortest_overlap: usize,
}

impl<N: Count> Setting<N> {
    pub fn new(game: Game, k: usize, progress: Progress, method: SearchMethod) -> Self {
        let cards_in_play = game.cards_in_play(k);
        let cards_short = cards_in_play.map_or(0, |cards| (2 * k).saturating_sub(cards));

        // Up to 128 bits, the first match is as quickly counted as estimated.
        let is_estimated = method == SearchMethod::Fastest
            && (game.scoring().keeps_score() || size_of::<N>() > size_of::<u128>());

        Self {
            game,
            k,
            progress,
            method,
            orders: game.deck().map_or(Orders::NONE, Orders::up_to),
            rounded_orders: game
                .deck()
                .filter(|_| is_estimated)
                .map_or(Orders::NONE, Orders::up_to),
            estimates: SharedResults::new(),
            scored_counts: SharedResults::new(),
            scored_estimates: SharedResults::new(),
            shortest_overlap: cards_short.clamp(1, k),
        }
    }

    pub fn has_estimates(&self) -> bool {
        self.rounded_orders.rows() > 0
    }

    /// Whether two pairs are sure to have the same result.
    pub fn are_alike(&self, a: Pair, b: Pair) -> bool {
        Signature::of(a, self.shortest_overlap) == Signature::of(b, self.shortest_overlap)
    }

    /// How many pairs may be counted at once within [`COUNTING_BUDGET`].
    pub fn most_pairs_at_once(&self) -> usize {
        match (self.game.scoring(), self.game.deck()) {
            (Scoring::Cards, Some(deck)) => {
                let each = cards::bytes_needed::<N>(deck, self.k);
                (COUNTING_BUDGET / each).max(1)
            }
            _ => usize::MAX,
        }
    }

    /// The replies to `yvonne` that `group` stands for.
    pub fn members(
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
    use crate::penney::counting::U448;
    use crate::penney::tests::game;

    fn on_threads(threads: usize, check: impl FnOnce() + Send) {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        pool.unwrap().install(check);
    }

    #[test]
    fn the_budget_decides_how_many_pairs_are_counted_at_once() {
        let on_eight_decks = |rules, k| {
            Setting::<U448>::new(
                game(rules, 208, 208),
                k,
                Progress::default(),
                SearchMethod::Fastest,
            )
            .most_pairs_at_once()
        };

        on_threads(2, || assert_eq!(on_eight_decks(Rules::Cards, 8), 7));
        on_threads(16, || {
            assert_eq!(on_eight_decks(Rules::Cards, 4), 2);
            assert_eq!(on_eight_decks(Rules::Cards, 8), 1);
            assert_eq!(on_eight_decks(Rules::Tricks, 8), usize::MAX);
        });
    }

    #[test]
    fn one_pair_at_the_limit_fits_the_budget() {
        let four_decks = game(Rules::Cards, 104, 104);
        let eight_decks = game(Rules::Cards, 208, 208);

        on_threads(16, || {
            for game in [four_decks, eight_decks] {
                let bytes = cards::bytes_needed::<U448>(game.deck().unwrap(), game.pair_limit());
                assert!(bytes <= COUNTING_BUDGET, "{game} needs {bytes} bytes");
            }
        });
    }
}
