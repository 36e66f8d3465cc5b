//! Patterns and dealt cards. They look the same everywhere: red and black, with their letters.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::pixels::Pixel;
use super::text::span;
use super::theme::{Ink, Theme};
use super::tile::{Face, Tile};
use crate::penney::{Alphabet, Colour, Pattern};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardSize {
    pub width: u16,
    pub height: u16,
    /// From one card's left edge to the next one's.
    pub pitch: u16,
}

impl CardSize {
    pub const SMALLEST: Self = Self::new(1, 1, 1);

    /// The largest first.
    pub const ALL: [Self; 7] = [
        Self::new(9, 7, 10),
        Self::new(7, 5, 8),
        Self::new(5, 3, 6),
        Self::new(3, 3, 4),
        Self::new(3, 1, 3),
        Self::new(2, 1, 2),
        Self::SMALLEST,
    ];

    const fn new(width: u16, height: u16, pitch: u16) -> Self {
        Self {
            width,
            height,
            pitch,
        }
    }

    /// The largest at which `cards` cards lie side by side in a room this wide and high.
    pub fn fitting(cards: usize, width: u16, height: u16) -> Self {
        let fits = |size: &Self| size.height <= height && size.width_of(cards) <= width;
        Self::ALL.into_iter().find(fits).unwrap_or(Self::SMALLEST)
    }

    pub fn width_of(self, cards: usize) -> u16 {
        (self.pitch * cards as u16).saturating_sub(self.pitch - self.width)
    }

    /// The place of card `index` in a row that starts at the corner of `area`.
    pub fn place(self, index: usize, area: Rect) -> Rect {
        Rect::new(
            area.x + self.pitch * index as u16,
            area.y,
            self.width,
            self.height,
        )
    }
}

/// The widest card of a strip for which `fits` holds, or else the narrowest.
pub fn widest_card(fits: impl Fn(u16) -> bool) -> u16 {
    [3, 2].into_iter().find(|&width| fits(width)).unwrap_or(1)
}

/// The first of `dealt` cards to show, when they scroll a row at a time to keep the last in view.
pub fn first_in_view(dealt: usize, across: usize, rows: usize) -> usize {
    dealt.div_ceil(across).saturating_sub(rows) * across
}

/// Draws cards in one game's letters.
#[derive(Clone, Copy)]
pub struct CardPainter {
    pub alphabet: Alphabet,
    pub theme: Theme,
}

impl CardPainter {
    fn ink(colour: Colour) -> Ink {
        match colour {
            Colour::Red => Ink::RED_CARD,
            Colour::Black => Ink::BLACK_CARD,
        }
    }

    fn style(self, colour: Colour) -> Style {
        match colour {
            Colour::Red => self.theme.filled(Ink::RED_CARD),
            Colour::Black => self.theme.tinted(Ink::BLACK_CARD),
        }
    }

    pub fn pixel(self, colour: Colour) -> Pixel {
        Pixel::new(Self::ink(colour), self.alphabet.letter(colour))
    }

    /// A pattern on one line, with each card `width` cells wide.
    pub fn strip(self, pattern: Pattern, width: u16) -> Line<'static> {
        let width = usize::from(width);
        let card = |colour| {
            let letter = self.alphabet.letter(colour);
            Span::styled(format!("{letter:^width$}"), self.style(colour))
        };
        pattern.colours().map(card).collect()
    }

    pub fn draw_pattern<A>(
        self,
        canvas: &mut Canvas<A>,
        pattern: Pattern,
        size: CardSize,
        area: Rect,
    ) {
        for (index, colour) in pattern.colours().enumerate() {
            self.draw(canvas, colour, size.place(index, area));
        }
    }

    pub fn draw<A>(self, canvas: &mut Canvas<A>, colour: Colour, place: Rect) {
        let face = match colour {
            Colour::Red => Face::Solid(Self::ink(colour)),
            Colour::Black => Face::Shaded(Self::ink(colour)),
        };
        self.draw_with_face(canvas, colour, face, place);
    }

    /// A card of a pattern that has yet to be matched.
    pub fn draw_awaited<A>(self, canvas: &mut Canvas<A>, colour: Colour, place: Rect) {
        let style = match colour {
            Colour::Red => self.theme.text(Ink::RED),
            Colour::Black => self.theme.muted(),
        };
        self.draw_with_face(canvas, colour, Face::Outline(style), place);
    }

    pub fn draw_face_down<A>(self, canvas: &mut Canvas<A>, place: Rect) {
        let muted = self.theme.muted();
        let tile = Tile::draw(canvas, place, Face::Outline(muted));
        let back = if place.height > 1 { '░' } else { '·' };
        for at in tile.inner.positions() {
            canvas.paint(at, back, muted);
        }
    }

    fn draw_with_face<A>(self, canvas: &mut Canvas<A>, colour: Colour, face: Face, place: Rect) {
        let Tile { inner, style } = Tile::draw(canvas, place, face);
        let middle = inner.centered_vertically(Constraint::Length(1));
        let letter = Line::from(span(self.alphabet.letter(colour), style.bold()));
        if inner.height < 3 {
            return canvas.render(letter.centered(), middle);
        }

        // A large card has its letter in two corners, and a pip between them.
        let pip = match (self.alphabet, colour) {
            (Alphabet::Cards, Colour::Red) => '♥',
            (Alphabet::Cards, Colour::Black) => '♠',
            (Alphabet::Coin, Colour::Red) => '●',
            (Alphabet::Coin, Colour::Black) => '○',
        };
        canvas.render(letter.clone(), inner);
        canvas.render(Line::from(span(pip, style)).centered(), middle);
        canvas.render(
            letter.right_aligned(),
            inner.rows().next_back().unwrap_or_default(),
        );
    }
}
