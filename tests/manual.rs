//! Runs every `oddsmith` command that the manual and the help show.
#![cfg(all(test, feature = "app"))]

#[path = "support/program.rs"]
mod program;

use std::path::{Path, PathBuf};

fn files_in(folder: &str) -> impl Iterator<Item = PathBuf> {
    std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))
        .unwrap()
        .map(|entry| entry.unwrap().path())
}

fn run(line: &str) -> String {
    let binary = shlex::try_quote(env!("CARGO_BIN_EXE_oddsmith")).unwrap();
    program::text(
        &line
            .strip_prefix("oddsmith ")
            .unwrap()
            .replace("-- oddsmith", &format!("-- {binary}")),
    )
}

/// In an `sh` block each command must succeed. In a `console` block it must also print what follows it.
#[test]
fn the_manual_is_true() {
    let mut commands = 0;
    for page in files_in("docs").chain(files_in(".").filter(|path| path.ends_with("README.md"))) {
        let text = std::fs::read_to_string(&page)
            .unwrap()
            .replace("\r\n", "\n");
        for (language, block) in text
            .split("```")
            .skip(1)
            .step_by(2)
            .filter_map(|block| block.split_once('\n'))
        {
            for line in block
                .lines()
                .filter(|line| language == "sh" && line.starts_with("oddsmith "))
            {
                assert!(!run(line).is_empty(), "{line}");
                commands += 1;
            }
            for (line, shown) in block
                .split("$ ")
                .filter(|_| language == "console")
                .filter_map(|part| part.split_once('\n'))
            {
                assert_eq!(
                    run(line).trim_end(),
                    shown.trim_end(),
                    "{}: {line}",
                    page.display()
                );
                commands += 1;
            }
        }
    }
    assert!(commands > 20, "only {commands} commands were found");
}

#[test]
fn the_examples_in_the_help_run() {
    let pages: Vec<_> = files_in("assets/help")
        .map(|path| std::fs::read_to_string(path).unwrap())
        .collect();
    let examples: Vec<_> = pages
        .iter()
        .flat_map(|page| page.lines())
        .filter(|line| line.starts_with("  oddsmith "))
        .collect();
    assert!(examples.len() > 10);
    examples
        .into_iter()
        .for_each(|line| assert!(!run(line.trim()).is_empty(), "{line}"));
}
