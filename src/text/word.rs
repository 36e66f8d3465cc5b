//! Simple tests of one word.

/// Whether `text` is `word` or the start of it, in any case.
pub(crate) fn is_start_of(text: &str, word: &str) -> bool {
    word.get(..text.len())
        .is_some_and(|start| start.eq_ignore_ascii_case(text))
}

/// Whether `text` is one digit or more, with no sign or separator.
pub(crate) fn is_digits(text: &str) -> bool {
    !text.is_empty() && has_only_digits(text)
}

/// As [`is_digits`], and true of an empty text too.
pub(super) fn has_only_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}
