//! Seats that a question treats alike, as `any` and `each` do.
//!
//! Divisions that differ only by an exchange of such seats have equally many deals, so one of them
//! is counted for all. With four such seats, it stands for up to 24.

use super::piles::{Known, Piles, Share};
use super::setup::Breakdown;
use crate::bridge::claim::Subject;
use crate::bridge::{Claim, Seat};

#[derive(Debug)]
pub(super) struct Symmetry {
    pub(super) seats: Vec<Seat>,
    /// The pile of each of those seats.
    piles: Vec<usize>,
}

impl Symmetry {
    pub(super) fn new(
        known: &Known,
        claims: &[Claim],
        breakdown: Breakdown,
        piles: &Piles,
    ) -> Self {
        let is_singled_out = |seat: Seat| {
            let mut clauses = claims.iter().flat_map(|claim| claim.logic().leaves());
            let is_named = clauses.any(|clause| match clause.subject {
                Subject::One(who) => who.includes(seat),
                Subject::EitherSide => true,
                Subject::AnySeat | Subject::EachSeat => false,
            });
            let is_charted = breakdown.subject().is_some_and(|who| who.includes(seat));

            is_named || is_charted || !known.hands[seat].is_empty()
        };

        let alike = piles
            .seats
            .iter()
            .enumerate()
            .filter_map(|(pile, seats)| match seats[..] {
                [seat] if !is_singled_out(seat) => Some((pile, seat)),
                _ => None,
            });
        let (piles, seats) = alike.unzip();
        Self { seats, piles }
    }

    /// How many divisions this one stands for, or `None` if another stands for it.
    pub(super) fn copies(&self, majors: Share) -> Option<u32> {
        let sizes: Vec<_> = self.piles.iter().map(|&pile| majors.0[pile]).collect();
        let orders = |items: &[u8]| (1..=items.len() as u32).product::<u32>();

        let unnoticed: u32 = sizes.chunk_by(u8::eq).map(orders).product();
        sizes.is_sorted().then(|| orders(&sizes) / unnoticed)
    }
}
