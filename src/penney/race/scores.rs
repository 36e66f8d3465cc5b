//! The players' scores as one number, to which a match adds a fixed amount.
//!
//! Only the differences decide, so each digit is a player's lead over the last player.

use super::course::Course;
use super::layer::{SCORE_UNIT, ScoreKey};
use crate::penney::pattern::Symbol;

pub struct Scoreboard {
    /// One for each player but the last.
    digits: Vec<Digit>,
    /// What a digit holds when its player is level with the last.
    level: ScoreKey,
}

struct Digit {
    unit: ScoreKey,
    radix: ScoreKey,
}

impl Scoreboard {
    /// For games of `length` symbols, whose scores must fit a key.
    pub fn new(course: &Course, length: usize) -> Self {
        let paces = Pace::of_each(course);

        let mut digits = Vec::new();
        let mut unit = SCORE_UNIT;
        for radix in radixes(&paces, length) {
            digits.push(Digit { unit, radix });
            unit *= radix;
        }
        let level = level(&paces, length);
        Self { digits, level }
    }

    pub fn fits_a_key(paces: &[Pace], length: usize) -> bool {
        let keys = radixes(paces, length).try_fold(SCORE_UNIT, ScoreKey::checked_mul);
        keys.is_some()
    }

    /// The key before anyone has scored.
    pub fn start(&self) -> ScoreKey {
        self.level * self.one_each()
    }

    /// What is added to a key when each of `players` scores.
    pub fn gain(&self, players: &[usize]) -> ScoreKey {
        let gain_of = |&player: &usize| match self.digits.get(player) {
            Some(digit) => digit.unit,
            None => -self.one_each(),
        };
        players.iter().map(gain_of).sum()
    }

    pub fn leaders(&self, key: ScoreKey) -> Vec<usize> {
        let leads = self.digits.iter();
        let leads = leads.map(|digit| key / digit.unit % digit.radix);
        leaders(&Vec::from_iter(leads.chain([self.level])))
    }

    fn one_each(&self) -> ScoreKey {
        self.digits.iter().map(|digit| digit.unit).sum()
    }
}

/// The furthest that anyone can fall behind the last player.
fn level(paces: &[Pace], length: usize) -> ScoreKey {
    paces
        .last()
        .map_or(0, |last| last.top_score(length) as ScoreKey)
}

/// How many different leads each player but the last can have.
fn radixes(paces: &[Pace], length: usize) -> impl Iterator<Item = ScoreKey> {
    let level = level(paces, length);
    let others = &paces[..paces.len().saturating_sub(1)];
    others
        .iter()
        .map(move |pace| level + pace.top_score(length) as ScoreKey + 1)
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
    pub period: usize,
}

impl Pace {
    pub fn of_each(course: &Course) -> Vec<Self> {
        course.patterns.iter().map(|each| Self::of(each)).collect()
    }

    fn of(pattern: &[Symbol]) -> Self {
        Self {
            length: pattern.len(),
            period: spacing(pattern, pattern),
        }
    }

    pub fn top_score(&self, symbols: usize) -> usize {
        let after_first = symbols.checked_sub(self.length);
        after_first.map_or(0, |symbols| 1 + symbols / self.period)
    }
}

/// The fewest symbols from a match of `earlier` to a match of `later`, and at least one.
pub fn spacing(earlier: &[Symbol], later: &[Symbol]) -> usize {
    let can_follow = |&symbols: &usize| {
        let drawn_already = &later[..later.len() - symbols];
        earlier.ends_with(drawn_already) || drawn_already.ends_with(earlier)
    };
    (1..later.len()).find(can_follow).unwrap_or(later.len())
}
