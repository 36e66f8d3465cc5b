//! Pictures with two pixels to a cell, or a character a pixel where colour or glyphs are lacking.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::theme::{Ink, Theme};

#[derive(Clone, Copy)]
pub(in crate::tui) struct Pixel {
    pub(in crate::tui) ink: Ink,
    /// What stands for it when a pixel takes a whole cell.
    pub(in crate::tui) glyph: char,
}

impl Pixel {
    pub(in crate::tui) const fn new(ink: Ink, glyph: char) -> Self {
        Self { ink, glyph }
    }
}

pub(in crate::tui) struct Pixels {
    theme: Theme,
    size: Size,
    /// Row by row. `None` lets the terminal's background through.
    pixels: Vec<Option<Pixel>>,
}

impl Pixels {
    /// How many pixels lie above each other in a cell.
    pub(in crate::tui) fn in_a_row(theme: Theme) -> u16 {
        if theme.has_colour() && !theme.ascii {
            2
        } else {
            1
        }
    }

    pub(in crate::tui) fn filling(area: Rect, theme: Theme) -> Self {
        let size = Size::new(area.width, area.height * Self::in_a_row(theme));
        let pixels = vec![None; usize::from(size.width) * usize::from(size.height)];
        Self {
            theme,
            size,
            pixels,
        }
    }

    /// `block` is in pixels, and is clipped.
    pub(in crate::tui) fn paint(&mut self, block: Rect, pixel: Pixel) {
        for at in block.intersection(self.size.into()).positions() {
            let index = self.index(at.x, at.y);
            self.pixels[index] = Some(pixel);
        }
    }

    fn index(&self, x: u16, y: u16) -> usize {
        usize::from(y) * usize::from(self.size.width) + usize::from(x)
    }

    fn cell(&self, x: u16, row: u16) -> Option<(char, Style)> {
        let theme = self.theme;
        let at = |y| self.pixels[self.index(x, y)];

        if Self::in_a_row(theme) == 1 {
            let pixel = at(row)?;
            let style = if pixel.ink == Ink::SELECTION {
                theme.selected()
            } else {
                theme.tinted(pixel.ink)
            };
            return Some((pixel.glyph, style));
        }

        match (at(2 * row), at(2 * row + 1)) {
            (None, None) => None,
            (None, Some(lower)) => Some(('▄', theme.text(lower.ink))),
            (Some(upper), lower) => {
                let bg = lower.and_then(|lower| theme.colour(lower.ink));
                Some((
                    '▀',
                    Style {
                        bg,
                        ..theme.text(upper.ink)
                    },
                ))
            }
        }
    }
}

impl Widget for Pixels {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for at in area.positions() {
            if let Some((glyph, style)) = self.cell(at.x - area.x, at.y - area.y) {
                buffer[at].set_char(glyph).set_style(style);
            }
        }
    }
}
