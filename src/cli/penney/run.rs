//! What every Penney command works with.

use std::io::Write;
use std::ops::RangeInclusive;

use super::args::Common;
use crate::Progress;
use crate::cli::failure::{self, Failure};
use crate::cli::output::{Caption, Output};
use crate::penney::{Error, Game, Solver};
use crate::report::Format;

pub(super) type Done = Result<(), Failure>;

/// Makes solvers whose progress the bar shows.
pub(super) struct Solvers {
    game: Game,
    pub(super) progress: Progress,
    caption: Caption,
}

impl Solvers {
    pub(super) fn for_length(&self, k: usize) -> Result<Solver, Error> {
        self.caption.set(format!("k = {k}"));
        Solver::with_progress(self.game, k, &self.progress)
    }
}

pub(super) struct Run<'a> {
    pub(super) game: Game,
    pub(super) format: Format,
    pub(super) solvers: Solvers,
    pub(super) out: &'a mut Output,
}

impl<'a> Run<'a> {
    pub(super) fn new(common: &Common, out: &'a mut Output) -> Result<Self, Failure> {
        let game = common.game.game()?;
        let solvers = Solvers {
            game,
            progress: out.progress(),
            caption: out.caption(),
        };

        Ok(Self {
            game,
            format: common.output.format,
            solvers,
            out,
        })
    }

    /// Refuses before any work starts if one of the lengths is out of reach.
    pub(super) fn check_lengths(&self, mut lengths: RangeInclusive<usize>) -> Result<(), Error> {
        lengths.try_for_each(|k| self.game.check_search_limit(k))
    }

    /// Heads a table with the game that it is about.
    pub(super) fn name_game(&mut self) -> Done {
        self.remark(&format!("Under {}.", self.game))
    }

    /// A line for people, which CSV and JSON leave out.
    pub(super) fn remark(&mut self, line: &str) -> Done {
        if self.format == Format::Table {
            writeln!(self.out, "{line}")?;
        }
        Ok(())
    }

    /// A line that scripts' authors need too: with CSV and JSON it goes to standard error.
    pub(super) fn note(&mut self, line: &str) -> Done {
        if self.format != Format::Table {
            failure::say(line);
        }
        self.remark(line)
    }
}
