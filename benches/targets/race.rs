//! Races of many, long or counted patterns.

use num_rational::BigRational;

use crate::measure::{Run, json};
use crate::reference::fraction;
use crate::table::{self, Limits};

pub fn report() {
    let long = format!("{} --heads 0.7", long_patterns().join(" "));
    report_race("20 patterns of 100 tosses, `--heads 0.7`", &long, 100);

    let six = "RRBRB BRRBB BBBRR RBRBR RRRRB BRBBB --rules full-deck";
    report_race("six patterns of five cards on one deck", six, 100);
    report_race("`HH HT --most-in 1000`", "HH HT --most-in 1000", 500);

    for race in [
        "HH HT --heads 0.999999 --within 10000",
        "RR RB BR BB --rules full-deck --most-in 52",
        "1 2 3 4 5 6 --die 6 --most-in 30",
    ] {
        report_race(&format!("`{race}`"), race, 3000);
    }
}

/// Windows on one long row of tosses, so that each overlaps the next by most of its length.
fn long_patterns() -> Vec<String> {
    let toss = |place: u32| {
        if (place * place / 7).count_ones().is_multiple_of(2) {
            'H'
        } else {
            'T'
        }
    };
    let window = |start: u32| (start..start + 100).map(toss).collect();
    (0..20).map(|number| window(3 * number)).collect()
}

/// Every player can win, and all the endings add up to 1.
fn report_race(work: &str, arguments: &str, milliseconds: u64) {
    let cost = Run::oddsmith(&format!("penney race {arguments} --format json")).measure(|output| {
        let answer = json(output);
        let exact = |chance: &serde_json::Value| fraction(chance["exact"].as_str().unwrap());
        let players = answer["players"].as_array().unwrap();
        let wins: Vec<_> = players.iter().map(|player| exact(&player["win"])).collect();

        assert!(wins.iter().all(|win| *win > fraction("0")));
        assert_eq!(
            wins.iter().sum::<BigRational>() + exact(&answer["draw"]),
            fraction("1")
        );
    });

    let limits = Limits::milliseconds(milliseconds).and_megabytes(256);
    table::within(&format!("`penney race`: {work}"), cost, limits);
}
