//! Which card brings each player's first match.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Layout, Rect};

use crate::penney::{ByPlayer, Player, Timeline};
use crate::tui::penney::tab::{Action, PenneyTab};
use crate::tui::widgets::{Axis, Canvas, Histogram, HistogramBar, Ink};

const LEAST_ROWS: u16 = 7;
/// The tail is left out once it is this small beside the peak.
const NEGLIGIBLE: f64 = 1.0 / 200.0;

/// Two charts on one scale, so that the winner is told by place as well as by colour.
pub fn draw(tab: &PenneyTab, timeline: Option<&Timeline>, canvas: &mut Canvas<Action>, area: Rect) {
    let Some(timeline) = timeline else {
        return;
    };
    let mut ends: Vec<_> = timeline
        .ends
        .iter()
        .map(|ends| ends.as_ref().map(|end| end.to_f64()))
        .collect();
    let highest = peak(&ends);
    if area.height < LEAST_ROWS || highest == 0.0 {
        return;
    }

    let last = ends
        .iter()
        .rposition(|end| end.yvonne.max(end.zara) > highest * NEGLIGIBLE);
    ends.truncate(last.map_or(0, |last| last + 1));

    let unit = tab.game.alphabet().noun();
    let inner = canvas.section(area, &format!("Which {unit} brings the first match"));
    // A row more would give one of them another scale.
    let halves: [Rect; 2] = if inner.height >= 2 * LEAST_ROWS {
        Layout::vertical([Length(inner.height / 2); 2]).areas(inner)
    } else {
        Layout::horizontal([Length(inner.width.saturating_sub(1) / 2); 2])
            .spacing(1)
            .areas(inner)
    };

    // Where the cards outnumber the columns, a bar sums several.
    let each = ends.len().div_ceil(Histogram::capacity(halves[1]));
    let sum = |chunk: &[ByPlayer<f64>]| {
        ByPlayer::from_fn(|player| chunk.iter().map(|end| end[player]).sum())
    };
    let sums: Vec<_> = ends.chunks(each).map(sum).collect();

    for (player, half) in Player::ALL.into_iter().zip(halves) {
        let bar = |(number, sum): (usize, &ByPlayer<f64>)| HistogramBar {
            chance: sum[player],
            outline: 0.0,
            ink: Ink::of(player),
            label: (number * each).to_string(),
            number,
        };
        let summed = if each > 1 {
            format!(", {each} a bar")
        } else {
            String::new()
        };

        let histogram = Histogram {
            bars: &(1..).zip(&sums).map(bar).collect::<Vec<_>>(),
            bands: &[],
            axis: Axis::Linear { peak: peak(&sums) },
            cursor: None,
            y_title: &format!("{}'s match{summed}", player.name()),
            x_title: unit,
        };
        histogram.draw(canvas, half, |_| None);
    }
}

fn peak(ends: &[ByPlayer<f64>]) -> f64 {
    ends.iter()
        .map(|end| end.yvonne.max(end.zara))
        .fold(0.0, f64::max)
}
