//! South's hand as a diagram, and the fields of the form.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::bridge::{Seat, Suit, Who};
use crate::tui::action::{Action, scrolled};
use crate::tui::bridge::BridgeTab;
use crate::tui::bridge::form::{FIELDS, Field};
use crate::tui::widgets::{Canvas, columns, head, height, one_cell, split_rows, width};

pub(super) fn draw(tab: &BridgeTab, canvas: &mut Canvas, area: Rect) {
    let (theme, inner) = (canvas.theme, canvas.panel(area, "Facts"));
    let has_hand = tab.question.facts.hand(Seat::South).len() > 0;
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
    let top = scrolled(0, tab.field, height(list), FIELDS.len());
    for (y, at) in (top..FIELDS.len()).take(height(list)).enumerate() {
        let text: String = tab.form.0[at].chars().map(one_cell).collect();
        let (text, style) = if text.is_empty() {
            (
                cards_from_a_deal(tab, FIELDS[at]).unwrap_or(FIELDS[at].placeholder().into()),
                theme.muted(),
            )
        } else {
            (text, Style::new())
        };
        let name = Span::styled(format!(" {:7}", FIELDS[at].name()), theme.accent());
        let line = Line::from(vec![
            name,
            Span::styled(head(&text, width(list).saturating_sub(8)), style),
        ]);
        canvas.list_row(list, y, &line, at == tab.field, Action::Row(at));
    }
    if top + height(list) < FIELDS.len() {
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
        .hand(Who::ALL[who].seat().filter(|&seat| seat != Seat::South)?);
    (hand.len() > 0).then(|| hand.to_string())
}

fn diagram(tab: &BridgeTab, canvas: &mut Canvas, area: Rect) {
    let facts = &tab.question.facts;
    let hand = facts.hand(Seat::South);
    for (y, suit) in Suit::ALL.into_iter().enumerate() {
        let is_red = matches!(suit, Suit::Hearts | Suit::Diamonds);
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
    canvas.put_right(
        area,
        2,
        &hand.lengths().map(|length| length.to_string()).join("="),
        Style::new(),
    );
    if hand.len() < 13 {
        canvas.put_right(
            area,
            3,
            &format!("{} of 13", hand.len()),
            canvas.theme.side(1).bold(),
        );
    }
}
