//! What an update asks the outside world to do.

use super::export::Export;
use super::job::{Generation, Job};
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

#[derive(Default)]
pub(in crate::tui) struct Effects {
    queue: Vec<Effect>,
    pub(super) notice: Option<Notice>,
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
        self.tell(format!(
            "Sent to the terminal's clipboard: {}",
            quoted(&text)
        ));
        self.push(Effect::Copy(text));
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
