//! Dealt boards, written as they come.

use std::fmt;
use std::io::{self, Write};

use serde::Serialize;

use super::facts::with_facts;
use crate::bridge::{Facts, NumberedDeal, Scale, Seat, lin, pbn, write_diagram};
use crate::report::command::CommandLine;
use crate::report::{Columns, Format, Sheet};
use crate::text::counted;

/// Which deals are asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dealing {
    pub seed: u64,
    pub count: u64,
}

impl Dealing {
    /// The command that deals these, given `facts`.
    pub fn command_line(self, facts: &Facts) -> CommandLine {
        let command = CommandLine::new("bridge", "deal")
            .option("--count", self.count)
            .option("--seed", self.seed);
        with_facts(command, facts)
    }

    pub fn title(self) -> String {
        let boards = counted(self.count, "board");
        format!("{boards}, with --seed {}", self.seed)
    }
}

/// The usual formats, in which the table is of diagrams, and the two of bridge programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DealFormat {
    Table,
    Csv,
    Json,
    Pbn,
    Lin,
}

#[derive(Default, Serialize)]
struct DealRow {
    north: String,
    east: String,
    south: String,
    west: String,
    board: u32,
    dealer: &'static str,
    vulnerable: &'static str,
}

impl DealRow {
    fn columns() -> Columns<Self> {
        Columns::<Self>::new()
            .text("north", None, |row| &row.north)
            .text("east", None, |row| &row.east)
            .text("south", None, |row| &row.south)
            .text("west", None, |row| &row.west)
            .number("board", None, |row| &row.board)
            .text("dealer", None, |row| &row.dealer)
            .text("vulnerable", None, |row| &row.vulnerable)
    }

    fn refill(&mut self, board: &NumberedDeal) -> io::Result<()> {
        self.board = board.number;
        self.dealer = board.dealer().initial();
        self.vulnerable = board.vulnerable().code();

        let hands = [
            &mut self.north,
            &mut self.east,
            &mut self.south,
            &mut self.west,
        ];
        for (seat, hand) in Seat::ALL.into_iter().zip(hands) {
            hand.clear();
            board.write_hand(seat, hand).map_err(io::Error::other)?;
        }
        Ok(())
    }
}

/// A way to write a board that is not a row.
#[derive(Clone, Copy)]
enum BoardNotation {
    Diagram(Scale),
    Pbn,
    Lin,
}

impl BoardNotation {
    fn write(self, board: &NumberedDeal, text: &mut String) -> fmt::Result {
        match self {
            Self::Pbn => pbn::write(board, text),
            Self::Lin => lin::write(board, text),
            Self::Diagram(scale) => {
                text.push('\n');
                write_diagram(board, scale, text)
            }
        }
    }
}

/// Boards on their way out. One row or one text is refilled for each, so none is kept.
pub struct DealSheet<'a>(DealWriter<'a>);

enum DealWriter<'a> {
    Rows {
        sheet: Sheet<'a, DealRow>,
        row: Box<DealRow>,
    },
    Texts {
        out: &'a mut dyn Write,
        notation: BoardNotation,
        text: String,
    },
}

impl<'a> DealSheet<'a> {
    /// Diagrams give each hand's points on `scale`.
    pub fn new(format: DealFormat, scale: Scale, out: &'a mut dyn Write) -> io::Result<Self> {
        match format {
            DealFormat::Csv => Self::of_rows(Format::Csv, out),
            DealFormat::Json => Self::of_rows(Format::Json, out),
            DealFormat::Table => Ok(Self::of_texts(BoardNotation::Diagram(scale), out)),
            DealFormat::Lin => Ok(Self::of_texts(BoardNotation::Lin, out)),
            DealFormat::Pbn => {
                out.write_all(pbn::HEADER.as_bytes())?;
                Ok(Self::of_texts(BoardNotation::Pbn, out))
            }
        }
    }

    fn of_rows(format: Format, out: &'a mut dyn Write) -> io::Result<Self> {
        Ok(Self(DealWriter::Rows {
            sheet: Sheet::new(format, DealRow::columns(), out)?,
            row: Box::default(),
        }))
    }

    fn of_texts(notation: BoardNotation, out: &'a mut dyn Write) -> Self {
        Self(DealWriter::Texts {
            out,
            notation,
            text: String::new(),
        })
    }

    pub fn push(&mut self, board: &NumberedDeal) -> io::Result<()> {
        match &mut self.0 {
            DealWriter::Rows { sheet, row } => {
                row.refill(board)?;
                sheet.push(row)
            }
            DealWriter::Texts {
                out,
                notation,
                text,
            } => {
                text.clear();
                notation.write(board, text).map_err(io::Error::other)?;
                out.write_all(text.as_bytes())
            }
        }
    }

    pub fn finish(self) -> io::Result<()> {
        match self.0 {
            DealWriter::Rows { sheet, .. } => sheet.finish(),
            DealWriter::Texts { out, .. } => out.flush(),
        }
    }
}
