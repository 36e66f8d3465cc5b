//! Whom a claim or a question is about.

use std::fmt;
use std::str::FromStr;

use super::Seat;
use crate::bridge::Error;
use crate::text::{plain, quoted};

/// A seat or a side. It is read from `N`, `north`, `NS`, `e-w` or `north-south`, and displays as
/// `N` or `NS`. A [`Seat`] converts into one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Who(Party);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Party {
    Seat(Seat),
    NorthSouth,
    EastWest,
}

impl Who {
    /// North and South together.
    pub const NORTH_SOUTH: Self = Self(Party::NorthSouth);

    /// East and West together.
    pub const EAST_WEST: Self = Self(Party::EastWest);

    pub(crate) const ALL: [Self; 6] = [
        Self(Party::Seat(Seat::North)),
        Self(Party::Seat(Seat::East)),
        Self(Party::Seat(Seat::South)),
        Self(Party::Seat(Seat::West)),
        Self::NORTH_SOUTH,
        Self::EAST_WEST,
    ];

    pub(crate) const fn of_seat(seat: Seat) -> Self {
        Self(Party::Seat(seat))
    }

    pub(crate) fn side_of(seat: Seat) -> Self {
        match seat {
            Seat::North | Seat::South => Self::NORTH_SOUTH,
            Seat::East | Seat::West => Self::EAST_WEST,
        }
    }

    /// The seat, unless this is a side.
    pub(crate) fn seat(self) -> Option<Seat> {
        match self.0 {
            Party::Seat(seat) => Some(seat),
            Party::NorthSouth | Party::EastWest => None,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self.0 {
            Party::Seat(seat) => seat.name(),
            Party::NorthSouth => "North-South",
            Party::EastWest => "East-West",
        }
    }

    pub(in crate::bridge) fn includes(self, seat: Seat) -> bool {
        self == seat.into() || self == Self::side_of(seat)
    }

    pub(crate) fn seats(self) -> impl Iterator<Item = Seat> {
        Seat::ALL
            .into_iter()
            .filter(move |&seat| self.includes(seat))
    }

    pub(in crate::bridge) fn named(text: &str) -> Option<Self> {
        if let Some(seat) = Seat::named(text) {
            return Some(seat.into());
        }

        let word = run_together(text);
        // West and East, or the players' word for North and South.
        if text.trim().eq_ignore_ascii_case("we") {
            return None;
        }
        [Self::NORTH_SOUTH, Self::EAST_WEST]
            .into_iter()
            .find(|side| side.spellings().contains(&word))
    }

    /// In lower case. Either partner may lead a side's: `ns`, `northsouth`, `sn`, `southnorth`.
    fn spellings(self) -> Vec<String> {
        if let Some(seat) = self.seat() {
            return seat.spellings().into();
        }

        self.seats()
            .flat_map(|seat| seat.spellings().into_iter().zip(seat.partner().spellings()))
            .map(|(own, partners)| own + &partners)
            .collect()
    }
}

/// `text` in lower case, without what may stand between two partners.
fn run_together(text: &str) -> String {
    plain(text)
        .trim()
        .to_ascii_lowercase()
        .replace(['-', '/', '+', '&', ' '], "")
}

impl From<Seat> for Who {
    fn from(seat: Seat) -> Self {
        Self::of_seat(seat)
    }
}

impl fmt::Display for Who {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.seats().map(Seat::initial).collect::<String>())
    }
}

impl FromStr for Who {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::named(text).ok_or_else(|| Error::NotAWho(quoted(text.trim())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_side_is_two_partners_in_either_order() {
        for typed in ["EW", "w/e", "East-West", "west & east"] {
            assert_eq!(typed.parse::<Who>(), Ok(Who::EAST_WEST), "{typed}");
        }
        for typed in ["NE", "n-south", "N-", ""] {
            assert_eq!(Who::named(typed), None, "{typed}");
        }
    }
}
