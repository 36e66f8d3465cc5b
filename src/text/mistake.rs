//! What is wrong with some text, and where.

use std::ops::Range;

/// A stretch of text, in bytes.
pub type Span = Range<usize>;

/// Where `part`, which must be a slice of `whole`, lies in it.
pub fn span_of(part: &str, whole: &str) -> Span {
    let start = part.as_ptr().addr().wrapping_sub(whole.as_ptr().addr());
    debug_assert!(start <= whole.len() && start + part.len() <= whole.len());
    start..start + part.len()
}

/// Why some text cannot be read, and the part of it, as it was typed, that is at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Mistake {
    pub message: String,
    /// Empty where something is missing.
    pub span: Span,
}

impl Mistake {
    pub fn new(message: impl ToString, span: Span) -> Self {
        let message = message.to_string();
        Self { message, span }
    }

    /// About a value that is well formed but not allowed. No part of the text is at fault, so a
    /// field shows it at once.
    pub fn refusal(message: impl ToString) -> Self {
        Self::new(message, 0..0)
    }

    /// The same mistake in a longer text, of which the part that was read starts at `start`.
    pub fn shifted(self, start: usize) -> Self {
        let span = self.span.start + start..self.span.end + start;
        Self { span, ..self }
    }

    /// Whether nothing was typed after the mistake, so that more typing may yet mend it.
    pub fn is_at_end_of(&self, typed: &str) -> bool {
        self.span.end >= typed.trim_end().trim_end_matches('.').len()
    }
}
