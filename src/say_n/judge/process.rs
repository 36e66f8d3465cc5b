//! A solution running as a child process.

use std::ffi::{OsStr, OsString};
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::process::{Child, Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use super::containment::{Containment, describe_failure};
use super::lines::{Lines, Polled, Tail};
use super::referee::{Heard, Player};

/// Exits and signals are polled for. The pause doubles between these bounds, so a quick exit is seen quickly.
const SHORTEST_PAUSE: Duration = Duration::from_micros(50);
const LONGEST_PAUSE: Duration = Duration::from_millis(10);

/// How long the pipes of a dead program may take to close. Only a descendant out of reach makes them slower.
const DRAIN: Duration = Duration::from_millis(500);

pub(super) struct Process<'a> {
    child: Child,
    containment: &'a Containment,
    /// Open to the last: a solution must exit on reading N, not on the end of its input.
    stdin: Option<PipeWriter>,
    /// The program's end of that pipe, where what it has not read remains.
    unread: PipeReader,
    stdout: Lines,
    stderr: Tail,
    started: Instant,
    time_limit: Duration,
    exit: Option<(ExitStatus, Instant)>,
    stopped: bool,
}

impl<'a> Process<'a> {
    pub(super) fn start(
        program: &OsStr,
        arguments: &[OsString],
        time_limit: Duration,
        containment: &'a Containment,
    ) -> io::Result<Self> {
        // All that can fail comes before the spawn, so that no error leaves a child running.
        let (its_stdin, stdin) = io::pipe()?;
        let (stdout, its_stdout) = io::pipe()?;
        let (stderr, its_stderr) = io::pipe()?;
        let (stdout, stderr) = (Lines::new(stdout)?, Tail::new(stderr)?);
        let unread = its_stdin.try_clone()?;
        let mut command = Command::new(program);
        command
            .args(arguments)
            .stdin(its_stdin)
            .stdout(its_stdout)
            .stderr(its_stderr);
        let child = containment.spawn(command)?;
        let started = Instant::now();
        Ok(Self {
            child,
            containment,
            stdin: Some(stdin),
            unread,
            stdout,
            stderr,
            started,
            time_limit,
            exit: None,
            stopped: false,
        })
    }

    /// Kills whatever still runs, and gives the end of the standard error.
    pub(super) fn finish(mut self) -> String {
        self.stop();
        self.stderr.text(DRAIN)
    }

    fn stop(&mut self) {
        if !std::mem::replace(&mut self.stopped, true) {
            self.containment.kill_all(&mut self.child);
        }
    }

    fn notice_exit(&mut self) {
        if self.exit.is_none()
            && let Ok(Some(status)) = self.child.try_wait()
        {
            // Descendants may hold the pipes open; with them gone, what was written can be read to its end.
            self.stop();
            self.exit = Some((status, Instant::now()));
        }
    }
}

impl Player for Process<'_> {
    fn tell(&mut self, line: &str) {
        // This cannot block on a program that never reads: all of Grant's lines in a case fit in a pipe.
        let _ = self
            .stdin
            .as_mut()
            .map(|stdin| stdin.write_all(format!("{line}\n").as_bytes()));
    }

    fn listen_after_the_end(&mut self) -> Heard {
        let heard = self.listen();
        if !matches!(heard, Heard::Left) {
            return heard;
        }
        // With the only writer closed, reading cannot block.
        let mut rest = Vec::new();
        self.stdin = None;
        let _ = self.unread.read_to_end(&mut rest);
        if rest.trim_ascii().is_empty() {
            heard
        } else {
            Heard::LeftUnread
        }
    }

    fn listen(&mut self) -> Heard {
        let mut pause = SHORTEST_PAUSE;
        loop {
            let closed = match self.stdout.poll(pause) {
                Polled::Line(line) => return Heard::Line(line),
                Polled::Overlong(start) => return Heard::Overlong(start),
                Polled::Pending => false,
                Polled::Closed => true,
            };
            self.notice_exit();
            let out_of_time =
                self.started.elapsed() >= self.time_limit || self.containment.signal().is_some();
            match self.exit {
                Some((status, seen)) if closed || seen.elapsed() >= DRAIN => {
                    return if status.success() {
                        Heard::Left
                    } else {
                        Heard::Crashed(describe_failure(status))
                    };
                }
                None if out_of_time && closed => return Heard::Muted,
                None if out_of_time => return Heard::Silence(self.stdout.partial()),
                None if closed => thread::sleep(pause),
                _ => {}
            }
            pause = LONGEST_PAUSE.min(pause * 2);
        }
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        self.stop();
    }
}
