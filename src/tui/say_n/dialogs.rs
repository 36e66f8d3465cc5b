//! The tab's lists and prompts.

use super::action::Action;
use super::setup::{Opponent, Start, rules};
use super::side::Side;
use super::state::SayNTab;
use crate::say_n::{Ending, NAMED_GAMES};
use crate::tui::shell::{Dialog, Menu, Prompt};

#[derive(Clone, Copy)]
pub(in crate::tui) enum Field {
    /// With the choice to go back to.
    Move(u64),
    Game,
}

impl SayNTab {
    pub(super) fn dialog_for(&self, action: Action) -> Option<Dialog<Self>> {
        Some(match action {
            Action::ListGames => Dialog::Menu(self.games_menu()),
            Action::ListOpponents => Dialog::Menu(self.opponents_menu()),
            Action::ListStarts => Dialog::Menu(self.starts_menu()),
            Action::TypeNumber => {
                Dialog::Prompt(Prompt::for_any_number(Field::Move(self.choice), "Say"))
            }
            Action::TypeMove => {
                let (least, most) = self.choices().into_inner();
                let hint = format!("A number from {least} to {most}, or +2 to add 2.");
                Dialog::Prompt(Prompt::new(Field::Move(self.choice), "Say", hint))
            }
            Action::TypeGame => {
                let hint =
                    "The number that ends the game, then the largest step, as in 30 4 or 1e8 1000.";
                Dialog::Prompt(Prompt::new(Field::Game, "N and K", hint))
            }
            _ => return None,
        })
    }

    fn games_menu(&self) -> Menu<Action> {
        let game = self.setup.game;
        let mut menu = Menu::new("Game").typing_digits_into(Action::TypeGame);
        for named in NAMED_GAMES.iter() {
            let Some(listed) = named.variant.classic() else {
                continue;
            };
            menu.add(
                named.name,
                rules(listed),
                Action::SetGame(listed),
                listed == game,
            );
        }
        menu.add_other("Type any N and K, up to 10^18", Action::TypeGame);

        let (ending, about) = match game.ending() {
            Ending::Loses => (Ending::Wins, "The same numbers, but saying N wins"),
            Ending::Wins => (Ending::Loses, "The same numbers, but saying N loses"),
        };
        menu.add(
            "Turn it round",
            about,
            Action::SetGame(game.with_ending(ending)),
            false,
        );
        menu
    }

    fn opponents_menu(&self) -> Menu<Action> {
        let mut menu = Menu::new("Opponent");
        for opponent in Opponent::ALL {
            let is_current = opponent == self.setup.opponent;
            menu.add(
                opponent.name(),
                opponent.about(),
                Action::SetOpponent(opponent),
                is_current,
            );
        }
        menu
    }

    fn starts_menu(&self) -> Menu<Action> {
        let mut menu = Menu::new("Who starts");
        let mut add = |name: &str, about, start| {
            let is_current = match self.setup.opponent {
                Opponent::Friend => start == Start::Always(self.setup.starter()),
                _ => start == self.setup.start,
            };
            menu.add(name, about, Action::SetStart(start), is_current);
        };

        if self.setup.opponent != Opponent::Friend {
            add(
                "Automatic",
                "You always begin on the side that can win",
                Start::SoUserCanWin,
            );
        }
        for side in Side::ALL {
            add(
                self.names()[side].label,
                "Starts every game, even one that the other side can win",
                Start::Always(side),
            );
        }
        menu
    }
}
