//! What each honour is worth.

use std::fmt;
use std::str::FromStr;

use super::Rank;
use crate::bridge::Error;
use crate::text::{Mistake, Traced, is_digits, quoted};

/// The points for an ace, king, queen, jack and ten; 4-3-2-1 by default.
///
/// It is read from `A=4,K=3,Q=2,J=1` or `6-4-2-1`. Values are whole, and a suit is worth from 1 to
/// 40.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scale([u8; Rank::HONOURS.len()]);

impl Scale {
    /// The work of counting grows with the cube of a suit's worth.
    pub(crate) const MOST_IN_A_SUIT: u32 = 40;

    /// The scale with these values from the ace down, unless a suit's worth is out of bounds.
    pub(crate) fn new(values: [u8; 5]) -> Option<Self> {
        let worth: u32 = values.into_iter().map(u32::from).sum();
        (1..=Self::MOST_IN_A_SUIT)
            .contains(&worth)
            .then_some(Self(values))
    }

    pub(crate) fn read(text: &str) -> Result<Self, Mistake> {
        let text = Traced::of(text).plain();
        let given = if text.as_str().contains('=') {
            by_rank(&text)?
        } else {
            from_the_ace_down(&text)?
        };

        let values = given.map(Option::unwrap_or_default);
        Self::new(values).ok_or_else(|| {
            let message = match values.into_iter().map(u32::from).sum::<u32>() {
                0 => "no card scores on this scale: give one a value above 0".into(),
                worth => too_rich(worth),
            };
            text.mistake(text.as_str().trim(), message)
        })
    }

    /// From the ace down, as `4-3-2-1`.
    pub(crate) fn dashed(self) -> String {
        let last = self.0.iter().rposition(|&points| points > 0).unwrap_or(0);
        let values: Vec<_> = self.0[..=last.max(1)].iter().map(u8::to_string).collect();
        values.join("-")
    }

    /// The ranks that are worth something, from the ace down, with their points.
    pub(crate) fn scoring(self) -> impl Iterator<Item = (Rank, u8)> {
        Rank::HONOURS
            .into_iter()
            .zip(self.0)
            .filter(|&(_, points)| points > 0)
    }
}

impl Default for Scale {
    fn default() -> Self {
        Self([4, 3, 2, 1, 0])
    }
}

impl fmt::Display for Scale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entries: Vec<_> = self
            .scoring()
            .map(|(rank, points)| format!("{rank}={points}"))
            .collect();
        f.pad(&entries.join(","))
    }
}

impl FromStr for Scale {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text).map_err(|mistake| Error::Scale(mistake.message))
    }
}

/// For each honour from the ace down, its value if the text gives one.
type HonourValues = [Option<u8>; Rank::HONOURS.len()];

fn by_rank(text: &Traced) -> Result<HonourValues, Mistake> {
    let tight = without_space_around_equals(text);
    let entries = tight.as_str().split([',', ';', ' ']);

    let mut values = HonourValues::default();
    for entry in entries.filter(|entry| !entry.is_empty()) {
        let Some((rank, number)) = entry.split_once('=') else {
            return Err(tight.mistake(entry, not_a_scale(text)));
        };
        let Some(place) = place_of_honour(rank) else {
            let message = format!("{} cannot score: only A, K, Q, J and T can", quoted(rank));
            return Err(tight.mistake(rank, message));
        };

        if values[place].replace(value(&tight, number)?).is_some() {
            return Err(tight.mistake(rank, format!("{} is given a value twice", quoted(rank))));
        }
    }
    Ok(values)
}

fn without_space_around_equals(text: &Traced) -> Traced {
    let spaces = text.as_str().split('=').flat_map(|part| {
        let (leading, rest) = part.split_at(part.len() - part.trim_start().len());
        let trailing = &rest[rest.trim_end().len()..];
        [leading, trailing]
    });
    text.edited(spaces.map(|space| (space, "")))
}

/// How far below the ace the honour written as `rank` is.
fn place_of_honour(rank: &str) -> Option<usize> {
    let rank = match rank {
        "10" => Rank::Ten,
        _ => Rank::lettered(rank.parse::<char>().ok()?)?,
    };
    Rank::HONOURS.iter().position(|&honour| honour == rank)
}

fn from_the_ace_down(text: &Traced) -> Result<HonourValues, Mistake> {
    // Between dashes a comma is a decimal one.
    let whole = text.as_str().trim();
    let separator = if whole.contains('-') { '-' } else { ',' };
    let numbers: Vec<_> = whole.split(separator).map(str::trim).collect();

    if !(2..=Rank::HONOURS.len()).contains(&numbers.len()) || numbers.contains(&"") {
        return Err(text.mistake(whole, not_a_scale(text)));
    }

    let mut values = HonourValues::default();
    for (slot, number) in values.iter_mut().zip(numbers) {
        *slot = Some(value(text, number)?);
    }
    Ok(values)
}

/// Reads `number`, a slice of `text`.
fn value(text: &Traced, number: &str) -> Result<u8, Mistake> {
    if is_digits(number) {
        let too_large = |_| text.mistake(number, too_rich(quoted(number)));
        return number.parse().map_err(too_large);
    }

    let advice = if number.contains(['.', ',', '/', '½', '¼', '¾']) {
        "multiply the scale up, as in 9-6-3-1 for 4.5-3-1.5-0.5"
    } else {
        "write a scale like A=4,K=3,Q=2,J=1"
    };
    let message = format!(
        "{} is not a whole number of points: {advice}",
        quoted(number)
    );
    Err(text.mistake(number, message))
}

fn too_rich(worth: impl fmt::Display) -> String {
    let most = Scale::MOST_IN_A_SUIT;
    format!("a suit may be worth at most {most} points, not {worth}")
}

fn not_a_scale(text: &Traced) -> String {
    let text = quoted(text.as_str().trim());
    format!("{text} is not a scale: write one like A=4,K=3,Q=2,J=1 or 6-4-2-1")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::bridge::testing::{assert_can_be_typed, assert_wrong};
    use crate::testing::cases;

    #[test]
    fn a_scale_is_not_wrong_while_it_is_typed() {
        for typed in ["A=4,K=3", "a = 0; 10 = 1", "6-4-2-1", "0,0,1", "13-9-5-2-1"] {
            assert_can_be_typed(Scale::read, typed);
        }
    }

    #[test]
    fn a_bad_scale_points_at_the_part_at_fault() {
        for (marked, cause) in [
            ("A = «4.5»", "multiply"),
            ("«4,5»–3–1,5", "multiply"),
            ("A=«four»", "write a scale like"),
            ("«9»=1", "`9` cannot score"),
            ("T=1,«10»=2", "twice"),
            ("A=4,«K»,Q=2", "not a scale"),
            ("«0-0-0-0-0»", "no card scores"),
            ("«30-20»", "at most 40 points, not 50"),
            ("«300»-2", "at most 40 points, not `300`"),
            ("«4321»", "not a scale"),
            ("«5-4-3-2-1-»", "not a scale"),
        ] {
            assert_wrong(Scale::read, marked, cause);
        }
    }

    proptest! {
        #![proptest_config(cases(2000))]

        #[test]
        fn any_text_reads_back_or_has_a_part_at_fault(text in "([0-9AKT.,=– -]|K=|\\PC){0,8}") {
            match Scale::read(&text) {
                Ok(scale) => prop_assert_eq!(Scale::read(&scale.to_string()), Ok(scale)),
                Err(mistake) => prop_assert!(text.get(mistake.span).is_some()),
            }
        }
    }
}
