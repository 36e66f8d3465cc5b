//! The rules: what may be said, and when the game ends.

use std::ops::RangeInclusive;

use super::Error;

/// What saying N or more does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// It loses: the usual game.
    #[default]
    Loses,
    /// It wins.
    Wins,
}

/// The rules of one game. A position in it is just the count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    n: u64,
    k: u64,
    ending: Ending,
}

impl Game {
    /// The largest N and K. Their sum fits a signed 64-bit integer, as contest solutions expect.
    pub(crate) const LARGEST: u64 = 10u64.pow(18);

    /// The playground game: count to 21 by ones, twos and threes.
    pub(crate) const CLASSIC: Self = Self {
        n: 21,
        k: 3,
        ending: Ending::Loses,
    };

    /// The game in which a move adds 1 to `k`, and saying `n` or more loses.
    ///
    /// # Errors
    /// When `n` or `k` is outside 1 to 10^18.
    pub fn new(n: u64, k: u64) -> Result<Self, Error> {
        for (name, value) in [('N', n), ('K', k)] {
            if !(1..=Self::LARGEST).contains(&value) {
                return Err(Error::OutOfRange { name, value });
            }
        }

        Ok(Self {
            n,
            k,
            ending: Ending::default(),
        })
    }

    /// The same game with another ending.
    #[must_use]
    pub fn with_ending(self, ending: Ending) -> Self {
        Self { ending, ..self }
    }

    /// The number that ends the game.
    pub fn n(self) -> u64 {
        self.n
    }

    /// The most that one move adds.
    pub fn k(self) -> u64 {
        self.k
    }

    /// What saying N or more does.
    pub fn ending(self) -> Ending {
        self.ending
    }

    /// Checks that `said` may follow `count`.
    ///
    /// # Errors
    /// When it may not, with a message that says what may; and when the game is over.
    pub fn check_move(self, count: u64, said: u64) -> Result<(), Error> {
        if self.is_over(count) {
            return Err(Error::GameOver(count));
        }

        let moves = self.moves(count);
        if moves.contains(&said) {
            Ok(())
        } else {
            Err(Error::IllegalMove {
                said,
                count,
                highest: *moves.end(),
            })
        }
    }

    /// The numbers that may follow `count`.
    pub(crate) fn moves(self, count: u64) -> RangeInclusive<u64> {
        count.saturating_add(1)..=count.saturating_add(self.k)
    }

    pub(crate) fn is_over(self, count: u64) -> bool {
        count >= self.n
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn n_and_k_run_from_one_to_the_largest() {
        assert!(Game::new(1, Game::LARGEST).is_ok());

        let message = |n, k| Game::new(n, k).unwrap_err().to_string();
        assert_eq!(
            message(0, 3),
            "the value of N must be from 1 to 10^18, not 0"
        );
        assert_eq!(
            message(5, Game::LARGEST + 1),
            "the value of K must be from 1 to 10^18, not 1000000000000000001"
        );
    }

    #[test]
    fn a_game_can_be_read_back() {
        let game = Game::new(30, 4).unwrap();

        assert_eq!(game.n(), 30);
        assert_eq!(game.k(), 4);
        assert_eq!(game.ending(), Ending::Loses);
        assert_eq!(game.with_ending(Ending::Wins).ending(), Ending::Wins);
    }

    #[test]
    fn an_illegal_move_is_told_what_is_legal() {
        let check = |k, count, said| Game::new(21, k).unwrap().check_move(count, said);
        let message = |k, count, said| check(k, count, said).unwrap_err().to_string();

        assert!(check(3, 20, 23).is_ok());
        assert_eq!(
            message(3, 8, 12),
            "12 is not a legal move after 8: say a number from 9 to 11"
        );
        assert_eq!(message(1, 8, 8), "8 is not a legal move after 8: say 9");
        assert_eq!(
            message(3, 21, 22),
            "the game is over: the count is already 21"
        );
        assert!(check(3, u64::MAX, u64::MAX).is_err());
    }
}
