//! A frame being drawn. Everything is clipped, so no size of window can make a view panic.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Widget};

use super::ascii;
use super::targets::Targets;
use super::text::Prose;
use super::theme::Theme;

/// `A` is what a click can ask for.
pub(in crate::tui) struct Canvas<'a, A> {
    buffer: &'a mut Buffer,
    pub(in crate::tui) theme: Theme,
    targets: Targets<A>,
}

impl<'a, A> Canvas<'a, A> {
    pub(in crate::tui) fn new(buffer: &'a mut Buffer, theme: Theme) -> Self {
        let targets = Targets::default();
        Self {
            buffer,
            theme,
            targets,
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
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    /// Sets one cell, for the charts that are drawn cell by cell.
    pub(in crate::tui) fn paint(&mut self, at: Position, glyph: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut(at) {
            cell.set_char(glyph).set_style(style);
        }
    }

    pub(in crate::tui) fn on_click(&mut self, area: Rect, action: A) {
        self.targets.add(area, action);
    }

    /// Draws buttons side by side, from the left of `area`.
    pub(in crate::tui) fn buttons(&mut self, buttons: Vec<(Line, A)>, gap: u16, area: Rect) {
        let widths = buttons
            .iter()
            .map(|(line, _)| Constraint::Length(line.width() as u16));
        let places = Layout::horizontal(widths).spacing(gap).split(area);

        for ((line, action), &place) in buttons.into_iter().zip(places.iter()) {
            self.render(line, place);
            self.on_click(place, action);
        }
    }

    /// Blanks `area`, and keeps clicks from reaching what was under it.
    pub(in crate::tui) fn clear(&mut self, area: Rect) {
        self.render(Clear, area);
        self.targets.remove_under(area);
    }

    /// Keeps clicks from reaching anything drawn so far.
    pub(in crate::tui) fn forget_targets(&mut self) {
        self.targets = Targets::default();
    }

    /// A box for what lies over a view. Returns the room inside it.
    pub(in crate::tui) fn popup(&mut self, area: Rect, title: &str, note: &str) -> Rect {
        let padded = |text: &str| {
            if text.is_empty() {
                String::new()
            } else {
                format!(" {text} ")
            }
        };
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.theme.accent())
            .title(padded(title).bold())
            .title_bottom(padded(note))
            .padding(Padding::horizontal(1));
        let inner = block.inner(area);

        self.clear(area);
        self.render(block, area);
        inner
    }

    /// A title on a rule, for a part of a view. Returns the room under it.
    pub(in crate::tui) fn section(&mut self, area: Rect, title: &str) -> Rect {
        let block = Block::new()
            .borders(ratatui::widgets::Borders::TOP)
            .border_style(self.theme.muted())
            .title(Span::styled(format!("{title} "), Style::reset().bold()));
        let inner = block.inner(area);

        self.render(block, area);
        inner
    }

    /// Stands in for an answer that is not there: why it failed, or that it is on its way.
    pub(in crate::tui) fn pending(&mut self, area: Rect, error: Option<&str>) {
        let prose = Prose::new(area.width);
        let prose = match error {
            Some(error) => prose.with(error, self.theme.error()),
            None => prose.with("working…", self.theme.muted()),
        };
        self.render(prose, area);
    }
}
