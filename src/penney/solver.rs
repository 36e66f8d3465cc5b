//! The front door: checks a question, picks an integer width and hands over to the engine.

use num_bigint::BigUint;

use super::counting::{U256, U448};
use super::search::Engine;
use super::{Error, Game, Outcome, Pattern, PatternSet, Patterns, Reply, Rules, Solution, Tier};
use crate::{Probability, Progress};

/// Answers questions about one game and one pattern length, on rayon's current thread pool.
///
/// A solver remembers what it has counted, so reuse it for questions of one length.
pub struct Solver {
    game: Game,
    k: usize,
    progress: Progress,
    engine: AnyWidth,
}

enum AnyWidth {
    W64(Engine<u64>),
    W128(Engine<u128>),
    W256(Engine<U256>),
    W448(Engine<U448>),
}

macro_rules! with_engine {
    ($solver:expr, $engine:ident => $work:expr) => {
        match &$solver.engine {
            AnyWidth::W64($engine) => $work,
            AnyWidth::W128($engine) => $work,
            AnyWidth::W256($engine) => $work,
            AnyWidth::W448($engine) => $work,
        }
    };
}

/// Bits that hold the largest number in a search: all orders, times the ways to place two patterns in each.
fn bits_needed(game: Game, k: usize) -> u64 {
    let cards = game.cards_in_play(k);
    let fewer = (cards / 2).min(game.deck().red()).min(game.deck().black());
    let orders = (0..fewer).fold(BigUint::from(1u8), |orders, taken| {
        orders * (cards - taken) / (taken + 1)
    });
    (orders * (cards + 2).pow(2)).bits()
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
        let engine = match bits_needed(game, k) {
            ..=64 => AnyWidth::W64(Engine::new(game, k, progress.clone())),
            65..=128 => AnyWidth::W128(Engine::new(game, k, progress.clone())),
            129..=256 => AnyWidth::W256(Engine::new(game, k, progress.clone())),
            _ => AnyWidth::W448(Engine::new(game, k, progress.clone())),
        };
        Ok(Self {
            game,
            k,
            progress: progress.clone(),
            engine,
        })
    }

    pub(crate) fn game(&self) -> Game {
        self.game
    }

    fn check_length(&self, pattern: Pattern) -> Result<(), Error> {
        if pattern.k() == self.k {
            Ok(())
        } else {
            Err(Error::UnequalLengths(self.k, pattern.k()))
        }
    }

    fn check_row(&self, yvonne: Pattern) -> Result<(), Error> {
        self.check_length(yvonne)?;
        self.game.check_playable(yvonne)?;
        self.game.check_search_limit(self.k)
    }

    /// The patterns to search, if the search is within the limits.
    pub(super) fn playable(&self) -> Result<PatternSet, Error> {
        self.game
            .check_search_limit(self.k)
            .map(|()| self.game.playable(self.k))
    }

    /// The legal replies to `yvonne`, and her own pattern if the deck holds it twice.
    pub(super) fn in_the_deck_against(&self, yvonne: Pattern) -> PatternSet {
        let reds = self.game.reply_reds(yvonne);
        PatternSet::matching(self.k, self.game.alphabet(), |zara| {
            reds.contains(&zara.reds())
        })
    }

    /// The exact result of one pair.
    ///
    /// # Errors
    /// When the patterns are equal, not of this solver's length, or not in the deck.
    pub fn pair(&self, yvonne: Pattern, zara: Pattern) -> Result<Outcome, Error> {
        self.check_length(yvonne)?;
        let deck = self.game.check_pair(yvonne, zara)?;
        Ok(with_engine!(self, engine => engine.outcome(yvonne, zara, deck))?)
    }

    /// Yvonne's chance for each pair of this solver's length, or `None` where the pair is not legal.
    pub(crate) fn chances(
        &self,
        pairs: &[(Pattern, Pattern)],
    ) -> Result<Vec<Option<Probability>>, Error> {
        Ok(with_engine!(self, engine => engine.chances(pairs))?)
    }

    /// A proven best reply to one pattern.
    ///
    /// # Errors
    /// When the pattern is not playable or not of this solver's length, or the search is past its limit.
    pub fn best_reply(&self, yvonne: Pattern) -> Result<Reply, Error> {
        self.check_row(yvonne)?;
        self.best_replies(&[yvonne])?
            .pop()
            .ok_or_else(|| Error::NoReply(self.game.spell(yvonne)))
    }

    /// Best replies to playable patterns of this solver's length, in parallel.
    pub(crate) fn best_replies(&self, patterns: &[Pattern]) -> Result<Vec<Reply>, Error> {
        Ok(with_engine!(self, engine => engine.best_replies(patterns))?)
    }

    /// The tiers that hold Zara's best `wanted` replies, best first.
    pub(crate) fn ranking(&self, yvonne: Pattern, wanted: usize) -> Result<Vec<Tier>, Error> {
        self.check_row(yvonne)?;
        if !self.game.is_all_draws(self.k) {
            return Ok(with_engine!(self, engine => engine.ranking(yvonne, wanted))?);
        }
        let legal = self.in_the_deck_against(yvonne);
        let textbook = yvonne
            .textbook_replies()
            .filter(|&zara| legal.contains(zara));
        let others = legal
            .iter()
            .filter(|&zara| zara != yvonne && !zara.is_textbook_reply_to(yvonne));
        Ok(vec![Tier {
            chance: Probability::HALF,
            count: legal.len() - usize::from(legal.contains(yvonne)),
            replies: textbook.chain(others).take(wanted).collect(),
        }])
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
        let (chance, optimal) = with_engine!(self, engine => engine.value(true))?;
        Ok(Solution {
            chance,
            optimal: Patterns::listed(self.game.alphabet(), optimal),
        })
    }

    /// The game's value alone, which needs less work than listing the patterns that tie for it.
    pub(crate) fn value(&self) -> Result<Probability, Error> {
        self.playable()?;
        if self.game.is_all_draws(self.k) {
            return Ok(Probability::HALF);
        }
        Ok(with_engine!(self, engine => engine.value(false))?.0)
    }

    pub(super) fn progress(&self) -> &Progress {
        &self.progress
    }

    /// How many rows or pairs to compute between handing results over: fewer where each is slow.
    pub(crate) fn batch_size(&self) -> usize {
        match (&self.engine, self.game.rules()) {
            (_, Rules::Tricks | Rules::Cards) | (AnyWidth::W256(_) | AnyWidth::W448(_), _) => 64,
            _ => 8192,
        }
    }
}
