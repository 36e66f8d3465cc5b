//! ratatui's table, with columns that give way and rows that scroll and can be clicked.

use std::ops::Range;

use ratatui::layout::{Alignment, Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use super::canvas::Canvas;
use super::scroll::{ARROWS, Scroll};

const SPACING: u16 = 1;

pub struct GridColumn {
    title: String,
    title_style: Style,
    width: u16,
    alignment: Alignment,
    /// When the table is too wide, the column with the highest number goes first. 0 never goes.
    gives_way: u8,
}

impl GridColumn {
    pub fn left(title: impl ToString, width: u16) -> Self {
        let title = title.to_string();
        Self {
            width: width.max(title.chars().count() as u16),
            title,
            title_style: Style::new(),
            alignment: Alignment::Left,
            gives_way: 0,
        }
    }

    pub fn right(title: impl ToString, width: u16) -> Self {
        Self {
            alignment: Alignment::Right,
            ..Self::left(title, width)
        }
    }

    pub fn titled_in(self, title_style: Style) -> Self {
        Self {
            title_style,
            ..self
        }
    }

    pub fn giving_way(self, gives_way: u8) -> Self {
        Self { gives_way, ..self }
    }
}

pub struct Grid<A> {
    columns: Vec<GridColumn>,
    rows: Vec<(Vec<Line<'static>>, A)>,
    row_height: u16,
    /// Where the rows lie in a longer list, and the keys that scroll it.
    scroll: Option<(Scroll, [&'static str; 2])>,
}

impl<A> Grid<A> {
    pub fn new(columns: impl Into<Vec<GridColumn>>) -> Self {
        Self {
            columns: columns.into(),
            rows: Vec::new(),
            row_height: 1,
            scroll: None,
        }
    }

    pub fn with_row_height(self, row_height: u16) -> Self {
        Self { row_height, ..self }
    }

    /// How many rows of one line fit under the titles.
    pub fn capacity(area: Rect) -> usize {
        area.height.saturating_sub(1).into()
    }

    /// The rows to push, of a list of `len`, so that `cursor` is in view. A note says how many more
    /// there are.
    pub fn scroll_to(&mut self, cursor: usize, len: usize, area: Rect) -> Range<usize> {
        let scroll = Scroll::above_note(len, Self::capacity(area)).showing(cursor);
        self.scroll = Some((scroll, ARROWS));
        scroll.rows()
    }

    /// The same for a list that has no cursor, and that the page keys move.
    pub fn page_to(&mut self, top: usize, len: usize, area: Rect) -> Range<usize> {
        let scroll = Scroll::above_note(len, Self::capacity(area)).starting_at(top);
        self.scroll = Some((scroll, ["PgUp", "PgDn"]));
        scroll.rows()
    }

    /// `action` is what a click on the row asks for.
    pub fn push(&mut self, cells: impl Into<Vec<Line<'static>>>, action: A) {
        self.rows.push((cells.into(), action));
    }

    /// The indices of the columns that there is room for.
    fn shown(&self, room: u16) -> Vec<usize> {
        let mut shown: Vec<_> = (0..self.columns.len()).collect();
        loop {
            let needed: u16 = shown
                .iter()
                .map(|&at| self.columns[at].width + SPACING)
                .sum();
            let next_to_go = shown.iter().map(|&at| self.columns[at].gives_way).max();
            match next_to_go {
                Some(rank @ 1..) if needed > room + SPACING => {
                    shown.retain(|&at| self.columns[at].gives_way != rank);
                }
                _ => return shown,
            }
        }
    }

    pub fn draw(self, canvas: &mut Canvas<A>, area: Rect) {
        let shown = self.shown(area.width);
        let row_of = |mut cells: Vec<Line<'static>>| {
            cells.resize(self.columns.len(), Line::default());
            let cell =
                |&at: &usize| std::mem::take(&mut cells[at]).alignment(self.columns[at].alignment);
            Row::new(shown.iter().map(cell))
        };

        let titles = self
            .columns
            .iter()
            .map(|column| Line::styled(column.title.clone(), column.title_style));
        let header = row_of(titles.collect()).style(canvas.theme.muted());

        let mut rows = Vec::new();
        let mut place = Rect {
            y: area.y + 1,
            height: self.row_height,
            ..area
        };
        for (cells, action) in self.rows {
            rows.push(row_of(cells).bottom_margin(self.row_height - 1));
            canvas.on_click(place.intersection(area), action);
            place.y += self.row_height;
        }

        let widths = shown
            .iter()
            .map(|&at| Constraint::Length(self.columns[at].width));
        canvas.render(
            Table::new(rows, widths)
                .header(header)
                .column_spacing(SPACING),
            area,
        );
        if let Some((scroll, keys)) = self.scroll {
            let under_titles = Rect {
                y: area.y + 1,
                ..area
            }
            .intersection(area);
            scroll.draw_more(keys, canvas, under_titles);
        }
    }
}
