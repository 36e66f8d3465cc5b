//! Chances against the length, as a line for each game.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::symbols::Marker;
use ratatui::widgets::canvas::{Canvas as Dots, Line as Stroke};

use super::Action;
use crate::tui::shell::Motion;
use crate::tui::widgets::{Canvas, Ink, span};

/// As in `100% ┤`.
const SCALE_WIDTH: u16 = 6;

/// Where the marks of several curves fall in one cell.
pub const SHARED_MARK: char = '+';

pub struct Curve {
    pub mark: char,
    pub ink: Ink,
    /// In percent, from k = 1 up.
    pub chances: Vec<f64>,
}

/// The vertical scale, in percent. Each label falls on the middle of a row.
struct PercentAxis {
    step: u16,
    rows_per_step: u16,
    /// How many rows the top one lies above 0%.
    top: u16,
}

impl PercentAxis {
    /// The finest that takes in all the `curves`, and a half, within `rows` rows.
    fn fitting(curves: &[Curve], rows: u16) -> Self {
        let chances = || {
            curves
                .iter()
                .flat_map(|curve| curve.chances.iter().copied())
        };
        let (least, most) = (
            chances().fold(45.0, f64::min),
            chances().fold(50.0, f64::max),
        );

        let scale = |step: u16, rows_per_step: u16| Self {
            step,
            rows_per_step,
            top: (most * f64::from(rows_per_step) / f64::from(step)).ceil() as u16,
        };
        [5, 10, 25]
            .into_iter()
            .flat_map(|step| {
                (2..rows)
                    .rev()
                    .map(move |rows_per_step| scale(step, rows_per_step))
            })
            .find(|scale| scale.row_of(least) <= f64::from(rows - 1))
            .unwrap_or(scale(50, 1))
    }

    /// Counted from the top.
    fn row_of(&self, percent: f64) -> f64 {
        f64::from(self.top) - percent * f64::from(self.rows_per_step) / f64::from(self.step)
    }

    fn label_of(&self, row: u16) -> Option<u16> {
        let height = self.top.checked_sub(row)?;
        (height.is_multiple_of(self.rows_per_step)).then(|| height / self.rows_per_step * self.step)
    }
}

/// Later curves' lines lie on top. The axis runs to `longest`, and the cursor is at `chosen`.
pub fn draw(
    curves: &[Curve],
    longest: usize,
    chosen: Option<usize>,
    canvas: &mut Canvas<Action>,
    area: Rect,
) {
    let theme = canvas.theme;
    let [upper, axis] = Layout::vertical([Fill(1), Length(1)]).areas(area);
    let [labels, plot, _] =
        Layout::horizontal([Length(SCALE_WIDTH), Fill(1), Length(3)]).areas(upper);
    if plot.width < 2 || plot.height < 2 {
        return;
    }

    let scale = PercentAxis::fitting(curves, plot.height);
    for (row, place) in (0..).zip(labels.rows()) {
        let label = scale.label_of(row).map(|it| format!("{it:>3}% ┤"));
        canvas.render(span(label.unwrap_or("     │".into()), theme.muted()), place);
    }

    let pitch = f64::from(plot.width - 2) / (longest.max(2) - 1) as f64;
    let column_of = |k: usize| 1 + ((k - 1) as f64 * pitch).round() as u16;
    draw_axis(
        longest,
        chosen,
        pitch,
        |k| plot.x + column_of(k),
        canvas,
        axis,
    );

    if let Some(chosen) = chosen {
        for row in plot.rows() {
            let at = Position::new(plot.x + column_of(chosen), row.y);
            canvas.paint(at, '│', theme.text(Ink::SELECTION));
        }
    }
    for k in 1..=longest {
        let width = pitch.ceil() as u16;
        let x = (plot.x + column_of(k)).saturating_sub(width / 2);
        let strip = Rect { x, width, ..area };
        canvas.on_click(strip, Action::MoveInLengths(Motion::To(k - 1)));
    }

    let places = |curve: &Curve| -> Vec<(u16, f64)> {
        let place = |(k, &chance)| (column_of(k), scale.row_of(chance));
        (1..).zip(&curve.chances).map(place).collect()
    };
    for curve in curves {
        let colour = theme.colour(curve.ink).unwrap_or(Color::Reset);
        draw_strokes(&places(curve), colour, canvas, plot);
    }
    let mut marked = Vec::new();
    for curve in curves {
        for (column, row) in places(curve) {
            let at = Position::new(plot.x + column, plot.y + row.round() as u16);
            if marked.contains(&at) {
                canvas.paint(at, SHARED_MARK, Style::reset());
            } else {
                canvas.paint(at, curve.mark, theme.text(curve.ink));
                marked.push(at);
            }
        }
    }
}

/// Joins `places`, which are columns and rows of `plot`.
fn draw_strokes(places: &[(u16, f64)], colour: Color, canvas: &mut Canvas<Action>, plot: Rect) {
    // A cell is two dots by four, so its outer dots lie this far from its middle.
    const ACROSS: f64 = 0.25;
    const DOWN: f64 = 0.375;

    let dots = Dots::default()
        .marker(Marker::Braille)
        .x_bounds([-ACROSS, f64::from(plot.width - 1) + ACROSS])
        .y_bounds([-f64::from(plot.height - 1) - DOWN, DOWN])
        .paint(|context| {
            for (from, to) in places.iter().zip(places.iter().skip(1)) {
                let (x1, x2) = (from.0.into(), to.0.into());
                context.draw(&Stroke::new(x1, -from.1, x2, -to.1, colour));
            }
        });
    canvas.render(dots, plot);
}

fn draw_axis(
    longest: usize,
    chosen: Option<usize>,
    pitch: f64,
    x_of: impl Fn(usize) -> u16,
    canvas: &mut Canvas<Action>,
    axis: Rect,
) {
    let theme = canvas.theme;
    let rule = "─".repeat(axis.width.saturating_sub(SCALE_WIDTH + 2).into());
    canvas.render(span(format!("     └{rule} k"), theme.muted()), axis);

    let has_room_for_all = pitch >= 3.0;
    for k in 1..=longest {
        let is_landmark =
            (k == 1 || k.is_multiple_of(5)) && chosen.is_none_or(|chosen| k.abs_diff(chosen) > 1);
        let style = match Some(k) == chosen {
            true => theme.selected(),
            false if has_room_for_all || is_landmark => Style::reset(),
            false => continue,
        };
        let label = k.to_string();
        let place = Rect::new(x_of(k), axis.y, label.len() as u16, 1);
        canvas.render(span(label, style), place);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_chance_falls_within_the_rows_and_every_label_on_its_own() {
        for chances in [[50.0, 50.0], [33.3, 49.9], [15.75, 62.0], [0.0, 100.0]] {
            let curves = [Curve {
                mark: '●',
                ink: Ink::BLUE,
                chances: chances.into(),
            }];
            for rows in 5..40 {
                let scale = PercentAxis::fitting(&curves, rows);
                for chance in chances {
                    assert!((0.0..=f64::from(rows - 1)).contains(&scale.row_of(chance)));
                }
                for (row, label) in (0..rows).filter_map(|row| Some((row, scale.label_of(row)?))) {
                    assert_eq!(scale.row_of(label.into()), f64::from(row));
                }
            }
        }
    }
}
