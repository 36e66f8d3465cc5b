//! The rows of each bridge table.

use std::io::{self, Write};

use serde::Serialize;

use crate::Probability;
use crate::bridge::{Answer, Call, Distribution, Place, Seat, Shape};
use crate::report::{Chance, Columns, Format, Table};

/// Draws bars to scale with the likeliest row, in ASCII so that they survive any pipe or font.
pub(super) struct TextBars {
    peak: f64,
}

impl TextBars {
    const LONGEST: f64 = 16.0;

    pub(super) fn fitting(chances: impl Iterator<Item = Probability>) -> Self {
        let peak = chances.max().map_or(1.0, |peak| peak.to_f64());
        Self { peak }
    }

    fn for_values_of(distribution: &Distribution) -> Self {
        Self::fitting(distribution.values().map(|n| distribution.exactly(n)))
    }

    pub(super) fn bar(&self, chance: &Probability) -> String {
        match (chance.to_f64() / self.peak * Self::LONGEST).round() as usize {
            0 if *chance != Probability::ZERO => ".".into(),
            length => "#".repeat(length),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Counted {
    Points,
    Controls,
    Losers,
    Length,
}

/// One value of whatever is counted, under that one name.
#[derive(Serialize)]
pub struct CountRow {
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
    pub fn table(counted: Counted, distribution: &Distribution) -> Table<Self> {
        let columns = Columns::<Self>::new();
        let columns = match counted {
            Counted::Points => columns.number("points", "points", |row| &row.points),
            Counted::Controls => columns.number("controls", "controls", |row| &row.controls),
            Counted::Losers => columns.number("losers", "losers", |row| &row.losers),
            Counted::Length => columns.number("length", "cards", |row| &row.length),
        };
        let columns = columns
            .odds("chance", "chance", |row| &row.chance)
            .percent("at_least", "at least", |row| &row.at_least)
            .text(None, " ", |row| &row.bar);

        let bars = TextBars::for_values_of(distribution);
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
pub struct ShapeRow {
    shape: String,
    chance: Chance,
    #[serde(skip)]
    bar: String,
}

impl ShapeRow {
    pub fn table(shapes: &[(Shape, Probability)]) -> Table<Self> {
        let columns = Columns::<Self>::new()
            .text("shape", "shape", |row| &row.shape)
            .odds("chance", "chance", |row| &row.chance)
            .text(None, " ", |row| &row.bar);

        let bars = TextBars::fitting(shapes.iter().map(|(_, chance)| chance.clone()));
        let rows = shapes.iter().map(|(shape, chance)| Self {
            shape: shape.to_string(),
            chance: Chance(chance.clone()),
            bar: bars.bar(chance),
        });
        Table::new(columns, rows)
    }
}

#[derive(Serialize)]
pub struct CallRow {
    call: String,
    chance: Chance,
    #[serde(skip)]
    bar: String,
}

impl CallRow {
    pub fn table(calls: &[(Call, Probability)]) -> Table<Self> {
        let columns = Columns::<Self>::new()
            .text("call", "call", |row| &row.call)
            .odds("chance", "chance", |row| &row.chance)
            .text(None, " ", |row| &row.bar);

        let bars = TextBars::fitting(calls.iter().map(|(_, chance)| chance.clone()));
        let rows = calls.iter().map(|(call, chance)| Self {
            call: call.to_string(),
            chance: Chance(chance.clone()),
            bar: bars.bar(chance),
        });
        Table::new(columns, rows)
    }
}

/// The chance that `missing` cards split with `west` on one side, whichever side that is.
fn either_way(split: &Distribution, missing: u32, west: u32) -> Probability {
    let east = missing - west;
    if west == east {
        split.exactly(west)
    } else {
        split.exactly(west).or_disjoint(&split.exactly(east))
    }
}

#[derive(Serialize)]
pub struct SplitRow {
    west: u32,
    east: u32,
    chance: Chance,
    either_way: Chance,
    #[serde(skip)]
    bar: String,
}

impl SplitRow {
    pub fn table(split: &Distribution, missing: u32) -> Table<Self> {
        let columns = Columns::<Self>::new()
            .number("west", "West", |row| &row.west)
            .number("east", "East", |row| &row.east)
            .odds("chance", "chance", |row| &row.chance)
            .percent("either_way", "either way", |row| &row.either_way)
            .text(None, " ", |row| &row.bar);

        let bars = TextBars::for_values_of(split);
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
pub struct ChanceRow {
    chance: Chance,
}

impl ChanceRow {
    pub fn table(chance: &Probability) -> Table<Self> {
        let columns = Columns::<Self>::new().odds("chance", "chance", |row| &row.chance);
        let chance = Chance(chance.clone());
        Table::new(columns, [Self { chance }])
    }
}

#[derive(Serialize)]
pub struct PuzzleRow {
    #[serde(skip)]
    letter: Option<String>,
    id: &'static str,
    label: &'static str,
    chance: Chance,
}

impl PuzzleRow {
    pub fn table(answers: &[Answer]) -> Table<Self> {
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

pub fn write_places(places: &[Place], format: Format, out: &mut dyn Write) -> io::Result<()> {
    match format {
        Format::Table => CardLine::table(places).write(format, out),
        Format::Csv | Format::Json => PlaceRow::table(places).write(format, out),
    }
}

#[derive(Serialize)]
pub struct PlaceRow {
    card: String,
    seat: &'static str,
    chance: Chance,
}

impl PlaceRow {
    pub fn table(places: &[Place]) -> Table<Self> {
        let columns = Columns::<Self>::new()
            .text("card", None, |row| &row.card)
            .text("seat", None, |row| &row.seat)
            .odds("chance", None, |row| &row.chance);

        let rows = places.iter().flat_map(|place| {
            Seat::ALL.map(|seat| Self {
                card: place.card().to_string(),
                seat: seat.initial(),
                chance: Chance(place.chance(seat)),
            })
        });
        Table::new(columns, rows)
    }
}

#[derive(Serialize)]
struct CardLine {
    card: String,
    north: Chance,
    east: Chance,
    south: Chance,
    west: Chance,
}

impl CardLine {
    fn table(places: &[Place]) -> Table<Self> {
        let columns = Columns::<Self>::new()
            .text(None, "card", |row| &row.card)
            .percent(None, "North", |row| &row.north)
            .percent(None, "East", |row| &row.east)
            .percent(None, "South", |row| &row.south)
            .percent(None, "West", |row| &row.west);

        let rows = places.iter().map(|place| Self {
            card: place.card().to_string(),
            north: Chance(place.chance(Seat::North)),
            east: Chance(place.chance(Seat::East)),
            south: Chance(place.chance(Seat::South)),
            west: Chance(place.chance(Seat::West)),
        });
        Table::new(columns, rows)
    }
}
