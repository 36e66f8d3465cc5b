//! Counts the ways to deal the unknown cards, meeting in the middle, and deals them.
//!
//! A `plan` is made once for a question, from its `setup`:
//!
//! 1. `checks` turns the claims into a `formula` of checks. Each looks at someone's points, or at one
//!    `reading` of each suit, for which it becomes a `gauge`.
//! 2. `piles` deals to as few piles as those checks allow, in place of four seats.
//! 3. `cases` splits the formula by `regions` of points, which lie on a `grid`.
//! 4. `suit` lists the ways to share out each suit.
//!
//! The rest runs once for each `division` of the piles' cards between the majors and the minors,
//! which keeps memory small and gives the threads their work:
//!
//! 5. `half` pairs the two suits of a half, and keys each pair by what the gauges still need.
//! 6. `kinds` merges the keys that every other half completes alike.
//! 7. `spread` counts each kind's ways by points, and `join` multiplies them by running `sums` of
//!    the other half's.
//!
//! `work` prices these steps before they run, `symmetry` spares some divisions, and `dealing` walks
//! the steps backwards.
//!
//! | Word | Means |
//! |---|---|
//! | Layout | Where the cards of a suit that some check notices lie |
//! | Family | Layouts that differ only in points |
//! | Sharing | All the ways to share out a suit with the same lengths and readings |
//! | Kind | Pairs of sharings, one from each suit of a half, that the other half completes alike |
//! | Team | Kinds that are alike within one case |
//! | Meeting | A team of minors, with the teams of majors that complete it |

mod advice;
mod cases;
mod checks;
mod dealing;
mod division;
mod formula;
mod gauge;
mod grid;
mod half;
mod join;
mod kinds;
#[cfg(test)]
mod oracle;
mod piles;
mod plan;
mod reading;
mod regions;
mod setup;
mod spread;
mod suit;
mod sums;
mod symmetry;
mod work;

pub(super) use dealing::Dealer;
pub(super) use piles::Known;
pub(super) use setup::Breakdown;

use super::{Claim, Error, Hand, Seat};
use crate::Progress;
use plan::Plan;
use work::{MOST_NANOSECONDS, Stop};

/// The deals that have some known cards and satisfy some claims.
#[derive(Clone, Copy)]
pub(super) struct Counter<'a> {
    pub(super) known: Known,
    pub(super) claims: &'a [Claim],
    pub(super) progress: &'a Progress,
}

impl Counter<'_> {
    pub(super) fn total(self) -> Result<u128, Error> {
        Ok(self.by(Breakdown::Total)?[0])
    }

    /// The deals with each outcome of `breakdown`.
    pub(super) fn by(self, breakdown: Breakdown) -> Result<Vec<u128>, Error> {
        Ok(self.by_each(&[breakdown])?.concat())
    }

    /// The same for several breakdowns, which are priced and watched as one piece of work.
    pub(super) fn by_each(self, breakdowns: &[Breakdown]) -> Result<Vec<Vec<u128>>, Error> {
        let count = |(done, &breakdown): (usize, &Breakdown)| {
            // Only one plan is held at a time, so the first is priced for them all.
            let allowed = match done {
                0 => MOST_NANOSECONDS / breakdowns.len() as f64,
                _ => MOST_NANOSECONDS,
            };
            let plan = self.plan(breakdown, allowed)?;

            let pairs = plan.pairs() as u64;
            self.progress.begin(pairs * breakdowns.len() as u64);
            self.progress.advance(pairs * done as u64);

            let counts = plan.count(self.progress)?;
            Ok(match breakdown {
                Breakdown::Holder(card) if self.known.unknown().contains(card) => {
                    shared_by_vacant_places(&plan, counts)
                }
                _ => counts,
            })
        };

        let counts: Result<_, Stop> = breakdowns.iter().enumerate().map(count).collect();
        counts.map_err(|stop| self.error(stop, breakdowns))
    }

    /// A dealer for these deals. The known hands may hold any of the cards in each
    /// `unsettled` set, in place of those of it that they do.
    pub(super) fn dealer(self, unsettled: Vec<Hand>) -> Result<Dealer, Error> {
        self.plan(Breakdown::Total, MOST_NANOSECONDS)
            .and_then(|plan| Dealer::new(plan, unsettled, self.progress))
            .map_err(|stop| self.error(stop, &[]))
    }

    fn plan(self, breakdown: Breakdown, nanoseconds: f64) -> Result<Plan, Stop> {
        Plan::new(
            self.known,
            self.claims,
            breakdown,
            nanoseconds,
            self.progress,
        )
    }

    fn error(self, stop: Stop, breakdowns: &[Breakdown]) -> Error {
        match stop {
            Stop::Cancelled => Error::Cancelled,
            Stop::TooMuch => {
                Error::OutOfReach(advice::too_much(&self.known, self.claims, breakdowns))
            }
        }
    }
}

/// A count finds a pile's cards at its first seat, and favours some of the seats that it treats
/// alike. Really a card lies among either by their vacant places.
fn shared_by_vacant_places(plan: &Plan, mut by_seat: Vec<u128>) -> Vec<u128> {
    let setup = &plan.setup;
    let vacant = |seat: Seat| u128::from(setup.known.vacant(seat));

    for seats in setup.piles.seats.iter().chain([&setup.symmetry.seats]) {
        let ways: u128 = seats.iter().map(|&seat| by_seat[seat as usize]).sum();
        let places: u128 = seats.iter().copied().map(vacant).sum();
        for &seat in seats {
            by_seat[seat as usize] = ways * vacant(seat) / places;
        }
    }
    by_seat
}

/// The place of `item` in `list`, which gains it if it is new.
fn place_in<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter()
        .position(|other| *other == item)
        .unwrap_or_else(|| {
            list.push(item);
            list.len() - 1
        })
}
