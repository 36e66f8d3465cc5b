//! Zara's leading replies to one pattern, with every tie counted.

use crate::penney::counting::{Count, RawChance};
use crate::penney::outcome::Tier;
use crate::penney::pattern::{Alphabet, Pattern};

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

    /// The most that a reply may leave Yvonne, and still be ranked.
    pub fn cut(&self) -> RawChance<N> {
        self.cut
    }

    pub fn admits(&self, chance: RawChance<N>) -> bool {
        chance <= self.cut
    }

    pub fn offer(&mut self, zara: Pattern, chance: RawChance<N>) {
        if self.admits(chance) {
            let index = self.tier_for(chance);
            self.add_to_tier(index, zara);
            self.drop_spare_tiers();
        }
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

    fn add_to_tier(&mut self, index: usize, zara: Pattern) {
        let textbook_first = |reply: Pattern| {
            let is_textbook = reply.is_textbook_reply_to(self.yvonne);
            (!is_textbook, self.alphabet.sort_key(reply))
        };
        let key = textbook_first(zara);

        let tier = &mut self.tiers[index];
        let place = tier
            .replies
            .partition_point(|&other| textbook_first(other) < key);
        tier.count += 1;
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
