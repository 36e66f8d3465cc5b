//! Counts and estimates a pair under `tricks` or `cards`. That is slow, so all threads share the
//! results, and a pair shares them with its twins: the players or the colours swapped.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::{cmp, iter};

use rustc_hash::FxHashMap;

use super::chance::{LeadBounds, WinCounts};
use super::count::Count;
use super::reckoner::Setting;
use super::signature::Signature;
use super::{cards, tricks};
use crate::penney::pattern::{Pair, Pattern};
use crate::penney::rules::Scoring;
use crate::penney::source::Deck;
use crate::progress::Cancelled;

/// The counts, or the estimates, are forgotten when there are this many. They take 5 MiB at most.
const MOST_SHARED: usize = 14_000;

pub struct ScoredPairs<N> {
    counts: BySignature<WinCounts<N>>,
    estimates: BySignature<LeadBounds>,
}

impl<N: Count> ScoredPairs<N> {
    pub fn new() -> Self {
        Self {
            counts: BySignature(Mutex::default()),
            estimates: BySignature(Mutex::default()),
        }
    }

    pub fn count(
        &self,
        setting: &Setting<N>,
        pair: Pair,
        deck: Deck,
    ) -> Result<WinCounts<N>, Cancelled> {
        let Setting { k, progress, .. } = setting;
        let (signature, players_swapped) = first_twin(setting, pair);

        let counts = self.counts.once(signature, || {
            if setting.game.scoring() == Scoring::Tricks {
                tricks::count(&signature, deck, *k, setting.orders.of(deck), progress)
            } else {
                cards::count(&signature, deck, *k, progress)
            }
        })?;
        Ok(if players_swapped {
            counts.for_zara()
        } else {
            counts
        })
    }

    pub fn estimate(
        &self,
        setting: &Setting<N>,
        pair: Pair,
        deck: Deck,
    ) -> Result<LeadBounds, Cancelled> {
        let Setting { k, progress, .. } = setting;
        let (signature, players_swapped) = first_twin(setting, pair);

        let lead = self.estimates.once(signature, || {
            let orders = setting.orders.of(deck).rounded();
            if setting.game.scoring() == Scoring::Tricks {
                tricks::estimate(&signature, deck, *k, orders, progress)
            } else {
                cards::estimate(&signature, deck, *k, orders, progress)
            }
        })?;
        Ok(if players_swapped {
            lead.for_zara()
        } else {
            lead
        })
    }
}

/// The least signature among the twins of `pair`, and whether that twin has the players swapped.
fn first_twin<N>(setting: &Setting<N>, pair: Pair) -> (Signature, bool) {
    let mirror_image = setting.game.is_even().then(|| pair.map(Pattern::swapped));
    let signature = |yvonne, zara| Signature::of(Pair { yvonne, zara }, setting.shortest_overlap);

    let twins = iter::once(pair)
        .chain(mirror_image)
        .flat_map(|Pair { yvonne, zara }| {
            [
                (signature(yvonne, zara), false),
                (signature(zara, yvonne), true),
            ]
        });
    twins.fold((signature(pair.yvonne, pair.zara), false), |least, twin| {
        cmp::min_by_key(least, twin, |(signature, _)| signature.sort_key())
    })
}

/// `None` once the work is cancelled, which is for good.
type SharedResult<T> = Arc<OnceLock<Option<T>>>;

struct BySignature<T>(Mutex<FxHashMap<Signature, SharedResult<T>>>);

impl<T: Copy> BySignature<T> {
    /// Runs `work`, unless some thread has. If one is at it, this waits for its result.
    fn once(
        &self,
        signature: Signature,
        work: impl FnOnce() -> Result<T, Cancelled>,
    ) -> Result<T, Cancelled> {
        let result = {
            let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            if known.len() >= MOST_SHARED {
                known.clear();
            }
            Arc::clone(known.entry(signature).or_default())
        };
        result.get_or_init(|| work().ok()).ok_or(Cancelled)
    }
}
