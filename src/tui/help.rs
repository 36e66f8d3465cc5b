//! The `?` page: the current game explained, then the keymap.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::keymap;
use super::screen::Screen;
use super::theme::Theme;
use super::widgets::{Canvas, wrapped};

const KEY_COLUMN: usize = 22;
/// Longer lines of prose are hard to read.
const WIDEST: usize = 110;

fn lines(screen: &dyn Screen, area: Rect, theme: Theme) -> Vec<Line<'static>> {
    let width = usize::from(area.width).saturating_sub(4).min(WIDEST);
    let (text, sections) = screen.help();
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        match paragraph.strip_prefix("# ") {
            Some(heading) => lines.push(Line::from(heading).bold()),
            None => lines.extend(wrapped(paragraph, width).into_iter().map(Line::from)),
        }
    }
    for section in sections.iter().chain([&&keymap::PROMPT, &&keymap::GLOBAL]) {
        lines.extend([
            Line::default(),
            Line::from(format!("Keys: {}", section.title)).bold(),
        ]);
        for binding in section.bindings {
            for (index, part) in wrapped(binding.help, width.saturating_sub(KEY_COLUMN))
                .into_iter()
                .enumerate()
            {
                let name = format!(
                    "  {:1$}",
                    if index == 0 { binding.name } else { "" },
                    KEY_COLUMN - 2
                );
                lines.push(Line::from(vec![
                    Span::styled(name, theme.key()),
                    part.into(),
                ]));
            }
        }
    }
    lines
}

/// How many scroll positions there are, and how many lines show at once.
pub(super) fn extent(screen: &dyn Screen, area: Rect) -> (usize, usize) {
    let page = usize::from(area.height).saturating_sub(2);
    (
        lines(screen, area, Theme::PLAIN).len().saturating_sub(page) + 1,
        page,
    )
}

pub(super) fn draw(screen: &dyn Screen, canvas: &mut Canvas, area: Rect, top: usize) {
    let lines = lines(screen, area, canvas.theme);
    let inner = canvas.panel(area, "Help");
    let top = top.min(lines.len().saturating_sub(inner.height.into()));
    let below = lines.len().saturating_sub(top + usize::from(inner.height));
    if below > 0 {
        canvas.caption(area, &format!("↓ {below} more lines, with every key"));
    }
    for (y, line) in lines.iter().skip(top).take(inner.height.into()).enumerate() {
        canvas.line(inner, 1, y, line);
    }
}
