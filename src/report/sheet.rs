//! Writing rows in any format, as they come or all at once.

use std::io::{self, Write};
use std::time::Duration;

use serde::Serialize;

use super::aligned::Aligned;
use super::columns::Columns;
use super::csv::Csv;
use super::json::{JsonList, write_json};

/// Rows that come slowly are passed on after this long, without waiting for a buffer to fill.
pub(crate) const LONGEST_HELD_BACK: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Table,
    Csv,
    Json,
}

/// Rows on their way out.
pub(crate) struct Sheet<'a, R> {
    columns: Columns<R>,
    writer: Writer<'a>,
}

enum Writer<'a> {
    Table(Aligned<'a>),
    Csv(Box<Csv<'a>>),
    Json(JsonList<'a>),
}

impl<'a, R: Serialize> Sheet<'a, R> {
    pub(crate) fn new(
        format: Format,
        columns: Columns<R>,
        out: &'a mut dyn Write,
    ) -> io::Result<Self> {
        let writer = match format {
            Format::Table => Writer::Table(Aligned::new(&columns.for_people, out)),
            Format::Csv => Writer::Csv(Box::new(Csv::new(&columns.for_scripts, out)?)),
            Format::Json => Writer::Json(JsonList::new(out)),
        };
        Ok(Self { columns, writer })
    }

    pub(crate) fn push(&mut self, row: &R) -> io::Result<()> {
        match &mut self.writer {
            Writer::Table(table) => table.push(&self.columns.for_people, row),
            Writer::Csv(csv) => csv.push(&self.columns.for_scripts, row),
            Writer::Json(list) => list.push(row),
        }
    }

    /// Sends on the rows so far, for output that comes slowly.
    pub(crate) fn flush(&mut self) -> io::Result<()> {
        match &mut self.writer {
            Writer::Table(table) => table.flush(),
            Writer::Csv(csv) => csv.flush(),
            Writer::Json(list) => list.flush(),
        }
    }

    pub(crate) fn finish(mut self) -> io::Result<()> {
        match &mut self.writer {
            Writer::Table(table) => table.finish()?,
            Writer::Csv(_) => {}
            Writer::Json(list) => list.close()?,
        }
        self.flush()
    }
}

/// Rows that are all at hand.
pub(crate) struct Table<R> {
    columns: Columns<R>,
    pub(crate) rows: Vec<R>,
}

impl<R: Serialize> Table<R> {
    pub(crate) fn new(columns: Columns<R>, rows: impl IntoIterator<Item = R>) -> Self {
        let rows = rows.into_iter().collect();
        Self { columns, rows }
    }

    pub(crate) fn write(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        let mut sheet = Sheet::new(format, self.columns.clone(), out)?;
        for row in &self.rows {
            sheet.push(row)?;
        }
        sheet.finish()
    }
}

impl<R: Serialize> Columns<R> {
    /// Writes an answer that is a single row. In JSON it is an object, and not a list of one.
    pub(crate) fn write_one(self, row: R, format: Format, out: &mut dyn Write) -> io::Result<()> {
        match format {
            Format::Json => write_json(&row, out),
            Format::Table | Format::Csv => Table::new(self, [row]).write(format, out),
        }
    }
}
