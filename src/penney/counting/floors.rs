//! Lower bounds ("floors") on Yvonne's chance against a whole group of replies, so that a search
//! can skip the group. Its replies have the same number of reds, and their ends overlap the start of
//! Yvonne's pattern by the same number of cards.
//!
//! Zara has the first match only in orders that contain her pattern. Yvonne has it in every order
//! that contains hers with none of Zara's before it. `docs/solver.md` has the proof.

use super::chance::{RawChance, WinCounts};
use super::count::Count;
use super::orders::Orders;
use crate::penney::pattern::{LengthSet, Pattern, Starts};
use crate::penney::rules::Scoring;
use crate::penney::source::Deck;

/// The replies with one red count and one longest overlap of their end with Yvonne's start.
#[derive(Clone, Copy)]
pub struct ReplyGroup<N> {
    pub floor: RawChance<N>,
    pub reds: usize,
    /// 0 when there is no overlap that counts.
    pub overlap: usize,
}

impl<N: Count> ReplyGroup<N> {
    /// Overlaps under `shortest` cards do not count.
    pub fn members(self, yvonne: Pattern, shortest: usize) -> impl Iterator<Item = Pattern> {
        yvonne
            .lead_ins(self.overlap, self.reds)
            .filter(move |&zara| self.holds(zara, yvonne, shortest))
    }

    /// Whether `zara`, which has this group's red count and overlap, is a reply with no longer one.
    #[inline]
    pub fn holds(self, zara: Pattern, yvonne: Pattern, shortest: usize) -> bool {
        let too_long = shortest.max(self.overlap + 1);
        zara != yvonne && zara.overlaps(yvonne, too_long).is_empty()
    }
}

/// The part of a floor that is the same for all replies with one red count.
#[derive(Clone, Copy)]
pub struct FloorBase<N> {
    deck: Deck,
    /// Yvonne's wins at the least and her losses at the most, were no reply to overlap her start.
    bounds: WinCounts<N>,
    /// The most that keeping a score can take from her lead.
    swing: N,
}

impl<N: Count> FloorBase<N> {
    /// `containing` is the number of orders of `deck` in which Yvonne's pattern occurs.
    pub fn new(
        orders: &Orders<N>,
        scoring: Scoring,
        yvonne: Pattern,
        reply_reds: usize,
        deck: Deck,
        containing: N,
    ) -> Self {
        let k = yvonne.k();
        let reply_comes_before = orders.placings_apart(deck, 2 * k, reply_reds + yvonne.reds());

        let bounds = WinCounts {
            wins: containing.minus_or_zero(reply_comes_before),
            losses: orders.placings(deck, k, reply_reds),
            orders: orders.of(deck),
        };
        let swing = orders.most_swing(scoring, deck, k, reply_reds + yvonne.reds());
        Self {
            deck,
            bounds,
            swing,
        }
    }

    /// The floor for replies with `reds` red cards whose end overlaps Yvonne's start by `overlaps`.
    pub fn floor(
        &self,
        orders: &Orders<N>,
        starts: &Starts,
        reds: usize,
        overlaps: LengthSet,
    ) -> RawChance<N> {
        let mut wins = self.bounds.wins;
        for overlap in overlaps.shortest_first() {
            // The reply, and then the rest of Yvonne's pattern.
            let joined_cards = 2 * starts.k() - overlap;
            let joined_reds = reds + starts.reds_after(overlap);
            wins = wins.minus_or_zero(orders.placings(self.deck, joined_cards, joined_reds));
        }

        let losses = self.bounds.losses.min(self.bounds.orders.minus(wins));
        let worst_case = WinCounts {
            wins,
            losses,
            ..self.bounds
        };
        worst_case.chance().lowered_by(self.swing)
    }
}
