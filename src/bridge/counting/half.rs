//! The ways to share out two suits.

use std::collections::BTreeMap;

use super::Measure;
use super::grouping::PILES;
use super::plan::{FirstTwo, Plan};
use super::suit_ways::{Sharing, SuitWays};
use crate::bridge::cards::TwoLengths;

/// What the join must know of how two suits were shared, beyond points.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct HalfKey {
    /// For each pile whose shape matters, its seat's lengths in the two suits.
    pub(super) lengths: [TwoLengths; PILES],
    /// The first pile's length in the suit of the breakdown, if that is one of the two.
    pub(super) measured_length: u8,
}

impl HalfKey {
    /// `None` when no allowed shape has these lengths.
    fn new(plan: &Plan, upper: Sharing, lower: Sharing) -> Option<Self> {
        let mut key = Self::default();

        for (index, pile) in plan.piles.iter().enumerate() {
            let Some(shapes) = &pile.shapes else {
                continue;
            };
            let length =
                |sharing: Sharing| sharing.lengths[index] + pile.known_lengths[sharing.suit];

            let lengths = TwoLengths::new(length(upper), length(lower));
            if !shapes.iter().any(|shape| shape.includes(lengths)) {
                return None;
            }
            key.lengths[index] = lengths;
        }

        for sharing in [upper, lower] {
            if plan.breakdown.measure() == Some(Measure::Length(sharing.suit)) {
                key.measured_length = sharing.lengths[0];
            }
        }
        Some(key)
    }
}

/// For each key, the ways at each place of the plan's axes. There are at most 3²⁶, which fits.
pub(super) struct Half(BTreeMap<HalfKey, Vec<u64>>);

impl Half {
    /// The ways for two suits to give the first two piles `sizes` cards.
    pub(super) fn new(plan: &Plan, upper: &SuitWays, lower: &SuitWays, sizes: FirstTwo) -> Self {
        let places = plan.axes.rows * plan.axes.columns;

        let mut by_key = BTreeMap::new();
        for in_upper in sizes.parts() {
            if let Some(upper) = upper.sharing(in_upper)
                && let Some(lower) = lower.sharing(sizes - in_upper)
                && let Some(key) = HalfKey::new(plan, upper, lower)
            {
                let ways = by_key.entry(key).or_insert_with(|| vec![0; places]);
                add_products(ways, upper, lower);
            }
        }
        Self(by_key)
    }

    pub(super) fn by_key(&self) -> impl Iterator<Item = (&HalfKey, &[u64])> {
        self.0.iter().map(|(key, ways)| (key, ways.as_slice()))
    }
}

/// Any way to share one suit goes with any way to share the other, and their points add.
fn add_products(ways: &mut [u64], upper: Sharing, lower: Sharing) {
    for one in upper.by_points {
        for other in lower.by_points {
            ways[one.place + other.place] += one.ways * other.ways;
        }
    }
}
