//! What each honour is worth.

use std::fmt;
use std::str::FromStr;

use super::Error;
use super::hand::{ACE, HONOURS};
use crate::text::{plain, quoted};

/// The points for an ace, king, queen, jack and ten; 4-3-2-1 by default.
///
/// It is read from `A=4,K=3,Q=2,J=1` or `6-4-2-1`. Values are whole, and a suit is worth from 1 to 40.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scale([u8; 5]);

impl Scale {
    /// The work of counting grows with the cube of a suit's worth.
    const MOST_IN_A_SUIT: u32 = 40;

    /// Counts the honours, so that no points means nothing above a nine.
    pub(super) const ONE_AN_HONOUR: Self = Self([1; 5]);

    /// The values of the scoring cards among `ranks`, a bit for each rank.
    pub(super) fn values(self, ranks: u16) -> impl Iterator<Item = u32> {
        let held = (0..5).filter(move |below_ace| ranks >> (ACE - below_ace) & 1 == 1);
        held.map(move |below_ace| self.0[below_ace].into())
            .filter(|&value| value > 0)
    }
}

impl Default for Scale {
    fn default() -> Self {
        Self([4, 3, 2, 1, 0])
    }
}

impl fmt::Display for Scale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scoring = HONOURS.iter().zip(self.0).filter(|&(_, value)| value > 0);
        f.pad(
            &scoring
                .map(|(rank, value)| format!("{rank}={value}"))
                .collect::<Vec<_>>()
                .join(","),
        )
    }
}

impl FromStr for Scale {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let cleaned = plain(text);
        let values = if cleaned.contains('=') {
            by_rank(&cleaned)
        } else {
            from_the_ace_down(&cleaned)
        }?;
        match values.iter().map(|&value| u32::from(value)).sum() {
            0 => Err(Error::Scale(
                "no card scores on this scale: give one a value above 0".into(),
            )),
            1..=Self::MOST_IN_A_SUIT => Ok(Self(values)),
            total => Err(past_limit(&total.to_string())),
        }
    }
}

fn by_rank(text: &str) -> Result<[u8; 5], Error> {
    let tight = text.split('=').map(str::trim).collect::<Vec<_>>().join("=");
    let mut values = [None; 5];
    for entry in tight
        .split([',', ';', ' '])
        .filter(|entry| !entry.is_empty())
    {
        let (rank, number) = entry.split_once('=').ok_or_else(|| not_a_scale(text))?;
        let letter = if rank == "10" {
            Some('T')
        } else {
            rank.to_ascii_uppercase().parse().ok()
        };
        let place = HONOURS
            .iter()
            .position(|&honour| Some(honour) == letter)
            .ok_or_else(|| {
                Error::Scale(format!(
                    "{} cannot score: only A, K, Q, J and T can",
                    quoted(rank)
                ))
            })?;
        if values[place].replace(value(number)?).is_some() {
            return Err(Error::Scale(format!(
                "{} is given a value twice",
                quoted(rank)
            )));
        }
    }
    Ok(values.map(Option::unwrap_or_default))
}

fn from_the_ace_down(text: &str) -> Result<[u8; 5], Error> {
    // Between dashes a comma is a decimal one.
    let numbers: Vec<_> = text
        .split(if text.contains('-') { '-' } else { ',' })
        .map(str::trim)
        .collect();
    if !(2..=HONOURS.len()).contains(&numbers.len()) || numbers.contains(&"") {
        return Err(not_a_scale(text));
    }
    let mut values = [0; 5];
    for (slot, number) in values.iter_mut().zip(numbers) {
        *slot = value(number)?;
    }
    Ok(values)
}

fn value(number: &str) -> Result<u8, Error> {
    if !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit()) {
        return number.parse().map_err(|_| past_limit(&quoted(number)));
    }
    let advice = if number.contains(['.', ',', '/', '½', '¼', '¾']) {
        "multiply the scale up, as in 9-6-3-1 for 4.5-3-1.5-0.5"
    } else {
        "write a scale like A=4,K=3,Q=2,J=1"
    };
    Err(Error::Scale(format!(
        "{} is not a whole number of points: {advice}",
        quoted(number)
    )))
}

fn not_a_scale(text: &str) -> Error {
    Error::Scale(format!(
        "{} is not a scale: write one like A=4,K=3,Q=2,J=1 or 6-4-2-1",
        quoted(text.trim())
    ))
}

fn past_limit(points: &str) -> Error {
    Error::Scale(format!(
        "a suit may be worth at most {} points, not {points}",
        Scale::MOST_IN_A_SUIT
    ))
}
