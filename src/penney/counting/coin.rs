//! Conway's formula for endless tosses.
//!
//! The formula holds for leading numbers at any scale. Here an overlap adds one over the chance of
//! its tosses, which doubles Conway's own and makes a pattern's number against itself its expected
//! wait. For a fair coin the numbers are machine words. A bent coin's are fractions, which a search
//! scales to whole numbers in [`bent`].

use num_bigint::BigInt;
use num_rational::BigRational;

use super::{Count, RawChance, WinCounts, bent};
use crate::Probability;
use crate::penney::pattern::Lengths;
use crate::penney::{ByPlayer, Coin, Colour, Pair, Pattern};

/// Each `n` for which `first`'s last `n` tosses are the first `n` of `next`.
pub(super) fn overlaps(first: Pattern, next: Pattern) -> Lengths {
    first.overlaps(next, 1).with_if(first.k(), first == next)
}

/// The sum of 2^n over the overlaps.
fn doubled_leading(first: Pattern, next: Pattern) -> usize {
    overlaps(first, next).sum_of_powers()
}

/// Conway's leading number, for a fair coin: an overlap of `n` adds 2^(n − 1). HTH
/// overlaps itself by 1 and by 3, which makes 1 + 4.
pub(crate) fn leading_number(first: Pattern, next: Pattern) -> u64 {
    doubled_leading(first, next) as u64 / 2
}

/// The leading number for any coin: each overlap adds one over the chance of its tosses.
pub(crate) fn conway_number(coin: Coin, first: Pattern, next: Pattern) -> BigRational {
    sum_of_starts(coin, next, overlaps(first, next))
}

/// The sum of one over the chance of each of these `starts` of `pattern`.
fn sum_of_starts(coin: Coin, pattern: Pattern, starts: Lengths) -> BigRational {
    if coin == Coin::FAIR {
        return BigInt::from(starts.sum_of_powers()).into();
    }

    let (heads, tails) = coin.weights();
    let mut sequences = BigInt::from(1);
    let mut ways = BigInt::from(1);
    // The sum so far is `sum / ways`.
    let mut sum = BigInt::ZERO;

    for (length, toss) in (1..).zip(pattern.colours()) {
        let weight = if toss == Colour::Red { heads } else { tails };
        sequences *= heads + tails;
        ways *= weight;
        sum *= weight;
        if starts.contains(length) {
            sum += &sequences;
        }
    }
    BigRational::new(sum, ways)
}

/// The mean number of tosses until `pattern` first comes up.
pub(crate) fn expected_wait(coin: Coin, pattern: Pattern) -> BigRational {
    conway_number(coin, pattern, pattern)
}

/// Numbers in the ratio of the players' chances with a fair coin.
fn odds(Pair { yvonne, zara }: Pair) -> ByPlayer<usize> {
    ByPlayer {
        yvonne: doubled_leading(zara, zara) - doubled_leading(zara, yvonne),
        zara: doubled_leading(yvonne, yvonne) - doubled_leading(yvonne, zara),
    }
}

/// The odds, in the form of counts of orders.
pub(super) fn count<N: Count>(coin: Coin, pair: Pair) -> WinCounts<N> {
    if coin != Coin::FAIR {
        return bent::count(coin, pair);
    }

    let odds = odds(pair);
    WinCounts {
        wins: N::of(odds.yvonne),
        losses: N::of(odds.zara),
        orders: N::of(odds.yvonne + odds.zara),
    }
}

/// A floor on Yvonne's chance against every reply whose end overlaps her start by `overlaps`: with
/// a fair coin, such a reply does best if it overlaps nothing else.
pub(super) fn floor<N: Count>(yvonne: Pattern, overlaps: Lengths) -> RawChance<N> {
    let least_wait = 1 << yvonne.k();
    let wins = least_wait - overlaps.sum_of_powers();
    let losses = doubled_leading(yvonne, yvonne);
    RawChance::new(wins, wins + losses)
}

/// Yvonne's chance in mid-game, when the tosses end with the `started` starts of each pattern.
pub(in crate::penney) fn chance_from(
    coin: Coin,
    pair: Pair,
    started: ByPlayer<Lengths>,
) -> Probability {
    let lead = |own, other| expected_wait(coin, own) - conway_number(coin, own, other);
    let wins = lead(pair.zara, pair.yvonne);
    let all = &wins + lead(pair.yvonne, pair.zara);
    let head_start = ByPlayer::from_fn(|player| sum_of_starts(coin, pair[player], started[player]));

    let chance = (wins + head_start.yvonne - head_start.zara) / all;
    Probability::of_big(
        chance.numer().magnitude().clone(),
        chance.denom().magnitude().clone(),
    )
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
        assert_eq!(expected_wait(Coin::FAIR, pattern("HTH")).to_string(), "10");
    }
}
