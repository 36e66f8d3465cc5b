//! The words of a claim that are written in digits: ranges and shapes.

use crate::bridge::Hand;
use crate::bridge::cards::BySuit;
use crate::bridge::claim::{Interval, Term};
use crate::bridge::flaw::{ClaimFlaw, Unit};
use crate::text::is_digits;

/// Reads `12`, `15-17`, `15..17` or `26+`.
pub(super) fn interval(word: &str, unit: Unit) -> Result<Interval, ClaimFlaw> {
    let tight = word.replace(' ', "").replace("..", "-");
    let number = |digits| bound(digits, word, unit);

    if let Some(low) = tight.strip_suffix('+') {
        return number(low).map(Interval::at_least);
    }
    let Some((first, second)) = tight.split_once('-') else {
        return number(&tight).map(Interval::exactly);
    };

    let first = number(first)?;
    let second = number(second)?;
    if first > second {
        let word = word.into();
        return Err(ClaimFlaw::ReversedRange {
            word,
            first,
            second,
        });
    }
    Ok(Interval::between(first, second))
}

/// One end of the range in `word`.
fn bound(digits: &str, word: &str, unit: Unit) -> Result<u8, ClaimFlaw> {
    if !is_digits(digits) {
        return Err(ClaimFlaw::NotARange(word.into()));
    }

    match digits.parse::<u8>() {
        Ok(value) if value <= unit.most() => Ok(value),
        _ => Err(ClaimFlaw::TooMany {
            word: word.into(),
            unit,
        }),
    }
}

/// Whether `word` is a range whose top is missing or still short, as in `15-` and `15-1`.
pub(super) fn starts_interval(word: &str) -> bool {
    let tight = word.replace(' ', "");
    let Some((low, high)) = tight.split_once(['-', '.']) else {
        return false;
    };
    let high = high.strip_prefix('.').unwrap_or(high);

    // `17-15` could become `17-150`, but it is far more likely to be the wrong way round.
    let is_short = high.is_empty() || (is_digits(high) && high.len() < low.len().max(2));
    is_short && bound(low, word, Unit::Points).is_ok()
}

/// The three ways to write a shape in digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ShapeNotation {
    /// `5431` or `55xx`
    Bare,
    /// `5-4-3-1`
    AnyOrder,
    /// `5=4=3=1`
    SuitOrder,
}

impl ShapeNotation {
    /// `None` for a word that does not look like a shape.
    pub(super) fn of(word: &str) -> Option<Self> {
        if word.len() == 4 && is_run_of_lengths(word) {
            Some(Self::Bare)
        } else if word.contains('=') {
            Some(Self::SuitOrder)
        } else if word.matches('-').count() > 1 {
            Some(Self::AnyOrder)
        } else {
            None
        }
    }

    pub(super) fn read(self, word: &str) -> Result<Term, ClaimFlaw> {
        let Some(lengths) = self.four_lengths(word) else {
            return Err(ClaimFlaw::NotAShape(word.into()));
        };

        let size = total(&lengths);
        let has_gap = lengths.contains(&None);
        if size > Hand::FULL || (size < Hand::FULL && !has_gap) {
            let word = word.into();
            return Err(ClaimFlaw::ShapeSize { word, size });
        }

        let in_order = Term::Lengths(BySuit::new(lengths));
        let any_order = Term::pattern(lengths);
        match self {
            Self::SuitOrder => Ok(in_order),
            // Players write 4531 for suits in order, but 5431 for any order.
            Self::Bare if any_order != Term::Pattern(lengths) => Err(ClaimFlaw::AmbiguousShape {
                word: word.into(),
                in_order: in_order.to_string(),
                any_order: any_order.to_string(),
            }),
            Self::Bare | Self::AnyOrder => Ok(any_order),
        }
    }

    /// Four gaps say nothing, and so are no shape.
    fn four_lengths(self, word: &str) -> Option<[Option<u8>; 4]> {
        let lengths = self.lengths(word)?.try_into().ok();
        lengths.filter(|&lengths| lengths != [None; 4])
    }

    /// However many lengths `word` has. A gap is `None`.
    fn lengths(self, word: &str) -> Option<Vec<Option<u8>>> {
        let tight = word.replace(' ', "");
        let parts: Vec<_> = match self {
            Self::Bare => tight.matches(|_| true).collect(),
            Self::AnyOrder => tight.split('-').collect(),
            Self::SuitOrder => tight.split('=').collect(),
        };

        let length = |part: &str| match part {
            "x" | "X" => Some(None),
            _ => part.parse().ok().filter(|_| is_digits(part)).map(Some),
        };
        parts.into_iter().map(length).collect()
    }
}

fn is_run_of_lengths(word: &str) -> bool {
    word.chars().all(|c| c.is_ascii_digit() || "xX".contains(c))
}

/// Whether more lengths would make `word` a shape, as they would `543`, `55x` and `5=4=3`.
pub(super) fn starts_shape(word: &str) -> bool {
    if is_run_of_lengths(word) {
        // An `x` alone starts `x=5=x=x`.
        let padded = format!("{word:x<4}");
        return word.len() == 1 || (word.len() < 4 && ShapeNotation::Bare.read(&padded).is_ok());
    }

    let notation = ShapeNotation::of(word).unwrap_or(ShapeNotation::AnyOrder);
    let so_far = word.strip_suffix(['-', '=']).unwrap_or(word);
    match notation.lengths(so_far.trim_end()).as_deref() {
        Some(lengths @ ([_] | [_, _] | [_, _, _])) => total(lengths) <= Hand::FULL,
        // The last length may be the first digit of ten or more.
        Some([others @ .., Some(1)]) => others.len() == 3 && total(others) + 10 <= Hand::FULL,
        _ => false,
    }
}

fn total(lengths: &[Option<u8>]) -> usize {
    lengths.iter().flatten().copied().map(usize::from).sum()
}
