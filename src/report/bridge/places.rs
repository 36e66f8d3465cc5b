//! Where cards lie: a row for each card and seat, or for people a line for each card.

use std::io::{self, Write};

use serde::Serialize;

use crate::bridge::{Place, Seat};
use crate::report::{Chance, Columns, Format, Table};

pub(super) fn write(places: &[Place], format: Format, out: &mut dyn Write) -> io::Result<()> {
    match format {
        Format::Table => CardLine::table(places).write(format, out),
        Format::Csv | Format::Json => PlaceRow::table(places).write(format, out),
    }
}

#[derive(Serialize)]
pub(super) struct PlaceRow {
    card: String,
    seat: &'static str,
    chance: Chance,
}

impl PlaceRow {
    pub(super) fn table(places: &[Place]) -> Table<Self> {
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
