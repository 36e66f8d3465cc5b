//! Which scores follow from others, as the loops of the graph show.

use super::course::Course;
use super::graph::{Graph, Move, Node};

/// The nodes that a game passes in its first few symbols, and can never return to. The rest can
/// all reach each other.
pub struct Opening {
    /// For each node of the opening, the ways to reach it.
    ways: Vec<Option<f64>>,
    /// The ways to get through the opening.
    pub count: f64,
}

impl Opening {
    pub fn of(graph: &Graph) -> Self {
        let mut ways = vec![None; graph.nodes.len()];
        loop {
            let ways_into = |node: &Node| {
                let sum: Option<f64> = node.moves.iter().map(|each| ways[each.from]).sum();
                sum.map(|sum| sum.max(1.0))
            };
            let found: Vec<_> = graph.nodes.iter().map(ways_into).collect();
            if found == ways {
                break;
            }
            ways = found;
        }

        let later = graph.nodes.iter().zip(&ways).filter(|(_, it)| it.is_none());
        let moves = later.flat_map(|(node, _)| &node.moves);
        let count: f64 = moves.filter_map(|each| ways[each.from]).sum();
        Self {
            count: count.max(1.0),
            ways,
        }
    }

    fn has(&self, node: usize) -> bool {
        self.ways[node].is_some()
    }
}

/// What a run of moves adds up to: its symbols, its red cards, and then for each player the times
/// that theirs is the longest pattern to match. Those times settle all the scores.
type MoveTotals = Vec<i64>;

/// The places in [`MoveTotals`] before the first player's.
const BEFORE_PLAYERS: usize = 2;

/// Totals are reduced by this, so that elimination never overflows.
const PRIME: i64 = (1 << 31) - 1;

/// The earliest of `players` whose totals settle those of the rest.
///
/// Two games that open alike and reach one node differ by loops. So these are the pivot columns
/// when the loops' totals are put in echelon form.
pub fn free_players(
    course: &Course,
    graph: &Graph,
    opening: &Opening,
    players: &[usize],
) -> Vec<usize> {
    let columns = BEFORE_PLAYERS + players.len();
    let with_move = |totals: &MoveTotals, next: &Move| -> MoveTotals {
        let scorers = next.scorers.iter();
        let longest = scorers.max_by_key(|&&player| course.patterns[player].len());
        let matches = players.iter().map(|player| Some(player) == longest);

        let gains = [true, next.is_red_card].into_iter().chain(matches);
        let sums = totals.iter().zip(gains);
        sums.map(|(total, gain)| total + i64::from(gain)).collect()
    };

    // Finds one way home from each node. Any other move from the node closes a loop.
    let mut ways_home = vec![None; graph.nodes.len()];
    let mut unexplored = Vec::new();
    if let Some(home) = (0..graph.nodes.len()).find(|&node| !opening.has(node)) {
        ways_home[home] = Some(vec![0; columns]);
        unexplored.push((home, vec![0; columns]));
    }

    let mut pivots = vec![None; columns];
    while let Some((node, way_home)) = unexplored.pop() {
        let moves = graph.nodes[node].moves.iter();
        for each in moves.filter(|each| !opening.has(each.from)) {
            let way = with_move(&way_home, each);
            if let Some(known) = &ways_home[each.from] {
                let difference = way.iter().zip(known).map(|(one, other)| one - other);
                eliminate(difference.collect(), &mut pivots);
            } else {
                ways_home[each.from] = Some(way.clone());
                unexplored.push((each.from, way));
            }
        }
    }

    let by_player = players.iter().zip(&pivots[BEFORE_PLAYERS..]);
    by_player
        .filter_map(|(&player, pivot)| pivot.is_some().then_some(player))
        .collect()
}

/// Makes `row` the pivot of the first column that the other `pivots` cannot clear.
fn eliminate(mut row: MoveTotals, pivots: &mut [Option<MoveTotals>]) {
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
