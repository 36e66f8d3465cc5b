//! Finds how often each seat holds each card, for all the cards at once.
//!
//! A count goes from single suits to pairs of suits, and on to whole deals. This retraces those
//! steps, to learn how many whole deals have each layout of a suit, and so each card in each place.
//! That costs about three counts.

use std::collections::BTreeSet;

use super::division::Division;
use super::half::HalfWays;
use super::join;
use super::parting::Parting;
use super::piles::CardsPerPile;
use super::pool::SeatPool;
use super::price::{Meter, Stop};
use super::question::CountQuestion;
use super::suit::SuitWays;
use super::tally::{Completions, FirstSuitEntry, HalfTally, SecondSuitEntry, zero_completions};
use crate::bridge::cards::Half;
use crate::bridge::{Card, Hand, Seat};

/// Going back through one half takes about this share of the time of a whole count.
const PRICE_OF_A_HALF: f64 = 0.9;

/// Ways, by the place in [`Seat::ALL`] of the seat that holds some card.
type ByHolder = [u128; Seat::ALL.len()];

/// For each of `cards`, which are unknown, the ways that give it to each seat. A pile's cards are
/// found at its first seat.
pub fn count(division: &Division, cards: Hand) -> Result<Vec<u128>, Stop> {
    let mut counts = Vec::new();
    for half in halves_with(cards) {
        let own = cards.cards().filter(|card| Half::of(card.suit) == half);
        let own: Vec<_> = own.collect();

        counts.extend(match &division.question.pool {
            Some(pool) => with_pool(division, pool, half, &own)?,
            None => {
                let completions = join::completions(division, &division.ways, half)?;
                back_through(division, half, &completions, &own)?
            }
        });
    }
    Ok(counts.concat())
}

/// How many plain counts take as long as a [`count`] of `cards`.
pub fn price_in_counts(cards: Hand) -> f64 {
    1.0 + PRICE_OF_A_HALF * halves_with(cards).count() as f64
}

fn halves_with(cards: Hand) -> impl Iterator<Item = Half> {
    let has_any = move |&half: &Half| cards.cards().any(|card| Half::of(card.suit) == half);
    Half::BOTH.into_iter().filter(has_any)
}

/// Finds the `cards` in the pool, and then, for each value, which of those its first seat takes.
fn with_pool(
    division: &Division,
    pool: &SeatPool,
    half: Half,
    cards: &[Card],
) -> Result<Vec<ByHolder>, Stop> {
    let values: BTreeSet<_> = cards.iter().map(|&card| pool.value_of(card)).collect();
    let included = [None].into_iter().chain(values.into_iter().map(Some));
    let mut sums: Vec<_> = included
        .map(|value| (value, zero_completions(&division.ways[half])))
        .collect();

    for parting in Parting::all(division, pool) {
        let ways = parting.ways(&mut Meter::unlimited(division.progress))?;
        let completions = join::completions(division, &ways, half)?;
        parting.hand_back(half, &ways[half], &completions, &mut sums);
    }

    let [first, second] = pool.seats.map(|seat| seat as usize);
    let mut counts = back_through(division, half, &sums[0].1, cards)?;
    for (value, completions) in &sums[1..] {
        let has_value = |card: &Card| Some(pool.value_of(*card)) == *value;
        let own: Vec<_> = cards.iter().copied().filter(has_value).collect();
        let taken = back_through(division, half, completions, &own)?;

        let of_own = cards
            .iter()
            .zip(&mut counts)
            .filter(|(card, _)| has_value(card));
        for ((_, count), taken) in of_own.zip(taken) {
            count[second] = count[first] - taken[first];
            count[first] = taken[first];
        }
    }
    Ok(counts)
}

/// The cards that each pile has, added up over some deals.
#[derive(Clone, Copy, Default)]
struct Held([u128; 4]);

impl Held {
    fn add(&mut self, deals: u128, in_each: CardsPerPile) {
        for (held, cards) in self.0.iter_mut().zip(in_each.0) {
            *held += deals * u128::from(cards);
        }
    }

    fn less(self, part: Self) -> Self {
        Self(std::array::from_fn(|pile| self.0[pile] - part.0[pile]))
    }
}

/// The deals of a division, by how one suit lies.
struct SuitDeals<'a> {
    suit: &'a SuitWays,
    /// By place, the deals for each way to lay the marked cards out with that group and points.
    by_place: Vec<u128>,
    /// Of the whole suit. It is added up only if a plain card is wanted.
    lengths: Held,
}

impl<'a> SuitDeals<'a> {
    fn new(suit: &'a SuitWays) -> Self {
        Self {
            suit,
            by_place: vec![0; suit.places()],
            lengths: Held::default(),
        }
    }

    /// Like cards lie in a pile equally often, so each has an equal share of what it holds of them.
    fn by_holder(&self, question: &CountQuestion, card: Card) -> ByHolder {
        let suit = self.suit;
        let (like, held) = match suit.marked.iter().find(|like| like.contains(card)) {
            Some(&like) => (like, self.held_of(question, like)),
            None => {
                let marked = self.held_of(question, suit.plain.others());
                (suit.plain, self.lengths.less(marked))
            }
        };

        let mut by_seat = [0; Seat::ALL.len()];
        for (seat, held) in question.piles.first_seats().zip(held.0) {
            by_seat[seat as usize] = held / like.len() as u128;
        }
        by_seat
    }

    /// What the piles hold of the marked cards among `cards`.
    fn held_of(&self, question: &CountQuestion, cards: Hand) -> Held {
        let mut held = Held::default();
        for group in &self.suit.groups {
            for layout in &group.layouts {
                let earlier = group.by_points.partition_point(|&(at, _)| at < layout.slot);
                let deals = self.by_place[group.first_place + earlier];
                let in_each = question.piles.share_of(cards, &layout.hands);
                held.add(deals * u128::from(layout.ways), in_each);
            }
        }
        held
    }
}

/// Who holds each of `cards`, when the ways of `half` have these `completions`.
fn back_through(
    division: &Division,
    half: Half,
    completions: &Completions,
    cards: &[Card],
) -> Result<Vec<ByHolder>, Stop> {
    let suits = &division.halves[half];
    let plain = Hand::union([suits.first.plain, suits.second.plain]);
    let needs_lengths = cards.iter().any(|&card| plain.contains(card));

    let (_, slots) = division.question.tallied_cells(half);
    let mut tally = HalfTally::new(suits);
    let mut back = WayBack::new(suits, slots);
    let mut all_deals = 0;

    for (class, completions) in completions.iter().enumerate() {
        division.progress.check()?;

        let cells = &division.ways[half][class];
        for (ways, &completions) in cells.iter().zip(completions) {
            back.completions[ways.cell.slot as usize] = completions;
            all_deals += u128::from(ways.count) * u128::from(completions);
        }

        let pairs = &division.classes[half][class].pairs;
        tally.each_group(pairs, |group, first_entries, second_entries| {
            back.add_first_layouts(group, second_entries);
            back.add_second_layouts(second_entries);
            if needs_lengths {
                back.add_lengths(first_entries);
            }
        });

        for ways in cells {
            back.completions[ways.cell.slot as usize] = 0;
        }
    }

    let mut both_lengths = Held::default();
    both_lengths.add(all_deals, division.sizes[half]);
    back.second.lengths = both_lengths.less(back.first.lengths);

    let by_holder = |&card: &Card| {
        let is_first = card.suit == half.suits()[0] && !suits.second.plain.contains(card);
        let suit = if is_first { &back.first } else { &back.second };
        suit.by_holder(division.question, card)
    };
    Ok(cards.iter().map(by_holder).collect())
}

/// The tally in reverse, for one group of the first suit at a time.
struct WayBack<'a> {
    first: SuitDeals<'a>,
    second: SuitDeals<'a>,
    /// By slot, the ways in which the other half completes the class in hand.
    completions: Vec<u64>,
    /// The deals of the group in hand and each second group, for one way to add the plain cards.
    by_second_group: Vec<u128>,
    /// Those of each second entry, for one of its ways.
    by_entry: Vec<u128>,
}

impl<'a> WayBack<'a> {
    fn new(suits: &'a HalfWays, slots: usize) -> Self {
        Self {
            first: SuitDeals::new(&suits.first),
            second: SuitDeals::new(&suits.second),
            completions: vec![0; slots],
            by_second_group: vec![0; suits.second.groups.len()],
            by_entry: Vec::new(),
        }
    }

    fn add_first_layouts(&mut self, group: usize, second_entries: &[SecondSuitEntry]) {
        self.by_entry.clear();
        self.by_entry.resize(second_entries.len(), 0);

        let group = &self.first.suit.groups[group];
        for (place, &(slot, ways)) in (group.first_place..).zip(&group.by_points) {
            let onwards = &self.completions[slot as usize..];
            let mut deals = 0;
            for (entry, of_entry) in second_entries.iter().zip(&mut self.by_entry) {
                let completions = u128::from(onwards[entry.slot as usize]);
                deals += completions * u128::from(entry.ways);
                *of_entry += completions * u128::from(ways);
            }
            self.first.by_place[place] += deals;
        }
    }

    fn add_second_layouts(&mut self, second_entries: &[SecondSuitEntry]) {
        // A group has an entry for each of its sums by points, in their order.
        let mut start = 0;
        while let Some(entry) = second_entries.get(start) {
            let group = &self.second.suit.groups[entry.group as usize];
            let plain_ways = entry.ways / group.by_points[0].1;

            let mut of_group = 0;
            for (place, &(_, ways)) in (group.first_place..).zip(&group.by_points) {
                self.second.by_place[place] += self.by_entry[start] * u128::from(plain_ways);
                of_group += self.by_entry[start] * u128::from(ways);
                start += 1;
            }
            self.by_second_group[entry.group as usize] = of_group;
        }
    }

    fn add_lengths(&mut self, first_entries: &[FirstSuitEntry]) {
        for &FirstSuitEntry { pair, ways } in first_entries {
            let parts = pair.second.parts.iter();
            let deals = parts.map(|part| self.by_second_group[part.group] * u128::from(part.ways));
            let deals = deals.sum::<u128>() * u128::from(ways);
            self.first.lengths.add(deals, pair.first.lengths);
        }
    }
}
