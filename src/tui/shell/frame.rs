//! How the window is divided.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::widgets::{Paragraph, Wrap};

use crate::tui::widgets::Canvas;

/// A little under 80×24, so that a status line or a scroll bar does not lock anyone out.
const SMALLEST: Size = Size::new(76, 22);
const AIRY_HEIGHT: u16 = 30;

pub(super) struct Frame {
    pub(super) window: Rect,
    pub(super) tabs: Rect,
    /// The views and settings, and the line about the view.
    pub(super) heading: Rect,
    /// The part that the tab draws, within a margin.
    pub(super) body: Rect,
    pub(super) footer: Rect,
    /// All between the tabs and the footer.
    pub(super) under_tabs: Rect,
}

impl Frame {
    /// A prompt's hint takes a row from the body.
    pub(super) fn of(window: Rect, has_hint: bool) -> Self {
        let [tabs, under_tabs, footer] =
            Layout::vertical([Length(1), Fill(1), Length(1)]).areas(window);

        // A tall window can spare a blank row on each side of the body.
        let air = u16::from(window.height >= AIRY_HEIGHT);
        let below = air.max(has_hint.into());
        let [heading, _, body, _] =
            Layout::vertical([Length(2), Length(air), Fill(1), Length(below)]).areas(under_tabs);

        Self {
            window,
            tabs,
            heading,
            body: body.inner(Margin::new(1, 0)),
            footer,
            under_tabs,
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
