//! Zara's leading replies to one pattern, with every tie counted.

use super::searcher::Searcher;
use crate::penney::counting::{Count, RawChance, ReplyGroup};
use crate::penney::outcome::Tier;
use crate::penney::pattern::{Alphabet, Pair, Pattern};
use crate::progress::Cancelled;

/// The best of the replies offered so far.
pub struct OpenRanking<N> {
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
    pub fn new(yvonne: Pattern, alphabet: Alphabet, wanted: usize) -> Self {
        Self {
            yvonne,
            alphabet,
            wanted,
            tiers: Vec::new(),
            cut: RawChance::new(1, 1),
        }
    }

    pub fn admits(&self, chance: RawChance<N>) -> bool {
        chance <= self.cut
    }

    pub fn offer_group(
        &mut self,
        searcher: &mut Searcher<'_, N>,
        group: ReplyGroup<N>,
    ) -> Result<(), Cancelled> {
        let setting = searcher.setting;
        let mut members = setting.members(group, self.yvonne);
        let Some(unusual) = group.unusual_replies(self.yvonne, setting.shortest_overlap) else {
            return members.try_for_each(|zara| self.offer(searcher, zara, 1));
        };

        for &zara in &unusual {
            if group.holds(zara, self.yvonne, setting.shortest_overlap) {
                self.offer(searcher, zara, 1)?;
            }
        }

        // All the others tie. The first few are listed, and the last of those stands for the rest.
        let mut left = num_integer::binomial(setting.k, group.reds) - unusual.len();
        let others = members.filter(|zara| unusual.binary_search(zara).is_err());
        for (listed, zara) in (1..=self.wanted).zip(others) {
            let count = if listed == self.wanted { left } else { 1 };
            self.offer(searcher, zara, count)?;
            left -= count;
        }
        Ok(())
    }

    /// `zara` stands for `count` replies that tie.
    fn offer(
        &mut self,
        searcher: &mut Searcher<'_, N>,
        zara: Pattern,
        count: usize,
    ) -> Result<(), Cancelled> {
        let yvonne = self.yvonne;
        searcher.setting.progress.advance(count as u64);

        if let Some(mut chance) = searcher.appraise(Pair { yvonne, zara })?
            && !searcher.exceeds(&mut chance, self.cut)?
        {
            let index = self.tier_for(searcher.exactly(chance)?);
            self.add_to_tier(index, zara, count);
            self.drop_spare_tiers();
        }
        Ok(())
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

    fn add_to_tier(&mut self, index: usize, zara: Pattern, count: usize) {
        let textbook_first = |reply: Pattern| {
            let is_textbook = reply.is_textbook_reply_to(self.yvonne);
            (!is_textbook, self.alphabet.sort_key(reply))
        };
        let key = textbook_first(zara);

        let tier = &mut self.tiers[index];
        let place = tier
            .replies
            .partition_point(|&other| textbook_first(other) < key);
        tier.count += count;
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

    pub fn finish(self) -> Vec<Tier> {
        let tiers = self.tiers.into_iter().map(|tier| Tier {
            chance: tier.chance.probability(),
            count: tier.count,
            replies: tier.replies,
        });
        tiers.collect()
    }
}
