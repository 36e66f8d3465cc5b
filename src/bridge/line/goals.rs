//! Sets of goals, and lists of such sets in which none contains another.
//!
//! A goal is to take so many tricks in one layout. A plan is known by the goals that it meets.

use std::ops::{BitAnd, BitOr, Sub};

/// A bit for each goal, by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goals<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Goals<WORDS> {
    pub const NONE: Self = Self([0; WORDS]);
    pub const ALL: Self = Self([u64::MAX; WORDS]);

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn is_within(&self, other: &Self) -> bool {
        (*self - *other).is_empty()
    }

    pub fn insert(&mut self, goal: usize) {
        self.0[goal / 64] |= 1 << (goal % 64);
    }

    /// In the order of their numbers.
    pub fn for_each(self, mut visit: impl FnMut(usize)) {
        for (place, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(64 * place + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }

    fn zip(self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|place| {
            join(self.0[place], other.0[place])
        }))
    }
}

impl<const WORDS: usize> FromIterator<usize> for Goals<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(goals: I) -> Self {
        let mut set = Self::NONE;
        goals.into_iter().for_each(|goal| set.insert(goal));
        set
    }
}

impl<const WORDS: usize> BitAnd for Goals<WORDS> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.zip(other, |one, other| one & other)
    }
}

impl<const WORDS: usize> BitOr for Goals<WORDS> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.zip(other, |one, other| one | other)
    }
}

impl<const WORDS: usize> Sub for Goals<WORDS> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, |one, other| one & !other)
    }
}

/// The goals of each plan that no other plan matches everywhere.
#[derive(Clone, Default)]
pub struct Front<const WORDS: usize>(Vec<Goals<WORDS>>);

impl<const WORDS: usize> Front<WORDS> {
    pub fn of(goals: Goals<WORDS>) -> Self {
        Self(vec![goals])
    }

    pub fn plans(&self) -> &[Goals<WORDS>] {
        &self.0
    }

    /// Whether one plan meets all of `goals`.
    pub fn covers(&self, goals: Goals<WORDS>) -> bool {
        self.0.iter().any(|plan| goals.is_within(plan))
    }

    /// The goals that any plan meets.
    pub fn union(&self) -> Goals<WORDS> {
        self.0.iter().fold(Goals::NONE, |all, &plan| all | plan)
    }

    pub fn add(&mut self, plan: Goals<WORDS>) {
        if !self.covers(plan) {
            self.0.retain(|other| !other.is_within(&plan));
            self.0.push(plan);
        }
    }
}
