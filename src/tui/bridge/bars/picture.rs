//! Drawing a plot: its bars, the numbers under the cursor, and in a wide window its values.

use std::ops::Range;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use super::plot::{Bin, Plot};
use crate::Probability;
use crate::bridge::TARGETS;
use crate::probability::rounded;
use crate::report::bridge::Query;
use crate::tui::bridge::facts::panel::GAP;
use crate::tui::bridge::readout::{draw_error, odds};
use crate::tui::bridge::tab::ChartStyle;
use crate::tui::shell::{Motion, scrolled};
use crate::tui::widgets::{
    Axis, Band, Bar, Canvas, Column, Grid, Histogram, Ink, Theme, percent, span,
};

const TARGET_INKS: [Ink; 3] = [Ink::GREEN, Ink::GOLD, Ink::RED];

const READINGS: u16 = 3;
const NAME_WIDTH: u16 = 14;
const PERCENT_WIDTH: u16 = 9;

const LABEL_WIDTH: u16 = 8;
const VALUE_WIDTH: u16 = 10;
const VALUES_WIDTH: u16 = LABEL_WIDTH + 2 * (VALUE_WIDTH + 1);
const LEAST_WIDTH_WITH_VALUES: u16 = 100;

/// A bar below this part of the tallest is too low to be seen.
const FAINT: f64 = 0.01;

/// Where the parts of a chart's screen lie.
pub struct Places {
    chart: Rect,
    readout: Rect,
    readings: Rect,
    values: Rect,
    /// Empty unless the window is tall.
    pub command: Rect,
}

impl Places {
    pub fn of(area: Rect) -> Self {
        let has_values = area.width >= LEAST_WIDTH_WITH_VALUES;
        let [left, values] =
            Layout::horizontal([Fill(1), Length(VALUES_WIDTH * u16::from(has_values))])
                .spacing(GAP * u16::from(has_values))
                .areas(area);

        let air = u16::from(area.height >= 30);
        let [chart, readout] = Layout::vertical([Fill(1), Length(READINGS + 5 * air)]).areas(left);
        let [_, readings, _, command] =
            Layout::vertical([Length(air), Length(READINGS), Length(air), Fill(1)]).areas(readout);

        Self {
            chart,
            readout,
            readings,
            values,
            command,
        }
    }
}

pub struct Picture<'a> {
    /// The last that could be computed.
    pub plot: Option<&'a Plot>,
    /// Why there is no newer one.
    pub error: Option<&'a str>,
    /// The index of the bin under the cursor.
    pub cursor: usize,
    pub style: ChartStyle,
}

impl Picture<'_> {
    /// A click moves the cursor.
    pub fn draw(&self, canvas: &mut Canvas<Motion>, places: &Places) {
        draw_chart(self, canvas, places.chart);
        match self.error {
            Some(error) => draw_error(canvas, places.readout, error),
            None => draw_readings(self, canvas, places.readings),
        }
        draw_values(self, canvas, places.values);
    }

    fn current_plot(&self) -> Option<&Plot> {
        self.plot.filter(|_| self.error.is_none())
    }
}

/// The least columns from one bar to the next. Shapes need room for their names.
fn least_pitch(plot: &Plot) -> usize {
    if matches!(plot.query, Query::Shapes(_)) {
        5
    } else {
        1
    }
}

/// The bins from the first to the last that has a bar to be seen, or starts a band.
fn telling_bins(picture: &Picture, plot: &Plot) -> Range<usize> {
    let height = |bin: &Bin| bin.heights.exactly.max(bin.with_no_facts.exactly);
    let peak = plot.bins.iter().map(height).fold(0.0, f64::max);
    let tells = |bin: &Bin| {
        picture.style.is_logarithmic
            || height(bin) >= FAINT * peak
            || has_bands(plot) && TARGETS.iter().any(|it| it.points == bin.value)
    };

    let first = plot.bins.iter().position(tells).unwrap_or(0);
    first..plot.bins.iter().rposition(tells).map_or(0, |last| last + 1)
}

/// The bins that show in a chart this wide. Thin bars grow wider, and so fill the width, where that
/// costs only the flat ends of the chart. The cursor brings the rest into view.
fn bins_in_view(picture: &Picture, plot: &Plot, width: u16) -> Range<usize> {
    let room = usize::from(width.saturating_sub(Histogram::MARGIN));
    let all = plot.bins.len();
    let telling = telling_bins(picture, plot);

    let pitch = room / all.max(1);
    let can_widen = pitch < 3 && room / (pitch + 1) >= telling.len();
    let pitch = (pitch + usize::from(can_widen)).max(least_pitch(plot));
    let shown = (room / pitch).max(1).min(all);

    let cursor = picture.cursor;
    let first = if telling.len() > shown {
        cursor.saturating_sub(shown / 2)
    } else if telling.end <= shown {
        0
    } else {
        telling.start
    };
    let first = scrolled(first.min(all - shown), cursor, shown, all);
    first..first + shown
}

fn draw_chart(picture: &Picture, canvas: &mut Canvas<Motion>, area: Rect) {
    let Some(plot) = picture.plot else {
        if picture.error.is_none() {
            canvas.pending(area, None);
        }
        return;
    };

    let cursor = picture.cursor;
    let in_view = bins_in_view(picture, plot, area.width);
    let first = in_view.start;
    let bins = &plot.bins[in_view];

    let is_stale = picture.current_plot().is_none();
    let bands = if is_stale {
        Vec::new()
    } else {
        bands(plot, bins, canvas.theme)
    };
    let bar = |(index, bin): (usize, &Bin)| Bar {
        chance: bin.heights.get(picture.style.is_cumulative),
        outline: outline(picture, plot, bin),
        ink: match bands.iter().rfind(|band| band.first_bar <= index) {
            Some(band) => band.ink,
            None if is_stale => Ink::GREY,
            None => Ink::BLUE,
        },
        label: bin.label.clone(),
        number: bin.value as usize,
    };

    let histogram = Histogram {
        bars: &bins.iter().enumerate().map(bar).collect::<Vec<_>>(),
        bands: &bands,
        axis: axis(picture, plot),
        cursor: Some(cursor - first).filter(|_| !is_stale),
        y_title: &y_title(
            picture,
            plot,
            first + bins.len() < plot.bins.len(),
            first > 0,
        ),
        x_title: plot.unit(),
    };
    histogram.draw(canvas, area, |bar| Some(Motion::To(first + bar)));
}

fn outline(picture: &Picture, plot: &Plot, bin: &Bin) -> f64 {
    if plot.is_conditional() {
        bin.with_no_facts.get(picture.style.is_cumulative)
    } else {
        0.0
    }
}

fn axis(picture: &Picture, plot: &Plot) -> Axis {
    let both = |bin: &Bin| {
        [
            bin.heights.get(picture.style.is_cumulative),
            outline(picture, plot, bin),
        ]
    };
    let heights = || {
        plot.bins
            .iter()
            .flat_map(both)
            .filter(|&height| height > 0.0)
    };

    let peak = heights().fold(0.0, f64::max);
    if picture.style.is_logarithmic {
        Axis::Logarithmic {
            peak,
            least: heights().fold(peak, f64::min),
        }
    } else {
        Axis::Linear { peak }
    }
}

fn y_title(picture: &Picture, plot: &Plot, has_more_right: bool, has_more_left: bool) -> String {
    let what = match plot.query {
        _ if picture.current_plot().is_none() => "as it was",
        _ if !picture.style.is_cumulative => "chance",
        Query::Shapes(_) => "or likelier",
        _ => "at least",
    };
    let counts = plot.finding.counts();
    let mean = counts.map(|counts| format!("mean {}", rounded(&counts.mean(), 2)));

    let notes = [
        Some(what.into()),
        picture.style.is_logarithmic.then(|| "log".into()),
        mean,
        has_more_left.then(|| "← more".into()),
        has_more_right.then(|| "more →".into()),
    ];
    notes
        .into_iter()
        .flatten()
        .collect::<Vec<String>>()
        .join(", ")
}

/// Game, slam and grand slam, which only a side's points on the usual scale have.
fn has_bands(plot: &Plot) -> bool {
    let is_a_side = matches!(plot.query, Query::Points(who) if who.seat().is_none());
    is_a_side && plot.question.facts.unusual_scale().is_none()
}

fn bands(plot: &Plot, bins: &[Bin], theme: Theme) -> Vec<Band> {
    if !has_bands(plot) {
        return Vec::new();
    }

    let bands = TARGETS.iter().zip(TARGET_INKS).filter_map(|(target, ink)| {
        let whole = plot.bins.iter().find(|bin| bin.value == target.points)?;
        let first_bar = bins
            .iter()
            .position(|bin| bin.value >= target.points)
            .unwrap_or(bins.len());

        let name = span(
            format!("{} {}+ ", target.name, target.points),
            theme.text(ink).bold(),
        );
        let chance = span(percent(&whole.cumulative.chance, 9), Style::new().bold());
        Some(Band {
            first_bar,
            label: name + chance,
            ink,
        })
    });
    bands.collect()
}

fn draw_readings(picture: &Picture, canvas: &mut Canvas<Motion>, area: Rect) {
    let Some(bin) = picture
        .current_plot()
        .and_then(|plot| plot.bins.get(picture.cursor))
    else {
        return;
    };
    let readings = [&bin.exactly, &bin.cumulative, &bin.aside];

    // A column shows whole or not at all. The least width keeps it still while the cursor moves.
    let widest = |text: fn(&Probability) -> String| {
        readings
            .map(|it| text(&it.chance).len() as u16)
            .into_iter()
            .max()
    };
    let odds_width = widest(odds).unwrap_or(0).max(14);
    let fraction_width = widest(Probability::to_string).unwrap_or(0);
    let mut widths = vec![NAME_WIDTH, PERCENT_WIDTH, odds_width, fraction_width];
    while widths.iter().map(|width| width + 2).sum::<u16>() > area.width + 2 {
        widths.pop();
    }

    let row = |index: usize| {
        let reading = readings[index];
        let is_charted = index == usize::from(picture.style.is_cumulative);
        let cells = [
            Line::from(reading.name.clone()),
            Line::from(percent(&reading.chance, PERCENT_WIDTH)).right_aligned(),
            Line::from(odds(&reading.chance)),
            Line::from(span(&reading.chance, canvas.theme.accent())),
        ];
        Row::new(cells).style(if is_charted {
            Style::new().bold()
        } else {
            Style::new()
        })
    };
    let table = Table::new((0..readings.len()).map(row), widths.into_iter().map(Length));
    canvas.render(table.column_spacing(2), area);
}

/// The chart's values as a table, for a wide window.
fn draw_values(picture: &Picture, canvas: &mut Canvas<Motion>, area: Rect) {
    let Some(plot) = picture.current_plot().filter(|_| !area.is_empty()) else {
        return;
    };
    let cumulative = match plot.query {
        Query::Shapes(_) => "so far",
        _ => "at least",
    };
    let mut grid = Grid::new([
        Column::right(plot.unit(), LABEL_WIDTH),
        Column::right("chance", VALUE_WIDTH),
        Column::right(cumulative, VALUE_WIDTH),
    ]);

    let cursor = picture.cursor;
    let rows = Grid::<Motion>::capacity(area);
    let top = scrolled(0, cursor, rows, plot.bins.len());

    for (index, bin) in plot.bins.iter().enumerate().skip(top).take(rows) {
        let label = if matches!(plot.query, Query::Shapes(_)) {
            &bin.exactly.name
        } else {
            &bin.label
        };
        let head = if index == cursor {
            span(
                format!("{label:>0$}", LABEL_WIDTH.into()),
                canvas.theme.selected(),
            )
            .into()
        } else {
            Line::from(label.clone())
        };

        let style = if bin.exactly.chance == Probability::ZERO {
            canvas.theme.muted()
        } else {
            Style::new()
        };
        let [exactly, cumulative] = [&bin.exactly, &bin.cumulative]
            .map(|it| span(percent(&it.chance, PERCENT_WIDTH), style).into());
        grid.push([head, exactly, cumulative], Motion::To(index));
    }
    grid.draw(canvas, area);
}
