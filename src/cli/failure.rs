//! How a command can end badly, and the exit code for each way.

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue};

use super::underlined::Underlined;
use crate::text::{escaped, shortened};
use crate::{bridge, penney, say_n, tui};

/// Each exit code and its meaning, for the man page.
pub const EXIT_CODES: [(&str, &str); 4] = [
    ("0", "Success, or the reader closed the pipe"),
    (
        "1",
        "A failed verdict or check, a failed write, or any other failure",
    ),
    (
        "2",
        "Bad input, input past a limit, or the app without a terminal",
    ),
    ("128 + n", "Ended by signal n"),
];

pub enum Failure {
    Usage(clap::Error),
    BadInput(String),
    Io(io::Error),
    Other(String),
    /// A verdict that is not AC, or a wrong answer. It has been reported already.
    Rejected,
    /// The app ended on this signal.
    Signal(i32),
    /// A command held this signal back to tidy up, and has yet to die of it.
    Interrupted(i32),
}

/// Writes a line to standard error. If that is closed there is nobody left to tell.
pub fn say(message: &str) {
    let lines: Vec<_> = message.lines().map(escaped).collect();
    let _ = writeln!(io::stderr(), "{}", lines.join("\n"));
}

impl Failure {
    /// Tells the user, unless there is nothing to tell.
    pub fn report(mut self) -> ExitCode {
        if let Self::Usage(error) = &mut self {
            shorten_echoes(error);
        }
        if let Some(message) = self.message() {
            say(&message);
        }

        // A shell leaves its loop only if the command died of the signal: an exit code will not do.
        #[cfg(unix)]
        if let Self::Interrupted(signal) = self {
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
        ExitCode::from(self.exit_code())
    }

    fn message(&self) -> Option<String> {
        match self {
            Self::Usage(error) => Some(usage_message(error)),
            Self::BadInput(cause) | Self::Other(cause) => Some(format!("error: {cause}")),
            Self::Io(error) if is_closed_pipe(error) => None,
            Self::Io(error) => Some(format!("error: input or output failed: {error}")),
            Self::Rejected | Self::Signal(_) | Self::Interrupted(_) => None,
        }
    }

    fn exit_code(&self) -> u8 {
        match self {
            Self::Io(error) if is_closed_pipe(error) => 0,
            Self::Io(_) | Self::Other(_) | Self::Rejected => 1,
            Self::Usage(_) | Self::BadInput(_) => 2,
            Self::Signal(signal) | Self::Interrupted(signal) => 128 + *signal as u8,
        }
    }
}

/// An underlined mistake shows its own argument, which clap would repeat.
fn usage_message(error: &clap::Error) -> String {
    match error.source().filter(|cause| cause.is::<Underlined>()) {
        Some(mistake) => format!("error: {mistake}"),
        None => error.to_string(),
    }
}

/// clap repeats the argument at fault however long it is, and silently drops its escape sequences.
fn shorten_echoes(error: &mut clap::Error) {
    use ContextKind::{InvalidArg, InvalidSubcommand, InvalidValue, Suggested};

    for kind in [InvalidArg, InvalidSubcommand, InvalidValue] {
        let Some(ContextValue::String(typed)) = error.get(kind) else {
            continue;
        };

        let short = escaped(&shortened(typed));
        if short != *typed {
            error.insert(kind, ContextValue::String(short));
            // The tips repeat it too.
            error.remove(Suggested);
        }
    }
}

pub fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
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
            tui::Error::NoTerminal | tui::Error::DumbTerminal => Self::BadInput(error.to_string()),
            tui::Error::Signal(signal) => Self::Signal(signal),
            tui::Error::Terminal(_) | tui::Error::Threads(_) => Self::Other(error.to_string()),
        }
    }
}
