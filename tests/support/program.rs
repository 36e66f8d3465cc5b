//! Running the program without a terminal.
#![allow(dead_code)]

use assert_cmd::Command;

pub fn oddsmith(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_oddsmith"));
    command.args(shlex::split(line).unwrap());
    command
}

pub fn text(line: &str) -> String {
    String::from_utf8(
        oddsmith(line)
            .assert()
            .success()
            .get_output()
            .stdout
            .clone(),
    )
    .unwrap()
}

pub fn json(line: &str) -> serde_json::Value {
    serde_json::from_str(&text(&format!("{line} --format json"))).unwrap()
}

/// The message of a command that must refuse its input, and print no result.
pub fn refusal(line: &str) -> String {
    String::from_utf8(
        oddsmith(line)
            .assert()
            .code(2)
            .stdout("")
            .get_output()
            .stderr
            .clone(),
    )
    .unwrap()
}

/// The fields of each line under the header.
pub fn rows(csv: &str) -> Vec<Vec<&str>> {
    csv.lines()
        .skip(1)
        .map(|line| line.split(',').collect())
        .collect()
}
