//! The app at 200×60 in a pseudo-terminal. Times include the emulator that reads the screen.

use std::time::{Duration, Instant};

use crate::terminal::{Terminal, command};
use crate::{Cost, ODDSMITH, row};

fn open(line: &str) -> Terminal {
    let mut app = Terminal::start(
        command(ODDSMITH, &line.split(' ').collect::<Vec<_>>()),
        200,
        60,
    );
    app.wait_for("q quit");
    app
}

fn cost(app: &Terminal, time: Duration) -> Cost {
    let status =
        std::fs::read_to_string(format!("/proc/{}/status", app.child.process_id().unwrap()))
            .unwrap();
    let kibibytes = status
        .split_whitespace()
        .skip_while(|&word| word != "VmHWM:")
        .nth(1)
        .unwrap();
    Cost {
        time,
        megabytes: kibibytes.parse::<f64>().unwrap() * 1024.0 / 1e6,
    }
}

/// The time from a key until a whole frame shows `text` in row `y`.
fn answer_time(app: &mut Terminal, key: &str, y: u16, text: &str) -> Duration {
    let start = Instant::now();
    app.send(key).wait_until(text, |app| {
        app.is_between_frames() && app.screen().contents_between(y, 0, y + 1, 0).contains(text)
    });
    start.elapsed()
}

pub fn report() {
    let mut starts: Vec<_> = (0..21)
        .map(|_| (Instant::now(), open("penney")))
        .map(|(start, app)| cost(&app, start.elapsed()))
        .collect();
    starts.sort_by_key(|start| start.time);
    row(
        "App: first frame",
        &starts[10],
        "50 ms",
        starts[10].time <= Duration::from_millis(50),
    );

    // Eight decks keep every core busy for the whole measurement.
    let mut app = open("penney -k 9 --decks 8");
    let keys = [
        ("+", 2, "k 10"),
        ("v", 3, "[Replies]"),
        ("V", 3, "[Matrix]"),
        ("-", 2, "k 9"),
        ("?", 1, "Help"),
        ("?", 1, "Yvonne"),
    ];
    let mut times = Vec::new();
    for (key, y, text) in keys.into_iter().cycle().take(300) {
        times.push(answer_time(&mut app, key, y, text));
        std::thread::sleep(Duration::from_millis(20));
    }
    times.sort();
    for (which, time) in [("median", times[150]), ("99th percentile", times[296])] {
        let cost = cost(&app, time);
        row(
            &format!("App: key to frame while solving eight decks, {which}"),
            &cost,
            "16 ms, 256 MB",
            time <= Duration::from_millis(16) && cost.megabytes <= 256.0,
        );
    }
    drop(app);

    let (mut app, start) = (open("penney -k 1"), Instant::now());
    app.send("vs");
    for k in 2..=26 {
        answer_time(&mut app, "+", 2, &format!("k {k} "));
        for (key, view) in [
            ("v", "[All k]"),
            ("v", "[Why]"),
            ("\x1b", "[Matrix]"),
            ("v", "[Replies]"),
        ] {
            answer_time(app.wait_for_idle(), key, 3, view);
        }
        app.wait_for_idle();
    }
    let cost = cost(&app, start.elapsed());
    row(
        "App: four views at every k on one deck, sorted by chance",
        &cost,
        "64 MB",
        cost.megabytes <= 64.0,
    );
}
