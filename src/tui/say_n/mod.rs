//! The Don't Say N tab.

mod action;
mod dialogs;
mod input;
mod round;
mod setup;
mod side;
mod state;
mod view;

use std::time::Duration;

use ratatui::layout::Rect;

use super::shell::{Complaint, Dialog, Effects, Export, Heading, Motion, Section, Tab};
use super::widgets::{Canvas, Theme};
use crate::report::Table;
use crate::report::say_n::MoveRow;
use action::Action;
use dialogs::Field;
use setup::{Setup, game_name, rules};

pub(super) use state::SayNTab;

const COUNTING_PACE: Duration = Duration::from_millis(160);

impl Tab for SayNTab {
    type Action = Action;
    type Field = Field;

    const HELP: &'static str = include_str!("../../../assets/help/say-n.txt");

    fn keys(&self) -> Vec<Section<Action>> {
        vec![action::keys(self.shown_winner().is_some())]
    }

    fn all_keys(&self) -> Vec<Section<Action>> {
        self.keys()
    }

    fn can(&self, action: Action) -> bool {
        match action {
            Action::Choose(_)
            | Action::SayChoice
            | Action::Say(_)
            | Action::TypeNumber
            | Action::TypeMove
            | Action::ToggleHint
            | Action::Resign => self.round.winner().is_none(),
            Action::Undo => self.can_undo(),
            Action::TakeNextChallenge => self.challenge().is_some() && !self.is_bot_speaking(),
            Action::ScrollProtocol(_) => self.shows_protocol,
            _ => true,
        }
    }

    fn act(&mut self, action: Action, effects: &mut Effects) {
        // A doubled Enter must not answer a move that has not been seen yet.
        let is_blind = action == Action::SayChoice && self.is_bot_speaking();
        self.reveal_all();
        if is_blind {
            return;
        }

        let setup = self.setup;

        match action {
            Action::Choose(motion) => self.choose(motion),
            Action::SayChoice => self.act(Action::Say(self.choice), effects),
            Action::Say(number) => {
                if let Err(error) = self.say(number) {
                    effects.refuse(error);
                }
            }
            Action::Undo => self.undo(),
            Action::Resign => self.round.resigned = Some(self.round.to_move()),

            Action::NewGame => self.start(setup),
            Action::TakeNextChallenge => self.start(self.challenge().unwrap_or(setup)),
            Action::SetGame(game) => self.change_setup(Setup { game, ..setup }),
            Action::SetOpponent(opponent) => self.change_setup(Setup { opponent, ..setup }),
            Action::SetStart(start) => self.change_setup(Setup { start, ..setup }),

            Action::ToggleHint => self.toggle_hint(),
            Action::ToggleRule => self.shows_rule = !self.shows_rule,
            Action::ToggleProtocol => self.shows_protocol = !self.shows_protocol,
            Action::ScrollProtocol(Motion::Back) => self.scrolled_back += 1,
            Action::ScrollProtocol(_) => self.scrolled_back = self.scrolled_back.saturating_sub(1),

            // These only open a dialog.
            Action::TypeNumber
            | Action::TypeMove
            | Action::TypeGame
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

    fn typing(&mut self, field: Field, text: &str) -> Result<(), Complaint> {
        match field {
            // Most starts of a legal number are illegal, so that is not judged before Enter.
            Field::Move(_) => {
                let number = input::read_move(text, self.round.count())?;
                if self.choices().contains(&number) {
                    self.choice = number;
                }
            }
            Field::Game => {
                input::read_game(text, self.setup.game)?;
            }
        }
        Ok(())
    }

    fn submit(
        &mut self,
        field: Field,
        text: &str,
        _effects: &mut Effects,
    ) -> Result<(), Complaint> {
        match field {
            Field::Move(_) => {
                let number = input::read_move(text, self.round.count())?;
                self.say(number).map_err(Complaint::new)
            }
            Field::Game => {
                let game = input::read_game(text, self.setup.game)?;
                self.change_setup(Setup { game, ..self.setup });
                Ok(())
            }
        }
    }

    fn cancel_typing(&mut self, field: Field, _original: &str) {
        if let Field::Move(before) = field {
            self.choice = before;
        }
    }

    fn plan(&mut self, area: Rect, _theme: Theme, _effects: &mut Effects) {
        let hidden = self
            .round
            .protocol()
            .len()
            .saturating_sub(view::protocol_rows(self, area));
        self.scrolled_back = self.scrolled_back.min(hidden);
    }

    fn pace(&self) -> Option<Duration> {
        self.is_bot_speaking().then_some(COUNTING_PACE)
    }

    fn tick(&mut self) {
        self.reveal_more();
    }

    fn heading(&self, theme: Theme) -> Heading<Action> {
        Heading::new(rules(self.setup.game))
            .setting(game_name(self.setup.game), Action::ListGames)
            .setting(self.setup.opponent.name(), Action::ListOpponents)
            .setting(self.names()[self.round.starter].starts, Action::ListStarts)
            .status(view::score(self, theme))
    }

    fn draw(&self, canvas: &mut Canvas<Action>, area: Rect) {
        view::draw(self, canvas, area);
    }

    fn exact_value(&self) -> Option<String> {
        let lines = self.round.protocol().into_iter();
        Some(lines.map(|line| line.text + "\n").collect())
    }

    fn export(&self) -> Option<Export> {
        let rows = self.round.turns().map(|turn| MoveRow {
            number: turn.number,
            player: self.names()[turn.side].label,
            said: turn.said,
            missed_win: turn.missed,
        });

        let name = format!("say-n-{}-{}", self.round.game.n(), self.round.game.k());
        Some(Export::table(
            name,
            "the moves",
            Table::new(MoveRow::columns(), rows),
        ))
    }
}
