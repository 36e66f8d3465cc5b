//! What a key or a click can ask of Play, and which key asks it.

use crossterm::event::KeyCode::{Char, Enter, Esc};

use super::setup::{Opponent, Start};
use crate::say_n::{Finish, NAMED_GAMES};
use crate::tui::shell::{Key, Motion, Section};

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
    Undo,
    Resign,

    NewGame,
    TakeNextChallenge,
    ListGames,
    /// By its place on the ladder.
    SetNamedGame(usize),
    ListRules,
    TypeRule(Rule),
    ListFinishes,
    SetFinish(Finish),
    ToggleNoRepeat,
    StopSolving,
    ListOpponents,
    SetOpponent(Opponent),
    ListStarts,
    SetStart(Start),

    ToggleHint,
    ToggleRule,
    ToggleProtocol,
    ScrollProtocol(Motion),
}

/// The rules that are typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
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
                | Self::Undo
                | Self::Resign
                | Self::ToggleHint
        )
    }
}

/// The footer shows the keys that matter in a game, or else those that matter after one.
pub fn keys(is_over: bool) -> Section<Action> {
    Section::new("Don't Say N")
        .bind([Esc], Action::StopSolving, "Stop solving a new game")
        .footer("stop")
        .left_right(Action::Choose, "Choose a number")
        .footer("or digits choose")
        .pages(Action::Choose)
        .bind(Key::Digits, Action::TypeNumber, "Type the number to say")
        .bind(
            [Enter, Char(' ')],
            Action::SayChoice,
            "Say the chosen number",
        )
        .footer("say")
        .bind('/', Action::TypeMove, "Type a move, or a step such as +2")
        .also(Key::Paste)
        .bind('c', Action::TakeNextChallenge, "Take the next challenge")
        .footer("next challenge")
        .bind('u', Action::Undo, "Undo your last move")
        .footer("undo")
        .bind(
            'i',
            Action::ToggleHint,
            "Hint: the winning moves, if there are any",
        )
        .footer_if(!is_over, "hint")
        .bind('n', Action::NewGame, "New game")
        .footer(if is_over { "new game" } else { "new" })
        .bind(
            'w',
            Action::ToggleRule,
            "Show or hide the winning numbers and their rule",
        )
        .footer_if(is_over, "the secret")
        .bind('g', Action::ListGames, "Choose the game, or set N and K")
        .footer("games")
        .found_by(NAMED_GAMES.iter().flat_map(|game| game.name.split(' ')))
        .bind(
            'v',
            Action::ListRules,
            "Vary the rules: N, steps, finish, repeats, cards",
        )
        .found_by(["variants", "variations"])
        .bind('o', Action::ListOpponents, "Choose the opponent")
        .bind('s', Action::ListStarts, "Choose who starts")
        .bind('r', Action::Resign, "Resign this game")
        .bind(
            'p',
            Action::ToggleProtocol,
            "Show the game in the contest judge's protocol",
        )
        .up_down(Action::ScrollProtocol, "Scroll the protocol")
}
