//! The odds of one pattern against another when a coin is tossed, by Conway's formula.
//!
//! It uses "leading numbers": sums over the ways that one pattern's end overlaps another's start.
//! They may be at any scale. Here an overlap adds one over the chance of its tosses, which doubles
//! Conway's own and makes a pattern's number against itself its expected wait. For a fair coin the
//! numbers are machine words. A bent coin's are fractions, which a search scales to whole numbers:
//! with heads and tails in the ratio h to t, every term is whole once it is multiplied by (ht)^k.

use num_bigint::BigInt;
use num_rational::BigRational;

use super::chance::{RawChance, WinCounts};
use super::count::Count;
use crate::Probability;
use crate::penney::pattern::{Colour, LengthSet, Pair, Pattern};
use crate::penney::player::ByPlayer;
use crate::penney::source::Coin;

/// Each `n` for which `first`'s last `n` tosses are the first `n` of `next`.
fn overlaps(first: Pattern, next: Pattern) -> LengthSet {
    first.overlaps(next, 1).with_if(first.k(), first == next)
}

/// The sum of 2^n over the overlaps.
fn doubled_leading(first: Pattern, next: Pattern) -> usize {
    overlaps(first, next).sum_of_powers()
}

/// Conway's leading number, for a fair coin: an overlap of `n` adds 2^(n − 1). HTH
/// overlaps itself by 1 and by 3, which makes 1 + 4.
pub fn leading_number(first: Pattern, next: Pattern) -> u64 {
    doubled_leading(first, next) as u64 / 2
}

/// The leading number for any coin: each overlap adds one over the chance of its tosses.
pub fn conway_number(coin: Coin, first: Pattern, next: Pattern) -> BigRational {
    sum_of_starts(coin, next, overlaps(first, next))
}

/// The sum of one over the chance of each of these `starts` of `pattern`.
fn sum_of_starts(coin: Coin, pattern: Pattern, starts: LengthSet) -> BigRational {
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
pub fn expected_wait(coin: Coin, pattern: Pattern) -> BigRational {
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
pub fn count<N: Count>(coin: Coin, pair: Pair) -> WinCounts<N> {
    if coin != Coin::FAIR {
        return count_bent(coin, pair);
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
pub fn floor<N: Count>(yvonne: Pattern, overlaps: LengthSet) -> RawChance<N> {
    let least_wait = 1 << yvonne.k();
    let wins = least_wait - overlaps.sum_of_powers();
    let losses = doubled_leading(yvonne, yvonne);
    RawChance::new(wins, wins + losses)
}

/// Yvonne's chance in mid-game, when the tosses end with the `started` starts of each pattern.
pub fn chance_from(coin: Coin, pair: Pair, started: ByPlayer<LengthSet>) -> Probability {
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

/// What one toss multiplies a scaled term by.
#[derive(Clone, Copy)]
struct Factors<N> {
    /// For a head within the overlap: ht over its chance.
    head: N,
    tail: N,
    /// For a toss past the overlap: ht.
    beyond: N,
}

impl<N: Count> Factors<N> {
    fn of(coin: Coin) -> Self {
        let (heads, tails) = coin.weights();
        let product = |a: u32, b: u32| N::of(a as usize).times(N::of(b as usize));

        Self {
            head: product(heads + tails, tails),
            tail: product(heads + tails, heads),
            beyond: product(heads, tails),
        }
    }

    fn within(self, toss: Colour) -> N {
        match toss {
            Colour::Red => self.head,
            Colour::Black => self.tail,
        }
    }

    /// The scaled number of `pattern` against itself, less that against `other`.
    fn lead(self, pattern: Pattern, other: Pattern) -> N {
        let own = self.sum(pattern, overlaps(pattern, pattern));
        own.minus(self.sum(other, overlaps(pattern, other)))
    }

    /// The sum of the terms for these `starts` of `pattern`, by Horner's rule.
    fn sum(self, pattern: Pattern, starts: LengthSet) -> N {
        let mut start = N::of(1);
        let mut sum = N::ZERO;

        for (length, toss) in (1..).zip(pattern.colours()) {
            start = start.times(self.within(toss));
            sum = sum.times(self.beyond);
            if starts.contains(length) {
                sum.increase(start);
            }
        }
        sum
    }
}

/// The odds, in the form of counts of orders.
fn count_bent<N: Count>(coin: Coin, pair: Pair) -> WinCounts<N> {
    let factors = Factors::<N>::of(coin);
    let leads = ByPlayer::from_fn(|player| factors.lead(pair[player], pair[player.other()]));
    of_odds(leads.zara, leads.yvonne)
}

fn of_odds<N: Count>(wins: N, losses: N) -> WinCounts<N> {
    WinCounts {
        wins,
        losses,
        orders: wins.plus(losses),
    }
}

/// Floors on Yvonne's chance against groups of replies.
///
/// Her odds are ZZ − ZY to YY − YZ. A group's longest overlap fixes ZY. ZZ is at least the term of
/// the whole reply, which its number of heads fixes, and YZ is at least 0. Both bounds can only
/// lower her chance.
pub struct BentFloors<N> {
    /// The term of each start of Yvonne's pattern, by its length.
    starts: Vec<N>,
    /// The term of a whole reply, by its number of heads.
    replies: Vec<N>,
    /// YY.
    own: N,
}

impl<N: Count> BentFloors<N> {
    pub fn new(coin: Coin, yvonne: Pattern) -> Self {
        let k = yvonne.k();
        let factors = Factors::<N>::of(coin);

        let mut starts = products(yvonne.colours().map(|toss| factors.within(toss)));
        times_reversed(&mut starts, &powers(factors.beyond, k));

        let mut replies = powers(factors.head, k);
        times_reversed(&mut replies, &powers(factors.tail, k));

        Self {
            starts,
            replies,
            own: factors.sum(yvonne, overlaps(yvonne, yvonne)),
        }
    }

    /// For the replies with so many `heads` whose end overlaps Yvonne's start by `overlaps`.
    pub fn floor(&self, heads: usize, overlaps: LengthSet) -> RawChance<N> {
        let terms = overlaps.shortest_first().map(|length| self.starts[length]);
        let least_wins = self.replies[heads].minus_or_zero(terms.fold(N::ZERO, N::plus));
        of_odds(least_wins, self.own).chance()
    }
}

/// The products of the first 0, 1, 2, … factors.
fn products<N: Count>(factors: impl Iterator<Item = N>) -> Vec<N> {
    let mut products = Vec::with_capacity(Pattern::LONGEST + 1);
    let mut product = N::of(1);

    products.push(product);
    for factor in factors {
        product = product.times(factor);
        products.push(product);
    }
    products
}

fn powers<N: Count>(base: N, highest: usize) -> Vec<N> {
    products(std::iter::repeat_n(base, highest))
}

/// Multiplies the first of `terms` by the last of `factors`, and so on.
fn times_reversed<N: Count>(terms: &mut [N], factors: &[N]) {
    for (term, &factor) in terms.iter_mut().zip(factors.iter().rev()) {
        *term = term.times(factor);
    }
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
