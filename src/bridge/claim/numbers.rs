//! The words of a claim that are written in digits: ranges and shapes.

use super::{Interval, Term};
use crate::bridge::cards::{BySuit, SHAPES};
use crate::bridge::flaw::{ClaimFlaw, Unit};
use crate::bridge::{Hand, Shape};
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
    /// `5431`
    Bare,
    /// `5-4-3-1`
    AnyOrder,
    /// `5=4=3=1`
    SuitOrder,
}

impl ShapeNotation {
    /// `None` for a word that does not look like a shape.
    pub(super) fn of(word: &str) -> Option<Self> {
        if word.len() == 4 && is_digits(word) {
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

        let size = total(&lengths.values());
        if size != Hand::FULL {
            let word = word.into();
            return Err(ClaimFlaw::ShapeSize { word, size });
        }

        let shape = Shape::of(lengths);
        match self {
            Self::SuitOrder => Ok(Term::Lengths(lengths)),
            // Players write 4531 for suits in order, but 5431 for any order.
            Self::Bare if lengths.values() != shape.lengths() => {
                let word = word.into();
                Err(ClaimFlaw::AmbiguousShape { word, lengths })
            }
            Self::Bare | Self::AnyOrder => Ok(Term::Pattern(shape)),
        }
    }

    fn four_lengths(self, word: &str) -> Option<BySuit<u8>> {
        let lengths = self.lengths(word)?;
        lengths.try_into().ok().map(BySuit::new)
    }

    /// However many lengths `word` has.
    fn lengths(self, word: &str) -> Option<Vec<u8>> {
        let tight = word.replace(' ', "");
        let parts: Vec<_> = match self {
            Self::Bare => tight.matches(|_| true).collect(),
            Self::AnyOrder => tight.split('-').collect(),
            Self::SuitOrder => tight.split('=').collect(),
        };

        parts
            .into_iter()
            .map(|part| part.parse::<u8>().ok().filter(|_| is_digits(part)))
            .collect()
    }
}

/// Whether more lengths would make `word` a shape, as they would `543`, `5-4-` and `5=4=3`.
pub(super) fn starts_shape(word: &str) -> bool {
    if is_digits(word) {
        let lengths = ShapeNotation::Bare.lengths(word).unwrap_or_default();
        return SHAPES
            .iter()
            .any(|shape| shape.lengths().starts_with(&lengths));
    }

    let notation = ShapeNotation::of(word).unwrap_or(ShapeNotation::AnyOrder);
    let so_far = word.strip_suffix(['-', '=']).unwrap_or(word);
    match notation.lengths(so_far).as_deref() {
        Some(lengths @ ([_] | [_, _] | [_, _, _])) => total(lengths) <= Hand::FULL,
        // The last length may be the first digit of ten or more.
        Some([others @ .., 1]) => others.len() == 3 && total(others) + 10 <= Hand::FULL,
        _ => false,
    }
}

fn total(lengths: &[u8]) -> usize {
    lengths.iter().copied().map(usize::from).sum()
}
