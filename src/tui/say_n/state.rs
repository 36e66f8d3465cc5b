//! What the tab holds, and how a game goes on.

use std::ops::RangeInclusive;

use super::round::Round;
use super::setup::{Opponent, Setup, Start};
use super::side::{BySide, Name, Side};
use crate::random::{self, Generator};
use crate::say_n::{Error, Game};
use crate::tui::shell::Motion;

/// Like Grant, a bot gives up after this many hopeless turns; but only in a game too long to play
/// out.
const PATIENCE: usize = 5;
const ROUNDS_WORTH_PLAYING: u64 = 20;

/// The ticks that the bot seems to think for, and the most that it takes to count up.
const THINKING_TICKS: u8 = 3;
const MOST_COUNTING_TICKS: u64 = 6;

/// The bot's move is made at once, and only shown bit by bit. So a key never has to wait for it:
/// it ends the show, and then (unless it is a bare Enter) does what it always does.
#[derive(Clone, Copy)]
struct Reveal {
    thinking_ticks: u8,
    shown: u64,
    stride: u64,
}

pub(in crate::tui) struct SayNTab {
    pub(super) setup: Setup,
    pub(super) round: Round,
    /// The number that Enter would say.
    pub(super) choice: u64,
    reveal: Option<Reveal>,
    /// What is offered if this game is won.
    challenge: Option<Setup>,
    /// Games won before this one.
    banked: BySide<u32>,
    pub(super) shows_hint: bool,
    pub(super) shows_rule: bool,
    pub(super) shows_protocol: bool,
    /// How many lines the protocol is scrolled back.
    pub(super) scrolled_back: usize,
    generator: Generator,
}

impl SayNTab {
    pub(in crate::tui) fn new(game: Game, seed: u64) -> Self {
        let setup = Setup {
            game,
            opponent: Opponent::Perfect,
            start: Start::SoUserCanWin,
        };
        let mut tab = Self {
            setup,
            round: Round::new(game, setup.starter()),
            choice: 1,
            reveal: None,
            challenge: None,
            banked: BySide::default(),
            shows_hint: false,
            shows_rule: false,
            shows_protocol: false,
            scrolled_back: 0,
            generator: random::seeded(seed),
        };
        tab.start(setup);
        tab
    }

    pub(super) fn names(&self) -> BySide<Name> {
        if self.setup.opponent == Opponent::Friend {
            Name::BETWEEN_PEOPLE
        } else {
            Name::AGAINST_A_BOT
        }
    }

    /// The count as far as it has been shown.
    pub(super) fn shown_count(&self) -> u64 {
        self.reveal
            .map_or(self.round.count(), |reveal| reveal.shown)
    }

    pub(super) fn is_bot_speaking(&self) -> bool {
        self.reveal.is_some()
    }

    /// The winner, once the last move has been shown.
    pub(super) fn shown_winner(&self) -> Option<Side> {
        self.round.winner().filter(|_| !self.is_bot_speaking())
    }

    pub(super) fn score(&self) -> BySide<u32> {
        let mut score = self.banked;
        if let Some(winner) = self.shown_winner() {
            score[winner] += 1;
        }
        score
    }

    pub(super) fn challenge(&self) -> Option<Setup> {
        self.challenge
            .filter(|_| self.round.winner() == Some(Side::User))
    }

    /// The moves on the board. Any beyond N is legal too, but does the same as N.
    pub(super) fn choices(&self) -> RangeInclusive<u64> {
        let moves = self.round.game.moves(self.round.count());
        *moves.start()..=self.round.game.n().clamp(*moves.start(), *moves.end())
    }

    fn is_person(&self, side: Side) -> bool {
        side == Side::User || self.setup.opponent == Opponent::Friend
    }

    /// The score goes on while the opponent stays the same.
    pub(super) fn start(&mut self, setup: Setup) {
        self.banked = if setup.opponent == self.setup.opponent {
            self.score()
        } else {
            BySide::default()
        };
        self.setup = setup;
        self.challenge = setup.next_challenge(&mut self.generator);
        self.round = Round::new(setup.game, setup.starter());
        self.next_turn();
    }

    /// Choosing what is already in force leaves a game in progress as it is.
    pub(super) fn change_setup(&mut self, setup: Setup) {
        if setup != self.setup || self.round.winner().is_some() {
            self.start(setup);
        }
    }

    /// The choice goes to the move that is hinted at, so that Enter takes the hint.
    pub(super) fn toggle_hint(&mut self) {
        self.shows_hint = !self.shows_hint;
        if self.shows_hint
            && let Some(best) = self.round.game.winning_move(self.round.count())
        {
            self.choice = best;
        }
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

        let is_long = (game.n() - count) / game.round() > ROUNDS_WORTH_PLAYING;
        let is_hopeless = game.winning_move(count).is_none();
        if is_long && is_hopeless && self.round.hopeless_turns() >= PATIENCE {
            self.round.resigned = Some(Side::Opponent);
            return;
        }

        if let Some(said) = self
            .setup
            .opponent
            .move_after(count, game, &mut self.generator)
        {
            self.round.said.push(said);
            self.reveal = Some(Reveal {
                thinking_ticks: THINKING_TICKS,
                shown: count,
                stride: (said - count).div_ceil(MOST_COUNTING_TICKS),
            });
        }
    }

    pub(super) fn reveal_more(&mut self) {
        let Some(reveal) = &mut self.reveal else {
            return;
        };
        if reveal.thinking_ticks > 0 {
            reveal.thinking_ticks -= 1;
            return;
        }

        reveal.shown += reveal.stride;
        if reveal.shown >= self.round.count() {
            self.reveal_all();
        }
    }

    pub(super) fn reveal_all(&mut self) {
        self.reveal = None;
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
        let (least, most) = self.choices().into_inner();
        let page = (self.round.game.k() / 10).max(2);

        let wanted = match motion {
            Motion::Back => self.choice - 1,
            Motion::Forward => self.choice + 1,
            // A page up is up in number.
            Motion::PageBack => self.choice + page,
            Motion::PageForward => self.choice.saturating_sub(page),
            Motion::First => least,
            Motion::Last => most,
            Motion::To(step) => least + step as u64,
        };
        self.choice = wanted.clamp(least, most);
    }
}
