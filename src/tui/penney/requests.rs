//! The questions that the tab wants answered, for what is in view.

use std::sync::Arc;

use ratatui::layout::Rect;

use super::action::View;
use super::listing::{LONGEST_HELD, Picked};
use super::reply_map::Square;
use super::state::PenneyTab;
use super::story::Story;
use super::view;
use super::work::{Lengths, RANKED_REPLIES, Solved, TableBatch, Valued};
use super::zoom::Zoom;
use crate::Progress;
use crate::penney::{Error, LONGEST_IN_CYCLE, Pair, Pattern, Solver, Timeline};
use crate::tui::shell::{AnyTask, Effects};

/// Small batches fill the screen bit by bit, rather than all at the end.
const MOST_CELLS_IN_A_BATCH: usize = 512;
const ROWS_IN_A_BATCH: usize = 2;

/// Cells and rows that have scrolled away are kept up to this many.
const MOST_REMEMBERED: usize = 40_000;

impl PenneyTab {
    /// Makes a solver for the current game and length, on a job's thread.
    fn solver(&self) -> impl Fn(&Progress) -> Result<Solver, Error> + Copy + use<> {
        let Self { game, k, .. } = *self;
        move |progress| Solver::with_progress(game, k, progress)
    }

    /// The selected pair goes first, then what is in view, then the sweeps.
    pub(super) fn request_work(&mut self, area: Rect, effects: &mut Effects) {
        if self.view == View::Race {
            self.work.drop_unfinished();
            return self.race.plan(area, effects);
        }
        self.race.leave();

        let shows_ranking = view::shows_ranking(self, area);
        self.forget_if_crowded();

        self.request_selected(effects);
        self.request_cells(self.pairs_in_view(shows_ranking), effects);
        self.request_replies(self.rows_in_view(), effects);
        self.request_reasons(shows_ranking, effects);
        self.request_solutions(effects);
        self.request_table(effects);
        self.request_picked_rows(effects);
    }

    fn forget_if_crowded(&mut self) {
        let work = &mut self.work;
        let in_view = work.in_view.question().map_or(0, Vec::len);
        if work.cells.len() > MOST_REMEMBERED + in_view {
            work.cells.clear();
            work.selected.clear();
            work.in_view.clear();
        }
        if work.replies.len() > MOST_REMEMBERED {
            work.replies.clear();
            work.rows.clear();
        }
    }

    fn request_selected(&mut self, effects: &mut Effects) {
        let solver = self.solver();
        let pair = if self.view == View::Optimal {
            self.shown_pair()
        } else {
            self.settled_pair()
        };
        let missing = pair.filter(|pair| !self.work.cells.contains_key(pair));

        self.work
            .selected
            .want(missing, effects, move |pair, progress, send| {
                send(valued(&solver(progress)?, &[pair])?);
                Ok(())
            });
    }

    fn request_cells(&mut self, pairs: Vec<Pair>, effects: &mut Effects) {
        if self.work.in_view.is_for(&pairs) {
            return;
        }

        let solver = self.solver();
        let mut missing = pairs.clone();
        missing.retain(|pair| !self.work.cells.contains_key(pair));

        self.work
            .in_view
            .want(Some(pairs), effects, move |_, progress, send| {
                let solver = solver(progress)?;
                progress.begin(missing.len() as u64);
                for pairs in missing.chunks(solver.batch_size().min(MOST_CELLS_IN_A_BATCH)) {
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

        let solver = self.solver();
        let mut missing = rows.clone();
        missing.retain(|&row| !self.work.replies.contains_key(&row));

        self.work
            .rows
            .want(Some(rows), effects, move |_, progress, send| {
                let solver = solver(progress)?;
                progress.begin(missing.len() as u64);
                for rows in missing.chunks(ROWS_IN_A_BATCH) {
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
            .story
            .want(matchup, effects, move |matchup, progress, send| {
                send(Story::of(&matchup, &solver(progress)?)?);
                Ok(())
            });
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
        // The length under the cursor does not wait for the others.
        let wanted = if self.view == View::Optimal && self.solution().is_some() {
            Lengths::All
        } else {
            Lengths::Only(self.k)
        };

        let lengths = match wanted {
            Lengths::All => 1..=self.longest,
            Lengths::Only(k) => k..=k,
        };
        let missing: Vec<_> = lengths
            .filter(|k| !self.work.solved.contains_key(k))
            .collect();

        self.work
            .solving
            .want(Some(wanted), effects, move |_, progress, send| {
                for k in missing {
                    if let Some(solved) = solved(&Solver::with_progress(game, k, progress)?)? {
                        send(solved);
                    }
                }
                Ok(())
            });
    }

    /// A whole table is kept until the length changes, and a part of one only while it is needed.
    fn request_table(&mut self, effects: &mut Effects) {
        let map = self
            .shown_matrix()
            .filter(|matrix| matrix.zoom == Zoom::ReplyMap);
        let is_listed = self.view == View::Replies && self.k <= LONGEST_HELD;
        let is_wanted = map.is_some() || is_listed || self.whole_table().is_some();
        if !is_wanted {
            self.work.forget_table();
        }
        if let Some(map) = map {
            self.work.map.gather(self.k, map.shown);
        }

        let solver = self.solver();
        let square = Square::new(self.k, self.game.alphabet());
        self.work.tabling.want(
            is_wanted.then_some(()),
            effects,
            move |(), progress, send| {
                for replies in solver(progress)?.reply_batches()? {
                    let replies = replies?;
                    let dots = replies.iter().map(|reply| square.dot(reply)).collect();
                    send(TableBatch { replies, dots });
                }
                Ok(())
            },
        );
    }

    fn request_picked_rows(&mut self, effects: &mut Effects) {
        let playable = self.playable;
        if self.view == View::Replies
            && self.listing_without_table().is_none()
            && let Some(table) = self.whole_table().cloned()
        {
            self.work
                .picked
                .want(Some(self.list.order), effects, move |order, _, send| {
                    send(Arc::new(Picked::from_table(&table, playable, order)));
                    Ok(())
                });
        }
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

fn solved(solver: &Solver) -> Result<Option<Solved>, Error> {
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
