//! Text that is tidied on its way to being read, and remembers where it was typed.

use super::mistake::{Mistake, Span, span_of};

/// Some text, and the place in the typed text that each part of it came from.
///
/// A reader tidies its text in steps (`10` to `T`, `spades` to `♠`) and then cuts it up with the
/// ordinary `str` methods. Any slice of [`Traced::as_str`] can be blamed for a mistake.
#[derive(Clone, Debug)]
pub struct Traced {
    text: String,
    /// For each byte of `text`, the typed characters that it stands for.
    origins: Vec<Span>,
    /// Where `text` stops in the typed text.
    end: usize,
}

impl Traced {
    pub fn of(typed: &str) -> Self {
        let origins = typed
            .char_indices()
            .flat_map(|(at, c)| std::iter::repeat_n(at..at + c.len_utf8(), c.len_utf8()))
            .collect();

        Self {
            text: typed.into(),
            origins,
            end: typed.len(),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// Where `part`, a slice of this text, was typed.
    pub fn span(&self, part: &str) -> Span {
        let within = span_of(part, &self.text);
        let start = match self.origins.get(within.start) {
            Some(origin) => origin.start,
            None => self.end,
        };
        let end = self.origins[within].last().map_or(start, |last| last.end);
        start..end
    }

    /// A mistake in `part`, a slice of this text.
    pub fn mistake(&self, part: &str, message: impl ToString) -> Mistake {
        Mistake::new(message, self.span(part))
    }

    /// `part` as a text of its own.
    pub fn excerpt(&self, part: &str) -> Self {
        Self {
            text: part.into(),
            origins: self.origins[span_of(part, &self.text)].to_vec(),
            end: self.span(part).end,
        }
    }

    /// This text without its typography, as [`plain`] gives it.
    pub fn plain(&self) -> Self {
        let characters = self.text.matches(|c: char| !c.is_ascii_graphic());
        self.edited(characters.map(|character| (character, plain(character))))
    }

    pub fn replace(&self, old: &str, new: &str) -> Self {
        self.edited(self.text.matches(old).map(|found| (found, new)))
    }

    /// This text with some of its slices, given from left to right, each replaced by a new text.
    pub fn edited<'a>(
        &'a self,
        edits: impl IntoIterator<Item = (&'a str, impl AsRef<str>)>,
    ) -> Self {
        let mut edited = self.excerpt(&self.text[self.text.len()..]);
        let mut copied = 0;

        for (old, new) in edits {
            let within = span_of(old, &self.text);
            edited.copy_from(self, copied..within.start);
            edited.push(new.as_ref(), self.span(old));
            copied = within.end;
        }

        edited.copy_from(self, copied..self.text.len());
        edited
    }

    fn copy_from(&mut self, other: &Self, within: Span) {
        self.text.push_str(&other.text[within.clone()]);
        self.origins.extend_from_slice(&other.origins[within]);
    }

    fn push(&mut self, text: &str, origin: Span) {
        self.text.push_str(text);
        self.origins.resize(self.text.len(), origin);
    }
}

/// Characters that take no room and carry no meaning here, but come along with pasted text.
pub fn is_invisible(c: char) -> bool {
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
pub fn plain(text: &str) -> String {
    // Most of a large file is plain already, and copying is much faster than mapping.
    if text.is_ascii() && !text.bytes().any(|byte| matches!(byte, b'\t' | 0x0b | 0x0c)) {
        return text.into();
    }
    text.chars().filter_map(plain_character).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rewritten_text_is_found_again_as_it_was_typed() {
        let typed = "\u{feff}spades\u{a0}A10";
        let traced = Traced::of(typed)
            .plain()
            .replace("spades", "♠")
            .replace("10", "T");
        let typed_as = |part| {
            let found = traced.as_str().matches(part).next().unwrap();
            &typed[traced.span(found)]
        };

        assert_eq!(traced.as_str(), "♠ AT");
        assert_eq!(typed_as("♠"), "spades");
        assert_eq!(typed_as(" AT"), "\u{a0}A10");
    }
}
