//! The exact value that every engine answers with. Whatever it prints is rounded from that value.

mod decimal;
mod words;

use std::cmp::Ordering;
use std::fmt;
use std::sync::Arc;

use dashu_int::UBig;
use num_bigint::BigUint;
use num_integer::Integer;
use num_rational::{BigRational, Ratio};
use num_traits::ToPrimitive;

use crate::text::grouped;
use decimal::{Natural, Precision, place_point, places_like_a_landmark, scaled};

pub(crate) use decimal::rounded;
pub(crate) use words::name_of_power;

/// How far the point moves to make a percentage.
const PERCENT_SHIFT: usize = 2;

/// More places than this overflow `u128` when they scale a `u64`.
const NARROW_PLACES: usize = 18;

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
    Big(Arc<Terms>),
}

/// A fraction of either size, widened for arithmetic.
///
/// Not a `Ratio`, whose hash recurses down the continued fraction and so can overflow the stack.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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
        let (part, whole) = ratio.into_raw();
        debug_assert!(part <= whole);

        match (part.to_u64(), whole.to_u64()) {
            (Some(part), Some(whole)) => Self(Fraction::Small { part, whole }),
            _ => Self(Fraction::Big(Arc::new(Terms { part, whole }))),
        }
    }

    fn terms(&self) -> Terms {
        match &self.0 {
            Fraction::Small { part, whole } => Terms {
                part: BigUint::from(*part),
                whole: BigUint::from(*whole),
            },
            Fraction::Big(terms) => Terms::clone(terms),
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

    /// The value rounded to `places` decimals, or to more where those would show 0, 1/2 or 1
    /// untruthfully.
    pub fn decimal(&self, places: usize) -> String {
        let precision = Precision {
            places: places.max(1),
            from_zero: 1,
            from_landmark: 1,
        };
        self.print(precision, 0)
    }

    /// The value as a percentage, with two decimals, or more near 0, 50% and 100%.
    pub fn percent(&self) -> String {
        let precision = Precision {
            places: 2 + PERCENT_SHIFT,
            from_zero: 3,
            from_landmark: 2,
        };
        self.print(precision, PERCENT_SHIFT) + "%"
    }

    /// Ten significant digits, for machines.
    pub(crate) fn precise(&self) -> String {
        let precision = Precision {
            places: 10,
            from_zero: 10,
            from_landmark: 1,
        };
        self.print(precision, 0)
    }

    /// A percentage without its sign and with exactly `places` decimals, where there is no room to
    /// add digits.
    /// A value that only rounds to 0, 50 or 100 gets `<` or `>`.
    pub(crate) fn percent_fixed(&self, places: usize) -> String {
        let text = self.percent_plain(places);
        let looks_even = text == Self::HALF.percent_plain(places);

        match self.cmp(&Self::HALF) {
            Ordering::Less if looks_even => "<50".into(),
            Ordering::Greater if looks_even => ">50".into(),
            _ => text,
        }
    }

    /// The same for a share of wins or draws, where a half decides nothing and so may be rounded to.
    pub(crate) fn percent_plain(&self, places: usize) -> String {
        let Terms { part, whole } = self.terms();
        let digits = scaled(&part, &whole, places + PERCENT_SHIFT);
        let text = place_point(&digits.to_string(), places);

        let one = BigUint::ten_to(places + PERCENT_SHIFT);
        if digits == BigUint::ZERO && *self != Self::ZERO {
            let least_shown = place_point("1", places);
            return format!("<{least_shown}");
        }
        if digits == one && *self != Self::ONE {
            let most_shown = place_point(&"9".repeat(places + PERCENT_SHIFT), places);
            return format!(">{most_shown}");
        }

        text
    }

    /// The `n` of "1 in n", with thousands separated, or `None` for no chance at all.
    pub fn one_in(&self) -> Option<String> {
        if *self == Self::ZERO {
            return None;
        }
        let Terms { part, whole } = self.terms();

        let is_rare = whole >= &part * 10_000u32;
        // 1 in n looks like 1 or 2 for about as many places as the chance looks like 1 or 1/2.
        let mut places = match is_rare {
            true => 0,
            false => places_like_a_landmark(&part, &whole)
                .saturating_sub(1)
                .max(2),
        };
        loop {
            let digits = scaled(&whole, &part, places);
            if !self.is_misstated_by_one_in(&digits, places) {
                return Some(grouped(place_point(&digits.to_string(), places)));
            }
            places += 1;
        }
    }

    /// "1 in 1" and "1 in 2" would claim certainty and an even chance.
    fn is_misstated_by_one_in(&self, digits: &BigUint, places: usize) -> bool {
        let one = BigUint::ten_to(places);
        let claims_certainty = *digits == one;
        let claims_even_chance = *digits == one.doubled();

        (claims_certainty && *self != Self::ONE) || (claims_even_chance && *self != Self::HALF)
    }

    /// Lends the numerator and the denominator as text, with no allocation for a small fraction.
    pub(crate) fn with_terms<T>(&self, read: impl FnOnce([&str; 2]) -> T) -> T {
        match &self.0 {
            Fraction::Small { part, whole } => read([
                itoa::Buffer::new().format(*part),
                itoa::Buffer::new().format(*whole),
            ]),
            Fraction::Big(terms) => read([&terms.part.to_string(), &terms.whole.to_string()]),
        }
    }

    /// The value as a decimal, with its point moved `shift` places to the right.
    fn print(&self, precision: Precision, shift: usize) -> String {
        if let Fraction::Small { part, whole } = self.0
            && let Some(decimal) = precision.fit::<u128>(part.into(), whole.into(), NARROW_PLACES)
        {
            let mut buffer = itoa::Buffer::new();
            return place_point(buffer.format(decimal.digits as u64), decimal.places - shift);
        }

        let Terms { part, whole } = self.terms();
        let precision = Precision {
            places: places_like_a_landmark(&part, &whole).max(precision.places),
            ..precision
        };
        let decimal = precision.fit(part, whole, usize::MAX).unwrap_or_default();
        place_point(&decimal.digits.to_string(), decimal.places - shift)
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

impl fmt::Display for Probability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.with_terms(|terms| f.pad(&terms.join("/")))
    }
}

/// `part / whole` in lowest terms, where `whole` is not 0.
///
/// num-bigint finds a common divisor a bit at a time, which takes most of a long race's time.
/// dashu uses Lehmer's method, a word at a time.
pub(crate) fn reduced(part: BigUint, whole: BigUint) -> Ratio<BigUint> {
    let converted = |number: &BigUint| UBig::from_le_bytes(&number.to_bytes_le());
    let common = dashu_int::ops::Gcd::gcd(converted(&part), converted(&whole));
    let common = BigUint::from_bytes_le(&common.to_le_bytes());

    Ratio::new_raw(part / &common, whole / common)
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

    #[test]
    fn a_fraction_of_any_length_can_be_a_key() {
        let power = |base: u32| BigUint::from(base).pow(50_000);
        let long = Probability::of_big(power(5), power(7));

        let keys = std::collections::HashSet::from([long.complement().complement(), long]);
        assert_eq!(keys.len(), 1);
    }

    fn chance(part: u128, whole: u128) -> Probability {
        Probability::of_u128(part, whole)
    }

    #[test]
    fn decimals_round_from_the_exact_value() {
        assert_eq!(chance(2, 3).decimal(4), "0.6667");
        assert_eq!(chance(1, 8).decimal(2), "0.13");
        assert_eq!(Probability::HALF.decimal(10), "0.5000000000");
        assert_eq!(Probability::ONE.percent(), "100.00%");
        assert_eq!(Probability::ZERO.percent(), "0.00%");
        assert_eq!(chance(1, 3000).precise(), "0.0003333333333");
    }

    #[test]
    fn digits_are_added_near_zero_half_and_one() {
        assert_eq!(chance(1, 1_000_000).decimal(2), "0.000001");
        assert_eq!(chance(92_373, 184_756).percent(), "49.9973%");
        assert_eq!(chance(999_999, 1_000_000).percent(), "99.99990%");

        let tiny = chance(1, 10u128.pow(30));
        assert_eq!(tiny.decimal(10), format!("0.{}1", "0".repeat(29)));
        assert_eq!(
            tiny.complement().decimal(10),
            format!("0.{}", "9".repeat(30))
        );
    }

    #[test]
    fn no_place_that_would_do_is_skipped() {
        let whole = BigUint::from(2u32) * BigUint::from(7u32).pow(90);
        let half = &whole / 2u32;

        for gap in (0..157).map(|power| BigUint::from(3u32).pow(power)) {
            for part in [gap.clone(), &half - &gap, &half + &gap, &whole - &gap] {
                let chance = Probability::of_big(part.clone(), whole.clone());
                // The first rounding that is not 0, 1/2 or 1, or for "1 in n" is not 1 or 2.
                let first_unlike =
                    |over: &BigUint, under: &BigUint, least: usize, halves: &[u32]| {
                        let mut roundings = (least..).map(|at| (scaled(over, under, at), at));
                        let (digits, places) = roundings
                            .find(|(digits, at)| {
                                let is_like =
                                    |&n: &u32| digits.doubled() == BigUint::ten_to(*at) * n;
                                !halves.iter().any(is_like)
                            })
                            .unwrap();
                        place_point(&digits.to_string(), places)
                    };

                assert_eq!(
                    chance.decimal(1),
                    first_unlike(&part, &whole, 1, &[0, 1, 2])
                );
                if &part * 10_000u32 > whole {
                    let plain = first_unlike(&whole, &part, 2, &[2, 4]);
                    assert_eq!(chance.one_in(), Some(grouped(plain)));
                }
            }
        }
    }

    #[test]
    fn fixed_widths_mark_what_they_cannot_show() {
        let shown = |part, places| chance(part, 100_000).percent_fixed(places);
        assert_eq!(
            [1, 49_999, 50_000, 50_001, 99_999].map(|part| shown(part, 0)),
            ["<1", "<50", "50", ">50", ">99"]
        );
        assert_eq!(
            [1, 34_440, 99_999].map(|part| shown(part, 1)),
            ["<0.1", "34.4", ">99.9"]
        );
    }

    #[test]
    fn one_in_never_claims_a_landmark() {
        assert_eq!(chance(5394, 9_860_459).one_in().unwrap(), "1,828.04");
        assert_eq!(chance(5744, 64_382_997).one_in().unwrap(), "11,209");
        assert_eq!(chance(92_373, 184_756).one_in().unwrap(), "2.0001");
        assert_eq!(chance(9999, 10_000).one_in().unwrap(), "1.0001");
        assert_eq!(Probability::ZERO.one_in(), None);
    }

    #[test]
    fn the_terms_are_those_of_the_plain_method() {
        let power = |base: u32, exponent| BigUint::from(base).pow(exponent);

        for part in [BigUint::ZERO, power(6, 700), power(7, 300) + 1u32] {
            let whole = power(10, 900);
            let plain = Ratio::new(part.clone(), whole.clone());
            assert_eq!(reduced(part, whole).into_raw(), plain.into_raw());
        }
    }
}
