//! The bottom of the window: the keys that work now, and notices.

use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::effects::Notice;
use super::keymap::{Section, bindings, key_names};
use crate::text::escaped;
use crate::tui::widgets::{Canvas, height, rows, width, wrapped};

const GAP: usize = 2;
const MOST_NOTICE_ROWS: usize = 4;

struct Hint<A> {
    keys: String,
    label: &'static str,
    action: A,
}

impl<A> Hint<A> {
    fn width(&self) -> usize {
        self.keys.width() + 1 + self.label.width() + GAP
    }
}

fn hints<A: Copy>(sections: &[Section<A>], works: impl Fn(A) -> bool) -> Vec<Hint<A>> {
    let working: Vec<_> = bindings(sections)
        .filter(|binding| works(binding.action))
        .collect();

    let hints = working
        .chunk_by(|a, b| a.label == b.label)
        .filter_map(|alike| {
            Some(Hint {
                label: alike[0].label?,
                keys: key_names(alike),
                action: alike[0].action,
            })
        });
    hints.collect()
}

fn in_lines<A>(hints: &[Hint<A>], width: usize) -> Vec<&[Hint<A>]> {
    let mut lines = Vec::new();
    let mut start = 0;
    let mut used = 0;

    for (index, hint) in hints.iter().enumerate() {
        if used + hint.width() > width + 1 {
            lines.push(&hints[start..index]);
            start = index;
            used = 0;
        }
        used += hint.width();
    }
    lines.push(&hints[start..]);
    lines
}

pub(super) fn draw<A: Copy>(
    canvas: &mut Canvas<A>,
    area: Rect,
    sections: &[Section<A>],
    works: impl Fn(A) -> bool,
) {
    let mut hints = hints(sections, works);
    while in_lines(&hints, width(area)).len() > height(area) {
        // The way out stays; the help still lists what is dropped.
        hints.remove(hints.len() - 2);
    }

    let lines = in_lines(&hints, width(area));
    for (y, line) in (height(area) - lines.len()..).zip(lines) {
        let mut x = 1;
        for hint in line {
            let end = canvas.put(area, x, y, &hint.keys, canvas.theme.key());
            let end = canvas.put(area, end + 1, y, hint.label, Style::new());
            canvas.target(area, x..end, y..y + 1, hint.action);
            x = end + GAP;
        }
    }
}

/// Writes `notice` over the last rows of `area`.
pub(super) fn draw_notice<A>(canvas: &mut Canvas<A>, area: Rect, notice: &Notice) {
    let theme = canvas.theme;
    let style = if notice.is_error {
        theme.error()
    } else {
        theme.accent()
    };
    let lines = wrapped(&escaped(&notice.text), width(area) - 4);

    let first_row = height(area).saturating_sub(lines.len().min(MOST_NOTICE_ROWS));
    let area = rows(area, first_row, usize::MAX);
    canvas.clear(area);

    if notice.is_error {
        canvas.put(area, 1, 0, "!", style);
    }
    for (y, line) in lines.iter().enumerate() {
        canvas.put(area, 3, y, line, style);
    }
}
