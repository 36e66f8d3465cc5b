//! The winning numbers, listed.

use std::iter;

use super::{Method, Solver, Worth};

/// A number that leaves the opponent lost. If 0 is one, go second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WinningNumber {
    pub(crate) number: u64,
    /// The step by which it must be said, if that matters.
    pub(crate) step: Option<u64>,
}

impl Solver {
    /// The winning numbers from N downwards. With cards the count is not enough to tell, so they
    /// are the winning first moves.
    pub(crate) fn winning_numbers(&self) -> Box<dyn Iterator<Item = WinningNumber> + '_> {
        let always = |number| WinningNumber { number, step: None };

        match &self.method {
            Method::ClosedForm(game) => {
                let earlier = |number: &u64| number.checked_sub(game.round());
                Box::new(iter::successors(Some(game.goal()), earlier).map(always))
            }
            Method::Distances(_) => {
                let numbers = (0..=self.variant.n()).rev();
                Box::new(numbers.filter_map(move |number| match self.worth(number)? {
                    Worth::Wins => Some(always(number)),
                    Worth::WinsByStep(step) if step <= number => Some(by_step(number, step)),
                    Worth::WinsByStep(_) | Worth::Loses => None,
                }))
            }
            Method::Cards(_) => {
                let openings = self.winning_moves(&self.variant.start());
                let going_second = openings.is_empty().then(|| always(0));
                let openings = openings.into_iter().rev().map(|said| by_step(said, said));
                Box::new(openings.chain(going_second))
            }
        }
    }
}

fn by_step(number: u64, step: u64) -> WinningNumber {
    WinningNumber {
        number,
        step: Some(step),
    }
}
