//! As much as the solver needs to know of the steps that win from a position.

/// None, one or several winning steps. A rule bars at most one step, so which several they are
/// never matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Winners(u16);

impl Winners {
    pub const NONE: Self = Self(u16::MAX);
    /// The player to move wins, whatever the last step was.
    pub const ENOUGH: Self = Self(u16::MAX - 1);

    /// With one more, given by its place among the steps.
    pub fn and(self, index: usize, no_repeat: bool) -> Self {
        if no_repeat && self == Self::NONE {
            Self(index as u16)
        } else {
            Self::ENOUGH
        }
    }

    /// The place of the one winning step, when barring it would leave none.
    pub fn only(self) -> Option<usize> {
        (self.0 < Self::ENOUGH.0).then_some(self.0.into())
    }

    /// Whether moving here by the step at `index` leaves the opponent without a win.
    pub fn are_none_after(self, index: usize) -> bool {
        self == Self::NONE || usize::from(self.0) == index
    }
}
