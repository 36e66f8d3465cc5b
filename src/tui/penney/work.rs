//! The tab's background tasks, and the results it has in hand.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::listing::{Order, Picked};
use crate::Probability;
use crate::penney::{Game, Matchup, Outcome, Pair, Pattern, Reply, Solution, Tier, Timeline};
use crate::tui::shell::{AnyTask, Delivery, Lane, Task};

pub(super) const RANKED_REPLIES: usize = 16;

pub(super) struct Solved {
    pub(super) k: usize,
    pub(super) solution: Solution,
    /// The first optimal pair.
    pub(super) first: Option<Reply>,
}

/// One cell of the matrix.
#[derive(Clone)]
pub(super) struct Valued {
    pub(super) pair: Pair,
    pub(super) chance: Probability,
    /// The chance less 1/2, for choosing a colour.
    pub(super) lead: f64,
}

/// A stretch of the matrix.
#[derive(Clone, PartialEq)]
pub(super) struct Window {
    pub(super) rows: Vec<Pattern>,
    pub(super) columns: Vec<Pattern>,
}

impl Window {
    pub(super) fn pairs(&self) -> impl Iterator<Item = Pair> {
        let row = |&yvonne| self.columns.iter().map(move |&zara| Pair { yvonne, zara });
        self.rows.iter().flat_map(row)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lengths {
    Current,
    All,
}

pub(super) struct Work {
    /// By length, for the current game. All the rest is for the current length too.
    pub(super) solved: BTreeMap<usize, Solved>,
    pub(super) cells: FxHashMap<Pair, Valued>,
    pub(super) replies: FxHashMap<Pattern, Reply>,

    pub(super) solving: Task<Lengths, Solved>,
    pub(super) window: Task<Window, Vec<Valued>>,
    pub(super) rows: Task<Vec<Pattern>, Vec<Reply>>,
    pub(super) outcome: Task<Pair, Outcome>,
    pub(super) table: Task<(), Arc<Vec<Reply>>>,
    pub(super) picked: Task<Order, Arc<Picked>>,
    pub(super) timeline: Task<Matchup, Timeline>,
    pub(super) ranking: Task<Pattern, Vec<Tier>>,
    pub(super) cycle: Task<Pattern, Vec<Reply>>,
}

/// Borrows every task, the one whose progress says most first.
macro_rules! tasks {
    ($($work:tt)+) => {
        [
            $($work)+.table,
            $($work)+.solving,
            $($work)+.window,
            $($work)+.rows,
            $($work)+.picked,
            $($work)+.outcome,
            $($work)+.timeline,
            $($work)+.ranking,
            $($work)+.cycle,
        ]
    };
}

impl Work {
    pub(super) fn new(game: Game) -> Self {
        // Each job's solver keeps to a budget, but the budgets of jobs side by side add up.
        let [visible, sweep] = if game.takes_much_memory() {
            [Lane::HeavyVisible, Lane::HeavySweep]
        } else {
            [Lane::Visible, Lane::Sweep]
        };

        Self {
            solved: BTreeMap::new(),
            cells: FxHashMap::default(),
            replies: FxHashMap::default(),
            solving: Task::new(sweep),
            window: Task::new(visible),
            rows: Task::new(visible),
            outcome: Task::new(visible),
            table: Task::new(sweep),
            picked: Task::new(sweep),
            timeline: Task::new(visible),
            ranking: Task::new(visible),
            cycle: Task::new(sweep),
        }
    }

    fn tasks(&self) -> [&dyn AnyTask; 9] {
        tasks!(&self)
    }

    fn tasks_mut(&mut self) -> [&mut dyn AnyTask; 9] {
        tasks!(&mut self)
    }

    /// Cancels and drops everything but the solved lengths.
    pub(super) fn forget_length(&mut self) {
        for task in self.tasks_mut() {
            task.clear();
        }
        self.cells.clear();
        self.replies.clear();
    }

    pub(super) fn receive(&mut self, delivery: &mut Delivery) {
        for task in self.tasks_mut() {
            task.receive(delivery);
        }

        let solved = self.solving.items.drain(..);
        self.solved.extend(solved.map(|solved| (solved.k, solved)));
        let cells = self.window.items.drain(..).flatten();
        self.cells.extend(cells.map(|cell| (cell.pair, cell)));
        let replies = self.rows.items.drain(..).flatten();
        self.replies
            .extend(replies.map(|reply| (reply.yvonne, reply)));
    }

    pub(super) fn progress(&self) -> Option<f64> {
        self.tasks().into_iter().find_map(AnyTask::progress)
    }

    pub(super) fn error(&self) -> Option<&str> {
        self.tasks().into_iter().find_map(AnyTask::error)
    }
}
