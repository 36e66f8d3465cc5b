//! A card or a number tile, at any size.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType};

use super::canvas::Canvas;
use super::theme::Ink;

#[derive(Clone, Copy)]
pub enum Face {
    /// Filled with this, or reversed where there is no colour.
    Solid(Ink),
    /// Filled with this, or outlined where there is no colour.
    Shaded(Ink),
    Outline(Style),
}

pub struct Tile {
    /// The room inside the edge.
    pub inner: Rect,
    /// For what is written there.
    pub style: Style,
}

impl Tile {
    /// Under this height a tile has no edge.
    const LEAST_WITH_EDGE: u16 = 3;

    pub fn draw<A>(canvas: &mut Canvas<A>, area: Rect, face: Face) -> Self {
        let theme = canvas.theme;
        let has_edge = area.height >= Self::LEAST_WITH_EDGE;
        let inner = area.inner(Margin::new(has_edge.into(), has_edge.into()));

        let ink = match face {
            Face::Solid(ink) => ink,
            Face::Shaded(ink) if theme.has_colour() => ink,
            Face::Shaded(_) => return Self::outlined(canvas, area, inner, Style::new().bold()),
            Face::Outline(style) => return Self::outlined(canvas, area, inner, style),
        };

        let style = theme.filled(ink);
        if has_edge && !theme.ascii {
            // Half blocks at the top and bottom leave a gap between rows of tiles.
            let width = usize::from(area.width);
            let edge = |glyph: &str| super::span(glyph.repeat(width), theme.text(ink));
            canvas.render(edge("▄"), area);
            canvas.render(
                edge("▀"),
                Rect {
                    y: area.bottom() - 1,
                    height: 1,
                    ..area
                },
            );
            canvas.render(Block::new().style(style), area.inner(Margin::new(0, 1)));
        } else if has_edge {
            canvas.render(Block::bordered().style(style), area);
        } else {
            canvas.render(Block::new().style(style), area);
        }
        Self { inner, style }
    }

    fn outlined<A>(canvas: &mut Canvas<A>, area: Rect, inner: Rect, style: Style) -> Self {
        if area.height >= Self::LEAST_WITH_EDGE {
            let edge = Block::bordered().border_type(BorderType::Rounded);
            canvas.render(edge.border_style(style), area);
        }
        Self { inner, style }
    }
}
