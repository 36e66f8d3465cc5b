//! The first-match recurrence run card by card, on many independent counts ("lanes") at once.
//!
//! With `c` the cards dealt, `open` counting the orders with no match since the last restart, and `ends(P)`
//! those whose last card completes a first match, of P:
//!
//! ```text
//! ends(P, c) = open(c − cards of P) − Σ ends(Q, c − tail)    over the overlaps of Q's end with P's start
//! open(c)    = open(c − red) + open(c − black) − Σ ends(P, c) + whatever restarts at c
//! ```

use std::ops::RangeInclusive;

use super::count::Count;
use super::signature::Signature;
use crate::penney::Deck;

/// The counts for one set of dealt cards, by lane.
pub(super) struct Cell<'a, N> {
    pub(super) open: &'a mut [N],
    /// Yvonne's, then Zara's.
    pub(super) ends: [&'a [N]; 2],
}

/// A count some cards earlier: which of a cell's three parts, how many cards and how many of them red.
#[derive(Clone, Copy)]
struct Earlier {
    part: usize,
    cards: usize,
    reds: usize,
}

const OPEN: usize = 0;
const PARTS: usize = 3;

pub(super) struct Race<N> {
    deck: Deck,
    lanes: usize,
    dealt: usize,
    /// The last k + 1 diagonals, in a ring.
    layers: Vec<Vec<N>>,
    /// For each player: where the match starts, and the overlaps to take off.
    terms: [(Earlier, Vec<Earlier>); 2],
}

impl<N: Count> Race<N> {
    fn layer_size(deck: Deck, lanes: usize) -> usize {
        (deck.red().min(deck.black()) + 1) * PARTS * lanes
    }

    pub(super) fn bytes(deck: Deck, k: usize, lanes: usize) -> usize {
        (k + 1) * Self::layer_size(deck, lanes) * size_of::<N>()
    }

    /// A race before the first card, with one empty order in each of the `starting` lanes.
    pub(super) fn new(
        signature: &Signature,
        deck: Deck,
        k: usize,
        lanes: usize,
        starting: &[usize],
    ) -> Self {
        let mut layers = vec![vec![N::ZERO; Self::layer_size(deck, lanes)]; k + 1];
        for &lane in starting {
            layers[0][lane] = N::of(1);
        }
        let terms = [0, 1].map(|next| {
            let tails = signature.leading_into(next).map(|(first, head)| Earlier {
                part: 1 + first,
                cards: head.cards,
                reds: signature.reds(next) + head.reds - signature.reds(first),
            });
            (
                Earlier {
                    part: OPEN,
                    cards: k,
                    reds: signature.reds(next),
                },
                tails.collect(),
            )
        });
        Self {
            deck,
            lanes,
            dealt: 0,
            layers,
            terms,
        }
    }

    fn reds_among(&self, dealt: usize) -> RangeInclusive<usize> {
        dealt.saturating_sub(self.deck.black())..=dealt.min(self.deck.red())
    }

    fn earlier(&self, reds: usize, term: Earlier) -> Option<&[N]> {
        let (dealt, reds) = (
            self.dealt.checked_sub(term.cards)?,
            reds.checked_sub(term.reds)?,
        );
        let range = self.reds_among(dealt);
        range.contains(&reds).then(|| {
            &self.layers[dealt % self.layers.len()]
                [((reds - range.start()) * PARTS + term.part) * self.lanes..]
        })
    }

    /// Deals one more card. Only the first `active` lanes are computed, and `active` must never shrink.
    /// `visit` gets each number of reds dealt with its cell, and adds to `open` whatever restarts there.
    pub(super) fn deal(&mut self, active: usize, mut visit: impl FnMut(usize, Cell<'_, N>)) {
        self.dealt += 1;
        let slot = self.dealt % self.layers.len();
        let mut layer = std::mem::take(&mut self.layers[slot]);
        for (reds, cell) in self
            .reds_among(self.dealt)
            .zip(layer.chunks_exact_mut(PARTS * self.lanes))
        {
            let (open, ends) = cell.split_at_mut(self.lanes);
            let (yvonne, zara) = ends.split_at_mut(self.lanes);
            let (open, yvonne, zara) = (
                &mut open[..active],
                &mut yvonne[..active],
                &mut zara[..active],
            );
            for (ends, (start, tails)) in [&mut *yvonne, &mut *zara].into_iter().zip(&self.terms) {
                match self.earlier(reds, *start) {
                    Some(starts) => ends.copy_from_slice(&starts[..active]),
                    None => ends.fill(N::ZERO),
                }
                for overlapping in tails.iter().filter_map(|&tail| self.earlier(reds, tail)) {
                    ends.iter_mut()
                        .zip(overlapping)
                        .for_each(|(count, &other)| *count = count.minus(other));
                }
            }
            for (count, (&yvonne, &zara)) in open.iter_mut().zip(yvonne.iter().zip(&*zara)) {
                *count = N::ZERO.minus(yvonne).minus(zara);
            }
            for before in (0..2).filter_map(|red| {
                self.earlier(
                    reds,
                    Earlier {
                        part: OPEN,
                        cards: 1,
                        reds: red,
                    },
                )
            }) {
                open.iter_mut()
                    .zip(before)
                    .for_each(|(count, &other)| *count = count.plus(other));
            }
            visit(
                reds,
                Cell {
                    open,
                    ends: [yvonne, zara],
                },
            );
        }
        self.layers[slot] = layer;
    }

    /// The `open` lanes once the whole deck is dealt.
    pub(super) fn open_at_end(&self) -> &[N] {
        &self.layers[self.dealt % self.layers.len()][..self.lanes]
    }
}
