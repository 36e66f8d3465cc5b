//! How the missing cards of a suit divide between two hands.

use num_integer::binomial;

use super::hand::FULL;
use super::{Distribution, Error};
use crate::text::{counted, plain, quoted};

/// West's share of `missing` cards, when West and East have `vacant` places for cards not yet seen.
///
/// ```
/// let west = oddsmith::bridge::split(2, [13, 13])?;
/// assert_eq!(west.exactly(1).to_string(), "13/25");
/// # Ok::<(), oddsmith::bridge::Error>(())
/// ```
pub fn split(missing: usize, vacant: [usize; 2]) -> Result<Distribution, Error> {
    check_missing(missing)?;
    let [west, east] = vacant;
    if west.max(east) > FULL {
        return Err(Error::Split(format!(
            "a hand has at most {FULL} vacant places, not {}",
            west.max(east)
        )));
    }
    if missing > west + east {
        let (cards, places) = (
            counted(missing as u64, "card"),
            counted((west + east) as u64, "vacant place"),
        );
        return Err(Error::Split(format!("{cards} cannot fit in {places}")));
    }
    let ways = |share: usize| (binomial(west, share) * binomial(east, missing - share)) as u128;
    Ok(Distribution::new(
        (0..=missing).map(|share| (share as u32, ways(share))),
    ))
}

/// Reads West's and East's vacant places, as in `7,11`.
pub(crate) fn vacant_places(text: &str) -> Result<[usize; 2], String> {
    let cleaned = plain(text);
    let words = cleaned
        .split([',', ' ', ':'])
        .filter(|word| !word.is_empty());
    match words
        .map(str::parse)
        .collect::<Result<Vec<usize>, _>>()
        .as_deref()
    {
        Ok(&[west, east]) if west.max(east) <= FULL => Ok([west, east]),
        _ => Err(format!(
            "{} is not two numbers of vacant places from 0 to {FULL}, such as 7,11",
            quoted(text)
        )),
    }
}

pub(super) fn check_missing(missing: usize) -> Result<(), Error> {
    if missing > FULL {
        return Err(Error::Split(format!(
            "a suit has {FULL} cards, so {missing} cannot be missing"
        )));
    }
    Ok(())
}
