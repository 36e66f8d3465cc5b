//! Searching replies and patterns, in one integer width.

mod ranking;
mod reply;
mod value;

use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;

use super::counting::{Count, Counter, Group, Setting, Share};
use super::{Game, Outcome, Pattern, Reply};
use crate::progress::Cancelled;
use crate::{Probability, Progress};

pub(super) struct Engine<N> {
    setting: Setting<N>,
    /// Scratch space that no thread is using now. It keeps what it has learnt for the next.
    idle: Mutex<Vec<Scratch<N>>>,
}

struct Scratch<N> {
    counter: Counter<N>,
    groups: Vec<Group<N>>,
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

/// How many items a thread takes at a time: enough to pay for taking them, few enough to share slow work.
fn chunk_size(items: usize) -> usize {
    (items / 128).clamp(1, 512)
}

impl<N: Count> Engine<N> {
    pub(super) fn new(game: Game, k: usize, progress: Progress) -> Self {
        Self {
            setting: Setting::new(game, k, progress),
            idle: Mutex::default(),
        }
    }

    fn search<T>(&self, work: impl FnOnce(&mut Searcher<'_, N>) -> T) -> T {
        let idle = lock(&self.idle).pop();
        let mut scratch = idle.unwrap_or_else(|| Scratch {
            counter: Counter::new(),
            groups: Vec::new(),
        });
        let result = work(&mut Searcher {
            setting: &self.setting,
            scratch: &mut scratch,
        });
        lock(&self.idle).push(scratch);
        result
    }

    /// Maps `items` in parallel, keeping their order and reporting each as a step of progress.
    fn each<I: Copy + Sync, T: Send>(
        &self,
        items: &[I],
        work: impl Fn(&mut Searcher<'_, N>, I) -> Result<T, Cancelled> + Sync,
    ) -> Result<impl Iterator<Item = T>, Cancelled> {
        let chunks = items.par_chunks(chunk_size(items.len())).map(|chunk| {
            let done =
                self.search(|searcher| chunk.iter().map(|&item| work(searcher, item)).collect());
            self.setting.progress.advance(chunk.len() as u64);
            done
        });
        Ok(chunks
            .collect::<Result<Vec<Vec<T>>, _>>()?
            .into_iter()
            .flatten())
    }

    pub(super) fn outcome(
        &self,
        yvonne: Pattern,
        zara: Pattern,
        deck: super::Deck,
    ) -> Result<Outcome, Cancelled> {
        self.search(|searcher| {
            Ok(searcher
                .scratch
                .counter
                .tally(&self.setting, yvonne, zara, deck)?
                .outcome())
        })
    }

    pub(super) fn chances(
        &self,
        pairs: &[(Pattern, Pattern)],
    ) -> Result<Vec<Option<Probability>>, Cancelled> {
        Ok(self
            .each(pairs, |searcher, (yvonne, zara)| {
                Ok(searcher.chance(yvonne, zara)?.map(Share::probability))
            })?
            .collect())
    }

    /// Leaves out the patterns that have no reply.
    pub(super) fn best_replies(&self, patterns: &[Pattern]) -> Result<Vec<Reply>, Cancelled> {
        Ok(self
            .each(patterns, |searcher, yvonne| searcher.best_reply(yvonne))?
            .flatten()
            .collect())
    }
}

impl<N: Count> Searcher<'_, N> {
    /// Yvonne's chance, or `None` if the pair is not legal.
    fn chance(&mut self, yvonne: Pattern, zara: Pattern) -> Result<Option<Share<N>>, Cancelled> {
        let Some(deck) = self.setting.game.deck_for(yvonne, zara) else {
            return Ok(None);
        };
        Ok(Some(
            self.scratch
                .counter
                .tally(self.setting, yvonne, zara, deck)?
                .chance(),
        ))
    }

    /// Fills `scratch.groups` with the groups whose floor is `wanted`, the most promising last.
    fn list_groups(&mut self, yvonne: Pattern, wanted: impl Fn(Share<N>) -> bool) {
        let Scratch { counter, groups } = self.scratch;
        groups.clear();
        counter.groups(self.setting, yvonne, |group| {
            if wanted(group.floor) {
                groups.push(group);
            }
        });
        groups.sort_unstable_by_key(|group| {
            (std::cmp::Reverse(group.floor), group.overlap, group.reds)
        });
    }
}
