//! The automaton without its repeats: states that have the same future are one node.
//!
//! A match scores on the way into a node. So a die's six faces, raced for the most matches, need
//! one node where the automaton has seven states.

use rustc_hash::FxHashMap;

use super::course::Course;

/// For a race that plays on after a match. The first node is the start.
pub struct Graph {
    pub nodes: Vec<Node>,
}

pub struct Node {
    /// The moves that lead here.
    pub moves: Vec<Move>,
}

pub struct Move {
    pub from: usize,
    pub weight: u32,
    pub is_red_card: bool,
    /// The players who gain a point.
    pub scorers: Vec<usize>,
}

impl Graph {
    pub fn of(course: &Course) -> Self {
        let states = course.automaton().states;

        let mut nodes = Vec::new();
        let mut by_future = FxHashMap::default();
        let mut node_of = Vec::new();
        let mut is_a_repeat = Vec::new();
        for state in &states {
            let unused = nodes.len();
            let node = *by_future.entry(&state.next).or_insert(unused);

            if node == unused {
                nodes.push(Node { moves: Vec::new() });
            }
            node_of.push(node);
            is_a_repeat.push(node != unused);
        }

        for (state, &node) in states.iter().zip(&node_of) {
            let arrivals = state.arrivals.iter().filter(|it| !is_a_repeat[it.from]);
            nodes[node].moves.extend(arrivals.map(|arrival| Move {
                from: node_of[arrival.from],
                weight: arrival.weight,
                is_red_card: arrival.is_red_card,
                scorers: state.matching.clone(),
            }));
        }
        Self { nodes }
    }

    pub fn moves(&self) -> impl Iterator<Item = &Move> {
        self.nodes.iter().flat_map(|node| &node.moves)
    }

    /// The most moves that leave any one node.
    pub fn most_branches(&self) -> u32 {
        let mut branches = vec![0; self.nodes.len()];
        for each in self.moves() {
            branches[each.from] += 1;
        }
        branches.into_iter().max().unwrap_or(1)
    }
}
