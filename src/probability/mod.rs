//! The exact value that every engine answers with.

mod digits;
mod print;
mod reduce;

use std::cmp::Ordering;
use std::sync::Arc;

use num_bigint::BigUint;
use num_integer::Integer;
use num_rational::{BigRational, Ratio};
use num_traits::ToPrimitive;

pub(crate) use digits::rounded;
pub(crate) use reduce::reduced;

/// An exact chance from 0 to 1, in lowest terms.
///
/// It displays as a fraction that always has a denominator.
///
/// ```
/// use oddsmith::Probability;
///
/// let chance = Probability::new(2, 6).unwrap();
/// assert_eq!(chance.to_string(), "1/3");
/// assert_eq!(chance.percent(), "33.33%");
/// assert!(chance < Probability::HALF);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Probability(Fraction);

/// A fraction that fits `Small` is always stored as `Small`, so derived equality is right.
/// Tables of many thousand rows then need no allocation on one deck.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Fraction {
    Small { part: u64, whole: u64 },
    Big(Arc<Ratio<BigUint>>),
}

/// A fraction of either size, widened for arithmetic.
struct Terms {
    part: BigUint,
    whole: BigUint,
}

impl Probability {
    /// No chance.
    pub const ZERO: Self = Self(Fraction::Small { part: 0, whole: 1 });
    /// An even chance.
    pub const HALF: Self = Self(Fraction::Small { part: 1, whole: 2 });
    /// Certainty.
    pub const ONE: Self = Self(Fraction::Small { part: 1, whole: 1 });

    /// `part / whole`, or `None` when that is not a number from 0 to 1.
    pub fn new(part: u64, whole: u64) -> Option<Self> {
        (whole > 0 && part <= whole).then(|| Self::of_u64(part, whole))
    }

    pub(crate) fn of_u64(part: u64, whole: u64) -> Self {
        debug_assert!(whole > 0 && part <= whole);

        let common = part.gcd(&whole);
        Self(Fraction::Small {
            part: part / common,
            whole: whole / common,
        })
    }

    pub(crate) fn of_u128(part: u128, whole: u128) -> Self {
        let common = part.gcd(&whole);
        let part = BigUint::from(part / common);
        let whole = BigUint::from(whole / common);

        Self::of_reduced(Ratio::new_raw(part, whole))
    }

    pub(crate) fn of_big(part: BigUint, whole: BigUint) -> Self {
        Self::of_reduced(reduced(part, whole))
    }

    fn of_reduced(ratio: Ratio<BigUint>) -> Self {
        debug_assert!(ratio.numer() <= ratio.denom());

        match (ratio.numer().to_u64(), ratio.denom().to_u64()) {
            (Some(part), Some(whole)) => Self(Fraction::Small { part, whole }),
            _ => Self(Fraction::Big(Arc::new(ratio))),
        }
    }

    fn terms(&self) -> Terms {
        match &self.0 {
            Fraction::Small { part, whole } => Terms {
                part: BigUint::from(*part),
                whole: BigUint::from(*whole),
            },
            Fraction::Big(ratio) => Terms {
                part: ratio.numer().clone(),
                whole: ratio.denom().clone(),
            },
        }
    }

    /// The chance that the event does not happen.
    pub fn complement(&self) -> Self {
        let Terms { part, whole } = self.terms();
        Self::of_reduced(Ratio::new_raw(&whole - part, whole))
    }

    /// The chance of either of two events that cannot both happen.
    pub(crate) fn or_disjoint(&self, other: &Self) -> Self {
        let left = self.terms();
        let right = other.terms();

        let part = left.part * &right.whole + right.part * &left.whole;
        Self::of_big(part, left.whole * right.whole)
    }

    /// The same value, for arithmetic.
    pub fn to_ratio(&self) -> BigRational {
        let Terms { part, whole } = self.terms();
        Ratio::new_raw(part.into(), whole.into())
    }

    /// The nearest floating-point number.
    pub fn to_f64(&self) -> f64 {
        match self.0 {
            // Both convert without loss, so the one division rounds correctly.
            Fraction::Small { part, whole } if whole < 1 << f64::MANTISSA_DIGITS => {
                part as f64 / whole as f64
            }
            _ => self.to_ratio().to_f64().unwrap_or_default(),
        }
    }
}

impl Ord for Probability {
    fn cmp(&self, other: &Self) -> Ordering {
        if let Fraction::Small { part, whole } = self.0
            && let Fraction::Small {
                part: other_part,
                whole: other_whole,
            } = other.0
        {
            let left = u128::from(part) * u128::from(other_whole);
            let right = u128::from(other_part) * u128::from(whole);
            return left.cmp(&right);
        }

        let left = self.terms();
        let right = other.terms();
        (left.part * right.whole).cmp(&(right.part * left.whole))
    }
}

impl PartialOrd for Probability {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_values_from_zero_to_one_exist() {
        assert_eq!(Probability::new(3, 2), None);
        assert_eq!(Probability::new(0, 0), None);
        assert_eq!(Probability::new(0, 9), Some(Probability::ZERO));
    }

    #[test]
    fn wide_and_narrow_values_compare_exactly() {
        let huge = 1u128 << 100;
        assert_eq!(Probability::of_u128(huge, 2 * huge), Probability::HALF);

        let under = Probability::of_u128(huge - 1, 2 * huge);
        assert!(under < Probability::HALF);
        assert!(under.complement() > Probability::HALF);
        assert_eq!(Probability::ONE.complement(), Probability::ZERO);
    }
}
