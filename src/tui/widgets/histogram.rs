//! A bar chart that keeps every bar, down to one column each, and its axis of round chances.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::canvas::Canvas;
use super::text::span;
use super::theme::Ink;
use crate::probability::name_of_power;

const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// A dotted line at each quarter of a cell's height, from the bottom up.
const OUTLINE: [char; 4] = ['⣀', '⠤', '⠒', '⠉'];
/// A chance above zero that is too small for the lowest bar.
const VANISHING: char = '━';
/// The axis runs through the middle of its row, as each tick does. So a bar starts with the upper
/// half of that row, at full or at half width.
const FEET: [char; 2] = ['▀', '▘'];
/// A full cell that leaves a gap, for bars with no column between them.
const SLIM: char = '▉';
/// The top and the body of a bar half a column wide. No glyph is both slim and short, so these are
/// the only ones that keep level tops apart.
const HALF_WIDE: [char; 2] = ['▖', '▌'];
const WIDEST_PITCH: u16 = 14;

pub struct HistogramBar {
    pub chance: f64,
    /// Another chance to compare with, drawn as a fine line. 0 for none.
    pub outline: f64,
    pub ink: Ink,
    pub label: String,
    /// Where labels are crowded, only the bars with round numbers keep theirs.
    pub number: usize,
}

/// The bars from one on, with a bracket and a line about them under the chart.
pub struct Bracket {
    pub first_bar: usize,
    pub label: Line<'static>,
    pub ink: Ink,
}

pub struct Histogram<'a> {
    pub bars: &'a [HistogramBar],
    /// From the left.
    pub bands: &'a [Bracket],
    pub axis: Axis,
    pub cursor: Option<usize>,
    /// What the upright axis shows.
    pub y_title: &'a str,
    /// What the bars stand for, in six letters at most.
    pub x_title: &'a str,
}

/// Where the bars go.
#[derive(Clone, Copy)]
struct BarPlaces {
    area: Rect,
    pitch: u16,
    thickness: u16,
    is_half_wide: bool,
}

impl BarPlaces {
    fn left_of(self, bar: usize) -> u16 {
        self.area.x + self.pitch * bar as u16
    }

    fn middle_of(self, bar: usize) -> u16 {
        self.left_of(bar) + (self.thickness - 1) / 2
    }
}

impl Histogram<'_> {
    /// The columns left of the bars.
    pub const MARGIN: u16 = 7;

    /// How many bars fit in `area`.
    pub fn capacity(area: Rect) -> usize {
        area.width.saturating_sub(Self::MARGIN).max(1).into()
    }

    /// `on_click` says what a click on each bar asks for.
    pub fn draw<A>(
        &self,
        canvas: &mut Canvas<A>,
        area: Rect,
        on_click: impl Fn(usize) -> Option<A>,
    ) {
        let band_rows = self.bands.len() as u16;
        let [title_row, middle, labels, brackets] =
            Layout::vertical([Length(1), Fill(1), Length(2), Length(band_rows)]).areas(area);
        let [margin, room] = Layout::horizontal([Length(Self::MARGIN), Fill(1)]).areas(middle);
        if room.is_empty() || self.bars.is_empty() {
            return;
        }

        let pitch = (room.width / self.bars.len() as u16).clamp(1, WIDEST_PITCH);
        let plot = BarPlaces {
            area: Rect {
                width: room.width.min(pitch * self.bars.len() as u16),
                ..room
            },
            pitch,
            thickness: (pitch - 1).max(1),
            is_half_wide: pitch == 1 && self.has_level_stretch(),
        };
        let ruler = Ruler::new(self.axis, room.height);

        let title = format!("{}{}", self.y_title, ruler.unit_note());
        canvas.render(span(title, canvas.theme.muted()), title_row);
        draw_ruler(canvas, &ruler, margin);
        self.draw_bands(canvas, plot, brackets);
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

        // The mark takes the place of a bar's foot, so it is only for where colour cannot show.
        let needs_mark = |&cursor: &usize| {
            let is_low = |bar: &HistogramBar| ruler.rows_for(bar.chance) < 1.0;
            !canvas.theme.has_colour() || self.bars.get(cursor).is_some_and(is_low)
        };
        if let Some(cursor) = self.cursor.filter(needs_mark) {
            let at = Position::new(plot.middle_of(cursor), labels.y);
            canvas.paint(at, '▲', canvas.theme.text(Ink::SELECTION).bold());
        }
    }

    /// Elsewhere the steps part the tops, and the finer heights are worth more. An outline needs
    /// the whole column.
    fn has_level_stretch(&self) -> bool {
        let is_level = |bars: &[HistogramBar]| {
            bars.iter()
                .all(|bar| bar.chance > 0.0 && bar.chance == bars[0].chance)
        };
        self.bars.windows(3).any(is_level) && self.bars.iter().all(|bar| bar.outline == 0.0)
    }

    fn draw_bands<A>(&self, canvas: &mut Canvas<A>, plot: BarPlaces, area: Rect) {
        for (band, row) in self.bands.iter().zip(area.rows()) {
            let left = plot.left_of(band.first_bar);
            for x in left..plot.area.right() {
                let glyph = if x == left { '╰' } else { '─' };
                canvas.paint(Position::new(x, row.y), glyph, canvas.theme.text(band.ink));
            }
            self.draw_band_label(canvas, band, plot, row);
        }
    }

    /// Before the bracket, or else in it.
    fn draw_band_label<A>(
        &self,
        canvas: &mut Canvas<A>,
        band: &Bracket,
        plot: BarPlaces,
        row: Rect,
    ) {
        let width = band.label.width() as u16 + 1;
        let left = plot.left_of(band.first_bar);
        let x = left
            .checked_sub(width)
            .filter(|&x| x >= row.x)
            .unwrap_or((left + 2).min((row.right() + 1).saturating_sub(width)));

        let place = Rect { x, width, ..row }.intersection(row);
        canvas.clear(place);
        canvas.render(&band.label, place);
    }

    fn draw_bar<A>(
        &self,
        canvas: &mut Canvas<A>,
        plot: BarPlaces,
        ruler: &Ruler,
        index: usize,
        bar: &HistogramBar,
    ) {
        let theme = canvas.theme;
        let is_current = self.cursor == Some(index);
        let ink = if is_current { Ink::SELECTION } else { bar.ink };

        // Level 0 is the axis's row, and heights count from the bottom of it.
        let mut fill = |level: u16, glyph: char, style: Style| {
            let y = plot.area.bottom() - level.min(plot.area.height);
            for x in plot.left_of(index)..plot.left_of(index) + plot.thickness {
                canvas.paint(Position::new(x, y), glyph, style);
            }
        };
        let height_of = |chance| 0.5 + ruler.rows_for(chance);

        let height = height_of(bar.chance);
        let has_foot = height >= 0.75;
        if has_foot {
            fill(0, FEET[usize::from(plot.is_half_wide)], theme.text(ink));
        } else if bar.chance > 0.0 {
            fill(0, VANISHING, theme.text(ink));
        }

        let step = if plot.is_half_wide { 4 } else { 1 };
        let eighths = step * (height * f64::from(8 / step)).round() as u16;
        for level in 1..eighths.div_ceil(8) {
            let glyph = match eighths - 8 * level {
                left if plot.is_half_wide => HALF_WIDE[usize::from(left >= 8)],
                8.. if plot.pitch == 1 => SLIM,
                left => EIGHTHS[usize::from(left.min(8))],
            };
            fill(level, glyph, theme.text(ink));
        }

        let quarter = (height_of(bar.outline) * 4.0) as u16;
        let (level, glyph) = (quarter / 4, OUTLINE[usize::from(quarter % 4)]);
        // The cells in which the bar starts and ends are left to the bar.
        match level {
            0 if quarter == 3 && bar.chance == 0.0 => fill(0, glyph, Style::reset()),
            0 => {}
            _ if level >= eighths.div_ceil(8) => fill(level, glyph, Style::reset()),
            _ if level < eighths / 8 => fill(level, glyph, theme.filled(ink)),
            _ => {}
        }
    }

    fn draw_labels<A>(&self, canvas: &mut Canvas<A>, plot: BarPlaces, area: Rect) {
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

/// The fewest rows from one label to the next.
const LEAST_SPACING: f64 = 2.0;

#[derive(Clone, Copy)]
pub enum Axis {
    Linear { peak: f64 },
    Logarithmic { peak: f64, least: f64 },
}

/// A label, and the row in whose middle a bar of that chance ends, counted from 0 at the axis.
#[derive(Debug, PartialEq)]
struct Tick {
    row: u16,
    label: String,
}

/// An axis fitted to a number of rows.
struct Ruler {
    kind: AxisKind,
    ticks: Vec<Tick>,
    /// For chances too small for a percentage: the labels count cases in ten to this power.
    per_power: Option<u32>,
}

enum AxisKind {
    Linear { rows_per_unit: f64 },
    Logarithmic { floor: f64, rows_per_decade: f64 },
}

impl Ruler {
    fn new(axis: Axis, rows: u16) -> Self {
        match axis {
            Axis::Logarithmic { peak, least } if peak > 0.0 => Self::logarithmic(peak, least, rows),
            Axis::Linear { peak } if peak > 0.0 => Self::linear(peak, rows),
            _ => Self::linear(1.0, rows),
        }
    }

    /// How many rows a bar of `chance` fills.
    fn rows_for(&self, chance: f64) -> f64 {
        match self.kind {
            _ if chance <= 0.0 => 0.0,
            AxisKind::Linear { rows_per_unit } => chance * rows_per_unit,
            AxisKind::Logarithmic {
                floor,
                rows_per_decade,
            } => (chance.log10() - floor).max(0.0) * rows_per_decade,
        }
    }

    fn unit_note(&self) -> String {
        let Some(power) = self.per_power else {
            return String::new();
        };
        match name_of_power(power as usize) {
            Some(name) => format!(" (per {name})"),
            None => format!(" (per 10^{power})"),
        }
    }

    fn starts_at_zero(&self) -> bool {
        matches!(self.kind, AxisKind::Linear { .. })
    }

    /// Each step between labels is a whole number of rows, and the step is taken that lets the peak
    /// stand tallest with a handful of labels.
    fn linear(peak: f64, rows: u16) -> Self {
        let magnitude = peak.log10().floor() as i32;
        let steps = (magnitude - 1..=magnitude)
            .flat_map(|power| [1, 2, 4, 5].map(|digit| Round { digit, power }));

        let spacing = |step: Round| (f64::from(rows) * step.value() / peak + 1e-9).floor();
        let merit = |step: Round| {
            let labels = peak / step.value();
            let filled = labels * spacing(step) / f64::from(rows);
            // A chart of all chances up to 1 is best read against a half.
            let has_half = peak == 1.0 && step.digit == 5;
            let legibility = match labels {
                _ if spacing(step) < LEAST_SPACING => 0.1,
                _ if has_half => 1.2,
                ..2.0 => 0.75,
                ..3.0 => 0.95,
                ..7.0 => 1.0,
                _ => 0.9,
            };
            filled * legibility
        };
        let step = steps
            .filter(|&step| step.value() <= peak * (1.0 + 1e-9))
            .max_by(|&a, &b| merit(a).total_cmp(&merit(b)))
            .unwrap_or(Round {
                digit: 1,
                power: magnitude,
            });

        let spacing = (spacing(step) as u16).max(1);
        let per_power = step
            .is_tiny()
            .then(|| step.power.unsigned_abs().next_multiple_of(3));
        let tick = |times: u16| {
            let digit = step.digit * u32::from(times);
            let label = match per_power {
                Some(per) => (digit * 10u32.pow(per - step.power.unsigned_abs())).to_string(),
                None => Round { digit, ..step }.label(),
            };
            Tick {
                row: times * spacing,
                label,
            }
        };
        let is_a_chance = |&times: &u16| f64::from(times) * step.value() <= 1.0 + 1e-9;

        Self {
            kind: AxisKind::Linear {
                rows_per_unit: f64::from(spacing) / step.value(),
            },
            ticks: (1..=rows / spacing).filter(is_a_chance).map(tick).collect(),
            per_power,
        }
    }

    /// The top of the chart is the power of ten above the peak.
    fn logarithmic(peak: f64, least: f64, rows: u16) -> Self {
        let top = peak.log10().ceil();
        // Half a decade more, so that the least chance has a bar too.
        let decades = top - least.log10() + 0.5;

        let rows = f64::from(rows.max(1));
        let most_steps = (rows / LEAST_SPACING).floor().max(1.0);
        let decades_a_step = (decades / most_steps).ceil();
        let spacing = (rows / (decades / decades_a_step)).floor().max(1.0);
        let rows_per_decade = spacing / decades_a_step;

        let tick = |steps: u16| Tick {
            row: rows as u16 - steps * spacing as u16,
            label: Round {
                digit: 1,
                power: top as i32 - i32::from(steps) * decades_a_step as i32,
            }
            .label(),
        };
        Self {
            kind: AxisKind::Logarithmic {
                floor: top - rows / rows_per_decade,
                rows_per_decade,
            },
            ticks: (0..(rows / spacing).ceil() as u16).map(tick).collect(),
            per_power: None,
        }
    }
}

/// A chance of `digit` times ten to the `power`.
#[derive(Clone, Copy)]
struct Round {
    digit: u32,
    power: i32,
}

impl Round {
    fn value(self) -> f64 {
        f64::from(self.digit) * 10f64.powi(self.power)
    }

    /// Whether it takes more than the two decimals of 0.01%.
    fn is_tiny(self) -> bool {
        self.power < -4
    }

    fn label(self) -> String {
        if self.is_tiny() {
            return format!("{}/10^{}", self.digit, -self.power);
        }
        let places = (self.power + 2).min(0).unsigned_abs() as usize;
        format!("{:.places$}%", self.value() * 100.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bar_runs_from_the_axis_to_the_tick_of_its_chance() {
        use crate::tui::widgets::{Background, Theme};

        let bars = [1.0, 0.5, 0.45, 0.001].map(|chance| HistogramBar {
            chance,
            outline: 0.0,
            ink: Ink::BLUE,
            label: String::new(),
            number: 0,
        });
        let histogram = Histogram {
            bars: &bars,
            bands: &[],
            axis: Axis::Linear { peak: 1.0 },
            cursor: None,
            y_title: "",
            x_title: "",
        };
        let area = Rect::new(0, 0, 15, 7);
        let mut buffer = ratatui::buffer::Buffer::empty(area);
        let mut canvas = Canvas::<()>::new(&mut buffer, Theme::for_figure(Background::Dark));
        histogram.draw(&mut canvas, area, |_| None);

        let row = |y| String::from_iter((0..area.width).map(|x| buffer[(x, y)].symbol()));
        assert_eq!(
            [1, 2, 3, 4, 5].map(row),
            [
                "  100%┤▄       ",
                "      │█       ",
                "   50%┤█ ▄ ▂   ",
                "      │█ █ █   ",
                "     0└▀─▀─▀─━─",
            ]
        );
    }

    #[test]
    fn each_label_is_as_many_rows_up_as_its_chance() {
        for rows in 2..50 {
            for peak in [1.0, 0.5, 0.094, 0.0822, 0.0031, 7e-7] {
                for axis in [
                    Axis::Linear { peak },
                    Axis::Logarithmic {
                        peak,
                        least: peak * 3e-9,
                    },
                ] {
                    let ruler = Ruler::new(axis, rows);
                    assert!(!ruler.ticks.is_empty());
                    assert!(
                        ruler.rows_for(peak) <= f64::from(rows) + 1e-6,
                        "{peak} in {rows}"
                    );

                    for Tick { row, label } in &ruler.ticks {
                        let number = label.trim_end_matches('%').replace("/10^", "e-");
                        let per = if label.ends_with('%') {
                            Some(2)
                        } else {
                            ruler.per_power
                        };
                        let chance =
                            number.parse::<f64>().unwrap() / 10f64.powi(per.unwrap_or(0) as i32);
                        assert!(
                            (ruler.rows_for(chance) - f64::from(*row)).abs() < 1e-6,
                            "{label}"
                        );
                    }
                }
            }
        }
    }

    #[test]
    fn the_peak_fills_most_of_a_chart() {
        for rows in 8..50 {
            for peak in [1.0, 0.339, 0.094, 0.0822, 0.0031] {
                let filled = Ruler::new(Axis::Linear { peak }, rows).rows_for(peak);
                assert!(filled >= 0.65 * f64::from(rows), "{peak} in {rows}");
            }
        }
    }
}
