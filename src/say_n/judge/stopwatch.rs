//! Time that passes while the judge is running.

use std::time::{Duration, Instant};

/// The judge looks at its stopwatch at least this often.
pub(super) const LONGEST_PAUSE: Duration = Duration::from_millis(10);

/// A longer gap between two looks means that the judge was suspended, as by Ctrl-Z. It could not
/// answer the solution then, so the rest of the gap is not counted.
const LONGEST_COUNTED_GAP: Duration = Duration::from_millis(100);

pub(super) struct Stopwatch {
    counted: Duration,
    last_look: Instant,
}

impl Stopwatch {
    pub(super) fn start() -> Self {
        Self {
            counted: Duration::ZERO,
            last_look: Instant::now(),
        }
    }

    pub(super) fn elapsed(&mut self) -> Duration {
        let now = Instant::now();
        self.counted += LONGEST_COUNTED_GAP.min(now - self.last_look);
        self.last_look = now;
        self.counted
    }
}
