//! Which majors go with which minors, and the merging of keys that go with the same.

use rustc_hash::FxHashMap;

use super::gauge::PASSED;
use super::half::{Half, Kind};
use super::setup::Setup;
use super::work::{Meter, Step, Stop};

const WORD: usize = u64::BITS as usize;

/// For each case in turn, a bit for each kind of the other half: whether the two pass together.
pub(super) struct Partners {
    bits: Vec<u64>,
    words_a_case: usize,
}

impl Partners {
    /// The partners in `case` that have a bit in `chosen`.
    pub(super) fn among(&self, case: usize, chosen: &[u64]) -> impl Iterator<Item = usize> {
        let words = self.words_among(case, chosen).enumerate();
        words.flat_map(|(place, word)| ones(word).map(move |bit| place * WORD + bit))
    }

    pub(super) fn count_among(&self, case: usize, chosen: &[u64]) -> usize {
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

fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(lowest as usize)
    })
}

/// The `kinds` of `half` that have partners among the `others`, with those partners. Kinds with
/// the same partners and the same outcomes become one.
pub(super) fn merged<'a>(
    setup: &Setup,
    half: Half,
    kinds: Vec<Kind<'a>>,
    others: &[Kind],
    meter: &mut Meter,
) -> Result<(Vec<Kind<'a>>, Vec<Partners>), Stop> {
    if others.is_empty() {
        return Ok(Default::default());
    }

    let formulas = &setup.cases.formulas;
    let words_a_case = others.len().div_ceil(WORD);
    let leaves: usize = formulas.iter().map(|formula| formula.size() + 1).sum();
    meter.charge(Step::Leaf, kinds.len() * leaves)?;
    meter.charge(Step::LeafWord, kinds.len() * leaves * words_a_case)?;

    let passing = passing_by_state(setup, half, &kinds, others);
    let everyone = bits_of(others.iter().map(|_| true)).repeat(formulas.len());

    let mut merged: Vec<Kind> = Vec::new();
    let mut places: FxHashMap<(Vec<u64>, Option<u8>), usize> = FxHashMap::default();
    for kind in kinds {
        let mut bits = everyone.clone();
        for (formula, bits) in formulas.iter().zip(bits.chunks_mut(words_a_case)) {
            formula.sift(bits, &|&gauge| {
                &passing[gauge][usize::from(kind.key[gauge])]
            });
        }
        if bits.iter().all(|&word| word == 0) {
            continue;
        }

        let outcome_state = setup.charted.map(|gauge| kind.key[gauge]);
        let place = *places.entry((bits, outcome_state)).or_insert(merged.len());
        match merged.get_mut(place) {
            Some(alike) => alike.pairs.extend(kind.pairs),
            None => {
                meter.charge(Step::KeptWord, everyone.len())?;
                merged.push(kind);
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

/// The `kinds` that have partners in `case`, in teams with the same partners and outcomes there.
pub(super) fn teams(
    setup: &Setup,
    kinds: &[Kind],
    partners: &[Partners],
    case: usize,
) -> Vec<Vec<usize>> {
    let mut teams: Vec<Vec<usize>> = Vec::new();
    let mut places = FxHashMap::default();

    for (member, (kind, partners)) in kinds.iter().zip(partners).enumerate() {
        let bits = partners.words(case);
        if bits.iter().all(|&word| word == 0) {
            continue;
        }

        let outcome_state = setup.charted.map(|gauge| kind.key[gauge]);
        let place = *places.entry((bits, outcome_state)).or_insert(teams.len());
        match teams.get_mut(place) {
            Some(team) => team.push(member),
            None => teams.push(vec![member]),
        }
    }
    teams
}

/// By gauge, and by each state that it has in `kinds`, the `others` with which it passes.
fn passing_by_state(
    setup: &Setup,
    half: Half,
    kinds: &[Kind],
    others: &[Kind],
) -> Vec<Vec<Vec<u64>>> {
    let gauges = setup.gauges.iter().enumerate();
    gauges
        .map(|(place, gauge)| {
            let mut by_state = vec![Vec::new(); gauge.states(half)];
            for state in kinds.iter().map(|kind| kind.key[place]) {
                let passing = &mut by_state[usize::from(state)];
                if passing.is_empty() {
                    let passes =
                        |other: &Kind| gauge.result(half, state, other.key[place]) == PASSED;
                    *passing = bits_of(others.iter().map(passes));
                }
            }
            by_state
        })
        .collect()
}

pub(super) fn bits_of(truths: impl ExactSizeIterator<Item = bool>) -> Vec<u64> {
    let mut bits = vec![0; truths.len().div_ceil(WORD)];
    for (place, truth) in truths.enumerate() {
        bits[place / WORD] |= u64::from(truth) << (place % WORD);
    }
    bits
}
