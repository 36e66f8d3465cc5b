//! Why bridge text cannot be read. Each cause holds its data, and displays as the whole message.

mod claim;

pub(super) use claim::{ClaimFlaw, Expected, Unit};

use super::Error;
use crate::text::{Cause, Caused, Mistake, quoted};

/// What is wrong with a hand, a claim, a scale or vacant places.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Flaw {
    /// The text stops too soon. This holds what is wrong with it if nothing more comes.
    #[error("{0}")]
    Unfinished(Box<Flaw>),

    #[error("{}", Error::NotAWho(quoted(.0)))]
    NotAWho(String),

    #[error(transparent)]
    Claim(#[from] ClaimFlaw),

    #[error("{0}")]
    Other(String),
}

impl From<Mistake> for Caused<Flaw> {
    fn from(mistake: Mistake) -> Self {
        Self::new(Flaw::Other(mistake.message), mistake.span)
    }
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
            Self::NotAWho(text) => Error::NotAWho(quoted(&text)),
            Self::Claim(_) | Self::Other(_) => Error::Claim(self.to_string()),
        }
    }
}

impl From<Caused<Flaw>> for Error {
    fn from(mistake: Caused<Flaw>) -> Self {
        mistake.cause.into_error()
    }
}
