//! Searching replies and patterns, in one integer width.

mod appraisal;
mod best_first;
mod best_reply;
mod branches;
mod leaders;
mod pool;
mod ranking;
mod refutations;
mod searcher;

pub use leaders::Ties;

use std::sync::{Mutex, PoisonError};
use std::{iter, mem};

use rayon::prelude::*;

use super::counting::{Caps, Count, RawChance, SearchMethod, Setting, WinCounts};
use super::game::Game;
use super::outcome::{Outcome, Reply};
use super::pattern::{Pair, Pattern, PatternList, PatternSketch, Scramble};
use super::source::Supply;
use crate::progress::Cancelled;
use crate::{Probability, Progress};
use leaders::{Leaders, try_stem};
use pool::{LendingPool, lock};
use searcher::{Scratch, Searcher};

pub struct Engine<N> {
    setting: Setting<N>,
    /// A thread needs scratch space to count, so the size of this pool keeps the memory budget.
    scratch: LendingPool<Scratch<N>>,
}

/// Shorter patterns come up so often on a large deck that caps rule out few, and a scan is faster.
const SHORTEST_BRANCHED: usize = 10;

/// How many items a thread takes at a time: enough to pay for taking them, few enough to share slow
/// work. A power of two is divided evenly.
fn chunk_size(items: usize) -> usize {
    (items / 128).clamp(1, 512)
}

impl<N: Count> Engine<N> {
    pub fn new(game: Game, k: usize, progress: Progress, method: SearchMethod) -> Self {
        let setting = Setting::new(game, k, progress, method);
        let scratch = LendingPool::new(setting.most_pairs_at_once());
        Self { setting, scratch }
    }

    pub fn outcome(&self, pair: Pair, supply: Supply) -> Result<Outcome, Cancelled> {
        let counts = self.search(|searcher| searcher.count_legal(pair, supply))?;
        Ok(counts.outcome())
    }

    pub fn outcomes(&self, pairs: &[Pair]) -> Result<Vec<Option<Outcome>>, Cancelled> {
        let outcomes = self.each(pairs, |searcher, pair| {
            Ok(searcher.count(pair)?.map(WinCounts::outcome))
        })?;
        Ok(outcomes.collect())
    }

    pub fn chances(&self, pairs: &[Pair]) -> Result<Vec<Option<Probability>>, Cancelled> {
        let chances = self.each(pairs, |searcher, pair| {
            Ok(searcher.chance(pair)?.map(RawChance::probability))
        })?;
        Ok(chances.collect())
    }

    /// Leaves out the patterns that have no reply.
    pub fn best_replies(&self, patterns: &[Pattern]) -> Result<Vec<Reply>, Cancelled> {
        let replies = self.each(patterns, |searcher, yvonne| searcher.best_reply(yvonne))?;
        Ok(replies.flatten().collect())
    }

    /// Runs `work` on this thread, once there is scratch space for it. `work` must not use rayon,
    /// or the thread could take up another search and wait for itself.
    fn search<T>(&self, work: impl FnOnce(&mut Searcher<'_, N>) -> T) -> T {
        let setting = &self.setting;
        self.scratch.lend(Scratch::new, |scratch| {
            work(&mut Searcher { setting, scratch })
        })
    }

    /// Maps `items` in parallel, keeping their order and reporting each as a step of progress.
    fn each<I: Copy + Sync, T: Send>(
        &self,
        items: &[I],
        work: impl Fn(&mut Searcher<'_, N>, I) -> Result<T, Cancelled> + Sync,
    ) -> Result<impl Iterator<Item = T>, Cancelled> {
        let map_chunk = |chunk: &[I]| {
            let done =
                self.search(|searcher| chunk.iter().map(|&item| work(searcher, item)).collect());
            self.setting.progress.advance(chunk.len() as u64);
            done
        };

        let chunks = items.par_chunks(chunk_size(items.len()));
        let done: Vec<Vec<T>> = chunks.map(map_chunk).collect::<Result<_, _>>()?;
        Ok(done.into_iter().flatten())
    }

    pub fn optimum(&self, ties: Ties) -> Result<Optimum, Cancelled> {
        let Setting { game, k, .. } = self.setting;
        let leaders = Mutex::new(Leaders::from_bar(&self.setting, RawChance::new(0, 1)));

        if self.is_worth_branching() {
            self.branch_and_bound(&leaders, ties)?;
        } else if game.scoring().keeps_score() {
            let candidates = self.candidates();
            let patterns = (0..candidates.len()).map(|index| candidates.get(index));
            self.try_best_first(&Vec::from_iter(patterns), &leaders)?;
        } else if game.textbook_always_best() && k > 1 {
            self.try_all_stems(&leaders, ties)?;
        } else {
            self.try_all(
                self.candidates(),
                &leaders,
                ties,
                |searcher, yvonne, ours| searcher.try_pattern(yvonne, ours, ties),
            )?;
        }

        let leaders = leaders.into_inner().unwrap_or_else(PoisonError::into_inner);
        Ok(Optimum {
            chance: leaders.chance.probability(),
            patterns: leaders.patterns,
        })
    }

    fn is_worth_branching(&self) -> bool {
        let Setting {
            game, k, method, ..
        } = self.setting;
        method == SearchMethod::Fastest && game.deck().is_some() && k >= SHORTEST_BRANCHED
    }

    fn branch_and_bound(&self, leaders: &Mutex<Leaders<N>>, ties: Ties) -> Result<(), Cancelled> {
        let Setting { game, k, .. } = self.setting;
        let caps = Caps::new(&self.setting);
        let mut likely = branches::likely_leaders(game, k);
        if game.scoring().keeps_score() {
            self.try_best_first(&mem::take(&mut likely), leaders)?;
        }

        let likely = likely.into_iter().map(PatternSketch::from).collect();
        let rounds = [likely, branches::trunks(game, k)];
        let sketches: usize = rounds.iter().map(Vec::len).sum();
        self.setting.progress.begin(sketches as u64);

        let trial =
            |searcher: &mut Searcher<'_, N>, sketch: PatternSketch, ours: &mut Leaders<N>| {
                branches::try_sketch(searcher, &caps, sketch, ours, ties)
            };
        rounds.into_iter().try_for_each(|round| {
            round
                .into_iter()
                .par_bridge()
                .try_for_each(|sketch| self.challenge(leaders, iter::once(sketch), ties, &trial))
        })
    }

    /// The patterns to try. In a scrambled order a high bar is set early.
    fn candidates(&self) -> Scramble {
        if self.setting.game.is_even() {
            // Those that start with red mirror these.
            Scramble::starting_black(self.setting.k)
        } else {
            Scramble::of_all(self.setting.k)
        }
    }

    fn try_all(
        &self,
        candidates: Scramble,
        leaders: &Mutex<Leaders<N>>,
        ties: Ties,
        trial: impl Fn(&mut Searcher<'_, N>, Pattern, &mut Leaders<N>) -> Result<(), Cancelled> + Sync,
    ) -> Result<(), Cancelled> {
        let chunk = chunk_size(candidates.len());
        self.setting.progress.begin(candidates.len() as u64);

        let numbers = (0..candidates.len() / chunk).into_par_iter();
        numbers.try_for_each(|number| {
            let indices = number * chunk..(number + 1) * chunk;
            self.challenge(
                leaders,
                indices.map(|index| candidates.get(index)),
                ties,
                &trial,
            )
        })
    }

    /// Millions of patterns tie with a fair coin, and the leaders take neighbours far faster than
    /// scattered ones. So a thread tries all the stems that start alike.
    fn try_all_stems(&self, leaders: &Mutex<Leaders<N>>, ties: Ties) -> Result<(), Cancelled> {
        const TOSSES_ALIKE: usize = 8;

        let Setting { game, k, .. } = self.setting;
        let starts = Scramble::starting_black(TOSSES_ALIKE.min(k - 1));
        self.try_all(starts, leaders, ties, |_, start, ours| {
            for stem in start.continuations(k - 1) {
                try_stem(game, stem, ours, ties);
            }
            Ok(())
        })
    }

    /// Tries one thread's `candidates` against the `shared` leaders, locking only before and after.
    fn challenge<T>(
        &self,
        shared: &Mutex<Leaders<N>>,
        mut candidates: impl ExactSizeIterator<Item = T>,
        ties: Ties,
        trial: &impl Fn(&mut Searcher<'_, N>, T, &mut Leaders<N>) -> Result<(), Cancelled>,
    ) -> Result<(), Cancelled> {
        self.setting.progress.check()?;
        let mut ours = Leaders::from_bar(&self.setting, lock(shared).chance);
        if ties == Ties::Skipped && self.is_unbeatable(ours.chance) {
            return Ok(());
        }

        let steps = candidates.len() as u64;
        self.search(|searcher| {
            candidates.try_for_each(|candidate| trial(searcher, candidate, &mut ours))
        })?;

        lock(shared).merge(&ours);
        self.setting.progress.advance(steps);
        Ok(())
    }

    /// Zara can always answer with the mirror image, so on an even deck nothing beats 1/2.
    fn is_unbeatable(&self, chance: RawChance<N>) -> bool {
        self.setting.game.is_even() && chance == RawChance::new(1, 2)
    }
}

/// The game's value, and patterns that reach it: all, if ties were kept.
pub struct Optimum {
    pub chance: Probability,
    pub patterns: PatternList,
}
