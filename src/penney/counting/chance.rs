//! Results while they are still counts, before any fraction is reduced.

use std::cmp::Ordering;

use super::count::Count;
use crate::Probability;
use crate::penney::outcome::Outcome;

/// How many of all orders Yvonne wins and loses.
#[derive(Clone, Copy, Debug)]
pub struct WinCounts<N> {
    pub wins: N,
    pub losses: N,
    pub orders: N,
}

impl<N: Count> WinCounts<N> {
    /// The wins and half the draws, which is (orders + wins − losses) / (2 × orders).
    pub fn chance(self) -> RawChance<N> {
        RawChance {
            part: self.orders.plus(self.wins).minus(self.losses),
            whole: self.orders.doubled(),
        }
    }

    pub fn outcome(self) -> Outcome {
        let draws = self.orders.minus(self.wins).minus(self.losses);

        Outcome {
            win: self.wins.out_of(self.orders),
            loss: self.losses.out_of(self.orders),
            draw: draws.out_of(self.orders),
            chance: self.chance().probability(),
        }
    }
}

/// An unreduced chance, cheap to compare.
#[derive(Clone, Copy, Debug)]
pub struct RawChance<N> {
    part: N,
    whole: N,
}

impl<N: Count> RawChance<N> {
    pub fn new(part: usize, whole: usize) -> Self {
        Self {
            part: N::of(part),
            whole: N::of(whole),
        }
    }

    pub fn probability(self) -> Probability {
        self.part.out_of(self.whole)
    }
}

impl<N: Count> Ord for RawChance<N> {
    fn cmp(&self, other: &Self) -> Ordering {
        if self.whole == other.whole {
            return self.part.cmp(&other.part);
        }
        N::compare_products(self.part, other.whole, other.part, self.whole)
    }
}

impl<N: Count> PartialOrd for RawChance<N> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<N: Count> PartialEq for RawChance<N> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<N: Count> Eq for RawChance<N> {}
