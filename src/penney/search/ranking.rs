//! Zara's leading replies to one pattern, with every tie counted.

use std::iter;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::Engine;
use super::pool::lock;
use super::searcher::Searcher;
use crate::penney::counting::{Count, RawChance, ReplyGroup};
use crate::penney::outcome::Tier;
use crate::penney::pattern::{Alphabet, Pair, Pattern};
use crate::progress::Cancelled;

/// The most replies that a thread takes at a time.
const LARGEST_BATCH: usize = 4096;

/// A reply, and how many that tie with it it stands for, itself among them.
type Delegate = (Pattern, usize);

impl<N: Count> Engine<N> {
    /// The fewest tiers that hold the best `wanted` replies, or all replies if there are fewer.
    pub fn ranking(&self, yvonne: Pattern, wanted: usize) -> Result<Vec<Tier>, Cancelled> {
        // At worst every reply is counted. Floors end the search sooner.
        let game = self.setting.game;
        let available = game.available_against(yvonne);
        let replies = available.len() - usize::from(available.contains(yvonne));
        self.setting.progress.begin(replies as u64);

        let groups = self.search(|searcher| {
            searcher.queue_groups(yvonne, |_| true);
            searcher.take_groups()
        });
        let ranking = Mutex::new(OpenRanking::new(yvonne, game.alphabet(), wanted));
        let mut delegates = groups
            .into_iter()
            .take_while(|group| group.floor <= lock(&ranking).cut)
            .flat_map(|group| self.delegates(group, yvonne, wanted));

        // Batches start small: the first replies set the cut, and may each be slow.
        let batches = (0..).map_while(|number: usize| {
            let size = (number / 16).pow(2).clamp(1, LARGEST_BATCH);
            let batch: Vec<_> = delegates.by_ref().take(size).collect();
            (!batch.is_empty()).then_some(batch)
        });
        batches.par_bridge().try_for_each(|batch| {
            let mut ours = lock(&ranking).emptied();
            self.search(|searcher| {
                batch
                    .iter()
                    .try_for_each(|&reply| ours.offer(searcher, reply))
            })?;

            lock(&ranking).merge(ours);
            let replies: usize = batch.iter().map(|&(_, count)| count).sum();
            self.setting.progress.advance(replies as u64);
            Ok(())
        })?;

        Ok(ranking
            .into_inner()
            .unwrap_or_else(PoisonError::into_inner)
            .finish())
    }

    /// Replies that stand for the whole of `group`, and include the `wanted` first of each tie.
    fn delegates(
        &self,
        group: ReplyGroup<N>,
        yvonne: Pattern,
        wanted: usize,
    ) -> Box<dyn Iterator<Item = Delegate> + Send> {
        let shortest = self.setting.shortest_overlap;
        let members = self.setting.members(group, yvonne);
        let Some(unusual) = group.unusual_replies(yvonne, shortest) else {
            return Box::new(members.zip(iter::repeat(1)));
        };

        // The usual ones all tie, so the last that can be listed stands for the rest.
        let usual = members.filter(|zara| unusual.binary_search(zara).is_err());
        let mut delegates: Vec<_> = usual.take(wanted).zip(iter::repeat(1)).collect();
        let unlisted =
            num_integer::binomial(yvonne.k(), group.reds) - unusual.len() - delegates.len();
        if let Some((_, count)) = delegates.last_mut() {
            *count += unlisted;
        }

        let unusual = unusual
            .into_iter()
            .filter(move |&zara| group.holds(zara, yvonne, shortest));
        Box::new(delegates.into_iter().chain(unusual.zip(iter::repeat(1))))
    }
}

/// The best of the replies offered so far.
struct OpenRanking<N> {
    yvonne: Pattern,
    alphabet: Alphabet,
    wanted: usize,
    /// Best first.
    tiers: Vec<OpenTier<N>>,
    /// The chance of the last tier once the tiers hold enough replies, and 1 until then.
    cut: RawChance<N>,
}

struct OpenTier<N> {
    chance: RawChance<N>,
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
            cut: RawChance::new(1, 1),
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

        if let Some(mut chance) = searcher.appraise(Pair { yvonne, zara })?
            && !searcher.exceeds(&mut chance, self.cut)?
        {
            self.add(searcher.exactly(chance)?, count, &[zara]);
        }
        Ok(())
    }

    fn merge(&mut self, others: Self) {
        for tier in others.tiers {
            if tier.chance <= self.cut {
                self.add(tier.chance, tier.count, &tier.replies);
            }
        }
    }

    /// Adds `count` replies that tie, of which the first are `listed`.
    fn add(&mut self, chance: RawChance<N>, count: usize, listed: &[Pattern]) {
        let index = self.tier_for(chance);
        self.tiers[index].count += count;
        for &zara in listed {
            self.list_in_tier(index, zara);
        }
        self.drop_spare_tiers();
    }

    /// The index of the tier with this chance, which is opened if need be.
    fn tier_for(&mut self, chance: RawChance<N>) -> usize {
        match self.tiers.binary_search_by_key(&chance, |tier| tier.chance) {
            Ok(index) => index,
            Err(index) => {
                self.tiers.insert(
                    index,
                    OpenTier {
                        chance,
                        count: 0,
                        replies: Vec::new(),
                    },
                );
                index
            }
        }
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

    fn finish(self) -> Vec<Tier> {
        let tiers = self.tiers.into_iter().map(|tier| Tier {
            chance: tier.chance.probability(),
            count: tier.count,
            replies: tier.replies,
        });
        tiers.collect()
    }
}
