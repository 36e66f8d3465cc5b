//! The deals in which each pile has a given number of major-suit cards.

use super::half::{ByHalf, Half, Kind};
use super::join::{Join, Meeting};
use super::kinds::{self, Partners};
use super::piles::Share;
use super::plan::Plan;
use super::spread::{Spreader, Ways};
use super::work::{Meter, Stop};
use crate::Progress;

pub(super) struct Division<'a> {
    pub(super) plan: &'a Plan,
    pub(super) kinds: ByHalf<Vec<Kind<'a>>>,
    /// By kind.
    pub(super) ways: ByHalf<Vec<Vec<Ways>>>,
    /// By kind. The minors' bits stand for kinds of majors. The majors were merged first, so their
    /// bits stand for single keys, and serve only to tell which of them are alike in a case.
    pub(super) partners: ByHalf<Vec<Partners>>,
    pub(super) progress: &'a Progress,
}

impl<'a> Division<'a> {
    pub(super) fn new(
        plan: &'a Plan,
        sizes: ByHalf<Share>,
        meter: &mut Meter<'a>,
    ) -> Result<Self, Stop> {
        let setup = &plan.setup;
        let majors = plan.halves.majors.keyed(setup, sizes.majors, meter)?;
        let minors = plan.halves.minors.keyed(setup, sizes.minors, meter)?;

        let (majors, of_majors) = kinds::merged(setup, Half::Majors, majors, &minors, meter)?;
        let (minors, of_minors) = kinds::merged(setup, Half::Minors, minors, &majors, meter)?;
        let kinds = ByHalf { majors, minors };

        let mut spread = |half: Half| -> Result<Vec<_>, Stop> {
            let cells = &setup.cases.whole.cells[half];
            let mut spreader = Spreader::new(&plan.halves[half]);
            let mut by_slot = vec![0; setup.cases.grid.slots];

            let of_kind =
                |kind: &Kind<'a>| spreader.spread(&kind.pairs, cells, &mut by_slot, meter);
            kinds[half].iter().map(of_kind).collect()
        };
        let ways = ByHalf {
            majors: spread(Half::Majors)?,
            minors: spread(Half::Minors)?,
        };

        Ok(Self {
            plan,
            kinds,
            ways,
            partners: ByHalf {
                majors: of_majors,
                minors: of_minors,
            },
            progress: meter.progress,
        })
    }

    /// The ways to give the piles their cards, by outcome.
    pub(super) fn count(&self) -> Result<Vec<u128>, Stop> {
        let mut counts = vec![0; self.plan.setup.outcomes];

        self.each_meeting(|meeting| {
            for region in meeting.regions {
                let products = meeting.minors.ways.iter().map(|minors| {
                    let majors = meeting.sums.completing(minors.cell.at, region);
                    u128::from(minors.count) * u128::from(majors)
                });
                counts[meeting.outcome + usize::from(region.outcome)] += products.sum::<u128>();
            }
        })?;
        Ok(counts)
    }

    pub(super) fn charge_for_count(&self, meter: &mut Meter) -> Result<(), Stop> {
        self.joins().try_for_each(|join| join.charge(meter))
    }

    pub(super) fn each_meeting(&self, mut visit: impl FnMut(Meeting)) -> Result<(), Stop> {
        self.joins()
            .try_for_each(|join| join.each_meeting(&mut visit))
    }

    fn joins(&self) -> impl Iterator<Item = Join<'_>> {
        (0..self.plan.setup.cases.formulas.len()).map(|case| Join::new(self, case))
    }
}
