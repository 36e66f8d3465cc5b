//! Lists the ways to deal a *half* of the deck: the two majors, or the two minors.
//!
//! Each way is a pair of splits, one for each suit. Pairs that no check can tell apart form a
//! *class*, and what the checks see of them is its *key*.

use rustc_hash::FxHashMap;

use super::piles::CardsPerPile;
use super::price::{Meter, PricedStep, Stop};
use super::question::CountQuestion;
use super::suit::{SuitSplit, SuitWays};
use crate::Progress;
use crate::bridge::cards::Half;

/// The two suits of a half.
#[derive(Debug)]
pub struct HalfWays {
    pub half: Half,
    pub first: SuitWays,
    pub second: SuitWays,
    /// The lengths that the first suit can have, in order.
    first_lengths: Vec<CardsPerPile>,
}

/// A split of each suit of a half.
#[derive(Clone, Copy)]
pub struct SplitPair<'a> {
    pub first: &'a SuitSplit,
    pub second: &'a SuitSplit,
}

/// Pairs that the other half need not tell apart.
pub struct HalfClass<'a> {
    /// The state of each table, for one of the pairs.
    pub key: Vec<u8>,
    pub pairs: Vec<SplitPair<'a>>,
}

impl HalfWays {
    pub fn new(
        question: &CountQuestion,
        half: Half,
        nanoseconds: f64,
        progress: &Progress,
    ) -> Result<Self, Stop> {
        let [first, second] = half
            .suits()
            .map(|suit| move || SuitWays::new(question, suit, nanoseconds, progress));
        let (first, second) = rayon::join(first, second);
        let first = first?;

        let mut first_lengths: Vec<_> = first.splits.keys().copied().collect();
        first_lengths.sort_unstable();

        Ok(Self {
            half,
            first,
            second: second?,
            first_lengths,
        })
    }

    /// How many pairs give the piles these `sizes`.
    pub fn pairs(&self, sizes: CardsPerPile) -> usize {
        self.splits(sizes)
            .map(|(first, second)| first.len() * second.len())
            .sum()
    }

    /// The pairs that give the piles these `sizes` and that the claims might allow, by key.
    pub fn keyed(
        &self,
        question: &CountQuestion,
        sizes: CardsPerPile,
        meter: &mut Meter,
    ) -> Result<Vec<HalfClass<'_>>, Stop> {
        let tables = &question.tables;
        let mut classes: Vec<HalfClass> = Vec::new();
        let mut places: FxHashMap<Vec<u8>, Option<usize>> = FxHashMap::default();
        let mut key = Vec::new();

        let place_of_new = |key: &[u8], classes: &mut Vec<HalfClass>| {
            let may_pass = |table: usize| tables[table].may_pass_from(self.half, key[table]);
            question.may_hold(may_pass).then(|| {
                classes.push(HalfClass {
                    key: key.to_vec(),
                    pairs: Vec::new(),
                });
                classes.len() - 1
            })
        };

        for (firsts, seconds) in self.splits(sizes) {
            let known_keys = places.len();

            for pair in every_pair(firsts, seconds) {
                let readings = pair.first.readings.iter().zip(&pair.second.readings);
                key.clear();
                key.extend(
                    tables
                        .iter()
                        .zip(readings)
                        .map(|(table, (&first, &second))| table.state(self.half, first, second)),
                );

                let place = places.get(&key).copied().unwrap_or_else(|| {
                    let place = place_of_new(&key, &mut classes);
                    places.insert(key.clone(), place);
                    place
                });
                if let Some(place) = place {
                    classes[place].pairs.push(pair);
                }
            }
            meter.charge(PricedStep::NewKey, places.len() - known_keys)?;
        }
        Ok(classes)
    }

    fn splits(&self, sizes: CardsPerPile) -> impl Iterator<Item = (&[SuitSplit], &[SuitSplit])> {
        self.first_lengths.iter().filter_map(move |lengths| {
            let second = self.second.splits.get(&sizes.less(*lengths)?)?;
            Some((&self.first.splits[lengths][..], &second[..]))
        })
    }
}

fn every_pair<'a>(
    firsts: &'a [SuitSplit],
    seconds: &'a [SuitSplit],
) -> impl Iterator<Item = SplitPair<'a>> {
    firsts.iter().flat_map(move |first| {
        seconds
            .iter()
            .map(move |second| SplitPair { first, second })
    })
}
