//! Patterns in alphabetical order, however many there are.

use std::sync::Arc;

use rayon::prelude::*;

use super::{Alphabet, Pattern, PatternSet};

/// Patterns in alphabetical order, either listed or described.
#[derive(Clone, Debug)]
pub(crate) enum Patterns {
    Listed(Alphabet, Arc<Vec<Pattern>>),
    Described(PatternSet),
}

impl Patterns {
    pub(crate) fn listed(alphabet: Alphabet, mut patterns: Vec<Pattern>) -> Self {
        patterns.par_sort_unstable_by_key(|&pattern| alphabet.sort_key(pattern));
        Self::Listed(alphabet, Arc::new(patterns))
    }

    pub(crate) fn len(&self) -> usize {
        match self {
            Self::Listed(_, patterns) => patterns.len(),
            Self::Described(set) => set.len(),
        }
    }

    pub(crate) fn get(&self, index: usize) -> Option<Pattern> {
        match self {
            Self::Listed(_, patterns) => patterns.get(index).copied(),
            Self::Described(set) => set.get(index),
        }
    }

    /// How many members come before `pattern`, which need not be one.
    pub(crate) fn position(&self, pattern: Pattern) -> usize {
        match self {
            Self::Listed(alphabet, patterns) => {
                let key = alphabet.sort_key(pattern);
                patterns.partition_point(|&member| alphabet.sort_key(member) < key)
            }
            Self::Described(set) => set.position(pattern),
        }
    }

    pub(crate) fn contains(&self, pattern: Pattern) -> bool {
        match self {
            Self::Listed(..) => self.get(self.position(pattern)) == Some(pattern),
            Self::Described(set) => set.contains(pattern),
        }
    }
}
