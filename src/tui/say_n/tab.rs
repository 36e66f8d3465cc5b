//! What the screens of Don't Say N share.

use std::ffi::OsString;

use super::Ladder;
use crate::say_n::Variant;

pub struct SayNTab {
    /// The game that the app opened with, or that was last played.
    pub variant: Variant,
    pub seed: u64,
    /// The command that the app was opened to judge, if any.
    pub solution: Vec<OsString>,
    pub ladder: Ladder,
}
