//! When the race ends: bars for the selected row, under a fine line for every ending.

use ratatui::layout::Rect;

use super::action::Action;
use super::board::{RaceBoard, RaceRow, ink};
use super::list::name;
use crate::penney::race::EndChances;
use crate::text::grouped;
use crate::tui::shell::AnyTask;
use crate::tui::widgets::{Axis, Canvas, Histogram, HistogramBar};

pub const LEAST_CHART_ROWS: u16 = 7;

/// The chance of ending later than the chart shows is mentioned from this size on.
const NOTABLE_TAIL: f64 = 0.015;
/// Past this, the bars would show next to nothing of the race.
const OVERWHELMING_TAIL: f64 = 0.99;

pub fn draw(board: &RaceBoard, canvas: &mut Canvas<Action>, area: Rect) {
    if board.setup.keeps_score() || area.height < LEAST_CHART_ROWS {
        return;
    }

    let inner = canvas.section(area, "When the race ends");
    let refusal = board.work.charting.error();
    match board.work.charting.shown() {
        Some(endings) if refusal.is_none() => draw_endings(board, endings, canvas, inner),
        _ => canvas.pending(inner, refusal),
    }
}

fn draw_endings(board: &RaceBoard, endings: &EndChances, canvas: &mut Canvas<Action>, area: Rect) {
    // Where the bars outnumber the columns, one sums several.
    let merged = endings
        .bars
        .len()
        .div_ceil(Histogram::capacity(area))
        .max(1);
    let symbols_a_bar = endings.width.saturating_mul(merged as u64);
    let subject = subject(board);

    let share = |ends: &Vec<f64>| match board.row {
        RaceRow::Pattern(at) => ends.get(at).copied().unwrap_or(0.0),
        _ => ends.last().copied().unwrap_or(0.0),
    };
    let bar = |(number, chunk): (usize, &[Vec<f64>])| {
        let all: f64 = chunk.iter().flatten().sum();
        let (chance, outline) = match subject {
            Some(_) => (chunk.iter().map(share).sum(), all),
            None => (all, 0.0),
        };
        HistogramBar {
            chance,
            outline,
            ink: ink(board.row),
            label: compact(symbols_a_bar.saturating_mul(number as u64)),
            number,
        }
    };

    // A last bar that sums fewer than the rest would show a fall that is not there.
    let chunks = endings.bars.chunks(merged);
    let whole = chunks.filter(|chunk| chunk.len() == merged || endings.beyond < NOTABLE_TAIL);
    let bars: Vec<_> = (1..).zip(whole).map(bar).collect();
    let heights = bars.iter().map(|bar| bar.chance.max(bar.outline));
    let peak = heights.fold(0.0, f64::max);
    if peak == 0.0 || endings.beyond > OVERWHELMING_TAIL {
        let reach = grouped(endings.width.saturating_mul(endings.bars.len() as u64));
        let symbols = board.setup.source.kind().plural_noun();
        let excuse = format!("Too long to chart: it almost always takes over {reach} {symbols}.");
        return canvas.render(excuse, area);
    }

    let histogram = Histogram {
        bars: &bars,
        bands: &[],
        axis: Axis::Linear { peak },
        cursor: None,
        y_title: &title(subject, symbols_a_bar, endings.beyond),
        x_title: board.setup.source.kind().noun(),
    };
    histogram.draw(canvas, area, |_| None);
}

/// The endings that the bars pick out, if they are not all of them.
fn subject(board: &RaceBoard) -> Option<String> {
    match board.row {
        _ if board.setup.is_a_wait() => None,
        RaceRow::Pattern(at) => Some(format!("{} wins", name(board, at))),
        RaceRow::NoWinner => Some(board.setup.no_winner().into()),
        RaceRow::Add => None,
    }
}

fn title(subject: Option<String>, symbols_a_bar: u64, beyond: f64) -> String {
    let what = subject.map_or("any ending".into(), |it| format!("{it}; ⠒⠒ any ending"));
    let width = (symbols_a_bar > 1).then(|| format!("{} a bar", compact(symbols_a_bar)));
    let tail = (beyond >= NOTABLE_TAIL).then(|| format!("{:.0}% end later", 100.0 * beyond));

    let parts: Vec<_> = [Some(what), width, tail].into_iter().flatten().collect();
    parts.join("; ")
}

/// `250`, or `1.5e12`.
fn compact(count: u64) -> String {
    if count < 100_000 {
        count.to_string()
    } else {
        format!("{:.1e}", count as f64).replace(".0e", "e")
    }
}
