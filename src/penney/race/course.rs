//! What a race is run over, and its result before any fraction is reduced.

use std::ops::Range;

use num_bigint::BigUint;

use crate::penney::automaton::Automaton;
use crate::penney::error::Error;
use crate::penney::limits::{MOST_PATTERNS, MOST_SYMBOLS_DRAWN};
use crate::penney::pattern::Symbol;
use crate::penney::source::{Deck, Source};
use crate::text::grouped;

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

impl Ending {
    /// What it is called when no pattern wins. Two match at once only if one ends with the other.
    pub(crate) fn no_winner(self, source: &Source, patterns: &[String]) -> &'static str {
        let ends_another = |end: &String| {
            let mut others = patterns.iter().filter(|&other| other != end);
            others.any(|other| other.ends_with(end))
        };

        match self {
            Self::MostIn(_) => "a tie",
            Self::FirstMatch if source.kind().is_endless() => "a tie",
            _ if patterns.iter().any(ends_another) => "no match or a tie",
            _ => "no match",
        }
    }
}

/// A race's source, patterns and ending, checked against each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course {
    pub source: Source,
    pub patterns: Vec<Vec<Symbol>>,
    pub ending: Ending,
    /// The cards that are dealt from, or `None` if the source is endless.
    pub pack: Option<Deck>,
}

impl Course {
    pub fn new(
        source: Source,
        patterns: &[impl AsRef<str>],
        ending: Ending,
    ) -> Result<Self, Error> {
        check_players(patterns.len())?;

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

        let course = Self {
            pack: source.pack(&patterns)?,
            source,
            patterns,
            ending,
        };
        course.check_ending()?;
        Ok(course)
    }

    fn check_ending(&self) -> Result<(), Error> {
        let can_show = |pattern: &Vec<_>| self.source.can_show(pattern);

        match (self.ending, self.pack) {
            (Ending::FirstMatch, _) if !self.patterns.iter().any(can_show) => Err(Error::NeverEnds),
            (Ending::Within(length) | Ending::MostIn(length), _)
                if !(1..=MOST_SYMBOLS_DRAWN).contains(&length) =>
            {
                Err(Error::OutOfReach(format!(
                    "the limit for a race's length is from 1 to {} {}, not {}",
                    grouped(MOST_SYMBOLS_DRAWN),
                    self.source.plural_noun(),
                    grouped(length)
                )))
            }
            (Ending::MostIn(length), Some(pack)) if length > pack.cards() => {
                Err(Error::NotInDeck(format!(
                    "the deck lacks the cards for most in {}: it has {} to deal",
                    grouped(length),
                    pack.cards()
                )))
            }
            _ => Ok(()),
        }
    }

    pub fn automaton(&self) -> Automaton {
        Automaton::new(&self.source, &self.patterns, self.stops_at_a_match())
    }

    /// The numbers of red cards that there can be among the first `drawn` symbols.
    pub fn reds_among(&self, drawn: usize) -> Range<usize> {
        self.pack.map_or(0..1, |pack| pack.reds_among(drawn))
    }

    /// The most symbols that a game can draw, if there is a most.
    pub fn longest_game(&self) -> Option<usize> {
        let stop = match self.ending {
            Ending::FirstMatch => None,
            Ending::Within(length) | Ending::MostIn(length) => Some(length),
        };
        stop.into_iter().chain(self.pack.map(Deck::cards)).min()
    }

    pub fn stops_at_a_match(&self) -> bool {
        !matches!(self.ending, Ending::MostIn(_))
    }

    /// Lists by result have an entry for each player, and then this one.
    pub fn draw_index(&self) -> usize {
        self.patterns.len()
    }

    /// The result when these players share the lead.
    pub fn result_of(&self, leaders: &[usize]) -> usize {
        match leaders {
            [winner] => *winner,
            _ => self.draw_index(),
        }
    }

    /// The result of a first match that ends with these `latest` symbols.
    pub fn result_after(&self, latest: &[Symbol]) -> usize {
        let players = 0..self.patterns.len();
        let matching = players.filter(|&player| latest.ends_with(&self.patterns[player]));
        self.result_of(&Vec::from_iter(matching))
    }

    /// The patterns that can be drawn whole, without another matching on the way.
    pub fn finishers(&self) -> Vec<&[Symbol]> {
        let can_finish = |pattern: &&[Symbol]| {
            let before_last = &pattern[..pattern.len() - 1];
            let is_inside =
                |other: &Vec<_>| before_last.windows(other.len()).any(|run| run == other);
            self.source.can_show(pattern) && !self.patterns.iter().any(is_inside)
        };
        let patterns = self.patterns.iter().map(Vec::as_slice);
        patterns.filter(can_finish).collect()
    }
}

fn check_players(count: usize) -> Result<(), Error> {
    if (1..=MOST_PATTERNS).contains(&count) {
        return Ok(());
    }
    Err(Error::OutOfReach(format!(
        "a race has from 1 to {MOST_PATTERNS} patterns, not {count}"
    )))
}

/// Odds before they are reduced: whole numbers over one denominator.
pub struct Ways {
    /// Each player's, then the draw's. Their sum is the denominator.
    pub by_result: Vec<BigUint>,
    /// Each way counted once for every symbol that it draws.
    pub length: BigUint,
}

impl Ways {
    pub fn none(course: &Course) -> Self {
        Self {
            by_result: vec![BigUint::ZERO; course.draw_index() + 1],
            length: BigUint::ZERO,
        }
    }

    /// A lone pattern always has the most matches in `length` symbols.
    pub fn unopposed(length: usize) -> Self {
        Self {
            by_result: vec![1u32.into(), BigUint::ZERO],
            length: length.into(),
        }
    }
}
