//! Suits and holdings, which look the same in every view.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::bridge::Suit;
use crate::tui::widgets::{Ink, Theme, span};

pub fn symbol(suit: Suit, theme: Theme) -> Span<'static> {
    let style = if suit.is_red() {
        theme.text(Ink::RED)
    } else {
        Style::new()
    };
    span(suit.symbol(), style)
}

/// One line of a hand's diagram. A void is a dash.
pub fn suit_line(suit: Suit, holding: &str, theme: Theme) -> Line<'static> {
    let holding = if holding.is_empty() { "-" } else { holding };
    symbol(suit, theme) + span(format!(" {holding}"), Style::new().bold())
}

/// Suit lines side by side, each symbol close to its cards.
pub fn in_a_row(suits: Vec<Line<'static>>) -> Line<'static> {
    let mut row = Line::default();
    for suit in suits {
        if row.width() > 0 {
            row.push_span(" ");
        }
        row.extend(
            suit.into_iter()
                .map(|part| span(part.content.trim_start(), part.style)),
        );
    }
    row
}
