//! A view, ready to be written.

use std::io::Write;

use serde::Serialize;

use super::job::JobResult;
use crate::Progress;
use crate::report::{Format, Table};

type Writer = Box<dyn FnOnce(&mut dyn Write) -> JobResult + Send>;

pub(in crate::tui) struct Export {
    /// The file name, without a number or an extension.
    pub(in crate::tui) name: String,
    pub(in crate::tui) extension: &'static str,
    /// What the file holds, for the notice.
    pub(in crate::tui) what: &'static str,
    pub(in crate::tui) write: Writer,
    pub(in crate::tui) progress: Progress,
}

impl Export {
    pub(in crate::tui) fn new(
        name: String,
        what: &'static str,
        write: impl FnOnce(&mut dyn Write) -> JobResult + Send + 'static,
    ) -> Self {
        Self::computed(name, what, |_, out| write(out))
    }

    /// An export that has its rows still to work out, and says how far it is.
    pub(in crate::tui) fn computed(
        name: String,
        what: &'static str,
        write: impl FnOnce(&Progress, &mut dyn Write) -> JobResult + Send + 'static,
    ) -> Self {
        let progress = Progress::default();
        let watched = progress.clone();
        Self {
            name,
            extension: "csv",
            what,
            write: Box::new(move |out| write(&watched, out)),
            progress,
        }
    }

    /// For a file that is not CSV.
    pub(in crate::tui) fn with_extension(self, extension: &'static str) -> Self {
        Self { extension, ..self }
    }

    pub(in crate::tui) fn table<R>(name: String, what: &'static str, table: Table<R>) -> Self
    where
        R: Serialize + Send + 'static,
    {
        Self::new(name, what, move |out| Ok(table.write(Format::Csv, out)?))
    }
}
