//! Standard output, and the progress bar that shares a terminal with it.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::Progress;
use crate::bridge::Suit;

const QUIET_START: Duration = Duration::from_secs(1);
const REFRESH: Duration = Duration::from_millis(100);
const STEPS: u64 = 1000;
const BUFFER_BYTES: usize = 1 << 16;

pub struct Output {
    writer: BufWriter<BesideBar>,
    bar: ProgressBar,
    painter: Option<Painter>,
    is_ascii: bool,
}

impl Output {
    pub fn new() -> Self {
        let bar = ProgressBar::with_draw_target(Some(STEPS), ProgressDrawTarget::hidden());
        Self {
            writer: BufWriter::with_capacity(BUFFER_BYTES, BesideBar(bar.clone())),
            bar,
            painter: None,
            is_ascii: false,
        }
    }

    /// A handle for work whose progress is shown once it has run for a second, if standard error
    /// is a terminal. It takes the place of any earlier one.
    pub fn progress(&mut self) -> Progress {
        self.stop_painting();

        let progress = Progress::default();
        if io::stderr().is_terminal() {
            self.painter = Some(Painter::start(self.bar.clone(), progress.clone()));
        }
        progress
    }

    /// Takes the bar away for good, before a report that it would otherwise follow.
    pub fn end_progress(&mut self) {
        if self.painter.is_some() {
            self.stop_painting();
            self.bar.finish_and_clear();
        }
    }

    fn stop_painting(&mut self) {
        if let Some(painter) = self.painter.take() {
            painter.stop();
        }
    }

    pub fn set_ascii(&mut self, is_ascii: bool) {
        self.is_ascii = is_ascii;
    }

    pub fn is_coloured(&self) -> bool {
        AutoStream::choice(&io::stdout()) != ColorChoice::Never
    }

    /// The output for a table, which has letters for suit symbols if ASCII was asked for. Programs
    /// get the same data either way.
    pub fn for_format(&mut self, is_table: bool) -> Box<dyn Write + '_> {
        if is_table && self.is_ascii {
            Box::new(Lettered(self))
        } else {
            Box::new(self)
        }
    }

    /// The columns that a line should keep within.
    pub fn width(&self) -> usize {
        const WHEN_UNKNOWN: u16 = 80;
        let size = io::stdout().is_terminal().then(crossterm::terminal::size);
        size.and_then(Result::ok)
            .map_or(WHEN_UNKNOWN, |(columns, _)| columns)
            .into()
    }

    pub fn caption(&self) -> Caption {
        Caption(self.bar.clone())
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        self.end_progress();
    }
}

/// Writes each suit's initial for its symbol. A write must hold whole characters, as formatted text
/// does.
struct Lettered<'a>(&'a mut Output);

impl Write for Lettered<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let lettered = |c| {
            let mut suits = Suit::ALL.into_iter().zip(['S', 'H', 'D', 'C']);
            let found = suits.find(|(suit, _)| suit.symbol() == c);
            found.map_or(c, |(_, initial)| initial)
        };

        let text: String = String::from_utf8_lossy(bytes)
            .chars()
            .map(lettered)
            .collect();
        self.0.write_all(text.as_bytes())?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// The words before the bar. They can be set while the output is borrowed.
pub struct Caption(ProgressBar);

impl Caption {
    pub fn set(&self, text: String) {
        self.0.set_message(text);
    }
}

/// Lifts the bar out of the way of each write. Standard output holds back an unfinished line by
/// itself.
struct BesideBar(ProgressBar);

impl Write for BesideBar {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.suspend(|| io::stdout().write_all(bytes))?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        // On a terminal the bar would be drawn over an unfinished line.
        if io::stdout().is_terminal() {
            return Ok(());
        }
        self.0.suspend(|| io::stdout().flush())
    }
}

/// The thread that keeps the bar up to date.
struct Painter {
    /// Nothing is sent: the thread runs until this is dropped.
    keep_going: mpsc::Sender<()>,
    thread: JoinHandle<()>,
}

impl Painter {
    fn start(bar: ProgressBar, progress: Progress) -> Self {
        let (keep_going, stopped) = mpsc::channel();

        let thread = thread::spawn(move || {
            let runs_for = |time| stopped.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
            if !runs_for(QUIET_START) {
                return;
            }

            bar.set_draw_target(ProgressDrawTarget::stderr());
            loop {
                paint(&bar, progress.fraction());
                if !runs_for(REFRESH) {
                    return;
                }
            }
        });
        Self { keep_going, thread }
    }

    fn stop(self) {
        drop(self.keep_going);
        let _ = self.thread.join();
    }
}

fn paint(bar: &ProgressBar, fraction: f64) {
    if let Ok(style) = ProgressStyle::with_template(template(fraction)) {
        bar.set_style(style.progress_chars("=> "));
    }
    bar.set_prefix(format!("{}%", (fraction * 100.0).floor()));
    bar.set_position((fraction * STEPS as f64) as u64);
    bar.tick();
}

/// Before the first counted piece of work ends, and after the last, nothing is known of how much is
/// left, so only the time is shown.
fn template(fraction: f64) -> &'static str {
    if 0.0 < fraction && fraction < 1.0 {
        "{msg} [{bar:30}] {prefix} {elapsed}, Ctrl-C stops"
    } else {
        "{msg} working, {elapsed}, Ctrl-C stops"
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn running_work_is_never_shown_as_an_empty_or_a_full_bar() {
        let has_bar = |fraction| template(fraction).contains("{bar");
        assert_eq!([0.0, 0.5, 1.0].map(has_bar), [false, true, false]);
    }
}
