//! A game's values set against something: other games, or a contestant's answers.

use serde::Serialize;

use super::solutions::favourite_name;
use crate::penney::{Game, Outcome, Pair, Reply};
use crate::report::{Chance, Columns};
use crate::text::shortened;

/// One length of one compared game, with its first optimal pair.
#[derive(Serialize)]
pub struct ComparedRow {
    game: String,
    k: usize,
    chance: Chance,
    yvonne: String,
    zara: String,
    draw: Chance,
}

impl ComparedRow {
    pub fn new(game: Game, pair: Pair, outcome: Outcome) -> Self {
        Self {
            game: game.in_short(),
            k: pair.yvonne.k(),
            chance: Chance(outcome.chance),
            yvonne: game.spell(pair.yvonne),
            zara: game.spell(pair.zara),
            draw: Chance(outcome.draw),
        }
    }

    pub fn columns() -> Columns<Self> {
        Columns::<Self>::new()
            .text("game", None, |row| &row.game)
            .number("k", None, |row| &row.k)
            .exact("chance", None, |row| &row.chance)
            .text("yvonne", None, |row| &row.yvonne)
            .text("zara", None, |row| &row.zara)
            .exact("draw", None, |row| &row.draw)
    }
}

/// A length that a contestant has wrong, with its first optimal pair.
#[derive(Serialize)]
pub struct WrongRow {
    k: usize,
    /// `None` if the answers stop short of this length.
    given: Option<String>,
    chance: Chance,
    favourite: &'static str,
    yvonne: String,
    zara: String,
    #[serde(skip)]
    given_in_words: String,
    #[serde(skip)]
    decimal: String,
}

impl WrongRow {
    /// The decimals that the contest asks for.
    pub const PLACES: usize = 10;

    pub fn new(game: Game, given: Option<&str>, optimal: Reply) -> Self {
        Self {
            k: optimal.yvonne.k(),
            given: given.map(String::from),
            favourite: favourite_name(&optimal.chance),
            yvonne: game.spell(optimal.yvonne),
            zara: game.spell(optimal.zara),
            given_in_words: given.map_or("nothing".into(), shortened),
            decimal: optimal.chance.decimal(Self::PLACES),
            chance: Chance(optimal.chance),
        }
    }

    pub fn columns() -> Columns<Self> {
        Columns::<Self>::new()
            .number("k", "k", |row| &row.k)
            .text("given", None, |row| &row.given)
            .text(None, "given", |row| &row.given_in_words)
            .exact("chance", None, |row| &row.chance)
            .text(None, "for Yvonne", |row| &row.decimal)
            .text("favourite", "ahead", |row| &row.favourite)
            .text("yvonne", "Yvonne", |row| &row.yvonne)
            .text("zara", "Zara", |row| &row.zara)
    }
}
