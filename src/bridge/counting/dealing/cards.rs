//! From a rank in a half to its cards.

use super::halves::HalfRank;
use super::term_at;
use crate::bridge::Hand;
use crate::bridge::cards::BySeat;
use crate::bridge::counting::division::Division;
use crate::bridge::counting::grid::Slot;
use crate::bridge::counting::half::{Half, HalfWays};
use crate::bridge::counting::piles::{Piles, Share, together};
use crate::bridge::counting::spread::{Sequel, Source, Spreader};
use crate::bridge::counting::suit::SuitWays;

/// The cards of `half` for each rank that is `wanted`, with each pile's at its first seat.
pub(super) fn find(division: &Division, half: Half, wanted: &[HalfRank]) -> Vec<BySeat<Hand>> {
    let suits = &division.plan.halves[half];
    let piles = &division.plan.setup.piles;

    let mut by_kind: Vec<_> = wanted.iter().copied().enumerate().collect();
    by_kind.sort_unstable_by_key(|(_, wanted)| wanted.kind);

    let mut spreader = Spreader::new(suits);
    let mut hands = vec![BySeat::default(); wanted.len()];
    for alike in by_kind.chunk_by(|(_, one), (_, other)| one.kind == other.kind) {
        let (_, first) = alike[0];
        let mut rows = Vec::new();
        spreader.each_family(
            &division.kinds[half][first.kind].pairs,
            |family, sources, sequels| {
                rows.push(Row::new(family, sources, sequels));
            },
        );

        for &(place, wanted) in alike {
            hands[place] = half_cards(piles, suits, &rows, wanted);
        }
    }
    hands
}

fn half_cards(piles: &Piles, suits: &HalfWays, rows: &[Row], wanted: HalfRank) -> BySeat<Hand> {
    let terms = rows.iter().flat_map(|row| {
        let by_points = suits.first.families[row.family].by_points.iter();
        by_points.flat_map(move |&(slot, ways)| {
            let sequels = row.sequels_in(wanted.slot.checked_sub(slot));
            sequels.map(move |sequel| ((row, slot, ways, sequel), ways * sequel.ways))
        })
    });
    let ((row, first_slot, first_ways, sequel), rank) = term_at(terms, wanted.rank);
    let first_rank = rank % first_ways;

    let second_family = sequel.family as usize;
    let second_ways = suits.second.families[second_family].ways_in(sequel.slot);
    let second_rank = rank / first_ways % second_ways;

    let terms = row.sources.iter().filter_map(|source| {
        let parts = &source.pair.second.parts;
        let place = parts.binary_search_by_key(&second_family, |part| part.family);
        Some((source.pair, source.ways * parts[place.ok()?].ways))
    });
    let (pair, _) = term_at(terms, rank / first_ways / second_ways);

    let first = SuitRank {
        lengths: pair.first.lengths,
        family: row.family,
        slot: first_slot,
        rank: first_rank,
    };
    let second = SuitRank {
        lengths: pair.second.lengths,
        family: second_family,
        slot: sequel.slot,
        rank: second_rank,
    };
    together(
        suit_cards(piles, &suits.first, first),
        suit_cards(piles, &suits.second, second),
    )
}

fn suit_cards(piles: &Piles, suit: &SuitWays, wanted: SuitRank) -> BySeat<Hand> {
    let family = &suit.families[wanted.family];
    let layouts = family
        .layouts
        .iter()
        .filter(|layout| layout.slot == wanted.slot);
    let (layout, _) = term_at(layouts.map(|layout| (layout, layout.ways)), wanted.rank);

    let plain = piles.give(suit.plain, wanted.lengths - family.marked);
    together(layout.hands, plain)
}

/// One of the layouts of a family with some points, and the lengths that plain cards make it up to.
#[derive(Clone, Copy)]
struct SuitRank {
    lengths: Share,
    family: usize,
    slot: Slot,
    rank: u64,
}

/// A family of a half's first suit, and all that can follow it.
struct Row<'a> {
    family: usize,
    sources: Vec<Source<'a>>,
    /// In the order of their slots.
    sequels: Vec<Sequel>,
}

impl<'a> Row<'a> {
    fn new(family: usize, sources: &[Source<'a>], sequels: &[Sequel]) -> Self {
        let mut sequels = sequels.to_vec();
        sequels.sort_by_key(|sequel| sequel.slot);

        Self {
            family,
            sources: sources.to_vec(),
            sequels,
        }
    }

    fn sequels_in(&self, slot: Option<Slot>) -> impl Iterator<Item = &Sequel> {
        let start = self
            .sequels
            .partition_point(|sequel| Some(sequel.slot) < slot);
        self.sequels[start..]
            .iter()
            .take_while(move |sequel| Some(sequel.slot) == slot)
    }
}
