//! Hand patterns.

use std::fmt;
use std::sync::LazyLock;

use super::{BySuit, Hand};

/// A hand's suit lengths from the longest down, whichever suits they are. It displays as `4-4-3-2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape([u8; 4]);

/// All 39 patterns in order, which puts the flattest first.
pub(in crate::bridge) static SHAPES: LazyLock<Vec<Shape>> = LazyLock::new(every_shape);

fn every_shape() -> Vec<Shape> {
    let full = Hand::FULL as u8;

    let mut shapes = Vec::new();
    for longest in 0..=full {
        for second in 0..=longest {
            for third in 0..=second {
                if let Some(shortest) = full.checked_sub(longest + second + third)
                    && shortest <= third
                {
                    shapes.push(Shape([longest, second, third, shortest]));
                }
            }
        }
    }
    shapes
}

impl Shape {
    /// The four lengths, the longest first. They add up to 13.
    pub fn lengths(self) -> [u8; 4] {
        self.0
    }

    pub(in crate::bridge) fn of(lengths: BySuit<u8>) -> Self {
        let mut lengths = lengths.values();
        lengths.sort_unstable_by(|a, b| b.cmp(a));
        Self(lengths)
    }

    /// The place in [`SHAPES`], unless the lengths are not those of a full hand.
    pub(in crate::bridge) fn index(self) -> Option<usize> {
        SHAPES.binary_search(&self).ok()
    }

    pub(in crate::bridge) fn is_balanced(self) -> bool {
        matches!(self.0, [4, 3, 3, 3] | [4, 4, 3, 2] | [5, 3, 3, 2])
    }

    pub(in crate::bridge) fn is_semi_balanced(self) -> bool {
        self.is_balanced() || matches!(self.0, [5, 4, 2, 2] | [6, 3, 2, 2])
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.map(|length| length.to_string()).join("-"))
    }
}
