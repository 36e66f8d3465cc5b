//! Draws random deals that fit the claims, all equally likely.
//!
//! A count adds up the deals in a fixed order, so a deal is picked by drawing its number in that
//! order, its *rank*. Retracing the count finds the division that has that number, then the two
//! halves, and then their cards. Last, cards that no claim tells apart are shuffled.

use rand::Rng;
use rand::distr::uniform::SampleUniform;
use rand::distr::{Distribution, Uniform};

use super::division::Division;
use super::grid::GridSlot;
use super::half::HalfWays;
use super::join::{self, ClassSet, MatchedHalves};
use super::piles::{CardsPerPile, Piles, together};
use super::plan::{DivisionJob, Plan};
use super::price::Stop;
use super::suit::SuitWays;
use super::tally::{CellWays, FirstSuitEntry, HalfTally, SecondSuitEntry};
use crate::Progress;
use crate::bridge::cards::{ByHalf, BySeat, Half};
use crate::bridge::{Card, Deal, Error, Hand, Seat};
use crate::random::{Generator, seeded};

/// Each batch goes through the count again, so batches are as large as modest memory allows.
const BATCH: u64 = 1 << 17;

/// The deals of [`Solver::deals`](crate::bridge::Solver::deals). They are made in batches, so memory does
/// not grow with their number. The only error is [`Error::Cancelled`], which ends them.
#[derive(Debug)]
pub struct Deals {
    dealer: Dealer,
    generator: Generator,
    progress: Progress,
    ready: std::vec::IntoIter<Deal>,
    /// How many are wanted after those that are ready.
    undealt: u64,
}

impl Deals {
    /// The most deals that can be asked for at once.
    pub const MOST: u64 = 1_000_000;

    pub(crate) fn new(dealer: Dealer, seed: u64, count: u64, progress: Progress) -> Self {
        Self {
            dealer,
            generator: seeded(seed),
            progress,
            ready: Vec::new().into_iter(),
            undealt: count,
        }
    }
}

impl Iterator for Deals {
    type Item = Result<Deal, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ready.len() == 0 && self.undealt > 0 {
            let batch = self.undealt.min(BATCH);
            self.undealt -= batch;

            match self
                .dealer
                .deal(batch as usize, &mut self.generator, &self.progress)
            {
                Ok(deals) => self.ready = deals.into_iter(),
                Err(error) => {
                    self.undealt = 0;
                    return Some(Err(error));
                }
            }
        }
        self.ready.next().map(Ok)
    }
}

#[derive(Debug)]
pub struct Dealer {
    plan: Plan,
    /// The ways of each job.
    ways: Vec<u128>,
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

/// The draws that fall in one job, in order, with their ranks within its division.
struct JobDraws<'a> {
    job: DivisionJob,
    draws: &'a [Draw],
}

impl Dealer {
    /// Counts the deals of `plan`.
    pub fn new(plan: Plan, unsettled: Vec<Hand>, progress: &Progress) -> Result<Self, Stop> {
        let ways = plan.count_jobs(progress)?.concat();

        Ok(Self {
            plan,
            ways,
            unsettled,
        })
    }

    /// How many deals there are to draw from. Nothing may be dealt if there are none.
    pub fn deals(&self) -> u128 {
        self.ways.iter().sum::<u128>() * self.plan.question.piles.ways_to_seat
    }

    /// The next `count` deals of `generator`. Each depends on its own draw alone.
    fn deal(
        &self,
        count: usize,
        generator: &mut Generator,
        progress: &Progress,
    ) -> Result<Vec<Deal>, Error> {
        let total = self.ways.iter().sum();
        let mut draws: Vec<_> = (0..count)
            .map(|place| Draw {
                place,
                rank: below(total, generator),
                shuffle_seed: generator.random(),
            })
            .collect();

        let tasks = self.tasks(&mut draws);
        progress.begin(tasks.iter().map(|task| task.job.pairs as u64).sum());

        let deal = |task: &JobDraws, division: &Division| self.deal_from(division, task.draws);
        let by_task = self.plan.run(&tasks, |task| task.job, deal, progress);
        let by_task = by_task.map_err(|_| Error::Cancelled)?;

        let places = draws.iter().map(|draw| draw.place);
        let mut deals: Vec<_> = places.zip(by_task.into_iter().flatten()).collect();
        deals.sort_unstable_by_key(|&(place, _)| place);
        Ok(deals.into_iter().map(|(_, deal)| deal).collect())
    }

    fn tasks<'a>(&self, mut draws: &'a mut [Draw]) -> Vec<JobDraws<'a>> {
        draws.sort_unstable_by_key(|draw| draw.rank);

        let mut tasks = Vec::new();
        let mut start = 0;
        for (&job, ways) in self.plan.jobs.iter().zip(&self.ways) {
            let inside = draws.partition_point(|draw| draw.rank < start + ways);
            let (own, later) = draws.split_at_mut(inside);

            // Which of the job's copies a deal is in is left to the shuffle.
            for draw in own.iter_mut() {
                draw.rank = (draw.rank - start) / u128::from(job.copies);
            }
            if !own.is_empty() {
                tasks.push(JobDraws { job, draws: own });
            }

            draws = later;
            start += ways;
        }
        tasks
    }

    fn deal_from(&self, division: &Division, draws: &[Draw]) -> Result<Vec<Deal>, Stop> {
        let halves = half_ranks(division, draws.iter().map(|draw| draw.rank))?;
        let [majors, minors] = Half::BOTH.map(|half| {
            let wanted: Vec<_> = halves.iter().map(|halves| halves[half]).collect();
            cards_of_half(division, half, &wanted)
        });

        let deal = |(draw, (majors, minors)): (&Draw, (BySeat<Hand>, _))| {
            let generator = &mut seeded(draw.shuffle_seed);
            finish(
                &self.plan,
                together(majors, minors),
                &self.unsettled,
                generator,
            )
        };
        let halves = majors.into_iter().zip(minors);
        Ok(draws.iter().zip(halves).map(deal).collect())
    }
}

/// The term of a sum that `rank` falls in, and the rank within that term.
fn term_at<T>(terms: impl Iterator<Item = (T, u64)>, mut rank: u64) -> (T, u64) {
    for (term, ways) in terms {
        if rank < ways {
            return (term, rank);
        }
        rank -= ways;
    }
    unreachable!("a rank is less than the sum that it was drawn from")
}

/// One of the ways that a class has in one cell.
#[derive(Clone, Copy)]
struct HalfRank {
    class: usize,
    slot: GridSlot,
    rank: u64,
}

/// Goes through the join once, and meets each of the `ranks` on the way. They must be in order.
fn half_ranks(
    division: &Division,
    ranks: impl Iterator<Item = u128>,
) -> Result<Vec<ByHalf<HalfRank>>, Stop> {
    let mut found = Vec::new();
    let mut ranks = ranks.peekable();
    let mut start = 0;

    join::each_match(division, &division.ways, |matched| {
        for minors in &matched.minors.ways {
            let completing = |region| matched.sums.completing(minors.cell.at, region);
            let majors: u64 = matched.regions.iter().map(completing).sum();
            let end = start + u128::from(minors.count) * u128::from(majors);

            while let Some(rank) = ranks.next_if(|&rank| rank < end) {
                found.push(with_minors(division, &matched, minors, rank - start));
            }
            start = end;
        }
    })?;
    Ok(found)
}

/// The halves at `rank`, among those of a match that have these `minors`.
fn with_minors(
    division: &Division,
    matched: &MatchedHalves,
    minors: &CellWays,
    rank: u128,
) -> ByHalf<HalfRank> {
    let minor_rank = (rank % u128::from(minors.count)) as u64;
    let major_rank = (rank / u128::from(minors.count)) as u64;

    let map = &division.question.cases.all[matched.case].map;
    let completes = |majors: &&CellWays| {
        let label = map.label(majors.cell.at, minors.cell.at);
        label.is_some_and(|label| usize::from(label.case) == matched.case)
    };
    let terms = matched.majors.iter().flat_map(|&set| {
        let cells = set.ways.iter().filter(completes);
        cells.map(move |ways| ((set, ways.cell.slot), ways.count))
    });
    let ((majors, slot), major_rank) = term_at(terms, major_rank);

    ByHalf {
        majors: in_set(division, Half::Majors, majors, slot, major_rank),
        minors: in_set(
            division,
            Half::Minors,
            matched.minors,
            minors.cell.slot,
            minor_rank,
        ),
    }
}

fn in_set(division: &Division, half: Half, set: &ClassSet, slot: GridSlot, rank: u64) -> HalfRank {
    let terms = set.classes.iter().filter_map(|&class| {
        let ways = &division.ways[half][class];
        let place = ways.binary_search_by_key(&slot, |ways| ways.cell.slot);
        Some((class, ways[place.ok()?].count))
    });

    let (class, rank) = term_at(terms, rank);
    HalfRank { class, slot, rank }
}

/// The cards of `half` for each rank that is `wanted`, with each pile's at its first seat.
fn cards_of_half(division: &Division, half: Half, wanted: &[HalfRank]) -> Vec<BySeat<Hand>> {
    let suits = &division.halves[half];
    let piles = &division.question.piles;

    let mut by_class: Vec<_> = wanted.iter().copied().enumerate().collect();
    by_class.sort_unstable_by_key(|(_, wanted)| wanted.class);

    let mut tally = HalfTally::new(suits);
    let mut hands = vec![BySeat::default(); wanted.len()];
    for alike in by_class.chunk_by(|(_, one), (_, other)| one.class == other.class) {
        let (_, first) = alike[0];
        let mut rows = Vec::new();
        tally.each_group(
            &division.classes[half][first.class].pairs,
            |group, first_entries, second_entries| {
                rows.push(GroupRow::new(group, first_entries, second_entries));
            },
        );

        for &(place, wanted) in alike {
            hands[place] = half_cards(piles, suits, &rows, wanted);
        }
    }
    hands
}

fn half_cards(
    piles: &Piles,
    suits: &HalfWays,
    rows: &[GroupRow],
    wanted: HalfRank,
) -> BySeat<Hand> {
    let terms = rows.iter().flat_map(|row| {
        let by_points = suits.first.groups[row.group].by_points.iter();
        by_points.flat_map(move |&(slot, ways)| {
            let second_entries = row.second_entries_in(wanted.slot.checked_sub(slot));
            second_entries.map(move |second_entry| {
                ((row, slot, ways, second_entry), ways * second_entry.ways)
            })
        })
    });
    let ((row, first_slot, first_ways, second_entry), rank) = term_at(terms, wanted.rank);
    let first_rank = rank % first_ways;

    let second_group = second_entry.group as usize;
    let second_ways = suits.second.groups[second_group].ways_in(second_entry.slot);
    let second_rank = rank / first_ways % second_ways;

    let terms = row.first_entries.iter().filter_map(|first_entry| {
        let parts = &first_entry.pair.second.parts;
        let place = parts.binary_search_by_key(&second_group, |part| part.group);
        Some((first_entry.pair, first_entry.ways * parts[place.ok()?].ways))
    });
    let (pair, _) = term_at(terms, rank / first_ways / second_ways);

    let first = SuitRank {
        lengths: pair.first.lengths,
        group: row.group,
        slot: first_slot,
        rank: first_rank,
    };
    let second = SuitRank {
        lengths: pair.second.lengths,
        group: second_group,
        slot: second_entry.slot,
        rank: second_rank,
    };
    together(
        suit_cards(piles, &suits.first, first),
        suit_cards(piles, &suits.second, second),
    )
}

fn suit_cards(piles: &Piles, suit: &SuitWays, wanted: SuitRank) -> BySeat<Hand> {
    let group = &suit.groups[wanted.group];
    let layouts = group
        .layouts
        .iter()
        .filter(|layout| layout.slot == wanted.slot);
    let (layout, _) = term_at(layouts.map(|layout| (layout, layout.ways)), wanted.rank);

    let plain = piles.give(suit.plain, wanted.lengths - group.marked);
    together(layout.hands, plain)
}

/// One of the layouts of a group with some points, and the lengths that plain cards make it up to.
#[derive(Clone, Copy)]
struct SuitRank {
    lengths: CardsPerPile,
    group: usize,
    slot: GridSlot,
    rank: u64,
}

/// A group of a half's first suit, and all that can follow it.
struct GroupRow<'a> {
    group: usize,
    first_entries: Vec<FirstSuitEntry<'a>>,
    /// In the order of their slots.
    second_entries: Vec<SecondSuitEntry>,
}

impl<'a> GroupRow<'a> {
    fn new(
        group: usize,
        first_entries: &[FirstSuitEntry<'a>],
        second_entries: &[SecondSuitEntry],
    ) -> Self {
        let mut second_entries = second_entries.to_vec();
        second_entries.sort_by_key(|second_entry| second_entry.slot);

        Self {
            group,
            first_entries: first_entries.to_vec(),
            second_entries,
        }
    }

    fn second_entries_in(&self, slot: Option<GridSlot>) -> impl Iterator<Item = &SecondSuitEntry> {
        let start = self
            .second_entries
            .partition_point(|second_entry| Some(second_entry.slot) < slot);
        self.second_entries[start..]
            .iter()
            .take_while(move |second_entry| Some(second_entry.slot) == slot)
    }
}

/// Makes the choices that no claim can notice, and adds the known cards.
fn finish(
    plan: &Plan,
    mut hands: BySeat<Hand>,
    unsettled: &[Hand],
    generator: &mut Generator,
) -> Deal {
    let question = &plan.question;

    for half in Half::BOTH {
        for suit in [&plan.halves[half].first, &plan.halves[half].second] {
            for &cards in suit.marked.iter().chain([&suit.plain]) {
                redeal(&mut hands, cards, generator);
            }
        }
    }

    for seats in question.piles.seats.iter().filter(|seats| seats.len() > 1) {
        let pile = std::mem::take(&mut hands[seats[0]]);
        let mut cards = in_random_order(pile, generator);
        for &seat in seats {
            hands[seat].extend(cards.by_ref().take(question.known.vacant(seat).into()));
        }
    }

    let alike = &question.symmetry.seats;
    let mut exchanged: Vec<_> = alike.iter().map(|&seat| hands[seat]).collect();
    shuffle(&mut exchanged, generator);
    for (&seat, hand) in alike.iter().zip(exchanged) {
        hands[seat] = hand;
    }

    hands = together(hands, question.known.hands);
    for &cards in unsettled {
        redeal(&mut hands, cards, generator);
    }
    Deal::new(hands)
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
    shuffle(&mut cards, generator);
    cards.into_iter()
}

fn shuffle<T>(items: &mut [T], generator: &mut Generator) {
    for last in (1..items.len()).rev() {
        items.swap(last, below(last as u32 + 1, generator) as usize);
    }
}

/// A number under `limit`. Unlike rand's quicker ranges and shuffles, a `Uniform` has no bias at all.
fn below<T: SampleUniform + Default>(limit: T, generator: &mut Generator) -> T {
    match Uniform::new(T::default(), limit) {
        Ok(range) => range.sample(generator),
        Err(_) => unreachable!("nothing is drawn from an empty set"),
    }
}
