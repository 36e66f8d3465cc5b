//! The one generator behind every seed.

use std::hash::{BuildHasher, RandomState};

use rand::SeedableRng;

/// PCG-64 MCG: named, so that a seed gives the same games on every platform.
pub(crate) type Generator = rand_pcg::Pcg64Mcg;

pub(crate) fn seeded(seed: u64) -> Generator {
    Generator::seed_from_u64(seed)
}

/// A seed for a user who gave none, short enough to read off the screen and type again.
pub(crate) fn fresh_seed() -> u64 {
    // The standard library keys each hasher at random, so the hash of anything will do.
    let random = RandomState::new().hash_one(0u8);
    random % 1_000_000
}
