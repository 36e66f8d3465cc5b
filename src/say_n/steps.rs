//! The amounts by which a move may raise the count.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{Error, Game};
use crate::text::{Cause, Caused, NumberCause, grouped, listed, quoted, span_of, whole_number};

/// The amounts by which a move may raise the count. Text gives them as `1,3,4`, `2..5` or both.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Steps(Set);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Set {
    UpTo(u64),
    /// In order, not empty, and never 1 to K.
    Listed(Vec<u64>),
}

/// Why some numbers or some text are not a set of steps.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum StepsCause {
    #[error("there are no steps; write them like 1,3,4 or 2..5")]
    None,
    #[error("a step is empty; write them like 1,3,4 or 2..5")]
    Empty { is_last: bool },
    #[error("{} is not a step; write them like 1,3,4 or 2..5", quoted(.0))]
    Malformed(String),
    #[error(transparent)]
    Number(NumberCause),
    #[error("a step of 0 would not raise the count")]
    Zero,
    #[error("the step {0} is more than 10^18")]
    TooLarge(u64),
    #[error("the step {0} is repeated")]
    Repeated(u64),
    #[error("the range {0}..{1} is empty; put the smaller step first")]
    Backwards(u64, u64),
    #[error(
        "there may be at most {} steps, unless they are 1 to K",
        grouped(Steps::MOST)
    )]
    TooMany,
}

impl Cause for StepsCause {
    fn is_unfinished(&self) -> bool {
        match self {
            Self::None => true,
            Self::Empty { is_last } => *is_last,
            Self::Number(cause) => cause.is_unfinished(),
            _ => false,
        }
    }
}

impl Steps {
    /// The most steps that can be solved without the closed form.
    pub(crate) const MOST: u64 = 1000;

    /// The steps 1 to `k`. [`Variant::new`](super::Variant::new) checks that `k` is in range.
    pub fn up_to(k: u64) -> Self {
        Self(Set::UpTo(k))
    }

    /// These steps, in any order.
    ///
    /// # Errors
    /// When there are none or more than 1,000, or one is 0, repeated or more than 10^18.
    pub fn new(steps: impl IntoIterator<Item = u64>) -> Result<Self, Error> {
        let mut set = BTreeSet::new();
        add(&mut set, steps)?;
        Ok(Self::from_set(set)?)
    }

    pub(crate) fn read(text: &str) -> Result<Self, Caused<StepsCause>> {
        let mut set = BTreeSet::new();

        if !text.trim().is_empty() {
            for item in text.split(',') {
                let range = read_range(item, text)?;
                let is_alone = item.len() == text.len();
                if is_alone && *range.start() == 1 && *range.end() <= Game::LARGEST {
                    return Ok(Self::up_to(*range.end()));
                }

                let span = span_of(item.trim(), text);
                add(&mut set, range).map_err(|cause| Caused::new(cause, span))?;
            }
        }

        Self::from_set(set).map_err(|cause| Caused::new(cause, 0..text.len()))
    }

    /// One item of a list of steps, whether or not any game allows it.
    pub(crate) fn read_one(text: &str) -> Option<u64> {
        read_step(text, text).ok()
    }

    fn from_set(set: BTreeSet<u64>) -> Result<Self, StepsCause> {
        let largest = *set.last().ok_or(StepsCause::None)?;
        if largest == set.len() as u64 {
            Ok(Self::up_to(largest))
        } else {
            Ok(Self(Set::Listed(set.into_iter().collect())))
        }
    }

    pub(crate) fn contains(&self, step: u64) -> bool {
        match &self.0 {
            Set::UpTo(k) => (1..=*k).contains(&step),
            Set::Listed(steps) => steps.binary_search(&step).is_ok(),
        }
    }

    pub(crate) fn largest(&self) -> u64 {
        match &self.0 {
            Set::UpTo(k) => *k,
            Set::Listed(steps) => steps.last().copied().unwrap_or(0),
        }
    }

    pub(crate) fn len(&self) -> u64 {
        match &self.0 {
            Set::UpTo(k) => *k,
            Set::Listed(steps) => steps.len() as u64,
        }
    }

    /// From the smallest up.
    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = u64> + Clone + '_ {
        (0..self.len()).map(|index| match &self.0 {
            Set::UpTo(_) => index + 1,
            Set::Listed(steps) => steps[index as usize],
        })
    }

    /// K, when the steps are 1 to K.
    pub(crate) fn k(&self) -> Option<u64> {
        match self.0 {
            Set::UpTo(k) => Some(k),
            Set::Listed(_) => None,
        }
    }
}

fn add(set: &mut BTreeSet<u64>, steps: impl IntoIterator<Item = u64>) -> Result<(), StepsCause> {
    for step in steps {
        if step == 0 {
            return Err(StepsCause::Zero);
        }
        if step > Game::LARGEST {
            return Err(StepsCause::TooLarge(step));
        }
        if !set.insert(step) {
            return Err(StepsCause::Repeated(step));
        }
        if set.len() as u64 > Steps::MOST {
            return Err(StepsCause::TooMany);
        }
    }
    Ok(())
}

/// Reads `3` or `2..5`, which is a slice of `text`.
fn read_range(item: &str, text: &str) -> Result<RangeInclusive<u64>, Caused<StepsCause>> {
    let (low, high) = item.split_once("..").unwrap_or((item, item));
    let low = read_step(low, text)?;
    let high = read_step(high, text)?;

    if low > high {
        let span = span_of(item.trim(), text);
        return Err(Caused::new(StepsCause::Backwards(low, high), span));
    }
    Ok(low..=high)
}

fn read_step(part: &str, text: &str) -> Result<u64, Caused<StepsCause>> {
    let span = span_of(part, text);
    if part.trim().is_empty() {
        let is_last = span.end == text.len();
        return Err(Caused::new(StepsCause::Empty { is_last }, span));
    }

    // `1 200` would pass for one number, with a space between its thousands.
    if part.trim().contains(char::is_whitespace) {
        return Err(Caused::new(StepsCause::Malformed(part.trim().into()), span));
    }

    whole_number(part).map_err(|mistake| {
        mistake.shifted(span.start).map(|cause| match cause {
            NumberCause::Malformed(typed) => StepsCause::Malformed(typed),
            other => StepsCause::Number(other),
        })
    })
}

impl FromStr for Steps {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text).map_err(|mistake| mistake.cause.into())
    }
}

/// In words: `1 to 3`, or `1, 3 or 4`.
impl fmt::Display for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let smallest = self.iter().next().unwrap_or(0);
        let is_run = self.len() > 2 && self.largest() - smallest + 1 == self.len();

        if is_run {
            write!(f, "{} to {}", grouped(smallest), grouped(self.largest()))
        } else {
            f.write_str(&listed(self.iter().map(grouped), "or"))
        }
    }
}
