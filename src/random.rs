//! The one generator behind every seed.

use rand::SeedableRng;

/// PCG-64 MCG: named, so that a seed gives the same games on every platform.
pub type Generator = rand_pcg::Pcg64Mcg;

pub fn seeded(seed: u64) -> Generator {
    Generator::seed_from_u64(seed)
}

/// A seed for a user who gave none, short enough to read off the screen and type again.
#[cfg(feature = "app")]
pub fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};

    // Each new state has keys of its own, which start from the system's randomness.
    RandomState::new().hash_one(()) % 1_000_000
}
