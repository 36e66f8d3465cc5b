//! What each symbol weighs, so that a deck can be counted as an endless source is.
//!
//! A black card weighs 1, and a red one a power of two above every count. A sum of games is then a
//! row of counts side by side, one for each number of red cards. Once all the cards are drawn, the
//! count for the deck's own number holds just the games that the deck can deal.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::course::{Course, Ways};
use crate::penney::pattern::RED;
use crate::penney::source::Deck;

pub struct Weights {
    pub by_symbol: Vec<BigUint>,
    pub total: BigUint,
    pack: Option<Deck>,
}

impl Weights {
    pub fn of(course: &Course) -> Self {
        let weights = course.source.weights().iter();
        let mut by_symbol: Vec<_> = weights.map(|&weight| BigUint::from(weight)).collect();
        if let Some(pack) = course.pack {
            by_symbol[RED] <<= bits_a_count(pack);
        }

        Self {
            total: by_symbol.iter().sum(),
            by_symbol,
            pack: course.pack,
        }
    }

    /// How much longer each symbol makes a sum of games.
    pub fn bits_a_symbol(&self) -> f64 {
        self.total.to_f64().map_or(f64::INFINITY, f64::log2)
    }

    /// Those of the `ways` of `drawn` symbols that the source can deal.
    pub fn possible(&self, ways: Ways, drawn: usize) -> Ways {
        let Some(pack) = self.pack else {
            return ways;
        };
        let bits = bits_a_count(pack);
        let mask = (BigUint::from(1u32) << bits) - 1u32;
        let rest_of_deck = self.total.pow((pack.cards() - drawn) as u32);

        let of_deck = |row: BigUint| ((row * &rest_of_deck) >> (bits * pack.red())) & &mask;
        Ways {
            by_result: ways.by_result.into_iter().map(of_deck).collect(),
            length: of_deck(ways.length),
        }
    }
}

/// Room for every game to be counted once for each card, in whole limbs.
fn bits_a_count(pack: Deck) -> usize {
    let bits_of_cards = (pack.cards() + 1).ilog2() as usize + 1;
    (pack.cards() + bits_of_cards).next_multiple_of(64)
}
