//! Dealing real games: one to watch, or many to tally.

use rand::Rng;

use super::pattern::low_bits;
use super::{Colour, Deck, Error, Game, Pattern, Player, Rules, live};
use crate::progress::Cancelled;
use crate::random::{self, Generator};
use crate::text::grouped;
use crate::{Probability, Progress};

/// Long coin patterns take millions of tosses. A watched game keeps only its last stretch.
const MOST_KEPT_CARDS: usize = 2000;

const MOST_TOSSES: u64 = 20_000_000_000;

/// A legal pair in its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Matchup {
    pub(crate) game: Game,
    /// Yvonne's, then Zara's.
    pub(crate) patterns: [Pattern; 2],
    /// The cards to deal. A coin ignores them.
    pub(crate) deck: Deck,
}

/// The table just after a card.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub(crate) card: Colour,
    /// How many cards of each pattern are matched.
    pub(crate) matched: [usize; 2],
    /// Whose pattern this card completes.
    pub(crate) completes: Option<Player>,
    pub(crate) score: [usize; 2],
    /// Yvonne's exact chance from here, under the rules that end at the first match.
    pub(crate) chance: Option<Probability>,
}

/// One whole game.
#[derive(Clone, Debug)]
pub(crate) struct Deal {
    /// Tosses before the first step that are not kept.
    pub(crate) skipped: usize,
    pub(crate) steps: Vec<Step>,
    /// `None` for a draw.
    pub(crate) winner: Option<Player>,
    /// Who wins the coin flip, where the rules settle a draw that way.
    pub(crate) flip: Option<Player>,
}

impl Deal {
    /// How the game ended, as a sentence.
    pub(crate) fn result(&self) -> String {
        match (self.winner, self.flip) {
            (Some(winner), _) => format!("{} wins.", winner.name()),
            (None, Some(lucky)) => {
                format!("No match, so a coin is flipped: {} wins.", lucky.name())
            }
            (None, None) => "The scores are level: a draw.".into(),
        }
    }
}

/// Results of many games, from Yvonne's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Record {
    pub(crate) wins: u64,
    pub(crate) losses: u64,
    pub(crate) draws: u64,
}

impl Record {
    pub(crate) fn games(self) -> u64 {
        self.wins + self.losses + self.draws
    }

    /// The wins and half the draws, as a share of the games.
    pub(crate) fn share(self) -> Option<Probability> {
        Probability::new(2 * self.wins + self.draws, 2 * self.games())
    }
}

/// The cards since matching last restarted.
#[derive(Clone, Copy, Default)]
struct Run {
    /// The latest card is the lowest bit.
    bits: u32,
    length: usize,
}

impl Run {
    fn ends_with_start_of(self, pattern: Pattern, cards: usize) -> bool {
        cards <= self.length
            && self.bits & low_bits(cards) == pattern.bits() >> (pattern.k() - cards)
    }

    /// A mask with bit n set when the last n cards are the first n of `pattern`.
    fn started(self, pattern: Pattern) -> u32 {
        (1..=pattern.k())
            .filter(|&cards| self.ends_with_start_of(pattern, cards))
            .map(|cards| 1 << cards)
            .sum()
    }
}

impl Matchup {
    pub(crate) fn new(game: Game, yvonne: Pattern, zara: Pattern) -> Result<Self, Error> {
        Ok(Self {
            game,
            patterns: [yvonne, zara],
            deck: game.check_pair(yvonne, zara)?,
        })
    }

    /// Plays one game, showing `watch` each card's run, whom it completes, and the score.
    fn play(
        &self,
        generator: &mut Generator,
        progress: &Progress,
        mut watch: impl FnMut(Run, Option<Player>, [usize; 2]),
    ) -> Result<Option<Player>, Cancelled> {
        let rules = self.game.rules();
        let (mut reds, mut cards) = (self.deck.red() as u32, self.deck.cards() as u32);
        let (mut run, mut score) = (Run::default(), [0; 2]);
        while cards > 0 {
            progress.check()?;
            let red = if rules == Rules::Coin {
                generator.random()
            } else {
                generator.random_range(0..cards) < reds
            };
            if rules != Rules::Coin {
                (reds, cards) = (reds - u32::from(red), cards - 1);
            }
            run = Run {
                bits: run.bits << 1 | u32::from(red),
                length: run.length + 1,
            };
            let completes = [Player::Yvonne, Player::Zara].into_iter().find(|&player| {
                let pattern = self.patterns[player as usize];
                run.ends_with_start_of(pattern, pattern.k())
            });
            if let Some(player) = completes {
                score[player as usize] += if rules == Rules::Cards { run.length } else { 1 };
            }
            watch(run, completes, score);
            match completes {
                Some(_) if rules.keeps_score() => run = Run::default(),
                Some(_) => break,
                None => {}
            }
        }
        Ok((score[0] != score[1]).then_some(if score[0] > score[1] {
            Player::Yvonne
        } else {
            Player::Zara
        }))
    }

    /// The game that `seed` deals.
    pub(crate) fn deal(&self, seed: u64, progress: &Progress) -> Result<Deal, Error> {
        let mut generator = random::seeded(seed);
        let (mut seen, mut skipped) = (std::collections::VecDeque::new(), 0);
        let winner = self.play(&mut generator, progress, |run, completes, score| {
            if seen.len() == MOST_KEPT_CARDS {
                seen.pop_front();
                skipped += 1;
            }
            seen.push_back((run, completes, score));
        })?;
        let started = |run: Run| self.patterns.map(|pattern| run.started(pattern));
        let mut steps: Vec<_> = seen
            .iter()
            .map(|&(run, completes, score)| Step {
                card: if run.bits & 1 == 1 {
                    Colour::Red
                } else {
                    Colour::Black
                },
                matched: started(run).map(|mask| mask.checked_ilog2().unwrap_or(0) as usize),
                completes,
                score,
                chance: (self.game.rules() == Rules::Coin).then(|| {
                    super::counting::coin::chance_from(
                        self.patterns[0],
                        self.patterns[1],
                        started(run),
                    )
                }),
            })
            .collect();
        if matches!(self.game.rules(), Rules::Ipsc | Rules::FullDeck) {
            let cards: Vec<_> = steps.iter().map(|step| step.card).collect();
            for (step, chance) in steps
                .iter_mut()
                .zip(live::chances_along(self, &cards, progress)?)
            {
                step.chance = Some(chance);
            }
        }
        let flips = winner.is_none() && !self.game.rules().keeps_score();
        let flip = flips.then(|| {
            if generator.random() {
                Player::Yvonne
            } else {
                Player::Zara
            }
        });
        Ok(Deal {
            skipped,
            steps,
            winner,
            flip,
        })
    }

    /// Refuses a tally of coin games that could take more than a few minutes.
    pub(crate) fn check_tally(&self, games: u64) -> Result<(), Error> {
        let [yvonne, zara] = self.patterns.map(super::expected_wait);
        match MOST_TOSSES / yvonne.min(zara) {
            most if games > most && self.game.rules() == Rules::Coin => {
                Err(Error::OutOfReach(format!(
                    "these patterns take too many tosses for so many games: up to {} would fit",
                    grouped(most)
                )))
            }
            _ => Ok(()),
        }
    }

    /// Plays games into `record` until it holds `games`.
    pub(crate) fn play_until(
        &self,
        games: u64,
        record: &mut Record,
        generator: &mut Generator,
        progress: &Progress,
    ) -> Result<(), Error> {
        while record.games() < games {
            progress.check()?;
            match self.play(generator, progress, |_, _, _| {})? {
                Some(Player::Yvonne) => record.wins += 1,
                Some(Player::Zara) => record.losses += 1,
                None => record.draws += 1,
            }
            progress.advance(1);
        }
        Ok(())
    }
}
