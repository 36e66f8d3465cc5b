//! Following cards that someone else deals.

use super::playout::MOST_KEPT_CARDS;
use super::shoe::Shoe;
use super::table::Table;
use super::{Matchup, Moment, Playout};
use crate::penney::source::Supply;
use crate::penney::{Alphabet, Colour, Deck, Error};
use crate::text::grouped;
use crate::{Progress, random};

/// Why a card cannot come next. Cards are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Misdeal {
    #[error(
        "card {number} cannot be {name}: the deck holds no more {name} cards{why}",
        name = colour_name(*.colour),
        why = if *.patterns_are_out { ", as the patterns' cards are out of it" } else { "" }
    )]
    NoneLeft {
        number: usize,
        colour: Colour,
        patterns_are_out: bool,
    },
    #[error("{} {number} is one too many: the game is over by then", .alphabet.noun())]
    AfterTheEnd { number: usize, alphabet: Alphabet },
    #[error("a game can be followed for up to {} tosses", grouped(MOST_KEPT_CARDS))]
    TooLong,
}

impl From<Misdeal> for Error {
    fn from(misdeal: Misdeal) -> Self {
        match misdeal {
            Misdeal::NoneLeft { .. } => Self::NotInDeck(misdeal.to_string()),
            Misdeal::AfterTheEnd { .. } | Misdeal::TooLong => Self::OutOfReach(misdeal.to_string()),
        }
    }
}

fn colour_name(colour: Colour) -> &'static str {
    match colour {
        Colour::Red => "red",
        Colour::Black => "black",
    }
}

/// A game whose first cards are given.
pub(crate) struct Deal {
    matchup: Matchup,
    table: Table,
    left: Supply,
    moments: Vec<Moment>,
}

impl Deal {
    pub(crate) fn of(matchup: Matchup, cards: &[Colour]) -> Result<Self, Misdeal> {
        let mut deal = Self {
            matchup,
            table: Table::new(&matchup),
            left: matchup.supply,
            moments: Vec::new(),
        };
        cards.iter().try_for_each(|&card| deal.add(card))?;
        Ok(deal)
    }

    /// A card that is refused changes nothing.
    pub(crate) fn add(&mut self, card: Colour) -> Result<(), Misdeal> {
        let game = self.matchup.game;
        let number = self.moments.len() + 1;
        if self.is_over() {
            let alphabet = game.alphabet();
            return Err(Misdeal::AfterTheEnd { number, alphabet });
        }
        if number > MOST_KEPT_CARDS {
            return Err(Misdeal::TooLong);
        }

        if let Supply::Cards(deck) = &mut self.left {
            *deck = deck.less(1, card.reds()).ok_or(Misdeal::NoneLeft {
                number,
                colour: card,
                patterns_are_out: game.removes_patterns(),
            })?;
        }
        self.moments.push(self.table.lay(card));
        Ok(())
    }

    /// Adds up to `count` cards, drawn at random from what is left.
    pub(crate) fn add_at_random(&mut self, count: usize, seed: u64) {
        for _ in 0..count {
            // Each place has its own stream, so a card that is taken back comes again.
            let place = (self.moments.len() as u64) << u32::BITS;
            let card = Shoe::new(self.left).draw(&mut random::seeded(seed ^ place));
            if card.is_none_or(|card| self.add(card).is_err()) {
                break;
            }
        }
    }

    pub(crate) fn cards(&self) -> Vec<Colour> {
        self.moments.iter().map(|moment| moment.card).collect()
    }

    /// What the deck still holds. A coin has none.
    pub(crate) fn left(&self) -> Option<Deck> {
        self.left.deck()
    }

    fn is_over(&self) -> bool {
        self.table.is_won() || self.left().is_some_and(|deck| deck.cards() == 0)
    }

    /// The game so far, with the chance after each card.
    pub(crate) fn playout(&self, progress: &Progress) -> Result<Playout, Error> {
        let is_finished = self.is_over();
        Ok(Playout {
            skipped: 0,
            steps: self.matchup.steps(&self.moments, progress)?,
            is_finished,
            winner: self.table.leader().filter(|_| is_finished),
            flip: None,
            keeps_score: self.matchup.game.scoring().keeps_score(),
        })
    }
}
