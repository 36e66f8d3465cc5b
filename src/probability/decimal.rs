//! Rounding an exact fraction to decimal digits.

use num_bigint::BigUint;
use num_rational::BigRational;
use num_traits::{FromPrimitive, Num, pow};

/// An integer to round in: `u128` while that is wide enough, since it needs no allocation.
pub trait Natural: Num + Ord + Clone + FromPrimitive {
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

        (self.places..=most_places)
            .map(|places| Decimal {
                digits: scaled(&part, &whole, places),
                places,
            })
            .find(|decimal| is_landmark || self.is_met_by(decimal))
    }

    fn is_met_by<T: Natural>(self, decimal: &Decimal<T>) -> bool {
        let digits = &decimal.digits;
        let least_value = T::ten_to(self.from_zero - 1);
        let least_gap = T::ten_to(self.from_landmark - 1);
        let is_clear_of = |landmark: T| {
            digits.clone() + least_gap.clone() <= landmark
                || *digits >= landmark + least_gap.clone()
        };

        let half = T::ten_to(decimal.places - 1) * T::small(5);
        let one = half.doubled();
        *digits >= least_value && is_clear_of(half) && is_clear_of(one)
    }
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
