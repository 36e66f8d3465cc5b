//! One deal of the race, to step through.

use crate::penney::race::{Dealt, Race, Step};
use crate::tui::shell::{AnyTask, Effects, Lane, Motion, Task};

const SYMBOLS_IN_A_PAGE: usize = 10;

pub struct Watch {
    pub seed: u64,
    /// How many symbols are face up.
    pub shown: usize,
    pub is_auto_dealing: bool,
    /// For a race and a seed.
    pub dealing: Task<(Race, u64), Dealt>,
}

impl Watch {
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            shown: 0,
            is_auto_dealing: false,
            dealing: Task::new(Lane::Sweep),
        }
    }

    pub fn face_up(&self) -> &[Step] {
        let dealt = self.dealing.latest();
        dealt.map_or(&[], |dealt| &dealt.steps[..self.shown])
    }

    /// The deal, once all of it is face up.
    pub fn finished(&self) -> Option<&Dealt> {
        let dealt = self.dealing.latest();
        dealt.filter(|dealt| self.shown == dealt.steps.len())
    }

    pub fn deal(&mut self) {
        if self.finished().is_some() {
            self.shuffle();
        } else {
            self.step(Motion::Forward);
        }
    }

    pub fn step(&mut self, motion: Motion) {
        let symbols = self.dealing.latest().map_or(0, |dealt| dealt.steps.len());
        self.shown = motion.apply(self.shown, symbols + 1, SYMBOLS_IN_A_PAGE);
    }

    pub fn shuffle(&mut self) {
        self.seed = self.seed.wrapping_add(1);
    }

    pub fn toggle_auto_deal(&mut self) {
        self.is_auto_dealing = !self.is_auto_dealing;
        if self.is_auto_dealing && self.finished().is_some() {
            self.shuffle();
        }
    }

    pub fn tick(&mut self) {
        if self.is_auto_dealing {
            self.step(Motion::Forward);
            self.is_auto_dealing = self.finished().is_none() && self.dealing.error().is_none();
        }
    }

    pub fn request(&mut self, race: &Race, effects: &mut Effects) {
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

    pub fn pause(&mut self) {
        self.is_auto_dealing = false;
    }
}
