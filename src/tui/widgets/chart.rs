//! A bar chart that keeps every bar, down to one column each.

use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::{Canvas, columns, height, width};
use crate::tui::action::{Action, scrolled};

const EIGHTHS: [&str; 9] = ["", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const WIDEST_BAR: usize = 9;

#[derive(Default)]
pub(in crate::tui) struct Bar {
    /// From 0 to 1. Anything above 0 is drawn.
    pub(in crate::tui) height: f64,
    /// A shadow behind the bar, for comparison.
    pub(in crate::tui) behind: f64,
    pub(in crate::tui) style: Style,
    /// Written under the axis where there is room.
    pub(in crate::tui) label: String,
    /// Gets a dotted line, and its label at the top.
    pub(in crate::tui) is_marked: bool,
    pub(in crate::tui) action: Option<Action>,
}

pub(in crate::tui) struct Chart<'a> {
    pub(in crate::tui) bars: &'a [Bar],
    /// The label of a height from 0 to 1.
    pub(in crate::tui) scale: &'a dyn Fn(f64) -> String,
    pub(in crate::tui) cursor: Option<usize>,
}

impl Chart<'_> {
    const AXIS: usize = 7;

    /// How many bars fit in `area` without scrolling.
    pub(in crate::tui) fn capacity(area: Rect) -> usize {
        width(area).saturating_sub(Self::AXIS).max(1)
    }

    /// A share as a percentage short enough for the axis.
    pub(in crate::tui) fn percent_label(share: f64) -> String {
        match share * 100.0 {
            0.0 => "0".into(),
            percent @ 9.95.. => format!("{percent:.0}%"),
            percent @ 0.995.. => format!("{percent:.1}%"),
            percent @ 0.0995.. => format!("{percent:.2}%"),
            percent @ 0.000_995.. => format!("{percent:.3}%"),
            percent => format!("{percent:.0e}%"),
        }
    }

    pub(in crate::tui) fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (muted, rows) = (canvas.theme.muted(), height(area).saturating_sub(2));
        let capacity = Self::capacity(area);
        let first = scrolled(0, self.cursor.unwrap_or(0), capacity, self.bars.len());
        let step = (capacity / self.bars.len().max(1)).clamp(1, WIDEST_BAR);
        let thickness = if step > 2 { step - 1 } else { step };
        for y in 0..=rows {
            let is_labelled = y == rows || (y % 3 == 0 && y + 1 < rows);
            let label =
                if is_labelled { (self.scale)(1.0 - y as f64 / rows.max(1) as f64) } else { String::new() };
            canvas.put(area, 0, y, &format!("{label:>0$}", Self::AXIS - 1), Style::new());
            canvas.put(
                area,
                Self::AXIS - 1,
                y,
                if y == rows {
                    "└"
                } else if is_labelled {
                    "┤"
                } else {
                    "│"
                },
                muted,
            );
        }
        let plot = columns(area, Self::AXIS, usize::MAX);
        canvas.put(plot, 0, rows, &"─".repeat(step * self.bars.len().min(capacity)), muted);
        let mut free_from = 0;
        for (index, bar) in self.bars.iter().enumerate().skip(first).take(capacity) {
            let (x, is_current) = ((index - first) * step, self.cursor == Some(index));
            let middle = x + (thickness - 1) / 2;
            let eighths = |height: f64| {
                ((height.clamp(0.0, 1.0) * (8 * rows) as f64).round() as usize).max(usize::from(height > 0.0))
            };
            for level in 0..rows {
                let (y, filled) = (rows - 1 - level, eighths(bar.height).saturating_sub(8 * level).min(8));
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
                canvas.put(plot, label_at, 0, &bar.label, canvas.theme.side(1));
            } else if !bar.label.is_empty() && label_at >= free_from {
                free_from = canvas.put(plot, label_at, rows + 1, &bar.label, Style::new()) + 1;
                canvas.put(plot, middle, rows, "┬", muted);
            }
            if is_current {
                canvas.put(plot, middle, rows, "▲", Style::new().bold());
            }
            bar.action.into_iter().for_each(|action| canvas.target(plot, x..x + step, 0..rows + 2, action));
        }
    }
}
