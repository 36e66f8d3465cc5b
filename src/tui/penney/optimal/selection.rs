//! The lengths that have a row, and the optimal pair that each row shows.

use std::ops::RangeInclusive;

use crate::penney::{Outcome, Pair, Pattern, Reply};
use crate::tui::penney::tab::{Awaited, PenneyTab};
use crate::tui::shell::Motion;

/// An optimal pair with its result.
#[derive(Clone, Copy)]
pub struct Shown<'a> {
    pub reply: &'a Reply,
    /// It may still be on its way.
    pub outcome: Option<&'a Outcome>,
}

/// A row for each length, but one for all those that leave too few cards for a match.
pub fn length_rows(tab: &PenneyTab) -> Vec<RangeInclusive<usize>> {
    let contested = (1..=tab.longest)
        .take_while(|&k| !tab.game.is_all_draws(k))
        .count();

    let mut rows: Vec<_> = (1..=contested).map(|k| k..=k).collect();
    if contested < tab.longest {
        rows.push(contested + 1..=tab.longest);
    }
    rows
}

pub fn length_row(tab: &PenneyTab) -> usize {
    let rows = length_rows(tab);
    rows.iter()
        .position(|lengths| lengths.contains(&tab.k))
        .unwrap_or(0)
}

/// The pattern that the Optimal view shows for the current length: the selected one if that is
/// optimal, and else the first.
fn optimal_pattern(tab: &PenneyTab) -> Option<Pattern> {
    if tab.is_optimal(tab.pair.yvonne) && tab.awaited != Some(Awaited::FirstOptimal) {
        return Some(tab.pair.yvonne);
    }
    tab.solution()?.optimal().next()
}

/// The pair in the row of length `k`.
pub fn optimal_pair(tab: &PenneyTab, k: usize) -> Option<Shown<'_>> {
    let solved = tab.work.solved.get(&k)?;
    let first = Shown {
        reply: &solved.first,
        outcome: Some(&solved.outcome),
    };
    if k != tab.k || optimal_pattern(tab) == Some(first.reply.yvonne) {
        return Some(first);
    }

    let reply = tab.best_reply(tab.pair.yvonne)?;
    Some(Shown {
        reply,
        outcome: tab.outcome_of(reply.pair()),
    })
}

/// Makes the pair that the Optimal view shows the selection.
pub fn adopt_optimal_pair(tab: &mut PenneyTab) {
    match optimal_pattern(tab) {
        Some(yvonne) => tab.select_row(yvonne),
        None => tab.awaited = Some(Awaited::FirstOptimal),
    }
}

/// The pairs lie in a ring.
pub fn move_in_optimal_pairs(tab: &mut PenneyTab, motion: Motion) {
    let (Some(solution), Some(shown)) = (tab.solution(), optimal_pattern(tab)) else {
        return;
    };
    let optimal = solution.optimal_patterns();

    let step = if motion == Motion::Back {
        optimal.len() - 1
    } else {
        1
    };
    if let Some(yvonne) = optimal.get((optimal.position(shown) + step) % optimal.len()) {
        tab.select_row(yvonne);
    }
}

pub fn shown_pair(tab: &PenneyTab) -> Option<Pair> {
    Some(optimal_pair(tab, tab.k)?.reply.pair())
}
