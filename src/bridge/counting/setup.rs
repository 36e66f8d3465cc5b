//! A question, in the terms of the counter.

use super::cases::{Cases, Leaf, PointQuestion};
use super::checks::{self, Topic};
use super::formula::Formula;
use super::gauge::Gauge;
use super::piles::{Known, Piles};
use super::place_in;
use super::reading::Reading;
use super::symmetry::Symmetry;
use super::work::Stop;
use crate::Progress;
use crate::bridge::cards::{BySuit, SHAPES};
use crate::bridge::claim::{Measure, Suits};
use crate::bridge::{Card, Claim, Hand, Scale, Seat, Shape, Suit, Who};

/// What a count is broken down by. Each value is an *outcome*.
#[derive(Clone, Copy, Debug)]
pub(in crate::bridge) enum Breakdown {
    Total,
    Points(Who),
    Controls(Who),
    Losers(Who),
    Length(Who, Suit),
    /// The place of this seat's pattern in [`SHAPES`].
    Shape(Seat),
    /// The place in [`Seat::ALL`] of the seat that holds this card.
    Holder(Card),
}

impl Breakdown {
    /// The gauge whose result is the outcome.
    fn gauge(self, scale: Scale) -> Option<Gauge> {
        let sum = |values: BySuit<u8>| values.values().iter().sum();

        Some(match self {
            Self::Total | Self::Points(_) => return None,
            Self::Controls(who) => {
                Gauge::new(Reading::Sum(who, Measure::Controls, Suits::All), scale, sum)
            }
            Self::Losers(who) => {
                Gauge::new(Reading::Sum(who, Measure::Losers, Suits::All), scale, sum)
            }
            Self::Holder(card) => Gauge::new(Reading::Holder(card), scale, sum),
            Self::Length(who, suit) => {
                Gauge::new(Reading::Length(who), scale, |lengths| lengths[suit])
            }
            Self::Shape(seat) => Gauge::new(Reading::Length(seat.into()), scale, |lengths| {
                Shape::of(lengths).index().unwrap_or(0) as u8
            }),
        })
    }

    pub(super) fn subject(self) -> Option<Who> {
        match self {
            Self::Total | Self::Holder(_) => None,
            Self::Points(who) | Self::Controls(who) | Self::Losers(who) | Self::Length(who, _) => {
                Some(who)
            }
            Self::Shape(seat) => Some(seat.into()),
        }
    }

    /// More than the highest outcome.
    fn outcomes(self, scale: Scale) -> usize {
        match self {
            Self::Total => 1,
            Self::Points(_) => Hand::default().others().points(scale) as usize + 1,
            Self::Controls(_) | Self::Losers(_) | Self::Length(..) => 2 * Hand::FULL,
            Self::Shape(_) => SHAPES.len(),
            Self::Holder(_) => Seat::ALL.len(),
        }
    }
}

#[derive(Debug)]
pub(super) struct Setup {
    pub(super) known: Known,
    pub(super) piles: Piles,
    pub(super) symmetry: Symmetry,
    pub(super) gauges: Vec<Gauge>,
    /// The gauge whose result is the outcome, if one is.
    pub(super) charted: Option<usize>,
    pub(super) outcomes: usize,
    pub(super) cases: Cases,
    formula: Formula<Leaf>,
}

impl Setup {
    pub(super) fn new(
        known: Known,
        claims: &[Claim],
        breakdown: Breakdown,
        progress: &Progress,
    ) -> Result<Self, Stop> {
        let mut on_points = Vec::new();
        let mut on_suits = Vec::new();
        let formula = checks::formula(claims).replace(&mut |check| {
            Formula::Is(match check.topic {
                Topic::Points(who) => Leaf::Points(place_in(&mut on_points, (who, check.clone()))),
                Topic::Suits(read) => Leaf::Gauge(place_in(&mut on_suits, (read, check.clone()))),
            })
        });

        let mut gauges = Vec::new();
        for (reading, check) in &on_suits {
            progress.check()?;
            gauges.push(Gauge::new(*reading, known.scale, |values| {
                check.passes(values).into()
            }));
        }
        let charted = breakdown.gauge(known.scale).map(|gauge| {
            gauges.push(gauge);
            gauges.len() - 1
        });

        let points = PointQuestion {
            formula: &formula,
            checks: &on_points,
            charted: match breakdown {
                Breakdown::Points(who) => Some(who),
                _ => None,
            },
        };

        let mut named: Vec<_> = on_points.iter().map(|&(who, _)| who).collect();
        named.extend(points.charted);
        named.extend(gauges.iter().flat_map(|gauge| gauge.reading.parties()));

        let piles = Piles::new(&known, &named);

        Ok(Self {
            known,
            symmetry: Symmetry::new(&known, claims, breakdown, &piles),
            piles,
            gauges,
            charted,
            outcomes: breakdown.outcomes(known.scale),
            cases: Cases::new(&known, &points, progress)?,
            formula,
        })
    }

    /// Whether the claims might hold, if only the gauges that `may_pass` can.
    pub(super) fn may_hold(&self, may_pass: impl Fn(usize) -> bool) -> bool {
        self.formula.holds(&|&leaf| match leaf {
            Leaf::Gauge(gauge) => may_pass(gauge),
            Leaf::Points(_) => true,
        })
    }
}
