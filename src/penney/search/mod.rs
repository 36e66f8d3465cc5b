//! Searching replies and patterns, in one integer width.

mod fair_coin;
mod pool;
mod ranking;
mod refutations;
mod reply;
mod value;

use std::cmp::Reverse;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;

pub(super) use value::Ties;

use super::counting::{Count, RawChance, Reckoner, ReplyGroup, Setting, WinCounts};
use super::source::Supply;
use super::{Game, Outcome, Pair, Pattern, Reply};
use crate::progress::Cancelled;
use crate::{Probability, Progress};
use pool::Pool;
use refutations::Refutations;

pub(super) struct Engine<N> {
    setting: Setting<N>,
    /// A thread needs scratch space to count, so the size of this pool keeps the memory budget.
    scratch: Pool<Scratch<N>>,
}

/// What one thread works in. It keeps what it has learnt for the next.
struct Scratch<N> {
    reckoner: Reckoner<N>,
    /// The groups of replies that are still to be opened.
    groups: Vec<ReplyGroup<N>>,
    refutations: Refutations,
}

impl<N: Count> Scratch<N> {
    fn new() -> Self {
        Self {
            reckoner: Reckoner::new(),
            groups: Vec::new(),
            refutations: Refutations::new(),
        }
    }
}

/// One thread's view of the engine.
struct Searcher<'a, N> {
    setting: &'a Setting<N>,
    scratch: &'a mut Scratch<N>,
}

/// Every state behind these locks is valid at all times, so a panic elsewhere is no reason to stop.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// How many items a thread takes at a time: enough to pay for taking them, few enough to share slow
/// work. A power of two is divided evenly.
fn chunk_size(items: usize) -> usize {
    (items / 128).clamp(1, 512)
}

impl<N: Count> Engine<N> {
    pub(super) fn new(game: Game, k: usize, progress: Progress) -> Self {
        let setting = Setting::new(game, k, progress);
        let scratch = Pool::new(setting.most_pairs_at_once());
        Self { setting, scratch }
    }

    pub(super) fn outcome(&self, pair: Pair, supply: Supply) -> Result<Outcome, Cancelled> {
        let counts = self.search(|searcher| searcher.count_legal(pair, supply))?;
        Ok(counts.outcome())
    }

    pub(super) fn outcomes(&self, pairs: &[Pair]) -> Result<Vec<Option<Outcome>>, Cancelled> {
        let outcomes = self.each(pairs, |searcher, pair| {
            Ok(searcher.count(pair)?.map(WinCounts::outcome))
        })?;
        Ok(outcomes.collect())
    }

    pub(super) fn chances(&self, pairs: &[Pair]) -> Result<Vec<Option<Probability>>, Cancelled> {
        let chances = self.each(pairs, |searcher, pair| {
            Ok(searcher.chance(pair)?.map(RawChance::probability))
        })?;
        Ok(chances.collect())
    }

    /// Leaves out the patterns that have no reply.
    pub(super) fn best_replies(&self, patterns: &[Pattern]) -> Result<Vec<Reply>, Cancelled> {
        let replies = self.each(patterns, |searcher, yvonne| searcher.best_reply(yvonne))?;
        Ok(replies.flatten().collect())
    }

    /// Runs `work` on this thread, once there is scratch space for it. `work` must not use rayon,
    /// or the thread could take up another search and wait for itself.
    fn search<T>(&self, work: impl FnOnce(&mut Searcher<'_, N>) -> T) -> T {
        let setting = &self.setting;
        self.scratch.lend(Scratch::new, |scratch| {
            work(&mut Searcher { setting, scratch })
        })
    }

    /// Maps `items` in parallel, keeping their order and reporting each as a step of progress.
    fn each<I: Copy + Sync, T: Send>(
        &self,
        items: &[I],
        work: impl Fn(&mut Searcher<'_, N>, I) -> Result<T, Cancelled> + Sync,
    ) -> Result<impl Iterator<Item = T>, Cancelled> {
        let map_chunk = |chunk: &[I]| {
            let done =
                self.search(|searcher| chunk.iter().map(|&item| work(searcher, item)).collect());
            self.setting.progress.advance(chunk.len() as u64);
            done
        };

        let chunks = items.par_chunks(chunk_size(items.len()));
        let done: Vec<Vec<T>> = chunks.map(map_chunk).collect::<Result<_, _>>()?;
        Ok(done.into_iter().flatten())
    }
}

impl<N: Count> Searcher<'_, N> {
    fn count_legal(&mut self, pair: Pair, supply: Supply) -> Result<WinCounts<N>, Cancelled> {
        self.scratch.reckoner.count(self.setting, pair, supply)
    }

    /// Yvonne's wins and losses, or `None` if the pair is not legal.
    fn count(&mut self, pair: Pair) -> Result<Option<WinCounts<N>>, Cancelled> {
        match self.setting.game.supply(pair) {
            Some(supply) => self.count_legal(pair, supply).map(Some),
            None => Ok(None),
        }
    }

    /// Yvonne's chance, or `None` if the pair is not legal.
    fn chance(&mut self, pair: Pair) -> Result<Option<RawChance<N>>, Cancelled> {
        Ok(self.count(pair)?.map(WinCounts::chance))
    }

    /// Lines up the groups of replies to `yvonne` whose floor is `wanted`.
    fn queue_groups(&mut self, yvonne: Pattern, wanted: impl Fn(RawChance<N>) -> bool) {
        let Scratch {
            reckoner, groups, ..
        } = self.scratch;

        groups.clear();
        reckoner.groups(self.setting, yvonne, |group| {
            if wanted(group.floor) {
                groups.push(group);
            }
        });
    }

    /// The queued group with the lowest floor. Few are ever opened, so they are not sorted.
    fn next_group(&mut self) -> Option<ReplyGroup<N>> {
        let groups = &mut self.scratch.groups;
        let promise = |&place: &usize| {
            let group = &groups[place];
            (Reverse(group.floor), group.overlap, group.reds)
        };

        let best = (0..groups.len()).max_by_key(promise)?;
        Some(groups.swap_remove(best))
    }
}
