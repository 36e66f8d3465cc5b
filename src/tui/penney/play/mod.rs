//! One table for the selected pair: dealt or real cards, and a score against the exact chance.

mod charts;
mod felt;
mod score;
mod table;

use std::time::Duration;

use crossterm::event::KeyCode::{Backspace, Char};
use ratatui::layout::Rect;

use super::export::{pair_figure, pair_file_name};
use super::figures::{live_chance, main_figure};
use super::tab::{self, PenneyTab};
use crate::penney::{Alphabet, Colour};
use crate::report::penney::StepRow;
use crate::text::{Mistake, grouped};
use crate::tui::shell::{
    AnyTask, Dialog, Effects, Export, Figure, Heading, Motion, Screen, Section, Typed, keys,
};
use crate::tui::widgets::{Canvas, Theme};
use table::{PlayAction, PlayTable};

#[derive(Clone, Copy)]
pub enum Action {
    Tab(tab::Action),
    Play(PlayAction),
    ToggleOdds,
}

pub struct PlayScreen {
    table: PlayTable,
}

impl PlayScreen {
    pub fn new(tab: &PenneyTab) -> Self {
        let table = PlayTable::new(tab.seed);
        Self { table }
    }

    /// Lays the table for the selected pair at once, so that putting real cards aside is a step to
    /// undo.
    fn follow_tab(&mut self, tab: &mut PenneyTab) {
        tab.catch_up();
        self.table.turn_to(tab.matchup());
    }

    /// The small letters are cards too, unless `b` is needed to mend the pair. A coin's wait for a
    /// first capital, since `t` simulates.
    fn takes_small_letters(&self, tab: &PenneyTab) -> bool {
        (tab.game.deck().is_some() || self.table.is_following()) && !has_illegal_pair(tab)
    }

    /// Binds the capitals of both alphabets, and shows those of the game's.
    fn with_colours(&self, mut section: Section<Action>, tab: &PenneyTab) -> Section<Action> {
        let alphabet = tab.game.alphabet();
        for (colour, help) in [
            (Colour::Red, "Enter a real red card, or heads"),
            (Colour::Black, "Enter a real black card, or tails"),
        ] {
            let [own, card, toss] =
                [alphabet, Alphabet::Cards, Alphabet::Coin].map(|it| it.letter(colour));
            let small = if self.takes_small_letters(tab) {
                own.to_ascii_lowercase()
            } else {
                own
            };
            let enter = Action::Play(PlayAction::EnterCard(colour));
            section = section
                .bind([own, small, card, toss].map(Char), enter, help)
                .footer("real");
        }
        section
    }
}

impl Screen for PlayScreen {
    type Tab = PenneyTab;
    type Action = Action;
    type Entries = (tab::Entries, table::Entries);

    fn keys(&self, tab: &PenneyTab) -> Vec<Section<Action>> {
        use PlayAction::*;
        let through_cards = |motion| Action::Play(MoveThroughCards(motion));
        let odds = if self.table.shows_odds {
            "hide odds"
        } else {
            "odds"
        };

        let deal = "Deal the next card, or start the next game";
        let own = Section::new("Play")
            .bind(' ', Action::Play(Deal), deal)
            .footer("deal");
        let own = self
            .with_colours(own, tab)
            .bind(
                keys::ESCAPE,
                Action::Play(StopFollowing),
                "Go back from real cards to dealt ones",
            )
            .footer("back")
            .when(self.table.is_following())
            .bind([Backspace], through_cards(Motion::Back), "Take a card back")
            .unlisted()
            .left_right(through_cards, "Take a card back, or deal one")
            .pages(through_cards)
            .bind('w', Action::Play(DealGame), "Deal a whole game")
            .footer_if(!self.table.is_following(), "game")
            .bind('/', Action::Tab(tab::Action::TypePatterns), tab::FIND)
            .footer("pair")
            .bind('i', Action::ToggleOdds, "Hide the exact odds, or show them")
            .found_by(["challenge"])
            .footer(odds)
            .bind(
                't',
                Action::Play(ToggleTally),
                "Simulate a million games, or stop",
            )
            .found_by(["tally"])
            .footer("simulate")
            .bind('n', Action::Play(Shuffle), "Shuffle for a new deal")
            .footer("new")
            .bind(
                'a',
                Action::Play(ToggleAutoDeal),
                "Deal automatically, or stop",
            )
            .footer("auto")
            .bind([], Action::Play(ClearScore), "Clear the score of games");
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
            Action::ToggleOdds => self.table.shows_odds = !self.table.shows_odds,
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
        if let Action::Tab(action) = action {
            tab.typed(action, typed, effects)?;
            self.follow_tab(tab);
        }
        Ok(())
    }

    fn entries(&self, tab: &PenneyTab) -> Option<Self::Entries> {
        Some((tab.entries(), self.table.entries()))
    }

    fn restore(&mut self, tab: &mut PenneyTab, (shared, own): Self::Entries) {
        tab.restore(shared);
        // Another view may have changed the pair, and so put these cards aside.
        if let Some(matchup) = own.matchup() {
            tab.take_up(matchup);
        }
        self.table.restore(own);
    }

    fn plan(&mut self, tab: &mut PenneyTab, _: Rect, theme: Theme, effects: &mut Effects) {
        tab.catch_up();
        if has_illegal_pair(tab) {
            self.table.forget_waiting();
        }
        self.table.plan(tab.matchup(), effects);
        tab.request(tab.wanted(), effects);
        if theme.is_figure {
            self.table.show_every_tally();
        }
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        self.table.tasks()
    }

    fn enter(&mut self, tab: &mut PenneyTab) -> Option<Dialog<Action>> {
        tab.seek_legal_pair();
        self.follow_tab(tab);
        None
    }

    fn leave(&mut self, _: &mut PenneyTab) {
        self.table.pause();
    }

    fn pace(&self) -> Option<Duration> {
        self.table.pace()
    }

    fn tick(&mut self, _: &mut PenneyTab) {
        self.table.tick();
    }

    fn heading(&self, tab: &PenneyTab, theme: Theme) -> Heading<Action> {
        let units = tab.game.alphabet().plural_noun();
        let what = match (self.table.is_real(), self.table.shown_tallies()) {
            (true, []) if tab.game.deck().is_some() => "A real deal".into(),
            (true, []) => format!("Real {units}"),
            (true, _) => format!("Real {units}, simulated games"),
            _ if !self.table.entered().is_empty() => "A partly simulated game".into(),
            _ => format!("Simulated, seed {}", self.table.seed),
        };
        // A figure has the rules in its legend.
        if theme.is_figure {
            return Heading::new(what);
        }
        let mut heading = tab.heading(format!("{what}. {}", tab.game.rules().summary()));
        if self.takes_small_letters(tab) && tab.game.deck().is_some() {
            heading = heading.without_key("r");
        }
        heading.map(Action::Tab)
    }

    fn draw(&self, tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
        match tab.work.error() {
            Some(error) => canvas.pending(area, Some(error)),
            None => felt::draw(tab, &self.table, canvas, area),
        }
    }

    fn exact_value(&self, tab: &PenneyTab) -> Option<String> {
        let value = match self.table.step().and_then(|step| step.chance.as_ref()) {
            Some(chance) => live_chance(tab.side, chance).to_string(),
            None => main_figure(tab.side, tab.outcome()?).to_string(),
        };
        self.table.shows_odds.then_some(value)
    }

    fn why_no_value(&self) -> Option<&'static str> {
        (!self.table.shows_odds).then_some("The odds are hidden. Press i to show them.")
    }

    fn figure(&self, tab: &PenneyTab, _: Theme) -> Option<Figure> {
        let is_sound = tab.work.error().is_none() && self.table.refusal().is_none();
        tab.matchup()
            .and(self.table.playout.as_ref())
            .filter(|_| is_sound)?;
        Some(pair_figure(tab, "deal", felt::figure_size(&self.table)))
    }

    fn export(&self, tab: &PenneyTab) -> Option<Export> {
        let shown = self.table.shown;
        let playout = self.table.playout.as_ref().filter(|_| shown > 0)?;
        let unit = tab.game.alphabet().noun();
        let last = grouped(playout.skipped + shown);

        Some(Export::table(
            pair_file_name(tab, "deal"),
            format!("this deal, a row for each {unit} up to {unit} {last}"),
            StepRow::table_with_odds(tab.game, playout, shown, self.table.shows_odds),
        ))
    }
}

fn has_illegal_pair(tab: &PenneyTab) -> bool {
    tab.settled_pair().is_some() && tab.matchup().is_none()
}
