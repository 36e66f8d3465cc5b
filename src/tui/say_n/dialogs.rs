//! The tab's lists and prompts.

use super::action::Action;
use super::input::Rule;
use super::setup::{Opponent, Start};
use super::side::Side;
use super::state::SayNTab;
use crate::say_n::{Finish, NAMED_GAMES, NamedGame};
use crate::text::grouped;
use crate::tui::shell::{Menu, Prompt, legacy::Dialog};

#[derive(Clone, Copy)]
pub(in crate::tui) enum Field {
    /// With the choice to go back to.
    Move(u64),
    Rule(Rule),
}

const FINISHES: [Finish; 3] = [Finish::ReachLoses, Finish::ReachWins, Finish::Exact];

/// Its name, and what it means.
fn finish_words(finish: Finish) -> (&'static str, &'static str) {
    match finish {
        Finish::ReachLoses => ("N loses", "Whoever says N or more loses"),
        Finish::ReachWins => ("N wins", "Whoever says N or more wins"),
        Finish::Exact => ("Exact", "Whoever says N wins, and nobody may pass it"),
    }
}

/// A named game's line in the list.
fn about(named: &NamedGame) -> String {
    let (n, steps) = (named.variant.n(), named.variant.steps());
    match named.variant.finish() {
        Finish::ReachLoses => format!("{}: +{steps}, {n} loses", named.about),
        _ => format!("{}: +{steps}, {n} wins", named.about),
    }
}

fn rule_prompt(rule: Rule) -> Dialog<SayNTab> {
    let (label, hint) = match rule {
        Rule::NAndK => (
            "N and K",
            "The number that ends the game, then the largest step, as in 30 4 or 1e8 1000.",
        ),
        Rule::N => ("N", "The number that ends the game, as in 30 or 1e8."),
        Rule::Steps => ("Steps", "What a move may add, as in 1,3,4 or 2..5."),
        Rule::Cards => (
            "Cards",
            "How many cards of each step the players share, or 0 for no cards.",
        ),
    };
    Dialog::Prompt(Prompt::new(Field::Rule(rule), label, hint))
}

impl SayNTab {
    pub(super) fn dialog_for(&self, action: Action) -> Option<Dialog<Self>> {
        Some(match action {
            Action::ListGames => Dialog::Menu(self.games_menu()),
            Action::ListRules => Dialog::Menu(self.rules_menu()),
            Action::ListFinishes => Dialog::Menu(self.finishes_menu()),
            Action::ListOpponents => Dialog::Menu(self.opponents_menu()),
            Action::ListStarts => Dialog::Menu(self.starts_menu()),
            Action::TypeNumber => {
                Dialog::Prompt(Prompt::for_any_number(Field::Move(self.choice), "Say"))
            }
            Action::TypeMove => {
                let hint = "The number to say, or a step: +2 adds 2.";
                Dialog::Prompt(Prompt::new(Field::Move(self.choice), "Say", hint))
            }
            Action::TypeGame => rule_prompt(Rule::NAndK),
            Action::TypeN => rule_prompt(Rule::N),
            Action::TypeSteps => rule_prompt(Rule::Steps),
            Action::TypeCards => rule_prompt(Rule::Cards),
            _ => return None,
        })
    }

    fn games_menu(&self) -> Menu<Action> {
        let variant = &self.wanted().variant;
        let mut menu = Menu::new("Game").typing_digits_into(Action::TypeGame);
        for (place, named) in NAMED_GAMES.iter().enumerate() {
            let is_current = named.variant == *variant;
            menu.add(
                named.name,
                about(named),
                Action::SetNamedGame(place),
                is_current,
            );
        }

        let is_unnamed = NamedGame::of(variant).is_none();
        let is_classic = variant.is_classic();
        let about = "Type them, each up to 10^18";
        menu.add(
            "Any N and K…",
            about,
            Action::TypeGame,
            is_unnamed && is_classic,
        );
        let about = "Set N, the steps, the finish, repeats and cards";
        menu.add(
            "Change the rules…",
            about,
            Action::ListRules,
            is_unnamed && !is_classic,
        );

        let (finish, about) = match variant.finish() {
            Finish::ReachLoses => (Finish::ReachWins, "The same numbers, but saying N wins"),
            _ => (Finish::ReachLoses, "The same numbers, but saying N loses"),
        };
        menu.add("Turn it round", about, Action::SetFinish(finish), false);
        menu
    }

    /// Each rule as it stands. Choosing one changes it and keeps the others.
    fn rules_menu(&self) -> Menu<Action> {
        let variant = &self.wanted().variant;
        let (_, finish) = finish_words(variant.finish());
        let repeats = if variant.no_repeat() {
            "Barred: nobody may use the step just used"
        } else {
            "Allowed: a step may follow itself"
        };
        let cards = variant.cards().map_or_else(
            || "None: a step never runs out".into(),
            |each| format!("{} of each step, shared", grouped(each)),
        );

        let mut menu = Menu::new("Change a rule (v)").typing_digits_into(Action::TypeN);
        menu.add("N…", grouped(variant.n()), Action::TypeN, false);
        menu.add("Steps…", variant.steps(), Action::TypeSteps, false);
        menu.add("Finish…", finish, Action::ListFinishes, false);
        menu.add("Repeats", repeats, Action::ToggleNoRepeat, false);
        menu.add("Cards…", cards, Action::TypeCards, false);
        menu
    }

    fn finishes_menu(&self) -> Menu<Action> {
        let mut menu = Menu::new("Finish");
        for finish in FINISHES {
            let (name, about) = finish_words(finish);
            let is_current = finish == self.wanted().variant.finish();
            menu.add(name, about, Action::SetFinish(finish), is_current);
        }
        menu
    }

    fn opponents_menu(&self) -> Menu<Action> {
        let mut menu = Menu::new("Opponent");
        for opponent in Opponent::ALL {
            let is_current = opponent == self.wanted().opponent;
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
            let is_current = match self.wanted().opponent {
                Opponent::Friend => start == Start::Always(self.wanted().starter(true)),
                _ => start == self.wanted().start,
            };
            menu.add(name, about, Action::SetStart(start), is_current);
        };

        if self.wanted().opponent != Opponent::Friend {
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
