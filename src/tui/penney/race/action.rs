//! What a key or a click can ask of the Race view, and the keys that ask it.

use crossterm::event::KeyCode::{Char, Delete, Enter};

use super::supply::Kind;
use crate::penney::race::Ending;
use crate::tui::penney::action::Action;
use crate::tui::shell::{Motion, Section, keys};

/// The things that can be typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum RaceField {
    /// That of the selected row.
    Pattern,
    Source(Kind),
    Within,
    MostIn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum RaceAction {
    MoveInList(Motion),
    Type(RaceField),
    AddPattern,
    RemovePattern,

    ListPresets,
    UsePreset(usize),
    ListSources,
    /// With the text that would be typed for it.
    UseSource(Kind, &'static str),
    ListEndings,
    UseEnding(Ending),

    /// Deals a symbol, or starts the next race.
    Deal,
    MoveThroughDeal(Motion),
    ToggleAutoDeal,
    Shuffle,
}

impl RaceAction {
    pub(in crate::tui::penney) const TYPE_PATTERN: Self = Self::Type(RaceField::Pattern);
}

pub(in crate::tui::penney) fn race_keys() -> Section<Action> {
    use RaceAction::*;
    let in_list = |motion| Action::Race(MoveInList(motion));
    let through_deal = |motion| Action::Race(MoveThroughDeal(motion));

    Section::new("Race")
        .up_down(in_list, "Choose a row")
        .pages(in_list)
        .bind(
            [Enter, Char('/')],
            Action::Race(RaceAction::TYPE_PATTERN),
            "Edit this row's pattern",
        )
        .footer("edit")
        .bind(keys::PLUS, Action::Race(AddPattern), "Add a pattern")
        .bind(
            [Char('-'), Char('_'), Delete],
            Action::Race(RemovePattern),
            "Remove this pattern",
        )
        .footer("remove")
        .bind('f', Action::Race(ListPresets), "Choose a famous race")
        .footer("famous")
        .bind(
            's',
            Action::Race(ListSources),
            "Choose the source: a coin, a die, symbols or a deck",
        )
        .footer("source")
        .bind('u', Action::Race(ListEndings), "Choose how the race ends")
        .footer("ending")
        .bind(
            ' ',
            Action::Race(Deal),
            "Deal the next symbol, or start the next race",
        )
        .footer("deal")
        .left_right(through_deal, "Take a symbol back, or deal one")
        .bind(
            'a',
            Action::Race(ToggleAutoDeal),
            "Deal the race automatically, or stop",
        )
        .footer("auto")
        .bind('n', Action::Race(Shuffle), "Start a new deal of the race")
}
