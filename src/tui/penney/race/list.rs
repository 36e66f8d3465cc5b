//! The list of patterns with their chances, and the exact figures under it.

use num_rational::BigRational;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::action::Action;
use super::board::{CHANCE_WIDTH, RaceBoard, RaceRow, SolvedRace, ink};
use crate::penney::{Colour, SourceKind};
use crate::probability::rounded;
use crate::text::grouped;
use crate::tui::shell::Motion;
use crate::tui::widgets::{
    Canvas, CardPainter, CardSize, Face, Ink, Prose, Tile, bar, shortened, span,
};

pub const HEADING_ROWS: u16 = 1;

const NUMBER_WIDTH: u16 = 3;
const ASIDE_WIDTH: u16 = 10;
const INVITATION: &str = "add a pattern";

fn longest(board: &RaceBoard) -> usize {
    let patterns = board.setup.patterns.iter();
    patterns.map(|it| it.chars().count()).max().unwrap_or(0)
}

/// The patterns may take half of a list this wide.
fn pattern_room(width: u16) -> u16 {
    width / 2
}

pub fn card_size(board: &RaceBoard, width: u16, height: u16) -> CardSize {
    CardSize::fitting(longest(board), pattern_room(width), height)
}

/// The length of the longest pattern, if a list this wide must leave out its middle.
pub fn longest_cut(board: &RaceBoard, width: u16) -> Option<usize> {
    Some(longest(board)).filter(|&longest| longest > pattern_room(width).into())
}

/// The parts of one row.
struct Cells {
    number: Rect,
    pattern: Rect,
    chance: Rect,
    bar: Rect,
    /// The wait alone, or the score.
    aside: Rect,
}

impl Cells {
    fn of(board: &RaceBoard, row: Rect, card: CardSize, is_figure: bool) -> Self {
        let pattern_width = card.width_of(longest(board)).min(pattern_room(row.width));
        let has_label = board.rows().contains(&RaceRow::NoWinner);
        let label_width = if has_label {
            board.setup.no_winner().len()
        } else {
            0
        };
        let [number, pattern, aside, chance, bar] = Layout::horizontal([
            Length(NUMBER_WIDTH),
            Length(pattern_width.max(label_width as u16)),
            Length(aside_title(board, is_figure).map_or(0, |_| ASIDE_WIDTH)),
            Length(CHANCE_WIDTH),
            Fill(1),
        ])
        .spacing(1)
        .areas(row);

        Self {
            number,
            pattern,
            chance,
            bar,
            aside,
        }
    }
}

/// A figure leaves out the deal, and so its score.
pub fn aside_title(board: &RaceBoard, is_figure: bool) -> Option<&'static str> {
    let setup = &board.setup;
    if setup.keeps_score() {
        (!is_figure).then_some("this deal")
    } else {
        (setup.has_waits() && !setup.is_a_wait()).then_some("wait alone")
    }
}

fn middle(area: Rect) -> Rect {
    area.centered_vertically(Length(1))
}

pub fn draw(board: &RaceBoard, canvas: &mut Canvas<Action>, area: Rect, card: CardSize) {
    let [heading, body] = Layout::vertical([Length(HEADING_ROWS), Fill(1)]).areas(area);
    let is_figure = canvas.theme.is_figure;
    draw_heading(board, canvas, Cells::of(board, heading, card, is_figure));

    let tops = (body.top()..body.bottom()).step_by(card.height.into());
    let (rows, in_view) = match is_figure {
        true => (board.results(), 0..usize::MAX),
        false => (board.rows(), board.scroll.rows()),
    };
    let numbered = rows.into_iter().enumerate();
    for ((index, row), y) in numbered
        .filter(|(index, _)| in_view.contains(index))
        .zip(tops)
    {
        let place = Rect::new(body.x, y, body.width, card.height);
        draw_row(
            board,
            canvas,
            row,
            Cells::of(board, place, card, is_figure),
            card,
        );

        let action = match row {
            RaceRow::Add => Action::AddPattern,
            _ if row == board.row => Action::TYPE_PATTERN,
            _ => Action::MoveInList(Motion::To(index)),
        };
        canvas.on_click(place, action);
    }
}

fn draw_heading(board: &RaceBoard, canvas: &mut Canvas<Action>, cells: Cells) {
    let muted = canvas.theme.muted();
    let title = |text| Line::styled(text, muted).right_aligned();
    canvas.render(title("wins"), cells.chance);
    let is_figure = canvas.theme.is_figure;
    canvas.render(aside_title(board, is_figure).map(title), cells.aside);
    if is_figure {
        return;
    }

    canvas.render(span(format!(" {}", board.scroll.more()), muted), cells.bar);
}

fn draw_row(
    board: &RaceBoard,
    canvas: &mut Canvas<Action>,
    row: RaceRow,
    cells: Cells,
    card: CardSize,
) {
    let theme = canvas.theme;
    let number = match row {
        RaceRow::Pattern(at) => (at + 1).to_string(),
        RaceRow::NoWinner => String::new(),
        RaceRow::Add => "+".into(),
    };
    let head = if theme.marks(row == board.row) {
        span(format!("▸{number:>2}"), theme.selected())
    } else {
        span(format!(" {number:>2}"), theme.muted())
    };
    canvas.render(head, middle(cells.number));

    match row {
        RaceRow::Pattern(at) => {
            draw_pattern(board, canvas, at, cells.pattern, card);
            let aside = aside(board, at).unwrap_or_default();
            canvas.render(Line::from(aside).right_aligned(), middle(cells.aside));
        }
        RaceRow::NoWinner => canvas.render(board.setup.no_winner(), middle(cells.pattern)),
        RaceRow::Add => {
            let place = middle(cells.pattern.union(cells.bar));
            canvas.render(span(INVITATION, theme.muted()), place);
        }
    }
    draw_chance(board, canvas, row, &cells);
}

fn aside(board: &RaceBoard, player: usize) -> Option<String> {
    if board.setup.keeps_score() {
        let step = board.watch.face_up().last();
        return Some(step.map_or(0, |step| step.scores[player]).to_string());
    }

    let wait = board.answer()?.waits.get(player)?.as_ref()?;
    Some(length_within(wait, ASIDE_WIDTH.into()))
}

/// The last answer stands in, greyed, until the one for this race comes.
fn draw_chance(board: &RaceBoard, canvas: &mut Canvas<Action>, row: RaceRow, cells: &Cells) {
    let last = board.work.solving.shown();
    let Some(chance) = last.and_then(|answer| row.chance_in(answer)) else {
        return;
    };
    let theme = canvas.theme;
    let style = match board.answer() {
        Some(_) => theme.text(ink(row)),
        None => theme.muted(),
    };

    let figure = Line::styled(chance.percent.as_str(), style.bold());
    canvas.render(figure.right_aligned(), middle(cells.chance));

    // As with the cards, half blocks at the top and bottom leave a gap between tall bars.
    let filled = bar(chance.share, cells.bar.width);
    if cells.bar.height > 1 && !theme.ascii {
        let whole_cells = (chance.share * f64::from(cells.bar.width)).round() as usize;
        for (glyph, line) in ["▄", "█", "▀"].into_iter().zip(cells.bar.rows()) {
            canvas.render(span(glyph.repeat(whole_cells), style), line);
        }
    } else {
        canvas.render(span(filled, style), middle(cells.bar));
    }
}

/// A pattern that is too long for `area` keeps its two ends, which are what decide a race.
fn draw_pattern(
    board: &RaceBoard,
    canvas: &mut Canvas<Action>,
    player: usize,
    area: Rect,
    card: CardSize,
) {
    let pattern: Vec<char> = board.setup.patterns[player].chars().collect();
    let step = board
        .watch
        .face_up()
        .last()
        .filter(|_| !canvas.theme.is_figure);
    let matched = step.map_or(pattern.len(), |step| step.matched[player]);

    let slots = pattern.len().min(area.width.into());
    let left_out = pattern.len() - slots;
    let gap = if left_out > 0 { slots / 2 } else { slots };

    for slot in 0..slots {
        let place = card.place(slot, area);
        if slot == gap {
            canvas.render("…", place);
            continue;
        }

        let at = if slot < gap { slot } else { slot + left_out };
        let look = if at < matched {
            MarkLook::Solid
        } else {
            MarkLook::Awaited
        };
        draw_symbol(canvas, board.setup.source.kind(), pattern[at], look, place);
    }
}

const LONGEST_NAME: u16 = 16;
const WIDEST_MEAN: usize = 27;

/// Two lines, and those that spell out a pattern which the list cuts.
pub fn figures_height(board: &RaceBoard, width: u16) -> u16 {
    let spelled = longest_cut(board, width).unwrap_or(0) as u16;
    2 + spelled.div_ceil(width.max(1))
}

/// What a sentence calls a pattern.
pub fn name(board: &RaceBoard, player: usize) -> String {
    shortened(&board.setup.patterns[player], LONGEST_NAME)
}

/// A mean length to two decimals at most, or as `3.67e15` if that is wider than `width`.
pub fn length_within(length: &BigRational, width: usize) -> String {
    let decimal = rounded(length, 2);
    let (whole, decimals) = decimal.split_once('.').unwrap_or((&decimal, ""));

    let plain = if length.is_integer() {
        grouped(whole)
    } else {
        format!("{}.{decimals}", grouped(whole))
    };
    if plain.len() <= width {
        return plain;
    }

    let exponent = whole.len() - 1;
    let scale = num_bigint::BigInt::from(10).pow(exponent as u32);
    let leading = BigRational::new_raw(length.numer().clone(), length.denom() * scale);
    format!("{}e{exponent}", rounded(&leading, 2))
}

pub fn draw_figures(board: &RaceBoard, canvas: &mut Canvas<Action>, area: Rect) {
    let Some(answer) = board.answer() else {
        return canvas.pending(area, None);
    };

    let mut prose = Prose::new(area.width);
    if let (RaceRow::Pattern(at), Some(_)) = (board.row, longest_cut(board, area.width)) {
        prose.add(&board.setup.patterns[at], canvas.theme.muted());
    }
    if let Some(line) = chance_line(board, board.row, answer, area.width, "; y copies it") {
        prose.add_line(line);
    }
    prose.add_line(length_line(board, answer, area.width));
    canvas.render(prose, area);
}

/// The same for all the rows at once.
pub fn every_figure(board: &RaceBoard, answer: &SolvedRace, width: u16) -> Prose {
    let mut prose = Prose::new(width);
    for row in board.results() {
        if let (RaceRow::Pattern(at), Some(_)) = (row, longest_cut(board, width)) {
            prose.add(
                &format!("{}: {}", at + 1, board.setup.patterns[at]),
                Style::new(),
            );
        }
        if let Some(line) = chance_line(board, row, answer, width, "") {
            prose.add_line(line);
        }
    }
    prose.add_line(length_line(board, answer, width));
    prose
}

/// `way_to_it` follows a fraction that is too long to show.
fn chance_line(
    board: &RaceBoard,
    row: RaceRow,
    answer: &SolvedRace,
    width: u16,
    way_to_it: &str,
) -> Option<Line<'static>> {
    let fraction = &row.chance_in(answer)?.fraction;
    let chance = fraction.strip_suffix("/1").unwrap_or(fraction).to_owned();
    let start = match row {
        _ if board.setup.is_a_wait() => return None,
        RaceRow::Pattern(at) => format!("The chance that {} wins is ", name(board, at)),
        RaceRow::NoWinner | RaceRow::Add => {
            format!("The chance of {} is ", board.setup.no_winner())
        }
    };

    let digits = chance.rsplit('/').next().map_or(0, str::len);
    let exact = if start.chars().count() + chance.len() < width.into() {
        chance.bold()
    } else {
        format!("a {}-digit fraction{way_to_it}", grouped(digits)).into()
    };
    Some(Span::from(start) + exact + Span::from("."))
}

fn length_line(board: &RaceBoard, answer: &SolvedRace, width: u16) -> Line<'static> {
    let mean = &answer.odds.mean_length;
    let subject = if board.setup.is_a_wait() {
        "The wait is "
    } else {
        "The race lasts "
    };
    let figure = length_within(mean, WIDEST_MEAN);
    let symbols = match figure.as_str() {
        "1" => board.setup.source.kind().noun(),
        _ => board.setup.source.kind().plural_noun(),
    };

    let mut line = Span::from(subject) + Span::styled(figure, Style::new().bold());
    line.push_span(format!(" {symbols}"));
    if !board.setup.keeps_score() {
        line.push_span(" on average");
    }

    let exact = format!(", exactly {}", answer.exact_mean);
    if !mean.is_integer() && line.width() + exact.len() < width.into() {
        line.push_span(exact);
    }
    line + Span::from(".")
}

/// Neighbours in the alphabet differ in colour, so that a repeat stands out.
const TILE_INKS: [Ink; 6] = [
    Ink::BLUE,
    Ink::ORANGE,
    Ink::TEAL,
    Ink::BLACK_CARD,
    Ink::GREEN,
    Ink::RED_CARD,
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MarkLook {
    Solid,
    /// It has yet to be matched.
    Awaited,
}

/// A card for a coin or a deck, and otherwise a tile.
pub fn draw_symbol<A>(
    canvas: &mut Canvas<A>,
    kind: SourceKind,
    symbol: char,
    look: MarkLook,
    place: Rect,
) {
    let theme = canvas.theme;
    let Some(alphabet) = kind.alphabet() else {
        return draw_tile(canvas, symbol, look, place);
    };

    let colour = if symbol == alphabet.letter(Colour::Red) {
        Colour::Red
    } else {
        Colour::Black
    };
    let cards = CardPainter { alphabet, theme };
    match look {
        MarkLook::Solid => cards.draw(canvas, colour, place),
        MarkLook::Awaited => cards.draw_awaited(canvas, colour, place),
    }
}

fn draw_tile<A>(canvas: &mut Canvas<A>, symbol: char, look: MarkLook, place: Rect) {
    let face = match look {
        MarkLook::Solid => Face::Solid(TILE_INKS[symbol as usize % TILE_INKS.len()]),
        MarkLook::Awaited => Face::Outline(canvas.theme.muted()),
    };

    let Tile { inner, style } = Tile::draw(canvas, place, face);
    canvas.render(
        Line::from(span(symbol, style.bold())).centered(),
        inner.centered_vertically(Length(1)),
    );
}
