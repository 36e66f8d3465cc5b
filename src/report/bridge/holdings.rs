//! The holdings of a suit: what is asked, and how the answer is printed.

use std::io::{self, Write};

use serde::Serialize;

use super::facts::{Understood, with_facts};
use super::query::SplitBasis;
use super::rows::TextBars;
use crate::bridge::{Facts, Holdings, Missing, Played, Seat, VacantPlaces};
use crate::report::command::CommandLine;
use crate::report::{Chance, Columns, Format, Table, write_json};

pub const MODEL: &str = "Restricted choice: a defender plays the cheapest card that does his job, at random among equals";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HoldingsQuery {
    pub missing: Option<Missing>,
    pub basis: SplitBasis,
    pub played: Played,
}

#[derive(Serialize)]
struct HoldingsDocument<'a> {
    rows: Vec<LieRow>,
    cards: Vec<HonourRow>,
    question: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    model: Option<&'static str>,
    #[serde(flatten)]
    understood: &'a Understood,
}

impl HoldingsQuery {
    /// `command` is `holdings` or `line`.
    pub fn command_line(&self, command: &str, facts: &Facts) -> CommandLine {
        let missing = self.missing.iter().map(Missing::to_string);
        let played = (!self.played.is_empty()).then_some(&self.played);
        let command = CommandLine::new("bridge", command)
            .arguments(missing.map(|missing| missing.replace("- ", "void ")))
            .options("--played", played);

        match self.basis {
            SplitBasis::Facts(suit) => with_facts(command.option("--suit", suit), facts),
            SplitBasis::Vacant(VacantPlaces::ALL) => command,
            SplitBasis::Vacant(VacantPlaces { west, east }) => {
                command.option("--vacant", format!("{west},{east}"))
            }
        }
    }

    /// The question in plain words, a line for each part.
    pub fn lines(&self, holdings: &Holdings) -> Vec<String> {
        let [first, second] = holdings.defenders().map(Seat::name);
        let mut lines = vec![format!(
            "How {} lie between {first} and {second}",
            holdings.missing()
        )];

        if let Some([one, other]) = self.missing.as_ref().and_then(Missing::ours) {
            let [own, dummy] = holdings.defenders().map(|it| it.previous().name());
            lines.push(format!("{own} holds {one} and {dummy} {other}"));
        }
        if let SplitBasis::Vacant(VacantPlaces { west, east }) = self.basis {
            lines.push(format!(
                "{first} has {west} vacant places and {second} {east}"
            ));
        }
        if !self.played.is_empty() {
            lines.push(self.played.in_words());
        }
        lines
    }

    pub fn model(&self) -> Option<&'static str> {
        (!self.played.is_empty()).then_some(MODEL)
    }

    pub fn write(
        &self,
        holdings: &Holdings,
        understood: &Understood,
        format: Format,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let lines = self.lines(holdings);
        match format {
            Format::Csv => LieRow::table(holdings).write(format, out),
            Format::Json => {
                let document = HoldingsDocument {
                    rows: LieRow::table(holdings).rows,
                    cards: HonourRow::table(holdings).rows,
                    question: lines.join(". "),
                    model: self.model(),
                    understood,
                };
                write_json(&document, out)
            }
            Format::Table => {
                writeln!(out, "{}", lines.join("\n  "))?;
                understood.write_for_people(out)?;
                if let Some(model) = self.model() {
                    writeln!(out, "  {model}")?;
                }
                writeln!(out)?;
                LieRow::table(holdings).write(format, out)?;

                if holdings.honours().next().is_some() {
                    writeln!(out)?;
                    HonourRow::table(holdings).write(format, out)?;
                }
                Ok(())
            }
        }
    }
}

/// Each defender's holding, under the name of his seat.
#[derive(Serialize)]
pub struct LieRow {
    #[serde(skip)]
    split: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    west: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    east: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    north: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    south: Option<String>,
    chance: Chance,
    #[serde(skip)]
    bar: String,
}

impl LieRow {
    pub fn table(holdings: &Holdings) -> Table<Self> {
        let defenders = holdings.defenders();
        let columns = Columns::<Self>::new().text(None, "split", |row| &row.split);
        let columns = if defenders.contains(&Seat::West) {
            columns
                .text("west", "West", |row| &row.west)
                .text("east", "East", |row| &row.east)
        } else {
            columns
                .text("north", "North", |row| &row.north)
                .text("south", "South", |row| &row.south)
        };
        let columns = columns
            .odds("chance", "chance", |row| &row.chance)
            .text(None, " ", |row| &row.bar);

        let bars = TextBars::fitting(holdings.rows().iter().map(|lie| lie.chance().clone()));
        let mut above = None;
        let rows = holdings.rows().iter().map(|lie| {
            let of = |seat: Seat| {
                let mut held = defenders.into_iter().zip(lie.holdings());
                held.find_map(|(holder, holding)| (holder == seat).then_some(holding))
            };
            let [first, second] = lie.lengths();
            let is_new_split = above.replace(first) != Some(first);
            Self {
                split: if is_new_split {
                    format!("{first}-{second}")
                } else {
                    " ".into()
                },
                west: of(Seat::West),
                east: of(Seat::East),
                north: of(Seat::North),
                south: of(Seat::South),
                chance: Chance(lie.chance().clone()),
                bar: bars.bar(lie.chance()),
            }
        });
        Table::new(columns, rows)
    }
}

#[derive(Serialize)]
struct HonourRow {
    card: String,
    seat: &'static str,
    #[serde(skip)]
    name: &'static str,
    chance: Chance,
}

impl HonourRow {
    fn table(holdings: &Holdings) -> Table<Self> {
        let columns = Columns::<Self>::new()
            .text(None, "card", |row| &row.card)
            .text(None, "with", |row| &row.name)
            .odds(None, "chance", |row| &row.chance);

        let rows = holdings.honours().flat_map(|rank| {
            holdings.defenders().map(|seat| Self {
                card: holdings.marked(rank),
                seat: seat.initial(),
                name: seat.name(),
                chance: Chance(holdings.chance(seat, rank)),
            })
        });
        Table::new(columns, rows)
    }
}
