//! Rounding an exact fraction to decimal digits.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{FromPrimitive, pow};

/// An integer to round in: `u128` while that is wide enough, since it needs no allocation.
pub trait Natural: Integer + Clone + FromPrimitive {
    fn small(value: u8) -> Self {
        Self::from_u8(value).unwrap_or_else(Self::zero)
    }

    fn ten_to(power: usize) -> Self {
        pow(Self::small(10), power)
    }

    fn doubled(&self) -> Self {
        self.clone() + self.clone()
    }
}

impl Natural for u128 {}
impl Natural for BigUint {}

/// The least that a printed value must say.
#[derive(Clone, Copy)]
pub struct Precision {
    pub places: usize,
    /// Significant digits of the value.
    pub from_zero: usize,
    /// Significant digits of the distance to 1/2 and to 1.
    pub from_landmark: usize,
}

/// The number `digits / 10^places`.
#[derive(Default)]
pub struct Decimal<T> {
    pub digits: T,
    pub places: usize,
}

impl Precision {
    /// `part / whole` to the fewest places that say enough, unless that takes over `most_places`.
    pub fn fit<T: Natural>(self, part: T, whole: T, most_places: usize) -> Option<Decimal<T>> {
        let is_landmark = part.is_zero() || part == whole || part.doubled() == whole;

        // Long division, so that each further place costs one pass over the digits.
        let mut one = T::ten_to(self.places.min(most_places));
        let (mut rounded_down, mut left) = (part * one.clone()).div_rem(&whole);
        for places in self.places..=most_places {
            let digits = rounded_down.clone() + T::small((left.doubled() >= whole).into());
            if is_landmark || self.is_met_by(&digits, &one) {
                return Some(Decimal { digits, places });
            }

            let digit;
            (digit, left) = (left * T::small(10)).div_rem(&whole);
            rounded_down = rounded_down * T::small(10) + digit;
            one = one * T::small(10);
        }
        None
    }

    /// Whether `digits / one` says enough.
    fn is_met_by<T: Natural>(self, digits: &T, one: &T) -> bool {
        let least_value = T::ten_to(self.from_zero - 1);
        let least_gap = T::ten_to(self.from_landmark - 1);
        let is_clear_of = |landmark: T| {
            digits.clone() + least_gap.clone() <= landmark
                || *digits >= landmark + least_gap.clone()
        };

        let half = one.clone() / T::small(2);
        *digits >= least_value && is_clear_of(half) && is_clear_of(one.clone())
    }
}

/// With fewer places than this, `part / whole` rounds to 0, 1/2 or 1 though it is none of them.
/// A long race can make it 60,000, which are too many to try in turn.
pub fn places_like_a_landmark(part: &BigUint, whole: &BigUint) -> usize {
    let from_half = BigInt::from(part.doubled()) - BigInt::from(whole.clone());
    let gap_bits = part.bits().min((whole - part).bits()).min(from_half.bits());
    if gap_bits == 0 {
        return 0;
    }

    // The gap is under 2 to the power of -zero_bits, and log₁₀ 2 is just over 0.30102.
    let zero_bits = (whole.bits() - gap_bits).saturating_sub(1);
    (zero_bits * 30_102 / 100_000) as usize
}

/// `part / whole × 10^places`, halves rounded up.
pub fn scaled<T: Natural>(part: &T, whole: &T, places: usize) -> T {
    let shifted = part.clone() * T::ten_to(places);
    (shifted.doubled() + whole.clone()) / whole.doubled()
}

/// Makes the last `places` digits decimals: `5` with two places is `0.05`.
pub fn place_point(digits: &str, places: usize) -> String {
    let (whole, decimals) = digits.split_at(digits.len().saturating_sub(places));

    let mut text = String::with_capacity(digits.len() + places + 3);
    text.push_str(if whole.is_empty() { "0" } else { whole });
    if places > 0 {
        text.push('.');
        text.extend(std::iter::repeat_n('0', places - decimals.len()));
        text.push_str(decimals);
    }
    text
}

/// The size of `value`, rounded to `places` decimals.
pub fn rounded(value: &BigRational, places: usize) -> String {
    let digits = scaled(value.numer().magnitude(), value.denom().magnitude(), places);
    place_point(&digits.to_string(), places)
}
