//! The sieve's inner loop, which goes through every set of the unknown aces, kings, queens and jacks.
//!
//! All sums and products here wrap. The sieve checks that its results fit 64 bits, so they are exact.

use std::array::from_fn;
use std::collections::BTreeMap;

use super::piles::Known;
use crate::bridge::{Card, Hand, Rank, Suit};

pub const HONOURS: [Rank; 4] = [Rank::Ace, Rank::King, Rank::Queen, Rank::Jack];

/// A suit has from 0 to 9 spot cards.
pub const SPOT_COUNTS: usize = Suit::SIZE - HONOURS.len() + 1;

const SUBSETS: usize = 1 << HONOURS.len();

/// A count for each number of spot cards in clubs. They are worked on side by side, for speed.
pub type ByClubSpots = [u64; SPOT_COUNTS];

/// By a subset of one suit's honours, which has a bit for each.
type BySubset = [ByClubSpots; SUBSETS];

/// All that a hand's lengths and points depend on among its honours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct HonourKind {
    pub lengths: [u8; 4],
    pub points: u8,
}

/// The unknown honours.
pub struct HonourSets {
    /// In order.
    pub kinds: Vec<HonourKind>,
    /// The most sets of honours that are of one kind.
    pub most_of_a_kind: u64,
    suits: Vec<SuitHonours>,
}

struct SuitHonours {
    /// The subset that is unknown.
    unknown: usize,
    /// By a kind of the later suits' honours and a subset of this suit's, the kind of both.
    kind_with: Vec<[usize; SUBSETS]>,
}

impl SuitHonours {
    fn subsets(&self) -> impl Iterator<Item = usize> + use<> {
        let unknown = self.unknown;
        (0..SUBSETS).filter(move |subset| subset & !unknown == 0)
    }
}

/// Working space for one suit, by a kind of the later suits' honours.
pub struct SuitSpace {
    /// For each different seat, its hands whose honours in this suit lie within the subset.
    within: Vec<Vec<BySubset>>,
    products: Vec<BySubset>,
}

impl HonourSets {
    pub fn new(known: &Known) -> Self {
        let mut later = BTreeMap::from([(HonourKind::default(), 1)]);
        let mut suits = Vec::new();

        for suit in Suit::ALL.into_iter().rev() {
            let cards = HONOURS.map(|rank| Card::new(suit, rank));
            let bits = (0..cards.len()).filter(|&bit| known.unknown().contains(cards[bit]));
            let mut own = SuitHonours {
                unknown: bits.clone().map(|bit| 1 << bit).sum(),
                kind_with: Vec::new(),
            };
            let with = |mut kind: HonourKind, subset: usize| {
                let held = bits.clone().filter(|bit| subset >> bit & 1 == 1);
                let held: Hand = held.map(|bit| cards[bit]).collect();
                kind.lengths[suit as usize] = held.len() as u8;
                kind.points += held.points(known.scale) as u8;
                kind
            };

            let mut both: BTreeMap<HonourKind, u64> = BTreeMap::new();
            for (&kind, sets) in &later {
                for subset in own.subsets() {
                    *both.entry(with(kind, subset)).or_default() += sets;
                }
            }

            let kinds = Vec::from_iter(both.keys().copied());
            let place = |kind| kinds.partition_point(|&other| other < kind);
            let places = |&kind| from_fn(|subset| place(with(kind, subset)));
            own.kind_with = later.keys().map(places).collect();
            suits.insert(0, own);
            later = both;
        }

        Self {
            most_of_a_kind: later.values().copied().fold(0, u64::max),
            kinds: later.into_keys().collect(),
            suits,
        }
    }

    /// How many sets there are.
    pub fn sets(&self) -> usize {
        let suits = self.suits.iter();
        suits.map(|suit| suit.subsets().count()).product()
    }

    /// Working space for so many different `seats`.
    pub fn space(&self, seats: usize) -> Vec<SuitSpace> {
        let of_suit = |suit: &SuitHonours| {
            let products = vec![BySubset::default(); suit.kind_with.len()];
            SuitSpace {
                within: vec![products.clone(); seats],
                products,
            }
        };
        self.suits.iter().map(of_suit).collect()
    }

    /// Adds to `covers`, by the kind of the last seat's honours, the ways for the three others to
    /// have every other honour between them.
    ///
    /// `hands` has, by kind, the ways for a seat to add spot cards to one set of honours, and
    /// `seats` has the place there of each of the three. Only one `column` is read and written.
    pub fn cover(
        &self,
        hands: &[&[[ByClubSpots; SPOT_COUNTS]]],
        seats: [usize; 3],
        column: usize,
        covers: &mut [[ByClubSpots; SPOT_COUNTS]],
        space: &mut [SuitSpace],
    ) {
        cover(&self.suits, hands, seats, column, covers, space);
    }
}

fn cover<const COLUMNS: usize>(
    suits: &[SuitHonours],
    hands: &[impl AsRef<[[ByClubSpots; COLUMNS]]>],
    seats: [usize; 3],
    column: usize,
    covers: &mut [[ByClubSpots; COLUMNS]],
    space: &mut [SuitSpace],
) {
    let ([suit, later @ ..], [SuitSpace { within, products }, space @ ..]) = (suits, space) else {
        return;
    };

    for (within, hands) in within.iter_mut().zip(hands) {
        let hands = hands.as_ref();
        for (sums, kinds) in within.iter_mut().zip(&suit.kind_with) {
            over_subsets(
                |subset| &hands[kinds[subset]][column],
                sums,
                u64::wrapping_add,
            );
        }
    }

    if later.is_empty() {
        let [one, two, three] = seats.map(|seat| within[seat][0].as_flattened());
        let factors = one.iter().zip(two).zip(three);
        for (product, ((one, two), three)) in products[0].as_flattened_mut().iter_mut().zip(factors)
        {
            *product = one.wrapping_mul(*two).wrapping_mul(*three);
        }
    } else {
        products.fill(BySubset::default());
        for subset in suit.subsets() {
            cover::<SUBSETS>(later, within, seats, subset, products, space);
        }
    }

    let mut exactly = BySubset::default();
    for (products, kinds) in products.iter().zip(&suit.kind_with) {
        over_subsets(|subset| &products[subset], &mut exactly, u64::wrapping_sub);
        for subset in suit.subsets() {
            let sum = &mut covers[kinds[subset]][column];
            *sum = by_lane(sum, &exactly[suit.unknown ^ subset], u64::wrapping_add);
        }
    }
}

/// With addition, gives each subset the sum of the `terms` of its own subsets. Subtraction undoes
/// that. It takes two honours at a time, which halves the trips to memory.
#[inline(always)]
fn over_subsets<'a>(
    terms: impl Fn(usize) -> &'a ByClubSpots,
    results: &mut BySubset,
    join: impl Fn(u64, u64) -> u64 + Copy,
) {
    let two_honours =
        |neither: &ByClubSpots, first: &ByClubSpots, second: &ByClubSpots, both: &ByClubSpots| {
            let first = by_lane(first, neither, join);
            let both = by_lane(&by_lane(both, second, join), &first, join);
            (first, by_lane(second, neither, join), both)
        };

    for at in [0, 4, 8, 12] {
        let neither = *terms(at);
        (results[at + 1], results[at + 2], results[at + 3]) =
            two_honours(&neither, terms(at + 1), terms(at + 2), terms(at + 3));
        results[at] = neither;
    }
    for at in 0..4 {
        (results[at + 4], results[at + 8], results[at + 12]) = two_honours(
            &results[at],
            &results[at + 4],
            &results[at + 8],
            &results[at + 12],
        );
    }
}

#[inline(always)]
pub fn by_lane(
    one: &ByClubSpots,
    other: &ByClubSpots,
    join: impl Fn(u64, u64) -> u64,
) -> ByClubSpots {
    let mut joined = *one;
    for lane in 0..SPOT_COUNTS {
        joined[lane] = join(one[lane], other[lane]);
    }
    joined
}
