//! What the tests of the readers share.

use std::fmt::Debug;

use super::{Error, Facts};
use crate::text::Mistake;

pub fn with_hands(hands: &[&str]) -> Result<Facts, Error> {
    let mut facts = Facts::default();
    for hand in hands {
        facts.add_hand(hand)?;
    }
    Ok(facts)
}

pub fn assert_says<T: Debug>(result: Result<T, Error>, cause: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(cause), "{message} lacks {cause}");
}

/// Checks that `typed` reads, and is never called wrong while it is being typed.
pub fn assert_can_be_typed<T>(read: impl Fn(&str) -> Result<T, Mistake>, typed: &str) {
    assert_eq!(read(typed).err(), None, "{typed}");

    for (at, _) in typed.char_indices() {
        let start = &typed[..at];
        if let Err(mistake) = read(start) {
            assert!(mistake.is_at_end_of(start), "{start:?}: {mistake}");
        }
    }
}

/// Checks that `marked` is wrong at the part between `«` and `»`.
pub fn assert_wrong<T: Debug>(
    read: impl Fn(&str) -> Result<T, Mistake>,
    marked: &str,
    cause: &str,
) {
    let mut typed = marked.replace(['«', '»'], "");
    let mistake = read(&typed).unwrap_err();
    assert!(mistake.message.contains(cause), "{marked}: {mistake}");

    typed.insert(mistake.span.end, '»');
    typed.insert(mistake.span.start, '«');
    assert_eq!(typed, marked);
}
