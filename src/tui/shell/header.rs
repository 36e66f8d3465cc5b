//! The top row: the tabs, the progress of the work, and the way to the help.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::command::Command;
use super::tab_name::TabName;
use crate::tui::widgets::{Canvas, width};

const GAUGE_CELLS: usize = 8;

pub(super) fn draw<A: Copy>(
    canvas: &mut Canvas<Command<A>>,
    area: Rect,
    open: TabName,
    progress: Option<f64>,
) {
    let theme = canvas.theme;

    let mut x = canvas.put(area, 1, 0, "oddsmith", Style::new().bold()) + 2;
    for (number, tab) in (1..).zip(TabName::ALL) {
        let style = if tab == open {
            theme.selected()
        } else {
            Style::new()
        };
        let name = format!(" {number} {} ", tab.title());
        x = canvas.button(area, x, 0, &name, style, Command::OpenTab(tab)) + 1;
    }

    let right = width(area) - 7;
    if let Some(done) = progress {
        canvas.put(
            area,
            right.saturating_sub(22).max(x),
            0,
            &gauge(done),
            theme.accent(),
        );
    }
    canvas.button(area, right, 0, "?", theme.key(), Command::OpenHelp);
    canvas.button(area, right + 1, 0, " help", Style::new(), Command::OpenHelp);
}

fn gauge(done: f64) -> String {
    let filled = (done * GAUGE_CELLS as f64) as usize;
    let bar = "█".repeat(filled) + &"░".repeat(GAUGE_CELLS - filled);
    format!("working {bar} {:>2.0}%", (done * 100.0).min(99.0))
}
