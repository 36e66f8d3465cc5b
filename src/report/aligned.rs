//! The table for people.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::column::{CellValue, Column, ColumnLook};
use crate::text::grouped;

/// Rows are aligned this many at a time, so that an endless table streams.
const BLOCK: usize = 2048;
const GAP: usize = 2;

/// One column of text. It only ever widens.
struct Slot {
    width: usize,
    is_right_aligned: bool,
}

pub struct Aligned<'a> {
    out: &'a mut dyn Write,
    slots: Vec<Slot>,
    waiting: Vec<Vec<String>>,
    has_rows: bool,
}

impl<'a> Aligned<'a> {
    pub fn new<R>(columns: &[Column<R>], out: &'a mut dyn Write) -> Self {
        let mut titles = Vec::new();
        let mut slots = Vec::new();
        let mut add = |title: &str, is_right_aligned| {
            titles.push(title.to_owned());
            slots.push(Slot {
                width: 0,
                is_right_aligned,
            });
        };

        for column in columns {
            add(column.name, column.look != ColumnLook::Text);
            if column.look == ColumnLook::Odds {
                add("1 in", true);
            }
        }
        for _ in columns.iter().filter(|column| column.look.has_fraction()) {
            add("exact", false);
        }

        Self {
            out,
            slots,
            waiting: vec![titles],
            has_rows: false,
        }
    }

    /// Adds a line. Fractions are long and uneven, so they go last.
    pub fn push<R>(&mut self, columns: &[Column<R>], row: &R) -> io::Result<()> {
        let mut cells = Vec::new();
        let mut fractions = Vec::new();

        for column in columns {
            let field = column.of(row);
            cells.push(for_people(field));

            let CellValue::Chance(chance) = field else {
                continue;
            };
            if column.look == ColumnLook::Odds {
                cells.push(chance.odds().trim_start_matches("1 in ").into());
            }
            if column.look.has_fraction() {
                fractions.push(chance.to_string());
            }
        }

        cells.extend(fractions);
        self.waiting.push(cells);
        self.has_rows = true;
        if self.waiting.len() >= BLOCK {
            self.write_waiting()?;
        }
        Ok(())
    }

    /// Titles alone are held back, since the first rows set their widths.
    pub fn flush(&mut self) -> io::Result<()> {
        if self.has_rows { self.finish() } else { Ok(()) }
    }

    pub fn finish(&mut self) -> io::Result<()> {
        self.write_waiting()?;
        self.out.flush()
    }

    fn write_waiting(&mut self) -> io::Result<()> {
        for cells in &self.waiting {
            for (cell, slot) in cells.iter().zip(&mut self.slots) {
                slot.width = slot.width.max(cell.width());
            }
        }

        let mut line = String::new();
        for cells in self.waiting.drain(..) {
            line.clear();
            for (cell, slot) in cells.iter().zip(&self.slots) {
                slot.write(cell, &mut line);
            }
            writeln!(self.out, "{}", line.trim_end())?;
        }
        Ok(())
    }
}

impl Slot {
    fn write(&self, cell: &str, line: &mut String) {
        let padding = self.width - cell.width();
        let before = if self.is_right_aligned { padding } else { 0 };

        line.extend(std::iter::repeat_n(' ', before));
        line.push_str(cell);
        line.extend(std::iter::repeat_n(' ', padding - before + GAP));
    }
}

fn for_people(field: CellValue) -> String {
    match field {
        CellValue::Missing => String::new(),
        CellValue::Flag(true) => "yes".into(),
        CellValue::Flag(false) => "no".into(),
        CellValue::Whole(whole) => grouped(whole),
        CellValue::Text(text) => text.into(),
        CellValue::Lines(lines) => lines.join("; "),
        CellValue::Chance(chance) => chance.percent_for_people(usize::MAX),
    }
}
