//! Everything that can wake the app, on one channel.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use super::input;
use crate::tui::shell::{Delivery, Notice};

#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
pub enum Event {
    Input(crossterm::event::Event),
    Delivery(Delivery),
    /// A job on the visible lane has ended.
    VisibleJobDone,
    Exported(Notice),
    LadderNotSaved(Notice),
    InputFailed(io::Error),
    Terminate(i32),
    Resized,
    Stop,
    Continue,
}

/// The thread ends only with the terminal, so it is never joined.
pub fn read_input(events: Sender<Event>) {
    const SIGHUP: i32 = 1;

    thread::spawn(move || {
        let read = || input::read(|input| drop(events.send(Event::Input(input))));
        // With no reader, not even Ctrl-C could end the app.
        let ended = std::panic::catch_unwind(read)
            .unwrap_or_else(|_| Err(io::Error::other("its input could not be decoded")));
        drop(events.send(match ended {
            // The signal itself goes to the session leader, which need not pass it on.
            Ok(()) => Event::Terminate(SIGHUP),
            Err(error) => Event::InputFailed(error),
        }));
    });
}

#[cfg(unix)]
pub use unix::{can_stop, request_stop, stop, watch_process};

#[cfg(unix)]
mod unix {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
    use signal_hook::iterator::Signals;

    use super::{Event, Sender, io, thread};
    use crate::tui::runtime::terminal;

    pub fn watch_process(events: Sender<Event>) -> io::Result<()> {
        let mut signals =
            Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH])?;

        thread::spawn(move || {
            for signal in signals.forever() {
                drop(events.send(match signal {
                    SIGTSTP => Event::Stop,
                    SIGCONT => Event::Continue,
                    SIGWINCH => Event::Resized,
                    _ => Event::Terminate(signal),
                }));
            }
        });
        Ok(())
    }

    /// Whether a shell is there to resume the process. One with job control gives each job a
    /// process group of its own, so a process in the session leader's group has none.
    pub fn can_stop() -> bool {
        rustix::process::getsid(None).is_ok_and(|leader| leader != rustix::process::getpgrp())
    }

    /// Does what Ctrl-Z does outside raw mode: signals the whole job, so that a wrapper script
    /// stops too.
    pub fn request_stop() -> io::Result<()> {
        terminal::restore();
        Ok(rustix::process::kill_current_process_group(
            rustix::process::Signal::TSTP,
        )?)
    }

    /// Returns once the process is continued.
    pub fn stop() -> io::Result<()> {
        terminal::restore();
        crate::say_n::judge::suspend()
    }
}

#[cfg(not(unix))]
pub fn watch_process(_events: Sender<Event>) -> io::Result<()> {
    Ok(())
}

#[cfg(not(unix))]
pub fn can_stop() -> bool {
    false
}

#[cfg(not(unix))]
pub fn request_stop() -> io::Result<()> {
    Ok(())
}

#[cfg(not(unix))]
pub use request_stop as stop;
