//! Portable Bridge Notation 2.1: games of tags such as `[Deal "..."]`, among comments.
//!
//! The reader needs only the `Board` and `Deal` tags. As the standard says, an empty line ends a
//! game, a tag that a game repeats is passed over, `#` is the tag's value in the game before, and
//! `##` starts a value that later games need not repeat. Beyond the standard, it forgives:
//!
//! - a tag's name in any case;
//! - games with no empty line between them, if both tags repeat or there is no `Board`;
//! - a whole file on one line, where a comment cannot hide the first deal;
//! - `#` and `##` in a `Deal` tag, and a `Deal` tag that lacks its quotes or its closing bracket;
//! - a `{` that is never closed, and an unescaped backslash at the end of the tag before the deal.
//!
//! The writer keeps to the export format.

use std::fmt::{self, Write};

use super::board::{NumberedDeal, Record};
use super::{Hand, Seat};
use crate::text::{Mistake, Traced};

/// The lines that a file in the export format starts with.
pub const HEADER: &str = "% PBN 2.1\r\n% EXPORT\r\n";

/// How far a tag's closing quote is sought. The standard allows a line 255 characters.
const LONGEST_VALUE: usize = 1024;

/// Whether `text` starts with a whole tag, a comment or the line that heads a file.
pub fn opens(text: &str) -> bool {
    text.starts_with(['%', '{']) || text.strip_prefix('[').and_then(tag).is_some()
}

/// The games of `text`, whose lines end in `\n`.
pub fn records(text: &str) -> Vec<Record<'_>> {
    let mut boards = Inheritance::default();
    let mut deals = Inheritance::default();

    let mut records = Vec::new();
    for_each_paragraph(text, |tags| {
        records.extend(games(tags).into_iter().map(|game| {
            Record {
                label: boards
                    .value(game.board)
                    .filter(|it| !matches!(*it, "" | "?")),
                deal: deals.value(game.deal).filter(|deal| has_cards(deal)),
            }
        }));
    });
    records
}

fn has_cards(deal: &str) -> bool {
    let hands = deal.split_once(':').map_or(deal, |(_, hands)| hands);
    hands.contains(char::is_alphanumeric)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum TagName {
    Board,
    Deal,
}

/// One game's values, as they are written.
#[derive(Default)]
struct PbnGame<'a> {
    board: Option<&'a str>,
    deal: Option<&'a str>,
}

impl<'a> PbnGame<'a> {
    fn value_mut(&mut self, name: TagName) -> &mut Option<&'a str> {
        match name {
            TagName::Board => &mut self.board,
            TagName::Deal => &mut self.deal,
        }
    }
}

/// What one tag's values hand on to later games.
#[derive(Default)]
struct Inheritance<'a> {
    last: Option<&'a str>,
    /// Whether a game that lacks the tag has the last value too.
    is_standing: bool,
}

impl<'a> Inheritance<'a> {
    /// The value in the next game, in which it is `written` so.
    fn value(&mut self, written: Option<&'a str>) -> Option<&'a str> {
        let Some(written) = written else {
            return self.last.filter(|_| self.is_standing);
        };
        if let Some(value) = written.strip_prefix("##") {
            self.is_standing = true;
            self.last = Some(value.trim());
        } else if written != "#" {
            self.last = Some(written);
        }
        self.last
    }
}

/// The games among tags that have no empty line between them.
fn games<'a>(tags: &[(TagName, &'a str)]) -> Vec<PbnGame<'a>> {
    let count = |name| tags.iter().filter(|tag| tag.0 == name).count();
    let (boards, deals) = (count(TagName::Board), count(TagName::Deal));
    let are_run_together = boards != 1 && deals > 1;

    let mut games = Vec::new();
    let mut game = PbnGame::default();
    for (index, &(name, value)) in tags.iter().enumerate() {
        let leads = name == tags[0].0 || game.value_mut(name).is_some();
        if are_run_together && index > 0 && leads {
            games.push(std::mem::take(&mut game));
        }
        game.value_mut(name).get_or_insert(value);
    }
    games.push(game);
    games
}

/// Visits the `Board` and `Deal` tags from one empty line to the next, but for those in a comment
/// or in another tag's value.
fn for_each_paragraph<'a>(text: &'a str, mut visit: impl FnMut(&[(TagName, &'a str)])) {
    let has_lines = text.contains('\n');
    let last_brace = text.rfind('}');

    let mut tags = Vec::new();
    let mut has_met_a_deal = false;
    let mut rest = text;
    while let Some(found) = rest.find(['[', '{', ';', '%']) {
        let at = text.len() - rest.len() + found;
        let (opening, after) = rest[found..].split_at(1);
        let starts_line = at == 0 || text[..at].ends_with('\n');
        let may_skip_line = has_lines || has_met_a_deal;

        if !tags.is_empty() && has_empty_line(&rest[..found]) {
            visit(&tags);
            tags.clear();
        }

        rest = match opening {
            "{" if last_brace > Some(at) => from('}', after),
            ";" if may_skip_line => from('\n', after),
            "%" if may_skip_line && starts_line => from('\n', after),
            "[" => match tag(after) {
                Some(Tag { name, value, rest }) => {
                    if name.eq_ignore_ascii_case("board") {
                        tags.push((TagName::Board, value.trim()));
                    } else if name.eq_ignore_ascii_case("deal") {
                        tags.push((TagName::Deal, value.trim().trim_matches('"')));
                        has_met_a_deal = true;
                    }
                    rest
                }
                None => after,
            },
            _ => after,
        };
    }

    if !tags.is_empty() {
        visit(&tags);
    }
}

fn has_empty_line(text: &str) -> bool {
    let mut later_lines = text.split_inclusive('\n').skip(1);
    later_lines.any(|line| line.ends_with('\n') && line.trim().is_empty())
}

fn from(closing: char, text: &str) -> &str {
    text.find(closing).map_or("", |at| &text[at..])
}

struct Tag<'a> {
    name: &'a str,
    value: &'a str,
    /// The text after the tag.
    rest: &'a str,
}

/// Reads what follows a `[`. A deal may lack its quotes or its closing bracket.
fn tag(text: &str) -> Option<Tag<'_>> {
    let text = text.trim_start();
    let after_name = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    let name = &text[..text.len() - after_name.len()];

    if let Some((value, rest)) = quoted_value(after_name.trim_start()) {
        return Some(Tag { name, value, rest });
    }

    let is_deal = name.eq_ignore_ascii_case("deal") && after_name.starts_with([' ', '\n', '"']);
    is_deal.then(|| {
        let (value, rest) = after_name.split_once(']').unwrap_or((after_name, ""));
        Tag { name, value, rest }
    })
}

/// The value in `"value" ]`, and the text after the bracket.
fn quoted_value(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('"')?;

    let mut is_escaped = false;
    for (at, c) in text.char_indices().take(LONGEST_VALUE) {
        if c == '\n' {
            break;
        }
        // Not every program escapes a backslash, so one just before the deal escapes nothing.
        if c == '"'
            && (!is_escaped || is_before_a_deal(&text[at + 1..]))
            && let Some(rest) = text[at + 1..].trim_start().strip_prefix(']')
        {
            return Some((&text[..at], rest));
        }
        is_escaped = c == '\\' && !is_escaped;
    }
    None
}

fn is_before_a_deal(text: &str) -> bool {
    let next = text.strip_prefix(']').unwrap_or_default();
    next.trim_start().starts_with("[Deal \"")
}

/// Whether `text` is several hands, as in `AK.Q.J.T - 98...`.
pub fn is_row_of_hands(text: &str) -> bool {
    let has_four_suits = |word: &&str| word.matches('.').count() >= 3;
    let is_hand = |word: &&str| *word == "-" || word.contains('.');
    let is_full = |word: &&str| has_four_suits(word) && word.len() >= Hand::FULL + "...".len();

    let words: Vec<_> = text.split_whitespace().collect();
    // After a full hand, one more word can only be the start of another.
    words.split_last().is_some_and(|(last, earlier)| {
        !earlier.is_empty()
            && earlier.iter().all(is_hand)
            && (is_hand(last) || earlier.iter().any(is_full))
            && words.iter().any(has_four_suits)
    })
}

/// South's hand in the value of a `Deal` tag.
pub fn south(deal: &str) -> Option<&str> {
    let (first, row) = deal.split_once(':')?;
    let mut hands = Seat::named(first.trim())?
        .clockwise()
        .zip(row.split_whitespace());
    hands.find_map(|(seat, hand)| (seat == Seat::South).then_some(hand))
}

/// Cuts up a `row` of hands, which go clockwise from `first`.
pub fn hands(first: Seat, row: &Traced) -> Result<Vec<(Seat, &str)>, Mistake> {
    let hands: Vec<_> = row.as_str().split_whitespace().collect();
    if hands.len() != Seat::ALL.len() {
        let count = hands.len();
        let message = format!("a deal has four hands, not {count}: write - for an unknown one");
        return Err(row.mistake(row.as_str(), message));
    }
    Ok(first.clockwise().zip(hands).collect())
}

/// Adds the 15 tags that the export format demands, in its order, and the empty line that ends a
/// game. It also demands that the hands start at the dealer, and that lines end in CRLF. A tag
/// that does not apply to a board that is only dealt is empty, as `?` would mean "not known".
pub fn write(board: &NumberedDeal, out: &mut impl Write) -> fmt::Result {
    let dealer = board.dealer();

    out.write_str("[Event \"\"]\r\n[Site \"\"]\r\n[Date \"\"]\r\n")?;
    write!(out, "[Board \"{}\"]\r\n", board.number)?;
    out.write_str("[West \"\"]\r\n[North \"\"]\r\n[East \"\"]\r\n[South \"\"]\r\n")?;
    write!(out, "[Dealer \"{dealer}\"]\r\n")?;
    write!(out, "[Vulnerable \"{}\"]\r\n", board.vulnerable().code())?;

    write!(out, "[Deal \"{dealer}")?;
    for seat in dealer.clockwise() {
        out.write_char(if seat == dealer { ':' } else { ' ' })?;
        board.write_hand(seat, out)?;
    }
    out.write_str("\"]\r\n")?;

    out.write_str("[Scoring \"\"]\r\n[Declarer \"\"]\r\n")?;
    out.write_str("[Contract \"\"]\r\n[Result \"\"]\r\n\r\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `B7` stands for a `Board` tag, `Da` for a `Deal` tag and `/` for an empty line.
    fn found(short: &str) -> String {
        let line = |word: &str| match word.split_at(1) {
            ("B", value) => format!("[Board \"{value}\"]\n"),
            ("D", value) => format!("[Deal \"{value}\"]\n"),
            ("/", _) => " \n".into(),
            _ => format!("{word}\n"),
        };
        let text: String = short.split(' ').map(line).collect();

        let records = records(&text).into_iter();
        let found =
            records.filter_map(|it| Some(format!("{}={}", it.label.unwrap_or(""), it.deal?)));
        Vec::from_iter(found).join(" ")
    }

    #[test]
    fn each_deal_has_the_label_of_its_own_game() {
        for (short, expected) in [
            ("B7 Da / B9 Db", "7=a 9=b"),
            ("Da B7 / Db B9", "7=a 9=b"),
            ("Da / B9 Db", "=a 9=b"),
            ("B7 / Da / B? Db", "=a =b"),
            ("B7 ;note / Da", "=a"),
            ("B7 { / } Da", "7=a"),
            ("B D / B1 DN:... / B2 D? / B1-2 Da", "1-2=a"),
        ] {
            assert_eq!(found(short), expected, "{short}");
        }
    }

    #[test]
    fn a_value_is_inherited() {
        for (short, expected) in [
            ("B7 Da / B# Db / Dc / B# D#", "7=a 7=b =c 7=c"),
            ("B##7 Da / Db / B8 Dc / Dd", "7=a 7=b 8=c 8=d"),
            ("B# Da", "=a"),
        ] {
            assert_eq!(found(short), expected, "{short}");
        }
    }

    #[test]
    fn a_repeated_tag_is_passed_over_unless_games_are_run_together() {
        for (short, expected) in [
            ("B7 B8 Da / B9 Db B10 / B11 Dc Dd", "7=a 9=b 11=c"),
            ("B7 Da B9 Db", "7=a 9=b"),
            ("Da B7 Db B9", "7=a 9=b"),
            ("B7 Da Db B8 B9 Dc", "7=a =b 9=c"),
            ("Da Db", "=a =b"),
        ] {
            assert_eq!(found(short), expected, "{short}");
        }
    }
}
