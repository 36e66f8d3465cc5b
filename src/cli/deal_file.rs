//! Reading the deal that `--file` and `--board` name.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::failure::Failure;
use crate::bridge::{self, Board};
use crate::text::{counted, quoted};

const MOST_BYTES: u64 = 64_000_000;
/// One board's cards take far less, however they are written.
const MOST_BYTES_IN_A_DEAL: usize = 100_000;
const MOST_RUNS_LISTED: usize = 12;

/// The boards of the file, or of standard input for `-`. Plain text is one board.
pub(super) fn read(path: &Path) -> Result<Vec<Board>, Failure> {
    let name = quoted(&path.to_string_lossy());
    let bytes = bytes_of(path)
        .map_err(|error| Failure::BadInput(format!("cannot read {name}: {error}")))?;
    let text = decoded(bytes);
    if text.trim().is_empty() {
        return Err(Failure::BadInput(format!("{name} is empty")));
    }

    let mut boards = bridge::boards(&text);
    if boards.is_empty() {
        boards.push(Board {
            number: 1,
            record: text,
        });
    }
    if boards
        .iter()
        .any(|board| board.record.len() > MOST_BYTES_IN_A_DEAL)
    {
        return Err(Failure::BadInput(format!(
            "{name} has too much text for one deal: give PBN, LIN, or the hands alone"
        )));
    }
    Ok(boards)
}

fn bytes_of(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path)?)
    };

    let mut bytes = Vec::new();
    source.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MOST_BYTES {
        let megabytes = MOST_BYTES / 1_000_000;
        return Err(io::Error::other(format!(
            "it is over the limit of {megabytes} MB"
        )));
    }
    Ok(bytes)
}

/// PBN's own encoding is Latin-1, and Windows editors save UTF-16 or add a byte order mark.
pub(super) fn decoded(bytes: Vec<u8>) -> String {
    if let Some(units) = bytes.strip_prefix(b"\xff\xfe") {
        let units = units.as_chunks().0.iter().copied().map(u16::from_le_bytes);
        return String::from_utf16_lossy(&Vec::from_iter(units));
    }

    match String::from_utf8(bytes) {
        Ok(text) => text.trim_start_matches('\u{feff}').into(),
        Err(error) => error.into_bytes().into_iter().map(char::from).collect(),
    }
}

/// The board with that `number`, or else the only one.
pub(super) fn choose(boards: &[Board], number: Option<u32>) -> Result<&Board, Failure> {
    let chosen = match (number, boards) {
        (Some(number), _) => boards.iter().find(|board| board.number == number),
        (None, [only]) => Some(only),
        (None, _) => None,
    };

    chosen.ok_or_else(|| {
        let has = format!(
            "the file has {}: {}",
            counted(boards.len() as u64, "board"),
            listed(boards)
        );
        Failure::BadInput(match number {
            Some(number) => format!("there is no board {number}; {has}"),
            None => format!("{has}. Choose one with --board"),
        })
    })
}

/// `1-16, 18, 20-24`.
fn listed(boards: &[Board]) -> String {
    let runs = boards.chunk_by(|a, b| b.number - a.number == 1);
    let mut runs = runs.map(|run| match run {
        [first, .., last] => format!("{}-{}", first.number, last.number),
        _ => run[0].number.to_string(),
    });

    let mut shown: Vec<_> = runs.by_ref().take(MOST_RUNS_LISTED).collect();
    shown.extend(runs.next().map(|_| "and more".into()));
    shown.join(", ")
}
