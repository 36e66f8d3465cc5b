//! How the missing cards of a suit divide between two hands.

use num_integer::binomial;

use super::{Distribution, Error, Hand, Suit};
use crate::text::{Mistake, Traced, counted, quoted};

/// West's share of `missing` cards, when West and East have `vacant` places for cards not yet seen.
///
/// ```
/// let west = oddsmith::bridge::split(2, [13, 13])?;
/// assert_eq!(west.exactly(1).to_string(), "13/25");
/// # Ok::<(), oddsmith::bridge::Error>(())
/// ```
pub fn split(missing: usize, vacant: [usize; 2]) -> Result<Distribution, Error> {
    let [west, east] = vacant;
    VacantPlaces { west, east }.split(missing)
}

/// How many cards of each defender are not yet seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VacantPlaces {
    pub west: usize,
    pub east: usize,
}

impl VacantPlaces {
    /// Before any card is seen.
    pub const ALL: Self = Self {
        west: Hand::FULL,
        east: Hand::FULL,
    };

    /// Reads West's and then East's, as in `7,11`.
    pub fn read(typed: &str) -> Result<Self, Mistake> {
        let text = Traced::of(typed).plain();
        let whole = text.as_str();
        let blame = |part: &str| {
            let message = format!(
                "{} is not two numbers of vacant places from 0 to {}, such as 7,11",
                quoted(typed),
                Hand::FULL
            );
            text.mistake(part, message)
        };

        let mut numbers = Vec::new();
        for word in whole.split([',', ' ', ':']).filter(|word| !word.is_empty()) {
            match word.parse::<usize>() {
                Ok(places) if places <= Hand::FULL && numbers.len() < 2 => numbers.push(places),
                _ => return Err(blame(word)),
            }
        }

        match numbers[..] {
            [west, east] => Ok(Self { west, east }),
            _ => Err(blame(whole.trim())),
        }
    }

    /// West's share of `missing` cards.
    pub fn split(self, missing: usize) -> Result<Distribution, Error> {
        check_missing(missing)?;
        self.check_room_for(missing)?;

        let ways = (0..=missing).map(|with_west| {
            let ways = binomial(self.west, with_west) * binomial(self.east, missing - with_west);
            (with_west as u32, ways as u128)
        });
        Ok(Distribution::new(ways))
    }

    pub fn check_room_for(self, missing: usize) -> Result<(), Error> {
        let most = self.west.max(self.east);
        if most > Hand::FULL {
            let message = format!(
                "a hand has at most {} vacant places, not {most}",
                Hand::FULL
            );
            return Err(Error::Split(message));
        }

        let room = self.west + self.east;
        if missing > room {
            let cards = counted(missing as u64, "card");
            let places = counted(room as u64, "vacant place");
            return Err(Error::Split(format!("{cards} cannot fit in {places}")));
        }
        Ok(())
    }
}

pub fn check_missing(missing: usize) -> Result<(), Error> {
    if missing > Suit::SIZE {
        let message = format!(
            "a suit has {} cards, so {missing} cannot be missing",
            Suit::SIZE
        );
        return Err(Error::Split(message));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bridge::testing::{assert_can_be_typed, assert_wrong};

    #[test]
    fn vacant_places_are_wests_and_then_easts() {
        assert_eq!(
            VacantPlaces::read("7, 11"),
            Ok(VacantPlaces { west: 7, east: 11 })
        );
        assert_can_be_typed(VacantPlaces::read, "7,11");
    }

    #[test]
    fn bad_vacant_places_point_at_the_number_at_fault() {
        for marked in ["7,\u{a0}«14»", "«x»", "7,11,«2»"] {
            assert_wrong(VacantPlaces::read, marked, "is not two numbers");
        }
    }
}
