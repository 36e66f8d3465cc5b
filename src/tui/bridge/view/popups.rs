//! The puzzle's answers, and the list of presets.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::bridge::{self, Seat};
use crate::tui::bridge::BridgeTab;
use crate::tui::bridge::action::Action;
use crate::tui::shell::{AnyTask, Motion};
use crate::tui::widgets::{Canvas, columns, height, rows, width};

pub(super) const PUZZLE_ROWS: usize = 15;
const LONGEST_FRACTION: usize = 24;

pub(super) fn puzzle(
    tab: &BridgeTab,
    canvas: &mut Canvas<Action>,
    area: Rect,
    chosen: Option<usize>,
) {
    let inner = canvas.panel(area, "The puzzle: six questions, a to f, on 4-3-2-1 points");
    let Some(answers) = tab.puzzle.latest() else {
        return canvas.pending(inner, tab.puzzle.error());
    };
    for (y, answer) in answers.iter().enumerate() {
        let (percent, odds) = (
            answer.chance.percent(),
            answer.chance.one_in().unwrap_or_default(),
        );
        let style = if answer.letter.is_some() {
            Style::new()
        } else {
            canvas.theme.muted()
        };
        let mut line = Line::from(Span::styled(
            format!(" {} ", answer.letter.unwrap_or(' ')),
            canvas.theme.key(),
        ));
        line.push_span(Span::styled(
            format!("{:36} {percent:>13}  1 in {odds:<13}", answer.label),
            style,
        ));
        let fraction = Span::styled(answer.chance.to_string(), canvas.theme.accent());
        if line.width() + LONGEST_FRACTION <= width(inner) {
            line.push_span(fraction);
        } else if chosen == Some(y) {
            canvas.caption(area, &format!("exactly {fraction}"));
        }
        canvas.list_row(
            inner,
            y,
            &line,
            chosen == Some(y),
            Action::MoveInPuzzle(Motion::To(y)),
        );
    }
    let note = "Rows with no letter are for comparison. The published solution deals 26 cards for d, e and f, though \
                they ask about one hand. That gives the 26-card rows for d and e, and the first row for f.";
    canvas.paragraph(
        columns(
            rows(inner, answers.len() + 1, usize::MAX),
            1,
            width(inner) - 2,
        ),
        note,
        Style::new(),
    );
}

pub(super) fn presets(canvas: &mut Canvas<Action>, area: Rect, chosen: usize, seat: Seat) {
    let presets = bridge::presets();
    let (wide, tall) = (width(area).min(64), presets.len() + 4);
    let popup = rows(
        columns(area, (width(area) - wide) / 2, wide),
        height(area).saturating_sub(tall) / 2,
        tall,
    );
    canvas.clear(area.intersection(popup));
    let inner = canvas.panel(popup, "Presets");
    let x = canvas.button(
        inner,
        1,
        0,
        "← ",
        canvas.theme.key(),
        Action::TurnPresetSeat(Motion::Back),
    );
    let x = canvas.put(
        inner,
        x,
        0,
        &format!("{:^5}", seat.name()),
        Style::new().bold(),
    );
    let x = canvas.button(
        inner,
        x,
        0,
        " →",
        canvas.theme.key(),
        Action::TurnPresetSeat(Motion::Forward),
    );
    canvas.put(
        inner,
        x + 1,
        0,
        "made this call, which shows:",
        Style::new(),
    );
    for (row, preset) in presets.into_iter().enumerate() {
        canvas.list_row(
            inner,
            row + 2,
            &Line::from(format!(" {:13}{}", preset.name, preset.terms)),
            row == chosen,
            if row == chosen {
                Action::UsePreset
            } else {
                Action::MoveInPresets(Motion::To(row))
            },
        );
    }
}
