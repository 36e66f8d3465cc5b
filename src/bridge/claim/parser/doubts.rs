//! Terms that read one way alone, and that their subject or their neighbours put in doubt.

use std::mem::discriminant;

use super::Source;
use super::cards::in_every_suit;
use super::grammar::WrittenClause;
use super::terms::Written;
use crate::bridge::claim::{Claim, Logic, Subject, Suits, Term};
use crate::bridge::warning::Readings;
use crate::bridge::{Suit, Warning};
use crate::text::span_of;

/// From this length on, a player may go on to speak of the suit's honours.
const LONG_SUIT: u8 = 4;

pub(super) fn warnings(clause: &WrittenClause, source: &Source) -> Vec<Warning> {
    let subject = clause.subject;
    let terms = clause.terms.leaves();
    let long_suit = terms.iter().find_map(|written| match written.term()? {
        Term::Length(suit, length) if length.low >= LONG_SUIT => Some(suit),
        _ => None,
    });

    let mut doubts = Vec::new();
    for written in terms {
        let readings = shortness_of_a_side(subject, written)
            .or_else(|| ranks_of_all_suits(written, long_suit?));
        doubts.extend(readings.map(|readings| (written.text, readings)));
    }
    add_groupings(subject, &clause.terms, source.text.as_str(), &mut doubts);

    let typed = |text| &source.typed[source.text.span(text)];
    doubts
        .into_iter()
        .map(|(text, readings)| readings.warning(subject, typed(text)))
        .collect()
}

/// `EW: void`, which a player says of one hand.
fn shortness_of_a_side(subject: Subject, written: &Written) -> Option<Readings> {
    let text = written.text;
    let lowercase = text.to_ascii_lowercase();
    let is_said = |word: &&str| lowercase.contains(word);
    if subject.has_shape() || !["void", "singleton", "doubleton"].iter().any(is_said) {
        return None;
    }

    let is_denial = lowercase.starts_with("no");
    let of_hands = match (subject.who(), is_denial) {
        (None, false) => format!("any: {text}"),
        (None, true) => format!("each: {text}"),
        (Some(side), _) => {
            let claims: Vec<_> = side.seats().map(|it| format!("({it}: {text})")).collect();
            claims.join(if is_denial { " and " } else { " or " })
        }
    };

    let in_numbers = Claim::of_clause(subject, written.meaning.clone()).to_string();
    Some(Readings {
        taken: "a length in the two hands together".into(),
        plainly: in_numbers
            .replace("void", "0 in any suit")
            .replace("singleton", "1 in any suit")
            .replace("doubleton", "2 in any suit"),
        other: format!("`{of_hands}` for a length in one hand"),
    })
}

/// `6 hearts, 2+ of AKQ`, where the ranks may be meant for `long_suit` alone.
fn ranks_of_all_suits(written: &Written, long_suit: Suit) -> Option<Readings> {
    let (before, ranks) = written.text.rsplit_once(' ')?;
    let Term::Holds(cards, _) = written.term()? else {
        return None;
    };
    if in_every_suit(ranks) != Some(cards) {
        return None;
    }

    let holdings = Suit::ALL.map(|suit| format!("{}{ranks}", suit.symbol()));
    Some(Readings {
        taken: "those cards of all four suits".into(),
        plainly: format!("{before} {}", holdings.join(" ")),
        other: format!(
            "`{before} {}{ranks}` for {long_suit} alone",
            long_suit.symbol()
        ),
    })
}

/// Adds each `or` between terms of one kind, of which only one has further terms beside it.
fn add_groupings<'a>(
    subject: Subject,
    terms: &Logic<Written>,
    text: &'a str,
    doubts: &mut Vec<(&'a str, Readings)>,
) {
    match terms {
        Logic::Is(_) => {}
        Logic::Not(inner) => add_groupings(subject, inner, text, doubts),
        Logic::All(parts) | Logic::Any(parts) => {
            if matches!(terms, Logic::Any(_)) {
                doubts.extend((1..parts.len()).find_map(|at| grouping(subject, parts, at, text)));
            }
            for part in parts {
                add_groupings(subject, part, text, doubts);
            }
        }
    }
}

/// The doubt about the `or` before `choices[at]`, with the words that touch it.
fn grouping<'a>(
    subject: Subject,
    choices: &[Logic<Written>],
    at: usize,
    text: &'a str,
) -> Option<(&'a str, Readings)> {
    let (left, right, shared, run) = match (&choices[at - 1], &choices[at]) {
        (Logic::All(run), right @ Logic::Is(_)) => {
            let (left, shared) = run.split_last()?;
            (left, right, shared, at - 1)
        }
        (left @ Logic::Is(_), Logic::All(run)) => {
            let (right, shared) = run.split_first()?;
            (left, right, shared, at)
        }
        _ => return None,
    };
    let (Logic::Is(first), Logic::Is(second)) = (left, right) else {
        return None;
    };

    // A bracket beside the `or` settles the matter.
    let first_span = span_of(first.text, text);
    let second_span = span_of(second.text, text);
    let is_bare = !text[first_span.end..second_span.start].contains(['(', ')']);
    if !is_bare || !are_of_one_kind(first, second) {
        return None;
    }

    let meaning = |part: &Logic<Written>| part.tidied(&|written| written.meaning.clone());
    let is_alike =
        |part: &Logic<Written>| matches!(part, Logic::Is(it) if are_of_one_kind(it, first));
    let others = || {
        (0..choices.len())
            .filter(|&it| it != run)
            .map(|it| &choices[it])
    };

    let alike = others().filter(|it| is_alike(it)).chain([left, right]);
    let regrouped = Logic::all(shared.iter().map(meaning)).and(Logic::any(alike.map(meaning)));
    let rest = others().filter(|it| !is_alike(it)).map(meaning);
    let other = Claim::of_clause(subject, Logic::any(rest.chain([regrouped])));
    let taken = Claim::of_clause(subject, Logic::any(choices.iter().map(meaning)));

    let readings = Readings {
        taken: "a choice whose other terms go with one side only".into(),
        plainly: taken.to_string(),
        other: format!("`{other}` for both sides"),
    };
    Some((&text[first_span.start..second_span.end], readings))
}

fn are_of_one_kind(one: &Written, other: &Written) -> bool {
    let kind = |written: &Written| {
        let term = **written.meaning.leaves().first()?;
        Some(discriminant(&match term {
            Term::Length(_, length) => Term::SomeLength(Suits::All, length),
            _ if term.is_shape() => Term::Balanced,
            _ => term,
        }))
    };
    kind(one) == kind(other)
}
