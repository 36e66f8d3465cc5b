//! Watching and stopping long work from another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// A handle on running work. Clones share their state.
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<ProgressState>);

#[derive(Debug, Default)]
struct ProgressState {
    cancelled: AtomicBool,
    done: AtomicU64,
    total: AtomicU64,
}

/// The work was stopped through its [`Progress`].
#[derive(Debug)]
pub(crate) struct Cancelled;

impl Progress {
    /// Asks the work to stop; it soon returns its `Cancelled` error.
    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    /// How much of the current step is done, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        let done = self.0.done.load(Relaxed);
        let total = self.0.total.load(Relaxed).max(1);
        (done as f64 / total as f64).min(1.0)
    }

    /// The work calls this often, and stops on an error.
    pub(crate) fn check(&self) -> Result<(), Cancelled> {
        if self.0.cancelled.load(Relaxed) {
            Err(Cancelled)
        } else {
            Ok(())
        }
    }

    /// Starts a step that is done once it has advanced by `total`.
    pub(crate) fn begin(&self, total: u64) {
        self.0.done.store(0, Relaxed);
        self.0.total.store(total, Relaxed);
    }

    /// Adds work that was not foreseen when the step began.
    pub(crate) fn lengthen(&self, amount: u64) {
        self.0.total.fetch_add(amount, Relaxed);
    }

    pub(crate) fn advance(&self, amount: u64) {
        self.0.done.fetch_add(amount, Relaxed);
    }
}
