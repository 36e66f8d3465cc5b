//! The front door: checks a question, and hands it to an engine of the right integer width.

use super::counting::{U256, U448, Width};
use super::search::{Engine, Ties};
use super::{
    Error, Game, MOST_RANKED, Outcome, Pair, Pattern, PatternSet, Patterns, Reply, Scoring,
    Solution, Tier, Timeline,
};
use crate::text::grouped;
use crate::{Probability, Progress};

/// Answers questions about one game and one pattern length, on rayon's current thread pool.
///
/// A solver remembers what it has counted, so reuse it for questions of one length.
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
    fn new(game: Game, k: usize, progress: Progress) -> Result<Self, Error> {
        Ok(match Width::for_game(game, k)? {
            Width::Bits64 => Self::Bits64(Engine::new(game, k, progress)),
            Width::Bits128 => Self::Bits128(Engine::new(game, k, progress)),
            Width::Bits256 => Self::Bits256(Engine::new(game, k, progress)),
            Width::Bits448 => Self::Bits448(Engine::new(game, k, progress)),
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
        game.check_pair_limit(k)?;

        Ok(Self {
            game,
            k,
            progress: progress.clone(),
            engine: AnyEngine::new(game, k, progress.clone())?,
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
        let playable = self.playable()?;
        if self.game.is_all_draws(self.k) {
            return Ok(Solution {
                chance: Probability::HALF,
                optimal: Patterns::Described(playable),
            });
        }

        let optimum = with_engine!(self, engine => engine.optimum(Ties::Kept))?;
        Ok(Solution {
            chance: optimum.chance,
            optimal: Patterns::listed(self.game.alphabet(), optimum.patterns),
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

    /// The patterns to search, if the search is within the limits.
    pub(super) fn playable(&self) -> Result<PatternSet, Error> {
        self.game.check_search_limit(self.k)?;
        Ok(self.game.playable(self.k))
    }

    pub(super) fn check_length(&self, pattern: Pattern) -> Result<(), Error> {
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
}
