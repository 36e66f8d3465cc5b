//! How the missing cards of a suit may lie, and what the cards played say of that.

mod outstanding;
mod table;
#[cfg(test)]
mod tests;
mod text;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use num_bigint::BigUint;
use num_integer::binomial;

use super::{Error, Rank, Seat, Solver, Suit, VacantPlaces, Who};
use crate::Probability;
use outstanding::{Ours, Outstanding};
use table::Table;
use text::{Given, Play, Ranks};

pub use text::{Missing, Played};

/// 13!, which the product of the defenders' numbers of choices always divides.
const ALL_ORDERS: u64 = 6_227_020_800;

/// Every way that the `missing` cards may lie, when the defenders had `vacant` places before any of
/// them was `played`. [`Solver::holdings`] takes facts in place of vacant places.
///
/// The defenders are West and East, unless it is North and South who have played. A defender is
/// taken to play from his lowest cards, and at random among equals: this is restricted choice.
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
    let deals = layouts(&outstanding.cards).map(deals_of).collect();
    let defenders = defenders_of(played.side().unwrap_or(Who::EAST_WEST));
    let suit = one_suit([missing.suit, played.suit])?;
    Holdings::new(suit, defenders, outstanding, deals, played)
}

/// The holdings under the facts of `solver`, unless it is not known which cards are missing.
pub(super) fn by_facts(
    solver: &Solver,
    suit: Suit,
    missing: Option<&Missing>,
    played: &Played,
) -> Result<Option<Holdings>, Error> {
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
        let mut table = Table::new(solver, suit, defending);
        let outstanding = match missing {
            Some(missing) => Some(table.take(&missing.given)?),
            None => table.settled()?,
        };
        if let Some(outstanding) = outstanding {
            let deals = table.deals(&outstanding.cards)?;
            return Holdings::new(Some(suit), table.defenders, outstanding, deals, played)
                .map(Some);
        }
    }
    Ok(None)
}

/// The suit that the parts of a question name, if any does.
pub(crate) fn one_suit(
    named: impl IntoIterator<Item = Option<Suit>>,
) -> Result<Option<Suit>, Error> {
    let mut named = named.into_iter().flatten();
    let suit = named.next();
    match (suit, named.find(|&other| Some(other) != suit)) {
        (Some(suit), Some(other)) => Err(Error::Play(format!(
            "the suit is {suit}, but {other} are given: write - for a discard"
        ))),
        _ => Ok(suit),
    }
}

fn defenders_of(side: Who) -> [Seat; 2] {
    if side == Who::EAST_WEST {
        [Seat::West, Seat::East]
    } else {
        [Seat::North, Seat::South]
    }
}

/// The first defender's share of `cards` in every layout: bit N of its place is for card N.
fn layouts(cards: &[Rank]) -> impl Iterator<Item = Vec<Rank>> {
    (0..1usize << cards.len()).map(|bits| {
        let places = (0..cards.len()).filter(|place| bits >> place & 1 == 1);
        places.map(|place| cards[place]).collect()
    })
}

/// The ways that a suit's missing cards may lie. Their chances sum to 1.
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

/// A lie that the play so far allows.
struct Candidate {
    dealt: [Ranks; 2],
    left: [Ranks; 2],
    deals: u128,
    /// The chance of the play so far is one in this.
    choices: u64,
}

impl Candidate {
    /// Whether the defender would make `play` next.
    fn follow(&mut self, defender: usize, play: Play, outstanding: &Outstanding) -> bool {
        let left = &mut self.left[defender];
        match play {
            Play::ShowsOut => left.len() == 0,
            Play::Small if left.small == 0 => false,
            Play::Small => {
                left.small -= 1;
                true
            }
            Play::Card(rank) => {
                let equals = outstanding.equals_of(rank);
                let is_lowest =
                    left.small == 0 && left.named.last().is_some_and(|it| equals.contains(it));
                if !is_lowest || !left.named.contains(&rank) {
                    return false;
                }
                self.choices *= left.named.iter().filter(|it| equals.contains(it)).count() as u64;
                left.named.retain(|&other| other != rank);
                true
            }
        }
    }
}

impl Holdings {
    /// From the `deals` for each of the [`layouts`], of which some are possible.
    fn new(
        suit: Option<Suit>,
        defenders: [Seat; 2],
        mut outstanding: Outstanding,
        deals: Vec<u128>,
        played: &Played,
    ) -> Result<Self, Error> {
        outstanding.make_room_for(played);
        let missing = outstanding.holding(|_| true);

        let mut by_lie: BTreeMap<[Ranks; 2], u128> = BTreeMap::new();
        for (held, deals) in layouts(&outstanding.cards).zip(deals) {
            if deals > 0 {
                let lie = [true, false]
                    .map(|is_first| outstanding.holding(|rank| held.contains(&rank) == is_first));
                *by_lie.entry(lie).or_default() += deals;
            }
        }

        let candidate = |(dealt, deals): ([Ranks; 2], u128)| Candidate {
            left: dealt.clone(),
            dealt,
            deals,
            choices: 1,
        };
        let mut candidates: Vec<_> = by_lie.into_iter().map(candidate).collect();
        let mut small_left = outstanding.small();

        for &(seat, written) in &played.plays {
            let blame = |why: &str| {
                Error::Play(format!(
                    "{} cannot play {}: {why}",
                    seat.name(),
                    written.name()
                ))
            };
            let play = match written {
                Play::Card(rank) if outstanding.may_be_small(rank) => Play::Small,
                Play::Card(rank) if !outstanding.named().contains(&rank) => {
                    return Err(blame(&format!(
                        "it is not among the missing cards, {missing}"
                    )));
                }
                play => play,
            };
            if play == Play::Small {
                small_left = small_left.checked_sub(1).ok_or_else(|| {
                    blame(&format!("no x is left of the missing cards, {missing}"))
                })?;
            }

            let defender = usize::from(seat == defenders[1]);
            candidates.retain_mut(|candidate| candidate.follow(defender, play, &outstanding));
            if candidates.is_empty() {
                return Err(blame(&format!(
                    "no lie of {missing} allows it here, if a defender follows suit with his lowest cards first"
                )));
            }
        }

        let weight = |it: &Candidate| BigUint::from(it.deals) * (ALL_ORDERS / it.choices);
        let total: BigUint = candidates.iter().map(weight).sum();
        let lie = |candidate: Candidate| Lie {
            chance: Probability::of_big(weight(&candidate), total.clone()),
            holdings: candidate.dealt,
        };

        let mut rows: Vec<_> = candidates.into_iter().map(lie).collect();
        rows.sort_by_cached_key(|lie| {
            let [first, second] = lie.lengths();
            (
                first.abs_diff(second),
                second,
                Reverse(lie.holdings[0].clone()),
            )
        });
        Ok(Self {
            suit,
            defenders,
            missing,
            rows,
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
