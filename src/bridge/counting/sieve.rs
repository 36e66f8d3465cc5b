//! A second way to count, for claims that each speak of one seat's points and lengths, as calls do.
//!
//! Three hands make up 39 given cards if they lie within them and leave none out. So inclusion and
//! exclusion counts them from a product, for each set of cards, of how many hands of each seat lie
//! within the set. The last seat has the other 13. The work does not grow with the claims' logic.

use std::array::from_fn;
use std::sync::{Mutex, PoisonError};

use num_integer::binomial;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::honours::{ByClubSpots, HONOURS, HonourKind, HonourSets, SPOT_COUNTS, by_lane};
use super::piles::{CardsPerPile, Known};
use super::price::{Stop, sieve_nanoseconds};
use super::seatwise::{HandSummary, Seatwise};
use super::tables::earliest_equal;
use crate::Progress;
use crate::bridge::cards::BySeat;
use crate::bridge::{Card, Hand, Seat, Suit};

/// Each thread needs up to 30 MB.
const MOST_THREADS: usize = 16;

/// How many spot cards there are of each suit.
type Spots = [u8; 4];

/// By the kind of a hand's honours, the spot cards with which it fits the claims, in order.
type Fitting = Vec<Vec<Spots>>;

/// By the number of spot cards in diamonds, and then in clubs.
type ByMinors = [ByClubSpots; SPOT_COUNTS];

/// A count that is ready to run.
pub struct DealSieve<'a> {
    question: &'a Seatwise,
    known: Known,
    honours: HonourSets,
    spots: Spots,
    fitting: BySeat<Fitting>,
    roles: Roles,
}

/// Which seat comes last, and what that saves on the other three.
struct Roles {
    last: Seat,
    /// Those with the same hands are worked out once.
    different: Vec<Seat>,
    /// The place there of each of the three.
    places: [usize; 3],
    /// Whether spades and hearts are alike to all three, which nearly halves the work.
    is_mirrored: bool,
}

impl<'a> DealSieve<'a> {
    /// `None` if a spot card has points, or if the counts might not fit 64 bits.
    pub fn new(question: &'a Seatwise, known: Known) -> Option<Self> {
        let is_spot = |card: &Card| !HONOURS.contains(&card.rank);
        let spots: Hand = known.unknown().cards().filter(is_spot).collect();
        if spots.points(known.scale) > 0 {
            return None;
        }

        let spots = spots.lengths().values();
        let honours = HonourSets::new(&known);
        let fitting = BySeat::from_fn(|seat| fitting(question, &known, seat, &honours, spots));

        let ranks = |suit| {
            let cards = known.unknown().cards().filter(move |it| it.suit == suit);
            cards.filter(|card| !is_spot(card)).map(|card| card.rank)
        };
        let are_majors_alike = spots[0] == spots[1] && ranks(Suit::Spades).eq(ranks(Suit::Hearts));
        let is_mirrored =
            BySeat::from_fn(|seat| are_majors_alike && is_mirrored(&fitting[seat], &honours));

        let may_be_last = |&last: &Seat| {
            let others = Seat::ALL.map(|seat| if seat == last { 0 } else { known.vacant(seat) });
            let most = CardsPerPile(others).ways() * u128::from(honours.most_of_a_kind);
            question.charted().is_none_or(|seat| seat == last) && u64::try_from(most).is_ok()
        };
        let roles = Seat::ALL.into_iter().filter(may_be_last);
        let roles = roles.map(|last| Roles::new(last, &fitting, is_mirrored));
        let roles = roles.min_by_key(|roles| (!roles.is_mirrored, roles.different.len()))?;

        Some(Self {
            question,
            known,
            honours,
            spots,
            fitting,
            roles,
        })
    }

    /// The price, on one core.
    pub fn nanoseconds(&self) -> f64 {
        let minors = usize::from(self.spots[2] + 1) * SPOT_COUNTS;
        let sets = self.majors().len() * minors * self.honours.sets();
        sieve_nanoseconds(sets, self.roles.different.len())
    }

    /// The deals that satisfy the claims, by outcome.
    pub fn count(&self, outcomes: usize, progress: &Progress) -> Result<Vec<u128>, Stop> {
        let last = self.roles.last;
        let zeros = self.fitting[last].iter().map(|all| vec![0; all.len()]);
        let completions = Mutex::new(Vec::from_iter(zeros));

        let majors = self.majors();
        progress.begin(majors.len() as u64);
        let least = majors.len().div_ceil(MOST_THREADS);
        let majors = majors.into_par_iter().with_min_len(least);
        majors.try_for_each(|majors| -> Result<(), Stop> {
            progress.check()?;
            let covers = self.covers(majors);
            let mut completions = completions.lock().unwrap_or_else(PoisonError::into_inner);
            self.add_completions(majors, &covers, &mut completions);
            progress.advance(1);
            Ok(())
        })?;

        let completions = completions.into_inner();
        let completions = completions.unwrap_or_else(PoisonError::into_inner);
        let choose = pascal();
        let mut deals: FxHashMap<HandSummary, u128> = FxHashMap::default();
        for (place, &kind) in self.honours.kinds.iter().enumerate() {
            for (&held, &ways) in self.fitting[last][place].iter().zip(&completions[place]) {
                let choices = self.spots.iter().zip(held);
                let choices = choices.map(|(&all, held)| choose[all as usize][held as usize]);
                *deals
                    .entry(summary(&self.known, last, kind, held))
                    .or_default() += u128::from(ways) * u128::from(choices.product::<u64>());
            }
        }

        let mut counts = vec![0; outcomes];
        for (hand, deals) in deals {
            counts[self.question.outcome(hand)] += deals;
        }
        Ok(counts)
    }

    /// The numbers of spot cards in spades and hearts that a set can have, less any mirror images.
    fn majors(&self) -> Vec<[usize; 2]> {
        let [spades, hearts, ..] = self.spots.map(usize::from);
        let all = (0..=spades).flat_map(|one| (0..=hearts).map(move |other| [one, other]));
        all.filter(|[one, other]| one <= other || !self.roles.is_mirrored)
            .collect()
    }

    /// By the kind of the last seat's honours, the ways for the others to have every other honour
    /// and every one of some minor-suit spot cards, and no more than these spot cards of `majors`.
    fn covers(&self, majors: [usize; 2]) -> Vec<ByMinors> {
        let choose = pascal();
        let within = |fitting: &Vec<Spots>| {
            let mut hands = ByMinors::default();
            for held in fitting {
                let [spades, hearts, diamonds, clubs] = held.map(usize::from);
                hands[diamonds][clubs] += choose[majors[0]][spades] * choose[majors[1]][hearts];
            }
            if !fitting.is_empty() {
                over_spot_subsets(&mut hands, u64::wrapping_add);
            }
            hands
        };
        let of_seat = |&seat: &Seat| Vec::from_iter(self.fitting[seat].iter().map(within));
        let hands = Vec::from_iter(self.roles.different.iter().map(of_seat));
        let hands = Vec::from_iter(hands.iter().map(Vec::as_slice));

        let mut covers = vec![ByMinors::default(); self.honours.kinds.len()];
        let mut space = self.honours.space(hands.len());
        for diamonds in 0..=usize::from(self.spots[2]) {
            let seats = self.roles.places;
            (self.honours).cover(&hands, seats, diamonds, &mut covers, &mut space);
        }
        for covers in &mut covers {
            over_spot_subsets(covers, u64::wrapping_sub);
        }
        covers
    }

    /// Includes or excludes the `covers` of `majors`, for each hand of the last seat.
    fn add_completions(&self, majors: [usize; 2], covers: &[ByMinors], sums: &mut [Vec<u64>]) {
        let choose = pascal();
        let term = |[spades, hearts]: [usize; 2], covers: &ByMinors, left: [usize; 4]| {
            let sets = choose[left[0]][spades] * choose[left[1]][hearts];
            let ways = sets.wrapping_mul(covers[left[2]][left[3]]);
            if (left[0] + spades + left[1] + hearts).is_multiple_of(2) {
                ways
            } else {
                ways.wrapping_neg()
            }
        };

        let has_image = self.roles.is_mirrored && majors[0] != majors[1];
        for (kind, fitting) in self.fitting[self.roles.last].iter().enumerate() {
            let image = has_image.then(|| &covers[mirror_image(kind, &self.honours)]);

            for (held, sum) in fitting.iter().zip(&mut sums[kind]) {
                let left = from_fn(|suit| usize::from(self.spots[suit] - held[suit]));
                *sum = sum.wrapping_add(term(majors, &covers[kind], left));
                if let Some(image) = image {
                    *sum = sum.wrapping_add(term(majors, image, majors_swapped(left)));
                }
            }
        }
    }
}

impl Roles {
    fn new(last: Seat, fitting: &BySeat<Fitting>, is_mirrored: BySeat<bool>) -> Self {
        let others = Vec::from_iter(Seat::ALL.into_iter().filter(|&seat| seat != last));
        let firsts = Vec::from_iter(earliest_equal(others.iter().map(|&seat| &fitting[seat])));
        let different = Vec::from_iter((0..others.len()).filter(|&place| firsts[place] == place));

        Self {
            last,
            places: from_fn(|place| different.partition_point(|&first| first < firsts[place])),
            different: different.into_iter().map(|place| others[place]).collect(),
            is_mirrored: others.iter().all(|&seat| is_mirrored[seat]),
        }
    }
}

fn fitting(
    question: &Seatwise,
    known: &Known,
    seat: Seat,
    honours: &HonourSets,
    spots: Spots,
) -> Fitting {
    let vacant = usize::from(known.vacant(seat));
    let by_number = Vec::from_iter((0..=vacant).map(|cards| CardsPerPile(spots).shares_of(cards)));
    let mut verdicts = FxHashMap::default();

    let of_kind = |&kind: &HonourKind| {
        let room = vacant.checked_sub(kind.lengths.iter().sum::<u8>().into());
        let all = room.into_iter().flat_map(|cards| &by_number[cards]);
        let start = summary(known, seat, kind, Spots::default());

        let fits = |held: &Spots| {
            let hand = start.with_spots(*held);
            *verdicts
                .entry(hand)
                .or_insert_with(|| question.allows(seat, hand))
        };
        all.map(|share| share.0).filter(fits).collect()
    };
    honours.kinds.iter().map(of_kind).collect()
}

/// The whole hand of `seat`, with its known cards.
fn summary(known: &Known, seat: Seat, kind: HonourKind, spots: Spots) -> HandSummary {
    let own = known.hands[seat];
    let lengths = own.lengths().values();
    HandSummary {
        lengths: from_fn(|suit| lengths[suit] + kind.lengths[suit] + spots[suit]),
        points: own.points(known.scale) as u8 + kind.points,
    }
}

fn majors_swapped<T>([spades, hearts, diamonds, clubs]: [T; 4]) -> [T; 4] {
    [hearts, spades, diamonds, clubs]
}

/// The kind with spades and hearts swapped, when the same honours of each are unknown.
fn mirror_image(kind: usize, honours: &HonourSets) -> usize {
    let mut image = honours.kinds[kind];
    image.lengths = majors_swapped(image.lengths);
    honours.kinds.partition_point(|&other| other < image)
}

fn is_mirrored(fitting: &Fitting, honours: &HonourSets) -> bool {
    fitting.iter().enumerate().all(|(kind, own)| {
        let images = &fitting[mirror_image(kind, honours)];
        own.iter()
            .all(|&held| images.binary_search(&majors_swapped(held)).is_ok())
    })
}

fn pascal() -> [ByClubSpots; SPOT_COUNTS] {
    from_fn(|all| from_fn(|chosen| binomial(all as u64, chosen as u64)))
}

/// With addition, goes by Pascal's rule from the ways with exactly some spot cards to the ways
/// within them. Subtraction undoes that.
fn over_spot_subsets(counts: &mut ByMinors, join: impl Fn(u64, u64) -> u64 + Copy) {
    for round in 1..SPOT_COUNTS {
        for at in (round..SPOT_COUNTS).rev() {
            counts[at] = by_lane(&counts[at], &counts[at - 1], join);
            for row in &mut *counts {
                row[at] = join(row[at], row[at - 1]);
            }
        }
    }
}
