//! What an update asks the outside world to do.

use std::io::Write;

use serde::Serialize;

use super::task::{Job, JobResult, Jobs};
use crate::Progress;
use crate::report::{Format, Table};
use crate::text::quoted;

pub enum Effect {
    Spawn(Job),
    Copy(String),
    Export(Export),
    /// Draws the whole screen afresh.
    Redraw,
    Suspend,
    Quit,
}

/// A line for the user, shown until the next key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub is_error: bool,
}

impl Notice {
    pub fn news(text: impl ToString) -> Self {
        Self {
            text: text.to_string(),
            is_error: false,
        }
    }

    pub fn stopped() -> Self {
        Self::news("Stopped. Nothing was saved.")
    }

    pub fn error(text: impl ToString) -> Self {
        Self {
            text: text.to_string(),
            is_error: true,
        }
    }
}

/// The export that is being written. There is at most one.
pub struct Saving {
    what: String,
    progress: Progress,
}

impl Saving {
    pub fn notice(&self) -> Notice {
        let percent = (self.progress.fraction() * 100.0).floor();
        Notice::news(format!("Saving {}: {percent}%. Esc stops.", self.what))
    }
}

#[derive(Default)]
pub struct Effects {
    queue: Vec<Effect>,
    pub notice: Option<Notice>,
    pub saving: Option<Saving>,
    pub screen_to_open: Option<&'static str>,
    jobs: Jobs,
}

impl Effects {
    /// Opens the screen of this name on the same tab.
    pub fn open(&mut self, screen: &'static str) {
        self.screen_to_open = Some(screen);
    }

    pub fn tell(&mut self, text: impl ToString) {
        self.notice = Some(Notice::news(text));
    }

    pub fn refuse(&mut self, text: impl ToString) {
        self.notice = Some(Notice::error(text));
    }

    pub fn copy(&mut self, text: String) {
        let what = match text.lines().count() {
            0 | 1 => quoted(&text),
            lines => format!("{lines} lines"),
        };
        self.tell(format!("Sent to the terminal's clipboard: {what}"));
        self.push(Effect::Copy(text));
    }

    pub fn start_export(&mut self, export: Export) {
        if self.saving.is_some() {
            return self.refuse("Another export is still being saved. Esc stops it.");
        }
        self.saving = Some(Saving {
            what: export.what.clone(),
            progress: export.progress.clone(),
        });
        self.push(Effect::Export(export));
    }

    /// Returns whether there was one.
    pub fn cancel_export(&self) -> bool {
        let saving = self.saving.as_ref();
        saving.inspect(|saving| saving.progress.cancel()).is_some()
    }

    pub fn push(&mut self, effect: Effect) {
        self.queue.push(effect);
    }

    pub fn take_queue(&mut self) -> Vec<Effect> {
        let jobs = self.jobs.waiting.drain(..).map(Effect::Spawn);
        jobs.chain(self.queue.drain(..)).collect()
    }
}

impl AsMut<Jobs> for Effects {
    fn as_mut(&mut self) -> &mut Jobs {
        &mut self.jobs
    }
}

/// With a number and an extension, it fits on one line of a small window.
const LONGEST_NAME: usize = 68;

/// A name may quote what was typed. Only what is safe in a path and in a shell stays.
fn fit_for_a_file(name: &str) -> String {
    let words = name.split(|c: char| !c.is_ascii_alphanumeric() && c != '+');
    let mut name = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
    name.truncate(LONGEST_NAME);
    name.trim_end_matches('-').into()
}

type ExportWriter = Box<dyn FnOnce(&mut dyn Write) -> JobResult + Send>;

/// A view, ready to be written.
pub struct Export {
    /// The file name, without a number or an extension.
    pub name: String,
    pub extension: &'static str,
    /// What the file holds, which the user is told beforehand: `all 256 replies`.
    pub what: String,
    pub write: ExportWriter,
    pub progress: Progress,
}

impl Export {
    pub fn new(
        name: String,
        what: impl ToString,
        write: impl FnOnce(&mut dyn Write) -> JobResult + Send + 'static,
    ) -> Self {
        Self::computed(name, what, |_, out| write(out))
    }

    /// An export that has its rows still to work out, and says how far it is.
    pub fn computed(
        name: String,
        what: impl ToString,
        write: impl FnOnce(&Progress, &mut dyn Write) -> JobResult + Send + 'static,
    ) -> Self {
        let progress = Progress::default();
        let watched = progress.clone();
        Self {
            name: fit_for_a_file(&name),
            extension: "csv",
            what: what.to_string(),
            write: Box::new(move |out| write(&watched, out)),
            progress,
        }
    }

    /// For a file that is not CSV.
    pub fn with_extension(self, extension: &'static str) -> Self {
        Self { extension, ..self }
    }

    pub fn table<R>(name: String, what: impl ToString, table: Table<R>) -> Self
    where
        R: Serialize + Send + 'static,
    {
        Self::new(name, what, move |out| Ok(table.write(Format::Csv, out)?))
    }
}
