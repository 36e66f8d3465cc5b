//! The tab's lists and prompts.

use super::action::{Action, View};
use super::form::Field;
use super::plot::Measure;
use super::state::BridgeTab;
use crate::bridge::{self, Hand, Scale, Seat, Suit, Who};
use crate::text::counted;
use crate::tui::shell::{Menu, Prompt, legacy::Dialog};

/// Each as it is typed, and what it is for.
const SCALES: [(&str, &str); 3] = [
    ("4-3-2-1", "The usual high-card points"),
    ("6-4-2-1", "More weight on aces and kings"),
    ("1-1-1-1-1", "The number of honours, tens too"),
];

const OTHER_MEASURES: [(Measure, &str); 2] = [
    (Measure::Controls, "An ace is 2 and a king 1"),
    (
        Measure::Losers,
        "The A, K and Q missing from each suit's first three cards",
    ),
];

/// What a prompt on this tab is for.
#[derive(Clone, Copy)]
pub(in crate::tui) enum Typed {
    Fact(Field),
    /// With the cursor to go back to.
    Cursor(Option<u32>),
    /// With the cursor to go back to.
    BoardNumber(usize),
    Seed,
    SetSize,
}

impl BridgeTab {
    pub(super) fn dialog_for(&self, action: Action) -> Option<Dialog<Self>> {
        Some(match action {
            Action::EditChosenField => Dialog::Prompt(self.fact_prompt(self.field)),
            Action::EditField(field) => Dialog::Prompt(self.fact_prompt(field)),
            Action::TypeCursor => Dialog::Prompt(self.cursor_prompt()?),
            Action::ListWhose => Dialog::Menu(self.whose_menu()),
            Action::ListSuits => Dialog::Menu(self.suits_menu()),
            Action::ListMissing => Dialog::Menu(self.missing_menu()),
            Action::ListScales => Dialog::Menu(self.scales_menu()),
            Action::ListSplitBases => Dialog::Menu(self.split_bases_menu()),
            Action::ListBoards => Dialog::Menu(self.board_file.menu()),
            Action::ListPresets => Dialog::Menu(self.presets_menu()),
            _ => return self.dealing.dialog_for(action),
        })
    }

    fn fact_prompt(&self, field: Field) -> Prompt<Typed> {
        let prompt = Prompt::new(Typed::Fact(field), field.name(), field.hint())
            .with_text(self.form.text(field));
        match field {
            Field::Scale | Field::Vacant => prompt,
            Field::About(_) | Field::Deal | Field::Ask => {
                prompt.completing(bridge::vocabulary::completions)
            }
        }
    }

    fn cursor_prompt(&self) -> Option<Prompt<Typed>> {
        let label = match self.view {
            View::Points => match self.measure {
                Measure::Points => "Points",
                Measure::Controls => "Controls",
                Measure::Losers => "Losers",
            },
            View::Cards | View::Deals => return None,
            View::Length => "Cards",
            View::Shapes => "Rank of the shape",
            View::Splits => "West's cards",
        };
        let largest = self.plot.as_ref()?.bins.last()?.value;
        Some(Prompt::for_number(
            Typed::Cursor(self.cursor),
            label,
            largest.into(),
        ))
    }

    fn whose_menu(&self) -> Menu<Action> {
        let mut menu = Menu::new("Whose chart");
        let sides = [Who::NORTH_SOUTH, Who::EAST_WEST]
            .into_iter()
            .filter(|_| self.view != View::Shapes);

        for who in sides.chain(Seat::ALL.map(Who::from)) {
            let about = if who.seat().is_some() {
                "One hand"
            } else {
                "Both hands together"
            };
            menu.add(
                who.name(),
                about,
                Action::ChartWho(who),
                who == self.charted_who(),
            );
        }
        menu
    }

    fn suits_menu(&self) -> Menu<Action> {
        let mut menu = Menu::new("Suit");
        for suit in Suit::ALL {
            let known: u8 = Seat::ALL
                .map(|seat| self.question.facts.hand(seat).lengths()[suit])
                .iter()
                .sum();
            let about = format!("{} known", counted(known, "card"));
            menu.add(
                format!("{} {suit}", suit.symbol()),
                about,
                Action::ChartSuit(suit),
                suit == self.suit,
            );
        }
        menu
    }

    fn missing_menu(&self) -> Menu<Action> {
        let mut menu = Menu::new("Cards that East-West hold");
        for missing in 1..=Hand::FULL {
            let about = format!("North-South hold {}", Hand::FULL - missing);
            menu.add(
                missing,
                about,
                Action::SetMissing(missing),
                Some(missing) == self.charted_missing(),
            );
        }
        menu
    }

    fn scales_menu(&self) -> Menu<Action> {
        let other = Action::EditField(Field::Scale);
        let mut menu = Menu::new("What to count").typing_digits_into(other);
        for (text, about) in SCALES {
            let is_current = self.measure == Measure::Points
                && Scale::read(text).is_ok_and(|scale| scale == self.question.facts.scale());
            menu.add(text, about, Action::Fill(Field::Scale, text), is_current);
        }
        for (measure, about) in OTHER_MEASURES {
            menu.add(
                measure.name(),
                about,
                Action::ChartMeasure(measure),
                measure == self.measure,
            );
        }
        menu.add_other("Points with any whole values for A, K, Q, J and 10", other);
        menu
    }

    fn split_bases_menu(&self) -> Menu<Action> {
        let vacant = Action::EditField(Field::Vacant);
        let is_by_facts = self.question.vacant.is_none();

        let mut menu = Menu::new("What a split goes by").typing_digits_into(vacant);
        menu.add(
            "The facts",
            "All that is known round the table",
            Action::Fill(Field::Vacant, ""),
            is_by_facts,
        );
        menu.add(
            "Vacant places…",
            "Only how many cards West and East have unseen",
            vacant,
            true,
        );
        menu
    }

    /// For the chosen seat, or for North, since South's cards are usually known.
    fn presets_menu(&self) -> Menu<Action> {
        let chosen = match self.field {
            Field::About(who) => who.seat(),
            _ => None,
        };
        let seat = chosen
            .filter(|&seat| self.question.facts.hand(seat).is_empty())
            .unwrap_or(Seat::North);
        let field = Field::About(seat.into());

        let mut menu = Menu::new(format!("What {} called", seat.name()));
        for preset in bridge::presets() {
            let is_current = self.form.text(field) == preset.terms;
            menu.add(
                preset.name,
                preset.terms,
                Action::Fill(field, preset.terms),
                is_current,
            );
        }
        menu
    }
}
