//! Whole numbers of deck orders, in whichever width the deck needs.

use std::cmp::Ordering;

use ruint::Uint;

use crate::Probability;
use crate::penney::{Deck, Outcome};

pub(crate) type U256 = Uint<256, 4>;
pub(crate) type U448 = Uint<448, 7>;

/// A fixed-width counter.
///
/// Adding, subtracting and multiplying wrap, so a result that fits is exact whatever happened on the way to it.
pub(crate) trait Count: Copy + Ord + Send + Sync + 'static {
    const ZERO: Self;

    fn of(value: usize) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
    /// Divides a count that has not wrapped.
    fn over(self, divisor: usize) -> Self;
    /// Compares `a × b` with `c × d`, in twice the width.
    fn compare_products(a: Self, b: Self, c: Self, d: Self) -> Ordering;
    fn out_of(self, whole: Self) -> Probability;

    fn minus_or_zero(self, other: Self) -> Self {
        self.minus(other.min(self))
    }
}

macro_rules! count {
    ($narrow:ty, $wide:ty, $zero:expr, $of:expr, $out_of:expr) => {
        impl Count for $narrow {
            const ZERO: Self = $zero;

            fn of(value: usize) -> Self {
                $of(value as u64)
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline(always)]
            fn minus(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }

            fn times(self, other: Self) -> Self {
                self.wrapping_mul(other)
            }

            fn over(self, divisor: usize) -> Self {
                self / Self::of(divisor)
            }

            fn compare_products(a: Self, b: Self, c: Self, d: Self) -> Ordering {
                (<$wide>::from(a) * <$wide>::from(b)).cmp(&(<$wide>::from(c) * <$wide>::from(d)))
            }

            fn out_of(self, whole: Self) -> Probability {
                $out_of(self.into(), whole.into())
            }
        }
    };
}

count!(u64, u128, 0, u64::from, Probability::of_u64);
count!(u128, U256, 0, u128::from, Probability::of_u128);
count!(U256, Uint<512, 8>, U256::ZERO, U256::from, Probability::of_big);
count!(U448, Uint<896, 14>, U448::ZERO, U448::from, Probability::of_big);

/// An unreduced chance, cheap to compare.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Share<N> {
    pub(crate) part: N,
    pub(crate) whole: N,
}

impl<N: Count> Share<N> {
    pub(crate) fn new(part: usize, whole: usize) -> Self {
        Self {
            part: N::of(part),
            whole: N::of(whole),
        }
    }

    pub(crate) fn probability(self) -> Probability {
        self.part.out_of(self.whole)
    }
}

impl<N: Count> Ord for Share<N> {
    fn cmp(&self, other: &Self) -> Ordering {
        if self.whole == other.whole {
            return self.part.cmp(&other.part);
        }
        N::compare_products(self.part, other.whole, other.part, self.whole)
    }
}

impl<N: Count> PartialOrd for Share<N> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<N: Count> PartialEq for Share<N> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl<N: Count> Eq for Share<N> {}

/// How many of all orders Yvonne wins and loses.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tally<N> {
    pub(crate) wins: N,
    pub(crate) losses: N,
    pub(crate) orders: N,
}

impl<N: Count> Tally<N> {
    pub(crate) fn chance(self) -> Share<N> {
        Share {
            part: self.orders.plus(self.wins).minus(self.losses),
            whole: self.orders.plus(self.orders),
        }
    }

    pub(crate) fn outcome(self) -> Outcome {
        Outcome {
            win: self.wins.out_of(self.orders),
            loss: self.losses.out_of(self.orders),
            draw: self
                .orders
                .minus(self.wins)
                .minus(self.losses)
                .out_of(self.orders),
            chance: self.chance().probability(),
        }
    }
}

/// Pascal's triangle: the number of orders of every part of a deck.
pub(crate) struct Orders<N> {
    stride: usize,
    counts: Vec<N>,
}

impl<N: Count> Orders<N> {
    pub(crate) fn up_to(deck: Deck) -> Self {
        let stride = deck.black() + 1;
        let mut counts = vec![N::of(1); stride * (deck.red() + 1)];
        for at in (stride..counts.len()).filter(|at| at % stride > 0) {
            counts[at] = counts[at - 1].plus(counts[at - stride]);
        }
        Self { stride, counts }
    }

    /// The counts for `reds` red cards, by the number of black ones.
    pub(crate) fn with_reds(&self, reds: usize) -> &[N] {
        &self.counts[reds * self.stride..][..self.stride]
    }

    pub(crate) fn of(&self, deck: Deck) -> N {
        self.counts[deck.red() * self.stride + deck.black()]
    }
}
