//! Turning a question into the bars of a chart. This runs in the background.

use super::form::Question;
use crate::bridge::{
    Claim, Distribution, Error, Facts, Hand, Seat, Shape, Solver, Suit, VacantPlaces, Who,
};
use crate::probability::rounded;
use crate::report::bridge::{Finding, Query, SplitBasis, either_way};
use crate::{Probability, Progress};

/// An eight-card fit.
const USUAL_MISSING: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    Points(Who),
    Length(Who, Suit),
    Shapes(Seat),
    /// The suit, and how many of it are missing; `None` for the likeliest number.
    Split(Suit, Option<usize>),
}

/// A named chance, for the readout.
pub(super) struct Reading {
    pub(super) name: String,
    pub(super) chance: Probability,
}

impl Reading {
    fn new(name: impl ToString, chance: Probability) -> Self {
        let name = name.to_string();
        Self { name, chance }
    }
}

/// One bar's chances, for drawing.
#[derive(Clone, Copy, Default)]
pub(super) struct Heights {
    pub(super) exactly: f64,
    pub(super) cumulative: f64,
}

impl Heights {
    fn of(distribution: &Distribution, value: u32) -> Self {
        Self {
            exactly: distribution.exactly(value).to_f64(),
            cumulative: distribution.at_least(value).to_f64(),
        }
    }

    pub(super) fn get(self, is_cumulative: bool) -> f64 {
        if is_cumulative {
            self.cumulative
        } else {
            self.exactly
        }
    }
}

/// One value along the chart.
pub(super) struct Bin {
    /// What the cursor remembers from chart to chart: the value, or the rank of a shape.
    pub(super) value: u32,
    pub(super) label: String,
    pub(super) exactly: Reading,
    pub(super) cumulative: Reading,
    /// One more chance that is worth knowing here.
    pub(super) aside: Reading,
    pub(super) heights: Heights,
    pub(super) with_no_facts: Heights,
}

pub(super) struct Plot {
    pub(super) question: Question,
    pub(super) query: Query,
    pub(super) finding: Finding,
    pub(super) title: String,
    pub(super) bins: Vec<Bin>,
    /// The chance of the given claims, if there are any.
    pub(super) likelihood: Option<Probability>,
    /// The claims asked about, and their chance.
    pub(super) answer: Option<Reading>,
}

impl Plot {
    pub(super) fn of(
        question: Question,
        subject: Subject,
        progress: &Progress,
    ) -> Result<Self, Error> {
        let solver = Solver::with_progress(&question.facts, progress);
        let query = query(&question, subject, &solver)?;
        let finding = Finding::of(&query, &solver)?;
        let usual = with_no_facts(&query, &question.facts, progress)?;

        let has_claims = !question.facts.claims().is_empty();
        Ok(Self {
            title: title(subject, &finding),
            bins: bins(&finding, &usual),
            likelihood: has_claims.then(|| solver.likelihood()).transpose()?,
            answer: answer(&question.asked, &solver)?,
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

    /// What gives the chart and the answer on the command line.
    pub(super) fn command(&self) -> String {
        let Question { facts, asked, .. } = &self.question;
        let chart = self.query.command_line(facts);
        if asked.is_empty() {
            return chart.to_string();
        }
        format!(
            "{chart} && {}",
            Query::Chance(asked.clone()).command_line(facts)
        )
    }
}

fn query(question: &Question, subject: Subject, solver: &Solver) -> Result<Query, Error> {
    Ok(match subject {
        Subject::Points(who) => Query::Points(who),
        Subject::Length(who, suit) => Query::Length(who, suit),
        Subject::Shapes(seat) => Query::Shapes(seat),
        Subject::Split(suit, missing) => Query::Split {
            missing: match missing {
                Some(missing) => missing,
                None if question.facts.is_empty() || question.vacant.is_some() => USUAL_MISSING,
                None => likeliest(&solver.length(Who::EAST_WEST, suit)?) as usize,
            },
            basis: question
                .vacant
                .map_or(SplitBasis::Facts(suit), SplitBasis::Vacant),
        },
    })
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

fn answer(asked: &[Claim], solver: &Solver) -> Result<Option<Reading>, Error> {
    if asked.is_empty() {
        return Ok(None);
    }
    let claims: Vec<_> = asked.iter().map(Claim::to_string).collect();
    Ok(Some(Reading::new(claims.join("; "), solver.chance(asked)?)))
}

fn title(subject: Subject, finding: &Finding) -> String {
    let heading = match subject {
        Subject::Points(who) => format!("Points of {}", who.name()),
        Subject::Length(who, suit) => format!("{} length of {}", suit.symbol(), who.name()),
        Subject::Shapes(seat) => format!("Hand patterns of {}", seat.name()),
        Subject::Split(suit, _) => suit.symbol().into(),
    };

    match finding {
        Finding::Points(counts) | Finding::Length(counts) => {
            format!("{heading}, mean {}", rounded(&counts.mean(), 2))
        }
        Finding::Split { missing, .. } => {
            let held = Hand::FULL as u32 - missing;
            format!("{missing} missing {heading} (N-S hold {held}), West-East")
        }
        Finding::Shapes(_) | Finding::Chance(..) => heading,
    }
}

/// The bins of `given`, with `usual`, which answers the same query, behind them.
fn bins(given: &Finding, usual: &Finding) -> Vec<Bin> {
    match (given, usual) {
        (Finding::Points(given), Finding::Points(usual))
        | (Finding::Length(given), Finding::Length(usual)) => usual
            .values()
            .map(|value| count_bin(value, given, usual))
            .collect(),
        (Finding::Split { missing, west }, Finding::Split { west: usual, .. }) => usual
            .values()
            .map(|held| split_bin(held, *missing, west, usual))
            .collect(),
        (Finding::Shapes(given), Finding::Shapes(usual)) => shape_bins(given, usual),
        _ => Vec::new(),
    }
}

fn count_bin(value: u32, given: &Distribution, usual: &Distribution) -> Bin {
    Bin {
        value,
        label: value.to_string(),
        exactly: Reading::new(format!("exactly {value}"), given.exactly(value)),
        cumulative: Reading::new(format!("at least {value}"), given.at_least(value)),
        aside: Reading::new(format!("at most {value}"), given.at_most(value)),
        heights: Heights::of(given, value),
        with_no_facts: Heights::of(usual, value),
    }
}

fn split_bin(west: u32, missing: u32, given: &Distribution, usual: &Distribution) -> Bin {
    let east = missing - west;
    Bin {
        label: format!("{west}-{east}"),
        exactly: Reading::new(format!("W {west}, E {east}"), given.exactly(west)),
        cumulative: Reading::new(format!("W at least {west}"), given.at_least(west)),
        aside: Reading::new("either way", either_way(given, missing, west)),
        ..count_bin(west, given, usual)
    }
}

fn shape_bins(given: &[(Shape, Probability)], usual: &[(Shape, Probability)]) -> Vec<Bin> {
    let mut bins = Vec::new();
    let mut so_far = Probability::ZERO;
    let mut usual_so_far = 0.0;

    for (rank, (shape, chance)) in (0..).zip(given) {
        let usual = usual.iter().find(|(other, _)| other == shape);
        let usual = usual.map_or(Probability::ZERO, |(_, chance)| chance.clone());
        so_far = so_far.or_disjoint(chance);
        usual_so_far += usual.to_f64();

        bins.push(Bin {
            value: rank,
            label: short_name(*shape),
            heights: Heights {
                exactly: chance.to_f64(),
                cumulative: so_far.to_f64(),
            },
            with_no_facts: Heights {
                exactly: usual.to_f64(),
                cumulative: usual_so_far,
            },
            exactly: Reading::new(shape, chance.clone()),
            cumulative: Reading::new("or likelier", so_far.clone()),
            aside: Reading::new("with no facts", usual),
        });
    }
    bins
}

/// Four columns at most: `4432`, or only the length of a suit of ten or more.
fn short_name(shape: Shape) -> String {
    match shape.lengths() {
        [longest, ..] if longest >= 10 => format!("{longest}…"),
        lengths => lengths.map(|length| length.to_string()).concat(),
    }
}
