//! The race as it stands: its setup, the selected row, its odds and its deal.

use super::choice::SourceChoice;
use super::presets::PRESETS;
use super::setup::Setup;
use super::watch::Watch;
use super::work::{Answer, Work};
use crate::Probability;
use crate::penney::SourceKind;
use crate::penney::race::MOST_PATTERNS;
use crate::penney::{Game, Rules};
use crate::tui::shell::Motion;
use crate::tui::widgets::Ink;

/// A row of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Pattern(usize),
    Draw,
    /// The invitation to add a pattern.
    Add,
}

impl Row {
    pub fn chance_in(self, answer: &Answer) -> Option<&Probability> {
        match self {
            Self::Pattern(at) => answer.odds.wins.get(at),
            Self::Draw => Some(&answer.odds.draw),
            Self::Add => None,
        }
    }
}

/// The colour of a row's bar, in the list and in the chart.
pub fn ink(row: Row) -> Ink {
    const PLAYERS: [Ink; 5] = [Ink::BLUE, Ink::ORANGE, Ink::TEAL, Ink::GOLD, Ink::GREEN];

    match row {
        Row::Pattern(at) => PLAYERS[at % PLAYERS.len()],
        Row::Draw | Row::Add => Ink::GREY,
    }
}

pub struct Board {
    pub setup: Setup,
    pub row: Row,
    /// The first row that shows, and how many do.
    pub top: usize,
    pub page: usize,
    pub work: Work,
    pub watch: Watch,
}

impl Board {
    pub fn new(game: Game, seed: u64) -> Self {
        let famous = &PRESETS[0].setup;
        let asked_for = chosen_choice(game).and_then(|choice| famous.with_choice(choice).ok());
        let setup = asked_for.unwrap_or_else(|| famous.clone());
        let row = Row::Pattern(0);

        Self {
            setup,
            row,
            top: 0,
            page: 1,
            work: Work::new(),
            watch: Watch::new(seed),
        }
    }

    /// The odds of the race as it now stands.
    pub fn answer(&self) -> Option<&Answer> {
        let last = self.work.last_answer.as_ref();
        last.filter(|answer| answer.race == self.setup.race)
    }

    pub fn rows(&self) -> Vec<Row> {
        let patterns = self.setup.patterns.len();
        let last = self.work.last_answer.as_ref();
        let may_draw = last.is_some_and(|answer| answer.odds.draw != Probability::ZERO);

        (0..patterns)
            .map(Row::Pattern)
            .chain(may_draw.then_some(Row::Draw))
            .chain((patterns < MOST_PATTERNS).then_some(Row::Add))
            .collect()
    }

    /// Where the selection is in the list. If its row has gone, that is the last pattern.
    pub fn position(&self) -> usize {
        let found = self.rows().iter().position(|&row| row == self.row);
        found.unwrap_or(self.setup.patterns.len() - 1)
    }

    pub fn move_in_list(&mut self, motion: Motion) {
        let rows = self.rows();
        self.row = rows[motion.apply(self.position(), rows.len(), self.page)];
    }
}

/// The source that the app was started with, unless that was left to the default.
fn chosen_choice(game: Game) -> Option<SourceChoice> {
    if let Some(coin) = game.coin() {
        return SourceChoice::read(SourceKind::Coin, &coin.to_string()).ok();
    }

    let deck = game.deck().filter(|_| game != Game::default())?;
    let kind = match game.rules() {
        Rules::Ipsc => SourceKind::DeckLessPatterns,
        _ => SourceKind::Deck,
    };
    Some(SourceChoice::deck(kind, deck))
}
