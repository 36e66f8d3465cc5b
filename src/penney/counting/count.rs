//! Whole numbers of deck orders, in whichever width the deck needs.

use std::cmp::Ordering;

use ruint::Uint;

use crate::Probability;

pub(in crate::penney) type U256 = Uint<256, 4>;
pub(in crate::penney) type U448 = Uint<448, 7>;

/// All that a recurrence needs of its numbers. Sums wrap, so a result that fits is exact whatever
/// happened on the way to it.
pub(in crate::penney) trait Additive: Copy + Send + Sync + 'static {
    const ZERO: Self;
    const ONE: Self;

    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;

    #[inline(always)]
    fn total(terms: &[Self]) -> Self {
        terms.iter().copied().fold(Self::ZERO, Self::plus)
    }

    #[inline(always)]
    fn doubled(self) -> Self {
        self.plus(self)
    }

    #[inline(always)]
    fn increase(&mut self, more: Self) {
        *self = self.plus(more);
    }

    #[inline(always)]
    fn decrease(&mut self, less: Self) {
        *self = self.minus(less);
    }
}

/// A whole number of fixed width. Products wrap too.
pub(in crate::penney) trait Count: Additive + Ord {
    fn of(value: usize) -> Self;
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

macro_rules! impl_count {
    ($narrow:ty, twice_as_wide: $wide:ty, zero: $zero:expr, one: $one:expr, out_of: $out_of:expr) => {
        impl Additive for $narrow {
            const ZERO: Self = $zero;
            const ONE: Self = $one;

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline(always)]
            fn minus(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }
        }

        impl Count for $narrow {
            fn of(value: usize) -> Self {
                Self::from(value as u64)
            }

            fn times(self, other: Self) -> Self {
                self.wrapping_mul(other)
            }

            fn over(self, divisor: usize) -> Self {
                self / Self::of(divisor)
            }

            fn compare_products(a: Self, b: Self, c: Self, d: Self) -> Ordering {
                let left = <$wide>::from(a) * <$wide>::from(b);
                let right = <$wide>::from(c) * <$wide>::from(d);
                left.cmp(&right)
            }

            fn out_of(self, whole: Self) -> Probability {
                $out_of(self.into(), whole.into())
            }
        }
    };
}

impl_count!(u64, twice_as_wide: u128, zero: 0, one: 1, out_of: Probability::of_u64);
impl_count!(u128, twice_as_wide: U256, zero: 0, one: 1, out_of: Probability::of_u128);
impl_count!(U256, twice_as_wide: Uint<512, 8>, zero: U256::ZERO, one: U256::ONE, out_of: Probability::of_big);
impl_count!(U448, twice_as_wide: Uint<896, 14>, zero: U448::ZERO, one: U448::ONE, out_of: Probability::of_big);
