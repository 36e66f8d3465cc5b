//! Races: any patterns, of any lengths, on a coin, a die, weighted symbols or a deck.
//!
//! ```
//! use oddsmith::penney::Coin;
//! use oddsmith::penney::race::{Ending, Race, Source};
//!
//! let wait = Race::new(Source::die(6)?, &["66"], Ending::FirstMatch)?.odds()?;
//! assert_eq!(wait.mean_length.to_string(), "42");
//!
//! let litt = Race::new(Source::coin(Coin::FAIR), &["HH", "HT"], Ending::MostIn(4))?.odds()?;
//! assert_eq!(litt.wins[1].to_string(), "3/8");
//! # Ok::<(), oddsmith::penney::Error>(())
//! ```

mod course;
mod deal;
mod endings;
mod graph;
mod layer;
mod loops;
mod most;
mod overlaps;
mod price;
mod scores;
mod standings;
#[cfg(test)]
mod tests;
mod weights;
mod within;

pub use super::source::Source;
pub use course::Ending;

pub(crate) use super::limits::MOST_PATTERNS;
pub(crate) use deal::{Dealt, RaceStep};
pub(crate) use endings::EndChances;

use num_bigint::BigUint;
use num_rational::BigRational;
use rayon::prelude::*;

use super::error::Error;
use crate::probability::reduced;
use crate::{Probability, Progress};
use course::{Course, Ways};

/// From one to 20 different patterns of up to 100 symbols, on one source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Race {
    course: Course,
}

/// How a race ends. The wins and the draw add up to 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Odds {
    /// The chance that each pattern wins outright, in the order given.
    pub wins: Vec<Probability>,
    /// The chance that none does.
    pub draw: Probability,
    /// The mean number of symbols drawn. For a lone pattern on an endless source, it is the wait.
    pub mean_length: BigRational,
}

impl Race {
    /// Reads the patterns, in either case and with any spaces, commas or dashes. A coin or a deck
    /// takes R, H or 1 and B, T or 0, or their names.
    ///
    /// # Errors
    /// When a pattern has a symbol that the source lacks, two are equal, the deck lacks their
    /// cards, the race could never end, or a number or length is past its limit.
    pub fn new(
        source: Source,
        patterns: &[impl AsRef<str>],
        ending: Ending,
    ) -> Result<Self, Error> {
        let course = Course::new(source, patterns, ending)?;
        Ok(Self { course })
    }

    /// The patterns, in the source's own letters.
    pub fn patterns(&self) -> Vec<String> {
        let patterns = self.course.patterns.iter();
        patterns
            .map(|pattern| self.course.source.spell(pattern))
            .collect()
    }

    /// Each pattern's exact chance, the draw and the mean length.
    ///
    /// # Errors
    /// At once, when counting would take too much time or memory.
    pub fn odds(&self) -> Result<Odds, Error> {
        self.odds_with_progress(&Progress::default())
    }

    /// As [`Race::odds`], for watching or cancelling from another thread.
    ///
    /// # Errors
    /// Also when the work is cancelled.
    pub fn odds_with_progress(&self, progress: &Progress) -> Result<Odds, Error> {
        let course = &self.course;
        let ways = match (course.longest_game(), course.ending) {
            (None, _) => overlaps::count(course, progress)?,
            (_, Ending::MostIn(length)) if course.patterns.len() == 1 => Ways::unopposed(length),
            (_, Ending::MostIn(length)) => most::count(course, length, progress)?,
            (Some(length), _) => within::count(course, length, progress)?,
        };
        Odds::of(ways, progress)
    }

    pub(crate) fn source(&self) -> &Source {
        &self.course.source
    }

    pub(crate) fn ending(&self) -> Ending {
        self.course.ending
    }

    /// The most symbols that a game can draw, if there is a most.
    pub(crate) fn longest_game(&self) -> Option<usize> {
        self.course.longest_game()
    }

    /// The game that `seed` deals.
    pub(crate) fn deal(&self, seed: u64, progress: &Progress) -> Result<Dealt, Error> {
        Dealt::of(&self.course, seed, progress)
    }

    pub(crate) fn endings(&self, progress: &Progress) -> Result<EndChances, Error> {
        let Ending::MostIn(length) = self.ending() else {
            return EndChances::of_first_matches(&self.course, progress);
        };

        let odds = self.odds_with_progress(progress)?;
        let chances = odds.wins.iter().chain([&odds.draw]);
        Ok(EndChances::all_at(
            length,
            &Vec::from_iter(chances.map(Probability::to_f64)),
        ))
    }
}

impl Odds {
    fn of(ways: Ways, progress: &Progress) -> Result<Self, Error> {
        let all: BigUint = ways.by_result.iter().sum();

        let reduce = |ways| {
            progress.check()?;
            Ok(Probability::of_big(ways, all.clone()))
        };
        let chances = ways.by_result.into_par_iter().map(reduce);
        let mut wins = chances.collect::<Result<Vec<_>, Error>>()?;

        let (length, all) = reduced(ways.length, all).into_raw();

        Ok(Self {
            draw: wins.pop().unwrap_or(Probability::ZERO),
            wins,
            mean_length: BigRational::new_raw(length.into(), all.into()),
        })
    }
}
