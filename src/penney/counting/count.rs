//! The fixed-width integers that hold numbers of deck orders, and the choice of the narrowest that
//! a game needs.

use std::cmp::Ordering;

use num_bigint::BigUint;
use ruint::Uint;

use crate::Probability;
use crate::penney::error::Error;
use crate::penney::game::Game;
use crate::penney::limits::{MOST_BITS, MOST_CARDS};
use crate::penney::source::Coin;

pub type U256 = Uint<256, 4>;
pub type U448 = Uint<448, 7>;
/// Holds the product of any two counts.
type Twice = Uint<896, 14>;

/// All that a recurrence needs of its numbers. Sums wrap, so a result that fits is exact whatever
/// happened on the way to it.
pub trait Additive: Copy + Send + Sync + 'static {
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

/// Numbers that also multiply, and divide by a small one. Products wrap too.
pub trait Scalable: Additive {
    fn of(value: usize) -> Self;
    fn times(self, other: Self) -> Self;
    /// Divides a count that has not wrapped.
    fn over(self, divisor: usize) -> Self;
}

/// A whole number of fixed width.
pub trait Count: Scalable + Ord {
    /// Compares `a × b` with `c × d`, in twice the width.
    fn compare_products(a: Self, b: Self, c: Self, d: Self) -> Ordering;
    /// `self × part / whole`, rounded down, where `part` is at most `whole`.
    fn share(self, part: Self, whole: Self) -> Self;
    fn out_of(self, whole: Self) -> Probability;
    /// Off by at most one part in 2^52.
    fn rounded(self) -> f64;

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

        impl Scalable for $narrow {
            fn of(value: usize) -> Self {
                Self::from(value as u64)
            }

            fn times(self, other: Self) -> Self {
                self.wrapping_mul(other)
            }

            fn over(self, divisor: usize) -> Self {
                self / Self::of(divisor)
            }
        }

        impl Count for $narrow {
            fn compare_products(a: Self, b: Self, c: Self, d: Self) -> Ordering {
                let left = <$wide>::from(a) * <$wide>::from(b);
                let right = <$wide>::from(c) * <$wide>::from(d);
                left.cmp(&right)
            }

            fn share(self, part: Self, whole: Self) -> Self {
                let product = Twice::from(self) * Twice::from(part);
                (product / Twice::from(whole)).to()
            }

            fn rounded(self) -> f64 {
                Widest::from(self).into()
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
impl_count!(U448, twice_as_wide: Twice, zero: U448::ZERO, one: U448::ONE, out_of: Probability::of_big);

/// For work too light to be worth a choice. It holds twice the orders of any deck.
pub type Widest = U448;

// A deck of n cards has fewer than 2^n orders.
const _: () = assert!(MOST_CARDS < MOST_BITS && MOST_BITS == Widest::BITS);

/// The sizes of integer that the engine is built for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Width {
    Bits64,
    Bits128,
    Bits256,
    Bits448,
}

impl Width {
    /// The narrowest that holds every number in a search.
    pub fn for_game(game: Game, k: usize) -> Result<Self, Error> {
        let bits = bits_needed(game, k);

        Self::holding(bits).ok_or_else(|| {
            Error::OutOfReach(format!(
                "k = {k} under {game} needs counts of {bits} bits: up to {} would fit",
                Widest::BITS
            ))
        })
    }

    fn holding(bits: u64) -> Option<Self> {
        match bits {
            0..=64 => Some(Self::Bits64),
            65..=128 => Some(Self::Bits128),
            129..=256 => Some(Self::Bits256),
            257..=448 => Some(Self::Bits448),
            _ => None,
        }
    }
}

fn bits_needed(game: Game, k: usize) -> u64 {
    let (Some(deck), Some(cards)) = (game.deck(), game.cards_in_play(k)) else {
        return game.coin().unwrap_or(Coin::FAIR).bits_for_odds(k);
    };

    // The cards in play have the most orders when their colours are as even as the deck allows.
    let fewer_colour = (cards / 2).min(deck.red()).min(deck.black());
    let placings_of_two_patterns = (cards + 2).pow(2);
    let orders = num_integer::binomial(BigUint::from(cards), BigUint::from(fewer_colour));
    (orders * placings_of_two_patterns).bits()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::penney::Rules;
    use crate::penney::tests::{coin, game};

    #[test]
    fn the_width_grows_with_the_deck() {
        let for_decks =
            |decks: usize| Width::for_game(game(Rules::FullDeck, 26 * decks, 26 * decks), 3);

        assert_eq!(Width::for_game(coin(), 26), Ok(Width::Bits64));
        assert_eq!(for_decks(1), Ok(Width::Bits64));
        assert_eq!(for_decks(2), Ok(Width::Bits128));
        assert_eq!(for_decks(4), Ok(Width::Bits256));
        assert_eq!(for_decks(8), Ok(Width::Bits448));
    }

    #[test]
    fn no_width_is_offered_for_more_bits_than_the_widest_has() {
        let widest = Widest::BITS as u64;
        assert_eq!(Width::holding(widest), Some(Width::Bits448));
        assert_eq!(Width::holding(widest + 1), None);
    }
}
