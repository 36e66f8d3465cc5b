//! Numbers, ranges and pairs of lengths.

use std::ops::Bound::{self, Excluded, Included, Unbounded};

use super::cursor::{Cursor, take};
use super::lengths::Lengths;
use crate::bridge::cards::SHAPES;
use crate::bridge::claim::vocabulary::{Limit, Word};
use crate::bridge::claim::{Interval, Topic};
use crate::bridge::{Hand, Rank};
use crate::text::{Mistake, is_digits};

/// What a term starts with, if it starts with a number.
#[derive(Clone, Copy)]
pub enum Numeral<'a> {
    Amount(Amount<'a>),
    /// `5-4` or `5+/5+`, which cannot be a range.
    Pair(LengthPair<'a>),
    Shape(Lengths<'a>),
}

/// A number or a range, before it is known what it counts.
#[derive(Clone, Copy)]
pub struct Amount<'a> {
    pub text: &'a str,
    /// The ends are in halves, for the sake of quick tricks.
    low: Bound<u32>,
    high: Bound<u32>,
    /// Whether it is one number with no word or sign to limit it.
    is_plain: bool,
    /// Whether words such as `at most` give it only a top.
    pub is_capped: bool,
    /// Whether `or better` follows, which is more of most things but fewer losers.
    or_better: bool,
}

#[derive(Clone, Copy)]
pub struct LengthPair<'a> {
    pub text: &'a str,
    pub lengths: [Interval; 2],
    /// As in `4=5`.
    pub is_in_order: bool,
}

impl<'a> Numeral<'a> {
    pub fn read(at: &mut Cursor<'a>) -> Result<Option<Self>, Mistake> {
        let start = *at;
        let mut ahead = *at;
        let is_between = ahead.eat(Word::Between);
        let limit = take!(ahead, Word::Before(limit) => limit);
        if limit.is_some() {
            ahead.eat(Word::A);
        }
        if limit.is_some() && ahead.is_at_end() {
            return Err(ahead.expecting("a number"));
        }
        let Some(mut figure) = Self::bare(&mut ahead)? else {
            return Ok(None);
        };
        *at = ahead;

        if let Self::Amount(amount) = &mut figure {
            amount.read_top(at, is_between)?;
            amount.text = at.since(start);
        }
        if let Some(limit) = limit {
            figure = figure.limited(limit, at.since(start), *at)?;
        }
        figure.with_tail(at).map(Some)
    }

    /// This figure with any `or more` that follows, which may also come after what it counts.
    pub fn with_tail(self, at: &mut Cursor<'a>) -> Result<Self, Mistake> {
        let start = *at;
        let mut ahead = *at;
        let or_better = ahead.eat(Word::OrBetter);
        let limit = take!(ahead, Word::After(limit) => limit);
        let Some(limit) = limit.or(or_better.then_some(Limit::AtLeast)) else {
            return Ok(self);
        };

        let leads_a_number = take!(start.clone(), Word::Before(_) => ()).is_some()
            && matches!(Self::bare(&mut ahead.clone()), Ok(Some(_)));
        if leads_a_number && start.sees(Word::EitherEnd) {
            let advice =
                "may go with the number before it or after it: put a comma between the terms";
            return Err(at.wrong(ahead.since(start), advice));
        }
        let mut comparing = ahead;
        take!(comparing, Word::Suit(_) => ());
        if leads_a_number || comparing.sees(Word::Than) {
            return Ok(self);
        }

        *at = ahead;
        let text = at.spanning(self.text(), ahead.since(start));
        Ok(match self.limited(limit, text, *at)? {
            Self::Amount(amount) => Self::Amount(Amount {
                or_better,
                ..amount
            }),
            other => other,
        })
    }

    fn text(self) -> &'a str {
        match self {
            Self::Amount(Amount { text, .. })
            | Self::Pair(LengthPair { text, .. })
            | Self::Shape(Lengths { text, .. }) => text,
        }
    }

    fn limited(self, limit: Limit, text: &'a str, at: Cursor) -> Result<Self, Mistake> {
        match (self, limit) {
            (Self::Amount(amount), Limit::Exactly) => Ok(Self::Amount(Amount {
                is_plain: false,
                ..amount
            })),
            (
                Self::Amount(Amount {
                    is_plain: true,
                    low: Included(value),
                    ..
                }),
                _,
            ) => {
                let (low, high) = match limit {
                    Limit::AtLeast | Limit::Exactly => (Included(value), Unbounded),
                    Limit::AtMost => (Included(0), Included(value)),
                    Limit::Above => (Excluded(value), Unbounded),
                    Limit::Below => (Included(0), Excluded(value)),
                };
                Ok(Self::Amount(Amount {
                    is_capped: high != Unbounded,
                    ..Amount::new(text, low, high)
                }))
            }
            (Self::Amount(amount), Limit::AtLeast) if amount.high == Unbounded => Ok(self),
            (Self::Pair(_), Limit::Exactly) => Ok(self),
            (Self::Pair(pair), Limit::AtLeast) => Ok(Self::Pair(LengthPair {
                lengths: pair.lengths.map(|length| Interval::at_least(length.low)),
                ..pair
            })),
            (Self::Shape(shape), Limit::Exactly) if shape.is_in_order || !shape.falls() => Ok(self),
            (Self::Shape(shape), Limit::Exactly) => {
                let in_order = format!("{} in suit order", shape.text);
                Err(at.two_ways(text, &in_order, &format!("{} in any order", shape.text)))
            }
            _ => Err(at.wrong(text, "is not a range: write one like 12, 15-17 or 26+")),
        }
    }

    /// A figure in digits, or a number in words.
    fn bare(at: &mut Cursor<'a>) -> Result<Option<Self>, Mistake> {
        let start = *at;
        let is_half = |at: &mut Cursor| {
            at.need(Word::AndAHalf)?;
            let mut ahead = *at;
            ahead.take(|word| matches!(word, Word::Measure(it) if it.is_in_halves()).then_some(()))
        };
        let mut figure = if at.sees(Word::TwoLongest) {
            // The number of `two-suiter` is part of its word.
            return Ok(None);
        } else if let Some(shape) = Lengths::with_brackets(at) {
            Self::Shape(shape?)
        } else if at.attempt(is_half).is_some() {
            Self::Amount(Amount::plain(at.since(start), 1))
        } else if let Some(tens) = take!(at, Word::Number(number) => number) {
            let units = at.attempt(|at| {
                take!(at, Word::Number(units @ 1..10) => units)
                    .filter(|_| tens >= 20 && !at.sees(Word::Card))
            });
            Self::Amount(Amount::plain(
                at.since(start),
                2 * u32::from(tens + units.unwrap_or(0)),
            ))
        } else if let Some(text) = numeral(at.rest()) {
            at.advance(text.len());
            Self::in_digits(text, *at)?
        } else {
            return Ok(None);
        };

        if let Self::Amount(amount) = &mut figure
            && let (true, Included(whole)) = (amount.is_plain, amount.low)
            && at.eat(Word::AndAHalf)
        {
            *amount = Amount::plain(at.since(start), whole + 1);
        }
        Ok(Some(figure))
    }

    /// What `text` is, when `after` follows it.
    fn in_digits(text: &'a str, after: Cursor) -> Result<Self, Mistake> {
        let tight = text
            .replace(' ', "")
            .replace("..", "-")
            .to_ascii_lowercase();
        let parts: Vec<_> = tight.split(['-', '/', '=']).collect();
        let is_in_order = tight.contains('=');
        let has_measure =
            take!(after.clone(), Word::Measure(_) | Word::Ranks(_) | Word::Honours => ()).is_some();
        let not_a_range = || after.wrong(text, "is not a range: write one like 12, 15-17 or 26+");

        match parts[..] {
            [run] if run.contains('x') || (run.len() == 4 && is_digits(run)) => {
                Lengths::of(text, &Vec::from_iter(run.matches(|_| true)), false, after)
                    .map(Self::Shape)
            }
            [run] => {
                let (value, is_open) = number(run).ok_or_else(not_a_range)?;
                Ok(Self::Amount(match is_open {
                    true => Amount::new(text, Included(value), Unbounded),
                    false => Amount::plain(text, value),
                }))
            }
            [first, second] => {
                let [first, second] = [first, second].map(number);
                let ((low, low_is_open), (high, high_is_open)) =
                    first.zip(second).ok_or_else(not_a_range)?;
                let can_be_lengths =
                    !has_measure && low % 2 + high % 2 == 0 && low + high <= 2 * Hand::FULL as u32;
                let is_open = low_is_open || high_is_open;

                if can_be_lengths && (is_in_order || low_is_open || low >= high) {
                    // The sign of `5-5+` is for both suits.
                    let ends = [(low, is_open), (high, high_is_open)];
                    Ok(Self::Pair(LengthPair::of(text, ends, is_in_order)))
                } else if is_open || is_in_order {
                    Err(not_a_range())
                } else {
                    Amount::range(text, low, high, after).map(Self::Amount)
                }
            }
            _ => Lengths::of(text, &parts, is_in_order, after).map(Self::Shape),
        }
    }
}

/// The figure in digits that `text` starts with. It runs on over the spaces beside a sign, as in
/// `15 - 17` and `26 +`.
fn numeral(text: &str) -> Option<&str> {
    let is_figure = |c: char| c.is_ascii_digit() || "xX".contains(c);
    let is_part = |c: char| is_figure(c) || "+-=./½".contains(c);

    let mut end = 0;
    loop {
        end = text[end..]
            .find(|c| !is_part(c))
            .map_or(text.len(), |at| end + at);
        let next = text[end..].trim_start_matches(' ');
        let is_joined = text[..end].ends_with(['-', '=']) || next.starts_with(['-', '+']);
        let is_in_shape = next
            .strip_prefix('=')
            .is_some_and(|it| it.trim_start().starts_with(is_figure));
        if end == 0 || !(is_joined || is_in_shape) || !next.starts_with(is_part) {
            break;
        }
        end = text.len() - next.len();
    }

    let mut found = &text[..end];
    if let Some((before, _)) = found.split_once("+/").filter(|_| !found.ends_with('+')) {
        // In `12+/5 spades` the stroke is "and".
        found = &found[..=before.len()];
    }
    if text[found.len()..].starts_with(char::is_alphabetic) {
        found = found.trim_end_matches('-');
    }
    let has_digit = found.contains(|c: char| c.is_ascii_digit());
    (has_digit && found.starts_with(is_figure)).then(|| found.trim_end_matches('/'))
}

/// The halves in `12`, `2.5` or `2½+`, and whether it has the plus sign.
fn number(text: &str) -> Option<(u32, bool)> {
    let digits = text.strip_suffix('+').unwrap_or(text);
    let with_half = digits.strip_suffix(".5").or(digits.strip_suffix('½'));
    let whole = with_half.or(digits.strip_suffix(".0")).unwrap_or(digits);

    let value = whole.parse::<u16>().unwrap_or(u16::MAX);
    let halves = 2 * u32::from(value) + u32::from(with_half.is_some());
    is_digits(whole).then_some((halves, text.ends_with('+')))
}

/// Whether a hand's two longest suits can have these lengths.
pub fn can_be_longest(lengths: [u32; 2]) -> bool {
    SHAPES
        .iter()
        .any(|shape| shape.lengths().map(u32::from)[..2] == lengths)
}

impl<'a> Amount<'a> {
    fn new(text: &'a str, low: Bound<u32>, high: Bound<u32>) -> Self {
        Self {
            text,
            low,
            high,
            is_plain: false,
            is_capped: false,
            or_better: false,
        }
    }

    fn plain(text: &'a str, halves: u32) -> Self {
        Self {
            is_plain: true,
            ..Self::new(text, Included(halves), Included(halves))
        }
    }

    /// The amount that a word such as `an` or `no` stands for.
    pub fn implied(text: &'a str, interval: Interval) -> Self {
        let halves = |value: u8| Included(2 * u32::from(value));
        Self::new(
            text,
            halves(interval.low),
            interval.high.map_or(Unbounded, halves),
        )
    }

    fn range(text: &'a str, low: u32, high: u32, at: Cursor) -> Result<Self, Mistake> {
        if low > high {
            return Err(at.wrong(text, "is a reversed range: put the smaller number first"));
        }
        Ok(Self::new(text, Included(low), Included(high)))
    }

    /// Reads on through `to 17`, or through `and 17` if this `is_between`.
    fn read_top(&mut self, at: &mut Cursor<'a>, is_between: bool) -> Result<(), Mistake> {
        let (true, Included(low)) = (self.is_plain, self.low) else {
            return Ok(());
        };
        if !(at.eat(Word::To) || (is_between && at.eat(Word::And))) {
            return if is_between {
                Err(at.expecting("the top of the range"))
            } else {
                Ok(())
            };
        }

        let start = *at;
        let high = match Numeral::bare(at)? {
            Some(Numeral::Amount(Self {
                is_plain: true,
                low: Included(high),
                ..
            })) => Some(high),
            _ => None,
        };
        let high = high.ok_or_else(|| start.expecting("the top of the range"))?;
        *self = Self::range(at.spanning(self.text, at.since(start)), low, high, *at)?;
        Ok(())
    }

    /// Whether this is the amount that `no` stands for.
    pub fn is_none(self) -> bool {
        self.text.is_empty()
    }

    /// The spot card or ten that a plain number could also name.
    pub fn as_rank(self) -> Option<Rank> {
        let (true, Included(halves)) = (self.is_plain, self.low) else {
            return None;
        };
        let rank = Rank::ALL.get((halves as usize / 2).checked_sub(2)?);
        rank.copied().filter(|&rank| rank <= Rank::Ten)
    }

    pub fn is_plain(self) -> bool {
        self.is_plain
    }

    /// Whether every number of this is below every number of `other`.
    pub fn is_below(self, other: Self) -> bool {
        matches!((self.high, other.low), (Included(high), Included(low)) if high < low)
    }

    /// The two numbers of `4-5`, which is a range unless it is said of two suits or two hands.
    pub fn as_pair(self) -> Option<LengthPair<'a>> {
        let (Included(low), Included(high)) = (self.low, self.high) else {
            return None;
        };
        let is_pair = self.text.contains(['-', '/']) && low + high <= 2 * Hand::FULL as u32;
        is_pair.then(|| LengthPair::of(self.text, [(low, false), (high, false)], false))
    }

    /// The two lengths of `64` or `55+`, which no hand has for its points.
    pub fn as_two_digits(self) -> Option<LengthPair<'a>> {
        let Included(halves) = self.low else {
            return None;
        };
        let digits = [halves / 20, halves / 2 % 10];
        let is_open = self.high == Unbounded;

        let is_pair =
            halves % 2 == 0 && (is_open || self.high == self.low) && can_be_longest(digits);
        is_pair
            .then(|| LengthPair::of(self.text, digits.map(|length| (2 * length, is_open)), false))
    }

    /// The values of `topic` that are meant. `things` says what they count.
    pub fn interval(self, topic: Topic, things: &str, at: Cursor) -> Result<Interval, Mistake> {
        let step = if matches!(topic, Topic::Sum(measure) if measure.is_in_halves()) {
            1
        } else {
            2
        };
        let (low, high) = match topic {
            Topic::Sum(measure) if self.or_better && measure.is_better_when_lower() => {
                (Included(0), self.low)
            }
            _ => (self.low, self.high),
        };

        let whole = |halves: u32| match halves % step {
            0 => Ok(i64::from(halves / step)),
            _ => Err(at.wrong(self.text, format!("is not a whole number of {things}"))),
        };
        let low = match low {
            Included(low) => whole(low)?,
            Excluded(low) => whole(low)? + 1,
            Unbounded => 0,
        };
        let high = match high {
            Included(high) => Some(whole(high)?),
            Excluded(high) => Some(whole(high)? - 1),
            Unbounded => None,
        };

        let most = topic.most();
        if high == Some(-1) {
            return Err(at.wrong(self.text, "leaves no number"));
        }
        if high.unwrap_or(low) > most.into() {
            let most = u32::from(most) * step / 2;
            return Err(at.wrong(
                self.text,
                format!("is too many {things}: there are at most {most}"),
            ));
        }
        Ok(Interval {
            low: low as u8,
            high: high.map(|high| high as u8),
        })
    }
}

impl<'a> LengthPair<'a> {
    /// From the halves of each length, and whether it is open.
    fn of(text: &'a str, ends: [(u32, bool); 2], is_in_order: bool) -> Self {
        let lengths = ends.map(|(halves, is_open)| match is_open {
            true => Interval::at_least((halves / 2) as u8),
            false => Interval::exactly((halves / 2) as u8),
        });
        Self {
            text,
            lengths,
            is_in_order,
        }
    }

    /// The two lengths, unless either is open.
    pub fn exact(self) -> Option<(u8, u8)> {
        let [first, second] = self.lengths;
        first.only_value().zip(second.only_value())
    }
}
