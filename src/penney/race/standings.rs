//! How many different keys one node can hold, bounded before anything is counted.
//!
//! Most combinations of scores cannot occur, for two reasons. Some scores follow from the others:
//! RB and BR take turns, so they never differ by more than one. And matches need room: six faces
//! share 30 rolls, and cannot have 30 each.

use std::cmp::Reverse;

use super::course::Course;
use super::graph::{Graph, Move};
use super::scores::{Pace, spacing};
use crate::penney::pattern::Symbol;

pub struct Standings<'a> {
    course: &'a Course,
    paces: Vec<Pace>,
    /// The players whose matches, with the red cards dealt, settle everyone's score.
    free: Vec<usize>,
    /// By symbols drawn: the sets of matches of those players that have room.
    with_room: Room,
    /// The same for all players, if no two ever score at once.
    all_with_room: Option<Room>,
}

impl<'a> Standings<'a> {
    /// For games of up to `length` symbols.
    pub fn new(course: &'a Course, graph: &Graph, length: usize) -> Self {
        let paces = Pace::of_scorers(course);
        let room_for = |players: &[usize]| {
            let patterns = players.iter().map(|&player| &course.patterns[player][..]);
            Room::new(&Vec::from_iter(patterns), length)
        };

        // Those who score seldom have the fewest scores to tell apart, so they are chosen first.
        let mut players = Vec::from_iter(0..paces.len());
        players.sort_by_key(|&player| Reverse(paces[player].period));
        let free = free_players(course, graph, &players);
        let score_apart = graph.moves().all(|each| each.scorers.len() <= 1);

        Self {
            course,
            paces,
            with_room: room_for(&free),
            all_with_room: score_apart.then(|| room_for(&players)),
            free,
        }
    }

    /// At least as many as the keys of any node after `drawn` symbols.
    pub fn after(&self, drawn: usize) -> f64 {
        self.course.reds_among(drawn).len() as f64 * self.sets_of_leads(drawn)
    }

    fn sets_of_leads(&self, drawn: usize) -> f64 {
        let Some(last) = self.paces.len().checked_sub(1) else {
            return 1.0;
        };
        let top = |player: usize| self.paces[player].top_score(drawn) as f64;

        let by_leads = (0..last).map(|player| top(player) + top(last) + 1.0);
        let by_scores = self.free.iter().map(|&player| top(player) + 1.0);
        let by_points = (1..=self.free.len()).map(|nth| (drawn + nth) as f64 / nth as f64);

        let level_aside = |room: &Room| room.sets_with_a_blank(drawn);
        let bounds = [
            by_leads.product(),
            by_scores.product(),
            by_points.product(),
            self.with_room.sets(drawn),
        ];
        let bounds = bounds.into_iter();
        bounds
            .chain(self.all_with_room.iter().map(level_aside))
            .fold(f64::INFINITY, f64::min)
    }
}

/// Counts the sets of matches that fit a game, where each match takes up some symbols and no two
/// end together.
struct Room {
    /// The sets that take up at most this many symbols.
    sets_within: Vec<f64>,
    /// What the first and last matches add to a game's symbols.
    slack: isize,
    /// What one match of each pattern takes up.
    one_each: isize,
}

impl Room {
    /// A match is charged the symbols that must pass before it, whichever match came last, and
    /// any more that must pass after it.
    fn new(patterns: &[&[Symbol]], length: usize) -> Self {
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

        let mut sets_within = vec![1.0; length + unused_after + 1];
        let sizes = before.iter().zip(&after).map(|(one, other)| one + other);
        for size in sizes.clone() {
            for room in size..sets_within.len() {
                sets_within[room] += sets_within[room - size];
            }
        }
        Self {
            sets_within,
            slack: unused_after as isize - more_before.unwrap_or(0) as isize,
            one_each: sizes.sum::<usize>() as isize,
        }
    }

    fn sets(&self, drawn: usize) -> f64 {
        self.sets_within[drawn.saturating_add_signed(self.slack)]
    }

    /// The sets in which some pattern has no match. Taking a match from everyone changes no lead,
    /// so these have every set of leads.
    fn sets_with_a_blank(&self, drawn: usize) -> f64 {
        let after_one_each = drawn.checked_add_signed(self.slack - self.one_each);
        self.sets(drawn) - after_one_each.map_or(0.0, |room| self.sets_within[room])
    }
}

/// What a run of moves adds up to: its symbols, its red cards, and then for each player the times
/// that theirs is the longest pattern to match. Those times settle all the scores.
type Totals = Vec<i64>;

/// The places in [`Totals`] before the first player's.
const BEFORE_PLAYERS: usize = 2;

/// Totals are reduced by this, so that elimination never overflows.
const PRIME: i64 = (1 << 31) - 1;

/// The earliest of `players` whose totals settle those of the rest.
///
/// Two games that reach one node differ by the graph's loops. So these are the pivot columns when
/// the loops' totals are put in echelon form.
fn free_players(course: &Course, graph: &Graph, players: &[usize]) -> Vec<usize> {
    let columns = BEFORE_PLAYERS + players.len();
    let followed_by = |totals: &Totals, next: &Move| -> Totals {
        let scorers = next.scorers.iter();
        let longest = scorers.max_by_key(|&&player| course.patterns[player].len());
        let matches = players.iter().map(|player| Some(player) == longest);

        let gains = [true, next.is_red_card].into_iter().chain(matches);
        let sums = totals.iter().zip(gains);
        sums.map(|(total, gain)| total + i64::from(gain)).collect()
    };

    // One way to each node. Any other move into the node closes a loop.
    let mut ways_in: Vec<Totals> = vec![vec![0; columns]];
    for first in graph.nodes[1..].iter().map(|node| &node.moves[0]) {
        ways_in.push(followed_by(&ways_in[first.from], first));
    }

    let mut pivots = vec![None; columns];
    for (node, way_in) in graph.nodes.iter().zip(&ways_in) {
        for each in &node.moves {
            let other_way = followed_by(&ways_in[each.from], each);
            let difference = other_way.iter().zip(way_in).map(|(one, other)| one - other);
            eliminate(difference.collect(), &mut pivots);
        }
    }

    let by_player = players.iter().zip(&pivots[BEFORE_PLAYERS..]);
    by_player
        .filter_map(|(&player, pivot)| pivot.is_some().then_some(player))
        .collect()
}

/// Makes `row` the pivot of the first column that the other `pivots` cannot clear.
fn eliminate(mut row: Totals, pivots: &mut [Option<Totals>]) {
    for (column, pivot) in pivots.iter_mut().enumerate() {
        let leading = row[column];
        if leading == 0 {
            continue;
        }
        let Some(pivot) = pivot else {
            *pivot = Some(row);
            return;
        };
        for (term, pivot_term) in row.iter_mut().zip(pivot.iter()) {
            *term = (*term * pivot[column] - pivot_term * leading) % PRIME;
        }
    }
}
