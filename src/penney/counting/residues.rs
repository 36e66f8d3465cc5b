//! Speeds up a count of hundreds of bits by making it once modulo each of several primes.
//!
//! A recurrence that only adds and subtracts can run on remainders. They need no carries, so many
//! lanes go through the vector registers at once; a pass with one prime fits the cache; and passes
//! are independent. The Chinese remainder theorem then gives the counts back.

use super::arithmetic::Arithmetic;
use super::count::Count;

/// The largest primes under 2³¹, as what each falls short by.
const SHORTFALLS: [i32; PASSES] = [
    1, 19, 61, 69, 85, 99, 105, 151, 159, 171, 225, 249, 295, 325,
];

const PASSES: usize = 14;

/// How many passes it takes to tell apart all counts under 2^`bits`. The first n primes multiply to
/// more than 2^(31n − 1).
pub const fn passes_for(bits: usize) -> usize {
    (bits + 1).div_ceil(31)
}

const fn prime(pass: usize) -> i32 {
    i32::MAX - (SHORTFALLS[pass] - 1)
}

/// Arithmetic on remainders, which run from 0 up to the prime of one pass.
#[derive(Clone, Copy)]
pub struct Modulo {
    prime: i32,
}

impl Modulo {
    pub fn for_pass(pass: usize) -> Self {
        Self { prime: prime(pass) }
    }

    /// From a value that is no more than the prime under 0, and less than the prime.
    #[inline(always)]
    fn raised(self, value: i32) -> i32 {
        let all_ones_if_negative = value >> 31;
        value + (all_ones_if_negative & self.prime)
    }
}

impl Arithmetic for Modulo {
    type Number = i32;
    const ZERO: i32 = 0;
    const ONE: i32 = 1;

    #[inline(always)]
    fn plus(self, a: i32, b: i32) -> i32 {
        self.raised(a - self.prime + b)
    }

    #[inline(always)]
    fn minus(self, a: i32, b: i32) -> i32 {
        self.raised(a - b)
    }

    #[inline(always)]
    fn total(self, terms: &[i32]) -> i32 {
        if let [only] = terms {
            return *only;
        }
        let total: u64 = terms.iter().map(|&term| u64::from(term as u32)).sum();
        (total % self.prime as u64) as i32
    }
}

/// The count with these remainders in the first passes, by Garner's method.
pub fn rebuilt<N: Count>(remainders: impl Iterator<Item = i32>) -> N {
    let remainders = remainders
        .enumerate()
        .map(|(pass, remainder)| (prime(pass) as u64, remainder as u64));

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
        let remainder = |pass| (count % U448::from(prime(pass))).to();

        assert_eq!(rebuilt::<U448>((0..PASSES).map(remainder)), count);
    }

    #[test]
    fn the_moduli_are_primes_and_enough_for_any_deck() {
        for prime in (0..PASSES).map(prime) {
            assert!((2..=prime.isqrt()).all(|divisor| prime % divisor != 0));
        }
        const { assert!(passes_for(Deck::MOST_CARDS) <= PASSES) };
    }
}
