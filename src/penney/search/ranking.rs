//! Zara's leading replies to one pattern, with every tie counted.

use super::Engine;
use crate::penney::counting::{Count, Share};
use crate::penney::outcome::sort_key;
use crate::penney::{Pattern, Tier};
use crate::progress::Cancelled;

struct OpenTier<N> {
    chance: Share<N>,
    count: usize,
    replies: Vec<Pattern>,
}

impl<N: Count> Engine<N> {
    /// The fewest tiers that hold the best `wanted` replies, or all replies if there are fewer.
    pub(in crate::penney) fn ranking(
        &self,
        yvonne: Pattern,
        wanted: usize,
    ) -> Result<Vec<Tier>, Cancelled> {
        let alphabet = self.setting.game.alphabet();
        let order = |zara: &Pattern| {
            (
                !zara.is_textbook_reply_to(yvonne),
                sort_key(alphabet, *zara),
            )
        };
        let mut tiers: Vec<OpenTier<N>> = Vec::new();
        // The chance of the last tier, once the tiers hold enough replies.
        let mut cut = Share::new(1, 1);
        self.search(|searcher| {
            searcher.list_groups(yvonne, |_| true);
            while let Some(group) = searcher
                .scratch
                .groups
                .pop()
                .filter(|group| group.floor <= cut)
            {
                for zara in self.setting.members(group, yvonne) {
                    let Some(chance) = searcher
                        .chance(yvonne, zara)?
                        .filter(|&chance| chance <= cut)
                    else {
                        continue;
                    };
                    let at = tiers
                        .binary_search_by_key(&chance, |tier| tier.chance)
                        .unwrap_or_else(|at| {
                            tiers.insert(
                                at,
                                OpenTier {
                                    chance,
                                    count: 0,
                                    replies: Vec::new(),
                                },
                            );
                            at
                        });
                    let tier = &mut tiers[at];
                    tier.count += 1;
                    tier.replies.insert(
                        tier.replies
                            .partition_point(|other| order(other) < order(&zara)),
                        zara,
                    );
                    tier.replies.truncate(wanted);
                    let mut held = 0;
                    if let Some(last) = tiers.iter().position(|tier| {
                        held += tier.count;
                        held >= wanted
                    }) {
                        tiers.truncate(last + 1);
                        cut = tiers[last].chance;
                    }
                }
            }
            Ok(())
        })?;
        let finish = |tier: OpenTier<N>| Tier {
            chance: tier.chance.probability(),
            count: tier.count,
            replies: tier.replies,
        };
        Ok(tiers.into_iter().map(finish).collect())
    }
}
