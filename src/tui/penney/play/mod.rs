//! The state of the Play view: one game to step through or to enter, and a tally of many.

mod tab;

use std::collections::VecDeque;
use std::time::Duration;

use super::action::PlayAction;
use super::challenge::Challenge;
use crate::penney::{Colour, Deal, Error, Matchup, Misdeal, Playout, Step, Tally};
use crate::tui::shell::{AnyTask, Delivery, Effects, Lane, Motion, Task};
use crate::{Progress, random};

pub(super) const MOST_GAMES: u64 = 1_000_000;
/// The tally pauses between reports, or it would be over before anyone saw it wander.
const PAUSE: Duration = Duration::from_millis(if cfg!(test) { 0 } else { 40 });
pub(super) const TIME_BETWEEN_CARDS: Duration = Duration::from_millis(350);
const CARDS_IN_A_PAGE: usize = 10;

/// All that decides which cards come.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Shuffle {
    matchup: Matchup,
    seed: u64,
}

pub(super) struct Play {
    pub(super) seed: u64,
    /// The deal that is on the table.
    shuffle: Option<Shuffle>,
    /// Every card that is face up, once one has been typed. Until then the seed deals them all.
    entered: Vec<Colour>,
    /// It stays in view while the one with the next card is worked out.
    pub(super) playout: Option<Playout>,
    /// Whether `playout` is that of the cards as they now stand.
    is_current: bool,
    /// How many cards of `playout` are face up.
    pub(super) shown: usize,
    /// What keys asked for before the playout was there to act on.
    waiting: VecDeque<PlayAction>,
    is_auto_dealing: bool,
    is_tallying: bool,
    dealing: Task<(Shuffle, Vec<Colour>), Playout>,
    /// After ever more games.
    pub(super) tallies: Task<Shuffle, Tally>,
    pub(super) challenge: Option<Challenge>,
    /// In earlier challenges, so that the next one deals other cards.
    rounds_dealt: u64,
}

impl Play {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            seed,
            shuffle: None,
            entered: Vec::new(),
            playout: None,
            is_current: false,
            shown: 0,
            waiting: VecDeque::new(),
            is_auto_dealing: false,
            is_tallying: false,
            dealing: Task::new(Lane::Visible),
            tallies: Task::new(Lane::Sweep),
            challenge: None,
            rounds_dealt: 0,
        }
    }

    /// The table after the last card that is face up.
    pub(super) fn step(&self) -> Option<&Step> {
        self.playout.as_ref()?.steps.get(self.shown.checked_sub(1)?)
    }

    pub(super) fn is_over(&self) -> bool {
        self.playout
            .as_ref()
            .is_some_and(|playout| playout.is_finished && self.shown == playout.steps.len())
    }

    /// Why the game cannot be dealt.
    pub(super) fn refusal(&self) -> Option<&str> {
        self.dealing.error()
    }

    pub(super) fn pace(&self) -> Option<Duration> {
        match &self.challenge {
            Some(challenge) => challenge.pace(),
            None => self.is_auto_dealing.then_some(TIME_BETWEEN_CARDS),
        }
    }

    pub(super) fn tick(&mut self) {
        if let Some(challenge) = &mut self.challenge {
            challenge.tick();
        } else if self.is_auto_dealing && self.is_current {
            self.act(PlayAction::MoveThroughCards(Motion::Forward));
        }
    }

    /// The action takes effect in `plan`, after those before it.
    pub(super) fn act(&mut self, action: PlayAction) {
        self.close_challenge();
        self.waiting.push_back(action);
    }

    fn close_challenge(&mut self) {
        if let Some(mut challenge) = self.challenge.take() {
            challenge.cancel();
            self.rounds_dealt = challenge.seed.wrapping_sub(self.seed);
        }
    }

    fn carry_out(&mut self, action: PlayAction, matchup: Matchup) -> Result<(), Misdeal> {
        match action {
            PlayAction::Deal if self.is_over() => self.shuffle(),
            PlayAction::Deal => self.move_through_cards(Motion::Forward, matchup)?,
            PlayAction::EnterCard(card) => self.enter(card, matchup)?,
            PlayAction::MoveThroughCards(motion) => self.move_through_cards(motion, matchup)?,
            PlayAction::Shuffle => self.shuffle(),
            PlayAction::ToggleAutoDeal => {
                self.is_auto_dealing = !self.is_auto_dealing;
                if self.is_auto_dealing && self.is_over() {
                    self.shuffle();
                }
            }
            PlayAction::ToggleTally if self.tallies.progress().is_some() => self.tallies.stop(),
            PlayAction::ToggleTally => {
                self.tallies.clear();
                self.is_tallying = true;
            }
        }
        Ok(())
    }

    fn shuffle(&mut self) {
        self.seed = self.seed.wrapping_add(1);
    }

    fn enter(&mut self, card: Colour, matchup: Matchup) -> Result<(), Misdeal> {
        let face_up = match &self.playout {
            Some(playout) if self.is_current => playout.cards(self.shown),
            _ => self.entered.clone(),
        };
        let mut deal = Deal::of(matchup, &face_up)?;
        deal.add(card)?;

        self.entered = deal.cards();
        self.is_auto_dealing = false;
        Ok(())
    }

    fn move_through_cards(&mut self, motion: Motion, matchup: Matchup) -> Result<(), Misdeal> {
        if self.entered.is_empty() {
            let cards = self
                .playout
                .as_ref()
                .map_or(0, |playout| playout.steps.len());
            self.shown = motion.apply(self.shown, cards + 1, CARDS_IN_A_PAGE);
            return Ok(());
        }

        let wanted = motion.apply(self.entered.len(), usize::MAX, CARDS_IN_A_PAGE);
        self.entered.truncate(wanted);
        self.shown = self.shown.min(wanted);
        let mut deal = Deal::of(matchup, &self.entered)?;
        deal.add_at_random(wanted - self.entered.len(), self.seed);
        self.entered = deal.cards();
        Ok(())
    }

    /// `matchup` is `None` while there is nothing to deal, or nobody is watching.
    fn plan(&mut self, matchup: Option<Matchup>, effects: &mut Effects) {
        self.request_work(matchup, effects);

        while let Some(matchup) = matchup
            && let Some(action) = self.next_action(effects)
        {
            if let Err(misdeal) = self.carry_out(action, matchup) {
                effects.refuse(misdeal);
            }
            self.request_work(Some(matchup), effects);
        }

        let has_ended = self.is_current && self.is_over();
        self.is_auto_dealing &= matchup.is_some() && !has_ended && self.refusal().is_none();
    }

    /// A real card never waits for the random game, and nothing waits for one that was refused.
    fn next_action(&mut self, effects: &mut Effects) -> Option<PlayAction> {
        while let Some(action) = self.waiting.front() {
            let is_real_card = matches!(action, PlayAction::EnterCard(_));
            if self.is_current || is_real_card {
                return self.waiting.pop_front();
            }

            effects.refuse(self.refusal()?.to_owned());
            self.waiting.pop_front();
        }
        None
    }

    fn request_work(&mut self, matchup: Option<Matchup>, effects: &mut Effects) {
        let seed = self.seed;
        let shuffle = matchup.map(|matchup| Shuffle { matchup, seed });
        if shuffle != self.shuffle {
            self.clear_table(shuffle);
        }

        let question = shuffle.map(|shuffle| (shuffle, self.entered.clone()));
        self.is_current &= self.dealing.question() == question.as_ref();
        self.dealing
            .want(question, effects, |(shuffle, entered), progress, send| {
                send(playout_of(shuffle, &entered, progress)?);
                Ok(())
            });

        self.tallies.want(
            shuffle.filter(|_| self.is_tallying),
            effects,
            |shuffle, progress, send| Ok(tally_slowly(shuffle, progress, send)?),
        );
    }

    /// Typed cards cannot be dealt again, so they are kept while another view is open.
    fn clear_table(&mut self, next: Option<Shuffle>) {
        self.playout = None;
        self.shown = 0;
        self.is_tallying = false;

        if next.is_some() {
            self.shuffle = next;
            self.entered.clear();
        }
    }

    pub(super) fn receive(&mut self, delivery: &mut Delivery) {
        self.dealing.receive(delivery);
        self.tallies.receive(delivery);
        if let Some(challenge) = &mut self.challenge {
            challenge.receive(delivery);
        }

        if let Some(playout) = self.dealing.items.pop() {
            self.shown = self.entered.len();
            self.playout = Some(playout);
            self.is_current = true;
        }
    }

    pub(super) fn progress(&self) -> Option<f64> {
        let challenge = self.challenge.as_ref().and_then(Challenge::progress);
        challenge
            .or(self.tallies.progress())
            .or(self.dealing.progress())
    }
}

fn playout_of(shuffle: Shuffle, entered: &[Colour], progress: &Progress) -> Result<Playout, Error> {
    if entered.is_empty() {
        shuffle.matchup.play_out(shuffle.seed, progress)
    } else {
        Deal::of(shuffle.matchup, entered)?.playout(progress)
    }
}

/// Reports after each tenth more games.
fn tally_slowly(
    shuffle: Shuffle,
    progress: &Progress,
    report: &dyn Fn(Tally),
) -> Result<(), Error> {
    let mut tally = Tally::default();
    let mut generator = random::seeded(shuffle.seed);
    progress.begin(MOST_GAMES);

    while tally.games() < MOST_GAMES {
        let games = (tally.games() + tally.games() / 10 + 1).min(MOST_GAMES);
        shuffle
            .matchup
            .play_until(games, &mut tally, &mut generator, progress)?;
        report(tally);
        std::thread::sleep(PAUSE);
    }
    Ok(())
}
