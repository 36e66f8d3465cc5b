//! Portable Bridge Notation: tags such as `[Deal "..."]`, among comments and other lines.

use super::formats::DealField;

/// How far a tag's closing quote is sought. The standard allows a line 255 characters.
const LONGEST_VALUE: usize = 1024;

struct Tag<'a> {
    name: &'a str,
    value: &'a str,
    /// The text after the tag.
    rest: &'a str,
}

/// Whether `text` starts with a whole tag, a comment or the line that heads a file.
pub(super) fn opens(text: &str) -> bool {
    text.starts_with(['%', '{']) || text.strip_prefix('[').and_then(tag).is_some()
}

/// The `Deal` tags of `text`, but for those in a comment or in another tag's value. Each has the
/// number in the `Board` tag of its game.
pub(super) fn deals(text: &str) -> Vec<DealField<'_>> {
    let has_lines = text.contains('\n');
    let last_brace = text.rfind('}');

    let mut deals = Vec::new();
    let mut game = Game::default();
    let mut rest = text;
    while let Some(found) = rest.find(['[', '{', ';', '%']) {
        let at = text.len() - rest.len() + found;
        let (opening, after) = rest[found..].split_at(1);
        let starts_line = at == 0 || text[..at].ends_with('\n');

        if has_empty_line(&rest[..found]) {
            game.end();
        }

        // In a file that was run into one line, such a comment would hide the only deal.
        let may_skip_line = has_lines || !deals.is_empty();

        rest = match opening {
            "{" if last_brace > Some(at) => past('}', after),
            ";" if may_skip_line => past('\n', after),
            "%" if may_skip_line && starts_line => past('\n', after),
            "[" => match tag(after) {
                Some(Tag { name, value, rest }) => {
                    // A `#` stands for the value that the tag had in the game before.
                    let is_repeat = value == "#" && !deals.is_empty();
                    if name.eq_ignore_ascii_case("deal") && !is_repeat {
                        let board = game.add_deal(deals.len());
                        deals.push(DealField { name, value, board });
                    }
                    if name.eq_ignore_ascii_case("board")
                        && let Some(index) = game.add_board(value)
                    {
                        deals[index].board = game.board;
                    }
                    rest
                }
                None => after,
            },
            _ => after,
        };
    }
    deals
}

/// What has been seen of one game's tags, which may come in any order. An empty line ends a game,
/// and so does a tag that it has already.
#[derive(Default)]
struct Game {
    board: Option<u32>,
    board_before: Option<u32>,
    /// The index of its deal.
    deal: Option<usize>,
}

impl Game {
    fn end(&mut self) {
        self.board_before = self.board.take().or(self.board_before);
        self.deal = None;
    }

    /// Returns the board's number, if that is known yet.
    fn add_deal(&mut self, index: usize) -> Option<u32> {
        if self.deal.is_some() {
            self.end();
        }
        self.deal = Some(index);
        self.board
    }

    /// Returns the index of the board's deal, if that came first.
    fn add_board(&mut self, value: &str) -> Option<usize> {
        if self.board.is_some() {
            self.end();
        }
        self.board = match value.trim() {
            "#" => self.board_before,
            number => number.parse().ok(),
        };
        self.deal
    }
}

fn has_empty_line(text: &str) -> bool {
    let mut later_lines = text.split_inclusive('\n').skip(1);
    later_lines.any(|line| line.ends_with('\n') && line.trim().is_empty())
}

fn past(closing: char, text: &str) -> &str {
    text.split_once(closing).map_or("", |(_, rest)| rest)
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
