//! Saying why no deal agrees with the facts.
//!
//! The counts here only choose words, so each is made only if it is brief. One that is not leaves
//! a claim or the known cards among the causes, and the message is still true.

use super::cards::BySeat;
use super::counting::{Counter, Known};
use super::{Claim, Error, Scale};
use crate::text::listed;

/// Among more claims than this, there are too many pairs to try.
const MOST_CLAIMS_TO_PAIR: usize = 12;

/// Leaving out the known cards changes four words, so it gets one part in this many of a moment.
const CARDS_SHARE: usize = 4;

/// The error for a count that has found no deal.
pub fn error(counter: Counter) -> Error {
    reason(counter).map_or_else(|cancelled| cancelled, Error::Impossible)
}

fn reason(counter: Counter) -> Result<String, Error> {
    let conflict = conflict(counter)?;
    let scale = counter.known.scale;

    let without_cards = Counter {
        known: Known {
            hands: BySeat::default(),
            scale,
        },
        claims: &conflict,
        ..counter
    };
    let has_cards = counter.known.hands != BySeat::default();
    let cards = if has_cards && !without_cards.is_plainly_impossible(CARDS_SHARE)? {
        " with the known cards"
    } else {
        ""
    };

    let claims = listed(
        conflict
            .iter()
            .map(|claim| format!("`{}`", claim.in_words())),
        "and",
    );
    let together = if conflict.len() > 1 { " together" } else { "" };

    let mut terms = conflict.iter().flat_map(Claim::terms);
    let counts_points = terms.any(|term| term.counts_points());
    let scale = if counts_points && scale != Scale::default() {
        format!(" on the scale {scale}")
    } else {
        String::new()
    };

    Ok(format!(
        "no deal{cards} satisfies {claims}{together}{scale}"
    ))
}

/// Some of the claims that no deal satisfies.
fn conflict(counter: Counter) -> Result<Vec<Claim>, Error> {
    let needed = pared(counter)?;
    if !(3..=MOST_CLAIMS_TO_PAIR).contains(&needed.len()) {
        return Ok(needed);
    }

    // Two claims are often quick to count when all but one are not.
    let pairs = needed.len() * (needed.len() - 1) / 2;
    for (place, later) in needed.iter().enumerate() {
        for earlier in &needed[..place] {
            let claims = &[earlier.clone(), later.clone()];
            let pair = Counter { claims, ..counter };
            if pair.is_plainly_impossible(pairs)? {
                return pared(pair);
            }
        }
    }
    Ok(needed)
}

/// The claims, less each that the rest are seen to conflict without.
fn pared(counter: Counter) -> Result<Vec<Claim>, Error> {
    let mut needed = counter.claims.to_vec();
    for place in (0..needed.len()).rev() {
        let claim = needed.remove(place);
        let claims = &needed;
        let others = Counter { claims, ..counter };
        if !others.is_plainly_impossible(counter.claims.len())? {
            needed.insert(place, claim);
        }
    }
    Ok(needed)
}
