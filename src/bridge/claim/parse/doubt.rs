//! Text that reads well enough, but that players also mean in another way.
//!
//! The checks look only at what the reader kept, so that no spelling escapes them.

use super::cursor::Cursor;
use super::said::{FirstWord, Joint, Phrase, PhraseRun, Said, Scope};
use crate::bridge::cards::BySuit;
use crate::bridge::claim::{Clause, Interval, Logic, Suits, Term, Topic};
use crate::bridge::{Hand, Suit};
use crate::text::{Mistake, escaped};

/// A bare number above this is unlikely to be meant as a length.
const LONGEST_USUAL_SUIT: u8 = 7;
/// A number and a suit, such as `4S`, is a common call up to this level.
const GAME_LEVEL: u8 = 4;

/// What players feel to be the same sort of thing, and so set side by side.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum TermKind {
    Strength,
    Shape,
    Cards,
    Call,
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

fn kind(phrase: &Phrase) -> Option<TermKind> {
    Some(match first_term(&phrase.said)?.topic() {
        Topic::Sum(_) | Topic::Mixed => TermKind::Strength,
        Topic::Lengths | Topic::Split(_) => TermKind::Shape,
        Topic::SuitPoints(_) | Topic::Cards(_) | Topic::Stopper(_) => TermKind::Cards,
        Topic::Call => TermKind::Call,
    })
}

/// A bare number is points, unless its neighbours suggest that it counts something else.
/// A suit at the end may be for the term before too, and a stroke may be "or".
pub fn check_neighbours(terms: &[(Joint, Phrase)], at: Cursor) -> Result<(), Mistake> {
    for pair in terms.windows(2) {
        let &[(_, ref first), (joint, ref second)] = pair else {
            continue;
        };

        let doubtful = match (&first.said, &second.said) {
            (&Said::Number(one), &Said::Number(other)) => {
                are_lengths(one, joint, other).then_some(second)
            }
            (_, &Said::Number(number)) => goes_on_counting(first, joint, number).then_some(second),
            (&Said::Number(number), _) => counts_the_next(number, joint, second).then_some(first),
            _ => None,
        };
        if let Some(number) = doubtful {
            return Err(at.wrong(
                number.text,
                "is unclear: add hcp for points, or what else it counts, as in 5+ hearts",
            ));
        }
        if shares_a_suit(first, second) && [Joint::And, Joint::Stroke, Joint::Or].contains(&joint) {
            let advice = "may give the suit of one card or of both: put the suit after each, or a comma between them";
            return Err(at.wrong(at.spanning(first.text, second.text), advice));
        }
        if joint == Joint::Stroke && may_be_choices(first, second) {
            let [both, either] =
                ["and", "or"].map(|word| format!("{} {word} {}", first.text, second.text));
            return Err(at.two_ways(at.spanning(first.text, second.text), &both, &either));
        }
    }
    Ok(())
}

/// `singleton/void`, `♠A/♠K` and Stayman's `4 hearts/4 spades`, but not `5♠/4♥` or `15-17/balanced`.
fn may_be_choices(first: &Phrase, second: &Phrase) -> bool {
    match [first, second].map(|it| first_term(&it.said)) {
        [
            Some(Term::Length(one, first)),
            Some(Term::Length(other, second)),
        ] => one == other || (first == second && first.low <= 4),
        [
            Some(Term::Length(..) | Term::SomeLength(..)),
            Some(Term::Length(_, length) | Term::SomeLength(_, length)),
        ] => length.high.is_some_and(|high| high <= 2),
        _ => kind(first) == kind(second),
    }
}

/// `5 4 3 1`, `5+ 4+`.
fn are_lengths(one: Interval, joint: Joint, other: Interval) -> bool {
    match joint {
        Joint::Space => one.high.is_some() == other.high.is_some(),
        Joint::Comma => one.high.is_none() && other.high.is_none(),
        _ => false,
    }
}

/// `has ♠A 10`, `4 spades or 5`, `I have 5 spades and partner has 3`.
fn goes_on_counting(before: &Phrase, joint: Joint, number: Interval) -> bool {
    let is_one = number.only_value().is_some();
    let may_be_a_card = joint == Joint::Space
        && is_one
        && number.low <= 10
        && kind(before) == Some(TermKind::Cards);
    let may_be_a_length = number.low <= LONGEST_USUAL_SUIT
        && (is_one || (joint != Joint::Comma && number.high.is_none()));
    may_be_a_card || (may_be_a_length && counts_cards(before))
}

/// `6 or 5 spades`, `2 doubleton`, `5 spades > hearts`.
fn counts_the_next(number: Interval, joint: Joint, next: &Phrase) -> bool {
    let is_small = number.low <= LONGEST_USUAL_SUIT;
    let starts_with_a_suit = matches!(
        first_term(&next.said),
        Some(Term::Compared(..) | Term::Longest(_))
    );
    match joint {
        Joint::Space | Joint::Or if starts_with_a_suit => is_small,
        Joint::Space => is_small && number.only_value().is_some() && counts_cards(next),
        Joint::Or => {
            number
                .high
                .map_or(is_small, |high| usize::from(high) <= Suit::SIZE)
                && counts_cards(next)
        }
        _ => false,
    }
}

/// Whether `phrase` counts something other than points, of which a hand has few.
fn counts_cards(phrase: &Phrase) -> bool {
    first_term(&phrase.said).is_some_and(|term| match term {
        Term::Sum(..) => !term.counts_points(),
        Term::Length(..)
        | Term::SomeLength(..)
        | Term::Apart(_)
        | Term::Together(..)
        | Term::Split(..)
        | Term::Break(..)
        | Term::SuitPoints(..)
        | Term::Holds(..)
        | Term::Stopper(_) => true,
        Term::RuleOf(_)
        | Term::Balanced
        | Term::SemiBalanced
        | Term::Pattern(_)
        | Term::Lengths(_)
        | Term::TwoLongest(..)
        | Term::Longest(_)
        | Term::Compared(..)
        | Term::Opens(_)
        | Term::PassedHand => false,
    })
}

/// Whether `phrase` is such as `an ace`.
fn is_any_of_a_rank(phrase: &Phrase) -> bool {
    let is_of_a_rank = |cards: Hand| cards.lengths().values() == [1; 4];
    matches!(phrase.said, Said::Terms(Logic::Is(Term::Holds(cards, count))) if is_of_a_rank(cards) && count == Interval::at_least(1))
}

/// `an ace and a king in spades`.
fn shares_a_suit(first: &Phrase, second: &Phrase) -> bool {
    let is_one_card =
        matches!(first_term(&second.said), Some(Term::Holds(cards, _)) if cards.len() == 1);
    is_any_of_a_rank(first) && is_one_card && second.lead == FirstWord::Article
}

/// `1H` is a call as well as a length, but `6H` and `5S 4H` are lengths.
pub fn check_calls(terms: &[(Joint, Phrase)], is_side: bool, at: Cursor) -> Result<(), Mistake> {
    let as_call = |phrase: &Phrase| match (phrase.lead, first_term(&phrase.said)?) {
        (FirstWord::Bid, Term::Length(suit, length)) => Some((suit, length.only_value()?)),
        _ => None,
    };

    let calls: Vec<_> = terms
        .iter()
        .filter_map(|(_, phrase)| Some((phrase.text, as_call(phrase)?)))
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
                "may be a call or a length: write `opens {level}{}` or `{level} {suit}`",
                suit.name()[..1].to_uppercase()
            );
            Err(at.wrong(text, advice))
        }
        _ => Ok(()),
    }
}

/// `not 15-17 balanced` may deny the two together, or the first alone.
pub fn check_run(run: &PhraseRun, at: Cursor) -> Result<(), Mistake> {
    for pair in run.windows(2) {
        let [(_, first), (joint, second)] = pair else {
            continue;
        };
        let both = at.spanning(first.text, second.text);

        match &first.said {
            Said::Elsewhere(Scope::Defenders, _) if *joint == Joint::With => {
                return Err(at.wrong(
                    second.text,
                    "needs whose it is, as in spades split 3-1; EW: singleton ♠Q",
                ));
            }
            Said::Length(_) if *joint == Joint::With && is_any_of_a_rank(second) => {
                let advice = "may be in that suit or in any: write `the` for that suit's, or a comma in place of `with`";
                return Err(at.wrong(second.text, advice));
            }
            Said::Not(denied) if reaches(first, denied, *joint, second) => {
                let together = format!("not ({})", at.spanning(denied.text, second.text));
                return Err(at.two_ways(
                    both,
                    &together,
                    &format!("{}, {}", first.text, second.text),
                ));
            }
            _ => {}
        }
    }
    Ok(())
}

/// Whether the `not` of `denial` may be meant for `next` too.
fn reaches(denial: &Phrase, denied: &Phrase, joint: Joint, next: &Phrase) -> bool {
    let is_bracketed = |phrase: &Phrase| matches!(phrase.said, Said::Bracketed(_));
    if is_bracketed(denied) || is_bracketed(next) || next.lead.is_denial() {
        return false;
    }

    let is_not = denial.lead == FirstWord::Not;
    match joint {
        Joint::With => true,
        Joint::Space => is_not,
        Joint::And | Joint::Stroke => is_not && kind(denial) == kind(next),
        Joint::But | Joint::Comma | Joint::Or | Joint::Far => false,
    }
}

/// `not 4 hearts or 4 spades` is neither, but `not balanced or 20+` may be two alternatives.
pub fn check_denial(
    first: &Phrase,
    next: &Phrase,
    lacks: bool,
    both: &str,
    at: Cursor,
) -> Result<(), Mistake> {
    let is_noun = !matches!(next.lead, FirstWord::Figure | FirstWord::Bid)
        && kind(next) != Some(TermKind::Strength)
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
pub fn check_choice(runs: &[PhraseRun], at: Cursor) -> Result<(), Mistake> {
    let kinds = |run: &PhraseRun| {
        let mut kinds: Vec<_> = run.iter().map(|(_, phrase)| kind(phrase)).collect();
        kinds.sort();
        kinds
    };
    let are_whole = |left: &PhraseRun, right: &PhraseRun| {
        let (Some((_, leader)), Some((_, before)), Some((_, after))) =
            (left.first(), left.last(), right.first())
        else {
            return true;
        };
        let counts_the_same = match [before, after].map(|it| first_term(&it.said)) {
            [Some(Term::Length(one, _)), Some(Term::Length(other, _))] => one == other,
            _ => kind(before) != kind(after) || kind(before) == Some(TermKind::Strength),
        };
        let has_only_with =
            left.len() == 1 && right.get(1).is_none_or(|(joint, _)| *joint == Joint::With);

        (left.len() == 1 && right.len() == 1)
            || kinds(left) == kinds(right)
            || (kind(leader) == kind(after) && kind(before) != kind(after))
            || (has_only_with && counts_the_same)
    };
    let Some(doubt) = runs
        .windows(2)
        .position(|pair| !are_whole(&pair[0], &pair[1]))
    else {
        return Ok(());
    };

    let text_of = |run: &PhraseRun| at.spanning(run[0].1.text, run[run.len() - 1].1.text);
    let (first, last) = (&runs[0], &runs[runs.len() - 1]);
    let whole = at.spanning(text_of(first), text_of(last));

    // The choices of one term on each side of the doubt may share the same words.
    let from = runs[..=doubt]
        .iter()
        .rposition(|run| run.len() > 1)
        .unwrap_or(0);
    let to = runs[doubt + 1..]
        .iter()
        .find(|run| run.len() > 1)
        .unwrap_or(last);
    let shared = at.spanning(runs[from][runs[from].len() - 1].1.text, to[0].1.text);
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
pub fn check_list(earlier: &[Phrase], next: &Phrase, at: Cursor) -> Result<(), Mistake> {
    let (Some(last), Said::Any(choices)) = (earlier.last(), &next.said) else {
        return Ok(());
    };
    // `no void, singleton or doubleton` may deny all three.
    let is_listed = |choice: &Phrase| {
        kind(choice) == kind(last) && !choice.lead.is_denial() && counts_cards(choice)
    };
    if last.lead.is_denial() && choices.iter().all(is_listed) {
        let [first, rest] = [last.text, next.text];
        return Err(at.two_ways(
            at.spanning(first, rest),
            &format!("{first} or {rest}"),
            &format!("{first}, ({rest})"),
        ));
    }

    let is_alike = |choice: &Phrase| {
        let is_simple = |phrase: &Phrase| {
            !matches!(
                phrase.said,
                Said::Not(_) | Said::All(_) | Said::Any(_) | Said::Bracketed(_)
            )
        };
        let are_alike = match [last, choice].map(|it| first_term(&it.said)) {
            [Some(one), Some(other)] => differ_only_in_suit(one, other),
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
pub fn check_can_hold(clause: &Clause, text: &str, at: Cursor) -> Result<(), Mistake> {
    let Some(clash) = clash(&clause.terms, clause.subject.is_side()) else {
        return Ok(());
    };

    let either = Clause {
        subject: clause.subject,
        terms: Logic::any(clash),
    };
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
            Topic::Split(Suits::All | Suits::Majors | Suits::Minors) | Topic::Call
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

/// Whether the two would read as one term with a choice of suits or cards.
fn differ_only_in_suit(one: Term, other: Term) -> bool {
    match one {
        Term::Length(_, own) => matches!(other, Term::Length(_, length) if length == own),
        Term::Holds(_, own) => matches!(other, Term::Holds(_, count) if count == own),
        Term::SomeLength(suits, _) => {
            suits == Suits::All && matches!(other, Term::SomeLength(Suits::All, _))
        }
        Term::Stopper(_) => matches!(other, Term::Stopper(_)),
        Term::Sum(..)
        | Term::RuleOf(_)
        | Term::Balanced
        | Term::SemiBalanced
        | Term::Pattern(_)
        | Term::Lengths(_)
        | Term::TwoLongest(..)
        | Term::Apart(_)
        | Term::Together(..)
        | Term::Split(..)
        | Term::Break(..)
        | Term::Longest(_)
        | Term::Compared(..)
        | Term::SuitPoints(..)
        | Term::Opens(_)
        | Term::PassedHand => false,
    }
}
