//! Drawing boards, each round its table.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Paragraph};

use crate::bridge::{Hand, NumberedDeal, Scale, Seat, Suit};
use crate::tui::bridge::hand::suit_line;
use crate::tui::widgets::{Canvas, Ink, Prose, Theme, span};

/// The most boards that a window shows. They are dealt before the cursor gets to them.
pub const MOST_IN_VIEW: usize = 16;

/// A name, and four suits.
const HAND_ROWS: u16 = 5;
/// A symbol, a space and 13 cards.
const HAND_WIDTH: u16 = 15;
const FELT_WIDTH: u16 = 11;
/// A title, and three rows of hands.
const BOARD_ROWS: u16 = 1 + 3 * HAND_ROWS;
const BOARD_WIDTH: u16 = 2 * HAND_WIDTH + FELT_WIDTH + 2;
const GAP: u16 = 2;

/// The places of the boards that fit in `area`, row by row.
pub fn places(area: Rect) -> Vec<Rect> {
    let most = MOST_IN_VIEW.isqrt() as u16;
    let across = ((area.width + GAP) / (BOARD_WIDTH + GAP)).clamp(1, most);
    let down = (area.height / (BOARD_ROWS + 1)).clamp(1, most);

    let rows = Layout::vertical(vec![Fill(1); down.into()]).split(area);
    let columns = Layout::horizontal(vec![Fill(1); across.into()]).spacing(GAP);
    rows.iter()
        .flat_map(|&row| columns.split(row).to_vec())
        .collect()
}

/// The size of a figure of so many `boards`, and the place of each in it.
pub fn sheet(boards: usize) -> (Size, Vec<Rect>) {
    const LONGEST_TITLE: &str = " Board 1000  South deals, North-South vulnerable";

    let width = BOARD_WIDTH.max(LONGEST_TITLE.len() as u16);
    let across = if boards <= 4 { 2 } else { 3 };
    let pitch = Size::new(width + GAP, BOARD_ROWS + 1);
    let place = |at: u16| {
        let (x, y) = (at % across * pitch.width, at / across * pitch.height);
        Rect::new(x, y, width, BOARD_ROWS)
    };

    let boards = boards as u16;
    let size = Size::new(
        across * pitch.width - GAP,
        boards.div_ceil(across) * pitch.height,
    );
    (size, (0..boards).map(place).collect())
}

pub fn title(board: &NumberedDeal, is_chosen: bool, is_stale: bool, theme: Theme) -> Line<'static> {
    let name = if is_chosen {
        span(format!("▸Board {} ", board.number), theme.selected())
    } else {
        span(
            format!(" Board {} ", board.number),
            Style::new().reversed().bold(),
        )
    };

    let about = if is_stale {
        " as it was".into()
    } else {
        format!(
            " {} deals, {} vulnerable",
            board.dealer().name(),
            board.vulnerable().name()
        )
    };
    name + span(about, Style::new())
}

pub fn draw_table<A>(board: &NumberedDeal, scale: Scale, canvas: &mut Canvas<A>, area: Rect) {
    let theme = canvas.theme;
    let air = u16::from(area.height >= 3 * HAND_ROWS + 3);
    let [top, middle, bottom] = Layout::vertical([Length(HAND_ROWS); 3])
        .spacing(air)
        .areas(area);

    let side_width = area.width.saturating_sub(FELT_WIDTH + 2) / 2;
    let columns = Layout::horizontal([Length(side_width), Length(FELT_WIDTH), Fill(1)]).spacing(1);
    let [west, felt, east] = columns.areas(middle);
    draw_felt(board, canvas, felt);

    // Cards stand apart if the longest suit leaves room for that.
    let lengths = Seat::ALL
        .into_iter()
        .flat_map(|seat| Suit::ALL.map(|suit| board.deal.hand(seat).lengths()[suit]));
    let is_spaced = 2 * u16::from(lengths.max().unwrap_or(0)) + 1 < side_width;
    let hand = |seat, room: Rect| {
        diagram(seat, board.deal.hand(seat), scale, is_spaced, theme).at_most(room.height)
    };

    let over_the_felt = |row: Rect| Rect {
        x: felt.x + 1,
        width: row.right().saturating_sub(felt.x + 1),
        ..row
    };
    canvas.render(hand(Seat::North, top), over_the_felt(top));
    canvas.render(hand(Seat::South, bottom), over_the_felt(bottom));

    let west_hand = hand(Seat::West, west);
    let [_, west] = Layout::horizontal([Fill(1), Length(west_hand.widest() + 1)]).areas(west);
    let [_, east] = Layout::horizontal([Length(1), Fill(1)]).areas(east);
    canvas.render(west_hand, west);
    canvas.render(hand(Seat::East, east), east);
}

fn diagram(seat: Seat, hand: Hand, scale: Scale, is_spaced: bool, theme: Theme) -> Prose {
    let points = span(format!(" {} hcp", hand.points(scale)), theme.muted());
    let mut prose = Prose::new(HAND_WIDTH);
    prose.add_line(span(seat.name(), Style::new()) + points);

    for suit in Suit::ALL {
        let ranks: Vec<_> = hand.holding(suit).chars().map(String::from).collect();
        prose.add_line(suit_line(
            suit,
            &ranks.join(if is_spaced { " " } else { "" }),
            theme,
        ));
    }
    prose
}

/// The compass, on which a vulnerable seat is red, as on a board.
fn draw_felt<A>(board: &NumberedDeal, canvas: &mut Canvas<A>, area: Rect) {
    let theme = canvas.theme;
    let initial = |seat: Seat| {
        let style = if board.vulnerable().includes(seat) {
            theme.error()
        } else {
            theme.text(Ink::GREEN)
        };
        span(seat.initial(), style)
    };
    let compass = vec![
        Line::from(initial(Seat::North)),
        Line::from(vec![
            initial(Seat::West),
            "     ".into(),
            initial(Seat::East),
        ]),
        Line::from(initial(Seat::South)),
    ];

    let felt = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(theme.text(Ink::GREEN));
    canvas.render(Paragraph::new(compass).centered().block(felt), area);
}
