//! One game to watch, card by card.

use std::collections::VecDeque;

use rand::Rng;

use super::{Matchup, Moment, live};
use crate::penney::counting::coin;
use crate::penney::pattern::Lengths;
use crate::penney::source::Supply;
use crate::penney::{ByPlayer, Colour, Error, Player};
use crate::progress::Cancelled;
use crate::random::{self, Generator};
use crate::{Probability, Progress};

/// Long coin patterns take millions of tosses. A watched game keeps only its last stretch.
pub(super) const MOST_KEPT_CARDS: usize = 2000;

/// The table just after a card.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Step {
    pub(crate) card: Colour,
    /// How many cards of each pattern are matched.
    pub(crate) matched: ByPlayer<usize>,
    /// Whose pattern this card completes.
    pub(crate) completes: Option<Player>,
    pub(crate) score: ByPlayer<usize>,
    /// Yvonne's exact chance from here, under the rules that end at the first match.
    pub(crate) chance: Option<Probability>,
}

/// One game, as far as it has been dealt.
#[derive(Clone, Debug)]
pub(crate) struct Playout {
    /// Tosses before the first step that are not kept.
    pub(crate) skipped: usize,
    pub(crate) steps: Vec<Step>,
    pub(crate) is_finished: bool,
    pub(crate) keeps_score: bool,
    /// `None` for a draw, and until the game is finished.
    pub(crate) winner: Option<Player>,
    /// Who wins the coin flip, where the rules settle a draw that way. The flip after a
    /// real deck is the players' own.
    pub(crate) flip: Option<Player>,
}

impl Playout {
    /// The first `count` cards that are kept.
    pub(crate) fn cards(&self, count: usize) -> Vec<Colour> {
        self.steps
            .iter()
            .take(count)
            .map(|step| step.card)
            .collect()
    }

    /// How the game ended, as a sentence.
    pub(crate) fn result(&self) -> String {
        match (self.winner, self.flip) {
            (Some(winner), _) => format!("{} wins.", winner.name()),
            (None, Some(lucky)) => {
                format!("No match, so a coin is flipped: {} wins.", lucky.name())
            }
            (None, None) if self.keeps_score => "The scores are level: a draw.".into(),
            (None, None) => "No match, so a coin decides.".into(),
        }
    }
}

impl Matchup {
    /// The game that `seed` deals.
    pub(crate) fn play_out(&self, seed: u64, progress: &Progress) -> Result<Playout, Error> {
        self.check_tally(1)?;
        self.check_watchable()?;

        let mut generator = random::seeded(seed);
        let mut kept = VecDeque::new();
        let mut skipped = 0;

        let winner = self.play(&mut generator, progress, |moment| {
            if kept.len() == MOST_KEPT_CARDS {
                kept.pop_front();
                skipped += 1;
            }
            kept.push_back(moment);
        })?;

        let keeps_score = self.game.scoring().keeps_score();
        let needs_flip = winner.is_none() && !keeps_score;
        Ok(Playout {
            skipped,
            steps: self.steps(kept.make_contiguous(), progress)?,
            is_finished: true,
            keeps_score,
            winner,
            flip: needs_flip.then(|| flip_coin(&mut generator)),
        })
    }

    pub(super) fn steps(
        &self,
        moments: &[Moment],
        progress: &Progress,
    ) -> Result<Vec<Step>, Cancelled> {
        let mut chances = self.live_chances(moments, progress)?.into_iter();

        let steps = moments.iter().map(|moment| Step {
            card: moment.card,
            matched: self
                .started(moment)
                .map(|starts| starts.longest().unwrap_or(0)),
            completes: moment.completes,
            score: moment.score,
            chance: chances.next(),
        });
        Ok(steps.collect())
    }

    /// Yvonne's chance at each moment. There are none where a score is kept.
    fn live_chances(
        &self,
        moments: &[Moment],
        progress: &Progress,
    ) -> Result<Vec<Probability>, Cancelled> {
        if self.game.scoring().keeps_score() {
            return Ok(Vec::new());
        }

        match self.supply {
            Supply::Tosses(tossed) => {
                let chance_at =
                    |moment| coin::chance_from(tossed, self.patterns, self.started(moment));
                Ok(moments.iter().map(chance_at).collect())
            }
            Supply::Cards(deck) => {
                let cards = moments.iter().map(|moment| moment.card);
                live::chances_along(self.patterns, deck, cards, progress)
            }
        }
    }

    /// The starts of each pattern that the cards end with.
    fn started(&self, moment: &Moment) -> ByPlayer<Lengths> {
        self.patterns.map(|pattern| moment.pile.started(pattern))
    }
}

fn flip_coin(generator: &mut Generator) -> Player {
    if generator.random() {
        Player::Yvonne
    } else {
        Player::Zara
    }
}
