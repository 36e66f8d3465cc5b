//! The numbers that the player to move may choose from.

use std::ops::RangeInclusive;

use crate::say_n::{Position, Variant};

/// The legal moves in order, up to the first that reaches N: any beyond it does the same.
pub(super) enum Choices {
    /// There may be 10^18 of these.
    Run(RangeInclusive<u64>),
    Listed(Vec<u64>),
}

impl Choices {
    pub(super) fn at(variant: &Variant, position: &Position) -> Self {
        let count = position.count();
        if variant.is_counted() && count < variant.n() {
            return Self::Run(count + 1..=variant.n().min(count + variant.steps().largest()));
        }

        let mut listed = Vec::new();
        for number in variant.moves(position) {
            listed.push(number);
            if number >= variant.n() {
                break;
            }
        }
        Self::Listed(listed)
    }

    pub(super) fn len(&self) -> u64 {
        match self {
            Self::Run(run) => run.end() - run.start() + 1,
            Self::Listed(numbers) => numbers.len() as u64,
        }
    }

    pub(super) fn get(&self, index: u64) -> Option<u64> {
        match self {
            Self::Run(run) => (index < self.len()).then(|| run.start() + index),
            Self::Listed(numbers) => numbers.get(usize::try_from(index).ok()?).copied(),
        }
    }

    pub(super) fn first(&self) -> Option<u64> {
        self.get(0)
    }

    pub(super) fn last(&self) -> Option<u64> {
        self.get(self.len().checked_sub(1)?)
    }

    pub(super) fn index_of(&self, number: u64) -> Option<u64> {
        match self {
            Self::Run(run) => run.contains(&number).then(|| number - run.start()),
            Self::Listed(numbers) => Some(numbers.binary_search(&number).ok()? as u64),
        }
    }

    pub(super) fn contains(&self, number: u64) -> bool {
        self.index_of(number).is_some()
    }
}
