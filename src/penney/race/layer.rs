//! The weighted number of games at one node, by red cards dealt and by score.

use std::ops::Range;

use num_bigint::BigUint;

/// The red cards dealt, plus the scores in multiples of [`SCORE_UNIT`].
pub type ScoreKey = i128;

/// A power of two above the cards in any deck.
pub const SCORE_UNIT: ScoreKey = 512;

pub fn reds_of(key: ScoreKey) -> usize {
    (key & (SCORE_UNIT - 1)) as usize
}

/// Counts of one width, side by side, so that a step allocates nothing for each.
#[derive(Clone)]
pub struct KeyedCounts {
    /// In rising order.
    keys: Vec<ScoreKey>,
    /// `width` for each key, the least significant first.
    limbs: Vec<u64>,
    width: usize,
}

/// The games of one layer, after one more symbol.
pub struct Inflow<'a> {
    /// The keys and the limbs that are yet to be taken.
    keys: &'a [ScoreKey],
    limbs: &'a [u64],
    width: usize,
    gain: ScoreKey,
    weight: u32,
}

impl Inflow<'_> {
    fn next_key(&self) -> Option<ScoreKey> {
        self.keys.first().map(|key| key + self.gain)
    }

    /// Adds the next count to `sum`.
    fn pour_into(&mut self, sum: &mut [u64]) {
        let (count, rest) = self.limbs.split_at(self.width);
        add_multiple(sum, count, self.weight);
        self.keys = &self.keys[1..];
        self.limbs = rest;
    }
}

impl KeyedCounts {
    pub const EMPTY: Self = Self {
        keys: Vec::new(),
        limbs: Vec::new(),
        width: 1,
    };

    pub fn one_game(key: ScoreKey) -> Self {
        Self {
            keys: vec![key],
            limbs: vec![1],
            width: 1,
        }
    }

    /// These games, after a symbol of this `weight` that adds `gain` to their keys.
    pub fn flow(&self, gain: ScoreKey, weight: u32) -> Inflow<'_> {
        Inflow {
            keys: &self.keys,
            limbs: &self.limbs,
            width: self.width,
            gain,
            weight,
        }
    }

    /// Becomes the sum of the games that have dealt a possible number of `reds`. Each sum must fit
    /// `width`.
    pub fn gather(&mut self, mut inflows: Vec<Inflow>, reds: &Range<usize>, width: usize) {
        self.keys.clear();
        self.limbs.clear();
        self.width = width;

        inflows.retain(|inflow| !inflow.keys.is_empty());
        while let Some(key) = inflows.iter().filter_map(Inflow::next_key).min() {
            let start = self.limbs.len();
            make_room(&mut self.limbs, width);
            self.limbs.resize(start + width, 0);
            for inflow in &mut inflows {
                if inflow.next_key() == Some(key) {
                    inflow.pour_into(&mut self.limbs[start..]);
                }
            }

            if reds.contains(&reds_of(key)) {
                make_room(&mut self.keys, 1);
                self.keys.push(key);
            } else {
                self.limbs.truncate(start);
            }
        }
    }

    fn cells(&self) -> impl Iterator<Item = (ScoreKey, &[u64])> {
        let counts = self.limbs.chunks_exact(self.width);
        self.keys.iter().copied().zip(counts)
    }

    pub fn counts(&self) -> impl Iterator<Item = (ScoreKey, BigUint)> {
        self.cells().map(|(key, limbs)| {
            let halves = limbs
                .iter()
                .flat_map(|&limb| [limb as u32, (limb >> u32::BITS) as u32]);
            (key, BigUint::new(halves.collect()))
        })
    }
}

/// Grows a full list by a sixteenth, since doubling could pass the limit of memory.
fn make_room<T>(list: &mut Vec<T>, more: usize) {
    if list.len() + more > list.capacity() {
        list.reserve_exact(more + list.len() / 16);
    }
}

/// `sum` is as wide as `count`, or one limb wider.
fn add_multiple(sum: &mut [u64], count: &[u64], weight: u32) {
    let (low, high) = sum.split_at_mut(count.len());

    let mut carry = 0;
    for (limb, &term) in low.iter_mut().zip(count) {
        let wide = u128::from(term) * u128::from(weight) + u128::from(*limb) + u128::from(carry);
        *limb = wide as u64;
        carry = (wide >> u64::BITS) as u64;
    }

    if let Some(top) = high.first_mut() {
        *top += carry;
    }
}
