//! Counts, card by card, the orders that have no match yet and those that have just made one.
//!
//! It keeps many such counts ("lanes") side by side. A game that goes on after a match feeds the
//! matched orders back in as a "restart", in the lane for their new score.
//!
//! With `c` the cards dealt, `open` counting the orders with no match since the last restart, and
//! `ends(P)` those whose last card completes a first match, of P:
//!
//! ```text
//! ends(P, c) = open(c − cards of P) − Σ ends(Q, c − tail)    over Q's overlaps with P's start
//! open(c)    = open(c − red) + open(c − black) − Σ ends(P, c) + whatever restarts at c
//! ```
//!
//! A `tail` is the cards of P that come after Q ends.

use std::mem;
use std::ops::Range;

use super::arithmetic::Arithmetic;
use super::signature::{Overlap, Signature};
use crate::penney::player::{ByPlayer, Player};
use crate::penney::source::Deck;

/// The counts for one set of dealt cards, by lane.
pub struct Lanes<'a, N> {
    pub open: &'a mut [N],
    pub ends: ByPlayer<&'a [N]>,
}

/// A layer has three parts: `open`, and then each player's `ends`.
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

/// About how many numbers of a part are computed in one go: enough for long vector loops, and few
/// enough to stay in the cache.
const BLOCK: usize = 512;

/// Where the counts lie in a layer: by part, then by reds, then by lane.
///
/// Around each part is a margin of zeros, so that looking back past its edge needs no test.
#[derive(Clone, Copy)]
struct LayerMap {
    lanes: usize,
    margin: usize,
    /// A part with one margin.
    stride: usize,
}

impl LayerMap {
    fn new(deck: Deck, k: usize, lanes: usize) -> Self {
        let most_red_counts = deck.red().min(deck.black()) + 1;
        let margin = k.min(most_red_counts);
        Self {
            lanes,
            margin: margin * lanes,
            stride: (most_red_counts + margin) * lanes,
        }
    }

    fn start_of(self, part: usize) -> usize {
        self.margin + part * self.stride
    }

    fn size(self) -> usize {
        self.start_of(PARTS)
    }
}

/// How many numbers a [`Recurrence`] keeps.
pub fn numbers_kept(deck: Deck, k: usize, lanes: usize) -> usize {
    (k + 1) * LayerMap::new(deck, k, lanes).size()
}

pub struct Recurrence<A: Arithmetic> {
    arithmetic: A,
    deck: Deck,
    map: LayerMap,
    dealt: usize,
    /// A ring of the last k + 1 layers. A layer has the counts for one number of cards dealt.
    layers: Vec<Vec<A::Number>>,
    terms: ByPlayer<EndTerms>,
}

impl<A: Arithmetic> Recurrence<A> {
    /// The counts before the first card: one empty order in each of the `starting` lanes.
    pub fn new(
        arithmetic: A,
        signature: &Signature,
        deck: Deck,
        k: usize,
        lanes: usize,
        starting: &[usize],
    ) -> Self {
        let map = LayerMap::new(deck, k, lanes);
        let mut layers = vec![vec![A::ZERO; map.size()]; k + 1];
        for &lane in starting {
            layers[0][map.start_of(OPEN) + lane] = A::ONE;
        }

        Self {
            arithmetic,
            deck,
            map,
            dealt: 0,
            layers,
            terms: ByPlayer::from_fn(|player| EndTerms::of(signature, k, player)),
        }
    }

    /// Deals one more card. Only the `active` lanes need be computed, and they must never shrink.
    ///
    /// `visit` gets each number of reds dealt with its lanes, and adds to `open` whatever restarts
    /// there.
    pub fn deal(
        &mut self,
        active: Range<usize>,
        mut visit: impl FnMut(usize, Lanes<'_, A::Number>),
    ) {
        self.dealt += 1;
        let slot = self.slot(0);
        let mut layer = mem::take(&mut self.layers[slot]);
        let LayerMap { lanes, stride, .. } = self.map;
        let (open, ends) = layer[self.map.start_of(OPEN)..].split_at_mut(stride);
        let (yvonne, zara) = ends.split_at_mut(stride);

        let one_card_less = [BEFORE_A_BLACK, BEFORE_A_RED].map(|term| self.earlier(term));
        let sources = self.terms.as_ref().map(|terms| {
            let overlapping = terms.overlapping.iter().map(|&term| self.earlier(term));
            (self.earlier(terms.start), Vec::from_iter(overlapping))
        });

        let reds = self.deck.reds_among(self.dealt);
        let per_block = (BLOCK / lanes).max(1);
        for first in (0..reds.len()).step_by(per_block) {
            let last = (first + per_block).min(reds.len()) - 1;
            let block = first * lanes + active.start..last * lanes + active.end;

            for (ends, (starts, overlapping)) in
                [(&mut *yvonne, &sources.yvonne), (&mut *zara, &sources.zara)]
            {
                let overlapping = overlapping.iter().map(|ends| &ends[block.clone()]);
                let (ends, starts) = (&mut ends[block.clone()], &starts[block.clone()]);
                count_ends(self.arithmetic, ends, starts, overlapping);
            }
            count_open(
                self.arithmetic,
                &mut open[block.clone()],
                one_card_less.map(|open| &open[block.clone()]),
                [&yvonne[block.clone()], &zara[block.clone()]],
            );

            for place in first..=last {
                let here = place * lanes..(place + 1) * lanes;
                let ends = ByPlayer {
                    yvonne: &yvonne[here.clone()],
                    zara: &zara[here.clone()],
                };
                let open = &mut open[here];
                visit(reds.start + place, Lanes { open, ends });
            }
        }

        self.layers[slot] = layer;
    }

    /// The `open` lanes once the whole deck is dealt.
    pub fn open_at_end(&self) -> &[A::Number] {
        &self.layers[self.slot(0)][self.map.start_of(OPEN)..][..self.map.lanes]
    }

    /// The counts of `term`, lined up with a part of the latest layer. Before the first card they
    /// come from a layer that is still all zeros.
    fn earlier(&self, term: Earlier) -> &[A::Number] {
        let fewest_reds = |dealt| self.deck.reds_among(dealt).start;
        let shift = fewest_reds(self.dealt) - fewest_reds(self.dealt.saturating_sub(term.cards));

        // A term that is further off than the margin misses the part altogether.
        let LayerMap { lanes, margin, .. } = self.map;
        let part = self.map.start_of(term.part);
        let start = (part + shift * lanes).saturating_sub(term.reds * lanes);
        let start = start.clamp(part - margin, part + margin);
        &self.layers[self.slot(term.cards)][start..]
    }

    fn slot(&self, cards_ago: usize) -> usize {
        (self.dealt + self.layers.len() - cards_ago) % self.layers.len()
    }
}

/// Out of line, here and below, the compiler knows that the slices do not overlap.
#[inline(never)]
fn count_ends<'a, A: Arithmetic<Number: 'a>>(
    arithmetic: A,
    ends: &mut [A::Number],
    starts: &[A::Number],
    mut overlapping: impl Iterator<Item = &'a [A::Number]>,
) {
    let Some(first) = overlapping.next() else {
        return ends.copy_from_slice(starts);
    };
    for (count, (&start, &matched_sooner)) in ends.iter_mut().zip(starts.iter().zip(first)) {
        *count = arithmetic.minus(start, matched_sooner);
    }

    for more in overlapping {
        for (count, &matched_sooner) in ends.iter_mut().zip(more) {
            *count = arithmetic.minus(*count, matched_sooner);
        }
    }
}

#[inline(never)]
fn count_open<A: Arithmetic>(
    arithmetic: A,
    open: &mut [A::Number],
    [after_black, after_red]: [&[A::Number]; 2],
    [yvonne, zara]: [&[A::Number]; 2],
) {
    let still_open = after_black.iter().zip(after_red);
    let ends = yvonne.iter().zip(zara);

    for (count, ((&black, &red), (&yvonne, &zara))) in open.iter_mut().zip(still_open.zip(ends)) {
        *count = arithmetic.minus(arithmetic.plus(black, red), arithmetic.plus(yvonne, zara));
    }
}
