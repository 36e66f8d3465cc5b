//! A stream of random deals that fit some facts.

use super::counting::Dealer;
use super::{Deal, Error};
use crate::Progress;
use crate::random::{Generator, seeded};

/// Each batch goes through the count again, so batches are as large as modest memory allows.
const BATCH: u64 = 1 << 17;

/// The deals of [`Solver::deals`](super::Solver::deals). They are made in batches, so memory does
/// not grow with their number. The only error is [`Error::Cancelled`], which ends them.
#[derive(Debug)]
pub struct Deals {
    dealer: Dealer,
    generator: Generator,
    progress: Progress,
    ready: std::vec::IntoIter<Deal>,
    /// How many are wanted after those that are ready.
    undealt: u64,
}

impl Deals {
    /// The most deals that can be asked for at once.
    pub const MOST: u64 = 1_000_000;

    pub(super) fn new(dealer: Dealer, seed: u64, count: u64, progress: Progress) -> Self {
        Self {
            dealer,
            generator: seeded(seed),
            progress,
            ready: Vec::new().into_iter(),
            undealt: count,
        }
    }
}

impl Iterator for Deals {
    type Item = Result<Deal, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ready.len() == 0 && self.undealt > 0 {
            let batch = self.undealt.min(BATCH);
            self.undealt -= batch;

            match self
                .dealer
                .deal(batch as usize, &mut self.generator, &self.progress)
            {
                Ok(deals) => self.ready = deals.into_iter(),
                Err(error) => {
                    self.undealt = 0;
                    return Some(Err(error));
                }
            }
        }
        self.ready.next().map(Ok)
    }
}
