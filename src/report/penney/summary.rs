//! Many lengths' solutions on one screen, for people.

use std::io::{self, Write};

use super::solutions::favourite_name;
use crate::penney::{Game, Reply, Solution};
use crate::text::grouped;

/// Beyond this many optimal patterns, their number says enough.
const MOST_COUNTED_IN_PAIRS: usize = 20;

/// The widths are known beforehand, so that each line can be printed as it is found.
pub(crate) struct Summary {
    game: Game,
    pattern_width: usize,
}

/// One line's columns.
struct SummaryLine<'a> {
    k: &'a str,
    chance: &'a str,
    favourite: &'a str,
    patterns: [&'a str; 2],
    optimal: &'a str,
}

impl Summary {
    pub(crate) fn new(game: Game, longest: usize) -> Self {
        let pattern_width = longest.max("Yvonne".len());
        Self {
            game,
            pattern_width,
        }
    }

    fn write(&self, columns: SummaryLine, out: &mut dyn Write) -> io::Result<()> {
        let SummaryLine {
            k,
            chance,
            favourite,
            patterns: [yvonne, zara],
            optimal,
        } = columns;
        let width = self.pattern_width;
        writeln!(
            out,
            "{k:>2}  {chance:>10}  {favourite:6}  {yvonne:width$}  {zara:width$}  {optimal}"
        )
    }

    pub(crate) fn write_titles(&self, out: &mut dyn Write) -> io::Result<()> {
        let titles = SummaryLine {
            k: "k",
            chance: "for Yvonne",
            favourite: "ahead",
            patterns: ["Yvonne", "Zara"],
            optimal: "optimal patterns",
        };
        self.write(titles, out)
    }

    /// `first` is the solution's first optimal pair.
    pub(crate) fn write_length(
        &self,
        solution: &Solution,
        first: &Reply,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let has_twins = solution.optimal_patterns().contains(first.yvonne.swapped());
        let optimal = match solution.optimal_count() {
            2 if has_twins => "2: colour twins".into(),
            count @ 3..=MOST_COUNTED_IN_PAIRS if self.game.is_even() => {
                format!("{count}: {} twin pairs", count / 2)
            }
            count => grouped(count),
        };

        let columns = SummaryLine {
            k: &first.yvonne.k().to_string(),
            chance: &solution.chance().percent_within(10),
            favourite: favourite_name(solution.chance()),
            patterns: [&self.game.spell(first.yvonne), &self.game.spell(first.zara)],
            optimal: &optimal,
        };
        self.write(columns, out)
    }

    pub(crate) fn write_drawn_lengths(
        &self,
        lengths: &[usize],
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let which = match lengths {
            [] => return Ok(()),
            [only] => format!("At k = {only}"),
            [first, .., last] => format!("From k = {first} to {last}"),
        };
        writeln!(
            out,
            "{which}, too few cards remain for a match: every pair is 50%."
        )
    }
}
