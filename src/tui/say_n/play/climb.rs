//! How the games played bear on the ladder.

use std::collections::BTreeMap;

use super::setup::{Opponent, Setup};
use crate::say_n::{NAMED_GAMES, NamedGame};
use crate::tui::say_n::{Change, FreshStart, Ladder};

/// What keeps a win from being ticked.
#[derive(Clone, Copy)]
pub enum HelpTaken {
    Hint,
    WinningNumbers,
    Undo,
}

impl HelpTaken {
    pub fn name(self) -> &'static str {
        match self {
            Self::Hint => "a hint",
            Self::WinningNumbers => "the winning numbers",
            Self::Undo => "undo",
        }
    }
}

/// A named game against the perfect bot.
pub struct Rung {
    pub game: &'static NamedGame,
    /// From 1.
    pub place: usize,
}

impl Rung {
    pub fn of(setup: &Setup) -> Option<Self> {
        let mut rungs = NAMED_GAMES.iter().zip(1..);
        let (game, place) = rungs.find(|(game, _)| game.variant == setup.variant)?;
        (setup.opponent == Opponent::Perfect).then_some(Self { game, place })
    }
}

/// Games are known here by their serials.
pub struct Climb {
    pub ladder: Ladder,
    /// The first help that each game had. Undo does not take it back.
    help: BTreeMap<u64, HelpTaken>,
    /// Those that have not been undone, each named for the first game after it.
    fresh_starts: Vec<FreshStart>,
}

impl Climb {
    pub fn new(ladder: Ladder) -> Self {
        Self {
            ladder,
            help: BTreeMap::new(),
            fresh_starts: Vec::new(),
        }
    }

    pub fn help_in(&self, game: u64) -> Option<HelpTaken> {
        self.help.get(&game).copied()
    }

    pub fn note_help(&mut self, game: u64, help: HelpTaken) {
        self.help.entry(game).or_insert(help);
    }

    pub fn note_win(&self, game: u64, setup: &Setup) {
        if let Some(rung) = Rung::of(setup).filter(|_| self.help_in(game).is_none()) {
            self.ladder.change(Change::Tick(rung.game.id));
        }
    }

    pub fn start_afresh(&mut self, first_game: u64) {
        let start = FreshStart(first_game);
        self.fresh_starts.push(start);
        self.ladder.change(Change::Clear(start));
    }

    /// The score leaves out the games before this one.
    pub fn first_game(&self) -> u64 {
        self.fresh_starts.last().map_or(0, |start| start.0)
    }

    pub fn fresh_starts(&self) -> &[FreshStart] {
        &self.fresh_starts
    }

    /// Undoes or redoes fresh starts, until those in force are the `wanted` ones.
    pub fn go_back_to(&mut self, wanted: Vec<FreshStart>) {
        let undone = self.fresh_starts.iter().filter(|it| !wanted.contains(it));
        let redone = wanted.iter().filter(|it| !self.fresh_starts.contains(it));

        undone.for_each(|&start| self.ladder.change(Change::BringBack(start)));
        redone.for_each(|&start| self.ladder.change(Change::Clear(start)));
        self.fresh_starts = wanted;
    }
}
