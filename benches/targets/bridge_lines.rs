//! Bridge: the best line in a suit, beside the plain method.

use std::time::{Duration, Instant};

use num_integer::binomial;
use num_rational::BigRational;
use oddsmith::bridge::Combination;
use rand::{Rng, SeedableRng};

use crate::measure::{Cost, Run, json, own_peak_megabytes};
use crate::plain_lines;
use crate::table::{self, Limits, Speedup};

const HOLDINGS: usize = 1000;
/// The plain method is stopped here, and counted as if it had finished.
const PLAIN_TIME: Duration = Duration::from_secs(10);

/// Where our cards alternate with the defenders', there are the most layouts.
const HARDEST: [&str; 5] = ["3 KJ975", "J Q9753", "5 KJ973", "- KJ974", "- KJ9753"];

pub fn report() {
    report_reference();
    HARDEST.into_iter().for_each(report_each_target);
    report_seeded();
}

fn report_reference() {
    let cost = |line: &str| {
        let question = json(line.as_bytes());
        let words = question["args"].as_array().unwrap().iter();
        let arguments = shlex::try_join(words.map(|word| word.as_str().unwrap())).unwrap();
        Run::oddsmith(&format!("bridge line {arguments} --format json"))
            .measure(|output| assert_eq!(json(output)["mean_exact"], question["mean"]))
    };
    let costs = include_str!("../../tests/data/bridge-lines.jsonl")
        .lines()
        .map(cost);
    let limits = Limits::milliseconds(16).and_megabytes(256);
    table::within(
        "`bridge line`, the median reference holding",
        Cost::typical(costs.collect()),
        limits,
    );
}

fn report_each_target(holdings: &str) {
    let cost = |tricks: u8| {
        Run::oddsmith(&format!(
            "bridge line {holdings} --tricks {tricks} --format json"
        ))
        .measure(|output| assert_eq!(json(output)["rows"][0]["tricks"], tricks))
    };
    let slowest = (1..=4).map(cost).max_by_key(|cost| cost.time).unwrap();
    let limits = Limits::milliseconds(1000).and_megabytes(256);
    table::within(
        &format!("`bridge line {holdings}`, its slowest target"),
        slowest,
        limits,
    );
}

/// In the library, as the plain method is, with each card dealt to one of the four seats.
fn report_seeded() {
    let mut generator = rand_pcg::Pcg64::seed_from_u64(27_182);
    let holdings = [(); HOLDINGS].map(|()| {
        let seats = [(); 13].map(|()| generator.random_range(0..4));
        [0, 1].map(|seat| {
            (0..13)
                .filter(|&rank| seats[rank] == seat)
                .map(|rank| 1 << rank)
                .sum()
        })
    });

    let (mut times, means): (Vec<_>, Vec<_>) = holdings.into_iter().map(solve).unzip();
    let megabytes = own_peak_megabytes();
    times.sort();
    let slow = Cost {
        time: times[HOLDINGS * 99 / 100 - 1],
        megabytes,
    };
    table::within(
        "1,000 seeded holdings: the 990th quickest",
        slow,
        Limits::milliseconds(100),
    );

    let start = Instant::now();
    let stopped = holdings
        .into_iter()
        .zip(means)
        .filter(|(hands, mean)| !check_plainly(*hands, mean))
        .count();
    let plain = Cost {
        time: start.elapsed(),
        megabytes: own_peak_megabytes(),
    };
    table::without_target(
        &format!("Baseline: the plain method on all, with {stopped} stopped"),
        plain,
    );

    let in_all = Cost {
        time: times.iter().sum(),
        megabytes,
    };
    let speedup = Speedup {
        over: plain,
        at_least: 10.0,
    };
    table::against(
        "The same 1,000, with every line in words",
        in_all,
        speedup,
        Limits::megabytes(256),
    );
}

fn solve(hands: [u16; 2]) -> (Duration, BigRational) {
    let written = hands.map(|hand| {
        let held = "23456789TJQKA"
            .char_indices()
            .filter(|(rank, _)| hand >> rank & 1 == 1);
        String::from_iter(
            held.map(|(_, letter)| letter)
                .chain((hand == 0).then_some('-')),
        )
    });

    let start = Instant::now();
    let mut combination = Combination::new(&written.join("/").parse().unwrap(), [13, 13]).unwrap();
    assert!(!combination.lines().unwrap().is_empty());
    let mean = combination.line_for_most_tricks().unwrap().mean();
    (start.elapsed(), mean)
}

/// Whether the plain method finished in time, and so confirmed `mean`.
fn check_plainly(hands: [u16; 2], mean: &BigRational) -> bool {
    let others = 13 + u128::from((hands[0] | hands[1]).count_ones());
    let deals = |west: u16| binomial(others, 13 - u128::from(west.count_ones()));
    let best = plain_lines::solve(hands, 0, deals, Some(Instant::now() + PLAIN_TIME));
    best.inspect(|best| {
        assert_eq!(
            BigRational::new(best.tricks.into(), best.deals.into()),
            *mean
        )
    })
    .is_some()
}
