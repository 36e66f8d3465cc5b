//! What the tab holds, and how a game goes on.

use std::sync::Arc;

use super::action::Action;
use super::playthrough::Playthrough;
use super::setup::{Opponent, Setup, Start};
use super::side::{BySide, Name, Side};
use super::solving::{Pending, is_quick};
use crate::random::{self, Generator};
use crate::say_n::{Error, Position, Solver, Variant};
use crate::tui::shell::{Lane, Motion, Task};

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
    pub(super) play: Playthrough,
    pub(super) pending: Option<Pending>,
    pub(super) solving: Task<Variant, Solver>,
    /// Why the last game asked for did not begin. It shows until the next move.
    pub(super) refusal: Option<String>,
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
    pub(in crate::tui) fn new(variant: Variant, seed: u64) -> Self {
        let wanted = Setup {
            variant,
            opponent: Opponent::Perfect,
            start: Start::SoUserCanWin,
        };

        // The usual game stands behind the wanted one, in case that is refused or stopped.
        let usual = Setup {
            variant: Variant::default(),
            ..wanted.clone()
        };
        let solver = Solver::default();
        let mut tab = Self {
            play: Playthrough::new(usual.variant.clone(), Arc::new(solver), Side::User),
            setup: usual.clone(),
            pending: None,
            solving: Task::new(Lane::Visible),
            refusal: None,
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

        if !is_quick(&wanted.variant) {
            tab.start(usual);
        }
        tab.start(wanted);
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
        self.reveal.map_or(self.play.count(), |reveal| reveal.shown)
    }

    /// The position before the bot's move, until all of that has been shown.
    pub(super) fn shown_position(&self) -> &Position {
        let hidden = usize::from(self.is_bot_speaking());
        self.play.position_after(self.play.moves_made() - hidden)
    }

    pub(super) fn is_choosing(&self) -> bool {
        self.play.winner().is_none() && !self.is_bot_speaking()
    }

    pub(super) fn is_bot_speaking(&self) -> bool {
        self.reveal.is_some()
    }

    /// The winner, once the last move has been shown.
    pub(super) fn shown_winner(&self) -> Option<Side> {
        self.play.winner().filter(|_| !self.is_bot_speaking())
    }

    pub(super) fn score(&self) -> BySide<u32> {
        let mut score = self.banked;
        // A game that is over before anyone could choose a move counts for nothing.
        if let Some(winner) = self.shown_winner().filter(|_| self.can_undo()) {
            score[winner] += 1;
        }
        score
    }

    pub(super) fn challenge(&self) -> Option<&Setup> {
        self.challenge
            .as_ref()
            .filter(|_| self.play.winner() == Some(Side::User))
    }

    fn is_person(&self, side: Side) -> bool {
        side == Side::User || self.setup.opponent == Opponent::Friend
    }

    /// The score goes on while the opponent stays the same.
    pub(super) fn begin(&mut self, setup: Setup, solver: Arc<Solver>) {
        self.banked = if setup.opponent == self.setup.opponent {
            self.score()
        } else {
            BySide::default()
        };
        self.challenge = setup.next_challenge(&mut self.generator);
        self.shows_protocol &= setup.variant.is_classic();

        let starter = setup.starter(solver.is_won_for_mover(&setup.variant.start()));
        self.play = Playthrough::new(setup.variant.clone(), solver, starter);
        self.setup = setup;
        self.next_turn();
    }

    /// The choice goes to the first move that is hinted at, so that Enter takes the hint.
    pub(super) fn toggle_hint(&mut self) {
        self.shows_hint = !self.shows_hint;
        if self.shows_hint
            && let Some(&best) = self.play.winning_moves().first()
        {
            self.choice = best;
        }
    }

    /// Lets the bot move if it is its turn, and readies the choice for whoever is next.
    fn next_turn(&mut self) {
        self.reveal_all();
        if self.play.winner().is_none() && !self.is_person(self.play.to_move()) {
            self.let_bot_move();
        }

        self.choice = self.play.choices().first().unwrap_or(self.play.count());
        self.refusal = None;
        self.shows_hint = false;
        self.scrolled_back = 0;
    }

    fn let_bot_move(&mut self) {
        let variant = &self.setup.variant;
        let count = self.play.count();

        let is_long =
            (variant.n() - count) / (variant.steps().largest() + 1) > ROUNDS_WORTH_PLAYING;
        let is_hopeless = !self.play.solver.is_won_for_mover(self.play.position());
        if is_long && is_hopeless && self.play.hopeless_turns() >= PATIENCE {
            self.play.resigned = Some(Side::Opponent);
            return;
        }

        if let Some(bot) = self.setup.opponent.bot()
            && let Some(said) =
                bot.choose(&self.play.solver, self.play.position(), &mut self.generator)
            && self.play.say(said).is_ok()
        {
            let ticks = if variant.is_counted() {
                MOST_COUNTING_TICKS
            } else {
                1
            };
            self.reveal = Some(Reveal {
                thinking_ticks: THINKING_TICKS,
                shown: count,
                stride: (said - count).div_ceil(ticks),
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
        if reveal.shown >= self.play.count() {
            self.reveal_all();
        }
    }

    pub(super) fn reveal_all(&mut self) {
        self.reveal = None;
    }

    /// The number that a move asks to say.
    pub(super) fn number_meant_by(&self, action: Action) -> u64 {
        match action {
            Action::Say(number) => number,
            Action::Add(step) => self.play.count().saturating_add(step),
            _ => self.choice,
        }
    }

    pub(super) fn say(&mut self, number: u64) -> Result<(), Error> {
        self.play.say(number)?;
        self.next_turn();
        Ok(())
    }

    /// How many moves stay when the last one by a person is taken back.
    fn before_last_own_move(&self) -> Option<usize> {
        let turn = self.play.turns().rfind(|turn| self.is_person(turn.side))?;
        Some(turn.number - 1)
    }

    pub(super) fn can_undo(&self) -> bool {
        self.play.resigned.is_some() || self.before_last_own_move().is_some()
    }

    pub(super) fn undo(&mut self) {
        let resigned = self.play.resigned.take();
        let was_own_resignation = resigned.is_some_and(|side| self.is_person(side));

        if !was_own_resignation && let Some(kept) = self.before_last_own_move() {
            self.play.go_back_to(kept);
        }
        self.next_turn();
    }

    pub(super) fn choose(&mut self, motion: Motion) {
        let choices = self.play.choices();
        let at = choices.index_of(self.choice).unwrap_or(0);
        let last = choices.len().saturating_sub(1);
        let page = (choices.len() / 10).max(2);

        let wanted = match motion {
            Motion::Back => at.saturating_sub(1),
            Motion::Forward => at + 1,
            // A page up is up in number.
            Motion::PageBack => at + page,
            Motion::PageForward => at.saturating_sub(page),
            Motion::First => 0,
            Motion::Last => last,
            Motion::To(index) => index as u64,
        };
        self.choice = choices.get(wanted.min(last)).unwrap_or(self.choice);
    }
}
