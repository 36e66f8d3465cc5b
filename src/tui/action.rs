//! Everything that a key or a click can ask for.

use super::Tab;
use crate::penney::Pattern;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Quit,
    Suspend,
    Help,
    Open(Tab),
    NextTab,
    PreviousTab,
    Copy,
    Export,

    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Home,
    End,
    Confirm,
    Back,
    /// Open the tab's main prompt.
    Type,
    More,
    Fewer,
    NextView,
    PreviousView,
    New,

    /// Clicks, by the position of the thing in its own list.
    View(usize),
    Row(usize),
    Bar(usize),
    Pair(Pattern, Pattern),
    Say(u64),
    Answer(usize),

    BestReply,
    NextOptimal,
    Rules,
    Deck,
    Zoom,
    Sort,
    Filter,
    Why,
    Play,
    Step,
    Animate,
    FastForward,

    SetGame,
    Starter,
    Opponent,
    Ending,
    Undo,
    Hint,
    Secret,
    Resign,
    Protocol,

    Whose,
    Suit,
    Cumulative,
    Logarithmic,
    Puzzle,
    Presets,
    ClearField,
    ClearAll,
    CopyCommand,
}

impl Action {
    /// Where a move up or down a list of `len` rows lands, or `None` for any other action.
    pub(super) fn in_list(self, at: usize, len: usize, page: usize) -> Option<usize> {
        let to = match self {
            Self::Up => at.saturating_sub(1),
            Self::Down => at + 1,
            Self::PageUp => at.saturating_sub(page.max(1)),
            Self::PageDown => at + page.max(1),
            Self::Home => 0,
            Self::End => len,
            _ => return None,
        };
        Some(to.min(len.saturating_sub(1)))
    }

    /// Left and right as up and down, for a list that lies on its side.
    pub(super) fn turned(self) -> Self {
        match self {
            Self::Left => Self::Up,
            Self::Right => Self::Down,
            other => other,
        }
    }
}

/// The item `steps` after `current` in a ring.
pub(super) fn cycled<T: Copy + PartialEq>(ring: &[T], current: T, steps: isize) -> T {
    let at = ring.iter().position(|&item| item == current).unwrap_or(0);
    ring[(at as isize + steps).rem_euclid(ring.len() as isize) as usize]
}

/// The first row of a window of `height` rows that starts as near `top` as it can and shows row `at`.
pub(super) fn scrolled(top: usize, at: usize, height: usize, len: usize) -> usize {
    let height = height.max(1);
    // A step past the edge scrolls by a step; a jump lands in the middle.
    let is_far = at + 1 < top || at > top + height;
    let top = if is_far {
        at.saturating_sub(height / 2)
    } else {
        top.min(at).max((at + 1).saturating_sub(height))
    };
    top.min(len.saturating_sub(height))
}
