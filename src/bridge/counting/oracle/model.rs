//! A plain model of a deal, which shares no code with the engine.

use crate::bridge::{Card, Rank, Seat, Suit};

/// The seat of each card; a card is 13 × suit + its place below the ace.
pub type Owners = [Seat; 52];

/// The points of each honour, from the ace down.
pub type HonourPoints = [u32; 5];

pub const SCALES: [HonourPoints; 4] = [
    [4, 3, 2, 1, 0],
    [2, 1, 0, 0, 0],
    [13, 9, 5, 2, 1],
    [0, 1, 1, 0, 3],
];

/// A seat or a side.
#[derive(Clone, Copy)]
pub struct Holder {
    pub name: &'static str,
    pub seats: &'static [Seat],
}

pub const HOLDERS: [Holder; 6] = [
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

    pub fn cards(self, deal: &Owners) -> impl Iterator<Item = usize> {
        (0..52).filter(move |&card| self.seats.contains(&deal[card]))
    }

    pub fn points(self, deal: &Owners, scale: HonourPoints) -> u32 {
        self.cards(deal)
            .filter_map(|card| scale.get(card % 13))
            .sum()
    }

    pub fn controls(self, deal: &Owners) -> u32 {
        self.points(deal, [2, 1, 0, 0, 0])
    }

    pub fn losers(self, deal: &Owners) -> u32 {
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

    /// Each suit of each of the hands, from the top, with an `x` for a card under the jack.
    fn holdings(self, deal: &Owners) -> Vec<(Suit, String)> {
        let holding = |seat: Seat, owners: &[Seat]| {
            let cards = "AKQJxxxxxxxxx".chars().zip(owners);
            cards
                .filter(|&(_, &owner)| owner == seat)
                .map(|(card, _)| card)
                .collect()
        };
        let of_seat = |&seat: &Seat| {
            Suit::ALL
                .into_iter()
                .zip(deal.chunks(13))
                .map(move |(suit, owners)| (suit, holding(seat, owners)))
        };
        self.seats.iter().flat_map(of_seat).collect()
    }

    pub fn half_quick_tricks(self, deal: &Owners) -> u32 {
        let table = [
            ("AK", 4),
            ("AQ", 3),
            ("A", 2),
            ("KQ", 2),
            ("KJ", 1),
            ("Kx", 1),
        ];
        let halves = |(_, holding): (_, String)| {
            table
                .iter()
                .find(|(top, _)| holding.starts_with(top))
                .map(|&(_, halves)| halves)
        };
        self.holdings(deal).into_iter().filter_map(halves).sum()
    }

    pub fn stops(self, deal: &Owners, suit: Suit) -> bool {
        let guarded = [('A', 1), ('K', 2), ('Q', 3), ('J', 4)];
        self.holdings(deal).iter().any(|(own, holding)| {
            *own == suit
                && guarded
                    .iter()
                    .any(|&(card, length)| holding.contains(card) && holding.len() >= length)
        })
    }

    /// The sum of `bonus` for the length of each suit in each hand.
    pub fn shape_points(self, deal: &Owners, bonus: fn(u32) -> u32) -> u32 {
        self.holdings(deal)
            .iter()
            .map(|(_, holding)| bonus(holding.len() as u32))
            .sum()
    }

    /// The length of `suit` in each hand.
    pub fn split(self, deal: &Owners, suit: Suit) -> Vec<u32> {
        let holdings = self
            .holdings(deal)
            .into_iter()
            .filter(|(own, _)| *own == suit);
        let mut lengths: Vec<_> = holdings.map(|(_, holding)| holding.len() as u32).collect();
        lengths.sort_by(|a, b| b.cmp(a));
        lengths
    }

    pub fn longest_first(self, deal: &Owners) -> [u32; 4] {
        let mut lengths = self.lengths(deal);
        lengths.sort_by(|a, b| b.cmp(a));
        lengths
    }

    pub fn length(self, deal: &Owners, suit: Suit) -> u32 {
        self.cards(deal)
            .filter(|card| Suit::ALL[card / 13] == suit)
            .count() as u32
    }

    pub fn lengths(self, deal: &Owners) -> [u32; 4] {
        Suit::ALL.map(|suit| self.length(deal, suit))
    }

    pub fn pattern(self, deal: &Owners) -> String {
        joined(&self.longest_first(deal), "-")
    }
}

pub fn joined(numbers: &[u32], separator: &str) -> String {
    let numbers: Vec<_> = numbers.iter().map(u32::to_string).collect();
    numbers.join(separator)
}

pub fn as_card(card: usize) -> Card {
    Card::new(Suit::ALL[card / 13], Rank::ALL[12 - card % 13])
}
