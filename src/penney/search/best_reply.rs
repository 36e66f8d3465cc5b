//! The search of Zara's replies to one pattern.

use super::appraisal::{Appraisal, Cutoff};
use super::leaders::{Leaders, Ties};
use super::searcher::Searcher;
use crate::penney::counting::{Count, RawChance};
use crate::penney::outcome::Reply;
use crate::penney::pattern::{Pair, Pattern};
use crate::progress::Cancelled;

impl<N: Count> Searcher<'_, N> {
    /// The reply depends on the pattern alone, so it is the same in every command and on any number
    /// of threads.
    pub fn best_reply(&mut self, yvonne: Pattern) -> Result<Option<Reply>, Cancelled> {
        if self.setting.game.is_even() && yvonne.starts_red() {
            let mirror_image = self.best_reply(yvonne.swapped())?;
            return Ok(mirror_image.as_ref().map(Reply::swapped));
        }

        let Some(best) = self.least_chance(yvonne, &mut None)? else {
            return Ok(None);
        };
        Ok(Some(Reply {
            yvonne,
            zara: best.pair.zara,
            chance: self.exactly(best.chance)?.probability(),
        }))
    }

    /// The best reply, if there is any. It stops at the first that falls short of the `cutoff`.
    fn least_chance(
        &mut self,
        yvonne: Pattern,
        cutoff: &mut Option<Cutoff<N>>,
    ) -> Result<Option<BestSoFar<N>>, Cancelled> {
        // Only a strictly better reply replaces another, so going first wins these the ties.
        let mut best = BestSoFar::none(yvonne);
        for zara in yvonne.textbook_replies() {
            if self.improve(&mut best, zara)? && self.falls_short(&mut best.chance, cutoff)? {
                return Ok(best.found());
            }
        }

        if !self.setting.game.textbook_always_best() {
            self.try_groups(&mut best, cutoff)?;
        }
        Ok(best.found())
    }

    /// Opens each group that could hold a better reply. Breaks off short of the `cutoff`.
    fn try_groups(
        &mut self,
        best: &mut BestSoFar<N>,
        cutoff: &mut Option<Cutoff<N>>,
    ) -> Result<(), Cancelled> {
        let yvonne = best.pair.yvonne;
        self.queue_groups(yvonne, |floor| best.chance.may_exceed(floor));

        while let Some(group) = self.next_group()
            && self.may_improve_on(&mut best.chance, group.floor)?
        {
            for zara in self.setting.members(group, yvonne) {
                if !self.improve(best, zara)? {
                    continue;
                }
                if self.falls_short(&mut best.chance, cutoff)? {
                    return Ok(());
                }
                if !self.may_improve_on(&mut best.chance, group.floor)? {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Makes `zara` the best reply if it is legal and strictly better, and says whether it was.
    fn improve(&mut self, best: &mut BestSoFar<N>, zara: Pattern) -> Result<bool, Cancelled> {
        let pair = Pair { zara, ..best.pair };
        let Some(mut chance) = self.appraise(pair)? else {
            return Ok(false);
        };

        let is_better = self.compare(&mut chance, &mut best.chance)?.is_lt();
        if is_better {
            *best = BestSoFar { pair, chance };
        }
        Ok(is_better)
    }

    pub fn try_pattern(
        &mut self,
        yvonne: Pattern,
        leaders: &mut Leaders<N>,
        ties: Ties,
    ) -> Result<(), Cancelled> {
        let chance = Appraisal::Exact(leaders.chance);

        if let Some(chance) = self.chance_reaching(Some(Cutoff { chance, ties }), yvonne, None)? {
            leaders.offer(self.setting.game, self.exactly(chance)?, [yvonne]);
        }
        Ok(())
    }

    /// What the best reply leaves `yvonne`, unless she has none or falls short of the `cutoff`.
    /// The reply in `hint` is tried first.
    pub fn chance_reaching(
        &mut self,
        mut cutoff: Option<Cutoff<N>>,
        yvonne: Pattern,
        hint: Option<Pattern>,
    ) -> Result<Option<Appraisal<N>>, Cancelled> {
        let cutoff = &mut cutoff;

        for zara in hint
            .into_iter()
            .chain(self.scratch.refutations.guess(yvonne))
        {
            if let Some(mut chance) = self.appraise(Pair { yvonne, zara })?
                && self.falls_short(&mut chance, cutoff)?
            {
                return Ok(None);
            }
        }

        let Some(BestSoFar { pair, mut chance }) = self.least_chance(yvonne, cutoff)? else {
            return Ok(None);
        };
        self.scratch.refutations.keep(pair);
        Ok((!self.falls_short(&mut chance, cutoff)?).then_some(chance))
    }

    /// A reply that looks strong, and about the lead that it leaves `yvonne`.
    pub fn likely_reply(&mut self, yvonne: Pattern) -> Result<Option<(Pattern, f64)>, Cancelled> {
        // On an uneven deck, a rare pattern loses most to a common one.
        let (game, k) = (self.setting.game, yvonne.k());
        let uneven = game.deck().filter(|_| !game.is_even());
        let common =
            uneven.map(|deck| Pattern::two_blocks(k, deck.likeliest_reds(k).min(k - 1).max(1)));

        let mut replies = Vec::new();
        for zara in yvonne.textbook_replies().chain(common) {
            let chance = self.appraise(Pair { yvonne, zara })?;
            replies.extend(chance.map(|chance| (zara, chance.lead().middle())));
        }
        Ok(replies.into_iter().min_by(|a, b| a.1.total_cmp(&b.1)))
    }
}

/// The best reply to `pair.yvonne` so far, and the chance that it leaves her.
struct BestSoFar<N> {
    pair: Pair,
    chance: Appraisal<N>,
}

impl<N: Count> BestSoFar<N> {
    /// No reply yet. The chance is above every real one, so the first legal reply replaces it.
    fn none(yvonne: Pattern) -> Self {
        Self {
            pair: Pair {
                yvonne,
                zara: yvonne,
            },
            chance: Appraisal::Exact(RawChance::new(2, 1)),
        }
    }

    fn found(self) -> Option<Self> {
        (self.pair.zara != self.pair.yvonne).then_some(self)
    }
}
