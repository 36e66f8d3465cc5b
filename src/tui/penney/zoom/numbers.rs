//! Fitting the matrix as numbers.

use ratatui::layout::{Rect, Size};

use super::{Extent, MatrixLayout, Zoom};

/// Room for `<50` and a mark.
const NARROWEST_CELL: u16 = 4;
/// Room for `49.99` and a mark.
const ROOMY_CELL: u16 = 7;
const LARGEST_CELL: Size = Size::new(16, 7);
/// In a room this wide, patterns this short get wider cards at the head of their rows.
const WIDE_ROOM: u16 = 100;
const SHORT_PATTERN: u16 = 4;
/// The pane goes under a part of the matrix sooner than leave it fewer columns.
const FEWEST_COLUMNS: u16 = 8;

impl Extent {
    pub(super) fn whole_numbers(self) -> Option<MatrixLayout> {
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

    pub(super) fn some_numbers(self) -> MatrixLayout {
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
}
