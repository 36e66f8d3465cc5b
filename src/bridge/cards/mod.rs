//! The things of the game: suits, seats, cards, hands and what they are worth.

mod card;
mod deal;
mod hand;
mod scale;
mod seat;
mod suit;

pub use card::{Card, Rank};
pub use deal::{Deal, Misdeal, PartialDeal};
pub use hand::{Hand, SHAPES, Shape};
pub use scale::Scale;
pub use seat::{BySeat, Seat, Who};
pub use suit::{ByHalf, BySuit, Half, Suit};
