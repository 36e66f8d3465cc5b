//! The parts of a claim, and when each is met.

use std::cmp::Reverse;
use std::fmt;

use super::{Call, Logic};
use crate::bridge::cards::BySuit;
use crate::bridge::{Card, Hand, Scale, Shape, Suit, Who};

/// One thing that is said of a seat or a side. The variants are in the order that they are printed.
///
/// A side's measures, cards and suit lengths are the sums of its two hands'.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Term {
    Sum(Measure, Interval),
    /// Points and the two longest suits add up to this or more.
    RuleOf(u8),
    Balanced,
    SemiBalanced,
    /// These lengths, each in a suit of its own: the longest first, and the gaps last.
    Pattern([Option<u8>; 4]),
    /// These lengths, each in the suit where it stands. A gap is any length.
    Lengths(BySuit<Option<u8>>),
    TwoLongest(u8, u8),
    Length(Suit, Interval),
    /// At least one of several suits has such a length. A void is a length of 0 in some suit.
    SomeLength(Suits, Interval),
    /// Two or more such lengths, each in a suit of its own.
    Apart([Option<(Suits, Interval)>; 4]),
    /// The sum of two different suits' lengths, the higher suit first.
    Together(Suit, Suit, Interval),
    /// In one of these suits a side's hands have these lengths, the longer first, either way round.
    Split(Suits, u8, u8),
    /// The defenders' split, put as players put it when they know how many cards are missing.
    Break(Suit, u8, u8),
    /// No suit is longer.
    Longest(Suit),
    /// The lengths of two different suits.
    Compared(Suit, Comparison, Suit),
    SuitPoints(Suit, Interval),
    /// How many of these cards are held. `has` is all of them, and `no` is none.
    Holds(Hand, Interval),
    /// A, Kx, Qxx or Jxxx, or better. A side has one if either hand has.
    Stopper(Suit),
    /// The hand makes this call, which may be the pass, by the system in use.
    Opens(Call),
    /// It passes, and does so before anyone opens.
    PassedHand,
}

/// A number that is added up over the four suits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Measure {
    Points,
    Controls,
    Losers,
    TotalPoints,
    SupportPoints,
    /// Counted in halves.
    QuickTricks,
    StoppedSuits,
}

impl Measure {
    /// The singular and the plural.
    pub fn names(self) -> [&'static str; 2] {
        match self {
            Self::Points => ["point", "points"],
            Self::Controls => ["control", "controls"],
            Self::Losers => ["loser", "losers"],
            Self::TotalPoints => ["total point", "total points"],
            Self::SupportPoints => ["support point", "support points"],
            Self::QuickTricks => ["quick trick", "quick tricks"],
            Self::StoppedSuits => ["suit stopped", "suits stopped"],
        }
    }

    /// Whether its numbers count halves, so that 3 is written 1.5.
    pub fn is_in_halves(self) -> bool {
        match self {
            Self::QuickTricks => true,
            Self::Points
            | Self::Controls
            | Self::Losers
            | Self::TotalPoints
            | Self::SupportPoints
            | Self::StoppedSuits => false,
        }
    }

    /// Whether "or better" means fewer.
    pub fn is_better_when_lower(self) -> bool {
        match self {
            Self::Losers => true,
            Self::Points
            | Self::Controls
            | Self::TotalPoints
            | Self::SupportPoints
            | Self::QuickTricks
            | Self::StoppedSuits => false,
        }
    }
}

/// What a term looks at. Terms with one topic are decided by the same number from each suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Sum(Measure),
    SuitPoints(Suit),
    Cards(Hand),
    Stopper(Suit),
    Lengths,
    /// The two hands' lengths in one of these suits, in place of a number from each suit.
    Split(Suits),
    /// Points and lengths together.
    Mixed,
    /// Whatever a system looks at.
    Call,
}

impl Topic {
    /// The most that a number of this topic can be, on the richest scale.
    pub fn most(self) -> u8 {
        const SUIT_POINTS: u8 = Scale::MOST_IN_A_SUIT as u8;
        const FOR_SHAPE: u8 = 18;

        match self {
            Self::Sum(Measure::Points) => 4 * SUIT_POINTS,
            Self::Sum(Measure::TotalPoints | Measure::SupportPoints) | Self::Mixed => {
                4 * SUIT_POINTS + FOR_SHAPE
            }
            Self::Sum(Measure::Controls) => 12,
            // Three in each suit of a side's two hands.
            Self::Sum(Measure::Losers) => 24,
            Self::Sum(Measure::QuickTricks) => 16,
            Self::Sum(Measure::StoppedSuits) => 4,
            Self::SuitPoints(_) => SUIT_POINTS,
            Self::Cards(cards) => cards.len() as u8,
            Self::Stopper(_) | Self::Call => 1,
            Self::Lengths | Self::Split(_) => Suit::SIZE as u8,
        }
    }
}

impl Term {
    pub fn points(interval: Interval) -> Self {
        Self::Sum(Measure::Points, interval)
    }

    /// The length of one of `suits`.
    pub fn length(suits: Suits, length: Interval) -> Self {
        match suits {
            Suits::One(suit) => Self::Length(suit, length),
            _ => Self::SomeLength(suits, length),
        }
    }

    /// The lengths in any order.
    pub fn pattern(mut lengths: [Option<u8>; 4]) -> Self {
        lengths.sort_unstable_by_key(|&length| Reverse(length));
        Self::Pattern(lengths)
    }

    /// Each of up to four `lengths` in a suit of its own.
    pub fn apart(mut lengths: Vec<(Suits, Interval)>) -> Self {
        lengths.sort_unstable_by_key(|&(suits, length)| (suits, Reverse(length)));
        match lengths[..] {
            [(suits, length)] => Self::length(suits, length),
            _ => Self::Apart(std::array::from_fn(|at| lengths.get(at).copied())),
        }
    }

    /// Equal suits go in the order of a hand, so that `♥ = ♠` is `♠ = ♥`.
    pub fn compared(suit: Suit, comparison: Comparison, other: Suit) -> Self {
        match comparison {
            Comparison::Equal => Self::Compared(suit.min(other), comparison, suit.max(other)),
            _ => Self::Compared(suit, comparison, other),
        }
    }

    /// `2+ of ♥AK` is `has ♥AK`.
    pub fn holds(cards: Hand, count: Interval) -> Self {
        if usize::from(count.low) == cards.len() {
            Self::Holds(cards, Interval::exactly(count.low))
        } else {
            Self::Holds(cards, count)
        }
    }

    pub fn has(cards: Hand) -> Self {
        Self::Holds(cards, Interval::exactly(cards.len() as u8))
    }

    /// The term that holds in the same deals, without what this says of the question or the auction.
    pub fn plain(self) -> Self {
        match self {
            Self::Break(suit, longer, shorter) => Self::Split(Suits::One(suit), longer, shorter),
            Self::PassedHand => Self::Opens(Call::PASS),
            other => other,
        }
    }

    /// A term about one suit, said of `suit` instead.
    pub fn moved_to(self, suit: Suit) -> Self {
        match self {
            Self::Length(_, length) => Self::Length(suit, length),
            Self::SuitPoints(_, points) => Self::SuitPoints(suit, points),
            Self::Stopper(_) => Self::Stopper(suit),
            Self::Longest(_) => Self::Longest(suit),
            Self::Split(_, longer, shorter) => Self::Split(Suits::One(suit), longer, shorter),
            Self::Holds(cards, count) => {
                let cards = cards.cards().map(|card| Card::new(suit, card.rank));
                Self::Holds(cards.collect(), count)
            }
            Self::Sum(..)
            | Self::RuleOf(_)
            | Self::Balanced
            | Self::SemiBalanced
            | Self::Pattern(_)
            | Self::Lengths(_)
            | Self::TwoLongest(..)
            | Self::SomeLength(..)
            | Self::Apart(_)
            | Self::Together(..)
            | Self::Break(..)
            | Self::Compared(..)
            | Self::Opens(_)
            | Self::PassedHand => self,
        }
    }

    /// Whether this speaks of a whole hand's shape, which a side does not have.
    pub fn is_shape(self) -> bool {
        match self {
            Self::RuleOf(_)
            | Self::Balanced
            | Self::SemiBalanced
            | Self::Pattern(_)
            | Self::Lengths(_)
            | Self::TwoLongest(..)
            | Self::Opens(_)
            | Self::PassedHand => true,
            Self::Sum(..)
            | Self::Length(..)
            | Self::SomeLength(..)
            | Self::Apart(_)
            | Self::Together(..)
            | Self::Split(..)
            | Self::Break(..)
            | Self::Longest(_)
            | Self::Compared(..)
            | Self::SuitPoints(..)
            | Self::Holds(..)
            | Self::Stopper(_) => false,
        }
    }

    /// The cards that this tells from others of their rank or suit, which an `x` may therefore not be.
    pub fn named_cards(self) -> Hand {
        match self.topic() {
            Topic::Cards(cards) => cards,
            Topic::Sum(_)
            | Topic::SuitPoints(_)
            | Topic::Stopper(_)
            | Topic::Lengths
            | Topic::Split(_)
            | Topic::Mixed
            | Topic::Call => Hand::default(),
        }
    }

    /// Whether the point scale matters to this.
    pub fn counts_points(self) -> bool {
        match self.topic() {
            Topic::Sum(measure) => match measure {
                Measure::Points | Measure::TotalPoints | Measure::SupportPoints => true,
                Measure::Controls
                | Measure::Losers
                | Measure::QuickTricks
                | Measure::StoppedSuits => false,
            },
            Topic::SuitPoints(_) | Topic::Mixed | Topic::Call => true,
            Topic::Cards(_) | Topic::Stopper(_) | Topic::Lengths | Topic::Split(_) => false,
        }
    }

    pub fn topic(self) -> Topic {
        match self {
            Self::Sum(measure, _) => Topic::Sum(measure),
            Self::SuitPoints(suit, _) => Topic::SuitPoints(suit),
            Self::Holds(cards, _) => Topic::Cards(cards),
            Self::Stopper(suit) => Topic::Stopper(suit),
            Self::Split(suits, ..) => Topic::Split(suits),
            Self::RuleOf(_) => Topic::Mixed,
            Self::Opens(_) | Self::PassedHand => Topic::Call,
            Self::Break(..) => self.plain().topic(),
            Self::Balanced
            | Self::SemiBalanced
            | Self::Pattern(_)
            | Self::Lengths(_)
            | Self::TwoLongest(..)
            | Self::Length(..)
            | Self::SomeLength(..)
            | Self::Apart(_)
            | Self::Together(..)
            | Self::Longest(_)
            | Self::Compared(..) => Topic::Lengths,
        }
    }

    /// Whether the term is met when its topic has these `values`.
    pub fn is_met(self, values: BySuit<u8>) -> bool {
        let sum = || values.values().iter().sum();

        match self {
            Self::Sum(_, interval) | Self::SuitPoints(_, interval) | Self::Holds(_, interval) => {
                interval.includes(sum())
            }
            Self::Stopper(_) | Self::Opens(_) | Self::PassedHand => sum() > 0,
            Self::RuleOf(least) => sum() >= least,
            Self::Split(_, longer, shorter) | Self::Break(_, longer, shorter) => {
                let [one, other, ..] = values.values();
                (one.max(other), one.min(other)) == (longer, shorter)
            }

            Self::Balanced => Shape::of(values).is_balanced(),
            Self::SemiBalanced => Shape::of(values).is_semi_balanced(),
            Self::TwoLongest(first, second) => Shape::of(values).lengths()[..2] == [first, second],
            Self::Pattern(pattern) => {
                let wanted = pattern.map(|length| Some((Suits::All, Interval::exactly(length?))));
                fit_apart(&wanted, values, [false; 4])
            }
            Self::Apart(wanted) => fit_apart(&wanted, values, [false; 4]),
            Self::Lengths(lengths) => Suit::ALL
                .into_iter()
                .all(|suit| lengths[suit].is_none_or(|length| length == values[suit])),

            Self::Length(suit, length) => length.includes(values[suit]),
            Self::SomeLength(suits, length) => {
                suits.members().any(|suit| length.includes(values[suit]))
            }
            Self::Together(one, other, length) => length.includes(values[one] + values[other]),
            Self::Longest(suit) => values.values().iter().all(|&other| other <= values[suit]),
            Self::Compared(one, comparison, other) => match comparison {
                Comparison::Longer => values[one] > values[other],
                Comparison::AtLeastAsLong => values[one] >= values[other],
                Comparison::Equal => values[one] == values[other],
            },
        }
    }
}

/// Whether each of `wanted` can have a suit of its own, among those that are not `taken`.
fn fit_apart(wanted: &[Option<(Suits, Interval)>], lengths: BySuit<u8>, taken: [bool; 4]) -> bool {
    let [Some((suits, length)), rest @ ..] = wanted else {
        return true;
    };

    suits.members().any(|suit| {
        let mut taken = taken;
        let was_taken = std::mem::replace(&mut taken[suit as usize], true);
        !was_taken && length.includes(lengths[suit]) && fit_apart(rest, lengths, taken)
    })
}

/// The suits that a term chooses among.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Suits {
    One(Suit),
    All,
    Majors,
    Minors,
}

impl Suits {
    pub fn members(self) -> impl Iterator<Item = Suit> {
        Suit::ALL
            .into_iter()
            .filter(move |&suit| self.includes(suit))
    }

    pub fn includes(self, suit: Suit) -> bool {
        match self {
            Self::One(only) => suit == only,
            Self::All => true,
            Self::Majors => suit <= Suit::Hearts,
            Self::Minors => suit >= Suit::Diamonds,
        }
    }
}

/// How one suit's length stands to another's. `hearts < spades` is kept as `spades > hearts`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Comparison {
    Longer,
    AtLeastAsLong,
    Equal,
}

/// `12`, `15-17` or, with no top, `26+`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Interval {
    pub low: u8,
    pub high: Option<u8>,
}

impl Interval {
    pub fn exactly(value: u8) -> Self {
        Self::between(value, value)
    }

    pub fn between(low: u8, high: u8) -> Self {
        let high = Some(high);
        Self { low, high }
    }

    pub fn at_least(low: u8) -> Self {
        Self { low, high: None }
    }

    pub fn includes(self, value: u8) -> bool {
        self.low <= value && self.high.is_none_or(|high| value <= high)
    }

    pub fn only_value(self) -> Option<u8> {
        self.high.filter(|&high| high == self.low)
    }
}

/// Whether a suit that meets `one` always meets `other` too.
pub fn implies(one: (Suits, Interval), other: (Suits, Interval)) -> bool {
    let mut lengths = (0..=Suit::SIZE as u8).filter(|&length| one.1.includes(length));
    one.0.members().all(|suit| other.0.includes(suit)) && lengths.all(|it| other.1.includes(it))
}

/// Whom a clause is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    One(Who),
    /// Some seat meets the whole clause.
    AnySeat,
    EachSeat,
    /// One side or the other meets the whole clause.
    EitherSide,
}

impl Subject {
    pub fn name(self) -> &'static str {
        match self {
            Self::One(who) => who.name(),
            Self::AnySeat => "at least one player",
            Self::EachSeat => "every player",
            Self::EitherSide => "at least one side",
        }
    }

    pub fn who(self) -> Option<Who> {
        match self {
            Self::One(who) => Some(who),
            _ => None,
        }
    }

    /// Whether the terms are tried on two hands together.
    pub fn is_side(self) -> bool {
        self == Self::EitherSide || self.who().is_some_and(|who| who.seat().is_none())
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::One(who) => write!(f, "{who}"),
            Self::AnySeat => f.write_str("any"),
            Self::EachSeat => f.write_str("each"),
            Self::EitherSide => f.write_str("either"),
        }
    }
}

/// What is said of one subject: `N: 15-17 balanced or 20+`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Clause {
    pub subject: Subject,
    /// Its terms speak of shape only if the subject is made of seats.
    pub terms: Logic<Term>,
}

impl Logic<Clause> {
    /// Every term, however it is joined and whomever it is about.
    pub fn terms(&self) -> Vec<Term> {
        let clauses = self.leaves().into_iter();
        clauses.flat_map(|it| it.terms.leaves()).copied().collect()
    }

    /// The same with each term as `change` gives it for its subject.
    pub fn with_terms(&self, change: impl Fn(Subject, Term) -> Term) -> Self {
        self.tidied(&|&Clause { subject, ref terms }| {
            let terms = terms.tidied(&|&term| Logic::Is(change(subject, term)));
            Logic::Is(Clause { subject, terms })
        })
    }

    /// How many levels of "and", "or" and "not" lie above the deepest term.
    pub fn levels(&self) -> usize {
        let clauses = self.leaves().into_iter();
        self.depth() + clauses.map(|it| it.terms.depth()).max().unwrap_or(0)
    }
}
