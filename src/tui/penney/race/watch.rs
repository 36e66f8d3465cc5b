//! One deal of the race, to step through.

use crate::penney::race::{Dealt, Race, Step};
use crate::tui::shell::{AnyTask, Effects, Lane, Motion, Task};

const SYMBOLS_IN_A_PAGE: usize = 10;

pub(super) struct Watch {
    pub(super) seed: u64,
    /// How many symbols are face up.
    pub(super) shown: usize,
    pub(super) is_auto_dealing: bool,
    /// For a race and a seed.
    pub(super) dealing: Task<(Race, u64), Dealt>,
}

impl Watch {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            seed,
            shown: 0,
            is_auto_dealing: false,
            dealing: Task::new(Lane::Sweep),
        }
    }

    pub(super) fn face_up(&self) -> &[Step] {
        let dealt = self.dealing.latest();
        dealt.map_or(&[], |dealt| &dealt.steps[..self.shown])
    }

    /// The deal, once all of it is face up.
    pub(super) fn finished(&self) -> Option<&Dealt> {
        let dealt = self.dealing.latest();
        dealt.filter(|dealt| self.shown == dealt.steps.len())
    }

    pub(super) fn deal(&mut self) {
        if self.finished().is_some() {
            self.shuffle();
        } else {
            self.step(Motion::Forward);
        }
    }

    pub(super) fn step(&mut self, motion: Motion) {
        let symbols = self.dealing.latest().map_or(0, |dealt| dealt.steps.len());
        self.shown = motion.apply(self.shown, symbols + 1, SYMBOLS_IN_A_PAGE);
    }

    pub(super) fn shuffle(&mut self) {
        self.seed = self.seed.wrapping_add(1);
    }

    pub(super) fn toggle_auto_deal(&mut self) {
        self.is_auto_dealing = !self.is_auto_dealing;
        if self.is_auto_dealing && self.finished().is_some() {
            self.shuffle();
        }
    }

    pub(super) fn tick(&mut self) {
        if self.is_auto_dealing {
            self.step(Motion::Forward);
            self.is_auto_dealing = self.finished().is_none() && self.dealing.error().is_none();
        }
    }

    pub(super) fn request(&mut self, race: &Race, effects: &mut Effects) {
        let question = (race.clone(), self.seed);
        if !self.dealing.is_for(&question) {
            self.shown = 0;
        }

        self.dealing
            .want(Some(question), effects, |(race, seed), progress, send| {
                send(race.deal(seed, progress)?);
                Ok(())
            });
    }

    pub(super) fn pause(&mut self) {
        self.is_auto_dealing = false;
        if self.dealing.progress().is_some() {
            self.dealing.clear();
            self.shown = 0;
        }
    }
}
