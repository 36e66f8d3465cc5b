//! Text from people and programs: reading numbers from it, and making it safe to show.

/// Characters that take no room and carry no meaning here, but come along with pasted text.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{feff}' | '\u{fe0e}' | '\u{fe0f}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}'
    )
}

/// `text` without invisible characters, and with plain dashes and quotes for typographic ones.
pub(crate) fn plain(text: &str) -> String {
    let visible = text.chars().filter(|&c| !is_invisible(c));
    visible
        .map(|c| match c {
            '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
            '\u{201c}' | '\u{201d}' => '"',
            c if c.is_whitespace() && c != '\n' && c != '\r' => ' ',
            c => c,
        })
        .collect()
}

/// `text` with every character that could steer a terminal written as an escape.
pub(crate) fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        let steers = matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if c.is_control() || steers {
            safe.extend(c.escape_default())
        } else {
            safe.push(c)
        }
    }
    safe
}

/// A safe, short quotation of `text` for a message.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 48;
    let start: String = text.chars().take(LONGEST).collect();
    format!(
        "`{}{}`",
        escaped(&start),
        if start.len() < text.len() { "..." } else { "" }
    )
}

/// `1 card`, `2 cards`.
pub(crate) fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    format!(
        "{} {noun}{}",
        crate::probability::grouped(count),
        if count == 1 { "" } else { "s" }
    )
}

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

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NumberError {
    #[error("{0} is not a whole number; write one like 1000, 1,000, 1e3 or 10^3")]
    Malformed(String),
    #[error("{0} is too large")]
    TooLarge(String),
}

/// Reads `100000000`, `100,000,000`, `100_000_000`, `1e8` or `10^8`.
pub(crate) fn whole_number(text: &str) -> Result<u64, NumberError> {
    let cleaned = plain(text).trim().to_ascii_lowercase();
    let malformed = || NumberError::Malformed(quoted(text.trim()));
    let too_large = || NumberError::TooLarge(quoted(text.trim()));
    let digits = |part: &str| {
        let mut groups = part.split([',', '_']);
        let first = groups.next().unwrap_or_default();
        // A comma before anything but three digits may be a decimal comma, so it is refused.
        let grouped = groups.all(|group| {
            if part.contains(',') {
                group.len() == 3
            } else {
                !group.is_empty()
            }
        });
        let bare = part.replace([',', '_'], "");
        if first.is_empty() || !grouped || !bare.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(malformed());
        }
        bare.parse::<u64>().map_err(|_| too_large())
    };
    let power = |base: u64, exponent: u64| base.checked_pow(exponent.try_into().ok()?);
    let number = cleaned.strip_prefix('+').unwrap_or(&cleaned);
    if let Some((base, exponent)) = number.split_once('^') {
        power(digits(base)?, digits(exponent)?).ok_or_else(too_large)
    } else if let Some((mantissa, exponent)) = number.split_once('e') {
        let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let decimals = decimals.trim_end_matches('0');
        let exponent = digits(exponent.strip_prefix('+').unwrap_or(exponent))?;
        let exponent = exponent
            .checked_sub(decimals.len() as u64)
            .ok_or_else(malformed)?;
        let mantissa = digits(&format!("{whole}{decimals}"))?;
        power(10, exponent)
            .and_then(|scale| scale.checked_mul(mantissa))
            .ok_or_else(too_large)
    } else {
        digits(number)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_numbers_are_read_as_people_type_them() {
        for typed in [
            "100000000",
            "100,000,000",
            "100_000_000",
            "1e8",
            "1E+08",
            "10^8",
            " 0.1e9\r",
            "\u{feff}1e8",
        ] {
            assert_eq!(whole_number(typed), Ok(100_000_000), "{typed}");
        }
    }

    #[test]
    fn doubtful_numbers_are_refused() {
        for typed in [
            "", "1,5", "1.5", "1.25e1", "-3", "1e", "e5", "1__0", "2^", "1 2", "٣", ",100",
        ] {
            assert!(
                matches!(whole_number(typed), Err(NumberError::Malformed(_))),
                "{typed}"
            );
        }
        for typed in ["1e20", "10^99999999999", "99999999999999999999"] {
            assert!(
                matches!(whole_number(typed), Err(NumberError::TooLarge(_))),
                "{typed}"
            );
        }
    }

    #[test]
    fn control_characters_stay_text() {
        assert_eq!(
            quoted("\u{1b}[2J\u{9b}\u{202e}♠"),
            "`\\u{1b}[2J\\u{9b}\\u{202e}♠`"
        );
        assert_eq!(shell_line(["echo", "a b"]), "echo 'a b'");
        assert_eq!(shell_line(["it's\n\u{9b}"]), r"$'it\'s\n\xc2\x9b'");
    }
}
