//! Turning a question into the bars of a chart. This runs in the background.

use super::form::Question;
use crate::bridge::{self, Distribution, Error, Facts, Scale, Seat, Solver, Suit, Who};
use crate::probability::rounded;
use crate::report::command::shell_line;
use crate::report::{Table, bridge as report};
use crate::{Probability, Progress};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    Points(Who),
    Length(Who, Suit),
    Shapes(Seat),
    /// The suit, and how many of it are missing; `None` for the likeliest number.
    Split(Suit, Option<usize>),
}

/// An eight-card fit.
const USUAL_MISSING: usize = 5;

pub(super) struct Column {
    /// What the cursor remembers from chart to chart: the value, or the rank of a shape.
    pub(super) value: u32,
    pub(super) label: String,
    /// Named chances for the readout. The first is this column's own.
    pub(super) readings: Vec<(String, Probability)>,
    /// Exactly and cumulatively, for drawing: with the facts, and with none.
    pub(super) heights: [f64; 2],
    pub(super) unconditional: [f64; 2],
}

pub(super) struct Plot {
    pub(super) subject: Subject,
    pub(super) title: String,
    pub(super) columns: Vec<Column>,
    /// Whether the facts change anything, so that the chart without them is worth showing.
    pub(super) is_conditional: bool,
    /// The chance of the given claims, if there are any.
    pub(super) likelihood: Option<Probability>,
    /// The claims asked about, and their chance.
    pub(super) answer: Option<(String, Probability)>,
    pub(super) table: Table,
    pub(super) command: String,
    pub(super) scale: Scale,
}

fn numeric(given: &Distribution, plain: &Distribution) -> Vec<Column> {
    let heights =
        |of: &Distribution, value| [of.exactly(value).to_f64(), of.at_least(value).to_f64()];
    let column = |value| Column {
        value,
        label: value.to_string(),
        readings: vec![
            (format!("exactly {value}"), given.exactly(value)),
            (format!("at least {value}"), given.at_least(value)),
            (format!("at most {value}"), given.at_most(value)),
        ],
        heights: heights(given, value),
        unconditional: heights(plain, value),
    };
    plain.values().map(column).collect()
}

/// Four columns at most: `4432`, or only the length of a suit of ten or more.
fn short_name(shape: bridge::Shape) -> String {
    let digits = shape.to_string().replace('-', "");
    if digits.len() > 4 {
        format!("{}…", &digits[..2])
    } else {
        digits
    }
}

fn shapes(
    given: &[(bridge::Shape, Probability)],
    plain: &[(bridge::Shape, Probability)],
) -> Vec<Column> {
    let (mut so_far, mut plain_so_far) = (Probability::ZERO, 0.0);
    let column = |(value, (shape, chance)): (u32, &(bridge::Shape, Probability))| {
        let usual = plain
            .iter()
            .find(|(other, _)| other == shape)
            .map_or(Probability::ZERO, |(_, chance)| chance.clone());
        (so_far, plain_so_far) = (so_far.or_disjoint(chance), plain_so_far + usual.to_f64());
        Column {
            value,
            label: short_name(*shape),
            heights: [chance.to_f64(), so_far.to_f64()],
            unconditional: [usual.to_f64(), plain_so_far],
            readings: vec![
                (shape.to_string(), chance.clone()),
                ("or likelier".into(), so_far.clone()),
                ("with no facts".into(), usual),
            ],
        }
    };
    (0..).zip(given).map(column).collect()
}

fn split(given: &Distribution, missing: usize) -> Result<Vec<Column>, Error> {
    let mut columns = numeric(given, &bridge::split(missing, [13, 13])?);
    for column in &mut columns {
        let (west, east) = (column.value, missing as u32 - column.value);
        column.label = format!("{west}-{east}");
        column.readings[0].0 = format!("W {west}, E {east}");
        column.readings[1].0 = format!("W at least {west}");
        column.readings[2] = (
            "either way".into(),
            report::either_way(given, missing as u32, west),
        );
    }
    Ok(columns)
}

impl Plot {
    pub(super) fn of(
        question: &Question,
        mut subject: Subject,
        progress: &Progress,
    ) -> Result<Self, Error> {
        let facts = &question.facts;
        let mut nothing_known = Facts::default();
        nothing_known.set_scale(facts.scale());
        let (solver, plain) = (
            Solver::with_progress(facts, progress),
            Solver::with_progress(&nothing_known, progress),
        );
        let (mut is_conditional, mut arguments) = (!facts.is_empty(), facts.arguments());
        let with_mean = |title: String, given: &Distribution| {
            format!("{title}, mean {}", rounded(&given.mean(), 2))
        };
        let (title, columns, table, command) = match subject {
            Subject::Points(who) => {
                let given = solver.points(who)?;
                let title = with_mean(format!("Points of {}", who.name()), &given);
                (
                    title,
                    numeric(&given, &plain.points(who)?),
                    report::distribution(report::POINTS, &given),
                    format!("hcp --of {who}"),
                )
            }
            Subject::Length(who, suit) => {
                let given = solver.length(who, suit)?;
                let title = with_mean(
                    format!("{} length of {}", suit.symbol(), who.name()),
                    &given,
                );
                let table = report::distribution(report::LENGTHS, &given);
                (
                    title,
                    numeric(&given, &plain.length(who, suit)?),
                    table,
                    format!("length {suit} --of {who}"),
                )
            }
            Subject::Shapes(seat) => {
                let given = solver.shapes(seat)?;
                let title = format!("Hand patterns of {}", seat.name());
                (
                    title,
                    shapes(&given, &plain.shapes(seat)?),
                    report::shapes(&given),
                    format!("shapes --of {seat}"),
                )
            }
            Subject::Split(suit, missing) => {
                let missing = match missing {
                    Some(missing) => missing,
                    None if facts.is_empty() || question.vacant.is_some() => USUAL_MISSING,
                    None => {
                        let held = solver.length(Who::EAST_WEST, suit)?;
                        held.values()
                            .max_by_key(|&length| held.exactly(length))
                            .unwrap_or(0) as usize
                    }
                };
                subject = Subject::Split(suit, Some(missing));
                let (given, command) = match question.vacant {
                    Some([west, east]) => {
                        (is_conditional, arguments) = (true, Vec::new());
                        (
                            bridge::split(missing, [west, east])?,
                            format!("split {missing} --vacant {west},{east}"),
                        )
                    }
                    None => (
                        solver.split(suit, missing)?,
                        format!("split {missing} --suit {suit}"),
                    ),
                };
                let title = format!(
                    "{missing} missing {} (N-S hold {}), West-East",
                    suit.symbol(),
                    13 - missing
                );
                (
                    title,
                    split(&given, missing)?,
                    report::split(&given, missing as u32),
                    command,
                )
            }
        };
        let asked: Vec<_> = question.asked.iter().map(ToString::to_string).collect();
        let mut command = format!("oddsmith bridge {command} {}", shell_line(arguments))
            .trim_end()
            .to_owned();
        if !asked.is_empty() {
            command += &format!(
                " && oddsmith bridge chance {}",
                shell_line([asked.clone(), facts.arguments()].concat())
            );
        }
        Ok(Self {
            subject,
            title,
            columns,
            is_conditional,
            likelihood: (!facts.claims().is_empty())
                .then(|| solver.likelihood())
                .transpose()?,
            answer: (!asked.is_empty())
                .then(|| solver.chance(&question.asked))
                .transpose()?
                .map(|chance| (asked.join("; "), chance)),
            table,
            command,
            scale: facts.scale(),
        })
    }
}
