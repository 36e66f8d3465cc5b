//! Play: a game against a bot or a friend.

mod action;
mod climb;
mod dialogs;
mod figure;
mod message;
mod setup;
mod state;
mod view;

use std::time::Duration;

use ratatui::layout::Rect;

use super::tab::SayNTab;
use crate::report::Table;
use crate::report::say_n::MoveRow;
use crate::say_n::{NAMED_GAMES, NamedGame};
use crate::text::Mistake;
use crate::tui::shell::{
    AnyTask, Dialog, Effects, Export, Figure, Heading, Key, Screen, Section, Typed, keys,
};
use crate::tui::widgets::{Canvas, Theme};
use action::Action;
use dialogs::{read_move, read_rule};
use state::Entries;

pub use state::PlayState;

const COUNTING_PACE: Duration = Duration::from_millis(160);

/// The footer shows the keys that matter in a game, or else those that matter after one.
fn bindings(play: &PlayState) -> Section<Action> {
    let is_over = play.can(Action::GoOn);
    let offer = match play.challenge() {
        Some(next) if next != play.setup => "next challenge",
        _ => "play again",
    };

    Section::new("Play")
        .bind(
            keys::ESCAPE,
            Action::BackOut,
            "Hide a hint, go back to the last game, or stop solving",
        )
        .footer_if(play.pending.is_some(), "stop")
        .left_right(Action::Choose, "Choose a number")
        .footer("or digits choose")
        .pages(Action::Choose)
        .bind(Key::Digits, Action::TypeNumber, "Type the number to say")
        .bind(keys::ENTER, Action::SayChoice, "Say the chosen number")
        .footer("say")
        .bind(
            keys::ENTER,
            Action::GoOn,
            "After a game, take the next challenge or play again",
        )
        .footer(offer)
        .bind('/', Action::TypeMove, "Type a move, or a step such as +2")
        .also(Key::Paste)
        .bind(
            'i',
            Action::ToggleHint,
            "Hint at the winning moves, or review a game that is over",
        )
        .footer(if is_over { "review" } else { "hint" })
        .bind(
            'w',
            Action::ToggleRule,
            "Show or hide the winning numbers and their rule",
        )
        .footer_if(is_over, "winning numbers")
        .bind('n', Action::NewGame, "New game")
        .footer_if(!is_over, "new")
        .bind(
            'g',
            Action::ListGames,
            "Choose a game from the ladder, or set N and K",
        )
        .found_by(NAMED_GAMES.iter().flat_map(|game| game.name.split(' ')))
        .bind(
            'r',
            Action::ListRules,
            "Change the rules: N, steps, finish, repeats, cards",
        )
        .footer_if(!is_over, "rules")
        .found_by(["variants", "variations"])
        .bind('o', Action::ListOpponents, "Choose the opponent")
        .bind('s', Action::ListStarts, "Choose who starts")
        .bind([], Action::Resign, "Resign this game")
        .found_by(["resign"])
        .bind(
            [],
            Action::StartAfresh,
            "Start the ladder afresh: clear its ticks and the score",
        )
        .found_by(["reset", "restart", "class"])
}

impl Screen for PlayState {
    type Tab = SayNTab;
    type Action = Action;
    type Entries = Entries;

    fn keys(&self, _: &SayNTab) -> Vec<Section<Action>> {
        let mut keys = bindings(self);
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

        // A doubled Enter must not answer a move, or pass an ending, that has not been seen yet.
        let is_blind = matches!(action, Action::SayChoice | Action::GoOn) && self.is_revealing();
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
            Action::Resign => self.resign(),

            Action::NewGame => self.start(self.wanted().clone()),
            Action::GoOn => self.go_on(),
            Action::StartAfresh => {
                self.start_afresh();
                effects.tell("The ladder starts afresh. u brings back its ticks and the score.");
            }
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
            Action::ToggleRule => self.toggle_rule(),
            Action::BackOut => self.back_out(),

            Action::TypeNumber | Action::TypeMove => self.choice_before_typing = self.choice,
            // These only open a dialog.
            Action::TypeRule(_)
            | Action::ListRules
            | Action::ListFinishes
            | Action::ListGames
            | Action::ListOpponents
            | Action::ListStarts => {}
        }
        dialogs::dialog(action, self.wanted(), self.names(), &self.climb.ladder)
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
                if !self.can(action) {
                    return Err(Mistake::refusal("This game is over. Esc goes back to it."));
                }
                if !self.keep_for_later(action) {
                    self.say(self.number_meant_by(action))
                        .map_err(Mistake::refusal)?;
                }
            }
            (_, Typed::Cancelled(_)) => self.point_at(self.choice_before_typing),
        }
        Ok(())
    }

    fn entries(&self, _: &SayNTab) -> Option<Entries> {
        Some(self.as_entries())
    }

    fn restore(&mut self, _: &mut SayNTab, entries: Entries) {
        self.go_back_to(entries);
    }

    fn plan(&mut self, tab: &mut SayNTab, _: Rect, theme: Theme, effects: &mut Effects) {
        for typed_ahead in self.follow_solving(effects) {
            self.act(tab, typed_ahead, effects);
        }
        if theme.is_figure {
            self.reveal_all();
        }
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        vec![&mut self.solving]
    }

    fn leave(&mut self, tab: &mut SayNTab) {
        tab.variant = self.game.variant().clone();
    }

    fn pace(&self) -> Option<Duration> {
        self.is_revealing().then_some(COUNTING_PACE)
    }

    fn tick(&mut self, _: &mut SayNTab) {
        self.reveal_more();
    }

    fn heading(&self, _: &SayNTab, theme: Theme) -> Heading<Action> {
        let setup = self.wanted();
        let name = NamedGame::of(&setup.variant).map_or("own game", |named| named.name);
        let heading = Heading::new(setup.variant.summary())
            .setting("g", name, Action::ListGames)
            .setting("o", setup.opponent.name(), Action::ListOpponents);
        if self.pending.is_some() {
            return heading;
        }

        heading
            .setting(
                "s",
                self.names()[self.game.starter].starts,
                Action::ListStarts,
            )
            .status(view::score(self, theme))
    }

    fn draw(&self, _: &SayNTab, canvas: &mut Canvas<Action>, area: Rect) {
        if canvas.theme.is_figure {
            figure::draw(self, canvas, area);
        } else {
            view::draw(self, canvas, area);
        }
    }

    /// The steps so far, as `--played` takes them.
    fn exact_value(&self, _: &SayNTab) -> Option<String> {
        let steps: Vec<_> = self
            .game
            .turns()
            .map(|turn| turn.step().to_string())
            .collect();
        (self.pending.is_none() && !steps.is_empty()).then(|| steps.join(","))
    }

    fn figure(&self, _: &SayNTab, theme: Theme) -> Option<Figure> {
        self.pending
            .is_none()
            .then(|| figure::describe(self, theme))
    }

    fn export(&self, _: &SayNTab) -> Option<Export> {
        if self.pending.is_some() {
            return None;
        }

        // The wins that were missed are the review's to tell.
        let is_reviewed = self.shows_review();
        let rows = self.game.turns().map(|turn| MoveRow {
            number: turn.number,
            player: self.names()[turn.side].label,
            said: turn.said,
            missed_win: self
                .game
                .missed(turn)
                .first()
                .copied()
                .filter(|_| is_reviewed),
        });

        Some(Export::table(
            figure::file_name(&self.setup.variant),
            if is_reviewed {
                "the moves of this game, and the wins missed"
            } else {
                "the moves of this game"
            },
            Table::new(MoveRow::columns(), rows),
        ))
    }
}
