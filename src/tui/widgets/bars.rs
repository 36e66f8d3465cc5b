//! Bars that lie on their side.

use ratatui::text::Line;

use super::text::span;
use super::theme::{Ink, Theme};

/// A bar that fills `part` of `width` cells. It is half as high as its row, which parts it from the
/// bar above.
pub fn bar(part: f64, width: u16) -> String {
    let halves = part.clamp(0.0, 1.0) * f64::from(width) * 2.0;
    match halves.round() as usize {
        0 if halves > 0.0 => ".".into(),
        halves => "▄".repeat(halves / 2) + &"▖".repeat(halves % 2),
    }
}

/// One bar of `width` cells, shared out among wins, draws and losses.
pub fn split_bar(win: f64, loss: f64, width: u16, theme: Theme) -> Line<'static> {
    let cells = |part: f64| (part * f64::from(width)).round() as usize;
    let wins = cells(win);
    let losses = cells(loss).min(usize::from(width) - wins);
    let draws = usize::from(width) - wins - losses;

    let losing = if theme.has_colour() { "█" } else { "▒" };
    Line::from(vec![
        span("█".repeat(wins), theme.text(Ink::BLUE)),
        span("░".repeat(draws), theme.muted()),
        span(losing.repeat(losses), theme.text(Ink::ORANGE)),
    ])
}
