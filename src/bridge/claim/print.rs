//! Claims as text that reads back equal, with brackets wherever two kinds of joining meet.

use std::fmt;

use super::{Claim, Clause, Comparison, Interval, Logic, Suits, Term};
use crate::bridge::{Hand, Rank, Suit};

impl Claim {
    /// The claim as it is printed, without whom it is [about](Self::about): `15-17 hcp, balanced`.
    /// A claim of several clauses keeps their subjects.
    pub(crate) fn terms_text(&self) -> String {
        match &self.0 {
            Logic::Is(clause) => clause.terms.text(),
            _ => self.to_string(),
        }
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Logic::Is(clause) => f.pad(&clause.to_string()),
            logic => f.pad(&logic.joined(" and ", |clause| format!("({clause})"))),
        }
    }
}

impl fmt::Display for Clause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.subject, self.terms.text())
    }
}

impl Logic<Term> {
    /// The terms of a clause. The comma binds least, so two such texts can be joined by one.
    pub(in crate::bridge) fn text(&self) -> String {
        self.joined(", ", Term::to_string)
    }
}

impl<T> Logic<T> {
    /// The formula, with `and` between its outermost parts if they must all hold.
    fn joined(&self, and: &str, leaf_text: fn(&T) -> String) -> String {
        let list = |parts: &[Self], joint| {
            let texts: Vec<_> = parts.iter().map(|part| part.operand(leaf_text)).collect();
            texts.join(joint)
        };

        match self {
            Self::Is(leaf) => leaf_text(leaf),
            Self::Not(inner) => format!("not {}", inner.operand(leaf_text)),
            Self::All(parts) => list(parts, and),
            Self::Any(parts) => list(parts, " or "),
        }
    }

    fn operand(&self, leaf_text: fn(&T) -> String) -> String {
        let text = self.joined(" and ", leaf_text);
        match self {
            Self::Is(_) | Self::Not(_) => text,
            Self::All(_) | Self::Any(_) => format!("({text})"),
        }
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match *self {
            Self::Points(points) => format!("{points} hcp"),
            Self::Controls(count) => count.of("control"),
            Self::Losers(count) => count.of("loser"),
            Self::Balanced => "balanced".into(),
            Self::SemiBalanced => "semi-balanced".into(),
            Self::Pattern(lengths) => shape_text(lengths, "-"),
            Self::Lengths(lengths) => shape_text(lengths.values(), "="),
            Self::Length(suit, length) => format!("{length} {suit}"),
            Self::SomeLength(suits, length) => some_length_text(suits, length),
            Self::Compared(suit, comparison, other) => format!("{suit} {comparison} {other}"),
            Self::SuitPoints(suit, points) => format!("{points} hcp in {suit}"),
            Self::Holds(cards, count) => holding_text(cards, count),
        };
        f.write_str(&text)
    }
}

fn shape_text(lengths: [Option<u8>; 4], joint: &str) -> String {
    let text = |length: Option<u8>| length.map_or("x".into(), |length| length.to_string());
    lengths.map(text).join(joint)
}

fn some_length_text(suits: Suits, length: Interval) -> String {
    match (suits, length.only_value()) {
        (Suits::All, Some(0)) => "void".into(),
        (Suits::All, Some(1)) => "singleton".into(),
        (Suits::All, Some(2)) => "doubleton".into(),
        _ => format!("{length} in {suits}"),
    }
}

fn holding_text(cards: Hand, count: Interval) -> String {
    let is_whole_rank = |&rank: &Rank| cards == Hand::of_rank(rank);
    if let Some(rank) = Rank::HONOURS.into_iter().find(is_whole_rank) {
        return count.of(rank.name());
    }

    let ranks = cards.holding(Suit::Spades);
    if Suit::ALL.iter().all(|&suit| cards.holding(suit) == ranks) {
        return format!("{count} of {ranks}");
    }

    let holdings: Vec<_> = Suit::ALL
        .into_iter()
        .filter(|&suit| cards.lengths()[suit] > 0)
        .map(|suit| format!("{}{}", suit.symbol(), cards.holding(suit)))
        .collect();
    let named = holdings.join(" ");

    match count.only_value().map(usize::from) {
        Some(0) => format!("no {named}"),
        Some(held) if held == cards.len() => format!("has {named}"),
        _ => format!("{count} of {named}"),
    }
}

impl fmt::Display for Suits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::All => "any suit",
            Self::Majors => "a major",
            Self::Minors => "a minor",
        })
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Longer => ">",
            Self::AtLeastAsLong => ">=",
            Self::Equal => "=",
        })
    }
}

impl Interval {
    /// `1 ace`, `2+ aces`.
    pub(in crate::bridge) fn of(self, noun: &str) -> String {
        let plural = if self.only_value() == Some(1) {
            ""
        } else {
            "s"
        };
        format!("{self} {noun}{plural}")
    }
}

impl fmt::Display for Interval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.high {
            None => write!(f, "{}+", self.low),
            Some(high) if high == self.low => write!(f, "{high}"),
            Some(high) => write!(f, "{}-{high}", self.low),
        }
    }
}
