//! Bars that lie on their side.

use ratatui::text::Line;

use super::text::span;
use super::theme::{Ink, Theme};

const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

/// A bar that fills `part` of `width` cells.
pub fn bar(part: f64, width: u16) -> String {
    let eighths = (part.clamp(0.0, 1.0) * f64::from(width) * 8.0).round() as usize;
    "█".repeat(eighths / 8) + EIGHTHS[eighths % 8]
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
