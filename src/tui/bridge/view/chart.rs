//! The chart.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::bridge::TARGETS;
use crate::probability::rounded;
use crate::report::bridge::Query;
use crate::tui::bridge::action::Action;
use crate::tui::bridge::bins::Bin;
use crate::tui::bridge::plot::Plot;
use crate::tui::bridge::state::BridgeTab;
use crate::tui::shell::{AnyTask, Motion};
use crate::tui::widgets::{Axis, Band, Bar, Canvas, Histogram, Ink, Theme, percent, span};

const TARGET_INKS: [Ink; 3] = [Ink::GREEN, Ink::GOLD, Ink::RED];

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
pub(super) fn filling_width(plot: &Plot, room: u16) -> u16 {
    let remainder = room.saturating_sub(Histogram::MARGIN) % bars_shown(plot, room);
    (room - remainder).max(room.min(47))
}

pub(super) fn draw(tab: &BridgeTab, canvas: &mut Canvas<Action>, area: Rect) {
    let Some(plot) = &tab.plot else {
        if tab.plotting.error().is_none() {
            canvas.pending(area, None);
        }
        return;
    };

    let cursor = tab.cursor_in(plot);
    let shown = usize::from(bars_shown(plot, area.width));
    let first = cursor
        .saturating_sub(shown / 2)
        .min(plot.bins.len().saturating_sub(shown));
    let bins = &plot.bins[first..plot.bins.len().min(first + shown)];

    let is_stale = tab.current_plot().is_none();
    let bands = if is_stale {
        Vec::new()
    } else {
        bands(plot, bins, canvas.theme)
    };
    let bar = |(index, bin): (usize, &Bin)| Bar {
        chance: bin.heights.get(tab.is_cumulative),
        outline: outline(tab, plot, bin),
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
        axis: axis(tab, plot),
        cursor: Some(cursor - first).filter(|_| !is_stale),
        y_title: &y_title(
            tab,
            plot,
            !bands.is_empty(),
            first + bins.len() < plot.bins.len(),
            first > 0,
        ),
        x_title: plot.unit(),
    };
    histogram.draw(canvas, area, |bar| {
        Some(Action::MoveCursor(Motion::To(first + bar)))
    });
}

fn outline(tab: &BridgeTab, plot: &Plot, bin: &Bin) -> f64 {
    if plot.is_conditional() {
        bin.with_no_facts.get(tab.is_cumulative)
    } else {
        0.0
    }
}

fn axis(tab: &BridgeTab, plot: &Plot) -> Axis {
    let both = |bin: &Bin| [bin.heights.get(tab.is_cumulative), outline(tab, plot, bin)];
    let heights = || {
        plot.bins
            .iter()
            .flat_map(both)
            .filter(|&height| height > 0.0)
    };

    let peak = heights().fold(0.0, f64::max);
    if tab.is_logarithmic {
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
    tab: &BridgeTab,
    plot: &Plot,
    has_bands: bool,
    has_more_right: bool,
    has_more_left: bool,
) -> String {
    let what = match plot.query {
        _ if tab.current_plot().is_none() => "as it was",
        _ if !tab.is_cumulative => "chance",
        Query::Shapes(_) => "or likelier",
        _ => "at least",
    };
    let counts = plot.finding.counts().filter(|_| !has_bands);
    let mean = counts.map(|counts| format!("mean {}", rounded(&counts.mean(), 2)));

    let notes = [
        Some(what.into()),
        tab.is_logarithmic.then(|| "log".into()),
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
