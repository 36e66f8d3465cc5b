//! A frame being drawn. Everything is clipped, so no size of window can make a view panic.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::{Targets, Theme, ascii, columns, head, height, inside, rows, width, wrapped};

/// `A` is what a click can ask for.
pub(in crate::tui) struct Canvas<'a, A> {
    buffer: &'a mut Buffer,
    pub(in crate::tui) theme: Theme,
    targets: Targets<A>,
}

impl<'a, A> Canvas<'a, A> {
    pub(in crate::tui) fn new(buffer: &'a mut Buffer, theme: Theme) -> Self {
        Self {
            buffer,
            theme,
            targets: Targets::default(),
        }
    }

    /// Ends the frame, and returns what a click means where.
    pub(in crate::tui) fn finish(self) -> Targets<A> {
        if self.theme.ascii {
            ascii::convert(self.buffer);
        }
        self.targets
    }

    /// Lets `draw` work with its own kind of action.
    pub(in crate::tui) fn nested<B>(
        &mut self,
        wrap: fn(B) -> A,
        draw: impl FnOnce(&mut Canvas<B>),
    ) {
        let mut inner = Canvas::new(self.buffer, self.theme);
        draw(&mut inner);
        self.targets.add_all(inner.targets, wrap);
    }

    pub(in crate::tui) fn render(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.buffer.area), self.buffer);
    }

    /// Writes at column `x` and row `y` of `area`, and returns the column after the text. The buffer drops
    /// control characters.
    pub(in crate::tui) fn put(
        &mut self,
        area: Rect,
        x: usize,
        y: usize,
        text: &str,
        style: Style,
    ) -> usize {
        let room = columns(rows(area, y, 1), x, usize::MAX).intersection(self.buffer.area);
        if !room.is_empty() {
            self.buffer.set_stringn(
                room.x,
                room.y,
                text,
                room.width.into(),
                Style::reset().patch(style),
            );
        }
        x + text.width()
    }

    /// As [`Self::put`], ending at the right edge of `area`.
    pub(in crate::tui) fn put_right(&mut self, area: Rect, y: usize, text: &str, style: Style) {
        self.put(
            area,
            width(area).saturating_sub(text.width()),
            y,
            text,
            style,
        );
    }

    pub(in crate::tui) fn line(&mut self, area: Rect, x: usize, y: usize, line: &Line) -> usize {
        line.spans.iter().fold(x, |x, span| {
            self.put(area, x, y, &span.content, line.style.patch(span.style))
        })
    }

    pub(in crate::tui) fn paragraph(&mut self, area: Rect, text: &str, style: Style) {
        for (y, line) in wrapped(text, width(area)).iter().enumerate() {
            self.put(area, 0, y, line, style);
        }
    }

    pub(in crate::tui) fn target(
        &mut self,
        area: Rect,
        x: Range<usize>,
        y: Range<usize>,
        action: A,
    ) {
        self.targets.add(
            columns(rows(area, y.start, y.len()), x.start, x.len()),
            action,
        );
    }

    /// Text that can be clicked.
    pub(in crate::tui) fn button(
        &mut self,
        area: Rect,
        x: usize,
        y: usize,
        text: &str,
        style: Style,
        action: A,
    ) -> usize {
        let end = self.put(area, x, y, text, style);
        self.target(area, x..end, y..y + 1, action);
        end
    }

    /// A whole row of a list that can be clicked, and shows whether it is selected.
    pub(in crate::tui) fn list_row(
        &mut self,
        area: Rect,
        y: usize,
        line: &Line,
        is_selected: bool,
        action: A,
    ) {
        if is_selected {
            self.put(
                area,
                0,
                y,
                &format!("{:1$}", line.to_string(), width(area)),
                self.theme.selected(),
            );
        } else {
            self.line(area, 0, y, line);
        }
        self.target(area, 0..width(area), y..y + 1, action);
    }

    /// The names of a tab's views. Returns the column after them.
    pub(in crate::tui) fn view_tabs(
        &mut self,
        area: Rect,
        y: usize,
        names: &[&str],
        current: usize,
        action: impl Fn(usize) -> A,
    ) -> usize {
        names.iter().enumerate().fold(0, |x, (index, name)| {
            let (text, style) = if index == current {
                (format!("[{name}]"), self.theme.key())
            } else {
                (format!(" {name} "), Style::new())
            };
            self.button(area, x, y, &text, style, action(index)) + 1
        })
    }

    /// Blanks `area`, and keeps clicks from reaching what was under it.
    pub(in crate::tui) fn clear(&mut self, area: Rect) {
        Clear.render(area.intersection(self.buffer.area), self.buffer);
        self.targets.remove_under(area);
    }

    /// Draws a titled border, and returns the room inside it.
    pub(in crate::tui) fn panel(&mut self, area: Rect, title: &str) -> Rect {
        let border = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.theme.muted());
        border.render(area.intersection(self.buffer.area), self.buffer);
        self.put(
            area,
            1,
            0,
            &format!(" {} ", head(title, width(area).saturating_sub(4))),
            Style::new().bold(),
        );
        inside(area)
    }

    /// A note in the lower border of a panel.
    pub(in crate::tui) fn caption(&mut self, area: Rect, text: &str) {
        let text = format!(" {} ", head(text, width(area).saturating_sub(4)));
        self.put(area, 1, height(area).saturating_sub(1), &text, Style::new());
    }

    /// Stands in for an answer that is not there: why it failed, or that it is on its way.
    pub(in crate::tui) fn pending(&mut self, area: Rect, error: Option<&str>) {
        let (text, style) = error.map_or(("working…", self.theme.muted()), |error| {
            (error, self.theme.error())
        });
        self.paragraph(columns(area, 1, width(area).saturating_sub(2)), text, style);
    }
}
