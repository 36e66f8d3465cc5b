//! A hand's four lengths, as in `5431`, `5=4=3=1`, `55xx` and `(54)22`.

use super::cursor::Cursor;
use super::said::Joint;
use crate::bridge::Hand;
use crate::bridge::cards::BySuit;
use crate::bridge::claim::vocabulary::Word;
use crate::text::{Mistake, is_digits};

/// Four lengths as they were written. A gap is `None`.
#[derive(Clone, Copy)]
pub struct Lengths<'a> {
    pub text: &'a str,
    pub lengths: [Option<u8>; 4],
    /// As in `5=4=3=1`.
    pub is_in_order: bool,
    /// Lengths with the same number here share a bracket, and so may change places.
    groups: [usize; 4],
}

impl<'a> Lengths<'a> {
    pub fn of(
        text: &'a str,
        parts: &[&str],
        is_in_order: bool,
        at: Cursor,
    ) -> Result<Self, Mistake> {
        let length = |&part: &&str| match part {
            "x" | "X" => Some(None),
            _ => part.parse().ok().filter(|_| is_digits(part)).map(Some),
        };
        let lengths: Option<Vec<Option<u8>>> = parts.iter().map(length).collect();
        let Some(lengths) = lengths.and_then(|it| <[_; 4]>::try_from(it).ok()) else {
            return Err(at.wrong(
                text,
                "is not a shape: give four lengths, as in 5-4-3-1, 5=4=3=1 or (54)22",
            ));
        };

        let size: usize = lengths.into_iter().flatten().map(usize::from).sum();
        if size > Hand::FULL || (size < Hand::FULL && !lengths.contains(&None)) {
            return Err(at.wrong(
                text,
                format!("is not a shape: its lengths add up to {size}, not 13"),
            ));
        }
        Ok(Self {
            text,
            lengths,
            is_in_order,
            groups: [0, 1, 2, 3],
        })
    }

    /// A shape such as `(54)22`, if one comes next. Its brackets are not those that group terms.
    pub fn with_brackets(at: &mut Cursor<'a>) -> Option<Result<Self, Mistake>> {
        let (text, parts) =
            bracketed_run(at.rest(), false).or_else(|| bracketed_run(at.rest(), true))?;
        let (groups, lengths): (Vec<_>, Vec<_>) = parts.into_iter().unzip();
        let shape = Self::of(text, &lengths, true, *at);
        let mut after = *at;
        after.advance(text.len());

        let is_one_bracket = groups.iter().all(|&group| group == groups[0]);
        let reading = if is_one_bracket {
            // Brackets that only group `5431` or `3=4=3=3` leave no doubt.
            shape.ok().filter(|it| !it.falls() && !text.contains('='))?;
            Err(at.two_ways(
                text,
                &lengths.join("="),
                &format!("any {}", lengths.concat()),
            ))
        } else if text.contains(' ') {
            let ends_a_term = after.is_at_end()
                || after.rest().starts_with(')')
                || after.sees(Word::Shape)
                || Joint::read(&mut after.clone()) != Joint::Space;
            shape.ok().filter(|_| ends_a_term)?;
            let advice = "may be a shape: write that with no space, as in (54)22, or else add hcp to the points";
            Err(at.wrong(text, advice))
        } else {
            shape.map(|shape| Self {
                groups: std::array::from_fn(|at| groups[at]),
                ..shape
            })
        };
        *at = after;
        Some(reading)
    }

    /// Players write a shape from the longest suit down unless they mean the suits in order.
    pub fn falls(self) -> bool {
        self.lengths.iter().rev().is_sorted()
    }

    /// Each way to put the lengths in the suits that the brackets allow.
    pub fn orders(self) -> impl Iterator<Item = BySuit<Option<u8>>> {
        let orders = (0..256).map(|code| [0, 2, 4, 6].map(|shift| code >> shift & 3));
        let is_allowed = move |order: &[usize; 4]| {
            (0..4).all(|at| order.contains(&at) && self.groups[order[at]] == self.groups[at])
        };
        let allowed = orders.filter(is_allowed);
        allowed.map(move |order| BySuit::new(order.map(|at| self.lengths[at])))
    }
}

/// The digits and `x`s that `text` starts with, if some are in brackets and not all. Each comes with
/// the place where its group starts. With `spaces`, the run is the first four, and may be one bracket.
fn bracketed_run(text: &str, spaces: bool) -> Option<(&str, Vec<(usize, &str)>)> {
    let mut parts = Vec::new();
    let mut open = None;
    let mut whole = (0, 0);
    for (at, c) in text.char_indices() {
        match (c, open) {
            ('(', None) => open = Some(at),
            (')', Some(_)) => open = None,
            ('0'..='9' | 'x' | 'X', _) => parts.push((open.unwrap_or(at), &text[at..=at])),
            ('-' | '=', _) if at > 0 => continue,
            (' ', _) if spaces && parts.len() < 4 => continue,
            _ => break,
        }
        if open.is_none() {
            whole = (at + 1, parts.len());
        }
    }

    let run = &text[..whole.0];
    parts.truncate(whole.1);
    let is_one_bracket = parts.iter().all(|part| part.0 == parts[0].0);
    (run.contains('(') && (spaces || !is_one_bracket) && !parts.is_empty()).then_some((run, parts))
}
