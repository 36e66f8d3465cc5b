//! Exact answers.
pub mod bridge;
pub mod penney;
mod probability;
mod progress;
mod random;
pub mod say_n;
#[cfg(test)]
mod testing;
mod text;

pub use probability::Probability;
pub use progress::Progress;
