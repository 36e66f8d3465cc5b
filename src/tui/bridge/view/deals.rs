//! The Deals view: boards that fit the facts, each round its table.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Paragraph};

use super::hand::suit_line;
use super::readout::{draw_command, draw_error};
use crate::bridge::{Hand, NumberedDeal, Scale, Seat, Suit};
use crate::text::counted;
use crate::tui::bridge::action::Action;
use crate::tui::bridge::dealing::{MOST_IN_VIEW, format_name};
use crate::tui::bridge::state::BridgeTab;
use crate::tui::shell::{AnyTask, Motion};
use crate::tui::widgets::{Canvas, Ink, Prose, Theme, span};

/// A name, and four suits.
const HAND_ROWS: u16 = 5;
/// A symbol, a space and 13 cards.
const HAND_WIDTH: u16 = 15;
const FELT_WIDTH: u16 = 11;
/// A title, and three rows of hands.
const BOARD_ROWS: u16 = 1 + 3 * HAND_ROWS;
const BOARD_WIDTH: u16 = 2 * HAND_WIDTH + FELT_WIDTH + 2;
const GAP: u16 = 2;

pub(super) fn summary(tab: &BridgeTab) -> String {
    let what = if tab.question.facts.is_empty() {
        "Random boards"
    } else {
        "Random boards that fit the facts"
    };
    format!("{what}, from seed {}", tab.dealing.seed)
}

pub(super) fn draw(tab: &BridgeTab, canvas: &mut Canvas<Action>, area: Rect) {
    let command_rows = if area.height >= 30 { 3 } else { 0 };
    let [boards, note, command] =
        Layout::vertical([Fill(1), Length(1), Length(command_rows)]).areas(area);
    draw_boards(tab, canvas, boards);

    let dealing = &tab.dealing;
    if let Some(error) = dealing.task.error() {
        return draw_error(canvas, note, error);
    }

    let theme = canvas.theme;
    let set = format!(
        " {} as {}",
        counted(dealing.set_size as u64, "board"),
        format_name(dealing.format)
    );
    let keys = [
        span('e', theme.key()),
        span(" saves and ", theme.muted()),
        span('y', theme.key()),
        span(format!(" copies{set}"), theme.muted()),
    ];
    canvas.render(Line::from_iter(keys), note);
    canvas.on_click(note, Action::ListSetSizes);
    draw_command(tab, canvas, command);
}

/// The places of the boards that fit in `area`, row by row.
fn places(area: Rect) -> Vec<Rect> {
    let most = MOST_IN_VIEW.isqrt() as u16;
    let across = ((area.width + GAP) / (BOARD_WIDTH + GAP)).clamp(1, most);
    let down = (area.height / (BOARD_ROWS + 1)).clamp(1, most);

    let rows = Layout::vertical(vec![Fill(1); down.into()]).split(area);
    let columns = Layout::horizontal(vec![Fill(1); across.into()]).spacing(GAP);
    rows.iter()
        .flat_map(|&row| columns.split(row).to_vec())
        .collect()
}

fn draw_boards(tab: &BridgeTab, canvas: &mut Canvas<Action>, area: Rect) {
    let dealing = &tab.dealing;
    let places = places(area);
    let first = dealing.cursor - dealing.cursor % places.len();

    let Some(pack) = dealing
        .shown
        .as_ref()
        .filter(|pack| first < pack.boards.len())
    else {
        if dealing.task.error().is_none() {
            canvas.pending(area, None);
        }
        return;
    };

    let is_stale = dealing.pack_for(&tab.question.facts).is_none();
    for ((index, board), &place) in pack.boards.iter().enumerate().skip(first).zip(&places) {
        let is_chosen = index == dealing.cursor && places.len() > 1;
        let [title_row, table] = Layout::vertical([Length(1), Fill(1)]).areas(place);

        canvas.render(title(board, is_chosen, is_stale, canvas.theme), title_row);
        draw_table(board, pack.order.facts.scale(), canvas, table);
        canvas.on_click(place, Action::MoveInDeals(Motion::To(index)));
    }
}

fn title(board: &NumberedDeal, is_chosen: bool, is_stale: bool, theme: Theme) -> Line<'static> {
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

fn draw_table(board: &NumberedDeal, scale: Scale, canvas: &mut Canvas<Action>, area: Rect) {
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
fn draw_felt(board: &NumberedDeal, canvas: &mut Canvas<Action>, area: Rect) {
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
