//! Claims as text that reads back equal: in the short notation, or in plain words.

use std::fmt;

use super::term::implies;
use super::{Call, Clause, Comparison, Interval, Logic, Measure, Subject, Suits, Term};
use crate::bridge::{Hand, Rank, Suit};
use crate::text::listed;

impl Logic<Clause> {
    pub fn in_words(&self) -> String {
        let said = |part: &Logic<Clause>| match part {
            Logic::Is(clause) => clause.in_words(),
            Logic::Not(denied) => match &**denied {
                Logic::Is(Clause {
                    subject: Subject::AnySeat,
                    terms,
                }) => sentence(
                    "nobody",
                    "has",
                    &Printer::words(Subject::AnySeat).terms(terms),
                ),
                _ => part.joined(&|clause| format!("({})", clause.in_words())),
            },
            _ => part.joined(&|clause| format!("({})", clause.in_words())),
        };
        match self {
            Logic::All(parts) => parts.iter().map(said).collect::<Vec<_>>().join("; "),
            whole => said(whole),
        }
    }

    pub fn terms_text(&self) -> String {
        match self {
            Logic::Is(clause) => Printer::notation(clause.subject).terms(&clause.terms),
            _ => self.to_string(),
        }
    }

    fn joined(&self, clause: &dyn Fn(&Clause) -> String) -> String {
        let operand = |part: &Self| match part {
            Self::Is(_) | Self::Not(_) => part.joined(clause),
            Self::All(_) | Self::Any(_) => format!("({})", part.joined(clause)),
        };
        let list =
            |parts: &[Self], joint| parts.iter().map(operand).collect::<Vec<_>>().join(joint);

        match self {
            Self::Is(leaf) => clause(leaf),
            Self::Not(inner) => format!("not {}", operand(inner)),
            Self::All(parts) => list(parts, " and "),
            Self::Any(parts) => list(parts, " or "),
        }
    }
}

impl fmt::Display for Logic<Clause> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Logic::Is(clause) => f.pad(&clause.to_string()),
            logic => f.pad(&logic.joined(&|clause| format!("({clause})"))),
        }
    }
}

impl fmt::Display for Clause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}: {}",
            self.subject,
            Printer::notation(self.subject).terms(&self.terms)
        )
    }
}

impl Clause {
    fn in_words(&self) -> String {
        let verb = match self.subject {
            Subject::One(_) if self.subject.is_side() => "together have",
            _ => "has",
        };
        let terms = Printer::words(self.subject).terms(&self.terms);
        sentence(self.subject.name(), verb, &terms)
    }
}

/// Whether the denial of `a stopper` is `no stopper`, and not `not a stopper`.
fn is_denied_with_no(term: Term) -> bool {
    match term {
        Term::Length(..) | Term::SomeLength(..) | Term::Stopper(_) => true,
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
        | Term::Holds(..)
        | Term::Opens(_)
        | Term::PassedHand => false,
    }
}

/// A call brings a verb of its own.
fn sentence(subject: &str, verb: &str, terms: &str) -> String {
    let verbs = ["opens", "passes", "does not open"];
    if verbs.iter().any(|own| terms.starts_with(own)) {
        format!("{subject} {terms}")
    } else {
        format!("{subject} {verb} {terms}")
    }
}

impl Logic<Term> {
    /// The notation of terms about one hand.
    pub fn text(&self) -> String {
        Printer::notation(Subject::AnySeat).terms(self)
    }
}

#[derive(Clone, Copy)]
struct Printer {
    in_words: bool,
    /// A side's void is in one of its hands, so it takes other words for a length of 0.
    is_side: bool,
}

impl Printer {
    fn notation(subject: Subject) -> Self {
        Self {
            in_words: false,
            is_side: subject.is_side(),
        }
    }

    fn words(subject: Subject) -> Self {
        Self {
            in_words: true,
            is_side: subject.is_side(),
        }
    }

    /// The terms of a clause, with brackets wherever two kinds of joining meet.
    fn terms(self, terms: &Logic<Term>) -> String {
        match terms {
            Logic::All(parts) if self.in_words => listed(self.conjuncts(parts), "and"),
            Logic::All(parts) => self.conjuncts(parts).join(", "),
            _ => self.inner(terms),
        }
    }

    fn inner(self, terms: &Logic<Term>) -> String {
        match terms {
            Logic::Is(term) if self.in_words => self.term_in_words(*term),
            Logic::Is(term) => self.term(*term),
            Logic::Not(inner) => self.denial(inner),
            Logic::All(parts) => self.conjuncts(parts).join(" and "),
            Logic::Any(parts) => {
                let choice = |(place, part)| {
                    let text = self.operand(part);
                    // Otherwise its "no" would run on through the "or".
                    let runs_on = (text.starts_with("no") || text.starts_with("does not"))
                        && place + 1 < parts.len();
                    if runs_on { format!("({text})") } else { text }
                };
                parts
                    .iter()
                    .enumerate()
                    .map(choice)
                    .collect::<Vec<_>>()
                    .join(" or ")
            }
        }
    }

    fn operand(self, terms: &Logic<Term>) -> String {
        match terms {
            Logic::All(_) | Logic::Any(_) | Logic::Is(Term::Apart(_)) => {
                format!("({})", self.inner(terms))
            }
            Logic::Is(_) | Logic::Not(_) => self.inner(terms),
        }
    }

    /// A length that another implies would read as a second suit, were it not in brackets.
    fn conjuncts(self, parts: &[Logic<Term>]) -> Vec<String> {
        let length = |part: &Logic<Term>| match *part {
            Logic::Is(Term::Length(suit, length)) => Some((Suits::One(suit), length)),
            Logic::Is(Term::SomeLength(suits, length)) => Some((suits, length)),
            _ => None,
        };
        let text = |part: &Logic<Term>| match *part {
            Logic::Is(Term::SomeLength(suits, own))
                if parts
                    .iter()
                    .filter(|&other| other != part)
                    .filter_map(length)
                    .any(|other| implies(other, (suits, own))) =>
            {
                format!("({})", self.inner(part))
            }
            _ => self.operand(part),
        };
        parts.iter().map(text).collect()
    }

    fn denial(self, terms: &Logic<Term>) -> String {
        let text = self.operand(terms);
        match terms {
            Logic::Is(Term::Opens(Call::PASS)) => "opens".into(),
            Logic::Is(Term::Opens(_)) if self.in_words => {
                text.replacen("opens", "does not open", 1)
            }
            Logic::Is(Term::Balanced) if self.in_words => "an unbalanced hand".into(),
            Logic::Is(term) if is_denied_with_no(*term) && text.starts_with("a ") => {
                format!("no {}", text[2..].replace(" some ", " any "))
            }
            _ if text.starts_with("no") => format!("not ({text})"),
            _ => format!("not {text}"),
        }
    }

    fn term(self, term: Term) -> String {
        match term {
            Term::Sum(Measure::Points, points) => format!("{points} hcp"),
            Term::Sum(measure, count) => self.count(count, measure),
            Term::RuleOf(least) => format!("rule of {least}"),
            Term::Balanced => "balanced".into(),
            Term::SemiBalanced => "semi-balanced".into(),
            Term::Pattern(lengths) => shape(lengths, "-"),
            Term::Lengths(lengths) => shape(lengths.values(), "="),
            Term::TwoLongest(first, second) => format!("{first}-{second} shape"),
            Term::Length(suit, length) => format!("{length} {suit}"),
            Term::SomeLength(suits, length) => match self.shortness(length) {
                Some(word) if suits == Suits::All => word.into(),
                _ => format!("{length} in {}", suits.named("any suit")),
            },
            Term::Apart(lengths) => self.apart(lengths),
            Term::Split(Suits::One(suit), longer, shorter) => format!("{longer}-{shorter} {suit}"),
            Term::Split(suits, longer, shorter) => {
                format!("{longer}-{shorter} in {}", suits.named("any suit"))
            }
            Term::Together(one, other, length) => format!("{length} in {one} and {other} together"),
            Term::Longest(suit) => format!("{suit} longest"),
            Term::Compared(suit, comparison, other) => {
                let sign = match comparison {
                    Comparison::Longer => ">",
                    Comparison::AtLeastAsLong => ">=",
                    Comparison::Equal => "=",
                };
                format!("{suit} {sign} {other}")
            }
            Term::SuitPoints(suit, points) => format!("{points} hcp in {suit}"),
            Term::Holds(cards, count) => self.holding(cards, count),
            Term::Stopper(suit) => format!("stopper in {suit}"),
            Term::Opens(call) => call.term(),
            Term::PassedHand => "passed hand".into(),
            Term::Break(suit, longer, shorter) => format!("{suit} split {longer}-{shorter}"),
        }
    }

    fn term_in_words(self, term: Term) -> String {
        match term {
            Term::Sum(measure, count) => self.count(count, measure),
            Term::RuleOf(least) => format!("enough for the rule of {least}"),
            Term::Balanced => "a balanced hand".into(),
            Term::SemiBalanced => "a semi-balanced hand".into(),
            Term::Pattern(lengths) => format!("{} in any order", shape(lengths, "-")),
            Term::Lengths(lengths) => format!("{} in ♠♥♦♣ order", shape(lengths.values(), "=")),
            Term::TwoLongest(first, second) => {
                format!("exactly {first}-{second} in the two longest suits")
            }
            Term::Length(suit, length) => match self.shortness(length) {
                Some("void") => format!("a void in {suit}"),
                _ => self.so_many(length, [suit.name().trim_end_matches('s'), suit.name()]),
            },
            Term::SomeLength(suits, length) => match self.shortness(length) {
                Some(word) => format!("a {word} in some {}", suits.noun()),
                None => format!(
                    "a {} with {}",
                    suits.noun(),
                    self.so_many(length, ["card", "cards"])
                ),
            },
            Term::Apart(lengths) => self.apart(lengths),
            Term::Split(suits, longer, shorter) => {
                format!(
                    "{longer}-{shorter} in {} between the two hands either way round",
                    suits.named("some suit")
                )
            }
            Term::Together(one, other, length) => {
                format!(
                    "{} in {one} and {other} together",
                    self.so_many(length, ["card", "cards"])
                )
            }
            Term::Longest(suit) => format!("no suit longer than {suit}"),
            Term::Compared(suit, comparison, other) => {
                let words = match comparison {
                    Comparison::Longer => "longer than",
                    Comparison::AtLeastAsLong => "at least as long as",
                    Comparison::Equal => "the same length as",
                };
                format!("{suit} {words} {other}")
            }
            Term::SuitPoints(suit, points) => {
                format!("{} in {suit}", self.count(points, Measure::Points))
            }
            Term::Holds(cards, count) => self.holding(cards, count),
            Term::Stopper(suit) => format!("a stopper in {suit}"),
            Term::PassedHand => "a passed hand".into(),
            Term::Opens(_) | Term::Break(..) => self.term(term),
        }
    }

    fn shortness(self, length: Interval) -> Option<&'static str> {
        let word = ["void", "singleton", "doubleton"].get(usize::from(length.only_value()?));
        word.copied().filter(|_| !self.is_side)
    }

    fn apart(self, lengths: [Option<(Suits, Interval)>; 4]) -> String {
        let part = |(place, (suits, length)): (usize, (Suits, Interval))| match suits {
            _ if place == 0 || matches!(suits, Suits::One(_)) => {
                self.inner(&Logic::Is(Term::length(suits, length)))
            }
            _ if self.in_words => format!(
                "another {} with {}",
                suits.noun(),
                self.so_many(length, ["card", "cards"])
            ),
            _ => format!("{length} in another {}", suits.noun()),
        };
        lengths
            .into_iter()
            .flatten()
            .enumerate()
            .map(part)
            .collect::<Vec<_>>()
            .join(" and ")
    }

    fn holding(self, cards: Hand, count: Interval) -> String {
        let is_whole_rank = |&rank: &Rank| cards == Hand::of_rank(rank);
        if let Some(rank) = Rank::HONOURS.into_iter().find(is_whole_rank) {
            return self.so_many(count, [rank.name(), &format!("{}s", rank.name())]);
        }
        if cards == Hand::union(Rank::HONOURS.map(Hand::of_rank)) {
            return format!("{} overall", self.so_many(count, ["honour", "honours"]));
        }

        let amount = self.amount(count, |number| number.to_string());
        let ranks = cards.holding(Suit::Spades);
        if Suit::ALL.iter().all(|&suit| cards.holding(suit) == ranks) {
            return format!("{amount} of {ranks} overall");
        }

        let held = Suit::ALL
            .into_iter()
            .filter(|&suit| cards.lengths()[suit] > 0);
        let named: Vec<_> = held
            .map(|suit| format!("{}{}", suit.symbol(), cards.holding(suit)))
            .collect();
        let lead = match (count.only_value().map(usize::from), self.in_words) {
            (Some(0), true) if cards.len() > 1 => "none of".into(),
            (Some(0), _) => "no".into(),
            (Some(1), true) if cards.len() == 1 => "the".into(),
            (Some(all), true) if all == cards.len() => "all of".into(),
            (Some(all), false) if all == cards.len() => "has".into(),
            _ => format!("{amount} of"),
        };
        format!("{lead} {}", named.join(" "))
    }

    fn count(self, count: Interval, measure: Measure) -> String {
        let [one, several] = measure.names();
        if !measure.is_in_halves() {
            return self.so_many(count, [one, several]);
        }
        let tricks = self.amount(count, |halves| {
            format!("{}{}", halves / 2, if halves % 2 == 1 { ".5" } else { "" })
        });
        format!(
            "{tricks} {}",
            if count.only_value() == Some(2) {
                one
            } else {
                several
            }
        )
    }

    fn so_many(self, count: Interval, [one, several]: [&str; 2]) -> String {
        let noun = if count.high == Some(1) && (self.in_words || count.low == 1) {
            one
        } else {
            several
        };
        format!("{} {noun}", self.amount(count, |number| number.to_string()))
    }

    fn amount(self, Interval { low, high }: Interval, number: fn(u8) -> String) -> String {
        let first = number(low);
        match (high, self.in_words) {
            (None, false) => format!("{first}+"),
            (None, true) => format!("{first} or more"),
            (Some(high), false) if high == low => first,
            (Some(high), true) if high == low => format!("exactly {first}"),
            (Some(high), false) => format!("{first}-{}", number(high)),
            (Some(high), true) if low == 0 => format!("at most {}", number(high)),
            (Some(high), true) => format!("{first} to {}", number(high)),
        }
    }
}

fn shape(lengths: [Option<u8>; 4], joint: &str) -> String {
    let text = |length: Option<u8>| length.map_or("x".into(), |length| length.to_string());
    lengths.map(text).join(joint)
}

impl Suits {
    fn noun(self) -> &'static str {
        match self {
            Self::One(_) | Self::All => "suit",
            Self::Majors => "major",
            Self::Minors => "minor",
        }
    }

    fn named(self, any_suit: &str) -> String {
        match self {
            Self::One(suit) => suit.to_string(),
            Self::All => any_suit.into(),
            Self::Majors | Self::Minors => format!("a {}", self.noun()),
        }
    }
}

impl fmt::Display for Interval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Printer::notation(Subject::AnySeat).amount(*self, |number| number.to_string()))
    }
}
