//! Whom a clause is about.

use std::fmt;

use crate::bridge::{Seat, Who};
use crate::text::is_start_of;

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
    const UNNAMED: [Self; 3] = [Self::AnySeat, Self::EachSeat, Self::EitherSide];

    /// The subject that displays as `label`, or has it for a name.
    pub(super) fn named(label: &str) -> Option<Self> {
        let label = label.trim().to_ascii_lowercase();
        let unnamed = Self::UNNAMED
            .into_iter()
            .find(|subject| label == subject.to_string() || label == subject.name());

        unnamed.or_else(|| Who::named(&label).map(Self::One))
    }

    /// Whether `text` is some subject's name, or the start of one.
    pub(super) fn is_begun_by(text: &str) -> bool {
        let is_begun = |subject: &Self| is_start_of(text.trim(), subject.name());
        Self::UNNAMED.iter().any(is_begun) || Who::ALL.iter().any(|who| who.name_starts_with(text))
    }

    pub(in crate::bridge) fn name(self) -> &'static str {
        match self {
            Self::One(who) => who.name(),
            Self::AnySeat => "any seat",
            Self::EachSeat => "each seat",
            Self::EitherSide => "either side",
        }
    }

    pub(super) fn who(self) -> Option<Who> {
        (self == Self::One(self.example())).then(|| self.example())
    }

    /// One of the seats or sides that the terms are tried on.
    pub(in crate::bridge) fn example(self) -> Who {
        match self {
            Self::One(who) => who,
            Self::AnySeat | Self::EachSeat => Seat::North.into(),
            Self::EitherSide => Who::NORTH_SOUTH,
        }
    }

    /// Whether the terms are tried on single hands.
    pub(in crate::bridge) fn has_shape(self) -> bool {
        self.example().seat().is_some()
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
