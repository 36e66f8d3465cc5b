//! Don't Say N: the variants, and the judge's suite against the bot.

use std::io::Read;

use serde_json::Value;

use crate::ODDSMITH;
use crate::measure::{Run, json};
use crate::table::{self, Limits};

const FRAME: Limits = Limits::milliseconds(16).and_megabytes(256);

pub fn report() {
    named_games();
    many_steps();
    single_cards();
    judge();
}

fn check_winning(output: impl Read, winning: &[u64]) {
    assert_eq!(json(output)["winning"], Value::from(winning));
}

fn named_games() {
    let openings: [(&str, &[u64]); 7] = [
        ("21", &[]),
        ("got-it", &[3]),
        ("31", &[3]),
        ("race-to-100", &[1]),
        ("1-3-4", &[1, 3]),
        ("dudeney-37", &[4]),
        ("dudeney-31", &[1, 2, 5]),
    ];

    let costs = openings.map(|(id, winning)| {
        let run = Run::oddsmith(&format!("say-n best --game {id} --format json"));
        run.measure(|output| check_winning(output, winning))
    });
    let slowest = costs.into_iter().max_by_key(|cost| cost.time).unwrap();
    table::within("`say-n best --game`, the slowest game", slowest, FRAME);
}

fn many_steps() {
    // Their period shows only after 900,000 positions.
    let steps: Vec<usize> = (1..=64).map(|index| index * index * 48 % 997).collect();
    let listed: Vec<_> = steps.iter().map(usize::to_string).collect();
    let listed = listed.join(",");

    let line = format!("say-n table -n 1e18 --steps {listed} --exact --format json");
    let cost = Run::oddsmith(&line).measure(|output| check_period(output, &steps));
    table::within(
        "`say-n table -n 1e18`, 64 steps of at most 1,000",
        cost,
        Limits::milliseconds(100).and_megabytes(256),
    );
}

/// By the plain recurrence, a whole window repeats at the period from the lead-in, and no sooner.
fn check_period(output: impl Read, steps: &[usize]) {
    let table = json(output);
    let period = table["period"].as_u64().unwrap() as usize;
    let lead_in = table["lead_in"].as_u64().unwrap() as usize;

    let mut lost: Vec<bool> = Vec::new();
    for distance in 0..lead_in + period + 1000 {
        let wins = |&step: &usize| step <= distance && lost[distance - step];
        lost.push(!steps.iter().any(wins));
    }

    let window = |from: usize| &lost[from..from + 1000];
    let repeat = (1..=period).find(|by| window(lead_in) == window(lead_in + by));
    assert_eq!(repeat, Some(period));
}

/// Every card is played, and the twentieth makes N, so the second player wins.
fn single_cards() {
    let line = "say-n best -n 210 -k 20 --exact --each 1";
    let run = Run::oddsmith(&format!("{line} --format json"));

    table::within(
        &format!("`{line}`"),
        run.measure(|output| check_winning(output, &[])),
        Limits::milliseconds(500).and_megabytes(256),
    );
}

fn judge() {
    let oddsmith = shlex::try_quote(ODDSMITH).unwrap();
    let line = format!("say-n judge --format json -- {oddsmith} say-n bot");
    let cost = Run::oddsmith(&line).measure(|output| check_cases(output));

    table::within(
        "`say-n judge -- oddsmith say-n bot`",
        cost,
        Limits::milliseconds(1000).and_megabytes(256),
    );
}

/// Each case is accepted, and its transcript opens with the one winning move.
fn check_cases(output: impl Read) {
    let cases = json(output);
    let cases = cases.as_array().unwrap();
    assert_eq!(cases.len(), 30);

    for case in cases {
        let n = case["n"].as_u64().unwrap();
        let k = case["k"].as_u64().unwrap();
        let opening = (n - 1) % (k + 1);

        assert_eq!(case["verdict"], "AC", "{case}");
        assert_eq!(case["transcript"][1], format!("player: {opening}"));
    }
}
