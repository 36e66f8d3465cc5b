//! Simple tests of one word.

/// Whether `text` is one digit or more, with no sign or separator.
pub(crate) fn is_digits(text: &str) -> bool {
    !text.is_empty() && has_only_digits(text)
}

/// As [`is_digits`], and true of an empty text too.
pub(super) fn has_only_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}
