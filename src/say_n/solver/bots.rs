//! The computer's choice of move in any variant. Each is `None` once the game is over.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::{Method, Solver};
use crate::random::Generator;
use crate::say_n::{Finish, Game, Position};

impl Solver {
    /// A winning move, or else a varied one that keeps the game going.
    pub(crate) fn perfect_move(
        &self,
        position: &Position,
        generator: &mut Generator,
    ) -> Option<u64> {
        self.choose(position, generator, Game::perfect_move, |_| true)
    }

    /// A practised player's move: perfect over the last two rounds, and before that every other
    /// time.
    pub(crate) fn good_move(&self, position: &Position, generator: &mut Generator) -> Option<u64> {
        let distance = self.variant.n().saturating_sub(position.count());
        let is_near = distance <= 2 * (self.variant.steps().largest() + 1);

        self.choose(position, generator, Game::good_move, |generator| {
            is_near || generator.random()
        })
    }

    /// A beginner's move: it sees a win one move away, and before that mostly guesses.
    pub(crate) fn fallible_move(
        &self,
        position: &Position,
        generator: &mut Generator,
    ) -> Option<u64> {
        self.choose(position, generator, Game::fallible_move, |generator| {
            generator.random_ratio(1, 5)
        })
    }

    fn choose(
        &self,
        position: &Position,
        generator: &mut Generator,
        in_closed_form: fn(Game, u64, &mut Generator) -> u64,
        thinks: impl FnOnce(&mut Generator) -> bool,
    ) -> Option<u64> {
        let lowest = self.variant.moves(position).next()?;
        if let Method::ClosedForm(game) = self.method {
            return Some(in_closed_form(game, position.count(), generator));
        }

        let winning = self.winning_moves(position);
        if let Some(&said) = winning.iter().find(|&&said| self.settles(position, said)) {
            return Some(said);
        }
        if !winning.is_empty() && thinks(generator) {
            return winning.choose(generator).copied();
        }

        let moves = self.variant.moves(position);
        let below_n: Vec<_> = moves.filter(|&said| said < self.variant.n()).collect();
        Some(below_n.choose(generator).copied().unwrap_or(lowest))
    }

    /// Whether a winning move leaves the opponent no move, or only ones that lose at once.
    fn settles(&self, position: &Position, said: u64) -> bool {
        let variant = &self.variant;
        let is_fatal = |reply| variant.finish() == Finish::ReachLoses && reply >= variant.n();

        let next = variant.play(position, said);
        next.is_ok_and(|next| variant.moves(&next).all(is_fatal))
    }
}
