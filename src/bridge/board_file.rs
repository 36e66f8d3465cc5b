//! The boards of a file. Only one that is chosen needs to have its cards read.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Seat;
use super::board::Record;
use super::cards::PartialDeal;
use super::hand_text::{self, LINE_ENDS, Notation, records};
use crate::text::{escaped, is_digits, plain, shortened};

pub struct Board {
    /// What the file calls it, such as `12` or `1-2`. It is safe to show, and may not be unique.
    pub label: Option<String>,
    /// Its deal, as [`crate::bridge::Facts::add_hand`] reads it.
    pub text: String,
}

impl Board {
    /// One board's cards take far fewer bytes, however they are written.
    pub const LONGEST_TEXT: usize = 100_000;

    pub fn is_labelled(&self, typed: &str) -> bool {
        let own = self.label.as_ref();
        own.is_some_and(|own| own.eq_ignore_ascii_case(&tidy_label(typed)))
    }

    /// The same for two writings of a deal, whatever seat and rank they start from.
    fn cards(&self) -> Option<PartialDeal> {
        let text = Some(&self.text).filter(|text| text.len() <= Self::LONGEST_TEXT)?;
        let (deal, _) = hand_text::read(PartialDeal::default(), Seat::South, text).ok()?;
        Some(deal.completed())
    }
}

/// The boards of a PBN or LIN file, in its order. A board that several rooms played comes once, and
/// one with no cards does not come. Any other text is one board.
pub fn boards(file: &str) -> Vec<Board> {
    let mut text = plain(file);
    for line_end in LINE_ENDS {
        if text.contains(line_end) {
            text = text.replace(line_end, "\n");
        }
    }
    let is_link = !text.contains('|') && (text.contains("%7C") || text.contains("%7c"));
    let unescaped = if is_link {
        percent_decode_str(&text).decode_utf8_lossy()
    } else {
        Cow::from(&text)
    };

    match records(&text, &unescaped) {
        Some((notation, records)) => without_other_rooms(labelled(records, notation)),
        None => vec![Board {
            label: Some("1".into()),
            text: file.into(),
        }],
    }
}

/// A file with no labels at all has its deals counted from 1.
fn labelled(mut records: Vec<Record>, notation: Notation) -> Vec<Board> {
    let has_labels = records.iter().any(|record| record.label.is_some());
    records.retain(|record| record.deal.is_some());
    records.dedup();

    let mut seen = FxHashSet::default();
    records.retain(|record| record.label.is_none() || seen.insert(*record));

    let board = |(record, number): (Record, usize)| {
        let label = match record.label {
            None if !has_labels => Some(number.to_string()),
            label => label.map(tidy_label),
        };
        let text = match notation {
            Notation::Pbn => format!("[Deal \"{}\"]", record.deal?),
            Notation::Lin => format!("md|{}|", record.deal?),
        };
        Some(Board { label, text })
    };
    records.into_iter().zip(1..).filter_map(board).collect()
}

fn tidy_label(label: &str) -> String {
    let label = plain(label);
    match label.trim() {
        digits if is_digits(digits) && digits.len() > 1 => {
            let (leading, last) = digits.split_at(digits.len() - 1);
            shortened(&[leading.trim_start_matches('0'), last].concat())
        }
        label => escaped(&shortened(label)),
    }
}

/// Two rooms may write one deal in two ways, so boards that share a label have their cards read.
fn without_other_rooms(mut boards: Vec<Board>) -> Vec<Board> {
    let mut uses = FxHashMap::<Option<String>, usize>::default();
    for board in boards.iter().filter(|board| board.label.is_some()) {
        *uses.entry(board.label.clone()).or_default() += 1;
    }

    let mut seen = FxHashSet::default();
    boards.retain(|board| {
        let is_shared = uses.get(&board.label).is_some_and(|&uses| uses > 1);
        let cards = is_shared.then(|| board.cards()).flatten();
        cards.is_none_or(|cards| seen.insert((board.label.clone(), cards)))
    });
    boards
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(file: &str) -> String {
        let labels = boards(file).into_iter().map(|board| board.label);
        Vec::from_iter(labels.map(|label| label.unwrap_or("none".into()))).join(" ")
    }

    #[test]
    fn deals_are_counted_only_in_a_file_with_no_labels() {
        assert_eq!(labels("md|SA|md|SA|md|SK|"), "1 2");
        assert_eq!(labels("md|SA|qx|o9|md|SK|"), "none 9");
        assert_eq!(labels("[Board \"2\"]\n\n[Deal \"N:A... - - -\"]"), "none");
    }

    #[test]
    fn a_label_comes_again_only_with_another_deal() {
        let file = "qx|o07|md|SAK|qx|o8|md|SAK|qx|c7|md|1SKA,,,|qx|c8|md|SAK|qx|o7|md|SQ|";
        assert_eq!(labels(file), "7 8 7");
    }

    #[test]
    fn links_are_boards_and_labels_stay_text() {
        let link = |number| format!("https://example.org/v?lin=qx%7Co{number}%7Cmd%7CSA%7C\n");
        assert_eq!(labels(&[4, 6].map(link).concat()), "4 6");
        assert_eq!(labels("[Board \"\x1b\"][Deal \"N:A\"]"), "\\u{1b}");
    }
}
