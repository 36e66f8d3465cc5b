//! What Play holds, and how a game starts and goes on.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::action::Action;
use super::climb::{Climb, HelpTaken, Rung};
use super::setup::{Opponent, Setup};
use crate::random::{self, Generator};
use crate::say_n::{Error, NamedGame, Position, Solver, Variant};
use crate::tui::say_n::playthrough::Playthrough;
use crate::tui::say_n::side::{BySide, Side, SideName};
use crate::tui::say_n::{FreshStart, Ladder};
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
#[derive(Clone, PartialEq)]
pub struct Pending {
    setup: Setup,
    /// Given beforehand, so that it is still the same game if undo has it solved again.
    serial: u64,
    typed_ahead: Vec<Action>,
}

/// What undo brings back. Results, ticks and the help that a game has had are not part of it.
pub struct Entries {
    setup: Setup,
    game: Playthrough,
    pending: Option<Pending>,
    serial: u64,
    fresh_starts: Vec<FreshStart>,
}

/// Beginning again a game that has had no move is nothing to undo.
impl PartialEq for Entries {
    fn eq(&self, other: &Self) -> bool {
        self.setup == other.setup
            && self.game == other.game
            && self.pending == other.pending
            && self.fresh_starts == other.fresh_starts
    }
}

/// Whether solving it takes less than a frame.
fn is_quick(variant: &Variant) -> bool {
    variant.is_classic() || NamedGame::of(variant).is_some()
}

pub struct PlayState {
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
    /// A person's move has ended the game, and no tick has come since.
    has_just_ended: bool,
    /// Which of the games begun this is, from 1.
    serial: u64,
    games_begun: u64,
    /// Against whom each game was played and who won when it first ended, by its serial.
    results: BTreeMap<u64, (Opponent, Side)>,
    pub climb: Climb,
    /// The ending that Enter left for this game. Esc goes back to it until a move is made.
    last_ending: Option<Entries>,
    /// Once the game is over, the hint is its review.
    pub shows_hint: bool,
    pub shows_rule: bool,
    seed: u64,
    generator: Generator,
}

impl PlayState {
    pub fn new(variant: Variant, seed: u64, ladder: Ladder) -> Self {
        let wanted = Setup::usual(variant);
        // The usual game stands behind the wanted one, in case that is refused or stopped.
        let usual = Setup::usual(Variant::default());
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
            has_just_ended: false,
            serial: 0,
            games_begun: 0,
            results: BTreeMap::new(),
            climb: Climb::new(ladder),
            last_ending: None,
            shows_hint: false,
            shows_rule: false,
            seed,
            generator: random::seeded(seed),
        };

        if !is_quick(&wanted.variant) {
            play.start(usual);
        }
        play.start(wanted);
        play
    }

    pub fn names(&self) -> BySide<SideName> {
        if self.setup.opponent == Opponent::Friend {
            SideName::BETWEEN_PEOPLE
        } else {
            SideName::AGAINST_A_BOT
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

    pub fn is_revealing(&self) -> bool {
        self.is_bot_speaking() || self.has_just_ended
    }

    /// The winner, once the last move has been shown.
    pub fn shown_winner(&self) -> Option<Side> {
        self.game.winner().filter(|_| !self.is_bot_speaking())
    }

    /// Each opponent has a score of its own.
    pub fn score(&self) -> BySide<u32> {
        let mut score = BySide::default();
        for (_, &(opponent, winner)) in self.results.range(self.climb.first_game()..) {
            score[winner] += u32::from(opponent == self.setup.opponent);
        }
        score
    }

    /// What is offered once a bot is beaten.
    pub fn challenge(&self) -> Option<Setup> {
        self.game.winner().filter(|&winner| winner == Side::User)?;
        if self.help_that_cost_a_tick().is_some() {
            return Some(self.setup.clone());
        }

        let generator = &mut random::seeded(self.seed.wrapping_add(self.serial));
        self.setup.next_challenge(&self.climb.ladder, generator)
    }

    pub fn help_that_cost_a_tick(&self) -> Option<HelpTaken> {
        Rung::of(&self.setup).filter(|rung| !self.climb.ladder.is_beaten(rung.game))?;
        self.climb.help_in(self.serial)
    }

    pub fn shows_review(&self) -> bool {
        self.shows_hint && self.shown_winner().is_some()
    }

    pub fn has_person_moved(&self) -> bool {
        self.game.turns().any(|turn| self.is_person(turn.side))
    }

    fn is_person(&self, side: Side) -> bool {
        side == Side::User || self.setup.opponent == Opponent::Friend
    }

    fn begin(&mut self, setup: Setup, solver: Arc<Solver>, serial: u64) {
        self.reveal_all();
        self.serial = serial;
        self.shows_rule = false;

        let starter = setup.starter(solver.is_won_for_mover(&setup.variant.start()));
        self.game = Playthrough::new(solver, starter);
        self.setup = setup;
        self.next_turn();
    }

    /// The choice goes to the first move that is hinted at, so that Enter takes the hint.
    pub fn toggle_hint(&mut self) {
        self.shows_hint = !self.shows_hint;
        self.note_help(HelpTaken::Hint);
        if self.shows_hint
            && let Some(&best) = self.game.winning_moves().first()
        {
            self.choice = best;
        }
    }

    pub fn toggle_rule(&mut self) {
        self.shows_rule = !self.shows_rule;
        self.note_help(HelpTaken::WinningNumbers);
    }

    /// What is shown after the end has helped nobody.
    fn note_help(&mut self, help: HelpTaken) {
        if self.game.winner().is_none() {
            self.climb.note_help(self.serial, help);
        }
    }

    pub fn go_on(&mut self) {
        let ending = self.as_entries();
        self.start(self.challenge().unwrap_or_else(|| self.setup.clone()));
        self.last_ending = Some(ending);
    }

    /// Stops solving a new game, or else hides what was asked for, or else returns to the last ending.
    pub fn back_out(&mut self) {
        if self.pending.is_some() {
            self.pending = None;
        } else if self.shows_hint || self.shows_rule {
            (self.shows_hint, self.shows_rule) = (false, false);
        } else if let Some(ending) = self.last_ending.take() {
            self.go_back_to(ending);
        }
    }

    /// Clears the ticks and the score, and begins the first rung.
    pub fn start_afresh(&mut self) {
        self.start(Setup::usual(Variant::default()));
        self.climb.start_afresh(self.serial);
    }

    /// Lets the bot move if it is its turn, and readies the choice for whoever is next.
    fn next_turn(&mut self) {
        self.reveal_all();
        if self.game.winner().is_none() && !self.is_person(self.game.to_move()) {
            self.let_bot_move();
        }
        self.count_result();
        self.climb_ladder();
        self.offer_choice();
    }

    fn offer_choice(&mut self) {
        self.choice = self.game.choices().first().unwrap_or(self.game.count());
        self.refusal = None;
        self.shows_hint = false;
    }

    /// A game counts once, as it first ended, and not at all if nobody had a choice to make.
    fn count_result(&mut self) {
        let was_played = self.has_person_moved() || self.game.resigned.is_some();
        if let Some(winner) = self.shown_winner().filter(|_| was_played) {
            self.results
                .entry(self.serial)
                .or_insert((self.setup.opponent, winner));
        }
    }

    /// This does not wait for the bot's last move to be shown, so that quitting cannot lose a win.
    fn climb_ladder(&mut self) {
        if self.game.winner() == Some(Side::User) {
            self.climb.note_win(self.serial, &self.setup);
        }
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
        self.has_just_ended = false;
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
        self.has_just_ended = false;
        self.count_result();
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
        self.last_ending = None;
        self.next_turn();
        self.has_just_ended = self.shown_winner().is_some();
        Ok(())
    }

    pub fn resign(&mut self) {
        self.last_ending = None;
        self.game.resigned = Some(self.game.to_move());
        self.next_turn();
    }

    pub fn as_entries(&self) -> Entries {
        Entries {
            setup: self.setup.clone(),
            game: self.game.clone(),
            pending: self.pending.clone(),
            serial: self.serial,
            fresh_starts: self.climb.fresh_starts().into(),
        }
    }

    pub fn go_back_to(&mut self, entries: Entries) {
        // An ending that is still being shown counts too.
        self.reveal_all();
        self.last_ending = None;
        let is_same_game = entries.serial == self.serial;
        self.shows_rule &= is_same_game;
        // Coming back to a game that was left takes back none of its moves.
        if is_same_game && entries.game != self.game {
            self.climb.note_help(self.serial, HelpTaken::Undo);
        }

        self.climb.go_back_to(entries.fresh_starts);
        (self.setup, self.game) = (entries.setup, entries.game);
        (self.pending, self.serial) = (entries.pending, entries.serial);
        self.offer_choice();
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
            | Action::Resign => is_pending || self.game.winner().is_none(),
            Action::GoOn => !is_pending && self.shown_winner().is_some(),
            Action::BackOut => {
                is_pending || self.shows_hint || self.shows_rule || self.last_ending.is_some()
            }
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
        self.last_ending = None;
        self.games_begun += 1;
        let serial = self.games_begun;

        if setup.variant == self.setup.variant {
            self.begin(setup, Arc::clone(&self.game.solver), serial);
        } else if is_quick(&setup.variant) {
            match Solver::new(&setup.variant) {
                Ok(solver) => self.begin(setup, Arc::new(solver), serial),
                Err(error) => self.refuse_game(error),
            }
        } else {
            self.pending = Some(Pending {
                setup,
                serial,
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
            self.begin(pending.setup, Arc::new(solver), pending.serial);
            return pending.typed_ahead;
        }
        Vec::new()
    }

    fn refuse_game(&mut self, cause: impl std::fmt::Display) {
        self.pending = None;
        self.refusal = Some(format!("That game cannot be played: {cause}."));
    }
}
