//! Starting a solution apart from the terminal, and ending all of it, whatever signal comes.

use std::any::Any;
use std::io;
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use process_wrap::std::{ChildWrapper, CommandWrap};
use wait4::Wait4;

use super::family::Family;
use super::gauge::UsageSample;
use super::usage::Memory;
use crate::Progress;

/// A solution with its session, or on Windows its job object.
pub type Program = Box<dyn ChildWrapper>;

/// The process number of the solution that runs now.
fn running() -> MutexGuard<'static, Option<u32>> {
    static RUNNING: Mutex<Option<u32>> = Mutex::new(None);
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Stops this process as Ctrl-Z does, and returns once it is continued. A solution stops with it,
/// or it would run on with nobody to count its time or its memory.
#[cfg(unix)]
pub fn suspend() -> io::Result<()> {
    use rustix::process::{Pid, Signal, kill_process_group};

    let running = running();
    let send = |signal| {
        if let Some(group) = running.and_then(|id| Pid::from_raw(id as i32)) {
            let _ = kill_process_group(group, signal);
        }
    };

    send(Signal::STOP);
    let stopped = signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP);
    send(Signal::CONT);
    stopped
}

pub struct Containment {
    /// The termination signal that came, or 0.
    signal: Arc<AtomicUsize>,
    progress: Progress,
    family: Family,
}

impl Containment {
    pub fn new(progress: Progress) -> Self {
        Self {
            signal: Arc::default(),
            progress,
            family: Family::new(),
        }
    }

    /// The solution gets no Ctrl-C or Ctrl-Z from the terminal, so the judge must act for it.
    pub fn catch_signals(&self) -> io::Result<()> {
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
            for number in [SIGINT, SIGTERM, SIGHUP, SIGQUIT] {
                if !is_ignored(number) {
                    let signal = Arc::clone(&self.signal);
                    signal_hook::flag::register_usize(number, signal, number as usize)?;
                }
            }

            if !is_ignored(SIGTSTP) {
                let mut stops = signal_hook::iterator::Signals::new([SIGTSTP])?;
                let obey = move || stops.forever().for_each(|_| drop(suspend()));
                std::thread::Builder::new().spawn(obey)?;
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
    pub fn spawn(&self, command: Command) -> io::Result<Program> {
        if self.must_stop() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        #[cfg(unix)]
        if is_bare_script(command.get_program().as_ref()) {
            return Err(rustix::io::Errno::NOEXEC.into());
        }

        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessSession);
        // The second ends the job even when the judge is killed, as by Ctrl-C.
        #[cfg(windows)]
        command
            .wrap(process_wrap::std::JobObject)
            .wrap(process_wrap::std::KillOnDrop);

        let mut running = running();
        let program = command.spawn()?;
        *running = Some(program.id());
        Ok(program)
    }

    pub fn read(&self, program: &Program, limit: Memory) -> UsageSample {
        self.family.read(program.id(), limit)
    }

    /// Kills and reaps `program`, and every descendant of it that this system can reach.
    pub fn end(&self, program: &mut Program) -> Option<ProgramEnd> {
        *running() = None;

        // One that cannot be killed, as under `sudo`, must not be waited for.
        let is_dead = program.start_kill().is_ok() || has_exited(program);
        let reaped = is_dead.then(|| first_process(program)?.wait4().ok());
        self.family.kill_strays();

        let reaped = reaped??;
        let peak = Memory(reaped.rusage.maxrss);
        Some(ProgramEnd {
            status: reaped.status,
            peak: (peak > self.family.inherited_memory()).then_some(peak),
        })
    }
}

/// What the system says of a program that has ended.
pub struct ProgramEnd {
    pub status: ExitStatus,
    /// Of the program and the descendants that it waited for.
    pub peak: Option<Memory>,
}

/// Leaves the program to be reaped, since only that tells its peak memory.
#[cfg(unix)]
pub fn has_exited(program: &mut Program) -> bool {
    use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};

    let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    Pid::from_raw(program.id() as i32)
        .is_some_and(|pid| matches!(waitid(WaitId::Pid(pid), peek), Ok(Some(_))))
}

#[cfg(not(unix))]
pub fn has_exited(program: &mut Program) -> bool {
    first_process(program).is_some_and(|child| matches!(child.try_wait(), Ok(Some(_))))
}

fn first_process(program: &mut Program) -> Option<&mut Child> {
    let mut layer = program.as_mut();
    while !(layer as &dyn Any).is::<Child>() {
        layer = layer.inner_mut();
    }
    (layer as &mut dyn Any).downcast_mut()
}

/// Whether `program` is the path of an executable text with no `#!` line. The C library would hand
/// it to `sh`, whatever its language.
#[cfg(unix)]
fn is_bare_script(program: &std::path::Path) -> bool {
    use std::io::Read;
    use std::os::unix::fs::PermissionsExt;

    let is_executable =
        |it: std::fs::Metadata| it.is_file() && it.permissions().mode() & 0o111 != 0;
    if program.components().count() < 2 || !program.metadata().is_ok_and(is_executable) {
        return false;
    }

    let mut start = Vec::new();
    let read = std::fs::File::open(program).and_then(|file| file.take(256).read_to_end(&mut start));
    read.is_ok() && !start.starts_with(b"#!") && !start.contains(&0)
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
