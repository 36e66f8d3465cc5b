//! The commands about the game's value: `solve` and `ipsc`.

use std::io::Write;
use std::ops::RangeInclusive;

use rayon::prelude::*;

use super::args::Part;
use super::relay::{Next, relay};
use super::run::{Done, Run, Solvers};
use crate::penney::{Error, Pattern, Reply};
use crate::report::penney::{SolutionRow, SolutionSheet, Summary, ValueRow, favourite_name};
use crate::report::{Format, Table};

/// How many optimal pairs are listed, unless that is said.
const USUAL_LIMIT: usize = 20;
/// The decimals that the contest asks for.
const IPSC_PLACES: usize = 10;

impl Run<'_> {
    pub(super) fn solve(
        mut self,
        lengths: Option<RangeInclusive<usize>>,
        limit: Option<usize>,
    ) -> Done {
        let lengths = lengths.unwrap_or(1..=self.game.longest_solvable().max(1));
        self.check_lengths(lengths.clone())?;
        self.name_game()?;
        if self.format == Format::Table && limit.is_none() && lengths.start() < lengths.end() {
            return self.summarise(lengths);
        }

        let limit = limit.unwrap_or(USUAL_LIMIT);
        let solvers = &self.solvers;
        let mut sheet = SolutionSheet::new(self.format, self.out)?;
        relay(
            &solvers.progress,
            |hand_over| {
                lengths
                    .into_iter()
                    .try_for_each(|k| hand_over(solved(solvers, k, limit)?))
            },
            |next| match next {
                Next::Print(solution) => sheet.push(&solution),
                Next::Flush => sheet.flush(),
            },
        )?;
        Ok(sheet.finish()?)
    }

    /// A line for each length, and one for all those that leave too few cards for a match.
    fn summarise(self, lengths: RangeInclusive<usize>) -> Done {
        let (drawn, contested): (Vec<_>, Vec<_>) =
            lengths.partition(|&k| self.game.is_all_draws(k));
        let summary = Summary::new(self.game, contested.last().copied().unwrap_or(0));

        if !contested.is_empty() {
            summary.write_titles(self.out)?;
        }
        for k in contested {
            let solver = self.solvers.for_length(k)?;
            let solution = solver.solve()?;
            if let Some(yvonne) = solution.optimal().next() {
                summary.write_length(&solution, &solver.best_reply(yvonne)?, self.out)?;
            }
            self.out.flush()?;
        }
        Ok(summary.write_drawn_lengths(&drawn, self.out)?)
    }

    pub(super) fn ipsc(self, part: Part) -> Done {
        let lengths = 1..=Pattern::LONGEST;
        self.check_lengths(lengths.clone())?;
        // Side by side, since short patterns are too few to keep the threads busy.
        let values = lengths
            .into_par_iter()
            .map(|k| self.solvers.for_length(k)?.value())
            .collect::<Result<Vec<_>, _>>()?;

        if self.format != Format::Table {
            let rows = (1..).zip(values).map(|(k, value)| ValueRow::new(k, value));
            return Ok(Table::new(ValueRow::columns(), rows).write(self.format, self.out)?);
        }

        for value in &values {
            match part {
                Part::L1 => writeln!(self.out, "{}", favourite_name(value))?,
                Part::L2 => writeln!(self.out, "{}", value.decimal(IPSC_PLACES))?,
            }
        }
        Ok(())
    }
}

/// The solution for length `k`, with up to `limit` optimal pairs.
fn solved(solvers: &Solvers, k: usize, limit: usize) -> Result<SolutionRow, Error> {
    let solver = solvers.for_length(k)?;
    let solution = solver.solve()?;

    let patterns: Vec<_> = solution.optimal().take(limit).collect();
    solvers.progress.begin(patterns.len() as u64);
    let mut pairs = Vec::with_capacity(patterns.len());
    for batch in patterns.chunks(solver.batch_size()) {
        pairs.extend(solver.best_replies(batch)?.iter().map(Reply::pair));
    }

    Ok(SolutionRow::new(solver.game(), k, &solution, pairs))
}
