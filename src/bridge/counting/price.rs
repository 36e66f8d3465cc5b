//! The price of a count, in time and memory.
//!
//! Prices are fixed and not timed, so a question is within reach on every machine or on none.

use crate::Progress;
use crate::progress::Cancelled;

/// About half a minute on two cores.
pub const MOST_NANOSECONDS: f64 = 60e9;

/// For counts that serve only to word an error, which should not keep anyone waiting.
pub const BRIEF_NANOSECONDS: f64 = 1e9;

/// A count by halves at this price is over before a sieve could save much.
pub const QUICK_NANOSECONDS: f64 = 0.5e9;

/// For the divisions that are being counted at one time.
pub const DIVISION_BYTES: f64 = MOST_BYTES / 2.0;

const MOST_BYTES: f64 = 1e9;

/// The most for listing the ways of one suit, which comes before any estimate, in a count that may
/// take `nanoseconds`.
pub fn suit_allowance(nanoseconds: f64) -> Price {
    Price {
        nanoseconds: f64::min(nanoseconds / 4.0, 2e9),
        bytes: MOST_BYTES / 8.0,
    }
}

/// The price of a sieve over so many `sets` of cards, for so many different `seats` before the last.
pub fn sieve_nanoseconds(sets: usize, seats: usize) -> f64 {
    sets as f64 * (2.0 + 5.0 * seats as f64)
}

/// Why a count was not finished.
#[derive(Debug)]
pub enum Stop {
    TooMuch,
    Cancelled,
}

impl From<Cancelled> for Stop {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

/// What the inner loops do.
#[derive(Clone, Copy)]
pub enum PricedStep {
    /// Lists one layout of a suit, or one way to add its plain cards.
    Entry,
    /// Takes one reading of it.
    Reading,
    /// Finds the key of a pair of splits.
    Pair,
    /// Adds one result table's state to that key.
    KeyByte,
    NewKey,
    /// Tries one leaf of a formula for a key.
    Leaf,
    /// Does so against 64 keys of the other half.
    LeafWord,
    KeptWord,
    /// Adds up the plain cards' ways for two layout groups.
    GroupPair,
    /// Starts an inner loop, or files something for one.
    Filing,
    /// Adds some ways to a cell.
    Product,
    KeptCell,
    /// Lists the ways to part a pool with one mix of honours.
    Mix,
    /// Finds the set of a class.
    Member,
    /// Makes one running sum.
    Sum,
    /// Looks one up.
    Corner,
}

impl PricedStep {
    fn price(self) -> Price {
        let (nanoseconds, bytes) = match self {
            Self::Entry => (300.0, 100.0),
            Self::Reading => (25.0, 1.0),
            Self::Pair => (40.0, 32.0),
            Self::KeyByte => (2.0, 0.0),
            Self::NewKey => (1200.0, 250.0),
            Self::Leaf => (10.0, 0.0),
            Self::LeafWord => (1.2, 0.0),
            Self::KeptWord => (2.0, 8.0),
            Self::GroupPair => (1.5, 0.0),
            Self::Filing => (4.0, 0.0),
            Self::Product => (1.3, 0.0),
            Self::KeptCell => (5.0, 24.0),
            Self::Mix => (300.0, 0.0),
            Self::Member => (60.0, 0.0),
            Self::Sum => (2.0, 0.0),
            Self::Corner => (1.8, 0.0),
        };
        Price { nanoseconds, bytes }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Price {
    /// On one core.
    pub nanoseconds: f64,
    pub bytes: f64,
}

/// Adds up the price of some work, and stops it if that gets too high or it is cancelled.
pub struct Meter<'a> {
    pub spent: Price,
    allowed: Price,
    pub progress: &'a Progress,
}

impl<'a> Meter<'a> {
    pub fn allowing(allowed: Price, progress: &'a Progress) -> Self {
        Self {
            spent: Price::default(),
            allowed,
            progress,
        }
    }

    /// For work that has been accepted.
    pub fn unlimited(progress: &'a Progress) -> Self {
        let allowed = Price {
            nanoseconds: f64::INFINITY,
            bytes: f64::INFINITY,
        };
        Self::allowing(allowed, progress)
    }

    pub fn charge(&mut self, step: PricedStep, times: usize) -> Result<(), Stop> {
        let price = step.price();
        self.spent.nanoseconds += price.nanoseconds * times as f64;
        self.spent.bytes += price.bytes * times as f64;

        self.progress.check()?;
        if self.spent.nanoseconds > self.allowed.nanoseconds
            || self.spent.bytes > self.allowed.bytes
        {
            return Err(Stop::TooMuch);
        }
        Ok(())
    }
}
