//! Pasted text without its typography.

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
