//! Standard output, and the progress bar that shares a terminal with it.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::Progress;

const QUIET_START: Duration = Duration::from_secs(1);
const REFRESH: Duration = Duration::from_millis(100);
const STEPS: u64 = 1000;

/// Lifts the bar out of the way of each write. Standard output holds back an unfinished line by itself.
struct BesideBar(ProgressBar);

impl Write for BesideBar {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0
            .suspend(|| io::stdout().write_all(bytes))
            .map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.suspend(|| io::stdout().flush())
    }
}

pub(super) struct Output {
    writer: BufWriter<BesideBar>,
    bar: ProgressBar,
    /// Dropping the sender stops the thread.
    painter: Option<(mpsc::Sender<()>, JoinHandle<()>)>,
}

impl Output {
    pub(super) fn new() -> Self {
        let bar = ProgressBar::with_draw_target(Some(STEPS), ProgressDrawTarget::hidden());
        Self {
            writer: BufWriter::with_capacity(1 << 16, BesideBar(bar.clone())),
            bar,
            painter: None,
        }
    }

    /// A handle for work whose progress is shown once it has run for a second, if standard error is a terminal.
    pub(super) fn progress(&mut self) -> Progress {
        let progress = Progress::default();
        if io::stderr().is_terminal() {
            let (bar, watched, (stop, stopped)) =
                (self.bar.clone(), progress.clone(), mpsc::channel());
            let painter = thread::spawn(move || {
                let mut wait = QUIET_START;
                while stopped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                    if std::mem::replace(&mut wait, REFRESH) == QUIET_START {
                        let style = ProgressStyle::with_template(
                            "{msg} [{bar:30}] {percent}% {elapsed}, Ctrl-C stops",
                        );
                        style
                            .into_iter()
                            .for_each(|style| bar.set_style(style.progress_chars("=> ")));
                        bar.set_draw_target(ProgressDrawTarget::stderr());
                    }
                    bar.set_position((watched.fraction() * STEPS as f64) as u64);
                    bar.tick();
                }
            });
            self.painter = Some((stop, painter));
        }
        progress
    }

    /// A way to name the length that the bar is about, which works while the output is borrowed.
    pub(super) fn announcer(&self) -> impl Fn(usize) + use<> {
        let bar = self.bar.clone();
        move |k| bar.set_message(format!("k = {k}"))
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
        if let Some((stop, painter)) = self.painter.take() {
            drop(stop);
            let _ = painter.join();
            self.bar.finish_and_clear();
        }
    }
}
