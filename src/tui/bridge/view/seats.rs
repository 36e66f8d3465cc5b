//! The facts, round a table as bridge is always drawn, and under them what is asked.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType};

use super::fields::{ask, field_name, lower_fields, terms};
use super::hand::{in_a_row, suit_line};
use crate::bridge::{Facts, Hand, Seat, Suit};
use crate::tui::bridge::action::{Action, View};
use crate::tui::bridge::form::Field;
use crate::tui::bridge::state::BridgeTab;
use crate::tui::widgets::{Big, Canvas, Ink, Prose, Theme, percent, span};

pub(super) const LEAST_WIDTH: u16 = 27;
pub(super) const WIDEST: u16 = 48;

/// How the suits of a hand lie.
#[derive(Clone, Copy)]
enum Diagram {
    Column,
    Row,
}

pub(super) fn draw(tab: &BridgeTab, canvas: &mut Canvas<Action>, area: Rect) {
    let theme = canvas.theme;
    let area = Rect {
        width: area.width.min(WIDEST),
        ..area
    };

    // Ask is always in view, so it takes its rows first, with the fields next to it.
    let most_rows = if area.height >= 36 { 4 } else { 2 };
    let ask = ask(tab, area.width, most_rows, theme);
    let lower = lower_fields(tab, area.width, most_rows, theme);
    let lower_rows: u16 = lower.iter().map(|(_, prose)| prose.height()).sum();
    let answer_rows = if area.height >= 36 && tab.answer().is_some() {
        5
    } else {
        0
    };
    let rest_rows = lower_rows + ask.height() + answer_rows;

    let table_rows = area.height.saturating_sub(rest_rows).min(24);
    let air = (area.height - table_rows).saturating_sub(rest_rows).min(1);
    let [table, mut place, _, asked, large] =
        Layout::vertical([table_rows, lower_rows, air, ask.height(), answer_rows].map(Length))
            .areas(area);
    round_the_table(tab, canvas, table);

    for (field, prose) in lower {
        place.height = prose.height();
        canvas.render(prose, place);
        canvas.on_click(place, Action::EditField(field));
        place.y += place.height;
    }
    canvas.render(ask, asked);
    canvas.on_click(asked, Action::EditField(Field::Ask));

    let figure = tab.answer().map(|chance| {
        Big::fitting(
            percent(chance, 7),
            theme.text(Ink::TEAL),
            large.as_size(),
            theme,
        )
    });
    canvas.render(figure.filter(|figure| figure.size().height > 1), large);
}

fn round_the_table(tab: &BridgeTab, canvas: &mut Canvas<Action>, area: Rect) {
    let theme = canvas.theme;
    let half = area.width / 2;
    let flank = if area.width >= 40 { half - 5 } else { half };
    let [west, east] = [Seat::West, Seat::East]
        .map(|seat| seat_lines(tab, seat, Diagram::Column, flank - 1, theme));
    let middle_rows = west.height().max(east.height()).max(3);

    // North and South have the width to give up rows, before anything is cut.
    let ends = |diagram| {
        [Seat::North, Seat::South].map(|seat| seat_lines(tab, seat, diagram, area.width, theme))
    };
    let in_columns = ends(Diagram::Column);
    let fits = in_columns.iter().map(Prose::height).sum::<u16>() + middle_rows <= area.height;
    let [north, south] = if fits { in_columns } else { ends(Diagram::Row) };

    // Each row of seats gets what it needs, and an equal part of what is left.
    let needed = [north.height(), middle_rows, south.height()];
    let spare = area.height.saturating_sub(needed.iter().sum()) / 3;
    let rows = trimmed(needed, area.height);
    let [top, middle, bottom] = Layout::vertical(rows.map(|rows| Length(rows + spare))).areas(area);
    let [left, centre, right] =
        Layout::horizontal([Length(flank), Fill(1), Length(flank)]).areas(middle);

    // The table itself shows wherever West and East leave room for it.
    let widest = west.widest().max(east.widest());
    let felt_width = area
        .width
        .saturating_sub(2 * (widest + 2))
        .min(centre.width.max(8));
    if felt_width >= 6 {
        let felt = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(theme.text(Ink::GREEN));
        let place = middle.centered(
            Length(felt_width),
            Length(middle.height.min(felt_width / 2)),
        );
        canvas.render(felt, place);
        canvas.on_click(place, Action::EditField(Field::Deal));
    }

    let inward = if felt_width >= 6 {
        (area.width - felt_width) / 2 - 1
    } else {
        flank
    };
    let left = Rect {
        width: inward.min(left.width),
        ..left
    };
    let right = Rect {
        x: right.right() - left.width,
        width: left.width,
        ..right
    };
    let places = [
        (Seat::North, north, top),
        (Seat::West, west, left),
        (Seat::East, east, right),
        (Seat::South, south, bottom),
    ];
    for (seat, prose, room) in places {
        let prose = prose.at_most(room.height);
        let place = room.centered(Length(prose.widest()), Length(prose.height()));
        canvas.render(prose, place);
        canvas.on_click(room, Action::EditField(Field::About(seat.into())));
    }
}

/// Takes rows from the tallest until all fit in `room`.
fn trimmed(mut rows: [u16; 3], room: u16) -> [u16; 3] {
    for _ in room..rows.iter().sum() {
        if let Some(tallest) = rows.iter_mut().max() {
            *tallest -= 1;
        }
    }
    rows
}

fn seat_lines(tab: &BridgeTab, seat: Seat, diagram: Diagram, width: u16, theme: Theme) -> Prose {
    let facts = &tab.question.facts;
    let field = Field::About(seat.into());
    let hand = facts.hand(seat);
    let terms = terms(tab, seat.into());

    let mut name = Line::from(field_name(tab, field, theme));
    if !hand.is_empty() {
        name.push_span(span(
            format!(" {} hcp", hand.points(facts.scale())),
            theme.muted(),
        ));
    }

    let mut prose = Prose::new(width);
    let is_bare = hand.is_empty() && terms.is_empty();
    prose.add_line(if hand.is_empty() {
        name.centered()
    } else {
        name
    });
    match diagram {
        _ if hand.is_empty() => {}
        Diagram::Column => {
            for line in suit_lines(facts, seat, theme) {
                prose.add_line(line);
            }
        }
        Diagram::Row => prose.add_line(in_a_row(suit_lines(facts, seat, theme))),
    }
    if !hand.is_empty() && !hand.is_full() {
        prose.add(
            &format!("{} of {} cards", hand.len(), Hand::FULL),
            theme.muted(),
        );
    }
    if !terms.is_empty() {
        prose.add_list(&terms, theme.accent());
    }
    if is_bare && field == tab.field && matches!(seat, Seat::North | Seat::South) {
        let invitation = if seat == Seat::South {
            "Enter: type your hand"
        } else {
            "Enter: what is known"
        };
        prose.add(invitation, theme.muted());
    } else if is_bare && seat == Seat::North && facts.hand(Seat::South).is_full() {
        let key = if tab.view == View::Cards {
            '←'
        } else {
            '↑'
        };
        prose.add(&format!("{key} to add dummy or facts"), theme.muted());
    }
    prose
}

/// A line a suit. Of a hand that is known only in part, the suits with no known card are left out.
fn suit_lines(facts: &Facts, seat: Seat, theme: Theme) -> Vec<Line<'static>> {
    let is_full = facts.hand(seat).is_full();
    let spelled = facts.spelled_hand(seat);

    let line = |(suit, holding): (Suit, &str)| match holding {
        _ if is_full => Some(suit_line(suit, holding, theme)),
        "" => None,
        _ if facts.has_spots(seat, suit) => Some(suit_line(suit, holding, theme)),
        _ => Some(suit_line(suit, &format!("{holding}…"), theme)),
    };
    Suit::ALL
        .into_iter()
        .zip(spelled.split('.'))
        .filter_map(line)
        .collect()
}
