//! The boards of a file. Only one that is chosen needs to have its cards read.

use std::borrow::Cow;
use std::hash::BuildHasher;

use percent_encoding::percent_decode_str;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::board::Record;
use super::cards::PartialDeal;
use super::hand_text::{self, LINE_ENDS, Notation, records};
use super::{Seat, Suit, lin, pbn};
use crate::text::{Span, escaped, is_digits, plain, shortened, span_of};

/// The boards of a file, in its order. A board that several rooms played comes once, and one with
/// no cards does not come. A text that is no list of deals is one board.
#[derive(Default)]
pub struct Boards {
    text: String,
    notation: Notation,
    /// A file with no labels at all has its deals counted from 1.
    has_labels: bool,
    places: Vec<BoardSpan>,
}

/// Where a board is in the text. A file may have a million, so none has a string of its own.
struct BoardSpan {
    /// Empty if it has none.
    label: Span,
    deal: Span,
}

#[derive(Debug, thiserror::Error)]
pub enum UnreadFile {
    #[error("{0}")]
    OtherFormat(String),
    #[error("there is too much text for one deal: give PBN, LIN, or the hands alone")]
    TooLong,
}

impl Boards {
    /// One board's cards take far fewer bytes, however they are written.
    const LONGEST_DEAL: usize = 100_000;

    pub fn read(file: String) -> Result<Self, UnreadFile> {
        // Tabs part the columns of a diagram or a spreadsheet, so one deal is kept as it came.
        let as_one_deal = (file.len() <= Self::LONGEST_DEAL).then(|| file.clone());
        let text = tidied(file);
        let unescaped = unescaped(&text);

        let Some((notation, records)) = records(&text, &unescaped) else {
            if let Some(refusal) = hand_text::refusal_of_format(&text) {
                return Err(UnreadFile::OtherFormat(refusal));
            }
            return as_one_deal.map(Self::only).ok_or(UnreadFile::TooLong);
        };

        let has_labels = records.iter().any(|record| record.label.is_some());
        let is_unescaped = matches!(notation, Notation::Lin);
        let places = places(records, if is_unescaped { &unescaped } else { &text });
        if places.iter().any(|it| it.deal.len() > Self::LONGEST_DEAL) {
            return Err(UnreadFile::TooLong);
        }

        let text = match unescaped {
            Cow::Owned(unescaped) if is_unescaped => unescaped,
            _ => text,
        };
        let mut boards = Self {
            text,
            notation,
            has_labels,
            places,
        };
        boards.drop_other_rooms();
        Ok(boards)
    }

    fn only(text: String) -> Self {
        let (label, deal) = (0..0, 0..text.len());
        Self {
            text,
            notation: Notation::Loose,
            has_labels: false,
            places: vec![BoardSpan { label, deal }],
        }
    }

    pub fn count(&self) -> usize {
        self.places.len()
    }

    /// What the file calls a board, such as `12` or `1-2`. It is safe to show, and may not be unique.
    pub fn label(&self, index: usize) -> Option<String> {
        let written = &self.text[self.places[index].label.clone()];
        match written {
            "" => (!self.has_labels).then(|| (index + 1).to_string()),
            label => Some(tidy_label(label)),
        }
    }

    pub fn labels(&self) -> impl Iterator<Item = Option<String>> {
        (0..self.count()).map(|index| self.label(index))
    }

    /// The indices of the boards that have the label that was `typed`.
    pub fn labelled(&self, typed: &str) -> Vec<usize> {
        let typed = tidy_label(&plain(typed));
        let has_it = |own: String| own.eq_ignore_ascii_case(&typed);
        Vec::from_iter((0..self.count()).filter(|&index| self.label(index).is_some_and(has_it)))
    }

    /// A board's deal, as [`crate::bridge::Facts::add_hand`] reads it.
    pub fn deal(&self, index: usize) -> String {
        let deal = self.written_deal(index);
        match self.notation {
            Notation::Pbn => format!("[Deal \"{deal}\"]"),
            Notation::Lin => format!("md|{deal}|"),
            Notation::Loose => deal.into(),
        }
    }

    fn written_deal(&self, index: usize) -> &str {
        &self.text[self.places[index].deal.clone()]
    }

    /// The same for two writings of a deal, whatever seat and rank they start from.
    fn cards(&self, index: usize) -> Option<PartialDeal> {
        let read = hand_text::read(PartialDeal::default(), Seat::South, &self.deal(index));
        read.ok().map(|(deal, _)| deal.completed())
    }

    /// Two rooms may write one deal in two ways. Reading cards is slow, so it is kept for boards
    /// that look alike and are not written alike.
    fn drop_other_rooms(&mut self) {
        let looks = (0..self.count()).filter_map(|index| Some((self.look(index)?, index)));
        let mut looks: Vec<_> = looks.collect();
        looks.sort_unstable();

        let mut is_repeat = vec![false; self.count()];
        for alike in looks.chunk_by(|a, b| a.0 == b.0).filter(|it| it.len() > 1) {
            let mut writings = FxHashSet::default();
            for &(_, index) in alike {
                is_repeat[index] = !writings.insert((self.label(index), self.written_deal(index)));
            }
            if writings.len() == 1 {
                continue;
            }

            let mut deals = FxHashSet::default();
            for &(_, index) in alike {
                if !is_repeat[index]
                    && let Some(cards) = self.cards(index)
                {
                    is_repeat[index] = !deals.insert((self.label(index), cards));
                }
            }
        }

        let mut is_repeat = is_repeat.into_iter();
        self.places.retain(|_| is_repeat.next() == Some(false));
    }

    /// A hash of a board's written label and of South's cards, in whatever order.
    fn look(&self, index: usize) -> Option<u64> {
        if self.places[index].label.is_empty() {
            return None;
        }
        let deal = self.written_deal(index);
        let south = match self.notation {
            Notation::Pbn | Notation::Loose => pbn::south(deal),
            Notation::Lin => lin::south(deal),
        };
        let cards = south.map_or(0, cards_but_tens);
        Some(FxBuildHasher.hash_one((self.label(index), cards)))
    }
}

/// A bit for each card of `AQ5.K4..` or `SAQ5HK4`. A ten has two spellings, and is left out.
fn cards_but_tens(hand: &str) -> u64 {
    const RANKS: &[u8] = b"AKQJ98765432";

    let (mut cards, mut suit) = (0, 0);
    for c in hand.chars().map(|c| c.to_ascii_uppercase()) {
        if let Some(rank) = RANKS.iter().position(|&rank| char::from(rank) == c) {
            cards |= 1 << (suit * RANKS.len() + rank);
        } else if c == '.' {
            suit = (suit + 1) % Suit::ALL.len();
        } else if let Some(marked) = Suit::marked(c) {
            suit = marked as usize;
        }
    }
    cards
}

/// Each step frees the text before it.
fn tidied(mut text: String) -> String {
    text = plain(&text);
    for line_end in LINE_ENDS {
        if text.contains(line_end) {
            text = text.replace(line_end, "\n");
        }
    }
    text
}

/// A link may have any of its characters escaped. But one that a LIN file's commentary quotes must
/// not add fields to the file.
fn unescaped(text: &str) -> Cow<'_, str> {
    if lin::is_bare(text.trim_start()) && (text.contains("%7C") || text.contains("%7c")) {
        return text.into();
    }
    percent_decode_str(text).decode_utf8_lossy()
}

/// Where `records`, which are slices of `text`, lie in it.
fn places(mut records: Vec<Record>, text: &str) -> Vec<BoardSpan> {
    records.retain(|record| record.deal.is_some());
    records.dedup();

    let place = |record: Record| {
        let label = record.label.map_or(0..0, |label| span_of(label, text));
        let deal = span_of(record.deal?, text);
        Some(BoardSpan { label, deal })
    };
    records.into_iter().filter_map(place).collect()
}

fn tidy_label(label: &str) -> String {
    match label.trim() {
        digits if is_digits(digits) => {
            let zeros = digits.len() - digits.trim_start_matches('0').len();
            shortened(&digits[zeros.min(digits.len() - 1)..])
        }
        label => escaped(&shortened(label)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(file: &str) -> String {
        let boards = Boards::read(file.into()).unwrap();
        Vec::from_iter(boards.labels().map(|label| label.unwrap_or("none".into()))).join(" ")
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
    fn two_writings_of_a_deal_are_one_board() {
        let game = |deal| format!("[Board \"3\"]\n[Deal \"{deal}\"]\n\n");
        let same = ["N:A... - KT2.Q.. -", "s:210k.q.. - a... -"];
        assert_eq!(labels(&same.map(game).concat()), "3");

        let other_north = ["N:A... - KT2.Q.. -", "N:Q... - KT2.Q.. -"];
        assert_eq!(labels(&other_north.map(game).concat()), "3 3");
    }

    #[test]
    fn a_link_may_be_escaped_in_part() {
        let bars = "https://example.org/v?lin=md|1SA%2CSK|ah|Board%2012|\n";
        let none = "https://example.org/v?lin=md%7C1SQ%7Cah%7CBoard%2013%7C\n";
        assert_eq!(labels(bars), "12");
        assert_eq!(labels(&[bars, none].concat()), "12 13");
        assert_eq!(labels("md|1SA|ah|Board%2012|"), "12");
        assert_eq!(labels(&format!("qx|o4|md|1SA|nt|see {none}|")), "4");
    }

    #[test]
    fn links_are_boards_and_labels_stay_text() {
        let link = |number| format!("https://example.org/v?lin=qx%7Co{number}%7Cmd%7CSA%7C\n");
        assert_eq!(labels(&[4, 6].map(link).concat()), "4 6");
        assert_eq!(labels("[Board \"\x1b\"][Deal \"N:A\"]"), "\\u{1b}");
    }
}
