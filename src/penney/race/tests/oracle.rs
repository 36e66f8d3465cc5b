//! Races worked out from the rules alone, on plain text.

use std::collections::BTreeMap;

use num_rational::BigRational;
use num_traits::{One, Zero};

use crate::penney::race::Ending;

/// Each player's chance, then the draw's, then the mean length.
pub(super) type PlainAnswer = Vec<BigRational>;

#[derive(Debug)]
pub(super) struct Plain {
    pub(super) patterns: Vec<String>,
    /// Each letter with its weight, or with its number of cards.
    pub(super) tickets: Vec<(char, usize)>,
    pub(super) is_deck: bool,
    pub(super) ending: Ending,
}

fn whole(number: usize) -> BigRational {
    BigRational::from_integer(number.into())
}

impl Plain {
    /// Each letter that can follow `drawn`, with its chance.
    fn next_letters(&self, drawn: &str) -> Vec<(char, BigRational)> {
        let left = self.tickets.iter().map(|&(letter, tickets)| {
            let gone = usize::from(self.is_deck) * drawn.matches(letter).count();
            (letter, tickets - gone)
        });
        let total: usize = left.clone().map(|(_, tickets)| tickets).sum();

        left.filter(|&(_, tickets)| tickets > 0)
            .map(|(letter, tickets)| (letter, whole(tickets) / whole(total)))
            .collect()
    }

    pub(super) fn scores(&self, drawn: &str) -> Vec<usize> {
        let score = |pattern: &String| {
            let ends = 1..=drawn.len();
            ends.filter(|&end| drawn[..end].ends_with(pattern)).count()
        };
        self.patterns.iter().map(score).collect()
    }

    /// The winner, or one past the players for a draw, if the game ends with `drawn`.
    pub(super) fn result(&self, drawn: &str) -> Option<usize> {
        let scores = self.scores(drawn);
        let top = *scores.iter().max().unwrap();
        let draw = scores.len();
        let leaders: Vec<_> = (0..draw).filter(|&at| scores[at] == top).collect();
        let leader = if leaders.len() == 1 { leaders[0] } else { draw };

        match self.ending {
            Ending::MostIn(length) => (drawn.len() == length).then_some(leader),
            _ if top > 0 => Some(leader),
            Ending::Within(length) if drawn.len() == length => Some(draw),
            _ => self.next_letters(drawn).is_empty().then_some(draw),
        }
    }

    /// The result, length and chance of every game of a bounded race.
    pub(super) fn every_game(&self) -> Vec<(usize, usize, BigRational)> {
        let mut games = Vec::new();
        let mut open = vec![(String::new(), BigRational::one())];
        while let Some((drawn, chance)) = open.pop() {
            if let Some(result) = self.result(&drawn) {
                games.push((result, drawn.len(), chance));
                continue;
            }
            for (letter, next) in self.next_letters(&drawn) {
                open.push((format!("{drawn}{letter}"), &chance * next));
            }
        }
        games
    }

    /// As [`Self::every_game`], but one game stands for all that are sure to go on alike.
    fn merged_games(&self) -> Vec<(usize, usize, BigRational)> {
        let mut games = Vec::new();
        let mut open = vec![(String::new(), BigRational::one())];
        while !open.is_empty() {
            let mut alike = BTreeMap::new();
            for (drawn, chance) in open {
                if let Some(result) = self.result(&drawn) {
                    games.push((result, drawn.len(), chance));
                    continue;
                }
                for (letter, next) in self.next_letters(&drawn) {
                    let drawn = format!("{drawn}{letter}");
                    let game = alike.entry(self.likeness(&drawn));
                    game.or_insert((drawn, BigRational::zero())).1 += &chance * next;
                }
            }
            open = alike.into_values().collect();
        }
        games
    }

    /// The red cards gone, the scores, and how much of each pattern is matched.
    fn likeness(&self, drawn: &str) -> Vec<usize> {
        let matched = self.patterns.iter().filter_map(|pattern| {
            (0..=pattern.len()).rfind(|&length| drawn.ends_with(&pattern[..length]))
        });
        let reds = drawn.matches('R').count();
        matched.chain(self.scores(drawn)).chain([reds]).collect()
    }

    pub(super) fn by_listing(&self) -> PlainAnswer {
        self.summed(self.every_game())
    }

    pub(super) fn by_merging(&self) -> PlainAnswer {
        self.summed(self.merged_games())
    }

    fn summed(&self, games: Vec<(usize, usize, BigRational)>) -> PlainAnswer {
        let mut answer = vec![BigRational::zero(); self.patterns.len() + 2];
        for (result, length, chance) in games {
            answer[result] += &chance;
            answer[self.patterns.len() + 1] += chance * whole(length);
        }
        answer
    }

    /// An endless first match, as a Markov chain on the starts of the patterns.
    pub(super) fn by_markov_chain(&self) -> PlainAnswer {
        let mut starts: Vec<&str> = self
            .patterns
            .iter()
            .flat_map(|pattern| (0..pattern.len()).map(|length| &pattern[..length]))
            .collect();
        starts.sort();
        starts.dedup();

        // A row says that a state's answer is the mean of those that follow it.
        let size = starts.len();
        let mut rows = vec![vec![BigRational::zero(); size + self.patterns.len() + 2]; size];
        for (from, row) in rows.iter_mut().enumerate() {
            row[from] += whole(1);
            *row.last_mut().unwrap() = whole(1);

            for (letter, chance) in self.next_letters("") {
                let drawn = format!("{}{letter}", starts[from]);
                let endings = (0..size).filter(|&to| drawn.ends_with(starts[to]));
                match self.result(&drawn) {
                    Some(result) => row[size + result] += chance,
                    None => row[endings.max_by_key(|&to| starts[to].len()).unwrap()] -= chance,
                }
            }
        }

        for last in (1..size).rev() {
            let pivot_row = rows.pop().unwrap();
            for row in rows.iter_mut().filter(|row| !row[last].is_zero()) {
                let factor = &row[last] / &pivot_row[last];
                for (term, pivot_term) in row.iter_mut().zip(&pivot_row) {
                    *term -= &factor * pivot_term;
                }
            }
        }
        let first = &rows[0];
        first[size..].iter().map(|term| term / &first[0]).collect()
    }
}
