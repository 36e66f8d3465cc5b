//! How the missing cards of a suit may lie, and what the cards played say of that.

mod by_facts;
mod choice;
mod outstanding;

#[cfg(test)]
mod tests;
mod text;
mod unplayed;

use std::cmp::Reverse;

use super::{Error, Rank, Seat, Solver, Suit};
use crate::Probability;
use text::Ranks;

pub(crate) use text::one_suit;
pub use text::{Missing, Played};
pub(crate) use unplayed::{SuitCards, Unplayed};

/// Every way that the `missing` cards may lie, when the defenders had `vacant` places before any of
/// them was `played`. [`Solver::holdings`] takes facts in place of vacant places.
///
/// The defenders are West and East, unless it is North and South who have played. A defender is
/// taken to play the cheapest card that does his job, and at random among equals: this is restricted
/// choice. It fails with [`Error::UnclearPlay`] if the answer depends on a job that [`Played`] does not give.
///
/// ```
/// use oddsmith::bridge::{Rank, Seat, holdings};
///
/// let lie = holdings(&"QJxx".parse()?, [13, 13], &"W:xx E:Q".parse()?)?;
///
/// assert_eq!(lie.chance(Seat::West, Rank::Jack).to_string(), "11/17");
/// assert_eq!(lie.rows()[0].holdings(), ["xx", "QJ"]);
/// assert_eq!(lie.rows()[0].chance().to_string(), "6/17");
/// # Ok::<(), oddsmith::bridge::Error>(())
/// ```
pub fn holdings(missing: &Missing, vacant: [usize; 2], played: &Played) -> Result<Holdings, Error> {
    Holdings::new(
        &Unplayed::by_vacant_places(missing, vacant, played)?,
        played,
    )
}

impl Solver {
    /// Every way that the defenders' cards in `suit` may lie, as [`holdings()`]
    /// gives them, but under the facts.
    ///
    /// Unless they are given, the `missing` cards are those that the declaring side is known not to
    /// have. If the facts settle that for neither side, it fails with [`Error::Split`].
    ///
    /// ```
    /// use oddsmith::bridge::{Facts, Rank, Seat, Solver, Suit};
    ///
    /// let mut facts = Facts::default();
    /// facts.add_hand("S: AJ852.K4.973.A62 N: KT93.A86.KQ4.753")?;
    /// facts.add_claim("E: 5-10, 6 hearts".parse()?);
    ///
    /// let lie = Solver::new(&facts).holdings(Suit::Spades, None, &"W:xx E:x".parse()?)?;
    /// assert!(lie.chance(Seat::West, Rank::Queen) > lie.chance(Seat::East, Rank::Queen));
    /// # Ok::<(), oddsmith::bridge::Error>(())
    /// ```
    pub fn holdings(
        &self,
        suit: Suit,
        missing: Option<&Missing>,
        played: &Played,
    ) -> Result<Holdings, Error> {
        let unplayed = Unplayed::by_facts(self, suit, missing, played)?.ok_or_else(|| {
            Error::Split(format!(
                "the facts do not say which {suit} are missing: give both of the declaring side's \
                 hands, their two holdings, as AKT32 Q4, or the missing cards, as Qxxx"
            ))
        })?;
        Holdings::new(&unplayed, played)
    }
}

/// The ways that a suit's missing cards may lie. The chances of all of them sum to 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Holdings {
    suit: Option<Suit>,
    defenders: [Seat; 2],
    missing: Ranks,
    rows: Vec<Lie>,
}

/// A holding for each defender, with the small cards as `x`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lie {
    holdings: [Ranks; 2],
    chance: Probability,
}

impl Lie {
    /// In the order of [`Holdings::defenders`]: `Qxx`, or `-` for a void.
    pub fn holdings(&self) -> [String; 2] {
        self.holdings.each_ref().map(Ranks::to_string)
    }

    /// The split, in the same order.
    pub fn lengths(&self) -> [usize; 2] {
        self.holdings.each_ref().map(Ranks::len)
    }

    /// The chance of all the layouts that it stands for.
    pub fn chance(&self) -> &Probability {
        &self.chance
    }
}

impl Unplayed {
    /// The rows, with as many cards named as it takes for each to have one `outcome`, which is told
    /// the first defender's cards.
    pub(crate) fn rows_with<T: PartialEq>(
        &self,
        outcome: impl Fn(&[Rank]) -> T,
    ) -> Result<(Holdings, Vec<T>), Error> {
        let mut finer = self.clone();
        loop {
            let by_lie = self.by_lie(&finer.outstanding);
            let is_uniform = |layouts: &Vec<(Vec<Rank>, u128)>| {
                layouts
                    .iter()
                    .all(|it| outcome(&it.0) == outcome(&layouts[0].0))
            };
            if by_lie.values().all(is_uniform) {
                let holdings = Holdings::new(&finer, &Played::default())?;
                let outcomes = holdings
                    .rows
                    .iter()
                    .map(|lie| outcome(&by_lie[&lie.holdings][0].0));
                let outcomes = outcomes.collect();
                return Ok((holdings, outcomes));
            }
            finer.outstanding.named += 1;
        }
    }
}

impl Holdings {
    pub(crate) fn new(unplayed: &Unplayed, played: &Played) -> Result<Self, Error> {
        let mut outstanding = unplayed.outstanding.clone();
        outstanding.make_room_for(played);

        let deals =
            |(lie, layouts): (_, Vec<(_, u128)>)| (lie, layouts.iter().map(|it| it.1).sum());
        let lies = unplayed
            .by_lie(&outstanding)
            .into_iter()
            .map(deals)
            .collect();
        let chances = choice::after(lies, played, unplayed.defenders, &outstanding)?;

        let mut rows = Vec::from_iter(
            chances
                .into_iter()
                .map(|(holdings, chance)| Lie { holdings, chance }),
        );
        rows.sort_by_cached_key(|lie| {
            let [first, second] = lie.lengths();
            (
                first.abs_diff(second),
                second,
                Reverse(lie.holdings[0].clone()),
            )
        });
        Ok(Self {
            suit: unplayed.suit,
            defenders: unplayed.defenders,
            missing: outstanding.holding(|_| true),
            rows,
        })
    }

    /// Just the rows at the places that are wanted.
    pub(crate) fn only(mut self, is_wanted: impl Fn(usize) -> bool) -> Self {
        let mut places = 0..;
        self.rows.retain(|_| places.next().is_some_and(&is_wanted));
        self
    }

    /// Whether in `lie` the defenders could have played these cards, where none is showing out.
    pub(crate) fn allows(&self, lie: &Lie, cards: &[(Seat, Option<Rank>)]) -> bool {
        self.defenders
            .iter()
            .zip(&lie.holdings)
            .all(|(defender, held)| {
                let own = Vec::from_iter(
                    cards
                        .iter()
                        .filter(|(seat, _)| seat == defender)
                        .map(|&(_, card)| card),
                );
                let (named, small): (Vec<Rank>, Vec<_>) = own
                    .iter()
                    .flatten()
                    .partition(|&it| self.missing.named.contains(it));
                named.iter().all(|rank| held.named.contains(rank))
                    && small.len() <= held.small
                    && (!own.contains(&None) || named.len() + small.len() == held.len())
            })
    }

    /// West and East, or North and South.
    pub fn defenders(&self) -> [Seat; 2] {
        self.defenders
    }

    /// The possible lies, grouped by split with the most even first.
    pub fn rows(&self) -> &[Lie] {
        &self.rows
    }

    /// The missing aces, kings, queens, jacks and tens, from the top.
    pub fn honours(&self) -> impl Iterator<Item = Rank> {
        let named = self.missing.named.iter().copied();
        named.filter(|&rank| rank >= Rank::Ten)
    }

    /// The chance that `seat` was dealt a missing card that the rows name. It is 0 for any other.
    pub fn chance(&self, seat: Seat, rank: Rank) -> Probability {
        let Some(defender) = self.defenders.iter().position(|&it| it == seat) else {
            return Probability::ZERO;
        };
        self.chance_of(|lie| lie.holdings[defender].named.contains(&rank))
    }

    /// The chance of the rows that are `wanted`, such as those where a line of play wins.
    pub fn chance_of(&self, is_wanted: impl Fn(&Lie) -> bool) -> Probability {
        let wanted = self.rows.iter().filter(|lie| is_wanted(lie));
        wanted.fold(Probability::ZERO, |sum, lie| sum.or_disjoint(&lie.chance))
    }

    /// `♠Q`, or `Q` if the question names no suit.
    pub(crate) fn marked(&self, cards: impl std::fmt::Display) -> String {
        format!("{}{cards}", String::from_iter(self.suit.map(Suit::symbol)))
    }

    /// The missing cards, as `♠Qxxx`.
    pub(crate) fn missing(&self) -> String {
        self.marked(&self.missing)
    }
}
