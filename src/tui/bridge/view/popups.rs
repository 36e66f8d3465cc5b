//! The puzzle's answers, and the list of presets.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::bridge::{self, Seat};
use crate::tui::action::Action;
use crate::tui::bridge::BridgeTab;
use crate::tui::widgets::{Canvas, columns, height, rows, width};

pub(super) const PUZZLE_ROWS: usize = 15;

pub(super) fn puzzle(tab: &BridgeTab, canvas: &mut Canvas, area: Rect) {
    let inner = canvas.panel(area, "The puzzle's answers");
    let Some(answers) = tab.puzzle.latest() else { return canvas.pending(inner, tab.puzzle.error()) };
    for (y, answer) in answers.iter().enumerate() {
        let style = if answer.letter.is_some() { Style::new() } else { canvas.theme.muted() };
        canvas.put(inner, 1, y, &answer.letter.map(String::from).unwrap_or_default(), canvas.theme.key());
        canvas.put(inner, 3, y, answer.label, style);
        let odds = answer.chance.one_in().unwrap_or_default();
        let x = canvas.put(inner, 40, y, &format!("{:>13}  1 in {odds:<12}", answer.chance.percent()), style);
        let fraction = Some(answer.chance.to_string()).filter(|_| x + 24 <= width(inner));
        canvas.put(inner, x + 1, y, &fraction.unwrap_or_default(), canvas.theme.accent());
    }
    let note = "Questions d to f are about one hand. The published solution deals 26 cards for them; the 26-card figures are the last three rows, and a.";
    canvas.paragraph(
        columns(rows(inner, answers.len() + 1, usize::MAX), 1, width(inner) - 2),
        note,
        Style::new(),
    );
}

pub(super) fn presets(canvas: &mut Canvas, area: Rect, chosen: usize, seat: Seat) {
    let presets = bridge::presets();
    let (wide, tall) = (width(area).min(64), presets.len() + 4);
    let popup =
        rows(columns(area, (width(area) - wide) / 2, wide), height(area).saturating_sub(tall) / 2, tall);
    canvas.clear(area.intersection(popup));
    let inner = canvas.panel(popup, "Presets");
    let x = canvas.button(inner, 1, 0, "← ", canvas.theme.key(), Action::Left);
    let x = canvas.put(inner, x, 0, &format!("{:^5}", seat.name()), Style::new().bold());
    let x = canvas.button(inner, x, 0, " →", canvas.theme.key(), Action::Right);
    canvas.put(inner, x + 1, 0, "made this call, which shows:", Style::new());
    for (row, (name, terms)) in presets.into_iter().enumerate() {
        canvas.list_row(
            inner,
            row + 2,
            &Line::from(format!(" {name:13}{terms}")),
            row == chosen,
            Action::Row(row),
        );
    }
}
