//! Chances that are worked out only as far as a comparison needs.
//!
//! Bounds decide a comparison only where they do not meet, so each comes out as it would in
//! integers.

use std::cmp::Ordering;

use super::leaders::Ties;
use super::searcher::Searcher;
use crate::penney::counting::{Count, LeadBounds, RawChance};
use crate::penney::pattern::Pair;
use crate::penney::source::{Deck, Supply};
use crate::progress::Cancelled;

/// What is known of a chance, from the cheapest to the dearest.
#[derive(Clone, Copy)]
pub enum Appraisal<N> {
    /// A score, judged by who has the first match.
    Rough(Estimated),
    /// The game itself, in floating point.
    Close(Estimated),
    Exact(RawChance<N>),
}

#[derive(Clone, Copy)]
pub struct Estimated {
    pair: Pair,
    deck: Deck,
    lead: LeadBounds,
}

impl<N: Count> Appraisal<N> {
    pub fn lead(&self) -> LeadBounds {
        match self {
            Self::Rough(estimated) | Self::Close(estimated) => estimated.lead,
            Self::Exact(chance) => chance.lead(),
        }
    }

    /// Whether this can be more than `floor`, for all that is known.
    #[inline]
    pub fn may_exceed(&self, floor: RawChance<N>) -> bool {
        match self {
            Self::Exact(chance) => floor < *chance,
            _ => !self.lead().is_surely_below(floor.lead()),
        }
    }
}

/// The chance that a pattern must reach to be of interest.
#[derive(Clone, Copy)]
pub struct Cutoff<N> {
    pub chance: Appraisal<N>,
    pub ties: Ties,
}

impl<N: Count> Searcher<'_, N> {
    /// The cheapest appraisal of Yvonne's chance, or `None` if the pair is not legal.
    #[inline]
    pub fn appraise(&mut self, pair: Pair) -> Result<Option<Appraisal<N>>, Cancelled> {
        if self.setting.has_estimates() {
            self.estimate(pair)
        } else {
            Ok(self.chance(pair)?.map(Appraisal::Exact))
        }
    }

    fn estimate(&mut self, pair: Pair) -> Result<Option<Appraisal<N>>, Cancelled> {
        self.setting.progress.check()?;
        let game = self.setting.game;
        let Some(Supply::Cards(deck)) = game.supply(pair) else {
            return Ok(None);
        };
        if game.is_even() && pair.zara == pair.yvonne.swapped() {
            return Ok(Some(Appraisal::Exact(RawChance::new(1, 2))));
        }

        let lead = self.scratch.reckoner.estimate(self.setting, pair, deck)?;
        let estimated = Estimated { pair, deck, lead };
        Ok(Some(if game.scoring().keeps_score() {
            Appraisal::Rough(estimated)
        } else {
            Appraisal::Close(estimated)
        }))
    }

    pub fn exactly(&mut self, appraisal: Appraisal<N>) -> Result<RawChance<N>, Cancelled> {
        match appraisal {
            Appraisal::Rough(Estimated { pair, deck, .. })
            | Appraisal::Close(Estimated { pair, deck, .. }) => {
                Ok(self.count_legal(pair, Supply::Cards(deck))?.chance())
            }
            Appraisal::Exact(chance) => Ok(chance),
        }
    }

    /// The next dearer appraisal of the same chance.
    fn sharpened(&mut self, appraisal: Appraisal<N>) -> Result<Appraisal<N>, Cancelled> {
        if let Appraisal::Rough(rough) = appraisal
            && let Some(lead) = self
                .setting
                .estimate_score(rough.pair, rough.deck, rough.lead)?
        {
            return Ok(Appraisal::Close(Estimated { lead, ..rough }));
        }
        self.exactly(appraisal).map(Appraisal::Exact)
    }

    /// Sharpens an appraisal that is only rough.
    pub fn closely(&mut self, appraisal: Appraisal<N>) -> Result<Appraisal<N>, Cancelled> {
        match appraisal {
            Appraisal::Rough(_) => self.sharpened(appraisal),
            _ => Ok(appraisal),
        }
    }

    /// Compares two chances, and leaves each as sharp as that took.
    #[inline]
    pub fn compare(
        &mut self,
        a: &mut Appraisal<N>,
        b: &mut Appraisal<N>,
    ) -> Result<Ordering, Cancelled> {
        match (&*a, &*b) {
            (Appraisal::Exact(a), Appraisal::Exact(b)) => Ok(a.cmp(b)),
            _ => self.compare_by_bounds(a, b),
        }
    }

    fn compare_by_bounds(
        &mut self,
        a: &mut Appraisal<N>,
        b: &mut Appraisal<N>,
    ) -> Result<Ordering, Cancelled> {
        let (lead_a, lead_b) = (a.lead(), b.lead());
        if lead_a.is_surely_below(lead_b) {
            return Ok(Ordering::Less);
        }
        if lead_b.is_surely_below(lead_a) {
            return Ok(Ordering::Greater);
        }

        match (&*a, &*b) {
            (
                Appraisal::Rough(a) | Appraisal::Close(a),
                Appraisal::Rough(b) | Appraisal::Close(b),
            ) if self.setting.are_alike(a.pair, b.pair) => {
                return Ok(Ordering::Equal);
            }
            (_, Appraisal::Rough(_)) | (Appraisal::Exact(_), _) => *b = self.sharpened(*b)?,
            _ => *a = self.sharpened(*a)?,
        }
        self.compare(a, b)
    }

    #[inline]
    pub fn exceeds(
        &mut self,
        chance: &mut Appraisal<N>,
        floor: RawChance<N>,
    ) -> Result<bool, Cancelled> {
        Ok(self.compare(chance, &mut Appraisal::Exact(floor))?.is_gt())
    }

    /// Whether `chance` is at least `floor`.
    pub fn reaches(
        &mut self,
        mut chance: Appraisal<N>,
        floor: RawChance<N>,
    ) -> Result<bool, Cancelled> {
        Ok(floor == RawChance::new(0, 1)
            || self
                .compare(&mut chance, &mut Appraisal::Exact(floor))?
                .is_ge())
    }

    /// Whether a group with this `floor` may hold a reply that leaves less than `chance`.
    #[inline]
    pub fn may_improve_on(
        &mut self,
        chance: &mut Appraisal<N>,
        floor: RawChance<N>,
    ) -> Result<bool, Cancelled> {
        // Telling a tiny chance from none would take an exact count, and seldom closes a group.
        let is_moot = matches!(chance, Appraisal::Close(_)) && floor == RawChance::new(0, 1);
        Ok(is_moot || self.exceeds(chance, floor)?)
    }

    #[inline]
    pub fn falls_short(
        &mut self,
        chance: &mut Appraisal<N>,
        cutoff: &mut Option<Cutoff<N>>,
    ) -> Result<bool, Cancelled> {
        let Some(cutoff) = cutoff else {
            return Ok(false);
        };
        let order = self.compare(chance, &mut cutoff.chance)?;
        Ok(order.is_lt() || order.is_eq() && cutoff.ties == Ties::Skipped)
    }
}
