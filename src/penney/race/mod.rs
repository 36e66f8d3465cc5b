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

mod automaton;
mod deal;
mod endings;
mod layer;
mod limits;
mod overlaps;
mod read;
mod scores;
mod source;
mod stepping;
mod symbols;
#[cfg(test)]
mod tests;

use num_bigint::BigUint;
use num_rational::BigRational;
use rayon::prelude::*;

use super::{Deck, Error};
use crate::probability::reduced;
use crate::{Probability, Progress};

pub use source::Source;

pub(crate) use {
    deal::{Dealt, Step},
    endings::Endings,
    limits::MOST_PATTERNS,
};

/// A symbol, as its place among the source's letters.
type Symbol = usize;

/// When a race stops, and who has then won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// The first pattern to match the latest symbols wins. It is a draw if two match at once, or
    /// if the deck runs out.
    FirstMatch,
    /// The same, and also a draw if this many symbols bring no match.
    Within(usize),
    /// The pattern that occurs most often in this many symbols wins, and overlapping occurrences
    /// count. It is a draw if the top score is shared.
    MostIn(usize),
}

/// From one to 20 different patterns of up to 100 symbols, on one source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Race {
    source: Source,
    patterns: Vec<Vec<Symbol>>,
    ending: Ending,
    /// The cards that are dealt from, or `None` if the source is endless.
    pack: Option<Deck>,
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
        limits::check_players(patterns.len())?;

        let patterns = patterns
            .iter()
            .map(|text| source.read_symbols(text.as_ref()))
            .collect::<Result<Vec<_>, _>>()
            .map_err(|mistake| Error::RacePattern(mistake.to_string()))?;
        for (at, pattern) in patterns.iter().enumerate() {
            if patterns[..at].contains(pattern) {
                return Err(Error::Repeated(source.spell(pattern)));
            }
        }

        let race = Self {
            pack: source.pack(&patterns)?,
            source,
            patterns,
            ending,
        };
        race.check_ending()?;
        Ok(race)
    }

    /// The patterns, in the source's own letters.
    pub fn patterns(&self) -> Vec<String> {
        let patterns = self.patterns.iter();
        patterns.map(|pattern| self.source.spell(pattern)).collect()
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
        let ways = match self.longest_game() {
            None => overlaps::count(self, progress)?,
            Some(length) => stepping::count(self, length, progress)?,
        };
        ways.into_odds(progress)
    }

    pub(crate) fn source(&self) -> &Source {
        &self.source
    }

    pub(crate) fn ending(&self) -> Ending {
        self.ending
    }

    /// The most symbols that a game can draw, if there is a most.
    pub(crate) fn longest_game(&self) -> Option<usize> {
        let stop = match self.ending {
            Ending::FirstMatch => None,
            Ending::Within(length) | Ending::MostIn(length) => Some(length),
        };
        stop.into_iter().chain(self.pack.map(Deck::cards)).min()
    }

    fn stops_at_a_match(&self) -> bool {
        !matches!(self.ending, Ending::MostIn(_))
    }

    /// Lists by result have an entry for each player, and then this one.
    fn draw_index(&self) -> usize {
        self.patterns.len()
    }

    /// The result when these players share the lead.
    fn result_of(&self, leaders: &[usize]) -> usize {
        match leaders {
            [winner] => *winner,
            _ => self.draw_index(),
        }
    }
}

/// Odds before they are reduced: whole numbers over one denominator.
struct Ways {
    /// Each player's, then the draw's. Their sum is the denominator.
    by_result: Vec<BigUint>,
    /// Each way counted once for every symbol that it draws.
    length: BigUint,
}

impl Ways {
    fn none(race: &Race) -> Self {
        Self {
            by_result: vec![BigUint::ZERO; race.draw_index() + 1],
            length: BigUint::ZERO,
        }
    }

    fn into_odds(self, progress: &Progress) -> Result<Odds, Error> {
        let all: BigUint = self.by_result.iter().sum();

        let reduce = |ways| {
            progress.check()?;
            Ok(Probability::of_big(ways, all.clone()))
        };
        let chances = self.by_result.into_par_iter().map(reduce);
        let mut wins = chances.collect::<Result<Vec<_>, Error>>()?;

        let (length, all) = reduced(self.length, all).into_raw();

        Ok(Odds {
            draw: wins.pop().unwrap_or(Probability::ZERO),
            wins,
            mean_length: BigRational::new_raw(length.into(), all.into()),
        })
    }
}
