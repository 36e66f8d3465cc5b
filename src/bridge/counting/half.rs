//! The majors or the minors: the pairs of sharings that make them up, under their keys.

use std::ops::Index;

use rustc_hash::FxHashMap;

use super::piles::Share;
use super::setup::Setup;
use super::suit::{Sharing, SuitWays};
use super::work::{Meter, Step, Stop};
use crate::Progress;
use crate::bridge::Suit;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Half {
    Majors,
    Minors,
}

impl Half {
    pub(super) const BOTH: [Self; 2] = [Self::Majors, Self::Minors];

    pub(super) fn of(suit: Suit) -> Self {
        match suit {
            Suit::Spades | Suit::Hearts => Self::Majors,
            Suit::Diamonds | Suit::Clubs => Self::Minors,
        }
    }

    pub(super) fn suits(self) -> [Suit; 2] {
        match self {
            Self::Majors => [Suit::Spades, Suit::Hearts],
            Self::Minors => [Suit::Diamonds, Suit::Clubs],
        }
    }

    pub(super) fn other(self) -> Self {
        match self {
            Self::Majors => Self::Minors,
            Self::Minors => Self::Majors,
        }
    }
}

/// A value for each half.
#[derive(Clone, Copy, Debug)]
pub(super) struct ByHalf<T> {
    pub(super) majors: T,
    pub(super) minors: T,
}

impl<T> ByHalf<T> {
    pub(super) fn from_fn(mut value_of: impl FnMut(Half) -> T) -> Self {
        Self {
            majors: value_of(Half::Majors),
            minors: value_of(Half::Minors),
        }
    }
}

impl<T> Index<Half> for ByHalf<T> {
    type Output = T;

    fn index(&self, half: Half) -> &T {
        match half {
            Half::Majors => &self.majors,
            Half::Minors => &self.minors,
        }
    }
}

/// The two suits of a half.
#[derive(Debug)]
pub(super) struct HalfWays {
    pub(super) half: Half,
    pub(super) first: SuitWays,
    pub(super) second: SuitWays,
    /// The lengths that the first suit can have, in order.
    first_lengths: Vec<Share>,
}

/// A sharing of each suit of a half.
#[derive(Clone, Copy)]
pub(super) struct Pair<'a> {
    pub(super) first: &'a Sharing,
    pub(super) second: &'a Sharing,
}

/// Pairs that the other half need not tell apart.
pub(super) struct Kind<'a> {
    /// The state of each gauge, for one of the pairs.
    pub(super) key: Vec<u8>,
    pub(super) pairs: Vec<Pair<'a>>,
}

impl HalfWays {
    pub(super) fn new(setup: &Setup, half: Half, progress: &Progress) -> Result<Self, Stop> {
        let [first, second] = half
            .suits()
            .map(|suit| move || SuitWays::new(setup, suit, progress));
        let (first, second) = rayon::join(first, second);
        let first = first?;

        let mut first_lengths: Vec<_> = first.sharings.keys().copied().collect();
        first_lengths.sort_unstable();

        Ok(Self {
            half,
            first,
            second: second?,
            first_lengths,
        })
    }

    /// How many pairs give the piles these `sizes`.
    pub(super) fn pairs(&self, sizes: Share) -> usize {
        self.sharings(sizes)
            .map(|(first, second)| first.len() * second.len())
            .sum()
    }

    /// The pairs that give the piles these `sizes` and that the claims might allow, by key.
    pub(super) fn keyed(
        &self,
        setup: &Setup,
        sizes: Share,
        meter: &mut Meter,
    ) -> Result<Vec<Kind<'_>>, Stop> {
        let gauges = &setup.gauges;
        let mut kinds: Vec<Kind> = Vec::new();
        let mut places: FxHashMap<Vec<u8>, Option<usize>> = FxHashMap::default();
        let mut key = Vec::new();

        let place_of_new = |key: &[u8], kinds: &mut Vec<Kind>| {
            let may_pass = |gauge: usize| gauges[gauge].may_pass_from(self.half, key[gauge]);
            setup.may_hold(may_pass).then(|| {
                kinds.push(Kind {
                    key: key.to_vec(),
                    pairs: Vec::new(),
                });
                kinds.len() - 1
            })
        };

        for (firsts, seconds) in self.sharings(sizes) {
            let known_keys = places.len();

            for pair in every_pair(firsts, seconds) {
                let readings = pair.first.readings.iter().zip(&pair.second.readings);
                key.clear();
                key.extend(
                    gauges
                        .iter()
                        .zip(readings)
                        .map(|(gauge, (&first, &second))| gauge.state(self.half, first, second)),
                );

                let place = places.get(&key).copied().unwrap_or_else(|| {
                    let place = place_of_new(&key, &mut kinds);
                    places.insert(key.clone(), place);
                    place
                });
                if let Some(place) = place {
                    kinds[place].pairs.push(pair);
                }
            }
            meter.charge(Step::NewKey, places.len() - known_keys)?;
        }
        Ok(kinds)
    }

    fn sharings(&self, sizes: Share) -> impl Iterator<Item = (&[Sharing], &[Sharing])> {
        self.first_lengths.iter().filter_map(move |lengths| {
            let second = self.second.sharings.get(&sizes.less(*lengths)?)?;
            Some((&self.first.sharings[lengths][..], &second[..]))
        })
    }
}

fn every_pair<'a>(firsts: &'a [Sharing], seconds: &'a [Sharing]) -> impl Iterator<Item = Pair<'a>> {
    firsts
        .iter()
        .flat_map(move |first| seconds.iter().map(move |second| Pair { first, second }))
}
