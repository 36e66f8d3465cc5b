//! Conway's formula for endless fair tosses.
//!
//! The formula holds for leading numbers at any scale. They are doubled here, which makes a
//! pattern's number against itself its expected wait.

use super::{Count, RawChance, WinCounts};
use crate::Probability;
use crate::penney::pattern::Lengths;
use crate::penney::{ByPlayer, Pair, Pattern};

/// The sum of 2^n over each `n` for which `first`'s last `n` tosses are the first `n` of `next`.
fn doubled_leading(first: Pattern, next: Pattern) -> usize {
    let overlaps = first.overlaps(next, 1).with_if(first.k(), first == next);
    overlaps.sum_of_powers()
}

/// Conway's leading number, for patterns of one length: an overlap of `n` adds 2^(n − 1). HTH
/// overlaps itself by 1 and by 3, which makes 1 + 4.
pub(crate) fn leading_number(first: Pattern, next: Pattern) -> u64 {
    doubled_leading(first, next) as u64 / 2
}

/// The mean number of tosses until `pattern` first comes up.
pub(crate) fn expected_wait(pattern: Pattern) -> u64 {
    2 * leading_number(pattern, pattern)
}

/// Numbers in the ratio of the players' chances.
fn odds(Pair { yvonne, zara }: Pair) -> ByPlayer<usize> {
    ByPlayer {
        yvonne: doubled_leading(zara, zara) - doubled_leading(zara, yvonne),
        zara: doubled_leading(yvonne, yvonne) - doubled_leading(yvonne, zara),
    }
}

/// The odds, in the form of counts of orders.
pub(super) fn count<N: Count>(pair: Pair) -> WinCounts<N> {
    let odds = odds(pair);
    WinCounts {
        wins: N::of(odds.yvonne),
        losses: N::of(odds.zara),
        orders: N::of(odds.yvonne + odds.zara),
    }
}

/// A floor on Yvonne's chance against every reply whose end overlaps her start by `overlaps`: such
/// a reply does best if it overlaps nothing else.
pub(super) fn floor<N: Count>(yvonne: Pattern, overlaps: Lengths) -> RawChance<N> {
    let least_wait = 1 << yvonne.k();
    let wins = least_wait - overlaps.sum_of_powers();
    let losses = doubled_leading(yvonne, yvonne);
    RawChance::new(wins, wins + losses)
}

/// Yvonne's chance in mid-game, when the tosses end with the `started` starts of each pattern.
pub(in crate::penney) fn chance_from(pair: Pair, started: ByPlayer<Lengths>) -> Probability {
    let odds = odds(pair);
    let head_start = started.map(Lengths::sum_of_powers);

    let wins = odds.yvonne + head_start.yvonne - head_start.zara;
    Probability::of_u64(wins as u64, (odds.yvonne + odds.zara) as u64)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::penney::tests::pattern;

    #[test]
    fn leading_numbers_and_waits_are_the_classic_ones() {
        let leading = |first, next| leading_number(pattern(first), pattern(next));

        assert_eq!(leading("HTH", "HTH"), 5);
        assert_eq!(leading("HHT", "HTH"), 2);
        assert_eq!(leading("HTH", "HHT"), 1);
        assert_eq!(leading("HHH", "THH"), 0);
        assert_eq!(expected_wait(pattern("HTH")), 10);
    }
}
