//! Yvonne's exact chance after each card of a game that ends at the first match.
//!
//! A position is *worth* the sum, over all orders of the cards left, of 2 for a win and 1 for a
//! draw. That is the worth after a black card plus the worth after a red one, so one sweep back
//! from the empty deck values every position of the game.

use std::mem;

use super::count::{Additive, Count, Scalable, Widest};
use super::orders::Orders;
use crate::penney::automaton::{Automaton, MatchState, START};
use crate::penney::pattern::{BLACK, Colour, Pair, RED};
use crate::penney::player::Player;
use crate::penney::source::Deck;
use crate::progress::Cancelled;
use crate::{Probability, Progress};

/// The chance after each of `cards`, which are the first ones dealt from `deck`.
pub fn chances_along(
    patterns: Pair,
    deck: Deck,
    cards: impl Iterator<Item = Colour>,
    progress: &Progress,
) -> Result<Vec<Probability>, Cancelled> {
    let automaton = Automaton::of_pair(patterns, deck);
    let path = positions(&automaton, deck, cards);

    let mut worths = Worths::new(&automaton, deck);
    let mut chances = Vec::new();
    for left in 0..deck.cards() {
        progress.check()?;
        worths.step_back_to(left);

        let dealt = deck.cards() - left;
        if let Some(&position) = path.get(dealt - 1) {
            chances.push(worths.chance(left, position));
        }
    }

    chances.reverse();
    Ok(chances)
}

#[derive(Clone, Copy)]
struct LivePosition {
    state: usize,
    reds_left: usize,
}

/// The position after each of `cards`.
fn positions(
    automaton: &Automaton,
    deck: Deck,
    cards: impl Iterator<Item = Colour>,
) -> Vec<LivePosition> {
    let mut state = START;
    let mut reds_left = deck.red();

    let positions = cards.map(|card| {
        state = automaton.states[state].next[card.symbol()];
        reds_left -= card.reds();
        LivePosition { state, reds_left }
    });
    positions.collect()
}

/// The worth of every position with some number of cards left, by reds left and then by state.
struct Worths<'a> {
    automaton: &'a Automaton,
    deck: Deck,
    orders: Orders<Widest>,
    now: Vec<Vec<Widest>>,
    /// The same, once one more card is dealt.
    next: Vec<Vec<Widest>>,
}

impl<'a> Worths<'a> {
    fn new(automaton: &'a Automaton, deck: Deck) -> Self {
        let zeros = vec![vec![Widest::ZERO; automaton.states.len()]; deck.red() + 1];
        Self {
            automaton,
            deck,
            orders: Orders::up_to(deck),
            now: zeros.clone(),
            next: zeros,
        }
    }

    /// Values the positions with `left` cards left, which is 0 at first and one more each time.
    fn step_back_to(&mut self, left: usize) {
        mem::swap(&mut self.now, &mut self.next);

        for reds in self.deck.reds_among(left) {
            for (at, state) in self.automaton.states.iter().enumerate() {
                self.now[reds][at] = match state.matching.first() {
                    None => self.undecided(left, reds, state),
                    Some(&winner) if winner == Player::Yvonne.offset() => {
                        self.certain_win(left, reds)
                    }
                    Some(_) => Widest::ZERO,
                };
            }
        }
    }

    fn undecided(&self, left: usize, reds: usize, state: &MatchState) -> Widest {
        let draw = Widest::of(1);
        let after_black = || self.next[reds][state.next[BLACK]];
        let after_red = || self.next[reds - 1][state.next[RED]];

        let blacks = left - reds;
        match (reds, blacks) {
            (0, 0) => draw,
            (0, _) => after_black(),
            (_, 0) => after_red(),
            _ => after_black().plus(after_red()),
        }
    }

    fn certain_win(&self, left: usize, reds: usize) -> Widest {
        self.orders.with_reds(reds)[left - reds].doubled()
    }

    fn chance(&self, left: usize, LivePosition { state, reds_left }: LivePosition) -> Probability {
        self.now[reds_left][state].out_of(self.certain_win(left, reds_left))
    }
}
