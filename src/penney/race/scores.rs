//! The players' scores as one number, to which a match adds a fixed amount.
//!
//! Only the differences decide, so each digit is a player's lead over the last player.

use super::course::Course;
use super::layer::{Key, SCORE_UNIT};
use crate::penney::pattern::Symbol;

pub struct Scoreboard {
    /// One for each player but the last.
    digits: Vec<Digit>,
    /// What a digit holds when its player is level with the last.
    level: Key,
}

struct Digit {
    unit: Key,
    radix: Key,
}

impl Scoreboard {
    /// For games of `length` symbols, or `None` if their scores do not fit a key. A race that
    /// stops at a match keeps no score.
    pub fn new(course: &Course, length: usize) -> Option<Self> {
        let mut top_scores: Vec<Key> = Pace::of_scorers(course)
            .iter()
            .map(|pace| pace.top_score(length) as Key)
            .collect();
        let level = top_scores.pop().unwrap_or(0);

        let mut digits = Vec::new();
        let mut unit = SCORE_UNIT;
        for top_score in top_scores {
            let radix = level + top_score + 1;
            digits.push(Digit { unit, radix });
            unit = unit.checked_mul(radix)?;
        }
        Some(Self { digits, level })
    }

    /// The key before anyone has scored.
    pub fn start(&self) -> Key {
        self.level * self.one_each()
    }

    /// What is added to a key when each of `players` scores.
    pub fn gain(&self, players: &[usize]) -> Key {
        let gain_of = |&player: &usize| match self.digits.get(player) {
            Some(digit) => digit.unit,
            None => -self.one_each(),
        };
        players.iter().map(gain_of).sum()
    }

    pub fn leaders(&self, key: Key) -> Vec<usize> {
        let leads = self.digits.iter();
        let leads = leads.map(|digit| key / digit.unit % digit.radix);
        leaders(&Vec::from_iter(leads.chain([self.level])))
    }

    fn one_each(&self) -> Key {
        self.digits.iter().map(|digit| digit.unit).sum()
    }
}

/// The players who share the top score.
pub fn leaders<T: Ord>(scores: &[T]) -> Vec<usize> {
    let top = scores.iter().max();
    (0..scores.len())
        .filter(|&player| Some(&scores[player]) == top)
        .collect()
}

/// How fast a pattern can score.
pub struct Pace {
    length: usize,
    /// The fewest symbols from one match to the next.
    period: usize,
}

impl Pace {
    /// Each player's, or none if the race keeps no score.
    pub fn of_scorers(course: &Course) -> Vec<Self> {
        if course.stops_at_a_match() {
            return Vec::new();
        }
        course.patterns.iter().map(|each| Self::of(each)).collect()
    }

    fn of(pattern: &[Symbol]) -> Self {
        let length = pattern.len();
        let period = (1..length).find(|&shift| pattern.starts_with(&pattern[shift..]));
        Self {
            length,
            period: period.unwrap_or(length),
        }
    }

    pub fn top_score(&self, symbols: usize) -> usize {
        let after_first = symbols.checked_sub(self.length);
        after_first.map_or(0, |symbols| 1 + symbols / self.period)
    }
}
