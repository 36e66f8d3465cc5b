//! On Linux, /proc has every descendant, and the peak of each.

use std::fs;
use std::time::Duration;

use rustix::process::{
    Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid,
};

use crate::say_n::judge::gauge::UsageSample;
use crate::say_n::judge::usage::Memory;

/// A bound on the hunt, against a program that forks as fast as it is killed.
const MOST_GENERATIONS: usize = 1000;

/// The unit of times in /proc.
const TICK: Duration = Duration::from_millis(10);

/// The judge's descendants. Once orphaned they become its children, so none is lost.
pub struct Family {
    /// Children from before the first case, such as a shell's process substitution. They are left
    /// alone.
    inherited: Vec<Pid>,
}

impl Family {
    pub fn new() -> Self {
        // Where a sandbox refuses this, the process group still does most of the work.
        let _ = set_child_subreaper(Some(getpid()));
        Self {
            inherited: children(getpid()),
        }
    }

    pub fn read(&self, program: u32, limit: Memory) -> UsageSample {
        let mut members = self.eldest();
        members.extend(Pid::from_raw(program as i32).filter(|pid| !members.contains(pid)));
        let mut next = 0;
        while let Some(&parent) = members.get(next) {
            members.extend(children(parent));
            next += 1;
        }

        let peaks: Vec<_> = members.iter().map(|&pid| peak(pid)).collect();
        // A share counts a page once, however many hold it, but takes long to read.
        let share = |&pid: &Pid| bytes(pid, "smaps_rollup", "Pss:");
        let may_be_excessive = peaks.len() > 1 && peaks.iter().sum::<u64>() > limit.0;
        let total = may_be_excessive.then(|| Memory(members.iter().map(share).sum()));

        UsageSample {
            largest: Memory(peaks.into_iter().max().unwrap_or(0)),
            excessive_total: total.filter(|&total| total > limit),
            processor_time: members.into_iter().filter_map(processor_time).sum(),
        }
    }

    /// The peak that the system gives for a child starts from what the judge held at the fork, so
    /// up to this much it says nothing of the child.
    pub fn inherited_memory(&self) -> Memory {
        Memory(peak(getpid()))
    }

    /// Kills and reaps what is left, in the program's process group or out of it.
    pub fn kill_strays(&self) {
        for _ in 0..MOST_GENERATIONS {
            let mut killed = self.eldest();
            killed.retain(|&pid| kill_process(pid, Signal::KILL).is_ok());
            if killed.is_empty() {
                return;
            }

            // Each death hands that process's children to the judge, for the next pass.
            for pid in killed {
                let _ = waitpid(Some(pid), WaitOptions::empty());
            }
        }
    }

    fn eldest(&self) -> Vec<Pid> {
        let mut eldest = children(getpid());
        eldest.retain(|pid| !self.inherited.contains(pid));
        eldest
    }
}

/// Empty once the process has gone. Its name is in some of these files, and may hold any bytes.
fn file(pid: Pid, name: &str) -> String {
    let content = fs::read(format!("/proc/{}/{name}", pid.as_raw_nonzero()));
    String::from_utf8_lossy(&content.unwrap_or_default()).into()
}

/// Each thread lists those that it started.
fn children(parent: Pid) -> Vec<Pid> {
    let threads = fs::read_dir(format!("/proc/{}/task", parent.as_raw_nonzero()));
    let lists: String = (threads.into_iter().flatten().flatten())
        .filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok())
        .collect();

    let pid = |word: &str| Pid::from_raw(word.parse().ok()?);
    lists.split_whitespace().filter_map(pid).collect()
}

fn peak(pid: Pid) -> u64 {
    bytes(pid, "status", "VmHWM:")
}

/// From a line such as `VmHWM:  1234 kB`.
fn bytes(pid: Pid, name: &str, label: &str) -> u64 {
    let kibibytes = |line: &str| {
        let figure = line.strip_prefix(label)?.split_whitespace().next()?;
        figure.parse::<u64>().ok()
    };
    file(pid, name).lines().find_map(kibibytes).unwrap_or(0) * Memory::KIB
}

/// Its own, and that of the children that it has reaped.
fn processor_time(pid: Pid) -> Option<Duration> {
    // The line is `pid (name) state ...`, with the four times from the twelfth field after the name.
    let stat = file(pid, "stat");
    let times = stat.rsplit(')').next()?.split_whitespace().skip(11).take(4);
    times
        .map(|ticks| Some(TICK * ticks.parse::<u32>().ok()?))
        .sum()
}
