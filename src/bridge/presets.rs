//! Common calls, as the claims that they stand for.

/// Each preset's name, and the terms of its claim without a seat.
pub(crate) fn presets() -> Vec<(&'static str, &'static str)> {
    let rows = include_str!("../../assets/bridge-presets.tsv")
        .lines()
        .skip(1);
    rows.filter_map(|row| row.split_once('\t')).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bridge::{Facts, Solver};

    #[test]
    fn every_preset_is_a_possible_claim() {
        assert!(!presets().is_empty());
        for (name, terms) in presets() {
            let mut facts = Facts::default();
            facts.add_claim(format!("N: {terms}").parse().unwrap());
            assert!(
                name.is_ascii() && Solver::new(&facts).likelihood().is_ok(),
                "{name}"
            );
        }
    }
}
