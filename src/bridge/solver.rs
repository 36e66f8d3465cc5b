//! Answers to questions, given facts.

use std::cmp::Reverse;

use super::cards::{BySeat, SHAPES};
use super::claim::Term;
use super::counting::{Breakdown, Grouping, Measure, Portion, count};
use super::split::check_missing;
use super::{Claim, Distribution, Error, Facts, Hand, Scale, Seat, Shape, Suit, Who};
use crate::text::listed;
use crate::{Probability, Progress};

/// Exact answers over all the deals that agree with some [`Facts`].
///
/// Each method does its own counting, on the current rayon pool. It fails if no deal agrees with
/// the facts, or if the facts and the question together tell four hands apart and none of them is
/// fully known.
#[derive(Clone, Debug)]
pub struct Solver {
    hands: BySeat<Hand>,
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
            hands: BySeat::from_fn(|seat| facts.hand(seat)),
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
        let grouping = self.grouping([seat.into()])?;
        let Some(pile) = grouping.portion(seat.into()).pile() else {
            // The hand is known, but facts that no deal agrees with still have no answer.
            self.agreeing_total(&grouping)?;
            let shape = Shape::of(self.hands[seat].lengths());
            return Ok(vec![(shape, Probability::ONE)]);
        };

        let ways = self.agreeing(&grouping, Breakdown::Shape { pile })?;
        let total = ways.iter().sum();

        let mut possible: Vec<_> = SHAPES
            .iter()
            .zip(ways)
            .filter(|&(_, ways)| ways > 0)
            .collect();
        possible.sort_by_key(|&(_, ways)| Reverse(ways));

        Ok(possible
            .into_iter()
            .map(|(&shape, ways)| (shape, Probability::of_u128(ways, total)))
            .collect())
    }

    /// The chance that all of `claims` hold.
    pub fn chance(&self, claims: &[Claim]) -> Result<Probability, Error> {
        let grouping = self.grouping(claims.iter().map(Claim::who))?;

        let whole = self.agreeing_total(&grouping)?;
        let part = self.total(&grouping, &[&self.given, claims].concat())?;
        Ok(Probability::of_u128(part, whole))
    }

    /// The chance of the given claims themselves, with only the cards known.
    pub fn likelihood(&self) -> Result<Probability, Error> {
        let grouping = self.grouping([])?;

        let part = self.agreeing_total(&grouping)?;
        let whole = self.total(&grouping, &[])?;
        Ok(Probability::of_u128(part, whole))
    }

    /// West's length in `suit`, when East and West hold `missing` cards of it between them.
    ///
    /// It fails with [`Error::Split`] if the facts do not let them hold that many.
    pub fn split(&self, suit: Suit, missing: usize) -> Result<Distribution, Error> {
        check_missing(missing)?;

        // This claim goes first, so that a refusal never advises dropping it.
        let held = Claim::of_length(Who::EAST_WEST, suit, missing as u8);
        let mut narrowed = self.clone();
        narrowed.given.insert(0, held);

        match narrowed.length(Seat::West.into(), suit) {
            Err(Error::Impossible(_)) => Err(Error::Split(self.why_not_missing(suit, missing)?)),
            split => split,
        }
    }

    /// Whether a question about `who` is within reach.
    pub(crate) fn reaches(&self, who: Who) -> bool {
        self.grouping([who]).is_ok()
    }

    fn distribution(&self, who: Who, measure: Measure) -> Result<Distribution, Error> {
        let grouping = self.grouping([who])?;
        let portion = grouping.portion(who);

        let breakdown = match portion.pile() {
            Some(pile) => Breakdown::Measure { pile, measure },
            None => Breakdown::Total,
        };
        let ways = self.agreeing(&grouping, breakdown)?;

        let known = grouping.known_amount(who, measure);
        let unknown = grouping.unknown_amount(measure);
        let values = (0..).map(|in_pile: i32| match portion {
            Portion::Nothing | Portion::Only(_) => (known + in_pile) as u32,
            Portion::AllBut(_) => (known + unknown - in_pile) as u32,
        });
        Ok(Distribution::new(values.zip(ways)))
    }

    /// Piles that tell apart everyone who is `asked` about or named in the facts.
    fn grouping(&self, asked: impl IntoIterator<Item = Who>) -> Result<Grouping, Error> {
        let given = self.given.iter().map(Claim::who);
        let named: Vec<_> = asked.into_iter().chain(given).collect();
        Grouping::new(self.hands, self.scale, &named)
    }

    /// How many deals satisfy `claims`.
    fn total(&self, grouping: &Grouping, claims: &[Claim]) -> Result<u128, Error> {
        let ways = count(grouping, claims, Breakdown::Total, &self.progress)?;
        Ok(ways.iter().sum())
    }

    /// The ways under the given claims, of which there is at least one.
    fn agreeing(&self, grouping: &Grouping, breakdown: Breakdown) -> Result<Vec<u128>, Error> {
        let ways = count(grouping, &self.given, breakdown, &self.progress)?;
        if ways.iter().all(|&ways| ways == 0) {
            return Err(Error::Impossible(self.why_impossible(grouping)?));
        }
        Ok(ways)
    }

    fn agreeing_total(&self, grouping: &Grouping) -> Result<u128, Error> {
        Ok(self.agreeing(grouping, Breakdown::Total)?.iter().sum())
    }

    fn why_not_missing(&self, suit: Suit, missing: usize) -> Result<String, Error> {
        let (least, most) = self.length(Who::EAST_WEST, suit)?.values().into_inner();
        let held = if least == most {
            least.to_string()
        } else {
            format!("{least} to {most}")
        };

        Ok(format!(
            "on these facts East-West hold {held} {suit}, so {missing} cannot be missing"
        ))
    }

    fn why_impossible(&self, grouping: &Grouping) -> Result<String, Error> {
        let conflict = self.conflict(grouping)?;

        let cards = if self.cards_matter_to(&conflict)? {
            " with the known cards"
        } else {
            ""
        };
        let claims = listed(conflict.iter().map(|claim| format!("`{claim}`")), "and");
        let together = if conflict.len() > 1 { " together" } else { "" };

        let mut terms = conflict.iter().flat_map(Claim::terms);
        let counts_points = terms.any(|term| matches!(term, Term::Points(_)));
        let scale = if counts_points && self.scale != Scale::default() {
            format!(" on the scale {}", self.scale)
        } else {
            String::new()
        };

        Ok(format!(
            "no deal{cards} satisfies {claims}{together}{scale}"
        ))
    }

    /// Some given claims that no deal satisfies, and of which none can be spared.
    fn conflict(&self, grouping: &Grouping) -> Result<Vec<Claim>, Error> {
        let mut needed = self.given.clone();
        for place in (0..needed.len()).rev() {
            let claim = needed.remove(place);
            if self.total(grouping, &needed)? > 0 {
                needed.insert(place, claim);
            }
        }
        Ok(needed)
    }

    /// Whether the claims of `conflict` might all hold, were no cards known.
    fn cards_matter_to(&self, conflict: &[Claim]) -> Result<bool, Error> {
        let named: Vec<_> = conflict.iter().map(Claim::who).collect();

        match Grouping::new(BySeat::default(), self.scale, &named) {
            Ok(no_cards) => Ok(self.total(&no_cards, conflict)? > 0),
            // Only the known cards bring these claims within reach, so they cannot be cleared.
            Err(_) => Ok(true),
        }
    }
}
