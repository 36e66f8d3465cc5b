//! What the screens of Don't Say N share.

use super::Ladder;
use crate::say_n::Variant;

pub struct SayNTab {
    /// The game that the app opened with, or that was last played.
    pub variant: Variant,
    pub seed: u64,
    pub ladder: Ladder,
}
