//! The Don't Say N tab.

mod action;
mod input;
mod round;
mod side;
mod state;
mod view;

use ratatui::layout::Rect;

use super::shell::{Complaint, Effects, Export, Motion, Prompt, Section, Tab, cycled};
use super::widgets::Canvas;
use crate::report::Table;
use crate::report::say_n::MoveRow;
use crate::say_n::Ending;
use action::Action;
use state::Opponent;

pub(super) use state::SayNTab;

#[derive(Clone, Copy)]
pub(super) enum Field {
    Move,
    Game,
}

impl Tab for SayNTab {
    type Action = Action;
    type Field = Field;

    const HELP: &'static str = include_str!("../../../assets/help/say-n.txt");

    fn keys(&self) -> Vec<Section<Action>> {
        vec![action::keys()]
    }

    fn all_keys(&self) -> Vec<Section<Action>> {
        self.keys()
    }

    fn can(&self, action: Action) -> bool {
        match action {
            Action::Choose(_)
            | Action::SayChoice
            | Action::Say(_)
            | Action::TypeMove
            | Action::ToggleHint
            | Action::Resign => self.round.winner().is_none(),
            Action::Undo => self.can_undo(),
            _ => true,
        }
    }

    fn act(&mut self, action: Action, effects: &mut Effects) {
        let game = self.round.game;
        let starter = self.round.starter;

        match action {
            Action::Choose(motion) => self.choose(motion),
            Action::SayChoice => self.act(Action::Say(self.choice), effects),
            Action::Say(number) => {
                if let Err(error) = self.say(number) {
                    effects.refuse(error);
                }
            }
            Action::TypeMove | Action::TypeGame => {}
            Action::Undo => self.undo(),
            Action::Resign => self.round.resigned = Some(self.round.to_move()),

            Action::NewGame => self.restart(game, starter),
            Action::SwapStarter => self.restart(game, starter.other()),
            Action::NextOpponent => self.change_opponent(cycled(&Opponent::ALL, self.opponent, 1)),
            Action::SwapEnding => {
                let ending = cycled(&[Ending::Loses, Ending::Wins], game.ending(), 1);
                self.restart(game.with_ending(ending), starter);
            }

            Action::ToggleHint => self.shows_hint = !self.shows_hint,
            Action::ToggleRule => self.shows_rule = !self.shows_rule,
            Action::ToggleProtocol => self.shows_protocol = !self.shows_protocol,
            Action::ScrollHistory(Motion::Back) => self.scrolled_back += 1,
            Action::ScrollHistory(_) => self.scrolled_back = self.scrolled_back.saturating_sub(1),
        }
    }

    fn prompt(&self, action: Action) -> Option<Prompt<Field>> {
        match action {
            Action::TypeMove => {
                let (least, most) = self.round.game.moves(self.round.count()).into_inner();
                let hint = format!("A number from {least} to {most}, or +2 to add 2.");
                Some(Prompt::new(Field::Move, "Say", hint))
            }
            Action::TypeGame => {
                let hint =
                    "Two numbers up to 10^18, such as 30 4 or 1e8 1000. This starts a new game.";
                Some(Prompt::new(Field::Game, "N and K", hint))
            }
            _ => None,
        }
    }

    fn paste_action(&self) -> Action {
        Action::TypeMove
    }

    fn digit_action(&self) -> Option<Action> {
        Some(Action::TypeMove)
    }

    /// Most starts of a legal number are illegal, so nothing is judged before Enter.
    fn typing(&mut self, _field: Field, _text: &str) -> Result<(), Complaint> {
        Ok(())
    }

    fn submit(
        &mut self,
        field: Field,
        text: &str,
        _effects: &mut Effects,
    ) -> Result<(), Complaint> {
        match field {
            Field::Move => {
                let number = input::read_move(text, self.round.count())?;
                self.say(number).map_err(Complaint::new)
            }
            Field::Game => {
                self.restart(input::read_game(text, self.round.game)?, self.round.starter);
                Ok(())
            }
        }
    }

    fn plan(&mut self, area: Rect, _effects: &mut Effects) {
        let hidden = self
            .history_lines()
            .saturating_sub(view::history_height(area));
        self.scrolled_back = self.scrolled_back.min(hidden);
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
