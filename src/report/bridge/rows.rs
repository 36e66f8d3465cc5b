//! The rows of each bridge table.

use serde::Serialize;

use crate::Probability;
use crate::bridge::{Answer, Distribution, Shape};
use crate::report::{Chance, Columns, Table};

/// Draws bars to scale with the likeliest row, in ASCII so that they survive any pipe or font.
struct Bars {
    peak: f64,
}

impl Bars {
    const LONGEST: f64 = 16.0;

    fn fitting(chances: impl Iterator<Item = Probability>) -> Self {
        let peak = chances.max().map_or(1.0, |peak| peak.to_f64());
        Self { peak }
    }

    fn for_values_of(distribution: &Distribution) -> Self {
        Self::fitting(distribution.values().map(|n| distribution.exactly(n)))
    }

    fn bar(&self, chance: &Probability) -> String {
        match (chance.to_f64() / self.peak * Self::LONGEST).round() as usize {
            0 if *chance != Probability::ZERO => ".".into(),
            length => "#".repeat(length),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Counted {
    Points,
    Controls,
    Losers,
    Length,
}

/// One value of whatever is counted, under that one name.
#[derive(Serialize)]
pub(super) struct CountRow {
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    controls: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    losers: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<u32>,
    chance: Chance,
    at_least: Chance,
    #[serde(skip)]
    bar: String,
}

impl CountRow {
    pub(super) fn table(counted: Counted, distribution: &Distribution) -> Table<Self> {
        let columns = Columns::<Self>::new();
        let columns = match counted {
            Counted::Points => columns.number("points", "points", |row| &row.points),
            Counted::Controls => columns.number("controls", "controls", |row| &row.controls),
            Counted::Losers => columns.number("losers", "losers", |row| &row.losers),
            Counted::Length => columns.number("length", "length", |row| &row.length),
        };
        let columns = columns
            .odds("chance", "chance", |row| &row.chance)
            .percent("at_least", "at least", |row| &row.at_least)
            .text(None, " ", |row| &row.bar);

        let bars = Bars::for_values_of(distribution);
        let rows = distribution.values().map(|value| {
            let chance = distribution.exactly(value);
            Self {
                points: (counted == Counted::Points).then_some(value),
                controls: (counted == Counted::Controls).then_some(value),
                losers: (counted == Counted::Losers).then_some(value),
                length: (counted == Counted::Length).then_some(value),
                bar: bars.bar(&chance),
                chance: Chance(chance),
                at_least: Chance(distribution.at_least(value)),
            }
        });
        Table::new(columns, rows)
    }
}

#[derive(Serialize)]
pub(super) struct ShapeRow {
    shape: String,
    chance: Chance,
    #[serde(skip)]
    bar: String,
}

impl ShapeRow {
    pub(super) fn table(shapes: &[(Shape, Probability)]) -> Table<Self> {
        let columns = Columns::<Self>::new()
            .text("shape", "shape", |row| &row.shape)
            .odds("chance", "chance", |row| &row.chance)
            .text(None, " ", |row| &row.bar);

        let bars = Bars::fitting(shapes.iter().map(|(_, chance)| chance.clone()));
        let rows = shapes.iter().map(|(shape, chance)| Self {
            shape: shape.to_string(),
            chance: Chance(chance.clone()),
            bar: bars.bar(chance),
        });
        Table::new(columns, rows)
    }
}

/// The chance that `missing` cards split with `west` on one side, whichever side that is.
pub(crate) fn either_way(split: &Distribution, missing: u32, west: u32) -> Probability {
    let east = missing - west;
    if west == east {
        split.exactly(west)
    } else {
        split.exactly(west).or_disjoint(&split.exactly(east))
    }
}

#[derive(Serialize)]
pub(super) struct SplitRow {
    west: u32,
    east: u32,
    chance: Chance,
    either_way: Chance,
    #[serde(skip)]
    bar: String,
}

impl SplitRow {
    pub(super) fn table(split: &Distribution, missing: u32) -> Table<Self> {
        let columns = Columns::<Self>::new()
            .number("west", "West", |row| &row.west)
            .number("east", "East", |row| &row.east)
            .odds("chance", "chance", |row| &row.chance)
            .percent("either_way", "either way", |row| &row.either_way)
            .text(None, " ", |row| &row.bar);

        let bars = Bars::for_values_of(split);
        let rows = split.values().map(|west| {
            let chance = split.exactly(west);
            Self {
                west,
                east: missing - west,
                bar: bars.bar(&chance),
                chance: Chance(chance),
                either_way: Chance(either_way(split, missing, west)),
            }
        });
        Table::new(columns, rows)
    }
}

#[derive(Serialize)]
pub(super) struct ChanceRow {
    chance: Chance,
}

impl ChanceRow {
    pub(super) fn table(chance: &Probability) -> Table<Self> {
        let columns = Columns::<Self>::new().odds("chance", "chance", |row| &row.chance);
        let chance = Chance(chance.clone());
        Table::new(columns, [Self { chance }])
    }
}

#[derive(Serialize)]
pub(crate) struct PuzzleRow {
    #[serde(skip)]
    letter: Option<String>,
    id: &'static str,
    label: &'static str,
    chance: Chance,
}

impl PuzzleRow {
    pub(crate) fn table(answers: &[Answer]) -> Table<Self> {
        let columns = Columns::<Self>::new()
            .text(None, " ", |row| &row.letter)
            .text("id", None, |row| &row.id)
            .text("label", "question", |row| &row.label)
            .odds("chance", "chance", |row| &row.chance);

        let rows = answers.iter().map(|answer| Self {
            letter: answer.letter.map(String::from),
            id: answer.id,
            label: answer.label,
            chance: Chance(answer.chance.clone()),
        });
        Table::new(columns, rows)
    }
}
