//! Wide counts as their remainders by several primes.
//!
//! A recurrence that only adds and subtracts can run on remainders. Four of them fill one vector
//! register and need no carries, a pass over them fits the cache, and passes are independent. The
//! Chinese remainder theorem then gives the counts back.

use super::count::{Additive, Count};

const AT_ONCE: usize = 4;

/// The largest primes under 2³¹, as what each falls short by.
const SHORTFALLS: [[i32; AT_ONCE]; PASSES] = [
    [1, 19, 61, 69],
    [85, 99, 105, 151],
    [159, 171, 225, 249],
    [295, 325, 379, 399],
];

pub(super) const PASSES: usize = 4;

/// The primes of one pass multiply to more than 2 to this power.
pub(super) const BITS_A_PASS: usize = 31 * AT_ONCE - 1;

const fn prime(pass: usize, lane: usize) -> i32 {
    i32::MAX - (SHORTFALLS[pass][lane] - 1)
}

/// The remainders of one pass, each from 0 up to its prime.
pub(super) type Remainders = [i32; AT_ONCE];

#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Residues<const PASS: usize>(pub(super) Remainders);

impl<const PASS: usize> Residues<PASS> {
    const PRIMES: Remainders = [
        prime(PASS, 0),
        prime(PASS, 1),
        prime(PASS, 2),
        prime(PASS, 3),
    ];

    /// From values that are each less than their prime away from 0.
    #[inline(always)]
    fn raised(value_of: impl Fn(usize) -> i32) -> Self {
        Self(std::array::from_fn(|lane| {
            let value = value_of(lane);
            let all_ones_if_negative = value >> 31;
            value + (all_ones_if_negative & Self::PRIMES[lane])
        }))
    }
}

impl<const PASS: usize> Additive for Residues<PASS> {
    const ZERO: Self = Self([0; AT_ONCE]);
    const ONE: Self = Self([1; AT_ONCE]);

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self::raised(|lane| self.0[lane] - Self::PRIMES[lane] + other.0[lane])
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self::raised(|lane| self.0[lane] - other.0[lane])
    }
}

/// The count with these remainders in the first passes, by Garner's method.
pub(super) fn rebuilt<N: Count>(passes: impl Iterator<Item = Remainders>) -> N {
    let remainders = passes.enumerate().flat_map(|(pass, remainders)| {
        (0..AT_ONCE).map(move |lane| (prime(pass, lane) as u64, remainders[lane] as u64))
    });

    // The count's digits, where each prime in turn is the base.
    let mut digits: Vec<(u64, u64)> = Vec::new();
    for (prime, remainder) in remainders {
        let digit = digits.iter().fold(remainder, |rest, &(base, digit)| {
            (rest + prime - digit % prime) * inverse(base, prime) % prime
        });
        digits.push((prime, digit));
    }

    digits.iter().rev().fold(N::ZERO, |high, &(base, digit)| {
        high.times(N::of(base as usize)).plus(N::of(digit as usize))
    })
}

/// By Fermat's little theorem.
fn inverse(value: u64, prime: u64) -> u64 {
    let exponent = prime - 2;
    (0..31).rev().fold(1, |power, bit| {
        let factor = if exponent >> bit & 1 == 1 { value } else { 1 };
        power * power % prime * factor % prime
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::penney::Deck;
    use crate::penney::counting::U448;

    #[test]
    fn a_count_is_rebuilt_from_its_remainders() {
        let count = U448::from(3).pow(U448::from(260));
        let remainders =
            |pass| std::array::from_fn(|lane| (count % U448::from(prime(pass, lane))).to());

        assert_eq!(rebuilt::<U448>((0..PASSES).map(remainders)), count);
    }

    #[test]
    fn the_moduli_are_primes_and_enough_for_any_deck() {
        for prime in (0..PASSES * AT_ONCE).map(|at| prime(at / AT_ONCE, at % AT_ONCE)) {
            assert!((2..=prime.isqrt()).all(|divisor| prime % divisor != 0));
        }
        const { assert!(PASSES * BITS_A_PASS >= Deck::MOST_CARDS) };
    }
}
