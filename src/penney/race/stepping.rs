//! Races of a bounded length, counted a symbol at a time.

use num_bigint::BigUint;
use rayon::prelude::*;

use super::course::{Course, Ways};
use super::layer::{Inflow, Key, Layer, reds_of};
use super::price::Price;
use super::scores::Scoreboard;
use crate::Progress;
use crate::penney::automaton::{Automaton, START, State};
use crate::penney::error::Error;
use crate::penney::source::Deck;

/// A step of less work than this is quicker on one thread.
const LEAST_SHARED_WORK: u64 = 200_000;

pub fn count(course: &Course, length: usize, progress: &Progress) -> Result<Ways, Error> {
    let automaton = course.automaton();
    let price = Price::of(course, &automaton, length)?;
    progress.begin(price.steps.iter().sum());

    let mut games = Games::new(course, &automaton, price.scoreboard);
    for work in price.steps {
        progress.check()?;
        games.draw_symbol(work >= LEAST_SHARED_WORK);
        games.settle_matches();
        progress.advance(work);
    }

    games.settle_the_rest();
    Ok(games.settled.ways)
}

/// Every game, after some number of symbols.
struct Games<'a> {
    course: &'a Course,
    states: &'a [State],
    scoreboard: Scoreboard,
    /// For each state.
    layers: Vec<Layer>,
    /// The weight of all sequences so far, which no count can pass.
    ceiling: BigUint,
    settled: Settled,
}

impl<'a> Games<'a> {
    fn new(course: &'a Course, automaton: &'a Automaton, scoreboard: Scoreboard) -> Self {
        let mut layers = vec![Layer::EMPTY; automaton.states.len()];
        layers[START] = Layer::one_game(scoreboard.start());

        Self {
            course,
            states: &automaton.states,
            scoreboard,
            layers,
            ceiling: BigUint::from(1u32),
            settled: Settled::new(course),
        }
    }

    fn draw_symbol(&mut self, is_shared: bool) {
        self.ceiling *= self.course.source.total_weight();
        self.settled.draw_symbol(self.course);

        let width = self.ceiling.iter_u64_digits().len();
        let reds = self.course.reds_among(self.settled.drawn);
        let gather = |state| Layer::gather(&self.inflows(state), &reds, width);

        self.layers = if is_shared {
            self.states.par_iter().map(gather).collect()
        } else {
            self.states.iter().map(gather).collect()
        };
    }

    fn inflows(&self, state: &State) -> Vec<Inflow<'_>> {
        let scored = self.scoreboard.gain(&state.matching);
        let inflows = state.arrivals.iter().map(|arrival| Inflow {
            layer: &self.layers[arrival.from],
            gain: scored + Key::from(arrival.is_red_card),
            weight: arrival.weight,
        });
        inflows.collect()
    }

    fn settle_matches(&mut self) {
        for (state, layer) in self.states.iter().zip(&mut self.layers) {
            if state.ends_the_game() {
                let result = self.course.result_of(&state.matching);
                for (key, count) in layer.counts() {
                    self.settled.add(result, key, count);
                }
                *layer = Layer::EMPTY;
            }
        }
    }

    /// Ends the games that have drawn every symbol they may.
    fn settle_the_rest(&mut self) {
        for (key, count) in self.layers.iter().flat_map(Layer::counts) {
            let result = if self.course.stops_at_a_match() {
                self.course.draw_index()
            } else {
                self.course.result_of(&self.scoreboard.leaders(key))
            };
            self.settled.add(result, key, count);
        }
    }
}

/// The games that are over, each weighted by the ways in which the source could have gone on.
struct Settled {
    ways: Ways,
    drawn: usize,
    /// The orders of the rest of the deck, by red cards dealt. An endless source has just a 1.
    orders_left: Vec<BigUint>,
}

impl Settled {
    fn new(course: &Course) -> Self {
        let orders_of = |pack: Deck| {
            num_integer::binomial(BigUint::from(pack.cards()), BigUint::from(pack.red()))
        };
        Self {
            ways: Ways::none(course),
            drawn: 0,
            orders_left: vec![course.pack.map_or(BigUint::from(1u32), orders_of)],
        }
    }

    fn draw_symbol(&mut self, course: &Course) {
        match course.pack {
            Some(pack) => self.orders_left = self.orders_after_a_card(pack),
            None => {
                for ways in self.ways.by_result.iter_mut() {
                    *ways *= course.source.total_weight();
                }
                self.ways.length *= course.source.total_weight();
            }
        }
        self.drawn += 1;
    }

    /// Each colour starts a share of the orders that is its share of the cards left.
    fn orders_after_a_card(&self, pack: Deck) -> Vec<BigUint> {
        let cards_left = pack.cards() - self.drawn;

        let mut after = vec![BigUint::ZERO; self.drawn + 2];
        for reds in pack.reds_among(self.drawn) {
            let red_first = &self.orders_left[reds] * (pack.red() - reds) / cards_left;
            after[reds] = &self.orders_left[reds] - &red_first;
            after[reds + 1] = red_first;
        }
        after
    }

    fn add(&mut self, result: usize, key: Key, count: BigUint) {
        let ways = count * &self.orders_left[reds_of(key)];
        self.ways.by_result[result] += &ways;
        self.ways.length += ways * self.drawn;
    }
}
