//! The counting behind Penney's answers: in how many orders of the deck each player wins.
//!
//! One pair is counted exactly. The searches also need bounds on Yvonne's chance, so that they can
//! skip pairs: lower ones for many replies at once (`floors`), upper ones for many of her patterns
//! at once (`caps`), and close ones for one pair (`estimate`). `reckoner` chooses the method.

mod arithmetic;
mod caps;
mod cards;
mod chance;
mod coin;
mod count;
mod delegates;
mod estimate;
mod first_match;
mod floors;
mod live;
mod orders;
mod reckoner;
mod recurrence;
mod residues;
mod scored;
mod setting;
mod shared;
mod signature;
mod timeline;
mod tricks;

pub use caps::{Capper, Caps, Threat};
pub use chance::{LeadBounds, RawChance, WinCounts};
pub use coin::{chance_from, conway_number, expected_wait, leading_number};
pub use count::{Count, U256, U448, Width};
pub use delegates::{Delegate, delegates};
pub use floors::ReplyGroup;
pub use live::chances_along;
pub use reckoner::Reckoner;
pub use setting::{SearchMethod, Setting};
pub use timeline::Timeline;
