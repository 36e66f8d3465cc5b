//! Exact answers.
pub mod penney;
mod probability;
mod progress;
mod random;
#[cfg(test)]
mod testing;
mod text;

pub use probability::Probability;
pub use progress::Progress;
