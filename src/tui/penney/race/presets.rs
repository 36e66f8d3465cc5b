//! The famous races. The file holds questions alone, and the tests hold each line to its claim.

use std::sync::LazyLock;

use super::setup::{RaceSetup, read_source};
use crate::penney::SourceKind;
use crate::penney::race::Ending;

const FILE: &str = include_str!("../../../../assets/penney-races.tsv");

pub static PRESETS: LazyLock<Vec<RacePreset>> =
    LazyLock::new(|| FILE.lines().skip(1).filter_map(RacePreset::read).collect());

pub struct RacePreset {
    pub name: &'static str,
    pub setup: RaceSetup,
    /// Why it surprises.
    pub why: &'static str,
}

impl RacePreset {
    fn read(row: &'static str) -> Option<Self> {
        let cells: Vec<_> = row.split('\t').collect();
        let [name, patterns, source, detail, ending, why] = cells[..] else {
            return None;
        };

        let kind = match source {
            "coin" => SourceKind::Coin,
            "die" => SourceKind::Die,
            "symbols" => SourceKind::Symbols,
            _ => return None,
        };
        let ending = match ending {
            "first match" => Ending::FirstMatch,
            _ => Ending::MostIn(ending.strip_prefix("most in ")?.parse().ok()?),
        };

        let patterns: Vec<_> = patterns.split(' ').collect();
        let setup = RaceSetup::new(read_source(kind, detail).ok()?, &patterns, ending).ok()?;
        Some(Self { name, setup, why })
    }

    pub fn matching(setup: &RaceSetup) -> Option<&'static Self> {
        PRESETS
            .iter()
            .find(|preset| preset.setup.race == setup.race)
    }
}

#[cfg(test)]
mod tests {
    use num_rational::BigRational;

    use super::*;
    use crate::Progress;
    use crate::penney::race::{Odds, Race};

    fn odds(setup: &RaceSetup, patterns: &[impl AsRef<str>]) -> Odds {
        let race = Race::new(setup.source.clone(), patterns, setup.ending).unwrap();
        race.odds_with_progress(&Progress::default()).unwrap()
    }

    #[test]
    fn each_line_claims_what_the_engine_finds() {
        assert_eq!(PRESETS.len(), FILE.lines().count() - 1, "a row is unread");

        for RacePreset { name, setup, .. } in PRESETS.iter() {
            let wins_of = |odds: Odds| Vec::from_iter(odds.wins.iter().map(|win| win.to_ratio()));
            let wins = wins_of(odds(setup, &setup.patterns));
            let wait = |pattern: &str| odds(setup, &[pattern]).mean_length;
            let wait_of = |player: usize| wait(&setup.patterns[player]);

            let holds = match *name {
                "HTH against HTT" | "66 against 65" => {
                    wins[0] == wins[1] && wait_of(0) > wait_of(1)
                }
                "The slower one wins" => wins[0] > wins[1] && wait_of(0) > wait_of(1),
                "Litt's game" => wins[1] > wins[0],
                "ABRACADABRA" => wait_of(0) > wait("ABCDEFGHIJK"),
                "Three play" => {
                    let duel = wins_of(odds(setup, &setup.patterns[..2]));
                    duel[0] > duel[1] && wins[1] == duel[1] && wins[0] == wins[1]
                }
                "A bent coin" => {
                    wait_of(0) == wait_of(1) && wins[0] == BigRational::new(7.into(), 10.into())
                }
                _ => panic!("{name} has no check"),
            };
            assert!(holds, "{name}");
        }
    }
}
