//! What depends on the operating system: signals, process groups and stray descendants.

use std::io;
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::Progress;

pub struct Containment {
    /// The termination signal that came, or 0.
    signal: Arc<AtomicUsize>,
    progress: Progress,
    #[cfg(target_os = "linux")]
    strays: linux::Strays,
}

impl Containment {
    pub fn new(progress: Progress) -> Self {
        Self {
            signal: Arc::default(),
            progress,
            #[cfg(target_os = "linux")]
            strays: linux::Strays::adopt(),
        }
    }

    /// The solution's own process group gets no Ctrl-C from the terminal, so the judge must live to
    /// end it.
    pub fn catch_signals(&self) -> io::Result<()> {
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
            for number in [SIGINT, SIGTERM, SIGHUP, SIGQUIT] {
                if !is_ignored(number) {
                    let signal = Arc::clone(&self.signal);
                    signal_hook::flag::register_usize(number, signal, number as usize)?;
                }
            }
        }
        Ok(())
    }

    /// Whether a signal came, or the run was cancelled.
    pub fn must_stop(&self) -> bool {
        self.signal().is_some() || self.progress.check().is_err()
    }

    /// The termination signal that came, if one has.
    pub fn signal(&self) -> Option<i32> {
        match self.signal.load(Relaxed) {
            0 => None,
            number => Some(number as i32),
        }
    }

    /// Takes the command by value, since it holds the child's ends of the pipes open until it is
    /// dropped.
    pub fn spawn(&self, mut command: Command) -> io::Result<Child> {
        if self.must_stop() {
            return Err(io::ErrorKind::Interrupted.into());
        }

        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        command.spawn()
    }

    /// Kills and reaps `child`, and every descendant of it that this system can reach.
    pub fn kill_all(&self, child: &mut Child) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            // This fails when the group is already empty.
            let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
        }

        if child.kill().is_ok() {
            let _ = child.wait();
        }

        #[cfg(target_os = "linux")]
        self.strays.kill();
    }
}

/// Whether the judge was started with `signal` ignored, as `nohup` does. Safe code can learn that
/// only where /proc tells it.
#[cfg(unix)]
fn is_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    status
        .lines()
        .find_map(|line| line.strip_prefix("SigIgn:"))
        .and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok())
        .is_some_and(|mask| mask & (1 << (signal - 1)) != 0)
}

/// How a program failed, as in `exited with status 3`.
pub fn describe_failure(status: ExitStatus) -> String {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return match signal_hook::low_level::signal_name(signal) {
            Some(name) => format!("was killed by {name}"),
            None => format!("was killed by signal {signal}"),
        };
    }

    match status.code() {
        Some(code) => format!("exited with status {code}"),
        None => format!("failed ({status})"),
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;

    use rustix::io::Errno;
    use rustix::process::{
        Pid, Signal, WaitId, WaitIdOptions, WaitOptions, getpid, kill_process, set_child_subreaper,
        waitid, waitpid,
    };

    /// Descendants that left the solution's process group. Once orphaned they become the judge's
    /// children.
    pub struct Strays {
        /// Children from before the first case, such as a shell's process substitution. They are
        /// left alone.
        inherited: Vec<Pid>,
    }

    impl Strays {
        /// A bound on the hunt, against a program that forks as fast as it is killed.
        const MOST_GENERATIONS: usize = 1000;

        pub fn adopt() -> Self {
            // Where a sandbox refuses this, the process group still does most of the work.
            let _ = set_child_subreaper(Some(getpid()));
            Self {
                inherited: children(),
            }
        }

        pub fn kill(&self) {
            for _ in 0..Self::MOST_GENERATIONS {
                let killed = self.kill_one_generation();
                if killed.is_empty() {
                    return;
                }

                // Each death hands that process's children to the judge, for the next pass.
                for pid in killed {
                    let _ = waitpid(Some(pid), WaitOptions::empty());
                }
            }
        }

        /// Returns those that were sent the signal.
        fn kill_one_generation(&self) -> Vec<Pid> {
            children()
                .into_iter()
                .filter(|pid| !self.inherited.contains(pid))
                .filter(|&pid| kill_process(pid, Signal::KILL).is_ok())
                .collect()
        }
    }

    fn children() -> Vec<Pid> {
        // Nearly always there are none, and one system call saves reading all of /proc.
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        if matches!(waitid(WaitId::All, peek), Err(Errno::CHILD)) {
            return Vec::new();
        }

        let Ok(entries) = fs::read_dir("/proc") else {
            return Vec::new();
        };
        let judge = getpid();
        entries
            .filter_map(|entry| parse_pid(entry.ok()?.file_name().to_str()?))
            .filter(|&pid| parent(pid) == Some(judge))
            .collect()
    }

    fn parent(pid: Pid) -> Option<Pid> {
        let stat = fs::read(format!("/proc/{}/stat", pid.as_raw_nonzero())).ok()?;

        // The line is `pid (name) state parent ...`, and the name may hold any bytes.
        let after_name = stat.rsplit(|&byte| byte == b')').next()?;
        let mut fields = str::from_utf8(after_name).ok()?.split_whitespace();
        parse_pid(fields.nth(1)?)
    }

    fn parse_pid(text: &str) -> Option<Pid> {
        Pid::from_raw(text.parse().ok()?)
    }
}
