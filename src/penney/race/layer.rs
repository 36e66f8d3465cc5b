//! The weighted number of games in one state, by red cards dealt and by score.

use std::ops::Range;

use num_bigint::BigUint;

/// The red cards dealt, plus the scores in multiples of [`SCORE_UNIT`].
pub type Key = i128;

/// A power of two above the cards in any deck.
pub const SCORE_UNIT: Key = 512;

pub fn reds_of(key: Key) -> usize {
    (key & (SCORE_UNIT - 1)) as usize
}

/// Counts of one width, side by side, so that a step allocates nothing for each.
#[derive(Clone)]
pub struct Layer {
    /// In rising order.
    keys: Vec<Key>,
    /// `width` for each key, the least significant first.
    limbs: Vec<u64>,
    width: usize,
}

/// The games of one layer, after one more symbol.
pub struct Inflow<'a> {
    pub layer: &'a Layer,
    pub gain: Key,
    pub weight: u32,
}

impl Layer {
    pub const EMPTY: Self = Self {
        keys: Vec::new(),
        limbs: Vec::new(),
        width: 1,
    };

    pub fn one_game(key: Key) -> Self {
        Self {
            keys: vec![key],
            limbs: vec![1],
            width: 1,
        }
    }

    /// Adds up the games that have dealt a possible number of `reds`. Each sum must fit `width`.
    pub fn gather(inflows: &[Inflow], reds: &Range<usize>, width: usize) -> Self {
        let mut keys: Vec<Key> = Vec::new();
        for inflow in inflows {
            let arriving = inflow.layer.keys.iter().map(|key| key + inflow.gain);
            keys.extend(arriving.filter(|&key| reds.contains(&reds_of(key))));
        }
        // The stable sort merges runs that are in order already.
        keys.sort();
        keys.dedup();
        keys.shrink_to_fit();

        let mut layer = Self {
            limbs: vec![0; keys.len() * width],
            keys,
            width,
        };
        for inflow in inflows {
            layer.add(inflow);
        }
        layer
    }

    fn add(&mut self, inflow: &Inflow) {
        let mut at = 0;
        for (key, count) in inflow.layer.cells() {
            let key = key + inflow.gain;
            while self.keys.get(at).is_some_and(|&here| here < key) {
                at += 1;
            }

            if self.keys.get(at) == Some(&key) {
                let sum = &mut self.limbs[at * self.width..][..self.width];
                add_multiple(sum, count, inflow.weight);
            }
        }
    }

    fn cells(&self) -> impl Iterator<Item = (Key, &[u64])> {
        let counts = self.limbs.chunks_exact(self.width);
        self.keys.iter().copied().zip(counts)
    }

    pub fn counts(&self) -> impl Iterator<Item = (Key, BigUint)> {
        self.cells().map(|(key, limbs)| {
            let halves = limbs
                .iter()
                .flat_map(|&limb| [limb as u32, (limb >> u32::BITS) as u32]);
            (key, BigUint::new(halves.collect()))
        })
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
