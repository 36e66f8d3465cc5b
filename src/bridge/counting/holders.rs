//! Finds who holds each card, by going back through the count of a division.
//!
//! The join says in how many ways the other half completes each cell of a class. Handed back
//! through the tally, that gives the deals with each layout of a suit, and so with each of its
//! cards in each pile. So all the cards together cost little more than two counts.

use super::division::Division;
use super::half::HalfWays;
use super::join;
use super::piles::CardsPerPile;
use super::price::Stop;
use super::question::Question;
use super::suit::SuitWays;
use super::tally::{FirstSuitEntry, SecondSuitEntry, Tally};
use crate::bridge::cards::Half;
use crate::bridge::{Card, Hand, Seat};

/// Going back through one half takes about this share of the time of a whole count.
const PRICE_OF_A_HALF: f64 = 0.6;

/// For each of `cards`, which are unknown, the ways that give it to each seat. A pile's cards are
/// found at its first seat.
pub fn count(division: &Division, cards: Hand) -> Result<Vec<u128>, Stop> {
    let mut counts = Vec::new();
    for half in halves_with(cards) {
        let suits = back_through(division, half, cards)?;
        for (suit, deals) in half.suits().into_iter().zip(suits) {
            let wanted = cards.cards().filter(|card| card.suit == suit);
            counts.extend(wanted.flat_map(|card| deals.by_holder(division.question, card)));
        }
    }
    Ok(counts)
}

/// How many plain counts take as long as a [`count`] of `cards`.
pub fn price_in_counts(cards: Hand) -> f64 {
    1.0 + PRICE_OF_A_HALF * halves_with(cards).count() as f64
}

fn halves_with(cards: Hand) -> impl Iterator<Item = Half> {
    let has_any = move |&half: &Half| cards.cards().any(|card| Half::of(card.suit) == half);
    Half::BOTH.into_iter().filter(has_any)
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
        let places = suit.groups.iter().map(|group| group.by_points.len());
        Self {
            suit,
            by_place: vec![0; places.sum()],
            lengths: Held::default(),
        }
    }

    /// Like cards lie in a pile equally often, so each has an equal share of what it holds of them.
    fn by_holder(&self, question: &Question, card: Card) -> [u128; Seat::ALL.len()] {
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
    fn held_of(&self, question: &Question, cards: Hand) -> Held {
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

/// The deals of `division` by each suit of `half`.
fn back_through<'a>(
    division: &Division<'a>,
    half: Half,
    wanted: Hand,
) -> Result<[SuitDeals<'a>; 2], Stop> {
    let suits = &division.halves[half];
    let plain = Hand::union([suits.first.plain, suits.second.plain]);
    let needs_lengths = !wanted.common(plain).is_empty();

    let mut tally = Tally::new(suits);
    let mut back = WayBack::new(suits, division.question.cases.grid.slots);
    let mut all_deals = 0;

    for (class, completions) in join::completions(division, half)?.iter().enumerate() {
        division.progress.check()?;

        let cells = &division.ways[half][class];
        for (ways, &completions) in cells.iter().zip(completions) {
            back.completions[ways.cell.slot as usize] = completions;
            all_deals += u128::from(ways.count) * u128::from(completions);
        }

        let pairs = &division.classes[half][class].pairs;
        tally.each_group(pairs, |group, first_entries, second_entries| {
            back.add_layouts(group, second_entries);
            if needs_lengths {
                back.add_lengths(first_entries);
            }
            for second_entry in second_entries {
                back.by_second_group[second_entry.group as usize] = 0;
            }
        });

        for ways in cells {
            back.completions[ways.cell.slot as usize] = 0;
        }
    }

    let mut both_lengths = Held::default();
    both_lengths.add(all_deals, division.sizes[half]);
    back.second.lengths = both_lengths.less(back.first.lengths);
    Ok([back.first, back.second])
}

/// The tally in reverse, for one group of the first suit at a time.
struct WayBack<'a> {
    first: SuitDeals<'a>,
    second: SuitDeals<'a>,
    /// By slot, the ways in which the other half completes the class in hand.
    completions: Vec<u64>,
    /// The deals of the group in hand and each second group, for one way to add the plain cards.
    by_second_group: Vec<u128>,
}

impl<'a> WayBack<'a> {
    fn new(suits: &'a HalfWays, slots: usize) -> Self {
        Self {
            first: SuitDeals::new(&suits.first),
            second: SuitDeals::new(&suits.second),
            completions: vec![0; slots],
            by_second_group: vec![0; suits.second.groups.len()],
        }
    }

    fn add_layouts(&mut self, group: usize, second_entries: &[SecondSuitEntry]) {
        let group = &self.first.suit.groups[group];
        let of_first = &mut self.first.by_place[group.first_place..];

        for (&(slot, ways), of_first) in group.by_points.iter().zip(of_first) {
            let onwards = &self.completions[slot as usize..];
            let mut sum = 0;
            for second in second_entries {
                let completions = u128::from(onwards[second.slot as usize]);
                let times = |ways: u64| completions * u128::from(ways);

                sum += times(second.plain_ways * second.layout_ways);
                self.second.by_place[second.place as usize] += times(ways * second.plain_ways);
                self.by_second_group[second.group as usize] += times(ways * second.layout_ways);
            }
            *of_first += sum;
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
