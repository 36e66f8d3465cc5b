//! Recognises a question that the sieve can count: one about each seat's own points and lengths.

use super::checks::{self, Check, CheckTopic};
use super::formula::{Connective, Formula};
use super::question::Breakdown;
use super::reading::SuitReading;
use crate::bridge::cards::{BySeat, BySuit};
use crate::bridge::claim::Subject;
use crate::bridge::{Claim, Seat, Shape, Suit, System};

/// All that such a question can notice of a hand.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct HandSummary {
    pub lengths: [u8; 4],
    pub points: u8,
}

impl HandSummary {
    pub fn with_spots(self, spots: [u8; 4]) -> Self {
        let lengths = std::array::from_fn(|suit| self.lengths[suit] + spots[suit]);
        Self { lengths, ..self }
    }

    fn meets(self, formula: &Formula<Check>) -> bool {
        formula.holds(&|check| match check.topic {
            CheckTopic::Points(_) => check.passes_at(self.points),
            CheckTopic::Suits(_) => check.passes(BySuit::new(self.lengths)),
        })
    }
}

pub struct Seatwise {
    conditions: BySeat<Vec<Formula<Check>>>,
    chart: Option<(Seat, SeatChart)>,
}

/// A [`Breakdown`] by one seat's [`HandSummary`].
enum SeatChart {
    Points,
    Length(Suit),
    Shape,
    Rule(Vec<Formula<Check>>),
}

impl Seatwise {
    pub fn new(claims: &[Claim], system: &System, breakdown: Breakdown) -> Option<Self> {
        let parts = match checks::formula(claims, system) {
            Formula::List(Connective::And, parts) => parts,
            whole => vec![whole],
        };
        let mut conditions = BySeat::from_fn(|_| Vec::new());
        for part in parts {
            conditions[only_seat(&part)?].push(part);
        }

        let chart = match breakdown {
            Breakdown::Total => None,
            Breakdown::Points(who) => Some((who.seat()?, SeatChart::Points)),
            Breakdown::Length(who, suit) => Some((who.seat()?, SeatChart::Length(suit))),
            Breakdown::Shape(seat) => Some((seat, SeatChart::Shape)),
            Breakdown::Rule(seat) => {
                let rules = system.rules().iter().map(|rule| {
                    let fits = checks::of_clause(Subject::One(seat.into()), &rule.terms, true);
                    only_seat(&fits).map(|_| fits)
                });
                Some((seat, SeatChart::Rule(rules.collect::<Option<_>>()?)))
            }
            Breakdown::Deals
            | Breakdown::Controls(_)
            | Breakdown::Losers(_)
            | Breakdown::Holders(_)
            | Breakdown::Holding(..) => return None,
        };
        Some(Self { conditions, chart })
    }

    /// The seat whose hand decides the outcome.
    pub fn charted(&self) -> Option<Seat> {
        self.chart.as_ref().map(|&(seat, _)| seat)
    }

    pub fn allows(&self, seat: Seat, hand: HandSummary) -> bool {
        self.conditions[seat].iter().all(|part| hand.meets(part))
    }

    pub fn outcome(&self, hand: HandSummary) -> usize {
        let lengths = BySuit::new(hand.lengths);
        self.chart.as_ref().map_or(0, |(_, chart)| match chart {
            SeatChart::Points => hand.points.into(),
            SeatChart::Length(suit) => lengths[*suit].into(),
            SeatChart::Shape => Shape::of(lengths).index().unwrap_or(0),
            SeatChart::Rule(rules) => {
                let first = rules.iter().position(|rule| hand.meets(rule));
                first.map_or(0, |place| place + 1)
            }
        })
    }
}

/// The seat whose points and lengths are all that `formula` looks at.
fn only_seat(formula: &Formula<Check>) -> Option<Seat> {
    let is_about = |seat: Seat, check: &Check| {
        let who = seat.into();
        [
            CheckTopic::Points(who),
            CheckTopic::Suits(SuitReading::Length(who)),
        ]
        .contains(&check.topic)
    };
    let mut seats = Seat::ALL.into_iter();
    seats.find(|&seat| formula.leaves().iter().all(|check| is_about(seat, check)))
}
