//! The chance of each value of a count.

use std::collections::BTreeMap;
use std::ops::{RangeBounds, RangeInclusive};

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;

use crate::Probability;

/// The exact chances of the values of a whole number, such as a seat's points. They sum to 1.
///
/// ```
/// let west = oddsmith::bridge::split(2, [13, 13])?;
///
/// assert_eq!(west.values(), 0..=2);
/// assert_eq!(west.at_most(0).to_string(), "6/25");
/// assert_eq!(west.at_least(1).to_string(), "19/25");
/// assert_eq!(west.mean().to_string(), "1");
/// # Ok::<(), oddsmith::bridge::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Distribution {
    /// Only possible values, and in lowest terms, so that derived equality is right.
    ways: BTreeMap<u32, u128>,
}

impl Distribution {
    /// From the ways to each of some different values, at least one of which is possible.
    pub(crate) fn new(ways: impl IntoIterator<Item = (u32, u128)>) -> Self {
        let mut ways: BTreeMap<_, _> = ways.into_iter().filter(|&(_, ways)| ways > 0).collect();
        debug_assert!(!ways.is_empty());

        let common = ways.values().fold(0, |common, ways| ways.gcd(&common));
        for ways in ways.values_mut() {
            *ways /= common;
        }
        Self { ways }
    }

    /// From the lowest possible value to the highest. Some between them may be impossible.
    pub fn values(&self) -> RangeInclusive<u32> {
        let lowest = self.ways.keys().next().copied().unwrap_or_default();
        let highest = self.ways.keys().next_back().copied().unwrap_or_default();
        lowest..=highest
    }

    /// The chance of `value`.
    pub fn exactly(&self, value: u32) -> Probability {
        self.within(value..=value)
    }

    /// The chance of `value` or more.
    pub fn at_least(&self, value: u32) -> Probability {
        self.within(value..)
    }

    /// The chance of `value` or less.
    pub fn at_most(&self, value: u32) -> Probability {
        self.within(..=value)
    }

    /// The expected value.
    pub fn mean(&self) -> BigRational {
        let weighted: BigInt = self
            .ways
            .iter()
            .map(|(&value, &ways)| BigInt::from(ways) * value)
            .sum();
        BigRational::new(weighted, self.total().into())
    }

    fn total(&self) -> u128 {
        self.ways.values().sum()
    }

    fn within(&self, values: impl RangeBounds<u32>) -> Probability {
        let ways = self.ways.range(values).map(|(_, ways)| ways).sum();
        Probability::of_u128(ways, self.total())
    }
}
