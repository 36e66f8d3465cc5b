//! Turning a question into the bars of a chart. This runs in the background.

use super::action::View;
use super::bins::{Bin, bins};
use super::form::Question;
use crate::Progress;
use crate::bridge::{Distribution, Error, Facts, Seat, Solver, Suit, VacantPlaces, Who};
use crate::report::bridge::{Finding, Query, SplitBasis};

/// An eight-card fit.
const USUAL_MISSING: usize = 5;

/// What the Points view counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Measure {
    Points,
    Controls,
    Losers,
}

impl Measure {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Points => "points",
            Self::Controls => "controls",
            Self::Losers => "losers",
        }
    }

    fn query(self, who: Who) -> Query {
        match self {
            Self::Points => Query::Points(who),
            Self::Controls => Query::Controls(who),
            Self::Losers => Query::Losers(who),
        }
    }
}

/// What the user wants charted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Subject {
    pub(super) view: View,
    pub(super) who: Who,
    /// Whether to turn to someone else if the facts settle the chart of `who`.
    pub(super) may_turn: bool,
    pub(super) measure: Measure,
    pub(super) suit: Suit,
    /// The cards to split, or `None` for the likeliest number.
    pub(super) missing: Option<usize>,
}

pub(super) struct Plot {
    pub(super) question: Question,
    pub(super) query: Query,
    pub(super) finding: Finding,
    /// Whom the chart was meant to be of, if the facts settle that one.
    pub(super) settled: Option<Who>,
    pub(super) bins: Vec<Bin>,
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
            settled,
        } = chart(&question, subject, &solver)?;
        let usual = with_no_facts(&query, &question.facts, progress)?;

        Ok(Self {
            settled,
            bins: bins(&finding, &usual),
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
            Query::Points(who)
            | Query::Controls(who)
            | Query::Losers(who)
            | Query::Length(who, _) => Some(who),
            Query::Shapes(seat) => Some(seat.into()),
            _ => None,
        }
    }

    /// What the values along the chart are.
    pub(super) fn unit(&self) -> &'static str {
        match self.query {
            Query::Points(_) => Measure::Points.name(),
            Query::Controls(_) => Measure::Controls.name(),
            Query::Losers(_) => Measure::Losers.name(),
            Query::Shapes(_) => "shape",
            Query::Split { .. } => "W-E",
            _ => "cards",
        }
    }
}

struct Charted {
    query: Query,
    finding: Finding,
    settled: Option<Who>,
}

impl Charted {
    fn of(query: Query, solver: &Solver) -> Result<Self, Error> {
        let finding = Finding::of(&query, solver)?;
        Ok(Self {
            query,
            finding,
            settled: None,
        })
    }

    /// Whether there is only one bar.
    fn is_settled(&self) -> bool {
        match &self.finding {
            Finding::Shapes(shapes) => shapes.len() == 1,
            finding => finding
                .counts()
                .is_some_and(|counts| counts.values().count() == 1),
        }
    }
}

/// The subject's chart, or if that is settled, the first that is still open.
fn chart(question: &Question, subject: Subject, solver: &Solver) -> Result<Charted, Error> {
    if subject.view == View::Splits {
        return Charted::of(split_query(question, subject, solver)?, solver);
    }

    let chart_of = |who: Who| {
        let query = match (subject.view, who.seat()) {
            (View::Shapes, seat) => Query::Shapes(seat.unwrap_or(Seat::North)),
            (View::Length, _) => Query::Length(who, subject.suit),
            _ => subject.measure.query(who),
        };
        Charted::of(query, solver)
    };

    // A side has no shape, so one of its seats stands for it.
    let wanted = match subject.who {
        Who::NORTH_SOUTH if subject.view == View::Shapes => Seat::North.into(),
        Who::EAST_WEST if subject.view == View::Shapes => Seat::West.into(),
        who => who,
    };
    let first = chart_of(wanted)?;
    if !subject.may_turn || !first.is_settled() {
        return Ok(first);
    }

    let seats = [Seat::North, Seat::West, Seat::East, Seat::South].map(Who::from);
    let side = (subject.view != View::Shapes).then_some(Who::NORTH_SOUTH);
    let is_open = |who: &Who| {
        who.seat()
            .is_none_or(|seat| !question.facts.hand(seat).is_full())
    };
    let others = side.into_iter().chain(seats).filter(|&who| who != wanted);

    for other in others.filter(is_open) {
        match chart_of(other) {
            Ok(chart) if !chart.is_settled() => {
                return Ok(Charted {
                    settled: Some(wanted),
                    ..chart
                });
            }
            // Nobody asked for this one, so its refusal is no news.
            Ok(_) | Err(Error::OutOfReach(_)) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(first)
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
