//! Starting a game: at once, or when its solver comes back from the background.

use std::sync::Arc;

use super::action::Action;
use super::setup::Setup;
use super::state::SayNTab;
use crate::say_n::{NamedGame, Solver, Variant};
use crate::tui::shell::{AnyTask, Effects, legacy::Tab};

/// A game that waits for its solver. The one before it stays until then, in case it is refused.
pub(super) struct Pending {
    pub(super) setup: Setup,
    pub(super) typed_ahead: Vec<Action>,
}

/// Whether solving it takes less than a frame.
pub(super) fn is_quick(variant: &Variant) -> bool {
    variant.is_classic() || NamedGame::of(variant).is_some()
}

impl SayNTab {
    /// What was last asked for, whether or not it has begun.
    pub(super) fn wanted(&self) -> &Setup {
        self.pending
            .as_ref()
            .map_or(&self.setup, |pending| &pending.setup)
    }

    pub(super) fn start(&mut self, setup: Setup) {
        self.pending = None;

        if setup.variant == self.setup.variant {
            self.begin(setup, Arc::clone(&self.play.solver));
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
    pub(super) fn change_setup(&mut self, change: impl FnOnce(&mut Setup)) {
        let mut setup = self.wanted().clone();
        change(&mut setup);

        if setup == self.setup && self.play.winner().is_none() {
            self.pending = None;
        } else {
            self.start(setup);
        }
    }

    pub(super) fn toggle_repeats(&mut self) {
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
    pub(super) fn keep_for_later(&mut self, action: Action) -> bool {
        let pending = self.pending.as_mut().filter(|_| action.is_play());
        pending.map(|it| it.typed_ahead.push(action)).is_some()
    }

    /// Keeps the background work in step with the pending game, and begins that once it is solved.
    pub(super) fn follow_solving(&mut self, effects: &mut Effects) {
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
            self.catch_up(pending.typed_ahead, effects);
        }
    }

    fn catch_up(&mut self, typed_ahead: Vec<Action>, effects: &mut Effects) {
        for action in typed_ahead {
            if self.can(action) {
                self.act(action, effects);
            }
        }
    }

    fn refuse_game(&mut self, cause: impl std::fmt::Display) {
        self.pending = None;
        self.refusal = Some(format!("That game cannot be played: {cause}."));
    }
}
