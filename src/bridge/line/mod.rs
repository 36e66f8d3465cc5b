//! The best line of play in one suit.
//!
//! `layouts` groups the ways that the cards may lie, and `search` finds the best promise: the tricks
//! that one plan is sure of in each. `declarer` then finds the cards that keep it, which `script` and
//! `words` tell and `playout` plays.

mod cards;
mod declarer;
mod goals;
mod layouts;
mod open_cards;
mod planner;
mod playout;
mod position;
mod script;
mod search;
mod step;
#[cfg(test)]
mod tests;
mod words;

use std::fmt;
use std::sync::Arc;

use num_rational::BigRational;

use super::holdings::{Missing, Unplayed};
use super::{Error, Holdings, Rank, Seat, Solver, Suit};
use crate::{Probability, Progress};
use cards::Cards;
use declarer::{Declarer, Scene};
use layouts::Layouts;
use planner::{Defence, Planner, Promise, SearchStop};
use script::{Script, ScriptWriter};

pub(crate) use playout::LinePlayout;

/// Declarer's and dummy's cards in one suit, and the search for the best way to play them.
///
/// Declarer leads to every trick, from either hand, by a plan that he fixes in advance. The defenders
/// see every card, know the plan, and may duck or play false cards. The chances are exact, and each
/// line is proven best.
///
/// ```
/// use oddsmith::bridge::Combination;
///
/// let mut suit = Combination::new(&"K32 AJ98".parse()?, [13, 13])?;
/// let line = suit.line_for(4)?;
///
/// assert_eq!(line.chance(4).to_string(), "467/1610");
/// assert!(line.to_string().starts_with("Cash the K, then finesse the J"));
/// assert_eq!(suit.line_for_most_tricks()?.mean().to_string(), "4947/1610");
/// # Ok::<(), oddsmith::bridge::Error>(())
/// ```
pub struct Combination {
    setting: Arc<LineBasis>,
    planner: Box<dyn Planner>,
    declarer: Declarer,
    progress: Progress,
}

/// What every line of one combination shares.
#[derive(Debug)]
struct LineBasis {
    unplayed: Unplayed,
    layouts: Arc<Layouts>,
}

impl Combination {
    /// South's and North's `holdings`, when West and East have `vacant` places.
    /// [`Solver::combination`] takes facts in place of those.
    ///
    /// It fails with [`Error::Split`] if only the missing cards are given, or if they do not fit.
    pub fn new(holdings: &Missing, vacant: [usize; 2]) -> Result<Self, Error> {
        Self::with_progress(holdings, vacant, &Progress::default())
    }

    /// The same, but it reports to `progress`, and stops when that is cancelled.
    pub fn with_progress(
        holdings: &Missing,
        vacant: [usize; 2],
        progress: &Progress,
    ) -> Result<Self, Error> {
        Self::of(
            Unplayed::by_vacant_places(holdings, vacant, &Default::default())?,
            progress,
        )
    }

    pub(crate) fn of(unplayed: Unplayed, progress: &Progress) -> Result<Self, Error> {
        let Some(hands) = &unplayed.ours else {
            return Err(Error::Split(
                "a line needs to know which of our hands has each card: give the two holdings, as K32 AJ98".into(),
            ));
        };
        let as_set = |ranks: &[Rank]| Cards::from_iter(ranks.iter().copied());
        let deals = unplayed
            .layouts()
            .map(|(first, deals)| (as_set(&first), deals));
        let layouts = Arc::new(Layouts::new(
            [as_set(&hands[0]), as_set(&hands[1])],
            &deals.collect(),
        ));

        Ok(Self {
            planner: search::planner(layouts.clone(), Defence::Best, progress),
            declarer: Declarer::new(layouts.clone(), progress),
            setting: Arc::new(LineBasis { unplayed, layouts }),
            progress: progress.clone(),
        })
    }

    /// Such as `South ♠K32 opposite North ♠AJ98`. An `x` has become one of the lowest cards.
    pub(crate) fn title(&self) -> String {
        self.setting.unplayed.title().unwrap_or_default()
    }

    /// The best line for each number of tricks, from the most that are possible down to the most that
    /// are certain. They fail as [`Combination::line_for`] does.
    pub fn lines(&mut self) -> Result<Vec<Line>, Error> {
        let layouts = self.setting.layouts.clone();
        let in_each = (0..layouts.all.len())
            .map(|layout| self.planner.with_open_cards(layouts.start, layout));
        let most = in_each.max().unwrap_or(0);

        self.progress.begin(u64::from(most) + 1);
        let mut lines = Vec::new();
        for tricks in (0..=most).rev() {
            let line = self.line_for(tricks)?;
            let is_certain = line.chance(tricks) == Probability::ONE;
            lines.push(line);
            self.progress.advance(1);
            if is_certain {
                break;
            }
        }
        Ok(lines)
    }

    /// The line with the best chance of `tricks` or more. Among equals it has the best mean, unless
    /// that takes long to find, and is then as short to say as was found.
    ///
    /// It fails with [`Error::OutOfReach`] after some seconds if the facts single out very many cards.
    pub fn line_for(&mut self, tricks: u8) -> Result<Line, Error> {
        let promises = self.planner.best(Some(tricks))?;
        self.simplest(promises, Some(tricks))
    }

    /// The line that takes the most tricks on average. It may be out of reach where the others are not.
    pub fn line_for_most_tricks(&mut self) -> Result<Line, Error> {
        let promises = self.planner.best(None)?;
        self.simplest(promises, None)
    }

    fn simplest(&mut self, promises: Vec<Promise>, target: Option<u8>) -> Result<Line, Error> {
        let mut lines = Vec::new();
        for promise in promises {
            let told = told_for(target, &promise);
            let scene = Scene::at_the_start(&self.setting.layouts, &promise, told);
            let declarer = &mut self.declarer;
            let script = ScriptWriter {
                declarer,
                target: told,
            }
            .script(&scene)?;
            lines.push(Line {
                setting: self.setting.clone(),
                target,
                promise,
                script,
            });
        }
        let length = |line: &Line| (!line.script.is_whole, line.to_string().len());
        Ok(lines
            .into_iter()
            .min_by_key(length)
            .ok_or(SearchStop::TooMuchWork)?)
    }
}

/// The target that the words are for. Where it is certain, what is worth telling is how to take more.
fn told_for(target: Option<u8>, promise: &Promise) -> Option<u8> {
    target.filter(|&tricks| promise.iter().any(|&taken| taken < tricks))
}

impl fmt::Debug for Combination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Combination").field(&self.title()).finish()
    }
}

impl LineBasis {
    /// Those of our hands.
    fn seats(&self) -> [Seat; 2] {
        self.unplayed.defenders.map(Seat::previous)
    }
}

impl Solver {
    /// Our cards in `suit`, as [`Combination::new`] takes them, with the layouts weighed by the facts.
    ///
    /// Unless the two `holdings` are given, the facts must settle them, or it fails with [`Error::Split`].
    ///
    /// ```
    /// use oddsmith::bridge::{Facts, Solver, Suit};
    ///
    /// let mut facts = Facts::default();
    /// facts.add_hand("S: AJ852.K4.973.A62 N: K943.A86.KQ4.753")?;
    /// facts.add_claim("E: 5-10, 6 hearts".parse()?);
    ///
    /// let line = Solver::new(&facts).combination(Suit::Spades, None)?.line_for(5)?;
    /// assert_eq!(line.chance(5).to_string(), "331466/638957");
    /// # Ok::<(), oddsmith::bridge::Error>(())
    /// ```
    pub fn combination(
        &self,
        suit: Suit,
        holdings: Option<&Missing>,
    ) -> Result<Combination, Error> {
        let unplayed = Unplayed::by_facts(self, suit, holdings, &Default::default())?.ok_or_else(|| {
            Error::Split(format!(
                "the facts do not say which {suit} we hold: give both of the declaring side's hands, or \
                 their two holdings, as K32 AJ98"
            ))
        })?;
        Combination::of(unplayed, &self.progress)
    }
}

/// One plan for a suit. It displays in a player's words: its main branch, and the turns that matter.
#[derive(Clone, Debug)]
pub struct Line {
    setting: Arc<LineBasis>,
    target: Option<u8>,
    promise: Promise,
    script: Script,
}

impl Line {
    /// The tricks that it plays for, unless it plays for the most on average.
    pub fn target(&self) -> Option<u8> {
        self.target
    }

    /// Its chance of `tricks` or more against best defence.
    pub fn chance(&self, tricks: u8) -> Probability {
        let wins = self.outcomes().filter(|&(taken, _)| taken >= tricks);
        Probability::of_u128(
            wins.map(|(_, deals)| deals).sum(),
            self.setting.layouts.total(),
        )
    }

    /// The tricks that it takes on average against best defence.
    pub fn mean(&self) -> BigRational {
        let tricks: u128 = self
            .outcomes()
            .map(|(taken, deals)| u128::from(taken) * deals)
            .sum();
        BigRational::new(tricks.into(), self.setting.layouts.total().into())
    }

    /// The ways that the missing cards may lie in which the line reaches its target. For the most
    /// tricks on average, those in which it takes the most that it ever does.
    pub fn winning_layouts(&self) -> Result<Holdings, Error> {
        let (holdings, tricks) = self.by_layout()?;
        let needed = self.target.or(tricks.iter().copied().max());
        Ok(holdings.only(|row| Some(tricks[row]) >= needed))
    }

    /// Rows that name enough cards to give the tricks in each: all of them, or else the target or none.
    pub(crate) fn by_layout(&self) -> Result<(Holdings, Vec<u8>), Error> {
        let layouts = &self.setting.layouts;
        self.setting.unplayed.rows_with(|first| {
            let first = layouts.standing_for(first.iter().copied().collect());
            let place = layouts
                .all
                .binary_search_by_key(&first, |layout| layout.first);
            let taken = place.map_or(0, |place| self.promise[place]);
            self.target
                .map_or(taken, |target| if taken >= target { target } else { 0 })
        })
    }

    /// The play when the defenders choose these cards in turn, where none is showing out.
    pub(crate) fn play(
        &self,
        chosen: &[Option<Rank>],
        progress: &Progress,
    ) -> Result<LinePlayout, Error> {
        let layouts = &self.setting.layouts;
        let scene = self.start();
        let declarer = &mut Declarer::new(layouts.clone(), progress);
        Ok(playout::play(
            declarer,
            scene,
            &self.script,
            self.target,
            self.setting.seats(),
            chosen,
        )?)
    }

    /// With what the words claim.
    fn start(&self) -> Scene {
        Scene::at_the_start(
            &self.setting.layouts,
            &self.promise,
            told_for(self.target, &self.promise),
        )
    }

    fn outcomes(&self) -> impl Iterator<Item = (u8, u128)> {
        let deals = self.setting.layouts.all.iter().map(|layout| layout.deals);
        self.promise.iter().copied().zip(deals)
    }
}

impl PartialEq for Line {
    fn eq(&self, other: &Self) -> bool {
        (&self.setting.unplayed, self.target, &self.promise)
            == (&other.setting.unplayed, other.target, &other.promise)
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.target {
            Some(tricks) if self.chance(tricks) == Probability::ZERO => {
                f.pad("No line takes so many")
            }
            _ if self.target == Some(0) || self.promise.iter().all(|&tricks| tricks == 0) => {
                f.pad("Any play")
            }
            _ => f.pad(&words::words(&self.script, self.setting.seats())),
        }
    }
}
