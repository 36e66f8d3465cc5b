//! Finds the best of some patterns under `tricks` or `cards`, where an exact count is slow.
//!
//! The likeliest patterns go first, so that few take the lead. They are compared by estimates, and
//! only those still in the lead at the end are counted.

use std::sync::Mutex;

use rayon::prelude::*;

use super::Engine;
use super::appraisal::{Appraisal, Cutoff};
use super::leaders::{Leaders, Ties};
use super::pool::lock;
use crate::penney::counting::Count;
use crate::penney::pattern::Pattern;
use crate::progress::Cancelled;

/// A pattern, and what its best reply leaves it.
type Contender<N> = (Pattern, Appraisal<N>);

impl<N: Count> Engine<N> {
    /// Offers `leaders` the best of `patterns`, with all that tie.
    pub(super) fn try_best_first(
        &self,
        patterns: &[Pattern],
        leaders: &Mutex<Leaders<N>>,
    ) -> Result<(), Cancelled> {
        let contenders = self.contenders(patterns)?;
        let cutoff = cutoff_among(&contenders);

        contenders
            .into_par_iter()
            .try_for_each(|(yvonne, mut chance)| {
                self.search(|searcher| {
                    if !searcher.falls_short(&mut chance, &mut { cutoff })? {
                        let chance = searcher.exactly(chance)?;
                        lock(leaders).offer(self.setting.game, chance, [yvonne]);
                    }
                    Ok(())
                })
            })
    }

    /// The patterns that were as good as any before them.
    fn contenders(&self, patterns: &[Pattern]) -> Result<Vec<Contender<N>>, Cancelled> {
        let progress = &self.setting.progress;
        progress.begin(2 * patterns.len() as u64);

        let hints = self.each(patterns, |searcher, yvonne| searcher.likely_reply(yvonne))?;
        let mut queue: Vec<_> = patterns.iter().zip(hints).collect();
        let promise = |hint: &Option<(Pattern, f64)>| hint.map_or(f64::MIN, |(_, lead)| lead);
        queue.sort_by(|(_, a), (_, b)| promise(b).total_cmp(&promise(a)));

        let contenders = Mutex::new(Vec::new());
        queue
            .into_iter()
            .par_bridge()
            .try_for_each(|(&yvonne, hint)| {
                let cutoff = cutoff_among(&lock(&contenders));
                let hint = hint.map(|(zara, _)| zara);
                let chance =
                    self.search(|searcher| searcher.chance_reaching(cutoff, yvonne, hint))?;

                lock(&contenders).extend(chance.map(|chance| (yvonne, chance)));
                progress.advance(1);
                Ok(())
            })?;
        Ok(lock(&contenders).to_vec())
    }
}

/// Any contender's chance is a sound cutoff. This takes the one that looks highest.
fn cutoff_among<N: Count>(contenders: &[Contender<N>]) -> Option<Cutoff<N>> {
    let chances = contenders.iter().map(|&(_, chance)| chance);
    let chance = chances.max_by(|a, b| a.lead().middle().total_cmp(&b.lead().middle()))?;
    Some(Cutoff {
        chance,
        ties: Ties::Kept,
    })
}
