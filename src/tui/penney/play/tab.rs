//! How Play and its challenge follow the tab's game and selection.

use crate::tui::penney::action::{Action, ChallengeAction, View};
use crate::tui::penney::challenge::Challenge;
use crate::tui::penney::state::PenneyTab;
use crate::tui::shell::Effects;

impl PenneyTab {
    /// The challenge, while it is on the screen.
    pub(in crate::tui::penney) fn challenge(&self) -> Option<&Challenge> {
        self.play
            .challenge
            .as_ref()
            .filter(|_| self.view == View::Play)
    }

    /// Why `action` is held back: a stray key must not wipe real cards or a score.
    pub(in crate::tui::penney) fn guard_against(&self, action: Action) -> Option<&'static str> {
        let bends = matches!(action, Action::FewerHeads | Action::MoreHeads);
        let bends = bends && self.game.coin().is_some();
        let resizes = matches!(
            action,
            Action::TypeLength | Action::Lengthen | Action::Shorten
        );

        if let Some(challenge) = self.challenge() {
            return (bends && !challenge.bouts.is_empty())
                .then_some("Bending the coin would end this challenge. Esc leaves it first.");
        }
        let has_real_cards = self.view == View::Play && !self.play.entered.is_empty();
        (has_real_cards && (bends || resizes))
            .then_some("That would lose the deal that you entered. Press n to clear it first.")
    }

    pub(in crate::tui::penney) fn act_in_challenge(
        &mut self,
        action: ChallengeAction,
        effects: &mut Effects,
    ) {
        if action == ChallengeAction::Leave {
            return self.play.close_challenge();
        }

        let seed = self.play.seed.wrapping_add(self.play.rounds_dealt);
        let fresh = Challenge::new(self.game, self.k, seed);
        self.play
            .challenge
            .get_or_insert(fresh)
            .act(action, effects);
    }

    /// Whether a change of game would lose a challenge or a real deal.
    pub(in crate::tui::penney) fn is_game_under_way(&self) -> bool {
        self.play.challenge.is_some() || !self.play.entered.is_empty()
    }

    /// Takes a pattern that was typed in full as the next pick.
    pub(in crate::tui::penney) fn pick_in_challenge(&mut self) {
        if self.view == View::Play
            && let Some(challenge) = &mut self.play.challenge
        {
            challenge.pick(self.pair.yvonne);
        }
    }

    pub(in crate::tui::penney) fn plan_play(&mut self, effects: &mut Effects) {
        if let Some(challenge) = &mut self.play.challenge {
            challenge.plan(self.game, self.k, effects);
        }

        let is_watched = self.view == View::Play && self.play.challenge.is_none();
        if !is_watched || self.objection().is_some() {
            self.play.waiting.clear();
        }
        self.play
            .plan(self.matchup().filter(|_| is_watched), effects);
    }
}
