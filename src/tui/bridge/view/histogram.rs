//! The chart.

use ratatui::layout::Rect;

use crate::bridge::{self, Scale};
use crate::report::bridge::Query;
use crate::tui::bridge::BridgeTab;
use crate::tui::bridge::action::Action;
use crate::tui::bridge::plot::Bin;
use crate::tui::shell::{AnyTask, Motion};
use crate::tui::widgets::{Axis, Bar, Canvas, Chart};

pub(super) fn draw(tab: &BridgeTab, canvas: &mut Canvas<Action>, area: Rect) {
    let Some(plot) = &tab.plot else {
        let inner = canvas.panel(area, "Points");
        return if tab.plotting.error().is_none() {
            canvas.pending(inner, None)
        };
    };
    let is_stale = tab.current_plot().is_none();
    let inner = canvas.panel(
        area,
        &format!("{}{}", if is_stale { "Before: " } else { "" }, plot.title),
    );
    let mode = tab.is_cumulative;
    let behind = |column: &Bin| {
        if plot.is_conditional() {
            column.with_no_facts.get(mode)
        } else {
            0.0
        }
    };
    let heights = || {
        plot.bins
            .iter()
            .flat_map(|column| [column.heights.get(mode), behind(column)])
            .filter(|&height| height > 0.0)
    };
    let peak = heights().fold(0.0, f64::max);
    let axis = if tab.is_logarithmic {
        Axis::Logarithmic {
            peak,
            least: heights().fold(peak, f64::min),
        }
    } else {
        Axis::Linear { peak }
    };
    let is_points = matches!(plot.query, Query::Points(_));
    let has_targets = is_points && plot.question.facts.scale() == Scale::default();
    let is_crowded = is_points && Chart::capacity(inner) < 3 * plot.bins.len();
    let bars: Vec<_> = plot
        .bins
        .iter()
        .map(|column| {
            let is_marked = has_targets
                && bridge::TARGETS
                    .iter()
                    .any(|target| target.points == column.value);
            Bar {
                chance: column.heights.get(mode),
                behind: behind(column),
                style: if is_stale {
                    canvas.theme.muted()
                } else {
                    canvas.theme.side(0)
                },
                label: if is_marked || !is_crowded || column.value % 5 == 0 {
                    column.label.clone()
                } else {
                    String::new()
                },
                is_marked,
            }
        })
        .collect();
    // Patterns need wide bars for their names and a rich scale has many bars, so a stretch may have to do.
    let bar_width = if matches!(plot.query, Query::Shapes(_)) {
        5
    } else {
        1
    };
    let (shown, cursor) = (
        (Chart::capacity(inner) / bar_width).max(1),
        tab.cursor_in(plot),
    );
    let first = cursor
        .saturating_sub(shown / 2)
        .min(bars.len().saturating_sub(shown));
    let stretch = &bars[first..bars.len().min(first + shown)];
    Chart {
        bars: stretch,
        axis,
        cursor: Some(cursor - first),
    }
    .draw_clickable(canvas, inner, |bar| {
        Some(Action::MoveCursor(Motion::To(first + bar)))
    });

    let notes = [
        (tab.is_cumulative, "cumulative"),
        (tab.is_logarithmic, "log"),
        (plot.is_conditional(), "░ with no facts"),
        (first > 0, "← more"),
        (first + stretch.len() < bars.len(), "more →"),
        (
            has_targets && !(plot.is_conditional() && (tab.is_cumulative || tab.is_logarithmic)),
            "┊ a side's game, slam, grand",
        ),
    ];
    let notes: Vec<_> = notes
        .into_iter()
        .filter_map(|(applies, note)| applies.then_some(note))
        .collect();
    if !notes.is_empty() {
        canvas.caption(area, &notes.join("  "));
    }
}
