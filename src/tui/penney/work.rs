//! The tab's background tasks, and the results it has in hand.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::listing::{Order, Picked};
use super::reply_map::{Dot, ReplyMap};
use super::story::Story;
use crate::penney::{Cell, Game, Matchup, Outcome, Pair, Pattern, Reply, Solution, Tier, Timeline};
use crate::tui::shell::{AnyTask, Delivery, Lane, Task};

pub(super) const RANKED_REPLIES: usize = 16;

pub(super) struct Solved {
    pub(super) solution: Solution,
    /// The first optimal pair, and how it ends.
    pub(super) first: Reply,
    pub(super) outcome: Outcome,
}

/// A pair with its result.
pub(super) struct Valued {
    pub(super) pair: Pair,
    pub(super) outcome: Outcome,
    /// Yvonne's chance less 1/2, for choosing a colour.
    pub(super) lead: f64,
}

/// The next rows of the whole table of best replies.
pub(super) struct TableBatch {
    pub(super) replies: Vec<Reply>,
    pub(super) dots: Vec<Dot>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lengths {
    Only(usize),
    All,
}

pub(super) struct Work {
    /// By length, for the current game. All the rest is for the current length too.
    pub(super) solved: BTreeMap<usize, Solved>,
    pub(super) cells: FxHashMap<Pair, Valued>,
    /// The cells of the coin before this one. The matrix shows each until its successor comes, so
    /// that it does not blink while the coin is bent.
    pub(super) former_cells: FxHashMap<Pair, Valued>,
    pub(super) replies: FxHashMap<Pattern, Reply>,
    /// As much of the whole table as has come, in the order of the playable patterns.
    pub(super) table: Arc<Vec<Reply>>,
    pub(super) map: ReplyMap,

    pub(super) solving: Task<Lengths, Solved>,
    pub(super) tabling: Task<(), TableBatch>,
    pub(super) selected: Task<Pair, Vec<Valued>>,
    pub(super) in_view: Task<Vec<Pair>, Vec<Valued>>,
    pub(super) rows: Task<Vec<Pattern>, Vec<Reply>>,
    pub(super) picked: Task<Order, Arc<Picked>>,
    pub(super) story: Task<Matchup, Story>,
    pub(super) timeline: Task<Matchup, Timeline>,
    pub(super) ranking: Task<Pattern, Vec<Tier>>,
    pub(super) cycle: Task<Pattern, Vec<Cell>>,
}

/// Borrows every task about the current length, the one whose progress says most first.
macro_rules! length_tasks {
    ($($work:tt)+) => {
        [
            $($work)+.tabling,
            $($work)+.in_view,
            $($work)+.rows,
            $($work)+.picked,
            $($work)+.selected,
            $($work)+.story,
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
            former_cells: FxHashMap::default(),
            replies: FxHashMap::default(),
            table: Arc::default(),
            map: ReplyMap::default(),
            solving: Task::new(sweep),
            tabling: Task::new(sweep),
            selected: Task::new(visible),
            in_view: Task::new(visible),
            rows: Task::new(visible),
            picked: Task::new(sweep),
            story: Task::new(visible),
            timeline: Task::new(visible),
            ranking: Task::new(visible),
            cycle: Task::new(sweep),
        }
    }

    fn tasks(&self) -> impl Iterator<Item = &dyn AnyTask> {
        let of_length: [&dyn AnyTask; _] = length_tasks!(&self);
        [&self.solving as &dyn AnyTask].into_iter().chain(of_length)
    }

    fn length_tasks(&mut self) -> [&mut dyn AnyTask; 9] {
        length_tasks!(&mut self)
    }

    /// Cancels and drops everything but the solving of lengths.
    pub(super) fn forget_length(&mut self) {
        for task in self.length_tasks() {
            task.clear();
        }
        self.cells.clear();
        self.former_cells.clear();
        self.replies.clear();
        self.forget_table();
    }

    /// Cancels the running jobs, so that each is asked for afresh. Finished results are kept.
    pub(super) fn drop_unfinished(&mut self) {
        if self.tabling.progress().is_some() {
            self.forget_table();
        }
        if self.solving.progress().is_some() {
            self.solving.clear();
        }
        for task in self.length_tasks() {
            if task.progress().is_some() {
                task.clear();
            }
        }
    }

    /// What the matrix shows for `pair`.
    pub(super) fn drawn_cell(&self, pair: Pair) -> Option<&Valued> {
        self.cells
            .get(&pair)
            .or_else(|| self.former_cells.get(&pair))
    }

    /// Takes out the cells in view.
    pub(super) fn take_drawn_cells(&mut self) -> FxHashMap<Pair, Valued> {
        let pairs = self.in_view.question().into_iter().flatten();
        let take = |pair| {
            self.cells
                .remove_entry(pair)
                .or_else(|| self.former_cells.remove_entry(pair))
        };
        pairs.filter_map(take).collect()
    }

    pub(super) fn forget_table(&mut self) {
        self.table = Arc::default();
        self.map = ReplyMap::default();
    }

    pub(super) fn forget_all(&mut self, new_game: Game) {
        self.forget_length();
        self.solving.clear();
        *self = Self::new(new_game);
    }

    pub(super) fn receive(&mut self, delivery: &mut Delivery) {
        self.solving.receive(delivery);
        for task in self.length_tasks() {
            task.receive(delivery);
        }

        for solved in self.solving.items.drain(..) {
            self.solved.insert(solved.first.yvonne.k(), solved);
        }
        for cell in self
            .selected
            .items
            .drain(..)
            .chain(self.in_view.items.drain(..))
            .flatten()
        {
            self.cells.insert(cell.pair, cell);
        }
        for reply in self.rows.items.drain(..).flatten() {
            self.replies.insert(reply.yvonne, reply);
        }
        for batch in self.tabling.items.drain(..) {
            // Nobody shares the table until it is whole, so this never copies it.
            Arc::make_mut(&mut self.table).extend(batch.replies);
            self.map.add(batch.dots);
        }
    }

    pub(super) fn progress(&self) -> Option<f64> {
        self.tasks().find_map(AnyTask::progress)
    }

    pub(super) fn error(&self) -> Option<&str> {
        self.tasks().find_map(AnyTask::error)
    }
}
