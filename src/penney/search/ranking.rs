//! Zara's leading replies to one pattern, with every tie counted.

use std::cmp::Ordering;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::Engine;
use super::appraisal::Appraisal;
use super::pool::lock;
use super::searcher::Searcher;
use crate::penney::counting::{Count, Delegate, RawChance, delegates};
use crate::penney::outcome::Tier;
use crate::penney::pattern::{Alphabet, Pair, Pattern};
use crate::progress::Cancelled;

/// The most replies that a thread takes at a time.
const LARGEST_BATCH: usize = 4096;

impl<N: Count> Engine<N> {
    /// The fewest tiers that hold the best `wanted` replies, or all replies if there are fewer.
    /// Each reply that is looked at is a step of progress.
    pub fn ranking(&self, yvonne: Pattern, wanted: usize) -> Result<Vec<Tier>, Cancelled> {
        let game = self.setting.game;
        let groups = self.search(|searcher| {
            searcher.queue_groups(yvonne, |_| true);
            searcher.take_groups()
        });
        let ranking = Mutex::new(OpenRanking::new(yvonne, game.alphabet(), wanted));
        let mut replies = groups
            .into_iter()
            .take_while(|group| {
                let cut = lock(&ranking).cut;
                // If the work is cancelled, the next reply says so.
                self.search(|searcher| searcher.reaches(cut, group.floor))
                    .unwrap_or(true)
            })
            .flat_map(|group| delegates(&self.setting, group, yvonne, wanted));

        // Batches start small: the first replies set the cut, and may each be slow.
        let batches = (0..).map_while(|number: usize| {
            let size = (number / 16).pow(2).clamp(1, LARGEST_BATCH);
            let batch: Vec<_> = replies.by_ref().take(size).collect();
            (!batch.is_empty()).then_some(batch)
        });
        batches.par_bridge().try_for_each(|batch| {
            let mut ours = lock(&ranking).emptied();
            self.search(|searcher| {
                for &reply in &batch {
                    ours.offer(searcher, reply)?;
                }
                // Merging compares estimates, which are better made while other threads can work.
                for tier in &mut ours.tiers {
                    tier.chance = searcher.closely(tier.chance)?;
                }
                lock(&ranking).merge(searcher, ours)
            })?;

            let replies: usize = batch.iter().map(|&(_, count)| count).sum();
            self.setting.progress.advance(replies as u64);
            Ok(())
        })?;

        let ranking = ranking.into_inner().unwrap_or_else(PoisonError::into_inner);
        let finish = |tier: OpenTier<N>| {
            let chance = self.search(|searcher| searcher.exactly(tier.chance))?;
            Ok(Tier {
                chance: chance.probability(),
                count: tier.count,
                replies: tier.replies,
            })
        };
        ranking.tiers.into_par_iter().map(finish).collect()
    }
}

/// The best of the replies offered so far. Chances are only as sharp as their order takes, so a
/// reply that drops out again is seldom counted exactly.
struct OpenRanking<N> {
    yvonne: Pattern,
    alphabet: Alphabet,
    wanted: usize,
    /// Best first.
    tiers: Vec<OpenTier<N>>,
    /// The chance of the last tier once the tiers hold enough replies, and 1 until then.
    cut: Appraisal<N>,
}

struct OpenTier<N> {
    chance: Appraisal<N>,
    count: usize,
    replies: Vec<Pattern>,
}

impl<N: Count> OpenRanking<N> {
    fn new(yvonne: Pattern, alphabet: Alphabet, wanted: usize) -> Self {
        Self {
            yvonne,
            alphabet,
            wanted,
            tiers: Vec::new(),
            cut: Appraisal::Exact(RawChance::new(1, 1)),
        }
    }

    /// With no replies, and the same cut.
    fn emptied(&self) -> Self {
        Self {
            tiers: Vec::new(),
            ..*self
        }
    }

    fn offer(
        &mut self,
        searcher: &mut Searcher<'_, N>,
        (zara, count): Delegate,
    ) -> Result<(), Cancelled> {
        let yvonne = self.yvonne;

        match searcher.appraise(Pair { yvonne, zara })? {
            Some(chance) => self.add(searcher, chance, count, &[zara]),
            None => Ok(()),
        }
    }

    fn merge(&mut self, searcher: &mut Searcher<'_, N>, others: Self) -> Result<(), Cancelled> {
        for tier in others.tiers {
            self.add(searcher, tier.chance, tier.count, &tier.replies)?;
        }
        Ok(())
    }

    /// Adds `count` replies that tie, of which the first are `listed`, if they make the cut.
    fn add(
        &mut self,
        searcher: &mut Searcher<'_, N>,
        mut chance: Appraisal<N>,
        count: usize,
        listed: &[Pattern],
    ) -> Result<(), Cancelled> {
        if searcher.compare(&mut chance, &mut self.cut)?.is_gt() {
            return Ok(());
        }

        let index = self.tier_for(searcher, chance)?;
        self.tiers[index].count += count;
        for &zara in listed {
            self.list_in_tier(index, zara);
        }
        self.drop_spare_tiers();
        Ok(())
    }

    /// The index of the tier with this chance, which is opened if need be.
    fn tier_for(
        &mut self,
        searcher: &mut Searcher<'_, N>,
        mut chance: Appraisal<N>,
    ) -> Result<usize, Cancelled> {
        let mut places = 0..self.tiers.len();
        while !places.is_empty() {
            let middle = places.start.midpoint(places.end);
            match searcher.compare(&mut chance, &mut self.tiers[middle].chance)? {
                Ordering::Less => places.end = middle,
                Ordering::Equal => return Ok(middle),
                Ordering::Greater => places.start = middle + 1,
            }
        }

        let tier = OpenTier {
            chance,
            count: 0,
            replies: Vec::new(),
        };
        self.tiers.insert(places.start, tier);
        Ok(places.start)
    }

    fn list_in_tier(&mut self, index: usize, zara: Pattern) {
        let textbook_first = |reply: Pattern| {
            let is_textbook = reply.is_textbook_reply_to(self.yvonne);
            (!is_textbook, self.alphabet.sort_key(reply))
        };
        let key = textbook_first(zara);

        let tier = &mut self.tiers[index];
        let last = tier.replies.get(self.wanted - 1);
        if last.is_some_and(|&last| textbook_first(last) < key) {
            return;
        }

        let place = tier
            .replies
            .partition_point(|&other| textbook_first(other) < key);
        tier.replies.insert(place, zara);
        tier.replies.truncate(self.wanted);
    }

    fn drop_spare_tiers(&mut self) {
        let mut held = 0;
        let last_needed = self.tiers.iter().position(|tier| {
            held += tier.count;
            held >= self.wanted
        });

        if let Some(last) = last_needed {
            self.tiers.truncate(last + 1);
            self.cut = self.tiers[last].chance;
        }
    }
}
