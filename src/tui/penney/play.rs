//! The state of the Play view: one deal to step through, and a tally of many.

use std::time::Duration;

use crate::penney::{Deal, Matchup, Record, Step};
use crate::random;
use crate::tui::action::Action;
use crate::tui::effects::Effects;
use crate::tui::jobs::{Delivery, Lane, Task};

pub(super) const MOST_GAMES: u64 = 1_000_000;
/// The tally pauses between reports, or it would be over before anyone saw it wander.
const PAUSE: Duration = Duration::from_millis(if cfg!(test) { 0 } else { 40 });

pub(super) struct Play {
    pub(super) seed: u64,
    /// How many cards are face up.
    pub(super) shown: usize,
    pub(super) is_animating: bool,
    is_tallying: bool,
    pub(super) deal: Task<(Matchup, u64), Deal>,
    /// The record after ever more games.
    pub(super) tally: Task<(Matchup, u64), Record>,
}

impl Play {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            seed,
            shown: 0,
            is_animating: false,
            is_tallying: false,
            deal: Task::new(Lane::Visible),
            tally: Task::new(Lane::Sweep),
        }
    }

    /// The table after the last card that is face up.
    pub(super) fn step(&self) -> Option<&Step> {
        self.deal.latest()?.steps.get(self.shown.checked_sub(1)?)
    }

    pub(super) fn is_over(&self) -> bool {
        self.deal
            .latest()
            .is_some_and(|deal| self.shown == deal.steps.len())
    }

    pub(super) fn tick(&mut self) {
        self.act(Action::Right);
        self.is_animating = !self.is_over();
    }

    pub(super) fn act(&mut self, action: Action) {
        let cards = self.deal.latest().map_or(0, |deal| deal.steps.len());
        match action {
            Action::Animate => {
                self.is_animating ^= true;
                if self.is_animating && self.is_over() {
                    self.act(Action::New);
                }
            }
            Action::New => self.seed = self.seed.wrapping_add(1),
            Action::Step if self.is_over() => self.act(Action::New),
            Action::Step => self.act(Action::Right),
            Action::FastForward if self.tally.progress().is_some() => self.tally.stop(),
            Action::FastForward => {
                self.tally.clear();
                self.is_tallying = true;
            }
            _ => {
                self.shown = action
                    .turned()
                    .in_list(self.shown, cards + 1, 10)
                    .unwrap_or(self.shown)
            }
        }
    }

    pub(super) fn plan(&mut self, matchup: Option<Matchup>, effects: &mut Effects) {
        let key = matchup.map(|matchup| (matchup, self.seed));
        if key.is_none_or(|key| !self.deal.is_for(&key)) {
            (self.shown, self.is_tallying) = (0, false);
            self.is_animating &= key.is_some();
        }
        self.deal
            .want(key, effects, |(matchup, seed), progress, send| {
                Ok(matchup.deal(seed, progress).map(send)?)
            });
        self.tally.want(
            key.filter(|_| self.is_tallying),
            effects,
            |(matchup, seed), progress, send| {
                let (mut record, mut generator) = (Record::default(), random::seeded(seed));
                progress.begin(MOST_GAMES);
                while record.games() < MOST_GAMES {
                    let games = (record.games() + record.games() / 10 + 1).min(MOST_GAMES);
                    matchup.play_until(games, &mut record, &mut generator, progress)?;
                    send(record);
                    std::thread::sleep(PAUSE);
                }
                Ok(())
            },
        );
    }

    pub(super) fn receive(&mut self, delivery: &mut Delivery) {
        self.deal.receive(delivery);
        self.tally.receive(delivery);
    }

    pub(super) fn progress(&self) -> Option<f64> {
        self.tally.progress().or(self.deal.progress())
    }
}
