//! The game's value for each length, and the pairs that reach it.

use serde::{Serialize, Serializer};

use crate::Probability;
use crate::penney::{Game, Pair, Player, Solution, favourite};
use crate::report::{Chance, Columns};

pub(crate) fn favourite_name(chance: &Probability) -> &'static str {
    favourite(chance).map_or("tie", Player::name)
}

/// The value for one length.
#[derive(Serialize)]
pub(crate) struct ValueRow {
    k: usize,
    chance: Chance,
    favourite: &'static str,
}

impl ValueRow {
    pub(crate) fn new(k: usize, chance: Probability) -> Self {
        Self {
            k,
            favourite: favourite_name(&chance),
            chance: Chance(chance),
        }
    }

    pub(crate) fn columns() -> Columns<Self> {
        Columns::<Self>::new()
            .number("k", None, |row| &row.k)
            .exact("chance", None, |row| &row.chance)
            .text("favourite", None, |row| &row.favourite)
    }
}

/// A solved length with its optimal pairs, as JSON has it.
#[derive(Serialize)]
pub(crate) struct SolutionRow {
    #[serde(flatten)]
    value: ValueRow,
    optimal_count: usize,
    optimal: SpelledPairs,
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
    pub(crate) fn new(game: Game, k: usize, solution: &Solution, pairs: Vec<Pair>) -> Self {
        Self {
            value: ValueRow::new(k, solution.chance().clone()),
            optimal_count: solution.optimal_count(),
            optimal: SpelledPairs { game, pairs },
        }
    }

    /// JSON alone can nest a list, so there are none.
    pub(crate) fn columns() -> Columns<Self> {
        Columns::new()
    }

    /// A row for each optimal pair, or one without a pair if none is listed.
    pub(crate) fn flattened(&self) -> impl Iterator<Item = OptimalRow> {
        let SpelledPairs { game, pairs } = &self.optimal;
        (0..pairs.len().max(1)).map(|index| OptimalRow {
            k: Some(self.value.k),
            chance: Some(self.value.chance.clone()),
            favourite: Some(self.value.favourite),
            optimal_count: Some(self.optimal_count),
            yvonne: pairs.get(index).map(|pair| game.spell(pair.yvonne)),
            zara: pairs.get(index).map(|pair| game.spell(pair.zara)),
        })
    }
}

/// One optimal pair of a solved length.
#[derive(Default, Serialize)]
pub(crate) struct OptimalRow {
    k: Option<usize>,
    chance: Option<Chance>,
    favourite: Option<&'static str>,
    optimal_count: Option<usize>,
    yvonne: Option<String>,
    zara: Option<String>,
}

impl OptimalRow {
    pub(crate) fn columns() -> Columns<Self> {
        Columns::<Self>::new()
            .number("k", "k", |row| &row.k)
            .exact("chance", "her chance", |row| &row.chance)
            .text("favourite", "favourite", |row| &row.favourite)
            .number("optimal_count", "optimal", |row| &row.optimal_count)
            .text("yvonne", "Yvonne", |row| &row.yvonne)
            .text("zara", "Zara", |row| &row.zara)
    }

    /// Without what the row above has said already.
    pub(crate) fn pair_only(self) -> Self {
        Self {
            yvonne: self.yvonne,
            zara: self.zara,
            ..Self::default()
        }
    }
}
