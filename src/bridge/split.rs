//! How the missing cards of a suit divide between two hands.

use num_integer::binomial;

use super::hand::FULL;
use super::{Distribution, Error};
use crate::text::counted;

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
        return Err(Error::Split(format!("a hand has at most {FULL} vacant places, not {}", west.max(east))));
    }
    if missing > west + east {
        let (cards, places) =
            (counted(missing as u64, "card"), counted((west + east) as u64, "vacant place"));
        return Err(Error::Split(format!("{cards} cannot fit in {places}")));
    }
    let ways = |share: usize| (binomial(west, share) * binomial(east, missing - share)) as u128;
    Ok(Distribution::new((0..=missing).map(|share| (share as u32, ways(share)))))
}

pub(super) fn check_missing(missing: usize) -> Result<(), Error> {
    if missing > FULL {
        return Err(Error::Split(format!("a suit has {FULL} cards, so {missing} cannot be missing")));
    }
    Ok(())
}
