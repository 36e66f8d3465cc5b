//! The deals in which each pile has a given number of major-suit cards.

use super::half::{ByHalf, Half, Kind};
use super::kinds::{self, Partners};
use super::piles::Share;
use super::plan::Plan;
use super::regions::Region;
use super::spread::{Spreader, Ways};
use super::sums::Sums;
use super::work::{Meter, Step, Stop};

pub(super) struct Division<'a> {
    plan: &'a Plan,
    pub(super) kinds: ByHalf<Vec<Kind<'a>>>,
    /// By kind.
    pub(super) ways: ByHalf<Vec<Vec<Ways>>>,
    /// By kind of minors.
    partners: Vec<Partners>,
}

/// One kind of minors, and the kinds of majors that it passes with in one case and to one outcome.
pub(super) struct Meeting<'a> {
    pub(super) minors: usize,
    pub(super) majors: &'a [usize],
    pub(super) case: usize,
    /// The result of the charted gauge, or else 0.
    outcome: usize,
    pub(super) regions: &'a [Region],
    pub(super) sums: &'a Sums<'a>,
}

impl<'a> Division<'a> {
    pub(super) fn new(
        plan: &'a Plan,
        sizes: ByHalf<Share>,
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        let setup = &plan.setup;
        let majors = plan.halves.majors.keyed(setup, sizes.majors, meter)?;
        let minors = plan.halves.minors.keyed(setup, sizes.minors, meter)?;

        let (majors, _) = kinds::merged(setup, Half::Majors, majors, &minors, meter)?;
        let (minors, partners) = kinds::merged(setup, Half::Minors, minors, &majors, meter)?;
        let kinds = ByHalf { majors, minors };

        let mut spread = |half: Half| -> Result<Vec<_>, Stop> {
            let grid = &setup.cases.grid;
            let mut spreader = Spreader::new(&plan.halves[half]);
            let mut by_slot = vec![0; grid.slots];

            let of_kind = |kind: &Kind<'a>| spreader.spread(&kind.pairs, grid, &mut by_slot, meter);
            kinds[half].iter().map(of_kind).collect()
        };
        let ways = ByHalf {
            majors: spread(Half::Majors)?,
            minors: spread(Half::Minors)?,
        };

        let division = Self {
            plan,
            kinds,
            ways,
            partners,
        };
        division.charge_for_join(meter)?;
        Ok(division)
    }

    /// The ways to give the piles their cards, by outcome.
    pub(super) fn count(&self) -> Vec<u128> {
        let mut counts = vec![0; self.plan.setup.outcomes];

        self.each_meeting(|meeting| {
            for region in meeting.regions {
                let products = self.ways.minors[meeting.minors].iter().map(|minors| {
                    let majors = meeting.sums.completing(minors.cell.at, region);
                    u128::from(minors.count) * u128::from(majors)
                });
                counts[meeting.outcome + usize::from(region.outcome)] += products.sum::<u128>();
            }
        });
        counts
    }

    pub(super) fn each_meeting(&self, mut visit: impl FnMut(Meeting)) {
        let setup = &self.plan.setup;
        let mut sums = Sums::new(&setup.cases);
        let mut by_outcome = vec![Vec::new(); setup.charted.map_or(1, |_| setup.outcomes)];

        for (minors, partners) in self.partners.iter().enumerate() {
            for (case, regions) in setup.cases.outline.regions.iter().enumerate() {
                for majors in partners.in_case(case) {
                    by_outcome[self.outcome(majors, minors)].push(majors);
                }

                for (outcome, majors) in by_outcome.iter_mut().enumerate() {
                    if majors.is_empty() {
                        continue;
                    }

                    sums.fill(majors.iter().map(|&kind| &self.ways.majors[kind][..]));
                    visit(Meeting {
                        minors,
                        majors,
                        case,
                        outcome,
                        regions,
                        sums: &sums,
                    });
                    majors.clear();
                }
            }
        }
    }

    fn outcome(&self, majors: usize, minors: usize) -> usize {
        let setup = &self.plan.setup;
        setup.charted.map_or(0, |gauge| {
            let majors = self.kinds.majors[majors].key[gauge];
            let minors = self.kinds.minors[minors].key[gauge];
            setup.gauges[gauge]
                .result(Half::Majors, majors, minors)
                .into()
        })
    }

    /// Prices [`Self::count`] without running it.
    fn charge_for_join(&self, meter: &mut Meter) -> Result<(), Stop> {
        let setup = &self.plan.setup;
        let major_cells: usize = self.ways.majors.iter().map(Vec::len).sum();
        let cells_a_kind = major_cells.div_ceil(self.ways.majors.len().max(1));

        let sides = setup.cases.grid.highest_in_majors.map(|points| points + 1);
        let sums: usize = sides.iter().product();
        let outcomes = self.most_outcomes_of_a_kind();

        for (partners, cells) in self.partners.iter().zip(&self.ways.minors) {
            for (case, regions) in setup.cases.outline.regions.iter().enumerate() {
                let partners = partners.count_in_case(case);
                let meetings = partners.min(outcomes);
                let corners: usize = regions.iter().map(|region| region.corners.len() + 2).sum();

                meter.charge(Step::Product, partners * (cells_a_kind + 4))?;
                meter.charge(Step::Sum, meetings * sums)?;
                meter.charge(Step::Corner, meetings * cells.len() * corners)?;
            }
        }
        Ok(())
    }

    fn most_outcomes_of_a_kind(&self) -> usize {
        self.plan.setup.charted.map_or(1, |gauge| {
            let mut states: Vec<_> = self
                .kinds
                .majors
                .iter()
                .map(|kind| kind.key[gauge])
                .collect();
            states.sort_unstable();
            states.dedup();
            states.len()
        })
    }
}
