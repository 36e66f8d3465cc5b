//! Text that a class can read from a projector.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use tui_big_text::{BigText, PixelSize};

use super::theme::Theme;

/// One size of letter.
#[derive(Clone, Copy)]
struct Font {
    pixels: PixelSize,
    letter: Size,
}

const FONTS: [Font; 3] = [
    Font {
        pixels: PixelSize::Full,
        letter: Size::new(8, 8),
    },
    Font {
        pixels: PixelSize::HalfHeight,
        letter: Size::new(8, 4),
    },
    Font {
        pixels: PixelSize::Quadrant,
        letter: Size::new(4, 4),
    },
];

/// ASCII text, drawn as large as its room allows, and centred there.
pub struct Big {
    text: String,
    style: Style,
    font: Option<Font>,
}

impl Big {
    pub fn fitting(text: impl ToString, style: Style, room: Size, theme: Theme) -> Self {
        let text = text.to_string();
        let letters = text.len();
        Self::sized_for(letters, text, style, room, theme)
    }

    /// In the size that suits `letters` letters, so that a row of texts can share one.
    pub fn sized_for(letters: usize, text: String, style: Style, room: Size, theme: Theme) -> Self {
        let font = FONTS.into_iter().find(|font| {
            // Only whole blocks have a likeness in ASCII that can be read.
            let is_drawable = !theme.ascii || font.pixels == PixelSize::Full;
            let width = usize::from(font.letter.width) * letters;
            is_drawable && width <= room.width.into() && font.letter.height <= room.height
        });
        Self { text, style, font }
    }

    pub fn size(&self) -> Size {
        let letter = self.font.map_or(Size::new(1, 1), |font| font.letter);
        Size::new(
            letter.width * self.text.chars().count() as u16,
            letter.height,
        )
    }
}

impl Widget for Big {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let size = self.size();
        let area = area.centered(
            Constraint::Length(size.width),
            Constraint::Length(size.height),
        );

        match self.font {
            None => Line::styled(self.text, self.style.bold()).render(area, buffer),
            Some(font) => BigText::builder()
                .pixel_size(font.pixels)
                .style(self.style)
                .lines(vec![self.text.into()])
                .build()
                .render(area, buffer),
        }
    }
}
