//! Who wins any variant, and how.

mod cards;
mod closed_form;
mod distances;
#[cfg(test)]
mod tests;
mod winners;

use std::iter;

use super::error::Error;
use super::rules::{Finish, Position, Standing, Variant};
use super::steps::Steps;
use crate::Progress;
use cards::CardSolver;
use distances::Distances;
use winners::Winners;

pub use closed_form::ClosedForm;
pub use distances::Period;

/// A solved [`Variant`]. Making it does all the slow work.
#[derive(Clone, Debug)]
pub struct Solver {
    variant: Variant,
    method: Method,
}

#[derive(Clone, Debug)]
enum Method {
    ClosedForm(ClosedForm),
    Distances(Distances),
    Cards(CardSolver),
}

impl Method {
    fn new(variant: &Variant, progress: &Progress) -> Result<Self, Error> {
        Ok(if let Some(form) = ClosedForm::of(variant) {
            Self::ClosedForm(form)
        } else if let Some(each) = variant.cards() {
            Self::Cards(CardSolver::new(variant, each, progress)?)
        } else {
            Self::Distances(Distances::new(variant, progress)?)
        })
    }
}

/// A number that leaves the opponent lost. If 0 is one, go second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WinningNumber {
    pub number: u64,
    /// The step by which it must be said, if that matters.
    pub step: Option<u64>,
}

/// Whether saying a number wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worth {
    Wins,
    /// It wins only when said with this step, which the opponent then may not use.
    WinsByStep(u64),
    Loses,
}

impl Solver {
    /// The most winning moves that are listed.
    const MOST_LISTED: usize = Steps::MOST as usize;

    /// Solves `variant`.
    ///
    /// # Errors
    /// When it is past a limit: too many steps or cards, or an N beyond the search for a period.
    pub fn new(variant: &Variant) -> Result<Self, Error> {
        Self::with_progress(variant, &Progress::default())
    }

    /// As [`Solver::new`], but another thread can watch or cancel the work.
    ///
    /// ```
    /// use oddsmith::Progress;
    /// use oddsmith::say_n::{Error, Solver, Variant};
    ///
    /// let progress = Progress::default();
    /// progress.cancel();
    /// let solved = Solver::with_progress(&Variant::new(1000, "2,5,9".parse()?)?, &progress);
    /// assert!(matches!(solved, Err(Error::Cancelled)));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Solver::new`], and when cancelled.
    pub fn with_progress(variant: &Variant, progress: &Progress) -> Result<Self, Error> {
        if !variant.is_counted() && variant.steps().len() > Steps::MOST {
            return Err(Error::TooManySteps(variant.steps().len()));
        }

        let method = match Method::new(&variant.without_ample_cards(), progress) {
            // Vast steps can hide the period, and yet make few positions of the cards.
            Err(Error::NoPeriod(_)) if variant.cards().is_some() => Method::new(variant, progress),
            method => method,
        }?;

        Ok(Self {
            variant: variant.clone(),
            method,
        })
    }

    /// As [`Variant::plain`]. That game has a closed form, so it is never refused.
    pub(super) fn plain(n: u64, k: u64) -> Self {
        Self {
            variant: Variant::plain(n, k),
            method: Method::ClosedForm(ClosedForm::new(n, k, Finish::ReachLoses)),
        }
    }

    pub(crate) fn variant(&self) -> &Variant {
        &self.variant
    }

    pub(super) fn closed_form(&self) -> Option<ClosedForm> {
        match self.method {
            Method::ClosedForm(form) => Some(form),
            Method::Distances(_) | Method::Cards(_) => None,
        }
    }

    /// The numbers to say next that win against any defence, in order.
    ///
    /// `position` must come from [`Variant::start`] and [`Variant::play`] of the variant that was
    /// solved. For a position of another variant the answer means nothing.
    ///
    /// Only the first 1,000 are given. There are more only when K is larger than that and passing N
    /// wins, and then the rest run on to the count plus K.
    pub fn winning_moves(&self, position: &Position) -> Vec<u64> {
        let moves = self.variant.moves(position);
        let Method::ClosedForm(form) = self.method else {
            return moves.filter(|&said| self.wins(position, said)).collect();
        };

        match form.winning_move(position.count()) {
            Some(best)
                if best == self.variant.n() && self.variant.finish() == Finish::ReachWins =>
            {
                let highest = position.count() + self.variant.steps().largest();
                (best..=highest).take(Self::MOST_LISTED).collect()
            }
            best => best.into_iter().collect(),
        }
    }

    /// How many winning moves there are, listed or not.
    pub(crate) fn count_winning_moves(&self, position: &Position) -> u64 {
        let listed = self.winning_moves(position);
        match (&self.method, &listed[..]) {
            (Method::ClosedForm(_), [first, _, ..]) => {
                position.count() + self.variant.steps().largest() - first + 1
            }
            _ => listed.len() as u64,
        }
    }

    fn wins(&self, position: &Position, said: u64) -> bool {
        let next = self.variant.play(position, said);
        next.is_ok_and(|next| !self.is_won_for_mover(&next))
    }

    /// Whether the player whose turn it is wins with best play, or has won already.
    pub(crate) fn is_won_for_mover(&self, position: &Position) -> bool {
        if position.count() >= self.variant.n() {
            return self.variant.standing(position) == Standing::LastMoverLost;
        }

        let worth = match &self.method {
            Method::Cards(cards) => cards.winners(position).map(|found| self.worth_of(found)),
            _ => self.worth(position.count()),
        };
        match worth {
            Some(Worth::Wins) => false,
            Some(Worth::WinsByStep(step)) => position.last_step() != Some(step),
            Some(Worth::Loses) | None => true,
        }
    }

    /// Whether saying `number` wins, or `None` when that depends on the last step or the cards.
    pub(crate) fn is_winning_number(&self, number: u64) -> Option<bool> {
        match self.worth(number)? {
            Worth::Wins => Some(true),
            Worth::WinsByStep(step) if step <= number => None,
            Worth::WinsByStep(_) | Worth::Loses => Some(false),
        }
    }

    /// `None` when it depends on the cards.
    pub(crate) fn worth(&self, number: u64) -> Option<Worth> {
        let n = self.variant.n();
        let wins = match &self.method {
            _ if number >= n => match self.variant.finish() {
                Finish::ReachLoses => false,
                Finish::ReachWins => true,
                Finish::Exact => number == n,
            },
            Method::ClosedForm(form) => form.is_winning_number(number),
            Method::Distances(table) => return Some(self.worth_of(table.winners(n - number))),
            Method::Cards(_) => return None,
        };

        Some(if wins { Worth::Wins } else { Worth::Loses })
    }

    /// The worth of moving to a position from which these steps win.
    fn worth_of(&self, winners: Winners) -> Worth {
        let only = winners.only();
        match only.and_then(|index| self.variant.steps().iter().nth(index)) {
            Some(step) => Worth::WinsByStep(step),
            None if winners == Winners::NONE => Worth::Wins,
            None => Worth::Loses,
        }
    }

    /// Whether the count is too little to tell a winning number, because cards can run out.
    pub(crate) fn depends_on_cards(&self) -> bool {
        matches!(self.method, Method::Cards(_))
    }

    /// `None` when it depends on the cards, and when none showed within the bound.
    pub(crate) fn period(&self) -> Option<Period> {
        match &self.method {
            Method::ClosedForm(form) => Some(Period {
                length: form.round,
                lead_in: 0,
            }),
            Method::Distances(table) => table.period(),
            Method::Cards(_) => None,
        }
    }

    /// The winning numbers from N downwards. With cards the count is not enough to tell, so they
    /// are the winning first moves.
    pub(crate) fn winning_numbers(&self) -> Box<dyn Iterator<Item = WinningNumber> + '_> {
        let always = |number| WinningNumber { number, step: None };

        match &self.method {
            Method::ClosedForm(form) => {
                let earlier = |number: &u64| number.checked_sub(form.round);
                Box::new(iter::successors(Some(form.goal), earlier).map(always))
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

/// The solved playground game.
impl Default for Solver {
    fn default() -> Self {
        let usual = Variant::default();
        Self::plain(usual.n(), usual.steps().largest())
    }
}

fn by_step(number: u64, step: u64) -> WinningNumber {
    WinningNumber {
        number,
        step: Some(step),
    }
}
