//! One symbol of any source: a card for a coin or a deck, and otherwise a tile.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;

use crate::penney::Colour;
use crate::penney::SourceKind;
use crate::tui::widgets::{Canvas, Cards, Face, Ink, Tile, span};

/// Neighbours in the alphabet differ in colour, so that a repeat stands out.
const TILE_INKS: [Ink; 6] = [
    Ink::BLUE,
    Ink::ORANGE,
    Ink::TEAL,
    Ink::BLACK_CARD,
    Ink::GREEN,
    Ink::RED_CARD,
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Solid,
    /// It has yet to be matched.
    Awaited,
}

pub fn draw<A>(canvas: &mut Canvas<A>, kind: SourceKind, symbol: char, look: Look, place: Rect) {
    let theme = canvas.theme;
    let Some(alphabet) = kind.alphabet() else {
        return draw_tile(canvas, symbol, look, place);
    };

    let colour = if symbol == alphabet.letter(Colour::Red) {
        Colour::Red
    } else {
        Colour::Black
    };
    let cards = Cards { alphabet, theme };
    match look {
        Look::Solid => cards.draw(canvas, colour, place),
        Look::Awaited => cards.draw_awaited(canvas, colour, place),
    }
}

fn draw_tile<A>(canvas: &mut Canvas<A>, symbol: char, look: Look, place: Rect) {
    let face = match look {
        Look::Solid => Face::Solid(TILE_INKS[symbol as usize % TILE_INKS.len()]),
        Look::Awaited => Face::Outline(canvas.theme.muted()),
    };

    let Tile { inner, style } = Tile::draw(canvas, place, face);
    canvas.render(
        Line::from(span(symbol, style.bold())).centered(),
        inner.centered_vertically(Constraint::Length(1)),
    );
}
