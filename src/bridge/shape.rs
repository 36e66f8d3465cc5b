//! Hand patterns, and sets of them.

use std::fmt;
use std::sync::LazyLock;

use super::hand::FULL;

/// A hand's suit lengths from the longest down, whichever suits they are. It displays as `4-4-3-2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape([u8; 4]);

/// All 39 patterns, flattest first.
pub(super) static SHAPES: LazyLock<Vec<Shape>> = LazyLock::new(|| {
    let full = FULL as u8;
    let three_longest =
        (0..=full).flat_map(|a| (0..=a).flat_map(move |b| (0..=b).map(move |c| [a, b, c])));
    let lengths =
        three_longest.filter_map(|[a, b, c]| Some([a, b, c, full.checked_sub(a + b + c)?]));
    lengths.filter(|[.., c, d]| d <= c).map(Shape).collect()
});

impl Shape {
    pub(super) fn of(mut lengths: [u8; 4]) -> Self {
        lengths.sort_unstable_by(|a, b| b.cmp(a));
        Self(lengths)
    }

    /// The place in [`SHAPES`], unless the lengths are not those of a full hand.
    pub(super) fn index(self) -> Option<usize> {
        SHAPES.binary_search(&self).ok()
    }

    pub(super) fn is_balanced(self) -> bool {
        matches!(self.0, [4, 3, 3, 3] | [4, 4, 3, 2] | [5, 3, 3, 2])
    }

    pub(super) fn is_semi_balanced(self) -> bool {
        self.is_balanced() || matches!(self.0, [5, 4, 2, 2] | [6, 3, 2, 2])
    }

    /// Whether two different suits have these lengths.
    pub(super) fn has_pair(self, [longer, shorter]: [u8; 2]) -> bool {
        let first = self.0.iter().position(|&length| length == longer);
        first.is_some_and(|place| self.0[place + 1..].contains(&shorter))
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.map(|length| length.to_string()).join("-"))
    }
}
