//! What a key or a click can ask of the Race view, and the keys that ask it.

use std::cmp::Ordering;

use crossterm::event::KeyCode::{Char, Delete, Enter};

use crate::penney::SourceKind;
use crate::penney::race::Ending;
use crate::tui::penney::tab::{self};
use crate::tui::shell::{Key, Motion, Section, keys};

/// The things that can be typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// That of the selected row.
    Pattern,
    Source(SourceKind),
    Within,
    MostIn,
}

#[derive(Clone, Copy)]
pub enum Action {
    /// Only to open another screen.
    Tab(tab::Action),
    MoveInList(Motion),
    Type(Field),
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
    pub const TYPE_PATTERN: Self = Self::Type(Field::Pattern);
}

pub fn own_keys(can_remove: bool) -> Section<Action> {
    Section::new("Race")
        .up_down(Action::MoveInList, "Choose a row")
        .pages(Action::MoveInList)
        .bind(
            [Enter, Char('/')],
            Action::TYPE_PATTERN,
            "Edit this row's pattern",
        )
        .also(Key::Digits)
        .also(Key::Capitals)
        .also(Key::Paste)
        .footer("edit")
        .bind(keys::PLUS, Action::AddPattern, "Add a pattern")
        .bind(
            [Char('-'), Char('_'), Delete],
            Action::RemovePattern,
            "Remove this pattern",
        )
        .footer("remove")
        .when(can_remove)
        .bind('f', Action::ListPresets, "Choose a famous race")
        .footer("famous")
        .bind(
            's',
            Action::ListSources,
            "Choose the source: a coin, a die, symbols or a deck",
        )
        .footer("source")
        .bind('u', Action::ListEndings, "Choose how the race ends")
        .footer("ending")
        .bind(
            ' ',
            Action::Deal,
            "Deal the next symbol, or start the next race",
        )
        .footer("deal")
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
            "Bend the coin towards tails",
        )
        .bind(
            [Char('>'), Char('.')],
            Action::BendCoin(Ordering::Greater),
            "Bend the coin towards heads",
        )
}
