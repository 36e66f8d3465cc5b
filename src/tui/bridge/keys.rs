//! Which key asks for what.

use crossterm::event::KeyCode::{Char, Delete, Enter, Esc};

use super::action::{Action, View};
use super::form::Field;
use crate::tui::shell::{Section, keys};

const CHOOSE_A_FIELD: &str = "Choose a seat, a side, the whole deal or Ask";

pub(super) fn of_view(view: View) -> Vec<Section<Action>> {
    let own = match view {
        View::Cards => cards(),
        View::Deals => deals(),
        _ => chart(),
    };
    vec![own, facts(view), views()]
}

pub(super) fn all() -> Vec<Section<Action>> {
    vec![
        chart(),
        cards(),
        deals(),
        facts(View::Points),
        views(),
        puzzle(),
    ]
}

fn chart() -> Section<Action> {
    Section::new("Charts")
        .left_right(Action::MoveCursor, "Move the cursor along the chart")
        .footer("bar")
        .pages(Action::MoveCursor)
        .bind(
            keys::DIGITS,
            Action::TypeCursor,
            "Type the value to put the cursor on",
        )
        .up_down(Action::MoveInFields, CHOOSE_A_FIELD)
        .footer("seat")
        .bind('s', Action::ListSuits, "Choose the suit")
        .bind(keys::PLUS, Action::MoreMissing, "More missing cards")
        .bind(keys::MINUS, Action::FewerMissing, "Fewer missing cards")
        .bind(
            'b',
            Action::ListSplitBases,
            "Split by the facts, or by vacant places",
        )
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
}

/// The cards run down the screen, so here the fields give up ↑ and ↓.
fn cards() -> Section<Action> {
    Section::new("Cards")
        .up_down(Action::MoveInHonours, "Choose a missing honour")
        .footer("card")
        .pages(Action::MoveInHonours)
        .left_right(Action::MoveInFields, CHOOSE_A_FIELD)
        .footer("seat")
}

fn deals() -> Section<Action> {
    Section::new("Deals")
        .left_right(Action::MoveInDeals, "The board before or after")
        .footer("board")
        .pages(Action::MoveInDeals)
        .bind(
            keys::DIGITS,
            Action::TypeBoardNumber,
            "Type a board's number",
        )
        .up_down(Action::MoveInFields, CHOOSE_A_FIELD)
        .footer("seat")
        .bind('n', Action::NewSeed, "Deal new boards, from a new seed")
        .footer("new")
        .bind('s', Action::TypeSeed, "Type the seed of the boards")
        .bind(
            'b',
            Action::ListSetSizes,
            "Choose how many boards to export or copy",
        )
        .bind(
            'w',
            Action::ListFormats,
            "Write the boards as PBN, LIN, diagrams or CSV",
        )
}

fn facts(view: View) -> Section<Action> {
    Section::new("Facts")
        .bind(
            [Enter, Char('/')],
            Action::EditChosenField,
            "Type what is known of the chosen seat",
        )
        .footer("type facts")
        .bind(
            'd',
            Action::EditField(Field::Deal),
            "Type what is known of the whole deal",
        )
        .bind(
            'a',
            Action::EditField(Field::Ask),
            "Ask the chance of a claim",
        )
        .footer_if(view != View::Deals, "ask")
        .bind(
            'p',
            Action::ListPresets,
            "Presets: a common call for the chosen seat",
        )
        .found_by(["auction", "bidding", "bids", "calls", "opening"])
        .bind('f', Action::ListBoards, "Choose a board from the file")
        .bind('r', Action::DealRandomHand, "Deal South a random hand")
        .bind(
            [Char('x'), Delete],
            Action::ClearChosenField,
            "Clear the chosen fact",
        )
        .bind('X', Action::ClearAllFields, "Clear all facts")
}

fn views() -> Section<Action> {
    let open = Action::OpenView;
    Section::new("Bridge")
        .bind('o', Action::ListWhose, "Choose whose chart it is")
        .footer("whose")
        .bind(
            'm',
            Action::ListScales,
            "Choose the measure: a point scale, controls or losers",
        )
        .bind('v', Action::NextView, "Next view")
        .footer("view")
        .bind('V', Action::PreviousView, "Previous view")
        .bind(
            [],
            open(View::Points),
            "Points: high-card points, controls or losers",
        )
        .bind([], open(View::Length), "Length: the cards in one suit")
        .bind([], open(View::Shapes), "Shapes: the hand patterns")
        .bind([], open(View::Splits), "Splits: how missing cards divide")
        .bind([], open(View::Cards), "Cards: who has each missing honour")
        .found_by(["ace", "king", "queen", "jack", "finesse", "honors"])
        .bind([], open(View::Deals), "Deals: boards that fit the facts")
        .found_by(["practice", "practise", "generate"])
        .bind('z', Action::OpenPuzzle, "The puzzle's answers")
        .bind(
            'Y',
            Action::CopyCommand,
            "Copy the command that gives this view",
        )
}

pub(super) fn puzzle() -> Section<Action> {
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
