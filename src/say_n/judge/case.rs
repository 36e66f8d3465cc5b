//! One test of a solution, and the suite of them.

use rand::Rng;

use crate::random::{Generator, seeded};
use crate::say_n::Game;

/// The contest's bound on N and K.
const LIMIT: u64 = 10u64.pow(LIMIT_DIGITS);
const LIMIT_DIGITS: u32 = 8;

pub const DEFAULT_SEED: u64 = 1;
pub const DEFAULT_RANDOM_CASES: usize = 10;

/// The number Grant resigns with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resignation {
    /// Any from N to N+K.
    Random,
    AtN,
    AtNPlusK,
}

/// All that decides Grant's play, so that a case can be replayed alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case {
    pub game: Game,
    pub seed: u64,
    pub resignation: Resignation,
}

impl Case {
    /// Cases that share a seed still get different play, since N and K are mixed into it.
    pub fn generator(self) -> Generator {
        let mix = |seed: u64, part: u64| seeded(seed).random::<u64>() ^ part;

        let with_n = mix(self.seed, self.game.n());
        seeded(mix(with_n, self.game.k()))
    }
}

/// A case that has yet to be given its seed.
struct UnseededCase {
    n: u64,
    k: u64,
    resignation: Resignation,
}

impl UnseededCase {
    const fn new(n: u64, k: u64) -> Self {
        Self {
            n,
            k,
            resignation: Resignation::Random,
        }
    }

    const fn resigning(self, resignation: Resignation) -> Self {
        Self {
            resignation,
            ..self
        }
    }

    /// N and K of every magnitude. Uniform draws would nearly all be huge, short and won by going
    /// first.
    fn random(generator: &mut Generator) -> Self {
        let n_digits = generator.random_range(1..=LIMIT_DIGITS);
        let k_digits = generator.random_range(1..=n_digits);
        let n = generator.random_range(1..=10u64.pow(n_digits));
        let k = generator.random_range(1..=10u64.pow(k_digits));

        let won_by_going_second = n - (n - 1) % (k + 1);
        if won_by_going_second > 1 && generator.random_ratio(1, 3) {
            Self::new(won_by_going_second, k)
        } else {
            Self::new(n, k)
        }
    }

    fn with_seed(self, seed: u64) -> Option<Case> {
        Some(Case {
            game: Game::new(self.n, self.k).ok()?,
            seed,
            resignation: self.resignation,
        })
    }
}

/// Smallest first.
const CORNERS: [UnseededCase; 20] = [
    // N = 1: any first move loses.
    UnseededCase::new(1, 1),
    UnseededCase::new(1, 5),
    // N up to K+1 is won in one move, and N = K+2 by going second.
    UnseededCase::new(2, 1),
    UnseededCase::new(3, 1),
    UnseededCase::new(3, 5),
    UnseededCase::new(5, 5),
    UnseededCase::new(6, 5),
    UnseededCase::new(7, 5),
    // Both starts, played to the end and then cut short by each extreme resignation.
    UnseededCase::new(20, 3),
    UnseededCase::new(21, 3),
    UnseededCase::new(100, 3).resigning(Resignation::AtN),
    UnseededCase::new(101, 3).resigning(Resignation::AtNPlusK),
    // The bounds.
    UnseededCase::new(1, LIMIT),
    UnseededCase::new(2, LIMIT),
    UnseededCase::new(LIMIT - 1, 1).resigning(Resignation::AtNPlusK),
    UnseededCase::new(LIMIT, 1).resigning(Resignation::AtN),
    UnseededCase::new(LIMIT, LIMIT / 10).resigning(Resignation::AtNPlusK),
    UnseededCase::new(LIMIT, LIMIT - 2),
    UnseededCase::new(LIMIT, LIMIT - 1),
    UnseededCase::new(LIMIT, LIMIT),
];

/// Brings the problem's sample game to the front: its failure is the one that a reader can check.
pub fn put_sample_first(cases: &mut [Case]) {
    cases.sort_by_key(|case| case.game != Game::SAMPLE);
}

/// The corners, then `random_cases` cases drawn from `seed`.
pub fn suite(seed: u64, random_cases: usize) -> Vec<Case> {
    let mut generator = seeded(seed);
    let random = (0..random_cases).map(|_| UnseededCase::random(&mut generator));

    CORNERS
        .into_iter()
        .chain(random)
        .filter_map(|setup| setup.with_seed(seed))
        .collect()
}
