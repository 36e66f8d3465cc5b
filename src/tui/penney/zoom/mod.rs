//! The matrix's three zoom levels, and how each fits a window. The update needs this to know what
//! is in view, and the view to draw it.

mod numbers;
mod pictures;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use super::listing::LONGEST_HELD;
use crate::penney::ByPlayer;
use crate::tui::widgets::Theme;

/// The pane for the selected pair, when it is beside the matrix.
const NARROWEST_PANE: u16 = 23;
const WIDEST_PANE: u16 = 66;
/// The same when it is under the matrix.
const PANE_ROWS: u16 = 2;
const PANE_GAP: u16 = 2;
const LEGEND_WIDTH: u16 = 47;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Zoom {
    Numbers,
    HeatMap,
    ReplyMap,
}

/// What a layout depends on.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub(super) k: usize,
    /// The rows of the matrix, and its columns.
    pub(super) patterns: usize,
    pub(super) area: Rect,
    pub(super) theme: Theme,
}

#[derive(Clone, Copy)]
pub(super) struct MatrixLayout {
    pub(super) zoom: Zoom,
    /// The matrix with its labels.
    pub(super) picture: Rect,
    /// It is empty when no row can be spared.
    pub(super) legend: Rect,
    pub(super) pane: Rect,
    /// What the labels take at the left and the top: cells for numbers, and pixels otherwise.
    pub(super) margin: Size,
    /// The room for one pair, in the same unit.
    pub(super) cell: Size,
    /// How many rows (Yvonne's) and columns (Zara's) are in view. In the reply map these are
    /// pixels, and each may stand for many patterns.
    pub(super) shown: ByPlayer<usize>,
}

impl Extent {
    /// At `zoom`, or else at the closest level that shows the whole matrix.
    pub(super) fn layout(self, zoom: Option<Zoom>) -> MatrixLayout {
        let whole = || match zoom {
            Some(_) => None,
            None => self.whole_numbers().or(self.whole_heat_map()),
        };
        let widest = if self.k <= LONGEST_HELD {
            Zoom::ReplyMap
        } else {
            Zoom::Numbers
        };

        whole().unwrap_or_else(|| match zoom.unwrap_or(widest) {
            Zoom::Numbers => self.whole_numbers().unwrap_or_else(|| self.some_numbers()),
            Zoom::HeatMap => self.whole_heat_map().unwrap_or_else(|| self.heat_map(1)),
            Zoom::ReplyMap => self.reply_map(),
        })
    }

    fn pane_width(self) -> u16 {
        // A long pattern has a line to itself.
        (self.area.width / 4).max(NARROWEST_PANE).max(self.k as u16)
    }

    /// The room left by a pane beside it.
    fn beside_pane(self) -> Rect {
        let width = self.area.width.saturating_sub(self.pane_width() + PANE_GAP);
        Rect { width, ..self.area }
    }

    /// The room left by a pane under it.
    fn above_pane(self) -> Rect {
        let height = self.area.height.saturating_sub(PANE_ROWS);
        Rect {
            height,
            ..self.area
        }
    }

    /// Completes a layout whose picture takes `size` cells of `room`. The pane gets what is spare.
    fn place(self, layout: MatrixLayout, room: Rect, size: Size) -> MatrixLayout {
        let picture = Rect::from((room.as_position(), size)).intersection(room);
        let legend = Rect {
            y: picture.bottom(),
            height: 1,
            ..room
        }
        .intersection(room);

        if room.width == self.area.width {
            let [_, pane] = Layout::vertical([Fill(1), Length(PANE_ROWS)]).areas(self.area);
            return MatrixLayout {
                picture,
                legend,
                pane,
                ..layout
            };
        }

        let left = picture.width.max(room.width.min(LEGEND_WIDTH));
        let [_, pane] = Layout::horizontal([Length(left), Fill(1)])
            .spacing(PANE_GAP)
            .areas(self.area);
        MatrixLayout {
            picture,
            legend: Rect {
                width: left,
                ..legend
            },
            pane: Rect {
                width: pane.width.min(WIDEST_PANE),
                ..pane
            },
            ..layout
        }
    }

    /// As many cells as fit `room`, not yet placed.
    fn cells(self, zoom: Zoom, room: Size, margin: Size, cell: Size) -> MatrixLayout {
        let fitting = |room: u16, each: u16| usize::from(room / each).clamp(1, self.patterns);
        MatrixLayout {
            zoom,
            picture: Rect::ZERO,
            legend: Rect::ZERO,
            pane: Rect::ZERO,
            margin,
            cell,
            shown: ByPlayer {
                yvonne: fitting(room.height, cell.height),
                zara: fitting(room.width, cell.width),
            },
        }
    }
}

impl MatrixLayout {
    fn size(&self) -> Size {
        Size::new(
            self.margin.width + self.cell.width * self.shown.zara as u16,
            self.margin.height + self.cell.height * self.shown.yvonne as u16,
        )
    }

    /// The block of the pair in this row and column of the view, from the picture's corner.
    pub(super) fn block(&self, row: usize, column: usize) -> Rect {
        Rect::new(
            self.margin.width + self.cell.width * column as u16,
            self.margin.height + self.cell.height * row as u16,
            self.cell.width,
            self.cell.height,
        )
    }

    /// How many cards of each pattern lie along a picture's edge.
    pub(super) fn edge_cards(&self) -> usize {
        usize::from(self.margin.width) - 1
    }
}
