//! Running the program without a terminal.

use std::collections::BTreeMap;

use assert_cmd::Command;

/// `line` is split into arguments as a shell would split it.
pub fn oddsmith(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_oddsmith"));
    for data_folder in ["XDG_DATA_HOME", "APPDATA"] {
        command.env(data_folder, env!("CARGO_TARGET_TMPDIR"));
    }
    command.args(shlex::split(line).unwrap());
    command
}

/// The output of a command that must succeed.
pub fn text(line: &str) -> String {
    let run = oddsmith(line).assert().success();
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

pub fn csv(line: &str) -> String {
    text(&format!("{line} --format csv"))
}

pub fn json(line: &str) -> serde_json::Value {
    serde_json::from_str(&text(&format!("{line} --format json"))).unwrap()
}

/// The message of a command that must refuse its input, and print no result.
pub fn refusal(line: &str) -> String {
    let run = oddsmith(line).assert().code(2).stdout("");
    String::from_utf8(run.get_output().stderr.clone()).unwrap()
}

/// The fields of each line under the header.
pub fn rows(csv: &str) -> Vec<Vec<&str>> {
    csv.lines()
        .skip(1)
        .map(|line| line.split(',').collect())
        .collect()
}

/// A line of CSV, by the names of its columns.
pub type Record<'a> = BTreeMap<&'a str, &'a str>;

pub fn records(csv: &str) -> Vec<Record<'_>> {
    let header = csv.lines().next().unwrap();
    rows(csv)
        .into_iter()
        .map(|fields| header.split(',').zip(fields).collect())
        .collect()
}
