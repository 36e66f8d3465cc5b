//! What the reader keeps of a clause: each term, how it was put, and what joined it to the last.

use super::cursor::Cursor;
use crate::bridge::Who;
use crate::bridge::claim::vocabulary::Word;
use crate::bridge::claim::{Interval, Logic, Suits, Term};

pub const COMMAS: &str = ",;\n\r";

/// How a phrase is joined to the one before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Joint {
    Space,
    Comma,
    And,
    But,
    Stroke,
    With,
    Or,
    /// More lies between them than one joint, such as a bracket or a new subject.
    Far,
}

impl Joint {
    /// Those that say that both phrases hold, and may also join whole clauses.
    pub const ANDS: [Self; 3] = [Self::And, Self::But, Self::Stroke];

    /// Takes the joint that comes next.
    pub fn read(at: &mut Cursor) -> Self {
        if at.eat_mark(COMMAS) {
            return Self::Comma;
        }
        let joint = at.take(|word| match word {
            Word::And => Some(Self::And),
            Word::But => Some(Self::But),
            Word::Stroke => Some(Self::Stroke),
            Word::With => Some(Self::With),
            Word::Or => Some(Self::Or),
            _ => None,
        });
        joint.unwrap_or(Self::Space)
    }

    /// Takes the next joint, if it is one of those `wanted`.
    pub fn take(at: &mut Cursor, wanted: &[Self]) -> Option<Self> {
        at.attempt(|at| Some(Self::read(at)).filter(|joint| wanted.contains(joint)))
    }
}

pub type PhraseRun<'a> = Vec<(Joint, Phrase<'a>)>;

/// Part of a clause, as it was written.
#[derive(Clone)]
pub struct Phrase<'a> {
    /// For messages only.
    pub text: &'a str,
    pub lead: FirstWord,
    pub said: Said<'a>,
}

/// What a phrase starts with, after any verb.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FirstWord {
    Not,
    No,
    Article,
    /// A digit and a suit's mark in one word, as in `1H`.
    Bid,
    Figure,
    Other,
}

impl FirstWord {
    pub fn is_denial(self) -> bool {
        matches!(self, Self::Not | Self::No)
    }
}

#[derive(Clone)]
pub enum Said<'a> {
    Terms(Logic<Term>),
    /// A number with no word for what it counts, which is points.
    Number(Interval),
    Length(Length),
    /// Cards that name no suit, and so may be in the one that a neighbour names.
    Suitless(Suitless),
    /// Something that holds not for the subject itself, but in this scope.
    Elsewhere(Scope, Box<Said<'a>>),
    Not(Box<Phrase<'a>>),
    All(Vec<Phrase<'a>>),
    Any(Vec<Phrase<'a>>),
    Bracketed(Box<Phrase<'a>>),
}

#[derive(Clone, Copy)]
pub struct Length {
    pub suits: Suits,
    pub cards: Interval,
    pub manner: LengthManner,
}

/// How a length was put, which tells whether its suit may be a neighbour's too.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LengthManner {
    Plain,
    /// `5-card major`
    NCard,
    /// `4 in another suit`
    Another,
}

#[derive(Clone)]
pub struct Suitless {
    /// The meaning in [`STAND_IN`].
    pub in_a_suit: Logic<Term>,
    /// The meaning in all four suits at once, if there is one.
    pub overall: Option<Term>,
    /// Whether it is as often said of a whole hand as of a suit.
    pub is_doubtful: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// One of a side's two hands.
    OneHand,
    /// The side that a seat is on.
    Side,
    /// Two hands added up, with whose they are if the words say.
    Together(Option<Who>),
    Defenders,
}

impl Said<'_> {
    pub fn of(term: Term) -> Self {
        Self::Terms(Logic::Is(term))
    }

    pub fn within(self, scope: Scope) -> Self {
        Self::Elsewhere(scope, Box::new(self))
    }
}
