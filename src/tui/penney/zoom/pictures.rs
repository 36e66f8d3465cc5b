//! Fitting the matrix in pixels: the heat map and the reply map.

use ratatui::layout::Size;

use super::{Extent, MatrixLayout, Zoom};
use crate::penney::ByPlayer;
use crate::tui::widgets::Pixels;

/// The most cards of each pattern that are drawn along the edge of a picture.
const HEAT_EDGE_CARDS: usize = 6;
const MAP_EDGE_CARDS: usize = 3;

impl Extent {
    /// Some of each pattern's cards along the edges, and a line for marks.
    fn edge_margin(self, zoom: Zoom) -> Size {
        let most_cards = if zoom == Zoom::HeatMap {
            HEAT_EDGE_CARDS
        } else {
            MAP_EDGE_CARDS
        };
        let depth = self.k.min(most_cards) as u16 + 1;
        Size::new(depth, depth)
    }

    /// The pixels that the margin and a row for the legend leave.
    fn pixel_room(self, zoom: Zoom) -> Size {
        let room = self.beside_pane();
        let margin = self.edge_margin(zoom);
        let pixel_rows = room.height.saturating_sub(1) * Pixels::in_a_row(self.theme);
        Size::new(
            room.width.saturating_sub(margin.width),
            pixel_rows.saturating_sub(margin.height),
        )
    }

    fn pixel_cells(self, zoom: Zoom, cell: Size) -> MatrixLayout {
        self.cells(zoom, self.pixel_room(zoom), self.edge_margin(zoom), cell)
    }

    /// A block that looks square, `height` pixels high.
    fn square(self, height: u16) -> Size {
        Size::new(height * 2 / Pixels::in_a_row(self.theme), height)
    }

    fn picture(self, layout: MatrixLayout) -> MatrixLayout {
        let Size { width, height } = layout.size();
        let rows = height.div_ceil(Pixels::in_a_row(self.theme));
        self.place(layout, self.beside_pane(), Size::new(width, rows))
    }

    pub(super) fn whole_heat_map(self) -> Option<MatrixLayout> {
        let count = u16::try_from(self.patterns).ok()?;
        let room = self.pixel_room(Zoom::HeatMap);

        let tallest = (room.height / count).min(room.width / count / self.square(1).width);
        (tallest > 0).then(|| self.heat_map(tallest))
    }

    pub(super) fn heat_map(self, block_height: u16) -> MatrixLayout {
        self.picture(self.pixel_cells(Zoom::HeatMap, self.square(block_height)))
    }

    pub(super) fn reply_map(self) -> MatrixLayout {
        let room = self.pixel_room(Zoom::ReplyMap);
        let bins = |pixels: u16| usize::from(pixels).clamp(1, 1 << self.k);
        let shown = ByPlayer {
            yvonne: bins(room.height),
            zara: bins(room.width),
        };

        let stretch = |pixels: u16, bins: usize| (pixels / bins as u16).max(1);
        let cell = Size::new(
            stretch(room.width, shown.zara),
            stretch(room.height, shown.yvonne),
        );
        self.picture(MatrixLayout {
            shown,
            ..self.pixel_cells(Zoom::ReplyMap, cell)
        })
    }
}
