//! Turns a question about seats into one about three piles of unknown cards.
//!
//! Seats that the question never tells apart share a pile. A seat or side then holds its known
//! cards and either no pile, one pile, or all but one.

use crate::bridge::cards::BySeat;
use crate::bridge::{Error, Hand, Scale, Seat, Suit, Who};
use crate::text::listed;

/// How many piles can be counted.
pub(super) const PILES: usize = 3;

/// The piles that a seat or side gets.
#[derive(Clone, Copy, Debug)]
pub(in crate::bridge) enum Portion {
    Nothing,
    Only(usize),
    AllBut(usize),
}

impl Portion {
    /// The one pile that settles what the seat or side holds.
    pub(in crate::bridge) fn pile(self) -> Option<usize> {
        match self {
            Self::Nothing => None,
            Self::Only(pile) | Self::AllBut(pile) => Some(pile),
        }
    }
}

/// Something that adds up over cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::bridge) enum Measure {
    Points,
    Length(Suit),
}

/// The known cards, and the seats whose unknown cards make up each pile.
#[derive(Clone, Debug)]
pub(in crate::bridge) struct Grouping {
    hands: BySeat<Hand>,
    pub(super) unknown: Hand,
    pub(super) scale: Scale,
    /// A pile that is not needed has no seats.
    pub(super) groups: [Vec<Seat>; PILES],
}

impl Grouping {
    /// The fewest piles that tell all of `named` apart.
    pub(in crate::bridge) fn new(
        hands: BySeat<Hand>,
        scale: Scale,
        named: &[Who],
    ) -> Result<Self, Error> {
        let groups = groups(hands, named);
        if groups.len() > PILES {
            return Err(out_of_reach(hands, named));
        }

        let mut groups = groups.into_iter();
        Ok(Self {
            hands,
            unknown: Hand::union(hands.values()).others(),
            scale,
            groups: std::array::from_fn(|_| groups.next().unwrap_or_default()),
        })
    }

    pub(in crate::bridge) fn portion(&self, who: Who) -> Portion {
        let is_own = |&pile: &usize| self.groups[pile].iter().any(|&seat| who.includes(seat));
        let (own, others): (Vec<_>, Vec<_>) = (0..PILES).partition(is_own);

        match (&own[..], &others[..]) {
            (&[pile], _) => Portion::Only(pile),
            (_, &[pile]) => Portion::AllBut(pile),
            _ => Portion::Nothing,
        }
    }

    /// How much of `measure` the known cards of `who` have.
    pub(in crate::bridge) fn known_amount(&self, who: Who, measure: Measure) -> i32 {
        self.amount(self.known_cards(who.seats()), measure)
    }

    /// How much of `measure` all the piles have together.
    pub(in crate::bridge) fn unknown_amount(&self, measure: Measure) -> i32 {
        self.amount(self.unknown, measure)
    }

    pub(super) fn known_cards(&self, seats: impl Iterator<Item = Seat>) -> Hand {
        Hand::union(seats.map(|seat| self.hands[seat]))
    }

    fn amount(&self, cards: Hand, measure: Measure) -> i32 {
        match measure {
            Measure::Points => cards.points(self.scale) as i32,
            Measure::Length(suit) => cards.lengths()[suit].into(),
        }
    }
}

/// The seats with unknown cards, together where none of `named` parts them.
fn groups(hands: BySeat<Hand>, named: &[Who]) -> Vec<Vec<Seat>> {
    let are_alike = |one, other| {
        named
            .iter()
            .all(|who| who.includes(one) == who.includes(other))
    };

    let mut groups: Vec<Vec<Seat>> = Vec::new();
    for seat in Seat::ALL.into_iter().filter(|&seat| !hands[seat].is_full()) {
        match groups.iter_mut().find(|group| are_alike(seat, group[0])) {
            Some(group) => group.push(seat),
            None => groups.push(vec![seat]),
        }
    }
    groups
}

/// `named` starts with whom the question is about, so the advice is to keep those.
fn out_of_reach(hands: BySeat<Hand>, named: &[Who]) -> Error {
    let mut kept = Vec::new();
    let mut dropped = Vec::new();
    for &who in named {
        if kept.contains(&who) || dropped.contains(&who) {
            continue;
        }
        kept.push(who);
        if groups(hands, &kept).len() > PILES {
            kept.pop();
            dropped.push(who);
        }
    }

    let everyone = listed(kept.iter().chain(&dropped).map(|who| who.name()), "and");
    let to_drop = listed(dropped.iter().map(|who| who.name()), "and");
    Error::OutOfReach(format!(
        "a question about {everyone} tells all four hands apart, which is out of reach: \
         drop what is said of {to_drop}, or give all 13 cards of one hand"
    ))
}
