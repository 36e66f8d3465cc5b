//! Runs every `oddsmith` command that the manual and the help show.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

fn pages_in(folder: &str) -> Vec<String> {
    fs::read_dir(in_project(folder))
        .unwrap()
        .map(|entry| read(&entry.unwrap().path()))
        .collect()
}

/// The text of each block in `language`, in the README and the docs.
fn blocks(language: &str) -> Vec<String> {
    let mut pages = pages_in("docs");
    pages.push(read(&in_project("README.md")));

    // Every second piece between fences is a block, and its first line names its language.
    let opening = format!("{language}\n");
    pages
        .iter()
        .flat_map(|page| page.split("```").skip(1).step_by(2))
        .filter_map(|block| block.strip_prefix(&opening))
        .map(String::from)
        .collect()
}

/// The lines that start with `prompt` and then `oddsmith`, without the prompt.
fn commands<'a>(texts: &'a [String], prompt: &str) -> Vec<&'a str> {
    texts
        .iter()
        .flat_map(|text| text.lines())
        .filter_map(|line| line.strip_prefix(prompt))
        .filter(|line| line.starts_with("oddsmith "))
        .collect()
}

/// The arguments of a command, with the program's real path where it is to run itself.
fn arguments(command: &str) -> String {
    let binary = shlex::try_quote(env!("CARGO_BIN_EXE_oddsmith")).unwrap();
    let arguments = command.strip_prefix("oddsmith ").unwrap();
    arguments.replace("-- oddsmith", &format!("-- {binary}"))
}

/// The same command asking for JSON, whatever format it named.
fn as_json(arguments: &str) -> String {
    let arguments = arguments
        .replace(" --format csv", "")
        .replace(" --format json", "")
        .replace(" --format pbn", "")
        .replace(" --format lin", "");
    match arguments.split_once(" -- ") {
        Some((options, solution)) => format!("{options} --format json -- {solution}"),
        None => format!("{arguments} --format json"),
    }
}

/// Whether there is a chance, a best move, a rule, a verdict or a dealt hand anywhere in it.
fn holds_an_answer(json: &Value) -> bool {
    match json {
        Value::Array(items) => items.iter().any(holds_an_answer),
        Value::Object(fields) => fields.iter().any(|(name, value)| {
            ["exact", "best", "rule", "verdict", "north"].contains(&name.as_str())
                || holds_an_answer(value)
        }),
        _ => false,
    }
}

/// An example must succeed as it is written, and must ask something that has an answer.
fn assert_answers(command: &str) {
    let arguments = arguments(command);
    assert_ne!(crate::program::text(&arguments), "", "{command}");

    let json = serde_json::from_str(&crate::program::text(&as_json(&arguments))).unwrap();
    assert!(holds_an_answer(&json), "{command}: {json}");
}

#[test]
fn the_commands_in_the_manual_answer() {
    let blocks = blocks("sh");
    let commands = commands(&blocks, "");
    assert!(commands.len() > 15, "only found {commands:?}");

    for command in commands {
        assert_answers(command);
    }
}

#[test]
fn each_bridge_question_has_a_command_that_is_run() {
    let page = read(&in_project("docs/bridge-questions.md"));
    let run = blocks("sh");

    let questions: Vec<_> = page.split("\n## ").skip(1).map(String::from).collect();
    assert!(questions.len() >= 12);
    for question in questions.chunks(1) {
        let own = commands(question, "");
        assert!(!own.is_empty(), "no command in {question:?}");
        assert!(
            own.iter().all(|it| commands(&run, "").contains(it)),
            "{own:?}"
        );
    }
}

#[test]
fn the_manual_shows_what_its_commands_print() {
    let blocks = blocks("console");
    let sessions: Vec<_> = blocks
        .iter()
        .flat_map(|block| block.split("$ "))
        .filter_map(|session| session.split_once('\n'))
        .collect();
    assert!(sessions.len() >= 3, "only found {sessions:?}");

    for (command, shown) in sessions {
        let printed = crate::program::text(&arguments(command));
        assert_eq!(printed.trim_end(), shown.trim_end(), "{command}");
    }
}

#[test]
fn the_examples_in_the_help_answer() {
    let pages = pages_in("assets/help");
    let examples = commands(&pages, "  ");
    assert!(examples.len() > 10, "only found {examples:?}");

    for example in examples {
        assert_answers(example);
    }
}
