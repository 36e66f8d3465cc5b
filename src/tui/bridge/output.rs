//! What each view copies and exports, and the command that gives it.

use std::io::{self, Write};

use super::action::View;
use super::form::Question;
use super::honours::favourites;
use super::state::BridgeTab;
use crate::bridge::{NumberedDeal, Scale};
use crate::report::Format;
use crate::report::bridge::{DealFormat, DealSheet, Dealing, Finding, PuzzleRow, Query};
use crate::tui::shell::Export;

impl BridgeTab {
    /// What gives the view, and the answer to what is asked, on the command line.
    pub(super) fn command(&self) -> Option<String> {
        let Question { facts, asked, .. } = &self.question;
        let query = match self.view {
            View::Deals => return self.deal_command(),
            View::Cards => Query::Places(self.honours.finished()?.facts.missing_honours()),
            _ => self.finished_plot()?.query.clone(),
        };
        Some(query.command_line_with_chance(facts, asked))
    }

    fn deal_command(&self) -> Option<String> {
        let facts = &self.question.facts;
        let dealing = Dealing {
            seed: self.dealing.seed,
            count: self.dealing.set(facts)?.len() as u64,
        };

        let command = dealing.command_line(facts);
        Some(match self.dealing.format {
            DealFormat::Table => command.to_string(),
            format => format!("{command} --format {}", extension(format)),
        })
    }

    /// The set of boards; or the answer to what is asked; or else the chance under the cursor.
    pub(super) fn text_to_copy(&self) -> Option<String> {
        if let Some(row) = self.puzzle_row {
            return Some(self.puzzle.latest()?.get(row)?.chance.to_string());
        }

        match self.view {
            View::Deals => self.boards_as_text(),
            _ if !self.question.asked.is_empty() => Some(self.answer()?.to_string()),
            View::Cards => {
                let place = self.honours.finished()?.places.get(self.honours.cursor())?;
                let (_, chance) = favourites(place);
                Some(chance.to_string())
            }
            _ => {
                let bin = self.finished_plot().and(self.bin_under_cursor())?;
                let reading = if self.is_cumulative {
                    &bin.cumulative
                } else {
                    &bin.exactly
                };
                Some(reading.chance.to_string())
            }
        }
    }

    fn boards_as_text(&self) -> Option<String> {
        let facts = &self.question.facts;
        let mut text = Vec::new();
        write_boards(
            self.dealing.set(facts)?,
            self.dealing.format,
            facts.scale(),
            &mut text,
        )
        .ok()?;
        String::from_utf8(text).ok()
    }

    pub(super) fn view_to_export(&self) -> Option<Export> {
        if self.puzzle_row.is_some() {
            let table = PuzzleRow::table(self.puzzle.latest()?);
            return Some(Export::table("bridge-odds".into(), "the answers", table));
        }

        match self.view {
            View::Deals => self.boards_to_export(),
            View::Cards => {
                let places = self.honours.finished()?.places.clone();
                Some(rows_of(Finding::Places(places), "where", "the cards"))
            }
            _ => {
                let plot = self.finished_plot()?;
                Some(rows_of(
                    plot.finding.clone(),
                    plot.query.command_name(),
                    "the chart",
                ))
            }
        }
    }

    fn boards_to_export(&self) -> Option<Export> {
        let boards = self.dealing.set(&self.question.facts)?.to_vec();
        let format = self.dealing.format;
        let scale = self.question.facts.scale();

        let name = format!("bridge-deal-{}", self.dealing.seed);
        let export = Export::new(name, "the boards", move |out| {
            Ok(write_boards(&boards, format, scale, out)?)
        });
        Some(export.with_extension(extension(format)))
    }
}

fn rows_of(finding: Finding, command_name: &str, what: &'static str) -> Export {
    Export::new(format!("bridge-{command_name}"), what, move |out| {
        Ok(finding.write_rows(Format::Csv, out)?)
    })
}

fn write_boards(
    boards: &[NumberedDeal],
    format: DealFormat,
    scale: Scale,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut sheet = DealSheet::new(format, scale, out)?;
    for board in boards {
        sheet.push(board)?;
    }
    sheet.finish()
}

/// Also the format's name on the command line, but for the diagrams, which need none there.
fn extension(format: DealFormat) -> &'static str {
    match format {
        DealFormat::Table => "txt",
        DealFormat::Csv => "csv",
        DealFormat::Json => "json",
        DealFormat::Pbn => "pbn",
        DealFormat::Lin => "lin",
    }
}
