//! Binomial counts: the ways to order any part of a deck, and how often a given run of cards occurs
//! in all those orders.

use std::ops::RangeInclusive;

use super::count::{Additive, Scalable};
use crate::penney::rules::Scoring;
use crate::penney::source::Deck;

/// Pascal's triangle, with a row for each number of reds and a column for each number of blacks.
pub struct Orders<N> {
    rows: usize,
    columns: usize,
    counts: Vec<N>,
}

impl<N: Additive> Orders<N> {
    pub const NONE: Self = Self {
        rows: 0,
        columns: 0,
        counts: Vec::new(),
    };

    pub fn up_to(deck: Deck) -> Self {
        let rows = deck.red() + 1;
        let columns = deck.black() + 1;

        // Cards of one colour have one order. Any others end with a black card or a red one.
        let mut counts = vec![N::ONE; rows * columns];
        for reds in 1..rows {
            for blacks in 1..columns {
                let at = reds * columns + blacks;
                counts[at] = counts[at - 1].plus(counts[at - columns]);
            }
        }

        Self {
            rows,
            columns,
            counts,
        }
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The counts for `reds` red cards, by the number of black ones.
    pub fn with_reds(&self, reds: usize) -> &[N] {
        &self.counts[reds * self.columns..][..self.columns]
    }

    pub fn of(&self, deck: Deck) -> N {
        self.counts[deck.red() * self.columns + deck.black()]
    }
}

impl<N: Scalable> Orders<N> {
    /// Over all orders of `deck`, how often one given run of `cards` cards with `reds` red ones occurs.
    ///
    /// The run goes into any gap of any order of the other cards. With 2 red + 2 black, RB leaves two
    /// cards, which have 2 orders of 3 gaps each: it occurs 6 times.
    #[inline]
    pub fn placings(&self, deck: Deck, cards: usize, reds: usize) -> N {
        deck.less(cards, reds).map_or(N::ZERO, |rest| {
            let gaps = rest.cards() + 1;
            self.of(rest).times(N::of(gaps))
        })
    }

    /// The most [`Self::placings`] of a run with any of these `reds`.
    #[inline]
    pub fn most_placings(&self, deck: Deck, cards: usize, reds: RangeInclusive<usize>) -> N {
        let likeliest = deck.likeliest_reds(cards);
        self.placings(deck, cards, likeliest.clamp(*reds.start(), *reds.end()))
    }

    /// As [`Self::placings`], for one run somewhere before another, with `cards` and `reds` between
    /// them.
    pub fn placings_apart(&self, deck: Deck, cards: usize, reds: usize) -> N {
        deck.less(cards, reds).map_or(N::ZERO, |rest| {
            let gaps = rest.cards() + 1;
            let pairs_of_gaps = gaps * (gaps + 1) / 2;
            self.of(rest).times(N::of(pairs_of_gaps))
        })
    }

    /// The most by which wins less losses under `scoring` can differ from those by the first match,
    /// for two patterns of `k` cards with `reds` red ones between them.
    ///
    /// The first to match keeps her win unless the other's pattern comes later. One such match can
    /// level the tricks, and can turn the cards from a win to a loss.
    pub fn most_swing(&self, scoring: Scoring, deck: Deck, k: usize, reds: usize) -> N {
        match scoring {
            Scoring::FirstMatch => N::ZERO,
            Scoring::Tricks => self.placings_apart(deck, 2 * k, reds),
            Scoring::Cards => self.placings_apart(deck, 2 * k, reds).doubled(),
        }
    }
}
