//! Printing results on one thread while another finds them.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Instant;

use crate::Progress;
use crate::cli::failure::Failure;
use crate::penney::Error;
use crate::report::LONGEST_HELD_BACK;

/// What the printer is to do next.
pub enum Next<T> {
    Print(T),
    Flush,
}

/// Runs `search`, and passes all that it hands over to `print`, with flushes in between. So no
/// result waits for the next, however slow that is.
pub fn relay<T: Send>(
    progress: &Progress,
    search: impl FnOnce(&dyn Fn(T) -> Result<(), Error>) -> Result<(), Error> + Send,
    print: impl FnMut(Next<T>) -> io::Result<()>,
) -> Result<(), Failure> {
    std::thread::scope(|scope| {
        let (sender, results) = mpsc::sync_channel(2);
        let searcher = scope
            .spawn(move || search(&|result| sender.send(result).map_err(|_| Error::Cancelled)));

        print_as_they_come(results, print).inspect_err(|_| progress.cancel())?;
        Ok(searcher
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic))?)
    })
}

fn print_as_they_come<T>(
    results: Receiver<T>,
    mut print: impl FnMut(Next<T>) -> io::Result<()>,
) -> io::Result<()> {
    let mut flushed = Instant::now();
    loop {
        match results.recv_timeout(LONGEST_HELD_BACK.saturating_sub(flushed.elapsed())) {
            Ok(result) => print(Next::Print(result))?,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        }

        if flushed.elapsed() >= LONGEST_HELD_BACK {
            print(Next::Flush)?;
            flushed = Instant::now();
        }
    }
}
