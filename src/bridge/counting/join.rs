//! Counts whole deals, by multiplying the ways of the majors by those of the minors that fit them.

use super::cases::Cases;
use super::division::{Division, Partners, WORD, WaysByClass, bits_of, set_bits};
use super::grid::{self, AXES, GridPoint, PointGrid, Region, Window};
use super::parting;
use super::price::{Meter, PricedStep, Stop};
use super::tally::{self, CellWays, Completions, zero_completions};
use crate::bridge::Scale;
use crate::bridge::cards::{ByHalf, Half};

/// The ways to give the piles their cards, by outcome.
pub fn count(division: &Division) -> Result<Vec<u128>, Stop> {
    let mut counts = vec![0; division.question.outcomes];

    let mut add = |matched: MatchedHalves| {
        for region in matched.regions {
            let products = matched.minors.ways.iter().map(|minors| {
                let majors = matched.sums.completing(minors.cell.at, region);
                u128::from(minors.count) * u128::from(majors)
            });
            counts[matched.outcome + usize::from(region.outcome)] += products.sum::<u128>();
        }
    };

    let meter = &mut Meter::unlimited(division.progress);
    parting::each_on_grid(division, meter, |ways, _| {
        each_match(division, ways, &mut add)
    })?;
    Ok(counts)
}

/// Prices a [`count`] without running its joins.
pub fn charge(division: &Division, meter: &mut Meter) -> Result<(), Stop> {
    parting::each_on_grid(division, meter, |ways, meter| {
        joins(division, ways).try_for_each(|join| join.charge(meter))
    })
}

/// Visits the matches of every case, always in the same order.
pub fn each_match(
    division: &Division,
    ways: &WaysByClass,
    mut visit: impl FnMut(MatchedHalves),
) -> Result<(), Stop> {
    joins(division, ways).try_for_each(|join| join.each_match(&mut visit))
}

/// For each of the `ways` of `half`, the ways of the other half that complete it.
pub fn completions(
    division: &Division,
    ways: &WaysByClass,
    half: Half,
) -> Result<Completions, Stop> {
    let mut completions = zero_completions(&ways[half]);
    joins(division, ways).try_for_each(|join| join.add_completions(half, &mut completions))?;
    Ok(completions)
}

fn joins<'a>(division: &'a Division, ways: &'a WaysByClass) -> impl Iterator<Item = Join<'a>> {
    (0..division.question.cases.all.len()).map(|case| Join::new(division, ways, case))
}

/// Classes that one case cannot tell apart, and their ways together.
pub struct ClassSet<'a> {
    pub classes: &'a [usize],
    pub ways: Vec<CellWays>,
}

/// Some minors, and all the majors that pass the checks with them and give one outcome.
pub struct MatchedHalves<'a> {
    pub case: usize,
    pub minors: &'a ClassSet<'a>,
    pub majors: &'a [&'a ClassSet<'a>],
    /// The result of the charted table, or else 0.
    pub outcome: usize,
    pub regions: &'a [Region],
    /// Of the majors.
    pub sums: &'a RunningSums<'a>,
}

/// The join of one case.
struct Join<'a> {
    division: &'a Division<'a>,
    ways: &'a WaysByClass,
    case: usize,
    window: &'a Window,
    regions: &'a [Region],
    /// The classes in each set. The first stands for the rest.
    sets: ByHalf<Vec<Vec<usize>>>,
    /// A bit for each class of majors that is the first of its set.
    firsts: Vec<u64>,
    /// By class of majors, the set that it is the first of.
    set_of: Vec<usize>,
}

impl<'a> Join<'a> {
    fn new(division: &'a Division, ways: &'a WaysByClass, case: usize) -> Self {
        let question = division.question;
        let sets = ByHalf::from_fn(|half| division.alike_in(half, case));

        let mut set_of = vec![None; division.classes.majors.len()];
        for (set, classes) in sets.majors.iter().enumerate() {
            set_of[classes[0]] = Some(set);
        }

        Self {
            division,
            ways,
            case,
            window: &question.cases.all[case].window,
            regions: &question.cases.all[case].regions,
            sets,
            firsts: bits_of(set_of.iter().map(Option::is_some)),
            set_of: set_of.into_iter().map(Option::unwrap_or_default).collect(),
        }
    }

    fn each_match(&self, visit: &mut impl FnMut(MatchedHalves)) -> Result<(), Stop> {
        if self.sets.minors.is_empty() {
            return Ok(());
        }

        let question = self.division.question;
        let sets = ByHalf::from_fn(|half| self.gathered(half));
        let mut sums = RunningSums::new(&question.cases, self.case, Half::Majors);
        let mut by_outcome = vec![Vec::new(); question.charted.map_or(1, |_| question.outcomes)];

        for minors in &sets.minors {
            self.division.progress.check()?;

            let first = minors.classes[0];
            for partner in self.partners(first).among(self.case, &self.firsts) {
                by_outcome[self.outcome(partner, first)].push(&sets.majors[self.set_of[partner]]);
            }

            for (outcome, majors) in by_outcome.iter_mut().enumerate() {
                if !majors.is_empty() && !minors.ways.is_empty() {
                    sums.fill(majors.iter().map(|set| &set.ways[..]));
                    visit(MatchedHalves {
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

    fn add_completions(&self, half: Half, by_class: &mut [Vec<u64>]) -> Result<(), Stop> {
        if self.sets.minors.is_empty() {
            return Ok(());
        }

        let cases = &self.division.question.cases;
        let others = self.gathered(half.other());
        let mut sums = RunningSums::new(cases, self.case, half.other());
        let mut by_slot = vec![0; cases.grid.slots];

        for (set, partners) in self.gathered(half).iter().zip(self.partner_sets(half)) {
            self.division.progress.check()?;

            sums.fill(set_bits(partners.into_iter()).map(|other| &others[other].ways[..]));
            for CellWays { cell, .. } in &set.ways {
                let completing = |region| sums.completing(cell.at, region);
                by_slot[cell.slot as usize] = self.regions.iter().map(completing).sum();
            }

            for &class in set.classes {
                let cells = &self.ways[half][class];
                for (completions, ways) in by_class[class].iter_mut().zip(cells) {
                    *completions += by_slot[ways.cell.slot as usize];
                }
            }
            for ways in &set.ways {
                by_slot[ways.cell.slot as usize] = 0;
            }
        }
        Ok(())
    }

    /// By set of `half`, a bit for each set of the other half: whether the two are partners.
    fn partner_sets(&self, half: Half) -> Vec<Vec<u64>> {
        let words = self.sets[half.other()].len().div_ceil(WORD);
        let mut bits = vec![vec![0; words]; self.sets[half].len()];

        for (minors, classes) in self.sets.minors.iter().enumerate() {
            for partner in self.partners(classes[0]).among(self.case, &self.firsts) {
                let majors = self.set_of[partner];
                let sets = ByHalf { majors, minors };
                let other = sets[half.other()];
                bits[sets[half]][other / WORD] |= 1 << (other % WORD);
            }
        }
        bits
    }

    /// Prices [`Self::each_match`] and a count at each match, without running them.
    fn charge(&self, meter: &mut Meter) -> Result<(), Stop> {
        let mut cells = ByHalf::from_fn(|_| Vec::new());
        for (half, cells) in [
            (Half::Majors, &mut cells.majors),
            (Half::Minors, &mut cells.minors),
        ] {
            let open = self.window.cells[half].len();
            for classes in &self.sets[half] {
                let held: usize = classes
                    .iter()
                    .map(|&class| self.ways[half][class].len())
                    .sum();
                meter.charge(PricedStep::Member, classes.len())?;
                meter.charge(PricedStep::Product, held)?;
                meter.charge(PricedStep::Sum, open)?;
                cells.push(held.min(open));
            }
        }

        let major_cells = cells.majors.iter().sum::<usize>() / cells.majors.len().max(1);
        let sums: usize = self
            .window
            .highest
            .majors
            .iter()
            .map(|top| top + 1)
            .product();
        let corners: usize = self.regions.iter().map(|region| region.corners.len()).sum();
        let outcomes = self.most_outcomes();

        for (classes, minor_cells) in self.sets.minors.iter().zip(cells.minors) {
            let partners = self
                .partners(classes[0])
                .count_among(self.case, &self.firsts);
            let matches = partners.min(outcomes);

            meter.charge(PricedStep::Filing, partners)?;
            meter.charge(PricedStep::Product, partners * major_cells)?;
            meter.charge(PricedStep::Sum, matches * sums)?;
            meter.charge(
                PricedStep::Filing,
                matches * minor_cells * self.regions.len(),
            )?;
            meter.charge(PricedStep::Corner, matches * minor_cells * corners)?;
        }
        Ok(())
    }

    /// The sets of `half`, with their ways inside the window.
    fn gathered(&self, half: Half) -> Vec<ClassSet<'_>> {
        let mut by_slot = vec![0u64; self.division.question.cases.grid.slots];

        let sets = self.sets[half].iter().map(|classes| {
            for ways in classes.iter().flat_map(|&class| &self.ways[half][class]) {
                by_slot[ways.cell.slot as usize] += ways.count;
            }
            let ways = tally::take(&mut by_slot, &self.window.cells[half]);
            ClassSet { classes, ways }
        });
        sets.collect()
    }

    fn partners(&self, minors: usize) -> &Partners {
        &self.division.partners.minors[minors]
    }

    fn outcome(&self, majors: usize, minors: usize) -> usize {
        let question = self.division.question;
        let classes = &self.division.classes;

        question.charted.map_or(0, |table| {
            let majors = classes.majors[majors].key[table];
            let minors = classes.minors[minors].key[table];
            question.tables[table]
                .result(Half::Majors, majors, minors)
                .into()
        })
    }

    /// How many outcomes one set of minors can have.
    fn most_outcomes(&self) -> usize {
        self.division.question.charted.map_or(1, |table| {
            let majors = self.division.classes.majors.iter();
            let mut states: Vec<_> = majors.map(|class| class.key[table]).collect();
            states.sort_unstable();
            states.dedup();
            states.len()
        })
    }
}

/// Running sums of one half's ways by points.
pub struct RunningSums<'a> {
    grid: &'a PointGrid,
    is_summed: [bool; AXES],
    /// The most points that the half can have on each axis.
    highest: [usize; AXES],
    /// By slot, and then one that is always 0.
    sums: Vec<u64>,
    /// For each axis, the slots to move on for a corner's points less the other half's, from
    /// `-LEAD` up. Where this half can have nothing, they lead past the last slot.
    moves: [Vec<u32>; AXES],
}

/// No half has more points than this.
const LEAD: usize = 2 * Scale::MOST_IN_A_SUIT as usize;

impl<'a> RunningSums<'a> {
    fn new(cases: &'a Cases, case: usize, half: Half) -> Self {
        let grid = &cases.grid;
        let case = &cases.all[case];
        let highest = case.window.highest[half];

        let moves = std::array::from_fn(|axis| {
            let highest = highest[axis];
            let slots_for = |shifted: usize| match shifted.checked_sub(LEAD) {
                Some(points) if points <= highest || case.is_summed[axis] => {
                    points.min(highest) * grid.strides[axis]
                }
                _ => grid.slots,
            };
            (0..LEAD + case.map.sides[axis])
                .map(|shifted| slots_for(shifted) as u32)
                .collect()
        });

        Self {
            grid,
            is_summed: case.is_summed,
            highest,
            sums: vec![0; grid.slots + 1],
            moves,
        }
    }

    /// Starts again with the ways of these sets.
    fn fill<'w>(&mut self, sets: impl Iterator<Item = &'w [CellWays]>) {
        let grid = self.grid;
        let [width, height, depth] = self.highest.map(|points| points + 1);
        let [_, row_stride, layer_stride] = grid.strides;
        let rows = || {
            let start = move |y, z| z * layer_stride + y * row_stride;
            (0..depth).flat_map(move |z| (0..height).map(move |y| (start(y, z), y, z)))
        };

        for (start, ..) in rows() {
            self.sums[start..][..width].fill(0);
        }
        for ways in sets.flatten() {
            self.sums[grid::slot(ways.cell.at, grid.strides) as usize] += ways.count;
        }

        let [along_rows, down_rows, through_layers] = self.is_summed;
        for (start, y, _) in rows() {
            if along_rows {
                let mut so_far = 0;
                for sum in &mut self.sums[start..][..width] {
                    so_far += *sum;
                    *sum = so_far;
                }
            }
            if down_rows && y > 0 {
                add_row(&mut self.sums, start - row_stride, start, width);
            }
        }
        for (start, ..) in rows().filter(|&(.., z)| through_layers && z > 0) {
            add_row(&mut self.sums, start - layer_stride, start, width);
        }
    }

    /// The ways that bring the `other` half's points into `region`.
    pub fn completing(&self, other: GridPoint, region: &Region) -> u64 {
        let [xs, ys, zs] =
            std::array::from_fn(|axis| &self.moves[axis][LEAD - usize::from(other[axis])..]);
        let nowhere = self.sums.len() - 1;

        // The total fits, so it does not matter if a part of it wraps.
        region.corners.iter().fold(0, |total: u64, corner| {
            let [x, y, z] = corner.at.map(usize::from);
            let slot = ((xs[x] + ys[y] + zs[z]) as usize).min(nowhere);
            total.wrapping_add(self.sums[slot].wrapping_mul(corner.times as u64))
        })
    }
}

fn add_row(sums: &mut [u64], from: usize, to: usize, width: usize) {
    let (earlier, later) = sums.split_at_mut(to);
    for (sum, more) in later[..width].iter_mut().zip(&earlier[from..]) {
        *sum += more;
    }
}
