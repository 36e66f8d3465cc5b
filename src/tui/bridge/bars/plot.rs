//! A finding as the bars of a chart, with what is read out under each. It is made in the background.

use crate::bridge::{Distribution, Error, Facts, Shape, Solver, Who};
use crate::report::bridge::{Finding, Query};
use crate::tui::bridge::facts::Question;
use crate::tui::bridge::measure::ChartMeasure;
use crate::{Probability, Progress};

pub struct Plot {
    pub question: Question,
    pub query: Query,
    pub finding: Finding,
    /// Whom the chart was meant to be of, if the facts settle that one.
    pub settled: Option<Who>,
    pub bins: Vec<Bin>,
}

impl Plot {
    /// `finding` answers `query` under the facts of `question`.
    pub fn of(
        question: Question,
        query: Query,
        finding: Finding,
        progress: &Progress,
    ) -> Result<Self, Error> {
        let usual = with_no_facts(&query, &question.facts, progress)?;
        Ok(Self {
            settled: None,
            bins: bins(&finding, &usual),
            question,
            query,
            finding,
        })
    }

    /// Whether anything is known, so that the chart without it is worth showing.
    pub fn is_conditional(&self) -> bool {
        !self.question.facts.is_empty()
    }

    /// The seat or side that is charted.
    pub fn who(&self) -> Option<Who> {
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
    pub fn unit(&self) -> &'static str {
        match self.query {
            Query::Points(_) => ChartMeasure::Points.name(),
            Query::Controls(_) => ChartMeasure::Controls.name(),
            Query::Losers(_) => ChartMeasure::Losers.name(),
            Query::Shapes(_) => "shape",
            _ => "cards",
        }
    }
}

fn with_no_facts(query: &Query, facts: &Facts, progress: &Progress) -> Result<Finding, Error> {
    let mut nothing_known = Facts::default();
    nothing_known.set_scale(facts.scale());

    Finding::of(query, &Solver::with_progress(&nothing_known, progress))
}

/// A named chance, for the readout.
pub struct NamedChance {
    pub name: String,
    pub chance: Probability,
}

impl NamedChance {
    fn new(name: impl ToString, chance: Probability) -> Self {
        let name = name.to_string();
        Self { name, chance }
    }
}

/// One bar's chances, for drawing.
#[derive(Clone, Copy, Default)]
pub struct Heights {
    pub exactly: f64,
    pub cumulative: f64,
}

impl Heights {
    fn of(distribution: &Distribution, value: u32) -> Self {
        Self {
            exactly: distribution.exactly(value).to_f64(),
            cumulative: distribution.at_least(value).to_f64(),
        }
    }
}

/// One value along the chart.
pub struct Bin {
    /// What the cursor remembers from chart to chart: the value, or the rank of a shape.
    pub value: u32,
    pub label: String,
    pub exactly: NamedChance,
    pub cumulative: NamedChance,
    /// One more chance that is worth knowing here.
    pub aside: NamedChance,
    pub heights: Heights,
    pub with_no_facts: Heights,
}

/// The bins of `given`, with `usual`, which answers the same query, behind them.
fn bins(given: &Finding, usual: &Finding) -> Vec<Bin> {
    if let (Some(given), Some(usual)) = (given.counts(), usual.counts()) {
        return given
            .values()
            .map(|value| count_bin(value, given, usual))
            .collect();
    }

    match (given, usual) {
        (Finding::Shapes(given), Finding::Shapes(usual)) => shape_bins(given, usual),
        _ => Vec::new(),
    }
}

fn count_bin(value: u32, given: &Distribution, usual: &Distribution) -> Bin {
    Bin {
        value,
        label: value.to_string(),
        exactly: NamedChance::new(format!("exactly {value}"), given.exactly(value)),
        cumulative: NamedChance::new(format!("at least {value}"), given.at_least(value)),
        aside: NamedChance::new(format!("at most {value}"), given.at_most(value)),
        heights: Heights::of(given, value),
        with_no_facts: Heights::of(usual, value),
    }
}

fn shape_bins(given: &[(Shape, Probability)], usual: &[(Shape, Probability)]) -> Vec<Bin> {
    let mut bins = Vec::new();
    let mut so_far = Probability::ZERO;
    let mut usual_so_far = 0.0;

    for (rank, (shape, chance)) in (1..).zip(given) {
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
            exactly: NamedChance::new(shape, chance.clone()),
            cumulative: NamedChance::new("or likelier", so_far.clone()),
            aside: NamedChance::new("with no facts", usual),
        });
    }
    bins
}

/// Four characters, as in `4432`, with T, J, Q and K for 10 to 13 cards as for the ranks.
fn short_name(shape: Shape) -> String {
    let digit = |length: u8| char::from(b"0123456789TJQK"[usize::from(length)]);
    shape.lengths().map(digit).into_iter().collect()
}
