//! Splits a question into cases by the players' points.
//!
//! Once the points are known, what is left of the claims speaks only of the suits. For `N: 12+ or 6
//! spades`, nothing is left if North has 12 points, and `6 spades` is left if he has fewer. Each
//! such remainder is a *case*. Most questions have one.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::checks::Check;
use super::formula::{Connective, Formula};
use super::grid::{
    self, AXES, CaseMap, CaseOutline, GridPoint, Label, PointGrid, Ranges, Region, Window,
};
use super::piles::Known;
use super::price::Stop;
use super::tables::earliest_equal;
use crate::Progress;
use crate::bridge::{Seat, Who};

/// Each case costs a join of its own, so this many are far past the limit on work.
const MOST_CASES: usize = 2_000;

/// The same goes for a map with this many positions.
const LARGEST_MAP: usize = 1 << 21;

/// A leaf of the whole formula: a place among the result tables, or among the checks on points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaf {
    Table(usize),
    Points(usize),
}

#[derive(Debug)]
pub struct Cases {
    pub all: Vec<PointCase>,
    pub grid: PointGrid,
    /// The window that holds them all.
    pub whole: Window,
}

/// An edge across the points of the group with no axis is slanted, and has many corners. So each
/// case has axes of its own, on which all its positions are given.
#[derive(Debug)]
pub struct PointCase {
    pub formula: Formula<usize>,
    pub window: Window,
    pub map: Arc<CaseMap>,
    /// The axes that the running sums run along.
    pub is_summed: [bool; AXES],
    pub regions: Vec<Region>,
}

/// The cases as they lie when one group of seats, the `rest`, has no axis.
struct View {
    rest: usize,
    map: Arc<CaseMap>,
    outline: CaseOutline,
}

impl View {
    /// Where a cell lies in this view. Its `points` are by group, but with the grid's `rest` last.
    fn position(&self, mut points: [u8; AXES + 1], rest: usize) -> GridPoint {
        // Put the groups back in order, and then move this view's own rest to the end.
        points[rest..].rotate_right(1);
        points[self.rest..].rotate_left(1);
        [points[0], points[1], points[2]]
    }
}

/// A rule that is tried on the deals that fit no earlier one.
pub struct Trial {
    pub fits: Formula<Leaf>,
    pub fails: Formula<Leaf>,
}

/// What is left to decide on one region of points: formulas that exclude each other, each with the
/// number of the trial that it fits, or 0.
type Remainder = Vec<(u8, Formula<usize>)>;

/// The part of a question that is about points.
pub struct PointQuestion<'a> {
    pub formula: &'a Formula<Leaf>,
    pub trials: &'a [Trial],
    pub checks: &'a [(Who, Check)],
    /// The one whose points the count is broken down by.
    pub charted: Option<Who>,
}

impl Cases {
    /// Tries each group of seats as the one that has no axis, and keeps the simplest outlines.
    pub fn new(known: &Known, question: &PointQuestion, progress: &Progress) -> Result<Self, Stop> {
        let mut finder = CaseFinder::new(known, question);
        let by_case = finder.bounds()?;
        let whole = by_case
            .iter()
            .fold(Bounds::NONE, |all, &case| all.with(case));

        let mut views: Vec<View> = Vec::new();
        for rest in 0..finder.groups.len() {
            progress.check()?;
            let Some(map) = finder.map(&whole.ranges(rest), rest)? else {
                continue;
            };

            // A view that is worse on the whole may still be the best for one of several cases.
            let to_beat = views.last().filter(|_| by_case.len() == 1);
            let to_beat = to_beat.map(|view| view.outline.corners());
            if let Some(outline) = CaseOutline::simplest(&map, by_case.len(), to_beat) {
                let map = Arc::new(map);
                views.push(View { rest, map, outline });
            }
        }
        views.sort_by_key(|view| view.outline.corners());
        let rest = views.first().ok_or(Stop::TooMuch)?.rest;

        let mut axes = finder.groups;
        axes.remove(rest);
        let grid = PointGrid::new(known, axes);

        let mut all = Vec::new();
        for (case, (remainder, bounds)) in finder.remainders.into_iter().zip(&by_case).enumerate() {
            let view = views
                .iter()
                .min_by_key(|view| view.outline.corners_of(case));
            let view = view.ok_or(Stop::TooMuch)?;
            let window = grid.window(&bounds.ranges(rest), |points| view.position(points, rest));

            for (trial, formula) in remainder {
                let mut regions = view.outline.regions[case].clone();
                for region in &mut regions {
                    region.outcome += trial;
                }
                all.push(PointCase {
                    formula,
                    window: window.clone(),
                    map: view.map.clone(),
                    is_summed: view.outline.is_summed,
                    regions,
                });
            }
        }

        Ok(Self {
            all,
            whole: grid.window(&whole.ranges(rest), |[x, y, z, _]| [x, y, z]),
            grid,
        })
    }
}

/// The fewest and the most points of each group.
#[derive(Clone, Copy)]
struct Bounds {
    fewest: GroupPoints,
    most: GroupPoints,
}

impl Bounds {
    const NONE: Self = Self {
        fewest: [u8::MAX as isize; AXES + 1],
        most: [0; AXES + 1],
    };

    fn with(self, other: Self) -> Self {
        Self {
            fewest: std::array::from_fn(|group| self.fewest[group].min(other.fewest[group])),
            most: std::array::from_fn(|group| self.most[group].max(other.most[group])),
        }
    }

    /// With an axis for each group but the `rest`.
    fn ranges(&self, rest: usize) -> Ranges {
        let mut ranges: Ranges =
            std::array::from_fn(|group| self.fewest[group] as usize..=self.most[group] as usize);
        ranges[rest..].rotate_left(1);
        ranges
    }
}

/// The points of each group from the unknown cards. Off the edge of what can be dealt, the group
/// with no axis has fewer than none.
type GroupPoints = [isize; AXES + 1];

/// A seat or side whose points are looked at.
struct PointHolder {
    who: Who,
    groups: Vec<usize>,
    known: usize,
    /// By its points from the unknown cards, the fewest that pass the same checks.
    simplest: Vec<usize>,
}

/// Finds the case of some points.
struct CaseFinder<'a> {
    question: &'a PointQuestion<'a>,
    groups: Vec<Vec<Seat>>,
    parties: Vec<PointHolder>,
    unknown_points: usize,
    remainders: Vec<Remainder>,
    /// By the simplest points of every party, a byte each.
    cases: FxHashMap<u64, Option<u16>>,
}

impl<'a> CaseFinder<'a> {
    fn new(known: &Known, question: &'a PointQuestion) -> Self {
        let is_named = |who: &Who| {
            question.charted == Some(*who) || question.checks.iter().any(|(own, _)| own == who)
        };
        let named: Vec<_> = Who::ALL.into_iter().filter(is_named).collect();
        let groups = known.groups(&named);
        let unknown_points = known.unknown().points(known.scale) as usize;

        let party = |who: Who| {
            let hands = who.seats().map(|seat| known.hands[seat]);
            let known = hands.map(|hand| hand.points(known.scale) as usize).sum();

            let checks = question.checks.iter().filter(|(own, _)| *own == who);
            let results = (0..=unknown_points).map(|points| {
                let results = checks
                    .clone()
                    .map(|(_, check)| check.passes_at((known + points) as u8));
                results.collect::<Vec<_>>()
            });

            let is_own = |&group: &usize| groups[group].iter().any(|&seat| who.includes(seat));
            PointHolder {
                who,
                groups: (0..groups.len()).filter(is_own).collect(),
                known,
                simplest: earliest_equal(results).collect(),
            }
        };

        Self {
            question,
            parties: named.into_iter().map(party).collect(),
            groups,
            unknown_points,
            remainders: Vec::new(),
            cases: FxHashMap::default(),
        }
    }

    /// Finds the cases that some points of a deal have, and gives the bounds of each.
    fn bounds(&mut self) -> Result<Vec<Bounds>, Stop> {
        let last = self.groups.len() - 1;
        let mut by_case = Vec::new();

        for at in grid::positions(last, self.unknown_points) {
            let totals = self.totals(at, last);
            if let Some(label) = self.label(totals)? {
                by_case.resize(self.remainders.len(), Bounds::NONE);
                let bounds = &mut by_case[usize::from(label.case)];
                *bounds = bounds.with(Bounds {
                    fewest: totals,
                    most: totals,
                });
            }
        }
        Ok(by_case)
    }

    /// The map with an axis for each group but the `rest`, unless it is too large.
    fn map(&mut self, ranges: &Ranges, rest: usize) -> Result<Option<CaseMap>, Stop> {
        let sides = std::array::from_fn(|axis| ranges[axis].end() + 1);
        if sides.iter().product::<usize>() > LARGEST_MAP {
            return Ok(None);
        }
        CaseMap::new(sides, |at| self.label(self.totals(at, rest))).map(Some)
    }

    fn totals(&self, at: GridPoint, rest: usize) -> GroupPoints {
        let left_over = self.unknown_points as isize - grid::total(at) as isize;
        std::array::from_fn(|group| match group {
            _ if group == rest => left_over,
            _ if group < rest => at[group].into(),
            _ => at[group - 1].into(),
        })
    }

    /// Points that cannot be dealt count as the nearest that can, which adds no edge to a region.
    fn unknown_points_of(&self, party: &PointHolder, totals: GroupPoints) -> usize {
        let points: isize = party.groups.iter().map(|&group| totals[group]).sum();
        points.clamp(0, self.unknown_points as isize) as usize
    }

    fn label(&mut self, totals: GroupPoints) -> Result<Option<Label>, Stop> {
        let mut key = 0;
        let mut outcome = 0;
        for party in &self.parties {
            let points = self.unknown_points_of(party, totals);
            key = key << u8::BITS | party.simplest[points] as u64;
            if self.question.charted == Some(party.who) {
                outcome = (party.known + points) as u8;
            }
        }

        let case = match self.cases.get(&key) {
            Some(&case) => case,
            None => {
                let case = self.case(totals)?;
                self.cases.insert(key, case);
                case
            }
        };
        Ok(case.map(|case| Label { case, outcome }))
    }

    fn case(&mut self, totals: GroupPoints) -> Result<Option<u16>, Stop> {
        let mut settled = |&leaf: &Leaf| match leaf {
            Leaf::Table(table) => Formula::Is(table),
            Leaf::Points(place) => {
                let (who, check) = &self.question.checks[place];
                let mut own = self.parties.iter().filter(|party| party.who == *who);
                Formula::constant(own.all(|party| {
                    check.passes_at((party.known + self.unknown_points_of(party, totals)) as u8)
                }))
            }
        };

        let mut left = self.question.formula.replace(&mut settled);
        if left.is_false() {
            return Ok(None);
        }

        let mut remainder = Vec::new();
        for (trial, number) in self.question.trials.iter().zip(1..) {
            let [fits, fails] = [&trial.fits, &trial.fails].map(|it| it.replace(&mut settled));
            remainder.push((number, Formula::list(Connective::And, [left.clone(), fits])));
            left = Formula::list(Connective::And, [left, fails]);
        }
        remainder.push((0, left));
        remainder.retain(|(_, formula)| !formula.is_false());

        let case = place_in(&mut self.remainders, remainder);
        if case >= MOST_CASES {
            return Err(Stop::TooMuch);
        }
        Ok(Some(case as u16))
    }
}

/// The place of `item` in `list`, which gains it if it is new.
pub fn place_in<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter()
        .position(|other| *other == item)
        .unwrap_or_else(|| {
            list.push(item);
            list.len() - 1
        })
}
