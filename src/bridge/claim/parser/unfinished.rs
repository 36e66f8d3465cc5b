//! Telling text that is wrong from text that only stops part-way through a word.
//!
//! The grammar itself notices when it runs out between words. Here it is asked about each way to
//! finish the last word, so the two cannot disagree.

use super::Reading;
use crate::bridge::Flaw;
use crate::bridge::flaw::ClaimFlaw;
use crate::text::{Cause, Caused, is_digits, is_start_of};

/// No mistake that starts further than this from the end can be mended there.
const LONGEST_TERM: usize = 100;

/// The words of the grammar, but for those that start a longer one, and some pieces of cards.
const WORDS: &str = "and|or|not|has|an|the|of|in|any|some|either|to |10|Q|S|hcps|points|pts|controls|\
    losers|aces|kings|queens|jacks|tens|spades|hearts|diamonds|clubs|suit|major|minor|card|cards|\
    void|singleton|doubleton|balanced|unbalanced|semi-balanced|semi balanced|semibalanced";

/// What `read` makes of `typed`, with a mistake marked as unfinished if more text would mend it.
pub(super) fn judged(typed: &str, read: impl Fn(&str) -> Reading) -> Reading {
    read(typed).map_err(|mistake| {
        let is_right_so_far = |text: String| match read(&text) {
            Ok(_) => true,
            Err(mistake) => mistake.cause.is_unfinished(),
        };

        let may_go_on = is_open(&mistake, typed) && continuations(typed).any(is_right_so_far);
        mistake.unfinished_if(may_go_on)
    })
}

/// Whether what comes next could bear on `mistake`.
fn is_open(mistake: &Caused<Flaw>, typed: &str) -> bool {
    match mistake.cause {
        Flaw::Unfinished(_)
        | Flaw::Claim(ClaimFlaw::TooLong | ClaimFlaw::TooDeep | ClaimFlaw::NotShort(_)) => false,
        // Numbers are checked last, so any text that runs out would hide this mistake.
        Flaw::Claim(ClaimFlaw::UnclearNumber(_)) => {
            let is_more_numbers = |word: &str| word.eq_ignore_ascii_case("or") || is_digits(word);
            let after: Vec<_> = typed[mistake.span.end..].split_whitespace().collect();

            match after[..] {
                [] | [_] => true,
                [first, ref between @ .., _] => {
                    first.eq_ignore_ascii_case("or") && between.iter().copied().all(is_more_numbers)
                }
            }
        }
        _ => typed.len() - mistake.span.start <= LONGEST_TERM,
    }
}

/// `typed` with its last word finished, or with one word more.
fn continuations(typed: &str) -> impl Iterator<Item = String> {
    WORDS.split('|').flat_map(move |word| {
        let is_begun = move |&length: &usize| {
            let tail = typed
                .len()
                .checked_sub(length)
                .and_then(|at| typed.get(at..));
            tail.is_some_and(|tail| is_start_of(tail, word))
        };

        (0..word.len())
            .filter(is_begun)
            .map(move |length| format!("{typed}{}", &word[length..]))
            .chain([format!("{typed} {word}")])
    })
}
