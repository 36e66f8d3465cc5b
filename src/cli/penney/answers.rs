//! A contestant's answers to IPSC 2017 problem L, read and judged exactly.

use std::path::Path;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::Signed;

use super::args::Part;
use crate::Probability;
use crate::cli::failure::Failure;
use crate::cli::input::text_of;
use crate::penney::Pattern;
use crate::report::penney::favourite_name;
use crate::text::{grouped, is_digits, plain, quoted};

/// The contest accepts a chance that is within one part in this many.
const TOLERANCE: u32 = 1_000_000_000;
/// Enough to write out any double in full.
const LONGEST_NUMBER: usize = 2_000;
/// Past this exponent, any number of that length is so large or so small that more changes no
/// verdict.
const FARTHEST_EXPONENT: i32 = 5_000;

pub struct WrittenAnswer {
    /// As it was written.
    pub text: String,
    meaning: ExpectedAnswer,
}

enum ExpectedAnswer {
    Favourite,
    Chance(BigRational),
    /// What a program prints when its arithmetic has failed.
    NotFinite,
}

impl WrittenAnswer {
    fn read(text: &str, part: Part) -> Result<Self, String> {
        let is_any_of =
            |text: &str, words: &[&str]| words.iter().any(|it| it.eq_ignore_ascii_case(text));
        let is_name = is_any_of(text, &["Yvonne", "Zara", "tie"]);
        let unsigned = text.trim_start_matches(['+', '-']);

        let meaning = match part {
            _ if text.len() > LONGEST_NUMBER => {
                Err(format!("is over {} characters", grouped(LONGEST_NUMBER)))
            }
            Part::L1 if is_name => Ok(ExpectedAnswer::Favourite),
            Part::L1 if number(text).is_some() => {
                Err("is a number, and l1 takes Yvonne, Zara or tie: check chances with l2".into())
            }
            Part::L1 => Err("is not Yvonne, Zara or tie".into()),
            Part::L2 if is_name => {
                Err("is a name, and l2 takes chances: check names with l1".into())
            }
            Part::L2 if is_any_of(unsigned, &["nan", "nan(ind)", "inf", "infinity"]) => {
                Ok(ExpectedAnswer::NotFinite)
            }
            Part::L2 => (number(text).map(ExpectedAnswer::Chance))
                .ok_or("is not a number as the contest reads one, such as 0.25 or 2.5e-1".into()),
        };
        Ok(Self {
            text: text.into(),
            meaning: meaning.map_err(|why: String| format!("{} {why}", quoted(text)))?,
        })
    }

    pub fn is_right_for(&self, value: &Probability) -> bool {
        match &self.meaning {
            ExpectedAnswer::Favourite => self.text.eq_ignore_ascii_case(favourite_name(value)),
            ExpectedAnswer::Chance(given) => {
                (given - value.to_ratio()).abs() <= BigRational::new(1.into(), TOLERANCE.into())
            }
            ExpectedAnswer::NotFinite => false,
        }
    }
}

/// The answers in a file, from k = 1 up. It may stop short.
pub fn read_file(path: &Path, part: Part) -> Result<Vec<WrittenAnswer>, Failure> {
    let name = match path == Path::new("-") {
        true => "standard input".into(),
        false => quoted(&path.to_string_lossy()),
    };
    let text =
        text_of(path).map_err(|error| Failure::BadInput(format!("cannot read {name}: {error}")))?;
    read(&text, part).map_err(|why| Failure::BadInput(format!("{name}: {why}")))
}

/// An answer to a line, or all of them on one.
fn read(text: &str, part: Part) -> Result<Vec<WrittenAnswer>, String> {
    let text = plain(text).replace("\r\n", "\n");
    let mut answers = Vec::new();
    let is_one_line = !text.trim().contains(['\n', '\r']);

    for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
        if !is_one_line && line.trim().contains(' ') {
            let line = quoted(line.trim());
            return Err(format!("line {number}: {line} has more than the answer"));
        }
        for word in line.split_whitespace() {
            let answer =
                WrittenAnswer::read(word, part).map_err(|why| format!("line {number}: {why}"))?;
            if answers.len() == Pattern::LONGEST {
                return Err(format!(
                    "line {number}: {} is one answer too many: give one for each k up to {}, and nothing else",
                    quoted(word),
                    Pattern::LONGEST
                ));
            }
            answers.push(answer);
        }
    }

    if answers.is_empty() {
        return Err("there are no answers".into());
    }
    Ok(answers)
}

/// A decimal, with or without a sign and an exponent.
fn number(text: &str) -> Option<BigRational> {
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    if !(decimals.is_empty() || is_digits(decimals)) {
        return None;
    }

    let farthest = BigInt::from(FARTHEST_EXPONENT);
    let exponent = i32::try_from(integer(exponent)?.clamp(-&farthest, farthest)).ok()?;
    let scale = BigRational::from_integer(10.into()).pow(exponent - decimals.len() as i32);
    Some(scale * integer(&format!("{whole}{decimals}"))?)
}

fn integer(text: &str) -> Option<BigInt> {
    let digits = text.strip_prefix(['+', '-']).unwrap_or(text);
    text.parse().ok().filter(|_| is_digits(digits))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_a_half(text: &str) -> bool {
        let answer = WrittenAnswer::read(text, Part::L2).unwrap();
        answer.is_right_for(&Probability::HALF)
    }

    #[test]
    fn the_tolerance_is_exact_at_both_ends() {
        assert!(is_a_half("0.500000001") && is_a_half("0.499999999"));
        // A double cannot tell these from the two above.
        assert!(!is_a_half("0.500000001000000000000000000001"));
        assert!(!is_a_half("0.499999998999999999999999999999"));
    }

    #[test]
    fn numbers_read_as_programs_write_them() {
        for half in [".5", "+0.5", "5e-1", "5.000000E-001", "50.e-2", "0.05e+1"] {
            assert!(is_a_half(half), "{half}");
        }
        for other in [
            "-0.5",
            "5",
            "-nan",
            "inf",
            "5e99999999999999999999",
            "5e-99999999999",
        ] {
            assert!(!is_a_half(other), "{other}");
        }
        for text in [
            ".", "e1", "1e", "0,5", "1/2", "50%", "0.5.0", ".-5", "0_5", "--5",
        ] {
            assert!(WrittenAnswer::read(text, Part::L2).is_err(), "{text}");
        }
    }
}
