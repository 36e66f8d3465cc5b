//! The value of Penney's game for long patterns and large decks, beside the plain scan.

use std::io::Read;
use std::ops::RangeInclusive;

use oddsmith::penney::{Deck, Game, Rules, Solver};

use crate::measure::{Run, text};
use crate::table::{self, Limits, Speedup};
use crate::{SCAN_FLAG, penney_checks as check};

const LIMITS: Limits = Limits::megabytes(256);

struct Work {
    rules: Rules,
    decks: usize,
    lengths: RangeInclusive<usize>,
    speedup: f64,
}

const WORK: [Work; 5] = [
    Work::new(Rules::Ipsc, 1, 1..=17, 1.0),
    Work::new(Rules::FullDeck, 1, 26..=26, 5.0),
    Work::new(Rules::Ipsc, 2, 26..=26, 5.0),
    Work::new(Rules::Ipsc, 8, 26..=26, 20.0),
    Work::new(Rules::Ipsc, 8, 1..=16, 3.0),
];

impl Work {
    const fn new(rules: Rules, decks: usize, lengths: RangeInclusive<usize>, speedup: f64) -> Self {
        Self {
            rules,
            decks,
            lengths,
            speedup,
        }
    }

    fn arguments(&self) -> String {
        format!("--rules {} --decks {}", self.rules, self.decks)
    }
}

pub fn report() {
    for (number, work) in WORK.iter().enumerate() {
        report_against_scan(number, work);
    }
    for work in &WORK[1..4] {
        report_every_length(&work.arguments());
    }
    report_hardest();
}

/// The expected answers are those of the plain scan.
fn report_hardest() {
    let report = |line: &str, check: fn(&mut dyn Read)| {
        let cost = Run::oddsmith(&format!("{line} --format csv")).measure(|output| check(output));
        table::within(&format!("`{line}`"), cost, LIMITS);
    };

    // Millions of patterns tie.
    report(
        "penney solve -k 26 --red 39 --black 39 --limit 1",
        |output| {
            let expected = format!("{} 1/2 43955032\n", "B".repeat(26));
            assert_eq!(check::optimal_lines(output), expected);
        },
    );

    // Millions of replies are nearly level.
    report(
        "penney replies RRRRRRRRRRRRRRRRRRRRRRRRRR --decks 8",
        |output| {
            check::digest(output, 0xa63a_5033_231b_84cd);
        },
    );

    // Matches are common at every length, so the caps are loose. Only k up to 16 is checked.
    report(
        "penney solve --rules full-deck --red 100 --black 316 --limit 1",
        |output| {
            check::digest_up_to(output, 16, 0x0263_37d8_a9ea_bc7f);
        },
    );
}

/// Does the work whose number is given, as `solve --limit 1` does but by the plain scan.
pub fn print_scan(arguments: &[String]) {
    let work = &WORK[arguments[0].parse::<usize>().unwrap()];
    let deck = Deck::new(26 * work.decks, 26 * work.decks).unwrap();

    for k in work.lengths.clone() {
        let solver = Solver::plain_scan(Game::new(work.rules, deck), k).unwrap();
        let solution = solver.solve().unwrap();
        let first = solver
            .best_reply(solution.optimal().next().unwrap())
            .unwrap();
        println!(
            "{} {} {}",
            first.yvonne,
            first.chance,
            solution.optimal_count()
        );
    }
}

fn report_against_scan(number: usize, work: &Work) {
    let (shortest, longest) = work.lengths.clone().into_inner();
    let line = format!("penney solve -k {shortest}..{longest} {}", work.arguments());

    let mut scanned = String::new();
    let scan = Run::new(
        std::env::current_exe().unwrap(),
        &format!("{SCAN_FLAG} {number}"),
    );
    let over = scan.measure_once(|output| scanned = text(output));
    table::without_target(&format!("Baseline: the plain scan for `{line}`"), over);

    let cost = Run::oddsmith(&format!("{line} --limit 1 --format csv"))
        .measure(|output| assert_eq!(check::optimal_lines(output), scanned));
    let at_least = work.speedup;
    table::against(
        &format!("`{line}`"),
        cost,
        Speedup { over, at_least },
        LIMITS,
    );
}

fn report_every_length(arguments: &str) {
    let line = format!("penney solve {arguments} --format csv");
    let cost = Run::oddsmith(&line).measure(|output| check::long_values(output, arguments));
    table::within(&format!("`{line}`"), cost, LIMITS);
}
