//! Why bridge text cannot be read. Each cause holds its data, and displays as the whole message.

mod hand;
mod scale;

pub(super) use hand::HandFlaw;
pub(super) use scale::ScaleFlaw;

use super::cards::Misdeal;
use super::{Error, Hand};
use crate::text::{Cause, Caused, quoted};

/// What is wrong with a hand, a claim, a scale or vacant places.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Flaw {
    /// The text stops too soon. This holds what is wrong with it if nothing more comes.
    #[error("{0}")]
    Unfinished(Box<Flaw>),

    #[error("{}", Error::NotASeat(quoted(.0)))]
    NotASeat(String),

    #[error("{}", Error::NotAWho(quoted(.0)))]
    NotAWho(String),

    #[error(transparent)]
    Hand(#[from] HandFlaw),

    #[error(transparent)]
    Misdeal(#[from] Misdeal),

    #[error(transparent)]
    Scale(#[from] ScaleFlaw),

    #[error(
        "{} is not two numbers of vacant places from 0 to {}, such as 7,11",
        quoted(.0),
        Hand::FULL
    )]
    NotVacantPlaces(String),
}

impl Cause for Flaw {
    fn is_unfinished(&self) -> bool {
        matches!(self, Self::Unfinished(_))
    }
}

impl Caused<Flaw> {
    /// This mistake, as only unfinished if the reader stands where more text would mend it.
    pub(super) fn unfinished_if(self, may_go_on: bool) -> Self {
        if may_go_on && !self.cause.is_unfinished() {
            self.map(|flaw| Flaw::Unfinished(Box::new(flaw)))
        } else {
            self
        }
    }
}

impl Flaw {
    /// What is wrong now that no more text can come.
    pub(crate) fn finished(self) -> Self {
        match self {
            Self::Unfinished(flaw) => *flaw,
            flaw => flaw,
        }
    }

    pub(super) fn into_error(self) -> Error {
        match self {
            Self::Unfinished(flaw) => flaw.into_error(),
            Self::NotASeat(text) => Error::NotASeat(quoted(&text)),
            Self::NotAWho(text) => Error::NotAWho(quoted(&text)),
            Self::Hand(_) | Self::Misdeal(_) => Error::Hand(self.to_string()),
            Self::Scale(_) => Error::Scale(self.to_string()),
            Self::NotVacantPlaces(_) => Error::Split(self.to_string()),
        }
    }
}

impl From<Caused<Flaw>> for Error {
    fn from(mistake: Caused<Flaw>) -> Self {
        mistake.cause.into_error()
    }
}
