//! Common calls, as the claims that they stand for.

/// A call, and what it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    pub name: &'static str,
    /// The terms of a claim, without a seat.
    pub terms: &'static str,
}

pub fn presets() -> Vec<Preset> {
    let file = include_str!("../../../assets/bridge-presets.tsv");
    let rows = file.lines().skip(1);

    rows.filter_map(|row| row.split_once('\t'))
        .map(|(name, terms)| Preset { name, terms })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bridge::{Claim, Facts, Seat, Solver};

    #[test]
    fn every_preset_is_a_possible_claim() {
        let read = |terms: &str| Claim::read_about(Seat::North.into(), terms);
        assert!(!presets().is_empty());

        for Preset { name, terms } in presets() {
            assert!(name.is_ascii(), "{name}");

            let mut facts = Facts::default();
            facts.add_claim(read(terms).unwrap());
            assert!(Solver::new(&facts).likelihood().is_ok(), "{name}");
        }
    }
}
