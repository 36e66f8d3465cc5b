//! Lists of weighted symbols, such as `ACGT`, `A-Z` and `A=3,C=2`.

use num_integer::Integer;

use crate::text::{plain, quoted, whole_number};

/// The most that weights in lowest terms may add up to.
const HEAVIEST: u128 = 1_000_000;

/// A run of this many letters is written as a range.
const SHORTEST_RANGE: usize = 4;

/// Why some text is not a list of symbols.
#[derive(Debug, thiserror::Error)]
pub(super) enum SymbolsCause {
    #[error("there are no symbols; {EXAMPLES}")]
    Empty,
    #[error("{} cannot be a symbol: use the letters A to Z and the digits", quoted(.0))]
    NotASymbol(String),
    #[error("{} is not a rising range of letters or of digits; {EXAMPLES}", quoted(.0))]
    BadRange(String),
    #[error("{} is not a symbol with a whole number for its weight; {EXAMPLES}", quoted(.0))]
    BadWeight(String),
    #[error("the symbol {0} is listed twice, in either case; to weight it, write {0}=2")]
    Repeated(char),
    #[error("every symbol has a weight of 0, so none can be drawn")]
    Weightless,
    #[error("the weights are too fine: in lowest terms they may add up to 1,000,000")]
    TooFine,
}

const EXAMPLES: &str = "write symbols like ACGT, A-Z or A=3,C=2";

/// Each symbol as a capital, with its weight in lowest terms.
pub(super) fn read(text: &str) -> Result<Vec<(char, u32)>, SymbolsCause> {
    let text = plain(text).to_ascii_uppercase();
    let sides: Vec<_> = text.split('=').map(str::trim).collect();
    let text = sides.join("=");

    let mut weighted: Vec<(char, u64)> = Vec::new();
    for item in text.split(|c: char| c == ',' || c.is_whitespace()) {
        let (letters, weight) = split_weight(item)?;
        for letter in expand(letters)? {
            if weighted.iter().any(|&(listed, _)| listed == letter) {
                return Err(SymbolsCause::Repeated(letter));
            }
            weighted.push((letter, weight));
        }
    }
    in_lowest_terms(&weighted)
}

fn split_weight(item: &str) -> Result<(&str, u64), SymbolsCause> {
    let Some((letters, weight)) = item.split_once('=') else {
        return Ok((item, 1));
    };

    match whole_number(weight) {
        Ok(weight) if !letters.is_empty() => Ok((letters, weight)),
        _ => Err(SymbolsCause::BadWeight(item.into())),
    }
}

/// The letters of `text`, with its ranges written out.
fn expand(text: &str) -> Result<Vec<char>, SymbolsCause> {
    let is_range = |first: char, last: char| {
        first <= last && (first..=last).all(|letter| letter.is_ascii_alphanumeric())
    };

    let typed: Vec<char> = text.chars().collect();
    let mut rest = typed.as_slice();
    let mut letters = Vec::new();
    loop {
        rest = match *rest {
            [] => return Ok(letters),
            [first, '-', last, ..] if is_range(first, last) => {
                letters.extend(first..=last);
                &rest[3..]
            }
            ['-', ..] => return Err(SymbolsCause::BadRange(text.into())),
            [letter, ..] if letter.is_ascii_alphanumeric() => {
                letters.push(letter);
                &rest[1..]
            }
            [other, ..] => return Err(SymbolsCause::NotASymbol(other.into())),
        };
    }
}

fn in_lowest_terms(weighted: &[(char, u64)]) -> Result<Vec<(char, u32)>, SymbolsCause> {
    if weighted.is_empty() {
        return Err(SymbolsCause::Empty);
    }

    let weights = weighted.iter().map(|&(_, weight)| weight);
    let common = weights
        .clone()
        .fold(0, |common, weight| weight.gcd(&common));
    if common == 0 {
        return Err(SymbolsCause::Weightless);
    }
    if weights.map(u128::from).sum::<u128>() / u128::from(common) > HEAVIEST {
        return Err(SymbolsCause::TooFine);
    }

    let reduce = |&(letter, weight): &(char, u64)| (letter, (weight / common) as u32);
    Ok(weighted.iter().map(reduce).collect())
}

/// A short text that [`read`] reads back.
pub(super) fn write(letters: &[char], weights: &[u32]) -> String {
    if weights.iter().all(|&weight| weight == 1) {
        return with_ranges(letters);
    }

    let items = letters.iter().zip(weights);
    let items = items.map(|(letter, weight)| format!("{letter}={weight}"));
    Vec::from_iter(items).join(",")
}

pub(super) fn with_ranges(letters: &[char]) -> String {
    letters
        .chunk_by(|&letter, &next| letter as u32 + 1 == next as u32)
        .map(|run| match run {
            [first, .., last] if run.len() >= SHORTEST_RANGE => format!("{first}-{last}"),
            _ => String::from_iter(run),
        })
        .collect()
}
