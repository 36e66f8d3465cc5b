//! Why a claim cannot be read.

use std::fmt;

use crate::bridge::{Hand, Scale, Suit};
use crate::text::quoted;

/// Each cause holds the words at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ClaimFlaw {
    #[error(
        "{} is not a claim: give a seat or side and terms, as in N: 15-17 balanced",
        quoted(.0)
    )]
    NotAClaim(String),

    #[error("{} is more than one claim: give each seat or side its own, or join them in brackets, as in \
         (N: 12+) or (S: 12+)", quoted(.0))]
    SeveralClaims(String),

    #[error(
        "{} is not a term: use points (15-17), a length (5+ hearts), a shape (balanced), \
         cards (has ♠Q, 2+ aces), controls or losers",
        quoted(.0)
    )]
    NotATerm(String),

    #[error("{} is not a term: write 12+ for at least 12, and 0-7 for at most 7, as in 0-7 losers", quoted(.0))]
    BoundInWords(String),

    #[error("{} is not a term: give a side's length, as in NS: 8+ in any suit or NS: 8+ hearts", quoted(.0))]
    Fit(String),

    #[error("{} is not a term: name each suit, as in 4+ spades, 4+ hearts", quoted(.0))]
    BothSuits(String),

    #[error("{} needs a suit, as in singleton ♠K; join several with or", quoted(.0))]
    ShortWithoutSuit(String),

    #[error("{} is unclear: give each its own no, as in no ♠A, no ♥A, no clubs", quoted(.0))]
    UnclearLack(String),

    /// Nothing is found at the end of the text.
    #[error("expected {expected} {}", place_of(.found))]
    Unexpected { expected: Expected, found: String },

    #[error("this `)` closes no bracket")]
    StrayBracket,

    #[error("`or` after a comma is unclear: drop the comma, or bracket each choice")]
    OrAfterComma,

    #[error("the claim is too long: it may have {} terms", Self::MOST_TERMS)]
    TooLong,

    #[error(
        "the claim is nested too deeply: it may have {} levels",
        Self::MOST_LEVELS
    )]
    TooDeep,

    #[error("{} needs a word before it, as in has ♠Q, no ♠Q or 2+ of ♠AKQ", quoted(.0))]
    CardsWithoutVerb(String),

    #[error("{} does not fit: a singleton is one card, and a doubleton two of one suit", quoted(.0))]
    NotShort(String),

    #[error("{} compares a suit with itself: name two, as in spades > hearts", quoted(.0))]
    SameSuit(String),

    #[error("{} needs a number before it, as in 2+ kings or 0-7 losers", quoted(.0))]
    CountWithoutNumber(String),

    #[error("{} is part of a call: write what the call shows, as in 15-17 balanced", quoted(.0))]
    PartOfACall(String),

    #[error("{} needs a length before it, as in 5+ hearts", quoted(.0))]
    SuitWithoutLength(String),

    #[error("{} needs a number before it, as in 15-17 hcp", quoted(.0))]
    PointsWithoutNumber(String),

    #[error(
        "{} is unclear: add hcp for points, or a suit after it for a length, as in 5+ hearts",
        quoted(.0)
    )]
    UnclearNumber(String),

    #[error("{} is not a range: write one like 12, 15-17 or 26+", quoted(.0))]
    NotARange(String),

    #[error("{} is too many {unit}: there are at most {}", quoted(.word), .unit.most())]
    TooMany { word: String, unit: Unit },

    #[error(
        "{} is a reversed range: write {second}-{first}{}",
        quoted(.word),
        advice_on_two_suits(*.first, *.second)
    )]
    ReversedRange { word: String, first: u8, second: u8 },

    #[error("{} is not a shape: give four lengths, as in 5-4-3-1 or 5=4=3=1", quoted(.0))]
    NotAShape(String),

    #[error("{} is not a shape: its lengths add up to {size}, not {}", quoted(.word), Hand::FULL)]
    ShapeSize { word: String, size: usize },

    #[error(
        "{} is ambiguous: write {in_order} for suits in order, or {any_order} for any order",
        quoted(.word)
    )]
    AmbiguousShape {
        word: String,
        in_order: String,
        any_order: String,
    },

    #[error("{} is the shape of one hand, and {side} is a side", quoted(.word))]
    ShapeOfASide { word: String, side: &'static str },
}

impl ClaimFlaw {
    pub(in crate::bridge) const MOST_TERMS: usize = 500;
    pub(in crate::bridge) const MOST_LEVELS: usize = 32;
}

fn place_of(found: &str) -> String {
    if found.is_empty() {
        "at the end".into()
    } else {
        format!("in place of {}", quoted(found))
    }
}

/// What must come next in a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expected {
    Claim,
    Term,
    ClosingBracket,
    Cards,
    SpokenCard,
    ItsSuit,
    /// What can follow `no`.
    Lack,
    Suit,
    Suits,
    In,
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Claim => "a claim in brackets, such as (N: 12+),",
            Self::Term => "a term, such as 15-17, 5+ hearts or has ♠Q,",
            Self::ClosingBracket => "`)`",
            Self::Cards => "cards, such as ♠Q or HAKQ,",
            Self::SpokenCard => "cards, such as the ace of spades or ♥AKQ,",
            Self::ItsSuit => "`of` and the card's suit",
            Self::Lack => "what is lacking, such as ♥A, aces, void or 5-card major,",
            Self::Suit => "a suit",
            Self::Suits => "a suit, `any suit`, `a major` or `a minor`",
            Self::In => "`in` and a suit",
        })
    }
}

/// A player who writes `5-4` may mean two suits.
fn advice_on_two_suits(first: u8, second: u8) -> String {
    if first <= Unit::LONGEST_USUAL_SUIT {
        format!(", or name each suit, as in {first} spades, {second} hearts")
    } else {
        String::new()
    }
}

/// What a number in a claim counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unit {
    Points,
    SuitPoints,
    Controls,
    Losers,
    Cards(Suit),
    /// The cards of a suit that is not named.
    Length,
    /// Those of these cards that are held.
    Named(Hand),
}

impl Unit {
    /// A bare number above this is unlikely to be meant as a length.
    pub(in crate::bridge) const LONGEST_USUAL_SUIT: u8 = 7;

    /// How many the whole deck can have, on the richest scale.
    pub(in crate::bridge) fn most(self) -> u8 {
        match self {
            Self::Points => 4 * Scale::MOST_IN_A_SUIT as u8,
            Self::SuitPoints => Scale::MOST_IN_A_SUIT as u8,
            Self::Controls => 12,
            // Three in each suit of a side's two hands.
            Self::Losers => 24,
            Self::Cards(_) | Self::Length => Suit::SIZE as u8,
            Self::Named(cards) => cards.len() as u8,
        }
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Points => f.write_str("points"),
            Self::SuitPoints => f.write_str("points in a suit"),
            Self::Controls => f.write_str("controls"),
            Self::Losers => f.write_str("losers"),
            Self::Cards(suit) => write!(f, "{suit}"),
            Self::Length => f.write_str("cards in a suit"),
            Self::Named(_) => f.write_str("of those cards"),
        }
    }
}
