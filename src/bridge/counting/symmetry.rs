//! Finds the seats that a question treats alike, as `each` does, or as three passes do.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::piles::{CardsPerPile, Known, Piles};
use crate::bridge::claim::{Logic, Subject, Term};
use crate::bridge::{Claim, Seat, Who};

/// Seats that can exchange hands unnoticed.
///
/// Divisions that differ only by such an exchange have equally many deals, so one of them is
/// counted for all. With four such seats, it stands for up to 24.
#[derive(Debug)]
pub struct Symmetry {
    /// None, or at least two.
    pub seats: Vec<Seat>,
}

impl Symmetry {
    /// The largest such set among the seats that have a pile each and are not `charted`. Seats that
    /// are named but not `in_tables` are left out, as a pool saves more.
    pub fn new(
        known: &Known,
        claims: &[Claim],
        charted: Option<Who>,
        in_tables: &[Who],
        piles: &Piles,
    ) -> Self {
        let candidate = |pile: &Vec<Seat>| {
            let &[seat] = &pile[..] else { return None };
            let said = said_of(seat, known, claims)?;
            let is_charted = charted.is_some_and(|who| who.includes(seat));
            let may_be_pooled = !said.is_empty() && !in_tables.contains(&seat.into());
            (!is_charted && !may_be_pooled).then_some((seat, said))
        };
        let candidates = Vec::from_iter(piles.seats.iter().filter_map(candidate));

        let sets = candidates.iter().map(|(_, said)| {
            let alike = candidates.iter().filter(|(_, other)| other == said);
            Vec::from_iter(alike.map(|&(seat, _)| seat))
        });
        let largest = sets.min_by_key(|seats| Reverse(seats.len()));
        let seats = largest.filter(|seats| seats.len() > 1).unwrap_or_default();
        Self { seats }
    }

    /// How many divisions this one stands for, or `None` if another stands for it.
    pub fn copies(&self, piles: &Piles, majors: CardsPerPile) -> Option<u32> {
        let by_pile = piles.first_seats().zip(majors.0);
        let own = by_pile.filter(|(seat, _)| self.seats.contains(seat));
        let sizes: Vec<_> = own.map(|(_, size)| size).collect();
        let orders = |items: &[u8]| (1..=items.len() as u32).product::<u32>();

        let unnoticed: u32 = sizes.chunk_by(u8::eq).map(orders).product();
        sizes.is_sorted().then(|| orders(&sizes) / unnoticed)
    }
}

/// Whether the facts say something of `seat` that they do not say of every seat.
pub fn stands_apart(seat: Seat, known: &Known, claims: &[Claim]) -> bool {
    said_of(seat, known, claims).is_none_or(|said| !said.is_empty())
}

/// The conditions that name `seat`, or `None` if it has known cards or is named along with others.
fn said_of(seat: Seat, known: &Known, claims: &[Claim]) -> Option<BTreeSet<Logic<Term>>> {
    let names_it = |subject| match subject {
        Subject::One(who) => Who::includes(who, seat),
        Subject::EitherSide => true,
        Subject::AnySeat | Subject::EachSeat => false,
    };

    let mut said = BTreeSet::new();
    for part in claims.iter().flat_map(|claim| claim.logic().conjuncts()) {
        let clauses = part.leaves();
        if clauses
            .iter()
            .all(|it| it.subject == Subject::One(seat.into()))
        {
            let terms = part.tidied(&|it| it.terms.tidied(&|term| Logic::Is(term.plain())));
            said.extend(terms.conjuncts().iter().cloned());
        } else if clauses.iter().any(|it| names_it(it.subject)) {
            return None;
        }
    }
    known.hands[seat].is_empty().then_some(said)
}
