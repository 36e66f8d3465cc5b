//! A *division*: the deals in which each pile has a given number of major-suit cards.
//!
//! Its majors and its minors are each sorted into classes. A class of majors and a class of minors
//! are *partners* if the claims hold when they are put together. Classes with the same partners are
//! merged, so that there are fewer to count.

use rustc_hash::FxHashMap;

use super::half::{HalfClass, HalfWays};
use super::piles::CardsPerPile;
use super::price::{Meter, PricedStep, Stop};
use super::question::CountQuestion;
use super::tables::PASSED;
use super::tally::{CellWays, HalfTally};
use crate::Progress;
use crate::bridge::cards::{ByHalf, Half};

pub const WORD: usize = u64::BITS as usize;

pub type WaysByClass = ByHalf<Vec<Vec<CellWays>>>;

/// Both halves of a division, ready to be joined.
pub struct Division<'a> {
    pub question: &'a CountQuestion,
    pub halves: &'a ByHalf<HalfWays>,
    pub sizes: ByHalf<CardsPerPile>,
    pub classes: ByHalf<Vec<HalfClass<'a>>>,
    /// In the cells of the pool if there is one, and otherwise on the grid.
    pub ways: WaysByClass,
    /// By class. The minors' bits stand for classes of majors. The majors were merged first, so
    /// their bits stand for single keys, and serve only to tell which of them are alike in a case.
    pub partners: ByHalf<Vec<Partners>>,
    pub progress: &'a Progress,
}

impl<'a> Division<'a> {
    pub fn new(
        question: &'a CountQuestion,
        halves: &'a ByHalf<HalfWays>,
        sizes: ByHalf<CardsPerPile>,
        meter: &mut Meter<'a>,
    ) -> Result<Self, Stop> {
        let majors = halves.majors.keyed(question, sizes.majors, meter)?;
        let minors = halves.minors.keyed(question, sizes.minors, meter)?;

        let (majors, of_majors) = merge_alike(question, Half::Majors, majors, &minors, meter)?;
        let (minors, of_minors) = merge_alike(question, Half::Minors, minors, &majors, meter)?;
        let classes = ByHalf { majors, minors };

        let mut by_points = |half: Half| -> Result<Vec<_>, Stop> {
            let (cells, slots) = question.tallied_cells(half);
            let mut tally = HalfTally::new(&halves[half]);
            let mut by_slot = vec![0; slots];

            let of_class =
                |class: &HalfClass<'a>| tally.by_points(&class.pairs, cells, &mut by_slot, meter);
            classes[half].iter().map(of_class).collect()
        };
        let ways = ByHalf {
            majors: by_points(Half::Majors)?,
            minors: by_points(Half::Minors)?,
        };

        Ok(Self {
            question,
            halves,
            sizes,
            classes,
            ways,
            partners: ByHalf {
                majors: of_majors,
                minors: of_minors,
            },
            progress: meter.progress,
        })
    }

    /// The classes of `half` that have partners in `case`, in sets with the same partners and
    /// outcomes there.
    pub fn alike_in(&self, half: Half, case: usize) -> Vec<Vec<usize>> {
        let mut sets: Vec<Vec<usize>> = Vec::new();
        let mut places = FxHashMap::default();

        for (member, (class, partners)) in self.classes[half]
            .iter()
            .zip(&self.partners[half])
            .enumerate()
        {
            let bits = partners.words(case);
            if bits.iter().all(|&word| word == 0) {
                continue;
            }

            let outcome_state = self.question.charted.map(|table| class.key[table]);
            let place = *places.entry((bits, outcome_state)).or_insert(sets.len());
            match sets.get_mut(place) {
                Some(set) => set.push(member),
                None => sets.push(vec![member]),
            }
        }
        sets
    }
}

/// For each case in turn, a bit for each class of the other half: whether the two pass together.
pub struct Partners {
    bits: Vec<u64>,
    words_a_case: usize,
}

impl Partners {
    /// The partners in `case` that have a bit in `chosen`.
    pub fn among(&self, case: usize, chosen: &[u64]) -> impl Iterator<Item = usize> {
        set_bits(self.words_among(case, chosen))
    }

    pub fn count_among(&self, case: usize, chosen: &[u64]) -> usize {
        let counts = self.words_among(case, chosen).map(u64::count_ones);
        counts.sum::<u32>() as usize
    }

    fn words_among(&self, case: usize, chosen: &[u64]) -> impl Iterator<Item = u64> {
        let words = self.words(case).iter().zip(chosen);
        words.map(|(word, chosen)| word & chosen)
    }

    fn words(&self, case: usize) -> &[u64] {
        &self.bits[case * self.words_a_case..][..self.words_a_case]
    }
}

/// The places of the bits that are set in `words`.
pub fn set_bits(words: impl Iterator<Item = u64>) -> impl Iterator<Item = usize> {
    let words = words.enumerate();
    words.flat_map(|(place, word)| ones(word).map(move |bit| place * WORD + bit))
}

fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(lowest as usize)
    })
}

/// The `classes` of `half` that have partners among the `others`, with those partners. Classes
/// with the same partners and the same outcomes become one.
fn merge_alike<'a>(
    question: &CountQuestion,
    half: Half,
    classes: Vec<HalfClass<'a>>,
    others: &[HalfClass],
    meter: &mut Meter,
) -> Result<(Vec<HalfClass<'a>>, Vec<Partners>), Stop> {
    if others.is_empty() {
        return Ok(Default::default());
    }

    let formulas = question.cases.all.iter().map(|case| &case.formula);
    let words_a_case = others.len().div_ceil(WORD);
    let leaves: usize = formulas.clone().map(|formula| formula.size() + 1).sum();
    meter.charge(PricedStep::Leaf, classes.len() * leaves)?;
    meter.charge(PricedStep::LeafWord, classes.len() * leaves * words_a_case)?;

    let passing = passing_by_state(question, half, &classes, others);
    let everyone = bits_of(others.iter().map(|_| true)).repeat(formulas.len());

    let mut merged: Vec<HalfClass> = Vec::new();
    let mut places: FxHashMap<(Vec<u64>, Option<u8>), usize> = FxHashMap::default();
    for class in classes {
        let mut bits = everyone.clone();
        for (formula, bits) in formulas.clone().zip(bits.chunks_mut(words_a_case)) {
            formula.sift(bits, &|&table| {
                &passing[table][usize::from(class.key[table])]
            });
        }
        if bits.iter().all(|&word| word == 0) {
            continue;
        }

        let outcome_state = question.charted.map(|table| class.key[table]);
        let place = *places.entry((bits, outcome_state)).or_insert(merged.len());
        match merged.get_mut(place) {
            Some(alike) => alike.pairs.extend(class.pairs),
            None => {
                meter.charge(PricedStep::KeptWord, everyone.len())?;
                merged.push(class);
            }
        }
    }

    let mut in_order: Vec<_> = places.into_iter().collect();
    in_order.sort_unstable_by_key(|&(_, place)| place);
    let partners = in_order
        .into_iter()
        .map(|((bits, _), _)| Partners { bits, words_a_case });
    Ok((merged, partners.collect()))
}

/// By table, and by each state that it has in `classes`, the `others` with which it passes.
fn passing_by_state(
    question: &CountQuestion,
    half: Half,
    classes: &[HalfClass],
    others: &[HalfClass],
) -> Vec<Vec<Vec<u64>>> {
    let tables = question.tables.iter().enumerate();
    tables
        .map(|(place, table)| {
            let mut by_state = vec![Vec::new(); table.states(half)];
            for state in classes.iter().map(|class| class.key[place]) {
                let passing = &mut by_state[usize::from(state)];
                if passing.is_empty() {
                    let passes =
                        |other: &HalfClass| table.result(half, state, other.key[place]) == PASSED;
                    *passing = bits_of(others.iter().map(passes));
                }
            }
            by_state
        })
        .collect()
}

pub fn bits_of(truths: impl ExactSizeIterator<Item = bool>) -> Vec<u64> {
    let mut bits = vec![0; truths.len().div_ceil(WORD)];
    for (place, truth) in truths.enumerate() {
        bits[place / WORD] |= u64::from(truth) << (place % WORD);
    }
    bits
}
