//! What surrounds every tab: the header, the footer, notices and the prompt.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::action::Action;
use super::app::{App, TABS};
use super::help;
use super::theme::Theme;
use super::widgets::{Canvas, rows, wrapped};
use crate::text::escaped;

/// A little under 80×24, so that a status line or a scroll bar does not lock anyone out.
const SMALLEST: (u16, u16) = (76, 22);
const FOOTER_ROWS: usize = 2;

/// The part of the window that belongs to the tab.
pub(super) fn body(area: Rect) -> Rect {
    rows(
        area,
        1,
        usize::from(area.height).saturating_sub(1 + FOOTER_ROWS),
    )
}

/// Draws the app, and returns what a click means where.
pub(super) fn draw(app: &App, theme: Theme, buffer: &mut Buffer) -> Vec<(Rect, Action)> {
    let area = buffer.area;
    let mut canvas = Canvas::new(buffer, theme);
    if area.width < SMALLEST.0 || area.height < SMALLEST.1 {
        let notice = format!(
            "Too small: {}x{}. Oddsmith needs 80x24. Ctrl-C quits.",
            area.width, area.height
        );
        canvas.paragraph(
            rows(area, usize::from(area.height / 3), usize::MAX),
            &notice,
            Style::new(),
        );
        return canvas.finish();
    }
    header(app, &mut canvas, area);
    match app.help {
        Some(top) => help::draw(app.screen(), &mut canvas, body(area), top),
        None => app.screen().draw(&mut canvas, body(area)),
    }
    let bottom = rows(area, usize::from(area.height) - FOOTER_ROWS, FOOTER_ROWS);
    footer(app, &mut canvas, bottom);
    let notice = app
        .effects
        .notice
        .as_ref()
        .map(|notice| (notice.text.as_str(), notice.is_error));
    if let Some(prompt) = &app.effects.prompt {
        let error = prompt.error.as_deref().or(app.screen().complaint());
        prompt.draw(&mut canvas, rows(bottom, 0, 1), error);
        let (text, is_error) = notice
            .or(error.map(|error| (error, true)))
            .unwrap_or((&prompt.hint, false));
        message(&mut canvas, body(area), text, is_error);
    } else if let Some((text, is_error)) = notice {
        message(
            &mut canvas,
            rows(area, 0, usize::from(area.height) - 1),
            text,
            is_error,
        );
    }
    canvas.finish()
}

fn header(app: &App, canvas: &mut Canvas, area: Rect) {
    let mut x = canvas.put(area, 1, 0, "oddsmith", Style::new().bold()) + 2;
    for (tab, name) in TABS
        .into_iter()
        .zip([" 1 Penney ", " 2 Don't Say N ", " 3 Bridge "])
    {
        let style = if tab == app.tab {
            canvas.theme.selected()
        } else {
            Style::new()
        };
        x = canvas.button(area, x, 0, name, style, Action::Open(tab)) + 1;
    }
    let right = usize::from(area.width) - 7;
    if let Some(done) = app.screen().progress() {
        let filled = (done * 8.0) as usize;
        let gauge = format!(
            "working {}{} {:>2.0}%",
            "█".repeat(filled),
            "░".repeat(8 - filled),
            (done * 100.0).min(99.0)
        );
        canvas.put(
            area,
            right.saturating_sub(22).max(x),
            0,
            &gauge,
            canvas.theme.accent(),
        );
    }
    canvas.button(area, right, 0, "?", canvas.theme.key(), Action::Help);
    canvas.button(area, right + 1, 0, " help", Style::new(), Action::Help);
}

fn footer(app: &App, canvas: &mut Canvas, area: Rect) {
    let bindings = app.keys().into_iter().flat_map(|section| section.bindings);
    let working = bindings.filter(|binding| {
        binding.keys.is_empty() || binding.keys.iter().any(|&(_, action)| app.can(action))
    });
    let mut hints: Vec<_> = working
        .filter(|binding| !binding.label.is_empty())
        .collect();
    let lines = loop {
        let (mut lines, mut used) = (vec![Vec::new()], 0);
        for &hint in &hints {
            let width = hint.name.width() + hint.label.width() + 3;
            if used + width > usize::from(area.width) + 1 {
                lines.push(Vec::new());
                used = 0;
            }
            used += width;
            lines
                .last_mut()
                .into_iter()
                .for_each(|line| line.push(hint));
        }
        if lines.len() <= FOOTER_ROWS {
            break lines;
        }
        // The way out stays; the help still lists what is dropped.
        hints.remove(hints.len() - 2);
    };
    for (y, line) in (FOOTER_ROWS - lines.len()..).zip(lines) {
        let mut x = 1;
        for hint in line {
            let start = x;
            x = canvas.put(area, x, y, hint.name, canvas.theme.key());
            x = canvas.put(area, x + 1, y, hint.label, Style::new());
            if let Some(&(_, action)) = hint.keys.first() {
                canvas.target(area, start..x, y..y + 1, action);
            }
            x += 2;
        }
    }
}

/// Writes `text` over the last rows of `area`.
fn message(canvas: &mut Canvas, area: Rect, text: &str, is_error: bool) {
    let (mark, style) = if is_error {
        ("!", canvas.theme.error())
    } else {
        (" ", canvas.theme.accent())
    };
    let lines = wrapped(&escaped(text), usize::from(area.width) - 4);
    let area = rows(
        area,
        usize::from(area.height).saturating_sub(lines.len().min(4)),
        usize::MAX,
    );
    canvas.clear(area);
    for (y, line) in lines.iter().enumerate() {
        canvas.put(
            area,
            1,
            y,
            &format!("{} {line}", if y == 0 { mark } else { " " }),
            style,
        );
    }
}
