//! How the missing cards of a suit divide.

use ratatui::layout::Rect;

use super::bars::{self, Bars, Plot};
use super::facts::{self, Field, Question};
use super::tab::BridgeTab;
use crate::Progress;
use crate::bridge::{Distribution, Error, Hand, Solver, Suit, VacantPlaces, Who};
use crate::report::bridge::{Finding, Query, SplitBasis};
use crate::text::Mistake;
use crate::tui::shell::{
    AnyTask, Dialog, Effects, Export, Heading, Menu, Screen, Section, Typed, keys,
};
use crate::tui::widgets::{Canvas, Theme};

/// An eight-card fit.
const USUAL_MISSING: usize = 5;

#[derive(Clone, Copy)]
pub enum Action {
    Bars(bars::Action),
    /// Does nothing more than bring the list of commands here.
    Show,
    ListSuits,
    ChooseSuit(Suit),
    ListMissing,
    SetMissing(usize),
    MoreMissing,
    FewerMissing,
    ListBases,
}

impl From<facts::Action> for Action {
    fn from(action: facts::Action) -> Self {
        Self::Bars(bars::Action::Facts(action))
    }
}

/// The cards to split.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Subject {
    suit: Suit,
    /// `None` until the user sets it, for the likeliest number.
    missing: Option<usize>,
}

pub struct Splits {
    subject: Subject,
    bars: Bars<Subject>,
}

impl Splits {
    pub fn new() -> Self {
        Self {
            subject: Subject {
                suit: Suit::Spades,
                missing: None,
            },
            bars: Bars::new(),
        }
    }

    fn charted_missing(&self) -> Option<usize> {
        self.subject
            .missing
            .or(match self.bars.plot.as_ref().map(|plot| &plot.query) {
                Some(&Query::Split { missing, .. }) => Some(missing),
                _ => None,
            })
    }

    fn change_missing(&mut self, step: isize) {
        if let Some(missing) = self.charted_missing() {
            self.subject.missing = Some(missing.saturating_add_signed(step).min(Hand::FULL));
        }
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
}

impl Screen for Splits {
    type Tab = BridgeTab;
    type Action = Action;
    type Entries = ();

    fn keys(&self, tab: &BridgeTab) -> Vec<Section<Action>> {
        let own = Section::new("Splits")
            .bind('s', Action::ListSuits, "Choose the suit")
            .bind(keys::PLUS, Action::MoreMissing, "More missing cards")
            .bind(keys::MINUS, Action::FewerMissing, "Fewer missing cards")
            .bind(
                'b',
                Action::ListBases,
                "Split by the facts, or by vacant places",
            )
            .bind([], Action::Show, "Splits: how missing cards divide");

        let shared = self.bars.keys(tab).into_iter();
        [own]
            .into_iter()
            .chain(shared.map(|it| it.map(Action::Bars)))
            .collect()
    }

    fn act(
        &mut self,
        tab: &mut BridgeTab,
        action: Action,
        effects: &mut Effects,
    ) -> Option<Dialog<Action>> {
        match action {
            Action::Bars(action) => {
                let dialog = self.bars.act(tab, action, "West's cards", effects);
                return Some(dialog?.map(Action::Bars));
            }
            Action::Show => {}
            Action::ListSuits => return Some(Dialog::Menu(tab.suits_menu(Action::ChooseSuit))),
            Action::ChooseSuit(suit) => {
                tab.suit = suit;
                self.subject.missing = None;
            }
            Action::ListMissing => return Some(Dialog::Menu(self.missing_menu())),
            Action::SetMissing(missing) => self.subject.missing = Some(missing),
            Action::MoreMissing => self.change_missing(1),
            Action::FewerMissing => self.change_missing(-1),
            Action::ListBases => {
                return Some(Dialog::Menu(
                    bases_menu(&tab.table.question).map(Action::from),
                ));
            }
        }
        None
    }

    fn plan(&mut self, tab: &mut BridgeTab, _: Rect, _: Theme, effects: &mut Effects) {
        if self.subject.suit != tab.suit {
            self.subject = Subject {
                suit: tab.suit,
                missing: None,
            };
        }
        self.bars.plan(tab, self.subject, plot, effects);
    }

    fn heading(&self, tab: &BridgeTab, _: Theme) -> Heading<Action> {
        let basis = match tab.table.question.vacant {
            Some(VacantPlaces { west, east }) => format!("vacant {west},{east}"),
            None => "by the facts".into(),
        };
        let missing = self
            .charted_missing()
            .map_or("…".into(), |missing| missing.to_string());

        Heading::new(self.bars.plot.as_ref().map(summary).unwrap_or_default())
            .setting("", format!("{missing} missing"), Action::ListMissing)
            .setting("", tab.suit.symbol(), Action::ListSuits)
            .setting("", basis, Action::ListBases)
    }

    fn typed(
        &mut self,
        tab: &mut BridgeTab,
        action: Action,
        typed: Typed,
        _: &mut Effects,
    ) -> Result<(), Mistake> {
        match action {
            Action::Bars(action) => self.bars.typed(tab, action, typed),
            _ => Ok(()),
        }
    }

    fn enter(&mut self, tab: &mut BridgeTab) -> Option<Dialog<Action>> {
        Some(self.bars.enter(tab)?.map(Action::Bars))
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        vec![&mut self.bars.task]
    }

    fn draw(&self, tab: &BridgeTab, canvas: &mut Canvas<Action>, area: Rect) {
        canvas.nested(Action::Bars, |canvas| self.bars.draw(tab, canvas, area));
    }

    fn exact_value(&self, tab: &BridgeTab) -> Option<String> {
        self.bars.exact_value(tab)
    }

    fn export(&self, _: &BridgeTab) -> Option<Export> {
        self.bars.export()
    }
}

fn bases_menu(question: &Question) -> Menu<facts::Action> {
    let vacant = facts::Action::EditField(Field::Vacant);
    let is_by_facts = question.vacant.is_none();

    let mut menu = Menu::new("What a split goes by").typing_digits_into(vacant);
    menu.add(
        "The facts",
        "All that is known round the table",
        facts::Action::Fill(Field::Vacant, ""),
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

fn summary(plot: &Plot) -> String {
    let Query::Split { missing, basis } = plot.query else {
        return String::new();
    };
    let cards = match basis {
        SplitBasis::Facts(suit) => suit.to_string(),
        SplitBasis::Vacant(_) => "cards".into(),
    };
    format!("How {missing} missing {cards} divide between West and East")
}

fn plot(question: Question, subject: Subject, progress: &Progress) -> Result<Plot, Error> {
    let solver = Solver::with_progress(&question.facts, progress);
    let query = split_query(&question, subject, &solver)?;
    let finding = Finding::of(&query, &solver)?;
    Plot::of(question, query, finding, progress)
}

fn split_query(question: &Question, subject: Subject, solver: &Solver) -> Result<Query, Error> {
    let missing = match subject.missing {
        Some(missing) => missing,
        None if question.facts.is_empty() || question.vacant.is_some() => USUAL_MISSING,
        None => likeliest(&solver.length(Who::EAST_WEST, subject.suit)?) as usize,
    };
    let basis = question
        .vacant
        .map_or(SplitBasis::Facts(subject.suit), SplitBasis::Vacant);
    Ok(Query::Split { missing, basis })
}

fn likeliest(distribution: &Distribution) -> u32 {
    let values = distribution.values();
    values
        .max_by_key(|&value| distribution.exactly(value))
        .unwrap_or(0)
}
