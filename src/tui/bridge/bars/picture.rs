//! Drawing a plot: its bars, the numbers under the cursor, and where there is room its values.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use super::columns::{BarColumns, height};
use super::plot::{Bin, Plot};
use crate::Probability;
use crate::bridge::TARGETS;
use crate::probability::rounded;
use crate::report::bridge::Query;
use crate::tui::bridge::facts::panel::{GAP, INVITATION_WIDTH};
use crate::tui::bridge::readout::{draw_error, odds};
use crate::tui::bridge::tab::ChartStyle;
use crate::tui::shell::{Figure, Motion};
use crate::tui::widgets::{
    Axis, Bracket, Canvas, Grid, GridColumn, Histogram, HistogramBar, Ink, Theme, percent, span,
};

const TARGET_INKS: [Ink; 3] = [Ink::GREEN, Ink::GOLD, Ink::RED];

const READINGS: u16 = 3;
const NAME_WIDTH: u16 = 14;
const PERCENT_WIDTH: u16 = 9;

const LABEL_WIDTH: u16 = 8;
const CHANCE_WIDTH: u16 = 7;
const VALUES_WIDTH: u16 = LABEL_WIDTH + CHANCE_WIDTH + PERCENT_WIDTH + 2;
/// A column for each total of points from 0 to 40.
const LEAST_CHART_WIDTH: u16 = Histogram::MARGIN + 41;

/// In a figure, the chart lies over this many columns of values.
const FIGURE_COLUMNS: usize = 3;
const FIGURE_CHART_ROWS: u16 = 22;

pub fn figure_size(plot: &Plot) -> Size {
    const SHORT_COLUMN: usize = 8;

    let values = listed(plot, None).len();
    let rows = values.div_ceil(FIGURE_COLUMNS).max(SHORT_COLUMN) as u16;
    Size::new(Figure::WIDTH, FIGURE_CHART_ROWS + 2 + rows)
}

/// Where the parts of a chart's screen lie.
pub struct ChartPlaces {
    chart: Rect,
    readout: Rect,
    readings: Rect,
    values: Rect,
    /// Empty unless the window is tall.
    pub command: Rect,
}

impl ChartPlaces {
    pub fn of(area: Rect, plot: Option<&Plot>) -> Self {
        let has_values = u16::from(plot.is_some_and(|plot| has_room_for_values(plot, area.width)));
        let air = u16::from(area.height >= 30);
        let beside = Layout::horizontal([Fill(1), Length(VALUES_WIDTH * has_values)])
            .spacing(GAP * has_values);
        let above = Layout::vertical([Fill(1), Length(READINGS + 5 * air)]);

        // In a tall window the values take the whole height, and in a low one the readout takes the
        // whole width.
        let [chart, values, readout] = if air > 0 {
            let [left, values] = beside.areas(area);
            let [chart, readout] = above.areas(left);
            [chart, values, readout]
        } else {
            let [top, readout] = above.areas(area);
            let [chart, values] = beside.areas(top);
            [chart, values, readout]
        };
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

    /// Lets the values run on beside the invitation under the view, if that ends before them. All 41
    /// totals then fit a window of 48 rows.
    pub fn use_the_invitations_row(&mut self) {
        let is_alongside = self.values.bottom() == self.readout.bottom();
        if is_alongside && self.readout.width >= INVITATION_WIDTH {
            self.values.height += 1;
        }
    }
}

/// Whether the table of values leaves the bars as easy to read as they are without it.
fn has_room_for_values(plot: &Plot, width: u16) -> bool {
    let left = width.saturating_sub(VALUES_WIDTH + GAP);
    let pitch =
        |width: u16| usize::from(width.saturating_sub(Histogram::MARGIN)) / plot.bins.len().max(1);
    let is_wide = left >= 2 * LEAST_CHART_WIDTH;

    is_wide || left >= LEAST_CHART_WIDTH && pitch(left) >= pitch(width).clamp(1, 2)
}

pub struct ChartPicture<'a> {
    /// The last that could be computed.
    pub plot: Option<&'a Plot>,
    /// Why there is no newer one.
    pub error: Option<&'a str>,
    /// The index of the bin under the cursor.
    pub cursor: usize,
    pub style: ChartStyle,
}

impl ChartPicture<'_> {
    /// A click moves the cursor.
    pub fn draw(&self, canvas: &mut Canvas<Motion>, places: &ChartPlaces) {
        draw_chart(self, canvas, places.chart);
        match self.error {
            Some(error) => draw_error(canvas, places.readout, error),
            None => draw_readings(self, canvas, places.readings),
        }
        draw_values(self, canvas, places.values);
    }

    pub fn draw_figure(&self, canvas: &mut Canvas<Motion>, area: Rect) {
        let Some(plot) = self.plot else { return };
        let [chart, values] = Layout::vertical([Length(FIGURE_CHART_ROWS), Fill(1)])
            .spacing(1)
            .areas(area);
        draw_chart(self, canvas, chart);

        let places = Layout::horizontal([Fill(1); FIGURE_COLUMNS]).split(values);
        let listed = listed(plot, None);
        let columns = listed.chunks(Grid::<Motion>::capacity(values).max(1));
        for (rows, &place) in columns.zip(places.iter()) {
            draw_rows(plot, rows, None, canvas, place);
        }
    }

    fn current_plot(&self) -> Option<&Plot> {
        self.plot.filter(|_| self.error.is_none())
    }
}

fn draw_chart(picture: &ChartPicture, canvas: &mut Canvas<Motion>, area: Rect) {
    let Some(plot) = picture.plot else {
        if picture.error.is_none() {
            canvas.pending(area, None);
        }
        return;
    };

    let columns = BarColumns::of(plot, picture.cursor, area.width);
    let is_stale = picture.current_plot().is_none();
    let bands = if is_stale || columns.each > 1 {
        Vec::new()
    } else {
        bands(plot, canvas.theme)
    };

    let bar = |(index, bins): (usize, &&[Bin])| {
        let [chance, outline] = heights(picture, plot, bins);
        HistogramBar {
            chance,
            outline,
            ink: match bands.iter().rfind(|band| band.first_bar <= index) {
                Some(band) => band.ink,
                None if is_stale => Ink::GREY,
                None => Ink::BLUE,
            },
            label: bins[0].label.clone(),
            number: (bins[0].value / columns.each) as usize,
        }
    };

    let histogram = Histogram {
        bars: &Vec::from_iter(columns.bars.iter().enumerate().map(bar)),
        bands: &bands,
        axis: axis(picture, plot, &columns),
        cursor: columns
            .bar_of(picture.cursor)
            .filter(|_| canvas.theme.marks(!is_stale)),
        y_title: &y_title(picture, plot, &columns),
        x_title: plot.unit(),
    };
    histogram.draw(canvas, area, |bar| Some(Motion::To(columns.bin_of(bar))));
}

/// Of the bar that `bins` share, and of its outline.
fn heights(picture: &ChartPicture, plot: &Plot, bins: &[Bin]) -> [f64; 2] {
    let is_cumulative = picture.style.is_cumulative;
    let outline = if plot.is_conditional() {
        height(bins, |bin| bin.with_no_facts, is_cumulative)
    } else {
        0.0
    };
    [height(bins, |bin| bin.heights, is_cumulative), outline]
}

fn axis(picture: &ChartPicture, plot: &Plot, columns: &BarColumns) -> Axis {
    // The bins out of view count too, so that the axis keeps still while shapes scroll.
    let all = plot.bins.chunks(1).filter(|_| columns.each == 1);
    let heights = all
        .chain(columns.bars.iter().copied())
        .flat_map(|bins| heights(picture, plot, bins))
        .filter(|&height| height > 0.0);

    let peak = heights.clone().fold(0.0, f64::max);
    if picture.style.is_logarithmic {
        Axis::Logarithmic {
            peak,
            least: heights.fold(peak, f64::min),
        }
    } else {
        Axis::Linear { peak }
    }
}

fn y_title(picture: &ChartPicture, plot: &Plot, columns: &BarColumns) -> String {
    let what = match plot.query {
        _ if picture.current_plot().is_none() => "as it was",
        _ if !picture.style.is_cumulative => "chance",
        Query::Shapes(_) => "or likelier",
        _ => "at least",
    };
    let counts = plot.finding.counts();
    let (first, last) = (columns.bin_of(0), columns.bin_of(columns.bars.len()));
    let all = plot.bins.len();

    let notes = [
        Some(what.into()),
        picture.style.is_logarithmic.then(|| "log".into()),
        (columns.each > 1).then(|| format!("{} totals to a bar", columns.each)),
        (last - first < all).then(|| format!("shapes {} to {last} of {all}", first + 1)),
        counts.map(|counts| format!("mean {}", rounded(&counts.mean(), 2))),
    ];
    Vec::<String>::from_iter(notes.into_iter().flatten()).join(", ")
}

/// The points for game, slam and grand slam, as far as a side can have them on the usual scale.
fn bands(plot: &Plot, theme: Theme) -> Vec<Bracket> {
    let is_a_side = matches!(plot.query, Query::Points(who) if who.seat().is_none());
    if !is_a_side || plot.question.facts.unusual_scale().is_some() {
        return Vec::new();
    }

    let bands = TARGETS.iter().zip(TARGET_INKS).filter_map(|(target, ink)| {
        let first_bar = plot.bins.iter().position(|it| it.value >= target.points)?;
        let chance = &plot.bins[first_bar].cumulative.chance;
        let figure = if chance.is_tiny() {
            odds(chance)
        } else {
            percent(chance, PERCENT_WIDTH)
        };

        let name = format!("{}+ points: ", target.points);
        Some(Bracket {
            first_bar,
            label: span(name, theme.text(ink).bold()) + span(figure, Style::new().bold()),
            ink,
        })
    });
    bands.collect()
}

fn draw_readings(picture: &ChartPicture, canvas: &mut Canvas<Motion>, area: Rect) {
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
    let odds_width = widest(odds).unwrap_or(0).max(17);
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

/// The chart's values as a table, round the cursor.
fn draw_values(picture: &ChartPicture, canvas: &mut Canvas<Motion>, area: Rect) {
    let Some(plot) = picture.current_plot().filter(|_| !area.is_empty()) else {
        return;
    };
    let cursor = Some(picture.cursor);
    draw_rows(plot, &listed(plot, cursor), cursor, canvas, area);
}

/// The bins that can occur and the one under the `cursor`, each with its index.
fn listed(plot: &Plot, cursor: Option<usize>) -> Vec<(usize, &Bin)> {
    let is_listed = |&(index, bin): &(usize, &Bin)| {
        Some(index) == cursor || bin.exactly.chance != Probability::ZERO
    };
    plot.bins.iter().enumerate().filter(is_listed).collect()
}

fn draw_rows(
    plot: &Plot,
    rows: &[(usize, &Bin)],
    cursor: Option<usize>,
    canvas: &mut Canvas<Motion>,
    area: Rect,
) {
    let cumulative = match plot.query {
        Query::Shapes(_) => "so far",
        _ => "at least",
    };
    let mut grid = Grid::new([
        GridColumn::right(plot.unit(), LABEL_WIDTH),
        GridColumn::right("chance", CHANCE_WIDTH),
        GridColumn::right(cumulative, PERCENT_WIDTH),
    ]);

    let at = rows.partition_point(|&(index, _)| Some(index) < cursor);
    for &(index, bin) in &rows[grid.scroll_to(at, rows.len(), area)] {
        let label = if matches!(plot.query, Query::Shapes(_)) {
            &bin.exactly.name
        } else {
            &bin.label
        };
        let head = if Some(index) == cursor {
            span(
                format!("{label:>0$}", LABEL_WIDTH.into()),
                canvas.theme.selected(),
            )
            .into()
        } else {
            Line::from(label.clone())
        };

        let exactly = percent(&bin.exactly.chance, CHANCE_WIDTH).into();
        let cumulative = percent(&bin.cumulative.chance, PERCENT_WIDTH).into();
        grid.push([head, exactly, cumulative], Motion::To(index));
    }
    grid.draw(canvas, area);
}
