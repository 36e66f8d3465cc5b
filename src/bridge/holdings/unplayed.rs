//! A suit before any card of it is played: what is missing, and how many deals have each layout.

use std::collections::BTreeMap;

use num_integer::binomial;

use super::by_facts::{SuitByFacts, defenders_of};
use super::outstanding::{Ours, Outstanding, layouts};
use super::text::{Given, Missing, Played, Ranks, one_suit};
use crate::bridge::{Error, Rank, Seat, Solver, Suit, VacantPlaces, Who};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unplayed {
    pub suit: Option<Suit>,
    pub defenders: [Seat; 2],
    /// The cards of each of our hands, if they are known. The first plays before the first defender.
    pub ours: Option<[Vec<Rank>; 2]>,
    pub(super) outstanding: Outstanding,
    /// For each of the [`layouts`]. Some are possible.
    deals: Vec<u128>,
}

/// Which cards are missing, and ours if they are known: what tells one suit combination from another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SuitCards(Vec<Rank>, Option<[Ranks; 2]>);

impl Unplayed {
    /// The cards to be `played` say only who defends, and perhaps the suit.
    pub fn by_vacant_places(
        missing: &Missing,
        vacant: [usize; 2],
        played: &Played,
    ) -> Result<Self, Error> {
        let outstanding = match &missing.given {
            Given::Theirs(theirs) => Outstanding::as_written(theirs, Rank::spots()),
            Given::Ours(ours) => Outstanding::opposite(Ours::of(ours, |_| true), &[]),
        };
        let count = outstanding.cards.len();
        let [west, east] = vacant;
        VacantPlaces { west, east }.check_room_for(count)?;

        let deals_of = |held: Vec<Rank>| match west.checked_sub(held.len()) {
            Some(room) => binomial(west + east - count, room) as u128,
            None => 0,
        };
        Ok(Self {
            suit: one_suit([missing.suit, played.suit])?,
            defenders: defenders_of(played.side().unwrap_or(Who::EAST_WEST)),
            ours: match &missing.given {
                Given::Ours(ours) => Some(outstanding.hands_opposite(ours)),
                Given::Theirs(_) => None,
            },
            deals: layouts(&outstanding.cards).map(deals_of).collect(),
            outstanding,
        })
    }

    /// The same under the facts of `solver`, unless it is not known which cards are missing.
    pub fn by_facts(
        solver: &Solver,
        suit: Suit,
        missing: Option<&Missing>,
        played: &Played,
    ) -> Result<Option<Self>, Error> {
        one_suit([Some(suit), missing.and_then(|it| it.suit), played.suit])?;

        let seen = |side: &Who| -> usize {
            side.seats()
                .map(|seat| solver.known.hands[seat].len())
                .sum()
        };
        let mut sides = vec![Who::EAST_WEST, Who::NORTH_SOUTH];
        sides.sort_by_key(seen);
        if let Some(side) = played.side() {
            sides = vec![side];
        }

        for defending in sides {
            let mut table = SuitByFacts::new(solver, suit, defending);
            let outstanding = match missing {
                Some(missing) => Some(table.take(&missing.given)?),
                None => table.settled()?,
            };
            let Some(outstanding) = outstanding else {
                continue;
            };
            let ours = match missing.map(|missing| &missing.given) {
                Some(Given::Ours(ours)) => Some(ours.clone()),
                _ => match table.our_holdings(&outstanding) {
                    // The missing cards can be counted without them.
                    Err(Error::OutOfReach(_)) => None,
                    holdings => holdings?,
                },
            };
            let deals = table.deals(&outstanding.cards, ours.as_ref())?;
            let ours = ours.map(|ours| outstanding.hands_opposite(&ours));
            return Ok(Some(Self {
                suit: Some(suit),
                defenders: table.defenders,
                ours,
                outstanding,
                deals,
            }));
        }
        Ok(None)
    }

    pub fn cards(&self) -> SuitCards {
        SuitCards(self.outstanding.cards.clone(), self.our_holdings())
    }

    /// The text that would give these cards without the facts.
    pub fn as_typed(&self) -> Missing {
        let theirs = || Given::Theirs(self.outstanding.holding(|_| true));
        Missing {
            suit: self.suit,
            given: self.our_holdings().map_or_else(theirs, Given::Ours),
        }
    }

    /// Such as `South ♠K32 opposite North ♠AJ98`, if our holdings are known.
    pub fn title(&self) -> Option<String> {
        let suit = String::from_iter(self.suit.map(Suit::symbol));
        let [first, second] = self.our_holdings()?;
        let [own, dummy] = self.defenders.map(|seat| seat.previous().name());
        Some(format!(
            "{own} {suit}{first} opposite {dummy} {suit}{second}"
        ))
    }

    fn our_holdings(&self) -> Option<[Ranks; 2]> {
        Some(self.ours.clone()?.map(|mut named| {
            named.sort_unstable_by(|a, b| b.cmp(a));
            Ranks { named, small: 0 }
        }))
    }

    /// The first defender's cards in each layout, with its deals.
    pub fn layouts(&self) -> impl Iterator<Item = (Vec<Rank>, u128)> {
        layouts(&self.outstanding.cards).zip(self.deals.iter().copied())
    }

    /// The same for those that are possible, grouped as the rows of `outstanding` write them.
    pub(super) fn by_lie(
        &self,
        outstanding: &Outstanding,
    ) -> BTreeMap<[Ranks; 2], Vec<(Vec<Rank>, u128)>> {
        let mut by_lie: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (held, deals) in self.layouts().filter(|&(_, deals)| deals > 0) {
            let lie = [true, false]
                .map(|is_first| outstanding.holding(|rank| held.contains(&rank) == is_first));
            by_lie.entry(lie).or_default().push((held, deals));
        }
        by_lie
    }
}
