//! The boards of a PBN or LIN file. Only a board that is chosen has its cards read.

use std::collections::BTreeMap;

use super::formats::DealField;
use super::{lin, pbn};

pub(crate) struct Board {
    pub(crate) number: u32,
    /// Its deal, as [`crate::bridge::Facts::add_hand`] reads it, once for each room that played it.
    pub(crate) record: String,
}

/// The boards of `text` in order of number, or none if it is neither PBN nor LIN. Unless the file
/// numbers them all, they are counted from 1.
pub(crate) fn boards(text: &str) -> Vec<Board> {
    let tags = if lin::opens(text.trim_start()) {
        Vec::new()
    } else {
        pbn::deals(text)
    };

    if tags.is_empty() {
        gathered(lin::deals(text), |deal| format!("md|{deal}|"))
    } else {
        gathered(tags, |deal| {
            format!("[Deal \"{}\"]\n", deal.trim().trim_matches('"'))
        })
    }
}

fn gathered(mut deals: Vec<DealField>, record_of: fn(&str) -> String) -> Vec<Board> {
    if deals.iter().any(|deal| deal.board.is_none()) {
        deals.dedup_by_key(|deal| deal.value);
        for (deal, number) in deals.iter_mut().zip(1..) {
            deal.board = Some(number);
        }
    }
    deals.dedup_by_key(|deal| (deal.board, deal.value));

    let mut records = BTreeMap::<u32, String>::new();
    for DealField { board, value, .. } in deals {
        *records.entry(board.unwrap_or(1)).or_default() += &record_of(value);
    }
    let boards = records.into_iter();
    boards
        .map(|(number, record)| Board { number, record })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_deal_has_the_number_that_its_file_gives_it() {
        for (text, numbers) in [
            (
                "[Board \"7\"]\n[Deal \"a\"]\n\n[Board \"9\"]\n[Deal \"b\"]",
                [7, 9],
            ),
            (
                "[Deal \"a\"]\r\n[Board \"7\"]\r\n\r\n[Deal \"b\"]\r\n[Board \"9\"]",
                [7, 9],
            ),
            (
                "[Board \"7\"][Deal \"a\"]{[Board \"8\"]}[Board \"9\"][Deal \"b\"]",
                [7, 9],
            ),
            ("[Deal \"a\"]\n\n[Board \"9\"]\n[Deal \"b\"]", [1, 2]),
            ("qx|o7|md|a|ah|Board 7|qx|c7|md|a|qx|o9|md|b|", [7, 9]),
            ("md|a|ah|Board 7|md|b|ah|Board 9|", [7, 9]),
            ("ah|Board 7|md|a|ah|Board 9|md|b|", [7, 9]),
            ("md|a|md|a|md|b|", [1, 2]),
        ] {
            let [first, second] = &boards(text)[..] else {
                panic!("not two boards in {text}");
            };
            assert_eq!([first.number, second.number], numbers, "{text}");
            assert!(
                first.record.contains("a\"") || first.record == "md|a|",
                "{text}"
            );
        }
    }
}
