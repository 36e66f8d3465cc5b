//! The numbers under the cursor, and the command that gives the chart.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use crate::Probability;
use crate::text::escaped;
use crate::tui::bridge::action::Action;
use crate::tui::bridge::state::BridgeTab;
use crate::tui::shell::AnyTask;
use crate::tui::widgets::{Canvas, Prose, percent, span};

const READINGS: u16 = 3;
const NAME_WIDTH: u16 = 14;
const PERCENT_WIDTH: u16 = 9;

/// A tall window also has the command.
pub(super) fn height(area: Rect) -> u16 {
    if area.height >= 30 {
        READINGS + 5
    } else {
        READINGS
    }
}

pub(super) fn odds(chance: &Probability) -> String {
    match chance.one_in() {
        None => "never".into(),
        Some(_) if *chance == Probability::ONE => "always".into(),
        Some(n) => format!("1 in {n}"),
    }
}

pub(super) fn draw(tab: &BridgeTab, canvas: &mut Canvas<Action>, area: Rect) {
    if let Some(error) = tab.plotting.error() {
        return draw_error(canvas, area, error);
    }

    let air = u16::from(area.height > READINGS);
    let [_, top, _, bottom] =
        Layout::vertical([Length(air), Length(READINGS), Length(air), Fill(1)]).areas(area);
    readings(tab, canvas, top);
    draw_command(tab, canvas, bottom);
}

/// It may be longer than `area`, and then covers the foot of a view that is out of date anyway.
pub(super) fn draw_error(canvas: &mut Canvas<Action>, area: Rect, error: &str) {
    let text = escaped(&format!("! {error}."));
    let prose = Prose::new(area.width).with(&text, canvas.theme.error());
    let height = prose.height().max(area.height);
    let place = Rect {
        y: area.bottom().saturating_sub(height),
        height,
        ..area
    };

    canvas.clear(place);
    canvas.render(prose, place);
}

pub(super) fn draw_command(tab: &BridgeTab, canvas: &mut Canvas<Action>, area: Rect) {
    let Some(command) = tab.command() else { return };

    let prose = Prose::new(area.width).with(&format!("Y copies: {command}"), canvas.theme.muted());
    canvas.render(prose.at_most(area.height), area);
    canvas.on_click(area, Action::CopyCommand);
}

fn readings(tab: &BridgeTab, canvas: &mut Canvas<Action>, area: Rect) {
    let Some(bin) = tab.bin_under_cursor() else {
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
        let is_charted = index == usize::from(tab.is_cumulative);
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
