//! Bare numbers, which are points, in places where they may have been meant as something else.

use super::terms::Written;
use super::words::is_one_of;
use crate::bridge::Suit;
use crate::bridge::claim::{Interval, Logic, Term};
use crate::bridge::flaw::Unit;
use crate::text::span_of;

/// The first bare number of a clause that may not mean points, as in `5 4 3 1`, `11+ ♠5+` and
/// `2 singleton`. The terms are slices of `text`.
pub(super) fn first_number<'a>(terms: &Logic<Written<'a>>, text: &str) -> Option<&'a str> {
    let in_order = terms.leaves();
    let mut unclear: Vec<_> = in_order
        .windows(2)
        .filter_map(|pair| beside_a_count(pair[0], pair[1], text))
        .collect();
    add_clashes(terms, &mut unclear);

    let first = unclear
        .into_iter()
        .min_by_key(|written| span_of(written, text).start)?;
    first.split(char::is_alphabetic).next().map(str::trim_end)
}

/// One of two neighbours, if it is a bare number that may count what the other does.
fn beside_a_count<'a>(first: &Written<'a>, second: &Written<'a>, text: &str) -> Option<&'a str> {
    let between = &text[span_of(first.text, text).end..span_of(second.text, text).start];
    let joints: Vec<_> = between.split(' ').filter(|it| !it.is_empty()).collect();
    if !joints.iter().all(|joint| is_one_of(joint, &["and", "or"])) {
        return None;
    }

    if second.bare_number().is_some_and(looks_like_length) && is_count(first) {
        return Some(second.text);
    }

    // In `has ♠A 10`, the number may be another card.
    let names_cards = |term: &&Term| matches!(term, Term::Holds(..));
    let is_one_number = second
        .bare_number()
        .and_then(Interval::only_value)
        .is_some();
    if joints.is_empty() && is_one_number && first.meaning.leaves().iter().any(names_cards) {
        return Some(second.text);
    }

    let number = first.bare_number()?;
    let is_numbered = second.text.starts_with(|c: char| c.is_ascii_digit());
    let is_choice = joints.iter().any(|joint| is_one_of(joint, &["or"]));

    let shares_unit = is_choice && is_numbered && may_be_count(number);
    let is_shortness = !is_numbered && matches!(second.term(), Some(Term::SomeLength(..)));
    let counts_suits = joints.is_empty() && is_shortness && looks_like_length(number);
    (is_count(second) && (shares_unit || counts_suits)).then_some(first.text)
}

/// Whether this counts something other than the points of the whole hand.
fn is_count(written: &Written) -> bool {
    let counts =
        |term: &&Term| !(term.is_shape() || matches!(term, Term::Points(_) | Term::Compared(..)));
    written.meaning.leaves().iter().all(counts)
}

/// Adds points that make no sense beside earlier points that must hold with them.
fn add_clashes<'a>(terms: &Logic<Written<'a>>, unclear: &mut Vec<&'a str>) {
    let mut earlier: Vec<(Interval, bool)> = Vec::new();

    for part in terms.conjuncts() {
        match part {
            Logic::Is(written) => {
                let Some(Term::Points(points)) = written.term() else {
                    continue;
                };

                let is_bare = written.bare_number().is_some();
                let clashes = |&(other, was_bare)| (is_bare || was_bare) && !narrows(points, other);
                if earlier.iter().any(clashes) {
                    unclear.push(written.text);
                }
                earlier.push((points, is_bare));
            }
            Logic::Not(inner) => add_clashes(inner, unclear),
            Logic::All(parts) | Logic::Any(parts) => {
                parts.iter().for_each(|part| add_clashes(part, unclear));
            }
        }
    }
}

fn looks_like_length(interval: Interval) -> bool {
    interval.low <= Unit::LONGEST_USUAL_SUIT
        && interval.high.is_none_or(|high| high == interval.low)
}

fn may_be_count(interval: Interval) -> bool {
    let fits_a_suit = |high| usize::from(high) <= Suit::SIZE;
    looks_like_length(interval) || interval.high.is_some_and(fits_a_suit)
}

/// Whether the two make sense as bounds on one number, as `12+` and `0-17` do.
fn narrows(one: Interval, other: Interval) -> bool {
    let spreads_to = |from: Interval, to: Interval| {
        from.high
            .is_none_or(|high| high > from.low && high >= to.low)
    };
    let has_top = one.high.is_some() || other.high.is_some();

    has_top && spreads_to(one, other) && spreads_to(other, one)
}
