//! What an update asks the outside world to do.

use super::export::Export;
use super::job::{Generation, Job};
use crate::Progress;
use crate::text::quoted;

pub(in crate::tui) enum Effect {
    Spawn(Job),
    Copy(String),
    Export(Export),
    Suspend,
    Quit,
}

/// A line for the user, shown until the next key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::tui) struct Notice {
    pub(in crate::tui) text: String,
    pub(in crate::tui) is_error: bool,
}

impl Notice {
    pub(in crate::tui) fn news(text: impl ToString) -> Self {
        Self {
            text: text.to_string(),
            is_error: false,
        }
    }

    pub(in crate::tui) fn error(text: impl ToString) -> Self {
        Self {
            text: text.to_string(),
            is_error: true,
        }
    }
}

/// The export that is being written. There is at most one.
pub(super) struct Saving {
    what: &'static str,
    progress: Progress,
}

impl Saving {
    pub(super) fn notice(&self) -> Notice {
        let percent = (self.progress.fraction() * 100.0).floor();
        Notice::news(format!("Saving {}: {percent}%. Esc stops.", self.what))
    }
}

#[derive(Default)]
pub(in crate::tui) struct Effects {
    queue: Vec<Effect>,
    pub(super) notice: Option<Notice>,
    pub(super) saving: Option<Saving>,
    last_generation: Generation,
}

impl Effects {
    pub(in crate::tui) fn tell(&mut self, text: impl ToString) {
        self.notice = Some(Notice::news(text));
    }

    pub(in crate::tui) fn refuse(&mut self, text: impl ToString) {
        self.notice = Some(Notice::error(text));
    }

    pub(in crate::tui) fn copy(&mut self, text: String) {
        let what = match text.lines().count() {
            0 | 1 => quoted(&text),
            lines => format!("{lines} lines"),
        };
        self.tell(format!("Sent to the terminal's clipboard: {what}"));
        self.push(Effect::Copy(text));
    }

    pub(super) fn start_export(&mut self, export: Export) {
        if self.saving.is_none() {
            self.saving = Some(Saving {
                what: export.what,
                progress: export.progress.clone(),
            });
            self.push(Effect::Export(export));
        }
    }

    /// Returns whether there was one.
    pub(super) fn cancel_export(&self) -> bool {
        let saving = self.saving.as_ref();
        saving.inspect(|saving| saving.progress.cancel()).is_some()
    }

    pub(super) fn push(&mut self, effect: Effect) {
        self.queue.push(effect);
    }

    pub(super) fn take_queue(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.queue)
    }

    pub(super) fn next_generation(&mut self) -> Generation {
        self.last_generation = self.last_generation.next();
        self.last_generation
    }
}
