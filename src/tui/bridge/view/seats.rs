//! The facts, round a table as bridge is always drawn, and under them what is asked.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Paragraph};

use super::readout::odds;
use crate::Probability;
use crate::bridge::{Claim, Hand, Seat, Suit, Who};
use crate::tui::bridge::action::{Action, View};
use crate::tui::bridge::form::Field;
use crate::tui::bridge::state::BridgeTab;
use crate::tui::widgets::{Big, Canvas, Ink, Prose, Theme, one_cell, percent, shortened, span};

pub(super) const LEAST_WIDTH: u16 = 27;
const WIDEST: u16 = 48;
/// A name, and a hand's four suits.
const ROWS_OF_A_HAND: u16 = 5;

pub(super) fn draw(tab: &BridgeTab, canvas: &mut Canvas<Action>, area: Rect) {
    let theme = canvas.theme;
    let area = Rect {
        width: area.width.min(WIDEST),
        ..area
    };

    // Ask is always in view, so it takes its rows first.
    let ask = ask(tab, area.width, theme);
    let sides =
        [Who::NORTH_SOUTH, Who::EAST_WEST].map(|side| side_line(tab, side, area.width, theme));
    let answer_rows = if area.height >= 36 && answer(tab).is_some() {
        5
    } else {
        0
    };
    let rest_rows = 2 + ask.height() + answer_rows;

    let table = Rect {
        height: area.height.saturating_sub(rest_rows).min(24),
        ..area
    };
    round_the_table(tab, canvas, table);

    let [_, north_south, east_west, _, asked, large] = Layout::vertical([
        Length(table.height),
        Length(1),
        Length(1),
        Length(
            (area.height - table.height)
                .saturating_sub(rest_rows)
                .min(1),
        ),
        Length(ask.height()),
        Length(answer_rows),
    ])
    .areas(area);

    for ((line, place), side) in sides
        .into_iter()
        .zip([north_south, east_west])
        .zip([Who::NORTH_SOUTH, Who::EAST_WEST])
    {
        canvas.render(line, place);
        canvas.on_click(place, Action::EditField(Field::About(side)));
    }
    canvas.render(ask, asked);
    canvas.on_click(asked, Action::EditField(Field::Ask));

    let figure = answer(tab).map(|chance| {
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
    let block = |seat, width| seat_lines(tab, seat, width, theme);

    let north = block(Seat::North, area.width);
    let south = block(Seat::South, area.width);
    let flank = if area.width >= 40 { half - 5 } else { half };
    let [west, east] = [Seat::West, Seat::East].map(|seat| block(seat, flank - 1));

    // Each row of seats gets what it needs, and an equal part of what is left.
    let needed =
        [north.len(), west.len().max(east.len()).max(3), south.len()].map(|rows| rows as u16);
    let spare = area.height.saturating_sub(needed.iter().sum()) / 3;
    let rows = if needed.iter().sum::<u16>() > area.height {
        needed.map(|rows| rows.min(ROWS_OF_A_HAND))
    } else {
        needed
    };
    let [top, middle, bottom] = Layout::vertical(rows.map(|rows| Length(rows + spare))).areas(area);
    let [left, centre, right] =
        Layout::horizontal([Length(flank), Fill(1), Length(flank)]).areas(middle);

    // The table itself shows wherever West and East leave room for it.
    let widest = west.iter().chain(&east).map(Line::width).max().unwrap_or(0) as u16;
    let felt_width = area
        .width
        .saturating_sub(2 * (widest + 2))
        .min(centre.width.max(8));
    if felt_width >= 6 {
        let felt = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(theme.text(Ink::GREEN));
        canvas.render(
            felt,
            middle.centered(
                Length(felt_width),
                Length(middle.height.min(felt_width / 2)),
            ),
        );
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
    for (seat, lines, room) in places {
        let width = lines.iter().map(Line::width).max().unwrap_or(0) as u16;
        let place = room.centered(Length(width), Length(lines.len() as u16));
        canvas.render(Paragraph::new(lines), place);
        canvas.on_click(room, Action::EditField(Field::About(seat.into())));
    }
}

fn field_name(tab: &BridgeTab, field: Field, theme: Theme) -> Span<'static> {
    if field == tab.field {
        span(format!("▸{} ", field.name()), theme.selected())
    } else {
        span(format!(" {} ", field.name()), Style::new().bold())
    }
}

/// The claims about `who`, as they were understood.
fn terms(tab: &BridgeTab, who: Who) -> String {
    let claims = tab
        .question
        .facts
        .claims()
        .iter()
        .filter(|claim| claim.about() == Some(who));
    claims.map(Claim::terms_text).collect::<Vec<_>>().join(", ")
}

fn seat_lines(tab: &BridgeTab, seat: Seat, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let facts = &tab.question.facts;
    let field = Field::About(seat.into());
    let hand = facts.hand(seat);
    let terms = terms(tab, seat.into());

    let mut name = Line::from(field_name(tab, field, theme));
    if !hand.is_empty() {
        name.push_span(span(
            format!(" {} pts", hand.points(facts.scale())),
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
    if !hand.is_empty() {
        for line in diagram(hand, theme) {
            prose.add_line(line);
        }
    }
    if !hand.is_empty() && !hand.is_full() {
        prose.add(
            &format!("{} of {} cards", hand.len(), Hand::FULL),
            theme.muted(),
        );
    }
    if !terms.is_empty() {
        prose.add(&terms, theme.accent());
    }
    if is_bare && field == tab.field && matches!(seat, Seat::North | Seat::South) {
        let invitation = if seat == Seat::South {
            "Enter: type your hand"
        } else {
            "Enter: what is known"
        };
        prose.add(invitation, theme.muted());
    } else if is_bare && seat == Seat::North && facts.hand(Seat::South).is_full() {
        prose.add("↑ to add dummy or facts", theme.muted());
    }
    prose.into_lines()
}

/// A line a suit. Of a hand that is known only in part, the suits with no known card are left out.
fn diagram(hand: Hand, theme: Theme) -> impl Iterator<Item = Line<'static>> {
    Suit::ALL.into_iter().filter_map(move |suit| {
        let holding = match hand.holding(suit) {
            holding if holding.is_empty() => hand.is_full().then(|| "-".into())?,
            holding if hand.is_full() => holding,
            holding => holding + "…",
        };
        let style = if suit.is_red() {
            theme.text(Ink::RED)
        } else {
            Style::new()
        };
        Some(span(suit.symbol(), style) + span(format!(" {holding}"), Style::new().bold()))
    })
}

fn side_line(tab: &BridgeTab, side: Who, width: u16, theme: Theme) -> Line<'static> {
    let name = field_name(tab, Field::About(side), theme);
    let room = width.saturating_sub(name.width() as u16 + 1);
    name + span(
        format!(" {}", shortened(&terms(tab, side), room)),
        theme.accent(),
    )
}

fn answer(tab: &BridgeTab) -> Option<&Probability> {
    tab.current_plot()
        .filter(|plot| plot.question == tab.question)?
        .answer
        .as_ref()
}

fn ask(tab: &BridgeTab, width: u16, theme: Theme) -> Prose {
    let name = field_name(tab, Field::Ask, theme);
    let room = width.saturating_sub(name.width() as u16 + 1);
    let asked: String = tab.form.text(Field::Ask).chars().map(one_cell).collect();

    let mut prose = Prose::new(width);
    prose.add_line(match asked.trim() {
        "" => name + span(" such as NS: 25+", theme.muted()),
        asked => name + span(format!(" {}", shortened(asked, room)), theme.accent()),
    });

    if let Some(chance) = answer(tab) {
        prose.add(
            &format!(" {}, {}", percent(chance, 9), odds(chance)),
            Style::new().bold(),
        );
    }
    if let Some(plot) = tab.current_plot().filter(|plot| plot.is_conditional()) {
        if let Some(likelihood) = &plot.likelihood {
            prose.add(
                &format!(" facts fit {} of deals", percent(likelihood, 8)),
                theme.muted(),
            );
        }
        if tab.view != View::Splits {
            prose.add_line(Span::from(" ⠒⠒") + span(" the chart with no facts", theme.muted()));
        }
    }
    prose
}
