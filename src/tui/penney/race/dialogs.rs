//! The Race view's lists and prompts.

use super::action::{RaceAction, RaceField};
use super::presets::PRESETS;
use super::supply::{Kind, Supply};
use super::{RaceView, Row};
use crate::penney::race::Ending;
use crate::tui::penney::PenneyTab;
use crate::tui::penney::action::Action;
use crate::tui::penney::dialogs::Field;
use crate::tui::shell::{Menu, Prompt, legacy::Dialog};

/// The name and the line about it, the kind, and the text that it is read from.
const READY_SOURCES: [(&str, &str, Kind, &str); 5] = [
    ("Fair coin", "Endless tosses, H and T", Kind::Coin, "1/2"),
    ("Die", "Endless rolls, 1 to 6", Kind::Die, "6"),
    (
        "Letters",
        "A to Z, all equally likely",
        Kind::Symbols,
        "A-Z",
    ),
    (
        "Deck",
        "26 red and 26 black, dealt until they run out",
        Kind::Deck,
        "26 26",
    ),
    (
        "Deck, ipsc",
        "The same, with every pattern taken out first",
        Kind::DeckLessPatterns,
        "26 26",
    ),
];

const TYPED_SOURCES: [(&str, &str, Kind); 5] = [
    ("Bent coin…", "Any chance of heads", Kind::Coin),
    ("Other die…", "Another number of faces", Kind::Die),
    (
        "Symbols…",
        "Your own, equally likely or weighted",
        Kind::Symbols,
    ),
    (
        "Other deck…",
        "Any numbers of red and black cards",
        Kind::Deck,
    ),
    (
        "Other deck, ipsc…",
        "The same, with every pattern taken out first",
        Kind::DeckLessPatterns,
    ),
];

impl RaceView {
    pub(in crate::tui::penney) fn dialog(&self, action: RaceAction) -> Option<Dialog<PenneyTab>> {
        Some(match action {
            RaceAction::ListPresets => Dialog::Menu(self.presets_menu()),
            RaceAction::ListSources => Dialog::Menu(self.sources_menu()),
            RaceAction::ListEndings => Dialog::Menu(self.endings_menu()),
            RaceAction::AddPattern => Dialog::Prompt(self.prompt(RaceField::Pattern)),
            RaceAction::Type(field) => Dialog::Prompt(self.prompt(field)),
            _ => return None,
        })
    }

    fn presets_menu(&self) -> Menu<Action> {
        let mut menu = Menu::new("Famous races");
        for (index, preset) in PRESETS.iter().enumerate() {
            let action = Action::Race(RaceAction::UsePreset(index));
            let is_current = preset.setup.race == self.setup.race;
            menu.add(preset.name, preset.why, action, is_current);
        }
        menu
    }

    fn sources_menu(&self) -> Menu<Action> {
        let current = &self.setup.supply;
        let mut menu = Menu::new("Source");

        for (name, about, kind, text) in READY_SOURCES {
            let action = Action::Race(RaceAction::UseSource(kind, text));
            let is_current = Supply::read(kind, text).is_ok_and(|it| it.source == current.source);
            menu.add(name, about, action, is_current);
        }
        for (name, about, kind) in TYPED_SOURCES {
            let action = Action::Race(RaceAction::Type(RaceField::Source(kind)));
            menu.add(name, about, action, kind == current.kind);
        }
        menu
    }

    fn endings_menu(&self) -> Menu<Action> {
        let ending = self.setup.ending;
        let symbols = self.setup.supply.kind.plural_noun();
        let mut menu = Menu::new("Ending");

        menu.add(
            "First match",
            "The first pattern to turn up wins",
            Action::Race(RaceAction::UseEnding(Ending::FirstMatch)),
            ending == Ending::FirstMatch,
        );
        menu.add(
            "Within N…",
            format!("The same, but N {symbols} with no match are a draw"),
            Action::Race(RaceAction::Type(RaceField::Within)),
            matches!(ending, Ending::Within(_)),
        );
        menu.add(
            "Most in N…",
            format!("Most matches in N {symbols} wins; overlaps count"),
            Action::Race(RaceAction::Type(RaceField::MostIn)),
            matches!(ending, Ending::MostIn(_)),
        );
        menu
    }

    fn prompt(&self, field: RaceField) -> Prompt<Field> {
        let prompt = |label, hint: &str| Prompt::new(Field::Race(field), label, hint);
        let supply = &self.setup.supply;
        let length_hint = format!("How many {}, such as 100.", supply.kind.plural_noun());

        match field {
            RaceField::Pattern => {
                let examples = supply.examples().join(" ");
                let hint = format!("A pattern of any length, or several, as in {examples}.");
                match self.row {
                    Row::Pattern(at) => {
                        prompt("Pattern", &hint).with_text(&self.setup.patterns[at])
                    }
                    Row::Draw | Row::Add => prompt("New pattern", &hint),
                }
            }
            RaceField::Source(kind) => {
                let (label, hint) = source_prompt(kind);
                let is_worth_editing = kind == Kind::Symbols && supply.kind == kind;
                prompt(label, hint).with_text(if is_worth_editing { &supply.text } else { "" })
            }
            RaceField::Within => prompt("Within", &length_hint),
            RaceField::MostIn => prompt("Most in", &length_hint),
        }
    }
}

/// The label and the hint.
fn source_prompt(kind: Kind) -> (&'static str, &'static str) {
    match kind {
        Kind::Coin => ("Heads", "The chance of heads, such as 0.7, 70% or 7/10."),
        Kind::Die => ("Faces", "How many faces the die has, such as 4."),
        Kind::Symbols => (
            "Symbols",
            "Such as ACGT or A-Z, or with weights, as in A=3,C=2.",
        ),
        Kind::Deck | Kind::DeckLessPatterns => (
            "Deck",
            "Type the red and black counts, as in 20 32, or a number of decks.",
        ),
    }
}
