//! Common calls, as the claims that they stand for.

use super::claim::{Logic, Measure, Term};
use super::{Call, Claim, Facts, System};

/// What a side needs, opposite the least of a notrump opening, to try for game.
const POINTS_TO_INVITE: u8 = 23;

/// A call, and what it shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preset {
    pub name: String,
    /// The terms of a claim, without a seat.
    pub terms: String,
    /// The same with an opening spelled out.
    pub about: String,
}

impl Preset {
    pub(crate) fn opening(system: &System, call: Call) -> Self {
        let (name, terms) = match call {
            Call::PASS => ("Passed hand".into(), "passed hand".into()),
            call => (call.to_string(), call.term()),
        };
        let about = system.summary(call);
        Self { name, terms, about }
    }

    /// Only an opening needs spelling out.
    pub(crate) fn is_opening(&self) -> bool {
        self.about != self.terms
    }
}

/// The openings of the system in use, and then later calls. None needs what the system lacks.
pub fn presets(facts: &Facts) -> Vec<Preset> {
    let system = facts.system();
    let openings = system
        .calls()
        .into_iter()
        .map(|call| Preset::opening(system, call));

    let rows = include_str!("../../assets/bridge-presets.tsv").lines();
    let rows = rows.skip(1).filter_map(|row| row.split_once('\t'));
    let invite = points_to_invite(system).map_or("?".into(), |points| points.to_string());
    let later = rows.map(|(name, terms)| {
        let terms = terms.replace("{invite}", &invite);
        Preset {
            name: name.into(),
            about: terms.clone(),
            terms,
        }
    });
    // Their points are counted 4-3-2-1.
    let gives_points = |preset: &Preset| {
        Claim::read(&preset.terms)
            .is_ok_and(|it| it.terms().iter().any(|term| matches!(term, Term::Sum(..))))
    };
    let later = later.filter(|preset| facts.unusual_scale().is_none() || !gives_points(preset));

    let is_known = |term: Term| match term.plain() {
        Term::Opens(call) => system.check(call, facts.scale()).is_ok(),
        _ => true,
    };
    let can_be_used = |preset: &Preset| {
        Claim::read(&preset.terms).is_ok_and(|claim| claim.terms().into_iter().all(is_known))
    };
    openings.chain(later).filter(can_be_used).collect()
}

/// For the partner of a 1NT opener, if the system gives that call a range of points.
fn points_to_invite(system: &System) -> Option<u8> {
    let notrump = Call::named("1NT").ok()?;
    let lines = system.rules().iter().filter(|rule| rule.call == notrump);
    let least = lines
        .flat_map(|rule| rule.terms.conjuncts())
        .filter_map(|part| match part {
            Logic::Is(Term::Sum(Measure::Points, points)) => Some(points.low),
            _ => None,
        });
    POINTS_TO_INVITE.checked_sub(least.min()?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bridge::Solver;

    #[test]
    fn every_preset_is_a_possible_claim() {
        let facts = Facts::default();
        let rows = include_str!("../../assets/bridge-presets.tsv").lines();
        let presets = presets(&facts);
        assert_eq!(
            presets.len(),
            facts.system().calls().len() + rows.count() - 1
        );

        for Preset { name, terms, .. } in presets {
            let mut facts = facts.clone();
            facts.add_claim(terms.parse().unwrap());
            assert!(Solver::new(&facts).likelihood().is_ok(), "{name}");
        }
    }

    #[test]
    fn later_calls_suit_the_system_and_the_scale() {
        let stayman = |facts: &Facts| {
            let preset = presets(facts)
                .into_iter()
                .find(|it| it.name.starts_with("Stayman"));
            preset.map(|it| it.terms)
        };
        let mut facts = Facts::default();
        assert!(stayman(&facts).unwrap().starts_with("8+"));

        facts.set_system(System::named("weak-notrump").unwrap());
        assert!(stayman(&facts).unwrap().starts_with("11+"));

        facts.set_scale("6-4-2-1".parse().unwrap());
        assert_eq!(stayman(&facts), None);
    }

    #[test]
    fn the_openings_are_those_of_the_system() {
        let mut facts = Facts::default();
        facts.set_system("1C: 16+".parse().unwrap());
        let presets = presets(&facts);

        assert_eq!(presets[0].terms, "opens 1C");
        assert_eq!(presets[1].terms, "passed hand");
        assert!(presets.iter().all(|it| !it.terms.contains("opens 1NT")));
    }
}
