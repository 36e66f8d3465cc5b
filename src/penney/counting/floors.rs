//! Proven floors on Yvonne's chance against whole groups of replies. `docs/solver.md` has the proof.

use super::count::{Count, Orders, Share, Tally};
use crate::penney::pattern::low_bits;
use crate::penney::{Deck, Pattern};

/// The replies with one red count and one longest overlap of their end with Yvonne's start.
#[derive(Clone, Copy)]
pub(crate) struct Group<N> {
    pub(crate) floor: Share<N>,
    pub(crate) reds: usize,
    /// 0 when there is no overlap that counts.
    pub(crate) overlap: usize,
}

impl<N: Count> Group<N> {
    /// Overlaps under `shortest` cards do not count.
    pub(super) fn members(self, yvonne: Pattern, shortest: usize) -> impl Iterator<Item = Pattern> {
        let (k, overlap) = (yvonne.k(), self.overlap);
        let end = yvonne.bits() >> (k - overlap);
        let first = low_bits(self.reds - yvonne.reds_in_first(overlap));
        std::iter::successors(Some(first), |&bits| next_with_as_many_ones(bits))
            .take_while(move |&start| start <= low_bits(k - overlap))
            .map(move |start| Pattern::from_bits(k, start << overlap | end))
            .filter(move |&zara| {
                zara != yvonne && zara.overlaps(yvonne, shortest.max(overlap + 1)) == 0
            })
    }
}

fn next_with_as_many_ones(bits: u32) -> Option<u32> {
    let carried = bits + (bits & bits.wrapping_neg());
    (bits != 0).then(|| carried | (bits ^ carried) >> 2 >> bits.trailing_zeros())
}

/// The part of a floor that is the same for all replies with one red count.
#[derive(Clone, Copy)]
pub(super) struct Base<N> {
    deck: Deck,
    /// Yvonne's wins at the least and her losses at the most, were no reply to overlap her start.
    bounds: Tally<N>,
}

/// Over all orders of `deck`, how often one given run of `cards` cards with `reds` red ones occurs.
fn occurrences<N: Count>(orders: &Orders<N>, deck: Deck, cards: usize, reds: usize) -> N {
    deck.less(reds, cards - reds).map_or(N::ZERO, |rest| {
        orders.of(rest).times(N::of(rest.cards() + 1))
    })
}

impl<N: Count> Base<N> {
    /// `containing` is the number of orders of `deck` in which Yvonne's pattern occurs.
    pub(super) fn new(
        orders: &Orders<N>,
        yvonne: Pattern,
        reply_reds: usize,
        deck: Deck,
        containing: N,
    ) -> Self {
        let rest = deck
            .without(yvonne)
            .and_then(|rest| rest.less(reply_reds, yvonne.k() - reply_reds));
        let apart = rest.map_or(N::ZERO, |rest| {
            orders
                .of(rest)
                .times(N::of((rest.cards() + 1) * (rest.cards() + 2) / 2))
        });
        let bounds = Tally {
            wins: containing.minus_or_zero(apart),
            losses: occurrences(orders, deck, yvonne.k(), reply_reds),
            orders: orders.of(deck),
        };
        Self { deck, bounds }
    }

    /// The floor for replies with `reds` red cards whose end overlaps Yvonne's start by the lengths in `overlaps`.
    pub(super) fn floor(
        &self,
        orders: &Orders<N>,
        starts: &Starts,
        reds: usize,
        mut overlaps: u32,
    ) -> Share<N> {
        let mut wins = self.bounds.wins;
        while overlaps != 0 {
            let overlap = overlaps.trailing_zeros() as usize;
            overlaps &= overlaps - 1;
            let joined_reds = reds + starts.reds[starts.k] - starts.reds[overlap];
            wins = wins.minus_or_zero(occurrences(
                orders,
                self.deck,
                2 * starts.k - overlap,
                joined_reds,
            ));
        }
        Tally {
            wins,
            losses: self.bounds.losses.min(self.bounds.orders.minus(wins)),
            ..self.bounds
        }
        .chance()
    }
}

/// Facts about each start of Yvonne's pattern, by its length.
pub(super) struct Starts {
    k: usize,
    shortest: usize,
    reds: [usize; Pattern::LONGEST + 1],
    /// All the overlaps of a reply whose longest is this start: itself, and each shorter start that it ends with.
    pub(super) overlaps: [u32; Pattern::LONGEST],
}

impl Starts {
    pub(super) fn of(yvonne: Pattern, shortest: usize) -> Self {
        let k = yvonne.k();
        let mut starts = Self {
            k,
            shortest,
            reds: [0; _],
            overlaps: [0; _],
        };
        let is_red = yvonne.bits().reverse_bits() >> (31 - k);
        let mut alive = 0;
        for length in 1..=k {
            let red = is_red >> length & 1;
            starts.reds[length] = starts.reds[length - 1] + red as usize;
            alive = (alive << 1 | 2) & (is_red ^ red.wrapping_sub(1));
            if length < k {
                starts.overlaps[length] = alive & !low_bits(shortest);
            }
        }
        starts
    }

    /// The longest overlaps that a reply with `reds` red cards can have, longest first, and then 0.
    pub(super) fn possible_overlaps(&self, reds: usize) -> impl Iterator<Item = usize> {
        let fits = move |&overlap: &usize| {
            (self.reds[overlap]..=self.reds[overlap] + self.k - overlap).contains(&reds)
        };
        (self.shortest..self.k).rev().filter(fits).chain([0])
    }
}
