//! CSV, in which a chance is three columns because a spreadsheet reads `1/2` as a date.

use std::borrow::Cow;
use std::io::{self, Write};

use csv::ByteRecord;
use rustc_hash::FxHashMap;

use super::column::{CellValue, Column};
use crate::Probability;

/// How many printed chances are kept.
const MOST_PRINTED: usize = 1024;

pub struct Csv<'a> {
    writer: csv::Writer<&'a mut dyn Write>,
    /// Whole records take the writer's fast path, so one is kept to be refilled.
    record: ByteRecord,
    /// The columns of some chances. A long table repeats few of them many times.
    printed: FxHashMap<Probability, [String; 3]>,
}

impl<'a> Csv<'a> {
    pub fn new<R>(columns: &[Column<R>], out: &'a mut dyn Write) -> io::Result<Self> {
        let mut writer = csv::Writer::from_writer(out);
        writer
            .write_record(columns.iter().flat_map(headings))
            .map_err(io_error)?;

        let record = ByteRecord::new();
        Ok(Self {
            writer,
            record,
            printed: FxHashMap::default(),
        })
    }

    pub fn push<R>(&mut self, columns: &[Column<R>], row: &R) -> io::Result<()> {
        self.record.clear();
        for column in columns {
            self.push_field(column.of(row));
        }
        self.writer
            .write_byte_record(&self.record)
            .map_err(io_error)
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }

    fn push_field(&mut self, field: CellValue) {
        let mut push = |text: &str| self.record.push_field(text.as_bytes());
        match field {
            CellValue::Missing => push(""),
            CellValue::Flag(flag) => push(if flag { "true" } else { "false" }),
            CellValue::Whole(whole) => push(itoa::Buffer::new().format(whole)),
            CellValue::Text(text) => push(&kept_as_text(text)),
            CellValue::Lines(lines) => push(&kept_as_text(&lines.join("\n"))),
            CellValue::Chance(chance) => {
                if self.printed.len() == MOST_PRINTED {
                    self.printed.clear();
                }
                let columns = self.printed.entry(chance.clone()).or_insert_with(|| {
                    chance.with_terms(|[numerator, denominator]| {
                        [chance.precise(), numerator.into(), denominator.into()]
                    })
                });
                columns.iter().for_each(|column| push(column));
            }
        }
    }
}

/// Puts an apostrophe before text that a spreadsheet would run as a formula. Quotes do not stop
/// that, and some spreadsheets trim a cell first.
fn kept_as_text(text: &str) -> Cow<'_, str> {
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{text}").into()
    } else {
        text.into()
    }
}

fn headings<R>(column: &Column<R>) -> Vec<String> {
    let name = column.name;
    let mut headings = vec![name.to_owned()];

    if column.look.is_chance() {
        headings.extend(["numerator", "denominator"].map(|term| match name {
            "chance" => term.to_owned(),
            _ => format!("{name}_{term}"),
        }));
    }
    headings
}

/// Keeps the kind of an I/O error, which tells a closed pipe from a full disk.
fn io_error(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_start_of_a_formula_is_marked() {
        for formula in ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "\r\n=1"] {
            assert_eq!(kept_as_text(formula), format!("'{formula}"));
        }
        for text in ["", "RRB", "4-3-3-3", "26+ points", "a=b"] {
            assert_eq!(kept_as_text(text), text);
        }
    }
}
