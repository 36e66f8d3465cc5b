//! A plain model of a deal, which shares no code with the engine.

use crate::bridge::{Card, Rank, Seat, Suit};

/// The seat of each card; a card is 13 × suit + its place below the ace.
pub(super) type Owners = [Seat; 52];

/// The points of each honour, from the ace down.
pub(super) type HonourPoints = [u32; 5];

pub(super) const SCALES: [HonourPoints; 4] = [
    [4, 3, 2, 1, 0],
    [2, 1, 0, 0, 0],
    [13, 9, 5, 2, 1],
    [0, 1, 1, 0, 3],
];

/// A seat or a side.
#[derive(Clone, Copy)]
pub(super) struct Holder {
    pub(super) name: &'static str,
    pub(super) seats: &'static [Seat],
}

pub(super) const HOLDERS: [Holder; 6] = [
    Holder::new("N", &[Seat::North]),
    Holder::new("E", &[Seat::East]),
    Holder::new("S", &[Seat::South]),
    Holder::new("W", &[Seat::West]),
    Holder::new("NS", &[Seat::North, Seat::South]),
    Holder::new("EW", &[Seat::East, Seat::West]),
];

impl Holder {
    const fn new(name: &'static str, seats: &'static [Seat]) -> Self {
        Self { name, seats }
    }

    pub(super) fn cards(self, deal: &Owners) -> impl Iterator<Item = usize> {
        (0..52).filter(move |&card| self.seats.contains(&deal[card]))
    }

    pub(super) fn points(self, deal: &Owners, scale: HonourPoints) -> u32 {
        self.cards(deal)
            .filter_map(|card| scale.get(card % 13))
            .sum()
    }

    pub(super) fn controls(self, deal: &Owners) -> u32 {
        self.points(deal, [2, 1, 0, 0, 0])
    }

    pub(super) fn losers(self, deal: &Owners) -> u32 {
        let in_suit = |seat: Seat, suit: &[Seat]| {
            let length = suit.iter().filter(|&&owner| owner == seat).count().min(3);
            let ace = suit[0] == seat;
            let king = suit[1] == seat && length >= 2;
            let queen = suit[2] == seat && length >= 3;
            length as u32 - u32::from(ace) - u32::from(king) - u32::from(queen)
        };

        let of_seat = |&seat: &Seat| deal.chunks(13).map(|suit| in_suit(seat, suit)).sum::<u32>();
        self.seats.iter().map(of_seat).sum()
    }

    pub(super) fn length(self, deal: &Owners, suit: Suit) -> u32 {
        self.cards(deal)
            .filter(|card| Suit::ALL[card / 13] == suit)
            .count() as u32
    }

    pub(super) fn lengths(self, deal: &Owners) -> [u32; 4] {
        Suit::ALL.map(|suit| self.length(deal, suit))
    }

    pub(super) fn pattern(self, deal: &Owners) -> String {
        let mut lengths = self.lengths(deal);
        lengths.sort_by(|a, b| b.cmp(a));
        joined(&lengths, "-")
    }
}

pub(super) fn joined(numbers: &[u32], separator: &str) -> String {
    let numbers: Vec<_> = numbers.iter().map(u32::to_string).collect();
    numbers.join(separator)
}

pub(super) fn as_card(card: usize) -> Card {
    Card::new(Suit::ALL[card / 13], Rank::ALL[12 - card % 13])
}
