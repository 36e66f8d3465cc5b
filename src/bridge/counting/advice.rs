//! What to tell a player whose question is too much work.

use std::cmp::Reverse;

use super::checks::{self, CheckTopic};
use super::piles::Known;
use super::reading::SuitReading;
use crate::bridge::claim::{Measure, Term};
use crate::bridge::{Call, Claim, Scale, System, Who};
use crate::text::listed;

/// The things that multiply the work, the costliest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Burden {
    Sum(Reverse<Measure>),
    Cards,
    SuitPoints,
    Points,
    Lengths,
}

impl Burden {
    fn of(topic: CheckTopic) -> Option<(Self, Who)> {
        Some(match topic {
            CheckTopic::Points(who) => (Self::Points, who),
            CheckTopic::Suits(SuitReading::Sum(who, Measure::Points, _)) => (Self::SuitPoints, who),
            CheckTopic::Suits(SuitReading::Sum(who, measure, _)) => {
                (Self::Sum(Reverse(measure)), who)
            }
            CheckTopic::Suits(SuitReading::Count(who, _)) => (Self::Cards, who),
            CheckTopic::Suits(SuitReading::Length(who)) => (Self::Lengths, who),
            CheckTopic::Suits(SuitReading::Holding(..)) => return None,
        })
    }

    fn name(self) -> &'static str {
        match self {
            Self::Sum(Reverse(Measure::StoppedSuits)) => "stoppers",
            Self::Sum(Reverse(measure)) => measure.names()[1],
            Self::Cards => "aces, kings or other cards",
            Self::SuitPoints => "points in a suit",
            Self::Points => "points",
            Self::Lengths => "suit lengths",
        }
    }
}

/// The refusal, with the ways to bring the question within reach.
pub fn too_much(known: &Known, claims: &[Claim], system: &System) -> String {
    let formula = checks::formula(claims, system);
    let checks = formula.leaves().into_iter();
    let mut burdens = Vec::from_iter(checks.filter_map(|check| Burden::of(check.topic)));

    let mut remedies = Vec::new();
    if known.scale != Scale::default() {
        remedies.push("use the 4-3-2-1 scale".to_string());
    }
    let mut terms = claims.iter().flat_map(Claim::terms);
    if terms.any(|term| matches!(term, Term::PassedHand | Term::Opens(Call::PASS))) {
        remedies.push("write each pass as points (`0-11`)".to_string());
        // A pass brings points and lengths that the player never typed.
        burdens.retain(|&(burden, _)| burden < Burden::Points);
    }
    remedies.extend(costliest(&burdens));
    if !known.hands.values().iter().any(|hand| hand.is_full()) {
        remedies.push("give one whole hand".to_string());
    }

    format!(
        "an exact count would take more than about 30 seconds or 1 GB: {}",
        listed(remedies.into_iter(), "or")
    )
}

/// Advice to drop the burden that the claims have most of, where lengths and points come last.
fn costliest(burdens: &[(Burden, Who)]) -> Option<String> {
    let times = |burden: Burden| burdens.iter().filter(|(own, _)| *own == burden).count();
    let burden = burdens
        .iter()
        .map(|&(burden, _)| burden)
        .min_by_key(|&burden| (burden >= Burden::Points, Reverse(times(burden)), burden))?;

    let parties = Who::ALL
        .into_iter()
        .filter(|&who| burdens.contains(&(burden, who)));
    Some(format!(
        "drop the {} of {}",
        burden.name(),
        listed(parties.map(Who::name), "and")
    ))
}
