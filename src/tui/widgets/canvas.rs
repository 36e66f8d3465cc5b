//! A frame being drawn. Everything is clipped, so no size of window can make a view panic.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Widget};

use super::text::Prose;
use super::theme::Theme;

/// `A` is what a click can ask for.
pub struct Canvas<'a, A> {
    buffer: &'a mut Buffer,
    pub theme: Theme,
    /// Where typed text will go.
    pub caret: Option<Position>,
    targets: Targets<A>,
}

impl<'a, A> Canvas<'a, A> {
    pub fn new(buffer: &'a mut Buffer, theme: Theme) -> Self {
        let targets = Targets::default();
        Self {
            buffer,
            theme,
            caret: None,
            targets,
        }
    }

    /// Ends the frame, and returns what a click means where.
    pub fn finish(self) -> Targets<A> {
        if self.theme.ascii {
            convert_to_ascii(self.buffer);
        }
        self.targets
    }

    /// Lets `draw` work with its own kind of action.
    pub fn nested<B>(&mut self, wrap: fn(B) -> A, draw: impl FnOnce(&mut Canvas<B>)) {
        let mut inner = Canvas::new(self.buffer, self.theme);
        draw(&mut inner);
        self.caret = inner.caret.or(self.caret);
        self.targets.add_all(inner.targets, wrap);
    }

    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    /// Sets one cell, for the charts that are drawn cell by cell.
    pub fn paint(&mut self, at: Position, glyph: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut(at) {
            cell.set_char(glyph).set_style(style);
        }
    }

    pub fn on_click(&mut self, area: Rect, action: A) {
        self.targets.add(area, action);
    }

    /// Draws buttons side by side, from the left of `area`.
    pub fn buttons(&mut self, buttons: Vec<(Line, A)>, gap: u16, area: Rect) {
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
    pub fn clear(&mut self, area: Rect) {
        self.render(Clear, area);
        self.targets.remove_under(area);
    }

    /// Keeps clicks from reaching anything drawn so far.
    pub fn forget_targets(&mut self) {
        self.targets = Targets::default();
    }

    /// A box for what lies over a view. Returns the room inside it.
    pub fn popup(&mut self, area: Rect, title: &str, note: &str) -> Rect {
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
    pub fn section(&mut self, area: Rect, title: &str) -> Rect {
        let block = Block::new()
            .borders(ratatui::widgets::Borders::TOP)
            .border_style(self.theme.muted())
            .title(Span::styled(format!("{title} "), Style::reset().bold()));
        let inner = block.inner(area);

        self.render(block, area);
        inner
    }

    /// Stands in for an answer that is not there: why it failed, or that it is on its way.
    pub fn pending(&mut self, area: Rect, error: Option<&str>) {
        let prose = Prose::new(area.width);
        let prose = match error {
            Some(error) => prose.with(error, self.theme.error()),
            None => prose.with("working…", self.theme.muted()),
        };
        self.render(prose, area);
    }
}

struct ClickTarget<A> {
    area: Rect,
    action: A,
}

/// Later targets lie on top.
pub struct Targets<A>(Vec<ClickTarget<A>>);

impl<A> Default for Targets<A> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<A> Targets<A> {
    pub fn add(&mut self, area: Rect, action: A) {
        self.0.push(ClickTarget { area, action });
    }

    pub fn add_all<B>(&mut self, others: Targets<B>, wrap: impl Fn(B) -> A) {
        for target in others.0 {
            self.add(target.area, wrap(target.action));
        }
    }

    pub fn remove_under(&mut self, area: Rect) {
        self.0.retain(|target| !target.area.intersects(area));
    }
}

impl<A: Clone> Targets<A> {
    pub fn at(&self, point: Position) -> Option<A> {
        let target = self.0.iter().rfind(|target| target.area.contains(point))?;
        Some(target.action.clone())
    }
}

fn convert_to_ascii(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        if let Some(glyph) = cell
            .symbol()
            .chars()
            .next()
            .filter(|glyph| !glyph.is_ascii())
        {
            cell.set_char(stand_in(glyph));
        } else if !cell.symbol().is_ascii() {
            // A letter with combining marks.
            cell.set_char('?');
        }
    }
}

fn stand_in(glyph: char) -> char {
    match glyph {
        '─' | '–' => '-',
        '│' | '▏' | '▎' | '▍' => '|',
        '╭' | '╮' | '╰' | '╯' | '┌' | '┐' | '└' | '┘' | '┤' | '┬' | '◆' => {
            '+'
        }
        '█' | '▇' | '▆' | '▅' | '▉' | '▊' | '▋' | '▌' => '#',
        '■' => '#',
        '▀' | '▘' => '"',
        '▄' | '▃' | '▒' | '━' => '=',
        '▂' | '▁' | '▖' => '_',
        '·' | '░' | '\u{2801}'..='\u{28ff}' => '.',
        '\u{2800}' => ' ',
        '…' => '~',
        '★' | '●' | '•' | '✹' => '*',
        '○' => 'o',
        '✓' => '+',
        '×' => 'x',
        '▲' | '↑' => '^',
        '↓' | '▾' | '▼' => 'v',
        '←' | '◄' => '<',
        '→' | '▸' | '►' => '>',
        '♠' => 'S',
        '♥' => 'H',
        '♦' => 'D',
        '♣' => 'C',
        '¶' => '/',
        _ => '?',
    }
}
