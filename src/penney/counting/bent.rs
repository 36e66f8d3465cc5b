//! Conway's odds for a bent coin, in whole numbers, and floors for its search.
//!
//! An overlap adds one over the chance of its tosses. With heads and tails in the ratio h to t,
//! every such term is whole once it is multiplied by (ht)^k.

use super::coin::overlaps;
use super::{Count, RawChance, WinCounts};
use crate::penney::pattern::Lengths;
use crate::penney::{ByPlayer, Coin, Colour, Pair, Pattern};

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
    fn sum(self, pattern: Pattern, starts: Lengths) -> N {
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
pub(super) fn count<N: Count>(coin: Coin, pair: Pair) -> WinCounts<N> {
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
pub(super) struct BentFloors<N> {
    /// The term of each start of Yvonne's pattern, by its length.
    starts: Vec<N>,
    /// The term of a whole reply, by its number of heads.
    replies: Vec<N>,
    /// YY.
    own: N,
}

impl<N: Count> BentFloors<N> {
    pub(super) fn new(coin: Coin, yvonne: Pattern) -> Self {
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
    pub(super) fn floor(&self, heads: usize, overlaps: Lengths) -> RawChance<N> {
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
