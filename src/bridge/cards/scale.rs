//! What each honour is worth.

use std::fmt;

use super::Rank;

/// The points for an ace, king, queen, jack and ten; 4-3-2-1 by default.
///
/// It is read from `A=4,K=3,Q=2,J=1` or `6-4-2-1`. Values are whole, and a suit is worth from 1 to
/// 40.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scale([u8; Rank::HONOURS.len()]);

impl Scale {
    /// The work of counting grows with the cube of a suit's worth.
    pub(in crate::bridge) const MOST_IN_A_SUIT: u32 = 40;

    /// The scale with these values from the ace down, unless a suit's worth is out of bounds.
    pub(in crate::bridge) fn new(values: [u8; 5]) -> Option<Self> {
        let worth: u32 = values.into_iter().map(u32::from).sum();
        (1..=Self::MOST_IN_A_SUIT)
            .contains(&worth)
            .then_some(Self(values))
    }

    /// From the ace down, as `4-3-2-1`.
    pub(crate) fn dashed(self) -> String {
        let last = self.0.iter().rposition(|&points| points > 0).unwrap_or(0);
        let values: Vec<_> = self.0[..=last.max(1)].iter().map(u8::to_string).collect();
        values.join("-")
    }

    /// The ranks that are worth something, from the ace down, with their points.
    pub(super) fn scoring(self) -> impl Iterator<Item = (Rank, u8)> {
        Rank::HONOURS
            .into_iter()
            .zip(self.0)
            .filter(|&(_, points)| points > 0)
    }
}

impl Default for Scale {
    fn default() -> Self {
        Self([4, 3, 2, 1, 0])
    }
}

impl fmt::Display for Scale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entries: Vec<_> = self
            .scoring()
            .map(|(rank, points)| format!("{rank}={points}"))
            .collect();
        f.pad(&entries.join(","))
    }
}
