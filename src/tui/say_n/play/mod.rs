//! Play: a game against a bot or a friend.

mod action;
mod dialogs;
mod message;
mod setup;
mod state;
mod view;

use std::time::Duration;

use ratatui::layout::Rect;

use super::tab::SayNTab;
use crate::report::Table;
use crate::report::say_n::MoveRow;
use crate::say_n::NAMED_GAMES;
use crate::text::Mistake;
use crate::tui::shell::{
    AnyTask, Dialog, Effects, Export, Heading, Motion, Screen, Section, Typed,
};
use crate::tui::widgets::{Canvas, Theme};
use action::Action;
use dialogs::{read_move, read_rule};
use setup::{game_name, rules};

pub use state::Play;

const COUNTING_PACE: Duration = Duration::from_millis(160);

impl Screen for Play {
    type Tab = SayNTab;
    type Action = Action;
    type Entries = ();

    fn keys(&self, _: &SayNTab) -> Vec<Section<Action>> {
        let mut keys = action::keys(self.shown_winner().is_some());
        for binding in &mut keys.bindings {
            binding.is_live = self.can(binding.action);
        }
        vec![keys]
    }

    fn act(
        &mut self,
        _: &mut SayNTab,
        action: Action,
        effects: &mut Effects,
    ) -> Option<Dialog<Action>> {
        if !self.can(action) || self.keep_for_later(action) {
            return None;
        }

        // A doubled Enter must not answer a move that has not been seen yet.
        let is_blind = action == Action::SayChoice && self.is_bot_speaking();
        self.reveal_all();
        if is_blind {
            return None;
        }

        match action {
            Action::Choose(motion) => self.choose(motion),
            Action::SayChoice | Action::Say(_) | Action::Add(_) => {
                if let Err(error) = self.say(self.number_meant_by(action)) {
                    effects.refuse(error);
                }
            }
            Action::Undo => self.undo(),
            Action::Resign => self.game.resigned = Some(self.game.to_move()),

            Action::NewGame => self.start(self.wanted().clone()),
            Action::TakeNextChallenge => {
                self.start(self.challenge().unwrap_or(&self.setup).clone())
            }
            Action::StopSolving => self.pending = None,
            Action::SetNamedGame(place) => {
                self.change_setup(|setup| setup.variant = NAMED_GAMES[place].variant.clone());
            }
            Action::SetFinish(finish) => {
                self.change_setup(|setup| setup.variant = setup.variant.clone().with_finish(finish))
            }
            Action::ToggleNoRepeat => self.toggle_repeats(),
            Action::SetOpponent(opponent) => self.change_setup(|setup| setup.opponent = opponent),
            Action::SetStart(start) => self.change_setup(|setup| setup.start = start),

            Action::ToggleHint => self.toggle_hint(),
            Action::ToggleRule => self.shows_rule = !self.shows_rule,
            Action::ToggleProtocol if !self.wanted().variant.is_classic() => {
                effects
                    .refuse("The judge's protocol covers only the plain game, with steps 1 to K.");
            }
            Action::ToggleProtocol => self.shows_protocol = !self.shows_protocol,
            Action::ScrollProtocol(Motion::Back) => self.scrolled_back += 1,
            Action::ScrollProtocol(_) => self.scrolled_back = self.scrolled_back.saturating_sub(1),

            Action::TypeNumber | Action::TypeMove => self.choice_before_typing = self.choice,
            // These only open a dialog.
            Action::TypeRule(_)
            | Action::ListRules
            | Action::ListFinishes
            | Action::ListGames
            | Action::ListOpponents
            | Action::ListStarts => {}
        }
        dialogs::opened_by(action, self.wanted(), self.names())
    }

    fn typed(
        &mut self,
        _: &mut SayNTab,
        action: Action,
        typed: Typed,
        _: &mut Effects,
    ) -> Result<(), Mistake> {
        match (action, typed) {
            (Action::TypeRule(rule), Typed::SoFar(text)) => {
                read_rule(rule, text, &self.wanted().variant)?;
            }
            (Action::TypeRule(rule), Typed::Accepted(text)) => {
                let variant = read_rule(rule, text, &self.wanted().variant)?;
                self.change_setup(|setup| setup.variant = variant);
            }
            (Action::TypeRule(_), Typed::Cancelled(_)) => {}

            // Most starts of a legal number are illegal, so that is not judged before Enter.
            (_, Typed::SoFar(text)) => self.point_at(self.number_meant_by(read_move(text)?)),
            (_, Typed::Accepted(text)) => {
                let action = read_move(text)?;
                if !self.keep_for_later(action) {
                    self.say(self.number_meant_by(action))
                        .map_err(Mistake::refusal)?;
                }
            }
            (_, Typed::Cancelled(_)) => self.point_at(self.choice_before_typing),
        }
        Ok(())
    }

    fn plan(&mut self, tab: &mut SayNTab, area: Rect, theme: Theme, effects: &mut Effects) {
        for typed_ahead in self.follow_solving(effects) {
            self.act(tab, typed_ahead, effects);
        }

        let rows = view::protocol_rows(self, area, theme);
        let hidden = self.game.protocol().len().saturating_sub(rows);
        self.scrolled_back = self.scrolled_back.min(hidden);
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        vec![&mut self.solving]
    }

    fn leave(&mut self, tab: &mut SayNTab) {
        tab.variant = self.game.variant().clone();
    }

    fn pace(&self) -> Option<Duration> {
        self.is_bot_speaking().then_some(COUNTING_PACE)
    }

    fn tick(&mut self, _: &mut SayNTab) {
        self.reveal_more();
    }

    fn heading(&self, _: &SayNTab, theme: Theme) -> Heading<Action> {
        let setup = self.wanted();
        let heading = Heading::new(rules(&setup.variant))
            .setting("", game_name(&setup.variant), Action::ListGames)
            .setting("", setup.opponent.name(), Action::ListOpponents);
        if self.pending.is_some() {
            return heading;
        }

        heading
            .setting(
                "",
                self.names()[self.game.starter].starts,
                Action::ListStarts,
            )
            .status(view::score(self, theme))
    }

    fn draw(&self, _: &SayNTab, canvas: &mut Canvas<Action>, area: Rect) {
        view::draw(self, canvas, area);
    }

    fn exact_value(&self, _: &SayNTab) -> Option<String> {
        if self.pending.is_some() {
            return None;
        }
        // Outside the contest's game, the steps as `--played` takes them.
        if !self.setup.variant.is_classic() {
            let steps = self.game.turns().map(|turn| turn.step().to_string());
            return Some(steps.collect::<Vec<_>>().join(",")).filter(|text| !text.is_empty());
        }

        let lines = self.game.protocol().into_iter();
        Some(lines.map(|line| line.text + "\n").collect())
    }

    fn export(&self, _: &SayNTab) -> Option<Export> {
        if self.pending.is_some() {
            return None;
        }

        let rows = self.game.turns().map(|turn| MoveRow {
            number: turn.number,
            player: self.names()[turn.side].label,
            said: turn.said,
            missed_win: self.game.missed(turn).first().copied(),
        });

        let variant = &self.setup.variant;
        let name = format!("say-n-{}-{}", variant.n(), variant.steps().largest());
        Some(Export::table(
            name,
            "the moves",
            Table::new(MoveRow::columns(), rows),
        ))
    }
}
