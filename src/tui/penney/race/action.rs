//! What a key or a click can ask of the Race view, and the keys that ask it.

use std::cmp::Ordering;

use crossterm::event::KeyCode::{Backspace, Char, Delete, Enter};

use crate::penney::SourceKind;
use crate::penney::race::Ending;
use crate::tui::shell::{Key, Motion, Section};

/// The things that can be typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RaceField {
    /// That of the selected row.
    Pattern,
    /// All of them, in place of those there are.
    Patterns,
    Source(SourceKind),
    Within,
    MostIn,
}

#[derive(Clone, Copy)]
pub enum Action {
    MoveInList(Motion),
    Type(RaceField),
    AddPattern,
    RemovePattern,
    BendCoin(Ordering),

    ListPresets,
    UsePreset(usize),
    ListSources,
    /// With the text that would be typed for it.
    UseSource(SourceKind, &'static str),
    ListEndings,
    UseEnding(Ending),

    /// Deals a symbol, or starts the next race.
    Deal,
    MoveThroughDeal(Motion),
    ToggleAutoDeal,
    Shuffle,
}

impl Action {
    pub const TYPE_PATTERN: Self = Self::Type(RaceField::Pattern);
}

pub fn keys(can_remove: bool, has_coin: bool) -> Section<Action> {
    Section::new("Race")
        .up_down(Action::MoveInList, "Choose a row")
        .pages(Action::MoveInList)
        .bind(
            '/',
            Action::Type(RaceField::Patterns),
            "Type the patterns that race: HH HT TTH",
        )
        .also(Key::Paste)
        .footer("patterns")
        .bind([Enter], Action::TYPE_PATTERN, "Edit this row's pattern")
        .also(Key::Capitals)
        .footer("edit")
        .bind([], Action::AddPattern, "Add a pattern")
        .bind(
            ' ',
            Action::Deal,
            "Deal the next symbol, or start the next race",
        )
        .footer("deal")
        .bind('g', Action::ListPresets, "Choose a famous game")
        .footer("famous")
        .bind(
            [Delete, Backspace],
            Action::RemovePattern,
            "Remove this pattern",
        )
        .footer("remove")
        .when(can_remove)
        .bind(
            'd',
            Action::ListSources,
            "Choose the source: a coin, a die, symbols or a deck",
        )
        .bind('r', Action::ListEndings, "Choose how the race is won")
        .left_right(Action::MoveThroughDeal, "Take a symbol back, or deal one")
        .bind(
            'a',
            Action::ToggleAutoDeal,
            "Deal the race automatically, or stop",
        )
        .footer("auto")
        .bind('n', Action::Shuffle, "Start a new deal of the race")
        .bind(
            [Char('<'), Char(',')],
            Action::BendCoin(Ordering::Less),
            "Bend the race's coin towards tails",
        )
        .when(has_coin)
        .bind(
            [Char('>'), Char('.')],
            Action::BendCoin(Ordering::Greater),
            "Bend the race's coin towards heads",
        )
        .when(has_coin)
}
