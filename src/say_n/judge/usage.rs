//! The time and memory that a solution may take, and those that it took.

use std::fmt;
use std::time::Duration;

use crate::text::grouped;

/// What one case allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub time: Duration,
    pub memory: Memory,
}

impl Limits {
    pub const CONTEST: Self = Self {
        time: Duration::from_secs(2),
        memory: Memory(512 * Memory::MIB),
    };

    /// Where a program is ended. Up to here it runs on, so that its author learns how much it needs.
    pub(super) fn runaway_memory(self) -> Memory {
        Memory(self.memory.0.saturating_mul(2))
    }
}

/// What one case took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    /// By the wall clock.
    pub time: Duration,
    /// The peak.
    pub memory: Memory,
}

impl Usage {
    /// The longest time and the most memory of some cases.
    pub fn highest(cases: impl IntoIterator<Item = Self>) -> Option<Self> {
        cases.into_iter().reduce(|most, case| Self {
            time: most.time.max(case.time),
            memory: most.memory.max(case.memory),
        })
    }

    /// To the millisecond, without a unit.
    pub fn seconds(self) -> String {
        format!("{:.3}", self.time.as_secs_f64())
    }
}

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} s, {}", self.seconds(), self.memory)
    }
}

/// Bytes of resident memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Memory(pub u64);

impl Memory {
    pub const KIB: u64 = 1 << 10;
    pub const MIB: u64 = 1 << 20;
    pub const GIB: u64 = 1 << 30;

    /// As `--memory-limit` takes it.
    pub fn argument(self) -> String {
        match self.0 % Self::MIB {
            0 => format!("{}M", self.0 / Self::MIB),
            _ => format!("{}K", self.0 / Self::KIB),
        }
    }
}

/// Rounded up, so that what is past a limit never reads as the limit.
impl fmt::Display for Memory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tenths = self.0.saturating_mul(10).div_ceil(Self::MIB);
        match (grouped(tenths / 10), tenths % 10) {
            (whole, 0) => write!(f, "{whole} MiB"),
            (whole, tenth) => write!(f, "{whole}.{tenth} MiB"),
        }
    }
}
