//! Answers as rows and columns. The command line prints them, and the app exports the same ones.

pub(crate) mod bridge;
pub(crate) mod command;
pub(crate) mod penney;
mod sheet;
mod value;

use std::io::{self, Write};

pub(crate) use sheet::{Column, Format, Kind, Sheet};
pub(crate) use value::Value;

/// Rows that are all at hand.
#[derive(Clone)]
pub(crate) struct Table {
    pub(crate) columns: &'static [Column],
    pub(crate) rows: Vec<Vec<Value>>,
}

impl Table {
    pub(crate) fn new<R: Into<Vec<Value>>>(
        columns: &'static [Column],
        rows: impl IntoIterator<Item = R>,
    ) -> Self {
        Self {
            columns,
            rows: rows.into_iter().map(Into::into).collect(),
        }
    }

    pub(crate) fn write(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        let mut sheet = Sheet::new(format, self.columns, out)?;
        self.rows.iter().try_for_each(|row| sheet.row(row))?;
        sheet.finish()
    }

    /// The rows as a list of records, to nest in a JSON document.
    pub(crate) fn records(&self) -> Vec<Value> {
        self.rows
            .iter()
            .map(|row| sheet::record(self.columns, row))
            .collect()
    }
}
