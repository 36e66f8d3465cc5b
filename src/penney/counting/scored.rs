//! Counts and estimates a pair under `tricks` or `cards`. That is slow, so all threads share the
//! results, and a pair shares them with its twins: the players or the colours swapped.

use std::{cmp, iter};

use super::chance::{LeadBounds, WinCounts};
use super::count::Count;
use super::setting::Setting;
use super::signature::Signature;
use super::{cards, tricks};
use crate::penney::pattern::{Pair, Pattern};
use crate::penney::rules::Scoring;
use crate::penney::source::Deck;
use crate::progress::Cancelled;

impl<N: Count> Setting<N> {
    pub(super) fn count_score(&self, pair: Pair, deck: Deck) -> Result<WinCounts<N>, Cancelled> {
        let Setting { k, progress, .. } = self;
        let (signature, players_swapped) = first_twin(self, pair);

        let counts = self.scored_counts.once(signature, || {
            if self.game.scoring() == Scoring::Tricks {
                tricks::count(&signature, deck, *k, self.orders.of(deck), progress)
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

    /// Bounds that are closer than the `rough` ones, unless an exact count is the better way.
    pub fn estimate_score(
        &self,
        pair: Pair,
        deck: Deck,
        rough: LeadBounds,
    ) -> Result<Option<LeadBounds>, Cancelled> {
        let Setting { k, progress, .. } = self;
        let is_tricks = self.game.scoring() == Scoring::Tricks;
        let most_error = if is_tricks {
            tricks::most_error(deck, *k)
        } else {
            cards::most_error(deck, *k)
        };
        if size_of::<N>() <= size_of::<f64>() || rough.error() <= most_error {
            return Ok(None);
        }

        let (signature, players_swapped) = first_twin(self, pair);

        let balance = self.scored_estimates.once(signature, || {
            if is_tricks {
                tricks::estimate(&signature, deck, *k, progress)
            } else {
                cards::estimate(&signature, deck, *k, progress)
            }
        })?;

        let lead = balance / self.orders.of(deck).rounded();
        let lead = if players_swapped { -lead } else { lead };
        Ok(Some(LeadBounds::around(lead, most_error).within(rough)))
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
