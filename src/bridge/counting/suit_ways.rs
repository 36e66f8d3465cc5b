//! The ways to share one suit among the three piles.

use std::collections::BTreeMap;

use num_integer::binomial;

use super::Grouping;
use super::grouping::PILES;
use super::plan::{FirstTwo, Plan};
use crate::bridge::Suit;

/// The ways to give the first two piles certain points.
#[derive(Clone, Copy)]
pub(super) struct WaysAt {
    /// The points, as a place on the plan's axes.
    pub(super) place: usize,
    pub(super) ways: u64,
}

/// The ways to share a suit out in certain lengths.
#[derive(Clone, Copy)]
pub(super) struct Sharing<'a> {
    pub(super) suit: Suit,
    pub(super) lengths: [u8; PILES],
    pub(super) by_points: &'a [WaysAt],
}

/// The ways by the lengths of the first two piles and then by their points.
pub(super) struct SuitWays {
    suit: Suit,
    size: usize,
    /// Empty for lengths that the claims do not allow.
    by_lengths: [[Vec<WaysAt>; Suit::SIZE + 1]; Suit::SIZE + 1],
}

impl SuitWays {
    pub(super) fn new(suit: Suit, grouping: &Grouping, plan: &Plan) -> Self {
        let size = usize::from(grouping.unknown.lengths()[suit]);
        let scores: Vec<_> = grouping.unknown.scores_in(suit, grouping.scale).collect();
        let honours = share_honours(&scores, plan.axes.strides);
        let spots = size - scores.len();

        let by_points = |lengths: FirstTwo| {
            if lengths.total() <= size && allows(plan, suit, all_lengths(size, lengths)) {
                fill_with_spots(&honours, spots, lengths)
            } else {
                Vec::new()
            }
        };
        let by_lengths = std::array::from_fn(|first| {
            std::array::from_fn(|second| by_points(FirstTwo { first, second }))
        });

        Self {
            suit,
            size,
            by_lengths,
        }
    }

    /// `None` unless the first two piles may have these lengths.
    pub(super) fn sharing(&self, lengths: FirstTwo) -> Option<Sharing<'_>> {
        let by_points = self.by_lengths.get(lengths.first)?.get(lengths.second)?;

        (!by_points.is_empty()).then(|| Sharing {
            suit: self.suit,
            lengths: all_lengths(self.size, lengths),
            by_points,
        })
    }
}

/// The third pile takes the rest of the `size` cards.
fn all_lengths(size: usize, lengths: FirstTwo) -> [u8; PILES] {
    [lengths.first, lengths.second, size - lengths.total()].map(|length| length as u8)
}

fn allows(plan: &Plan, suit: Suit, lengths: [u8; PILES]) -> bool {
    plan.piles
        .iter()
        .zip(lengths)
        .all(|(pile, length)| pile.lengths[suit].contains(length.into()))
}

/// What the first two piles get of the cards that score.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct HonoursHeld {
    counts: FirstTwo,
    /// Their points, as a place on the plan's axes.
    place: usize,
}

/// The ways to share out cards that are worth `scores`.
fn share_honours(scores: &[u32], strides: FirstTwo) -> BTreeMap<HonoursHeld, u64> {
    let mut shared = BTreeMap::from([(HonoursHeld::default(), 1)]);

    for &score in scores {
        // The entries that are there already stand for giving this card to the third pile.
        for (held, ways) in shared.clone() {
            let mut to_first = held;
            to_first.counts.first += 1;
            to_first.place += strides.first * score as usize;
            *shared.entry(to_first).or_default() += ways;

            let mut to_second = held;
            to_second.counts.second += 1;
            to_second.place += strides.second * score as usize;
            *shared.entry(to_second).or_default() += ways;
        }
    }
    shared
}

/// The ways to bring the first two piles up to `lengths` from `spots` cards that do not score.
fn fill_with_spots(
    honours: &BTreeMap<HonoursHeld, u64>,
    spots: usize,
    lengths: FirstTwo,
) -> Vec<WaysAt> {
    let mut by_place = BTreeMap::new();

    for (held, ways) in honours {
        if let Some(first) = lengths.first.checked_sub(held.counts.first)
            && let Some(second) = lengths.second.checked_sub(held.counts.second)
            && first + second <= spots
        {
            let fillings = binomial(spots, first) * binomial(spots - first, second);
            *by_place.entry(held.place).or_default() += ways * fillings as u64;
        }
    }

    by_place
        .into_iter()
        .map(|(place, ways)| WaysAt { place, ways })
        .collect()
}
