//! Penney's game: the contest's deck beside the booklet's method, and then other decks and rules.

use std::io::Read;

use crate::measure::{Cost, Run, text};
use crate::penney_checks as check;
use crate::table::{self, Limits, Speedup};
use crate::{BASELINE_FLAG, baseline, reference};

/// Work that has no reference value is compared with a digest of what version 0.1.0 gave.
const TWO_DECK_REPLIES_DIGEST: u64 = 0xf671_c00f_4c20_544c;

/// The rules, the longest k, and the first optimal pair of every length up to it on one deck.
const SOLUTION_DIGESTS: [(&str, usize, u64); 3] = [
    ("full-deck", 20, 0xfd60_d087_bfea_ddd7),
    ("tricks", 10, 0x86bf_fc0f_6a41_be7d),
    ("cards", 10, 0x0330_fa6b_a6d1_2d6b),
];

/// Searches that weak bounds or many ties make hard, with digests of what version 0.3.0 gave.
const HARD_SEARCHES: [(&str, u64); 5] = [
    (
        "solve --rules cards --decks 8 --limit 1",
        0x1dfa_95d3_a23a_912f,
    ),
    (
        "solve --rules cards --red 10 --black 42 --limit 1",
        0x4b2f_47b5_c29c_ef95,
    ),
    (
        "solve --rules tricks --red 10 --black 42 --limit 1",
        0x638c_5196_1fd1_0437,
    ),
    (
        "solve --rules full-deck --red 100 --black 316 --limit 1",
        0x19dc_7a3d_ea47_3726,
    ),
    (
        "rank BBRRBBRRBBRRBBRRBBRRBBRRBB --red 39 --black 39",
        0x1db4_c661_0c68_417a,
    ),
];

struct Matrix {
    rules: &'static str,
    k: usize,
    milliseconds: u64,
    digest: u64,
}

const MATRICES: [Matrix; 4] = [
    Matrix {
        rules: "tricks",
        k: 3,
        milliseconds: 50,
        digest: 0x56b7_7e2b_5d31_d5be,
    },
    Matrix {
        rules: "tricks",
        k: 6,
        milliseconds: 3000,
        digest: 0x8e58_a661_9a74_ca8e,
    },
    Matrix {
        rules: "cards",
        k: 3,
        milliseconds: 50,
        digest: 0x6e7c_e5f1_6051_c0cc,
    },
    Matrix {
        rules: "cards",
        k: 6,
        milliseconds: 3000,
        digest: 0x8e54_8bb8_3543_f932,
    },
];

/// BRB against BBR on eight decks.
struct LargePair {
    rules: &'static str,
    digest: u64,
}

const LARGE_PAIRS: [LargePair; 4] = [
    LargePair {
        rules: "ipsc",
        digest: 0x1c58_5334_9d5f_a5b2,
    },
    LargePair {
        rules: "full-deck",
        digest: 0xcdf7_567b_76c7_69ed,
    },
    LargePair {
        rules: "tricks",
        digest: 0x7c16_a73f_4884_ac6f,
    },
    LargePair {
        rules: "cards",
        digest: 0x1eb1_dada_3377_2382,
    },
];

pub fn report() {
    let booklet = report_baseline();
    report_contest_against(booklet);
    report_long_patterns();
    report_every_length();
    report_other_sources();
    report_hard_searches();
    report_matrices();
    report_large_pairs();
}

/// The contest's 26 lines, and then the number of pairs counted.
pub fn print_baseline() {
    let answers = baseline::answers();
    for value in answers.values {
        println!("{value:.10}");
    }
    println!("{}", answers.pairs_counted);
}

fn contest_lines() -> String {
    reference::values()
        .into_iter()
        .map(|value| value.decimal + "\n")
        .collect()
}

fn report_baseline() -> Cost {
    let mut pairs = 0_u64;
    let cost = Run::new(std::env::current_exe().unwrap(), BASELINE_FLAG).measure(|output| {
        let printed = text(output);
        let (values, count) = printed.trim_end().rsplit_once('\n').unwrap();
        assert_eq!(values, contest_lines().trim_end());
        pairs = count.parse().unwrap();
    });

    let work = format!("Baseline: the booklet's method on one thread, {pairs} pairs counted");
    table::without_target(&work, cost);
    cost
}

fn report_contest_against(booklet: Cost) {
    let speedup = Speedup {
        over: booklet,
        at_least: 1.0,
    };

    let line = "penney ipsc l2";
    let cost = Run::oddsmith(line).measure(|output| assert_eq!(text(output), contest_lines()));
    let limits = Limits::milliseconds(50).and_megabytes(64);
    table::against(&format!("`{line}`"), cost, speedup, limits);

    let line = "penney replies -k 1..17 --format csv";
    let cost = Run::oddsmith(line).measure(|output| check::contest_replies(output, 1..=17));
    let limits = Limits::milliseconds(250).and_megabytes(64);
    table::against(&format!("`{line}`"), cost, speedup, limits);
}

fn report_long_patterns() {
    let limits = Limits::megabytes(64);

    report_csv("replies -k 22", limits, |output| {
        check::contest_replies(output, 22..=22);
    });
}

fn report_every_length() {
    let limits = Limits::milliseconds(1000).and_megabytes(256);

    report_csv("solve --limit 1", limits, check::contest_values);
    report_csv("solve --rules coin --limit 1", limits, |output| {
        check::coin_values(output, 26)
    });
    for (rules, longest, digest) in SOLUTION_DIGESTS {
        let command = format!("solve -k 1..{longest} --rules {rules} --limit 1");
        report_csv(&command, limits, |output| check::digest(output, digest));
    }
}

fn report_other_sources() {
    let limits = Limits::milliseconds(2000).and_megabytes(256);
    report_csv("replies -k 1..16 --decks 2", limits, |output| {
        check::replies(output, 1..=16, TWO_DECK_REPLIES_DIGEST);
    });

    let limits = Limits::milliseconds(500).and_megabytes(256);
    report_csv("solve -k 1..20 --rules coin --limit 1", limits, |output| {
        check::coin_values(output, 20);
    });
}

fn report_hard_searches() {
    let limits = Limits::milliseconds(3000).and_megabytes(256);

    for (command, digest) in HARD_SEARCHES {
        report_csv(command, limits, |output| check::digest(output, digest));
    }
}

fn report_matrices() {
    for matrix in MATRICES {
        let command = format!("matrix -k {} --rules {}", matrix.k, matrix.rules);
        let limits = Limits::milliseconds(matrix.milliseconds).and_megabytes(256);
        report_csv(&command, limits, |output| {
            check::matrix(output, matrix.rules, matrix.k, matrix.digest);
        });
    }
}

fn report_large_pairs() {
    for pair in LARGE_PAIRS {
        let command = format!("pair BRB BBR --decks 8 --rules {}", pair.rules);
        let milliseconds = if pair.rules == "cards" { 300 } else { 50 };
        let limits = Limits::milliseconds(milliseconds).and_megabytes(256);
        report_csv(&command, limits, |output| {
            check::eight_deck_pair(output, pair.rules, pair.digest);
        });
    }
}

fn report_csv(command: &str, limits: Limits, check: impl FnOnce(&mut dyn Read)) {
    let line = format!("penney {command} --format csv");
    let cost = Run::oddsmith(&line).measure(|output| check(output));
    table::within(&format!("`{line}`"), cost, limits);
}
