//! How games go: when they end, one card by card, and many together.

use serde::Serialize;

use crate::Probability;
use crate::penney::{DealtCard, Game, Playout, Timeline, WinTally};
use crate::report::{Chance, Columns, Table};

/// The chances that one card makes the first match.
#[derive(Serialize)]
pub struct TimelineRow {
    card: usize,
    win: Chance,
    loss: Chance,
}

impl TimelineRow {
    pub fn table(timeline: &Timeline) -> Table<Self> {
        let columns = Columns::<Self>::new()
            .number("card", "card", |row| &row.card)
            .percent("win", "Yvonne matches", |row| &row.win)
            .percent("loss", "Zara matches", |row| &row.loss);

        let rows = (1..).zip(&timeline.ends).map(|(card, ends)| Self {
            card,
            win: Chance(ends.yvonne.clone()),
            loss: Chance(ends.zara.clone()),
        });
        Table::new(columns, rows)
    }
}

/// The table after one card. It has the chance or the scores, as the rules have.
#[derive(Serialize)]
pub struct StepRow {
    card: usize,
    colour: String,
    yvonne_matched: usize,
    zara_matched: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<Chance>,
    #[serde(skip_serializing_if = "Option::is_none")]
    yvonne_score: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    zara_score: Option<usize>,
}

impl StepRow {
    /// The first `shown` cards of a game.
    pub fn table(game: Game, playout: &Playout, shown: usize) -> Table<Self> {
        Self::table_with_odds(game, playout, shown, true)
    }

    /// The same, with the column of chances only if it `shows_odds`.
    pub fn table_with_odds(
        game: Game,
        playout: &Playout,
        shown: usize,
        shows_odds: bool,
    ) -> Table<Self> {
        let numbered = (playout.skipped + 1..).zip(&playout.steps).take(shown);
        let rows = numbered.map(|(card, step)| Self::new(game, card, step));
        Table::new(Self::columns(game, shows_odds), rows)
    }

    fn new(game: Game, card: usize, step: &DealtCard) -> Self {
        let keeps_score = game.scoring().keeps_score();
        Self {
            card,
            colour: game.alphabet().letter(step.card).into(),
            yvonne_matched: step.matched.yvonne,
            zara_matched: step.matched.zara,
            chance: step.chance.clone().map(Chance),
            yvonne_score: keeps_score.then_some(step.score.yvonne),
            zara_score: keeps_score.then_some(step.score.zara),
        }
    }

    fn columns(game: Game, shows_odds: bool) -> Columns<Self> {
        let columns = Columns::<Self>::new()
            .number("card", "card", |row| &row.card)
            .text("colour", "dealt", |row| &row.colour)
            .number("yvonne_matched", "Yvonne has", |row| &row.yvonne_matched)
            .number("zara_matched", "Zara has", |row| &row.zara_matched);

        if game.scoring().keeps_score() {
            columns
                .number("yvonne_score", "Yvonne's score", |row| &row.yvonne_score)
                .number("zara_score", "Zara's score", |row| &row.zara_score)
        } else if shows_odds {
            columns.exact("chance", "for Yvonne", |row| &row.chance)
        } else {
            columns
        }
    }
}

/// Many games beside the exact chance.
#[derive(Serialize)]
pub struct TallyRow {
    games: u64,
    wins: u64,
    losses: u64,
    draws: u64,
    share: Option<Chance>,
    chance: Chance,
}

impl TallyRow {
    pub fn table(game: Game, tally: WinTally, exact: Probability) -> Table<Self> {
        let columns = Columns::<Self>::new()
            .number("games", "games", |row| &row.games)
            .number("wins", "Yvonne", |row| &row.wins)
            .number("losses", "Zara", |row| &row.losses)
            .number("draws", game.draw_name(), |row| &row.draws)
            .percent("share", "Yvonne's share", |row| &row.share)
            .exact("chance", "for Yvonne", |row| &row.chance);

        let row = Self {
            games: tally.games(),
            wins: tally.wins,
            losses: tally.losses,
            draws: tally.draws,
            share: tally.share().map(Chance),
            chance: Chance(exact),
        };
        Table::new(columns, [row])
    }
}
