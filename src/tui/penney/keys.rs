//! The Penney tab's keys.

use crossterm::event::KeyCode::{Char, Enter};

use super::action::{Action, PlayAction, View};
use crate::tui::shell::{Section, keys};

pub(super) fn in_every_view() -> Section<Action> {
    Section::new("Penney")
        .bind(keys::PLUS, Action::Lengthen, "longer patterns")
        .footer("k")
        .bind(keys::MINUS, Action::Shorten, "shorter patterns")
        .footer("k")
        .bind('v', Action::NextView, "next view")
        .footer("view")
        .bind('V', Action::PreviousView, "previous view")
        .bind(
            'b',
            Action::SelectBestReply,
            "select Zara's best reply to this pattern",
        )
        .footer("best reply")
        .bind(
            'o',
            Action::SelectNextOptimal,
            "select the next optimal pair",
        )
        .footer("optimal")
        .bind(
            '/',
            Action::TypePatterns,
            "type Yvonne's pattern and let Zara answer, or type both: RRB vs BRR",
        )
        .footer("find")
        .bind('r', Action::NextRules, "next rule set")
        .footer("rules")
        .bind('d', Action::TypeDeck, "change the deck")
        .footer("deck")
        .bind(
            'w',
            Action::OpenView(View::Why),
            "see why the selected pair ends as it does",
        )
        .footer("why")
        .bind('p', Action::OpenView(View::Play), "deal the selected pair")
        .footer("play")
        .bind(
            keys::ESCAPE,
            Action::OpenView(View::Matrix),
            "back to the matrix",
        )
}

pub(super) fn in_view(view: View) -> Section<Action> {
    match view {
        View::Matrix => matrix(),
        View::Replies => replies(),
        View::AllK => all_k(),
        View::Why => why(),
        View::Play => play(),
    }
}

fn matrix() -> Section<Action> {
    Section::new("Matrix")
        .up_down(Action::MoveYvonne, "change Yvonne's pattern (also k and j)")
        .footer("Yvonne")
        .left_right(Action::MoveZara, "change Zara's pattern (also h and l)")
        .footer("Zara")
        .pages(Action::MoveYvonne)
        .bind(
            'z',
            Action::ToggleDenseMatrix,
            "switch between numbers and a dense heat map",
        )
        .footer("zoom")
}

fn replies() -> Section<Action> {
    Section::new("Best replies")
        .up_down(Action::MoveInReplies, "change the row")
        .footer("move")
        .pages(Action::MoveInReplies)
        .bind(
            's',
            Action::ToggleSortByChance,
            "sort by pattern or by chance",
        )
        .footer("sort")
        .bind(
            'f',
            Action::NextFilter,
            "all rows, optimal rows, or rows where the textbook reply fails",
        )
        .footer("filter")
        .bind(
            keys::ENTER,
            Action::OpenView(View::Matrix),
            "show this pair in the matrix",
        )
}

fn all_k() -> Section<Action> {
    Section::new("All k")
        .up_down(Action::MoveInLengths, "change the row")
        .footer("move")
        .pages(Action::MoveInLengths)
        .bind(keys::ENTER, Action::OpenChosenLength, "open this k")
        .footer("open")
}

fn why() -> Section<Action> {
    Section::new("Why")
        .up_down(Action::MoveInRanking, "walk through Zara's leading replies")
        .footer("Zara")
        .left_right(
            Action::MoveYvonneAndReply,
            "change Yvonne's pattern; Zara answers",
        )
        .footer("Yvonne")
}

fn play() -> Section<Action> {
    use PlayAction::{Deal, MoveThroughCards, Shuffle, ToggleAutoDeal, ToggleTally};
    let through_cards = |motion| Action::Play(MoveThroughCards(motion));

    Section::new("Play")
        .bind(
            [Char(' '), Enter],
            Action::Play(Deal),
            "deal the next card, or start the next game",
        )
        .footer("deal")
        .left_right(through_cards, "take a card back, or deal one")
        .footer("step")
        .pages(through_cards)
        .bind(
            'a',
            Action::Play(ToggleAutoDeal),
            "start or stop dealing by itself",
        )
        .footer("auto")
        .bind(
            'n',
            Action::Play(Shuffle),
            "shuffle again, with the next seed",
        )
        .footer("new")
        .bind(
            'f',
            Action::Play(ToggleTally),
            "start or stop tallying many games",
        )
        .footer("fast-forward")
}
