//! What the tests of the readers share.

use std::fmt::Debug;

use super::{Error, Facts, Flaw};
use crate::text::{Cause, Caused};

pub(super) fn with_hands(hands: &[&str]) -> Result<Facts, Error> {
    let mut facts = Facts::default();
    for hand in hands {
        facts.add_hand(hand)?;
    }
    Ok(facts)
}

pub(super) fn assert_says<T: Debug>(result: Result<T, Error>, cause: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(cause), "{message} lacks {cause}");
}

/// Checks that `typed` reads, and is never called wrong while it is being typed.
pub(super) fn assert_can_be_typed<T, E: Into<Caused<Flaw>>>(
    read: impl Fn(&str) -> Result<T, E>,
    typed: &str,
) {
    let read = |text: &str| read(text).map_err(Into::<Caused<Flaw>>::into);
    assert_eq!(read(typed).err(), None, "{typed}");

    for (at, _) in typed.char_indices() {
        let start = &typed[..at];
        if let Err(mistake) = read(start) {
            let is_at_end = mistake.span.end >= start.trim_end().len();
            assert!(
                mistake.cause.is_unfinished() || is_at_end,
                "{start:?}: {mistake}"
            );
        }
    }
}

/// Checks that `marked` is wrong, and not just unfinished, at the part between `«` and `»`.
pub(super) fn assert_wrong<T: Debug, E: Into<Caused<Flaw>>>(
    read: impl Fn(&str) -> Result<T, E>,
    marked: &str,
    cause: &str,
) {
    let mut typed = marked.replace(['«', '»'], "");
    let mistake: Caused<Flaw> = read(&typed).map_err(Into::into).unwrap_err();

    assert!(mistake.to_string().contains(cause), "{marked}: {mistake}");
    assert!(!mistake.cause.is_unfinished(), "{marked} is unfinished");

    typed.insert(mistake.span.end, '»');
    typed.insert(mistake.span.start, '«');
    assert_eq!(typed, marked);
}
