//! How many different keys one node can hold, bounded before anything is counted.
//!
//! Most combinations of scores cannot occur, for two reasons. Some scores follow from the others:
//! RB and BR take turns, so they never differ by more than one. And matches need room: six faces
//! share 30 rolls, and cannot have 30 each.

use std::cmp::Reverse;

use super::course::Course;
use super::graph::Graph;
use super::loops::{Opening, free_players};
use super::scores::{Pace, spacing};
use crate::penney::pattern::Symbol;

pub struct Standings<'a> {
    course: &'a Course,
    paces: Vec<Pace>,
    everyone: Room,
    /// The players whose matches, with the red cards and the opening, settle everyone's score.
    free: Room,
    openings: f64,
    /// Whether no two players ever score on one symbol.
    score_apart: bool,
}

impl<'a> Standings<'a> {
    /// For games of up to `length` symbols.
    pub fn new(course: &'a Course, graph: &Graph, length: usize) -> Self {
        let paces = Pace::of_each(course);

        // Those who score seldom have the fewest scores to tell apart, so they are chosen first.
        let mut players = Vec::from_iter(0..paces.len());
        players.sort_by_key(|&player| Reverse(paces[player].period));
        let opening = Opening::of(graph);
        let free = free_players(course, graph, &opening, &players);

        Self {
            course,
            paces,
            everyone: Room::new(course, players, length),
            free: Room::new(course, free, length),
            openings: opening.count,
            score_apart: graph.moves().all(|each| each.scorers.len() <= 1),
        }
    }

    /// At least as many as the keys of any node after `drawn` symbols.
    pub fn after(&self, drawn: usize) -> f64 {
        let top = |player: usize| self.paces[player].top_score(drawn) as f64;
        let scores_of = |room: &Room| {
            let players = room.players.iter();
            let by_tops = players.map(|&player| top(player) + 1.0).product();
            room.sets(drawn).min(by_tops)
        };

        let last = self.paces.len() - 1;
        let leads = (0..last).map(|player| top(player) + top(last) + 1.0);
        let mut sets_of_leads = scores_of(&self.everyone)
            .min(scores_of(&self.free) * self.openings)
            .min(leads.product());
        if self.score_apart {
            sets_of_leads = sets_of_leads.min(self.everyone.sets_with_a_blank(drawn));
        }
        self.course.reds_among(drawn).len() as f64 * sets_of_leads
    }
}

/// Counts the sets of matches that fit a game, where each match takes up some symbols and no two
/// end together.
struct Room {
    players: Vec<usize>,
    /// The sets that take up at most this many symbols.
    sets_within: Vec<f64>,
    /// What the first and last matches add to a game's symbols.
    slack: isize,
    /// What one match of each pattern takes up.
    one_each: isize,
}

impl Room {
    /// A match is charged the symbols that must pass before it, whichever match came last, and
    /// any more that must pass after it. With RB and BR, each can follow the other by one symbol, so
    /// a match is charged one. The first needs two, so the slack is −1: five symbols hold four.
    fn new(course: &Course, players: Vec<usize>, length: usize) -> Self {
        let patterns = players.iter().map(|&player| &course.patterns[player][..]);
        let patterns: Vec<&[Symbol]> = patterns.collect();

        let least_before = |later: &&[Symbol]| {
            let spacings = patterns.iter().map(|earlier| spacing(earlier, later));
            spacings.min().unwrap_or(1)
        };
        let before: Vec<usize> = patterns.iter().map(least_before).collect();

        let least_after = |earlier: &&[Symbol]| {
            let laters = patterns.iter().zip(&before);
            let spare = laters.map(|(later, before)| spacing(earlier, later) - before);
            spare.min().unwrap_or(0)
        };
        let after: Vec<usize> = patterns.iter().map(least_after).collect();

        // Nothing need follow the last match, but the first one needs its whole pattern.
        let unused_after = after.iter().copied().max().unwrap_or(0);
        let firsts = patterns.iter().zip(&before);
        let more_before = firsts.map(|(first, before)| first.len() - before).min();

        // The empty set fits any room, so starting from ones counts "at most" and not "exactly".
        let mut sets_within = vec![1.0; length + unused_after + 1];
        let sizes = before.iter().zip(&after).map(|(one, other)| one + other);
        for size in sizes.clone() {
            for room in size..sets_within.len() {
                sets_within[room] += sets_within[room - size];
            }
        }
        Self {
            players,
            sets_within,
            slack: unused_after as isize - more_before.unwrap_or(0) as isize,
            one_each: sizes.sum::<usize>() as isize,
        }
    }

    fn sets(&self, drawn: usize) -> f64 {
        // The slack can outweigh the sizes, but no set has more matches than symbols.
        let one_a_symbol = (1..=self.players.len()).map(|nth| (drawn + nth) as f64 / nth as f64);
        self.sets_that_fit(drawn).min(one_a_symbol.product())
    }

    fn sets_that_fit(&self, drawn: usize) -> f64 {
        self.sets_within[drawn.saturating_add_signed(self.slack)]
    }

    /// The sets in which some pattern has no match. Taking a match from everyone changes no lead,
    /// so these have every set of leads.
    fn sets_with_a_blank(&self, drawn: usize) -> f64 {
        let after_one_each = drawn.checked_add_signed(self.slack - self.one_each);
        self.sets_that_fit(drawn) - after_one_each.map_or(0.0, |room| self.sets_within[room])
    }
}
