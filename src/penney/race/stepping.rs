//! Races on a deck or for the most matches, counted a symbol at a time.

use num_bigint::BigUint;
use rayon::prelude::*;

use super::course::{Course, Ways};
use super::graph::{Graph, Node};
use super::layer::{Inflow, Key, Layer, reds_of};
use super::price::{Cost, LEAST_SHARED_WORK, limbs_after, work_by_symbol};
use super::scores::{Pace, Scoreboard};
use super::standings::Standings;
use crate::Progress;
use crate::penney::automaton::START;
use crate::penney::error::Error;
use crate::penney::source::Deck;

/// The work of finding where a count goes.
const WORK_TO_PLACE: f64 = 12.0;

pub fn count(course: &Course, length: usize, progress: &Progress) -> Result<Ways, Error> {
    let graph = Graph::of(course);
    let steps = work_by_symbol(course, length, costs(course, &graph, length))?;
    let scoreboard = Scoreboard::new(course, length);
    progress.begin(steps.iter().sum());

    let mut games = Games::new(course, &graph, scoreboard);
    for work in steps {
        progress.check()?;
        games.draw_symbol(work >= LEAST_SHARED_WORK);
        games.settle_matches();
        progress.advance(work);
    }

    games.settle_the_rest();
    Ok(games.settled.ways)
}

/// What the nth symbol costs, for any n up to `length`.
fn costs(course: &Course, graph: &Graph, length: usize) -> impl Fn(usize) -> Cost {
    let standings = Standings::new(course, graph, length);
    let paces = Pace::of_scorers(course);
    let nodes = graph.nodes.len() as f64;
    let moves = graph.moves().count() as f64;
    let branches = f64::from(graph.most_branches());

    move |drawn| {
        let limbs = limbs_after(course, drawn);
        let keys = standings.after(drawn);
        let paths = branches.powi(drawn as i32);

        if !Scoreboard::fits_a_key(&paces, drawn) {
            return Cost::PROHIBITIVE;
        }
        let bytes_a_count = size_of::<Key>() as f64 + 8.0 * limbs;
        Cost {
            work: (moves * keys).min(paths) * (limbs + WORK_TO_PLACE),
            // The counts before the step, and those after it.
            bytes: 2.0 * (nodes * keys).min(paths) * bytes_a_count,
        }
    }
}

/// Every game, after some number of symbols.
struct Games<'a> {
    course: &'a Course,
    nodes: &'a [Node],
    scoreboard: Scoreboard,
    /// For each node.
    layers: Vec<Layer>,
    /// The weight of all sequences so far, which no count can pass.
    ceiling: BigUint,
    settled: Settled,
}

impl<'a> Games<'a> {
    fn new(course: &'a Course, graph: &'a Graph, scoreboard: Scoreboard) -> Self {
        let mut layers = vec![Layer::EMPTY; graph.nodes.len()];
        layers[START] = Layer::one_game(scoreboard.start());

        Self {
            course,
            nodes: &graph.nodes,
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
        let gather = |node| Layer::gather(self.inflows(node), &reds, width);

        self.layers = if is_shared {
            self.nodes.par_iter().map(gather).collect()
        } else {
            self.nodes.iter().map(gather).collect()
        };
    }

    fn inflows(&self, node: &Node) -> Vec<Inflow<'_>> {
        let inflows = node.moves.iter().map(|each| {
            let gain = self.scoreboard.gain(&each.scorers) + Key::from(each.is_red_card);
            self.layers[each.from].flow(gain, each.weight)
        });
        inflows.collect()
    }

    fn settle_matches(&mut self) {
        for (node, layer) in self.nodes.iter().zip(&mut self.layers) {
            if let Some(result) = node.result {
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

/// The games that are over, each weighted by the ways in which the deck could have gone on.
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
        if let Some(pack) = course.pack {
            self.orders_left = self.orders_after_a_card(pack);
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

/// For each symbol, the most keys that any node holds after it.
#[cfg(test)]
pub fn most_keys_held(course: &Course, length: usize) -> Vec<usize> {
    let graph = Graph::of(course);
    let mut games = Games::new(course, &graph, Scoreboard::new(course, length));

    let draw = |_| {
        games.draw_symbol(false);
        let held = games.layers.iter().map(|layer| layer.counts().count());
        held.max().unwrap_or(0)
    };
    (0..length).map(draw).collect()
}
