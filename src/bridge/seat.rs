//! Seats and sides.

use std::fmt;
use std::str::FromStr;

use super::Error;
use crate::text::{plain, quoted};

/// A place at the table. It is read from `N` or `north` in any case, and displays as `N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Seat {
    /// South's partner.
    North,
    /// West's partner.
    East,
    /// The seat of a hand that names none.
    South,
    /// East's partner.
    West,
}

impl Seat {
    /// Clockwise.
    pub(crate) const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub(crate) fn name(self) -> &'static str {
        ["North", "East", "South", "West"][self as usize]
    }

    pub(super) fn clockwise(self, steps: usize) -> Self {
        Self::ALL[(self as usize + steps) % 4]
    }

    fn initial(self) -> &'static str {
        &self.name()[..1]
    }

    fn spellings(self) -> [String; 2] {
        [self.initial(), self.name()].map(str::to_ascii_lowercase)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.initial())
    }
}

impl FromStr for Seat {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let word = plain(text).trim().to_ascii_lowercase();
        let seat = Self::ALL
            .into_iter()
            .find(|seat| seat.spellings().contains(&word));
        seat.ok_or_else(|| Error::NotASeat(quoted(text.trim())))
    }
}

/// A seat or a side. It is read from `N`, `north`, `NS`, `e-w` or `north-south`, and displays as `N` or `NS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Who(Party);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Party {
    Seat(Seat),
    NorthSouth,
    EastWest,
}

impl Who {
    pub(crate) const NORTH_SOUTH: Self = Self(Party::NorthSouth);
    pub(crate) const EAST_WEST: Self = Self(Party::EastWest);
    pub(crate) const ALL: [Self; 6] = [
        Self(Party::Seat(Seat::North)),
        Self(Party::Seat(Seat::East)),
        Self(Party::Seat(Seat::South)),
        Self(Party::Seat(Seat::West)),
        Self::NORTH_SOUTH,
        Self::EAST_WEST,
    ];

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

    pub(super) fn includes(self, seat: Seat) -> bool {
        match self.0 {
            Party::Seat(own) => own == seat,
            Party::NorthSouth => matches!(seat, Seat::North | Seat::South),
            Party::EastWest => matches!(seat, Seat::East | Seat::West),
        }
    }

    pub(super) fn seats(self) -> impl Iterator<Item = Seat> {
        Seat::ALL
            .into_iter()
            .filter(move |&seat| self.includes(seat))
    }
}

impl From<Seat> for Who {
    fn from(seat: Seat) -> Self {
        Self(Party::Seat(seat))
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
        if let Ok(seat) = text.parse::<Seat>() {
            return Ok(seat.into());
        }
        let word = plain(text)
            .trim()
            .to_ascii_lowercase()
            .replace(['-', '/', '+', '&', ' '], "");
        let leads = |seat: Seat| {
            let mut pairs = seat
                .spellings()
                .into_iter()
                .zip(seat.clockwise(2).spellings());
            pairs.any(|(own, partner)| own + &partner == word)
        };
        let side = [Self::NORTH_SOUTH, Self::EAST_WEST]
            .into_iter()
            .find(|side| side.seats().any(leads));
        side.ok_or_else(|| Error::NotAWho(quoted(text.trim())))
    }
}
