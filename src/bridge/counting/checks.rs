//! Turns the claims into one formula of *checks*. A check is a yes-or-no test of one thing about
//! one seat or side, such as North's points or East's suit lengths. Terms that test the same thing
//! become one check.

use std::collections::BTreeMap;

use super::formula::{Connective, Formula};
use super::reading::SuitReading;
use crate::bridge::cards::{BySuit, SHAPES};
use crate::bridge::claim::{self, Clause, Interval, Logic, Measure, Subject, Suits, Term};
use crate::bridge::{Claim, Hand, Seat, System, Who};

/// What a check looks at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CheckTopic {
    Points(Who),
    Suits(SuitReading),
}

/// A term, or its negation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Literal {
    term: Term,
    is_wanted: bool,
}

/// Any logic over terms with one topic, such as `5+ spades or 55xx`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    pub topic: CheckTopic,
    rule: Formula<Literal>,
}

impl Check {
    fn new(topic: CheckTopic, term: Term, is_wanted: bool) -> Self {
        let rule = Formula::Is(Literal { term, is_wanted });
        Self { topic, rule }
    }

    /// Whether a check on a sum passes at this `total`.
    pub fn passes_at(&self, total: u8) -> bool {
        self.passes(BySuit::new([total, 0, 0, 0]))
    }

    /// Whether the check passes when its topic has these `values`. Only lengths are looked at suit
    /// by suit; anything else is added up.
    pub fn passes(&self, values: BySuit<u8>) -> bool {
        self.rule
            .holds(&|literal| literal.term.is_met(values) == literal.is_wanted)
    }
}

/// The formula that holds when all of `claims` do.
pub fn formula(claims: &[Claim], system: &System) -> Formula<Check> {
    let of_clause = |clause: &Clause, is_wanted| {
        let terms = clause.terms.tidied(&|&term| match term.plain() {
            Term::Opens(call) => system.meaning(call),
            term => Logic::Is(term),
        });
        of_clause(clause.subject, &terms, is_wanted)
    };
    let parts = claims
        .iter()
        .map(|claim| of_logic(claim.logic(), true, &of_clause));
    merged(Connective::And, parts)
}

/// That `subject` meets `terms`, which name no call, or unless that `is_wanted` that it does not.
pub fn of_clause(subject: Subject, terms: &Logic<Term>, is_wanted: bool) -> Formula<Check> {
    let seats = Seat::ALL.map(Who::from).to_vec();
    let (joint, parties) = match subject {
        Subject::One(who) => (Connective::And, vec![who]),
        Subject::EachSeat => (Connective::And, seats),
        Subject::AnySeat => (Connective::Or, seats),
        Subject::EitherSide => (Connective::Or, vec![Who::NORTH_SOUTH, Who::EAST_WEST]),
    };

    let about = |who: Who| {
        of_logic(terms, is_wanted, &|&term, is_wanted| {
            of_term(who, term, is_wanted)
        })
    };
    merged(signed(joint, is_wanted), parties.into_iter().map(about))
}

fn of_term(who: Who, term: Term, is_wanted: bool) -> Formula<Check> {
    let reading = match term.topic() {
        claim::Topic::Sum(Measure::Points) => {
            return Formula::Is(Check::new(CheckTopic::Points(who), term, is_wanted));
        }
        claim::Topic::Sum(measure) => SuitReading::Sum(who, measure, Suits::All),
        claim::Topic::SuitPoints(suit) => SuitReading::Sum(who, Measure::Points, Suits::One(suit)),
        claim::Topic::Stopper(suit) => {
            SuitReading::Sum(who, Measure::StoppedSuits, Suits::One(suit))
        }
        claim::Topic::Cards(cards) => SuitReading::Count(who, cards),
        // `formula` has put its meaning in place of each call.
        claim::Topic::Call => return Formula::constant(!is_wanted),
        claim::Topic::Lengths => SuitReading::Length(who),
        claim::Topic::Split(_) | claim::Topic::Mixed => {
            let simpler = in_simpler_terms(who, term);
            return of_logic(&simpler, is_wanted, &|&(who, term), is_wanted| {
                of_term(who, term, is_wanted)
            });
        }
    };
    Formula::Is(Check::new(CheckTopic::Suits(reading), term, is_wanted))
}

/// A term that looks at two hands or at two topics, as terms that each look at one.
fn in_simpler_terms(who: Who, term: Term) -> Logic<(Who, Term)> {
    match term {
        Term::Split(suits, longer, shorter) => {
            let way = |suit, lengths: [u8; 2]| {
                let length = |(seat, length): (Seat, u8)| {
                    Logic::Is((seat.into(), Term::Length(suit, Interval::exactly(length))))
                };
                Logic::all(who.seats().zip(lengths).map(length))
            };
            let ways = |suit| [way(suit, [longer, shorter]), way(suit, [shorter, longer])];
            Logic::any(suits.members().flat_map(ways))
        }
        Term::RuleOf(least) => {
            let mut by_cards: BTreeMap<u8, Vec<_>> = BTreeMap::new();
            for [first, second, ..] in SHAPES.iter().map(|shape| shape.lengths()) {
                let two_longest = Logic::Is((who, Term::TwoLongest(first, second)));
                by_cards
                    .entry(first + second)
                    .or_default()
                    .push(two_longest);
            }
            Logic::any(by_cards.into_iter().map(|(cards, shapes)| {
                let points = Term::points(Interval::at_least(least.saturating_sub(cards)));
                Logic::Is((who, points)).and(Logic::any(shapes))
            }))
        }
        Term::Sum(..)
        | Term::Balanced
        | Term::SemiBalanced
        | Term::Pattern(_)
        | Term::Lengths(_)
        | Term::TwoLongest(..)
        | Term::Length(..)
        | Term::SomeLength(..)
        | Term::Apart(_)
        | Term::Together(..)
        | Term::Break(..)
        | Term::Longest(_)
        | Term::Compared(..)
        | Term::SuitPoints(..)
        | Term::Holds(..)
        | Term::Stopper(_)
        | Term::Opens(_)
        | Term::PassedHand => Logic::Is((who, term)),
    }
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
        Logic::All(parts) => (Connective::And, parts),
        Logic::Any(parts) => (Connective::Or, parts),
    };

    let parts = parts.iter().map(|part| of_logic(part, is_wanted, of_leaf));
    merged(signed(joint, is_wanted), parts)
}

/// De Morgan's law.
fn signed(joint: Connective, is_wanted: bool) -> Connective {
    if is_wanted { joint } else { joint.opposite() }
}

/// The `parts` joined, with the checks on each topic made one.
fn merged(joint: Connective, parts: impl Iterator<Item = Formula<Check>>) -> Formula<Check> {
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
fn with_cards_pooled(joint: Connective, checks: Vec<Check>) -> Vec<Check> {
    let is_wanted = joint == Connective::And;

    let mut pools: BTreeMap<(Who, Extreme), Hand> = BTreeMap::new();
    let mut others = Vec::new();
    for check in checks {
        if let CheckTopic::Suits(SuitReading::Count(who, cards)) = check.topic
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
        Check::new(
            CheckTopic::Suits(SuitReading::Count(who, cards)),
            term,
            is_wanted,
        )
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
