//! Counts the ways to deal the unknown cards, and deals them.
//!
//! The majors and the minors are counted apart and then joined, as `docs/bridge-counting.md`
//! explains. Questions about calls may go to a sieve instead. Each file uses only those above it,
//! and [`Counter`] here uses them all.
//!
//! | File | Job |
//! |---|---|
//! | `price` | Adds up the time and memory of some work, and stops it at a limit |
//! | `formula` | Joins things by "and" and "or" |
//! | `reading` | Reads a number, such as a seat's losers, off one suit |
//! | `checks` | Turns the claims into one formula of checks, each on points or on one reading |
//! | `tables` | Tabulates a check by what the majors and the minors bring to it |
//! | `piles` | Puts the seats that no check tells apart in one pile |
//! | `grid` | Stores ways by points, and finds the corners of a region of points |
//! | `cases` | Splits the formula by points |
//! | `pool` | Puts two seats that only points tell apart in one pile for a while |
//! | `symmetry` | Finds the seats that can exchange hands unnoticed |
//! | `question` | Gathers all of that for one count |
//! | `suit` | Lists the ways that one suit can split between the piles |
//! | `half` | Pairs the splits of two suits, and sorts the pairs into classes |
//! | `tally` | Counts the ways of a class by points |
//! | `division` | Fixes how many majors each pile has, and finds which classes pass together |
//! | `parting` | Shares the cards of the pile that `pool` made out between its two seats again |
//! | `join` | Multiplies the ways of the majors by those of the minors |
//! | `holders` | Goes back through a division's count, to find who holds each card |
//! | `plan` | Prices all the divisions, and runs them in parallel |
//! | `dealing` | Walks a count backwards to a deal |
//! | `seatwise` | Recognises a question about each seat's own points and lengths |
//! | `honours` | Goes through every set of honours, for the sieve |
//! | `sieve` | Counts such a question by inclusion and exclusion |
//! | `advice` | Says how to bring a refused question within reach |

mod advice;
mod cases;
mod checks;
mod dealing;
mod division;
mod formula;
mod grid;
mod half;
mod holders;
mod honours;
mod join;
#[cfg(test)]
mod oracle;
mod parting;
mod piles;
mod plan;
mod pool;
mod price;
mod question;
mod reading;
mod seatwise;
mod sieve;
mod suit;
mod symmetry;
mod tables;
mod tally;

pub use dealing::{Dealer, Deals};
pub use piles::Known;
pub use question::{Breakdown, MOST_NAMED_IN_A_HOLDING};

use super::cards::BySeat;
use super::{Claim, Error, Hand, Seat, System};
use crate::Progress;
use plan::Plan;
use price::{BRIEF_NANOSECONDS, MOST_NANOSECONDS, QUICK_NANOSECONDS, Stop};
use seatwise::Seatwise;
use sieve::DealSieve;
use symmetry::stands_apart;

/// The deals that have some known cards and satisfy some claims.
#[derive(Clone, Copy)]
pub struct Counter<'a> {
    pub known: Known,
    pub claims: &'a [Claim],
    pub system: &'a System,
    pub progress: &'a Progress,
}

impl Counter<'_> {
    pub fn total(self) -> Result<u128, Error> {
        Ok(self.by(Breakdown::Total)?[0])
    }

    /// The deals with each outcome of `breakdown`.
    pub fn by(self, breakdown: Breakdown) -> Result<Vec<u128>, Error> {
        self.count(breakdown, MOST_NANOSECONDS)
            .map_err(|stop| self.error(stop))
    }

    /// The same, or `None` unless the count would be over in a moment.
    pub fn briefly(self, breakdown: Breakdown) -> Result<Option<Vec<u128>>, Error> {
        unless_too_much(self.count(breakdown, BRIEF_NANOSECONDS))
    }

    /// Whether there is seen to be no deal, by one of so many `tries` that share a moment.
    pub fn is_plainly_impossible(self, tries: usize) -> Result<bool, Error> {
        let plan = self.plan(Breakdown::Total, BRIEF_NANOSECONDS / tries as f64);
        let has_deals = plan.and_then(|plan| plan.has_deals(self.progress));
        Ok(unless_too_much(has_deals)? == Some(false))
    }

    /// For each of `cards`, which are unknown, the deals in which each seat holds it. If the seats
    /// that have room are all alike, they share the deals equally.
    pub fn holders(self, cards: Hand) -> Result<Vec<BySeat<u128>>, Error> {
        let has_room = |&seat: &Seat| self.known.vacant(seat) > 0;
        let mut open = Seat::ALL.into_iter().filter(has_room);
        if !open.any(|seat| stands_apart(seat, &self.known, self.claims)) {
            let share = self.total()? / (self.known.unknown().len() / Hand::FULL) as u128;
            let ways = BySeat::from_fn(|seat| if has_room(&seat) { share } else { 0 });
            return Ok(vec![ways; cards.len()]);
        }

        let count = || {
            let plan = self.plan(Breakdown::Holders(cards), MOST_NANOSECONDS)?;
            let counts = plan.count(self.progress)?;
            let by_card = counts.chunks(Seat::ALL.len());
            Ok(by_card
                .map(|ways| shared_by_vacant_places(&plan, ways))
                .collect())
        };
        count().map_err(|stop| self.error(stop))
    }

    /// A dealer for these deals. The known hands may hold any of the cards in each
    /// `unsettled` set, in place of those of it that they do.
    pub fn dealer(self, unsettled: Vec<Hand>) -> Result<Dealer, Error> {
        self.plan(Breakdown::Deals, MOST_NANOSECONDS)
            .and_then(|plan| Dealer::new(plan, unsettled, self.progress))
            .map_err(|stop| self.error(stop))
    }

    /// Counts by halves or by the sieve, whichever has the lower price.
    fn count(self, breakdown: Breakdown, nanoseconds: f64) -> Result<Vec<u128>, Stop> {
        let plan = self.plan(breakdown, nanoseconds);
        let to_beat = match &plan {
            Ok(plan) => plan.price.nanoseconds,
            Err(Stop::TooMuch) => nanoseconds,
            Err(Stop::Cancelled) => return Err(Stop::Cancelled),
        };

        if to_beat > QUICK_NANOSECONDS
            && let Some(question) = Seatwise::new(self.claims, self.system, breakdown)
            && let Some(sieve) = DealSieve::new(&question, self.known)
            && sieve.nanoseconds() < to_beat
        {
            drop(plan);
            let outcomes = breakdown.outcomes(self.known.scale, self.system);
            return sieve.count(outcomes, self.progress);
        }
        plan?.count(self.progress)
    }

    fn plan(self, breakdown: Breakdown, nanoseconds: f64) -> Result<Plan, Stop> {
        Plan::new(
            self.known,
            self.claims,
            self.system,
            breakdown,
            nanoseconds,
            self.progress,
        )
    }

    fn error(self, stop: Stop) -> Error {
        match stop {
            Stop::Cancelled => Error::Cancelled,
            Stop::TooMuch => {
                Error::OutOfReach(advice::too_much(&self.known, self.claims, self.system))
            }
        }
    }
}

fn unless_too_much<T>(result: Result<T, Stop>) -> Result<Option<T>, Error> {
    match result {
        Ok(found) => Ok(Some(found)),
        Err(Stop::TooMuch) => Ok(None),
        Err(Stop::Cancelled) => Err(Error::Cancelled),
    }
}

/// A count finds a pile's cards at its first seat, and favours some of the seats that it treats
/// alike. Really a card lies among either by their vacant places.
fn shared_by_vacant_places(plan: &Plan, found: &[u128]) -> BySeat<u128> {
    let mut by_seat = BySeat::from_fn(|seat| found[seat as usize]);
    let question = &plan.question;
    let vacant = |seat: Seat| u128::from(question.known.vacant(seat));

    for seats in question
        .piles
        .seats
        .iter()
        .chain([&question.symmetry.seats])
    {
        let ways: u128 = seats.iter().map(|&seat| by_seat[seat]).sum();
        let places: u128 = seats.iter().copied().map(vacant).sum();
        for &seat in seats {
            by_seat[seat] = ways * vacant(seat) / places;
        }
    }
    by_seat
}
