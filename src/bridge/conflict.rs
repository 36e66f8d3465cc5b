//! Saying why no deal agrees with the facts.

use super::cards::BySeat;
use super::counting::{Counter, Known};
use super::{Claim, Error, Scale};
use crate::text::listed;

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
    let cards = if has_cards && may_have_deals(without_cards)? {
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

/// Some of the claims that no deal satisfies, and of which none can be spared.
fn conflict(counter: Counter) -> Result<Vec<Claim>, Error> {
    let mut needed = counter.claims.to_vec();
    for place in (0..needed.len()).rev() {
        let claim = needed.remove(place);
        let claims = &needed;
        if may_have_deals(Counter { claims, ..counter })? {
            needed.insert(place, claim);
        }
    }
    Ok(needed)
}

/// A count that is out of reach rules nothing out.
fn may_have_deals(counter: Counter) -> Result<bool, Error> {
    match counter.total() {
        Err(Error::OutOfReach(_)) => Ok(true),
        total => Ok(total? > 0),
    }
}
