//! A program's output, read against the clock and in bounded memory.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::report::shown;
use crate::say_n::protocol::LONGEST_LINE;

/// The judge looks at its stopwatch at least this often.
pub const LONGEST_PAUSE: Duration = Duration::from_millis(10);

/// A longer gap between two looks means that the judge was suspended, as by Ctrl-Z. It could not
/// answer the solution then, so the rest of the gap is not counted.
const LONGEST_COUNTED_GAP: Duration = Duration::from_millis(100);

/// Time that passes while the judge is running.
pub struct Stopwatch {
    counted: Duration,
    last_look: Instant,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self {
            counted: Duration::ZERO,
            last_look: Instant::now(),
        }
    }

    pub fn elapsed(&mut self) -> Duration {
        let now = Instant::now();
        self.counted += LONGEST_COUNTED_GAP.min(now - self.last_look);
        self.last_look = now;
        self.counted
    }
}

/// Hands what `stream` gives to `take` on a thread of its own, until the stream ends or `take`
/// returns false.
///
/// The thread is never joined: something out of the judge's reach may hold the stream open.
fn pump(
    mut stream: impl Read + Send + 'static,
    mut take: impl FnMut(&[u8]) -> bool + Send + 'static,
) -> io::Result<()> {
    let work = move || {
        let mut buffer = [0; 8192];
        loop {
            match stream.read(&mut buffer) {
                Ok(0) => return,
                Ok(length) => {
                    if !take(&buffer[..length]) {
                        return;
                    }
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(_) => return,
            }
        }
    };

    thread::Builder::new().spawn(work).map(drop)
}

pub enum Polled {
    /// A line that is not blank, trimmed.
    Line(Vec<u8>),
    /// The start of a line longer than [`LONGEST_LINE`].
    Overlong(Vec<u8>),
    /// No whole line has come yet.
    Pending,
    /// The stream has ended, and all of it has been read.
    Closed,
}

/// The lines of a stream. A flood waits in the pipe, not in memory.
pub struct Lines {
    chunks: Receiver<Vec<u8>>,
    unread: VecDeque<u8>,
}

impl Lines {
    pub fn new(stream: impl Read + Send + 'static) -> io::Result<Self> {
        let (sender, chunks) = mpsc::sync_channel(1);
        pump(stream, move |chunk| sender.send(chunk.to_vec()).is_ok())?;

        Ok(Self {
            chunks,
            unread: VecDeque::new(),
        })
    }

    /// Waits at most once, so that the caller gets to look at its clock even in a flood of blank
    /// lines.
    pub fn poll(&mut self, patience: Duration) -> Polled {
        if let Some(line) = self.buffered_line() {
            return line;
        }

        match self.chunks.recv_timeout(patience) {
            Ok(chunk) => self.unread.extend(chunk),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) if self.unread.is_empty() => return Polled::Closed,
            // A last line counts without its newline.
            Err(RecvTimeoutError::Disconnected) => self.unread.push_back(b'\n'),
        }

        self.buffered_line().unwrap_or(Polled::Pending)
    }

    /// What has come of a line whose newline has not, trimmed.
    pub fn partial(&mut self) -> Vec<u8> {
        self.unread.make_contiguous().trim_ascii().to_vec()
    }

    fn buffered_line(&mut self) -> Option<Polled> {
        loop {
            let newline = self.unread.iter().position(|&byte| byte == b'\n');
            let length = newline.unwrap_or(self.unread.len());
            if length > LONGEST_LINE {
                let start = self.unread.drain(..LONGEST_LINE).collect();
                return Some(Polled::Overlong(start));
            }

            let line: Vec<u8> = self.unread.drain(..=newline?).collect();
            let trimmed = line.trim_ascii();
            if !trimmed.is_empty() {
                return Some(Polled::Line(trimmed.to_vec()));
            }
        }
    }
}

/// The end of a stream that is read as fast as it comes, so that its writer never blocks.
pub struct Tail {
    bytes: Arc<Mutex<Vec<u8>>>,
    closed: Receiver<()>,
}

impl Tail {
    const MOST_BYTES: usize = 4096;
    const MOST_LINES: usize = 20;
    const LONGEST_SHOWN: usize = 200;

    pub fn new(stream: impl Read + Send + 'static) -> io::Result<Self> {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let (open, closed) = mpsc::channel();
        let shared = Arc::clone(&bytes);

        pump(stream, move |chunk| {
            // The closure owns the sender, so the channel closes when the stream does.
            let _open = &open;

            let mut bytes = shared.lock().unwrap_or_else(PoisonError::into_inner);
            bytes.extend_from_slice(chunk);
            let excess = bytes.len().saturating_sub(Self::MOST_BYTES);
            bytes.drain(..excess);
            true
        })?;

        Ok(Self { bytes, closed })
    }

    /// The last lines, escaped, once the stream has closed or `patience` has run out.
    pub fn text(&self, patience: Duration) -> String {
        let _ = self.closed.recv_timeout(patience);
        let bytes = self.bytes.lock().unwrap_or_else(PoisonError::into_inner);

        let mut lines: Vec<_> = bytes
            .trim_ascii_end()
            .rsplit(|&byte| byte == b'\n')
            .take(Self::MOST_LINES)
            .map(|line| shown(line.trim_ascii_end(), Self::LONGEST_SHOWN))
            .collect();
        lines.reverse();
        lines.join("\n")
    }
}
