//! Whole numbers, as people type them.

use super::word::has_only_digits;
use super::{Cause, Caused, plain, quoted, span_of};

/// Each cause holds the text at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NumberCause {
    #[error("{} is not a whole number; {EXAMPLES}", quoted(.0))]
    Malformed(String),
    #[error("{} is not a whole number; {EXAMPLES}", quoted(.0))]
    Unfinished(String),
    #[error("{} is too large", quoted(.0))]
    TooLarge(String),
}

const EXAMPLES: &str = "write one like 1000, 1,000, 1e3 or 10^3";

impl Cause for NumberCause {
    fn is_unfinished(&self) -> bool {
        matches!(self, Self::Unfinished(_))
    }
}

/// A cause that has yet to be given its text.
#[derive(Clone, Copy)]
enum BareCause {
    Malformed,
    Unfinished,
    TooLarge,
}

impl BareCause {
    fn in_text(self, text: &str) -> NumberCause {
        match self {
            Self::Malformed => NumberCause::Malformed(text.into()),
            Self::Unfinished => NumberCause::Unfinished(text.into()),
            Self::TooLarge => NumberCause::TooLarge(text.into()),
        }
    }
}

/// Reads `100000000`, `100,000,000`, `100_000_000`, `1e8` or `10^8`.
pub(crate) fn whole_number(text: &str) -> Result<u64, Caused<NumberCause>> {
    let cleaned = plain(text).trim().to_ascii_lowercase();
    let number = cleaned.strip_prefix('+').unwrap_or(&cleaned);

    let value = if let Some((base, exponent)) = number.split_once('^') {
        power(base, exponent)
    } else if let Some((mantissa, exponent)) = number.split_once('e') {
        scientific(mantissa, exponent)
    } else if is_decimal(number) {
        // Only an exponent could still make it whole.
        Err(BareCause::Unfinished)
    } else {
        digits(number)
    };

    let typed = text.trim();
    value.map_err(|cause| Caused::new(cause.in_text(typed), span_of(typed, text)))
}

fn is_decimal(number: &str) -> bool {
    number
        .split_once('.')
        .is_some_and(|(whole, decimals)| digits(whole).is_ok() && has_only_digits(decimals))
}

fn power(base: &str, exponent: &str) -> Result<u64, BareCause> {
    raised(finished_digits(base)?, digits(exponent)?)
}

fn scientific(mantissa: &str, exponent: &str) -> Result<u64, BareCause> {
    let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let decimals = decimals.trim_end_matches('0');
    if !has_only_digits(decimals) {
        return Err(BareCause::Malformed);
    }

    let whole = match whole {
        "" => String::new(),
        _ => finished_digits(whole)?.to_string(),
    };
    let mantissa = finished_digits(&format!("{whole}{decimals}"))?;

    let exponent = digits(exponent.strip_prefix('+').unwrap_or(exponent))?
        .checked_sub(decimals.len() as u64)
        .ok_or(BareCause::Malformed)?;

    raised(10, exponent)?
        .checked_mul(mantissa)
        .ok_or(BareCause::TooLarge)
}

fn raised(base: u64, exponent: u64) -> Result<u64, BareCause> {
    u32::try_from(exponent)
        .ok()
        .and_then(|exponent| base.checked_pow(exponent))
        .ok_or(BareCause::TooLarge)
}

/// Digits that something else follows, so that no more can be added to them.
fn finished_digits(text: &str) -> Result<u64, BareCause> {
    digits(text).map_err(|cause| match cause {
        BareCause::Unfinished => BareCause::Malformed,
        _ => cause,
    })
}

/// Digits in groups. A comma that does not set off thousands may be a decimal comma, so it is
/// refused.
fn digits(text: &str) -> Result<u64, BareCause> {
    let groups: Vec<_> = text.split([',', '_']).collect();
    if !groups.iter().all(|group| has_only_digits(group)) {
        return Err(BareCause::Malformed);
    }

    let can_lead_thousands = !groups[0].starts_with('0');
    if text.contains(',') && !can_lead_thousands {
        return Err(BareCause::Malformed);
    }

    for (index, group) in groups.iter().enumerate() {
        let needs_three = index > 0 && text.contains(',');
        let is_short = group.len() < if needs_three { 3 } else { 1 };
        if is_short && index + 1 == groups.len() {
            return Err(BareCause::Unfinished);
        }
        if is_short || (needs_three && group.len() > 3) {
            return Err(BareCause::Malformed);
        }
    }

    groups.concat().parse().map_err(|_| BareCause::TooLarge)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cause(typed: &str) -> NumberCause {
        whole_number(typed).unwrap_err().cause
    }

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
            assert_eq!(cause(typed), NumberCause::Malformed(typed.into()));
        }
        for typed in ["0,100", "01,000", "0,100e3", "1,00.5e3", "1.0_5e3"] {
            assert_eq!(cause(typed), NumberCause::Malformed(typed.into()));
        }
        for typed in ["", "1,5", "1.5", "1e", "2^", "1_"] {
            assert_eq!(cause(typed), NumberCause::Unfinished(typed.into()));
        }
        for typed in ["1e20", "10^99999999999", "99999999999999999999"] {
            assert_eq!(cause(typed), NumberCause::TooLarge(typed.into()));
        }
        assert_eq!(whole_number("  x ").unwrap_err().span, 2..3);
    }
}
