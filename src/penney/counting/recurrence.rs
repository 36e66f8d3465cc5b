//! The first-match recurrence run card by card, on many independent counts ("lanes") at once.
//!
//! With `c` the cards dealt, `open` counting the orders with no match since the last restart, and
//! `ends(P)` those whose last card completes a first match, of P:
//!
//! ```text
//! ends(P, c) = open(c − cards of P) − Σ ends(Q, c − tail)    over Q's overlaps with P's start
//! open(c)    = open(c − red) + open(c − black) − Σ ends(P, c) + whatever restarts at c
//! ```

use std::mem;
use std::ops::Range;

use super::count::Additive;
use super::signature::{Overlap, Signature};
use crate::penney::player::{ByPlayer, Player};
use crate::penney::source::Deck;

/// The counts for one set of dealt cards, by lane.
pub struct Lanes<'a, N> {
    pub open: &'a mut [N],
    pub ends: ByPlayer<&'a [N]>,
}

/// Each set of cards has three parts in a row: `open`, and then each player's `ends`.
const PARTS: usize = 3;
const OPEN: usize = 0;

const fn ends_part(player: Player) -> usize {
    1 + player.offset()
}

/// One part, some cards earlier.
#[derive(Clone, Copy)]
struct Earlier {
    part: usize,
    cards: usize,
    /// How many of those cards are red.
    reds: usize,
}

const BEFORE_A_BLACK: Earlier = Earlier {
    part: OPEN,
    cards: 1,
    reds: 0,
};
const BEFORE_A_RED: Earlier = Earlier {
    part: OPEN,
    cards: 1,
    reds: 1,
};

/// The terms of one player's `ends`.
struct EndTerms {
    /// Where her match starts.
    start: Earlier,
    /// Where the matches end that would run into it.
    overlapping: Vec<Earlier>,
}

impl EndTerms {
    fn of(signature: &Signature, k: usize, player: Player) -> Self {
        let reds = signature.reds(player);

        // Her tail, past the overlap, is as long as the other's head.
        let overlapping = signature
            .leading_into(player)
            .map(|Overlap { first, head }| {
                let reds_in_overlap = signature.reds(first) - head.reds;
                Earlier {
                    part: ends_part(first),
                    cards: head.cards,
                    reds: reds - reds_in_overlap,
                }
            });

        Self {
            start: Earlier {
                part: OPEN,
                cards: k,
                reds,
            },
            overlapping: overlapping.collect(),
        }
    }
}

pub struct Recurrence<N> {
    deck: Deck,
    lanes: usize,
    dealt: usize,
    /// A ring of the last k + 1 layers. A layer has the counts for one number of cards dealt: by
    /// reds, then by part, then by lane.
    layers: Vec<Vec<N>>,
    /// The lanes of a set of cards that no deal passes through.
    zeros: Vec<N>,
    terms: ByPlayer<EndTerms>,
}

impl<N: Additive> Recurrence<N> {
    fn layer_size(deck: Deck, lanes: usize) -> usize {
        let most_red_counts = deck.red().min(deck.black()) + 1;
        most_red_counts * PARTS * lanes
    }

    pub fn bytes(deck: Deck, k: usize, lanes: usize) -> usize {
        (k + 1) * Self::layer_size(deck, lanes) * size_of::<N>()
    }

    /// The counts before the first card: one empty order in each of the `starting` lanes.
    pub fn new(
        signature: &Signature,
        deck: Deck,
        k: usize,
        lanes: usize,
        starting: &[usize],
    ) -> Self {
        let mut layers = vec![vec![N::ZERO; Self::layer_size(deck, lanes)]; k + 1];
        for &lane in starting {
            layers[0][lane] = N::ONE;
        }

        Self {
            deck,
            lanes,
            dealt: 0,
            layers,
            zeros: vec![N::ZERO; lanes],
            terms: ByPlayer::from_fn(|player| EndTerms::of(signature, k, player)),
        }
    }

    /// Deals one more card. Only the `active` lanes are computed, and they must never shrink.
    ///
    /// `visit` gets each number of reds dealt with its lanes, and adds to `open` whatever restarts
    /// there.
    pub fn deal(&mut self, active: Range<usize>, mut visit: impl FnMut(usize, Lanes<'_, N>)) {
        self.dealt += 1;
        let slot = self.slot(self.dealt);
        let mut layer = mem::take(&mut self.layers[slot]);

        let sets_of_cards = layer.chunks_exact_mut(PARTS * self.lanes);
        for (reds, parts) in self.deck.reds_among(self.dealt).zip(sets_of_cards) {
            let (open, ends) = parts.split_at_mut(self.lanes);
            let (yvonne, zara) = ends.split_at_mut(self.lanes);
            let (first, active) = (active.start, || active.clone());
            self.count_ends(&self.terms.yvonne, reds, first, &mut yvonne[active()]);
            self.count_ends(&self.terms.zara, reds, first, &mut zara[active()]);

            let ends = ByPlayer::<&[N]> { yvonne, zara };
            self.count_open(
                reds,
                first,
                ends.map(|ends| &ends[first..]),
                &mut open[active()],
            );
            visit(reds, Lanes { open, ends });
        }

        self.layers[slot] = layer;
    }

    /// The `open` lanes once the whole deck is dealt.
    pub fn open_at_end(&self) -> &[N] {
        &self.layers[self.slot(self.dealt)][..self.lanes]
    }

    #[inline(always)]
    fn count_ends(&self, terms: &EndTerms, reds: usize, first_lane: usize, ends: &mut [N]) {
        let Some(starts) = self.earlier(reds, first_lane, terms.start) else {
            // The cards hold no match, so nothing runs into one.
            return ends.fill(N::ZERO);
        };

        let mut overlapping = terms
            .overlapping
            .iter()
            .filter_map(|&term| self.earlier(reds, first_lane, term));
        match overlapping.next() {
            None => ends.copy_from_slice(&starts[..ends.len()]),
            Some(first) => {
                for (count, (&start, &matched_sooner)) in
                    ends.iter_mut().zip(starts.iter().zip(first))
                {
                    *count = start.minus(matched_sooner);
                }
            }
        }

        for more in overlapping {
            for (count, &matched_sooner) in ends.iter_mut().zip(more) {
                count.decrease(matched_sooner);
            }
        }
    }

    #[inline(always)]
    fn count_open(&self, reds: usize, first_lane: usize, ends: ByPlayer<&[N]>, open: &mut [N]) {
        let [after_black, after_red] = [BEFORE_A_BLACK, BEFORE_A_RED]
            .map(|term| self.earlier(reds, first_lane, term).unwrap_or(&self.zeros));
        let still_open = after_black.iter().zip(after_red);
        let ends = ends.yvonne.iter().zip(ends.zara);

        for (count, ((&black, &red), (&yvonne, &zara))) in open.iter_mut().zip(still_open.zip(ends))
        {
            *count = black.plus(red).minus(yvonne.plus(zara));
        }
    }

    /// `term`'s lanes from `first_lane` on, seen from `reds` reds dealt, unless no deal passes there.
    fn earlier(&self, reds: usize, first_lane: usize, term: Earlier) -> Option<&[N]> {
        let dealt = self.dealt.checked_sub(term.cards)?;
        let reds = reds.checked_sub(term.reds)?;

        let possible = self.deck.reds_among(dealt);
        possible.contains(&reds).then(|| {
            let part = (reds - possible.start) * PARTS + term.part;
            &self.layers[self.slot(dealt)][part * self.lanes + first_lane..]
        })
    }

    fn slot(&self, dealt: usize) -> usize {
        dealt % self.layers.len()
    }
}
