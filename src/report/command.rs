//! Command lines that reproduce an answer.

use std::fmt;

use crate::text::escaped;

/// A call of `oddsmith`. It displays as a line that a POSIX shell reads back, and that is safe to
/// show.
pub struct CommandLine {
    words: Vec<String>,
}

impl CommandLine {
    pub fn new(group: &str, command: &str) -> Self {
        let words = ["oddsmith", group, command].map(String::from).into();
        Self { words }
    }

    pub fn arguments(mut self, words: impl IntoIterator<Item = impl ToString>) -> Self {
        self.words
            .extend(words.into_iter().map(|word| word.to_string()));
        self
    }

    pub fn argument(self, word: impl ToString) -> Self {
        self.arguments([word])
    }

    pub fn option(self, flag: &str, value: impl ToString) -> Self {
        self.argument(flag).argument(value)
    }

    /// The option once for each of `values`, which may be an `Option`.
    pub fn options(self, flag: &str, values: impl IntoIterator<Item = impl ToString>) -> Self {
        values
            .into_iter()
            .fold(self, |line, value| line.option(flag, value))
    }
}

fn shell_word(word: &str) -> String {
    // Quoting these is harmless, but a reader would wonder why.
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "+,-".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.into();
    }

    match shlex::try_quote(word) {
        Ok(quoted) if escaped(word) == word => quoted.into_owned(),
        _ => format!("$'{}'", word.as_bytes().escape_ascii()),
    }
}

impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words: Vec<_> = self.words.iter().map(|word| shell_word(word)).collect();
        f.write_str(&words.join(" "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_quoted_and_control_characters_stay_text() {
        let line = CommandLine::new("a", "b").arguments(["n+k", "", "c d", "it's\n\u{9b}"]);
        assert_eq!(
            line.to_string(),
            r"oddsmith a b n+k '' 'c d' $'it\'s\n\xc2\x9b'"
        );
    }
}
