//! Where the panels go. The update needs this to know what is in view, and the view to draw it.

use ratatui::layout::Rect;

use super::PenneyTab;
use crate::tui::widgets::{height, inside, rows, split_off_right, split_rows, width};

/// What the three lines at the top leave.
pub(super) fn body(area: Rect) -> Rect {
    rows(area, 3, usize::MAX)
}

/// The main panel, and the detail pane beside it.
pub(super) fn with_detail(area: Rect) -> (Rect, Rect) {
    split_off_right(body(area), (width(area) / 4).clamp(32, 46))
}

/// The detail pane of the matrix, and under it Zara's leading replies if the window is tall enough.
pub(super) fn beside_matrix(area: Rect) -> (Rect, Option<Rect>) {
    let side = with_detail(area).1;
    let (detail, ranking) = split_rows(side, 22);
    if height(ranking) >= 8 {
        (detail, Some(ranking))
    } else {
        (side, None)
    }
}

/// The rows of a panel's table, under its heading.
pub(super) fn table_rows(panel: Rect) -> usize {
    height(inside(panel)).saturating_sub(1)
}

/// The list and its detail pane. Long patterns need the whole width, so there the pane goes below.
pub(super) fn list(tab: &PenneyTab, area: Rect) -> (Rect, Rect) {
    let beside = with_detail(area);
    if width(beside.0) >= 2 * tab.k + 26 {
        beside
    } else {
        split_rows(body(area), height(body(area)).saturating_sub(8))
    }
}

pub(super) fn list_rows(tab: &PenneyTab, area: Rect) -> usize {
    table_rows(list(tab, area).0)
}

/// The table of lengths, and its chart.
pub(super) fn all_k(area: Rect) -> (Rect, Rect) {
    let body = body(area);
    // The table takes what it needs for whole patterns, once the window has that to spare.
    split_off_right(
        body,
        (width(body) / 3)
            .max(64)
            .min(width(body).saturating_sub(92))
            .max(35),
    )
}

pub(super) struct WhyLayout {
    pub(super) timeline: Rect,
    pub(super) overlap: Rect,
    pub(super) ranking: Rect,
    pub(super) cycle: Rect,
}

pub(super) fn why(tab: &PenneyTab, area: Rect) -> WhyLayout {
    let body = body(area);
    let (left, right) = split_off_right(
        body,
        (tab.k + 22)
            .max(width(body) * 2 / 5)
            .min(width(body) / 2 + 2),
    );
    let (overlap, timeline) = split_rows(left, 8);
    let cycle_rows = if tab.k <= crate::penney::LONGEST_IN_CYCLE {
        (height(body) / 2).min(18)
    } else {
        0
    };
    let (ranking, cycle) = split_rows(right, height(body) - cycle_rows);
    WhyLayout {
        timeline,
        overlap,
        ranking,
        cycle,
    }
}

pub(super) struct MatrixLayout {
    pub(super) panel: Rect,
    /// The columns for a row's mark and pattern.
    pub(super) label: usize,
    pub(super) cell: usize,
    /// How many last cards of a pattern head its column. The cards before them are written once above.
    pub(super) ending: usize,
    pub(super) head_rows: usize,
    pub(super) rows: usize,
    pub(super) columns: usize,
}

pub(super) const LEGEND_ROWS: usize = 2;

impl MatrixLayout {
    pub(super) fn of(tab: &PenneyTab, area: Rect) -> Self {
        let (panel, k, count) = (with_detail(area).0, tab.k, tab.playable.len());
        let inner = inside(panel);
        let label = (k + 3).min(width(inner).saturating_sub(25).max(6));
        let room = width(inner).saturating_sub(label);
        let (cell, ending) = match (tab.is_dense, room / count) {
            (true, _) => (2, k.min(4)),
            (false, each) if each >= 7 => (each.min(11), if k < each { k } else { 3 }),
            (false, _) => (5, if k <= 4 { k } else { 3 }),
        };
        let head_rows = usize::from(ending < k) + if tab.is_dense { ending } else { 1 };
        let rows = height(inner).saturating_sub(head_rows + LEGEND_ROWS);
        Self {
            panel,
            label,
            cell,
            ending,
            head_rows,
            rows,
            columns: room / cell,
        }
    }
}
