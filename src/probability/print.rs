//! Decimals, percentages and "1 in n", all rounded from the exact value.

use std::fmt;

use num_bigint::{BigInt, BigUint};
use num_rational::BigRational;
use num_traits::{FromPrimitive, Num, pow};

use super::{Fraction, Probability};
use crate::text::grouped;

/// The least that a printed value must say.
#[derive(Clone, Copy)]
struct Precision {
    places: usize,
    /// Significant digits of the value.
    from_zero: usize,
    /// Significant digits of the distance to 1/2 and to 1.
    from_landmark: usize,
}

/// More places than this overflow `u128` when they scale a `u64`.
const NARROW_PLACES: usize = 18;

impl Probability {
    /// The value rounded to `places` decimals, or to more where those would show 0, 1/2 or 1 untruthfully.
    pub fn decimal(&self, places: usize) -> String {
        self.print(
            Precision {
                places: places.max(1),
                from_zero: 1,
                from_landmark: 1,
            },
            0,
        )
    }

    /// The value as a percentage, with two decimals, or more near 0, 50% and 100%.
    pub fn percent(&self) -> String {
        self.print(
            Precision {
                places: 4,
                from_zero: 3,
                from_landmark: 2,
            },
            2,
        ) + "%"
    }

    /// Ten significant digits, for machines.
    pub(crate) fn precise(&self) -> String {
        self.print(
            Precision {
                places: 10,
                from_zero: 10,
                from_landmark: 1,
            },
            0,
        )
    }

    /// A percentage without its sign and with exactly `places` decimals, where there is no room to add digits.
    /// A value that only rounds to 0, 50 or 100 gets `<` or `>`.
    pub(crate) fn percent_fixed(&self, places: usize) -> String {
        let (part, whole) = self.parts();
        let text = place_point(&scaled(&part, &whole, places + 2).to_string(), places);
        let landmark = match text.split_once('.').unwrap_or((&text, "")) {
            (_, decimals) if decimals.bytes().any(|digit| digit != b'0') => return text,
            ("0", _) => Self::ZERO,
            ("50", _) => Self::HALF,
            ("100", _) => Self::ONE,
            _ => return text,
        };
        match self.cmp(&landmark) {
            std::cmp::Ordering::Less if landmark == Self::ONE => {
                format!(">{}", place_point(&"9".repeat(places + 2), places))
            }
            std::cmp::Ordering::Greater if landmark == Self::ZERO => {
                format!("<{}", place_point("1", places))
            }
            std::cmp::Ordering::Less => "<50".into(),
            std::cmp::Ordering::Greater => ">50".into(),
            std::cmp::Ordering::Equal => text,
        }
    }

    /// The value less 1/2, rounded to whole units of the decimal place `places`.
    pub(crate) fn beyond_half(&self, places: usize) -> BigInt {
        let (part, whole) = self.parts();
        let twice_beyond = BigInt::from(part * 2u8) - BigInt::from(whole.clone());
        BigInt::from_biguint(
            twice_beyond.sign(),
            scaled(twice_beyond.magnitude(), &(whole * 2u8), places),
        )
    }

    /// [`Self::percent`] if it fits `width` columns, or else with an exponent, or else a short bound.
    pub(crate) fn percent_within(&self, width: usize) -> String {
        let whole = self.percent();
        let with_exponent = whole.strip_prefix("0.00").and_then(|decimals| {
            let digits = decimals.trim_start_matches('0').strip_suffix('%')?;
            let (first, rest) = digits.split_at_checked(1)?;
            Some(format!(
                "{first}.{rest}e-{}%",
                decimals.len() - digits.len() + 2
            ))
        });
        let mut fitting = [whole]
            .into_iter()
            .chain(with_exponent)
            .filter(|text| text.len() <= width);
        fitting
            .next()
            .unwrap_or_else(|| self.percent_fixed(2) + "%")
    }

    /// The `n` of "1 in n", with thousands separated, or `None` for no chance at all.
    pub fn one_in(&self) -> Option<String> {
        if *self == Self::ZERO {
            return None;
        }
        let (part, whole) = self.parts();
        let mut places = if whole >= &part * 10_000u32 { 0 } else { 2 };
        // "1 in 1" and "1 in 2" would claim certainty and an even chance.
        let misleads = |places| {
            let (shown, one) = (
                scaled(&whole, &part, places),
                pow(BigUint::from(10u8), places),
            );
            (shown == one && *self != Self::ONE) || (shown == one * 2u8 && *self != Self::HALF)
        };
        while misleads(places) {
            places += 1;
        }
        Some(grouped(place_point(
            &scaled(&whole, &part, places).to_string(),
            places,
        )))
    }

    /// Lends the numerator and the denominator as text, with no allocation for a small fraction.
    pub(crate) fn with_terms<T>(&self, read: impl FnOnce([&str; 2]) -> T) -> T {
        match &self.0 {
            Fraction::Small { part, whole } => read([
                itoa::Buffer::new().format(*part),
                itoa::Buffer::new().format(*whole),
            ]),
            Fraction::Big(ratio) => read([&ratio.numer().to_string(), &ratio.denom().to_string()]),
        }
    }

    fn print(&self, precision: Precision, shift: usize) -> String {
        if let Fraction::Small { part, whole } = self.0
            && let Some((digits, places)) = fit(
                u128::from(part),
                u128::from(whole),
                precision,
                NARROW_PLACES,
            )
        {
            return place_point(itoa::Buffer::new().format(digits as u64), places - shift);
        }
        let (part, whole) = self.parts();
        let (digits, places) = fit(part, whole, precision, usize::MAX).unwrap_or_default();
        place_point(&digits.to_string(), places - shift)
    }
}

impl fmt::Display for Probability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.with_terms(|terms| f.pad(&terms.join("/")))
    }
}

trait Whole: Num + Ord + Clone + FromPrimitive {
    fn small(value: u8) -> Self {
        Self::from_u8(value).unwrap_or_else(Self::zero)
    }

    fn ten_to(power: usize) -> Self {
        pow(Self::small(10), power)
    }
}

impl Whole for u128 {}
impl Whole for BigUint {}

/// `part / whole × 10^places`, halves rounded up.
fn scaled<T: Whole>(part: &T, whole: &T, places: usize) -> T {
    (part.clone() * T::ten_to(places) * T::small(2) + whole.clone()) / (whole.clone() * T::small(2))
}

/// The fewest places, up to `most`, that satisfy `precision`, and the digits at that scale.
fn fit<T: Whole>(part: T, whole: T, precision: Precision, most: usize) -> Option<(T, usize)> {
    let is_landmark = part.is_zero() || part == whole || part.clone() + part.clone() == whole;
    let (value, gap) = (
        T::ten_to(precision.from_zero - 1),
        T::ten_to(precision.from_landmark - 1),
    );
    (precision.places..=most)
        .map(|places| (scaled(&part, &whole, places), places))
        .find(|(digits, places)| {
            let half = T::ten_to(places - 1) * T::small(5);
            let clear_of =
                |mark: T| digits.clone() + gap.clone() <= mark || *digits >= mark + gap.clone();
            is_landmark
                || (*digits >= value && clear_of(half.clone()) && clear_of(half.clone() + half))
        })
}

fn place_point(digits: &str, places: usize) -> String {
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
pub(crate) fn rounded(value: &BigRational, places: usize) -> String {
    place_point(
        &scaled(value.numer().magnitude(), value.denom().magnitude(), places).to_string(),
        places,
    )
}

#[cfg(test)]
mod tests {
    use super::*;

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
    fn fixed_widths_mark_what_they_cannot_show() {
        let shown = |part, places| chance(part, 100_000).percent_fixed(places);
        assert_eq!(
            [1, 49_999, 50_000, 50_001, 99_999].map(|n| shown(n, 0)),
            ["<1", "<50", "50", ">50", ">99"]
        );
        assert_eq!(
            [1, 34_440, 99_999].map(|n| shown(n, 1)),
            ["<0.1", "34.4", ">99.9"]
        );
        let tiny = chance(4, 635_013_559_600);
        assert_eq!(
            [15, 14, 8].map(|width| tiny.percent_within(width)),
            ["0.000000000630%", "6.30e-10%", "<0.01%"]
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
}
