//! Counts the ways to deal the unknown cards, meeting in the middle.
//!
//! 1. `grouping` deals to three piles in place of four seats, and `pile` turns the claims into
//!    bounds on those piles.
//! 2. `plan` orders the piles, and chooses whose points to follow. The third pile takes what the
//!    first two leave, so it is never enumerated.
//! 3. `suit_ways` counts the ways to share out each suit.
//! 4. `half` combines the two majors, and the two minors, into ways by the first two piles' points.
//! 5. `join` puts the halves together.
//!
//! The last two steps run once for each division of the first two piles' cards between majors and
//! minors, which keeps memory small and gives the threads their work.

mod grouping;
mod half;
mod join;
#[cfg(test)]
mod oracle;
mod pile;
mod plan;
mod suit_ways;

use rayon::prelude::*;

pub(super) use grouping::{Grouping, Measure, Portion};
pub(super) use plan::Breakdown;

use super::cards::BySuit;
use super::{Claim, Suit};
use crate::progress::{Cancelled, Progress};
use half::Half;
use plan::{FirstTwo, Plan};
use suit_ways::SuitWays;

/// The deals that satisfy `claims`, by each value of `breakdown`. Values past the end of the list
/// have none. The counts reach 5 × 10²¹.
pub(super) fn count(
    grouping: &Grouping,
    claims: &[Claim],
    breakdown: Breakdown,
    progress: &Progress,
) -> Result<Vec<u128>, Cancelled> {
    let Some(piles) = pile::piles(grouping, claims) else {
        return Ok(Vec::new());
    };
    let plan = Plan::new(grouping, piles, breakdown);
    let suits = BySuit::from_fn(|suit| SuitWays::new(suit, grouping, &plan));

    let divisions: Vec<_> = plan.sizes().parts().collect();
    progress.begin(divisions.len() as u64);

    divisions
        .into_par_iter()
        .map(|in_majors| {
            progress.check()?;
            let ways = count_division(&plan, &suits, in_majors);
            progress.advance(1);
            Ok(ways)
        })
        .try_reduce(|| vec![0; plan.outcomes], |all, more| Ok(added(all, more)))
}

/// The ways in which the first two piles have `in_majors` spades and hearts.
fn count_division(plan: &Plan, suits: &BySuit<SuitWays>, in_majors: FirstTwo) -> Vec<u128> {
    let in_minors = plan.sizes() - in_majors;

    let majors = Half::new(plan, &suits[Suit::Spades], &suits[Suit::Hearts], in_majors);
    let minors = Half::new(plan, &suits[Suit::Diamonds], &suits[Suit::Clubs], in_minors);
    join::join(plan, &majors, &minors)
}

fn added(mut totals: Vec<u128>, more: Vec<u128>) -> Vec<u128> {
    for (total, ways) in totals.iter_mut().zip(more) {
        *total += ways;
    }
    totals
}
