//! Don't Say N: the judge's suite against the bot.

use std::io::Read;

use crate::ODDSMITH;
use crate::measure::{Run, json};
use crate::table::{self, Limits};

pub fn report() {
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
