//! The four seats, and the two sides.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use crate::bridge::Error;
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
    /// The seats, clockwise from North.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::North => "North",
            Self::East => "East",
            Self::South => "South",
            Self::West => "West",
        }
    }

    pub(crate) fn partner(self) -> Self {
        self.next().next()
    }

    /// The seat on this one's left.
    pub(crate) fn next(self) -> Self {
        match self {
            Self::North => Self::East,
            Self::East => Self::South,
            Self::South => Self::West,
            Self::West => Self::North,
        }
    }

    /// The seat on this one's right.
    pub(crate) fn previous(self) -> Self {
        self.partner().next()
    }

    /// The four seats, from this one.
    pub(crate) fn clockwise(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |seat| Some(seat.next())).take(Self::ALL.len())
    }

    /// The seat of an initial or a name.
    pub(crate) fn named(text: &str) -> Option<Self> {
        let word = plain(text).trim().to_ascii_lowercase();
        Self::ALL
            .into_iter()
            .find(|seat| seat.spellings().contains(&word))
    }

    pub(crate) fn initial(self) -> &'static str {
        &self.name()[..1]
    }

    /// The short and the long one, in lower case.
    pub(crate) fn spellings(self) -> [String; 2] {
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
        Self::named(text).ok_or_else(|| Error::NotASeat(quoted(text.trim())))
    }
}

/// A value for each seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BySeat<T>([T; 4]);

impl<T> BySeat<T> {
    pub fn from_fn(value_of: impl FnMut(Seat) -> T) -> Self {
        Self(Seat::ALL.map(value_of))
    }

    /// The values in the order of [`Seat::ALL`].
    pub fn values(self) -> [T; 4] {
        self.0
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat as usize]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat as usize]
    }
}

/// A seat or a side. It is read from `N`, `north`, `NS`, `e-w` or `north-south`, and displays as
/// `N` or `NS`. A [`Seat`] converts into one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Who(SeatOrSide);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum SeatOrSide {
    Seat(Seat),
    NorthSouth,
    EastWest,
}

impl Who {
    /// North and South together.
    pub const NORTH_SOUTH: Self = Self(SeatOrSide::NorthSouth);

    /// East and West together.
    pub const EAST_WEST: Self = Self(SeatOrSide::EastWest);

    pub(crate) const ALL: [Self; 6] = [
        Self(SeatOrSide::Seat(Seat::North)),
        Self(SeatOrSide::Seat(Seat::East)),
        Self(SeatOrSide::Seat(Seat::South)),
        Self(SeatOrSide::Seat(Seat::West)),
        Self::NORTH_SOUTH,
        Self::EAST_WEST,
    ];

    pub(crate) const fn of_seat(seat: Seat) -> Self {
        Self(SeatOrSide::Seat(seat))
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
            SeatOrSide::Seat(seat) => Some(seat),
            SeatOrSide::NorthSouth | SeatOrSide::EastWest => None,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self.0 {
            SeatOrSide::Seat(seat) => seat.name(),
            SeatOrSide::NorthSouth => "North-South",
            SeatOrSide::EastWest => "East-West",
        }
    }

    pub(crate) fn includes(self, seat: Seat) -> bool {
        self == seat.into() || self == Self::side_of(seat)
    }

    pub(crate) fn seats(self) -> impl Iterator<Item = Seat> {
        Seat::ALL
            .into_iter()
            .filter(move |&seat| self.includes(seat))
    }

    pub(crate) fn named(text: &str) -> Option<Self> {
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
