//! One thread's search of Zara's replies.

use std::cmp::Reverse;

use super::leaders::{Leaders, Ties};
use crate::penney::counting::{
    Count, LeadBounds, RawChance, Reckoner, ReplyGroup, Setting, WinCounts,
};
use crate::penney::outcome::Reply;
use crate::penney::pattern::{Pair, Pattern};
use crate::penney::source::Supply;
use crate::progress::Cancelled;

/// What one thread works in. It keeps what it has learnt for the next.
pub struct Scratch<N> {
    reckoner: Reckoner<N>,
    /// The groups of replies that are still to be opened.
    groups: Vec<ReplyGroup<N>>,
    refutations: Refutations,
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

    /// The reply depends on the pattern alone, so it is the same in every command and on any number
    /// of threads.
    pub fn best_reply(&mut self, yvonne: Pattern) -> Result<Option<Reply>, Cancelled> {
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
    pub fn least_chance(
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
    pub fn best_textbook_reply(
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
        if self.is_surely_above(pair, best.chance)? {
            return Ok(false);
        }

        match self.chance(pair)? {
            Some(chance) if chance < best.chance => {
                *best = BestSoFar { pair, chance };
                Ok(true)
            }
            _ => Ok(false),
        }
    }

    /// Whether an estimate shows that `pair` leaves Yvonne more than `chance`.
    pub fn is_surely_above(&mut self, pair: Pair, chance: RawChance<N>) -> Result<bool, Cancelled> {
        let estimate = self.estimate(pair)?;
        Ok(estimate.is_some_and(|lead| chance.lead().is_surely_below(lead)))
    }

    fn estimate(&mut self, pair: Pair) -> Result<Option<LeadBounds>, Cancelled> {
        self.setting.progress.check()?;
        Ok(self.scratch.reckoner.estimate(self.setting, pair))
    }

    pub fn try_pattern(
        &mut self,
        yvonne: Pattern,
        leaders: &mut Leaders<N>,
        ties: Ties,
    ) -> Result<(), Cancelled> {
        let too_low = |chance| leaders.rule_out(chance, ties);
        let guess = self.scratch.refutations.guess(yvonne);

        if self.setting.has_estimates() {
            if self.is_refuted_by_estimates(yvonne, guess, leaders.chance)? {
                return Ok(());
            }
        } else if let Some(zara) = guess
            && self.chance(Pair { yvonne, zara })?.is_some_and(too_low)
        {
            return Ok(());
        }

        let Some(best) = self.least_chance(yvonne, too_low)? else {
            return Ok(());
        };
        self.scratch.refutations.keep(best.pair);
        if !too_low(best.chance) {
            leaders.offer(self.setting.game, best.chance, [yvonne]);
        }
        Ok(())
    }

    /// Whether some reply surely leaves `yvonne` less than `bar`. No pair is counted exactly.
    fn is_refuted_by_estimates(
        &mut self,
        yvonne: Pattern,
        guess: Option<Pattern>,
        bar: RawChance<N>,
    ) -> Result<bool, Cancelled> {
        let likely = guess.into_iter().chain(yvonne.textbook_replies());
        if self.any_refutes(yvonne, likely, bar.lead())? {
            return Ok(true);
        }

        self.queue_groups(yvonne, |floor| floor < bar);
        while let Some(group) = self.next_group() {
            if self.any_refutes(yvonne, self.setting.members(group, yvonne), bar.lead())? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn any_refutes(
        &mut self,
        yvonne: Pattern,
        replies: impl Iterator<Item = Pattern>,
        bar: LeadBounds,
    ) -> Result<bool, Cancelled> {
        for pair in replies.map(|zara| Pair { yvonne, zara }) {
            if self
                .estimate(pair)?
                .is_some_and(|lead| lead.is_surely_below(bar))
            {
                self.scratch.refutations.keep(pair);
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// The best reply to `pair.yvonne` so far, and the chance that it leaves her.
pub struct BestSoFar<N> {
    pub pair: Pair,
    pub chance: RawChance<N>,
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

/// How many of Yvonne's last cards make patterns alike.
const LAST_CARDS: usize = 2;

/// Replies that ruled patterns out, kept to be tried first on like patterns.
///
/// On a deck, how well a reply does depends mostly on what it puts before Yvonne's first cards, on
/// her red count and on her last few cards. A guess is still checked, so a bad one only costs time.
struct Refutations {
    /// By red count and last cards: a reply, and how far it overlapped the pattern that it beat.
    latest: Vec<Option<(Pattern, usize)>>,
}

impl Refutations {
    fn new() -> Self {
        Self {
            latest: vec![None; (Pattern::LONGEST + 1) << LAST_CARDS],
        }
    }

    fn guess(&self, yvonne: Pattern) -> Option<Pattern> {
        let (reply, overlap) = self.latest[place(yvonne)]?;
        Some(reply.ending_with_start_of(yvonne, overlap))
    }

    fn keep(&mut self, Pair { yvonne, zara }: Pair) {
        self.latest[place(yvonne)] = Some((zara, zara.longest_overlap(yvonne)));
    }
}

fn place(yvonne: Pattern) -> usize {
    yvonne.reds() << LAST_CARDS | yvonne.ending_number(LAST_CARDS)
}
