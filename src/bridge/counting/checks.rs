//! Claims as one formula, with as few leaves as it can have.

use std::collections::BTreeMap;

use super::formula::{Formula, Joint};
use super::reading::Reading;
use crate::bridge::cards::BySuit;
use crate::bridge::claim::{Clause, Comparison, Interval, Logic, Subject, Term};
use crate::bridge::{Claim, Hand, Seat, Shape, Suit, Who};

/// What a check looks at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Topic {
    Points(Who),
    Suits(Reading),
}

impl Topic {
    fn of(who: Who, term: Term) -> Self {
        Self::Suits(match term {
            Term::Points(_) => return Self::Points(who),
            Term::Controls(_) => Reading::Controls(who),
            Term::Losers(_) => Reading::Losers(who),
            Term::SuitPoints(suit, _) => Reading::SuitPoints(who, suit),
            Term::Holds(cards, _) => Reading::Count(who, cards),
            Term::Balanced
            | Term::SemiBalanced
            | Term::Pattern(_)
            | Term::Lengths(_)
            | Term::Length(..)
            | Term::SomeLength(..)
            | Term::Compared(..) => Reading::Length(who),
        })
    }
}

/// A term, or its negation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Literal {
    term: Term,
    is_wanted: bool,
}

/// Any logic over terms with one topic, such as `5+ spades or 55xx`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Check {
    pub(super) topic: Topic,
    rule: Formula<Literal>,
}

impl Check {
    fn new(who: Who, term: Term, is_wanted: bool) -> Self {
        Self {
            topic: Topic::of(who, term),
            rule: Formula::Is(Literal { term, is_wanted }),
        }
    }

    /// Whether a check on a sum passes at this `total`.
    pub(super) fn passes_at(&self, total: u8) -> bool {
        self.passes(BySuit::new([total, 0, 0, 0]))
    }

    /// Whether the check passes when its topic has these `values`. Only lengths are looked at suit
    /// by suit; anything else is added up.
    pub(super) fn passes(&self, values: BySuit<u8>) -> bool {
        self.rule
            .holds(&|literal| is_met(literal.term, values) == literal.is_wanted)
    }
}

/// The formula that holds when all of `claims` do.
pub(super) fn formula(claims: &[Claim]) -> Formula<Check> {
    let parts = claims
        .iter()
        .map(|claim| of_logic(claim.logic(), true, &of_clause));
    merged(Joint::And, parts)
}

fn of_clause(clause: &Clause, is_wanted: bool) -> Formula<Check> {
    let seats = Seat::ALL.map(Who::from).to_vec();
    let (joint, parties) = match clause.subject {
        Subject::One(who) => (Joint::And, vec![who]),
        Subject::EachSeat => (Joint::And, seats),
        Subject::AnySeat => (Joint::Or, seats),
        Subject::EitherSide => (Joint::Or, vec![Who::NORTH_SOUTH, Who::EAST_WEST]),
    };

    let about = |who: Who| {
        of_logic(&clause.terms, is_wanted, &|&term, is_wanted| {
            Formula::Is(Check::new(who, term, is_wanted))
        })
    };
    merged(signed(joint, is_wanted), parties.into_iter().map(about))
}

/// `logic` or, unless it `is_wanted`, its negation.
fn of_logic<T>(
    logic: &Logic<T>,
    is_wanted: bool,
    of_leaf: &impl Fn(&T, bool) -> Formula<Check>,
) -> Formula<Check> {
    let (joint, parts) = match logic {
        Logic::Is(leaf) => return of_leaf(leaf, is_wanted),
        Logic::Not(inner) => return of_logic(inner, !is_wanted, of_leaf),
        Logic::All(parts) => (Joint::And, parts),
        Logic::Any(parts) => (Joint::Or, parts),
    };

    let parts = parts.iter().map(|part| of_logic(part, is_wanted, of_leaf));
    merged(signed(joint, is_wanted), parts)
}

/// De Morgan's law.
fn signed(joint: Joint, is_wanted: bool) -> Joint {
    if is_wanted { joint } else { joint.opposite() }
}

/// The `parts` joined, with the checks on each topic made one.
fn merged(joint: Joint, parts: impl Iterator<Item = Formula<Check>>) -> Formula<Check> {
    let parts = match Formula::list(joint, parts) {
        Formula::List(own, parts) if own == joint => parts,
        whole => return whole,
    };

    let mut checks: Vec<Check> = Vec::new();
    let mut lists = Vec::new();
    for part in parts {
        let Formula::Is(check) = part else {
            lists.push(part);
            continue;
        };

        match checks.iter_mut().find(|other| other.topic == check.topic) {
            Some(other) => other.rule = Formula::list(joint, [other.rule.clone(), check.rule]),
            None => checks.push(check),
        }
    }

    let checks = with_cards_pooled(joint, checks);
    Formula::list(joint, checks.into_iter().map(Formula::Is).chain(lists))
}

/// Makes `has ♠A or has ♥A` the one check `1+ of ♠A ♥A`, and does the like for "and" and for `no`.
/// The cards then need not be told apart, which would double the work for each.
fn with_cards_pooled(joint: Joint, checks: Vec<Check>) -> Vec<Check> {
    let is_wanted = joint == Joint::And;

    let mut pools: BTreeMap<(Who, Extreme), Hand> = BTreeMap::new();
    let mut others = Vec::new();
    for check in checks {
        if let Topic::Suits(Reading::Count(who, cards)) = check.topic
            && let Some(extreme) = Extreme::singled_out_by(&check, cards, is_wanted)
        {
            pools
                .entry((who, extreme))
                .or_default()
                .extend(cards.cards());
        } else {
            others.push(check);
        }
    }

    let pooled = pools.into_iter().map(|((who, extreme), cards)| {
        let term = Term::Holds(cards, Interval::exactly(extreme.of(cards)));
        Check::new(who, term, is_wanted)
    });
    pooled.chain(others).collect()
}

/// How many of some cards are held.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Extreme {
    None,
    All,
}

impl Extreme {
    /// The extreme for which, and for which alone, `check` has this `result`.
    fn singled_out_by(check: &Check, cards: Hand, result: bool) -> Option<Self> {
        let counts = (0..=cards.len() as u8).filter(|&held| check.passes_at(held) == result);
        [Self::None, Self::All]
            .into_iter()
            .find(|extreme| counts.clone().eq([extreme.of(cards)]))
    }

    fn of(self, cards: Hand) -> u8 {
        match self {
            Self::None => 0,
            Self::All => cards.len() as u8,
        }
    }
}

fn is_met(term: Term, values: BySuit<u8>) -> bool {
    match term {
        Term::Points(interval)
        | Term::Controls(interval)
        | Term::Losers(interval)
        | Term::SuitPoints(_, interval)
        | Term::Holds(_, interval) => interval.includes(values.values().iter().sum()),

        Term::Balanced => Shape::of(values).is_balanced(),
        Term::SemiBalanced => Shape::of(values).is_semi_balanced(),
        Term::Pattern(pattern) => pattern.iter().flatten().all(|length| {
            let wanted = pattern.iter().flatten().filter(|&other| other == length);
            let held = values.values().into_iter().filter(|other| other == length);
            held.count() >= wanted.count()
        }),
        Term::Lengths(lengths) => Suit::ALL
            .into_iter()
            .all(|suit| lengths[suit].is_none_or(|length| length == values[suit])),

        Term::Length(suit, interval) => interval.includes(values[suit]),
        Term::SomeLength(suits, interval) => suits
            .members()
            .iter()
            .any(|&suit| interval.includes(values[suit])),
        Term::Compared(one, comparison, other) => match comparison {
            Comparison::Longer => values[one] > values[other],
            Comparison::AtLeastAsLong => values[one] >= values[other],
            Comparison::Equal => values[one] == values[other],
        },
    }
}
