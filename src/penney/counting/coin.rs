//! Conway's formula for endless fair tosses.

use super::count::{Count, Share, Tally};
use crate::Probability;
use crate::penney::Pattern;

/// Conway's leading number, doubled: 2^n for each n such that `first` ends as `next` starts.
fn leading(first: Pattern, next: Pattern) -> usize {
    first.overlaps(next, 1) as usize | usize::from(first == next) << first.k()
}

/// The mean number of tosses until `pattern` first comes up.
pub(crate) fn expected_wait(pattern: Pattern) -> u64 {
    leading(pattern, pattern) as u64
}

fn odds(yvonne: Pattern, zara: Pattern) -> (usize, usize) {
    (
        leading(zara, zara) - leading(zara, yvonne),
        leading(yvonne, yvonne) - leading(yvonne, zara),
    )
}

pub(super) fn tally<N: Count>(yvonne: Pattern, zara: Pattern) -> Tally<N> {
    let (wins, losses) = odds(yvonne, zara);
    Tally {
        wins: N::of(wins),
        losses: N::of(losses),
        orders: N::of(wins + losses),
    }
}

/// A floor on Yvonne's chance against every reply whose end overlaps her start by the lengths in `overlaps`:
/// such a reply does best if it overlaps nothing else.
pub(super) fn floor<N: Count>(yvonne: Pattern, overlaps: u32) -> Share<N> {
    let wins = (1 << yvonne.k()) - overlaps as usize;
    Share::new(wins, wins + leading(yvonne, yvonne))
}

/// Yvonne's chance in mid-game. `started` has, for each pattern, bit n set when the last n tosses are its first n.
pub(crate) fn chance_from(yvonne: Pattern, zara: Pattern, started: [u32; 2]) -> Probability {
    let (wins, losses) = odds(yvonne, zara);
    Probability::of_u64(
        wins as u64 + u64::from(started[0]) - u64::from(started[1]),
        (wins + losses) as u64,
    )
}
