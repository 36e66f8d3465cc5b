//! Every speed and memory target, measured on the whole process beside its baseline: `cargo bench --bench targets`.
//!
//! Each measurement checks its answer, and the report is a Markdown table.
#![allow(clippy::unwrap_used)]

#[cfg(target_os = "linux")]
mod app;
mod baseline;
#[cfg(target_os = "linux")]
#[path = "../../tests/support/terminal.rs"]
mod terminal;

use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use wait4::Wait4;

const ODDSMITH: &str = env!("CARGO_BIN_EXE_oddsmith");

/// The middle time of several runs, and the highest memory of any.
struct Cost {
    time: Duration,
    megabytes: f64,
}

/// The first bytes of the output, and its number of lines. No more is kept, since a child's peak memory starts
/// from that of this process.
fn summary(mut output: impl Read) -> (String, usize) {
    let (mut start, mut lines, mut chunk) = (Vec::new(), 0, vec![0; 1 << 16]);
    while let read @ 1.. = output.read(&mut chunk).unwrap() {
        lines += chunk[..read].iter().filter(|&&byte| byte == b'\n').count();
        start.extend(&chunk[..read.min((1 << 16) - start.len())]);
    }
    (String::from_utf8_lossy(&start).into(), lines)
}

fn measure(program: &str, line: &str, input: &str, is_right: impl Fn(&str, usize) -> bool) -> Cost {
    let (mut times, mut peak, began) = (Vec::new(), 0, Instant::now());
    while times.len() < 3 || (times.len() < 21 && began.elapsed() < Duration::from_secs(4)) {
        let start = Instant::now();
        let mut command = Command::new(program);
        command
            .args(shlex::split(line).unwrap())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        child
            .stdin
            .take()
            .unwrap()
            .write_all(input.as_bytes())
            .unwrap();
        let (text, lines) = summary(child.stdout.take().unwrap());
        let usage = child.wait4().unwrap();
        times.push(start.elapsed());
        peak = peak.max(usage.rusage.maxrss);
        assert!(
            usage.status.success() && is_right(&text, lines),
            "wrong answer from {line}"
        );
    }
    times.sort();
    Cost {
        time: times[times.len() / 2],
        megabytes: peak as f64 / 1e6,
    }
}

fn row(work: &str, cost: &Cost, target: &str, is_met: bool) {
    let verdict = if target.is_empty() {
        ""
    } else if is_met {
        "met"
    } else {
        "**missed**"
    };
    println!(
        "| {work} | {:.1} ms | {:.0} MB | {target} | {verdict} |",
        cost.time.as_secs_f64() * 1e3,
        cost.megabytes
    );
}

/// A command with a time limit in milliseconds, if it has one, and a memory limit in megabytes.
fn within(line: &str, limits: (Option<u64>, f64), is_right: impl Fn(&str, usize) -> bool) {
    let cost = measure(ODDSMITH, line, "", is_right);
    let target = format!(
        "{}{} MB",
        limits.0.map(|ms| format!("{ms} ms, ")).unwrap_or_default(),
        limits.1
    );
    let is_met = limits
        .0
        .is_none_or(|ms| cost.time <= Duration::from_millis(ms))
        && cost.megabytes <= limits.1;
    row(
        &format!("`{}`", line.replace(ODDSMITH, "oddsmith")),
        &cost,
        &target,
        is_met,
    );
}

fn against(
    work: &str,
    cost: &Cost,
    baseline: &Cost,
    (wanted, milliseconds): (f64, u64),
    megabytes: f64,
) {
    let ratio = baseline.time.as_secs_f64() / cost.time.as_secs_f64();
    row(
        work,
        cost,
        &format!("{wanted}× (is {ratio:.0}×), {milliseconds} ms, {megabytes} MB"),
        ratio >= wanted
            && cost.time <= Duration::from_millis(milliseconds)
            && cost.megabytes <= megabytes,
    );
}

fn penney() {
    let values = include_str!("../../tests/data/penney-values.csv")
        .lines()
        .skip(1);
    let l2: String = values
        .map(|line| format!("{}\n", line.split(',').nth(2).unwrap()))
        .collect();
    let this = std::env::current_exe().unwrap();
    let booklet = measure(this.to_str().unwrap(), "--baseline", "", |text, _| {
        text == l2
    });
    row(
        "Baseline: the booklet's method, 26 values",
        &booklet,
        "",
        true,
    );
    against(
        "`penney ipsc l2`",
        &measure(ODDSMITH, "penney ipsc l2", "", |text, _| text == l2),
        &booklet,
        (200.0, 50),
        64.0,
    );
    let line = "penney replies -k 1..17 --format csv";
    against(
        &format!("`{line}`"),
        &measure(ODDSMITH, line, "", |_, lines| lines == 262_143),
        &booklet,
        (40.0, 250),
        64.0,
    );
    let lines = |expected| move |_: &str, lines| lines == expected;
    within("penney solve -k 1..26 --limit 1", (None, 64.0), lines(27));
    within(
        "penney replies -k 22 --format csv",
        (None, 64.0),
        lines((1 << 22) + 1),
    );
    within(
        "penney replies -k 1..16 --decks 2 --format csv",
        (Some(2000), 256.0),
        lines(131_071),
    );
    within(
        "penney solve -k 1..20 --rules coin --limit 1",
        (Some(500), 256.0),
        lines(21),
    );
    for rules in ["tricks", "cards"] {
        within(
            &format!("penney matrix -k 3 --rules {rules}"),
            (Some(50), 256.0),
            lines(57),
        );
        within(
            &format!("penney matrix -k 6 --rules {rules}"),
            (Some(3000), 256.0),
            lines(4033),
        );
    }
    for rules in ["ipsc", "full-deck", "tricks", "cards"] {
        within(
            &format!("penney pair BRB BBR --decks 8 --rules {rules}"),
            (Some(50), 256.0),
            |text, _| text.contains("Yvonne's chance"),
        );
    }
}

fn bridge() {
    let script = "generate 1000000\nproduce 1000000\ncondition shape(north, any 4333 + any 4432 + any 5332) && hcp(north) >= 15 && hcp(north) <= 17\naction average hcp(north)\n";
    let dealer = ["dealer", "/usr/games/dealer"].into_iter().find(|name| {
        Command::new(name)
            .arg("-V")
            .stdin(Stdio::null())
            .output()
            .is_ok()
    });
    let dealer = dealer.map(|name| {
        measure(name, "", script, |text, _| {
            text.contains("Generated 1000000")
        })
    });
    match &dealer {
        Some(cost) => row("Baseline: `dealer`, a million deals", cost, "", true),
        None => println!("| Baseline: `dealer` is not installed | | | | |"),
    }
    for (number, line) in (1..).zip(include_str!("../../tests/data/bridge-questions.jsonl").lines())
    {
        let question: serde_json::Value = serde_json::from_str(line).unwrap();
        let words = shlex::try_join(
            question["args"]
                .as_array()
                .unwrap()
                .iter()
                .filter_map(|word| word.as_str()),
        )
        .unwrap();
        let cost = measure(
            ODDSMITH,
            &format!("bridge chance {words}"),
            "",
            |text, _| text.contains(question["exact"].as_str().unwrap()),
        );
        let work = format!("`bridge chance`, reference question {number}");
        dealer.as_ref().map_or_else(
            || row(&work, &cost, "", true),
            |dealer| against(&work, &cost, dealer, (10.0, 100), 256.0),
        );
    }
    let slowest = r#"bridge shapes --of N --given "N: 1+" --given "S: 1+ semi-balanced" --given "NS: 3+" --points 20-11-5-3-1"#;
    within(slowest, (Some(2000), 256.0), |text, _| {
        text.contains("4-4-3-2")
    });
}

fn main() {
    if std::env::args().any(|argument| argument == "--baseline") {
        return print!("{}", baseline::answers());
    }
    // `cargo test --all-targets` also runs this, unoptimised and without the flag.
    if std::env::args().any(|argument| argument == "--bench") {
        println!("| Work | Time | Peak memory | Target | |\n|---|--:|--:|---|---|");
        penney();
        within(
            &format!("say-n judge -- {ODDSMITH} say-n bot"),
            (Some(1000), 256.0),
            |text, _| text.contains("30 of 30"),
        );
        bridge();
        #[cfg(target_os = "linux")]
        app::report();
    }
}
