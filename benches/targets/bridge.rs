//! Bridge: exact answers, beside a simulation by Debian's `dealer`.

use std::io::Read;
use std::process::{Command, Stdio};

use num_rational::BigRational;

use crate::measure::{Cost, Run, json, text};
use crate::reference::{self, Question, fraction};
use crate::table::{self, Limits, Speedup};

/// The first reference question: how often North is balanced with 15 to 17 points.
const DEALER_SCRIPT: &str = "\
generate 1000000
produce 1000000
condition shape(north, any 4333 + any 4432 + any 5332) && hcp(north) >= 15 && hcp(north) <= 17
action average hcp(north)
";

const SLOWEST_QUESTION: &str = concat!(
    r#"bridge shapes --of N --given "N: 1+" --given "S: 1+ semi-balanced" --given "NS: 3+" "#,
    "--points 20-11-5-3-1 --format json"
);

pub fn report() {
    let dealer = measure_dealer();
    match dealer {
        Some(cost) => table::without_target("Baseline: `dealer`, a million deals", cost),
        None => table::not_measured("Baseline: `dealer` is not installed"),
    }

    for (number, question) in (1..).zip(reference::questions()) {
        let work = format!("`bridge chance`, reference question {number}");
        let cost = measure_question(&question);
        match dealer {
            Some(over) => {
                let speedup = Speedup {
                    over,
                    at_least: 10.0,
                };
                let limits = Limits::milliseconds(100).and_megabytes(256);
                table::against(&work, cost, speedup, limits);
            }
            None => table::without_target(&work, cost),
        }
    }

    report_many_boards();

    let cost = Run::oddsmith(SLOWEST_QUESTION).measure(|output| check_shapes(output));
    let limits = Limits::milliseconds(2000).and_megabytes(256);
    table::within(&format!("`{SLOWEST_QUESTION}`"), cost, limits);
}

fn measure_dealer() -> Option<Cost> {
    let program = ["dealer", "/usr/games/dealer"]
        .into_iter()
        .find(|program| is_installed(program))?;

    let run = Run::new(program, "").with_input(DEALER_SCRIPT);
    Some(run.measure(|output| check_simulation(&text(output))))
}

fn is_installed(program: &str) -> bool {
    Command::new(program)
        .arg("-V")
        .stdin(Stdio::null())
        .output()
        .is_ok()
}

fn check_simulation(report: &str) {
    let number_after = |label: &str| -> u32 {
        let mut words = report.split_whitespace().skip_while(|&word| word != label);
        words.nth(1).unwrap().parse().unwrap()
    };
    assert_eq!(number_after("Generated"), 1_000_000);

    // The exact chance gives 48,656 hands on average, with a standard deviation of 215.
    assert!(number_after("Produced").abs_diff(48_656) < 1500, "{report}");
}

fn measure_question(question: &Question) -> Cost {
    let arguments = shlex::try_join(question.args.iter().map(String::as_str)).unwrap();

    Run::oddsmith(&format!("bridge chance {arguments} --format json"))
        .measure(|output| assert_eq!(json(output)["chance"]["exact"], question.exact))
}

/// The chances add up to 1, and the likeliest is the one that version 0.1.0 gave.
fn check_shapes(output: impl Read) {
    let answer = json(output);
    let rows = answer["rows"].as_array().unwrap();
    let chances: Vec<_> = rows
        .iter()
        .map(|row| fraction(row["chance"]["exact"].as_str().unwrap()))
        .collect();

    assert_eq!(chances.iter().sum::<BigRational>(), fraction("1"));
    assert_eq!(rows[0]["shape"], "4-4-3-2");
    assert_eq!(
        chances[0],
        fraction("110297426490759005/489314131137459784")
    );
}

fn report_many_boards() {
    const DEAL: &str = "N:QT5.QJ85.AK3.AJ2 9763.74.T54.Q986 KJ4.A962.Q87.T53 A82.KT3.J962.K74";
    const TAGS: [&str; 13] = [
        "Event",
        "Site",
        "Date",
        "West",
        "North",
        "East",
        "South",
        "Dealer",
        "Vulnerable",
        "Scoring",
        "Declarer",
        "Contract",
        "Result",
    ];

    let others = TAGS.map(|tag| format!("[{tag} \"not known\"]\n")).concat();
    let game = |board| format!("{others}[Board \"{board}\"]\n[Deal \"{DEAL}\"]\n\n");
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, String::from_iter((1..=10_000).map(game))).unwrap();

    let path = file.path().display();
    let line = format!("bridge hcp --of N --file '{path}' --board 10000 --see S");
    let cost = Run::oddsmith(&line)
        .measure(|output| assert!(text(output).contains("South holds KJ4.A962.Q87.T53")));
    table::within(
        "The last of 10,000 boards in a PBN file",
        cost,
        Limits::milliseconds(100),
    );
}
