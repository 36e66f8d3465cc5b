//! The Race view: any patterns on any source. It shares nothing with the tab's other views.

mod action;
mod dialogs;
mod editing;
mod presets;
mod setup;
mod supply;
mod view;
mod watch;
mod work;

use ratatui::layout::Rect;

use super::action::Action;
use crate::Probability;
use crate::penney::race::{Ending, MOST_PATTERNS};
use crate::penney::{Game, Rules};
use crate::report::Format;
use crate::report::penney::RaceReport;
use crate::text::Mistake;
use crate::text::grouped;
use crate::tui::shell::{AnyTask, Delivery, Effects, Export, Heading, Motion, scrolled};
use editing::Before;
use presets::PRESETS;
use setup::Setup;
use supply::{Kind, Supply};
use watch::Watch;
use work::{Answer, Work};

pub(super) use action::{RaceAction, RaceField, race_keys};

/// A row of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Row {
    Pattern(usize),
    Draw,
    /// The invitation to add a pattern.
    Add,
}

pub(super) struct RaceView {
    setup: Setup,
    row: Row,
    before: Before,
    /// The first row that shows, and how many do.
    top: usize,
    page: usize,
    work: Work,
    watch: Watch,
}

impl RaceView {
    pub(super) fn new(game: Game, seed: u64) -> Self {
        let famous = &PRESETS[0].setup;
        let asked_for = chosen_supply(game).and_then(|supply| famous.with_supply(supply).ok());
        let setup = asked_for.unwrap_or_else(|| famous.clone());
        let row = Row::Pattern(0);

        Self {
            setup: setup.clone(),
            row,
            before: Before { setup, row },
            top: 0,
            page: 1,
            work: Work::new(),
            watch: Watch::new(seed),
        }
    }

    /// The odds of the race as it now stands.
    fn answer(&self) -> Option<&Answer> {
        let last = self.work.last_answer.as_ref();
        last.filter(|answer| answer.race == self.setup.race)
    }

    fn rows(&self) -> Vec<Row> {
        let patterns = self.setup.patterns.len();
        let last = self.work.last_answer.as_ref();
        let may_draw = last.is_some_and(|answer| answer.odds.draw != Probability::ZERO);

        (0..patterns)
            .map(Row::Pattern)
            .chain(may_draw.then_some(Row::Draw))
            .chain((patterns < MOST_PATTERNS).then_some(Row::Add))
            .collect()
    }

    /// Where the selection is in the list. If its row has gone, that is the last pattern.
    fn position(&self) -> usize {
        let found = self.rows().iter().position(|&row| row == self.row);
        found.unwrap_or(self.setup.patterns.len() - 1)
    }

    /// Whether `action` makes sense while this is the open view.
    pub(super) fn can(&self, action: Action) -> bool {
        let patterns = self.setup.patterns.len();
        match action {
            Action::Race(RaceAction::RemovePattern) => {
                patterns > 1 && matches!(self.row, Row::Pattern(_))
            }
            Action::FewerHeads | Action::MoreHeads => true,
            Action::Race(_) | Action::OpenView(_) | Action::NextView | Action::PreviousView => true,
            _ => false,
        }
    }

    pub(super) fn act(&mut self, action: RaceAction, effects: &mut Effects) {
        if let Err(mistake) = self.try_to(action, effects) {
            effects.refuse(mistake.message);
        }
    }

    fn try_to(&mut self, action: RaceAction, effects: &mut Effects) -> Result<(), Mistake> {
        match action {
            RaceAction::MoveInList(motion) => self.move_in_list(motion),
            RaceAction::Type(_) => self.start_typing(),
            RaceAction::AddPattern => {
                self.row = Row::Add;
                self.start_typing();
            }
            RaceAction::RemovePattern => self.setup = self.setup.with_typed(self.position(), "")?,

            RaceAction::UsePreset(index) => {
                self.setup = PRESETS[index].setup.clone();
                self.row = Row::Pattern(0);
            }
            RaceAction::UseSource(kind, text) => {
                self.start_typing();
                self.submit(RaceField::Source(kind), text, effects)?;
            }
            RaceAction::UseEnding(ending) => self.setup = self.setup.with_ending(ending)?,

            RaceAction::Deal => self.watch.deal(),
            RaceAction::MoveThroughDeal(motion) => self.watch.step(motion),
            RaceAction::ToggleAutoDeal => self.watch.toggle_auto_deal(),
            RaceAction::Shuffle => self.watch.shuffle(),

            // These only open a dialog.
            RaceAction::ListPresets | RaceAction::ListSources | RaceAction::ListEndings => {}
        }
        Ok(())
    }

    fn move_in_list(&mut self, motion: Motion) {
        let rows = self.rows();
        self.row = rows[motion.apply(self.position(), rows.len(), self.page)];
    }

    pub(super) fn plan(&mut self, area: Rect, effects: &mut Effects) {
        self.work.request(&self.setup, effects);
        self.watch.request(&self.setup.race, effects);

        let rows = self.rows();
        let at = self.position();
        self.row = rows[at];
        self.page = view::page(self, area);
        self.top = scrolled(self.top, at, self.page, rows.len());
    }

    /// Nobody is watching, so the work and the deal stop.
    pub(super) fn leave(&mut self) {
        self.work.drop_unfinished();
        self.watch.pause();
    }

    pub(super) fn receive(&mut self, delivery: &mut Delivery) {
        self.work.receive(delivery);
        self.watch.dealing.receive(delivery);
    }

    pub(super) fn progress(&self) -> Option<f64> {
        self.work.progress().or(self.watch.dealing.progress())
    }

    pub(super) fn is_auto_dealing(&self) -> bool {
        self.watch.is_auto_dealing
    }

    pub(super) fn tick(&mut self) {
        self.watch.tick();
    }

    pub(super) fn with_settings(&self, heading: Heading<Action>) -> Heading<Action> {
        let ending = match self.setup.ending {
            Ending::FirstMatch => "first match".into(),
            Ending::Within(length) => format!("within {}", grouped(length)),
            Ending::MostIn(length) => format!("most in {}", grouped(length)),
        };

        heading
            .setting(
                &self.setup.supply.name,
                Action::Race(RaceAction::ListSources),
            )
            .setting(ending, Action::Race(RaceAction::ListEndings))
    }

    /// The selected row's chance, or the mean length where that is the question.
    pub(super) fn exact_value(&self) -> Option<String> {
        let answer = self.answer()?;
        Some(match answer.chance_of(self.row) {
            Some(chance) if !self.setup.is_a_wait() => chance.to_string(),
            _ => answer.odds.mean_length.to_string(),
        })
    }

    pub(super) fn export(&self) -> Option<Export> {
        let answer = self.answer()?;
        let report = RaceReport::new(&answer.race, &answer.odds);
        Some(Export::new("penney-race".into(), "the race", move |out| {
            Ok(report.write(Format::Csv, out)?)
        }))
    }
}

impl Answer {
    fn chance_of(&self, row: Row) -> Option<&Probability> {
        match row {
            Row::Pattern(at) => self.odds.wins.get(at),
            Row::Draw => Some(&self.odds.draw),
            Row::Add => None,
        }
    }
}

/// The source that the app was started with, unless that was left to the default.
fn chosen_supply(game: Game) -> Option<Supply> {
    if let Some(coin) = game.coin() {
        return Supply::read(Kind::Coin, &coin.to_string()).ok();
    }

    let deck = game.deck().filter(|_| game != Game::default())?;
    let kind = match game.rules() {
        Rules::Ipsc => Kind::DeckLessPatterns,
        _ => Kind::Deck,
    };
    Some(Supply::deck(kind, deck))
}
