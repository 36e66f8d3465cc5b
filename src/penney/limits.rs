//! How long a pattern may be, so that every question ends in reasonable time and memory.
//!
//! `docs/penney.md` prints these tables, and a test keeps the two alike.

use super::{Deck, Error, Game, Pattern, Rules};

/// The deck sizes at which limits change: up to one, two, four and eight decks.
const SIZES: [usize; 4] = [52, 104, 208, Deck::MOST_CARDS];

impl Game {
    fn by_size(self, limits: [usize; 4]) -> usize {
        limits[SIZES
            .iter()
            .take_while(|&&cards| cards < self.deck().cards())
            .count()]
    }

    /// The longest patterns for one pair. Only scoring by cards on a large deck runs out of memory.
    pub(crate) fn pair_limit(self) -> usize {
        match self.rules() {
            Rules::Cards => self.by_size([26, 26, 26, 8]),
            _ => Pattern::LONGEST,
        }
    }

    /// The longest patterns for best replies, matrices and solving.
    pub(crate) fn search_limit(self) -> usize {
        self.by_size(match self.rules() {
            Rules::Coin => [26; 4],
            Rules::Ipsc => [26, 20, 18, 16],
            Rules::FullDeck => [20, 20, 18, 16],
            Rules::Tricks => [10, 9, 7, 6],
            Rules::Cards => [10, 7, 5, 4],
        })
    }

    /// The longest patterns that can be searched and that the deck has cards for; 0 if there are none.
    pub(crate) fn longest_solvable(self) -> usize {
        (1..=self.search_limit())
            .take_while(|&k| self.playable(k).len() > 0)
            .count()
    }

    pub(crate) fn check_pair_limit(self, k: usize) -> Result<(), Error> {
        Error::check_length(k)?;
        if k > self.pair_limit() {
            Err(Error::past_limit(self, k, "one pair", self.pair_limit()))
        } else {
            Ok(())
        }
    }

    /// Checks that patterns of length `k` can be searched, and that there are some.
    pub(crate) fn check_search_limit(self, k: usize) -> Result<(), Error> {
        Error::check_length(k)?;
        if k <= self.search_limit() && self.playable(k).len() > 0 {
            return Ok(());
        }
        Err(match self.longest_solvable() {
            0 => Error::OutOfReach(format!(
                "there is no legal pair under {self}: a game needs both colours"
            )),
            longest if longest < self.search_limit() => Error::OutOfReach(format!(
                "there is no legal pair for k = {k} under {self}: k up to {longest} would fit"
            )),
            longest => Error::past_limit(self, k, "a search", longest),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_states_the_search_limits() {
        for rules in Rules::ALL {
            let limits = SIZES.map(|cards| {
                Game::new(rules, Deck::new(cards / 2, cards / 2).unwrap())
                    .search_limit()
                    .to_string()
            });
            let row = format!("| `{rules}` | {} |", limits.join(" | "));
            assert!(include_str!("../../docs/penney.md").contains(&row), "{row}");
        }
    }
}
