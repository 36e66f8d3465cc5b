//! Counts wins and losses under the `tricks` rules, where each match scores one. It needs only five
//! counts, or lanes, of a [`Recurrence`], however many tricks the deck holds.
//!
//! A lane that restarts with the counts `S` ends with `Y·S` for Yvonne and `Z·S` for Zara, where
//! `Y` and `Z` are the generating functions of one trick. The starts that end with a trick and a
//! level score are `T = Σ C(2j, j) (YZ)^j = (1 − 4YZ)^(−1/2)`. Differentiating that by the number
//! of cards, `n`, gives
//!
//! ```text
//! T = 2·YZ·T + 2·YZ·(nT) / n
//! ```
//!
//! A game is drawn if no trick follows such a start. A lead that is later given up is Yvonne's as
//! often as Zara's, so wins less losses is the number of times that Yvonne goes ahead less the
//! number of times that Zara does.

use super::arithmetic::Native;
use super::chance::WinCounts;
use super::count::{Count, Scalable};
use super::recurrence::{Lanes, Recurrence};
use super::signature::Signature;
use crate::Progress;
use crate::penney::player::ByPlayer;
use crate::penney::source::Deck;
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
pub fn count<N: Count>(
    signature: &Signature,
    deck: Deck,
    k: usize,
    orders: N,
    progress: &Progress,
) -> Result<WinCounts<N>, Cancelled> {
    let end = at_end::<N>(signature, deck, k, progress)?;
    let decided = orders.minus(end[LEVEL]);
    let wins = decided.plus(end[BALANCE]).over(2);
    let losses = decided.minus(wins);
    Ok(WinCounts {
        wins,
        losses,
        orders,
    })
}

/// Wins less losses, in floating point.
pub fn estimate(
    signature: &Signature,
    deck: Deck,
    k: usize,
    progress: &Progress,
) -> Result<f64, Cancelled> {
    Ok(at_end::<f64>(signature, deck, k, progress)?[BALANCE])
}

/// An estimate is off by less than this share of all orders. `docs/solver.md` proves a quarter of it.
pub fn most_error(deck: Deck, k: usize) -> f64 {
    let growth = 2.0 * ((deck.cards() / (2 * k) + 1) as f64).powf(1.5);
    (400 * k * (deck.cards() + 1).pow(2)) as f64 * growth * f64::EPSILON
}

/// The lanes once the whole deck is dealt.
fn at_end<N: Scalable>(
    signature: &Signature,
    deck: Deck,
    k: usize,
    progress: &Progress,
) -> Result<Vec<N>, Cancelled> {
    let mut recurrence = Recurrence::new(Native::<N>::NEW, signature, deck, k, LANES, &[LEVEL]);
    for dealt in 1..=deck.cards() {
        progress.check()?;
        recurrence.deal(0..LANES, |_, lanes| restart(lanes, dealt));
    }
    Ok(recurrence.open_at_end().to_vec())
}

/// Feeds the tricks that end with card number `dealt` back in as new starts.
#[inline(always)]
fn restart<N: Scalable>(Lanes { open, ends }: Lanes<'_, N>, dealt: usize) {
    let ByPlayer { yvonne, zara } = ends;

    // What is divided is at most nT, which the width holds without wrapping.
    let level = zara[AHEAD]
        .doubled()
        .plus(zara[WEIGHTED_AHEAD].doubled().over(dealt));
    let carried_on = yvonne[BALANCE].plus(zara[BALANCE]);
    let new_leads = yvonne[LEVEL].minus(zara[LEVEL]);

    open[LEVEL].increase(level);
    open[AHEAD].increase(yvonne[LEVEL]);
    open[WEIGHTED_LEVEL].increase(level.times(N::of(dealt)));
    open[WEIGHTED_AHEAD].increase(yvonne[WEIGHTED_LEVEL]);
    open[BALANCE].increase(carried_on.plus(new_leads));
}
