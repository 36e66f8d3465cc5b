//! Pasted text without its typography.

use super::{Caused, Span};

/// Characters that take no room and carry no meaning here, but come along with pasted text.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{feff}' | '\u{fe0e}' | '\u{fe0f}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}'
    )
}

fn plain_character(c: char) -> Option<char> {
    match c {
        _ if is_invisible(c) => None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '\u{201c}' | '\u{201d}' => Some('"'),
        '\n' | '\r' => Some(c),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    }
}

/// `text` without invisible characters, and with plain dashes, quotes and spaces.
pub(crate) fn plain(text: &str) -> String {
    text.chars().filter_map(plain_character).collect()
}

/// [`plain`] text that can say where each part of it was typed.
pub(crate) struct Plain<'a> {
    typed: &'a str,
    text: String,
}

impl<'a> Plain<'a> {
    pub(crate) fn of(typed: &'a str) -> Self {
        let text = plain(typed);
        Self { typed, text }
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.text
    }

    /// Moves a mistake in the plain text to its place in the typed text.
    pub(crate) fn locate<C>(&self, mistake: Caused<C>) -> Caused<C> {
        Caused::new(mistake.cause, self.typed_span(mistake.span))
    }

    fn typed_span(&self, span: Span) -> Span {
        let mut typed = self.typed.len()..self.typed.len();
        let mut plain_at = 0;

        for (at, c) in self.typed.char_indices() {
            let Some(kept) = plain_character(c) else {
                continue;
            };
            if plain_at == span.start {
                typed = at..at;
            }
            if span.contains(&plain_at) {
                typed.end = at + c.len_utf8();
            }
            plain_at += kept.len_utf8();
        }
        typed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistake_is_found_again_in_the_typed_text() {
        let typed = "\u{feff}15\u{2013}17\u{a0}♠x";
        let plain = Plain::of(typed);
        let typed_as = |span| &typed[plain.locate(Caused::new((), span)).span];

        assert_eq!(plain.as_str(), "15-17 ♠x");
        assert_eq!(typed_as(0..5), "15\u{2013}17");
        assert_eq!(typed_as(6..10), "♠x");
        assert_eq!(typed_as(10..10), "");
    }
}
