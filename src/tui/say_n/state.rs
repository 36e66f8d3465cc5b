//! What the tab holds, and how a game goes on.

use super::round::Round;
use super::side::{BySide, Name, Side};
use crate::random::{self, Generator};
use crate::say_n::{Error, Game};
use crate::tui::shell::Motion;

/// Like Grant, a bot gives up after this many hopeless turns; but only in a game too long to play
/// out.
const PATIENCE: usize = 5;
const ROUNDS_WORTH_PLAYING: u64 = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Opponent {
    Perfect,
    Fallible,
    Person,
}

impl Opponent {
    pub(super) const ALL: [Self; 3] = [Self::Perfect, Self::Fallible, Self::Person];
}

pub(in crate::tui) struct SayNTab {
    pub(super) round: Round,
    pub(super) opponent: Opponent,
    /// The number that Enter would say.
    pub(super) choice: u64,
    /// Games won before this one.
    banked: BySide<u32>,
    pub(super) shows_hint: bool,
    pub(super) shows_rule: bool,
    pub(super) shows_protocol: bool,
    /// How many lines the history is scrolled back.
    pub(super) scrolled_back: usize,
    generator: Generator,
}

impl SayNTab {
    pub(in crate::tui) fn new(game: Game, seed: u64) -> Self {
        // The user begins on the side that can win.
        let starter = match game.winning_move(0) {
            Some(_) => Side::User,
            None => Side::Opponent,
        };

        let mut tab = Self {
            round: Round::new(game, starter),
            opponent: Opponent::Perfect,
            choice: 1,
            banked: BySide::default(),
            shows_hint: false,
            shows_rule: false,
            shows_protocol: false,
            scrolled_back: 0,
            generator: random::seeded(seed),
        };
        tab.next_turn();
        tab
    }

    pub(super) fn names(&self) -> BySide<Name> {
        match self.opponent {
            Opponent::Person => Name::BETWEEN_PEOPLE,
            Opponent::Perfect | Opponent::Fallible => Name::AGAINST_A_BOT,
        }
    }

    pub(super) fn score(&self) -> BySide<u32> {
        let mut score = self.banked;
        if let Some(winner) = self.round.winner() {
            score[winner] += 1;
        }
        score
    }

    fn is_person(&self, side: Side) -> bool {
        side == Side::User || self.opponent == Opponent::Person
    }

    pub(super) fn restart(&mut self, game: Game, starter: Side) {
        self.banked = self.score();
        self.round = Round::new(game, starter);
        self.next_turn();
    }

    pub(super) fn change_opponent(&mut self, opponent: Opponent) {
        let starter = match opponent {
            Opponent::Person => Side::User,
            Opponent::Perfect | Opponent::Fallible => self.round.starter,
        };
        self.opponent = opponent;
        self.restart(self.round.game, starter);
        self.banked = BySide::default();
    }

    /// Lets the bot move if it is its turn, and readies the choice for whoever is next.
    fn next_turn(&mut self) {
        if self.round.winner().is_none() && !self.is_person(self.round.to_move()) {
            self.let_bot_move();
        }

        self.choice = self.round.count() + 1;
        self.shows_hint = false;
        self.scrolled_back = 0;
    }

    fn let_bot_move(&mut self) {
        let game = self.round.game;
        let count = self.round.count();

        let is_long = (game.n() - count) / (game.k() + 1) > ROUNDS_WORTH_PLAYING;
        let is_hopeless = game.winning_move(count).is_none();
        if is_long && is_hopeless && self.round.hopeless_turns() >= PATIENCE {
            self.round.resigned = Some(Side::Opponent);
            return;
        }

        self.round.said.push(match self.opponent {
            Opponent::Fallible => game.fallible_move(count, &mut self.generator),
            _ => game.perfect_move(count, &mut self.generator),
        });
    }

    pub(super) fn say(&mut self, number: u64) -> Result<(), Error> {
        self.round.game.check_move(self.round.count(), number)?;
        self.round.said.push(number);
        self.next_turn();
        Ok(())
    }

    /// How many moves stay when the last one by a person is taken back.
    fn before_last_own_move(&self) -> Option<usize> {
        let turn = self.round.turns().rfind(|turn| self.is_person(turn.side))?;
        Some(turn.number - 1)
    }

    pub(super) fn can_undo(&self) -> bool {
        self.round.resigned.is_some() || self.before_last_own_move().is_some()
    }

    pub(super) fn undo(&mut self) {
        let resigned = self.round.resigned.take();
        let was_own_resignation = resigned.is_some_and(|side| self.is_person(side));

        if !was_own_resignation && let Some(kept) = self.before_last_own_move() {
            self.round.said.truncate(kept);
        }
        self.next_turn();
    }

    pub(super) fn choose(&mut self, motion: Motion) {
        let moves = self.round.game.moves(self.round.count());
        let page = (self.round.game.k() / 10).max(2);

        let wanted = match motion {
            Motion::Back => self.choice - 1,
            Motion::Forward => self.choice + 1,
            // A page up is up in number.
            Motion::PageBack => self.choice + page,
            Motion::PageForward => self.choice.saturating_sub(page),
            Motion::First => *moves.start(),
            Motion::Last => *moves.end(),
            Motion::To(number) => number as u64,
        };
        self.choice = wanted.clamp(*moves.start(), *moves.end());
    }

    pub(super) fn history_lines(&self) -> usize {
        if self.shows_protocol {
            self.round.protocol().len()
        } else {
            self.round.said.len()
        }
    }
}
