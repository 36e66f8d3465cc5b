//! Putting the halves of a division together, one case at a time.

use super::division::Division;
use super::grid::Window;
use super::half::{ByHalf, Half};
use super::kinds::{self, Partners};
use super::regions::Region;
use super::spread::{self, Ways};
use super::sums::Sums;
use super::work::{Meter, Step, Stop};

/// Kinds that one case cannot tell apart, and their ways together.
pub(super) struct Team<'a> {
    pub(super) kinds: &'a [usize],
    pub(super) ways: Vec<Ways>,
}

/// A team of minors, and the teams of majors that it passes with to one outcome.
pub(super) struct Meeting<'a> {
    pub(super) case: usize,
    pub(super) minors: &'a Team<'a>,
    pub(super) majors: &'a [&'a Team<'a>],
    /// The result of the charted gauge, or else 0.
    pub(super) outcome: usize,
    pub(super) regions: &'a [Region],
    /// Of the majors.
    pub(super) sums: &'a Sums<'a>,
}

/// The join of one case.
pub(super) struct Join<'a> {
    division: &'a Division<'a>,
    case: usize,
    window: &'a Window,
    regions: &'a [Region],
    /// The kinds in each team. The first *leads* it, and stands for the rest.
    teams: ByHalf<Vec<Vec<usize>>>,
    /// A bit for each kind of majors that leads a team.
    leaders: Vec<u64>,
    /// By kind of majors, the team that it leads.
    team_of: Vec<usize>,
}

impl<'a> Join<'a> {
    pub(super) fn new(division: &'a Division, case: usize) -> Self {
        let setup = &division.plan.setup;
        let teams = ByHalf::from_fn(|half| {
            kinds::teams(setup, &division.kinds[half], &division.partners[half], case)
        });

        let mut team_of = vec![None; division.kinds.majors.len()];
        for (team, kinds) in teams.majors.iter().enumerate() {
            team_of[kinds[0]] = Some(team);
        }

        Self {
            division,
            case,
            window: &setup.cases.windows[case],
            regions: &setup.cases.outline.regions[case],
            teams,
            leaders: kinds::bits_of(team_of.iter().map(Option::is_some)),
            team_of: team_of.into_iter().map(Option::unwrap_or_default).collect(),
        }
    }

    pub(super) fn each_meeting(&self, visit: &mut impl FnMut(Meeting)) -> Result<(), Stop> {
        if self.teams.minors.is_empty() {
            return Ok(());
        }

        let setup = &self.division.plan.setup;
        let teams = ByHalf::from_fn(|half| self.gathered(half));
        let mut sums = Sums::new(&setup.cases, self.window);
        let mut by_outcome = vec![Vec::new(); setup.charted.map_or(1, |_| setup.outcomes)];

        for minors in &teams.minors {
            self.division.progress.check()?;

            let leader = minors.kinds[0];
            for partner in self.partners(leader).among(self.case, &self.leaders) {
                by_outcome[self.outcome(partner, leader)]
                    .push(&teams.majors[self.team_of[partner]]);
            }

            for (outcome, majors) in by_outcome.iter_mut().enumerate() {
                if !majors.is_empty() && !minors.ways.is_empty() {
                    sums.fill(majors.iter().map(|team| &team.ways[..]));
                    visit(Meeting {
                        case: self.case,
                        minors,
                        majors,
                        outcome,
                        regions: self.regions,
                        sums: &sums,
                    });
                }
                majors.clear();
            }
        }
        Ok(())
    }

    /// Prices [`Self::each_meeting`] and a count at each meeting, without running them.
    pub(super) fn charge(&self, meter: &mut Meter) -> Result<(), Stop> {
        let mut cells = ByHalf::from_fn(|_| Vec::new());
        for (half, cells) in [
            (Half::Majors, &mut cells.majors),
            (Half::Minors, &mut cells.minors),
        ] {
            let open = self.window.cells[half].len();
            for kinds in &self.teams[half] {
                let held: usize = kinds
                    .iter()
                    .map(|&kind| self.division.ways[half][kind].len())
                    .sum();
                meter.charge(Step::Member, kinds.len())?;
                meter.charge(Step::Product, held)?;
                meter.charge(Step::Sum, open)?;
                cells.push(held.min(open));
            }
        }

        let major_cells = cells.majors.iter().sum::<usize>() / cells.majors.len().max(1);
        let sums: usize = self
            .window
            .highest_in_majors
            .iter()
            .map(|top| top + 1)
            .product();
        let corners: usize = self.regions.iter().map(|region| region.corners.len()).sum();
        let outcomes = self.most_outcomes();

        for (kinds, minor_cells) in self.teams.minors.iter().zip(cells.minors) {
            let partners = self
                .partners(kinds[0])
                .count_among(self.case, &self.leaders);
            let meetings = partners.min(outcomes);

            meter.charge(Step::Filing, partners)?;
            meter.charge(Step::Product, partners * major_cells)?;
            meter.charge(Step::Sum, meetings * sums)?;
            meter.charge(Step::Filing, meetings * minor_cells * self.regions.len())?;
            meter.charge(Step::Corner, meetings * minor_cells * corners)?;
        }
        Ok(())
    }

    /// The teams of `half`, with their ways inside the window.
    fn gathered(&self, half: Half) -> Vec<Team<'_>> {
        let mut by_slot = vec![0u64; self.division.plan.setup.cases.grid.slots];

        let teams = self.teams[half].iter().map(|kinds| {
            for ways in kinds
                .iter()
                .flat_map(|&kind| &self.division.ways[half][kind])
            {
                by_slot[ways.cell.slot as usize] += ways.count;
            }
            let ways = spread::take(&mut by_slot, &self.window.cells[half]);
            Team { kinds, ways }
        });
        teams.collect()
    }

    fn partners(&self, minors: usize) -> &Partners {
        &self.division.partners.minors[minors]
    }

    fn outcome(&self, majors: usize, minors: usize) -> usize {
        let setup = &self.division.plan.setup;
        let kinds = &self.division.kinds;

        setup.charted.map_or(0, |gauge| {
            let majors = kinds.majors[majors].key[gauge];
            let minors = kinds.minors[minors].key[gauge];
            setup.gauges[gauge]
                .result(Half::Majors, majors, minors)
                .into()
        })
    }

    /// How many outcomes one team of minors can have.
    fn most_outcomes(&self) -> usize {
        self.division.plan.setup.charted.map_or(1, |gauge| {
            let majors = self.division.kinds.majors.iter();
            let mut states: Vec<_> = majors.map(|kind| kind.key[gauge]).collect();
            states.sort_unstable();
            states.dedup();
            states.len()
        })
    }
}
