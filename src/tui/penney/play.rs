//! The state of the Play view: one game to step through, and a tally of many.

use std::time::Duration;

use super::action::PlayAction;
use crate::penney::{Error, Matchup, Playout, Step, Tally};
use crate::tui::shell::{AnyTask, Delivery, Effects, Lane, Motion, Task};
use crate::{Progress, random};

pub(super) const MOST_GAMES: u64 = 1_000_000;
/// The tally pauses between reports, or it would be over before anyone saw it wander.
const PAUSE: Duration = Duration::from_millis(if cfg!(test) { 0 } else { 40 });
const CARDS_IN_A_PAGE: usize = 10;

/// All that decides which cards come.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Shuffle {
    matchup: Matchup,
    seed: u64,
}

pub(super) struct Play {
    pub(super) seed: u64,
    /// How many cards are face up.
    pub(super) shown: usize,
    pub(super) is_auto_dealing: bool,
    is_tallying: bool,
    pub(super) playout: Task<Shuffle, Playout>,
    /// After ever more games.
    pub(super) tallies: Task<Shuffle, Tally>,
}

impl Play {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            seed,
            shown: 0,
            is_auto_dealing: false,
            is_tallying: false,
            playout: Task::new(Lane::Visible),
            tallies: Task::new(Lane::Sweep),
        }
    }

    /// The table after the last card that is face up.
    pub(super) fn step(&self) -> Option<&Step> {
        self.playout.latest()?.steps.get(self.shown.checked_sub(1)?)
    }

    pub(super) fn is_over(&self) -> bool {
        self.playout
            .latest()
            .is_some_and(|playout| self.shown == playout.steps.len())
    }

    pub(super) fn tick(&mut self) {
        self.move_through_cards(Motion::Forward);
        self.is_auto_dealing = !self.is_over();
    }

    pub(super) fn act(&mut self, action: PlayAction) {
        match action {
            PlayAction::Deal if self.is_over() => self.shuffle(),
            PlayAction::Deal => self.move_through_cards(Motion::Forward),
            PlayAction::MoveThroughCards(motion) => self.move_through_cards(motion),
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
    }

    fn shuffle(&mut self) {
        self.seed = self.seed.wrapping_add(1);
    }

    fn move_through_cards(&mut self, motion: Motion) {
        let cards = self
            .playout
            .latest()
            .map_or(0, |playout| playout.steps.len());
        self.shown = motion.apply(self.shown, cards + 1, CARDS_IN_A_PAGE);
    }

    /// `matchup` is `None` while there is nothing to deal, or nobody is watching.
    pub(super) fn plan(&mut self, matchup: Option<Matchup>, effects: &mut Effects) {
        let seed = self.seed;
        let shuffle = matchup.map(|matchup| Shuffle { matchup, seed });
        if self.playout.question() != shuffle.as_ref() {
            self.shown = 0;
            self.is_tallying = false;
        }
        self.is_auto_dealing &= shuffle.is_some();

        self.playout
            .want(shuffle, effects, |shuffle, progress, send| {
                send(shuffle.matchup.play_out(shuffle.seed, progress)?);
                Ok(())
            });
        self.tallies.want(
            shuffle.filter(|_| self.is_tallying),
            effects,
            |shuffle, progress, send| Ok(tally_slowly(shuffle, progress, send)?),
        );
    }

    pub(super) fn receive(&mut self, delivery: &mut Delivery) {
        self.playout.receive(delivery);
        self.tallies.receive(delivery);
    }

    pub(super) fn progress(&self) -> Option<f64> {
        self.tallies.progress().or(self.playout.progress())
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
