//! Dealing the selected pair, or a challenge. In both, the capitals of the colours are real cards.

mod challenge;
mod charts;
mod dealt;
mod duel;
mod felt;
mod table;

use std::time::Duration;

use crossterm::event::KeyCode::{Backspace, Char, Esc};
use ratatui::layout::Rect;

use super::export::file_name;
use super::figures::{live_chance, main_figure};
use super::tab::{self, PenneyTab};
use crate::penney::{Alphabet, Colour, Game, Pair};
use crate::report::penney::StepRow;
use crate::text::{Mistake, grouped};
use crate::tui::shell::{
    AnyTask, Dialog, Effects, Export, Heading, Motion, Screen, Section, Typed,
};
use crate::tui::widgets::{Canvas, Theme};
use challenge::{Challenge, ChallengeAction, Record};
use table::{PlayAction, Table};

#[derive(Clone, Copy)]
pub enum Action {
    Tab(tab::Action),
    Play(PlayAction),
    Challenge(ChallengeAction),
    Show(Mode),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Table,
    Challenge,
}

#[derive(PartialEq)]
pub struct Entries {
    tab: tab::Entries,
    mode: Mode,
    table: table::Entries,
    challenge: Record,
}

pub struct Play {
    mode: Mode,
    table: Table,
    challenge: Challenge,
    /// What was selected when the view was last open.
    left_on: Option<(Game, Pair)>,
}

impl Play {
    pub fn new(tab: &PenneyTab) -> Self {
        Self {
            mode: Mode::Table,
            table: Table::new(tab.seed),
            challenge: Challenge::new(tab.seed),
            left_on: None,
        }
    }

    /// Lays the table for the selected pair at once, so that putting real cards aside is a step to
    /// undo.
    fn follow_tab(&mut self, tab: &mut PenneyTab) {
        tab.catch_up();
        self.table
            .turn_to(tab.matchup().filter(|_| self.mode == Mode::Table));
    }

    fn pause(&mut self) {
        self.table.pause();
        self.challenge.pause();
    }
}

impl Screen for Play {
    type Tab = PenneyTab;
    type Action = Action;
    type Entries = Entries;

    fn keys(&self, tab: &PenneyTab) -> Vec<Section<Action>> {
        let own = match self.mode {
            Mode::Table => table_keys(tab.game.alphabet()),
            Mode::Challenge => challenge_keys(tab, &self.challenge),
        };
        vec![own, tab::keys().map(Action::Tab)]
    }

    fn keywords(&self) -> &'static [&'static str] {
        &["deal", "real cards", "simulate"]
    }

    fn act(
        &mut self,
        tab: &mut PenneyTab,
        action: Action,
        effects: &mut Effects,
    ) -> Option<Dialog<Action>> {
        let mut dialog = None;
        match action {
            Action::Tab(action) => dialog = tab.act(action, effects),
            Action::Play(action) => self.table.act(action, tab.matchup(), effects),
            Action::Challenge(action) => {
                if let Err(error) = self.challenge.act(tab, action, effects) {
                    effects.refuse(error);
                }
            }
            Action::Show(mode) => {
                self.pause();
                self.mode = mode;
            }
        }
        self.follow_tab(tab);
        Some(dialog?.map(Action::Tab))
    }

    fn typed(
        &mut self,
        tab: &mut PenneyTab,
        action: Action,
        typed: Typed,
        effects: &mut Effects,
    ) -> Result<(), Mistake> {
        let Action::Tab(action) = action else {
            return Ok(());
        };
        tab.typed(action, typed, effects)?;

        if self.mode == Mode::Challenge
            && action == tab::Action::TypePatterns
            && matches!(typed, Typed::Accepted(_))
        {
            self.challenge.pick(tab, tab.pair.yvonne);
        }
        self.follow_tab(tab);
        Ok(())
    }

    fn entries(&self, tab: &PenneyTab) -> Option<Entries> {
        Some(Entries {
            tab: tab.entries(),
            mode: self.mode,
            table: self.table.entries(),
            challenge: self.challenge.record(),
        })
    }

    fn restore(&mut self, tab: &mut PenneyTab, entries: Entries) {
        tab.restore(entries.tab);
        // Another view may have changed the pair, and so put these cards aside.
        if let Some(matchup) = entries.table.followed() {
            tab.take_up(matchup);
        }
        self.mode = entries.mode;
        self.table.restore(entries.table);
        self.challenge.restore(entries.challenge);
    }

    fn plan(&mut self, tab: &mut PenneyTab, _: Rect, _: Theme, effects: &mut Effects) {
        tab.catch_up();
        match self.mode {
            Mode::Table => {
                if tab.settled_pair().is_some() && tab.matchup().is_none() {
                    self.table.forget_waiting();
                }
                self.table.plan(tab.matchup(), effects);
            }
            Mode::Challenge => {
                self.challenge.hold_pair(tab);
                self.challenge.plan(tab, effects);
            }
        }
        tab.request(tab.wanted(), effects);
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        match self.mode {
            Mode::Table => self.table.tasks(),
            Mode::Challenge => self.challenge.tasks(),
        }
    }

    /// A pair that was chosen elsewhere is dealt, and the challenge waits.
    fn enter(&mut self, tab: &mut PenneyTab) -> Option<Dialog<Action>> {
        if self.left_on != Some((tab.game, tab.pair)) {
            self.mode = Mode::Table;
        }
        tab.seek_legal_pair();
        self.follow_tab(tab);
        None
    }

    fn leave(&mut self, tab: &mut PenneyTab) {
        self.left_on = Some((tab.game, tab.pair));
        self.pause();
    }

    fn pace(&self) -> Option<Duration> {
        match self.mode {
            Mode::Table => self.table.pace(),
            Mode::Challenge => self.challenge.pace(),
        }
    }

    fn tick(&mut self, _: &mut PenneyTab) {
        match self.mode {
            Mode::Table => self.table.tick(),
            Mode::Challenge => self.challenge.tick(),
        }
    }

    fn heading(&self, tab: &PenneyTab, _: Theme) -> Heading<Action> {
        let rules = tab.game.rules().summary();
        let summary = match self.mode {
            Mode::Challenge => format!("Try to beat Zara. {rules}"),
            Mode::Table if !self.table.entered().is_empty() => format!("A real deal. {rules}"),
            Mode::Table => format!("{rules} Seed {}.", self.table.seed),
        };
        tab.heading(summary).map(Action::Tab)
    }

    fn draw(&self, tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
        if let Some(error) = tab.work.error() {
            return canvas.pending(area, Some(error));
        }

        match self.mode {
            Mode::Challenge => duel::draw(tab, &self.challenge, canvas, area),
            Mode::Table => felt::draw(tab, &self.table, canvas, area),
        }
    }

    fn exact_value(&self, tab: &PenneyTab) -> Option<String> {
        if self.mode == Mode::Challenge {
            let bout = self.challenge.bout(tab)?;
            return self.challenge.odds(bout).map(ToString::to_string);
        }

        Some(
            match self.table.step().and_then(|step| step.chance.as_ref()) {
                Some(chance) => live_chance(tab.side, chance).to_string(),
                None => main_figure(tab.side, tab.outcome()?).to_string(),
            },
        )
    }

    fn export(&self, tab: &PenneyTab) -> Option<Export> {
        let shown = self.table.shown;
        let playout = self.table.playout.as_ref().filter(|_| shown > 0)?;
        let unit = tab.game.alphabet().noun();
        let last = grouped(playout.skipped + shown);

        Some(Export::table(
            file_name(tab, "deal"),
            format!("this deal, a row for each {unit} up to {unit} {last}"),
            StepRow::table(tab.game, playout, shown),
        ))
    }
}

/// Binds the capitals of both alphabets, and shows those of `alphabet`.
fn with_colours(
    mut section: Section<Action>,
    alphabet: Alphabet,
    action: fn(Colour) -> Action,
    label: &'static str,
) -> Section<Action> {
    for (colour, help) in [
        (Colour::Red, "Enter a red card, or heads"),
        (Colour::Black, "Enter a black card, or tails"),
    ] {
        let letters = [alphabet, Alphabet::Cards, Alphabet::Coin].map(|it| Char(it.letter(colour)));
        section = section.bind(letters, action(colour), help).footer(label);
    }
    section
}

fn table_keys(alphabet: Alphabet) -> Section<Action> {
    use PlayAction::{Deal, EnterCard, MoveThroughCards, Shuffle, ToggleAutoDeal, ToggleTally};
    let through_cards = |motion| Action::Play(MoveThroughCards(motion));
    let enter = |colour| Action::Play(EnterCard(colour));

    let section = Section::new("Play")
        .bind(
            ' ',
            Action::Play(Deal),
            "Deal the next card, or start the next game",
        )
        .footer("deal");

    with_colours(section, alphabet, enter, "real")
        .bind([Backspace], through_cards(Motion::Back), "Take a card back")
        .unlisted()
        .left_right(through_cards, "Take a card back, or deal one")
        .pages(through_cards)
        .bind(
            'c',
            Action::Show(Mode::Challenge),
            "Challenge Zara: you pick, she answers",
        )
        .footer("challenge")
        .bind('n', Action::Play(Shuffle), "Shuffle for a new deal")
        .footer("new")
        .bind(
            't',
            Action::Play(ToggleTally),
            "Tally a million games, or stop",
        )
        .footer("tally")
        .bind(
            'a',
            Action::Play(ToggleAutoDeal),
            "Deal automatically, or stop",
        )
        .footer("auto")
}

fn challenge_keys(tab: &PenneyTab, challenge: &Challenge) -> Section<Action> {
    use ChallengeAction::{AddCard, DealRounds, PickAgain, TakeBack, ToggleOdds};
    let add = |colour| Action::Challenge(AddCard(colour));
    let bout = challenge.bout(tab);
    let has_picked = bout.is_some();

    let section = Section::new("Challenge")
        .bind(
            ' ',
            Action::Challenge(DealRounds(1)),
            "Deal a round, or the next card of a real one",
        )
        .footer("deal")
        .when(has_picked);

    with_colours(
        section,
        tab.game.alphabet(),
        add,
        if has_picked { "real" } else { "pick" },
    )
    .bind([Backspace], Action::Challenge(TakeBack), "Take a card back")
    .unlisted()
    .when(challenge.can_take_back(tab))
    .bind(
        'i',
        Action::Challenge(ToggleOdds),
        "Show the exact odds, or hide them",
    )
    .footer("odds")
    .when(has_picked)
    .bind(
        'c',
        Action::Challenge(PickAgain),
        "Challenge Zara with another pattern",
    )
    .footer("pick")
    .when(has_picked)
    .bind(
        [Esc],
        Action::Show(Mode::Table),
        "Leave the challenge; its score is kept",
    )
    .footer("leave")
    .bind(
        't',
        Action::Challenge(DealRounds(10)),
        "Tally ten more rounds",
    )
    .footer("ten rounds")
    .when(bout.is_some_and(|bout| !bout.is_in_mid_round()))
}
