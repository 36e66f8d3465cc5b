//! A table of pairs' counts or estimates that all threads share, so that a slow one is made once.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashMap;

use super::signature::Signature;
use crate::progress::Cancelled;

/// All are forgotten when there are this many, which take 4 MiB at most.
const MOST_SHARED: usize = 14_000;

/// It holds `None` once the work is cancelled, which is for good.
type SharedResult<T> = Arc<OnceLock<Option<T>>>;

pub struct SharedResults<T>(Mutex<FxHashMap<Signature, SharedResult<T>>>);

impl<T: Copy> SharedResults<T> {
    pub fn new() -> Self {
        Self(Mutex::default())
    }

    /// Runs `work`, unless some thread has. If one is at it, this waits for its result.
    pub fn once(
        &self,
        signature: Signature,
        work: impl FnOnce() -> Result<T, Cancelled>,
    ) -> Result<T, Cancelled> {
        let result = {
            let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            if known.len() >= MOST_SHARED {
                known.clear();
            }
            Arc::clone(known.entry(signature).or_default())
        };
        result.get_or_init(|| work().ok()).ok_or(Cancelled)
    }
}
