//! The bottom row: the few keys that matter now, or a notice.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::effects::Notice;
use super::keymap::{Section, bindings, key_names};
use crate::text::escaped;
use crate::tui::widgets::{Canvas, Prose, span};

const GAP: u16 = 3;
const MOST_NOTICE_ROWS: u16 = 5;

pub(super) fn draw<A: Copy>(
    canvas: &mut Canvas<A>,
    area: Rect,
    sections: &[Section<A>],
    works: impl Fn(A) -> bool,
) {
    let area = area.inner(Margin::new(1, 0));
    let shown =
        bindings(sections).filter(|binding| binding.label.is_some() && works(binding.action));
    let shown: Vec<_> = shown.collect();

    let mut hints: Vec<(Line, A)> = Vec::new();
    for alike in shown.chunk_by(|a, b| a.label == b.label) {
        let label = format!(" {}", alike[0].label.unwrap_or_default());
        let hint = span(key_names(alike), canvas.theme.key()) + span(label, Style::new());
        hints.push((hint, alike[0].action));
    }

    let width = |hints: &[(Line, A)]| {
        hints
            .iter()
            .map(|(hint, _)| hint.width() as u16 + GAP)
            .sum::<u16>()
    };
    while hints.len() > 1 && width(&hints) > area.width + GAP {
        // The way out stays; the list of commands has what is dropped.
        hints.remove(hints.len() - 2);
    }
    canvas.buttons(hints, GAP, area);
}

/// Writes `notice` over the last rows of `area`.
pub(super) fn draw_notice<A>(canvas: &mut Canvas<A>, area: Rect, notice: &Notice) {
    let text = escaped(&notice.text);
    let prose = Prose::new(area.width.saturating_sub(2));
    let prose = if notice.is_error {
        prose.with(&format!("! {text}"), canvas.theme.error())
    } else {
        prose.with(&text, canvas.theme.accent())
    };

    let [_, place] =
        Layout::vertical([Fill(1), Length(prose.height().min(MOST_NOTICE_ROWS))]).areas(area);
    canvas.clear(place);
    canvas.render(prose, place.inner(Margin::new(1, 0)));
}
