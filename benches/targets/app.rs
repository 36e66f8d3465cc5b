//! The app at 200×60 in a pseudo-terminal. Times include the emulator that reads the screen.

use std::time::{Duration, Instant};

use crate::measure::Cost;
use crate::table::{self, Limits};
use crate::terminal::{Terminal, command};
use crate::{ODDSMITH, reference};

const COLUMNS: u16 = 200;
const ROWS: u16 = 60;

const VIEWS_ROW: u16 = 1;
const SUMMARY_ROW: u16 = 2;

/// A key, and the text that shows it has been answered.
struct Press<'a> {
    key: &'a str,
    row: u16,
    shows: &'a str,
}

impl<'a> Press<'a> {
    const fn new(key: &'a str, row: u16, shows: &'a str) -> Self {
        Self { key, row, shows }
    }

    /// The time from the key until a whole frame shows the text.
    fn time(&self, app: &mut Terminal) -> Duration {
        let start = Instant::now();
        app.send(self.key).wait_until(self.shows, |app| {
            let row = app.screen().contents_between(self.row, 0, self.row + 1, 0);
            app.is_between_frames() && row.contains(self.shows)
        });
        start.elapsed()
    }
}

/// These end where they began, so they can be repeated.
const ROUND_TRIP: [Press; 9] = [
    Press::new("+", VIEWS_ROW, "k 10 "),
    Press::new("v", VIEWS_ROW, "[Optimal]"),
    Press::new("v", VIEWS_ROW, "[Why]"),
    Press::new("V", VIEWS_ROW, "[Optimal]"),
    Press::new("V", VIEWS_ROW, "[Matrix]"),
    Press::new("-", VIEWS_ROW, "k 9 "),
    Press::new("\t", SUMMARY_ROW, "Count up"),
    Press::new("\t", SUMMARY_ROW, "high-card points"),
    Press::new("\t", VIEWS_ROW, "[Matrix]"),
];

const OPTIMAL_VIEW: Press = Press::new("v", VIEWS_ROW, "[Optimal]");
const OTHER_VIEWS: [Press; 3] = [
    Press::new("\r", VIEWS_ROW, "[Why]"),
    Press::new("V", VIEWS_ROW, "[Optimal]"),
    Press::new("V", VIEWS_ROW, "[Matrix]"),
];

pub fn report() {
    report_first_frame();
    report_keys_under_load();
    report_every_view();
}

fn report_first_frame() {
    // The app opens on the value for k = 3, whose fraction takes two lines.
    let value = &reference::values()[2];
    let (numerator, denominator) = value.exact.split_once('/').unwrap();

    let start_once = |_| {
        let start = Instant::now();
        let mut app = open("penney");
        let cost = cost(&app, start.elapsed());

        app.wait_for(numerator).wait_for(denominator);
        cost
    };

    let cost = Cost::typical((0..21).map(start_once).collect());
    table::within("App: first frame", cost, Limits::milliseconds(20));
}

fn report_keys_under_load() {
    // Eight decks keep every core busy for the whole measurement.
    let mut app = open("penney -k 9 --decks 8");
    let mut times = Vec::new();
    for press in ROUND_TRIP.iter().cycle().take(300) {
        times.push(press.time(&mut app));
        std::thread::sleep(Duration::from_millis(20));
    }
    times.sort();

    for (which, time, target) in [("median", times[150], 4), ("worst", times[299], 16)] {
        let work = format!("App: key to frame while solving eight decks, {which}");
        let limits = Limits::milliseconds(target).and_megabytes(256);
        table::within(&work, cost(&app, time), limits);
    }
}

fn report_every_view() {
    let mut app = open("penney -k 1");
    let start = Instant::now();

    app.send("s");
    for value in reference::values().iter().skip(1) {
        Press::new("+", VIEWS_ROW, &format!("k {} ", value.k)).time(&mut app);

        OPTIMAL_VIEW.time(app.wait_for_idle());
        app.wait_for_idle().wait_for(&value.exact);

        for view in &OTHER_VIEWS {
            view.time(app.wait_for_idle());
        }
        app.wait_for_idle();
    }

    table::within(
        "App: three views at every k on one deck, sorted by chance",
        cost(&app, start.elapsed()),
        Limits::megabytes(64),
    );
}

fn open(line: &str) -> Terminal {
    let arguments: Vec<_> = line.split(' ').collect();
    let mut app = Terminal::start(command(ODDSMITH, &arguments), COLUMNS, ROWS);
    app.wait_for("q quit");
    app
}

/// `time`, with the app's peak memory so far.
fn cost(app: &Terminal, time: Duration) -> Cost {
    let status = std::fs::read_to_string(format!("/proc/{}/status", app.pid())).unwrap();
    let mut from_label = status
        .split_whitespace()
        .skip_while(|&word| word != "VmHWM:");
    let kibibytes: f64 = from_label.nth(1).unwrap().parse().unwrap();

    Cost {
        time,
        megabytes: kibibytes * 1024.0 / 1e6,
    }
}
