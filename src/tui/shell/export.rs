//! A view as CSV, ready to be written.

use std::io::Write;

use serde::Serialize;

use super::job::JobResult;
use crate::report::{Format, Table};

type Writer = Box<dyn FnOnce(&mut dyn Write) -> JobResult + Send>;

pub(in crate::tui) struct Export {
    /// The file name, without a number or an extension.
    pub(in crate::tui) name: String,
    /// What the file holds, for the notice.
    pub(in crate::tui) what: &'static str,
    pub(in crate::tui) write: Writer,
}

impl Export {
    pub(in crate::tui) fn new(
        name: String,
        what: &'static str,
        write: impl FnOnce(&mut dyn Write) -> JobResult + Send + 'static,
    ) -> Self {
        let write = Box::new(write);
        Self { name, what, write }
    }

    pub(in crate::tui) fn table<R>(name: String, what: &'static str, table: Table<R>) -> Self
    where
        R: Serialize + Send + 'static,
    {
        Self::new(name, what, move |out| Ok(table.write(Format::Csv, out)?))
    }
}
