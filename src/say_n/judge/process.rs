//! A solution running as a child process.

use std::ffi::{OsStr, OsString};
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::Duration;

use super::buffering::restore_usual_buffering;
use super::containment::{Containment, Program, describe_failure, has_exited};
use super::gauge::Gauge;
use super::java;
use super::output::{LONGEST_PAUSE, Lines, Polled, Stopwatch, Tail};
use super::referee::{Activity, Contestant, Heard};
use super::usage::{Limits, Usage};

/// Exits and signals are polled for. The pause doubles from this, so a quick exit is seen quickly.
const SHORTEST_PAUSE: Duration = Duration::from_micros(50);

/// The longest pause once the output has closed, and so the error in a case's time.
const EXIT_PAUSE: Duration = Duration::from_millis(1);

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
    program: Program,
    containment: &'a Containment,
    /// Open to the last: a solution must exit on reading N, not on the end of its input.
    stdin: Option<PipeWriter>,
    /// The program's end of that pipe, where what it has not read remains.
    unread: PipeReader,
    stdout: Lines,
    stderr: Tail,
    stopwatch: Stopwatch,
    gauge: Gauge,
    limits: Limits,
    exit: Option<Exit>,
    /// Known once the program has been stopped.
    usage: Option<Usage>,
}

impl<'a> Process<'a> {
    pub fn start(
        program: &OsStr,
        arguments: &[OsString],
        limits: Limits,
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
        java::limit_heap(&mut command, limits.memory);
        let program = containment.spawn(command)?;

        Ok(Self {
            program,
            containment,
            stdin: Some(stdin),
            unread,
            stdout,
            stderr,
            stopwatch: Stopwatch::start(),
            gauge: Gauge::new(limits),
            limits,
            exit: None,
            usage: None,
        })
    }

    /// Kills whatever still runs, and gives what it took and the end of its standard error.
    pub fn finish(mut self) -> (Usage, String) {
        (self.stop(), java::without_notice(&self.stderr.text(DRAIN)))
    }

    pub fn close_input(&mut self) {
        self.stdin = None;
    }

    fn stop(&mut self) -> Usage {
        if let Some(usage) = self.usage {
            return usage;
        }

        let time = self.stopwatch.elapsed();
        self.read_gauge();
        let ending = self.containment.end(&mut self.program);
        self.exit = ending.as_ref().map(|ending| Exit {
            status: ending.status,
            noticed: self.stopwatch.elapsed(),
        });

        let last_peak = ending.and_then(|ending| ending.peak).unwrap_or_default();
        let memory = self.gauge.peak().max(last_peak);
        *self.usage.insert(Usage { time, memory })
    }

    fn read_gauge(&mut self) {
        if self.usage.is_none() {
            let reading = self.containment.read(&self.program, self.limits.memory);
            self.gauge.record(self.stopwatch.elapsed(), reading);
        }
    }

    /// Stops a program that has exited or run away.
    fn watch(&mut self) {
        if self.gauge.is_due(self.stopwatch.elapsed()) {
            self.read_gauge();
        }

        // Descendants may hold the pipes open; with them gone, what was written can be read to its
        // end.
        if self.usage.is_none()
            && (has_exited(&mut self.program) || self.gauge.peak() > self.limits.runaway_memory())
        {
            self.stop();
        }
    }

    fn is_out_of_time(&mut self) -> bool {
        self.stopwatch.elapsed() >= self.limits.time || self.containment.must_stop()
    }

    /// Ends a program whose time has run out, and says what it was doing.
    fn silence(&mut self) -> Heard {
        let partial = self.stdout.partial();
        self.stop();

        let activity = Activity {
            is_computing: self.gauge.was_computing(),
            has_read_all: !self.left_lines_unread(),
        };
        Heard::Silence(partial, Some(activity))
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
        // A quick program is gone before a reading is due, but it must wait for this line.
        if cfg!(target_os = "linux") {
            self.read_gauge();
        }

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

            self.watch();
            if let Some(exit) = self.exit {
                if is_closed || self.stopwatch.elapsed() >= exit.noticed + DRAIN {
                    return exit.heard();
                }
            } else if self.is_out_of_time() {
                return if is_closed {
                    Heard::Muted
                } else {
                    self.silence()
                };
            } else if is_closed {
                // Polling a closed stream does not wait, and the exit is most likely at hand.
                thread::sleep(pause.min(EXIT_PAUSE));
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
