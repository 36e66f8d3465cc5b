//! What a key or a click can ask of the Bridge tab, and which key asks it.

use crossterm::event::KeyCode::{Char, Delete, Enter, Esc};

use super::form::Field;
use crate::tui::shell::{Motion, Section, keys};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum View {
    Points,
    Length,
    Shapes,
    Splits,
}

impl View {
    pub(super) const ALL: [Self; 4] = [Self::Points, Self::Length, Self::Shapes, Self::Splits];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Action {
    OpenView(View),
    NextView,
    PreviousView,
    ChartNextWho,
    ChartNextSuit,
    MoreMissing,
    FewerMissing,
    MoveCursor(Motion),
    ToggleCumulative,
    ToggleLogarithmic,
    CopyCommand,

    MoveInFields(Motion),
    EditChosenField,
    EditField(Field),
    ClearChosenField,
    ClearAllFields,
    DealRandomHand,

    OpenPresets,
    MoveInPresets(Motion),
    TurnPresetSeat(Motion),
    UsePreset,
    MoveInPuzzle(Motion),
    ClosePopup,
}

pub(super) fn chart_keys() -> Section<Action> {
    Section::new("Bridge")
        .left_right(
            Action::MoveCursor,
            "move the cursor along the chart (also h and l)",
        )
        .footer("bar")
        .pages(Action::MoveCursor)
        .up_down(Action::MoveInFields, "choose a fact (also k and j)")
        .footer("fact")
        .bind(
            [Enter, Char('/')],
            Action::EditChosenField,
            "edit the chosen fact",
        )
        .footer("edit")
        .bind(
            'v',
            Action::NextView,
            "next chart: points, suit length, patterns or splits",
        )
        .footer("chart")
        .bind('V', Action::PreviousView, "previous chart")
        .bind('o', Action::ChartNextWho, "chart the next seat or side")
        .footer("whose")
        .bind('s', Action::ChartNextSuit, "the next suit")
        .footer("suit")
        .bind(keys::PLUS, Action::MoreMissing, "more missing cards")
        .footer("missing")
        .bind(keys::MINUS, Action::FewerMissing, "fewer missing cards")
        .footer("missing")
        .bind(
            'a',
            Action::MoveInPuzzle(Motion::First),
            "show the puzzle's answers",
        )
        .footer("answers")
        .bind(
            'c',
            Action::ToggleCumulative,
            "chart \"at least\", or \"exactly\"",
        )
        .footer("cumulative")
        .bind(
            'g',
            Action::ToggleLogarithmic,
            "a logarithmic scale, to see the tail",
        )
        .footer("log")
        .bind('p', Action::OpenPresets, "pick a common call for a seat")
        .footer("presets")
        .bind('r', Action::DealRandomHand, "deal South a random hand")
        .footer("deal")
        .bind(
            [Char('x'), Delete],
            Action::ClearChosenField,
            "clear the chosen fact",
        )
        .footer("clear")
        .bind('X', Action::ClearAllFields, "clear all facts")
        .bind(
            'Y',
            Action::CopyCommand,
            "copy the command that reproduces this chart",
        )
}

pub(super) fn preset_keys() -> Section<Action> {
    Section::new("Presets")
        .up_down(Action::MoveInPresets, "choose a call")
        .footer("call")
        .left_right(Action::TurnPresetSeat, "choose who made it")
        .footer("seat")
        .bind(keys::ENTER, Action::UsePreset, "make it that seat's fact")
        .footer("use")
        .bind([Esc, Char('p')], Action::ClosePopup, "close the list")
        .footer("close")
}

pub(super) fn puzzle_keys() -> Section<Action> {
    Section::new("Puzzle")
        .up_down(Action::MoveInPuzzle, "choose an answer")
        .footer("move")
        .pages(Action::MoveInPuzzle)
        .bind([Esc, Char('a')], Action::ClosePopup, "close the answers")
        .footer("back to the chart")
}
