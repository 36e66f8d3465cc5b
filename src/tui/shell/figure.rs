//! A view as a picture for a slide or a handout: a title, all of its data, and a legend.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span};

use super::command::AnyAction;
use super::effects::Export;
use crate::text::escaped;
use crate::tui::widgets::{Canvas, Prose, Theme, svg};

/// What a screen says of its figure. It draws the body itself, under a theme that `is_figure`.
pub struct Figure {
    /// The file's name, without an extension.
    name: String,
    /// The game and its settings. The summary of the screen's heading goes under it.
    title: String,
    body: Size,
    /// Each mark with its meaning. A note has an empty mark.
    legend: Vec<(Line<'static>, String)>,
}

impl Figure {
    /// The columns that come out at the width of a page.
    pub const WIDTH: u16 = 90;
    /// A list that is longer than this is for a spreadsheet.
    pub const MOST_ROWS: usize = 1024;

    /// `body` must hold all of the data. Rows that it leaves blank are closed up.
    pub fn new(name: String, title: impl ToString, body: Size) -> Self {
        Self {
            name,
            title: title.to_string(),
            body,
            legend: Vec::new(),
        }
    }

    /// Adds to the legend what `mark` means.
    pub fn key(mut self, mark: impl Into<Line<'static>>, meaning: impl ToString) -> Self {
        self.legend.push((mark.into(), meaning.to_string()));
        self
    }

    /// Adds a sentence to the legend.
    pub fn note(self, text: impl ToString) -> Self {
        self.key("", text)
    }

    /// Where the screen plans and draws.
    pub(super) fn area(&self) -> Rect {
        Rect::new(0, 0, self.body.width, self.body.height)
    }

    pub(super) fn export(
        self,
        summary: &str,
        theme: Theme,
        draw: impl FnOnce(&mut Canvas<AnyAction>, Rect),
    ) -> Export {
        let mut body = Buffer::empty(self.area());
        draw(&mut Canvas::new(&mut body, theme), self.area());
        let page = self.page(summary, theme, &body);

        let export = Export::new(self.name, "the figure", move |out| {
            Ok(out.write_all(svg(&page, theme.background).as_bytes())?)
        });
        export.with_extension("svg")
    }

    fn page(&self, summary: &str, theme: Theme, body: &Buffer) -> Buffer {
        let width = self.body.width;
        let head = Prose::new(width)
            .with(&escaped(&self.title), Style::new().bold())
            .with(&escaped(summary), Style::new());
        let rows = closed_up(body);
        let legend = self.legend(theme);

        let heights = [head.height(), rows.len() as u16, legend.height()];
        let height = heights.iter().sum::<u16>() + 2;
        let mut page = Buffer::empty(Rect::new(0, 0, width, height));
        let [top, middle, bottom] = Layout::vertical(heights.map(Length))
            .spacing(1)
            .areas(page.area);

        for (at, cell) in middle.positions().zip(rows.into_iter().flatten()) {
            page[at] = cell.clone();
        }
        let mut canvas = Canvas::<()>::new(&mut page, theme);
        canvas.render(head, top);
        canvas.render(legend, bottom);
        page
    }

    /// The meanings line up beside the widest mark.
    fn legend(&self, theme: Theme) -> Prose {
        let marks = self.legend.iter().map(|(mark, _)| mark.width() + 2);
        let margin = marks.max().unwrap_or(0);

        let mut legend = Prose::new(self.body.width);
        for (mark, meaning) in &self.legend {
            let indent = if mark.width() == 0 { 0 } else { margin };
            let words = Prose::new(self.body.width.saturating_sub(indent as u16))
                .with(&escaped(meaning), theme.muted());

            let mut mark = Some(mark.clone());
            for words in words.into_lines() {
                let mut line = mark.take().unwrap_or_default();
                line.push_span(Span::from(" ".repeat(indent - line.width())));
                line.extend(words);
                legend.add_line(line);
            }
        }
        legend
    }
}

/// The rows of `body`, with no blank one at either end or next to another.
fn closed_up(body: &Buffer) -> Vec<&[Cell]> {
    let is_blank = |row: &[Cell]| {
        row.iter().all(|cell| {
            matches!(cell.symbol(), " " | "\u{2800}")
                && cell.bg == Color::Reset
                && !cell.modifier.contains(Modifier::REVERSED)
        })
    };

    let mut rows: Vec<&[Cell]> = Vec::new();
    for row in body.content.chunks(usize::from(body.area.width).max(1)) {
        if !is_blank(row) || rows.last().is_some_and(|last| !is_blank(last)) {
            rows.push(row);
        }
    }
    rows.pop_if(|last| is_blank(last));
    rows
}
