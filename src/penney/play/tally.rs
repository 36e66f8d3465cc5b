//! Many games, counted by who won.

use num_bigint::BigInt;
use num_traits::Zero;

use super::Matchup;
use crate::penney::source::Supply;
use crate::penney::{Error, Player, expected_wait};
use crate::random::Generator;
use crate::text::grouped;
use crate::{Probability, Progress};

/// A few minutes of tossing.
const MOST_TOSSES: u64 = 20_000_000_000;

/// Results of many games, from Yvonne's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) wins: u64,
    pub(crate) losses: u64,
    pub(crate) draws: u64,
}

impl Tally {
    pub(crate) fn games(self) -> u64 {
        self.wins + self.losses + self.draws
    }

    /// The wins and half the draws, as a share of the games.
    pub(crate) fn share(self) -> Option<Probability> {
        Probability::new(2 * self.wins + self.draws, 2 * self.games())
    }

    fn add(&mut self, winner: Option<Player>) {
        match winner {
            Some(Player::Yvonne) => self.wins += 1,
            Some(Player::Zara) => self.losses += 1,
            None => self.draws += 1,
        }
    }
}

impl Matchup {
    /// Refuses a tally of coin games that could take more than a few minutes.
    pub(crate) fn check_tally(&self, games: u64) -> Result<(), Error> {
        let Supply::Tosses(coin) = self.supply else {
            return Ok(());
        };

        let waits = self.patterns.map(|pattern| expected_wait(coin, pattern));
        let shorter = waits.yvonne.min(waits.zara);
        let most_games = (shorter.recip() * BigInt::from(MOST_TOSSES)).to_integer();
        if most_games.is_zero() {
            return Err(Error::OutOfReach(format!(
                "these patterns are too rare to play with {coin} heads: each takes over {} tosses on average",
                grouped(MOST_TOSSES)
            )));
        }
        if BigInt::from(games) > most_games {
            return Err(Error::OutOfReach(format!(
                "these patterns take too many tosses for so many games: up to {} would fit",
                grouped(most_games)
            )));
        }
        Ok(())
    }

    /// Refuses a single game that would keep its watcher waiting. A fair coin always passes.
    pub(super) fn check_watchable(&self) -> Result<(), Error> {
        const MOST_WATCHED_TOSSES: u64 = 200_000_000;

        let Supply::Tosses(coin) = self.supply else {
            return Ok(());
        };
        let waits = self.patterns.map(|pattern| expected_wait(coin, pattern));
        if waits.yvonne.min(waits.zara) > BigInt::from(MOST_WATCHED_TOSSES).into() {
            return Err(Error::OutOfReach(format!(
                "these patterns are too rare to watch with {coin} heads: each takes over {} tosses on average",
                grouped(MOST_WATCHED_TOSSES)
            )));
        }
        Ok(())
    }

    /// Plays games into `tally` until it holds `games`.
    pub(crate) fn play_until(
        &self,
        games: u64,
        tally: &mut Tally,
        generator: &mut Generator,
        progress: &Progress,
    ) -> Result<(), Error> {
        while tally.games() < games {
            progress.check()?;
            tally.add(self.play(generator, progress, |_| {})?);
            progress.advance(1);
        }
        Ok(())
    }
}
