//! The amounts by which a move may raise the count.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::text::{
    Mistake, Traced, capped_whole_number, grouped, is_digits, listed, quoted, span_of,
};

/// The amounts by which a move may raise the count. Text gives them as `1,3,4`, `2..5` or both.
///
/// ```
/// use oddsmith::say_n::Steps;
///
/// assert_eq!(Steps::new([4, 1, 3])?, "1,3..4".parse()?);
/// assert_eq!(Steps::up_to(3).to_string(), "1 to 3");
/// # Ok::<(), oddsmith::say_n::BadSteps>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Steps(Set);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Set {
    UpTo(u64),
    /// In order, not empty, and never 1 to K.
    Listed(Vec<u64>),
}

/// Why some numbers, or some text, are no set of steps.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadSteps(String);

/// The largest N and the largest step. Their sum fits a signed 64-bit integer, as contest solutions
/// expect.
pub const LARGEST: u64 = 10u64.pow(18);

const EXAMPLES: &str = "write them like 1,3,4 or 2..5";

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
    pub fn new(steps: impl IntoIterator<Item = u64>) -> Result<Self, BadSteps> {
        let mut set = BTreeSet::new();
        add(&mut set, steps).map_err(BadSteps)?;
        Self::from_set(set).map_err(BadSteps)
    }

    pub(crate) fn read(typed: &str) -> Result<Self, Mistake> {
        let text = Traced::of(typed).plain();
        let items = items(&text)?;

        let mut set = BTreeSet::new();
        for item in &items {
            let range = read_range(item, &text)?;
            if items.len() == 1 && *range.start() == 1 && *range.end() <= LARGEST {
                return Ok(Self::up_to(*range.end()));
            }
            add(&mut set, range).map_err(|message| text.mistake(item.trim(), message))?;
        }
        Self::from_set(set).map_err(|message| text.mistake(text.as_str(), message))
    }

    /// The steps of the moves so far, as in `4,2,4`, whether or not any game allows them.
    pub(crate) fn read_played(typed: &str) -> Result<Vec<u64>, Mistake> {
        let text = Traced::of(typed).plain();
        let step = |item| read_step(item, &text, "write them like 4,2");
        items(&text)?.into_iter().map(step).collect()
    }

    fn from_set(set: BTreeSet<u64>) -> Result<Self, String> {
        let largest = *set
            .last()
            .ok_or_else(|| format!("there are no steps; {EXAMPLES}"))?;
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

fn add(set: &mut BTreeSet<u64>, steps: impl IntoIterator<Item = u64>) -> Result<(), String> {
    for step in steps {
        if step == 0 {
            return Err("a step of 0 would not raise the count".into());
        }
        if step > LARGEST {
            return Err(format!("the step {step} is more than 10^18"));
        }
        if !set.insert(step) {
            return Err(format!("the step {step} is repeated"));
        }
        if set.len() as u64 > Steps::MOST {
            let most = grouped(Steps::MOST);
            return Err(format!(
                "there may be at most {most} steps, unless they are 1 to K"
            ));
        }
    }
    Ok(())
}

/// What the commas part. One that may set off thousands, as in `1,050`, `1..2,500` or `1, 2,500`,
/// is refused.
fn items(text: &Traced) -> Result<Vec<&str>, Mistake> {
    let whole = text.as_str();
    if whole.trim().is_empty() {
        return Ok(Vec::new());
    }

    let items: Vec<_> = whole.split(',').collect();
    for (before, after) in items.iter().zip(&items[1..]) {
        let group = after.split("..").next().unwrap_or(after).trim_end();
        let is_doubtful = group.starts_with('0')
            || whole.contains(", ")
            || (before.contains("..") && group == *after);
        if group.len() == 3 && is_digits(group) && is_doubtful {
            let both = whole[span_of(before, whole).start..span_of(group, whole).end].trim();
            let message = format!(
                "the comma of {} may set off thousands, or part two steps: write a number with no \
                 comma, or put a space after the comma",
                quoted(both)
            );
            return Err(text.mistake(both, message));
        }
    }
    Ok(items)
}

/// Reads `3` or `2..5`, which is a slice of `text`.
fn read_range(item: &str, text: &Traced) -> Result<RangeInclusive<u64>, Mistake> {
    let item = item.trim();
    if let Some((low, high)) = item.split_once('-')
        && is_digits(low)
        && is_digits(high)
    {
        let (run, pair) = (format!("{low}..{high}"), format!("{low},{high}"));
        let message = format!(
            "{} may be a range or two steps: write {} or {}",
            quoted(item),
            quoted(&run),
            quoted(&pair)
        );
        return Err(text.mistake(item, message));
    }

    let (low, high) = item.split_once("..").unwrap_or((item, item));
    let low = read_step(low, text, EXAMPLES)?;
    let high = read_step(high, text, EXAMPLES)?;
    if low > high {
        let message = format!("the range {low}..{high} is empty; put the smaller step first");
        return Err(text.mistake(item, message));
    }
    Ok(low..=high)
}

fn read_step(part: &str, text: &Traced, examples: &str) -> Result<u64, Mistake> {
    let part = part.trim();
    let cause = match capped_whole_number(part) {
        Ok(u64::MAX) => format!("{} is too large", quoted(part)),
        Ok(step) => return Ok(step),
        Err(_) if part.is_empty() => format!("a step is empty; {examples}"),
        Err(_) => format!("{} is not a step; {examples}", quoted(part)),
    };
    Err(text.mistake(part, cause))
}

impl FromStr for Steps {
    type Err = BadSteps;

    fn from_str(text: &str) -> Result<Self, BadSteps> {
        Self::read(text).map_err(|mistake| BadSteps(mistake.message))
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
