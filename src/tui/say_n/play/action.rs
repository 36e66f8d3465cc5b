//! What a key or a click can do in Play.

use super::setup::{Opponent, Start};
use crate::say_n::Finish;
use crate::tui::shell::Motion;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Choose(Motion),
    SayChoice,
    Say(u64),
    Add(u64),
    /// Digits, which the board follows.
    TypeNumber,
    /// A line, which may also be a step.
    TypeMove,
    Resign,

    NewGame,
    /// To the next challenge after a win against a bot, or else to the same game again.
    GoOn,
    StartAfresh,
    ListGames,
    /// By its place on the ladder.
    SetNamedGame(usize),
    ListRules,
    TypeRule(TypedRule),
    ListFinishes,
    SetFinish(Finish),
    ToggleNoRepeat,
    ListOpponents,
    SetOpponent(Opponent),
    ListStarts,
    SetStart(Start),

    ToggleHint,
    ToggleRule,
    BackOut,
}

/// The rules that are typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypedRule {
    NAndK,
    N,
    Steps,
    Cards,
}

impl Action {
    /// Whether it needs the game's solver, and so must wait for it.
    pub fn is_play(self) -> bool {
        matches!(
            self,
            Self::Choose(_)
                | Self::SayChoice
                | Self::Say(_)
                | Self::Add(_)
                | Self::Resign
                | Self::ToggleHint
                | Self::ToggleRule
        )
    }
}
