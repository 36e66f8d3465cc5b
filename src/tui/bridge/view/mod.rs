//! Drawing the Bridge tab, one file a panel.

mod facts;
mod histogram;
mod popups;

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::action::View;
use super::plot::Reading;
use super::state::{BridgeTab, Popup};
use crate::Probability;
use crate::tui::bridge::action::Action;
use crate::tui::shell::AnyTask;
use crate::tui::widgets::{
    Canvas, columns, head, height, rows, split_off_right, split_rows, width, wrapped,
};

/// Three readings, the answer to what was asked, and the command.
const READOUT_ROWS: usize = 5;

pub(super) fn draw(tab: &BridgeTab, canvas: &mut Canvas<Action>, area: Rect) {
    let (theme, scale) = (canvas.theme, tab.question.facts.scale());
    let story = format!("Exact chances for a bridge deal, given the facts. Points: {scale}.");
    canvas.put(area, 1, 0, &story, Style::new());
    let body = rows(area, 1, usize::MAX);
    if let Some(Popup::Puzzle { row }) = tab.popup {
        return popups::puzzle(tab, canvas, body, Some(row));
    }
    canvas.view_tabs(
        body,
        0,
        &["Points", "Length", "Patterns", "Splits"],
        tab.view as usize,
        |index| Action::OpenView(View::ALL[index]),
    );
    if let Some(likelihood) = tab.current_plot().and_then(|plot| plot.likelihood.as_ref()) {
        let text = format!(
            "the claims hold in {} of deals ",
            likelihood.percent_within(9)
        );
        canvas.put_right(body, 0, &text, theme.accent());
    }
    let body = rows(body, 1, usize::MAX);
    let (body, puzzle) = split_rows(
        body,
        if height(body) >= 40 {
            height(body) - popups::PUZZLE_ROWS
        } else {
            usize::MAX
        },
    );
    let (upper, lower) = split_rows(body, height(body).saturating_sub(READOUT_ROWS));
    let (chart, side) = split_off_right(
        upper,
        width(upper)
            .saturating_sub(50)
            .min((width(upper) / 4).max(36)),
    );
    histogram::draw(tab, canvas, chart);
    facts::draw(tab, canvas, side);
    readout(tab, canvas, columns(lower, 1, width(lower) - 2));
    if !puzzle.is_empty() {
        popups::puzzle(tab, canvas, puzzle, None);
    }
    if let Some(Popup::Presets { row: preset, seat }) = tab.popup {
        popups::presets(canvas, upper, preset, seat);
    }
}

/// Named chances in aligned columns: a percentage, "1 in n" and, if it fits, a fraction.
fn readings(canvas: &mut Canvas<Action>, area: Rect, lines: &[(&str, &Probability, Style)]) {
    let cells = |&(name, chance, _): &(&str, &Probability, Style)| {
        let odds = chance
            .one_in()
            .map_or("never".into(), |n| format!("1 in {n}"));
        [head(name, width(area) / 3), chance.percent_within(14), odds]
    };
    let cells: Vec<_> = lines.iter().map(cells).collect();
    // The least widths keep the columns still while the cursor moves.
    let [names, percents, odds] = [(0, 13), (1, 7), (2, 11)].map(|(at, least)| {
        cells
            .iter()
            .map(|row| row[at].len())
            .fold(least, usize::max)
    });
    for (y, (&(_, chance, style), [name, percent, one_in])) in lines.iter().zip(&cells).enumerate()
    {
        let text = format!("{name:names$} {percent:>percents$}  {one_in:odds$}  ");
        let x = canvas.put(area, 0, y, &text, style);
        let fraction =
            Some(chance.to_string()).filter(|fraction| x + fraction.len() <= width(area));
        canvas.put(
            area,
            x,
            y,
            fraction.as_deref().unwrap_or("…"),
            canvas.theme.accent(),
        );
    }
}

fn readout(tab: &BridgeTab, canvas: &mut Canvas<Action>, area: Rect) {
    let theme = canvas.theme;
    let Some(plot) = tab.current_plot() else {
        let error = tab.plotting.error().map(|error| format!("! {error}."));
        return canvas.paragraph(area, &error.unwrap_or_default(), theme.error());
    };
    let column = plot.bins.get(tab.cursor_in(plot));
    let at_cursor = column
        .iter()
        .flat_map(|bin| [&bin.exactly, &bin.cumulative, &bin.aside])
        .enumerate()
        .map(|(y, Reading { name, chance })| {
            (
                name.as_str(),
                chance,
                if y == usize::from(tab.is_cumulative) {
                    Style::new().bold()
                } else {
                    Style::new()
                },
            )
        });
    let answer = plot.answer.iter().map(
        |Reading {
             name: claims,
             chance,
         }| (claims.as_str(), chance, theme.side(1).bold()),
    );
    let lines: Vec<_> = at_cursor.chain(answer).collect();
    readings(canvas, area, &lines);

    let (free, command) = (
        rows(area, lines.len(), usize::MAX),
        format!("$ {}", plot.command()),
    );
    let fits = wrapped(&command, width(free)).len() <= height(free);
    let shown = if fits {
        command
    } else {
        format!(
            "{} (Y copies it)",
            head(&command, width(free).saturating_sub(15))
        )
    };
    canvas.paragraph(free, &shown, theme.muted());
    canvas.target(free, 0..width(free), 0..height(free), Action::CopyCommand);
}
