//! Bridge: exact answers, beside a simulation by Debian's `dealer`.

use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};

use num_rational::BigRational;

use crate::ODDSMITH;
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

/// A competitive auction, which fits one deal in 16,000.
const AUCTION: [&str; 4] = [
    "N: 15-17 balanced",
    "E: 5-10, 6 hearts",
    "S: 8+, 5+ spades",
    "W: 0-9, 3+ hearts",
];

/// The same, with the cheapest and rarest conditions first.
const AUCTION_SCRIPT: &str = "\
generate 100000000
produce 1000
condition hearts(east) == 6 && spades(south) >= 5 && hearts(west) >= 3 \
  && shape(north, any 4333 + any 4432 + any 5332) && hcp(north) >= 15 && hcp(north) <= 17 \
  && hcp(east) >= 5 && hcp(east) <= 10 && hcp(south) >= 8 && hcp(west) <= 9
action printpbn
";

const RICH_QUESTION: &str = concat!(
    r#"bridge shapes --of N --given "N: 1+" --given "S: 1+ semi-balanced" --given "NS: 3+" "#,
    "--points 20-11-5-3-1 --format json"
);

/// The terms that bring a measure or a comparison of their own to a count of one hand.
const ONE_HAND_TERMS: [&str; 8] = [
    "honors",
    "or better",
    "longest",
    "rule of",
    "quick tricks",
    "stopper",
    "total points",
    "support points",
];

/// Facts for `bridge where`, and then North's chance of the ten of diamonds. That is from a count
/// that named the one card.
const WHERE: [(&[&str], &str); 4] = [
    (&["any: 15-17 balanced"], "1/4"),
    (
        &["any: 15-17 balanced", "N: 5+ spades"],
        "2875886966733237521011/14157060664365229921704",
    ),
    (
        &[
            "N: 12-14, 5+ spades, 7 losers",
            "S: 10-12, 4+ spades, 8 losers",
            "E: 0-11",
            "W: 0-11",
        ],
        "39963883851815191481/224448227140520800335",
    ),
    (
        &[
            "N: 15-17 balanced, 6-7 losers",
            "E: 5-10, 6 hearts, 7-8 losers",
            "S: 8+",
            "W: 0-9",
        ],
        "303504488318088653719/1436251777133186964972",
    ),
];

const MEMORY: Limits = Limits::megabytes(256);

pub fn report() {
    let million = measure_dealer(DEALER_SCRIPT, "a million deals", check_simulation);

    for (number, question) in (1..).zip(reference::questions()) {
        let work = format!("`bridge chance`, reference question {number}");
        let limits = Limits::milliseconds(100).and_megabytes(256);
        beside(&work, measure_question(&question), million, 10.0, limits);
    }
    for question in reference::claims() {
        report_claims(&question, million);
    }

    for question in reference::words() {
        let is_asked = |term: &&str| question.args[0].contains(term);
        if ONE_HAND_TERMS.iter().any(is_asked) {
            report_claims(&question, million);
        }
    }

    report_passes();
    report_one_of_each();
    report_where();
    report_conflict();
    report_holdings();
    report_system(million);
    report_dealing();
    report_many_boards();

    let cost = Run::oddsmith(RICH_QUESTION).measure(|output| check_shapes(output));
    let limits = Limits::milliseconds(2000).and_megabytes(256);
    table::within(&format!("`{RICH_QUESTION}`"), cost, limits);
}

fn report_claims(question: &Question, million: Option<Cost>) {
    let names = |start: &str| question.args.iter().any(|arg| arg.starts_with(start));
    let is_on_four_seats =
        names("each:") || names("any:") || ["N:", "E:", "S:", "W:"].into_iter().all(names);

    let speedup = if is_on_four_seats { 1.0 } else { 10.0 };
    let limits = if question.args == AUCTION {
        Limits::milliseconds(100).and_megabytes(256)
    } else {
        MEMORY
    };

    let work = format!("`{}`", question.args.join("` `"));
    beside(&work, measure_question(question), million, speedup, limits);
}

/// The reference system, with more preempts after it to make 20 calls.
fn report_system(million: Option<Cost>) {
    const PREEMPTS: &str = "\
4S: 5-10, 8+ spades
4H: 5-10, 8+ hearts
5D: 5-10, 9+ diamonds
5C: 5-10, 9+ clubs
4D: 5-10, 8 diamonds
4C: 5-10, 8 clubs
";
    let reference = json(&include_bytes!("../../tests/data/bridge-systems.jsonl")[..]);
    let (_pass, expected) = reference["chances"]
        .as_array()
        .unwrap()
        .split_last()
        .unwrap();
    let system = [reference["text"].as_str().unwrap(), PREEMPTS].concat();

    let run = Run::oddsmith("bridge system - --format json").with_input(system.leak());
    let cost = run.measure(|output| {
        let answer = json(output);
        for (row, expected) in expected.iter().enumerate() {
            assert_eq!(answer["rows"][row]["chance"]["exact"], *expected);
        }
    });
    beside("`bridge system`, 20 calls", cost, million, 10.0, MEMORY);
}

fn report_dealing() {
    let boards = |output: &mut dyn Read| {
        let lines = BufReader::new(output).lines().map(Result::unwrap);
        lines.filter(|line| line.starts_with("[Deal ")).count()
    };
    let deal = |count: usize| {
        let given = AUCTION.map(|claim| format!("--given '{claim}'")).join(" ");
        Run::oddsmith(&format!(
            "bridge deal --count {count} --seed 1 --format pbn {given}"
        ))
        .measure(|output| assert_eq!(boards(output), count))
    };

    let dealer = measure_dealer(AUCTION_SCRIPT, "1,000 deals of the auction", |report| {
        assert_eq!(boards(&mut report.as_bytes()), 1000);
    });
    beside(
        "`bridge deal`, 1,000 deals of the auction",
        deal(1000),
        dealer,
        50.0,
        MEMORY,
    );
    table::within("`bridge deal`, a million of them", deal(1_000_000), MEMORY);
}

/// Without the baseline, only the `limits` are checked.
fn beside(work: &str, cost: Cost, dealer: Option<Cost>, at_least: f64, limits: Limits) {
    match dealer {
        Some(over) => table::against(work, cost, Speedup { over, at_least }, limits),
        None => table::within(work, cost, limits),
    }
}

fn measure_dealer(script: &'static str, work: &str, check: impl FnOnce(&str)) -> Option<Cost> {
    let mut programs = ["dealer", "/usr/games/dealer"].into_iter();
    let Some(program) = programs.find(|program| is_installed(program)) else {
        table::not_measured("Baseline: `dealer` is not installed");
        return None;
    };

    let run = Run::new(program, "").with_input(script);
    let cost = run.measure(|output| check(&text(output)));
    table::without_target(&format!("Baseline: `dealer`, {work}"), cost);
    Some(cost)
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

fn no_long_wait() -> Limits {
    Limits::milliseconds(3000).and_megabytes(256)
}

fn report_passes() {
    const QUESTIONS: [&str; 2] = [
        r#"bridge system --of E --given "S passes" --given "W passes" --given "N passes""#,
        r#"bridge losers --of NS --given "N passes" --given "E opens 1S""#,
    ];

    for question in QUESTIONS {
        let run = Run::oddsmith(&format!("{question} --format json"));
        let cost = run.measure(|output| check_sums_to_one(output));
        table::within(&format!("`{question}`"), cost, no_long_wait());
    }
}

fn check_sums_to_one(output: impl Read) {
    let answer = json(output);
    let rows = answer["rows"].as_array().unwrap().iter();
    let chances = rows.map(|row| fraction(row["chance"]["exact"].as_str().unwrap()));
    assert_eq!(chances.sum::<BigRational>(), fraction("1"));
}

fn report_one_of_each() {
    const QUESTION: &str = r#"bridge chance "each: 1 ace, 1 king, 1 queen, 1 jack""#;

    // Each rank in turn takes a free place in each hand.
    let of_rank = |free: u32| {
        let places = num_integer::binomial(4 * free, 4);
        fraction(&format!("{}/{places}", free.pow(4)))
    };
    let expected: BigRational = (10..=13).map(of_rank).product();

    let cost = Run::oddsmith(&format!("{QUESTION} --format json")).measure(|output| {
        assert_eq!(json(output)["chance"]["exact"], expected.to_string());
    });
    table::within(&format!("`{QUESTION}`"), cost, no_long_wait());
}

fn report_where() {
    for (claims, expected) in WHERE {
        let given = claims.iter().map(|claim| format!(" --given \"{claim}\""));
        let line = format!("bridge where{}", String::from_iter(given));

        let cost = Run::oddsmith(&format!("{line} --format json")).measure(|output| {
            let answer = json(output);
            let mut rows = answer["rows"].as_array().unwrap().iter();
            let row = rows.find(|row| row["card"] == "♦T" && row["seat"] == "N");
            assert_eq!(row.unwrap()["chance"]["exact"], expected);
        });
        table::within(&format!("`{line}`"), cost, no_long_wait());
    }
}

fn report_conflict() {
    const QUESTION: &str = concat!(
        r#"bridge chance "N: 12+" --hand AK852.A4.973.T62 "#,
        r#"--given "each: 1 ace, 1 king, 1 queen, 1 jack""#
    );

    // A run has to succeed, so a shell turns the refusal into a success with that output.
    let program = shlex::try_quote(ODDSMITH).unwrap();
    let run = Run::new(
        "sh",
        &format!(r#"-c '! "$0" "$@" 2>&1' {program} {QUESTION}"#),
    );
    let cost = run.measure(|output| assert!(text(output).contains("no deal with the known cards")));
    table::within(&format!("`{QUESTION}`, a conflict"), cost, no_long_wait());
}

fn report_holdings() {
    const QUESTION: &str = concat!(
        "bridge holdings --suit spades --hand AJ852.K4.973.A62 --hand N:943.A86.KQ4.K753 ",
        r#"--given "E: 5-10, 6 hearts" --given "W: 0-11, 3+ clubs" --format json"#
    );

    let cost = Run::oddsmith(QUESTION).measure(|output| check_sums_to_one(output));
    table::within(
        "`bridge holdings`, with dummy in view and a claim on each defender",
        cost,
        Limits::milliseconds(16).and_megabytes(256),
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
