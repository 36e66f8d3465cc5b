//! The background work that several screens read, and its results.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::Progress;
use crate::penney::{Error, Game, Outcome, Pair, Pattern, Reply, Solution, Solver, Tier};
use crate::tui::shell::{AnyTask, Effects, Lane, Task};

/// Small batches fill the screen bit by bit, rather than all at the end.
const MOST_CELLS_IN_A_BATCH: usize = 512;

const ROWS_IN_A_BATCH: usize = 2;

/// Cells and rows that have scrolled away are kept up to this many.
const MOST_REMEMBERED: usize = 40_000;

pub const RANKED_REPLIES: usize = 16;

/// The game and the length that a job is about.
#[derive(Clone, Copy, PartialEq)]
pub struct GameAndLength {
    pub game: Game,
    pub k: usize,
}

impl GameAndLength {
    pub fn solver(self, progress: &Progress) -> Result<Solver, Error> {
        Solver::with_progress(self.game, self.k, progress)
    }
}

/// What the open screen shows, besides the solution and the selected row's reply.
#[derive(Default)]
pub struct Wanted {
    /// The pair that is shown in full.
    pub pair: Option<Pair>,
    pub cells: Vec<Pair>,
    /// The patterns whose best replies are shown.
    pub rows: Vec<Pattern>,
    /// Zara's leading replies to the selected pattern.
    pub ranking: bool,
    /// Other lengths to solve.
    pub lengths: Option<RangeInclusive<usize>>,
    /// The whole table of best replies.
    pub table: bool,
}

pub struct Solved {
    pub solution: Solution,
    /// The first optimal pair, and how it ends.
    pub first: Reply,
    pub outcome: Outcome,
}

/// A pair with its result.
pub struct Valued {
    pub pair: Pair,
    pub outcome: Outcome,
    /// Yvonne's chance less 1/2, for choosing a colour.
    pub lead: f64,
}

pub struct Work {
    /// By length, for the current game. All the rest is for the current length too.
    pub solved: BTreeMap<usize, Solved>,
    pub cells: FxHashMap<Pair, Valued>,
    /// The cells of the coin before this one. The matrix shows each until its successor comes, so
    /// that it does not blink while the coin is bent.
    pub former_cells: FxHashMap<Pair, Valued>,
    pub replies: FxHashMap<Pattern, Reply>,
    /// As much of the whole table as has come, in the order of the playable patterns.
    pub table: Arc<Vec<Reply>>,

    pub solving: Task<RangeInclusive<usize>, Solved>,
    pub tabling: Task<(), Vec<Reply>>,
    pub selected: Task<Pair, Vec<Valued>>,
    pub in_view: Task<Vec<Pair>, Vec<Valued>>,
    pub rows: Task<Vec<Pattern>, Vec<Reply>>,
    pub ranking: Task<Pattern, Vec<Tier>>,
}

impl Work {
    pub fn new(game: Game) -> Self {
        let [visible, sweep] = lanes(game);

        Self {
            solved: BTreeMap::new(),
            cells: FxHashMap::default(),
            former_cells: FxHashMap::default(),
            replies: FxHashMap::default(),
            table: Arc::default(),
            solving: Task::new(sweep),
            tabling: Task::new(sweep),
            selected: Task::new(visible),
            in_view: Task::new(visible),
            rows: Task::new(visible),
            ranking: Task::new(visible),
        }
    }

    /// The one whose progress says most comes first.
    pub fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        vec![
            &mut self.solving,
            &mut self.tabling,
            &mut self.in_view,
            &mut self.rows,
            &mut self.selected,
            &mut self.ranking,
        ]
    }

    pub fn error(&self) -> Option<&str> {
        let tasks: [&dyn AnyTask; _] = [
            &self.solving,
            &self.tabling,
            &self.in_view,
            &self.rows,
            &self.selected,
            &self.ranking,
        ];
        tasks.into_iter().find_map(AnyTask::error)
    }

    /// Cancels and drops everything but the solving of lengths.
    pub fn forget_length(&mut self) {
        self.tabling.clear();
        self.in_view.clear();
        self.rows.clear();
        self.selected.clear();
        self.ranking.clear();
        self.cells.clear();
        self.former_cells.clear();
        self.replies.clear();
        self.forget_table();
    }

    /// What the matrix shows for `pair`.
    pub fn drawn_cell(&self, pair: Pair) -> Option<&Valued> {
        self.cells
            .get(&pair)
            .or_else(|| self.former_cells.get(&pair))
    }

    /// Takes out the cells in view.
    pub fn take_drawn_cells(&mut self) -> FxHashMap<Pair, Valued> {
        let pairs = self.in_view.question().into_iter().flatten();
        let take = |pair| {
            self.cells
                .remove_entry(pair)
                .or_else(|| self.former_cells.remove_entry(pair))
        };
        pairs.filter_map(take).collect()
    }

    pub fn forget_table(&mut self) {
        self.table = Arc::default();
    }

    pub fn forget_all(&mut self, new_game: Game) {
        self.forget_length();
        self.solving.clear();
        *self = Self::new(new_game);
    }

    /// Files what the tasks have delivered.
    pub fn collect(&mut self) {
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
            Arc::make_mut(&mut self.table).extend(batch);
        }
    }

    /// The selected pair goes first, then what is in view, then the sweeps.
    pub fn request(
        &mut self,
        subject: GameAndLength,
        selected: Pattern,
        wanted: Wanted,
        effects: &mut Effects,
    ) {
        self.forget_if_crowded();

        let missing = wanted.pair.filter(|pair| !self.cells.contains_key(pair));
        self.selected
            .want(missing, effects, move |pair, progress, send| {
                send(valued(&subject.solver(progress)?, &[pair])?);
                Ok(())
            });
        self.request_cells(wanted.cells, subject, effects);
        self.request_replies(selected, wanted.rows, subject, effects);

        let ranked = wanted.ranking.then_some(selected);
        self.ranking
            .want(ranked, effects, move |yvonne, progress, send| {
                send(subject.solver(progress)?.ranking(yvonne, RANKED_REPLIES)?);
                Ok(())
            });
        self.request_solutions(wanted.lengths, subject, effects);
        self.request_table(wanted.table, subject, effects);
    }

    fn forget_if_crowded(&mut self) {
        let in_view = self.in_view.question().map_or(0, Vec::len);
        if self.cells.len() > MOST_REMEMBERED + in_view {
            self.cells.clear();
            self.selected.clear();
            self.in_view.clear();
        }
        if self.replies.len() > MOST_REMEMBERED {
            self.replies.clear();
            self.rows.clear();
        }
    }

    fn request_cells(&mut self, pairs: Vec<Pair>, subject: GameAndLength, effects: &mut Effects) {
        if self.in_view.is_for(&pairs) {
            return;
        }

        let mut missing = pairs.clone();
        missing.retain(|pair| !self.cells.contains_key(pair));

        self.in_view
            .want(Some(pairs), effects, move |_, progress, send| {
                let solver = subject.solver(progress)?;
                progress.begin(missing.len() as u64);
                for pairs in missing.chunks(solver.batch_size().min(MOST_CELLS_IN_A_BATCH)) {
                    send(valued(&solver, pairs)?);
                }
                Ok(())
            });
    }

    /// The selected row's reply is wanted first, and then those of the `others`.
    fn request_replies(
        &mut self,
        selected: Pattern,
        mut others: Vec<Pattern>,
        subject: GameAndLength,
        effects: &mut Effects,
    ) {
        others.retain(|&row| row != selected);
        let rows = [vec![selected], others].concat();
        if self.rows.is_for(&rows) {
            return;
        }

        let mut missing = rows.clone();
        missing.retain(|&row| !self.replies.contains_key(&row));

        self.rows
            .want(Some(rows), effects, move |_, progress, send| {
                let solver = subject.solver(progress)?;
                progress.begin(missing.len() as u64);
                for rows in missing.chunks(ROWS_IN_A_BATCH) {
                    send(solver.best_replies(rows)?);
                }
                Ok(())
            });
    }

    fn request_solutions(
        &mut self,
        all: Option<RangeInclusive<usize>>,
        GameAndLength { game, k }: GameAndLength,
        effects: &mut Effects,
    ) {
        // The length under the cursor does not wait for the others.
        let lengths = all
            .filter(|_| self.solved.contains_key(&k))
            .unwrap_or(k..=k);
        let missing: Vec<_> = lengths
            .clone()
            .filter(|k| !self.solved.contains_key(k))
            .collect();

        self.solving
            .want(Some(lengths), effects, move |_, progress, send| {
                for k in missing {
                    if let Some(solved) = solved(&Solver::with_progress(game, k, progress)?)? {
                        send(solved);
                    }
                }
                Ok(())
            });
    }

    fn request_table(&mut self, is_wanted: bool, subject: GameAndLength, effects: &mut Effects) {
        // A job that was dropped starts again from the first row.
        let was_dropped = self.tabling.question().is_none() && !self.table.is_empty();
        if !is_wanted || was_dropped {
            self.forget_table();
        }

        self.tabling.want(
            is_wanted.then_some(()),
            effects,
            move |(), progress, send| {
                for replies in subject.solver(progress)?.reply_batches()? {
                    send(replies?);
                }
                Ok(())
            },
        );
    }
}

/// The longest patterns whose whole table the app holds, which sorting by chance needs.
pub fn longest_held(game: Game) -> usize {
    const WITHIN_MEMORY: usize = 18;
    game.table_limit().min(WITHIN_MEMORY)
}

/// For work in view, and for sweeps.
pub fn lanes(game: Game) -> [Lane; 2] {
    // Each job's solver keeps to a budget, but the budgets of jobs side by side add up.
    if game.takes_much_memory() {
        [Lane::HeavyVisible, Lane::HeavySweep]
    } else {
        [Lane::Visible, Lane::Sweep]
    }
}

/// Leaves out the pairs that are not legal.
fn valued(solver: &Solver, pairs: &[Pair]) -> Result<Vec<Valued>, Error> {
    let outcomes = pairs.iter().zip(solver.outcomes(pairs)?);
    let cells = outcomes.filter_map(|(&pair, outcome)| {
        let outcome = outcome?;
        // Taken from the wins and losses, which keep their digits where the chance is nearly 1/2.
        let lead = (outcome.win.to_f64() - outcome.loss.to_f64()) / 2.0;
        Some(Valued {
            pair,
            outcome,
            lead,
        })
    });
    Ok(cells.collect())
}

pub fn solved(solver: &Solver) -> Result<Option<Solved>, Error> {
    let solution = solver.solve()?;
    let Some(yvonne) = solution.optimal().next() else {
        return Ok(None);
    };

    let first = solver.best_reply(yvonne)?;
    let outcome = solver.pair(yvonne, first.zara)?;
    Ok(Some(Solved {
        solution,
        first,
        outcome,
    }))
}
