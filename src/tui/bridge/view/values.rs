//! The chart's values as a table, for a wide window.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::Probability;
use crate::report::bridge::Query;
use crate::tui::bridge::action::Action;
use crate::tui::bridge::state::BridgeTab;
use crate::tui::shell::{Motion, scrolled};
use crate::tui::widgets::{Canvas, Column, Grid, percent, span};

const LABEL_WIDTH: u16 = 8;
const PERCENT_WIDTH: u16 = 10;
pub(super) const LEAST_WIDTH: u16 = LABEL_WIDTH + 2 * (PERCENT_WIDTH + 1);

pub(super) fn draw(tab: &BridgeTab, canvas: &mut Canvas<Action>, area: Rect) {
    let Some(plot) = tab.current_plot().filter(|_| !area.is_empty()) else {
        return;
    };
    let cumulative = match plot.query {
        Query::Shapes(_) => "so far",
        Query::Split { .. } => "W at least",
        _ => "at least",
    };
    let mut grid = Grid::new([
        Column::right(plot.unit(), LABEL_WIDTH),
        Column::right("chance", PERCENT_WIDTH),
        Column::right(cumulative, PERCENT_WIDTH),
    ]);

    let cursor = tab.cursor_in(plot);
    let rows = Grid::<Action>::capacity(area);
    let top = scrolled(0, cursor, rows, plot.bins.len());

    for (index, bin) in plot.bins.iter().enumerate().skip(top).take(rows) {
        let label = if matches!(plot.query, Query::Shapes(_)) {
            &bin.exactly.name
        } else {
            &bin.label
        };
        let head = if index == cursor {
            span(
                format!("{label:>0$}", LABEL_WIDTH.into()),
                canvas.theme.selected(),
            )
            .into()
        } else {
            Line::from(label.clone())
        };

        let style = if bin.exactly.chance == Probability::ZERO {
            canvas.theme.muted()
        } else {
            Style::new()
        };
        let [exactly, cumulative] = [&bin.exactly, &bin.cumulative]
            .map(|it| span(percent(&it.chance, PERCENT_WIDTH), style).into());
        grid.push(
            [head, exactly, cumulative],
            Action::MoveCursor(Motion::To(index)),
        );
    }
    grid.draw(canvas, area);
}
