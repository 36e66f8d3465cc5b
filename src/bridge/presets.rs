//! Common calls, as the claims that they stand for.

use super::claim::Term;
use super::{Call, Claim, Facts};

/// A call, and what it shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preset {
    pub name: String,
    /// The terms of a claim, without a seat.
    pub terms: String,
    /// The same with an opening spelled out.
    pub about: String,
}

/// The openings of the system in use, and then later calls. None needs what the system lacks.
pub fn presets(facts: &Facts) -> Vec<Preset> {
    let system = facts.system();
    let openings = system.calls().into_iter().map(|call| {
        let (name, terms) = match call {
            Call::PASS => ("Passed hand".into(), "passed hand".into()),
            call => (call.to_string(), call.term()),
        };
        let about = system.summary(call);
        Preset { name, terms, about }
    });

    let rows = include_str!("../../assets/bridge-presets.tsv").lines();
    let rows = rows.skip(1).filter_map(|row| row.split_once('\t'));
    let later = rows.map(|(name, terms)| Preset {
        name: name.into(),
        terms: terms.into(),
        about: terms.into(),
    });

    let is_known = |term: Term| match term.plain() {
        Term::Opens(call) => system.check(call, facts.scale()).is_ok(),
        _ => true,
    };
    let can_be_used = |preset: &Preset| {
        Claim::read(&preset.terms).is_ok_and(|claim| claim.terms().into_iter().all(is_known))
    };
    openings.chain(later).filter(can_be_used).collect()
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
    fn the_openings_are_those_of_the_system() {
        let mut facts = Facts::default();
        facts.set_system("1C: 16+".parse().unwrap());
        let presets = presets(&facts);

        assert_eq!(presets[0].terms, "opens 1C");
        assert_eq!(presets[1].terms, "passed hand");
        assert!(presets.iter().all(|it| !it.terms.contains("opens 1NT")));
    }
}
