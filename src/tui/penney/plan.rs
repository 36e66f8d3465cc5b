//! Which questions the tab wants answered, given what is in view.

use std::sync::Arc;

use ratatui::layout::Rect;

use super::action::View;
use super::layout::{self, MatrixLayout};
use super::listing::{LONGEST_HELD, Listing, Picked};
use super::state::PenneyTab;
use super::work::{Lengths, RANKED_REPLIES, Solved, Valued, Window};
use crate::Progress;
use crate::penney::{Error, LONGEST_IN_CYCLE, Pair, Pattern, Solver, Timeline};
use crate::tui::shell::Effects;

/// Cells and rows that have scrolled away are kept up to this many.
const MOST_REMEMBERED: usize = 30_000;

impl PenneyTab {
    pub(super) fn window(&self, area: Rect) -> Window {
        let matrix = MatrixLayout::of(self, area);
        let patterns = |first, count| self.playable.iter_from(first).take(count).collect();
        Window {
            rows: patterns(self.corner.yvonne, matrix.rows),
            columns: patterns(self.corner.zara, matrix.columns),
        }
    }

    pub(super) fn listing(&self) -> Listing {
        let picked = &self.work.picked;
        self.listing_without_table()
            .unwrap_or_else(|| match picked.latest() {
                Some(rows) if picked.is_for(&self.list.order) => Listing::Picked(Arc::clone(rows)),
                _ => Listing::Pending,
            })
    }

    fn listing_without_table(&self) -> Option<Listing> {
        Listing::without_table(self.game, self.k, self.list.order, self.solution())
    }

    pub(super) fn listed_in_view(&self) -> Vec<Pattern> {
        let listing = self.listing();
        let rows = self.list.top..self.list.top + self.page;
        rows.map_while(|row| listing.get(row)).collect()
    }

    /// Makes a solver for the current game and length, on a job's thread.
    fn solver(&self) -> impl Fn(&Progress) -> Result<Solver, Error> + Copy + use<> {
        let Self { game, k, .. } = *self;
        move |progress| Solver::with_progress(game, k, progress)
    }

    /// The selected pair goes first, then what is in view, then the sweeps.
    pub(super) fn request_work(&mut self, area: Rect, effects: &mut Effects) {
        let window = (self.view == View::Matrix).then(|| self.window(area));
        let rows = match &window {
            Some(window) => window.rows.clone(),
            None if self.view == View::Replies => self.listed_in_view(),
            None => Vec::new(),
        };
        let shows_ranking = self.view == View::Why
            || (self.view == View::Matrix && layout::beside_matrix(area).1.is_some());

        self.request_outcome(effects);
        self.request_cells(window, effects);
        self.request_replies(rows, effects);
        self.request_reasons(shows_ranking, effects);
        self.request_solutions(effects);
        self.request_table(effects);
        self.request_picked_rows(effects);
    }

    fn request_outcome(&mut self, effects: &mut Effects) {
        let solver = self.solver();
        let pair = self.game.is_legal(self.pair).then_some(self.pair);
        self.work
            .outcome
            .want(pair, effects, move |pair, progress, send| {
                send(solver(progress)?.pair(pair.yvonne, pair.zara)?);
                Ok(())
            });
    }

    fn request_cells(&mut self, window: Option<Window>, effects: &mut Effects) {
        if self.work.window.question() == window.as_ref() {
            return;
        }
        if self.work.cells.len() > MOST_REMEMBERED {
            self.work.cells.clear();
        }

        let solver = self.solver();
        let pairs = window.iter().flat_map(Window::pairs);
        let missing: Vec<_> = pairs
            .filter(|pair| !self.work.cells.contains_key(pair))
            .collect();

        self.work
            .window
            .want(window, effects, move |window, progress, send| {
                let solver = solver(progress)?;
                progress.begin(missing.len() as u64);
                for pairs in missing.chunks(window.columns.len().max(1)) {
                    send(valued(&solver, pairs)?);
                }
                Ok(())
            });
    }

    /// The selected row's reply is wanted first, and then those of the `others`.
    fn request_replies(&mut self, mut others: Vec<Pattern>, effects: &mut Effects) {
        others.retain(|&row| row != self.pair.yvonne);
        let rows = [vec![self.pair.yvonne], others].concat();
        if self.work.rows.is_for(&rows) {
            return;
        }
        if self.work.replies.len() > MOST_REMEMBERED {
            self.work.replies.clear();
        }

        let solver = self.solver();
        let mut missing = rows.clone();
        missing.retain(|&row| self.best_reply(row).is_none());

        self.work
            .rows
            .want(Some(rows), effects, move |_, progress, send| {
                let solver = solver(progress)?;
                progress.begin(missing.len() as u64);
                for rows in missing.chunks(2) {
                    send(solver.best_replies(rows)?);
                }
                Ok(())
            });
    }

    fn request_reasons(&mut self, shows_ranking: bool, effects: &mut Effects) {
        let solver = self.solver();
        let yvonne = self.pair.yvonne;
        let is_why = self.view == View::Why;

        let matchup = self.matchup().filter(|_| is_why);
        self.work
            .timeline
            .want(matchup, effects, |matchup, _, send| {
                send(Timeline::of(matchup.game, matchup.patterns)?);
                Ok(())
            });

        let ranked = shows_ranking.then_some(yvonne);
        self.work
            .ranking
            .want(ranked, effects, move |yvonne, progress, send| {
                send(solver(progress)?.ranking(yvonne, RANKED_REPLIES)?);
                Ok(())
            });

        let start = (is_why && self.k <= LONGEST_IN_CYCLE).then_some(yvonne);
        self.work
            .cycle
            .want(start, effects, move |start, progress, send| {
                send(solver(progress)?.cycle(start)?);
                Ok(())
            });
    }

    fn request_solutions(&mut self, effects: &mut Effects) {
        let game = self.game;
        let wanted = if self.view == View::AllK {
            Lengths::All
        } else {
            Lengths::Current
        };

        let others = (1..=self.longest).filter(|&k| wanted == Lengths::All && k != self.k);
        let lengths = [self.k].into_iter().chain(others);
        let missing: Vec<_> = lengths
            .filter(|k| !self.work.solved.contains_key(k))
            .collect();

        self.work
            .solving
            .want(Some(wanted), effects, move |_, progress, send| {
                for k in missing {
                    send(solved(&Solver::with_progress(game, k, progress)?)?);
                }
                Ok(())
            });
    }

    fn request_table(&mut self, effects: &mut Effects) {
        let solver = self.solver();
        let rows = self.playable.len();
        let is_needed = self.view == View::Replies && self.k <= LONGEST_HELD;
        let is_held = self.work.table.latest().is_some();

        self.work.table.want(
            (is_needed || is_held).then_some(()),
            effects,
            move |(), progress, send| {
                let mut table = Vec::with_capacity(rows);
                for reply in solver(progress)?.replies()? {
                    table.push(reply?);
                }
                send(Arc::new(table));
                Ok(())
            },
        );
    }

    fn request_picked_rows(&mut self, effects: &mut Effects) {
        let playable = self.playable;
        if self.listing_without_table().is_none()
            && let Some(table) = self.work.table.latest().cloned()
        {
            self.work
                .picked
                .want(Some(self.list.order), effects, move |order, _, send| {
                    send(Arc::new(Picked::from(&table, playable, order)));
                    Ok(())
                });
        }
    }
}

/// Leaves out the pairs that are not legal.
fn valued(solver: &Solver, pairs: &[Pair]) -> Result<Vec<Valued>, Error> {
    let outcomes = pairs.iter().zip(solver.outcomes(pairs)?);
    let cells = outcomes.filter_map(|(&pair, outcome)| {
        let chance = outcome?.chance;
        let lead = chance.to_f64() - 0.5;
        Some(Valued { pair, chance, lead })
    });
    Ok(cells.collect())
}

fn solved(solver: &Solver) -> Result<Solved, Error> {
    let solution = solver.solve()?;
    let first = solution
        .optimal()
        .next()
        .map(|yvonne| solver.best_reply(yvonne));
    Ok(Solved {
        k: solver.k(),
        first: first.transpose()?,
        solution,
    })
}
