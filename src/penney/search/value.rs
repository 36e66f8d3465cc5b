//! The game's value: the pattern whose best reply leaves Yvonne the most.

use std::cmp::Reverse;
use std::mem;
use std::sync::Mutex;

use rayon::prelude::*;

use super::{Engine, Searcher, chunk_size, fair_coin, lock};
use crate::Probability;
use crate::penney::counting::{Count, RawChance, Setting};
use crate::penney::pattern::Scramble;
use crate::penney::{Pair, Pattern};
use crate::progress::Cancelled;

/// What becomes of a pattern that can at best equal the leaders.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::penney) enum Ties {
    Kept,
    Skipped,
}

/// The game's value, and patterns that reach it in no particular order: all, if ties were kept.
pub(in crate::penney) struct Optimum {
    pub(in crate::penney) chance: Probability,
    pub(in crate::penney) patterns: Vec<Pattern>,
}

/// The best chance so far, and the patterns that reach it.
pub(super) struct Leaders<N> {
    chance: RawChance<N>,
    patterns: Vec<Pattern>,
}

impl<N: Count> Leaders<N> {
    /// No patterns yet, and none wanted under `chance`.
    fn from_bar(chance: RawChance<N>) -> Self {
        Self {
            chance,
            patterns: Vec::new(),
        }
    }

    pub(super) fn rule_out(&self, chance: RawChance<N>, ties: Ties) -> bool {
        match ties {
            Ties::Kept => chance < self.chance,
            Ties::Skipped => chance <= self.chance,
        }
    }

    pub(super) fn offer(&mut self, chance: RawChance<N>, patterns: &[Pattern]) {
        if chance > self.chance {
            self.chance = chance;
            self.patterns.clear();
        }
        if chance == self.chance {
            self.patterns.extend(patterns);
        }
    }
}

impl<N: Count> Engine<N> {
    pub(in crate::penney) fn optimum(&self, ties: Ties) -> Result<Optimum, Cancelled> {
        let Setting { game, k, .. } = self.setting;
        let leaders = Mutex::new(Leaders::from_bar(RawChance::new(0, 1)));

        if game.scoring().keeps_score() {
            self.try_best_first(&leaders, ties)?;
        } else if game.textbook_always_best() && k > 1 {
            self.try_all(
                Scramble::starting_black(k - 1),
                &leaders,
                ties,
                |_, stem, ours| {
                    fair_coin::try_stem(stem, ours, ties);
                    Ok(())
                },
            )?;
        } else {
            self.try_all(
                self.candidates(),
                &leaders,
                ties,
                |searcher, yvonne, ours| searcher.try_pattern(yvonne, ours, ties),
            )?;
        }

        let mut leaders = lock(&leaders);
        Ok(Optimum {
            chance: leaders.chance.probability(),
            patterns: mem::take(&mut leaders.patterns),
        })
    }

    /// The patterns to try. In a scrambled order a high bar is set early.
    fn candidates(&self) -> Scramble {
        if self.setting.game.is_even() {
            // Those that start with red mirror these.
            Scramble::starting_black(self.setting.k)
        } else {
            Scramble::of_all(self.setting.k)
        }
    }

    fn try_all(
        &self,
        candidates: Scramble,
        leaders: &Mutex<Leaders<N>>,
        ties: Ties,
        trial: impl Fn(&mut Searcher<'_, N>, Pattern, &mut Leaders<N>) -> Result<(), Cancelled> + Sync,
    ) -> Result<(), Cancelled> {
        let chunk = chunk_size(candidates.len());
        self.setting.progress.begin(candidates.len() as u64);

        let numbers = (0..candidates.len() / chunk).into_par_iter();
        numbers.try_for_each(|number| {
            let indices = number * chunk..(number + 1) * chunk;
            self.challenge(
                leaders,
                indices.map(|index| candidates.get(index)),
                ties,
                &trial,
            )
        })
    }

    /// Where there are no floors, a new leader costs a count of every reply. So the patterns that
    /// the textbook replies leave the most go first.
    fn try_best_first(&self, leaders: &Mutex<Leaders<N>>, ties: Ties) -> Result<(), Cancelled> {
        let candidates = self.candidates();
        let patterns: Vec<_> = (0..candidates.len())
            .map(|index| candidates.get(index))
            .collect();
        self.setting.progress.begin(2 * patterns.len() as u64);

        let caps = self.each(&patterns, |searcher, yvonne| {
            searcher.best_textbook_reply(yvonne, |_| false)
        })?;
        let mut caps: Vec<_> = caps.collect();
        caps.sort_by_key(|cap| Reverse(cap.chance));

        caps.into_iter().par_bridge().try_for_each(|cap| {
            self.challenge(
                leaders,
                [cap.pair.yvonne].into_iter(),
                ties,
                &|searcher, yvonne, ours| {
                    if ours.rule_out(cap.chance, ties) {
                        return Ok(());
                    }
                    searcher.try_pattern(yvonne, ours, ties)
                },
            )
        })
    }

    /// Tries one thread's `patterns` against the `shared` leaders, locking only before and after.
    fn challenge(
        &self,
        shared: &Mutex<Leaders<N>>,
        mut patterns: impl ExactSizeIterator<Item = Pattern>,
        ties: Ties,
        trial: &(
             impl Fn(&mut Searcher<'_, N>, Pattern, &mut Leaders<N>) -> Result<(), Cancelled> + Sync
         ),
    ) -> Result<(), Cancelled> {
        self.setting.progress.check()?;
        let mut ours = Leaders::from_bar(lock(shared).chance);
        if ties == Ties::Skipped && self.is_unbeatable(ours.chance) {
            return Ok(());
        }

        let steps = patterns.len() as u64;
        self.search(|searcher| {
            patterns.try_for_each(|pattern| trial(searcher, pattern, &mut ours))
        })?;

        lock(shared).offer(ours.chance, &ours.patterns);
        self.setting.progress.advance(steps);
        Ok(())
    }

    /// Zara can always answer with the mirror image, so on an even deck nothing beats 1/2.
    fn is_unbeatable(&self, chance: RawChance<N>) -> bool {
        self.setting.game.is_even() && chance == RawChance::new(1, 2)
    }
}

impl<N: Count> Searcher<'_, N> {
    fn try_pattern(
        &mut self,
        yvonne: Pattern,
        leaders: &mut Leaders<N>,
        ties: Ties,
    ) -> Result<(), Cancelled> {
        let too_low = |chance| leaders.rule_out(chance, ties);
        if let Some(zara) = self.scratch.refutations.guess(yvonne)
            && self.chance(Pair { yvonne, zara })?.is_some_and(too_low)
        {
            return Ok(());
        }

        let Some(best) = self.least_chance(yvonne, too_low)? else {
            return Ok(());
        };
        self.scratch.refutations.keep(best.pair);
        if too_low(best.chance) {
            return Ok(());
        }

        if self.setting.game.is_even() {
            leaders.offer(best.chance, &[yvonne, yvonne.swapped()]);
        } else {
            leaders.offer(best.chance, &[yvonne]);
        }
        Ok(())
    }
}
