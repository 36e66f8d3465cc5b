//! The first-match count in floating point, between proven bounds. It spares a count in wide
//! integers where the bounds settle a comparison, and never supplies an answer.

use rustc_hash::FxHashMap;

use super::chance::LeadBounds;
use super::count::Additive;
use super::first_match::Grid;
use super::orders::Orders;
use super::signature::Signature;
use crate::penney::player::Player;
use crate::penney::source::Deck;

/// A player's count is off by less than this share of the orders of the deck without her pattern.
/// `docs/solver.md` proves a quarter of it, for 416 cards and k = 26.
const MOST_ERROR: f64 = 1.0 / 131_072.0;

/// A thread forgets its estimates when it has this many, which take about 2 MiB.
const MOST_REMEMBERED: usize = 28_000;

impl Additive for f64 {
    const ZERO: Self = 0.0;
    const ONE: Self = 1.0;

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self + other
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self - other
    }
}

/// One thread's scratch space and remembered estimates.
pub struct Estimator {
    k: usize,
    grid: Grid<f64>,
    known: FxHashMap<Signature, LeadBounds>,
}

impl Estimator {
    pub fn new(orders: &Orders<f64>, k: usize) -> Self {
        Self {
            k,
            grid: Grid::new(orders, k),
            known: FxHashMap::default(),
        }
    }

    pub fn lead(&mut self, orders: &Orders<f64>, signature: Signature, deck: Deck) -> LeadBounds {
        if self.known.len() >= MOST_REMEMBERED {
            self.known.clear();
        }

        *self.known.entry(signature).or_insert_with(|| {
            let counts = self.grid.count(orders, &signature, deck);
            let rests = Player::ALL.map(|player| deck.less(self.k, signature.reds(player)));
            let orders_of_rests: f64 = rests
                .into_iter()
                .flatten()
                .map(|rest| orders.of(rest))
                .sum();

            LeadBounds::around(
                (counts.wins - counts.losses) / counts.orders,
                MOST_ERROR * orders_of_rests / counts.orders,
            )
        })
    }
}
