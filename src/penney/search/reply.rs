//! Zara's best reply to one pattern.

use super::Searcher;
use crate::penney::counting::{Count, RawChance};
use crate::penney::{Pair, Pattern, Reply};
use crate::progress::Cancelled;

/// The best reply to `pair.yvonne` so far, and the chance that it leaves her.
pub(super) struct BestSoFar<N> {
    pub(super) pair: Pair,
    pub(super) chance: RawChance<N>,
}

impl<N: Count> BestSoFar<N> {
    /// No reply yet. The chance is above every real one, so the first legal reply replaces it.
    fn none(yvonne: Pattern) -> Self {
        Self {
            pair: Pair {
                yvonne,
                zara: yvonne,
            },
            chance: RawChance::new(2, 1),
        }
    }

    fn found(self) -> Option<Self> {
        (self.pair.zara != self.pair.yvonne).then_some(self)
    }
}

impl<N: Count> Searcher<'_, N> {
    /// The reply depends on the pattern alone, so it is the same in every command and on any number
    /// of threads.
    pub(super) fn best_reply(&mut self, yvonne: Pattern) -> Result<Option<Reply>, Cancelled> {
        if self.setting.game.is_even() && yvonne.starts_red() {
            let mirror_image = self.best_reply(yvonne.swapped())?;
            return Ok(mirror_image.as_ref().map(Reply::swapped));
        }

        let best = self.least_chance(yvonne, |_| false)?;
        Ok(best.map(|best| Reply {
            yvonne,
            zara: best.pair.zara,
            chance: best.chance.probability(),
        }))
    }

    /// The best reply, if there is any. It stops at the first that leaves a chance `too_low` for the
    /// caller to care about this pattern.
    pub(super) fn least_chance(
        &mut self,
        yvonne: Pattern,
        too_low: impl Fn(RawChance<N>) -> bool,
    ) -> Result<Option<BestSoFar<N>>, Cancelled> {
        // Only a strictly better reply replaces another, so going first wins these the ties.
        let mut best = self.best_textbook_reply(yvonne, &too_low)?;

        if !self.setting.game.textbook_always_best() && !too_low(best.chance) {
            self.try_groups(&mut best, too_low)?;
        }
        Ok(best.found())
    }

    /// As [`Self::least_chance`], among the textbook replies.
    pub(super) fn best_textbook_reply(
        &mut self,
        yvonne: Pattern,
        too_low: impl Fn(RawChance<N>) -> bool,
    ) -> Result<BestSoFar<N>, Cancelled> {
        let mut best = BestSoFar::none(yvonne);
        for zara in yvonne.textbook_replies() {
            if self.improve(&mut best, zara)? && too_low(best.chance) {
                break;
            }
        }
        Ok(best)
    }

    /// Opens each group that could hold a better reply. Breaks off if the chance gets `too_low`.
    fn try_groups(
        &mut self,
        best: &mut BestSoFar<N>,
        too_low: impl Fn(RawChance<N>) -> bool,
    ) -> Result<(), Cancelled> {
        let yvonne = best.pair.yvonne;
        self.queue_groups(yvonne, |floor| floor < best.chance);

        while let Some(group) = self.next_group()
            && group.floor < best.chance
        {
            for zara in self.setting.members(group, yvonne) {
                if !self.improve(best, zara)? {
                    continue;
                }
                if too_low(best.chance) {
                    return Ok(());
                }
                if best.chance <= group.floor {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Makes `zara` the best reply if it is legal and strictly better, and says whether it was.
    fn improve(&mut self, best: &mut BestSoFar<N>, zara: Pattern) -> Result<bool, Cancelled> {
        let pair = Pair { zara, ..best.pair };

        match self.chance(pair)? {
            Some(chance) if chance < best.chance => {
                *best = BestSoFar { pair, chance };
                Ok(true)
            }
            _ => Ok(false),
        }
    }
}
