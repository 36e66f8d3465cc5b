//! A pair's result as numbers of deck orders, and its chance as an unreduced fraction or between
//! floating-point bounds. A search compares these, and reduces only its answer.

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

    pub fn for_zara(self) -> Self {
        Self {
            wins: self.losses,
            losses: self.wins,
            ..self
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

    /// With wins less losses down by `swing`, but no less than 0.
    pub fn lowered_by(self, swing: N) -> Self {
        Self {
            part: self.part.minus_or_zero(swing),
            ..self
        }
    }

    /// The most that orders + wins − losses can be, with so many `orders`, for no more than this
    /// chance.
    pub fn most_part_for(self, orders: N) -> N {
        orders.doubled().share(self.part, self.whole)
    }

    pub fn lead(self) -> LeadBounds {
        // The difference is taken first, since a chance near a half would lose it in the rounding.
        let twice = self.part.doubled();
        let ahead = twice.minus_or_zero(self.whole).rounded();
        let behind = self.whole.minus_or_zero(twice).rounded();
        LeadBounds::around((ahead - behind) / self.whole.rounded(), 0.0)
    }
}

/// Bounds on Yvonne's wins less her losses, as a share of all orders. It rises with her chance.
#[derive(Clone, Copy, Debug)]
pub struct LeadBounds {
    least: f64,
    most: f64,
}

impl LeadBounds {
    /// Allows too for the roundings in a ratio of counts, in either argument: at most a few for
    /// each card.
    pub fn around(estimate: f64, error: f64) -> Self {
        let error = error + (estimate.abs() + error) * 4096.0 * f64::EPSILON;
        Self {
            least: estimate - error,
            most: estimate + error,
        }
    }

    pub fn is_surely_below(self, other: Self) -> bool {
        self.most < other.least
    }

    pub fn middle(self) -> f64 {
        self.least.midpoint(self.most)
    }

    /// What these and `other` bounds on the same lead say together.
    pub fn within(self, other: Self) -> Self {
        Self {
            least: self.least.max(other.least),
            most: self.most.min(other.most),
        }
    }

    /// How far the lead can be from the middle.
    pub fn error(self) -> f64 {
        (self.most - self.least) / 2.0
    }

    /// With the same middle and a quarter of the width.
    #[cfg(test)]
    pub fn quartered(self) -> Self {
        let cut = (self.most - self.least) * 3.0 / 8.0;
        Self {
            least: self.least + cut,
            most: self.most - cut,
        }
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
