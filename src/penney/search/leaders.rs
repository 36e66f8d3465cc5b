//! The patterns that lead in the search for the game's value.

use crate::penney::counting::{Count, RawChance, Setting};
use crate::penney::game::Game;
use crate::penney::pattern::{Colour, Overlaps, Pattern, PatternList, Stem};

/// What becomes of a pattern that can at best equal the leaders.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ties {
    Kept,
    Skipped,
}

/// The best chance so far, and the patterns that reach it.
pub struct Leaders<N> {
    pub chance: RawChance<N>,
    pub patterns: PatternList,
}

impl<N: Count> Leaders<N> {
    /// No patterns yet, and none wanted under `chance`.
    pub fn from_bar(setting: &Setting<N>, chance: RawChance<N>) -> Self {
        Self {
            chance,
            patterns: PatternList::empty(setting.k, setting.game.alphabet()),
        }
    }

    pub fn rule_out(&self, chance: RawChance<N>, ties: Ties) -> bool {
        match ties {
            Ties::Kept => chance < self.chance,
            Ties::Skipped => chance <= self.chance,
        }
    }

    /// Offers patterns that have this `chance`, and in an even `game` their mirror images too.
    pub fn offer(
        &mut self,
        game: Game,
        chance: RawChance<N>,
        patterns: impl IntoIterator<Item = Pattern>,
    ) {
        if !self.make_room_for(chance) {
            return;
        }
        for pattern in patterns {
            self.patterns.insert(pattern);
            if game.is_even() {
                self.patterns.insert(pattern.swapped());
            }
        }
    }

    pub fn merge(&mut self, others: &Self) {
        if self.make_room_for(others.chance) {
            self.patterns.insert_all(&others.patterns);
        }
    }

    /// Drops the leaders if `chance` beats them, and says whether it now leads.
    fn make_room_for(&mut self, chance: RawChance<N>) -> bool {
        if chance > self.chance {
            self.chance = chance;
            self.patterns.clear();
        }
        chance == self.chance
    }
}

/// Offers both patterns that start with `stem`, and their mirror images. It is for a fair coin,
/// where a textbook reply is always best.
pub fn try_stem<N: Count>(game: Game, stem: Pattern, leaders: &mut Leaders<N>, ties: Ties) {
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
            leaders.offer(game, chances[0].min(chances[1]), [stem.then(last)]);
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
