//! Reading a point scale: `A=4,K=3,Q=2,J=1` or `6-4-2-1`.

use std::str::FromStr;

use crate::bridge::flaw::ScaleFlaw;
use crate::bridge::{Error, Flaw, Rank, Scale};
use crate::text::Traced;
use crate::text::{Caused, is_digits};

/// For each honour from the ace down, its value if the text gives one.
type HonourValues = [Option<u8>; Rank::HONOURS.len()];

impl Scale {
    pub(crate) fn read(text: &str) -> Result<Self, Caused<Flaw>> {
        let text = Traced::of(text).plain();
        let given = if text.as_str().contains('=') {
            by_rank(&text)?
        } else {
            from_the_ace_down(&text)?
        };

        let values = given.map(Option::unwrap_or_default);
        Self::new(values).ok_or_else(|| {
            let whole = text.as_str().trim();
            match values.into_iter().map(u32::from).sum::<u32>() {
                0 => text
                    .blame(whole, ScaleFlaw::NothingScores)
                    .unfinished_if(given.contains(&None)),
                worth => text.blame(whole, ScaleFlaw::TooRich(worth)),
            }
        })
    }
}

impl FromStr for Scale {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(Self::read(text)?)
    }
}

fn by_rank(text: &Traced) -> Result<HonourValues, Caused<Flaw>> {
    let tight = without_space_around_equals(text);
    let entries = tight.as_str().split([',', ';', ' ']);

    let mut values = HonourValues::default();
    for entry in entries.filter(|entry| !entry.is_empty()) {
        let Some((rank, number)) = entry.split_once('=') else {
            let may_go_on = tight.ends_with(entry) && starts_honour(entry);
            return Err(tight
                .blame(entry, not_a_scale(text))
                .unfinished_if(may_go_on));
        };
        let Some(place) = place_of_honour(rank) else {
            return Err(tight.blame(rank, ScaleFlaw::NotAnHonour(rank.into())));
        };

        let value = value(number).map_err(|flaw| {
            let may_go_on = number.is_empty() && tight.ends_with(entry);
            tight.blame(number, flaw).unfinished_if(may_go_on)
        })?;
        if values[place].replace(value).is_some() {
            return Err(tight.blame(rank, ScaleFlaw::HonourTwice(rank.into())));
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

fn starts_honour(text: &str) -> bool {
    text == "1" || place_of_honour(text).is_some()
}

fn from_the_ace_down(text: &Traced) -> Result<HonourValues, Caused<Flaw>> {
    // Between dashes a comma is a decimal one.
    let whole = text.as_str().trim();
    let separator = if whole.contains('-') { '-' } else { ',' };
    let numbers: Vec<_> = whole.split(separator).map(str::trim).collect();

    if !(2..=Rank::HONOURS.len()).contains(&numbers.len()) || numbers.contains(&"") {
        let may_go_on = starts_honour(whole) || starts_values(&numbers);
        return Err(text
            .blame(whole, not_a_scale(text))
            .unfinished_if(may_go_on));
    }

    let mut values = HonourValues::default();
    for (slot, number) in values.iter_mut().zip(numbers) {
        *slot = Some(value(number).map_err(|flaw| text.blame(number, flaw))?);
    }
    Ok(values)
}

/// Whether `numbers` are good values so far, with room for another.
fn starts_values(numbers: &[&str]) -> bool {
    let so_far = numbers.strip_suffix(&[""]).unwrap_or(numbers);
    let fits = |value: u8| u32::from(value) <= Scale::MOST_IN_A_SUIT;

    so_far.len() < Rank::HONOURS.len() && so_far.iter().all(|number| value(number).is_ok_and(fits))
}

fn value(number: &str) -> Result<u8, ScaleFlaw> {
    if is_digits(number) {
        number
            .parse::<u8>()
            .map_err(|_| ScaleFlaw::HugeValue(number.into()))
    } else if number.contains(['.', ',', '/', '½', '¼', '¾']) {
        Err(ScaleFlaw::Fraction(number.into()))
    } else {
        Err(ScaleFlaw::NotANumber(number.into()))
    }
}

fn not_a_scale(text: &Traced) -> ScaleFlaw {
    ScaleFlaw::NotAScale(text.as_str().trim().into())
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
