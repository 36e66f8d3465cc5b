//! One thread's search of Zara's replies.

use std::cmp::Reverse;
use std::mem;

use super::appraisal::{Appraisal, Cutoff};
use super::leaders::{Leaders, Ties};
use crate::penney::counting::{Count, RawChance, Reckoner, ReplyGroup, Setting, WinCounts};
use crate::penney::outcome::Reply;
use crate::penney::pattern::{Pair, Pattern};
use crate::penney::source::Supply;
use crate::progress::Cancelled;

/// What one thread works in. It keeps what it has learnt for the next.
pub struct Scratch<N> {
    pub reckoner: Reckoner<N>,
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

    /// All the queued groups, from the lowest floor up.
    pub fn take_groups(&mut self) -> Vec<ReplyGroup<N>> {
        let mut groups = mem::take(&mut self.scratch.groups);
        groups.sort_by_key(|group| (group.floor, Reverse(group.overlap)));
        groups
    }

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
