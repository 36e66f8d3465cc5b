//! Counting deck orders: exactly for one pair, from below for a group of replies, and from above
//! for a sketch of Yvonne's patterns.

mod arithmetic;
mod caps;
mod cards;
mod chance;
mod coin;
mod count;
mod estimate;
mod first_match;
mod floors;
mod live;
mod orders;
mod reckoner;
mod recurrence;
mod residues;
mod scored;
mod signature;
mod timeline;
mod tricks;

pub use caps::{Capper, Caps, Threat};
pub use chance::{LeadBounds, RawChance, WinCounts};
pub use coin::{chance_from, conway_number, expected_wait, leading_number};
pub use count::{Count, U256, U448, Width};
pub use floors::ReplyGroup;
pub use live::chances_along;
pub use reckoner::{Method, Reckoner, Setting};
pub use timeline::Timeline;
