//! Which numbers win, and the computer's choice of move.

use rand::Rng;

use super::{Ending, Game};
use crate::random::Generator;

impl Game {
    /// The number to say after `count` that wins against any defence.
    ///
    /// `None` when every move loses, or the game is over. Under [`Ending::Wins`] the last move is N
    /// exactly.
    pub fn winning_move(self, count: u64) -> Option<u64> {
        let step = self.goal().checked_sub(count)? % self.round();
        (step > 0).then_some(count + step)
    }

    /// Whether saying `number` leaves the opponent lost.
    pub(crate) fn is_winning_number(self, number: u64) -> bool {
        if self.is_over(number) {
            self.ending() == Ending::Wins
        } else {
            number % self.round() == self.residue()
        }
    }

    /// What the winning numbers leave when divided by K+1.
    pub(crate) fn residue(self) -> u64 {
        self.goal() % self.round()
    }

    /// The winning move, or else a varied one that keeps the game going for the opponent to go
    /// wrong.
    pub(crate) fn perfect_move(self, count: u64, generator: &mut Generator) -> u64 {
        self.winning_move(count)
            .unwrap_or_else(|| self.random_move(count, generator))
    }

    /// A beginner's move: it sees a win one move away, and before that mostly guesses.
    pub(crate) fn fallible_move(self, count: u64, generator: &mut Generator) -> u64 {
        if let Some(best) = self.winning_move(count) {
            let is_obvious = best == self.goal();
            if is_obvious || generator.random_ratio(1, 5) {
                return best;
            }
        }

        self.random_move(count, generator)
    }

    /// A practised player's move: perfect over the last two rounds, and before that every other time.
    pub(crate) fn good_move(self, count: u64, generator: &mut Generator) -> u64 {
        match self.winning_move(count) {
            Some(best) if self.goal() - best <= self.round() || generator.random() => best,
            _ => self.random_move(count, generator),
        }
    }

    /// What the count rises by between one winning number and the next.
    pub(crate) fn round(self) -> u64 {
        self.k() + 1
    }

    /// The last winning number.
    pub(super) fn goal(self) -> u64 {
        match self.ending() {
            Ending::Loses => self.n() - 1,
            Ending::Wins => self.n(),
        }
    }

    /// Any legal move below N, if there is one.
    fn random_move(self, count: u64, generator: &mut Generator) -> u64 {
        let moves = self.moves(count);
        let lowest = *moves.start();
        let highest_safe = (self.n() - 1).min(*moves.end());

        generator.random_range(lowest..=highest_safe.max(lowest))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::random::seeded;

    fn small_games() -> impl Iterator<Item = Game> {
        let games = (1..=40).flat_map(|n| (1..=12).map(move |k| Game::new(n, k).unwrap()));
        games.flat_map(|game| [game, game.with_ending(Ending::Wins)])
    }

    /// For each number, whether saying it wins, by searching the game tree from its leaves.
    fn searched(game: Game) -> Vec<bool> {
        let n = game.n() as usize;
        let k = game.k() as usize;

        let mut wins = vec![game.ending() == Ending::Wins; n + k + 1];
        for number in (0..n).rev() {
            wins[number] = !wins[number + 1..=number + k].contains(&true);
        }
        wins
    }

    #[test]
    fn the_formula_agrees_with_game_tree_search() {
        for game in small_games() {
            let wins = searched(game);
            for count in 0..=game.n() + game.k() {
                assert_eq!(
                    game.is_winning_number(count),
                    wins[count as usize],
                    "{game:?} at {count}"
                );

                let best = game
                    .moves(count)
                    .find(|&said| !game.is_over(count) && wins[said as usize]);
                assert_eq!(game.winning_move(count), best, "{game:?} at {count}");
            }
        }
    }

    #[test]
    fn the_computer_moves_legally_and_never_loses_at_once_by_choice() {
        let generator = &mut seeded(1);
        for game in small_games() {
            for count in 0..game.n() {
                let perfect = game.perfect_move(count, generator);
                assert_eq!(
                    game.is_winning_number(perfect),
                    !game.is_winning_number(count)
                );

                for said in [perfect, game.fallible_move(count, generator)] {
                    assert!(game.check_move(count, said).is_ok());

                    let ends = match game.ending() {
                        Ending::Loses => count + 1 == game.n(),
                        Ending::Wins => count + game.k() >= game.n(),
                    };
                    assert_eq!(game.is_over(said), ends, "{game:?} at {count}");
                }
            }
        }
    }

    #[test]
    fn hopeless_and_fallible_moves_vary() {
        let game = Game::new(21, 3).unwrap();
        let generator = &mut seeded(2);

        let hopeless: BTreeSet<_> = (0..60).map(|_| game.perfect_move(4, generator)).collect();
        assert_eq!(hopeless, [5, 6, 7].into());

        let fallible: BTreeSet<_> = (0..60).map(|_| game.fallible_move(5, generator)).collect();
        assert_eq!(fallible, [6, 7, 8].into());

        assert!((0..60).all(|_| game.fallible_move(17, generator) == 20));
    }

    #[test]
    fn a_good_player_slips_early_but_never_in_the_last_two_rounds() {
        let game = Game::CLASSIC;
        let generator = &mut seeded(3);
        let mut moves_after = |count| {
            (0..60)
                .map(|_| game.good_move(count, generator))
                .collect::<BTreeSet<_>>()
        };

        assert_eq!(moves_after(9), [10, 11, 12].into());
        assert_eq!(moves_after(13), [16].into());
    }

    #[test]
    fn the_largest_games_do_not_overflow() {
        let game = Game::new(Game::LARGEST, Game::LARGEST).unwrap();
        assert_eq!(game.winning_move(0), Some(Game::LARGEST - 1));
        assert_eq!(game.winning_move(u64::MAX), None);
    }
}
