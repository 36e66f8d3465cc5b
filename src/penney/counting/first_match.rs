//! Counting the orders in which each pattern comes first.
//!
//! For a pattern P and a set of cards `d`, let `won(P, d)` count the orders of `d` plus P's own cards in which
//! P comes first. Writing P after any matchless prefix, with anything after it, counts each such order once,
//! and also those where an earlier match runs into P; these are taken off overlap by overlap:
//!
//! ```text
//! matchless(d) = orders(d) − Σ won(P, d − cards of P)
//! starts(d)    = starts(d − red) + starts(d − black) + matchless(d)
//! won(P, d)    = starts(d) − Σ won(Q, d − head)      over the overlaps of Q's end with P's start
//! ```
//!
//! `d` never exceeds the deck less one pattern, so long patterns need only a few cells.

use super::count::{Count, Orders, Tally};
use super::signature::{Head, Heads, Signature};
use crate::penney::{Deck, Pattern};

/// On a deck with more reds than this, the grid is a window that slides down, which keeps it in the cache.
const MOST_ROWS: usize = 56;

/// Scratch space, reused from pair to pair.
pub(super) struct Grid<N> {
    k: usize,
    stride: usize,
    /// `won` for both players, interleaved. A margin of k rows and columns holds zeros, or the rows before the
    /// window, so that looking back past the edge needs no test.
    won: Vec<N>,
    first_row: usize,
    starts: Vec<N>,
    /// For each player, how far back in `won` the overlap terms lie.
    terms: [Vec<usize>; 2],
}

impl<N: Count> Grid<N> {
    pub(super) fn new(deck: Deck, k: usize) -> Self {
        let stride = deck.black() + 1 + k;
        let won = vec![N::ZERO; 2 * stride * (MOST_ROWS.min(deck.red() + 1) + k)];
        Self {
            k,
            stride,
            won,
            first_row: 0,
            starts: vec![N::ZERO; stride],
            terms: Default::default(),
        }
    }

    fn distance(&self, Head { cards, reds }: Head) -> usize {
        2 * (reds * self.stride + cards - reds)
    }

    fn cell(&self, reds: usize, blacks: usize) -> usize {
        2 * ((reds + self.k - self.first_row) * self.stride + blacks + self.k)
    }

    /// The orders of `deck` that `player`, whose pattern has `reds` red cards, was found to win. Its row
    /// is among the last k + 1, since red counts differ by at most k.
    fn wins(&self, player: usize, reds: usize, deck: Deck) -> N {
        deck.less(reds, self.k - reds).map_or(N::ZERO, |rest| {
            self.won[self.cell(rest.red(), rest.black()) + player]
        })
    }

    pub(super) fn tally(
        &mut self,
        orders: &Orders<N>,
        signature: &Signature,
        deck: Deck,
    ) -> Tally<N> {
        for next in 0..2 {
            self.terms[next].clear();
            for (first, head) in signature.leading_into(next) {
                self.terms[next].push(self.distance(head) + next - first);
            }
        }
        let reds = [signature.reds(0), signature.reds(1)];
        self.fill(
            orders,
            reds,
            reds.iter()
                .filter_map(|&reds| deck.less(reds, self.k - reds))
                .collect(),
        );
        Tally {
            wins: self.wins(0, reds[0], deck),
            losses: self.wins(1, reds[1], deck),
            orders: orders.of(deck),
        }
    }

    /// For each of `decks`, which are of one size, how many of its orders contain `pattern` at all.
    pub(super) fn containing(
        &mut self,
        orders: &Orders<N>,
        pattern: Pattern,
        heads: Heads,
        decks: &[Deck],
    ) -> Vec<N> {
        self.terms[0] = heads.iter().map(|head| self.distance(head)).collect();
        self.fill(
            orders,
            [pattern.reds()],
            decks
                .iter()
                .filter_map(|deck| deck.without(pattern))
                .collect(),
        );
        decks
            .iter()
            .map(|&deck| self.wins(0, pattern.reds(), deck))
            .collect()
    }

    fn fill<const PLAYERS: usize>(
        &mut self,
        orders: &Orders<N>,
        reds: [usize; PLAYERS],
        reach: Reach,
    ) {
        let own_cards = reds.map(|reds| {
            self.distance(Head {
                cards: self.k,
                reds,
            })
        });
        self.starts[..reach.columns].fill(N::ZERO);
        let (margin, window) = (2 * self.k * self.stride, 2 * MOST_ROWS * self.stride);
        if std::mem::take(&mut self.first_row) > 0 {
            self.won[..margin].fill(N::ZERO);
        }
        for row in 0..reach.rows {
            if row == self.first_row + MOST_ROWS {
                self.won.copy_within(window..window + margin, 0);
                self.first_row = row;
            }
            let columns = reach.columns.min(reach.cards - row + 1);
            let (mut at, mut starts) = (self.cell(row, 0), N::ZERO);
            for (above, &all) in self.starts[..columns].iter_mut().zip(orders.with_reds(row)) {
                starts = starts.plus(*above).plus(all);
                for (player, back) in own_cards.into_iter().enumerate() {
                    starts = starts.minus(self.won[at + player - back]);
                }
                *above = starts;
                for (player, terms) in self.terms[..PLAYERS].iter().enumerate() {
                    let here = at + player;
                    self.won[here] = terms
                        .iter()
                        .fold(starts, |won, back| won.minus(self.won[here - back]));
                }
                at += 2;
            }
        }
    }
}

/// The corner of the grid that covers some sets of cards, all of one size.
#[derive(Default)]
struct Reach {
    rows: usize,
    columns: usize,
    cards: usize,
}

impl FromIterator<Deck> for Reach {
    fn from_iter<I: IntoIterator<Item = Deck>>(decks: I) -> Self {
        decks.into_iter().fold(Self::default(), |reach, deck| Self {
            rows: reach.rows.max(deck.red() + 1),
            columns: reach.columns.max(deck.black() + 1),
            cards: deck.cards(),
        })
    }
}
