//! The tab's background work, and the results it has in hand.

use std::collections::BTreeMap;
use std::sync::Arc;

use ratatui::layout::Rect;
use rustc_hash::FxHashMap;

use super::layout::{self, MatrixLayout};
use super::listing::{Filter, LONGEST_HELD, Order};
use super::{PenneyTab, View};
use crate::Probability;
use crate::penney::{LONGEST_IN_CYCLE, Outcome, Pattern, Reply, Solution, Solver, Tier, Timeline};
use crate::tui::effects::Effects;
use crate::tui::jobs::{Delivery, Lane, Task};

pub(super) const RANKED_REPLIES: usize = 16;
/// Cells and rows that have scrolled away are kept up to this many.
const MOST_REMEMBERED: usize = 30_000;

type Pair = (Pattern, Pattern);

pub(super) struct Solved {
    pub(super) solution: Solution,
    /// The first optimal pair.
    pub(super) first: Option<Reply>,
}

#[derive(Clone)]
pub(super) struct Cell {
    pub(super) chance: Probability,
    /// The chance less 1/2, for choosing a colour.
    pub(super) lead: f64,
}

/// A stretch of the matrix, as its rows and columns.
#[derive(Clone, PartialEq)]
pub(super) struct Window {
    pub(super) rows: Vec<Pattern>,
    pub(super) columns: Vec<Pattern>,
}

pub(super) struct Work {
    /// By length, for the current game. All the rest is for the current length too.
    pub(super) solved: BTreeMap<usize, Solved>,
    pub(super) cells: FxHashMap<Pair, Cell>,
    pub(super) replies: FxHashMap<Pattern, Reply>,
    /// Whether all lengths are wanted.
    pub(super) solving: Task<bool, (usize, Solved)>,
    pub(super) window: Task<Window, Vec<(Pair, Cell)>>,
    rows: Task<Vec<Pattern>, Vec<Reply>>,
    pub(super) outcome: Task<Pair, Outcome>,
    pub(super) table: Task<(), Arc<Vec<Reply>>>,
    pub(super) order: Task<(bool, Filter), Arc<Order>>,
    pub(super) timeline: Task<Pair, Timeline>,
    pub(super) ranking: Task<Pattern, Vec<Tier>>,
    pub(super) cycle: Task<Pattern, Vec<Reply>>,
}

/// Runs one expression on every task, whatever its types.
macro_rules! each_task {
    ($work:expr, $($call:tt)*) => {
        [
            $work.table.$($call)*,
            $work.solving.$($call)*,
            $work.window.$($call)*,
            $work.rows.$($call)*,
            $work.order.$($call)*,
            $work.outcome.$($call)*,
            $work.timeline.$($call)*,
            $work.ranking.$($call)*,
            $work.cycle.$($call)*,
        ]
    };
}

impl Work {
    pub(super) fn new() -> Self {
        Self {
            solved: BTreeMap::new(),
            cells: FxHashMap::default(),
            replies: FxHashMap::default(),
            solving: Task::new(Lane::Sweep),
            window: Task::new(Lane::Visible),
            rows: Task::new(Lane::Visible),
            outcome: Task::new(Lane::Visible),
            table: Task::new(Lane::Sweep),
            order: Task::new(Lane::Sweep),
            timeline: Task::new(Lane::Visible),
            ranking: Task::new(Lane::Visible),
            cycle: Task::new(Lane::Sweep),
        }
    }

    /// Cancels and drops everything about the current length, and about all lengths if the game has changed.
    pub(super) fn forget(&mut self, game_changed: bool) {
        each_task!(self, clear());
        self.cells.clear();
        self.replies.clear();
        if game_changed {
            self.solved.clear();
        }
    }

    pub(super) fn receive(&mut self, delivery: &mut Delivery) {
        each_task!(self, receive(delivery));
        self.solved.extend(self.solving.items.drain(..));
        self.cells.extend(self.window.items.drain(..).flatten());
        self.replies.extend(
            self.rows
                .items
                .drain(..)
                .flatten()
                .map(|reply| (reply.yvonne, reply)),
        );
    }

    pub(super) fn progress(&self) -> Option<f64> {
        each_task!(self, progress()).into_iter().flatten().next()
    }

    pub(super) fn error(&self) -> Option<&str> {
        each_task!(self, error()).into_iter().flatten().next()
    }
}

impl PenneyTab {
    pub(super) fn window(&self, area: Rect) -> Window {
        let matrix = MatrixLayout::of(self, area);
        Window {
            rows: self
                .playable
                .iter_from(self.corner.0)
                .take(matrix.rows)
                .collect(),
            columns: self
                .playable
                .iter_from(self.corner.1)
                .take(matrix.columns)
                .collect(),
        }
    }

    pub(super) fn listed_in_view(&self) -> Vec<Pattern> {
        let listing = self.listing();
        (self.list.top..self.list.top + self.page)
            .map_while(|row| listing.get(row))
            .collect()
    }

    /// The selected pair goes first, then what is in view, then the sweeps.
    pub(super) fn request_work(&mut self, area: Rect, effects: &mut Effects) {
        let (game, k, view) = (self.game, self.k, self.view);
        let pair = self.matchup().map(|_| (self.yvonne, self.zara));
        self.work
            .outcome
            .want(pair, effects, move |(yvonne, zara), progress, send| {
                Ok(Solver::with_progress(game, k, progress)?
                    .pair(yvonne, zara)
                    .map(send)?)
            });
        let window = (view == View::Matrix).then(|| self.window(area));
        let mut rows = vec![self.yvonne];
        rows.extend(if view == View::Replies {
            self.listed_in_view()
        } else {
            Vec::new()
        });
        rows.extend(window.iter().flat_map(|window| &window.rows));
        self.request_cells(window, effects);
        self.request_replies(rows, effects);
        let is_ranked =
            view == View::Why || (view == View::Matrix && layout::beside_matrix(area).1.is_some());
        self.request_reasons(pair, is_ranked, effects);
        self.request_solutions(effects);
        self.request_table(effects);
    }

    fn request_cells(&mut self, window: Option<Window>, effects: &mut Effects) {
        let (game, k, work) = (self.game, self.k, &mut self.work);
        let mut missing = Vec::new();
        if let Some(window) = window.as_ref().filter(|window| !work.window.is_for(window)) {
            if work.cells.len() > MOST_REMEMBERED {
                work.cells.clear();
            }
            let pairs = window
                .rows
                .iter()
                .flat_map(|&yvonne| window.columns.iter().map(move |&zara| (yvonne, zara)));
            missing.extend(pairs.filter(|pair| !work.cells.contains_key(pair)));
        }
        work.window
            .want(window, effects, move |window, progress, send| {
                let solver = Solver::with_progress(game, k, progress)?;
                progress.begin(missing.len() as u64);
                for pairs in missing.chunks(window.columns.len().max(1)) {
                    let cell = |chance: Probability| Cell {
                        lead: chance.to_f64() - 0.5,
                        chance,
                    };
                    send(
                        pairs
                            .iter()
                            .zip(solver.chances(pairs)?)
                            .filter_map(|(&pair, chance)| Some((pair, cell(chance?))))
                            .collect(),
                    );
                }
                Ok(())
            });
    }

    fn request_replies(&mut self, rows: Vec<Pattern>, effects: &mut Effects) {
        if self.work.rows.is_for(&rows) {
            return;
        }
        if self.work.replies.len() > MOST_REMEMBERED {
            self.work.replies.clear();
        }
        let mut missing: Vec<_> = rows
            .iter()
            .copied()
            .filter(|&row| row != self.yvonne)
            .collect();
        missing.insert(0, self.yvonne);
        missing.retain(|&row| self.best_reply(row).is_none());
        let (game, k) = (self.game, self.k);
        self.work
            .rows
            .want(Some(rows), effects, move |_, progress, send| {
                let solver = Solver::with_progress(game, k, progress)?;
                progress.begin(missing.len() as u64);
                Ok(missing
                    .chunks(2)
                    .try_for_each(|rows| solver.best_replies(rows).map(send))?)
            });
    }

    fn request_reasons(&mut self, pair: Option<Pair>, is_ranked: bool, effects: &mut Effects) {
        let (game, k) = (self.game, self.k);
        let yvonne = (self.view == View::Why).then_some(self.yvonne);
        self.work
            .timeline
            .want(yvonne.and(pair), effects, move |(yvonne, zara), _, send| {
                Ok(Timeline::of(game, yvonne, zara).map(send)?)
            });
        self.work.ranking.want(
            is_ranked.then_some(self.yvonne),
            effects,
            move |yvonne, progress, send| {
                Ok(Solver::with_progress(game, k, progress)?
                    .ranking(yvonne, RANKED_REPLIES)
                    .map(send)?)
            },
        );
        self.work.cycle.want(
            yvonne.filter(|_| k <= LONGEST_IN_CYCLE),
            effects,
            move |yvonne, progress, send| {
                Ok(Solver::with_progress(game, k, progress)?
                    .cycle(yvonne)
                    .map(send)?)
            },
        );
    }

    fn request_solutions(&mut self, effects: &mut Effects) {
        let (game, wants_all) = (self.game, self.view == View::AllK);
        let others = (1..=self.longest).filter(|&k| wants_all && k != self.k);
        let missing: Vec<_> = [self.k]
            .into_iter()
            .chain(others)
            .filter(|k| !self.work.solved.contains_key(k))
            .collect();
        self.work
            .solving
            .want(Some(wants_all), effects, move |_, progress, send| {
                for k in missing {
                    let solver = Solver::with_progress(game, k, progress)?;
                    let solution = solver.solve()?;
                    let first = solution
                        .optimal()
                        .next()
                        .map(|yvonne| solver.best_reply(yvonne))
                        .transpose()?;
                    send((k, Solved { solution, first }));
                }
                Ok(())
            });
    }

    fn request_table(&mut self, effects: &mut Effects) {
        let (game, k) = (self.game, self.k);
        let is_needed = self.view == View::Replies && k <= LONGEST_HELD;
        let is_held = self.work.table.latest().is_some();
        self.work.table.want(
            (is_needed || is_held).then_some(()),
            effects,
            move |(), progress, send| {
                let mut table = Vec::with_capacity(1 << k);
                Solver::with_progress(game, k, progress)?
                    .replies()?
                    .try_for_each(|reply| reply.map(|reply| table.push(reply)))?;
                send(Arc::new(table));
                Ok(())
            },
        );
        if let Some(table) = self
            .work
            .table
            .latest()
            .cloned()
            .filter(|_| self.listing_without_table().is_none())
        {
            self.work.order.want(
                Some((self.list.by_chance, self.list.filter)),
                effects,
                move |(by_chance, filter), _, send| {
                    send(Arc::new(Order::of(&table, k, by_chance, filter)));
                    Ok(())
                },
            );
        }
    }
}
