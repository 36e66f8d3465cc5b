//! What one thread searches with: its counts of pairs, and its queue of groups of replies.

use std::cmp::Reverse;
use std::mem;

use super::refutations::Refutations;
use crate::penney::counting::{Count, RawChance, Reckoner, ReplyGroup, Setting, WinCounts};
use crate::penney::pattern::{Pair, Pattern};
use crate::penney::source::Supply;
use crate::progress::Cancelled;

/// What one thread works in. It keeps what it has learnt for the next.
pub struct Scratch<N> {
    pub reckoner: Reckoner<N>,
    /// The groups of replies that are still to be opened.
    groups: Vec<ReplyGroup<N>>,
    pub refutations: Refutations,
}

impl<N: Count> Scratch<N> {
    pub fn new() -> Self {
        Self {
            reckoner: Reckoner::new(),
            groups: Vec::new(),
            refutations: Refutations::new(),
        }
    }
}

/// One thread's view of the engine.
pub struct Searcher<'a, N> {
    pub setting: &'a Setting<N>,
    pub scratch: &'a mut Scratch<N>,
}

impl<N: Count> Searcher<'_, N> {
    pub fn count_legal(&mut self, pair: Pair, supply: Supply) -> Result<WinCounts<N>, Cancelled> {
        self.scratch.reckoner.count(self.setting, pair, supply)
    }

    /// Yvonne's wins and losses, or `None` if the pair is not legal.
    pub fn count(&mut self, pair: Pair) -> Result<Option<WinCounts<N>>, Cancelled> {
        match self.setting.game.supply(pair) {
            Some(supply) => self.count_legal(pair, supply).map(Some),
            None => Ok(None),
        }
    }

    /// Yvonne's chance, or `None` if the pair is not legal.
    pub fn chance(&mut self, pair: Pair) -> Result<Option<RawChance<N>>, Cancelled> {
        Ok(self.count(pair)?.map(WinCounts::chance))
    }

    /// Lines up the groups of replies to `yvonne` whose floor is `wanted`.
    pub fn queue_groups(&mut self, yvonne: Pattern, wanted: impl Fn(RawChance<N>) -> bool) {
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
    pub fn next_group(&mut self) -> Option<ReplyGroup<N>> {
        let groups = &mut self.scratch.groups;
        let promise = |&place: &usize| {
            let group = &groups[place];
            (Reverse(group.floor), group.overlap, group.reds)
        };

        let best = (0..groups.len()).max_by_key(promise)?;
        Some(groups.swap_remove(best))
    }

    /// All the queued groups, from the lowest floor up.
    pub fn take_groups(&mut self) -> Vec<ReplyGroup<N>> {
        let mut groups = mem::take(&mut self.scratch.groups);
        groups.sort_by_key(|group| (group.floor, Reverse(group.overlap)));
        groups
    }
}
