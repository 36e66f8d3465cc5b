//! A bar chart that keeps every bar, down to one column each.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::axis::{Axis, Ruler};
use super::canvas::Canvas;
use super::text::span;
use super::theme::Ink;

const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// A dotted line at each quarter of a cell's height, from the bottom up.
const OUTLINE: [char; 4] = ['⣀', '⠤', '⠒', '⠉'];
/// A chance above zero that is too small for the lowest bar.
const VANISHING: char = '.';
const WIDEST_PITCH: u16 = 14;

pub(in crate::tui) struct Bar {
    pub(in crate::tui) chance: f64,
    /// Another chance to compare with, drawn as a fine line. 0 for none.
    pub(in crate::tui) outline: f64,
    pub(in crate::tui) ink: Ink,
    pub(in crate::tui) label: String,
    /// Where labels are crowded, only the bars with round numbers keep theirs.
    pub(in crate::tui) number: usize,
}

/// The bars from one on, shaded, with a line about them above the chart.
pub(in crate::tui) struct Band {
    pub(in crate::tui) first_bar: usize,
    pub(in crate::tui) label: Line<'static>,
    pub(in crate::tui) ink: Ink,
}

pub(in crate::tui) struct Histogram<'a> {
    pub(in crate::tui) bars: &'a [Bar],
    /// From the left.
    pub(in crate::tui) bands: &'a [Band],
    pub(in crate::tui) axis: Axis,
    pub(in crate::tui) cursor: Option<usize>,
    /// What the upright axis shows.
    pub(in crate::tui) y_title: &'a str,
    /// What the bars stand for, in six letters at most.
    pub(in crate::tui) x_title: &'a str,
}

/// Where the bars go.
#[derive(Clone, Copy)]
struct Plot {
    area: Rect,
    pitch: u16,
    thickness: u16,
}

impl Plot {
    fn left_of(self, bar: usize) -> u16 {
        self.area.x + self.pitch * bar as u16
    }

    fn middle_of(self, bar: usize) -> u16 {
        self.left_of(bar) + (self.thickness - 1) / 2
    }
}

impl Histogram<'_> {
    /// The columns left of the bars.
    pub(in crate::tui) const MARGIN: u16 = 7;

    /// How many bars fit in `area`.
    pub(in crate::tui) fn capacity(area: Rect) -> usize {
        area.width.saturating_sub(Self::MARGIN).max(1).into()
    }

    /// `on_click` says what a click on each bar asks for.
    pub(in crate::tui) fn draw<A>(
        &self,
        canvas: &mut Canvas<A>,
        area: Rect,
        on_click: impl Fn(usize) -> Option<A>,
    ) {
        let heading_rows = self.bands.len().max(1) as u16;
        let [heading, middle, labels] =
            Layout::vertical([Length(heading_rows), Fill(1), Length(2)]).areas(area);
        let [margin, room] = Layout::horizontal([Length(Self::MARGIN), Fill(1)]).areas(middle);
        if room.is_empty() || self.bars.is_empty() {
            return;
        }

        let pitch = (room.width / self.bars.len() as u16).clamp(1, WIDEST_PITCH);
        let plot = Plot {
            area: Rect {
                width: room.width.min(pitch * self.bars.len() as u16),
                ..room
            },
            pitch,
            thickness: if pitch > 2 { pitch - 1 } else { pitch },
        };
        let ruler = Ruler::new(self.axis, room.height);

        let title_row = heading.rows().next_back().unwrap_or_default();
        canvas.render(span(self.y_title, canvas.theme.muted()), title_row);
        draw_ruler(canvas, &ruler, margin);
        self.draw_bands(canvas, plot, heading);
        self.draw_labels(canvas, plot, labels);

        for (index, bar) in self.bars.iter().enumerate().take(Self::capacity(area)) {
            self.draw_bar(canvas, plot, &ruler, index, bar);
            if let Some(action) = on_click(index) {
                canvas.on_click(
                    Rect {
                        x: plot.left_of(index),
                        width: pitch,
                        ..area
                    },
                    action,
                );
            }
        }
    }

    fn draw_bands<A>(&self, canvas: &mut Canvas<A>, plot: Plot, heading: Rect) {
        for (band, row) in self.bands.iter().zip(heading.rows()) {
            let style = canvas.theme.text(band.ink);
            let left = plot.left_of(band.first_bar).min(plot.area.right());

            let shaded = Rect {
                x: left,
                width: plot.area.right() - left,
                ..plot.area
            };
            for at in shaded.positions() {
                let is_edge = at.x == left && !canvas.theme.has_colour();
                canvas.paint(at, if is_edge { '│' } else { '░' }, style);
            }

            // A bracket over the band, and its label where there is room: before it, or in it.
            for x in left..plot.area.right() {
                canvas.paint(
                    Position::new(x, row.y),
                    if x == left { '╭' } else { '─' },
                    style,
                );
            }
            for y in row.y + 1..heading.bottom() {
                canvas.paint(Position::new(left, y), '│', style);
            }
            self.draw_band_label(canvas, band, plot, row);
        }
    }

    fn draw_band_label<A>(&self, canvas: &mut Canvas<A>, band: &Band, plot: Plot, row: Rect) {
        let width = band.label.width() as u16 + 1;
        let left = plot.left_of(band.first_bar);
        let x = left
            .checked_sub(width)
            .filter(|&x| x >= row.x)
            .unwrap_or(left + 2);

        let place = Rect { x, width, ..row }.intersection(row);
        canvas.clear(place);
        canvas.render(&band.label, place);
    }

    fn draw_bar<A>(
        &self,
        canvas: &mut Canvas<A>,
        plot: Plot,
        ruler: &Ruler,
        index: usize,
        bar: &Bar,
    ) {
        let theme = canvas.theme;
        let is_current = self.cursor == Some(index);
        let ink = if is_current { Ink::SELECTION } else { bar.ink };

        let mut fill = |level: u16, glyph: char, style: Style| {
            let y = plot.area.bottom() - 1 - level.min(plot.area.height - 1);
            for x in plot.left_of(index)..plot.left_of(index) + plot.thickness {
                canvas.paint(Position::new(x, y), glyph, style);
            }
        };

        let eighths = (ruler.rows_for(bar.chance) * 8.0).round() as u16;
        for level in 0..eighths.div_ceil(8) {
            fill(
                level,
                EIGHTHS[usize::from((eighths - 8 * level).min(8))],
                theme.text(ink),
            );
        }
        if eighths == 0 && bar.chance > 0.0 {
            fill(0, VANISHING, theme.text(ink));
        }

        let quarters = (ruler.rows_for(bar.outline) * 4.0).round() as u16;
        if let Some(highest) = quarters.checked_sub(1) {
            let level = highest / 4;
            let glyph = OUTLINE[usize::from(highest % 4)];
            // The cell in which the bar ends is left to the bar.
            if level >= eighths.div_ceil(8) {
                fill(level, glyph, Style::reset());
            } else if level < eighths / 8 {
                fill(level, glyph, theme.filled(ink));
            }
        }
    }

    fn draw_labels<A>(&self, canvas: &mut Canvas<A>, plot: Plot, area: Rect) {
        let muted = canvas.theme.muted();
        let [line, row] = Layout::vertical([Length(1); 2]).areas(area);

        canvas.render(span(self.x_title, muted), row);
        for x in plot.area.left()..plot.area.right() {
            canvas.paint(Position::new(x, line.y), '─', muted);
        }

        let widest = self
            .bars
            .iter()
            .map(|bar| bar.label.width())
            .max()
            .unwrap_or(0);
        let every = [1, 2, 5, 10, 20, 50, 100, 200, 500]
            .into_iter()
            .find(|every| every * usize::from(plot.pitch) > widest + usize::from(*every > 1))
            .unwrap_or(1000);

        for (index, bar) in self.bars.iter().enumerate() {
            let tick = plot.middle_of(index);
            let width = bar.label.width() as u16;
            // The last label may shift left to fit, and still lies over its tick.
            let centred = tick.saturating_sub(width.saturating_sub(1) / 2);
            let place = Rect {
                x: centred.min(row.right().saturating_sub(width)),
                width,
                ..row
            };
            if bar.number.is_multiple_of(every) && place.x + 1 >= centred {
                canvas.render(bar.label.as_str(), place);
                canvas.paint(Position::new(tick, line.y), '┬', muted);
            }
        }

        if let Some(cursor) = self.cursor {
            let at = Position::new(plot.middle_of(cursor), line.y);
            canvas.paint(at, '▲', canvas.theme.text(Ink::SELECTION).bold());
        }
    }
}

/// `margin` is beside the bars, and the zero goes in the row under it.
fn draw_ruler<A>(canvas: &mut Canvas<A>, ruler: &Ruler, margin: Rect) {
    let muted = canvas.theme.muted();
    let x = margin.right() - 1;
    for y in margin.top()..margin.bottom() {
        canvas.paint(Position::new(x, y), '│', muted);
    }

    let mut mark = |y, label: &str, glyph| {
        let place = Rect::new(margin.x, y, margin.width - 1, 1);
        canvas.paint(Position::new(x, y), glyph, muted);
        // A label too long for the margin runs over the line, and is never cut.
        match label.width() as u16 {
            width if width > place.width => canvas.render(label, Rect { width, ..place }),
            _ => canvas.render(Line::from(label).right_aligned(), place),
        }
    };

    for tick in &ruler.ticks {
        mark(margin.bottom() - tick.row, &tick.label, '┤');
    }
    mark(
        margin.bottom(),
        if ruler.starts_at_zero() { "0" } else { "" },
        '└',
    );
}
