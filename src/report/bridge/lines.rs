//! The best lines in a suit, as they are printed.

use std::io::{self, Write};

use serde::Serialize;

use super::facts::Understood;
use super::holdings::LieRow;
use crate::bridge::{Holdings, Line};
use crate::probability::rounded;
use crate::report::json::JsonNumber;
use crate::report::{Chance, Columns, Format, Table, write_json};
use crate::text::counted;

pub const LINE_MODEL: &str = "Against best defence, with entries to lead from either hand";
pub const MEAN_OUT_OF_REACH: &str = "The line for the most tricks on average is out of reach";

/// What is asked, in plain words, and the lines for its targets.
pub struct LineSheet<'a> {
    pub question: Vec<String>,
    pub understood: &'a Understood,
    pub targets: Vec<Line>,
}

/// What follows the targets.
pub enum LineExtra {
    /// None if it is out of reach.
    Mean(Option<Line>),
    /// The layouts where the one target is made.
    Layouts(Holdings),
}

#[derive(Serialize)]
struct LinesDocument<'a> {
    rows: Vec<LineRow>,
    #[serde(flatten)]
    extra: ExtraFields,
    question: String,
    model: &'static str,
    #[serde(flatten)]
    understood: &'a Understood,
}

#[derive(Serialize)]
#[serde(untagged)]
enum ExtraFields {
    Mean {
        mean: Option<JsonNumber>,
        mean_exact: Option<String>,
        mean_line: Option<String>,
    },
    Layouts {
        layouts: Vec<LieRow>,
    },
}

#[derive(Serialize)]
pub struct LineRow {
    tricks: u32,
    chance: Chance,
    line: String,
}

impl LineRow {
    pub fn table(lines: &[Line]) -> Table<Self> {
        let columns = Columns::<Self>::new()
            .number("tricks", "tricks", |row| &row.tricks)
            .percent("chance", "chance", |row| &row.chance)
            .text("line", "line", |row| &row.line);
        let row = |line: &Line| {
            let tricks = line.target()?;
            Some(Self {
                tricks: tricks.into(),
                chance: Chance(line.chance(tricks)),
                line: line.to_string(),
            })
        };
        Table::new(columns, lines.iter().filter_map(row))
    }
}

impl LineSheet<'_> {
    /// Writes what need not wait for the mean, which in JSON is nothing.
    pub fn write_targets(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        match format {
            Format::Json => {}
            Format::Csv => LineRow::table(&self.targets).write(format, out)?,
            Format::Table => {
                writeln!(out, "{}", self.question.join("\n  "))?;
                self.understood.write_for_people(out)?;
                writeln!(out, "  {LINE_MODEL}\n\ntricks   chance  line")?;
                for line in &self.targets {
                    let tricks = line.target().unwrap_or(0);
                    write_row(
                        &tricks.to_string(),
                        &line.chance(tricks).percent_for_people(8),
                        line,
                        out,
                    )?;
                }
            }
        }
        out.flush()
    }

    pub fn write_rest(
        &self,
        extra: &LineExtra,
        format: Format,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        match (format, extra) {
            (Format::Csv, _) => Ok(()),
            (Format::Json, _) => write_json(&self.document(extra), out),
            (Format::Table, LineExtra::Mean(Some(line))) => {
                write_row("mean", &rounded(&line.mean(), 2), line, out)
            }
            (Format::Table, LineExtra::Mean(None)) => writeln!(out, "\n{MEAN_OUT_OF_REACH}"),
            (Format::Table, LineExtra::Layouts(holdings)) if holdings.rows().is_empty() => Ok(()),
            (Format::Table, LineExtra::Layouts(holdings)) => {
                let tricks = self.targets.first().and_then(Line::target).unwrap_or(0);
                writeln!(
                    out,
                    "\nIt takes {} in these layouts",
                    counted(tricks, "trick")
                )?;
                LieRow::table(holdings).write(format, out)
            }
        }
    }

    fn document(&self, extra: &LineExtra) -> LinesDocument<'_> {
        let extra = match extra {
            LineExtra::Layouts(holdings) => ExtraFields::Layouts {
                layouts: LieRow::table(holdings).rows,
            },
            LineExtra::Mean(line) => {
                let mean = line.as_ref().map(Line::mean);
                ExtraFields::Mean {
                    mean: mean.as_ref().map(|mean| JsonNumber(rounded(mean, 15))),
                    mean_exact: mean.map(|mean| format!("{}/{}", mean.numer(), mean.denom())),
                    mean_line: line.as_ref().map(Line::to_string),
                }
            }
        };
        LinesDocument {
            rows: LineRow::table(&self.targets).rows,
            extra,
            question: self.question.join(". "),
            model: LINE_MODEL,
            understood: self.understood,
        }
    }
}

/// Each turn goes on a line of its own, under the main branch.
fn write_row(aim: &str, figure: &str, line: &Line, out: &mut dyn Write) -> io::Result<()> {
    let start = format!("{aim:>6} {figure:>8}  ");
    let indent = format!(";\n{:1$}", "", start.len() + 2);
    writeln!(out, "{start}{}", line.to_string().replace("; ", &indent))
}
