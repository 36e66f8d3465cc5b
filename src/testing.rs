//! What the unit tests share.

use proptest::test_runner::{Config, RngSeed};

/// A property test of `cases` cases that are the same on every run.
pub(crate) fn cases(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(2017),
        failure_persistence: None,
        ..Config::default()
    }
}
