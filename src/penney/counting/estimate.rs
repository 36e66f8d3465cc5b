//! Estimates who has the first match in floating point, with a proven margin of error. An estimate
//! can show that one pair is worse than another without counting either. It is never an answer.

use rustc_hash::FxHashMap;

use super::chance::LeadBounds;
use super::count::{Additive, Scalable};
use super::first_match::FirstMatchGrid;
use super::setting::Setting;
use super::signature::Signature;
use crate::penney::player::Player;
use crate::penney::source::Deck;
use crate::progress::Cancelled;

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

    /// The compiler may not reorder these sums, so they are laid side by side for it.
    #[inline(always)]
    fn total(terms: &[Self]) -> Self {
        let (rows, rest) = terms.as_chunks::<8>();
        let mut columns = [0.0; 8];
        for row in rows {
            columns = std::array::from_fn(|column| columns[column] + row[column]);
        }
        columns.iter().chain(rest).sum()
    }
}

impl Scalable for f64 {
    fn of(value: usize) -> Self {
        value as Self
    }

    fn times(self, other: Self) -> Self {
        self * other
    }

    fn over(self, divisor: usize) -> Self {
        self / Self::of(divisor)
    }
}

/// One thread's scratch space and remembered estimates.
pub struct Estimator {
    grid: FirstMatchGrid<f64>,
    known: FxHashMap<Signature, LeadBounds>,
}

impl Estimator {
    pub fn new<N>(setting: &Setting<N>) -> Self {
        Self {
            grid: FirstMatchGrid::new(&setting.rounded_orders, setting.k),
            known: FxHashMap::default(),
        }
    }

    /// For a score, the bounds allow for all that later matches can change.
    pub fn lead<N>(
        &mut self,
        setting: &Setting<N>,
        signature: Signature,
        deck: Deck,
    ) -> Result<LeadBounds, Cancelled> {
        if let Some(&known) = self.known.get(&signature) {
            return Ok(known);
        }
        let afresh = || Ok(self.lead_afresh(setting, &signature, deck));
        let lead = setting.estimates.once(signature, afresh)?;

        if self.known.len() >= MOST_REMEMBERED {
            self.known.clear();
        }
        self.known.insert(signature, lead);
        Ok(lead)
    }

    fn lead_afresh<N>(
        &mut self,
        setting: &Setting<N>,
        signature: &Signature,
        deck: Deck,
    ) -> LeadBounds {
        let (orders, k) = (&setting.rounded_orders, setting.k);
        let counts = self.grid.count(orders, signature, deck);

        let reds = Player::ALL.map(|player| signature.reds(player));
        let rests = reds.iter().filter_map(|&reds| deck.less(k, reds));
        let orders_of_rests: f64 = rests.map(|rest| orders.of(rest)).sum();
        let swing = orders.most_swing(setting.game.scoring(), deck, k, reds.iter().sum());

        LeadBounds::around(
            (counts.wins - counts.losses) / counts.orders,
            (MOST_ERROR * orders_of_rests + swing) / counts.orders,
        )
    }
}
