//! What is wrong with some text, and where.

use std::fmt;
use std::ops::Range;

/// A stretch of text, in bytes.
pub(crate) type Span = Range<usize>;

/// Where `part`, which must be a slice of `whole`, lies in it.
pub(crate) fn span_of(part: &str, whole: &str) -> Span {
    let start = part.as_ptr().addr().wrapping_sub(whole.as_ptr().addr());
    debug_assert!(start <= whole.len() && start + part.len() <= whole.len());
    start..start + part.len()
}

/// Why some text cannot be read, and the part of it, as it was typed, that is at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub(crate) struct Mistake {
    pub(crate) message: String,
    /// Empty where something is missing.
    pub(crate) span: Span,
}

impl Mistake {
    pub(crate) fn new(message: impl ToString, span: Span) -> Self {
        let message = message.to_string();
        Self { message, span }
    }

    /// About a value that is well formed but not allowed. No part of the text is at fault, so a
    /// field shows it at once.
    pub(crate) fn refusal(message: impl ToString) -> Self {
        Self::new(message, 0..0)
    }

    /// The same mistake in a longer text, of which the part that was read starts at `start`.
    pub(crate) fn shifted(self, start: usize) -> Self {
        let span = self.span.start + start..self.span.end + start;
        Self { span, ..self }
    }

    /// Whether nothing was typed after the mistake, so that more typing may yet mend it.
    pub(crate) fn is_at_end_of(&self, typed: &str) -> bool {
        self.span.end >= typed.trim_end().len()
    }
}

impl<C: Cause> From<Caused<C>> for Mistake {
    fn from(caused: Caused<C>) -> Self {
        Self::new(&caused.cause, caused.span)
    }
}

/// Why some kind of text cannot be read. It displays as the whole message.
pub(crate) trait Cause: fmt::Display + fmt::Debug {
    /// Whether the text is right so far, and only stops too soon. The app does not call that a
    /// mistake until Enter is pressed.
    fn is_unfinished(&self) -> bool;
}

/// A cause, and the part of the text, as it was typed, that is at fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Caused<C> {
    pub(crate) cause: C,
    pub(crate) span: Span,
}

impl<C> Caused<C> {
    pub(crate) fn new(cause: C, span: Span) -> Self {
        Self { cause, span }
    }

    /// The same place, as a cause of some larger kind.
    pub(crate) fn map<D>(self, wrap: impl FnOnce(C) -> D) -> Caused<D> {
        Caused::new(wrap(self.cause), self.span)
    }

    /// The same mistake in a longer text, of which the part that was read starts at `start`.
    pub(crate) fn shifted(self, start: usize) -> Self {
        Self::new(self.cause, self.span.start + start..self.span.end + start)
    }
}

impl<C: Cause> fmt::Display for Caused<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.cause, f)
    }
}

impl<C: Cause> std::error::Error for Caused<C> {}
