//! Other systems list all processes, each with its parent and its present memory.

use std::time::Duration;

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

use crate::say_n::judge::gauge::UsageSample;
use crate::say_n::judge::usage::Memory;

/// The program, and those of its descendants whose parents live.
pub struct Family;

impl Family {
    pub fn new() -> Self {
        Self
    }

    /// Gives no total, since pages that are shared would count twice.
    pub fn read(&self, program: u32, _limit: Memory) -> UsageSample {
        let mut system = System::new();
        let nothing = ProcessRefreshKind::nothing().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, nothing);

        let pids = with_descendants(Pid::from_u32(program), &system);
        let figures = nothing.with_memory().with_cpu();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&pids), true, figures);

        let members = || pids.iter().filter_map(|&pid| system.process(pid));
        let milliseconds = members().map(Process::accumulated_cpu_time).sum();
        UsageSample {
            largest: Memory(members().map(Process::memory).max().unwrap_or(0)),
            excessive_total: None,
            processor_time: Duration::from_millis(milliseconds),
        }
    }

    /// Only Linux is known to pass a parent's peak on to its child.
    pub fn inherited_memory(&self) -> Memory {
        Memory::default()
    }

    /// Nothing outside the process group or the job is in reach.
    pub fn kill_strays(&self) {}
}

fn with_descendants(program: Pid, system: &System) -> Vec<Pid> {
    let mut members = Vec::from_iter(system.process(program));
    let mut next = 0;
    while let Some(&parent) = members.get(next) {
        for process in system.processes().values() {
            // On Windows an old process may name a dead parent whose number was given out again.
            if process.parent() == Some(parent.pid())
                && process.start_time() >= parent.start_time()
                && members.iter().all(|known| known.pid() != process.pid())
            {
                members.push(process);
            }
        }
        next += 1;
    }
    members.into_iter().map(Process::pid).collect()
}
