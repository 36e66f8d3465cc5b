//! The rows of the Optimal view, and moving among them.

use std::ops::RangeInclusive;

use super::state::{Awaited, PenneyTab};
use crate::penney::{Outcome, Pair, Pattern, Reply};
use crate::tui::shell::Motion;

/// An optimal pair with its result.
#[derive(Clone, Copy)]
pub(super) struct Shown<'a> {
    pub(super) reply: &'a Reply,
    /// It may still be on its way.
    pub(super) outcome: Option<&'a Outcome>,
}

impl PenneyTab {
    /// A row for each length, but one for all those that leave too few cards for a match.
    pub(super) fn length_rows(&self) -> Vec<RangeInclusive<usize>> {
        let contested = (1..=self.longest)
            .take_while(|&k| !self.game.is_all_draws(k))
            .count();

        let mut rows: Vec<_> = (1..=contested).map(|k| k..=k).collect();
        if contested < self.longest {
            rows.push(contested + 1..=self.longest);
        }
        rows
    }

    pub(super) fn length_row(&self) -> usize {
        let rows = self.length_rows();
        rows.iter()
            .position(|lengths| lengths.contains(&self.k))
            .unwrap_or(0)
    }

    pub(super) fn move_in_lengths(&mut self, motion: Motion) {
        let rows = self.length_rows();
        let at = self.length_row();
        let to = motion.apply(at, rows.len(), self.page);
        if to != at {
            self.configure(self.game, *rows[to].start());
        }
    }

    /// The pattern that the Optimal view shows for the current length: the selected one if that is
    /// optimal, and else the first.
    pub(super) fn optimal_pattern(&self) -> Option<Pattern> {
        if self.is_optimal(self.pair.yvonne) && self.awaited != Some(Awaited::FirstOptimal) {
            return Some(self.pair.yvonne);
        }
        self.solution()?.optimal().next()
    }

    /// The pair in the row of length `k`.
    pub(super) fn optimal_pair(&self, k: usize) -> Option<Shown<'_>> {
        let solved = self.work.solved.get(&k)?;
        let first = Shown {
            reply: &solved.first,
            outcome: Some(&solved.outcome),
        };
        if k != self.k || self.optimal_pattern() == Some(first.reply.yvonne) {
            return Some(first);
        }

        let reply = self.best_reply(self.pair.yvonne)?;
        Some(Shown {
            reply,
            outcome: self.outcome_of(reply.pair()),
        })
    }

    /// Makes the pair that the Optimal view shows the selection.
    pub(super) fn adopt_optimal_pair(&mut self) {
        match self.optimal_pattern() {
            Some(yvonne) => self.select_row(yvonne),
            None => self.awaited = Some(Awaited::FirstOptimal),
        }
    }

    /// The pairs lie in a ring.
    pub(super) fn move_in_optimal_pairs(&mut self, motion: Motion) {
        let (Some(solution), Some(shown)) = (self.solution(), self.optimal_pattern()) else {
            return;
        };
        let optimal = solution.optimal_patterns();

        let step = if motion == Motion::Back {
            optimal.len() - 1
        } else {
            1
        };
        if let Some(yvonne) = optimal.get((optimal.position(shown) + step) % optimal.len()) {
            self.select_row(yvonne);
        }
    }

    pub(super) fn shown_pair(&self) -> Option<Pair> {
        Some(self.optimal_pair(self.k)?.reply.pair())
    }
}
