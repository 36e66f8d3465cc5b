//! Choosing integers that are wide enough.

use num_bigint::BigUint;

use super::U448;
use crate::penney::{Coin, Deck, Error, Game, Pattern};

/// For work too light to be worth a choice. It holds twice the orders of any deck.
pub(in crate::penney) type Widest = U448;

// A deck of n cards has fewer than 2^n orders.
const _: () = assert!(Deck::MOST_CARDS < Widest::BITS);

/// The sizes of integer that the engine is built for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::penney) enum Width {
    Bits64,
    Bits128,
    Bits256,
    Bits448,
}

impl Width {
    /// The narrowest that holds every number in a search.
    pub(in crate::penney) fn for_game(game: Game, k: usize) -> Result<Self, Error> {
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
    let (Some(deck), Some(cards)) = (game.deck(), game.source().cards_in_play(k)) else {
        return bits_for_tosses(game.coin().unwrap_or(Coin::FAIR), k);
    };

    // The cards in play have the most orders when their colours are as even as the deck allows.
    let fewer_colour = (cards / 2).min(deck.red()).min(deck.black());
    let placings_of_two_patterns = (cards + 2).pow(2);
    (choose(cards, fewer_colour) * placings_of_two_patterns).bits()
}

/// The largest term of a Conway number, scaled to be whole, is that of k tosses of the rarer side.
/// Each shorter term is at most half of the next, so a side of the odds is under twice that, and a
/// chance doubles the sum of two sides.
fn bits_for_tosses(coin: Coin, k: usize) -> u64 {
    let (heads, tails) = coin.weights();
    let largest_term = (BigUint::from(heads + tails) * heads.max(tails)).pow(k as u32);
    (largest_term * 8u8 - 1u8).bits()
}

/// The longest patterns whose odds with this coin fit the widest integers.
pub(in crate::penney) fn longest_countable(coin: Coin) -> usize {
    let fits = |&k: &usize| Width::holding(bits_for_tosses(coin, k)).is_some();
    (1..=Pattern::LONGEST).rfind(fits).unwrap_or(0)
}

fn choose(from: usize, chosen: usize) -> BigUint {
    (0..chosen).fold(BigUint::from(1u8), |ways, taken| {
        ways * (from - taken) / (taken + 1)
    })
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
