//! Text that reads well enough, but that players also mean in another way.

use super::cursor::Cursor;
use super::phrase::{Phrase, Said};
use super::{Joint, Run};
use crate::bridge::cards::BySuit;
use crate::bridge::claim::{Claim, Clause, Interval, Logic, Suits, Term, Topic};
use crate::bridge::{Hand, Suit};
use crate::text::{Mistake, escaped};

/// A bare number above this is unlikely to be meant as a length.
const LONGEST_USUAL_SUIT: u8 = 7;
/// A number and a suit, such as `4S`, is a common call up to this level.
const GAME_LEVEL: u8 = 4;

/// What players feel to be the same sort of thing, and so set side by side.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Strength,
    Shape,
    Cards,
}

/// The first term of `said`, which stands for the rest.
fn first_term(said: &Said) -> Option<Term> {
    match said {
        Said::Terms(terms) => terms.leaves().first().copied().copied(),
        Said::Number(points) => Some(Term::points(*points)),
        Said::Length(length) => Some(Term::length(length.suits, length.cards)),
        Said::Suitless(suitless) => suitless.in_a_suit.leaves().first().copied().copied(),
        Said::Elsewhere(_, said) => first_term(said),
        Said::Not(inner) | Said::Bracketed(inner) => first_term(&inner.said),
        Said::All(parts) | Said::Any(parts) => first_term(&parts.first()?.said),
    }
}

fn kind(phrase: &Phrase) -> Option<Kind> {
    Some(match first_term(&phrase.said)?.topic() {
        Topic::Sum(_) | Topic::Mixed => Kind::Strength,
        Topic::Lengths | Topic::Split(_) => Kind::Shape,
        Topic::SuitPoints(_) | Topic::Cards(_) | Topic::Stopper(_) => Kind::Cards,
    })
}

/// A bare number is points, unless its neighbours suggest that it counts something else.
pub(super) fn check_numbers(terms: &[Phrase], at: Cursor) -> Result<(), Mistake> {
    let small = |phrase: &Phrase| match phrase.said {
        Said::Number(number) if number.low <= LONGEST_USUAL_SUIT => Some(number),
        _ => None,
    };
    let counts_cards = |phrase: &Phrase| {
        let term = first_term(&phrase.said);
        term.is_some_and(|term| {
            !term.is_shape() && !matches!(term, Term::Compared(..) | Term::Longest(_))
        }) && !matches!(phrase.said, Said::Number(_))
            && term.is_some_and(|term| !matches!(term, Term::Sum(..)) || !term.counts_points())
    };

    for pair in terms.windows(2) {
        let [first, second] = pair else { continue };
        let between = at
            .between(first.text, second.text)
            .trim()
            .to_ascii_lowercase();
        let is_one_number = |number: Interval| number.only_value().is_some();

        let doubtful = match (&first.said, &second.said) {
            // `5 4 3 1`, `5+ 4+`
            (Said::Number(one), Said::Number(other))
                if between.is_empty() && one.high.is_some() == other.high.is_some() =>
            {
                Some(second)
            }
            (Said::Number(one), Said::Number(other))
                if between == "," && one.high.or(other.high).is_none() =>
            {
                Some(second)
            }
            // `has ♠A 10`
            (_, &Said::Number(number))
                if between.is_empty()
                    && is_one_number(number)
                    && kind(first) == Some(Kind::Cards)
                    && number.low <= 10 =>
            {
                Some(second)
            }
            // `4 spades or 5`, `I have 5 spades and partner has 3`
            _ if counts_cards(first)
                && small(second).is_some_and(|it| {
                    is_one_number(it) || (between != "," && it.high.is_none())
                }) =>
            {
                Some(second)
            }
            // `6 or 5 spades`
            (&Said::Number(number), _)
                if between == "or"
                    && counts_cards(second)
                    && number.high.unwrap_or(number.low + 6) <= Suit::SIZE as u8 =>
            {
                Some(first)
            }
            // `2 doubleton`, `5 ♠AK`
            _ if between.is_empty()
                && counts_cards(second)
                && small(first).is_some_and(is_one_number) =>
            {
                Some(first)
            }
            // `5 spades > hearts`
            _ if between.is_empty()
                && small(first).is_some()
                && matches!(
                    first_term(&second.said),
                    Some(Term::Compared(..) | Term::Longest(_))
                ) =>
            {
                Some(first)
            }
            _ => None,
        };
        if let Some(number) = doubtful {
            return Err(at.wrong(
                number.text,
                "is unclear: add hcp for points, or what else it counts, as in 5+ hearts",
            ));
        }
    }
    Ok(())
}

/// `1H` is a call as well as a length, but `6H` and `5S 4H` are lengths.
pub(super) fn check_calls(terms: &[Phrase], is_side: bool, at: Cursor) -> Result<(), Mistake> {
    let as_call = |phrase: &Phrase| {
        let last_word = phrase.text.rsplit(' ').next()?;
        let strain = last_word.strip_prefix(|level| ('1'..='7').contains(&level))?;
        strain.parse().ok().and_then(Suit::marked)?;
        match first_term(&phrase.said)? {
            Term::Length(suit, length) => Some((suit, length.only_value()?)),
            _ => None,
        }
    };

    let calls: Vec<_> = terms
        .iter()
        .filter_map(|phrase| Some((phrase.text, as_call(phrase)?)))
        .collect();
    let least_length = if calls.len() > 1 {
        GAME_LEVEL
    } else {
        GAME_LEVEL + 1
    };
    let are_lengths = !is_side && calls.iter().any(|&(_, (_, level))| level >= least_length);
    match calls.first() {
        Some(&(text, (suit, level))) if !are_lengths => {
            let advice = format!(
                "may be a call or a length: write what the call shows, or `{level} {suit}`"
            );
            Err(at.wrong(text, advice))
        }
        _ => Ok(()),
    }
}

/// `not 15-17 balanced` may deny the two together, or the first alone.
pub(super) fn check_run(run: &Run, at: Cursor) -> Result<(), Mistake> {
    for pair in run.windows(2) {
        let [(_, first), (joint, second)] = pair else {
            continue;
        };
        let Said::Not(denied) = &first.said else {
            continue;
        };

        let negation = at.between(&first.text[..0], denied.text).trim();
        let is_no = !negation.to_ascii_lowercase().ends_with('t')
            && !negation.to_ascii_lowercase().contains("not")
            && !negation.contains('\'');
        let is_apart = matches!(denied.said, Said::Bracketed(_))
            || matches!(second.said, Said::Not(_) | Said::Bracketed(_))
            || second.text.to_ascii_lowercase().starts_with("no");
        let reaches = match joint {
            Joint::With => true,
            Joint::Space => !is_no,
            Joint::And => {
                !is_no
                    && kind(first) == kind(second)
                    && !at.between(first.text, second.text).contains("but")
            }
        };
        if reaches && !is_apart {
            let together = format!("not ({})", at.spanning(denied.text, second.text));
            let alone = format!("{}, {}", first.text, second.text);
            return Err(at.two_ways(at.spanning(first.text, second.text), &together, &alone));
        }
    }
    Ok(())
}

/// `not 4 hearts or 4 spades` is neither, but `not balanced or 20+` may be two alternatives.
pub(super) fn check_denial(
    first: &Phrase,
    next: &Phrase,
    lacks: bool,
    both: &str,
    at: Cursor,
) -> Result<(), Mistake> {
    let is_noun = next.text.starts_with(char::is_alphabetic)
        && kind(next) != Some(Kind::Strength)
        && first_term(&next.said).is_some_and(|it| !it.is_shape());
    let is_counted_as_none = !matches!(next.said, Said::Not(_));
    if kind(first) == kind(next) || (lacks && (is_noun || is_counted_as_none)) {
        return Ok(());
    }

    let word = if lacks { "no" } else { "not" };
    let [first, next] = [first.text, next.text];
    Err(at.two_ways(
        both,
        &format!("{word} {first}, not {next}"),
        &format!("({word} {first}) or {next}"),
    ))
}

/// In `12-14 or 18-19 balanced`, the last word may be for both choices or for one.
pub(super) fn check_choice(runs: &[Run], at: Cursor) -> Result<(), Mistake> {
    let kinds = |run: &Run| {
        let mut kinds: Vec<_> = run.iter().map(|(_, phrase)| kind(phrase)).collect();
        kinds.sort();
        kinds
    };
    let are_whole = |left: &Run, right: &Run| {
        let (Some((_, leader)), Some((_, before)), Some((_, after))) =
            (left.first(), left.last(), right.first())
        else {
            return true;
        };
        let counts_the_same = match [before, after].map(|it| first_term(&it.said)) {
            [Some(Term::Length(one, _)), Some(Term::Length(other, _))] => one == other,
            _ => kind(before) != kind(after) || kind(before) == Some(Kind::Strength),
        };
        let has_only_with =
            left.len() == 1 && right.get(1).is_none_or(|(joint, _)| *joint == Joint::With);

        (left.len() == 1 && right.len() == 1)
            || kinds(left) == kinds(right)
            || (kind(leader) == kind(after) && kind(before) != kind(after))
            || (has_only_with && counts_the_same)
    };
    if runs.windows(2).all(|pair| are_whole(&pair[0], &pair[1])) {
        return Ok(());
    }

    let text_of = |run: &Run| at.spanning(run[0].1.text, run[run.len() - 1].1.text);
    let (first, last) = (&runs[0], &runs[runs.len() - 1]);
    let whole = at.spanning(text_of(first), text_of(last));

    let shared = at.spanning(first[first.len() - 1].1.text, last[0].1.text);
    let before = at.between(&whole[..0], shared);
    let after = at.between(shared, &whole[whole.len()..]);
    let apart: Vec<_> = runs
        .iter()
        .map(|run| match run.len() {
            1 => text_of(run).to_string(),
            _ => format!("({})", text_of(run)),
        })
        .collect();
    Err(at.two_ways(
        whole,
        &format!("{before}({shared}){after}"),
        &apart.join(" or "),
    ))
}

/// `5 spades, 5 hearts or 5 diamonds` may be a list of three choices.
pub(super) fn check_list(earlier: &[Phrase], next: &Phrase, at: Cursor) -> Result<(), Mistake> {
    let (Some(last), Said::Any(choices)) = (earlier.last(), &next.said) else {
        return Ok(());
    };
    let is_alike = |choice: &Phrase| {
        let is_simple = |phrase: &Phrase| {
            !matches!(
                phrase.said,
                Said::Not(_) | Said::All(_) | Said::Any(_) | Said::Bracketed(_)
            )
        };
        let are_alike = match [last, choice].map(|it| first_term(&it.said)) {
            [Some(Term::Length(_, one)), Some(Term::Length(_, other))] => one == other,
            [Some(Term::Holds(_, one)), Some(Term::Holds(_, other))] => one == other,
            [
                Some(Term::SomeLength(Suits::All, _)),
                Some(Term::SomeLength(Suits::All, _)),
            ] => true,
            [Some(Term::Stopper(_)), Some(Term::Stopper(_))] => true,
            _ => false,
        };
        are_alike && is_simple(last) && is_simple(choice)
    };
    if !choices.iter().all(is_alike) {
        return Ok(());
    }

    let [first, rest] = [last.text, next.text];
    Err(at.two_ways(
        at.spanning(first, rest),
        &format!("{first} or {rest}"),
        &format!("{first}, ({rest})"),
    ))
}

/// Terms on one topic that can each hold but never together were meant as choices.
pub(super) fn check_can_hold(clause: &Clause, text: &str, at: Cursor) -> Result<(), Mistake> {
    let Some(clash) = clash(&clause.terms, clause.subject.is_side()) else {
        return Ok(());
    };

    let either = Claim::of_clause(clause.subject, Logic::any(clash));
    let advice = format!(
        "can never all hold: for one or another, write `{}`",
        escaped(&either.to_string())
    );
    Err(at.wrong(text, advice))
}

fn clash(terms: &Logic<Term>, is_side: bool) -> Option<Vec<Logic<Term>>> {
    let parts = match terms {
        Logic::Is(_) => return None,
        Logic::Not(inner) => return clash(inner, is_side),
        Logic::Any(parts) => return parts.iter().find_map(|part| clash(part, is_side)),
        Logic::All(parts) => parts,
    };
    let topic_of = |part: &Logic<Term>| {
        let leaves = part.leaves();
        let topic = leaves.first()?.topic();
        leaves
            .iter()
            .all(|term| term.topic() == topic)
            .then_some(topic)
    };

    let mut topics: Vec<_> = parts.iter().filter_map(topic_of).collect();
    topics.dedup();
    let on_one_topic = |topic: Topic| {
        let mut needed: Vec<_> = parts
            .iter()
            .filter(|part| topic_of(part) == Some(topic))
            .collect();
        let is_one_thing = !matches!(
            topic,
            Topic::Split(Suits::All | Suits::Majors | Suits::Minors)
        );
        if needed.len() < 2 || !is_one_thing {
            return None;
        }

        let values = every_value(topic, is_side);
        let can_hold = |parts: &[&Logic<Term>]| {
            values.iter().any(|&values| {
                parts
                    .iter()
                    .all(|part| part.holds(&|term| term.is_met(values)))
            })
        };
        if can_hold(&needed) {
            return None;
        }
        for place in (0..needed.len()).rev() {
            let spared = needed.remove(place);
            if can_hold(&needed) {
                needed.insert(place, spared);
            }
        }
        (needed.len() > 1).then(|| needed.into_iter().cloned().collect())
    };
    topics
        .into_iter()
        .find_map(on_one_topic)
        .or_else(|| parts.iter().find_map(|part| clash(part, is_side)))
}

/// All that [`Term::is_met`] can be asked on `topic`.
fn every_value(topic: Topic, is_side: bool) -> Vec<BySuit<u8>> {
    let values = || 0..=topic.most();
    if !matches!(topic, Topic::Lengths | Topic::Split(_)) {
        return values()
            .map(|total| BySuit::new([total, 0, 0, 0]))
            .collect();
    }

    let cards = Hand::FULL as u8 * if is_side { 2 } else { 1 };
    let mut all = Vec::new();
    for spades in values() {
        for hearts in values() {
            for diamonds in values() {
                let clubs = cards
                    .checked_sub(spades + hearts + diamonds)
                    .filter(|clubs| values().contains(clubs));
                all.extend(clubs.map(|clubs| BySuit::new([spades, hearts, diamonds, clubs])));
            }
        }
    }
    all
}
