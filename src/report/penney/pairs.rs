//! Pairs and their chances.

use std::io::{self, Write};
use std::time::Instant;

use serde::Serialize;

use super::detail::{Detail, Endings};
use super::wait::Wait;
use crate::Probability;
use crate::penney::{ByPlayer, Error, Game, Matchup, Outcome, Pair, Solver, expected_wait};
use crate::report::{Chance, Columns, Format, LONGEST_HELD_BACK, Sheet, Table};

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
            .exact("chance", "for Yvonne", |row| &row.as_ref().chance)
    }
}

impl AsRef<Self> for PairRow {
    fn as_ref(&self) -> &Self {
        self
    }
}

/// A cell of the matrix.
#[derive(Serialize)]
struct MatrixRow {
    #[serde(flatten)]
    pair: PairRow,
    #[serde(flatten)]
    endings: Endings,
}

impl AsRef<PairRow> for MatrixRow {
    fn as_ref(&self) -> &PairRow {
        &self.pair
    }
}

impl AsRef<Endings> for MatrixRow {
    fn as_ref(&self) -> &Endings {
        &self.endings
    }
}

/// Streams every legal pair.
pub(crate) fn write_matrix<E>(
    solver: &Solver,
    detail: Detail,
    format: Format,
    out: &mut dyn Write,
) -> Result<(), E>
where
    E: From<Error> + From<io::Error>,
{
    let batches = solver.pair_batches()?;
    let columns = detail.columns_after(PairRow::columns_after(Columns::<MatrixRow>::new()));
    let mut sheet = Sheet::new(format, columns, out)?;

    let mut flushed = Instant::now();
    for pairs in batches {
        for row in matrix_rows(solver, &pairs, detail)? {
            sheet.push(&row)?;
        }

        if solver.has_slow_pairs() || flushed.elapsed() >= LONGEST_HELD_BACK {
            sheet.flush()?;
            flushed = Instant::now();
        }
    }
    Ok(sheet.finish()?)
}

/// Leaves out the pairs that are not legal.
fn matrix_rows(solver: &Solver, pairs: &[Pair], detail: Detail) -> Result<Vec<MatrixRow>, Error> {
    let row = |pair, chance, outcome| MatrixRow {
        pair: PairRow::new(solver.game(), pair, chance),
        endings: Endings::new(outcome, detail),
    };

    // A chance alone takes a quarter of the reducing.
    Ok(if detail == Detail::ChanceOnly {
        let chances = pairs.iter().zip(solver.chances(pairs)?);
        chances
            .filter_map(|(&pair, chance)| Some(row(pair, chance?, None)))
            .collect()
    } else {
        let outcomes = pairs.iter().zip(solver.outcomes(pairs)?);
        outcomes
            .filter_map(|(&pair, outcome)| {
                Some(row(pair, outcome.as_ref()?.chance.clone(), outcome))
            })
            .collect()
    })
}

/// The mean tosses until each pattern comes up by itself. Only a coin has them.
pub(super) fn waits(game: Game, pair: Pair) -> ByPlayer<Option<Wait>> {
    pair.map(|pattern| game.coin().map(|coin| Wait::new(coin, pattern)))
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
    yvonne_wait: Option<Wait>,
    #[serde(skip_serializing_if = "Option::is_none")]
    zara_wait: Option<Wait>,
    /// This and the rest are for a bent coin, whose waits are not whole.
    #[serde(skip_serializing_if = "Option::is_none")]
    heads: Option<Chance>,
    #[serde(skip_serializing_if = "Option::is_none")]
    yvonne_wait_exact: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    zara_wait_exact: Option<String>,
}

impl OutcomeRow {
    fn new(game: Game, pair: Pair, outcome: Outcome) -> Self {
        let waits = waits(game, pair);
        let bent = game.bent_coin();
        let exact_waits =
            pair.map(|pattern| bent.map(|coin| expected_wait(coin, pattern).to_string()));

        Self {
            pair: PairRow::new(game, pair, outcome.chance),
            win: Chance(outcome.win),
            loss: Chance(outcome.loss),
            draw: Chance(outcome.draw),
            yvonne_wait: waits.yvonne,
            zara_wait: waits.zara,
            heads: bent.map(|coin| Chance(coin.heads())),
            yvonne_wait_exact: exact_waits.yvonne,
            zara_wait_exact: exact_waits.zara,
        }
    }

    fn columns(game: Game) -> Columns<Self> {
        let columns = PairRow::columns_after(Columns::<Self>::new())
            .exact("win", None, |row| &row.win)
            .exact("loss", None, |row| &row.loss)
            .exact("draw", None, |row| &row.draw);

        if !game.has_conway_numbers() {
            return columns;
        }
        let columns = columns
            .number("yvonne_wait", None, |row| &row.yvonne_wait)
            .number("zara_wait", None, |row| &row.zara_wait);

        if game.bent_coin().is_none() {
            return columns;
        }
        columns
            .exact("heads", None, |row| &row.heads)
            .text("yvonne_wait_exact", None, |row| &row.yvonne_wait_exact)
            .text("zara_wait_exact", None, |row| &row.zara_wait_exact)
    }
}

impl AsRef<PairRow> for OutcomeRow {
    fn as_ref(&self) -> &PairRow {
        &self.pair
    }
}

/// What a draw is called under these rules.
pub(crate) fn draw_name(game: Game) -> &'static str {
    if !game.has_draws() || game.scoring().keeps_score() {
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
    struct NamedChance {
        name: &'static str,
        chance: Chance,
    }
    let columns = Columns::<NamedChance>::new()
        .text(None, " ", |row| &row.name)
        .odds(None, "chance", |row| &row.chance);
    let endings = [
        ("Yvonne wins", outcome.win),
        ("Zara wins", outcome.loss),
        (draw_name(game), outcome.draw),
        ("Yvonne's chance", outcome.chance),
    ];
    let rows = endings.map(|(name, chance)| NamedChance {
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

    match (matchup.deck(), game.coin()) {
        (Some(deck), _) if game.removes_patterns() => writeln!(out, "Left to deal: {deck}"),
        (_, None) => Ok(()),
        (_, Some(coin)) => {
            let waits = matchup.patterns.map(|pattern| Wait::new(coin, pattern));
            writeln!(
                out,
                "Expected wait: {} {} tosses, {} {}",
                names.yvonne, waits.yvonne, names.zara, waits.zara
            )
        }
    }
}
