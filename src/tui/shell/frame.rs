//! How the window is divided.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::widgets::{Paragraph, Wrap};

use crate::tui::widgets::Canvas;

/// A little under 80×24, so that a status line or a scroll bar does not lock anyone out.
const SMALLEST: Size = Size::new(76, 22);

pub(super) struct Frame {
    window: Rect,
    pub(super) header: Rect,
    /// The part that belongs to the tab.
    pub(super) body: Rect,
    pub(super) footer: Rect,
    /// The row that a prompt takes, while one is open.
    pub(super) prompt: Rect,
}

impl Frame {
    pub(super) fn of(window: Rect) -> Self {
        let [header, body, footer] =
            Layout::vertical([Length(1), Fill(1), Length(2)]).areas(window);
        Self {
            window,
            header,
            body,
            footer,
            prompt: footer.rows().next().unwrap_or_default(),
        }
    }

    pub(super) fn is_too_small(&self) -> bool {
        self.window.width < SMALLEST.width || self.window.height < SMALLEST.height
    }

    pub(super) fn draw_too_small<A>(&self, canvas: &mut Canvas<A>) {
        let Rect { width, height, .. } = self.window;
        let notice = format!("Too small: {width}x{height}. Oddsmith needs 80x24. Ctrl-C quits.");

        let [_, area] = Layout::vertical([Length(height / 3), Fill(1)]).areas(self.window);
        canvas.render(Paragraph::new(notice).wrap(Wrap { trim: true }), area);
    }
}
