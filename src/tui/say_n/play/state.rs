//! What Play holds, and how a game starts and goes on.

use std::sync::Arc;

use super::action::Action;
use super::setup::{Opponent, Setup, Start};
use crate::random::{self, Generator};
use crate::say_n::{Error, NamedGame, Position, Solver, Variant};
use crate::tui::say_n::playthrough::Playthrough;
use crate::tui::say_n::side::{BySide, Name, Side};
use crate::tui::shell::{AnyTask, Effects, Lane, Motion, Task};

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

/// A game that waits for its solver. The one before it stays until then, in case it is refused.
pub struct Pending {
    setup: Setup,
    typed_ahead: Vec<Action>,
}

/// Whether solving it takes less than a frame.
fn is_quick(variant: &Variant) -> bool {
    variant.is_classic() || NamedGame::of(variant).is_some()
}

pub struct Play {
    pub setup: Setup,
    pub game: Playthrough,
    pub pending: Option<Pending>,
    pub solving: Task<Variant, Solver>,
    /// Why the last game asked for did not begin. It shows until the next move.
    pub refusal: Option<String>,
    /// The number that Enter would say.
    pub choice: u64,
    /// What a cancelled prompt goes back to.
    pub choice_before_typing: u64,
    reveal: Option<Reveal>,
    /// What is offered if this game is won.
    challenge: Option<Setup>,
    /// Games won before this one.
    banked: BySide<u32>,
    pub shows_hint: bool,
    pub shows_rule: bool,
    pub shows_protocol: bool,
    /// How many lines the protocol is scrolled back.
    pub scrolled_back: usize,
    generator: Generator,
}

impl Play {
    pub fn new(variant: Variant, seed: u64) -> Self {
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
        let mut play = Self {
            game: Playthrough::new(Arc::new(solver), Side::User),
            setup: usual.clone(),
            pending: None,
            solving: Task::new(Lane::Visible),
            refusal: None,
            choice: 1,
            choice_before_typing: 1,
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
            play.start(usual);
        }
        play.start(wanted);
        play
    }

    pub fn names(&self) -> BySide<Name> {
        if self.setup.opponent == Opponent::Friend {
            Name::BETWEEN_PEOPLE
        } else {
            Name::AGAINST_A_BOT
        }
    }

    /// The count as far as it has been shown.
    pub fn shown_count(&self) -> u64 {
        self.reveal.map_or(self.game.count(), |reveal| reveal.shown)
    }

    /// The position before the bot's move, until all of that has been shown.
    pub fn shown_position(&self) -> &Position {
        let hidden = usize::from(self.is_bot_speaking());
        self.game.position_after(self.game.moves_made() - hidden)
    }

    pub fn is_choosing(&self) -> bool {
        self.game.winner().is_none() && !self.is_bot_speaking()
    }

    pub fn is_bot_speaking(&self) -> bool {
        self.reveal.is_some()
    }

    /// The winner, once the last move has been shown.
    pub fn shown_winner(&self) -> Option<Side> {
        self.game.winner().filter(|_| !self.is_bot_speaking())
    }

    pub fn score(&self) -> BySide<u32> {
        let mut score = self.banked;
        // A game that is over before anyone could choose a move counts for nothing.
        if let Some(winner) = self.shown_winner().filter(|_| self.can_undo()) {
            score[winner] += 1;
        }
        score
    }

    pub fn challenge(&self) -> Option<&Setup> {
        self.challenge
            .as_ref()
            .filter(|_| self.game.winner() == Some(Side::User))
    }

    fn is_person(&self, side: Side) -> bool {
        side == Side::User || self.setup.opponent == Opponent::Friend
    }

    /// The score goes on while the opponent stays the same.
    fn begin(&mut self, setup: Setup, solver: Arc<Solver>) {
        self.banked = if setup.opponent == self.setup.opponent {
            self.score()
        } else {
            BySide::default()
        };
        self.challenge = setup.next_challenge(&mut self.generator);
        self.shows_protocol &= setup.variant.is_classic();

        let starter = setup.starter(solver.is_won_for_mover(&setup.variant.start()));
        self.game = Playthrough::new(solver, starter);
        self.setup = setup;
        self.next_turn();
    }

    /// The choice goes to the first move that is hinted at, so that Enter takes the hint.
    pub fn toggle_hint(&mut self) {
        self.shows_hint = !self.shows_hint;
        if self.shows_hint
            && let Some(&best) = self.game.winning_moves().first()
        {
            self.choice = best;
        }
    }

    /// Lets the bot move if it is its turn, and readies the choice for whoever is next.
    fn next_turn(&mut self) {
        self.reveal_all();
        if self.game.winner().is_none() && !self.is_person(self.game.to_move()) {
            self.let_bot_move();
        }

        self.choice = self.game.choices().first().unwrap_or(self.game.count());
        self.refusal = None;
        self.shows_hint = false;
        self.scrolled_back = 0;
    }

    fn let_bot_move(&mut self) {
        let variant = &self.setup.variant;
        let count = self.game.count();

        let is_long =
            (variant.n() - count) / (variant.steps().largest() + 1) > ROUNDS_WORTH_PLAYING;
        let is_hopeless = !self.game.solver.is_won_for_mover(self.game.position());
        if is_long && is_hopeless && self.game.hopeless_turns() >= PATIENCE {
            self.game.resigned = Some(Side::Opponent);
            return;
        }

        if let Some(bot) = self.setup.opponent.bot()
            && let Some(said) =
                bot.choose(&self.game.solver, self.game.position(), &mut self.generator)
            && self.game.say(said).is_ok()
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

    pub fn reveal_more(&mut self) {
        let Some(reveal) = &mut self.reveal else {
            return;
        };
        if reveal.thinking_ticks > 0 {
            reveal.thinking_ticks -= 1;
            return;
        }

        reveal.shown += reveal.stride;
        if reveal.shown >= self.game.count() {
            self.reveal_all();
        }
    }

    pub fn reveal_all(&mut self) {
        self.reveal = None;
    }

    /// The number that a move asks to say.
    pub fn number_meant_by(&self, action: Action) -> u64 {
        match action {
            Action::Say(number) => number,
            Action::Add(step) => self.game.count().saturating_add(step),
            _ => self.choice,
        }
    }

    pub fn say(&mut self, number: u64) -> Result<(), Error> {
        self.game.say(number)?;
        self.next_turn();
        Ok(())
    }

    /// How many moves stay when the last one by a person is taken back.
    fn before_last_own_move(&self) -> Option<usize> {
        let turn = self.game.turns().rfind(|turn| self.is_person(turn.side))?;
        Some(turn.number - 1)
    }

    pub fn can_undo(&self) -> bool {
        self.game.resigned.is_some() || self.before_last_own_move().is_some()
    }

    pub fn undo(&mut self) {
        let resigned = self.game.resigned.take();
        let was_own_resignation = resigned.is_some_and(|side| self.is_person(side));

        if !was_own_resignation && let Some(kept) = self.before_last_own_move() {
            self.game.go_back_to(kept);
        }
        self.next_turn();
    }

    /// Moves the choice to `number`, if that may be said now.
    pub fn point_at(&mut self, number: u64) {
        if self.pending.is_none() && self.game.choices().contains(number) {
            self.choice = number;
        }
    }

    pub fn choose(&mut self, motion: Motion) {
        let choices = self.game.choices();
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

    /// Whether `action` would do anything now.
    pub fn can(&self, action: Action) -> bool {
        let is_pending = self.pending.is_some();
        match action {
            Action::Choose(_)
            | Action::SayChoice
            | Action::Say(_)
            | Action::Add(_)
            | Action::TypeNumber
            | Action::TypeMove
            | Action::ToggleHint
            | Action::Resign => is_pending || self.game.winner().is_none(),
            Action::Undo => is_pending || self.can_undo(),
            Action::TakeNextChallenge => {
                !is_pending && self.challenge().is_some() && !self.is_bot_speaking()
            }
            Action::StopSolving => is_pending,
            Action::ScrollProtocol(_) => self.shows_protocol,
            _ => true,
        }
    }

    // Starting a game: at once, or when its solver comes back from the background.

    /// What was last asked for, whether or not it has begun.
    pub fn wanted(&self) -> &Setup {
        self.pending
            .as_ref()
            .map_or(&self.setup, |pending| &pending.setup)
    }

    pub fn start(&mut self, setup: Setup) {
        self.pending = None;

        if setup.variant == self.setup.variant {
            self.begin(setup, Arc::clone(&self.game.solver));
        } else if is_quick(&setup.variant) {
            match Solver::new(&setup.variant) {
                Ok(solver) => self.begin(setup, Arc::new(solver)),
                Err(error) => self.refuse_game(error),
            }
        } else {
            self.pending = Some(Pending {
                setup,
                typed_ahead: Vec::new(),
            });
        }
    }

    /// Choosing what is already in force leaves a game in progress as it is.
    pub fn change_setup(&mut self, change: impl FnOnce(&mut Setup)) {
        let mut setup = self.wanted().clone();
        change(&mut setup);

        if setup == self.setup && self.game.winner().is_none() {
            self.pending = None;
        } else {
            self.start(setup);
        }
    }

    pub fn toggle_repeats(&mut self) {
        let variant = &self.wanted().variant;
        match variant
            .clone()
            .with_limits(!variant.no_repeat(), variant.cards())
        {
            Ok(variant) => self.change_setup(|setup| setup.variant = variant),
            Err(error) => self.refuse_game(error),
        }
    }

    /// Returns whether `action` has to wait for a pending game.
    pub fn keep_for_later(&mut self, action: Action) -> bool {
        let pending = self.pending.as_mut().filter(|_| action.is_play());
        pending.map(|it| it.typed_ahead.push(action)).is_some()
    }

    /// Keeps the background work in step with the pending game, and begins that once it is solved.
    /// Returns what was typed while it waited.
    pub fn follow_solving(&mut self, effects: &mut Effects) -> Vec<Action> {
        let question = self.pending.as_ref().map(|it| it.setup.variant.clone());
        self.solving
            .want(question, effects, |variant, progress, send| {
                send(Solver::with_progress(&variant, progress)?);
                Ok(())
            });

        if let Some(error) = self.solving.error().map(String::from) {
            self.solving.clear();
            self.refuse_game(error);
        } else if let Some(solver) = self.solving.items.pop()
            && let Some(pending) = self.pending.take()
        {
            self.solving.clear();
            self.begin(pending.setup, Arc::new(solver));
            return pending.typed_ahead;
        }
        Vec::new()
    }

    fn refuse_game(&mut self, cause: impl std::fmt::Display) {
        self.pending = None;
        self.refusal = Some(format!("That game cannot be played: {cause}."));
    }
}
