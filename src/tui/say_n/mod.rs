//! The Don't Say N tab.

mod action;
mod choices;
mod dialogs;
mod input;
mod playthrough;
mod setup;
mod side;
mod solving;
mod state;
mod view;

use std::time::Duration;

use ratatui::layout::Rect;

use super::shell::{
    AnyTask, Delivery, Effects, Export, Heading, Motion, Section, legacy::Dialog, legacy::Tab,
};
use super::widgets::{Canvas, Theme};
use crate::report::Table;
use crate::report::say_n::MoveRow;
use crate::say_n::NAMED_GAMES;
use crate::text::Mistake;
use action::Action;
use dialogs::Field;
use setup::{game_name, rules};

pub(super) use state::SayNTab;

const COUNTING_PACE: Duration = Duration::from_millis(160);

impl Tab for SayNTab {
    const TITLE: &str = "Don't Say N";
    type Action = Action;
    type Field = Field;

    fn help() -> String {
        include_str!("../../../assets/help/say-n.txt").into()
    }

    fn keys(&self) -> Vec<Section<Action>> {
        vec![action::keys(self.shown_winner().is_some())]
    }

    fn all_keys(&self) -> Vec<Section<Action>> {
        self.keys()
    }

    fn can(&self, action: Action) -> bool {
        let is_pending = self.pending.is_some();
        match action {
            Action::Choose(_)
            | Action::SayChoice
            | Action::Say(_)
            | Action::Add(_)
            | Action::TypeNumber
            | Action::TypeMove
            | Action::ToggleHint
            | Action::Resign => is_pending || self.play.winner().is_none(),
            Action::Undo => is_pending || self.can_undo(),
            Action::TakeNextChallenge => {
                !is_pending && self.challenge().is_some() && !self.is_bot_speaking()
            }
            Action::StopSolving => is_pending,
            Action::ScrollProtocol(_) => self.shows_protocol,
            _ => true,
        }
    }

    fn act(&mut self, action: Action, effects: &mut Effects) {
        if self.keep_for_later(action) {
            return;
        }

        // A doubled Enter must not answer a move that has not been seen yet.
        let is_blind = action == Action::SayChoice && self.is_bot_speaking();
        self.reveal_all();
        if is_blind {
            return;
        }

        match action {
            Action::Choose(motion) => self.choose(motion),
            Action::SayChoice | Action::Say(_) | Action::Add(_) => {
                if let Err(error) = self.say(self.number_meant_by(action)) {
                    effects.refuse(error);
                }
            }
            Action::Undo => self.undo(),
            Action::Resign => self.play.resigned = Some(self.play.to_move()),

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

            // These only open a dialog.
            Action::TypeNumber
            | Action::TypeMove
            | Action::TypeGame
            | Action::TypeN
            | Action::TypeSteps
            | Action::TypeCards
            | Action::ListRules
            | Action::ListFinishes
            | Action::ListGames
            | Action::ListOpponents
            | Action::ListStarts => {}
        }
    }

    fn dialog(&self, action: Action) -> Option<Dialog<Self>> {
        self.dialog_for(action)
    }

    fn paste_action(&self) -> Action {
        Action::TypeMove
    }

    fn digit_action(&self) -> Option<Action> {
        Some(Action::TypeNumber)
    }

    fn typing(&mut self, field: Field, text: &str) -> Result<(), Mistake> {
        match field {
            // Most starts of a legal number are illegal, so that is not judged before Enter.
            Field::Move(_) => {
                let number = self.number_meant_by(input::read_move(text)?);
                if self.pending.is_none() && self.play.choices().contains(number) {
                    self.choice = number;
                }
            }
            Field::Rule(rule) => {
                input::read_rule(rule, text, &self.wanted().variant)?;
            }
        }
        Ok(())
    }

    fn submit(&mut self, field: Field, text: &str, _effects: &mut Effects) -> Result<(), Mistake> {
        match field {
            Field::Move(_) => {
                let action = input::read_move(text)?;
                if self.keep_for_later(action) {
                    return Ok(());
                }
                self.say(self.number_meant_by(action))
                    .map_err(Mistake::refusal)
            }
            Field::Rule(rule) => {
                let variant = input::read_rule(rule, text, &self.wanted().variant)?;
                self.change_setup(|setup| setup.variant = variant);
                Ok(())
            }
        }
    }

    fn cancel_typing(&mut self, field: Field, _original: &str) {
        // The game may have moved on since, if it was being solved.
        if let Field::Move(before) = field
            && self.play.choices().contains(before)
        {
            self.choice = before;
        }
    }

    fn plan(&mut self, area: Rect, theme: Theme, effects: &mut Effects) {
        self.follow_solving(effects);

        let hidden = self
            .play
            .protocol()
            .len()
            .saturating_sub(view::protocol_rows(self, area, theme));
        self.scrolled_back = self.scrolled_back.min(hidden);
    }

    fn receive(&mut self, delivery: &mut Delivery) {
        self.solving.receive(delivery);
    }

    fn progress(&self) -> Option<f64> {
        self.solving.progress()
    }

    fn pace(&self) -> Option<Duration> {
        self.is_bot_speaking().then_some(COUNTING_PACE)
    }

    fn tick(&mut self) {
        self.reveal_more();
    }

    fn heading(&self, theme: Theme) -> Heading<Action> {
        let setup = self.wanted();
        let heading = Heading::new(rules(&setup.variant))
            .setting(game_name(&setup.variant), Action::ListGames)
            .setting(setup.opponent.name(), Action::ListOpponents);
        if self.pending.is_some() {
            return heading;
        }

        heading
            .setting(self.names()[self.play.starter].starts, Action::ListStarts)
            .status(view::score(self, theme))
    }

    fn draw(&self, canvas: &mut Canvas<Action>, area: Rect) {
        view::draw(self, canvas, area);
    }

    fn exact_value(&self) -> Option<String> {
        if self.pending.is_some() {
            return None;
        }
        // Outside the contest's game, the steps as `--played` takes them.
        if !self.setup.variant.is_classic() {
            let steps = self.play.turns().map(|turn| turn.step().to_string());
            return Some(steps.collect::<Vec<_>>().join(",")).filter(|text| !text.is_empty());
        }

        let lines = self.play.protocol().into_iter();
        Some(lines.map(|line| line.text + "\n").collect())
    }

    fn export(&self) -> Option<Export> {
        if self.pending.is_some() {
            return None;
        }

        let rows = self.play.turns().map(|turn| MoveRow {
            number: turn.number,
            player: self.names()[turn.side].label,
            said: turn.said,
            missed_win: self.play.missed(turn).first().copied(),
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
