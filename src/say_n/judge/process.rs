//! A solution running as a child process.

use std::env;
use std::ffi::{OsStr, OsString};
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::process::{Child, Command, ExitStatus};
use std::thread;
use std::time::Duration;

use super::containment::{Containment, describe_failure};
use super::output::{LONGEST_PAUSE, Lines, Polled, Stopwatch, Tail};
use super::referee::{Contestant, Heard};

/// Exits and signals are polled for. The pause doubles from this, so a quick exit is seen quickly.
const SHORTEST_PAUSE: Duration = Duration::from_micros(50);

/// How long the pipes of a dead program may take to close. Only a descendant out of reach makes
/// them slower.
const DRAIN: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
struct Exit {
    status: ExitStatus,
    /// By the stopwatch.
    noticed: Duration,
}

impl Exit {
    fn heard(self) -> Heard {
        if self.status.success() {
            Heard::Left
        } else {
            Heard::Crashed(describe_failure(self.status))
        }
    }
}

pub struct Process<'a> {
    child: Child,
    containment: &'a Containment,
    /// Open to the last: a solution must exit on reading N, not on the end of its input.
    stdin: Option<PipeWriter>,
    /// The program's end of that pipe, where what it has not read remains.
    unread: PipeReader,
    stdout: Lines,
    stderr: Tail,
    stopwatch: Stopwatch,
    time_limit: Duration,
    exit: Option<Exit>,
    stopped: bool,
}

impl<'a> Process<'a> {
    pub fn start(
        program: &OsStr,
        arguments: &[OsString],
        time_limit: Duration,
        containment: &'a Containment,
    ) -> io::Result<Self> {
        // All that can fail comes before the spawn, so that no error leaves a child running.
        let (its_stdin, stdin) = io::pipe()?;
        let (stdout, its_stdout) = io::pipe()?;
        let (stderr, its_stderr) = io::pipe()?;
        let stdout = Lines::new(stdout)?;
        let stderr = Tail::new(stderr)?;
        let unread = its_stdin.try_clone()?;

        let mut command = Command::new(program);
        command
            .args(arguments)
            .stdin(its_stdin)
            .stdout(its_stdout)
            .stderr(its_stderr);
        restore_usual_buffering(&mut command);
        let child = containment.spawn(command)?;

        Ok(Self {
            child,
            containment,
            stdin: Some(stdin),
            unread,
            stdout,
            stderr,
            stopwatch: Stopwatch::start(),
            time_limit,
            exit: None,
            stopped: false,
        })
    }

    /// Kills whatever still runs, and gives the end of the standard error.
    pub fn finish(mut self) -> String {
        self.stop();
        self.stderr.text(DRAIN)
    }

    pub fn close_input(&mut self) {
        self.stdin = None;
    }

    fn stop(&mut self) {
        if !self.stopped {
            self.stopped = true;
            self.containment.kill_all(&mut self.child);
        }
    }

    fn notice_exit(&mut self) {
        if self.exit.is_none()
            && let Ok(Some(status)) = self.child.try_wait()
        {
            // Descendants may hold the pipes open; with them gone, what was written can be read to
            // its end.
            self.stop();
            self.exit = Some(Exit {
                status,
                noticed: self.stopwatch.elapsed(),
            });
        }
    }

    fn is_out_of_time(&mut self) -> bool {
        self.stopwatch.elapsed() >= self.time_limit || self.containment.must_stop()
    }

    /// Closes the program's input, and looks at what is still in it.
    fn left_lines_unread(&mut self) -> bool {
        // With the only writer closed, reading cannot block.
        self.close_input();

        let mut rest = Vec::new();
        let _ = self.unread.read_to_end(&mut rest);
        !rest.trim_ascii().is_empty()
    }
}

impl Contestant for Process<'_> {
    fn tell(&mut self, line: &str) {
        // This cannot block on a program that never reads: all of Grant's lines in a case fit in a
        // pipe.
        if let Some(stdin) = &mut self.stdin {
            let _ = stdin.write_all(format!("{line}\n").as_bytes());
        }
    }

    fn listen(&mut self) -> Heard {
        let mut pause = SHORTEST_PAUSE;
        loop {
            let is_closed = match self.stdout.poll(pause) {
                Polled::Line(line) => return Heard::Line(line),
                Polled::Overlong(start) => return Heard::Overlong(start),
                Polled::Pending => false,
                Polled::Closed => true,
            };

            self.notice_exit();
            if let Some(exit) = self.exit {
                if is_closed || self.stopwatch.elapsed() >= exit.noticed + DRAIN {
                    return exit.heard();
                }
            } else if self.is_out_of_time() {
                return if is_closed {
                    Heard::Muted
                } else {
                    Heard::Silence(self.stdout.partial())
                };
            } else if is_closed {
                // Polling a closed stream does not wait.
                thread::sleep(pause);
            }

            pause = LONGEST_PAUSE.min(pause * 2);
        }
    }

    fn listen_after_the_end(&mut self) -> Heard {
        match self.listen() {
            Heard::Left if self.left_lines_unread() => Heard::LeftUnread,
            heard => heard,
        }
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        self.stop();
    }
}

/// Variables that flush a program's output for it.
const NAMES: [&str; 3] = ["PYTHONUNBUFFERED", "NSUnbufferedIO", "PERLIO"];

/// Those of GNU's and FreeBSD's `stdbuf`, of NetBSD's C library, and of GNU Fortran.
const PREFIXES: [&str; 3] = ["_STDBUF_", "STDBUF", "GFORTRAN_UNBUFFERED_"];

/// The lists of libraries to which `stdbuf` adds its own.
const PRELOADS: [&str; 2] = ["LD_PRELOAD", "DYLD_INSERT_LIBRARIES"];

/// The contest sets nothing that flushes for a solution, so one that leans on such a variable would
/// pass here and fail there.
fn restore_usual_buffering(command: &mut Command) {
    for (name, _) in env::vars_os() {
        if name.to_str().is_some_and(hides_a_missing_flush) {
            command.env_remove(name);
        }
    }

    for name in PRELOADS {
        if let Ok(libraries) = env::var(name)
            && libraries.split(':').any(is_stdbuf)
        {
            match without_stdbuf(&libraries).as_str() {
                "" => command.env_remove(name),
                others => command.env(name, others),
            };
        }
    }
}

fn hides_a_missing_flush(name: &str) -> bool {
    // Windows ignores the case of a name.
    let is_named = |known: &&str| known.eq_ignore_ascii_case(name);
    NAMES.iter().any(is_named) || PREFIXES.iter().any(|prefix| name.starts_with(prefix))
}

fn is_stdbuf(library: &str) -> bool {
    let file = library.rsplit('/').next().unwrap_or(library);
    file.starts_with("libstdbuf.")
}

fn without_stdbuf(libraries: &str) -> String {
    let others: Vec<_> = libraries
        .split(':')
        .filter(|library| !is_stdbuf(library))
        .collect();
    others.join(":")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_preloaded_libraries_stay() {
        assert_eq!(without_stdbuf("a.so:/lib/libstdbuf.so:b.so"), "a.so:b.so");
        assert_eq!(without_stdbuf("/lib/libstdbuf.so"), "");
    }
}
