//! The solver's fast path: with steps 1 to K, the winning numbers are K+1 apart.

use crate::say_n::rules::{Finish, Variant};

#[derive(Clone, Copy, Debug)]
pub struct ClosedForm {
    /// The last winning number.
    pub goal: u64,
    /// What the count rises by between one winning number and the next.
    pub round: u64,
}

impl ClosedForm {
    /// Whoever could pass N could also say it, so an exact finish changes no winning number.
    pub fn new(n: u64, k: u64, finish: Finish) -> Self {
        let goal = match finish {
            Finish::ReachLoses => n - 1,
            Finish::ReachWins | Finish::Exact => n,
        };
        Self { goal, round: k + 1 }
    }

    pub fn of(variant: &Variant) -> Option<Self> {
        let k = variant.steps().largest();
        variant
            .is_counted()
            .then(|| Self::new(variant.n(), k, variant.finish()))
    }

    /// The least number to say after `count` that wins.
    pub fn winning_move(self, count: u64) -> Option<u64> {
        let step = self.goal.checked_sub(count)? % self.round;
        (step > 0).then_some(count + step)
    }

    /// What the winning numbers leave when divided by K+1.
    pub fn residue(self) -> u64 {
        self.goal % self.round
    }

    /// Whether saying `number` wins, short of passing N.
    pub fn is_winning_number(self, number: u64) -> bool {
        number <= self.goal && number % self.round == self.residue()
    }
}
