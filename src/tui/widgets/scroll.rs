//! Which rows of a long list are in view, and the note on how many are not.

use std::ops::Range;

use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::text::span;
use crate::text::grouped;

/// A window of `page` rows on a list of `len`.
#[derive(Clone, Copy, Default)]
pub struct Scroll {
    top: usize,
    page: usize,
    len: usize,
}

impl Scroll {
    pub fn new(len: usize, page: usize) -> Self {
        Self { top: 0, page, len }
    }

    /// For a list that gives the last of its `room` rows to the note, if it needs one.
    pub fn above_note(len: usize, room: usize) -> Self {
        Self::new(len, room - usize::from(len > room && room > 1))
    }

    pub fn starting_at(self, top: usize) -> Self {
        let top = top.min(self.len.saturating_sub(self.page.max(1)));
        Self { top, ..self }
    }

    /// A step past the edge scrolls by a step; a jump lands in the middle.
    pub fn showing(self, cursor: usize) -> Self {
        let page = self.page.max(1);
        let is_jump = cursor + 1 < self.top || cursor > self.top + page;
        self.starting_at(if is_jump {
            cursor.saturating_sub(page / 2)
        } else {
            self.top.clamp((cursor + 1).saturating_sub(page), cursor)
        })
    }

    /// Moves as little as it can from where it was, though the list or its room has changed.
    pub fn follow(&mut self, cursor: usize, len: usize, page: usize) {
        *self = Self { len, page, ..*self }.showing(cursor);
    }

    pub fn page(self) -> usize {
        self.page
    }

    pub fn rows(self) -> Range<usize> {
        self.top..self.len.min(self.top + self.page)
    }

    /// As `↑ 3, ↓ 5 more`. It is empty if every row is in view.
    pub fn more(self) -> String {
        self.more_by(ARROWS)
    }

    fn more_by(self, keys: [&str; 2]) -> String {
        let hidden = keys.into_iter().zip([self.top, self.len - self.rows().end]);
        let notes = hidden.filter(|&(_, count)| count > 0);
        let notes = Vec::from_iter(notes.map(|(key, count)| format!("{key} {}", grouped(count))));
        if notes.is_empty() {
            String::new()
        } else {
            notes.join(", ") + " more"
        }
    }

    /// Writes the note in the last row of the list's `area`, if its rows leave that free. `keys`
    /// are those that scroll up and down.
    pub fn draw_more<A>(self, keys: [&str; 2], canvas: &mut Canvas<A>, area: Rect) {
        if let Some(row) = area.rows().skip(self.page).last() {
            let note = span(self.more_by(keys), canvas.theme.muted());
            canvas.render(span(' ', note.style) + note, row);
        }
    }
}

pub const ARROWS: [&str; 2] = ["↑", "↓"];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_scrolls_by_a_row_and_a_jump_lands_in_the_middle() {
        let mut scroll = Scroll::default();
        for (cursor, rows, more) in [
            (4, 0..5, "↓ 15 more"),
            (5, 1..6, "↑ 1, ↓ 14 more"),
            (12, 10..15, "↑ 10, ↓ 5 more"),
            (19, 15..20, "↑ 15 more"),
        ] {
            scroll.follow(cursor, 20, 5);
            assert_eq!((scroll.rows(), &*scroll.more()), (rows, more));
        }
    }

    #[test]
    fn the_cursor_is_in_view_and_the_note_takes_a_row_only_if_it_is_needed() {
        for (len, room) in (1..9).flat_map(|len| (1..9).map(move |room| (len, room))) {
            for cursor in 0..len {
                let scroll = Scroll::above_note(len, room).showing(cursor);
                assert!(scroll.rows().contains(&cursor));
                assert_eq!(scroll.more().is_empty(), len <= room);
            }
        }
    }
}
