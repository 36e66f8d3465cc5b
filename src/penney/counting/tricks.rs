//! Scoring by tricks, in five lanes of a [`Race`] however many tricks the deck holds.
//!
//! A lane that restarts with the counts `S` ends with `Y·S` for Yvonne and `Z·S` for Zara, where `Y` and `Z` are
//! the generating functions of one trick. The starts that end with a trick and a level score are
//! `T = Σ C(2j, j) (YZ)^j = (1 − 4YZ)^(−1/2)`. Differentiating that by the number of cards, `n`, gives
//!
//! ```text
//! T = 2·YZ·T + 2·YZ·(nT) / n
//! ```
//!
//! A game is drawn if no trick follows such a start. A lead that is later given up is Yvonne's as often as Zara's,
//! so wins less losses is the number of times that Yvonne goes ahead less the number of times that Zara does.

use super::count::{Count, Tally};
use super::race::{Cell, Race};
use super::signature::Signature;
use crate::Progress;
use crate::penney::Deck;
use crate::progress::Cancelled;

/// Restarts with `T`.
const LEVEL: usize = 0;
/// Restarts with `Y·T`.
const AHEAD: usize = 1;
/// Restarts with `nT`.
const WEIGHTED_LEVEL: usize = 2;
/// Restarts with `Y·(nT)`.
const WEIGHTED_AHEAD: usize = 3;
/// Gains `Y·T − Z·T`, and carries on through every match.
const BALANCE: usize = 4;
const LANES: usize = 5;

/// `orders` is the number of all orders of `deck`.
pub(super) fn tally<N: Count>(
    signature: &Signature,
    deck: Deck,
    k: usize,
    orders: N,
    progress: &Progress,
) -> Result<Tally<N>, Cancelled> {
    let mut race = Race::<N>::new(signature, deck, k, LANES, &[LEVEL]);
    for dealt in 1..=deck.cards() {
        progress.check()?;
        race.deal(
            LANES,
            |_,
             Cell {
                 open,
                 ends: [yvonne, zara],
             }| {
                let twice = |count: N| count.plus(count);
                // What is divided is at most nT, which the width holds without wrapping.
                let level = twice(zara[AHEAD]).plus(twice(zara[WEIGHTED_AHEAD]).over(dealt));
                let balance = yvonne[BALANCE]
                    .plus(zara[BALANCE])
                    .plus(yvonne[LEVEL])
                    .minus(zara[LEVEL]);
                for (lane, restarts) in [
                    (LEVEL, level),
                    (AHEAD, yvonne[LEVEL]),
                    (WEIGHTED_LEVEL, level.times(N::of(dealt))),
                    (WEIGHTED_AHEAD, yvonne[WEIGHTED_LEVEL]),
                    (BALANCE, balance),
                ] {
                    open[lane] = open[lane].plus(restarts);
                }
            },
        );
    }
    let end = race.open_at_end();
    let decided = orders.minus(end[LEVEL]);
    let wins = decided.plus(end[BALANCE]).over(2);
    Ok(Tally {
        wins,
        losses: decided.minus(wins),
        orders,
    })
}
