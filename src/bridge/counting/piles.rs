//! The known cards, and the *piles* that the rest are dealt to.
//!
//! A pile is the cards of one seat, or of several seats that the question never tells apart.

use std::ops::{Add, Sub};

use num_integer::binomial;

use crate::bridge::cards::BySeat;
use crate::bridge::{Hand, Scale, Seat, Who};

/// What a count starts from.
#[derive(Clone, Copy, Debug, Default)]
pub struct Known {
    pub hands: BySeat<Hand>,
    pub scale: Scale,
}

impl Known {
    pub fn unknown(&self) -> Hand {
        Hand::union(self.hands.values()).others()
    }

    pub fn vacant(&self, seat: Seat) -> u8 {
        (Hand::FULL - self.hands[seat].len()) as u8
    }

    /// The seats that have room for a card, in groups that none of `named` splits. There is
    /// always a group, if only an empty one.
    pub fn groups(&self, named: &[Who]) -> Vec<Vec<Seat>> {
        let alike = |one: Seat, other: Seat| {
            named
                .iter()
                .all(|who| who.includes(one) == who.includes(other))
        };

        let mut groups: Vec<Vec<Seat>> = Vec::new();
        for seat in Seat::ALL.into_iter().filter(|&seat| self.vacant(seat) > 0) {
            match groups.iter_mut().find(|group| alike(group[0], seat)) {
                Some(group) => group.push(seat),
                None => groups.push(vec![seat]),
            }
        }

        if groups.is_empty() {
            groups.push(Vec::new());
        }
        groups
    }
}

/// A number of cards for each pile. Piles that a count does without have none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CardsPerPile(pub [u8; 4]);

impl CardsPerPile {
    /// Every way to share `cards` that gives no pile more than it has here.
    pub fn shares_of(self, cards: usize) -> Vec<Self> {
        let [most_a, most_b, most_c, most_d] = self.0;
        let cards = cards as u8;

        let mut shares = Vec::new();
        for a in 0..=most_a.min(cards) {
            for b in 0..=most_b.min(cards - a) {
                let rest = cards - a - b;
                for c in rest.saturating_sub(most_d)..=most_c.min(rest) {
                    shares.push(Self([a, b, c, rest - c]));
                }
            }
        }
        shares
    }

    /// What is left after `part`, unless that has more in some pile.
    pub fn less(self, part: Self) -> Option<Self> {
        let fits = self.0.iter().zip(part.0).all(|(&has, taken)| taken <= has);
        fits.then(|| self - part)
    }

    /// The ways to share out that many different cards so.
    pub fn ways(self) -> u128 {
        multinomial(self.0)
    }
}

impl Add for CardsPerPile {
    type Output = Self;

    fn add(self, more: Self) -> Self {
        Self(std::array::from_fn(|pile| self.0[pile] + more.0[pile]))
    }
}

impl Sub for CardsPerPile {
    type Output = Self;

    fn sub(self, part: Self) -> Self {
        Self(std::array::from_fn(|pile| self.0[pile] - part.0[pile]))
    }
}

fn multinomial(sizes: impl IntoIterator<Item = u8>) -> u128 {
    let mut so_far = 0;
    let choices = sizes.into_iter().map(|size| {
        so_far += u64::from(size);
        u128::from(binomial(so_far, size.into()))
    });
    choices.product()
}

/// Seats that a question never tells apart share a pile.
#[derive(Debug)]
pub struct Piles {
    pub seats: Vec<Vec<Seat>>,
    pub sizes: CardsPerPile,
    /// The ways to part every pile among its seats.
    pub ways_to_seat: u128,
}

impl Piles {
    pub fn new(known: &Known, named: &[Who]) -> Self {
        let seats = known.groups(named);

        let mut sizes = CardsPerPile::default();
        let mut ways_to_seat = 1;
        for (pile, seats) in seats.iter().enumerate() {
            let vacant = seats.iter().map(|&seat| known.vacant(seat));
            sizes.0[pile] = vacant.clone().sum();
            ways_to_seat *= multinomial(vacant);
        }

        Self {
            seats,
            sizes,
            ways_to_seat,
        }
    }

    /// A pile for each seat, except that the first pile has the cards of both the `pooled` seats.
    pub fn pooled(known: &Known, pooled: [Seat; 2]) -> Self {
        let others = Seat::ALL.into_iter().filter(|seat| !pooled.contains(seat));
        let seats: Vec<_> = [pooled[0]].into_iter().chain(others).collect();

        let mut sizes = CardsPerPile([known.vacant(pooled[1]), 0, 0, 0]);
        for (size, &seat) in sizes.0.iter_mut().zip(&seats) {
            *size += known.vacant(seat);
        }

        Self {
            seats: seats.into_iter().map(|seat| vec![seat]).collect(),
            sizes,
            ways_to_seat: 1,
        }
    }

    /// The first seat of each pile. No check can tell if it gets all of the pile's cards.
    pub fn first_seats(&self) -> impl Iterator<Item = Seat> {
        self.seats.iter().filter_map(|seats| seats.first().copied())
    }

    /// One of the ways to give out `cards` by `share`, each pile's to its first seat.
    pub fn give(&self, cards: Hand, share: CardsPerPile) -> BySeat<Hand> {
        let mut rest = cards.cards();
        let mut hands = BySeat::<Hand>::default();
        for (seat, size) in self.first_seats().zip(share.0) {
            hands[seat].extend(rest.by_ref().take(size.into()));
        }
        hands
    }

    /// How many of `cards` each pile has in `hands`, where they are with its first seat.
    pub fn share_of(&self, cards: Hand, hands: &BySeat<Hand>) -> CardsPerPile {
        let mut share = CardsPerPile::default();
        for (size, seat) in share.0.iter_mut().zip(self.first_seats()) {
            *size = hands[seat].common(cards).len() as u8;
        }
        share
    }
}

/// Each seat's cards from both.
pub fn together(one: BySeat<Hand>, other: BySeat<Hand>) -> BySeat<Hand> {
    BySeat::from_fn(|seat| Hand::union([one[seat], other[seat]]))
}
