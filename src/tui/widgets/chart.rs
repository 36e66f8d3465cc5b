//! A bar chart that keeps every bar, down to one column each.

use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::{Axis, Canvas, columns, height, split_rows, width};

const EIGHTHS: [&str; 9] = ["", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const WIDEST_BAR: usize = 9;

#[derive(Default)]
pub(in crate::tui) struct Bar {
    /// Anything above 0 is drawn.
    pub(in crate::tui) chance: f64,
    /// A shadow behind the bar, for comparison.
    pub(in crate::tui) behind: f64,
    pub(in crate::tui) style: Style,
    /// Written under the axis where there is room.
    pub(in crate::tui) label: String,
    /// Gets a dotted line, and its label at the top.
    pub(in crate::tui) is_marked: bool,
}

pub(in crate::tui) struct Chart<'a> {
    pub(in crate::tui) bars: &'a [Bar],
    pub(in crate::tui) axis: Axis,
    pub(in crate::tui) cursor: Option<usize>,
}

impl Chart<'_> {
    const AXIS: usize = 7;

    /// How many bars fit in `area`.
    pub(in crate::tui) fn capacity(area: Rect) -> usize {
        width(area).saturating_sub(Self::AXIS).max(1)
    }

    fn draw_axis<A>(&self, canvas: &mut Canvas<A>, area: Rect, rows: usize) {
        let muted = canvas.theme.muted();
        (0..rows).for_each(|y| _ = canvas.put(area, Self::AXIS - 1, y, "│", muted));
        for (y, label) in self.axis.labels(rows).chain([(rows, "0".into())]) {
            canvas.put_right(columns(area, 0, Self::AXIS - 1), y, &label, Style::new());
            canvas.put(
                area,
                Self::AXIS - 1,
                y,
                if y == rows { "└" } else { "┤" },
                muted,
            );
        }
    }

    pub(in crate::tui) fn draw<A>(&self, canvas: &mut Canvas<A>, area: Rect) {
        self.draw_clickable(canvas, area, |_| None);
    }

    /// `action` says what a click on each bar asks for.
    pub(in crate::tui) fn draw_clickable<A>(
        &self,
        canvas: &mut Canvas<A>,
        area: Rect,
        action: impl Fn(usize) -> Option<A>,
    ) {
        let (top, area) = split_rows(area, self.bars.iter().any(|bar| bar.is_marked).into());
        let (muted, rows) = (canvas.theme.muted(), height(area).saturating_sub(2));
        let capacity = Self::capacity(area);
        let step = (capacity / self.bars.len().max(1)).clamp(1, WIDEST_BAR);
        let thickness = if step > 2 { step - 1 } else { step };
        self.draw_axis(canvas, area, rows);
        let plot = columns(area, Self::AXIS, usize::MAX);
        canvas.put(
            plot,
            0,
            rows,
            &"─".repeat(step * self.bars.len().min(capacity)),
            muted,
        );
        let mut free_from = 0;
        for (index, bar) in self.bars.iter().enumerate().take(capacity) {
            let (x, is_current) = (index * step, self.cursor == Some(index));
            let middle = x + (thickness - 1) / 2;
            let eighths = |chance: f64| {
                ((self.axis.height(chance) * (8 * rows) as f64).round() as usize)
                    .max(usize::from(chance > 0.0))
            };
            for level in 0..rows {
                let (y, filled) = (
                    rows - 1 - level,
                    eighths(bar.chance).saturating_sub(8 * level).min(8),
                );
                if filled > 0 {
                    canvas.put(
                        plot,
                        x,
                        y,
                        &EIGHTHS[filled].repeat(thickness),
                        if is_current { Style::new() } else { bar.style },
                    );
                } else if eighths(bar.behind) >= 8 * level + 4 {
                    canvas.put(plot, x, y, &"░".repeat(thickness), muted);
                } else if bar.is_marked {
                    canvas.put(plot, middle, y, "┊", muted);
                }
            }
            let label_at = (x + thickness / 2)
                .saturating_sub(bar.label.width() / 2)
                .min(capacity.saturating_sub(bar.label.width()));
            if bar.is_marked {
                canvas.put(
                    top,
                    Self::AXIS + label_at,
                    0,
                    &bar.label,
                    canvas.theme.side(1),
                );
            } else if !bar.label.is_empty() && label_at >= free_from {
                free_from = canvas.put(plot, label_at, rows + 1, &bar.label, Style::new()) + 1;
                canvas.put(plot, middle, rows, "┬", muted);
            }
            if is_current {
                canvas.put(plot, middle, rows, "▲", Style::new().bold());
            }
            if let Some(action) = action(index) {
                canvas.target(plot, x..x + step, 0..rows + 2, action);
            }
        }
    }
}
