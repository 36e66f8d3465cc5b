//! Watching a running solution's memory, and whether it computes.

use std::time::Duration;

use super::output::LONGEST_PAUSE;
use super::usage::{Limits, Memory};

/// One look at all of a solution's processes.
#[derive(Clone, Copy, Default)]
pub struct UsageSample {
    /// The most that any one of them is known to have held.
    pub largest: Memory,
    /// What they hold together, if that is past the limit.
    pub excessive_total: Option<Memory>,
    pub processor_time: Duration,
}

/// What the readings of one case add up to. Times are by the case's stopwatch.
pub struct Gauge {
    time_limit: Duration,
    peak: Memory,
    latest: Option<(Duration, UsageSample)>,
    /// The last reading before the last quarter of the time.
    earlier: (Duration, UsageSample),
}

impl Gauge {
    /// Only Linux can be asked about a few processes without a list of them all.
    const INTERVAL: Duration = if cfg!(target_os = "linux") {
        LONGEST_PAUSE
    } else {
        Duration::from_millis(50)
    };

    pub fn new(limits: Limits) -> Self {
        Self {
            time_limit: limits.time,
            peak: Memory::default(),
            latest: None,
            earlier: Default::default(),
        }
    }

    pub fn is_due(&self, now: Duration) -> bool {
        now >= self.latest.unwrap_or_default().0 + Self::INTERVAL
    }

    pub fn record(&mut self, now: Duration, reading: UsageSample) {
        // A child that is being started shows all of its parent's memory for a moment, so a total
        // counts only when it is seen twice running.
        let before = self.latest.and_then(|(_, it)| it.excessive_total);
        let total = before.min(reading.excessive_total).unwrap_or_default();
        self.peak = self.peak.max(reading.largest).max(total);

        self.latest = Some((now, reading));
        if now <= self.time_limit - self.time_limit / 4 {
            self.earlier = (now, reading);
        }
    }

    pub fn peak(&self) -> Memory {
        self.peak
    }

    /// Whether it computed as its time ran out. An idle runtime ticks over, and a busy machine
    /// gives a program only a share, so the bar is a tenth of a processor.
    pub fn was_computing(&self) -> bool {
        let (then, earlier) = self.earlier;
        self.latest.is_some_and(|(now, latest)| {
            let worked = latest.processor_time.saturating_sub(earlier.processor_time);
            worked > now.saturating_sub(then) / 10
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_total_counts_only_when_it_lasts() {
        let mut gauge = Gauge::new(Limits::CONTEST);
        let mut peak_after = |total: Option<u64>| {
            let reading = UsageSample {
                largest: Memory(300),
                excessive_total: total.map(Memory),
                ..UsageSample::default()
            };
            gauge.record(Duration::ZERO, reading);
            gauge.peak().0
        };

        let totals = [Some(600), None, Some(590), Some(580)];
        assert_eq!(totals.map(&mut peak_after), [300, 300, 300, 580]);
    }

    #[test]
    fn a_slow_start_and_then_a_wait_is_not_computing() {
        for (worked_by_the_end, was_computing) in [(1410, false), (1600, true)] {
            let mut gauge = Gauge::new(Limits::CONTEST);
            for (now, worked) in [(1500, 1400), (2000, worked_by_the_end)] {
                let reading = UsageSample {
                    processor_time: Duration::from_millis(worked),
                    ..UsageSample::default()
                };
                gauge.record(Duration::from_millis(now), reading);
            }
            assert_eq!(gauge.was_computing(), was_computing);
        }
    }
}
