//! Rows under their columns, written in any of the three formats, as they come or all at once.

use std::io::{self, Write};
use std::time::Duration;

use serde::Serialize;

use super::aligned::Aligned;
use super::column::{CellReader, Column, ColumnLook};
use super::csv::Csv;
use super::json::{JsonList, write_json};

/// Rows that come slowly are passed on after this long, without waiting for a buffer to fill.
pub const LONGEST_HELD_BACK: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Table,
    Csv,
    Json,
}

/// The columns of rows of type `R`.
///
/// Each is added with its key in CSV and its title in a table. Either may be `None`, for a column
/// that only people or only scripts see.
pub struct Columns<R> {
    for_scripts: Vec<Column<R>>,
    for_people: Vec<Column<R>>,
}

impl<R> Clone for Columns<R> {
    fn clone(&self) -> Self {
        Self {
            for_scripts: self.for_scripts.clone(),
            for_people: self.for_people.clone(),
        }
    }
}

/// A key or a title, or `None`.
pub trait ColumnName: Into<Option<&'static str>> {}

impl<T: Into<Option<&'static str>>> ColumnName for T {}

impl<R> Columns<R> {
    pub fn new() -> Self {
        Self {
            for_scripts: Vec::new(),
            for_people: Vec::new(),
        }
    }

    pub fn text(self, key: impl ColumnName, title: impl ColumnName, read: CellReader<R>) -> Self {
        self.with(ColumnLook::Text, key, title, read)
    }

    pub fn number(self, key: impl ColumnName, title: impl ColumnName, read: CellReader<R>) -> Self {
        self.with(ColumnLook::Number, key, title, read)
    }

    pub fn percent(
        self,
        key: impl ColumnName,
        title: impl ColumnName,
        read: CellReader<R>,
    ) -> Self {
        self.with(ColumnLook::Percent, key, title, read)
    }

    pub fn exact(self, key: impl ColumnName, title: impl ColumnName, read: CellReader<R>) -> Self {
        self.with(ColumnLook::Exact, key, title, read)
    }

    pub fn odds(self, key: impl ColumnName, title: impl ColumnName, read: CellReader<R>) -> Self {
        self.with(ColumnLook::Odds, key, title, read)
    }

    /// Leaves the chance with its fraction to scripts.
    pub fn without_chance_for_people(mut self) -> Self {
        self.for_people.retain(|column| !column.look.has_fraction());
        self
    }

    fn with(
        mut self,
        look: ColumnLook,
        key: impl ColumnName,
        title: impl ColumnName,
        read: CellReader<R>,
    ) -> Self {
        let column = |name| Column { name, look, read };
        self.for_scripts.extend(key.into().map(column));
        self.for_people.extend(title.into().map(column));
        self
    }
}

impl<R: Serialize> Columns<R> {
    /// Writes an answer that is a single row. In JSON it is an object, and not a list of one.
    pub fn write_one(self, row: R, format: Format, out: &mut dyn Write) -> io::Result<()> {
        match format {
            Format::Json => write_json(&row, out),
            Format::Table | Format::Csv => Table::new(self, [row]).write(format, out),
        }
    }
}

/// Rows on their way out.
pub struct Sheet<'a, R> {
    columns: Columns<R>,
    writer: Writer<'a>,
}

enum Writer<'a> {
    Table(Aligned<'a>),
    Csv(Box<Csv<'a>>),
    Json(JsonList<'a>),
}

impl<'a, R: Serialize> Sheet<'a, R> {
    pub fn new(format: Format, columns: Columns<R>, out: &'a mut dyn Write) -> io::Result<Self> {
        let writer = match format {
            Format::Table => Writer::Table(Aligned::new(&columns.for_people, out)),
            Format::Csv => Writer::Csv(Box::new(Csv::new(&columns.for_scripts, out)?)),
            Format::Json => Writer::Json(JsonList::new(out)),
        };
        Ok(Self { columns, writer })
    }

    pub fn push(&mut self, row: &R) -> io::Result<()> {
        match &mut self.writer {
            Writer::Table(table) => table.push(&self.columns.for_people, row),
            Writer::Csv(csv) => csv.push(&self.columns.for_scripts, row),
            Writer::Json(list) => list.push(row),
        }
    }

    /// Sends on the rows so far, for output that comes slowly.
    pub fn flush(&mut self) -> io::Result<()> {
        match &mut self.writer {
            Writer::Table(table) => table.flush(),
            Writer::Csv(csv) => csv.flush(),
            Writer::Json(list) => list.flush(),
        }
    }

    pub fn finish(mut self) -> io::Result<()> {
        match &mut self.writer {
            Writer::Table(table) => table.finish()?,
            Writer::Csv(_) => {}
            Writer::Json(list) => list.close()?,
        }
        self.flush()
    }
}

/// Rows that are all at hand.
pub struct Table<R> {
    columns: Columns<R>,
    pub rows: Vec<R>,
}

impl<R: Serialize> Table<R> {
    pub fn new(columns: Columns<R>, rows: impl IntoIterator<Item = R>) -> Self {
        let rows = rows.into_iter().collect();
        Self { columns, rows }
    }

    pub fn write(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        let mut sheet = Sheet::new(format, self.columns.clone(), out)?;
        for row in &self.rows {
            sheet.push(row)?;
        }
        sheet.finish()
    }
}
