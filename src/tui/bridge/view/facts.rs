//! South's hand as a diagram, and the fields of the form.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::bridge::{Seat, Suit};
use crate::tui::bridge::BridgeTab;
use crate::tui::bridge::action::Action;
use crate::tui::bridge::form::Field;
use crate::tui::shell::scrolled;
use crate::tui::widgets::{Canvas, columns, head, height, one_cell, split_rows, width};

pub(super) fn draw(tab: &BridgeTab, canvas: &mut Canvas<Action>, area: Rect) {
    let (theme, inner) = (canvas.theme, canvas.panel(area, "Facts"));
    let has_hand = !tab.question.facts.hand(Seat::South).is_empty();
    let (diagram_area, list) = split_rows(
        inner,
        if has_hand {
            4 + usize::from(height(inner) > 14)
        } else {
            0
        },
    );
    diagram(
        tab,
        canvas,
        columns(diagram_area, 1, width(inner).saturating_sub(2)),
    );
    let fields = Field::all();
    let chosen = fields
        .iter()
        .position(|&field| field == tab.field)
        .unwrap_or(0);
    let top = scrolled(0, chosen, height(list), fields.len());
    for (y, at) in (top..fields.len()).take(height(list)).enumerate() {
        let text: String = tab.form.text(fields[at]).chars().map(one_cell).collect();
        let (text, style) = if text.is_empty() {
            (
                cards_from_a_deal(tab, fields[at]).unwrap_or(fields[at].placeholder().into()),
                theme.muted(),
            )
        } else {
            (text, Style::new())
        };
        let name = Span::styled(format!(" {:7}", fields[at].name()), theme.accent());
        let line = Line::from(vec![
            name,
            Span::styled(head(&text, width(list).saturating_sub(8)), style),
        ]);
        canvas.list_row(list, y, &line, at == chosen, Action::EditField(fields[at]));
    }
    if top + height(list) < fields.len() {
        canvas.caption(area, "↓ more");
    }
}

/// A deal pasted into the first field also gives cards to the other seats.
fn cards_from_a_deal(tab: &BridgeTab, field: Field) -> Option<String> {
    let Field::About(who) = field else {
        return None;
    };
    let hand = tab
        .question
        .facts
        .hand(who.seat().filter(|&seat| seat != Seat::South)?);
    (!hand.is_empty()).then(|| hand.to_string())
}

fn diagram(tab: &BridgeTab, canvas: &mut Canvas<Action>, area: Rect) {
    let facts = &tab.question.facts;
    let hand = facts.hand(Seat::South);
    for (y, suit) in Suit::ALL.into_iter().enumerate() {
        let is_red = suit.is_red();
        canvas.put(
            area,
            0,
            y,
            &suit.symbol().to_string(),
            if is_red {
                canvas.theme.red_suit()
            } else {
                Style::new()
            },
        );
        let holding = Some(hand.holding(suit)).filter(|holding| !holding.is_empty());
        canvas.put(
            area,
            2,
            y,
            holding.as_deref().unwrap_or("-"),
            Style::new().bold(),
        );
    }
    canvas.put_right(area, 0, "South", canvas.theme.muted());
    canvas.put_right(
        area,
        1,
        &crate::text::counted(hand.points(facts.scale()), "point"),
        Style::new(),
    );
    canvas.put_right(area, 2, &hand.lengths().to_string(), Style::new());
    if hand.len() < 13 {
        canvas.put_right(
            area,
            3,
            &format!("{} of 13", hand.len()),
            canvas.theme.side(1).bold(),
        );
    }
}
