//! Drawing the Bridge tab, one file a panel.

mod facts;
mod histogram;
mod popups;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{BridgeTab, Overlay};
use crate::Probability;
use crate::tui::action::Action;
use crate::tui::widgets::{Canvas, columns, head, height, rows, split_off_right, split_rows, width, wrapped};

/// Three readings, the answer to what was asked, and the command.
const READOUT_ROWS: usize = 5;

pub(super) fn draw(tab: &BridgeTab, canvas: &mut Canvas, area: Rect) {
    let (theme, scale) = (canvas.theme, tab.question.facts.scale());
    let story = format!("Exact chances for a bridge deal, given the facts. Points: {scale}.");
    canvas.put(area, 1, 0, &story, Style::new());
    let body = rows(area, 1, usize::MAX);
    if let Some(Overlay::Puzzle(row)) = tab.overlay {
        return popups::puzzle(tab, canvas, body, Some(row));
    }
    canvas.view_tabs(body, 0, &["Points", "Length", "Patterns", "Splits"], tab.chart as usize);
    if let Some(likelihood) = tab.current_plot().and_then(|plot| plot.likelihood.as_ref()) {
        let text = format!("the claims hold in {} of deals ", likelihood.percent_within(9));
        canvas.put_right(body, 0, &text, theme.accent());
    }
    let body = rows(body, 1, usize::MAX);
    let (body, puzzle) =
        split_rows(body, if height(body) >= 40 { height(body) - popups::PUZZLE_ROWS } else { usize::MAX });
    let (upper, lower) = split_rows(body, height(body).saturating_sub(READOUT_ROWS));
    let (chart, side) =
        split_off_right(upper, width(upper).saturating_sub(50).min((width(upper) / 4).max(36)));
    histogram::draw(tab, canvas, chart);
    facts::draw(tab, canvas, side);
    readout(tab, canvas, columns(lower, 1, width(lower) - 2));
    if !puzzle.is_empty() {
        popups::puzzle(tab, canvas, puzzle, None);
    }
    if let Some(Overlay::Presets(preset, seat)) = tab.overlay {
        popups::presets(canvas, upper, preset, seat);
    }
}

/// A chance as a percentage, "1 in n" and, if it fits, a fraction.
fn reading(canvas: &mut Canvas, area: Rect, x: usize, y: usize, chance: &Probability, style: Style) {
    let odds = chance.one_in().map_or("never".into(), |n| format!("1 in {n}"));
    let (percent, fraction) = (chance.percent_within(14), chance.to_string());
    let roomy = format!("{percent:>10}  {odds:<15} ");
    let text =
        if x + roomy.len() + fraction.len() <= width(area) { roomy } else { format!("{percent}  {odds}  ") };
    let x = canvas.put(area, x, y, &text, style);
    if x + fraction.len() <= width(area) {
        canvas.put(area, x, y, &fraction, canvas.theme.accent());
    }
}

fn readout(tab: &BridgeTab, canvas: &mut Canvas, area: Rect) {
    let theme = canvas.theme;
    if let Some(plot) = tab.current_plot() {
        let column = plot.columns.get(tab.cursor_in(plot));
        for (y, (name, chance)) in column.iter().flat_map(|column| &column.readings).enumerate() {
            let style = if y == usize::from(tab.is_cumulative) { Style::new().bold() } else { Style::new() };
            canvas.put(area, 0, y, name, style);
            reading(canvas, area, 14, y, chance, style);
        }
        if let Some((claims, chance)) = &plot.answer {
            let x = canvas.put(
                area,
                0,
                3,
                &format!("{:13} ", head(claims, width(area) / 3)),
                theme.side(1).bold(),
            );
            reading(canvas, area, x, 3, chance, theme.side(1).bold());
        }
    }
    let free = rows(
        area,
        if tab.plot.as_ref().is_some_and(|plot| plot.answer.is_some()) { 4 } else { 3 },
        usize::MAX,
    );
    if let Some(error) = tab.plotting.error() {
        canvas.paragraph(area, &format!("! {error}."), theme.error());
    } else if let Some(plot) = &tab.plot {
        let command = format!("$ {}", plot.command);
        let fits = wrapped(&command, width(free)).len() <= height(free);
        let shown = if fits {
            command
        } else {
            format!("{} (Y copies it)", head(&command, width(free).saturating_sub(15)))
        };
        canvas.paragraph(free, &shown, theme.muted());
        canvas.target(free, 0..width(free), 0..height(free), Action::CopyCommand);
    }
}
