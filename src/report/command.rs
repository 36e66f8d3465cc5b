//! Command lines that reproduce an answer.

use crate::text::escaped;

/// A command line that a POSIX shell reads back as `words`, and that is safe to show.
pub(crate) fn shell_line<S: AsRef<str>>(words: impl IntoIterator<Item = S>) -> String {
    let quote = |word: &str| match shlex::try_quote(word) {
        Ok(quoted) if escaped(word) == word => quoted.into_owned(),
        _ => format!("$'{}'", word.as_bytes().escape_ascii()),
    };
    words
        .into_iter()
        .map(|word| quote(word.as_ref()))
        .collect::<Vec<_>>()
        .join(" ")
}
