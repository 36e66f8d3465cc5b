//! The commands about the game's value: `solve` and `ipsc`.

use std::io::Write;
use std::ops::RangeInclusive;

use super::args::Part;
use super::run::{Done, Run, Solvers};
use crate::penney::{Error, Pattern, Reply};
use crate::report::penney::{OptimalRow, SolutionRow, ValueRow, favourite_name};
use crate::report::{Format, Sheet, Table};

/// The decimals that the contest asks for.
const IPSC_PLACES: usize = 10;

impl Run<'_> {
    pub(super) fn solve(self, lengths: Option<RangeInclusive<usize>>, limit: usize) -> Done {
        let lengths = lengths.unwrap_or(1..=self.game.longest_solvable().max(1));
        self.check_lengths(lengths.clone())?;
        let solutions = lengths.map(|k| solved(&self.solvers, k, limit));

        if self.format == Format::Json {
            let columns = SolutionRow::columns();
            let mut sheet = Sheet::new(self.format, &columns, self.out)?;
            for solution in solutions {
                sheet.push(&solution?)?;
            }
            return Ok(sheet.finish()?);
        }

        let columns = OptimalRow::columns();
        let mut sheet = Sheet::new(self.format, &columns, self.out)?;
        for solution in solutions {
            for (index, row) in solution?.flattened().enumerate() {
                let is_ditto = index > 0 && self.format == Format::Table;
                sheet.push(&if is_ditto { row.pair_only() } else { row })?;
            }
        }
        Ok(sheet.finish()?)
    }

    pub(super) fn ipsc(self, part: Part) -> Done {
        let lengths = 1..=Pattern::LONGEST;
        self.check_lengths(lengths.clone())?;
        let values = lengths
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
    let mut pairs = Vec::with_capacity(patterns.len());
    for batch in patterns.chunks(solver.batch_size()) {
        pairs.extend(solver.best_replies(batch)?.iter().map(Reply::pair));
    }

    Ok(SolutionRow::new(solver.game(), k, &solution, pairs))
}
