//! What a key or a click can ask of the Bridge tab, and which key asks it.

use crossterm::event::KeyCode::{Char, Delete, Enter, Esc};

use super::form::Field;
use crate::bridge::{Suit, Who};
use crate::tui::shell::{Motion, Section, keys};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum View {
    Points,
    Length,
    Shapes,
    Splits,
}

impl View {
    pub(crate) const ALL: [Self; 4] = [Self::Points, Self::Length, Self::Shapes, Self::Splits];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Points => "Points",
            Self::Length => "Length",
            Self::Shapes => "Shapes",
            Self::Splits => "Splits",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Action {
    OpenView(View),
    NextView,
    PreviousView,
    ListWhose,
    ChartWho(Who),
    ListSuits,
    ChartSuit(Suit),
    ListMissing,
    SetMissing(usize),
    MoreMissing,
    FewerMissing,
    ListScales,
    ListSplitBases,
    MoveCursor(Motion),
    TypeCursor,
    ToggleCumulative,
    ToggleLogarithmic,
    CopyCommand,

    MoveInFields(Motion),
    EditChosenField,
    EditField(Field),
    /// Puts this text in a field.
    Fill(Field, &'static str),
    ClearChosenField,
    ClearAllFields,
    DealRandomHand,
    ListPresets,
    ListBoards,
    /// By its index in the file.
    UseBoard(usize),

    OpenPuzzle,
    MoveInPuzzle(Motion),
    ClosePuzzle,
}

pub(super) fn chart_keys() -> Section<Action> {
    Section::new("Bridge")
        .left_right(Action::MoveCursor, "Move the cursor along the chart")
        .footer("bar")
        .pages(Action::MoveCursor)
        .bind(
            keys::DIGITS,
            Action::TypeCursor,
            "Type the value to put the cursor on",
        )
        .up_down(Action::MoveInFields, "Choose a seat, a side or Ask")
        .footer("seat")
        .bind(
            [Enter, Char('/')],
            Action::EditChosenField,
            "Type what is known of the chosen seat",
        )
        .footer("type facts")
        .bind(
            'a',
            Action::EditField(Field::Ask),
            "Ask the chance of a claim",
        )
        .footer("ask")
        .bind('o', Action::ListWhose, "Choose whose chart it is")
        .footer("whose")
        .bind('v', Action::NextView, "Next chart")
        .footer("chart")
        .bind('V', Action::PreviousView, "Previous chart")
        .bind(
            [],
            Action::OpenView(View::Points),
            "Points: the high-card points",
        )
        .bind(
            [],
            Action::OpenView(View::Length),
            "Length: the cards in one suit",
        )
        .bind(
            [],
            Action::OpenView(View::Shapes),
            "Shapes: the hand patterns",
        )
        .bind(
            [],
            Action::OpenView(View::Splits),
            "Splits: how missing cards divide",
        )
        .bind('s', Action::ListSuits, "Choose the suit")
        .bind(keys::PLUS, Action::MoreMissing, "More missing cards")
        .bind(keys::MINUS, Action::FewerMissing, "Fewer missing cards")
        .bind(
            'b',
            Action::ListSplitBases,
            "Split by the facts, or by vacant places",
        )
        .bind('m', Action::ListScales, "Choose the point scale")
        .bind(
            'c',
            Action::ToggleCumulative,
            "Chart \"at least\" or \"exactly\" (cumulative)",
        )
        .bind(
            'g',
            Action::ToggleLogarithmic,
            "Logarithmic scale, to see the tail",
        )
        .bind(
            'p',
            Action::ListPresets,
            "Presets: a common call for the chosen seat",
        )
        .bind('f', Action::ListBoards, "Choose a board from the file")
        .bind('r', Action::DealRandomHand, "Deal South a random hand")
        .bind(
            [Char('x'), Delete],
            Action::ClearChosenField,
            "Clear the chosen fact",
        )
        .bind('X', Action::ClearAllFields, "Clear all facts")
        .bind('z', Action::OpenPuzzle, "The puzzle's answers")
        .bind(
            'Y',
            Action::CopyCommand,
            "Copy the command that gives this chart",
        )
}

pub(super) fn puzzle_keys() -> Section<Action> {
    Section::new("Puzzle")
        .up_down(Action::MoveInPuzzle, "Choose an answer")
        .footer("answer")
        .pages(Action::MoveInPuzzle)
        .bind(
            [Esc, Char('z')],
            Action::ClosePuzzle,
            "Close the puzzle's answers",
        )
        .footer("back to the chart")
}
