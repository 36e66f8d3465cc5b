//! How a command can end badly, and the exit code for each way.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::text::escaped;
use crate::{bridge, penney, say_n, tui};

pub(super) enum Failure {
    Usage(clap::Error),
    BadInput(String),
    Io(io::Error),
    Other(String),
    /// A verdict that is not AC. It has been reported already.
    Rejected,
    Signal(i32),
}

/// Writes a line to standard error. If that is closed there is nobody left to tell.
pub(super) fn say(message: &str) {
    let lines: Vec<_> = message.lines().map(escaped).collect();
    let _ = writeln!(io::stderr(), "{}", lines.join("\n"));
}

impl Failure {
    pub(super) fn report(self) -> ExitCode {
        let (code, message) = match self {
            Self::Usage(error) => (2, Some(error.to_string())),
            Self::BadInput(cause) => (2, Some(format!("error: {cause}"))),
            Self::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => (0, None),
            Self::Io(error) => (1, Some(format!("error: input or output failed: {error}"))),
            Self::Other(cause) => (1, Some(format!("error: {cause}"))),
            Self::Rejected => (1, None),
            Self::Signal(signal) => (128 + signal as u8, None),
        };
        message.inspect(|message| say(message));
        ExitCode::from(code)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<penney::Error> for Failure {
    fn from(error: penney::Error) -> Self {
        Self::BadInput(error.to_string())
    }
}

impl From<bridge::Error> for Failure {
    fn from(error: bridge::Error) -> Self {
        Self::BadInput(error.to_string())
    }
}

impl From<say_n::Error> for Failure {
    fn from(error: say_n::Error) -> Self {
        match error {
            say_n::Error::Io(error) => Self::Io(error),
            other => Self::BadInput(other.to_string()),
        }
    }
}

impl From<tui::Error> for Failure {
    fn from(error: tui::Error) -> Self {
        match error {
            tui::Error::NoTerminal => Self::BadInput(error.to_string()),
            tui::Error::Signal(signal) => Self::Signal(signal),
            tui::Error::Terminal(_) | tui::Error::Threads(_) => Self::Other(error.to_string()),
        }
    }
}
