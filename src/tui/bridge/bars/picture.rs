//! Drawing a plot: its bars, the numbers under the cursor, and in a wide window its values.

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
use crate::tui::bridge::facts::panel::{self, GAP};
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

/// Where the parts of a chart's screen lie.
pub struct Places {
    chart: Rect,
    readout: Rect,
    readings: Rect,
    values: Rect,
    /// Empty unless the window is tall.
    pub command: Rect,
    pub panel: Rect,
}

impl Places {
    /// The chart takes the widest bars that leave room for the panel and, in a wide window, for its
    /// values. What whole bars cannot fill goes to those two.
    pub fn of(plot: Option<&Plot>, area: Rect) -> Self {
        let has_values = area.width >= 48 + panel::LEAST_WIDTH + VALUES_WIDTH + 2 * GAP;
        let values_room = if has_values { VALUES_WIDTH + GAP } else { 0 };
        let room = area.width - panel::LEAST_WIDTH - GAP - values_room;
        let chart_width = plot.map_or(room, |plot| filling_width(plot, room));

        let [left, rest] = Layout::horizontal([Length(chart_width), Fill(1)])
            .spacing(GAP)
            .areas(area);
        let spare = (room - chart_width) / 2;
        let [middle, panel] = Layout::horizontal([
            Length(if has_values { values_room + spare } else { 0 }),
            Fill(1),
        ])
        .areas(rest);

        let air = u16::from(area.height >= 30);
        let [chart, readout] = Layout::vertical([Fill(1), Length(READINGS + 5 * air)]).areas(left);
        let [_, readings, _, command] =
            Layout::vertical([Length(air), Length(READINGS), Length(air), Fill(1)]).areas(readout);
        let values = Rect {
            width: middle.width.saturating_sub(GAP),
            ..middle
        };

        Self {
            chart,
            readout,
            readings,
            values,
            command,
            panel,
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
fn least_pitch(plot: &Plot) -> u16 {
    if matches!(plot.query, Query::Shapes(_)) {
        5
    } else {
        1
    }
}

/// How many bars show in a chart this wide. A rich scale and the shapes may have more.
fn bars_shown(plot: &Plot, width: u16) -> u16 {
    let room = width.saturating_sub(Histogram::MARGIN);
    (room / least_pitch(plot))
        .min(plot.bins.len() as u16)
        .max(1)
}

/// The width, up to `room`, that bars of one whole width fill; or all of it, if they are too few.
fn filling_width(plot: &Plot, room: u16) -> u16 {
    let remainder = room.saturating_sub(Histogram::MARGIN) % bars_shown(plot, room);
    (room - remainder).max(room.min(47))
}

fn draw_chart(picture: &Picture, canvas: &mut Canvas<Motion>, area: Rect) {
    let Some(plot) = picture.plot else {
        if picture.error.is_none() {
            canvas.pending(area, None);
        }
        return;
    };

    let cursor = picture.cursor;
    let shown = usize::from(bars_shown(plot, area.width));
    let first = cursor
        .saturating_sub(shown / 2)
        .min(plot.bins.len().saturating_sub(shown));
    let bins = &plot.bins[first..plot.bins.len().min(first + shown)];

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
            !bands.is_empty(),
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

/// Beside the bands there is room for a word or two only.
fn y_title(
    picture: &Picture,
    plot: &Plot,
    has_bands: bool,
    has_more_right: bool,
    has_more_left: bool,
) -> String {
    let what = match plot.query {
        _ if picture.current_plot().is_none() => "as it was",
        _ if !picture.style.is_cumulative => "chance",
        Query::Shapes(_) => "or likelier",
        _ => "at least",
    };
    let counts = plot.finding.counts().filter(|_| !has_bands);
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
fn bands(plot: &Plot, bins: &[Bin], theme: Theme) -> Vec<Band> {
    let is_a_side = matches!(plot.query, Query::Points(who) if who.seat().is_none());
    if !is_a_side || plot.question.facts.unusual_scale().is_some() {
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
        Query::Split { .. } => "W at least",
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
            .map(|it| span(percent(&it.chance, VALUE_WIDTH), style).into());
        grid.push([head, exactly, cumulative], Motion::To(index));
    }
    grid.draw(canvas, area);
}
