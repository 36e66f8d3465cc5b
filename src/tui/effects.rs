//! What an update asks the outside world to do.

use super::export::Export;
use super::jobs::Job;
use super::prompt::Prompt;

pub(super) enum Effect {
    Spawn(Job),
    Copy(String),
    Export(Export),
    Suspend,
    Quit,
}

/// A line above the footer, shown until the next key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Notice {
    pub(super) text: String,
    pub(super) is_error: bool,
}

#[derive(Default)]
pub(super) struct Effects {
    pub(super) queue: Vec<Effect>,
    pub(super) notice: Option<Notice>,
    pub(super) prompt: Option<Prompt>,
    last_generation: u64,
}

impl Effects {
    pub(super) fn tell(&mut self, text: impl ToString) {
        self.notice = Some(Notice {
            text: text.to_string(),
            is_error: false,
        });
    }

    pub(super) fn refuse(&mut self, text: impl ToString) {
        self.notice = Some(Notice {
            text: text.to_string(),
            is_error: true,
        });
    }

    pub(super) fn ask(&mut self, label: &'static str, hint: impl ToString, text: &str) {
        self.prompt = Some(Prompt::new(label, hint.to_string(), text));
    }

    pub(super) fn copy(&mut self, text: String) {
        self.tell(format!(
            "Sent to the terminal's clipboard: {}",
            crate::text::quoted(&text)
        ));
        self.queue.push(Effect::Copy(text));
    }

    pub(super) fn next_generation(&mut self) -> u64 {
        self.last_generation += 1;
        self.last_generation
    }
}
