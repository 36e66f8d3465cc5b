//! The matrix in pixels, as a heat map.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::scale::HeatScale;
use super::zoom::MatrixLayout;
use crate::penney::{ByPlayer, Colour, Pair, Player};
use crate::text::grouped;
use crate::tui::penney::figures::cards;
use crate::tui::penney::tab::{Action, PenneyTab};
use crate::tui::widgets::{Canvas, CardPainter, Ink, Pixel, Pixels, Theme, span};

const CURSOR: Pixel = Pixel::new(Ink::SELECTION, '@');
const OPTIMAL_ROW: Pixel = Pixel::new(Ink::GOLD, '*');

/// A picture in the making, addressed by the rows and columns in view.
struct MatrixPicture<'a> {
    layout: &'a MatrixLayout,
    cards: CardPainter,
    pixels: Pixels,
}

impl<'a> MatrixPicture<'a> {
    fn new(tab: &PenneyTab, layout: &'a MatrixLayout, theme: Theme) -> Self {
        let mut pixels = Pixels::filling(layout.picture, theme);
        let last = layout.block(layout.shown.yvonne - 1, layout.shown.zara - 1);
        let ground = theme.gap();
        pixels.paint(layout.block(0, 0).union(last), Pixel::new(ground, ' '));
        Self {
            layout,
            cards: cards(tab, theme),
            pixels,
        }
    }

    fn paint(&mut self, at: ByPlayer<usize>, pixel: Pixel) {
        self.pixels
            .paint(self.layout.block(at.yvonne, at.zara), pixel);
    }

    /// Paints in the margin beside one of `player`'s rows or columns, `depth` pixels from the edge.
    fn paint_margin(&mut self, player: Player, index: usize, depth: usize, pixel: Pixel) {
        let depth = depth as u16;
        let block = match player {
            Player::Yvonne => Rect {
                x: depth,
                width: 1,
                ..self.layout.block(index, 0)
            },
            Player::Zara => Rect {
                y: depth,
                height: 1,
                ..self.layout.block(0, index)
            },
        };
        self.pixels.paint(block, pixel);
    }

    fn label(&mut self, player: Player, index: usize, colours: impl Iterator<Item = Colour>) {
        for (depth, colour) in colours.take(self.layout.edge_cards()).enumerate() {
            self.paint_margin(player, index, depth, self.cards.pixel(colour));
        }
    }

    fn mark(&mut self, player: Player, index: usize, pixel: Pixel) {
        self.paint_margin(player, index, self.layout.edge_cards(), pixel);
    }

    fn point_at(&mut self, at: ByPlayer<usize>) {
        self.paint(at, CURSOR);
        for player in Player::ALL {
            self.mark(player, at[player], CURSOR);
        }
    }
}

/// Where the block of one row and column lies on the screen.
fn on_screen(layout: &MatrixLayout, at: ByPlayer<usize>, theme: Theme) -> Rect {
    let block = layout.block(at.yvonne, at.zara);
    let in_a_row = Pixels::in_a_row(theme);
    Rect {
        x: layout.picture.x + block.x,
        y: layout.picture.y + block.y / in_a_row,
        width: block.width,
        height: block.height.div_ceil(in_a_row),
    }
}

pub fn draw_heat_map(tab: &PenneyTab, canvas: &mut Canvas<Action>, layout: &MatrixLayout) {
    let theme = canvas.theme;
    let window = layout.window(tab.playable);
    let scale = HeatScale::fitting(tab, canvas.theme);
    let mut picture = MatrixPicture::new(tab, layout, theme);

    // Neighbours differ in their last cards, so those are the ones along the edge.
    for player in Player::ALL {
        for (index, pattern) in window[player].iter().enumerate() {
            picture.label(
                player,
                index,
                pattern.colours().skip(tab.k - layout.edge_cards()),
            );
        }
    }

    for (row, &yvonne) in window.yvonne.iter().enumerate() {
        if tab.is_optimal(yvonne) {
            picture.mark(Player::Yvonne, row, OPTIMAL_ROW);
        }
        for (column, &zara) in window.zara.iter().enumerate() {
            let pair = Pair { yvonne, zara };
            let at = ByPlayer {
                yvonne: row,
                zara: column,
            };
            if let Some(cell) = tab.work.drawn_cell(pair) {
                picture.paint(at, scale.pixel(cell));
            }
            canvas.on_click(on_screen(layout, at, theme), Action::SelectPair(pair));
        }
    }

    if let Some(pair) = tab.settled_pair().filter(|_| !theme.is_figure) {
        picture.point_at(ByPlayer::from_fn(|player| {
            tab.playable.position(pair[player]) - layout.corner[player]
        }));
    }
    canvas.render(picture.pixels, layout.picture);

    let mut legend = scale.legend(tab.side);
    let count = tab.playable.len();
    if layout.shown.yvonne < count {
        let part = format!("  {} of {} rows", layout.shown.yvonne, grouped(count));
        legend.push_span(span(part, theme.muted()));
    } else {
        legend.push_span("  ");
        legend.extend(key(OPTIMAL_ROW, "optimal row", theme));
    }
    canvas.render(legend, layout.legend);
}

/// One entry of a legend, with the picture's own background behind its sample.
fn key(pixel: Pixel, meaning: &str, theme: Theme) -> Line<'static> {
    let sample = match Pixels::in_a_row(theme) {
        1 => span(pixel.glyph, theme.tinted(pixel.ink)),
        _ => span('●', theme.tinted(Ink::NIGHT).patch(theme.text(pixel.ink))),
    };
    sample + span(format!(" {meaning}"), theme.muted())
}
