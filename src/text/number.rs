//! Whole numbers, as people type them.

use super::mistake::{Mistake, span_of};
use super::traced::plain;
use super::wording::quoted;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Flaw {
    Malformed,
    TooLarge,
}

impl Flaw {
    fn in_text(self, text: &str) -> Mistake {
        let cause = match self {
            Self::Malformed => "is not a whole number; write one like 1000, 1,000, 1e3 or 10^3",
            Self::TooLarge => "is too large",
        };
        let typed = text.trim();
        Mistake::new(format!("{} {cause}", quoted(typed)), span_of(typed, text))
    }
}

/// Reads `100000000`, `100,000,000`, `100_000_000`, `1e8` or `10^8`.
pub fn whole_number(text: &str) -> Result<u64, Mistake> {
    value(text).map_err(|flaw| flaw.in_text(text))
}

/// As [`whole_number`], with `u64::MAX` for any number that is larger.
pub fn capped_whole_number(text: &str) -> Result<u64, Mistake> {
    match value(text) {
        Err(Flaw::TooLarge) => Ok(u64::MAX),
        read => read.map_err(|flaw| flaw.in_text(text)),
    }
}

fn value(text: &str) -> Result<u64, Flaw> {
    let cleaned = plain(text).trim().to_ascii_lowercase();
    let number = cleaned.strip_prefix('+').unwrap_or(&cleaned);

    if let Some((base, exponent)) = number.split_once('^') {
        raised(digits(base)?, digits(exponent)?)
    } else if let Some((mantissa, exponent)) = number.split_once('e') {
        scientific(mantissa, exponent)
    } else {
        digits(number)
    }
}

fn scientific(mantissa: &str, exponent: &str) -> Result<u64, Flaw> {
    let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let decimals = decimals.trim_end_matches('0');
    if !has_only_digits(decimals) {
        return Err(Flaw::Malformed);
    }

    let whole = match whole {
        "" => String::new(),
        _ => digits(whole)?.to_string(),
    };
    let mantissa = digits(&format!("{whole}{decimals}"))?;

    let exponent = digits(exponent.strip_prefix('+').unwrap_or(exponent))?
        .checked_sub(decimals.len() as u64)
        .ok_or(Flaw::Malformed)?;

    raised(10, exponent)?
        .checked_mul(mantissa)
        .ok_or(Flaw::TooLarge)
}

fn raised(base: u64, exponent: u64) -> Result<u64, Flaw> {
    u32::try_from(exponent)
        .ok()
        .and_then(|exponent| base.checked_pow(exponent))
        .ok_or(Flaw::TooLarge)
}

/// Digits in groups. A comma that does not set off thousands may be a decimal comma, so it is
/// refused.
fn digits(text: &str) -> Result<u64, Flaw> {
    let groups: Vec<_> = text.split([',', '_']).collect();
    if !groups.iter().all(|group| is_digits(group)) {
        return Err(Flaw::Malformed);
    }

    let are_thousands = !text.starts_with('0') && groups[1..].iter().all(|group| group.len() == 3);
    if text.contains(',') && !are_thousands {
        return Err(Flaw::Malformed);
    }

    groups.concat().parse().map_err(|_| Flaw::TooLarge)
}

/// Whether `text` is one digit or more, with no sign or separator.
pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && has_only_digits(text)
}

/// As [`is_digits`], and true of an empty text too.
fn has_only_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_numbers_are_read_as_people_type_them() {
        let spellings = [
            "100000000",
            "100,000,000",
            "100_000_000",
            "1e8",
            "1E+08",
            "10^8",
            "1,000.0e5",
            " 0.1e9\r",
            "\u{feff}1e8",
        ];
        for typed in spellings {
            assert_eq!(whole_number(typed), Ok(100_000_000), "{typed}");
        }
    }

    #[test]
    fn doubtful_numbers_are_refused_with_their_cause() {
        for typed in ["1.25e1", "-3", "e5", "1__0", "1 2", "٣", ",100", "1,5e3"] {
            assert_eq!(value(typed), Err(Flaw::Malformed), "{typed}");
        }
        for typed in ["0,100", "01,000", "0,100e3", "1,00.5e3", "1.0_5e3"] {
            assert_eq!(value(typed), Err(Flaw::Malformed), "{typed}");
        }
        for typed in ["", "1,5", "1.5", "1e", "2^", "1_"] {
            assert_eq!(value(typed), Err(Flaw::Malformed), "{typed}");
        }
        for typed in ["1e20", "10^99999999999", "99999999999999999999"] {
            assert_eq!(value(typed), Err(Flaw::TooLarge), "{typed}");
            assert_eq!(capped_whole_number(typed), Ok(u64::MAX));
        }
        assert_eq!(whole_number("  x ").unwrap_err().span, 2..3);
    }
}
