//! Whom a clause is about.

use std::fmt;

use crate::bridge::Who;

/// Whom a clause is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::bridge) enum Subject {
    One(Who),
    /// Some seat meets the whole clause.
    AnySeat,
    EachSeat,
    /// One side or the other meets the whole clause.
    EitherSide,
}

impl Subject {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::One(who) => who.name(),
            Self::AnySeat => "at least one player",
            Self::EachSeat => "every player",
            Self::EitherSide => "at least one side",
        }
    }

    pub(super) fn who(self) -> Option<Who> {
        match self {
            Self::One(who) => Some(who),
            _ => None,
        }
    }

    /// Whether the terms are tried on two hands together.
    pub(super) fn is_side(self) -> bool {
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
