//! Words and numbers for messages.

/// `text` with every character that could steer a terminal written as an escape.
pub fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        let turns_text_round = matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if c.is_control() || turns_text_round {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// As much of the start of `text` as a message has room for.
pub fn shortened(text: &str) -> String {
    const LONGEST: usize = 48;

    let start: String = text.chars().take(LONGEST).collect();
    let ellipsis = if start.len() < text.len() { "..." } else { "" };
    start + ellipsis
}

/// A safe, short quotation of `text` for a message.
pub fn quoted(text: &str) -> String {
    format!("`{}`", escaped(&shortened(text)))
}

/// An unsigned number with commas between its thousands.
pub fn grouped(number: impl ToString) -> String {
    let mut text = number.to_string();
    let mut at = text.find('.').unwrap_or(text.len());
    while at > 3 {
        at -= 3;
        text.insert(at, ',');
    }
    text
}

/// `1 card`, `2 cards`.
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    let plural = if count == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", grouped(count))
}

/// `a`, `a and b`, `a, b and c`, with `conjunction` for "and".
pub fn listed(items: impl IntoIterator<Item = impl ToString>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_stay_text() {
        assert_eq!(
            quoted("\u{1b}[2J\u{9b}\u{202e}♠"),
            "`\\u{1b}[2J\\u{9b}\\u{202e}♠`"
        );
    }

    #[test]
    fn lists_read_as_prose() {
        let up_to = |last| listed(1..=last, "or");
        assert_eq!([0, 1, 2, 3].map(up_to), ["", "1", "1 or 2", "1, 2 or 3"]);
    }
}
