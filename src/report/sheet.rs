//! Streaming rows as an aligned table, CSV or JSON.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::Value;
use crate::text::grouped;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Table,
    Csv,
    Json,
}

/// How a column looks to people. CSV and JSON give every chance in full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Left,
    Right,
    /// A chance as a percentage.
    Percent,
    /// A percentage, and the fraction at the end of the line.
    Chance,
    /// As `Chance`, with "1 in n".
    Odds,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Column {
    /// The name in CSV and JSON. Empty for a column that only people see.
    pub(crate) key: &'static str,
    /// The name in a table. Empty for a column that only programs see.
    pub(crate) title: &'static str,
    pub(crate) kind: Kind,
}

impl Column {
    pub(crate) const fn new(key: &'static str, title: &'static str, kind: Kind) -> Self {
        Self { key, title, kind }
    }

    fn holds_chances(&self) -> bool {
        matches!(self.kind, Kind::Percent | Kind::Chance | Kind::Odds)
    }
}

fn keyed<'a>(
    columns: &'a [Column],
    row: &'a [Value],
) -> impl Iterator<Item = (&'a Column, &'a Value)> {
    columns
        .iter()
        .zip(row)
        .filter(|(column, _)| !column.key.is_empty())
}

pub(super) fn record(columns: &[Column], row: &[Value]) -> Value {
    Value::Record(
        keyed(columns, row)
            .map(|(column, value)| (column.key, value.clone()))
            .collect(),
    )
}

pub(crate) struct Sheet<'a> {
    columns: &'static [Column],
    writer: Writer<'a>,
}

enum Writer<'a> {
    Table(Aligned<'a>),
    /// Whole records take the CSV writer's fast path, so one is kept to be refilled.
    Csv(Box<csv::Writer<&'a mut dyn Write>>, csv::ByteRecord),
    Json {
        out: &'a mut dyn Write,
        is_first: bool,
    },
}

/// Keeps the kind of an I/O error, which tells a closed pipe from a full disk.
fn io_error(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}

impl<'a> Sheet<'a> {
    pub(crate) fn new(
        format: Format,
        columns: &'static [Column],
        out: &'a mut dyn Write,
    ) -> io::Result<Self> {
        let writer = match format {
            Format::Table => Writer::Table(Aligned::new(columns, out)),
            Format::Json => Writer::Json {
                out,
                is_first: true,
            },
            Format::Csv => {
                let mut csv = csv::Writer::from_writer(out);
                let names = columns
                    .iter()
                    .filter(|column| !column.key.is_empty())
                    .flat_map(|column| {
                        let prefix = if column.key == "chance" {
                            String::new()
                        } else {
                            format!("{}_", column.key)
                        };
                        let terms =
                            ["numerator", "denominator"].map(|term| format!("{prefix}{term}"));
                        std::iter::once(column.key.to_owned())
                            .chain(terms.into_iter().filter(|_| column.holds_chances()))
                    });
                csv.write_record(names).map_err(io_error)?;
                Writer::Csv(Box::new(csv), csv::ByteRecord::new())
            }
        };
        Ok(Self { columns, writer })
    }

    pub(crate) fn row(&mut self, row: &[Value]) -> io::Result<()> {
        match &mut self.writer {
            Writer::Table(aligned) => aligned.push(cells(self.columns, row)),
            Writer::Json { out, is_first } => {
                out.write_all(if std::mem::take(is_first) {
                    b"[\n"
                } else {
                    b",\n"
                })?;
                Ok(serde_json::to_writer(out, &record(self.columns, row))?)
            }
            Writer::Csv(csv, record) => {
                record.clear();
                keyed(self.columns, row).for_each(|(_, value)| push_fields(record, value));
                csv.write_byte_record(record).map_err(io_error)
            }
        }
    }

    /// Sends on the rows so far, for output that comes slowly.
    pub(crate) fn flush(&mut self) -> io::Result<()> {
        match &mut self.writer {
            Writer::Table(aligned) => aligned.flush().and_then(|()| aligned.out.flush()),
            Writer::Csv(csv, _) => csv.flush(),
            Writer::Json { out, .. } => out.flush(),
        }
    }

    pub(crate) fn finish(mut self) -> io::Result<()> {
        if let Writer::Json { out, is_first } = &mut self.writer {
            out.write_all(if *is_first { b"[]\n" } else { b"\n]\n" })?;
        }
        self.flush()
    }
}

fn push_fields(record: &mut csv::ByteRecord, value: &Value) {
    let mut push = |field: &str| record.push_field(field.as_bytes());
    match value {
        Value::Chance(chance) => {
            push(&chance.precise());
            chance.with_terms(|terms| terms.into_iter().for_each(push));
        }
        Value::Text(text) | Value::Number(text) => push(text),
        Value::Flag(flag) => push(if *flag { "true" } else { "false" }),
        Value::Whole(whole) => push(itoa::Buffer::new().format(*whole)),
        Value::List(items) => push(&items.iter().map(for_people).collect::<Vec<_>>().join("\n")),
        Value::Missing | Value::LongList(_) | Value::Record(_) => push(""),
    }
}

fn for_people(value: &Value) -> String {
    match value {
        Value::Text(text) | Value::Number(text) => text.clone(),
        Value::Flag(flag) => if *flag { "yes" } else { "no" }.into(),
        Value::Whole(whole) => grouped(whole),
        Value::Chance(chance) => chance.percent(),
        Value::Missing | Value::List(_) | Value::LongList(_) | Value::Record(_) => String::new(),
    }
}

/// One table line. Fractions are long and uneven, so they go last.
fn cells(columns: &[Column], row: &[Value]) -> Vec<String> {
    let (mut cells, mut fractions) = (Vec::new(), Vec::new());
    for (column, value) in columns
        .iter()
        .zip(row)
        .filter(|(column, _)| !column.title.is_empty())
    {
        cells.push(for_people(value));
        if let Value::Chance(chance) = value {
            cells.extend(
                (column.kind == Kind::Odds)
                    .then(|| chance.one_in().unwrap_or_else(|| "never".into())),
            );
            fractions.extend((column.kind != Kind::Percent).then(|| chance.to_string()));
        }
    }
    cells.extend(fractions);
    cells
}

/// Aligns rows a block at a time, so that an endless table streams. Columns only ever widen.
struct Aligned<'a> {
    out: &'a mut dyn Write,
    /// Each column's width, and whether it is aligned to the right.
    layout: Vec<(usize, bool)>,
    waiting: Vec<Vec<String>>,
}

impl<'a> Aligned<'a> {
    const BLOCK: usize = 2048;

    fn new(columns: &[Column], out: &'a mut dyn Write) -> Self {
        let shown = || columns.iter().filter(|column| !column.title.is_empty());
        let mut heads = Vec::new();
        for column in shown() {
            heads.push((column.title, column.kind != Kind::Left));
            heads.extend((column.kind == Kind::Odds).then_some(("1 in", true)));
        }
        heads.extend(
            shown()
                .filter(|column| matches!(column.kind, Kind::Chance | Kind::Odds))
                .map(|_| ("exact", false)),
        );
        let titles = heads.iter().map(|(title, _)| (*title).to_owned()).collect();
        Self {
            out,
            layout: heads.iter().map(|&(_, right)| (0, right)).collect(),
            waiting: vec![titles],
        }
    }

    fn push(&mut self, cells: Vec<String>) -> io::Result<()> {
        self.waiting.push(cells);
        if self.waiting.len() < Self::BLOCK {
            Ok(())
        } else {
            self.flush()
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        for row in &self.waiting {
            for (cell, (width, _)) in row.iter().zip(&mut self.layout) {
                *width = cell.width().max(*width);
            }
        }
        let mut line = String::new();
        for row in self.waiting.drain(..) {
            line.clear();
            for (cell, &(width, right)) in row.iter().zip(&self.layout) {
                let padding = width - cell.width();
                line.extend(std::iter::repeat_n(' ', if right { padding } else { 0 }));
                line.push_str(cell);
                line.extend(std::iter::repeat_n(
                    ' ',
                    if right { 2 } else { padding + 2 },
                ));
            }
            writeln!(self.out, "{}", line.trim_end())?;
        }
        Ok(())
    }
}
