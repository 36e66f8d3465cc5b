//! The game's value for each length, and the pairs that reach it.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use crate::Probability;
use crate::penney::{Game, Pair, Player, Reply, Solution, favourite};
use crate::report::json::JsonList;
use crate::report::{Chance, Columns, Format, Sheet};
use crate::text::grouped;

pub fn favourite_name(chance: &Probability) -> &'static str {
    favourite(chance).map_or("tie", Player::name)
}

/// For people, to whom a tie is one game that ends level.
fn who_is_ahead(chance: &Probability) -> &'static str {
    favourite(chance).map_or("even", Player::name)
}

/// The value for one length.
#[derive(Serialize)]
pub struct ValueRow {
    k: usize,
    chance: Chance,
    favourite: &'static str,
}

impl ValueRow {
    pub fn new(k: usize, chance: Probability) -> Self {
        Self {
            k,
            favourite: favourite_name(&chance),
            chance: Chance(chance),
        }
    }

    pub fn columns() -> Columns<Self> {
        Columns::<Self>::new()
            .number("k", None, |row| &row.k)
            .exact("chance", None, |row| &row.chance)
            .text("favourite", None, |row| &row.favourite)
    }
}

/// A solved length with its optimal pairs, as JSON has it.
#[derive(Serialize)]
pub struct SolutionRow {
    #[serde(flatten)]
    value: ValueRow,
    optimal_count: usize,
    optimal: SpelledPairs,
    /// Only a bent coin is named.
    #[serde(skip_serializing_if = "Option::is_none")]
    heads: Option<Chance>,
}

/// There may be a million, so they are spelled only as they are written.
struct SpelledPairs {
    game: Game,
    pairs: Vec<Pair>,
}

impl Serialize for SpelledPairs {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Spelled {
            yvonne: String,
            zara: String,
        }

        serializer.collect_seq(self.pairs.iter().map(|pair| Spelled {
            yvonne: self.game.spell(pair.yvonne),
            zara: self.game.spell(pair.zara),
        }))
    }
}

impl SolutionRow {
    pub fn new(game: Game, k: usize, solution: &Solution, pairs: Vec<Pair>) -> Self {
        Self {
            value: ValueRow::new(k, solution.chance().clone()),
            optimal_count: solution.optimal_count(),
            optimal: SpelledPairs { game, pairs },
            heads: game.bent_coin().map(|coin| Chance(coin.heads())),
        }
    }

    /// A row for each optimal pair, or one without a pair if none is listed.
    pub fn flattened(&self) -> impl Iterator<Item = OptimalRow> {
        let SpelledPairs { game, pairs } = &self.optimal;
        (0..pairs.len().max(1)).map(|index| OptimalRow {
            k: Some(self.value.k),
            chance: Some(self.value.chance.clone()),
            favourite: Some(self.value.favourite),
            ahead: Some(who_is_ahead(&self.value.chance.0)),
            optimal_count: Some(self.optimal_count),
            yvonne: pairs.get(index).map(|pair| game.spell(pair.yvonne)),
            zara: pairs.get(index).map(|pair| game.spell(pair.zara)),
        })
    }
}

/// One optimal pair of a solved length.
#[derive(Default, Serialize)]
pub struct OptimalRow {
    k: Option<usize>,
    chance: Option<Chance>,
    favourite: Option<&'static str>,
    #[serde(skip)]
    ahead: Option<&'static str>,
    optimal_count: Option<usize>,
    yvonne: Option<String>,
    zara: Option<String>,
}

impl OptimalRow {
    pub fn columns() -> Columns<Self> {
        Columns::<Self>::new()
            .number("k", "k", |row| &row.k)
            .exact("chance", "for Yvonne", |row| &row.chance)
            .text("favourite", None, |row| &row.favourite)
            .text(None, "ahead", |row| &row.ahead)
            .number("optimal_count", "optimal", |row| &row.optimal_count)
            .text("yvonne", "Yvonne", |row| &row.yvonne)
            .text("zara", "Zara", |row| &row.zara)
    }

    /// Without what the row above has said already.
    fn pair_only(self) -> Self {
        Self {
            yvonne: self.yvonne,
            zara: self.zara,
            ..Self::default()
        }
    }
}

/// Solutions on their way out. JSON alone can nest a list of pairs.
pub struct SolutionSheet<'a>(SolutionWriter<'a>);

enum SolutionWriter<'a> {
    Nested(JsonList<'a>),
    Flat(Sheet<'a, OptimalRow>, Format),
}

impl<'a> SolutionSheet<'a> {
    pub fn new(format: Format, out: &'a mut dyn Write) -> io::Result<Self> {
        Ok(Self(match format {
            Format::Json => SolutionWriter::Nested(JsonList::new(out)),
            _ => SolutionWriter::Flat(Sheet::new(format, OptimalRow::columns(), out)?, format),
        }))
    }

    pub fn push(&mut self, solution: &SolutionRow) -> io::Result<()> {
        match &mut self.0 {
            SolutionWriter::Nested(list) => list.push(solution),
            SolutionWriter::Flat(sheet, format) => {
                for (index, row) in solution.flattened().enumerate() {
                    let is_ditto = index > 0 && *format == Format::Table;
                    sheet.push(&if is_ditto { row.pair_only() } else { row })?;
                }
                Ok(())
            }
        }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        match &mut self.0 {
            SolutionWriter::Nested(list) => list.flush(),
            SolutionWriter::Flat(sheet, _) => sheet.flush(),
        }
    }

    pub fn finish(self) -> io::Result<()> {
        match self.0 {
            SolutionWriter::Nested(mut list) => list.close(),
            SolutionWriter::Flat(sheet, _) => sheet.finish(),
        }
    }
}

/// Beyond this many optimal patterns, their number says enough.
const MOST_COUNTED_IN_PAIRS: usize = 20;

/// The widths are known beforehand, so that each line can be printed as it is found.
pub struct Summary {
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
    pub fn new(game: Game, longest: usize) -> Self {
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

    pub fn write_titles(&self, out: &mut dyn Write) -> io::Result<()> {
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
    pub fn write_length(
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
            favourite: who_is_ahead(solution.chance()),
            patterns: [&self.game.spell(first.yvonne), &self.game.spell(first.zara)],
            optimal: &optimal,
        };
        self.write(columns, out)
    }

    pub fn write_drawn_lengths(&self, lengths: &[usize], out: &mut dyn Write) -> io::Result<()> {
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
