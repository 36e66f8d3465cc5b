//! Gathers what one count needs: its checks, piles, cases and short cuts, and what it is broken
//! down by.

use super::cases::{Cases, Leaf, PointQuestion, Trial, place_in};
use super::checks::{self, Check, CheckTopic};
use super::formula::Formula;
use super::grid::{GridCell, GridSlot};
use super::piles::{Known, Piles};
use super::pool::SeatPool;
use super::price::Stop;
use super::reading::SuitReading;
use super::symmetry::Symmetry;
use super::tables::ResultTable;
use crate::Progress;
use crate::bridge::cards::{BySeat, BySuit, Half, SHAPES};
use crate::bridge::claim::{Measure, Subject, Suits};
use crate::bridge::{Claim, Hand, Scale, Seat, Shape, Suit, System, Who};

/// With more, the outcomes of [`Breakdown::Holding`] would not fit in a table's byte.
pub const MOST_NAMED_IN_A_HOLDING: usize = 4;

/// What a count is broken down by. Each value is an *outcome*.
#[derive(Clone, Copy, Debug)]
pub enum Breakdown {
    Total,
    /// The total, counted so that a deal can be traced back through it.
    Deals,
    Points(Who),
    Controls(Who),
    Losers(Who),
    Length(Who, Suit),
    /// The place of this seat's pattern in [`SHAPES`].
    Shape(Seat),
    /// For each of these unknown cards in turn, the place in [`Seat::ALL`] of the seat that holds
    /// it. So a deal has an outcome for each card.
    Holders(Hand),
    /// The seat's length in the suit, above a bit for each of these cards of it, the lowest first.
    Holding(Seat, Suit, Hand),
    /// The first rule of the system that this seat fits, from 1, or 0 if it fits none.
    Rule(Seat),
}

impl Breakdown {
    /// The table whose result is the outcome.
    fn table(self, scale: Scale) -> Option<ResultTable> {
        let sum = |values: BySuit<u8>| values.values().iter().sum();

        Some(match self {
            Self::Total | Self::Deals | Self::Points(_) | Self::Holders(_) | Self::Rule(_) => {
                return None;
            }
            Self::Controls(who) => ResultTable::new(
                SuitReading::Sum(who, Measure::Controls, Suits::All),
                scale,
                sum,
            ),
            Self::Losers(who) => ResultTable::new(
                SuitReading::Sum(who, Measure::Losers, Suits::All),
                scale,
                sum,
            ),
            Self::Holding(seat, suit, cards) => {
                ResultTable::new(SuitReading::Holding(seat, suit, cards), scale, sum)
            }
            Self::Length(who, suit) => {
                ResultTable::new(SuitReading::Length(who), scale, |lengths| lengths[suit])
            }
            Self::Shape(seat) => {
                ResultTable::new(SuitReading::Length(seat.into()), scale, |lengths| {
                    Shape::of(lengths).index().unwrap_or(0) as u8
                })
            }
        })
    }

    pub fn subject(self) -> Option<Who> {
        match self {
            Self::Total | Self::Deals | Self::Holders(_) => None,
            Self::Points(who) | Self::Controls(who) | Self::Losers(who) | Self::Length(who, _) => {
                Some(who)
            }
            Self::Shape(seat) | Self::Holding(seat, ..) | Self::Rule(seat) => Some(seat.into()),
        }
    }

    /// More than the highest outcome.
    pub fn outcomes(self, scale: Scale, system: &System) -> usize {
        match self {
            Self::Total | Self::Deals => 1,
            Self::Rule(_) => system.rules().len() + 1,
            Self::Points(_) => Hand::default().others().points(scale) as usize + 1,
            Self::Controls(_) | Self::Losers(_) | Self::Length(..) => 2 * Hand::FULL,
            Self::Shape(_) => SHAPES.len(),
            Self::Holders(cards) => cards.len() * Seat::ALL.len(),
            Self::Holding(_, _, cards) => (Suit::SIZE + 1) << cards.len(),
        }
    }
}

#[derive(Debug)]
pub struct CountQuestion {
    pub known: Known,
    pub breakdown: Breakdown,
    pub piles: Piles,
    pub symmetry: Symmetry,
    pub pool: Option<SeatPool>,
    pub tables: Vec<ResultTable>,
    /// The table whose result is the outcome, if one is.
    pub charted: Option<usize>,
    pub outcomes: usize,
    pub cases: Cases,
    formula: Formula<Leaf>,
}

impl CountQuestion {
    pub fn new(
        known: Known,
        claims: &[Claim],
        system: &System,
        breakdown: Breakdown,
        progress: &Progress,
    ) -> Result<Self, Stop> {
        let mut on_points = Vec::new();
        let mut on_suits = Vec::new();
        let mut leaf = |check: &Check| {
            Formula::Is(match check.topic {
                CheckTopic::Points(who) => {
                    Leaf::Points(place_in(&mut on_points, (who, check.clone())))
                }
                CheckTopic::Suits(read) => {
                    Leaf::Table(place_in(&mut on_suits, (read, check.clone())))
                }
            })
        };
        let formula = checks::formula(claims, system).replace(&mut leaf);

        let mut trials = Vec::new();
        if let Breakdown::Rule(seat) = breakdown {
            for rule in system.rules() {
                let [fits, fails] = [true, false].map(|is_wanted| {
                    checks::of_clause(Subject::One(seat.into()), &rule.terms, is_wanted)
                        .replace(&mut leaf)
                });
                trials.push(Trial { fits, fails });
            }
        }

        let mut tables = Vec::new();
        for (reading, check) in &on_suits {
            progress.check()?;
            tables.push(ResultTable::new(*reading, known.scale, |values| {
                check.passes(values).into()
            }));
        }
        let charted = breakdown.table(known.scale).map(|table| {
            tables.push(table);
            tables.len() - 1
        });

        let points = PointQuestion {
            formula: &formula,
            trials: &trials,
            checks: &on_points,
            charted: match breakdown {
                Breakdown::Points(who) => Some(who),
                _ => None,
            },
        };

        let cases = Cases::new(&known, &points, progress)?;

        let parties = tables.iter().flat_map(|table| table.reading.parties());
        let in_tables: Vec<_> = parties.collect();
        let mut named: Vec<_> = on_points.iter().map(|&(who, _)| who).collect();
        named.extend(points.charted);
        named.extend(&in_tables);

        let mut piles = Piles::new(&known, &named);
        let symmetry = Symmetry::new(&known, claims, breakdown.subject(), &in_tables, &piles);

        // Fewer piles are quick as they are.
        let may_pool =
            piles.seats.len() == Seat::ALL.len() && !matches!(breakdown, Breakdown::Deals);
        let pool = may_pool
            .then(|| SeatPool::new(&known, &in_tables, &cases.grid))
            .flatten()
            .filter(|pool| !pool.seats.iter().any(|seat| symmetry.seats.contains(seat)));
        if let Some(pool) = &pool {
            piles = Piles::pooled(&known, pool.seats);
        }

        Ok(Self {
            known,
            breakdown,
            piles,
            symmetry,
            pool,
            tables,
            charted,
            outcomes: breakdown.outcomes(known.scale, system),
            cases,
            formula,
        })
    }

    /// The cells that `half` is tallied in, and how many slots they lie among.
    pub fn tallied_cells(&self, half: Half) -> (&[GridCell], usize) {
        match &self.pool {
            Some(pool) => (&pool.cells, pool.cells.len()),
            None => (&self.cases.whole.cells[half], self.cases.grid.slots),
        }
    }

    /// The slot that `hands` are tallied in.
    pub fn slot_of(&self, hands: &BySeat<Hand>) -> GridSlot {
        match &self.pool {
            Some(pool) => pool.slot_of(hands),
            None => self.cases.grid.slot_of(hands, &self.known),
        }
    }

    /// Whether the plain cards of the two suits of `half` may be dealt as if of one suit, because no
    /// table depends on either length. It saves little with fewer piles, or with only points.
    pub fn merges_plain_cards(&self, half: Half) -> bool {
        let mut readings = self.tables.iter().map(|table| table.reading);
        let [first, second] = half.suits();

        self.piles.seats.len() > 2
            && !self.tables.is_empty()
            && !readings.any(|it| it.needs_length(first) || it.needs_length(second))
    }

    /// Whether the claims might hold, if only the tables that `may_pass` can.
    pub fn may_hold(&self, may_pass: impl Fn(usize) -> bool) -> bool {
        self.formula.holds(&|&leaf| match leaf {
            Leaf::Table(table) => may_pass(table),
            Leaf::Points(_) => true,
        })
    }
}
