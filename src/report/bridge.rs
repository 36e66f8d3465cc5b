//! The bridge reports.

use super::Kind::{Left, Odds, Percent, Right};
use super::{Column, Table, Value};
use crate::Probability;
use crate::bridge::{Answer, Distribution, Shape};

const CHANCE: Column = Column::new("chance", "chance", Odds);
const AT_LEAST: Column = Column::new("at_least", "at least", Percent);
const BAR: Column = Column::new("", " ", Left);

pub(crate) const POINTS: &[Column] = &[
    Column::new("points", "points", Right),
    CHANCE,
    AT_LEAST,
    BAR,
];
pub(crate) const LENGTHS: &[Column] = &[
    Column::new("length", "length", Right),
    CHANCE,
    AT_LEAST,
    BAR,
];

/// Draws bars to scale with the likeliest row, in ASCII so that they survive any pipe or font.
fn bars<'a>(chances: impl Iterator<Item = &'a Probability>) -> impl Fn(&Probability) -> Value {
    const LONGEST: f64 = 16.0;
    let peak = chances.max().map_or(1.0, Probability::to_f64);
    move |chance| match (chance.to_f64() / peak * LONGEST).round() as usize {
        0 if *chance != Probability::ZERO => Value::text("."),
        length => Value::Text("#".repeat(length)),
    }
}

pub(crate) fn distribution(columns: &'static [Column], distribution: &Distribution) -> Table {
    let chances: Vec<_> = distribution
        .values()
        .map(|value| distribution.exactly(value))
        .collect();
    let bar = bars(chances.iter());
    let rows = distribution.values().zip(&chances).map(|(value, chance)| {
        [
            Value::Whole(value.into()),
            chance.into(),
            Value::Chance(distribution.at_least(value)),
            bar(chance),
        ]
    });
    Table::new(columns, rows)
}

pub(crate) fn shapes(shapes: &[(Shape, Probability)]) -> Table {
    const COLUMNS: &[Column] = &[Column::new("shape", "shape", Left), CHANCE, BAR];
    let bar = bars(shapes.iter().map(|(_, chance)| chance));
    Table::new(
        COLUMNS,
        shapes
            .iter()
            .map(|(shape, chance)| [Value::text(shape), chance.into(), bar(chance)]),
    )
}

/// The chance that `missing` cards split with `west` on one side, whichever side that is.
pub(crate) fn either_way(split: &Distribution, missing: u32, west: u32) -> Probability {
    let mirror = if 2 * west == missing {
        Probability::ZERO
    } else {
        split.exactly(missing - west)
    };
    split.exactly(west).or_disjoint(&mirror)
}

pub(crate) fn split(split: &Distribution, missing: u32) -> Table {
    const COLUMNS: &[Column] = &[
        Column::new("west", "West", Right),
        Column::new("east", "East", Right),
        CHANCE,
        Column::new("either_way", "either way", Percent),
        BAR,
    ];
    let chances: Vec<_> = split.values().map(|west| split.exactly(west)).collect();
    let bar = bars(chances.iter());
    let rows = split.values().zip(&chances).map(|(west, chance)| {
        let either = Value::Chance(either_way(split, missing, west));
        [
            Value::Whole(west.into()),
            Value::Whole((missing - west).into()),
            chance.into(),
            either,
            bar(chance),
        ]
    });
    Table::new(COLUMNS, rows)
}

pub(crate) fn puzzle(answers: &[Answer]) -> Table {
    const COLUMNS: &[Column] = &[
        Column::new("", " ", Left),
        Column::new("id", "", Left),
        Column::new("label", "question", Left),
        CHANCE,
    ];
    let rows = answers.iter().map(|answer| {
        let letter = answer.letter.map_or(Value::Missing, Value::text);
        [
            letter,
            Value::text(answer.id),
            Value::text(answer.label),
            (&answer.chance).into(),
        ]
    });
    Table::new(COLUMNS, rows)
}
