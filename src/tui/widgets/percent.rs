//! A chance as the app prints it.

use crate::Probability;

/// A chance that is exactly 0, 1/2 or 1 has no decimals, which sets it apart from one that is near.
pub(in crate::tui) fn percent(chance: &Probability, width: u16) -> String {
    if [Probability::ZERO, Probability::HALF, Probability::ONE].contains(chance) {
        format!("{}%", chance.percent_fixed(0))
    } else {
        chance.percent_within(width.into())
    }
}
