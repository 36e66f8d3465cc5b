//! One game to step through or to enter, and a tally of many.

use std::collections::VecDeque;
use std::time::Duration;

use super::charts::MOST_GAMES;
use crate::penney::{Colour, Deal, Error, Matchup, Misdeal, Playout, Step, Tally};
use crate::tui::penney::figures::TIME_BETWEEN_CARDS;
use crate::tui::shell::{AnyTask, Effects, Lane, Motion, Task};
use crate::{Progress, random};

/// The tally is shown a report at a time, or it would be over before anyone saw it wander.
const TIME_BETWEEN_TALLIES: Duration = Duration::from_millis(40);
const CARDS_IN_A_PAGE: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayAction {
    /// Deals a card, or starts the next game.
    Deal,
    /// A card from a real deck.
    EnterCard(Colour),
    MoveThroughCards(Motion),
    ToggleAutoDeal,
    Shuffle,
    ToggleTally,
}

/// All that decides which cards come.
#[derive(Clone, Copy, PartialEq)]
pub struct Shuffle {
    matchup: Matchup,
    seed: u64,
}

/// Every card that is face up, once one has been typed. Until then the seed deals them all.
#[derive(Clone, PartialEq)]
struct RealDeal {
    matchup: Matchup,
    cards: Vec<Colour>,
}

/// What undo puts back. Only a change to the real cards is a step.
pub struct Entries {
    real: Option<RealDeal>,
    shuffle: Option<Shuffle>,
    seed: u64,
    shown: usize,
}

impl Entries {
    /// The pair whose real cards were on the table.
    pub fn followed(&self) -> Option<Matchup> {
        let matchup = self.real.as_ref()?.matchup;
        (matchup == self.shuffle?.matchup).then_some(matchup)
    }
}

impl PartialEq for Entries {
    fn eq(&self, other: &Self) -> bool {
        self.real == other.real && self.followed() == other.followed()
    }
}

pub struct Table {
    pub seed: u64,
    /// The deal that is on the table.
    shuffle: Option<Shuffle>,
    /// It is put aside while another pair is dealt.
    real: Option<RealDeal>,
    /// It stays in view while the one with the next card is worked out.
    pub playout: Option<Playout>,
    /// Whether `playout` is that of the cards as they now stand.
    is_current: bool,
    /// How many cards of `playout` are face up.
    pub shown: usize,
    /// What keys asked for before the playout was there to act on.
    waiting: VecDeque<PlayAction>,
    is_auto_dealing: bool,
    is_tallying: bool,
    dealing: Task<(Shuffle, Vec<Colour>), Playout>,
    /// After ever more games.
    tallies: Task<Shuffle, Tally>,
    /// How many of the `tallies` are on the chart.
    tallies_shown: usize,
    /// Since the last card that was dealt automatically.
    waited: Duration,
}

impl Table {
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            shuffle: None,
            real: None,
            playout: None,
            is_current: false,
            shown: 0,
            waiting: VecDeque::new(),
            is_auto_dealing: false,
            is_tallying: false,
            dealing: Task::new(Lane::Visible),
            tallies: Task::new(Lane::Sweep),
            tallies_shown: 0,
            waited: Duration::ZERO,
        }
    }

    /// The table after the last card that is face up.
    pub fn step(&self) -> Option<&Step> {
        self.playout.as_ref()?.steps.get(self.shown.checked_sub(1)?)
    }

    pub fn is_over(&self) -> bool {
        self.playout
            .as_ref()
            .is_some_and(|playout| playout.is_finished && self.shown == playout.steps.len())
    }

    /// Why the game cannot be dealt.
    pub fn refusal(&self) -> Option<&str> {
        self.dealing.error()
    }

    pub fn entered(&self) -> &[Colour] {
        match (&self.real, self.shuffle) {
            (Some(real), Some(shuffle)) if real.matchup == shuffle.matchup => &real.cards,
            _ => &[],
        }
    }

    pub fn entries(&self) -> Entries {
        Entries {
            real: self.real.clone(),
            shuffle: self.shuffle,
            seed: self.seed,
            shown: self.shown,
        }
    }

    pub fn restore(&mut self, entries: Entries) {
        self.pause();
        self.clear_table(entries.shuffle);
        self.real = entries.real;
        self.seed = entries.seed;
        self.shown = entries.shown;
    }

    pub fn shown_tallies(&self) -> &[Tally] {
        self.tallies
            .items
            .get(..self.tallies_shown)
            .unwrap_or_default()
    }

    fn has_tallies_to_show(&self) -> bool {
        self.tallies_shown < self.tallies.items.len()
    }

    fn is_tally_moving(&self) -> bool {
        self.tallies.progress().is_some() || self.has_tallies_to_show()
    }

    pub fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        vec![&mut self.tallies, &mut self.dealing]
    }

    pub fn pace(&self) -> Option<Duration> {
        if self.has_tallies_to_show() {
            return Some(TIME_BETWEEN_TALLIES);
        }
        self.is_auto_dealing.then_some(TIME_BETWEEN_CARDS)
    }

    pub fn tick(&mut self) {
        self.waited += self.pace().unwrap_or_default();
        self.tallies_shown += usize::from(self.has_tallies_to_show());

        if self.is_auto_dealing && self.is_current && self.waited >= TIME_BETWEEN_CARDS {
            self.waited = Duration::ZERO;
            self.waiting
                .push_back(PlayAction::MoveThroughCards(Motion::Forward));
        }
    }

    /// Stops all that moves, and forgets the keys that are waiting.
    pub fn pause(&mut self) {
        self.forget_waiting();
        self.is_auto_dealing = false;
        self.stop_tally();
    }

    pub fn forget_waiting(&mut self) {
        self.waiting.clear();
    }

    fn stop_tally(&mut self) {
        self.tallies.stop();
        self.tallies.items.truncate(self.tallies_shown);
    }

    /// The action takes effect at once, unless it or one before it must wait for the deal.
    pub fn act(&mut self, action: PlayAction, matchup: Option<Matchup>, effects: &mut Effects) {
        self.waiting.push_back(action);
        self.plan(matchup, effects);
    }

    fn carry_out(&mut self, action: PlayAction, matchup: Matchup) -> Result<(), Misdeal> {
        let is_over = match self.entered() {
            [] => self.is_over(),
            cards => Deal::of(matchup, cards)?.is_over(),
        };

        match action {
            PlayAction::Deal if is_over => self.shuffle(),
            PlayAction::Deal => self.move_through_cards(Motion::Forward, matchup)?,
            PlayAction::EnterCard(card) => self.enter(card, matchup)?,
            PlayAction::MoveThroughCards(motion) => self.move_through_cards(motion, matchup)?,
            PlayAction::Shuffle => self.shuffle(),
            PlayAction::ToggleAutoDeal => {
                self.is_auto_dealing = !self.is_auto_dealing;
                if self.is_auto_dealing && is_over {
                    self.shuffle();
                }
            }
            PlayAction::ToggleTally if self.is_tally_moving() => self.stop_tally(),
            PlayAction::ToggleTally => {
                self.tallies.clear();
                self.tallies_shown = 0;
                self.is_tallying = true;
            }
        }
        Ok(())
    }

    fn shuffle(&mut self) {
        self.seed = self.seed.wrapping_add(1);
        if !self.entered().is_empty() {
            self.real = None;
        }
    }

    fn enter(&mut self, card: Colour, matchup: Matchup) -> Result<(), Misdeal> {
        let face_up = match &self.playout {
            Some(playout) if self.is_current => playout.cards(self.shown),
            _ => self.entered().to_vec(),
        };
        let mut deal = Deal::of(matchup, &face_up)?;
        deal.add(card)?;

        let cards = deal.cards();
        self.real = Some(RealDeal { matchup, cards });
        self.is_auto_dealing = false;
        Ok(())
    }

    fn move_through_cards(&mut self, motion: Motion, matchup: Matchup) -> Result<(), Misdeal> {
        let entered = self.entered();
        if entered.is_empty() {
            let cards = self
                .playout
                .as_ref()
                .map_or(0, |playout| playout.steps.len());
            self.shown = motion.apply(self.shown, cards + 1, CARDS_IN_A_PAGE);
            return Ok(());
        }

        let wanted = motion.apply(entered.len(), usize::MAX, CARDS_IN_A_PAGE);
        let kept = wanted.min(entered.len());
        let mut deal = Deal::of(matchup, &entered[..kept])?;
        deal.add_at_random(wanted - kept, self.seed);

        let cards = deal.cards();
        self.real = (wanted > 0).then_some(RealDeal { matchup, cards });
        self.shown = self.shown.min(wanted);
        Ok(())
    }

    /// `matchup` is `None` while there is nothing to deal, or nobody is watching.
    pub fn plan(&mut self, matchup: Option<Matchup>, effects: &mut Effects) {
        if let Some(playout) = self.dealing.items.pop() {
            if !self.entered().is_empty() {
                self.shown = self.entered().len();
            }
            self.shown = self.shown.min(playout.steps.len());
            self.playout = Some(playout);
            self.is_current = true;
        }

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

    /// A real deal never waits for the random game, and nothing waits for one that was refused.
    fn next_action(&mut self, effects: &mut Effects) -> Option<PlayAction> {
        while let Some(action) = self.waiting.front() {
            let is_real = matches!(action, PlayAction::EnterCard(_)) || !self.entered().is_empty();
            if self.is_current || is_real {
                return self.waiting.pop_front();
            }

            effects.refuse(self.refusal()?.to_owned());
            self.waiting.pop_front();
        }
        None
    }

    /// Clears the table, unless it is laid for `matchup`.
    pub fn turn_to(&mut self, matchup: Option<Matchup>) {
        let seed = self.seed;
        let shuffle = matchup.map(|matchup| Shuffle { matchup, seed });
        if shuffle != self.shuffle {
            self.clear_table(shuffle);
        }
    }

    fn request_work(&mut self, matchup: Option<Matchup>, effects: &mut Effects) {
        self.turn_to(matchup);

        let shuffle = self.shuffle;
        let question = shuffle.map(|shuffle| (shuffle, self.entered().to_vec()));
        self.is_current &= self.dealing.question() == question.as_ref();
        self.dealing
            .want(question, effects, |(shuffle, entered), progress, send| {
                send(playout_of(shuffle, &entered, progress)?);
                Ok(())
            });

        self.tallies.want(
            shuffle.filter(|_| self.is_tallying),
            effects,
            |shuffle, progress, send| Ok(tally_in_stages(shuffle, progress, send)?),
        );
    }

    fn clear_table(&mut self, next: Option<Shuffle>) {
        self.shuffle = next;
        self.dealing.clear();
        self.playout = None;
        self.is_current = false;
        self.shown = 0;
        self.is_tallying = false;
        self.tallies_shown = 0;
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
fn tally_in_stages(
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
    }
    Ok(())
}
