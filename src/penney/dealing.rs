//! What every deal needs, of a game or a race: symbols drawn at random, and a record of the latest.

use std::collections::VecDeque;

use rand::Rng;

use super::pattern::{Colour, RED, Symbol};
use super::source::{Deck, Source, Supply};
use crate::random::Generator;

/// Rare patterns take millions of symbols, so a watched game keeps only its last stretch.
pub const MOST_KEPT: usize = 2000;

/// Numbered tickets, a run of them for each symbol. `Ends` is a list, or for two colours an array.
///
/// A seed must deal the same games for ever, so the types asked of the generator are fixed.
pub struct Urn<Ends> {
    /// For each symbol, the number after its last ticket.
    ends: Ends,
    /// Whether a ticket that is drawn stays out.
    runs_out: bool,
}

impl<Ends: AsMut<[u32]>> Urn<Ends> {
    fn new(mut tickets: Ends, runs_out: bool) -> Self {
        let mut so_far = 0;
        for count in tickets.as_mut() {
            so_far += *count;
            *count = so_far;
        }
        Self {
            ends: tickets,
            runs_out,
        }
    }

    /// The next symbol, or `None` once a deck has run out.
    #[inline]
    pub fn draw(&mut self, generator: &mut Generator) -> Option<Symbol> {
        let ends = self.ends.as_mut();
        let tickets = *ends.last().filter(|&&tickets| tickets > 0)?;
        let ticket: u32 = generator.random_range(0..tickets);

        // No branch depends on the ticket, which no processor could predict.
        let mut symbol = 0;
        for end in ends {
            symbol += usize::from(ticket >= *end);
            *end -= u32::from(self.runs_out & (ticket < *end));
        }
        Some(symbol)
    }
}

impl Urn<Vec<u32>> {
    /// `pack` is what the patterns leave of a source that is a deck.
    pub fn of_symbols(source: &Source, pack: Option<Deck>) -> Self {
        match pack {
            Some(pack) => Self::new(tickets(pack).into(), true),
            None => Self::new(source.weights().into(), false),
        }
    }
}

impl Urn<[u32; 2]> {
    pub fn of_colours(supply: Supply) -> Self {
        match supply {
            Supply::Tosses(coin) => Self::new(coin.weights().into(), false),
            Supply::Cards(deck) => Self::new(tickets(deck), true),
        }
    }

    #[inline]
    pub fn draw_colour(&mut self, generator: &mut Generator) -> Option<Colour> {
        // Seeds fix that a game's fair coin is one random bit, where 1 is heads.
        if !self.runs_out && self.ends == [1, 2] {
            return Some(Colour::red_if(generator.random()));
        }
        Some(Colour::red_if(self.draw(generator)? == RED))
    }
}

fn tickets(deck: Deck) -> [u32; 2] {
    [deck.red() as u32, deck.black() as u32]
}

/// The last [`MOST_KEPT`] moments of a deal.
pub struct Record<Moment> {
    pub kept: VecDeque<Moment>,
    /// How many came before them.
    pub skipped: usize,
}

impl<Moment> Record<Moment> {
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
