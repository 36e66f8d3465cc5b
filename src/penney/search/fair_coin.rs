//! The value search with a fair coin, where a textbook reply is always best.

use super::value::{Leaders, Ties};
use crate::penney::counting::{Count, RawChance};
use crate::penney::pattern::{Overlaps, Stem};
use crate::penney::{Colour, Pattern};

/// Offers both patterns that start with `stem`, and their mirror images.
pub(super) fn try_stem<N: Count>(stem: Pattern, leaders: &mut Leaders<N>, ties: Ties) {
    let k = stem.k() + 1;
    let stem = Stem::new(stem);

    for last in [Colour::Black, Colour::Red] {
        // A pattern cannot answer itself, which is no better for Zara than certain defeat.
        let against = |first| match stem.overlaps(first, last) {
            Some(overlaps) => conway(k, overlaps),
            None => RawChance::new(1, 1),
        };
        let chances = [against(Colour::Black), against(Colour::Red)];

        if !chances.iter().any(|&chance| leaders.rule_out(chance, ties)) {
            let yvonne = stem.then(last);
            leaders.offer(chances[0].min(chances[1]), &[yvonne, yvonne.swapped()]);
        }
    }
}

/// Yvonne's chance, by Conway's formula.
#[inline]
fn conway<N: Count>(k: usize, overlaps: Overlaps) -> RawChance<N> {
    let into = overlaps.map(|from| from.map(|lengths| lengths.sum_of_powers()));
    let wins = (1 << k) + into.zara.zara - into.yvonne.zara;
    let losses = (1 << k) + into.yvonne.yvonne - into.zara.yvonne;
    RawChance::new(wins, wins + losses)
}
