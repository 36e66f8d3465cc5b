//! The patterns that lead in the search for the game's value.

use crate::penney::counting::{Count, RawChance};
use crate::penney::pattern::{Colour, Overlaps, Pattern, Stem};

/// What becomes of a pattern that can at best equal the leaders.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ties {
    Kept,
    Skipped,
}

/// The best chance so far, and the patterns that reach it.
pub struct Leaders<N> {
    pub chance: RawChance<N>,
    pub patterns: Vec<Pattern>,
}

impl<N: Count> Leaders<N> {
    /// No patterns yet, and none wanted under `chance`.
    pub fn from_bar(chance: RawChance<N>) -> Self {
        Self {
            chance,
            patterns: Vec::new(),
        }
    }

    pub fn rule_out(&self, chance: RawChance<N>, ties: Ties) -> bool {
        match ties {
            Ties::Kept => chance < self.chance,
            Ties::Skipped => chance <= self.chance,
        }
    }

    pub fn offer(&mut self, chance: RawChance<N>, patterns: &[Pattern]) {
        if chance > self.chance {
            self.chance = chance;
            self.patterns.clear();
        }
        if chance == self.chance {
            self.patterns.extend(patterns);
        }
    }
}

/// Offers both patterns that start with `stem`, and their mirror images. It is for a fair coin,
/// where a textbook reply is always best.
pub fn try_stem<N: Count>(stem: Pattern, leaders: &mut Leaders<N>, ties: Ties) {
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
