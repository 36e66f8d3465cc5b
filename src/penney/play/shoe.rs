//! Drawing colours at random.

use rand::Rng;

use crate::penney::source::Supply;
use crate::penney::{Coin, Colour};
use crate::random::Generator;

/// What is still to be dealt in one game.
///
/// A seed must deal the same games for ever, so the types asked of the generator are fixed.
pub(super) enum Shoe {
    Tosses,
    BentTosses { heads: u32, out_of: u32 },
    Cards { cards: u32, reds: u32 },
}

impl Shoe {
    pub(super) fn new(supply: Supply) -> Self {
        match supply {
            Supply::Tosses(Coin::FAIR) => Self::Tosses,
            Supply::Tosses(coin) => {
                let (heads, tails) = coin.weights();
                Self::BentTosses {
                    heads,
                    out_of: heads + tails,
                }
            }
            Supply::Cards(deck) => Self::Cards {
                cards: deck.cards() as u32,
                reds: deck.red() as u32,
            },
        }
    }

    /// The next colour, or `None` once the deck has run out.
    #[inline]
    pub(super) fn draw(&mut self, generator: &mut Generator) -> Option<Colour> {
        match self {
            Self::Tosses => Some(Colour::red_if(generator.random())),
            Self::BentTosses { heads, out_of } => {
                Some(Colour::red_if(generator.random_range(0..*out_of) < *heads))
            }
            Self::Cards { cards: 0, .. } => None,
            Self::Cards { cards, reds } => {
                let is_red = generator.random_range(0..*cards) < *reds;
                *cards -= 1;
                *reds -= u32::from(is_red);
                Some(Colour::red_if(is_red))
            }
        }
    }
}
