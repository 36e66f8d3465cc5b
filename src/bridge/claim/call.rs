//! The name of a call.

use std::fmt;

use super::vocabulary::{Word, word_at};
use crate::text::{escaped, plain};

/// An opening call of a [`System`](crate::bridge::System). It displays as `1S`, `2NT`, `Pass`, or
/// any other name that the system gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Call(CallKind);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum CallKind {
    Pass,
    /// A level, and a place in [`STRAINS`].
    Bid(u8, u8),
    /// Padded with zeros, and held in place so that a term can be copied.
    Named([u8; LONGEST_NAME]),
}

const STRAINS: [&str; 5] = ["S", "H", "D", "C", "NT"];
const NOTRUMP: u8 = 4;
const LONGEST_NAME: usize = 32;

impl Call {
    /// What a hand does when no other call fits it.
    pub const PASS: Self = Self(CallKind::Pass);

    /// The bid that `text` starts with, such as `1S`, `1♠` or `one spade`, and the text after it.
    pub(crate) fn bid_at(text: &str) -> Option<(Self, &str)> {
        let in_words = |word| match word {
            Word::Number(level) => Some(level),
            _ => None,
        };
        let (level, rest) = match text.bytes().next()? {
            digit @ b'0'..=b'9' => (digit - b'0', &text[1..]),
            _ => word_at(text, in_words)?,
        };

        let strain = |word| match word {
            Word::Suit(suit) => Some(suit as u8),
            Word::Notrump => Some(NOTRUMP),
            _ => None,
        };
        // A lone `N` is North anywhere but straight after a level.
        let after_n = rest.strip_prefix(['n', 'N']);
        let (strain, rest) = match after_n.filter(|it| !it.starts_with(char::is_alphabetic)) {
            Some(rest) => (NOTRUMP, rest),
            None => word_at(rest.trim_start_matches([' ', '-']), strain)?,
        };
        let bid = Self(CallKind::Bid(level, strain));
        (1..=7).contains(&level).then_some((bid, rest))
    }

    /// The call whose whole name is `text`, or what is wrong with that name.
    pub(crate) fn named(text: &str) -> Result<Self, String> {
        let name = Vec::from_iter(plain(text).split_whitespace()).join(" ");
        if let Some((bid, "")) = Self::bid_at(&name) {
            return Ok(bid);
        }
        let passes = word_at(&name, |word| (word == Word::Passes).then_some(()));
        if name.eq_ignore_ascii_case("p") || passes == Some(((), "")) {
            return Ok(Self::PASS);
        }

        if name.is_empty() {
            return Err("expected a call, such as 1S or 2NT".into());
        }
        if name.contains(['"', ';', ':']) || escaped(&name) != name {
            return Err("a call's name may not have \", ;, : or a control character".into());
        }
        let mut bytes = [0; LONGEST_NAME];
        bytes
            .get_mut(..name.len())
            .ok_or(format!("a call's name may have {LONGEST_NAME} bytes"))?
            .copy_from_slice(name.as_bytes());
        Ok(Self(CallKind::Named(bytes)))
    }

    /// Whether the two are one call, in any letter case.
    pub(crate) fn is(self, other: Self) -> bool {
        self.to_string().to_lowercase() == other.to_string().to_lowercase()
    }

    pub(crate) fn is_notrump(self) -> bool {
        matches!(self.0, CallKind::Bid(_, NOTRUMP))
    }

    /// The term that says that a seat makes this call.
    pub(crate) fn term(self) -> String {
        match self.0 {
            CallKind::Pass => "passes".into(),
            CallKind::Bid(..) => format!("opens {self}"),
            CallKind::Named(_) => format!("opens \"{self}\""),
        }
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            CallKind::Pass => f.pad("Pass"),
            CallKind::Bid(level, strain) => {
                f.pad(&format!("{level}{}", STRAINS[usize::from(strain)]))
            }
            CallKind::Named(bytes) => f.pad(String::from_utf8_lossy(&bytes).trim_end_matches('\0')),
        }
    }
}
