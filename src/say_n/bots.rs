//! The computer's choice of move, in any variant.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::rules::{Finish, Position, Variant};
use super::solver::Solver;
use crate::random::Generator;

/// Each sees a win that is one move away. They differ in how often they look further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    /// One time in five.
    Easy,
    /// Over the last two rounds, and before that every other time.
    Good,
    Perfect,
}

impl Bot {
    /// A winning move if it finds one, or else a varied one that keeps the game going. `None` once
    /// the game is over.
    pub fn choose(
        self,
        solver: &Solver,
        position: &Position,
        generator: &mut Generator,
    ) -> Option<u64> {
        let variant = solver.variant();
        let winning = solver.winning_moves(position);

        if let Some(&said) = winning
            .iter()
            .find(|&&said| settles(variant, position, said))
        {
            return Some(said);
        }
        if winning.is_empty() || !self.thinks(variant, position, generator) {
            return guess(solver, position, generator);
        }

        match solver.closed_form() {
            // Short of N only one move wins, so nothing is drawn.
            Some(_) => winning.first().copied(),
            None => winning.choose(generator).copied(),
        }
    }

    fn thinks(self, variant: &Variant, position: &Position, generator: &mut Generator) -> bool {
        let distance = variant.n().saturating_sub(position.count());
        match self {
            Self::Easy => generator.random_ratio(1, 5),
            Self::Good => distance <= 2 * (variant.steps().largest() + 1) || generator.random(),
            Self::Perfect => true,
        }
    }
}

/// Whether a winning move leaves the opponent no move, or only ones that lose at once.
fn settles(variant: &Variant, position: &Position, said: u64) -> bool {
    let is_fatal = |reply| variant.finish() == Finish::ReachLoses && reply >= variant.n();

    let next = variant.play(position, said);
    next.is_ok_and(|next| variant.moves(&next).next().is_none_or(is_fatal))
}

/// Any legal move, and one below N if there is one.
fn guess(solver: &Solver, position: &Position, generator: &mut Generator) -> Option<u64> {
    let variant = solver.variant();
    let lowest = variant.moves(position).next()?;

    // Steps 1 to K may be too many to list.
    if solver.closed_form().is_some() {
        let highest = (variant.n() - 1).min(position.count() + variant.steps().largest());
        return Some(generator.random_range(lowest..=highest.max(lowest)));
    }

    let below_n: Vec<_> = variant
        .moves(position)
        .filter(|&said| said < variant.n())
        .collect();
    Some(below_n.choose(generator).copied().unwrap_or(lowest))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::random::seeded;
    use crate::say_n::steps::LARGEST;

    #[test]
    fn a_bot_moves_legally_and_never_loses_at_once_by_choice() {
        let generator = &mut seeded(1);
        let sizes = (1..=40).flat_map(|n| (1..=12).map(move |k| (n, k)));
        for (n, k) in sizes {
            for (finish, reach) in [(Finish::ReachLoses, 1), (Finish::ReachWins, k)] {
                let variant = Variant::plain(n, k).with_finish(finish);
                let solver = Solver::new(&variant).unwrap();

                for position in (0..n).map(Position::at) {
                    for bot in [Bot::Easy, Bot::Good, Bot::Perfect] {
                        let said = bot.choose(&solver, &position, generator).unwrap();
                        assert!(variant.play(&position, said).is_ok());
                        assert_eq!(said >= n, position.count() + reach >= n, "{variant:?}");
                    }
                }
            }
        }
    }

    fn moves_in_21(bot: Bot, count: u64) -> Vec<u64> {
        let generator = &mut seeded(2);
        let choose = |_| bot.choose(&Solver::default(), &Position::at(count), generator);
        Vec::from_iter((0..60).filter_map(choose).collect::<BTreeSet<_>>())
    }

    #[test]
    fn hopeless_and_easy_moves_vary() {
        assert_eq!(moves_in_21(Bot::Perfect, 4), [5, 6, 7]);
        assert_eq!(moves_in_21(Bot::Easy, 5), [6, 7, 8]);
        assert_eq!(moves_in_21(Bot::Easy, 17), [20]);
    }

    #[test]
    fn the_good_bot_slips_early_but_never_in_the_last_two_rounds() {
        assert_eq!(moves_in_21(Bot::Good, 9), [10, 11, 12]);
        assert_eq!(moves_in_21(Bot::Good, 13), [16]);
    }

    #[test]
    fn the_largest_game_is_played_at_once() {
        let solver = Solver::plain(LARGEST, LARGEST);
        let said = Bot::Easy.choose(&solver, &Position::at(0), &mut seeded(3));
        assert_eq!(said, Some(LARGEST - 1));
    }
}
