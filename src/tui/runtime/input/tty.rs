//! Reading a Unix terminal.
//!
//! crossterm's reader waits for ever for the rest of a sequence, and takes the next keys for it.

use std::io;

use crossterm::event::Event;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;

use super::decoder::Decoder;

/// What follows Esc later than this was typed, and not sent with it by the terminal.
const SAME_BURST: Timespec = Timespec {
    tv_sec: 0,
    tv_nsec: 50_000_000,
};

/// Gives `send` all that the user does, until the terminal closes.
pub fn read(send: impl FnMut(Event)) -> io::Result<()> {
    let terminal = io::stdin();
    let mut decoder = Decoder::new(send);
    let mut bytes = [0; 4096];

    loop {
        let patience = decoder.may_hold_a_key().then_some(&SAME_BURST);
        let mut watched = [PollFd::new(&terminal, PollFlags::IN)];
        rustix::io::retry_on_intr(|| poll(&mut watched, patience))?;
        if patience.is_some() && !watched[0].revents().contains(PollFlags::IN) {
            decoder.stop_waiting();
            continue;
        }

        match rustix::io::read(&terminal, &mut bytes) {
            Ok(0) | Err(Errno::IO) => return Ok(()),
            Ok(count) => decoder.take(&bytes[..count]),
            Err(Errno::INTR | Errno::AGAIN) => {}
            Err(error) => return Err(error.into()),
        }
    }
}
