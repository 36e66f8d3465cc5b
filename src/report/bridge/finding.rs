//! The answer to a query, and how it is printed.

use std::io::{self, Write};

use serde::Serialize;

use super::facts::Understood;
use super::query::{Query, SplitBasis};
use super::rows::{
    CallRow, ChanceRow, CountRow, Counted, PlaceRow, ShapeRow, SplitRow, write_places,
};
use crate::Probability;
use crate::bridge::{Call, Claim, Distribution, Error, Place, Shape, Solver};
use crate::probability::rounded;
use crate::report::json::JsonNumber;
use crate::report::{Chance, Format, write_json};

#[derive(Clone)]
pub enum Finding {
    Counts(Counted, Distribution),
    Shapes(Vec<(Shape, Probability)>),
    Calls(Vec<(Call, Probability)>),
    Split { missing: u32, west: Distribution },
    Chance(Vec<Claim>, Probability),
    Places(Vec<Place>),
}

/// The part of a JSON document that depends on the query.
#[derive(Serialize)]
#[serde(untagged)]
enum Body {
    Counts {
        rows: Vec<CountRow>,
        mean: JsonNumber,
        mean_exact: String,
    },
    Calls {
        rows: Vec<CallRow>,
    },
    Shapes {
        rows: Vec<ShapeRow>,
    },
    Split {
        rows: Vec<SplitRow>,
    },
    Chance {
        chance: Chance,
        claims: Vec<String>,
    },
    Places {
        rows: Vec<PlaceRow>,
    },
}

#[derive(Serialize)]
struct FindingDocument<'a> {
    #[serde(flatten)]
    body: Body,
    /// In plain words.
    question: String,
    #[serde(flatten)]
    understood: &'a Understood,
}

impl Finding {
    pub fn of(query: &Query, solver: &Solver) -> Result<Self, Error> {
        Ok(match *query {
            Query::Points(who) => Self::Counts(Counted::Points, solver.points(who)?),
            Query::Controls(who) => Self::Counts(Counted::Controls, solver.controls(who)?),
            Query::Losers(who) => Self::Counts(Counted::Losers, solver.losers(who)?),
            Query::Places(ref cards) => Self::Places(solver.places(cards)?),
            Query::Length(who, suit) => Self::Counts(Counted::Length, solver.length(who, suit)?),
            Query::Calls(seat) => Self::Calls(solver.calls(seat)?),
            Query::Shapes(seat) => Self::Shapes(solver.shapes(seat)?),
            Query::Chance(ref claims) => Self::Chance(claims.clone(), solver.chance(claims)?),
            Query::Split { missing, basis } => Self::Split {
                west: match basis {
                    SplitBasis::Facts(suit) => solver.split(suit, missing)?,
                    SplitBasis::Vacant(vacant) => vacant.split(missing)?,
                },
                missing: missing as u32,
            },
        })
    }

    /// The distribution, if the answer is that of one number.
    pub fn counts(&self) -> Option<&Distribution> {
        match self {
            Self::Counts(_, counts) => Some(counts),
            Self::Shapes(_)
            | Self::Calls(_)
            | Self::Split { .. }
            | Self::Chance(..)
            | Self::Places(_) => None,
        }
    }

    /// Writes the answer. JSON and the table also say what was understood.
    pub fn write(
        &self,
        query: &Query,
        understood: &Understood,
        format: Format,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        match format {
            Format::Csv => self.write_rows(format, out),
            Format::Json => {
                let body = self.body();
                write_json(
                    &FindingDocument {
                        body,
                        question: query.title(),
                        understood,
                    },
                    out,
                )
            }
            Format::Table => {
                write!(out, "{}", query.heading(understood.has_usual_scale))?;
                if let Some(counts) = self.counts() {
                    write!(out, ", mean {}", rounded(&counts.mean(), 2))?;
                }
                writeln!(out)?;

                understood.write_for_people(out)?;
                writeln!(out)?;
                self.write_rows(format, out)
            }
        }
    }

    pub fn write_rows(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Counts(counted, counts) => CountRow::table(*counted, counts).write(format, out),
            Self::Calls(calls) => CallRow::table(calls).write(format, out),
            Self::Shapes(shapes) => ShapeRow::table(shapes).write(format, out),
            Self::Split { missing, west } => SplitRow::table(west, *missing).write(format, out),
            Self::Chance(_, chance) => ChanceRow::table(chance).write(format, out),
            Self::Places(places) => write_places(places, format, out),
        }
    }

    fn body(&self) -> Body {
        let counts = |counted, distribution: &Distribution| {
            let mean = distribution.mean();
            Body::Counts {
                rows: CountRow::table(counted, distribution).rows,
                mean: JsonNumber(rounded(&mean, 15)),
                mean_exact: format!("{}/{}", mean.numer(), mean.denom()),
            }
        };

        match self {
            Self::Counts(counted, distribution) => counts(*counted, distribution),
            Self::Calls(calls) => Body::Calls {
                rows: CallRow::table(calls).rows,
            },
            Self::Shapes(shapes) => Body::Shapes {
                rows: ShapeRow::table(shapes).rows,
            },
            Self::Split { missing, west } => Body::Split {
                rows: SplitRow::table(west, *missing).rows,
            },
            Self::Chance(claims, chance) => Body::Chance {
                chance: Chance(chance.clone()),
                claims: claims
                    .iter()
                    .map(|it| it.with_plain_splits().to_string())
                    .collect(),
            },
            Self::Places(places) => Body::Places {
                rows: PlaceRow::table(places).rows,
            },
        }
    }
}
