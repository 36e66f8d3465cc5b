//! Text that a class can read from a projector.

use font8x8::legacy::BASIC_LEGACY;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::theme::Theme;

/// The font's letters are this many dots across and down.
const DOTS: u16 = 8;
/// The cells that a letter may take, the largest first. A cell shows one dot, or two or four.
const LETTER_SIZES: [Size; 3] = [Size::new(8, 8), Size::new(8, 4), Size::new(4, 4)];
/// By a bit for each quarter, from the top left to the bottom right.
const QUARTERS: [char; 16] = [
    ' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█',
];

/// ASCII text, drawn as large as its room allows, and centred there.
pub struct Big {
    text: String,
    style: Style,
    letter: Option<Size>,
}

impl Big {
    pub fn fitting(text: impl ToString, style: Style, room: Size, theme: Theme) -> Self {
        let text = text.to_string();
        let letters = text.len();
        Self::sized_for(letters, text, style, room, theme)
    }

    /// In the size that suits `letters` letters, so that a row of texts can share one.
    pub fn sized_for(letters: usize, text: String, style: Style, room: Size, theme: Theme) -> Self {
        let letter = LETTER_SIZES.into_iter().find(|letter| {
            // Only whole blocks have a likeness in ASCII that can be read.
            let is_drawable = !theme.ascii || letter.height == DOTS;
            let width = usize::from(letter.width) * letters;
            is_drawable && width <= room.width.into() && letter.height <= room.height
        });
        Self {
            text,
            style,
            letter,
        }
    }

    pub fn size(&self) -> Size {
        let letter = self.letter.unwrap_or(Size::new(1, 1));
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

        let Some(letter) = self.letter else {
            return Line::styled(self.text, self.style.bold()).render(area, buffer);
        };
        let cells = Rect::from((Position::ORIGIN, letter));
        for (character, left) in self
            .text
            .chars()
            .zip((area.x..area.right()).step_by(letter.width.into()))
        {
            let rows = BASIC_LEGACY
                .get(character as usize)
                .copied()
                .unwrap_or_default();
            for cell in cells.positions() {
                // The dot under each quarter of the cell.
                let is_lit = |quarter: &u16| {
                    let across = (2 * cell.x + quarter % 2) * DOTS / (2 * letter.width);
                    let down = (2 * cell.y + quarter / 2) * DOTS / (2 * letter.height);
                    rows[usize::from(down)] >> across & 1 == 1
                };
                let quarters: usize = (0..4).filter(is_lit).map(|quarter| 1 << quarter).sum();
                let at = Position::new(left + cell.x, area.y + cell.y);
                if let Some(cell) = buffer.cell_mut(at).filter(|_| area.contains(at)) {
                    cell.set_char(QUARTERS[quarters]).set_style(self.style);
                }
            }
        }
    }
}
