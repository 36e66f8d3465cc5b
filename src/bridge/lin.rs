//! LIN, the format of Bridge Base Online: a row of fields, each written `name|value|`.
//!
//! The reader needs only `md`, the deal; `ah`, the heading that is shown with it; and `qx`, which
//! starts a board and may be no more than a serial number. It forgives:
//!
//! - a field's name in any case, after a line break or the address of a link;
//! - a heading before its `qx`, before its deal or after it, and boards with no `qx`;
//! - a deal with no dealer, or with fewer than four hands;
//! - a lost bar before the only deal.

use std::fmt::{self, Write};

use super::board::{NumberedDeal, Record, Vulnerable};
use super::{Seat, Suit};
use crate::text::{Mistake, Traced, is_digits};

const NAME_LENGTH: usize = 2;

/// Whether `text` is LIN from its start, bare or in a link.
pub fn opens(text: &str) -> bool {
    text.split_once('|').is_some_and(|(first, _)| {
        field_name(first).is_some_and(|name| name == first || first.contains("lin="))
    })
}

/// Whether `text` is LIN from its start, and in no link.
pub fn is_bare(text: &str) -> bool {
    text.split_once('|')
        .is_some_and(|(first, _)| field_name(first) == Some(first))
}

/// The fields of one board.
#[derive(Default)]
struct Fields<'a> {
    serial: Option<&'a str>,
    heading: Option<&'a str>,
    deal: Option<&'a str>,
}

impl<'a> Fields<'a> {
    fn record(self) -> Record<'a> {
        Record {
            label: self.heading.or(self.serial),
            deal: self.deal.filter(|deal| has_cards(deal)),
        }
    }
}

/// A field that the reader needs, with its label or its deal.
enum LinField<'a> {
    Serial(Option<&'a str>),
    Heading(&'a str),
    Deal(&'a str),
}

/// The value of another field is never taken for a name.
fn fields(text: &str) -> Vec<LinField<'_>> {
    let mut fields = Vec::new();

    let mut pieces = text.split('|');
    while let Some(piece) = pieces.next() {
        let Some(name) = field_name(piece) else {
            continue;
        };
        let Some(value) = pieces.next() else { break };

        if name.eq_ignore_ascii_case("qx") {
            fields.push(LinField::Serial(serial_label(value)));
        } else if name.eq_ignore_ascii_case("md") {
            fields.push(LinField::Deal(value));
        } else if name.eq_ignore_ascii_case("ah") {
            fields.extend(heading_label(value).map(LinField::Heading));
        }
    }
    fields
}

/// A heading just before a `qx` may end one board or start the next. It starts the next in a file
/// that opens with a heading and has none after its last deal.
fn put_serials_first(fields: &mut [LinField]) {
    let last = fields.iter().rfind(|it| !matches!(it, LinField::Serial(_)));
    if let (Some(LinField::Heading(_)), Some(LinField::Deal(_))) = (fields.first(), last) {
        for at in (1..fields.len()).rev() {
            if let [LinField::Heading(_), LinField::Serial(_)] = fields[at - 1..=at] {
                fields.swap(at - 1, at);
            }
        }
    }
}

/// The boards of `text`.
pub fn records(text: &str) -> Vec<Record<'_>> {
    let mut fields = fields(text);
    put_serials_first(&mut fields);

    let has_a_deal = fields.iter().any(|it| matches!(it, LinField::Deal(_)));

    let mut boards = Vec::new();
    let mut board = Fields::default();
    for field in fields {
        match field {
            LinField::Serial(label) => {
                boards.push(std::mem::take(&mut board).record());
                board.serial = label;
            }
            LinField::Deal(deal) => {
                if board.deal.is_some() {
                    boards.push(std::mem::take(&mut board).record());
                }
                board.deal = Some(deal);
            }
            LinField::Heading(label) => {
                if board.deal.is_some() && board.heading.is_some_and(|own| own != label) {
                    boards.push(std::mem::take(&mut board).record());
                }
                board.heading = Some(label);
            }
        }
    }

    if !has_a_deal {
        board.deal = deal_out_of_step(text);
    }
    boards.push(board.record());
    boards
}

/// After a lost bar, names are taken for values. A deal can still be told by its dealer's number.
fn deal_out_of_step(text: &str) -> Option<&str> {
    let (_, rest) = text.split_once("|md|")?;
    let (deal, _) = rest.split_once('|')?;
    (deal.starts_with(['1', '2', '3', '4']) && !rest.contains("|md|")).then_some(deal)
}

/// The 12 of `o12` or `o12,Board 12`, for the open room.
fn serial_label(serial: &str) -> Option<&str> {
    let mut runs = serial.split(|c: char| !c.is_ascii_digit());
    runs.find(|run| !run.is_empty())
}

/// The 12 of `Round 3, Board No. 12`, of `12`, or of `Rozdanie 12` in any language.
fn heading_label(heading: &str) -> Option<&str> {
    const OTHER_COUNTS: [&str; 16] = [
        "trick", "round", "session", "segment", "set", "match", "table", "lesson", "chapter",
        "part", "page", "down", "made", "making", "ns", "ew",
    ];

    if after_board_word(heading).is_some() {
        return named_label(heading);
    }

    let heading = heading.trim();
    let (word, rest) = heading.split_at(heading.find(|c: char| !c.is_alphabetic())?);
    let counts_boards = !OTHER_COUNTS.iter().any(|it| word.eq_ignore_ascii_case(it));
    Some(from_number(rest)).filter(|label| counts_boards && is_digits(label))
}

/// The same, but only after a word for a board.
pub fn named_label(heading: &str) -> Option<&str> {
    let label = from_number(after_board_word(heading)?)
        .split(is_gap)
        .next()?;
    Some(label.trim_end_matches('.')).filter(|label| label.contains(|c: char| c.is_ascii_digit()))
}

fn after_board_word(heading: &str) -> Option<&str> {
    const BOARD_WORDS: [&str; 11] = [
        "board", "deal", "hand", "problem", "donne", "spel", "spiel", "bord", "mano", "bd", "brd",
    ];

    let lower = heading.to_ascii_lowercase();
    BOARD_WORDS
        .iter()
        .find_map(|word| Some(&heading[lower.find(word)? + word.len()..]))
}

/// A link may have `+` for a space.
fn is_gap(c: char) -> bool {
    c.is_whitespace() || "+,:#".contains(c)
}

/// `text` without the gap and the `No.` that may lead up to a number.
fn from_number(text: &str) -> &str {
    const NUMBER_WORDS: [&str; 8] = ["number", "nummer", "num", "no", "nr", "n°", "nº", "n."];

    let is_lead = |c| is_gap(c) || ".-".contains(c);
    let text = text.trim_start_matches(is_lead);
    let after_word = NUMBER_WORDS.iter().find_map(|word| {
        let (start, rest) = text.split_at_checked(word.len())?;
        start.eq_ignore_ascii_case(word).then_some(rest)
    });
    after_word.unwrap_or(text).trim_start_matches(is_lead)
}

/// The name that `piece` ends in. A link's address or a line break may come before it.
fn field_name(piece: &str) -> Option<&str> {
    let mut words = piece.trim_end().rsplit(|c: char| !c.is_alphanumeric());
    words
        .next()
        .filter(|word| word.len() == NAME_LENGTH && word.chars().all(|c| c.is_ascii_alphabetic()))
}

fn without_dealer(deal: &str) -> &str {
    let deal = deal.trim().trim_end_matches(',');
    deal.strip_prefix(['0', '1', '2', '3', '4']).unwrap_or(deal)
}

fn has_cards(deal: &str) -> bool {
    without_dealer(deal).contains(|c: char| c.is_alphanumeric() && Suit::marked(c).is_none())
}

/// South's hand in an `md` field.
pub fn south(deal: &str) -> Option<&str> {
    without_dealer(deal).split(',').next()
}

/// Cuts up an `md` field: the dealer's number, then hands clockwise from South.
pub fn hands(field: &Traced) -> Result<Vec<(Seat, &str)>, Mistake> {
    let hands: Vec<_> = without_dealer(field.as_str()).split(',').collect();
    if hands.len() > Seat::ALL.len() {
        let message = format!("a deal has four hands, not {}", hands.len());
        return Err(field.mistake(field.as_str(), message));
    }
    Ok(Seat::South.clockwise().zip(hands).collect())
}

/// Adds one line. Some programs find a board only by its players' names, in `pn`.
pub fn write(board: &NumberedDeal, out: &mut impl Write) -> fmt::Result {
    let number = board.number;
    let dealer = match board.dealer() {
        Seat::South => 1,
        Seat::West => 2,
        Seat::North => 3,
        Seat::East => 4,
    };
    let vulnerable = match board.vulnerable() {
        Vulnerable::Neither => 'o',
        Vulnerable::NorthSouth => 'n',
        Vulnerable::EastWest => 'e',
        Vulnerable::Both => 'b',
    };

    write!(out, "qx|o{number}|pn|South,West,North,East|st||md|{dealer}")?;
    for seat in Seat::South.clockwise() {
        if seat != Seat::South {
            out.write_char(',')?;
        }
        for (suit, initial) in Suit::ALL.into_iter().zip(['S', 'H', 'D', 'C']) {
            out.write_char(initial)?;
            board.write_holding(seat, suit, out)?;
        }
    }
    writeln!(out, "|rh||ah|Board {number}|sv|{vulnerable}|pg||")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deal_goes_by_its_heading_or_else_its_serial() {
        for (text, expected) in [
            ("qx|o1|md|a|ah|Board 7|qx|o2|md|k|ah|Board 9|", "7=a 9=k"),
            ("qx|o1|ah|Board 7|md|a|qx|o2|ah|Board 9|md|k|", "7=a 9=k"),
            (
                "qx|o7|md|a|ah|Board 7|ah|Trick 3|ah|Board 7|qx|c9|md|k|",
                "7=a 9=k",
            ),
            ("md|a|ah|Round 1, Board+7|md|k|ah|Donne 9|", "7=a 9=k"),
            ("ah|Board 7|qx|o1|md|a|ah|Board 9|qx|o2|md|k|", "7=a 9=k"),
            ("ah|Board 7|qx|o1|md|a|ah|Board 7|qx|c1|md|a|", "7=a 7=a"),
            (
                "ah|Deal 1|qx|o1|md|a|ah|Bd 7|qx|o2|md|k|ah|Bd.9|",
                "7=a 9=k",
            ),
            ("qx|o1|md|a|ah|Mano 2|qx|o2|md|k|ah|Board No. 1|", "2=a 1=k"),
            (
                "qx|o1|md|a|ah|Rozdanie nr 2|qx|o2|md|k|ah|Leosztás#1|",
                "2=a 1=k",
            ),
            ("ah|Session 3|qx|o1|md|a|qx|o2|md|k|ah|Down 1|", "1=a 2=k"),
            ("ah|Board 7|md|a|ah|Board 1-2|md|k|", "7=a 1-2=k"),
            ("qx|o7|md|a|ah|South plays 4S|md|k|", "7=a =k"),
            ("qx|o1|md||qx|o2|md|3SHDC,,,|qx|o3|qx|o4|md|a|", "4=a"),
        ] {
            let records = records(text).into_iter();
            let found =
                records.filter_map(|it| Some(format!("{}={}", it.label.unwrap_or(""), it.deal?)));
            assert_eq!(Vec::from_iter(found).join(" "), expected, "{text}");
        }
    }
}
