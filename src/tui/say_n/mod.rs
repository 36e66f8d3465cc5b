//! The Don't Say N tab.

mod round;
mod view;

use ratatui::layout::Rect;

use super::action::{Action, cycled};
use super::effects::Effects;
use super::export::Export;
use super::keymap::{self, Section};
use super::screen::Screen;
use super::widgets::Canvas;
use crate::random::{self, Generator};
use crate::report::Kind::{Left, Right};
use crate::report::{Column, Table, Value};
use crate::say_n::{Ending, Game};
use crate::text::whole_number;
use round::{Round, Side};

/// Like Grant, a bot gives up after this many hopeless turns; but only in a game too long to play out.
const PATIENCE: usize = 5;
const ROUNDS_WORTH_PLAYING: u64 = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Opponent {
    Perfect,
    Fallible,
    Person,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Typing {
    Move,
    Game,
}

pub(super) struct SayNTab {
    round: Round,
    opponent: Opponent,
    /// The number that Enter would say.
    choice: u64,
    /// Games won before this one.
    banked: [u32; 2],
    shows_hint: bool,
    shows_secret: bool,
    shows_protocol: bool,
    /// How many lines the history is scrolled back.
    scrolled_back: usize,
    typing: Typing,
    generator: Generator,
}

impl SayNTab {
    pub(super) fn new(game: Game, seed: u64) -> Self {
        // The user begins on the side that can win.
        let starter = usize::from(game.winning_move(0).is_none());
        let mut tab = Self {
            round: Round::new(game, starter),
            opponent: Opponent::Perfect,
            choice: 1,
            banked: [0; 2],
            shows_hint: false,
            shows_secret: false,
            shows_protocol: false,
            scrolled_back: 0,
            typing: Typing::Move,
            generator: random::seeded(seed),
        };
        tab.next_turn();
        tab
    }

    fn names(&self) -> [&'static str; 2] {
        if self.opponent == Opponent::Person {
            ["Player 1", "Player 2"]
        } else {
            ["You", "Bot"]
        }
    }

    fn score(&self) -> [u32; 2] {
        [0, 1].map(|side| self.banked[side] + u32::from(self.round.winner() == Some(side)))
    }

    fn is_person(&self, side: Side) -> bool {
        side == 0 || self.opponent == Opponent::Person
    }

    fn restart(&mut self, game: Game, starter: Side) {
        self.banked = self.score();
        self.round = Round::new(game, starter);
        self.next_turn();
    }

    /// Lets the bot move if it is its turn, and readies the choice for whoever is next.
    fn next_turn(&mut self) {
        let (game, count) = (self.round.game, self.round.count());
        if self.round.winner().is_none() && !self.is_person(self.round.to_move()) {
            let is_long = (game.n() - count) / (game.k() + 1) > ROUNDS_WORTH_PLAYING;
            if is_long
                && game.winning_move(count).is_none()
                && self.round.hopeless_turns() >= PATIENCE
            {
                self.round.resigned = Some(1);
            } else if self.opponent == Opponent::Perfect {
                self.round
                    .said
                    .push(game.perfect_move(count, &mut self.generator));
            } else {
                self.round
                    .said
                    .push(game.fallible_move(count, &mut self.generator));
            }
        }
        (self.choice, self.shows_hint, self.scrolled_back) = (self.round.count() + 1, false, 0);
    }

    fn say(&mut self, number: u64) -> Result<(), String> {
        self.round
            .game
            .check_move(self.round.count(), number)
            .map_err(|error| error.to_string())?;
        self.round.said.push(number);
        self.next_turn();
        Ok(())
    }

    /// How many moves stay when the last one by a person is taken back.
    fn before_last_own_move(&self) -> Option<usize> {
        self.round
            .turns()
            .rev()
            .find(|turn| self.is_person(turn.side))
            .map(|turn| turn.number - 1)
    }

    fn undo(&mut self) {
        let took_back_resignation = self
            .round
            .resigned
            .take()
            .is_some_and(|side| self.is_person(side));
        if let Some(kept) = self
            .before_last_own_move()
            .filter(|_| !took_back_resignation)
        {
            self.round.said.truncate(kept);
        }
        self.next_turn();
    }

    fn choose(&mut self, action: Action) {
        let (least, most) = self.round.game.moves(self.round.count()).into_inner();
        let page = (self.round.game.k() / 10).max(2);
        let wanted = match action {
            Action::Left => self.choice - 1,
            Action::Right => self.choice + 1,
            Action::PageUp => self.choice + page,
            Action::PageDown => self.choice.saturating_sub(page),
            Action::Home => least,
            _ => most,
        };
        self.choice = wanted.clamp(least, most);
    }

    fn read_game(&self, text: &str) -> Result<Game, String> {
        let words = text
            .split_whitespace()
            .map(|word| whole_number(word.trim_end_matches(',')));
        let (n, k) = match words
            .collect::<Result<Vec<_>, _>>()
            .map_err(|error| error.to_string())?[..]
        {
            [n] => (n, self.round.game.k()),
            [n, k] => (n, k),
            _ => return Err("type N, a space and K, such as 30 4".into()),
        };
        Ok(Game::new(n, k)
            .map_err(|error| error.to_string())?
            .with_ending(self.round.game.ending()))
    }
}

impl Screen for SayNTab {
    fn keys(&self) -> Vec<&'static Section> {
        vec![&keymap::SAY_N]
    }

    fn help(&self) -> (&'static str, &'static [&'static Section]) {
        (
            include_str!("../../../assets/help/say-n.txt"),
            &[&keymap::SAY_N],
        )
    }

    fn can(&self, action: Action) -> bool {
        use Action::{Confirm, End, Hint, Home, PageDown, PageUp, Resign, Say, Type, Undo};
        match action {
            Action::Left
            | Action::Right
            | PageUp
            | PageDown
            | Home
            | End
            | Confirm
            | Type
            | Say(_)
            | Hint
            | Resign => self.round.winner().is_none(),
            Undo => self.round.resigned.is_some() || self.before_last_own_move().is_some(),
            _ => true,
        }
    }

    fn act(&mut self, action: Action, effects: &mut Effects) {
        let (game, starter) = (self.round.game, self.round.starter);
        match action {
            Action::Left
            | Action::Right
            | Action::PageUp
            | Action::PageDown
            | Action::Home
            | Action::End => self.choose(action),
            Action::Up => self.scrolled_back += 1,
            Action::Down => self.scrolled_back = self.scrolled_back.saturating_sub(1),
            Action::Confirm => self.act(Action::Say(self.choice), effects),
            Action::Say(number) => self
                .say(number)
                .unwrap_or_else(|error| effects.refuse(error)),
            Action::Type => {
                let moves = game.moves(self.round.count());
                self.typing = Typing::Move;
                effects.ask(
                    "Say",
                    format!(
                        "A number from {} to {}, or +2 to add 2.",
                        moves.start(),
                        moves.end()
                    ),
                    "",
                );
            }
            Action::SetGame => {
                self.typing = Typing::Game;
                effects.ask(
                    "N and K",
                    "Two numbers up to 10^18, such as 30 4 or 1e8 1000. This starts a new game.",
                    "",
                );
            }
            Action::New => self.restart(game, starter),
            Action::Starter => self.restart(game, 1 - starter),
            Action::Ending => self.restart(
                game.with_ending(cycled(&[Ending::Loses, Ending::Wins], game.ending(), 1)),
                starter,
            ),
            Action::Opponent => {
                self.opponent = cycled(
                    &[Opponent::Perfect, Opponent::Fallible, Opponent::Person],
                    self.opponent,
                    1,
                );
                self.restart(
                    game,
                    if self.opponent == Opponent::Person {
                        0
                    } else {
                        starter
                    },
                );
                self.banked = [0; 2];
            }
            Action::Undo => self.undo(),
            Action::Hint => self.shows_hint ^= true,
            Action::Secret => self.shows_secret ^= true,
            Action::Protocol => self.shows_protocol ^= true,
            Action::Resign => self.round.resigned = Some(self.round.to_move()),
            _ => {}
        }
    }

    fn typing(&mut self, _text: &str) -> Result<(), String> {
        // Most starts of a legal number are illegal, so nothing is judged before Enter.
        Ok(())
    }

    fn submit(&mut self, text: &str, _effects: &mut Effects) -> Result<(), String> {
        if self.typing == Typing::Game {
            return self
                .read_game(text)
                .map(|game| self.restart(game, self.round.starter));
        }
        let number = whole_number(text).map_err(|error| error.to_string())?;
        self.say(if text.trim_start().starts_with('+') {
            self.round.count().saturating_add(number)
        } else {
            number
        })
    }

    fn plan(&mut self, area: Rect, _effects: &mut Effects) {
        self.scrolled_back = self.scrolled_back.min(
            self.history_lines()
                .saturating_sub(view::history_height(area)),
        );
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        view::draw(self, canvas, area);
    }

    fn exact_value(&self) -> Option<String> {
        Some(
            self.round
                .protocol()
                .into_iter()
                .map(|(_, line)| line + "\n")
                .collect(),
        )
    }

    fn export(&self) -> Option<Export> {
        const COLUMNS: &[Column] = &[
            Column::new("move", "", Right),
            Column::new("player", "", Left),
            Column::new("said", "", Right),
            Column::new("missed_win", "", Right),
        ];
        let rows = self.round.turns().map(|turn| {
            let missed = turn.missed.map_or(Value::Missing, Value::Whole);
            [
                Value::count(turn.number),
                Value::text(self.names()[turn.side]),
                Value::Whole(turn.said),
                missed,
            ]
        });
        let name = format!("say-n-{}-{}", self.round.game.n(), self.round.game.k());
        Some(Export::table(name, "the moves", Table::new(COLUMNS, rows)))
    }
}

impl SayNTab {
    fn history_lines(&self) -> usize {
        if self.shows_protocol {
            self.round.protocol().len()
        } else {
            self.round.said.len()
        }
    }
}
