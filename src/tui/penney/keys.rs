//! The Penney tab's keys.

use crossterm::event::KeyCode::{Char, Enter, Esc};

use super::action::{Action, View};
use super::play_keys;
use crate::penney::Alphabet;
use crate::tui::shell::{Section, keys};

const OPEN_MATRIX: &str = "Matrix: every pair";
const OPEN_OPTIMAL: &str = "Optimal: the best pair of each length";
const OPEN_WHY: &str = "Why: the story of the selected pair";
const OPEN_PLAY: &str = "Play: deal the selected pair";
const OPEN_RACE: &str = "Race: any patterns, on a coin, a die, symbols or a deck";
const TYPE_LENGTH: &str = "Type the pattern length, k";
const FIND: &str = "Find a pattern, or a pair: RRB vs BRR";
const TURN_SIDES: &str = "Turn the numbers to Zara's side, or back";

pub(super) fn in_every_view() -> Section<Action> {
    Section::new("Penney")
        .bind(
            [Char('m'), Esc],
            Action::OpenView(View::Matrix),
            OPEN_MATRIX,
        )
        .bind('o', Action::OpenView(View::Optimal), OPEN_OPTIMAL)
        .bind(
            't',
            Action::OpenView(View::Replies),
            "Replies: the table of Zara's best replies",
        )
        .bind('w', Action::OpenView(View::Why), OPEN_WHY)
        .bind('p', Action::OpenView(View::Play), OPEN_PLAY)
        .bind('c', Action::OpenView(View::Race), OPEN_RACE)
        .bind('v', Action::NextView, "Next view")
        .bind('V', Action::PreviousView, "Previous view")
        .bind(keys::DIGITS, Action::TypeLength, TYPE_LENGTH)
        .bind(keys::PLUS, Action::Lengthen, "Longer patterns")
        .bind(keys::MINUS, Action::Shorten, "Shorter patterns")
        .bind('r', Action::ListRules, "Choose the rules")
        .bind(
            'd',
            Action::ListDecksOrCoins,
            "Choose the deck, or the coin",
        )
        .bind(
            [Char('<'), Char(',')],
            Action::FewerHeads,
            "Bend the coin towards tails",
        )
        .bind(
            [Char('>'), Char('.')],
            Action::MoreHeads,
            "Bend the coin towards heads",
        )
        .bind('/', Action::TypePatterns, FIND)
        .bind('b', Action::SelectBestReply, "Select Zara's best reply")
        .bind(
            'n',
            Action::SelectNextOptimal,
            "Select the next optimal pair",
        )
        .bind('x', Action::TurnSides, TURN_SIDES)
}

/// What `view` adds, and what its footer shows of the rest.
pub(super) fn in_view(view: View) -> Section<Action> {
    match view {
        View::Matrix => matrix(),
        View::Optimal => optimal(),
        View::Replies => replies(),
        View::Why => why(),
        View::Race => super::race::race_keys(),
        View::Play => play_keys::dealing(Alphabet::Cards),
    }
}

fn matrix() -> Section<Action> {
    Section::new("Matrix")
        .up_down(Action::MoveYvonne, "Change Yvonne's pattern")
        .footer("pair")
        .left_right(Action::MoveZara, "Change Zara's pattern")
        .footer("pair")
        .pages(Action::MoveYvonne)
        .bind(keys::DIGITS, Action::TypeLength, TYPE_LENGTH)
        .footer("length")
        .bind('o', Action::OpenView(View::Optimal), OPEN_OPTIMAL)
        .footer("optimal")
        .bind(
            'z',
            Action::ZoomOut,
            "Zoom out: numbers, heat map, reply map, and round",
        )
        .footer("zoom")
        .bind('Z', Action::ZoomIn, "Zoom in, and round")
        .bind([Char('w'), Enter], Action::OpenView(View::Why), OPEN_WHY)
        .footer("why")
        .bind('p', Action::OpenView(View::Play), OPEN_PLAY)
        .footer("play")
}

fn optimal() -> Section<Action> {
    Section::new("Optimal")
        .up_down(Action::MoveInLengths, "Change the length")
        .footer("length")
        .pages(Action::MoveInLengths)
        .left_right(
            Action::MoveInOptimalPairs,
            "Step through this length's optimal pairs",
        )
        .footer("other optimal pairs")
        .bind(keys::ENTER, Action::OpenView(View::Matrix), OPEN_MATRIX)
        .footer("matrix")
        .bind('w', Action::OpenView(View::Why), OPEN_WHY)
        .footer("why")
        .bind('p', Action::OpenView(View::Play), OPEN_PLAY)
        .footer("play")
}

fn replies() -> Section<Action> {
    Section::new("Replies")
        .up_down(Action::MoveInReplies, "Change Yvonne's pattern")
        .footer("pattern")
        .pages(Action::MoveInReplies)
        .bind('/', Action::TypePatterns, FIND)
        .footer("find")
        .bind(
            's',
            Action::ToggleSortByChance,
            "Sort the replies by chance, or by pattern",
        )
        .footer("sort")
        .bind('f', Action::ListFilters, "Filter the replies")
        .footer("filter")
        .bind(
            [Char('w'), Enter],
            Action::ExplainReply,
            "Why: the story of this row's pair",
        )
        .footer("why")
        .bind('x', Action::TurnSides, TURN_SIDES)
        .footer("other side")
}

fn why() -> Section<Action> {
    Section::new("Why")
        .up_down(Action::MoveInRanking, "Walk through Zara's leading replies")
        .footer("Zara's replies")
        .left_right(
            Action::MoveYvonneAndReply,
            "Change Yvonne's pattern; Zara answers",
        )
        .footer("Yvonne")
        .bind('/', Action::TypePatterns, FIND)
        .footer("find")
        .bind('p', Action::OpenView(View::Play), OPEN_PLAY)
        .footer("play")
        .bind(
            [Esc, Char('m')],
            Action::OpenView(View::Matrix),
            OPEN_MATRIX,
        )
        .footer("matrix")
}
