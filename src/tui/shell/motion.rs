//! Moving along a list.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Back,
    Forward,
    PageBack,
    PageForward,
    First,
    Last,
    /// A click on this item.
    To(usize),
}

impl Motion {
    /// Where the move lands, from item `at` of `len`, with `page` items in view.
    pub fn apply(self, at: usize, len: usize, page: usize) -> usize {
        let wanted = match self {
            Self::Back => at.saturating_sub(1),
            Self::Forward => at + 1,
            Self::PageBack => at.saturating_sub(page.max(1)),
            Self::PageForward => at + page.max(1),
            Self::First => 0,
            Self::Last => len,
            Self::To(item) => item,
        };
        wanted.min(len.saturating_sub(1))
    }

    /// The same in a ring, where a step past one end comes to the other.
    pub fn round(self, at: usize, len: usize) -> usize {
        match self {
            Self::Back => (at + len - 1) % len,
            Self::Forward => (at + 1) % len,
            _ => self.apply(at, len, 1),
        }
    }
}
