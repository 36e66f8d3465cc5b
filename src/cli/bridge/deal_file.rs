//! Reading the deal that `--file` names, with `--board` or `--nth`.

use std::path::Path;

use rustc_hash::FxHashSet;

use crate::bridge::Boards;
use crate::cli::failure::Failure;
use crate::cli::input::text_of;
use crate::text::{counted, grouped, listed, quoted};

const MOST_LISTED: usize = 12;

/// The boards of the file, or of standard input for `-`.
pub fn read(path: &Path) -> Result<Boards, Failure> {
    let name = quoted(&path.to_string_lossy());
    // Latin-1, PBN's own encoding, differs from UTF-8 only in the fields that are passed over.
    let text =
        text_of(path).map_err(|error| Failure::BadInput(format!("cannot read {name}: {error}")))?;
    if text.trim().is_empty() {
        return Err(Failure::BadInput(format!("{name} is empty")));
    }
    Boards::read(text).map_err(|why| Failure::BadInput(format!("{name}: {why}")))
}

/// The index of the one board that has `label`.
pub fn by_label(boards: &Boards, label: &str) -> Result<usize, Failure> {
    let matching = boards.labelled(label);
    let label = quoted(label.trim());

    let message = match &matching[..] {
        [only] => return Ok(*only),
        [] => format!("there is no board {label}; {}", how_to_choose(boards)),
        several => {
            let places = several.iter().map(|index| (index + 1).to_string());
            format!(
                "{} different deals are board {label}: choose one with --nth {}",
                grouped(several.len()),
                listed(first_few(places), "or")
            )
        }
    };
    Err(Failure::BadInput(message))
}

/// The index of the `nth` board, counting from 1.
pub fn by_place(boards: &Boards, nth: usize) -> Result<usize, Failure> {
    if (1..=boards.count()).contains(&nth) {
        return Ok(nth - 1);
    }
    Err(Failure::BadInput(format!(
        "--nth counts from 1, and the file has {}",
        counted(boards.count() as u64, "deal")
    )))
}

/// What the file has, and the options that reach it all.
pub fn how_to_choose(boards: &Boards) -> String {
    let mut seen = FxHashSet::default();
    let written: Vec<_> = boards.labels().flatten().collect();
    let labels = written.iter().map(String::as_str);
    let labels: Vec<_> = labels.filter(|&label| seen.insert(label)).collect();

    let has = format!("the file has {}", counted(boards.count() as u64, "board"));
    let by_place = format!("--nth, from 1 to {}", grouped(boards.count()));
    match labels.len() {
        0 => format!("{has}, with no label. Choose one with {by_place}"),
        all if all == boards.count() => {
            format!("{has}: {}. Choose one with --board", runs(&labels))
        }
        distinct => {
            let labelled = written.len();
            let mut kinds = vec![format!(
                "{} labelled `{}`",
                grouped(labelled),
                runs(&labels)
            )];
            if distinct > 1 && distinct < labelled {
                kinds[0].push_str(" (some share a label)");
            }
            if labelled < boards.count() {
                kinds.push(format!(
                    "{} with no label",
                    grouped(boards.count() - labelled)
                ));
            }
            format!(
                "{has}: {}. Choose one with --board or with {by_place}",
                kinds.join(", and ")
            )
        }
    }
}

/// `1 to 16, 18, 2-1`.
fn runs(labels: &[&str]) -> String {
    let number = |label: &str| label.parse::<u32>().ok().map(u64::from);
    let runs = labels.chunk_by(|a, b| number(a).is_some_and(|a| number(b) == Some(a + 1)));
    let runs = runs.map(|run| match run {
        [first, _, .., last] => format!("{first} to {last}"),
        _ => run.join(", "),
    });
    first_few(runs).join(", ")
}

fn first_few(mut items: impl Iterator<Item = String>) -> Vec<String> {
    let mut shown: Vec<_> = items.by_ref().take(MOST_LISTED).collect();
    shown.extend(items.next().map(|_| "others".into()));
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shared_and_missing_labels_are_counted() {
        for (file, expected) in [
            (
                "qx|o2|md|SA|md|SK|qx|o2|md|SQ|",
                "3 boards: 2 labelled `2`, and 1 with no label.",
            ),
            (
                "qx|o2|md|SA|qx|o5|md|SK|qx|o2|md|SQ|",
                "3 boards: 3 labelled `2, 5` (some share a label).",
            ),
        ] {
            let advice = how_to_choose(&Boards::read(file.into()).unwrap());
            assert!(advice.contains(expected), "{advice}");
        }
    }
}
