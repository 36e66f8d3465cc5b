//! The front door: checks a question, and hands it to an engine of the right integer width.

use std::collections::HashSet;
use std::iter;
use std::sync::Arc;

use super::counting::{SearchMethod, Timeline, U256, U448, Width};
use super::error::Error;
use super::game::Game;
use super::limits::{LONGEST_IN_CYCLE, MOST_RANKED};
use super::outcome::{Cell, Outcome, Reply, Solution, Tier};
use super::pattern::{Pair, Pattern, PatternSet, Patterns};
use super::rules::Scoring;
use super::search::{Engine, Ties};
use crate::text::grouped;
use crate::{Probability, Progress};

/// Answers questions about one game and one pattern length, on rayon's current thread pool.
///
/// A solver remembers what it has counted, so reuse it for questions of one length.
///
/// ```
/// use oddsmith::penney::{Coin, Game, Solver};
///
/// let solver = Solver::new(Game::tossing(Coin::new(1, 2)?)?, 3)?;
/// let (hhh, thh) = ("HHH".parse()?, "THH".parse()?);
///
/// assert_eq!(solver.value()?.to_string(), "1/3");
/// assert_eq!(solver.solve()?.optimal().count(), 4);
/// assert_eq!(solver.ranking(hhh, 1)?[0].replies, [thh]);
/// assert_eq!(solver.timeline(hhh, thh)?.ends[2].zara.to_string(), "1/8");
/// assert_eq!(solver.cycle(hhh)?.len(), 4);
/// assert_eq!(solver.matrix()?.count(), 8 * 7);
/// for reply in solver.replies()? {
///     assert!(reply?.is_textbook());
/// }
/// # Ok::<(), oddsmith::penney::Error>(())
/// ```
pub struct Solver {
    game: Game,
    k: usize,
    progress: Progress,
    engine: AnyEngine,
}

enum AnyEngine {
    Bits64(Engine<u64>),
    Bits128(Engine<u128>),
    Bits256(Engine<U256>),
    Bits448(Engine<U448>),
}

impl AnyEngine {
    fn new(game: Game, k: usize, progress: Progress, method: SearchMethod) -> Result<Self, Error> {
        Ok(match Width::for_game(game, k)? {
            Width::Bits64 => Self::Bits64(Engine::new(game, k, progress, method)),
            Width::Bits128 => Self::Bits128(Engine::new(game, k, progress, method)),
            Width::Bits256 => Self::Bits256(Engine::new(game, k, progress, method)),
            Width::Bits448 => Self::Bits448(Engine::new(game, k, progress, method)),
        })
    }

    fn has_slow_integers(&self) -> bool {
        matches!(self, Self::Bits256(_) | Self::Bits448(_))
    }
}

/// Runs `$work` on the solver's engine, whatever its width.
macro_rules! with_engine {
    ($solver:expr, $engine:ident => $work:expr) => {
        match &$solver.engine {
            AnyEngine::Bits64($engine) => $work,
            AnyEngine::Bits128($engine) => $work,
            AnyEngine::Bits256($engine) => $work,
            AnyEngine::Bits448($engine) => $work,
        }
    };
}

impl Solver {
    /// A solver for patterns of `k` cards.
    ///
    /// # Errors
    /// When `k` is not from 1 to 26, or is past the limit for this game.
    pub fn new(game: Game, k: usize) -> Result<Self, Error> {
        Self::with_progress(game, k, &Progress::default())
    }

    /// As [`Self::new`], for work that another thread watches or cancels.
    ///
    /// # Errors
    /// As [`Self::new`].
    pub fn with_progress(game: Game, k: usize, progress: &Progress) -> Result<Self, Error> {
        Self::by(SearchMethod::Fastest, game, k, progress)
    }

    /// A slower solver that tries every pattern, in integers alone: the tests' oracle and the
    /// benchmark's baseline.
    #[doc(hidden)]
    pub fn plain_scan(game: Game, k: usize) -> Result<Self, Error> {
        Self::by(SearchMethod::PlainScan, game, k, &Progress::default())
    }

    fn by(method: SearchMethod, game: Game, k: usize, progress: &Progress) -> Result<Self, Error> {
        game.check_pair_limit(k)?;

        Ok(Self {
            game,
            k,
            progress: progress.clone(),
            engine: AnyEngine::new(game, k, progress.clone(), method)?,
        })
    }

    /// The game that this solver answers for.
    pub fn game(&self) -> Game {
        self.game
    }

    /// The length of its patterns.
    pub fn k(&self) -> usize {
        self.k
    }

    /// The exact result of one pair.
    ///
    /// # Errors
    /// When the patterns are equal, not of this solver's length, or not in the deck.
    pub fn pair(&self, yvonne: Pattern, zara: Pattern) -> Result<Outcome, Error> {
        let pair = Pair { yvonne, zara };
        self.check_length(yvonne)?;
        let supply = self.game.checked_supply(pair)?;

        Ok(with_engine!(self, engine => engine.outcome(pair, supply))?)
    }

    /// When the first match of one pair comes, and whose it is.
    ///
    /// # Errors
    /// As [`Self::pair`].
    pub fn timeline(&self, yvonne: Pattern, zara: Pattern) -> Result<Timeline, Error> {
        self.check_length(yvonne)?;
        self.progress.check()?;

        Timeline::of(self.game, Pair { yvonne, zara })
    }

    /// Yvonne's chance for each pair of this solver's length, or `None` where it is not legal.
    pub(crate) fn chances(&self, pairs: &[Pair]) -> Result<Vec<Option<Probability>>, Error> {
        Ok(with_engine!(self, engine => engine.chances(pairs))?)
    }

    /// As [`Self::chances`], with each pair's win, loss and draw.
    pub(crate) fn outcomes(&self, pairs: &[Pair]) -> Result<Vec<Option<Outcome>>, Error> {
        Ok(with_engine!(self, engine => engine.outcomes(pairs))?)
    }

    /// A proven best reply to one pattern.
    ///
    /// # Errors
    /// When the pattern is not playable or not of this solver's length, or the search is past its
    /// limit.
    pub fn best_reply(&self, yvonne: Pattern) -> Result<Reply, Error> {
        self.check_answerable(yvonne)?;

        let reply = self.best_replies(&[yvonne])?.pop();
        reply.ok_or_else(|| Error::NoReply(self.game.spell(yvonne)))
    }

    /// Best replies to playable patterns of this solver's length, in parallel.
    pub(crate) fn best_replies(&self, patterns: &[Pattern]) -> Result<Vec<Reply>, Error> {
        Ok(with_engine!(self, engine => engine.best_replies(patterns))?)
    }

    /// The fewest tiers that hold Zara's best `wanted` replies, best first; all of them, if she has
    /// fewer replies than that.
    ///
    /// # Errors
    /// As [`Self::best_reply`], and when `wanted` is not from 1 to 1,000.
    pub fn ranking(&self, yvonne: Pattern, wanted: usize) -> Result<Vec<Tier>, Error> {
        self.check_answerable(yvonne)?;
        if !(1..=MOST_RANKED).contains(&wanted) {
            return Err(Error::OutOfReach(format!(
                "a ranking lists from 1 to {} replies, not {}",
                grouped(MOST_RANKED),
                grouped(wanted)
            )));
        }

        // At worst every reply is counted. Floors end the search sooner.
        let available = self.game.available_against(yvonne);
        let replies = available.len() - usize::from(available.contains(yvonne));
        self.progress.begin(replies as u64);

        self.tiers(yvonne, wanted)
    }

    /// [`Self::ranking`], for a question that has been checked.
    fn tiers(&self, yvonne: Pattern, wanted: usize) -> Result<Vec<Tier>, Error> {
        if self.game.is_all_draws(self.k) {
            return Ok(vec![self.level_tier(yvonne, wanted)]);
        }
        Ok(with_engine!(self, engine => engine.ranking(yvonne, wanted))?)
    }

    /// The only tier there is when every pair is a draw.
    fn level_tier(&self, yvonne: Pattern, wanted: usize) -> Tier {
        let available = self.game.available_against(yvonne);
        let textbook = yvonne
            .textbook_replies()
            .filter(|&zara| available.contains(zara));
        let others = available
            .iter()
            .filter(|&zara| zara != yvonne && !zara.is_textbook_reply_to(yvonne));

        Tier {
            chance: Probability::HALF,
            count: available.len() - usize::from(available.contains(yvonne)),
            replies: textbook.chain(others).take(wanted).collect(),
        }
    }

    /// The game's value and all of Yvonne's optimal patterns.
    ///
    /// # Errors
    /// When the deck allows no pair of this length, or the search is past its limit.
    pub fn solve(&self) -> Result<Solution, Error> {
        self.game.check_search_limit(self.k)?;
        if self.game.is_all_draws(self.k) {
            return Ok(Solution {
                chance: Probability::HALF,
                optimal: Patterns::Described(self.game.playable(self.k)),
            });
        }

        let optimum = with_engine!(self, engine => engine.optimum(Ties::Kept))?;
        Ok(Solution {
            chance: optimum.chance,
            optimal: Patterns::Listed(Arc::new(optimum.patterns)),
        })
    }

    /// The game's value alone, which needs less work than listing the patterns that tie for it.
    ///
    /// # Errors
    /// As [`Self::solve`].
    pub fn value(&self) -> Result<Probability, Error> {
        self.game.check_search_limit(self.k)?;
        if self.game.is_all_draws(self.k) {
            return Ok(Probability::HALF);
        }

        let optimum = with_engine!(self, engine => engine.optimum(Ties::Skipped))?;
        Ok(optimum.chance)
    }

    /// How many rows or pairs to compute between handing results over: fewer where each is slow.
    pub(crate) fn batch_size(&self) -> usize {
        if self.has_slow_pairs() {
            return 2 * rayon::current_num_threads();
        }

        let is_slow = self.game.scoring().keeps_score() || self.engine.has_slow_integers();
        if is_slow { 64 } else { 8192 }
    }

    /// Whether one pair takes long enough for a person to notice.
    pub(crate) fn has_slow_pairs(&self) -> bool {
        self.game.scoring() == Scoring::Cards && self.engine.has_slow_integers()
    }

    pub(crate) fn progress(&self) -> &Progress {
        &self.progress
    }

    /// The rows of a whole table, if that is within the limits.
    fn playable(&self) -> Result<PatternSet, Error> {
        self.game.check_table_limit(self.k)?;
        Ok(self.game.playable(self.k))
    }

    fn check_length(&self, pattern: Pattern) -> Result<(), Error> {
        if pattern.k() != self.k {
            return Err(Error::UnequalLengths(self.k, pattern.k()));
        }
        Ok(())
    }

    /// Checks that `yvonne` has replies, and that they can be searched.
    fn check_answerable(&self, yvonne: Pattern) -> Result<(), Error> {
        self.check_length(yvonne)?;
        self.game.check_playable(yvonne)?;
        self.game.check_search_limit(self.k)
    }

    /// Every playable pattern with a best reply, alphabetically (under
    /// [`Rules::Coin`](super::Rules::Coin), as spelled with H and T).
    ///
    /// # Errors
    /// When the deck allows no pair of this length, or a whole table is past its limit. If the work
    /// is cancelled, the last item is the error.
    pub fn replies(&self) -> Result<impl Iterator<Item = Result<Reply, Error>> + '_, Error> {
        self.reply_batches().map(flattened)
    }

    /// As [`Self::replies`], in the batches in which they are found.
    pub(crate) fn reply_batches(
        &self,
    ) -> Result<impl Iterator<Item = Result<Vec<Reply>, Error>> + '_, Error> {
        let playable = self.playable()?;
        let half = playable.len() / 2;
        let is_mirrored = self.game().is_even() && half <= MOST_KEPT_ROWS;
        let searched = if is_mirrored { half } else { playable.len() };

        self.progress().begin(searched as u64);
        Ok(ReplyBatches {
            solver: self,
            unsearched: playable.iter().take(searched),
            is_mirrored,
            mirror_images: Vec::new(),
        })
    }

    /// Every legal pair with Yvonne's chance: by her pattern and then by Zara's, each in the order
    /// of [`Self::replies`].
    ///
    /// # Errors
    /// As [`Self::replies`].
    pub fn matrix(&self) -> Result<impl Iterator<Item = Result<Cell, Error>> + '_, Error> {
        let batches = self.pair_batches()?;
        Ok(flattened(batches.map(|pairs| self.legal_cells(&pairs))))
    }

    /// The pairs of [`Self::matrix`], and those of a pattern with itself, a batch at a time.
    pub(crate) fn pair_batches(&self) -> Result<impl Iterator<Item = Vec<Pair>> + '_, Error> {
        let playable = self.playable()?;
        self.progress().begin((playable.len() as u64).pow(2));

        let mut pairs = playable
            .iter()
            .flat_map(move |yvonne| self.matrix_row(yvonne, playable));
        Ok(iter::from_fn(move || self.next_batch(&mut pairs)))
    }

    /// The pairs in a row that there are cards for. The other `columns` count as done at once.
    fn matrix_row(
        &self,
        yvonne: Pattern,
        columns: PatternSet,
    ) -> impl Iterator<Item = Pair> + use<> {
        let available = self.game().available_against(yvonne);
        let skipped = columns.len().saturating_sub(available.len());
        self.progress().advance(skipped as u64);

        available.iter().map(move |zara| Pair { yvonne, zara })
    }

    fn legal_cells(&self, pairs: &[Pair]) -> Result<Vec<Cell>, Error> {
        let chances = self.chances(pairs)?;
        let cells = pairs
            .iter()
            .zip(chances)
            .filter_map(|(&Pair { yvonne, zara }, chance)| {
                Some(Cell {
                    yvonne,
                    zara,
                    chance: chance?,
                })
            });
        Ok(cells.collect())
    }

    fn next_batch<T>(&self, items: &mut impl Iterator<Item = T>) -> Option<Vec<T>> {
        let batch: Vec<_> = items.take(self.batch_size()).collect();
        (!batch.is_empty()).then_some(batch)
    }

    /// A ring in which each `zara` beats its `yvonne` and is the next `yvonne`; empty if there is
    /// none.
    ///
    /// The walk begins at `start`, which need not end up in the ring, and follows the strongest
    /// replies first. So the ring is one of best replies wherever those lead to one. Elsewhere a
    /// link's `zara` wins, but may not be the best reply.
    ///
    /// # Errors
    /// When `start` is not of this solver's length or has more than 6 cards, and as
    /// [`Self::solve`].
    pub fn cycle(&self, start: Pattern) -> Result<Vec<Cell>, Error> {
        Ok(self.ring(start)?.links)
    }

    /// [`Self::cycle`], with the way into it.
    pub(crate) fn ring(&self, start: Pattern) -> Result<Ring, Error> {
        self.check_length(start)?;
        if self.k() > LONGEST_IN_CYCLE {
            let work = "finding a cycle";
            return Err(self.game().past_limit(self.k(), work, LONGEST_IN_CYCLE));
        }

        let playable = self.playable()?;

        // At worst every pair is counted. A ring usually closes sooner.
        self.progress().begin((playable.len() as u64).pow(2));
        let mut search = RingSearch {
            solver: self,
            playable,
            seen: HashSet::new(),
            path: Vec::new(),
        };

        for pattern in iter::once(start).chain(playable.iter()) {
            if let Some(links) = search.ring_from(pattern)? {
                let way_in = (pattern == start).then_some(search.path);
                return Ok(Ring { way_in, links });
            }
        }
        Ok(Ring::default())
    }
}

/// In each cell `zara` beats `yvonne`, and is the next cell's `yvonne`.
#[derive(Default)]
pub(crate) struct Ring {
    /// From the start to the first link: empty if the start is on the ring, and `None` if it
    /// leads to no ring.
    pub way_in: Option<Vec<Cell>>,
    /// Empty if there is no ring.
    pub links: Vec<Cell>,
}

/// On an even deck the second half of a table mirrors the first. Up to this many rows are kept to
/// be mirrored; longer tables search their second half instead, to bound memory.
const MOST_KEPT_ROWS: usize = 1 << 17;

/// Searches some patterns, and then hands out the mirror images of their replies.
struct ReplyBatches<'a, I> {
    solver: &'a Solver,
    unsearched: I,
    is_mirrored: bool,
    /// Swapping the colours reverses alphabetical order, so these are taken from the end.
    mirror_images: Vec<Reply>,
}

impl<I> ReplyBatches<'_, I> {
    fn search(&mut self, patterns: &[Pattern]) -> Result<Vec<Reply>, Error> {
        let replies = self.solver.best_replies(patterns)?;
        if self.is_mirrored {
            self.mirror_images
                .extend(replies.iter().map(Reply::swapped));
        }
        Ok(replies)
    }

    fn next_mirrored(&mut self) -> Option<Vec<Reply>> {
        if self.mirror_images.is_empty() {
            return None;
        }
        let start = self
            .mirror_images
            .len()
            .saturating_sub(self.solver.batch_size());
        Some(self.mirror_images.drain(start..).rev().collect())
    }
}

impl<I: Iterator<Item = Pattern>> Iterator for ReplyBatches<'_, I> {
    type Item = Result<Vec<Reply>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        match self.solver.next_batch(&mut self.unsearched) {
            Some(patterns) => Some(self.search(&patterns)),
            None => self.next_mirrored().map(Ok),
        }
    }
}

/// The items of `batches`, ending with the first error.
fn flattened<T>(
    mut batches: impl Iterator<Item = Result<Vec<T>, Error>>,
) -> impl Iterator<Item = Result<T, Error>> {
    let mut batch = Vec::new().into_iter();
    let mut has_failed = false;

    iter::from_fn(move || {
        while batch.len() == 0 && !has_failed {
            match batches.next()? {
                Ok(items) => batch = items.into_iter(),
                Err(error) => {
                    has_failed = true;
                    return Some(Err(error));
                }
            }
        }
        batch.next().map(Ok)
    })
}

struct RingSearch<'a> {
    solver: &'a Solver,
    playable: PatternSet,
    seen: HashSet<Pattern>,
    path: Vec<Cell>,
}

impl RingSearch<'_> {
    /// Searches depth first. On success `path` is the way into the ring.
    fn ring_from(&mut self, yvonne: Pattern) -> Result<Option<Vec<Cell>>, Error> {
        if let Some(ring_start) = self.path.iter().position(|link| link.yvonne == yvonne) {
            return Ok(Some(self.path.split_off(ring_start)));
        }
        if !self.playable.contains(yvonne) || !self.seen.insert(yvonne) {
            return Ok(None);
        }

        // The strongest reply nearly always leads to a ring, so the others are ranked only if not.
        let mut tried = 0;
        while let Some(tier) = self.winners_after(yvonne, tried)? {
            tried += tier.count;

            for zara in tier.replies {
                let chance = tier.chance.clone();
                self.path.push(Cell {
                    yvonne,
                    zara,
                    chance,
                });
                if let Some(ring) = self.ring_from(zara)? {
                    return Ok(Some(ring));
                }
                self.path.pop();
            }
        }
        Ok(None)
    }

    /// The tier that follows the `tried` strongest replies, whole and alphabetical, if it beats
    /// `yvonne`.
    fn winners_after(&self, yvonne: Pattern, tried: usize) -> Result<Option<Tier>, Error> {
        let mut tiers = self.solver.tiers(yvonne, tried + 1)?;
        let held: usize = tiers.iter().map(|tier| tier.count).sum();
        if held > tried + 1 {
            tiers = self.solver.tiers(yvonne, held)?;
        }

        let mut winners = tiers
            .pop()
            .filter(|tier| held > tried && tier.chance < Probability::HALF);
        if let Some(tier) = &mut winners {
            let alphabet = self.solver.game.alphabet();
            tier.replies.sort_by_key(|&zara| alphabet.sort_key(zara));
        }
        Ok(winners)
    }
}
