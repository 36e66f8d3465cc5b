//! A mistake in an argument, shown with carets under it.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use crate::text::{Mistake, escaped};

/// The most columns of the argument that are shown, so that with both ellipses it fits in 80.
const ROOM: usize = 72;
/// The columns that are kept for the text before a mistake, however long that is.
const LEAD_IN: usize = 24;
const ELLIPSIS: &str = "...";

/// It displays as a whole message: what was to be read, the text, the carets and the cause.
#[derive(Debug)]
pub struct Underlined {
    /// Such as "claim".
    kind: &'static str,
    before: String,
    at_fault: String,
    after: String,
    cause: String,
}

impl Underlined {
    pub fn new(kind: &'static str, typed: &str, mistake: impl Into<Mistake>) -> Self {
        let mistake = mistake.into();
        let before = typed.get(..mistake.span.start).unwrap_or_default();
        let at_fault = typed.get(mistake.span.clone()).unwrap_or_default();
        let after = &typed[before.len() + at_fault.len()..];

        let lead_in = escaped(before).width().min(LEAD_IN);
        let at_fault = start_of(at_fault, ROOM - lead_in);
        let room = ROOM.saturating_sub(at_fault.width());

        let before = end_of(
            before,
            room.saturating_sub(escaped(after).width()).max(lead_in),
        );
        let after = if at_fault.ends_with(ELLIPSIS) && room <= lead_in {
            String::new()
        } else {
            start_of(after, room.saturating_sub(before.width()))
        };

        Self {
            kind,
            before,
            at_fault,
            after,
            cause: mistake.to_string(),
        }
    }
}

/// As much of the start of `text` as fits in `room` once it is escaped.
fn start_of(text: &str, room: usize) -> String {
    let kept: String = fitting(text.chars(), room).collect();
    let ellipsis = if kept.len() < text.len() {
        ELLIPSIS
    } else {
        ""
    };
    escaped(&kept) + ellipsis
}

/// The same of its end.
fn end_of(text: &str, room: usize) -> String {
    let kept: usize = fitting(text.chars().rev(), room).map(char::len_utf8).sum();
    let ellipsis = if kept < text.len() { ELLIPSIS } else { "" };
    ellipsis.to_owned() + &escaped(&text[text.len() - kept..])
}

/// Characters with no width take no room, so their number is limited too.
fn fitting(characters: impl Iterator<Item = char>, room: usize) -> impl Iterator<Item = char> {
    let mut used = 0;
    characters.take(2 * ROOM).take_while(move |c| {
        used += escaped(&c.to_string()).width();
        used <= room
    })
}

impl fmt::Display for Underlined {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let indent = " ".repeat(self.before.width());
        // Where something is missing, one caret shows the place for it.
        let carets = "^".repeat(self.at_fault.width().max(1));

        writeln!(f, "cannot read this {}", self.kind)?;
        writeln!(f, "  {}{}{}", self.before, self.at_fault, self.after)?;
        writeln!(f, "  {indent}{carets}")?;
        f.write_str(&self.cause)
    }
}

impl std::error::Error for Underlined {}

#[cfg(test)]
mod tests {
    use super::*;

    /// The text and the carets.
    fn shown(before: &str, at_fault: &str, after: &str) -> [String; 2] {
        let mistake = Mistake::new("why", before.len()..before.len() + at_fault.len());
        let typed = [before, at_fault, after].concat();

        let message = Underlined::new("claim", &typed, mistake).to_string();
        [1, 2].map(|line| message.lines().nth(line).unwrap().into())
    }

    #[test]
    fn carets_count_columns_and_not_bytes() {
        assert_eq!(shown("♠ 北 ", "南x", " y"), ["  ♠ 北 南x y", "       ^^^"]);
        assert_eq!(shown("a\n", "\x1b", ""), [r"  a\n\u{1b}", "     ^^^^^^"]);
        assert_eq!(shown("N: ", "", ""), ["  N: ", "     ^"]);
    }

    #[test]
    fn a_long_text_is_cut_down_to_the_mistake() {
        let lengths = [0, 1, 23, 24, 25, 47, 48, 49, 71, 72, 73, 500];
        for before in lengths {
            for at_fault in &lengths[1..] {
                for after in lengths {
                    let [text, carets] = shown(
                        &"a".repeat(before),
                        &"b".repeat(*at_fault),
                        &"c".repeat(after),
                    );

                    assert!(text.len() <= 80, "{text}");
                    assert_eq!(text.find('b'), carets.find('^'), "{text}");
                    assert_eq!(text.contains(ELLIPSIS), before + at_fault + after > ROOM);
                }
            }
        }
    }
}
