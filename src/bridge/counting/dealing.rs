//! Deals drawn exactly uniformly, by walking a count backwards.
//!
//! The ways that a count adds up stand in a fixed order. A deal draws one *rank* in that order, and
//! each step finds the term of a sum that the rank falls in. What is left to choose at the end is
//! which of some like cards goes where, and that is a shuffle.

use rand::Rng;
use rand::distr::uniform::SampleUniform;
use rand::distr::{Distribution, Uniform};

use super::division::{Division, Meeting};
use super::grid::Slot;
use super::half::{ByHalf, Half, HalfWays};
use super::piles::{Share, together};
use super::plan::{Job, Plan};
use super::spread::{Sequel, Source, Spreader, Ways};
use super::suit::SuitWays;
use super::work::Stop;
use crate::Progress;
use crate::bridge::cards::BySeat;
use crate::bridge::{Card, Deal, Error, Hand, Seat};
use crate::random::{Generator, seeded};

#[derive(Debug)]
pub(in crate::bridge) struct Dealer {
    plan: Plan,
    /// The rank that ends each job's ways.
    ends: Vec<u128>,
    /// Sets of cards that the known hands hold some of, with no word of which.
    unsettled: Vec<Hand>,
}

/// All that is random about one deal.
#[derive(Clone, Copy)]
struct Draw {
    /// Its place among the deals that are asked for.
    place: usize,
    rank: u128,
    shuffle_seed: u64,
}

/// One of the ways of a kind of half in one cell.
#[derive(Clone, Copy)]
struct HalfRank {
    kind: usize,
    slot: Slot,
    rank: u64,
}

impl Dealer {
    /// Counts the deals of `plan`. There is no dealer if it has none.
    pub(super) fn new(
        plan: Plan,
        unsettled: Vec<Hand>,
        progress: &Progress,
    ) -> Result<Option<Self>, Stop> {
        progress.begin(plan.pairs() as u64);
        let mut ends = plan.run(
            &plan.jobs,
            |job| *job,
            |_, division| division.count()[0],
            progress,
        )?;

        let mut so_far = 0;
        for end in &mut ends {
            so_far += *end;
            *end = so_far;
        }
        Ok((so_far > 0).then_some(Self {
            plan,
            ends,
            unsettled,
        }))
    }

    /// The next `count` deals of `generator`. Each depends on its own draw alone.
    pub(in crate::bridge) fn deal(
        &self,
        count: usize,
        generator: &mut Generator,
        progress: &Progress,
    ) -> Result<Vec<Deal>, Error> {
        let total = self.ends.last().copied().unwrap_or(0);
        let mut draws: Vec<_> = (0..count)
            .map(|place| Draw {
                place,
                rank: below(total, generator),
                shuffle_seed: generator.random(),
            })
            .collect();
        draws.sort_unstable_by_key(|draw| draw.rank);

        let mut tasks: Vec<(Job, u128, &[Draw])> = Vec::new();
        let mut rest = &draws[..];
        let mut start = 0;
        for (&job, &end) in self.plan.jobs.iter().zip(&self.ends) {
            let (own, later) = rest.split_at(rest.partition_point(|draw| draw.rank < end));
            if !own.is_empty() {
                tasks.push((job, start, own));
            }
            rest = later;
            start = end;
        }

        progress.begin(tasks.iter().map(|(job, ..)| job.pairs as u64).sum());
        let deal_from =
            |&(_, start, draws): &_, division: &Division| self.deal_from(division, start, draws);
        let dealt = self.plan.run(&tasks, |&(job, ..)| job, deal_from, progress);

        let dealt = dealt.map_err(|_| Error::Cancelled)?.into_iter().flatten();
        let mut deals: Vec<_> = draws.iter().map(|draw| draw.place).zip(dealt).collect();
        deals.sort_unstable_by_key(|&(place, _)| place);
        Ok(deals.into_iter().map(|(_, deal)| deal).collect())
    }

    /// The deals of `draws`, whose ranks are in order and lie in a division that begins at `start`.
    fn deal_from(&self, division: &Division, start: u128, draws: &[Draw]) -> Vec<Deal> {
        let ranks = self.half_ranks(division, start, draws);

        let mut hands = vec![BySeat::default(); draws.len()];
        for half in Half::BOTH {
            let mut spreader = Spreader::new(&self.plan.halves[half]);
            let mut order: Vec<_> = (0..draws.len()).collect();
            order.sort_unstable_by_key(|&draw| ranks[draw][half].kind);

            for alike in
                order.chunk_by(|&one, &other| ranks[one][half].kind == ranks[other][half].kind)
            {
                let pairs = &division.kinds[half][ranks[alike[0]][half].kind].pairs;
                let mut rows = Vec::new();
                spreader.each_family(pairs, |family, sources, sequels| {
                    rows.push(Row::new(family, sources, sequels));
                });

                for &draw in alike {
                    let cards = self.half_cards(&self.plan.halves[half], &rows, ranks[draw][half]);
                    hands[draw] = together(hands[draw], cards.unwrap_or_default());
                }
            }
        }

        let dealt = hands.into_iter().zip(draws);
        dealt
            .map(|(hands, draw)| self.shuffled(hands, &mut seeded(draw.shuffle_seed)))
            .collect()
    }

    /// Goes through the division's join once, and finds the two halves of each draw on the way.
    fn half_ranks(
        &self,
        division: &Division,
        start: u128,
        draws: &[Draw],
    ) -> Vec<ByHalf<HalfRank>> {
        let mut found = Vec::with_capacity(draws.len());
        let mut draws = draws.iter().peekable();
        let mut so_far = start;

        division.each_meeting(|meeting| {
            for minors in &division.ways.minors[meeting.minors] {
                let completing = |region| meeting.sums.completing(minors.cell.at, region);
                let majors: u64 = meeting.regions.iter().map(completing).sum();
                let minor_ways = u128::from(minors.count);
                let end = so_far + minor_ways * u128::from(majors);

                while let Some(draw) = draws.next_if(|draw| draw.rank < end) {
                    let rank = draw.rank - so_far;
                    let majors =
                        self.major_rank(division, &meeting, minors, (rank / minor_ways) as u64);
                    let minors = HalfRank {
                        kind: meeting.minors,
                        slot: minors.cell.slot,
                        rank: (rank % minor_ways) as u64,
                    };
                    found.extend(majors.map(|majors| ByHalf { majors, minors }));
                }
                so_far = end;
            }
        });
        found
    }

    /// Of the majors that complete `minors`, the one at `rank`.
    fn major_rank(
        &self,
        division: &Division,
        meeting: &Meeting,
        minors: &Ways,
        rank: u64,
    ) -> Option<HalfRank> {
        let map = &self.plan.setup.cases.map;
        let completes = |majors: &&Ways| {
            let label = map.label(majors.cell.at, minors.cell.at);
            label.is_some_and(|label| usize::from(label.case) == meeting.case)
        };

        let terms = meeting.majors.iter().flat_map(|&kind| {
            let cells = division.ways.majors[kind].iter().filter(completes);
            cells.map(move |ways| ((kind, ways.cell.slot), ways.count))
        });
        let ((kind, slot), rank) = find(terms, rank)?;
        Some(HalfRank { kind, slot, rank })
    }

    /// The cards of one half, with each pile's at its first seat.
    fn half_cards(&self, suits: &HalfWays, rows: &[Row], wanted: HalfRank) -> Option<BySeat<Hand>> {
        let terms = rows.iter().flat_map(|row| {
            let by_points = suits.first.families[row.family].by_points.iter();
            by_points.flat_map(move |&(slot, ways)| {
                let sequels = row.sequels_in(wanted.slot.checked_sub(slot));
                sequels.map(move |sequel| ((row, slot, ways, sequel), ways * sequel.ways))
            })
        });
        let ((row, first_slot, first_ways, sequel), rank) = find(terms, wanted.rank)?;
        let first_rank = rank % first_ways;

        let second_family = sequel.family as usize;
        let by_points = &suits.second.families[second_family].by_points;
        let &(_, second_ways) = by_points.iter().find(|(slot, _)| *slot == sequel.slot)?;
        let second_rank = rank / first_ways % second_ways;

        let terms = row.sources.iter().filter_map(|source| {
            let parts = &source.pair.second.parts;
            let place = parts.binary_search_by_key(&second_family, |part| part.family);
            Some((source.pair, source.ways * parts[place.ok()?].ways))
        });
        let (pair, _) = find(terms, rank / first_ways / second_ways)?;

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
        Some(together(
            self.suit_cards(&suits.first, first)?,
            self.suit_cards(&suits.second, second)?,
        ))
    }

    fn suit_cards(&self, suit: &SuitWays, wanted: SuitRank) -> Option<BySeat<Hand>> {
        let family = &suit.families[wanted.family];
        let layouts = family
            .layouts
            .iter()
            .filter(|layout| layout.slot == wanted.slot);
        let (layout, _) = find(layouts.map(|layout| (layout, layout.ways)), wanted.rank)?;

        let plain = wanted.lengths.less(family.marked)?;
        Some(together(
            layout.hands,
            self.plan.setup.piles.give(suit.plain, plain),
        ))
    }

    /// Makes the choices that no claim can notice, and adds the known cards.
    fn shuffled(&self, mut hands: BySeat<Hand>, generator: &mut Generator) -> Deal {
        let setup = &self.plan.setup;

        for half in Half::BOTH {
            for suit in [
                &self.plan.halves[half].first,
                &self.plan.halves[half].second,
            ] {
                for &cards in suit.marked.iter().chain([&suit.plain]) {
                    redeal(&mut hands, cards, generator);
                }
            }
        }

        for seats in setup.piles.seats.iter().filter(|seats| seats.len() > 1) {
            let pile = std::mem::take(&mut hands[seats[0]]);
            let mut cards = in_random_order(pile, generator);
            for &seat in seats {
                hands[seat].extend(cards.by_ref().take(setup.known.vacant(seat).into()));
            }
        }

        hands = together(hands, setup.known.hands);
        for &cards in &self.unsettled {
            redeal(&mut hands, cards, generator);
        }
        Deal::new(hands)
    }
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

/// The term of a sum that `rank` falls in, and the rank within that term.
fn find<T>(mut terms: impl Iterator<Item = (T, u64)>, mut rank: u64) -> Option<(T, u64)> {
    terms.find_map(|(term, ways)| {
        if rank < ways {
            return Some((term, rank));
        }
        rank -= ways;
        None
    })
}

/// Deals `cards` afresh, with as many to each seat as it has now.
fn redeal(hands: &mut BySeat<Hand>, cards: Hand, generator: &mut Generator) {
    if cards.len() < 2 {
        return;
    }

    let mut shuffled = in_random_order(cards, generator);
    for seat in Seat::ALL {
        let held = hands[seat].common(cards).len();
        hands[seat] = hands[seat].common(cards.others());
        hands[seat].extend(shuffled.by_ref().take(held));
    }
}

fn in_random_order(cards: Hand, generator: &mut Generator) -> impl Iterator<Item = Card> + use<> {
    let mut cards: Vec<_> = cards.cards().collect();
    for last in (1..cards.len()).rev() {
        cards.swap(last, below(last as u32 + 1, generator) as usize);
    }
    cards.into_iter()
}

/// A number under `limit`. Unlike `random_range` and `shuffle`, a `Uniform` has no bias at all.
fn below<T: SampleUniform + Default>(limit: T, generator: &mut Generator) -> T {
    Uniform::new(T::default(), limit).map_or_else(|_| T::default(), |range| range.sample(generator))
}
