//! What every deal needs, of a game or a race: symbols drawn at random, and a record of the latest.

use std::collections::VecDeque;

use rand::Rng;

use super::pattern::{Colour, Symbol};
use super::source::{Coin, Deck, Source, Supply};
use crate::random::Generator;

/// Rare patterns take millions of symbols, so a watched game keeps only its last stretch.
pub const MOST_KEPT: usize = 2000;

/// Numbered tickets, a run of them for each symbol.
///
/// A seed must deal the same games for ever, so the types asked of the generator are fixed.
pub struct Urn {
    /// For each symbol, the number after its last ticket.
    ends: Vec<u32>,
    /// Whether a ticket that is drawn stays out.
    runs_out: bool,
}

impl Urn {
    /// `pack` is what the patterns leave of a source that is a deck.
    pub fn new(source: &Source, pack: Option<Deck>) -> Self {
        let mut ends = match pack {
            Some(pack) => vec![pack.red() as u32, pack.black() as u32],
            None => source.weights().to_vec(),
        };
        for symbol in 1..ends.len() {
            ends[symbol] += ends[symbol - 1];
        }

        Self {
            ends,
            runs_out: pack.is_some(),
        }
    }

    /// The next symbol, or `None` once a deck has run out.
    pub fn draw(&mut self, generator: &mut Generator) -> Option<Symbol> {
        let tickets = *self.ends.last().filter(|&&tickets| tickets > 0)?;
        let ticket: u32 = generator.random_range(0..tickets);
        let symbol = self.ends.iter().filter(|&&end| end <= ticket).count();

        if self.runs_out {
            for end in &mut self.ends[symbol..] {
                *end -= 1;
            }
        }
        Some(symbol)
    }
}

/// The [`Urn`] of two colours, written out. A tally draws billions, and this deals a deck in under
/// half the time.
pub enum Shoe {
    Tosses,
    BentTosses { heads: u32, out_of: u32 },
    Cards { cards: u32, reds: u32 },
}

impl Shoe {
    pub fn new(supply: Supply) -> Self {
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
    pub fn draw(&mut self, generator: &mut Generator) -> Option<Colour> {
        match self {
            // Seeds fix that a fair coin is one random bit, and that 1 is heads.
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

/// The last [`MOST_KEPT`] moments of a deal.
pub struct RecentMoments<Moment> {
    pub kept: VecDeque<Moment>,
    /// How many came before them.
    pub skipped: usize,
}

impl<Moment> RecentMoments<Moment> {
    pub fn new() -> Self {
        Self {
            kept: VecDeque::new(),
            skipped: 0,
        }
    }

    /// Returns the oldest moment, if it had to make room.
    #[inline]
    pub fn push(&mut self, moment: Moment) -> Option<Moment> {
        let mut oldest = None;
        if self.kept.len() == MOST_KEPT {
            oldest = self.kept.pop_front();
            self.skipped += 1;
        }
        self.kept.push_back(moment);
        oldest
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::seeded;

    #[test]
    fn the_shoe_deals_as_the_urn_does() {
        let coins = [(1, 2), (7, 10), (1, 3)].map(|(heads, out_of)| {
            let coin = Coin::new(heads, out_of).unwrap();
            (Supply::Tosses(coin), Source::coin(coin))
        });
        let decks = [(26, 26), (3, 40), (5, 0)].map(|(red, black)| {
            let deck = Deck::new(red, black).unwrap();
            (Supply::Cards(deck), Source::deck(deck))
        });

        for (seed, (supply, source)) in (1..).zip(coins.into_iter().chain(decks)) {
            let (mut shoe, mut for_shoe) = (Shoe::new(supply), seeded(seed));
            let (mut urn, mut for_urn) = (Urn::new(&source, supply.deck()), seeded(seed));
            // The urn reads the same bit, but takes 0 for heads.
            let is_swapped = supply.coin() == Some(Coin::FAIR);

            for _ in 0..200 {
                let drawn = shoe.draw(&mut for_shoe).map(Colour::symbol);
                let expected = urn
                    .draw(&mut for_urn)
                    .map(|symbol| symbol ^ usize::from(is_swapped));
                assert_eq!(drawn, expected, "{source}");
            }
        }
    }
}
