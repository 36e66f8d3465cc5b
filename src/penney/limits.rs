//! How much may be asked, so that every question ends in reasonable time and memory.
//!
//! `docs/penney.md` prints the search limits, and a test keeps the two alike.

use super::counting::longest_countable;
use super::{Deck, Error, Game, Pattern, Scoring};

/// The longest patterns for which a ring is looked for.
pub(crate) const LONGEST_IN_CYCLE: usize = 6;

/// The most replies that a ranking lists.
pub(crate) const MOST_RANKED: usize = 1000;

/// The longest patterns that are searched with a bent coin, for which no theorem names the reply.
const LONGEST_WITH_BENT_COIN: usize = 20;

/// The deck sizes at which limits change: up to one, two, four and eight decks.
const SIZES: [usize; 4] = [52, 104, 208, Deck::MOST_CARDS];

/// Picks the limit for `deck` from one for each of [`SIZES`].
fn by_size(deck: Deck, limits: [usize; SIZES.len()]) -> usize {
    limits[SIZES.partition_point(|&cards| cards < deck.cards())]
}

impl Game {
    /// Whether counting one pair takes tens of megabytes.
    pub(crate) fn takes_much_memory(self) -> bool {
        let [.., four_decks, _] = SIZES;
        self.scoring() == Scoring::Cards
            && self.deck().is_some_and(|deck| deck.cards() > four_decks)
    }

    /// The longest patterns for one pair. Only scoring by cards on a large deck runs out of memory,
    /// and only a finely bent coin out of digits.
    pub(crate) fn pair_limit(self) -> usize {
        if let Some(coin) = self.bent_coin() {
            return longest_countable(coin);
        }

        match (self.scoring(), self.deck()) {
            (Scoring::Cards, Some(deck)) => by_size(deck, [26, 26, 26, 8]),
            _ => Pattern::LONGEST,
        }
    }

    /// The longest patterns for best replies, matrices and solving.
    pub(crate) fn search_limit(self) -> usize {
        if self.bent_coin().is_some() {
            return self.pair_limit().min(LONGEST_WITH_BENT_COIN);
        }
        let Some(deck) = self.deck() else {
            return Pattern::LONGEST;
        };

        let limits = match self.scoring() {
            Scoring::FirstMatch if self.removes_patterns() => [26, 20, 18, 16],
            Scoring::FirstMatch => [20, 20, 18, 16],
            Scoring::Tricks => [10, 9, 7, 6],
            Scoring::Cards => [10, 7, 5, 4],
        };
        by_size(deck, limits)
    }

    /// The longest patterns that can be searched and that there are cards for; 0 if there are none.
    pub(crate) fn longest_solvable(self) -> usize {
        let lengths = 1..=self.search_limit();
        lengths.take_while(|&k| self.has_legal_pair(k)).count()
    }

    fn has_legal_pair(self, k: usize) -> bool {
        self.playable(k).len() > 0
    }

    pub(crate) fn check_pair_limit(self, k: usize) -> Result<(), Error> {
        Error::check_length(k)?;

        let limit = self.pair_limit();
        if k > limit {
            return Err(Error::past_limit(self, k, "one pair", limit));
        }
        Ok(())
    }

    /// Checks that patterns of length `k` can be searched, and that there are some.
    pub(crate) fn check_search_limit(self, k: usize) -> Result<(), Error> {
        Error::check_length(k)?;

        if k > self.search_limit() || !self.has_legal_pair(k) {
            return Err(self.why_no_search(k));
        }
        Ok(())
    }

    fn why_no_search(self, k: usize) -> Error {
        match self.longest_solvable() {
            0 => Error::OutOfReach(format!(
                "there is no legal pair under {self}: a game needs both colours"
            )),
            longest if longest < self.search_limit() => Error::OutOfReach(format!(
                "there is no legal pair for k = {k} under {self}: k up to {longest} would fit"
            )),
            longest => Error::past_limit(self, k, "a search", longest),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::penney::Rules;
    use crate::penney::tests::game;

    #[test]
    fn the_manual_states_the_limits_of_a_bent_coin() {
        let manual = include_str!("../../docs/penney.md");

        for (decimals, heads) in [(2, "0.99"), (3, "0.999"), (4, "0.9999"), (6, "0.999999")] {
            let game = Game::tossing(heads.parse().unwrap()).unwrap();
            let row = format!(
                "| {decimals} | {} | {} |",
                game.search_limit(),
                game.pair_limit()
            );
            assert!(manual.contains(&row), "{row}");
        }
    }

    #[test]
    fn the_manual_states_the_search_limits() {
        let manual = include_str!("../../docs/penney.md");

        for rules in Rules::ALL {
            let limits = SIZES.map(|cards| game(rules, cards / 2, cards / 2).search_limit());
            let cells = limits.map(|limit| limit.to_string());

            let row = format!("| `{rules}` | {} |", cells.join(" | "));
            assert!(manual.contains(&row), "{row}");
        }
    }
}
