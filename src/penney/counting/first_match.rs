//! Counting the orders in which each pattern comes first.
//!
//! For a pattern P and a set of cards `d`, let `won(P, d)` count the orders of `d` plus P's own
//! cards in which P comes first. Writing P after any matchless prefix, with anything after it,
//! counts each such order once, and also those where an earlier match runs into P; these are taken
//! off overlap by overlap:
//!
//! ```text
//! matchless(d) = orders(d) − Σ won(P, d − cards of P)
//! starts(d)    = starts(d − red) + starts(d − black) + matchless(d)
//! won(P, d)    = starts(d) − Σ won(Q, d − head)    over the overlaps of Q's end with P's start
//! ```
//!
//! `starts(d)` counts the orders of `d` once for each matchless prefix that they have. A `head` is
//! the cards of Q that come before P begins. `d` never exceeds the deck less one pattern, so long
//! patterns need only a few cells.

use super::chance::WinCounts;
use super::count::Additive;
use super::orders::Orders;
use super::signature::{Overlap, Signature};
use crate::penney::pattern::{Head, Heads, Pattern};
use crate::penney::player::{ByPlayer, Player};
use crate::penney::source::Deck;

/// With more reds than this, the grid is a window that slides down, which keeps it in the cache.
const MOST_ROWS: usize = 56;

/// A cell holds a count for each player.
const CELL_SIZE: usize = Player::ALL.len();

/// How many players a grid is filled for.
const YVONNE_ALONE: usize = 1;
const BOTH_PLAYERS: usize = 2;

/// Scratch space, reused from pair to pair. It has a row for each number of reds in `d`, and a
/// column for each number of blacks.
pub struct FirstMatchGrid<N> {
    k: usize,
    /// The cells in a row, with its margin.
    stride: usize,
    /// A margin of k rows and columns holds zeros, or the rows before the window, so that looking
    /// back past the edge needs no test.
    won: Vec<N>,
    /// The row at the top of the window.
    first_row: usize,
    /// `starts` for the latest row.
    starts: Vec<N>,
    /// How far back in `won` the overlap terms lie.
    terms: ByPlayer<Vec<usize>>,
}

impl<N: Additive> FirstMatchGrid<N> {
    /// A grid for any part of the deck that `orders` covers.
    pub fn new(orders: &Orders<N>, k: usize) -> Self {
        let stride = orders.columns() + k;
        let rows = orders.rows().min(MOST_ROWS) + k;

        Self {
            k,
            stride,
            won: vec![N::ZERO; CELL_SIZE * stride * rows],
            first_row: 0,
            starts: vec![N::ZERO; stride],
            terms: ByPlayer::default(),
        }
    }

    pub fn count(&mut self, orders: &Orders<N>, signature: &Signature, deck: Deck) -> WinCounts<N> {
        for next in Player::ALL {
            self.terms[next].clear();
            for Overlap { first, head } in signature.leading_into(next) {
                let back = self.distance(head) + next.offset() - first.offset();
                self.terms[next].push(back);
            }
        }

        let reds = Player::ALL.map(|player| signature.reds(player));
        let reach = Reach::covering(reds.iter().filter_map(|&reds| deck.less(self.k, reds)));
        self.fill::<BOTH_PLAYERS>(orders, reds, reach);

        let wins = ByPlayer::from_fn(|player| self.wins(player, signature.reds(player), deck));
        WinCounts {
            wins: wins.yvonne,
            losses: wins.zara,
            orders: orders.of(deck),
        }
    }

    /// For each of `decks`, which are of one size, how many of its orders contain `pattern` at all.
    /// Those are the orders that Yvonne would win with no opponent.
    pub fn containing(
        &mut self,
        orders: &Orders<N>,
        pattern: Pattern,
        own_overlaps: Heads,
        decks: &[Deck],
    ) -> Vec<N> {
        self.terms.yvonne = own_overlaps
            .iter()
            .map(|head| self.distance(head))
            .collect();

        let reach = Reach::covering(decks.iter().filter_map(|deck| deck.without(pattern)));
        self.fill::<YVONNE_ALONE>(orders, [pattern.reds()], reach);

        let wins = |&deck| self.wins(Player::Yvonne, pattern.reds(), deck);
        decks.iter().map(wins).collect()
    }

    /// Runs the recurrence for the first `PLAYERS` players, whose patterns have `reds` red cards.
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
        self.rewind_window();

        for row in 0..reach.rows {
            if row == self.first_row + MOST_ROWS {
                self.slide_window();
            }
            self.fill_row(row, reach.columns_in(row), orders.with_reds(row), own_cards);
        }
    }

    /// `own_cards` is how far back in `won` each player's whole pattern reaches.
    #[inline(always)]
    fn fill_row<const PLAYERS: usize>(
        &mut self,
        row: usize,
        columns: usize,
        orders: &[N],
        own_cards: [usize; PLAYERS],
    ) {
        let mut cell = self.cell(row, 0);
        let mut starts = N::ZERO;

        for (above, &all) in self.starts[..columns].iter_mut().zip(orders) {
            // `starts` comes last, so that only one addition waits for the cell before.
            let mut matchless = all;
            for (offset, back) in own_cards.into_iter().enumerate() {
                matchless.decrease(self.won[cell + offset - back]);
            }
            starts = matchless.plus(*above).plus(starts);
            *above = starts;

            for &player in &Player::ALL[..PLAYERS] {
                let here = cell + player.offset();
                let overlapping = self.terms[player].iter().map(|back| self.won[here - back]);
                self.won[here] = overlapping.fold(starts, N::minus);
            }
            cell += CELL_SIZE;
        }
    }

    fn rewind_window(&mut self) {
        if self.first_row > 0 {
            let margin = self.size_of_rows(self.k);
            self.won[..margin].fill(N::ZERO);
            self.first_row = 0;
        }
    }

    /// Moves a full window on. Its last k rows become the margin.
    fn slide_window(&mut self) {
        let margin = self.size_of_rows(self.k);
        let window = self.size_of_rows(MOST_ROWS);

        self.won.copy_within(window..window + margin, 0);
        self.first_row += MOST_ROWS;
    }

    /// The orders of `deck` that `player`, whose pattern has `reds` red cards, was found to win.
    /// Its row is among the last k + 1, since red counts differ by at most k.
    fn wins(&self, player: Player, reds: usize, deck: Deck) -> N {
        deck.less(self.k, reds).map_or(N::ZERO, |rest| {
            self.won[self.cell(rest.red(), rest.black()) + player.offset()]
        })
    }

    /// Where in `won` the cell for these cards begins.
    fn cell(&self, reds: usize, blacks: usize) -> usize {
        let row = reds + self.k - self.first_row;
        let column = blacks + self.k;
        CELL_SIZE * (row * self.stride + column)
    }

    /// How far back in `won` the cell lies that has these cards fewer.
    fn distance(&self, Head { cards, reds }: Head) -> usize {
        let blacks = cards - reds;
        CELL_SIZE * (reds * self.stride + blacks)
    }

    fn size_of_rows(&self, rows: usize) -> usize {
        CELL_SIZE * rows * self.stride
    }
}

/// The corner of the grid that covers some sets of cards, all of one size.
#[derive(Clone, Copy, Default)]
struct Reach {
    rows: usize,
    columns: usize,
    cards: usize,
}

impl Reach {
    fn covering(decks: impl Iterator<Item = Deck>) -> Self {
        decks.fold(Self::default(), |reach, deck| Self {
            rows: reach.rows.max(deck.red() + 1),
            columns: reach.columns.max(deck.black() + 1),
            cards: deck.cards(),
        })
    }

    /// Cells with more cards than the sets have are left out.
    fn columns_in(self, row: usize) -> usize {
        self.columns.min(self.cards - row + 1)
    }
}
