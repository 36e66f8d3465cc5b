//! The judge's limits, as people type them.

use std::time::Duration;

use crate::say_n::judge::Memory;
use crate::text::quoted;

pub fn time_limit(text: &str) -> Result<Duration, String> {
    let number = |digits: &str| digits.trim().parse::<f64>().ok();
    let seconds = match text.strip_suffix("ms") {
        Some(milliseconds) => number(milliseconds).map(|ms| ms * 0.001),
        None => number(text.strip_suffix('s').unwrap_or(text)),
    };

    seconds
        .filter(|seconds| (0.001..=3600.0).contains(seconds))
        .map(Duration::from_secs_f64)
        .ok_or_else(|| format!("{} is not a time from 0.001 to 3600 seconds", quoted(text)))
}

/// A bare number is in megabytes, and as in contests each unit is 1,024 of the one before.
pub fn memory_limit(text: &str) -> Result<Memory, String> {
    let typed = text.trim().to_ascii_lowercase();
    let number = typed.trim_end_matches(char::is_alphabetic);
    let unit = match &typed[number.len()..] {
        "k" | "kb" | "kib" => Some(Memory::KIB),
        "" | "m" | "mb" | "mib" => Some(Memory::MIB),
        "g" | "gb" | "gib" => Some(Memory::GIB),
        _ => None,
    };

    // 65536 and more is likelier to be kilobytes or bytes, which would lift the limit unseen.
    let is_doubtful = |count: f64| number == typed && count >= 65536.0;
    let count = number.trim().parse::<f64>().ok();
    count
        .filter(|&count| !is_doubtful(count))
        .zip(unit)
        .map(|(count, unit)| (count * unit as f64) as u64)
        .filter(|bytes| (Memory::MIB..=1024 * Memory::GIB).contains(bytes))
        .map(|bytes| Memory(bytes - bytes % Memory::KIB))
        .ok_or_else(|| {
            let text = quoted(text);
            format!("{text} is not a size from 1M to 1024G; write it with a unit, as in 512M")
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_is_read_however_it_is_spelled() {
        for text in [
            "512", "512M", "512m", " 512 MB", "512MiB", "0.5G", "524288kb",
        ] {
            assert_eq!(memory_limit(text), Ok(Memory(512 << 20)), "{text}");
        }
        for text in [
            "", "M", "0", "-1", "1K", "nan", "inf", "1,5G", "512é", "524288", "2000G",
        ] {
            assert!(memory_limit(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_replay_has_the_same_limit() {
        for text in ["64", "1.3M", "2G"] {
            let limit = memory_limit(text).unwrap();
            assert_eq!(memory_limit(&limit.argument()), Ok(limit));
        }
    }
}
