//! Pairs and their chances.

use std::io::{self, Write};

use serde::Serialize;

use crate::Probability;
use crate::penney::{ByPlayer, Error, Game, Matchup, Outcome, Pair, Solver, expected_wait};
use crate::report::{Chance, Columns, Format, Sheet, Table};

/// A pair, and Yvonne's chance.
#[derive(Serialize)]
pub(crate) struct PairRow {
    pub(super) yvonne: String,
    pub(super) zara: String,
    pub(super) chance: Chance,
}

impl PairRow {
    pub(crate) fn new(game: Game, pair: Pair, chance: Probability) -> Self {
        Self {
            yvonne: game.spell(pair.yvonne),
            zara: game.spell(pair.zara),
            chance: Chance(chance),
        }
    }

    pub(crate) fn columns() -> Columns<Self> {
        Self::columns_after(Columns::new())
    }

    /// Adds this row's columns to those of a row that holds it.
    pub(super) fn columns_after<R: AsRef<Self>>(columns: Columns<R>) -> Columns<R> {
        columns
            .text("yvonne", "Yvonne", |row| &row.as_ref().yvonne)
            .text("zara", "Zara", |row| &row.as_ref().zara)
            .exact("chance", "her chance", |row| &row.as_ref().chance)
    }
}

impl AsRef<Self> for PairRow {
    fn as_ref(&self) -> &Self {
        self
    }
}

/// Streams every legal pair.
pub(crate) fn write_matrix<E>(solver: &Solver, format: Format, out: &mut dyn Write) -> Result<(), E>
where
    E: From<Error> + From<io::Error>,
{
    let cells = solver.matrix()?;
    let columns = PairRow::columns();
    let mut sheet = Sheet::new(format, &columns, out)?;

    for cell in cells {
        let cell = cell?;
        let pair = Pair {
            yvonne: cell.yvonne,
            zara: cell.zara,
        };
        sheet.push(&PairRow::new(solver.game(), pair, cell.chance))?;
    }
    Ok(sheet.finish()?)
}

/// The mean tosses until each pattern comes up by itself. Only a coin has them.
pub(super) fn waits(game: Game, pair: Pair) -> ByPlayer<Option<u64>> {
    pair.map(|pattern| game.deck().is_none().then(|| expected_wait(pattern)))
}

/// One pair in full.
#[derive(Serialize)]
struct OutcomeRow {
    #[serde(flatten)]
    pair: PairRow,
    win: Chance,
    loss: Chance,
    draw: Chance,
    #[serde(skip_serializing_if = "Option::is_none")]
    yvonne_wait: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    zara_wait: Option<u64>,
}

impl OutcomeRow {
    fn new(game: Game, pair: Pair, outcome: Outcome) -> Self {
        let waits = waits(game, pair);
        Self {
            pair: PairRow::new(game, pair, outcome.chance),
            win: Chance(outcome.win),
            loss: Chance(outcome.loss),
            draw: Chance(outcome.draw),
            yvonne_wait: waits.yvonne,
            zara_wait: waits.zara,
        }
    }

    fn columns(game: Game) -> Columns<Self> {
        let columns = PairRow::columns_after(Columns::<Self>::new())
            .exact("win", None, |row| &row.win)
            .exact("loss", None, |row| &row.loss)
            .exact("draw", None, |row| &row.draw);

        match game.deck() {
            Some(_) => columns,
            None => columns
                .number("yvonne_wait", None, |row| &row.yvonne_wait)
                .number("zara_wait", None, |row| &row.zara_wait),
        }
    }
}

impl AsRef<PairRow> for OutcomeRow {
    fn as_ref(&self) -> &PairRow {
        &self.pair
    }
}

/// What a draw is called under these rules.
pub(crate) fn draw_name(game: Game) -> &'static str {
    if game.deck().is_none() || game.scoring().keeps_score() {
        "draw"
    } else {
        "coin flip"
    }
}

/// Writes one pair's result: a row for scripts, and for people a line for each way to end.
pub(crate) fn write_outcome(
    matchup: &Matchup,
    outcome: Outcome,
    format: Format,
    out: &mut dyn Write,
) -> io::Result<()> {
    let game = matchup.game;
    if format != Format::Table {
        let row = OutcomeRow::new(game, matchup.patterns, outcome);
        return OutcomeRow::columns(game).write_one(row, format, out);
    }

    write_heading(matchup, out)?;

    #[derive(Serialize)]
    struct Ending {
        name: &'static str,
        chance: Chance,
    }
    let columns = Columns::<Ending>::new()
        .text(None, " ", |row| &row.name)
        .odds(None, "chance", |row| &row.chance);
    let endings = [
        ("Yvonne wins", outcome.win),
        ("Zara wins", outcome.loss),
        (draw_name(game), outcome.draw),
        ("Yvonne's chance", outcome.chance),
    ];
    let rows = endings.map(|(name, chance)| Ending {
        name,
        chance: Chance(chance),
    });
    Table::new(columns, rows).write(format, out)
}

fn write_heading(matchup: &Matchup, out: &mut dyn Write) -> io::Result<()> {
    let game = matchup.game;
    let names = matchup.patterns.map(|pattern| game.spell(pattern));
    writeln!(
        out,
        "Yvonne's {} against Zara's {}, under {game}",
        names.yvonne, names.zara
    )?;

    match matchup.deck() {
        Some(deck) if game.removes_patterns() => writeln!(out, "Left to deal: {deck}"),
        Some(_) => Ok(()),
        None => {
            let waits = matchup.patterns.map(expected_wait);
            writeln!(
                out,
                "Expected wait: {} {} tosses, {} {}",
                names.yvonne, waits.yvonne, names.zara, waits.zara
            )
        }
    }
}
