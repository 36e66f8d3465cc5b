//! Counting deck orders: exactly for one pair, and from below for a group of replies.

mod cards;
mod chance;
mod coin;
mod count;
mod first_match;
mod floors;
mod live;
mod orders;
mod reckoner;
mod recurrence;
mod residues;
mod signature;
mod timeline;
mod tricks;

pub use chance::{RawChance, WinCounts};
pub use coin::{chance_from, conway_number, expected_wait, leading_number};
pub use count::{Count, U256, U448, Width};
pub use floors::ReplyGroup;
pub use live::chances_along;
pub use reckoner::{Reckoner, Setting};
pub use timeline::Timeline;
