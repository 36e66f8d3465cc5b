//! Answers to questions, given facts.

use super::counting::{Tally, count};
use super::error::listed;
use super::piles::{Layout, Measure, Share};
use super::shape::SHAPES;
use super::split::check_missing;
use super::{Claim, Distribution, Error, Facts, Hand, Scale, Seat, Shape, Suit, Who};
use crate::{Probability, Progress};

/// Exact answers over all the deals that agree with some [`Facts`].
///
/// Each method does its own counting, on the current rayon pool. It fails if no deal agrees with the facts, or
/// if the facts and the question together tell four hands apart and none of them is fully known.
#[derive(Clone, Debug)]
pub struct Solver {
    hands: [Hand; 4],
    given: Vec<Claim>,
    scale: Scale,
    progress: Progress,
}

impl Solver {
    /// A solver that is not watched or cancelled.
    pub fn new(facts: &Facts) -> Self {
        Self::with_progress(facts, &Progress::default())
    }

    /// A solver that reports to `progress`, and stops when that is cancelled.
    pub fn with_progress(facts: &Facts, progress: &Progress) -> Self {
        Self {
            hands: Seat::ALL.map(|seat| facts.hand(seat)),
            given: facts.claims().to_vec(),
            scale: facts.scale(),
            progress: progress.clone(),
        }
    }

    /// The points of a seat or side.
    pub fn points(&self, who: Who) -> Result<Distribution, Error> {
        self.distribution(who, Measure::Points)
    }

    /// The cards that a seat or side holds in `suit`.
    pub fn length(&self, who: Who, suit: Suit) -> Result<Distribution, Error> {
        self.distribution(who, Measure::Length(suit))
    }

    /// The patterns that `seat` can have, the likeliest first.
    pub fn shapes(&self, seat: Seat) -> Result<Vec<(Shape, Probability)>, Error> {
        let layout = self.layout([seat.into()])?;
        let Some(pile) = layout.share(seat.into()).pile() else {
            self.agreeing(&layout, Tally::Total)?;
            return Ok(vec![(
                Shape::of(self.hands[seat as usize].lengths()),
                Probability::ONE,
            )]);
        };
        let ways = self.agreeing(&layout, Tally::Shape(pile))?;
        let total = ways.iter().sum();
        let mut possible: Vec<_> = SHAPES
            .iter()
            .zip(ways)
            .filter(|&(_, ways)| ways > 0)
            .collect();
        possible.sort_by_key(|&(_, ways)| std::cmp::Reverse(ways));
        Ok(possible
            .into_iter()
            .map(|(&shape, ways)| (shape, Probability::of_u128(ways, total)))
            .collect())
    }

    /// The chance that all of `claims` hold.
    pub fn chance(&self, claims: &[Claim]) -> Result<Probability, Error> {
        let layout = self.layout(claims.iter().map(Claim::who))?;
        let whole = self.agreeing(&layout, Tally::Total)?.iter().sum();
        Ok(Probability::of_u128(
            self.total(&layout, &[&self.given, claims].concat())?,
            whole,
        ))
    }

    /// The chance of the given claims themselves, with only the cards known.
    pub fn likelihood(&self) -> Result<Probability, Error> {
        let layout = self.layout([])?;
        let part = self.agreeing(&layout, Tally::Total)?.iter().sum();
        Ok(Probability::of_u128(part, self.total(&layout, &[])?))
    }

    /// Whether a question about `who` is within reach.
    pub(crate) fn reaches(&self, who: Who) -> bool {
        self.layout([who]).is_ok()
    }

    /// West's length in `suit`, when East-West hold `missing` cards of it.
    pub(crate) fn split(&self, suit: Suit, missing: usize) -> Result<Distribution, Error> {
        check_missing(missing)?;
        let mut narrowed = self.clone();
        // First, so that a refusal never advises dropping it.
        narrowed
            .given
            .insert(0, Claim::of_length(Who::EAST_WEST, suit, missing as u8));
        match narrowed.length(Seat::West.into(), suit) {
            Err(Error::Impossible(_)) => {
                let (least, most) = self.length(Who::EAST_WEST, suit)?.values().into_inner();
                let held = if least == most {
                    least.to_string()
                } else {
                    format!("{least} to {most}")
                };
                Err(Error::Split(format!(
                    "on these facts East-West hold {held} {suit}, so {missing} cannot be missing"
                )))
            }
            split => split,
        }
    }

    fn distribution(&self, who: Who, measure: Measure) -> Result<Distribution, Error> {
        let layout = self.layout([who])?;
        let share = layout.share(who);
        let ways = self.agreeing(
            &layout,
            share
                .pile()
                .map_or(Tally::Total, |pile| Tally::Measure(pile, measure)),
        )?;
        let [known, unknown] =
            [layout.known(who), layout.unknown].map(|cards| layout.measure(cards, measure));
        let value = |in_pile: i32| match share {
            Share::Nothing | Share::Only(_) => known + in_pile,
            Share::AllBut(_) => known + unknown - in_pile,
        };
        Ok(Distribution::new(
            (0..).map(|in_pile| value(in_pile) as u32).zip(ways),
        ))
    }

    fn layout(&self, asked: impl IntoIterator<Item = Who>) -> Result<Layout, Error> {
        let named: Vec<_> = asked
            .into_iter()
            .chain(self.given.iter().map(Claim::who))
            .collect();
        Layout::new(self.hands, self.scale, &named)
    }

    fn ways(&self, layout: &Layout, claims: &[Claim], tally: Tally) -> Result<Vec<u128>, Error> {
        match layout.piles(claims) {
            Some(piles) => Ok(count(layout, piles, tally, &self.progress)?),
            None => Ok(Vec::new()),
        }
    }

    fn total(&self, layout: &Layout, claims: &[Claim]) -> Result<u128, Error> {
        Ok(self.ways(layout, claims, Tally::Total)?.iter().sum())
    }

    /// The ways under the given claims, of which there is at least one.
    fn agreeing(&self, layout: &Layout, tally: Tally) -> Result<Vec<u128>, Error> {
        let ways = self.ways(layout, &self.given, tally)?;
        if ways.iter().any(|&ways| ways > 0) {
            Ok(ways)
        } else {
            Err(Error::Impossible(self.conflict(layout)?))
        }
    }

    /// Names some given claims that no deal satisfies, and of which none can be spared.
    fn conflict(&self, layout: &Layout) -> Result<String, Error> {
        let mut needed = self.given.clone();
        for place in (0..needed.len()).rev() {
            let claim = needed.remove(place);
            if self.total(layout, &needed)? > 0 {
                needed.insert(place, claim);
            }
        }
        let named: Vec<_> = needed.iter().map(Claim::who).collect();
        let cards_matter = match Layout::new(Default::default(), self.scale, &named) {
            Ok(no_cards) => self.total(&no_cards, &needed)? > 0,
            // Only the known cards bring these claims within reach, so they cannot be cleared.
            Err(_) => true,
        };
        let claims: Vec<_> = needed.iter().map(|claim| format!("`{claim}`")).collect();
        let cards = if cards_matter {
            " with the known cards"
        } else {
            ""
        };
        let together = if claims.len() > 1 { " together" } else { "" };
        Ok(format!(
            "no deal{cards} satisfies {}{together}",
            listed(&claims)
        ))
    }
}
