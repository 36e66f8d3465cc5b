//! The race for the most matches, counted a symbol at a time.

use std::mem;

use num_bigint::BigUint;
use num_integer::binomial;
use rayon::prelude::*;

use super::course::{Course, Ways};
use super::graph::{Graph, Node};
use super::layer::{Inflow, KeyedCounts, ScoreKey, reds_of};
use super::price::{Cost, LEAST_SHARED_WORK, limbs_after, work_by_symbol};
use super::scores::{Pace, Scoreboard};
use super::standings::Standings;
use crate::Progress;
use crate::penney::automaton::START;
use crate::penney::error::Error;

/// The work of finding where a count goes.
const WORK_TO_PLACE: f64 = 12.0;

pub fn count(course: &Course, length: usize, progress: &Progress) -> Result<Ways, Error> {
    let graph = Graph::of(course);
    let steps = work_by_symbol(course, length, costs(course, &graph, length))?;
    let scoreboard = Scoreboard::new(course, length);
    progress.begin(steps.iter().sum());

    let mut games = ScoredGames::new(course, &graph, scoreboard);
    for work in steps {
        progress.check()?;
        games.draw_symbol(work >= LEAST_SHARED_WORK);
        progress.advance(work);
    }
    Ok(games.ways())
}

/// What the nth symbol costs, for any n up to `length`.
fn costs(course: &Course, graph: &Graph, length: usize) -> impl Fn(usize) -> Cost {
    let standings = Standings::new(course, graph, length);
    let paces = Pace::of_each(course);
    let bits_a_symbol = f64::from(course.source.total_weight()).log2();
    let nodes = graph.nodes.len() as f64;
    let moves = graph.moves().count() as f64;
    let branches = f64::from(graph.most_branches());

    move |drawn| {
        let limbs = limbs_after(drawn, bits_a_symbol);
        let keys = standings.after(drawn);
        let paths = branches.powi(drawn as i32);

        if !Scoreboard::fits_a_key(&paces, drawn) {
            return Cost::PROHIBITIVE;
        }
        let bytes_a_count = size_of::<ScoreKey>() as f64 + 8.0 * limbs;
        Cost {
            work: (moves * keys).min(paths) * (limbs + WORK_TO_PLACE),
            // The counts before the step, and those after it.
            bytes: 2.0 * (nodes * keys).min(paths) * bytes_a_count,
        }
    }
}

/// Every game, after some number of symbols.
struct ScoredGames<'a> {
    course: &'a Course,
    nodes: &'a [Node],
    scoreboard: Scoreboard,
    /// For each node.
    layers: Vec<KeyedCounts>,
    /// Those of the step before, kept because fresh memory is slow.
    spare: Vec<KeyedCounts>,
    /// The weight of all sequences so far, which no count can pass.
    ceiling: BigUint,
    drawn: usize,
}

impl<'a> ScoredGames<'a> {
    fn new(course: &'a Course, graph: &'a Graph, scoreboard: Scoreboard) -> Self {
        let mut layers = vec![KeyedCounts::EMPTY; graph.nodes.len()];
        layers[START] = KeyedCounts::one_game(scoreboard.start());

        Self {
            course,
            nodes: &graph.nodes,
            scoreboard,
            spare: layers.clone(),
            layers,
            ceiling: BigUint::from(1u32),
            drawn: 0,
        }
    }

    fn draw_symbol(&mut self, is_shared: bool) {
        self.ceiling *= self.course.source.total_weight();
        self.drawn += 1;

        let mut next = mem::take(&mut self.spare);
        let width = self.ceiling.iter_u64_digits().len();
        let reds = self.course.reds_among(self.drawn);
        let gather =
            |(layer, node): (&mut KeyedCounts, _)| layer.gather(self.inflows(node), &reds, width);

        if is_shared {
            next.par_iter_mut().zip(self.nodes).for_each(gather);
        } else {
            next.iter_mut().zip(self.nodes).for_each(gather);
        }
        self.spare = mem::replace(&mut self.layers, next);
    }

    fn inflows(&self, node: &Node) -> Vec<Inflow<'_>> {
        let inflows = node.moves.iter().map(|each| {
            let gain = self.scoreboard.gain(&each.scorers) + ScoreKey::from(each.is_red_card);
            self.layers[each.from].flow(gain, each.weight)
        });
        inflows.collect()
    }

    /// Ends the games here.
    fn ways(&self) -> Ways {
        let orders_left = self.orders_left();

        let mut ways = Ways::none(self.course);
        for (key, count) in self.layers.iter().flat_map(KeyedCounts::counts) {
            let result = self.course.result_of(&self.scoreboard.leaders(key));
            ways.by_result[result] += count * &orders_left[reds_of(key)];
        }
        ways.length = ways.by_result.iter().sum::<BigUint>() * self.drawn;
        ways
    }

    /// The orders of the rest of the deck, by red cards dealt. An endless source has just a 1.
    fn orders_left(&self) -> Vec<BigUint> {
        let Some(pack) = self.course.pack else {
            return vec![1u32.into()];
        };
        let cards_left = pack.cards() - self.drawn;
        let orders = |reds| binomial(cards_left.into(), BigUint::from(pack.red() - reds));
        (0..=pack.red()).map(orders).collect()
    }
}

/// For each symbol, the most keys that any node holds after it.
#[cfg(test)]
pub fn most_keys_held(course: &Course, length: usize) -> Vec<usize> {
    let graph = Graph::of(course);
    let mut games = ScoredGames::new(course, &graph, Scoreboard::new(course, length));

    let draw = |_| {
        games.draw_symbol(false);
        let held = games.layers.iter().map(|layer| layer.counts().count());
        held.max().unwrap_or(0)
    };
    (0..length).map(draw).collect()
}
