//! Turns a question about seats into one about three piles of unknown cards.
//!
//! Seats that the question never tells apart share a pile. A seat or side then holds its known cards and
//! either no pile, one pile, or all but one, so each term of a claim becomes a bound on a single pile.

use super::error::listed;
use super::hand::FULL;
use super::shape::SHAPES;
use super::term::{Range, Term};
use super::{Claim, Error, Hand, Scale, Seat, Shape, Suit, Who};

/// Whole numbers from `low` to `high`; none if those are reversed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds {
    pub(super) low: i32,
    pub(super) high: i32,
}

impl Bounds {
    fn up_to(high: i32) -> Self {
        Self { low: 0, high }
    }

    pub(super) fn contains(self, value: i32) -> bool {
        (self.low..=self.high).contains(&value)
    }
}

/// Unknown cards that go to some seats, and what the claims allow them to be.
#[derive(Clone, Debug)]
pub(super) struct Pile {
    pub(super) size: usize,
    pub(super) points: Bounds,
    pub(super) lengths: [Bounds; 4],
    /// When the pile is one seat's and its shape matters, the shapes that the seat may have.
    pub(super) shapes: Option<Vec<Shape>>,
    /// That seat's known cards in each suit.
    pub(super) known_lengths: [u8; 4],
}

/// The unknown cards that a seat or side gets.
#[derive(Clone, Copy, Debug)]
pub(super) enum Share {
    Nothing,
    Only(usize),
    AllBut(usize),
}

impl Share {
    pub(super) fn pile(self) -> Option<usize> {
        match self {
            Self::Nothing => None,
            Self::Only(pile) | Self::AllBut(pile) => Some(pile),
        }
    }
}

/// Something that adds up over cards.
#[derive(Clone, Copy, Debug)]
pub(super) enum Measure {
    Points,
    Length(Suit),
}

/// The known cards, and the seats whose unknown cards make up each pile.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    hands: [Hand; 4],
    pub(super) unknown: Hand,
    pub(super) scale: Scale,
    groups: [Vec<Seat>; 3],
}

impl Layout {
    /// The fewest piles that tell all of `named` apart.
    pub(super) fn new(hands: [Hand; 4], scale: Scale, named: &[Who]) -> Result<Self, Error> {
        let mut groups = groups(hands, named);
        if groups.len() < 3 {
            groups.resize(3, Vec::new());
        }
        let groups = groups.try_into().map_err(|_| out_of_reach(hands, named))?;
        Ok(Self {
            hands,
            unknown: Hand::union(hands).others(),
            scale,
            groups,
        })
    }

    pub(super) fn known(&self, who: Who) -> Hand {
        Hand::union(who.seats().map(|seat| self.hands[seat as usize]))
    }

    pub(super) fn share(&self, who: Who) -> Share {
        let is_own = |pile: &usize| self.groups[*pile].iter().any(|&seat| who.includes(seat));
        let (own, others): (Vec<_>, Vec<_>) = (0..3).partition(is_own);
        match (&own[..], &others[..]) {
            (&[pile], _) => Share::Only(pile),
            (_, &[pile]) => Share::AllBut(pile),
            _ => Share::Nothing,
        }
    }

    pub(super) fn measure(&self, cards: Hand, measure: Measure) -> i32 {
        match measure {
            Measure::Points => cards.points(self.scale) as i32,
            Measure::Length(suit) => cards.lengths()[suit as usize].into(),
        }
    }

    /// The piles under `claims`, or `None` when the known cards alone break one.
    pub(super) fn piles(&self, claims: &[Claim]) -> Option<[Pile; 3]> {
        let mut piles = self.groups.each_ref().map(|seats| {
            let known = Hand::union(seats.iter().map(|&seat| self.hands[seat as usize]));
            Pile {
                size: FULL * seats.len() - known.len(),
                points: Bounds::up_to(self.measure(self.unknown, Measure::Points)),
                lengths: self
                    .unknown
                    .lengths()
                    .map(|length| Bounds::up_to(length.into())),
                shapes: None,
                known_lengths: known.lengths(),
            }
        });
        let mut terms = claims
            .iter()
            .flat_map(|claim| claim.terms().iter().map(|&term| (claim.who(), term)));
        terms
            .all(|(who, term)| self.impose(&mut piles, who, term))
            .then_some(piles)
    }

    fn impose(&self, piles: &mut [Pile; 3], who: Who, term: Term) -> bool {
        match term {
            Term::Points(range) => self.bound(piles, who, Measure::Points, range),
            Term::Length(suit, range) => self.bound(piles, who, Measure::Length(suit), range),
            Term::Lengths(lengths) => Suit::ALL.into_iter().all(|suit| {
                self.bound(
                    piles,
                    who,
                    Measure::Length(suit),
                    Range::exactly(lengths[suit as usize]),
                )
            }),
            Term::Balanced => self.keep_shapes(piles, who, Shape::is_balanced),
            Term::SemiBalanced => self.keep_shapes(piles, who, Shape::is_semi_balanced),
            Term::Pattern(pattern) => self.keep_shapes(piles, who, |shape| shape == pattern),
        }
    }

    fn bound(&self, piles: &mut [Pile; 3], who: Who, measure: Measure, range: Range) -> bool {
        let (known, unknown) = (
            self.measure(self.known(who), measure),
            self.measure(self.unknown, measure),
        );
        let low = i32::from(range.low) - known;
        let high = range.high.map_or(unknown, |high| i32::from(high) - known);
        let (pile, low, high) = match self.share(who) {
            Share::Nothing => return Bounds { low, high }.contains(0),
            Share::Only(pile) => (pile, low, high),
            Share::AllBut(pile) => (pile, unknown - high, unknown - low),
        };
        let bounds = match measure {
            Measure::Points => &mut piles[pile].points,
            Measure::Length(suit) => &mut piles[pile].lengths[suit as usize],
        };
        *bounds = Bounds {
            low: bounds.low.max(low),
            high: bounds.high.min(high),
        };
        true
    }

    fn keep_shapes(
        &self,
        piles: &mut [Pile; 3],
        seat: Who,
        is_allowed: impl Fn(Shape) -> bool,
    ) -> bool {
        let Some(pile) = self.share(seat).pile() else {
            return is_allowed(Shape::of(self.known(seat).lengths()));
        };
        piles[pile]
            .shapes
            .get_or_insert_with(|| SHAPES.clone())
            .retain(|&shape| is_allowed(shape));
        true
    }
}

/// The seats with unknown cards, together where none of `named` parts them.
fn groups(hands: [Hand; 4], named: &[Who]) -> Vec<Vec<Seat>> {
    let mut groups: Vec<Vec<Seat>> = Vec::new();
    for seat in Seat::ALL
        .into_iter()
        .filter(|&seat| hands[seat as usize].len() < FULL)
    {
        let is_alike = |other: Seat| {
            named
                .iter()
                .all(|who| who.includes(seat) == who.includes(other))
        };
        match groups.iter_mut().find(|group| is_alike(group[0])) {
            Some(group) => group.push(seat),
            None => groups.push(vec![seat]),
        }
    }
    groups
}

/// `named` starts with whom the question is about, so the advice is to keep those.
fn out_of_reach(hands: [Hand; 4], named: &[Who]) -> Error {
    let (mut kept, mut dropped) = (Vec::new(), Vec::new());
    for &who in named {
        if !kept.contains(&who) && !dropped.contains(&who) {
            kept.push(who);
            if groups(hands, &kept).len() > 3 {
                dropped.extend(kept.pop());
            }
        }
    }
    let names =
        |whos: &[Who]| listed(&whos.iter().map(|who| who.name().into()).collect::<Vec<_>>());
    Error::OutOfReach(format!(
        "a question about {} tells all four hands apart, which is out of reach: \
         drop what is said of {}, or give all 13 cards of one hand",
        names(&[&kept[..], &dropped[..]].concat()),
        names(&dropped),
    ))
}
