//! Who wins any variant, and how.

mod bots;
mod cards;
mod distances;
mod listing;
mod rule;
#[cfg(test)]
mod tests;
mod winners;

use super::{Error, Finish, Game, Position, Standing, Steps, Variant};
use crate::Progress;
use cards::Cards;
use distances::Distances;
use winners::Winners;

/// A solved [`Variant`]. Making it does all the slow work.
#[derive(Clone, Debug)]
pub struct Solver {
    variant: Variant,
    method: Method,
}

#[derive(Clone, Debug)]
enum Method {
    ClosedForm(Game),
    Distances(Distances),
    Cards(Cards),
}

impl Method {
    fn new(variant: &Variant, progress: &Progress) -> Result<Self, Error> {
        Ok(if let Some(game) = variant.closed_form() {
            Self::ClosedForm(game)
        } else if let Some(each) = variant.cards() {
            Self::Cards(Cards::new(variant, each, progress)?)
        } else {
            Self::Distances(Distances::new(variant, progress)?)
        })
    }
}

/// From `lead_in` below N downwards, numbers that are `length` apart fare alike. Neither could be
/// smaller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Period {
    pub(crate) length: u64,
    pub(crate) lead_in: u64,
}

/// Whether saying a number wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Worth {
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
    /// # Errors
    /// As [`Solver::new`], and when cancelled.
    pub fn with_progress(variant: &Variant, progress: &Progress) -> Result<Self, Error> {
        if variant.closed_form().is_none() && variant.steps().len() > Steps::MOST {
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

    /// The plain game has a closed form, so it is never refused.
    pub(crate) fn of_game(game: Game) -> Self {
        Self {
            variant: game.into(),
            method: Method::ClosedForm(game),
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
        let Method::ClosedForm(game) = self.method else {
            return moves.filter(|&said| self.wins(position, said)).collect();
        };

        match game.winning_move(position.count()) {
            Some(best) if best == game.n() && self.variant.finish() == Finish::ReachWins => {
                let highest = position.count() + game.k();
                (best..=highest).take(Self::MOST_LISTED).collect()
            }
            best => best.into_iter().collect(),
        }
    }

    /// How many winning moves there are, listed or not.
    pub(crate) fn count_winning_moves(&self, position: &Position) -> u64 {
        let listed = self.winning_moves(position);
        match (&self.method, &listed[..]) {
            (Method::ClosedForm(game), [first, _, ..]) => position.count() + game.k() - first + 1,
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
            Method::ClosedForm(game) => game.is_winning_number(number),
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
            Method::ClosedForm(game) => Some(Period {
                length: game.round(),
                lead_in: 0,
            }),
            Method::Distances(table) => table.period(),
            Method::Cards(_) => None,
        }
    }
}
