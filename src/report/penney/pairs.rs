//! Pairs and their chances, with the endings and waits that a row may add.

use std::fmt;
use std::io::{self, Write};
use std::sync::OnceLock;
use std::time::Instant;

use num_rational::BigRational;
use num_traits::ToPrimitive;
use serde::{Serialize, Serializer};

use crate::Probability;
use crate::penney::{
    ByPlayer, Coin, Error, Game, Matchup, Outcome, Pair, Pattern, Solver, expected_wait,
};
use crate::probability::rounded;
use crate::report::column::{AsField, CellValue};
use crate::report::json::JsonNumber;
use crate::report::{Chance, Columns, Format, LONGEST_HELD_BACK, Sheet, Table};

/// A pair, and Yvonne's chance.
#[derive(Serialize)]
pub struct PairRow {
    pub yvonne: String,
    pub zara: String,
    pub chance: Chance,
}

impl PairRow {
    pub fn new(game: Game, pair: Pair, chance: Probability) -> Self {
        Self {
            yvonne: game.spell(pair.yvonne),
            zara: game.spell(pair.zara),
            chance: Chance(chance),
        }
    }

    pub fn columns() -> Columns<Self> {
        Self::columns_after(Columns::new())
    }

    /// Adds this row's columns to those of a row that holds it.
    pub fn columns_after<R: AsRef<Self>>(columns: Columns<R>) -> Columns<R> {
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
pub fn write_matrix<E>(
    solver: &Solver,
    detail: Detail,
    format: Format,
    out: &mut dyn Write,
) -> Result<(), E>
where
    E: From<Error> + From<io::Error>,
{
    let batches = solver.pair_batches()?;
    let columns = detail.columns_after(
        PairRow::columns_after(Columns::<MatrixRow>::new()),
        solver.game(),
    );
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
pub fn waits(game: Game, pair: Pair) -> ByPlayer<Option<Wait>> {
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

/// Writes one pair's result: a row for scripts, and for people a line for each way to end.
pub fn write_outcome(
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
        (game.draw_name(), outcome.draw),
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
        "Yvonne's {} against Zara's {} ({})",
        names.yvonne,
        names.zara,
        game.in_words()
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    ChanceOnly,
    /// Yvonne's win, loss and draw.
    Endings,
    /// The same with Zara's odds, and for people in her order.
    ZarasSide,
}

impl Detail {
    /// The outcome of each of these legal pairs, or none at all if they are not wanted.
    pub fn outcomes(
        self,
        pairs: impl Iterator<Item = Pair>,
        solver: &Solver,
    ) -> Result<Vec<Outcome>, Error> {
        if self == Self::ChanceOnly {
            return Ok(Vec::new());
        }
        let pairs: Vec<_> = pairs.collect();
        solver.progress().lengthen(pairs.len() as u64);
        Ok(solver.outcomes(&pairs)?.into_iter().flatten().collect())
    }

    /// Adds the columns of a row's [`Endings`].
    pub fn columns_after<R: AsRef<Endings>>(self, columns: Columns<R>, game: Game) -> Columns<R> {
        if self == Self::ChanceOnly {
            return columns;
        }

        let columns = columns
            .percent("win", None, |row| &row.as_ref().win)
            .percent("loss", None, |row| &row.as_ref().loss)
            .percent("draw", None, |row| &row.as_ref().draw);
        if self == Self::Endings {
            return columns
                .percent(None, "Yvonne wins", |row| &row.as_ref().win)
                .percent(None, "Zara wins", |row| &row.as_ref().loss)
                .percent(None, game.draw_name(), |row| &row.as_ref().draw);
        }

        columns
            .without_chance_for_people()
            .number("zara_odds", None, |row| &row.as_ref().zara_odds)
            .percent(None, "Zara wins", |row| &row.as_ref().loss)
            .percent(None, "Yvonne wins", |row| &row.as_ref().win)
            .percent(None, game.draw_name(), |row| &row.as_ref().draw)
            .number(None, "Zara's odds", |row| &row.as_ref().odds_in_words)
    }
}

/// Only the fields that were asked for are there.
#[derive(Default, Serialize)]
pub struct Endings {
    #[serde(skip_serializing_if = "Option::is_none")]
    win: Option<Chance>,
    #[serde(skip_serializing_if = "Option::is_none")]
    loss: Option<Chance>,
    #[serde(skip_serializing_if = "Option::is_none")]
    draw: Option<Chance>,
    /// Zara's wins for each of Yvonne's. It is `null` if Yvonne never wins.
    #[serde(skip_serializing_if = "Option::is_none")]
    zara_odds: Option<Option<JsonNumber>>,
    #[serde(skip)]
    odds_in_words: Option<String>,
}

impl Endings {
    pub fn new(outcome: Option<Outcome>, detail: Detail) -> Self {
        const PLACES_FOR_SCRIPTS: usize = 10;

        let Some(outcome) = outcome else {
            return Self::default();
        };
        let has_odds = detail == Detail::ZarasSide;
        let in_words = || zaras_odds(&outcome, 2).map_or("-".into(), |odds| format!("{odds} to 1"));
        Self {
            zara_odds: has_odds.then(|| zaras_odds(&outcome, PLACES_FOR_SCRIPTS).map(JsonNumber)),
            odds_in_words: has_odds.then(in_words),
            win: Some(Chance(outcome.win)),
            loss: Some(Chance(outcome.loss)),
            draw: Some(Chance(outcome.draw)),
        }
    }
}

/// The x of "x to 1", to `places` decimals or to as many more as tell it from 0 and from 1.
pub fn zaras_odds(outcome: &Outcome, places: usize) -> Option<String> {
    if outcome.win == Probability::ZERO {
        return None;
    }

    let odds = outcome.loss.to_ratio() / outcome.win.to_ratio();
    let landmarks = [Probability::ZERO, Probability::ONE].map(|landmark| landmark.to_ratio());
    let is_truthful = |&places: &usize| {
        landmarks.iter().all(|landmark| {
            *landmark == odds || rounded(landmark, places) != rounded(&odds, places)
        })
    };
    (places..)
        .find(is_truthful)
        .map(|places| rounded(&odds, places))
}

impl AsField for JsonNumber {
    fn as_field(&self) -> CellValue<'_> {
        CellValue::Text(&self.0)
    }
}

/// The mean tosses until a pattern comes up by itself. It is worked out only if it is written.
pub struct Wait {
    coin: Coin,
    pattern: Pattern,
    written: OnceLock<String>,
}

impl Wait {
    pub fn new(coin: Coin, pattern: Pattern) -> Self {
        Self {
            coin,
            pattern,
            written: OnceLock::new(),
        }
    }

    fn exact(&self) -> BigRational {
        expected_wait(self.coin, self.pattern)
    }

    fn whole(&self) -> Option<u64> {
        let exact = self.exact();
        exact.to_u64().filter(|_| exact.is_integer())
    }
}

impl AsField for Wait {
    fn as_field(&self) -> CellValue<'_> {
        // A bent coin's waits line up, as decimals.
        let is_fair = self.coin == Coin::FAIR;
        match is_fair.then(|| self.whole()).flatten() {
            Some(whole) => CellValue::Whole(whole),
            None => CellValue::Text(self.written.get_or_init(|| self.to_string())),
        }
    }
}

impl fmt::Display for Wait {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const PLACES: usize = 2;

        match self.coin {
            Coin::FAIR => self.exact().fmt(f),
            _ => f.pad(&rounded(&self.exact(), PLACES)),
        }
    }
}

impl Serialize for Wait {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.whole() {
            Some(whole) => whole.serialize(serializer),
            None => self.exact().to_f64().serialize(serializer),
        }
    }
}
