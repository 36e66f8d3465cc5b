//! The things of the game: suits, seats, cards, hands and what they are worth.

mod card;
mod deal;
mod hand;
mod scale;
mod seat;
mod shape;
mod suit;
mod who;
mod whole_deal;

pub use card::{Card, Rank};
pub use hand::Hand;
pub use scale::Scale;
pub use seat::Seat;
pub use shape::Shape;
pub use suit::Suit;
pub use who::Who;
pub use whole_deal::Deal;

pub(super) use deal::{Misdeal, PartialDeal};
pub(super) use seat::BySeat;
pub(super) use shape::SHAPES;
pub(super) use suit::BySuit;
