//! Claims that can never hold, and so are unlikely to be what was meant.

use super::Warning;
use crate::bridge::cards::BySuit;
use crate::bridge::claim::{Comparison, Interval, Logic, Subject, Term};
use crate::bridge::{Claim, Hand, Scale, Shape, Suit, Who};
use crate::text::listed;

/// A part of a clause that must hold, whatever else does.
type Demand<'a> = &'a Logic<Term>;

/// The warnings for claims that are asked about together, whose chance would be a bare zero.
pub(crate) fn of_question(claims: &[Claim], scale: Scale) -> Vec<Warning> {
    let warnings = |(subject, demands): (_, Vec<_>)| {
        [
            of_contradiction(subject, &demands),
            of_points_off_the_scale(subject, &demands, scale),
        ]
    };
    demands(claims)
        .into_iter()
        .flat_map(warnings)
        .flatten()
        .collect()
}

/// Warns of terms that cannot all hold, since they may have been meant as alternatives.
pub(in crate::bridge) fn of_contradictions(claims: &[Claim]) -> Vec<Warning> {
    demands(claims)
        .into_iter()
        .filter_map(|(subject, demands)| of_contradiction(subject, &demands))
        .collect()
}

/// What `claims` demand of one hand or side at once. A clause under `or` or `not` demands nothing.
fn demands(claims: &[Claim]) -> Vec<(Subject, Vec<Demand<'_>>)> {
    let mut groups: Vec<(Subject, Vec<_>)> = Vec::new();

    for part in claims.iter().flat_map(|claim| claim.logic().conjuncts()) {
        let Logic::Is(clause) = part else { continue };

        // Two clauses about any seat may be met by different seats.
        let is_fixed = matches!(clause.subject, Subject::One(_) | Subject::EachSeat);
        match groups
            .iter_mut()
            .find(|it| is_fixed && it.0 == clause.subject)
        {
            Some((_, demands)) => demands.extend(clause.terms.conjuncts()),
            None => groups.push((clause.subject, clause.terms.conjuncts())),
        }
    }

    groups.sort_by_key(|&(subject, _)| subject);
    groups
}

fn of_contradiction(subject: Subject, demands: &[Demand]) -> Option<Warning> {
    if demands.len() < 2 {
        return None;
    }

    let who = subject.example();
    let clash = clash_of_counts(demands).or_else(|| clash_of_lengths(who, demands))?;
    if clash.len() < 2 {
        return None;
    }

    let together = listed(clash.iter().map(|it| format!("`{}`", it.text())), "and");
    let either = Logic::any(clash.into_iter().cloned()).text();
    let message = format!(
        "{together} for {} are read as holding at once, which they never do: for one or another, \
         type `{subject}: {either}`",
        subject.name()
    );
    Some(Warning { who, message })
}

/// Two ranges for one count that have no value in common.
fn clash_of_counts<'a>(demands: &[Demand<'a>]) -> Option<Vec<Demand<'a>>> {
    let lies_below = |one: Demand, other: Demand| {
        ranges_of_one_count(one, other)
            .is_some_and(|(one, other)| one.high.is_some_and(|high| high < other.low))
    };

    demands.iter().find_map(|&lower| {
        let higher = demands.iter().rfind(|other| lies_below(lower, other))?;
        Some(vec![lower, higher])
    })
}

fn ranges_of_one_count(one: Demand, other: Demand) -> Option<(Interval, Interval)> {
    let (&Logic::Is(one), &Logic::Is(other)) = (one, other) else {
        return None;
    };

    match (one, other) {
        (Term::Points(a), Term::Points(b))
        | (Term::Controls(a), Term::Controls(b))
        | (Term::Losers(a), Term::Losers(b)) => Some((a, b)),
        (Term::SuitPoints(suit, a), Term::SuitPoints(same, b)) if suit == same => Some((a, b)),
        (Term::Holds(cards, a), Term::Holds(same, b)) if cards == same => Some((a, b)),
        _ => None,
    }
}

/// Some terms that no suit lengths satisfy, and of which none can be spared.
fn clash_of_lengths<'a>(who: Who, terms: &[Demand<'a>]) -> Option<Vec<Demand<'a>>> {
    let every = every_distribution(who);

    // Keeping only the terms that rule something out bounds the work on a very long claim.
    let mut open = every.clone();
    let mut needed = Vec::new();
    for &term in terms {
        let before = open.len();
        open.retain(|&lengths| allows(term, lengths));
        if open.len() < before {
            needed.push(term);
        }
    }
    if !open.is_empty() {
        return None;
    }

    for place in (0..needed.len()).rev() {
        let term = needed.remove(place);
        let satisfies_rest = |&lengths: &_| needed.iter().all(|&term| allows(term, lengths));
        if every.iter().any(satisfies_rest) {
            needed.insert(place, term);
        }
    }
    Some(needed)
}

fn cards_of(who: Who) -> usize {
    who.seats().count() * Hand::FULL
}

/// Every way for the cards of `who` to divide among the suits.
fn every_distribution(who: Who) -> Vec<BySuit<u8>> {
    let cards = cards_of(who) as u8;
    let longest = Suit::SIZE as u8;

    let mut every = Vec::new();
    for spades in 0..=longest {
        for hearts in 0..=longest {
            for diamonds in 0..=longest {
                if let Some(clubs) = cards.checked_sub(spades + hearts + diamonds)
                    && clubs <= longest
                {
                    every.push(BySuit::new([spades, hearts, diamonds, clubs]));
                }
            }
        }
    }
    every
}

fn allows(demand: Demand, lengths: BySuit<u8>) -> bool {
    truth(demand, lengths) != Some(false)
}

/// Whether `logic` holds, if the suit lengths alone decide it.
fn truth(logic: &Logic<Term>, lengths: BySuit<u8>) -> Option<bool> {
    let decided_by = |parts: &[Logic<Term>], decisive: bool| {
        let truths: Vec<_> = parts.iter().map(|part| truth(part, lengths)).collect();
        if truths.contains(&Some(decisive)) {
            Some(decisive)
        } else {
            (!truths.contains(&None)).then_some(!decisive)
        }
    };

    match logic {
        Logic::Is(term) => truth_of_term(*term, lengths),
        Logic::Not(inner) => truth(inner, lengths).map(|holds| !holds),
        Logic::All(parts) => decided_by(parts, false),
        Logic::Any(parts) => decided_by(parts, true),
    }
}

fn truth_of_term(term: Term, lengths: BySuit<u8>) -> Option<bool> {
    Some(match term {
        Term::Balanced => Shape::of(lengths).is_balanced(),
        Term::SemiBalanced => Shape::of(lengths).is_semi_balanced(),
        Term::Pattern(wanted) => {
            // Both run from the longest down, so one pass finds each wanted length.
            let mut held = Shape::of(lengths).lengths().into_iter();
            wanted
                .into_iter()
                .flatten()
                .all(|length| held.any(|it| it == length))
        }
        Term::Lengths(wanted) => Suit::ALL
            .into_iter()
            .all(|suit| wanted[suit].is_none_or(|length| length == lengths[suit])),
        Term::Length(suit, range) => range.includes(lengths[suit]),
        Term::SomeLength(suits, range) => suits
            .members()
            .iter()
            .any(|&it| range.includes(lengths[it])),
        Term::Compared(suit, Comparison::Longer, other) => lengths[suit] > lengths[other],
        Term::Compared(suit, Comparison::AtLeastAsLong, other) => lengths[suit] >= lengths[other],
        Term::Compared(suit, Comparison::Equal, other) => lengths[suit] == lengths[other],
        Term::Points(_)
        | Term::Controls(_)
        | Term::Losers(_)
        | Term::SuitPoints(..)
        | Term::Holds(..) => return None,
    })
}

/// Warns of points that are out of reach on another scale, as `15-17` is in controls.
fn of_points_off_the_scale(subject: Subject, demands: &[Demand], scale: Scale) -> Option<Warning> {
    if scale == Scale::default() {
        return None;
    }

    let who = subject.example();
    let most = most_points(who, scale);
    let mut terms = demands.iter().flat_map(|demand| demand.leaves());
    let points = terms.find(|term| matches!(term, Term::Points(it) if u32::from(it.low) > most))?;

    let message = format!(
        "`{points}` for {} is read on the scale {scale}, where the most is {most}: set the \
         scale to `{}` for the usual points",
        subject.name(),
        Scale::default().dashed()
    );
    Some(Warning { who, message })
}

fn most_points(who: Who, scale: Scale) -> u32 {
    let deck = Hand::default().others();
    let mut scores: Vec<_> = Suit::ALL
        .into_iter()
        .flat_map(|suit| deck.scores_in(suit, scale))
        .collect();

    scores.sort_unstable();
    scores.into_iter().rev().take(cards_of(who)).sum()
}
