//! The ways to share out the unknown cards of one suit.
//!
//! Cards that some check or the points can notice are *marked*, and the rest are *plain*. The ways
//! to place the plain cards depend only on how many marked ones each pile has, so layouts of the
//! marked cards are counted in families, and told apart by points as late as possible.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::grid::Slot;
use super::piles::{Share, together};
use super::reading::{self, Reading};
use super::setup::Setup;
use super::work::{Meter, SUIT_ALLOWANCE, Step, Stop};
use crate::Progress;
use crate::bridge::cards::BySeat;
use crate::bridge::{Hand, Suit};

/// One way to place the marked cards, standing for those that only swap like cards.
#[derive(Debug)]
pub(super) struct Layout {
    pub(super) hands: BySeat<Hand>,
    pub(super) slot: Slot,
    pub(super) ways: u64,
}

/// Layouts that differ in nothing but points.
#[derive(Debug)]
pub(super) struct Family {
    pub(super) marked: Share,
    pub(super) layouts: Vec<Layout>,
    /// The ways of the layouts, added up by points.
    pub(super) by_points: Vec<(Slot, u64)>,
}

impl Family {
    pub(super) fn ways_in(&self, slot: Slot) -> u64 {
        let there = self.by_points.iter().filter(|&&(own, _)| own == slot);
        there.map(|&(_, ways)| ways).sum()
    }
}

/// A family, and the ways to add the plain cards to it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Part {
    pub(super) family: usize,
    pub(super) ways: u64,
}

/// All the ways to share out the suit with the same lengths and readings.
#[derive(Debug)]
pub(super) struct Sharing {
    pub(super) lengths: Share,
    /// By gauge.
    pub(super) readings: Vec<u8>,
    /// In the order of their families.
    pub(super) parts: Vec<Part>,
}

#[derive(Debug)]
pub(super) struct SuitWays {
    /// The marked cards, in sets of like ones.
    pub(super) marked: Vec<Hand>,
    pub(super) plain: Hand,
    pub(super) families: Vec<Family>,
    /// Those that the claims might allow, by their lengths.
    pub(super) sharings: FxHashMap<Share, Vec<Sharing>>,
}

impl SuitWays {
    pub(super) fn new(setup: &Setup, suit: Suit, progress: &Progress) -> Result<Self, Stop> {
        let (marked, plain) = like_cards(setup, suit);
        let shares = |cards: &Hand| setup.piles.sizes.parts(cards.len()).len();

        let mut meter = Meter::allowing(SUIT_ALLOWANCE, progress);
        let mut charge_for = |entries: usize| {
            meter.charge(Step::Entry, entries)?;
            meter.charge(Step::Reading, entries * setup.gauges.len())
        };

        charge_for(marked.iter().map(shares).product())?;
        let families = families(setup, suit, layouts(setup, &marked));
        charge_for(families.len() * shares(&plain))?;

        Ok(Self {
            sharings: sharings(setup, suit, &families, plain),
            marked,
            plain,
            families,
        })
    }
}

/// The sets of marked cards, and the plain cards.
fn like_cards(setup: &Setup, suit: Suit) -> (Vec<Hand>, Hand) {
    let scale = setup.known.scale;
    let follows_points = setup.cases.grid.follows_points();

    let mut marked: BTreeMap<Vec<u8>, Hand> = BTreeMap::new();
    let mut plain = Hand::default();
    for card in setup
        .known
        .unknown()
        .cards()
        .filter(|card| card.suit == suit)
    {
        let points = Hand::from_iter([card]).points(scale) as u8;
        let roles = setup
            .gauges
            .iter()
            .map(|gauge| gauge.reading.role(card, scale));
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
fn layouts(setup: &Setup, marked: &[Hand]) -> Vec<(Share, Layout)> {
    let nothing = Layout {
        hands: BySeat::default(),
        slot: 0,
        ways: 1,
    };
    let mut layouts = vec![(Share::default(), nothing)];

    for &cards in marked {
        let mut longer = Vec::new();
        for share in setup.piles.sizes.parts(cards.len()) {
            let hands = setup.piles.give(cards, share);
            let slot = setup.cases.grid.slot_of(&hands, &setup.known);
            let ways = share.ways() as u64;

            longer.extend(layouts.iter().map(|(given, so_far)| {
                let layout = Layout {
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

fn families(setup: &Setup, suit: Suit, layouts: Vec<(Share, Layout)>) -> Vec<Family> {
    let mut by_traits: BTreeMap<(Share, Vec<u8>), Vec<Layout>> = BTreeMap::new();
    for (marked, layout) in layouts {
        let traits = traits(setup, suit, together(setup.known.hands, layout.hands));
        by_traits.entry((marked, traits)).or_default().push(layout);
    }

    let family = |((marked, _), layouts): ((Share, _), Vec<Layout>)| {
        let mut by_points = BTreeMap::new();
        for layout in &layouts {
            *by_points.entry(layout.slot).or_default() += layout.ways;
        }

        Family {
            marked,
            layouts,
            by_points: by_points.into_iter().collect(),
        }
    };
    by_traits.into_iter().map(family).collect()
}

/// What the gauges need to know of the marked cards in `hands`, besides their number.
fn traits(setup: &Setup, suit: Suit, hands: BySeat<Hand>) -> Vec<u8> {
    let mut traits = Vec::new();
    for gauge in &setup.gauges {
        match gauge.reading {
            Reading::Length(_) => {}
            Reading::Sum(who, measure, suits) if reading::depends_on_length(measure) => {
                let seats = who.seats().filter(|_| suits.includes(suit));
                let scale = setup.known.scale;
                traits.extend(
                    seats.map(|seat| reading::high_cards(measure, hands[seat], suit, scale)),
                );
            }
            reading => {
                let value = reading.value(&hands, suit, setup.known.scale);
                traits.push(gauge.simplest(suit, value));
            }
        }
    }
    traits
}

fn sharings(
    setup: &Setup,
    suit: Suit,
    families: &[Family],
    plain: Hand,
) -> FxHashMap<Share, Vec<Sharing>> {
    let mut parts: FxHashMap<(Share, Vec<u8>), Vec<Part>> = FxHashMap::default();
    for share in setup.piles.sizes.parts(plain.len()) {
        let others = together(setup.known.hands, setup.piles.give(plain, share));
        let ways = share.ways() as u64;

        for (
            family,
            Family {
                marked, layouts, ..
            },
        ) in families.iter().enumerate()
        {
            let lengths = *marked + share;
            let hands = together(others, layouts[0].hands);

            if setup.piles.sizes.less(lengths).is_some()
                && let Some(readings) = readings_if_allowed(setup, suit, &hands)
            {
                let part = Part { family, ways };
                parts.entry((lengths, readings)).or_default().push(part);
            }
        }
    }

    // Sorted, because a seed has to give the same deals on every platform.
    let mut parts: Vec<_> = parts.into_iter().collect();
    parts.sort_unstable_by(|(one, _), (other, _)| one.cmp(other));

    let mut sharings: FxHashMap<Share, Vec<Sharing>> = FxHashMap::default();
    for ((lengths, readings), mut parts) in parts {
        parts.sort_unstable_by_key(|part| part.family);
        sharings.entry(lengths).or_default().push(Sharing {
            lengths,
            readings,
            parts,
        });
    }
    sharings
}

/// Each gauge's reading of `suit`, unless these already make the claims fail.
fn readings_if_allowed(setup: &Setup, suit: Suit, hands: &BySeat<Hand>) -> Option<Vec<u8>> {
    let gauges = &setup.gauges;
    let readings: Vec<_> = gauges
        .iter()
        .map(|gauge| gauge.simplest(suit, gauge.reading.value(hands, suit, setup.known.scale)))
        .collect();

    setup
        .may_hold(|gauge| gauges[gauge].may_pass_with(suit, readings[gauge]))
        .then_some(readings)
}
