//! What each command printed for scripts when it was released. A later release may add CSV columns
//! at the end and JSON fields anywhere, and nothing else may change.

use serde_json::Value;

/// Each entry is a command line after `$ oddsmith `, and then what it printed.
const RELEASED: &str = include_str!("../data/released-output.txt");

struct Entry {
    line: &'static str,
    released: &'static str,
}

fn entries(format: &str) -> Vec<Entry> {
    let flag = format!("--format {format}");
    let entries: Vec<_> = RELEASED
        .split("$ oddsmith ")
        .filter_map(|entry| entry.split_once('\n'))
        .filter(|(line, _)| line.contains(&flag))
        .map(|(line, released)| Entry { line, released })
        .collect();

    assert!(entries.len() > 30, "only {} entries", entries.len());
    entries
}

/// The output of `line`, in which `ODDSMITH` stands for the program's own path.
fn printed(line: &str) -> String {
    let binary = shlex::try_quote(env!("CARGO_BIN_EXE_oddsmith")).unwrap();
    crate::program::text(&line.replace("ODDSMITH", &binary)).replace(&*binary, "ODDSMITH")
}

fn records(text: &str) -> Vec<Vec<String>> {
    csv::ReaderBuilder::new()
        .has_headers(false)
        .from_reader(text.as_bytes())
        .deserialize()
        .map(Result::unwrap)
        .collect()
}

/// Whether `now` is `released` with, at most, more fields in its objects.
fn extends(now: &Value, released: &Value) -> bool {
    match (now, released) {
        (Value::Object(now), Value::Object(released)) => released
            .iter()
            .all(|(key, old)| now.get(key).is_some_and(|new| extends(new, old))),
        (Value::Array(now), Value::Array(released)) => {
            now.len() == released.len()
                && now.iter().zip(released).all(|(new, old)| extends(new, old))
        }
        _ => now == released,
    }
}

#[test]
fn csv_keeps_its_released_columns() {
    for Entry { line, released } in entries("csv") {
        let now = records(&printed(line));
        let released = records(released);

        assert_eq!(now.len(), released.len(), "{line}");
        for (new, old) in now.iter().zip(&released) {
            assert!(new.starts_with(old), "{line}: {old:?} is now {new:?}");
        }
    }
}

#[test]
fn json_keeps_its_released_fields() {
    for Entry { line, released } in entries("json") {
        let now: Value = serde_json::from_str(&printed(line)).unwrap();
        let released: Value = serde_json::from_str(released).unwrap();

        assert!(extends(&now, &released), "{line}: {released} is now {now}");
    }
}
