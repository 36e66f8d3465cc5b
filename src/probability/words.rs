//! A chance as people read it, in the app and in the command line's tables alike.

use num_bigint::BigUint;

use super::decimal::{Natural, place_point, scaled};
use super::{Fraction, Probability, Terms};

/// 0.01%. Below it a percentage is mostly zeros.
const LEAST_PERCENTAGE: Probability = Probability(Fraction::Small {
    part: 1,
    whole: 10_000,
});

/// "1 in n" gives every digit of an n that is shorter than this.
const DIGITS_OF_A_MILLION: usize = 7;
const SIGNIFICANT_DIGITS: usize = 3;

impl Probability {
    /// Whether it is possible, and yet under 0.01%.
    pub(crate) fn is_tiny(&self) -> bool {
        *self != Self::ZERO && *self < LEAST_PERCENTAGE
    }

    /// [`Self::percent`], with a bound in place of a run of zeros or nines. It fits 7 columns,
    /// unless it is near a half.
    pub(crate) fn percent_bounded(&self) -> String {
        if self.is_tiny() {
            "<0.01%".into()
        } else if self.complement().is_tiny() {
            ">99.99%".into()
        } else {
            self.percent()
        }
    }

    /// [`Self::percent_bounded`] if it fits `width` columns, or else with two decimals.
    pub(crate) fn percent_within(&self, width: usize) -> String {
        Some(self.percent_bounded())
            .filter(|text| text.len() <= width)
            .unwrap_or_else(|| self.percent_fixed(2) + "%")
    }

    /// The same, but exactly 0, 1/2 or 1 has no decimals, which sets it apart from one that is near.
    pub(crate) fn percent_for_people(&self, width: usize) -> String {
        if [Self::ZERO, Self::HALF, Self::ONE].contains(self) {
            self.percent_fixed(0) + "%"
        } else {
            self.percent_within(width)
        }
    }

    /// `1 in 12.16`, `1 in 105 million`, `never` or `always`.
    pub(crate) fn odds(&self) -> String {
        if *self == Self::ONE {
            return "always".into();
        }
        self.one_in_rounded()
            .map_or("never".into(), |n| format!("1 in {n}"))
    }

    /// [`Self::one_in`], with three digits and a word from a million up.
    fn one_in_rounded(&self) -> Option<String> {
        if !self.is_tiny() {
            return self.one_in();
        }
        let Terms { part, whole } = self.terms();
        let length = scaled(&whole, &part, 0).to_string().len();
        if length < DIGITS_OF_A_MILLION {
            return self.one_in();
        }

        let dropped = length - SIGNIFICANT_DIGITS;
        let digits = scaled(&whole, &(part * BigUint::ten_to(dropped)), 0).to_string();
        // Rounding 999.5 up adds a digit.
        let power = dropped + digits.len() - 1;
        let unit = power - power % 3;
        let places = SIGNIFICANT_DIGITS - 1 - power % 3;

        let figure = place_point(&digits[..SIGNIFICANT_DIGITS], places);
        Some(match name_of_power(unit) {
            Some(name) => format!("{figure} {name}"),
            None => format!("{figure} x 10^{unit}"),
        })
    }
}

/// The word for ten to the `power`, if it has one that everybody knows.
pub(crate) fn name_of_power(power: usize) -> Option<&'static str> {
    match power {
        6 => Some("million"),
        9 => Some("billion"),
        12 => Some("trillion"),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_percentage_is_the_same_in_every_width_from_seven() {
        for (part, whole, text) in [
            (4, 635_013_559_600, "<0.01%"),
            (1, 10_001, "<0.01%"),
            (1, 10_000, "0.0100%"),
            (9_999, 10_000, "99.990%"),
            (10_000, 10_001, ">99.99%"),
            (1, 3, "33.33%"),
            (0, 1, "0%"),
        ] {
            for width in [7, 10, 64] {
                let chance = Probability::of_u64(part, whole);
                assert_eq!(chance.percent_for_people(width), text);
            }
        }
    }

    #[test]
    fn long_odds_have_three_digits_and_a_word() {
        for (n, text) in [
            (1, "always"),
            (999_999, "1 in 999,999"),
            (1_000_000, "1 in 1.00 million"),
            (105_169_892, "1 in 105 million"),
            (999_499_999, "1 in 999 million"),
            (999_500_000, "1 in 1.00 billion"),
            (15_875_338_990_000, "1 in 15.9 trillion"),
            (1 << 70, "1 in 1.18 x 10^21"),
        ] {
            assert_eq!(Probability::of_u128(1, n).odds(), text);
        }
        assert_eq!(Probability::ZERO.odds(), "never");
    }
}
