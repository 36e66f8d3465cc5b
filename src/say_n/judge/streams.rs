//! The judge on a pair of streams, for runners that start both sides themselves.

use std::io::{self, Read, Write};
use std::time::Duration;

use super::case::Case;
use super::output::{LONGEST_PAUSE, Lines, Polled, Stopwatch};
use super::referee::{Contestant, Heard, referee};
use super::report::Report;

/// How long to wait for output after the end. Some runners keep the pipe open when the solution has
/// exited.
const GRACE: Duration = Duration::from_millis(100);

/// Judges the contestant that reads `output` and writes `input`. Its exit status is out of sight
/// here.
pub fn grant(
    case: Case,
    input: impl Read + Send + 'static,
    output: impl Write,
    time_limit: Duration,
) -> io::Result<Report> {
    let mut streams = Streams {
        lines: Lines::new(input)?,
        output,
        failure: None,
        stopwatch: Stopwatch::start(),
        time_limit,
    };
    let report = referee(case, &mut streams, time_limit);

    match streams.failure {
        Some(error) => Err(error),
        None => Ok(report),
    }
}

struct Streams<W> {
    lines: Lines,
    output: W,
    /// The first write that failed for another reason than the contestant's leaving.
    failure: Option<io::Error>,
    stopwatch: Stopwatch,
    time_limit: Duration,
}

impl<W: Write> Streams<W> {
    fn send(&mut self, line: &str) -> io::Result<()> {
        self.output.write_all(format!("{line}\n").as_bytes())?;
        self.output.flush()
    }

    fn listen_until(&mut self, deadline: Duration) -> Heard {
        loop {
            let time_left = deadline.saturating_sub(self.stopwatch.elapsed());
            match self.lines.poll(time_left.min(LONGEST_PAUSE)) {
                Polled::Line(line) => return Heard::Line(line),
                Polled::Overlong(start) => return Heard::Overlong(start),
                Polled::Closed => return Heard::Left,
                Polled::Pending if time_left.is_zero() => {
                    return Heard::Silence(self.lines.partial(), None);
                }
                Polled::Pending => {}
            }
        }
    }
}

impl<W: Write> Contestant for Streams<W> {
    fn tell(&mut self, line: &str) {
        if let Err(error) = self.send(line)
            && error.kind() != io::ErrorKind::BrokenPipe
        {
            self.failure.get_or_insert(error);
        }
    }

    fn listen(&mut self) -> Heard {
        self.listen_until(self.time_limit)
    }

    fn listen_after_the_end(&mut self) -> Heard {
        let deadline = self.stopwatch.elapsed() + GRACE;
        match self.listen_until(deadline) {
            Heard::Silence(partial, _) if partial.is_empty() => Heard::Left,
            heard => heard,
        }
    }
}
