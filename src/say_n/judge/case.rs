//! One test of a solution, and the suite of them.

use rand::Rng;

use crate::random::{Generator, seeded};
use crate::say_n::Game;

/// The contest's bound on N and K.
const LIMIT: u64 = 10u64.pow(LIMIT_DIGITS);
const LIMIT_DIGITS: u32 = 8;

/// The number Grant resigns with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Resignation {
    /// Any from N to N+K.
    Random,
    AtN,
    AtNPlusK,
}

/// All that decides Grant's play, so that a case can be replayed alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Case {
    pub game: Game,
    pub seed: u64,
    pub resignation: Resignation,
}

impl Case {
    pub(super) fn generator(self) -> Generator {
        let mix = |seed: u64, part: u64| seeded(seed).random::<u64>() ^ part;
        seeded(mix(mix(self.seed, self.game.n()), self.game.k()))
    }
}

/// Smallest first, so that the first failure is the easiest to read.
const CORNERS: [(u64, u64, Resignation); 20] = {
    use Resignation::{AtN, AtNPlusK, Random};
    [
        // N = 1: any first move loses.
        (1, 1, Random),
        (1, 5, Random),
        // N up to K+1 is won in one move, and N = K+2 by going second.
        (2, 1, Random),
        (3, 1, Random),
        (3, 5, Random),
        (5, 5, Random),
        (6, 5, Random),
        (7, 5, Random),
        // Both starts, played to the end and then cut short by each extreme resignation.
        (20, 3, Random),
        (21, 3, Random),
        (100, 3, AtN),
        (101, 3, AtNPlusK),
        // The bounds.
        (1, LIMIT, Random),
        (2, LIMIT, Random),
        (LIMIT - 1, 1, AtNPlusK),
        (LIMIT, 1, AtN),
        (LIMIT, LIMIT / 10, AtNPlusK),
        (LIMIT, LIMIT - 2, Random),
        (LIMIT, LIMIT - 1, Random),
        (LIMIT, LIMIT, Random),
    ]
};

/// The corners, then `random_cases` cases drawn from `seed`.
pub(crate) fn suite(seed: u64, random_cases: usize) -> Vec<Case> {
    let mut generator = seeded(seed);
    let random = (0..random_cases).map(|_| {
        let (n, k) = random_sizes(&mut generator);
        (n, k, Resignation::Random)
    });
    let case = |(n, k, resignation)| {
        Some(Case {
            game: Game::new(n, k).ok()?,
            seed,
            resignation,
        })
    };
    CORNERS.into_iter().chain(random).filter_map(case).collect()
}

/// N and K of every magnitude. Uniform draws would nearly all be huge, short and won by going first.
fn random_sizes(generator: &mut Generator) -> (u64, u64) {
    let n_digits = generator.random_range(1..=LIMIT_DIGITS);
    let k_digits = generator.random_range(1..=n_digits);
    let [n, k] = [n_digits, k_digits].map(|digits| generator.random_range(1..=10u64.pow(digits)));
    let won_by_going_second = n - (n - 1) % (k + 1);
    if won_by_going_second > 1 && generator.random_ratio(1, 3) {
        (won_by_going_second, k)
    } else {
        (n, k)
    }
}
