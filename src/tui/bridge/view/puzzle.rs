//! The puzzle's answers.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Style;

use super::readout::odds;
use crate::tui::bridge::action::Action;
use crate::tui::bridge::state::BridgeTab;
use crate::tui::shell::{AnyTask, Motion};
use crate::tui::widgets::{Canvas, Column, Grid, Prose, span};

const NOTE: &str = "Rows with no letter are for comparison. The published solution deals 26 cards for d, e and f, \
    though they ask about one hand: see the 26-card rows, and for f the first row.";

pub(super) fn draw(tab: &BridgeTab, canvas: &mut Canvas<Action>, area: Rect, chosen: usize) {
    let theme = canvas.theme;
    let Some(answers) = tab.puzzle.latest() else {
        return canvas.pending(area, tab.puzzle.error());
    };

    let row_height = if area.height >= 2 * answers.len() as u16 + 6 {
        2
    } else {
        1
    };
    let mut grid = Grid::new([
        Column::left("", 2),
        Column::left("question", 36),
        Column::right("chance", 13),
        Column::left("", 19),
        Column::left("exactly", 26).giving_way(1),
    ])
    .with_row_height(row_height);

    for (row, answer) in answers.iter().enumerate() {
        let letter = answer.letter.unwrap_or(' ');
        let style = if answer.letter.is_some() {
            Style::new()
        } else {
            theme.muted()
        };
        let cells = [
            if row == chosen {
                span(format!("▸{letter}"), theme.selected())
            } else {
                span(format!(" {letter}"), theme.key())
            },
            span(answer.label, style),
            span(answer.chance.percent(), style),
            span(format!(" {}", odds(&answer.chance)), style),
            span(&answer.chance, theme.accent()),
        ];
        grid.push(cells.map(Into::into), Action::MoveInPuzzle(Motion::To(row)));
    }

    let mut notes = Prose::new(area.width.min(100));
    if let Some(answer) = answers.get(chosen) {
        notes.add(
            &format!("{}: exactly {}", answer.label, answer.chance),
            theme.accent(),
        );
    }
    notes.add(NOTE, Style::new());

    let [table, rest] =
        Layout::vertical([Length(answers.len() as u16 * row_height + 1), Fill(1)]).areas(area);
    grid.draw(canvas, table);
    canvas.render(
        notes,
        rest.inner(Margin::new(0, u16::from(rest.height > 5))),
    );
}
