//! Yvonne's exact chance after each card of a game that ends at the first match.
//!
//! A position is *worth* the sum, over all orders of the cards left, of 2 for a win and 1 for a
//! draw. That is the worth after a black card plus the worth after a red one, so one sweep back
//! from the empty deck values every position of the game.

use std::mem;

use crate::penney::counting::{Additive, Count, Orders, Widest};
use crate::penney::pattern::Pile;
use crate::penney::{ByPlayer, Colour, Deck, Pair};
use crate::progress::Cancelled;
use crate::{Probability, Progress};

/// The chance after each of `cards`, which are the first ones dealt from `deck`.
pub(super) fn chances_along(
    patterns: Pair,
    deck: Deck,
    cards: impl Iterator<Item = Colour>,
    progress: &Progress,
) -> Result<Vec<Probability>, Cancelled> {
    let automaton = Automaton::of(patterns);
    let path = automaton.follow(deck, cards);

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

/// Follows the longest start of either pattern that the cards so far end with.
///
/// RRB against RBB has the states "", R, RR, RB, RRB and RBB, numbered in that order. From RB a
/// black card leads to RBB, and a red one back to R.
struct Automaton {
    /// By state.
    moves: Vec<Moves>,
    /// The states of the whole patterns.
    won: ByPlayer<usize>,
}

/// The states that the next card can lead to.
#[derive(Clone, Copy)]
struct Moves {
    on_black: usize,
    on_red: usize,
}

#[derive(Clone, Copy)]
struct Position {
    state: usize,
    reds_left: usize,
}

impl Automaton {
    /// The state with nothing matched.
    const START: usize = 0;

    fn of(patterns: Pair) -> Self {
        let mut starts = Vec::new();
        for cards in 0..=patterns.yvonne.k() {
            starts.push(Pile::start_of(patterns.yvonne, cards));
            starts.push(Pile::start_of(patterns.zara, cards));
        }
        starts.dedup();

        let state_of = |pile: Pile| {
            let longest = starts.iter().rposition(|&start| pile.ends_with(start));
            longest.unwrap_or(Self::START)
        };
        let moves = starts.iter().map(|start| Moves {
            on_black: state_of(start.then(Colour::Black)),
            on_red: state_of(start.then(Colour::Red)),
        });

        Self {
            moves: moves.collect(),
            won: patterns.map(|pattern| state_of(Pile::start_of(pattern, pattern.k()))),
        }
    }

    /// The position after each of `cards`.
    fn follow(&self, deck: Deck, cards: impl Iterator<Item = Colour>) -> Vec<Position> {
        let mut state = Self::START;
        let mut reds_left = deck.red();

        let positions = cards.map(|card| {
            state = match card {
                Colour::Black => self.moves[state].on_black,
                Colour::Red => self.moves[state].on_red,
            };
            reds_left -= card.reds();
            Position { state, reds_left }
        });
        positions.collect()
    }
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
        let zeros = vec![vec![Widest::ZERO; automaton.moves.len()]; deck.red() + 1];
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
        let Automaton { moves, won } = self.automaton;

        for reds in self.deck.reds_among(left) {
            for (state, &moves) in moves.iter().enumerate() {
                self.now[reds][state] = self.undecided(left, reds, moves);
            }
            self.now[reds][won.yvonne] = self.certain_win(left, reds);
            self.now[reds][won.zara] = Widest::ZERO;
        }
    }

    fn undecided(&self, left: usize, reds: usize, moves: Moves) -> Widest {
        let draw = Widest::of(1);
        let after_black = || self.next[reds][moves.on_black];
        let after_red = || self.next[reds - 1][moves.on_red];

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

    fn chance(&self, left: usize, Position { state, reds_left }: Position) -> Probability {
        self.now[reds_left][state].out_of(self.certain_win(left, reds_left))
    }
}
