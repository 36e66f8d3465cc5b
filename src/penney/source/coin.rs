//! A coin, fair or bent.

use std::fmt;
use std::str::FromStr;

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;

use crate::Probability;
use crate::penney::error::Error;
use crate::penney::limits::{LONGEST_PATTERN, MOST_BITS};
use crate::text::{Mistake, is_digits, plain, quoted, span_of};

/// A coin with an exact chance of heads. It is read from `0.7`, `70%` or `7/10`, and displays as
/// `70%`, or as `1/3` where a percentage would not be exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Coin {
    /// The two are in lowest terms.
    heads: u32,
    tails: u32,
}

// What may be wrong with a chance of heads. Each follows a quotation of it.
const MALFORMED: &str = "is not a chance; write one like 0.7, 70% or 7/10";
const OUT_OF_RANGE: &str = "is outside 0 to 1; write a chance like 0.7, 70% or 7/10";
const TOO_FINE: &str =
    "is too fine: a chance may have up to six decimals, or a denominator up to 1,000,000";
const GROUPED: &str = "has a comma that may mark thousands; write a chance like 0.7, 70% or 7/10";

impl Coin {
    /// Heads and tails are equally likely.
    pub const FAIR: Self = Self { heads: 1, tails: 1 };

    /// The largest denominator.
    const FINEST: u128 = 1_000_000;

    /// The coin that shows heads `heads` times `out_of` so many tosses.
    ///
    /// # Errors
    /// When that is not a chance from 0 to 1, or its lowest denominator is over a million.
    pub fn new(heads: u32, out_of: u32) -> Result<Self, Error> {
        Self::of_fraction(heads.into(), out_of.into())
            .map_err(|cause| Error::Coin(format!("`{heads}/{out_of}` {cause}")))
    }

    /// The chance of heads.
    pub fn heads(self) -> Probability {
        Probability::of_u64(self.heads.into(), (self.heads + self.tails).into())
    }

    /// Whole numbers in the ratio of the chances of heads and of tails, in lowest terms.
    pub(crate) fn weights(self) -> (u32, u32) {
        (self.heads, self.tails)
    }

    /// Whether it has only one side to show.
    pub(crate) fn is_certain(self) -> bool {
        self.heads == 0 || self.tails == 0
    }

    /// In proportion to the chance of one run of so many `tosses`, with so many `heads`.
    pub(crate) fn ways_to_toss(self, tosses: usize, heads: usize) -> BigInt {
        let tails = tosses - heads;
        BigInt::from(self.heads).pow(heads as u32) * BigInt::from(self.tails).pow(tails as u32)
    }

    /// The bits that hold the odds of any two patterns of `k` tosses.
    ///
    /// The largest term of a Conway number, made whole, is that of k tosses of the rarer side.
    /// Each shorter term is at most half of the next, so a side of the odds is under twice that, and
    /// a chance doubles the sum of two sides.
    pub(crate) fn bits_for_odds(self, k: usize) -> u64 {
        let rarest_toss = BigUint::from(self.heads + self.tails) * self.heads.max(self.tails);
        (rarest_toss.pow(k as u32) * 8u8 - 1u8).bits()
    }

    /// The longest patterns whose odds fit the solver's widest integers.
    pub(crate) fn longest_countable(self) -> usize {
        let fits = |&k: &usize| self.bits_for_odds(k) <= MOST_BITS as u64;
        (1..=LONGEST_PATTERN).rfind(fits).unwrap_or(0)
    }

    pub(crate) fn read(text: &str) -> Result<Self, Mistake> {
        let typed = text.trim();
        let blame = |cause: &str| {
            let message = format!("{} {cause}", quoted(typed));
            Mistake::new(message, span_of(typed, text))
        };

        let cleaned = plain(text);
        let (heads, out_of) = fraction(cleaned.trim()).map_err(blame)?;
        if !cleaned.contains('/') || !looks_like_a_split(heads, out_of) {
            return Self::of_fraction(heads, out_of).map_err(blame);
        }

        let as_a_split = Self::of_fraction(heads, 100).map_err(blame)?;
        if heads >= out_of {
            return Ok(as_a_split);
        }
        let as_a_fraction = Self::of_fraction(heads, out_of).map_err(blame)?;
        Err(blame(&format!(
            "may be heads against tails, or a fraction: write {as_a_split} for the one, or \
             {as_a_fraction} for the other"
        )))
    }

    fn of_fraction(heads: u128, out_of: u128) -> Result<Self, &'static str> {
        if out_of == 0 || heads > out_of {
            return Err(OUT_OF_RANGE);
        }

        let common = heads.gcd(&out_of);
        if out_of / common > Self::FINEST {
            return Err(TOO_FINE);
        }
        Ok(Self {
            heads: (heads / common) as u32,
            tails: ((out_of - heads) / common) as u32,
        })
    }
}

/// Whether a fraction is written as percentages of heads and tails are: `50/50`, `40/60`.
fn looks_like_a_split(heads: u128, out_of: u128) -> bool {
    heads > 0 && heads + out_of == 100
}

/// The numerator and denominator that `text` stands for.
fn fraction(text: &str) -> Result<(u128, u128), &'static str> {
    if text.starts_with('-') {
        return Err(OUT_OF_RANGE);
    }
    if let Some((heads, out_of)) = text.split_once('/') {
        return Ok((digits(heads.trim())?, digits(out_of.trim())?));
    }

    let (decimal, scale) = match text.strip_suffix('%') {
        Some(percent) => (percent.trim(), 100),
        None => (text, 1),
    };
    let (whole, decimals) = decimal.split_once(['.', ',']).unwrap_or((decimal, ""));

    let numerator = digits(&format!("{whole}{decimals}"))?;
    let has_whole_part = whole.contains(|digit| digit != '0');
    if decimal.contains(',') && has_whole_part && decimals.len() == 3 {
        return Err(GROUPED);
    }
    Ok((numerator, scale * 10u128.pow(decimals.len() as u32)))
}

fn digits(text: &str) -> Result<u128, &'static str> {
    const MOST_DIGITS: usize = 30;

    match text {
        _ if !is_digits(text) => Err(MALFORMED),
        _ if text.len() > MOST_DIGITS => Err(TOO_FINE),
        _ => text.parse().or(Err(MALFORMED)),
    }
}

impl FromStr for Coin {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text).map_err(|mistake| Error::Coin(mistake.to_string()))
    }
}

impl fmt::Display for Coin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MILLION: u32 = 1_000_000;
        const MILLIONTHS_IN_A_PERCENT: u32 = 10_000;

        let out_of = self.heads + self.tails;
        if !MILLION.is_multiple_of(out_of) {
            // 49/51 would not read back.
            let is_doubtful = looks_like_a_split(self.heads.into(), out_of.into());
            let scale = if is_doubtful { 2 } else { 1 };
            return f.pad(&format!("{}/{}", scale * self.heads, scale * out_of));
        }

        let (percent, rest) = (MILLION / out_of * self.heads).div_rem(&MILLIONTHS_IN_A_PERCENT);
        let number = format!("{percent}.{rest:04}");
        f.pad(&format!(
            "{}%",
            number.trim_end_matches('0').trim_end_matches('.')
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chance_is_read_in_any_form_and_printed_exactly() {
        for typed in [
            "0.7", ".7", "0,70", "0,700", "70,0%", "70.000%", "70%", "70 %", "7/10", "14 / 20",
            "70/30",
        ] {
            assert_eq!(typed.parse(), Coin::new(7, 10), "{typed}");
        }
        assert_eq!("50/50".parse(), Ok(Coin::FAIR));
        for printed in ["70%", "0%", "100%", "12.5%", "0.0001%", "1/3", "98/102"] {
            assert_eq!(printed.parse::<Coin>().unwrap().to_string(), printed);
        }
    }

    #[test]
    fn a_refusal_names_its_cause() {
        for (typed, cause) in [
            ("70", "outside 0 to 1"),
            ("-0.1", "outside 0 to 1"),
            ("1/0", "outside 0 to 1"),
            ("0.1234567", "too fine"),
            ("1,000", "thousands"),
            ("1,000%", "thousands"),
            ("40/60", "write 40% for the one, or 2/3"),
            ("1 1/20", "not a chance"),
            ("half", "not a chance"),
            ("", "not a chance"),
        ] {
            let message = typed.parse::<Coin>().unwrap_err().to_string();
            assert!(message.contains(cause), "{typed}: {message}");
        }
    }
}
