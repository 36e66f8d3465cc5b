//! The ways to add and subtract that a recurrence can run in: integers, floating point, or
//! remainders by a prime that is chosen at run time.

use std::marker::PhantomData;

use super::count::Additive;

pub trait Arithmetic: Copy {
    type Number: Copy;
    const ZERO: Self::Number;
    const ONE: Self::Number;

    fn plus(self, a: Self::Number, b: Self::Number) -> Self::Number;
    fn minus(self, a: Self::Number, b: Self::Number) -> Self::Number;
    fn total(self, terms: &[Self::Number]) -> Self::Number;
}

/// The arithmetic that `N` has of its own.
#[derive(Clone, Copy)]
pub struct Native<N>(PhantomData<N>);

impl<N> Native<N> {
    pub const NEW: Self = Self(PhantomData);
}

impl<N: Additive> Arithmetic for Native<N> {
    type Number = N;
    const ZERO: N = N::ZERO;
    const ONE: N = N::ONE;

    #[inline(always)]
    fn plus(self, a: N, b: N) -> N {
        a.plus(b)
    }

    #[inline(always)]
    fn minus(self, a: N, b: N) -> N {
        a.minus(b)
    }

    #[inline(always)]
    fn total(self, terms: &[N]) -> N {
        N::total(terms)
    }
}
