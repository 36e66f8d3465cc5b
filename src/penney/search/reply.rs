//! Zara's best reply to one pattern.

use super::Searcher;
use crate::penney::counting::{Count, Share};
use crate::penney::{Pattern, Reply, Rules};
use crate::progress::Cancelled;

impl<N: Count> Searcher<'_, N> {
    /// The reply depends on the pattern alone, so it is the same in every command and on any number of threads.
    pub(super) fn best_reply(&mut self, yvonne: Pattern) -> Result<Option<Reply>, Cancelled> {
        if self.setting.game.is_even() && yvonne.starts_red() {
            return Ok(self
                .best_reply(yvonne.swapped())?
                .map(|reply| reply.swapped()));
        }
        let best = self.least_chance(yvonne, |_| false)?;
        Ok(best.map(|(zara, chance)| Reply {
            yvonne,
            zara,
            chance: chance.probability(),
        }))
    }

    /// The best reply and the chance it leaves. Gives up with `None` once a reply leaves a chance that is
    /// `too_low` for the caller to care about this pattern.
    pub(super) fn least_chance(
        &mut self,
        yvonne: Pattern,
        too_low: impl Fn(Share<N>) -> bool,
    ) -> Result<Option<(Pattern, Share<N>)>, Cancelled> {
        // Above every real chance, so the first legal reply replaces it.
        let mut best = (yvonne, Share::new(2, 1));
        // The textbook replies go first and only a strictly better one replaces them, so they win ties.
        for zara in yvonne.textbook_replies() {
            if self.improves(yvonne, zara, &mut best)? && too_low(best.1) {
                return Ok(None);
            }
        }
        // With a fair coin a textbook reply is always best (Guibas and Odlyzko, 1981).
        if self.setting.game.rules() != Rules::Coin {
            self.list_groups(yvonne, |floor| floor < best.1);
            while let Some(group) = self
                .scratch
                .groups
                .pop()
                .filter(|group| group.floor < best.1)
            {
                for zara in self.setting.members(group, yvonne) {
                    if self.improves(yvonne, zara, &mut best)? {
                        if too_low(best.1) {
                            return Ok(None);
                        }
                        if best.1 <= group.floor {
                            break;
                        }
                    }
                }
            }
        }
        Ok(Some(best).filter(|&(zara, _)| zara != yvonne))
    }

    fn improves(
        &mut self,
        yvonne: Pattern,
        zara: Pattern,
        best: &mut (Pattern, Share<N>),
    ) -> Result<bool, Cancelled> {
        let better = self.chance(yvonne, zara)?.filter(|&chance| chance < best.1);
        Ok(better.map(|chance| *best = (zara, chance)).is_some())
    }
}
