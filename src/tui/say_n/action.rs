//! What a key or a click can ask of the Don't Say N tab, and which key asks it.

use crossterm::event::KeyCode::{Char, Enter};

use crate::tui::shell::{Motion, Section};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Action {
    Choose(Motion),
    SayChoice,
    Say(u64),
    TypeMove,
    Undo,
    Resign,

    NewGame,
    TypeGame,
    SwapStarter,
    NextOpponent,
    SwapEnding,

    ToggleHint,
    ToggleRule,
    ToggleProtocol,
    ScrollHistory(Motion),
}

pub(super) fn keys() -> Section<Action> {
    Section::new("Don't Say N")
        .left_right(Action::Choose, "choose a number (also h and l)")
        .footer("choose")
        .pages(Action::Choose)
        .bind(
            [Enter, Char(' ')],
            Action::SayChoice,
            "say the chosen number",
        )
        .footer("say")
        .bind('/', Action::TypeMove, "type a number to say")
        .footer("type")
        .bind([Char('n'), Enter], Action::NewGame, "play again")
        .footer("new game")
        .bind('u', Action::Undo, "take back your last move")
        .footer("undo")
        .bind(
            'i',
            Action::ToggleHint,
            "show a winning move, if there is one",
        )
        .footer("hint")
        .bind('g', Action::TypeGame, "set N and K")
        .footer("N and K")
        .bind('s', Action::SwapStarter, "swap who starts")
        .footer("starter")
        .bind(
            'o',
            Action::NextOpponent,
            "perfect bot, fallible bot, or a second person",
        )
        .footer("opponent")
        .bind('v', Action::SwapEnding, "reaching N loses, or wins")
        .footer("variant")
        .bind(
            'w',
            Action::ToggleRule,
            "show or hide the winning numbers and their rule",
        )
        .footer("rule")
        .bind(
            'p',
            Action::ToggleProtocol,
            "show the game as a judge and a solution would write it",
        )
        .footer("protocol")
        .bind('r', Action::Resign, "give up this game")
        .footer("resign")
        .up_down(Action::ScrollHistory, "scroll the history")
}
