//! The matrix's three zoom levels, and how each fits a window. The update needs this to know what
//! is in view, and the view to draw it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use crate::penney::{ByPlayer, Pattern, PatternSet};
use crate::tui::penney::pane::FLAT_ROWS;
use crate::tui::shell::Figure;
use crate::tui::widgets::{Pixels, Theme};

/// Room for `<50` or `•30`, and a gap.
const NARROWEST_CELL: u16 = 4;
/// Room for `•49.99` and a gap.
const ROOMY_CELL: u16 = 7;
const LARGEST_CELL: Size = Size::new(16, 7);
/// In a room this wide, patterns this short get wider cards at the head of their rows.
const WIDE_ROOM: u16 = 100;
const SHORT_PATTERN: u16 = 4;
/// The pane goes under a part of the matrix sooner than leave it fewer columns.
const FEWEST_COLUMNS: u16 = 8;

/// The most cards of each pattern that are drawn along the edge of a picture.
const HEAT_EDGE_CARDS: usize = 6;

/// The pane for the selected pair, when it is beside the matrix.
const NARROWEST_PANE: u16 = 23;
const WIDEST_PANE: u16 = 66;
const PANE_GAP: u16 = 2;
const LEGEND_WIDTH: u16 = 47;

/// The most patterns whose figure can be read on a page.
pub const MOST_IN_NUMBERS: usize = 32;
pub const MOST_IN_A_HEAT_MAP: usize = 128;

/// The room that the whole matrix takes as numbers, with its heads and its legend.
pub fn numbers_figure(k: usize, patterns: u16) -> Size {
    let k = k as u16;
    let cell = match patterns {
        ..=16 => Size::new(ROOMY_CELL, 3),
        _ => Size::new(NARROWEST_CELL + 1, 1),
    };
    let width = 2 * k + 2 + patterns * cell.width.max(k);
    Size::new(width.max(Figure::WIDTH), 3 + patterns * cell.height)
}

/// The same for the heat map, which has two pixels to a row.
pub fn heat_map_figure(patterns: u16) -> Size {
    let edge = HEAT_EDGE_CARDS as u16 + 1;
    let side = Figure::WIDTH.max(edge + patterns);
    Size::new(side, side.div_ceil(2) + 1)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    Numbers,
    /// The list of best replies.
    Replies,
    HeatMap,
}

impl Zoom {
    pub fn next(self) -> Self {
        match self {
            Self::Numbers => Self::Replies,
            Self::Replies => Self::HeatMap,
            Self::HeatMap => Self::Numbers,
        }
    }
}

/// What a layout depends on.
#[derive(Clone, Copy)]
pub struct Extent {
    pub k: usize,
    /// The rows of the matrix, and its columns.
    pub patterns: usize,
    pub area: Rect,
    pub theme: Theme,
}

#[derive(Clone, Copy)]
pub struct MatrixLayout {
    pub zoom: Zoom,
    /// The matrix with its labels.
    pub picture: Rect,
    /// It is empty when no row can be spared.
    pub legend: Rect,
    pub pane: Rect,
    /// What the labels take at the left and the top: cells for numbers, and pixels otherwise.
    pub margin: Size,
    /// The room for one pair, in the same unit.
    pub cell: Size,
    /// How many rows (Yvonne's) and columns (Zara's) are in view.
    pub shown: ByPlayer<usize>,
    /// The first row and column in view.
    pub corner: ByPlayer<usize>,
}

impl Extent {
    pub fn fitting_zoom(self) -> Zoom {
        self.whole_numbers()
            .map_or(Zoom::Replies, |_| Zoom::Numbers)
    }

    pub fn numbers_layout(self) -> MatrixLayout {
        self.whole_numbers().unwrap_or_else(|| self.some_numbers())
    }

    pub fn heat_map_layout(self) -> MatrixLayout {
        self.whole_heat_map().unwrap_or_else(|| self.heat_map(1))
    }

    fn pane_width(self) -> u16 {
        // A long pattern has a line to itself.
        (self.area.width / 4).max(NARROWEST_PANE).max(self.k as u16)
    }

    /// The room left by a pane beside it.
    fn beside_pane(self) -> Rect {
        if self.theme.is_figure {
            return self.area;
        }
        let width = self.area.width.saturating_sub(self.pane_width() + PANE_GAP);
        Rect { width, ..self.area }
    }

    /// The room left by a pane under it.
    fn above_pane(self) -> Rect {
        let height = self.area.height.saturating_sub(FLAT_ROWS);
        Rect {
            height,
            ..self.area
        }
    }

    fn whole_numbers(self) -> Option<MatrixLayout> {
        let count = u16::try_from(self.patterns).ok()?;
        let k = self.k as u16;

        [self.beside_pane(), self.above_pane()]
            .into_iter()
            .find_map(|room| {
                let is_roomy = room.width >= WIDE_ROOM && k <= SHORT_PATTERN;
                let margin = self.label_margin(if is_roomy { 2 } else { 1 });
                let width = (room.width.checked_sub(margin.width)? / count).min(LARGEST_CELL.width);
                // A head as wide as its column goes on every other line, and may overhang a little.
                let margin = Size {
                    height: if width > k { 1 } else { 2 },
                    ..margin
                };
                let rows = room.height.checked_sub(margin.height)?;
                let height = (rows.saturating_sub(1) / count)
                    .clamp(1, LARGEST_CELL.height)
                    .min(width / 2);

                let fits = width >= NARROWEST_CELL.max(k - 1) && rows >= count;
                fits.then(|| self.numbers(room, margin, Size::new(width, height)))
            })
    }

    fn some_numbers(self) -> MatrixLayout {
        let margin = self.label_margin(1);
        let cell = Size::new(ROOMY_CELL.max(self.k as u16 + 1), 1);

        let columns_beside = self.beside_pane().width.saturating_sub(margin.width) / cell.width;
        let room = if columns_beside >= FEWEST_COLUMNS {
            self.beside_pane()
        } else {
            self.above_pane()
        };
        self.numbers(room, margin, cell)
    }

    /// A mark, the pattern and a space.
    fn label_margin(self, card_width: u16) -> Size {
        Size::new(self.k as u16 * card_width + 2, 1)
    }

    fn numbers(self, room: Rect, margin: Size, cell: Size) -> MatrixLayout {
        let rows = room.height.saturating_sub(margin.height);
        // The legend gives way only to let the whole matrix show.
        let rows = if usize::from(rows) == self.patterns {
            rows
        } else {
            rows.saturating_sub(1)
        };

        let layout = self.cells(
            Zoom::Numbers,
            Size::new(room.width.saturating_sub(margin.width), rows),
            margin,
            cell,
        );
        self.place(layout, room, layout.size())
    }

    /// Some of each pattern's cards along the edges, and a line for marks.
    fn edge_margin(self) -> Size {
        let depth = self.k.min(HEAT_EDGE_CARDS) as u16 + 1;
        Size::new(depth, depth)
    }

    /// The pixels that the margin and a row for the legend leave.
    fn pixel_room(self) -> Size {
        let room = self.beside_pane();
        let margin = self.edge_margin();
        let pixel_rows = room.height.saturating_sub(1) * Pixels::in_a_row(self.theme);
        Size::new(
            room.width.saturating_sub(margin.width),
            pixel_rows.saturating_sub(margin.height),
        )
    }

    /// A block that looks square, `height` pixels high.
    fn square(self, height: u16) -> Size {
        Size::new(height * 2 / Pixels::in_a_row(self.theme), height)
    }

    fn whole_heat_map(self) -> Option<MatrixLayout> {
        let count = u16::try_from(self.patterns).ok()?;
        let room = self.pixel_room();

        let tallest = (room.height / count).min(room.width / count / self.square(1).width);
        (tallest > 0).then(|| self.heat_map(tallest))
    }

    fn heat_map(self, block_height: u16) -> MatrixLayout {
        let block = self.square(block_height);
        let layout = self.cells(Zoom::HeatMap, self.pixel_room(), self.edge_margin(), block);
        let Size { width, height } = layout.size();
        let rows = height.div_ceil(Pixels::in_a_row(self.theme));
        self.place(layout, self.beside_pane(), Size::new(width, rows))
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
            let [_, pane] = Layout::vertical([Fill(1), Length(FLAT_ROWS)]).areas(self.area);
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
            corner: ByPlayer::default(),
            shown: ByPlayer {
                yvonne: fitting(room.height, cell.height),
                zara: fitting(room.width, cell.width),
            },
        }
    }
}

impl MatrixLayout {
    /// The rows and columns whose cells are drawn.
    pub fn window(&self, playable: PatternSet) -> ByPlayer<Vec<Pattern>> {
        ByPlayer::from_fn(|player| {
            let patterns = playable.iter_from(self.corner[player]);
            patterns.take(self.shown[player]).collect()
        })
    }

    fn size(&self) -> Size {
        Size::new(
            self.margin.width + self.cell.width * self.shown.zara as u16,
            self.margin.height + self.cell.height * self.shown.yvonne as u16,
        )
    }

    /// The block of the pair in this row and column of the view, from the picture's corner.
    pub fn block(&self, row: usize, column: usize) -> Rect {
        Rect::new(
            self.margin.width + self.cell.width * column as u16,
            self.margin.height + self.cell.height * row as u16,
            self.cell.width,
            self.cell.height,
        )
    }

    /// How many cards of each pattern lie along a picture's edge.
    pub fn edge_cards(&self) -> usize {
        usize::from(self.margin.width) - 1
    }
}
