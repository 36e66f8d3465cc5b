//! Hands side by side, as newspapers draw a deal: a suit a line, under the names of the seats.

use std::fmt::{self, Write};

use super::holdings;
use super::ranks::{VOID_WORDS, card_count};
use super::seats::{self, SeatName};
use super::written::WrittenHand;
use crate::bridge::{Hand, NumberedDeal, Scale, Seat, Suit};
use crate::text::{Mistake, Traced, quoted, span_of};

/// The least space that parts two columns.
pub const GAP: &str = "  ";

/// One hand's holdings, from spades down.
type DiagramHand<'a> = Vec<&'a str>;

/// The hands of one row of the diagram.
struct DiagramRow<'a> {
    /// `None` if no line above names them.
    seats: Option<Vec<Seat>>,
    columns: Vec<DiagramHand<'a>>,
    /// The line above, unless it belongs to a band.
    caption: Option<&'a str>,
}

/// The hands of `text`, or `None` if it has none side by side.
pub fn hands(text: &Traced) -> Result<Option<Vec<WrittenHand>>, Mistake> {
    let (bands, other_lines) = bands(text.as_str());
    let Some(middle) = bands.iter().position(DiagramRow::is_side_by_side) else {
        return Ok(None);
    };

    // The dealer, the auction and the lead are passed over, but cards must not be.
    if let Some(line) = other_lines.iter().find(|line| has_cards(text, line)) {
        let message = format!(
            "{} is in no hand of the diagram: give each hand four lines, one a suit",
            quoted(line)
        );
        return Err(text.mistake(line, message));
    }

    let mut hands: Vec<WrittenHand> = Vec::new();
    for (index, band) in bands.iter().enumerate() {
        let Some(seats) = band.seats.clone().or_else(|| band.seats_at(index, middle)) else {
            let message = "the seats of these hands are unclear: put their English names, such as \
                           West, on a line above";
            return Err(text.mistake(band.columns[0][0], message));
        };

        for (seat, column) in seats.into_iter().zip(&band.columns) {
            if hands.iter().any(|hand| hand.seat == seat) {
                return Err(seats::second_hand(text, column[0], seat));
            }
            hands.push(holdings::hand(seat, &stacked(text, column))?);
        }
    }
    Ok(Some(hands))
}

impl DiagramRow<'_> {
    /// With no names above it, `♠A ♠K` may be two cards of one hand.
    fn is_side_by_side(&self) -> bool {
        let is_card_by_card = || {
            let mut holdings = self.columns.iter().flatten();
            self.columns.len() * Suit::ALL.len() <= Hand::FULL
                && holdings.all(|holding| card_count(without_mark(holding)) == 1)
        };
        self.columns.len() > 1 && (self.seats.is_some() || !is_card_by_card())
    }

    /// The seats by the compass, where the band at `middle` has West and East.
    fn seats_at(&self, index: usize, middle: usize) -> Option<Vec<Seat>> {
        // Any other caption may name the seats in a way that is not understood.
        let is_about_board = |caption: &str| {
            let caption = caption.to_ascii_lowercase();
            ["dealer", "vul", "board"]
                .iter()
                .any(|word| caption.contains(word))
        };
        if !self.caption.is_none_or(is_about_board) {
            return None;
        }

        match self.columns.len() {
            1 if index + 1 == middle => Some(vec![Seat::North]),
            2 if index == middle => Some(vec![Seat::West, Seat::East]),
            1 if index == middle + 1 => Some(vec![Seat::South]),
            _ => None,
        }
    }
}

/// The bands of `text`, and the lines that are in none.
fn bands(text: &str) -> (Vec<DiagramRow<'_>>, Vec<&str>) {
    let lines = text.lines().map(str::trim);
    let lines: Vec<_> = lines.filter(|line| !line.is_empty()).collect();

    let mut bands = Vec::new();
    let mut other_lines = Vec::new();
    let mut caption = None;
    let mut rest = &lines[..];
    while let Some((&line, later)) = rest.split_first() {
        let seats = caption.and_then(named_seats);
        let width = match &seats {
            Some(seats) => seats.len(),
            None => marks(line, Suit::Spades).len(),
        };

        let side_by_side = columns(rest, width).map(|columns| (columns, Suit::ALL.len()));
        let unfolded = || {
            Some((
                unfolded_columns(rest, seats.as_ref()?.len())?,
                width * Suit::ALL.len(),
            ))
        };

        if let Some((columns, height)) = side_by_side.or_else(unfolded) {
            bands.push(DiagramRow {
                seats,
                columns,
                caption: caption.take(),
            });
            rest = &rest[height..];
        } else {
            other_lines.push(line);
            caption = Some(line);
            rest = later;
        }
    }
    (bands, other_lines)
}

/// The seats of a line such as `West (dealer)    East`.
fn named_seats(line: &str) -> Option<Vec<Seat>> {
    let mut seats = Vec::new();
    let mut rest = line;
    while !rest.is_empty() {
        let name = SeatName::starting(rest)?;
        seats.push(name.seat);
        rest = name.rest.trim_start_matches([' ', ':']);
    }
    Some(seats)
}

/// Copying a table may leave a holding a line: hand after hand, or suit after suit.
fn unfolded_columns<'a>(lines: &[&'a str], width: usize) -> Option<Vec<DiagramHand<'a>>> {
    let lines = lines.get(..width * Suit::ALL.len())?;
    let has_spades = |line: &str| marks(line, Suit::Spades).first() == Some(&0);
    let is_by_suit = has_spades(lines.get(1)?);

    let column = |place: usize| {
        let (first, step) = if is_by_suit {
            (place, width)
        } else {
            (place * Suit::ALL.len(), 1)
        };
        let own: Vec<_> = lines[first..].iter().step_by(step).copied().collect();
        columns(&own, 1).filter(|_| has_spades(own[0]))?.pop()
    };
    (0..width).map(column).collect()
}

/// The first four of `lines`, if each holds `width` holdings.
fn columns<'a>(lines: &[&'a str], width: usize) -> Option<Vec<DiagramHand<'a>>> {
    if !(1..=Seat::ALL.len()).contains(&width) {
        return None;
    }

    let mut columns = vec![Vec::new(); width];
    for (suit, line) in Suit::ALL.into_iter().zip(lines.get(..Suit::ALL.len())?) {
        for (column, cell) in columns.iter_mut().zip(cells(line, suit, width)?) {
            column.push(cell);
        }
    }
    Some(columns)
}

/// Cuts `line` at the marks of `suit`, or else at its gaps.
fn cells(line: &str, suit: Suit, width: usize) -> Option<Vec<&str>> {
    let starts = marks(line, suit);
    let ends = starts.iter().skip(1).copied().chain([line.len()]);

    let cells: Vec<_> = if starts.len() == width && starts.first() == Some(&0) {
        let bounds = starts.iter().zip(ends);
        bounds.map(|(&start, end)| &line[start..end]).collect()
    } else {
        line.split(GAP).collect()
    };

    let cells: Vec<_> = cells
        .into_iter()
        .map(without_compass)
        .filter(|cell| !cell.is_empty())
        .collect();
    (cells.len() == width && cells.iter().all(|cell| is_holding(cell))).then_some(cells)
}

/// Where `line` marks `suit`: by symbol, or if it has none by a letter that starts a word.
fn marks(line: &str, suit: Suit) -> Vec<usize> {
    let is_mark = |&(at, c): &(usize, char)| {
        let is_initial = c.is_ascii_uppercase() && (at == 0 || line[..at].ends_with(' '));
        Suit::marked(c) == Some(suit) && (!c.is_ascii() || (is_initial && line.is_ascii()))
    };
    let marks = line.char_indices().filter(is_mark);
    marks.map(|(at, _)| at).collect()
}

/// `cell` without the letters of a compass that is drawn between West's and East's hands.
fn without_compass(cell: &str) -> &str {
    let is_point = |word: &str| matches!(word, "N" | "E" | "S" | "W" | "|");

    let mut cell = cell.trim();
    while let Some((before, word)) = cell.rsplit_once(' ')
        && is_point(word)
    {
        cell = before.trim_end();
    }
    if is_point(cell) { "" } else { cell }
}

fn without_mark(cell: &str) -> &str {
    cell.strip_prefix(|c| Suit::marked(c).is_some())
        .unwrap_or(cell)
}

/// Tells a holding from a call or a caption. Its letters may be those of any language.
fn is_holding(cell: &str) -> bool {
    let ranks = without_mark(cell).trim_matches([' ', ':']);
    let is_part = |c: char| c.is_ascii_digit() || "AKQJTRDVBHX× -".contains(c.to_ascii_uppercase());
    let is_void = |word: &&str| ranks.eq_ignore_ascii_case(word);

    ranks.chars().all(is_part) || VOID_WORDS.iter().any(is_void)
}

fn has_cards(text: &Traced, line: &str) -> bool {
    let starts_with_symbol = line.starts_with(|c: char| !c.is_ascii() && Suit::marked(c).is_some());
    let read = seats::by_heading(&text.excerpt(line), Seat::South);

    starts_with_symbol || read.is_ok_and(|hands| hands.iter().any(|hand| !hand.cards.is_empty()))
}

/// The holdings of `column`, which are slices of `text`, one a line.
fn stacked(text: &Traced, column: &[&str]) -> Traced {
    let whole = text.as_str();

    let mut surroundings = Vec::new();
    let mut start = 0;
    for holding in column {
        let within = span_of(holding, whole);
        surroundings.push(&whole[start..within.start]);
        start = within.end;
    }
    surroundings.push(&whole[start..]);

    text.edited(surroundings.into_iter().map(|around| (around, "\n")))
}

/// Adds the hands round a compass, each with its points on `scale`.
pub fn write_diagram(board: &NumberedDeal, scale: Scale, out: &mut String) -> fmt::Result {
    const MIDDLE: usize = 14;
    const RIGHT: usize = 28;

    let (dealer, vulnerable) = (board.dealer().name(), board.vulnerable().name());
    writeln!(
        out,
        "Board {}, dealer {dealer}, {vulnerable} vulnerable",
        board.number
    )?;

    write_band(board, &[(Seat::North, MIDDLE)], scale, out)?;
    write_band(board, &[(Seat::West, 0), (Seat::East, RIGHT)], scale, out)?;
    write_band(board, &[(Seat::South, MIDDLE)], scale, out)
}

/// Hands side by side, each seat's from its own column.
fn write_band(
    board: &NumberedDeal,
    seats: &[(Seat, usize)],
    scale: Scale,
    out: &mut String,
) -> fmt::Result {
    for &(seat, column) in seats {
        pad_to(column, out);
        let points = board.deal.hand(seat).points(scale);
        write!(out, "{} ({points} hcp)", seat.name())?;
    }
    out.push('\n');

    for suit in Suit::ALL {
        for &(seat, column) in seats {
            pad_to(column, out);
            out.extend([suit.symbol(), ' ']);

            match board.deal.hand(seat).lengths()[suit] {
                0 => out.push('-'),
                _ => board.write_holding(seat, suit, out)?,
            }
        }
        out.push('\n');
    }
    Ok(())
}

/// Fills the last line of `text` with spaces up to `column`.
fn pad_to(column: usize, text: &mut String) {
    let used = text.chars().rev().take_while(|&c| c != '\n').count();
    text.extend(std::iter::repeat_n(' ', column.saturating_sub(used)));
}
