//! The game's value: the pattern whose best reply leaves Yvonne the most.

use std::sync::Mutex;

use rayon::prelude::*;

use super::{Engine, chunk_size, lock};
use crate::Probability;
use crate::penney::Pattern;
use crate::penney::counting::{Count, Share};
use crate::progress::Cancelled;

/// The best chance so far, and the patterns that reach it.
struct Leaders<N> {
    chance: Share<N>,
    patterns: Vec<Pattern>,
}

impl<N: Count> Leaders<N> {
    fn offer(&mut self, chance: Share<N>, patterns: &[Pattern]) {
        if chance > self.chance {
            self.chance = chance;
            self.patterns.clear();
        }
        if chance == self.chance {
            self.patterns.extend(patterns);
        }
    }
}

/// Odd, so multiplying by it permutes the patterns. In a scrambled order a high bar is set early.
const SCRAMBLE: u32 = 0x9E37_79B1;

impl<N: Count> Engine<N> {
    /// The value and, if `with_ties`, all optimal patterns in no particular order.
    pub(in crate::penney) fn value(
        &self,
        with_ties: bool,
    ) -> Result<(Probability, Vec<Pattern>), Cancelled> {
        let (game, k, progress) = (self.setting.game, self.setting.k, &self.setting.progress);
        // On an even deck, patterns that start with red mirror the others.
        let count = 1usize << (k - usize::from(game.is_even()));
        let chunk = chunk_size(count);
        progress.begin(count as u64);
        let all = Mutex::new(Leaders {
            chance: Share::<N>::new(0, 1),
            patterns: Vec::new(),
        });
        (0..count / chunk).into_par_iter().try_for_each(|index| {
            let mut ours = Leaders {
                chance: lock(&all).chance,
                patterns: Vec::new(),
            };
            // Zara can always answer with the mirror image, so on an even deck nothing beats 1/2.
            if !with_ties && game.is_even() && ours.chance == Share::new(1, 2) {
                return Ok(());
            }
            self.search(|searcher| {
                for step in index * chunk..(index + 1) * chunk {
                    let yvonne = Pattern::from_bits(
                        k,
                        (step as u32).wrapping_mul(SCRAMBLE) & (count as u32 - 1),
                    );
                    let too_low = |chance| {
                        if with_ties {
                            chance < ours.chance
                        } else {
                            chance <= ours.chance
                        }
                    };
                    if let Some((_, chance)) = searcher.least_chance(yvonne, too_low)? {
                        ours.offer(
                            chance,
                            &[yvonne, yvonne.swapped()][..1 + usize::from(game.is_even())],
                        );
                    }
                }
                Ok(())
            })?;
            lock(&all).offer(ours.chance, &ours.patterns);
            progress.advance(chunk as u64);
            Ok(())
        })?;
        let mut all = lock(&all);
        Ok((all.chance.probability(), std::mem::take(&mut all.patterns)))
    }
}
