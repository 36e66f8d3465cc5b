//! Every speed and memory target, measured on the whole process beside its baseline.
//!
//! `cargo bench --bench targets` prints a Markdown table. To measure only some groups, name them:
//! `cargo bench --bench targets -- penney say-n`. Each measurement checks its answer.
#![allow(clippy::unwrap_used, clippy::panic)]

#[cfg(target_os = "linux")]
mod app;
mod baseline;
mod bridge;
mod bridge_lines;
mod measure;
mod penney;
mod penney_checks;
mod penney_values;
#[path = "../../src/bridge/line/tests/plain.rs"]
mod plain_lines;
mod race;
mod reference;
mod say_n;
mod table;
#[cfg(target_os = "linux")]
#[path = "../../tests/support/terminal.rs"]
mod terminal;

use std::process::ExitCode;

const ODDSMITH: &str = env!("CARGO_BIN_EXE_oddsmith");

/// Makes this program the Penney baseline, so that it too is measured as a whole process.
const BASELINE_FLAG: &str = "--baseline";

/// The same for the plain scan.
const SCAN_FLAG: &str = "--scan";

struct Group {
    name: &'static str,
    report: fn(),
}

const GROUPS: &[Group] = &[
    Group {
        name: "penney",
        report: penney::report,
    },
    Group {
        name: "values",
        report: penney_values::report,
    },
    Group {
        name: "race",
        report: race::report,
    },
    Group {
        name: "say-n",
        report: say_n::report,
    },
    Group {
        name: "bridge",
        report: bridge::report,
    },
    #[cfg(target_os = "linux")]
    Group {
        name: "app",
        report: app::report,
    },
    // Last, as its baseline raises this process's peak memory, from which a child's starts.
    Group {
        name: "lines",
        report: bridge_lines::report,
    },
];

fn main() -> ExitCode {
    let (flags, names): (Vec<_>, Vec<_>) = std::env::args()
        .skip(1)
        .partition(|argument| argument.starts_with('-'));
    let has_flag = |wanted: &str| flags.iter().any(|flag| flag == wanted);

    if has_flag(BASELINE_FLAG) {
        penney::print_baseline();
        return ExitCode::SUCCESS;
    }
    if has_flag(SCAN_FLAG) {
        penney_values::print_scan(&names);
        return ExitCode::SUCCESS;
    }
    // `cargo test --all-targets` also runs this, unoptimised and without the flag.
    if !has_flag("--bench") {
        return ExitCode::SUCCESS;
    }

    report(&names)
}

/// Measures the groups named, or all of them if none is.
fn report(names: &[String]) -> ExitCode {
    let known: Vec<_> = GROUPS.iter().map(|group| group.name).collect();
    if let Some(unknown) = names.iter().find(|name| !known.contains(&name.as_str())) {
        eprintln!("no group is called {unknown:?}; try {}", known.join(", "));
        return ExitCode::FAILURE;
    }

    table::header();
    for group in GROUPS {
        if names.is_empty() || names.iter().any(|name| name == group.name) {
            (group.report)();
        }
    }
    ExitCode::SUCCESS
}
