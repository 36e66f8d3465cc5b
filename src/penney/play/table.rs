//! The rules of one game, applied to cards wherever they come from.

use super::{Matchup, Moment};
use crate::penney::pattern::Pile;
use crate::penney::{ByPlayer, Colour, Pair, Player, Scoring};

/// A game under way.
pub(super) struct Table {
    patterns: Pair,
    scoring: Scoring,
    /// The cards since matching last restarted.
    pile: Pile,
    score: ByPlayer<usize>,
}

impl Table {
    pub(super) fn new(matchup: &Matchup) -> Self {
        Self {
            patterns: matchup.patterns,
            scoring: matchup.game.scoring(),
            pile: Pile::EMPTY,
            score: ByPlayer::default(),
        }
    }

    #[inline]
    pub(super) fn lay(&mut self, card: Colour) -> Moment {
        let pile = self.pile.then(card);
        let mut players = Player::ALL.into_iter();
        let completes = players.find(|&player| pile.completes(self.patterns[player]));

        self.pile = pile;
        if let Some(player) = completes {
            self.score[player] += self.scoring.points(pile.cards());
            self.pile = Pile::EMPTY;
        }

        Moment {
            card,
            pile,
            completes,
            score: self.score,
        }
    }

    /// Whether a match has ended the game, whatever cards are left.
    #[inline]
    pub(super) fn is_won(&self) -> bool {
        !self.scoring.keeps_score() && self.score != ByPlayer::default()
    }

    pub(super) fn leader(&self) -> Option<Player> {
        self.score.leader()
    }
}
