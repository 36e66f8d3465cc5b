//! Lists the ways to share the unknown cards of one suit between the piles.
//!
//! Cards that matter to some check or to the points are *marked*, and a *layout* says which pile
//! has each. The rest are *plain*: they only add to lengths, so a multinomial counts them. A
//! *split* is all the ways that give the same lengths and look the same to every check.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::grid::GridSlot;
use super::piles::{CardsPerPile, together};
use super::price::{Meter, PricedStep, Stop, suit_allowance};
use super::question::CountQuestion;
use super::reading::{self, SuitReading};
use crate::Progress;
use crate::bridge::cards::{BySeat, Half};
use crate::bridge::{Hand, Suit};

/// One way to place the marked cards, standing for those that only swap like cards.
#[derive(Debug)]
pub struct SuitLayout {
    pub hands: BySeat<Hand>,
    pub slot: GridSlot,
    pub ways: u64,
}

/// Layouts that differ in nothing but points.
#[derive(Debug)]
pub struct LayoutGroup {
    pub marked: CardsPerPile,
    pub layouts: Vec<SuitLayout>,
    /// The ways of the layouts, added up by points.
    pub by_points: Vec<(GridSlot, u64)>,
    /// The *place* of the first of those sums, among the sums of all the suit's groups.
    pub first_place: usize,
}

impl LayoutGroup {
    pub fn ways_in(&self, slot: GridSlot) -> u64 {
        let there = self.by_points.iter().filter(|&&(own, _)| own == slot);
        there.map(|&(_, ways)| ways).sum()
    }
}

/// A layout group, and the ways to add the plain cards to it.
#[derive(Clone, Copy, Debug)]
pub struct GroupWays {
    pub group: usize,
    pub ways: u64,
}

/// All the ways to share out the suit with the same lengths and readings.
#[derive(Debug)]
pub struct SuitSplit {
    pub lengths: CardsPerPile,
    /// By result table.
    pub readings: Vec<u8>,
    /// In the order of their groups.
    pub parts: Vec<GroupWays>,
    /// The ways of all the parts, added up by points.
    pub by_points: Vec<(GridSlot, u64)>,
    /// How many sums by points the parts have between them.
    pub places: usize,
}

/// Every way that one suit can lie.
#[derive(Debug)]
pub struct SuitWays {
    /// The marked cards, in sets of like ones.
    pub marked: Vec<Hand>,
    /// If the half merges its plain cards, its second suit has them all.
    pub plain: Hand,
    pub groups: Vec<LayoutGroup>,
    /// Those that the claims might allow, by their lengths.
    pub splits: FxHashMap<CardsPerPile, Vec<SuitSplit>>,
}

impl SuitWays {
    /// How many sums by points the groups have between them.
    pub fn places(&self) -> usize {
        let last = self.groups.last();
        last.map_or(0, |group| group.first_place + group.by_points.len())
    }

    pub fn new(
        question: &CountQuestion,
        suit: Suit,
        nanoseconds: f64,
        progress: &Progress,
    ) -> Result<Self, Stop> {
        let (marked, mut plain) = like_cards(question, suit);
        let half = Half::of(suit);
        if question.merges_plain_cards(half) {
            let [first, _] = half.suits();
            plain = if suit == first {
                Hand::default()
            } else {
                Hand::union([like_cards(question, first).1, plain])
            };
        }
        let shares = |cards: &Hand| question.piles.sizes.shares_of(cards.len()).len();

        let mut meter = Meter::allowing(suit_allowance(nanoseconds), progress);
        let mut charge_for = |entries: usize| {
            meter.charge(PricedStep::Entry, entries)?;
            meter.charge(PricedStep::Reading, entries * question.tables.len())
        };

        charge_for(marked.iter().map(shares).product())?;
        let groups = groups(question, suit, layouts(question, &marked));
        charge_for(groups.len() * shares(&plain))?;

        Ok(Self {
            splits: splits(question, suit, &groups, plain),
            marked,
            plain,
            groups,
        })
    }
}

/// The sets of marked cards, and the plain cards.
fn like_cards(question: &CountQuestion, suit: Suit) -> (Vec<Hand>, Hand) {
    let scale = question.known.scale;
    let follows_points = question.cases.grid.follows_points();

    let mut marked: BTreeMap<Vec<u8>, Hand> = BTreeMap::new();
    let mut plain = Hand::default();
    for card in question
        .known
        .unknown()
        .cards()
        .filter(|card| card.suit == suit)
    {
        let points = Hand::from_iter([card]).points(scale) as u8;
        let roles = question
            .tables
            .iter()
            .map(|table| table.reading.role(card, scale));
        let roles: Vec<_> = roles.chain(follows_points.then_some(points)).collect();

        if roles.iter().all(|&role| role == 0) {
            plain.extend([card]);
        } else {
            marked.entry(roles).or_default().extend([card]);
        }
    }
    (marked.into_values().collect(), plain)
}

/// Every layout, with how many cards it gives each pile.
fn layouts(question: &CountQuestion, marked: &[Hand]) -> Vec<(CardsPerPile, SuitLayout)> {
    let nothing = SuitLayout {
        hands: BySeat::default(),
        slot: 0,
        ways: 1,
    };
    let mut layouts = vec![(CardsPerPile::default(), nothing)];

    for &cards in marked {
        let mut longer = Vec::new();
        for share in question.piles.sizes.shares_of(cards.len()) {
            let hands = question.piles.give(cards, share);
            let slot = question.slot_of(&hands);
            let ways = share.ways() as u64;

            longer.extend(layouts.iter().map(|(given, so_far)| {
                let layout = SuitLayout {
                    hands: together(so_far.hands, hands),
                    slot: so_far.slot + slot,
                    ways: so_far.ways * ways,
                };
                (*given + share, layout)
            }));
        }
        layouts = longer;
    }
    layouts
}

fn groups(
    question: &CountQuestion,
    suit: Suit,
    layouts: Vec<(CardsPerPile, SuitLayout)>,
) -> Vec<LayoutGroup> {
    let mut by_traits: BTreeMap<(CardsPerPile, Vec<u8>), Vec<SuitLayout>> = BTreeMap::new();
    for (marked, layout) in layouts {
        let traits = traits(question, suit, together(question.known.hands, layout.hands));
        by_traits.entry((marked, traits)).or_default().push(layout);
    }

    let mut places = 0;
    let group = |((marked, _), layouts): ((CardsPerPile, _), Vec<SuitLayout>)| {
        let mut by_points = BTreeMap::new();
        for layout in &layouts {
            *by_points.entry(layout.slot).or_default() += layout.ways;
        }

        let first_place = places;
        places += by_points.len();
        LayoutGroup {
            marked,
            layouts,
            first_place,
            by_points: by_points.into_iter().collect(),
        }
    };
    by_traits.into_iter().map(group).collect()
}

/// What the tables need to know of the marked cards in `hands`, besides their number.
fn traits(question: &CountQuestion, suit: Suit, hands: BySeat<Hand>) -> Vec<u8> {
    let mut traits = Vec::new();
    for table in &question.tables {
        match table.reading {
            SuitReading::Length(_) => {}
            SuitReading::Sum(who, measure, suits) if reading::depends_on_length(measure) => {
                let seats = who.seats().filter(|_| suits.includes(suit));
                let scale = question.known.scale;
                traits.extend(
                    seats.map(|seat| reading::high_cards(measure, hands[seat], suit, scale)),
                );
            }
            reading => {
                let value = reading.value(&hands, suit, question.known.scale);
                traits.push(table.simplest(suit, value));
            }
        }
    }
    traits
}

fn splits(
    question: &CountQuestion,
    suit: Suit,
    groups: &[LayoutGroup],
    plain: Hand,
) -> FxHashMap<CardsPerPile, Vec<SuitSplit>> {
    let mut parts: FxHashMap<(CardsPerPile, Vec<u8>), Vec<GroupWays>> = FxHashMap::default();
    for share in question.piles.sizes.shares_of(plain.len()) {
        let others = together(question.known.hands, question.piles.give(plain, share));
        let ways = share.ways() as u64;

        for (place, group) in groups.iter().enumerate() {
            let lengths = group.marked + share;
            let hands = together(others, group.layouts[0].hands);

            if question.piles.sizes.less(lengths).is_some()
                && let Some(readings) = readings_if_allowed(question, suit, &hands)
            {
                let part = GroupWays { group: place, ways };
                parts.entry((lengths, readings)).or_default().push(part);
            }
        }
    }

    // Sorted, because a seed has to give the same deals on every platform.
    let mut parts: Vec<_> = parts.into_iter().collect();
    parts.sort_unstable_by(|(one, _), (other, _)| one.cmp(other));

    let mut splits: FxHashMap<CardsPerPile, Vec<SuitSplit>> = FxHashMap::default();
    for ((lengths, readings), mut parts) in parts {
        parts.sort_unstable_by_key(|part| part.group);

        let mut by_points = Vec::new();
        for part in &parts {
            let sums = groups[part.group].by_points.iter();
            by_points.extend(sums.map(|&(slot, ways)| (slot, ways * part.ways)));
        }
        by_points.sort_unstable_by_key(|&(slot, _)| slot);
        let in_slot =
            |same: &[(GridSlot, u64)]| (same[0].0, same.iter().map(|&(_, ways)| ways).sum());

        splits.entry(lengths).or_default().push(SuitSplit {
            places: by_points.len(),
            by_points: by_points
                .chunk_by(|one, other| one.0 == other.0)
                .map(in_slot)
                .collect(),
            lengths,
            readings,
            parts,
        });
    }
    splits
}

/// Each table's reading of `suit`, unless these already make the claims fail.
fn readings_if_allowed(
    question: &CountQuestion,
    suit: Suit,
    hands: &BySeat<Hand>,
) -> Option<Vec<u8>> {
    let tables = &question.tables;
    let readings: Vec<_> = tables
        .iter()
        .map(|table| table.simplest(suit, table.reading.value(hands, suit, question.known.scale)))
        .collect();

    question
        .may_hold(|table| tables[table].may_pass_with(suit, readings[table]))
        .then_some(readings)
}
