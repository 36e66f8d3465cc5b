//! How much may be asked, so that every question ends in reasonable time and memory.
//!
//! `docs/penney.md` prints the limits, and a test keeps the two alike.

pub const LONGEST_PATTERN: usize = 26;

/// Eight decks.
pub const MOST_CARDS: usize = 416;

/// The size of the solver's widest integers.
pub const MOST_BITS: usize = 448;

/// The longest patterns for which a ring is looked for.
pub const LONGEST_IN_CYCLE: usize = 6;

/// The most replies that a ranking lists.
pub const MOST_RANKED: usize = 1000;

/// The longest patterns that are searched with a bent coin, for which no theorem names the reply.
pub const LONGEST_WITH_BENT_COIN: usize = 20;

/// The deck sizes at which limits change: up to one, two, four and eight decks.
pub const SIZES: [usize; 4] = [52, 104, 208, MOST_CARDS];

/// A limit for each of [`SIZES`].
pub type BySize = [usize; SIZES.len()];

/// The limit for a deck of so many `cards`.
pub fn by_size(cards: usize, limits: BySize) -> usize {
    limits[SIZES.partition_point(|&size| size < cards)]
}

pub const MOST_PATTERNS: usize = 20;
pub const LONGEST_IN_A_RACE: usize = 100;

/// The largest N of "within N" and "most in N".
pub const MOST_SYMBOLS_DRAWN: usize = 10_000;
