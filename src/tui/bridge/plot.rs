//! Turning a question into the bars of a chart. This runs in the background.

use super::action::View;
use super::bins::{Bin, bins};
use super::form::Question;
use crate::bridge::{Distribution, Error, Facts, Seat, Solver, Suit, VacantPlaces, Who};
use crate::report::bridge::{Finding, Query, SplitBasis};
use crate::{Probability, Progress};

/// An eight-card fit.
const USUAL_MISSING: usize = 5;

/// What the user wants charted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Subject {
    pub(super) view: View,
    pub(super) who: Who,
    /// Whether to turn to someone else if there is nothing to chart of `who`.
    pub(super) may_turn: bool,
    pub(super) suit: Suit,
    /// The cards to split, or `None` for the likeliest number.
    pub(super) missing: Option<usize>,
}

/// Why the chart is not of whom it was meant to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Turned {
    Settled(Who),
    OutOfReach(Who),
}

pub(super) struct Plot {
    pub(super) question: Question,
    pub(super) query: Query,
    pub(super) finding: Finding,
    pub(super) turned: Option<Turned>,
    pub(super) bins: Vec<Bin>,
    /// The chance of the given claims, if there are any.
    pub(super) likelihood: Option<Probability>,
    /// The chance of the claims asked about, if any are.
    pub(super) answer: Option<Probability>,
}

impl Plot {
    pub(super) fn of(
        question: Question,
        subject: Subject,
        progress: &Progress,
    ) -> Result<Self, Error> {
        let solver = Solver::with_progress(&question.facts, progress);
        let Charted {
            query,
            finding,
            turned,
        } = chart(&question, subject, &solver)?;
        let usual = with_no_facts(&query, &question.facts, progress)?;

        let has_claims = !question.facts.claims().is_empty();
        let is_asked = !question.asked.is_empty();
        Ok(Self {
            turned,
            bins: bins(&finding, &usual),
            likelihood: has_claims.then(|| solver.likelihood()).transpose()?,
            answer: is_asked
                .then(|| solver.chance(&question.asked))
                .transpose()?,
            question,
            query,
            finding,
        })
    }

    /// Whether anything is known, so that the chart without it is worth showing.
    pub(super) fn is_conditional(&self) -> bool {
        let is_by_vacant_places = matches!(
            self.query,
            Query::Split {
                basis: SplitBasis::Vacant(_),
                ..
            }
        );
        is_by_vacant_places || !self.question.facts.is_empty()
    }

    /// The seat or side that is charted.
    pub(super) fn who(&self) -> Option<Who> {
        match self.query {
            Query::Points(who) | Query::Length(who, _) => Some(who),
            Query::Shapes(seat) => Some(seat.into()),
            Query::Split { .. } | Query::Chance(_) => None,
        }
    }

    /// What gives the chart and the answer on the command line.
    pub(super) fn command(&self) -> String {
        self.query
            .command_line_with_chance(&self.question.facts, &self.question.asked)
    }
}

struct Charted {
    query: Query,
    finding: Finding,
    turned: Option<Turned>,
}

impl Charted {
    fn of(query: Query, solver: &Solver) -> Result<Self, Error> {
        let finding = Finding::of(&query, solver)?;
        Ok(Self {
            query,
            finding,
            turned: None,
        })
    }

    /// Whether there is only one bar.
    fn is_settled(&self) -> bool {
        match &self.finding {
            Finding::Points(counts) | Finding::Length(counts) => counts.values().count() == 1,
            Finding::Shapes(shapes) => shapes.len() == 1,
            Finding::Split { .. } | Finding::Chance(..) => false,
        }
    }
}

/// The subject's chart, or if that is settled or out of reach, the first that is still open.
fn chart(question: &Question, subject: Subject, solver: &Solver) -> Result<Charted, Error> {
    if subject.view == View::Splits {
        return Charted::of(split_query(question, subject, solver)?, solver);
    }

    let chart_of = |who: Who| {
        let query = match (subject.view, who.seat()) {
            (View::Shapes, seat) => Query::Shapes(seat.unwrap_or(Seat::North)),
            (View::Length, _) => Query::Length(who, subject.suit),
            _ => Query::Points(who),
        };
        Charted::of(query, solver)
    };

    // A side has no shape, so one of its seats stands for it.
    let wanted = match subject.who {
        Who::NORTH_SOUTH if subject.view == View::Shapes => Seat::North.into(),
        Who::EAST_WEST if subject.view == View::Shapes => Seat::West.into(),
        who => who,
    };
    let first = chart_of(wanted);
    let turned = match &first {
        Ok(chart) if subject.may_turn && chart.is_settled() => Turned::Settled(wanted),
        Err(Error::OutOfReach(_)) if subject.may_turn => Turned::OutOfReach(wanted),
        _ => return first,
    };

    let seats = [Seat::North, Seat::West, Seat::East, Seat::South].map(Who::from);
    let side = (subject.view != View::Shapes).then_some(Who::NORTH_SOUTH);
    for other in side
        .into_iter()
        .chain(seats)
        .filter(|&who| who != wanted && solver.reaches(who))
    {
        let chart = chart_of(other)?;
        if !chart.is_settled() {
            return Ok(Charted {
                turned: Some(turned),
                ..chart
            });
        }
    }
    first
}

fn split_query(question: &Question, subject: Subject, solver: &Solver) -> Result<Query, Error> {
    let missing = match subject.missing {
        Some(missing) => missing,
        None if question.facts.is_empty() || question.vacant.is_some() => USUAL_MISSING,
        None => likeliest(&solver.length(Who::EAST_WEST, subject.suit)?) as usize,
    };
    let basis = question
        .vacant
        .map_or(SplitBasis::Facts(subject.suit), SplitBasis::Vacant);
    Ok(Query::Split { missing, basis })
}

fn likeliest(distribution: &Distribution) -> u32 {
    let values = distribution.values();
    values
        .max_by_key(|&value| distribution.exactly(value))
        .unwrap_or(0)
}

fn with_no_facts(query: &Query, facts: &Facts, progress: &Progress) -> Result<Finding, Error> {
    let mut nothing_known = Facts::default();
    nothing_known.set_scale(facts.scale());

    let mut query = query.clone();
    if let Query::Split { basis, .. } = &mut query {
        *basis = SplitBasis::Vacant(VacantPlaces::ALL);
    }
    Finding::of(&query, &Solver::with_progress(&nothing_known, progress))
}
