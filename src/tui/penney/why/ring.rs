//! The paradox: patterns in a ring, each beating the next.

use std::cmp::Ordering;

use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::Line;
use ratatui::widgets::canvas::{Canvas as Drawing, Circle};

use crate::penney::Cell;
use crate::tui::penney::figures::cards;
use crate::tui::penney::tab::{Action, PenneyTab};
use crate::tui::widgets::{Canvas, span};

/// The rows that are left to the list under the ring, at the least.
const LIST_ROWS: u16 = 6;

/// The rows of `area` that the ring takes: none if there is no ring, or no room for it.
pub fn rows_wanted(ring: Option<&Vec<Cell>>, area: Rect) -> u16 {
    let links = ring.map_or(0, Vec::len) as u16;
    // Patterns and arrows alternate down each side, under a title and above a blank row.
    let least = (links + 1).max(7) + 2;
    if links == 0 || least + LIST_ROWS > area.height {
        return 0;
    }
    least.max(area.height / 2)
}

pub fn draw(tab: &PenneyTab, ring: Option<&Vec<Cell>>, canvas: &mut Canvas<Action>, area: Rect) {
    let Some(ring) = ring.filter(|_| !area.is_empty()) else {
        return;
    };
    let theme = canvas.theme;
    let inner = canvas.section(area, "Each beats the next (win %)");

    let card = if inner.width >= 9 * tab.k as u16 + 20 {
        3
    } else {
        1
    };
    let widest_label = (card * tab.k as u16).max("↓ 99%".chars().count() as u16);
    let oval = Oval::within(
        Rect {
            height: inner.height - 1,
            ..inner
        },
        widest_label,
    );
    oval.draw(canvas);

    // The solver lists each pattern before the one that beats it.
    let links: Vec<&Cell> = ring.iter().rev().collect();
    for (index, link) in links.iter().enumerate() {
        let stops = 2 * links.len();
        let winner = cards(tab, theme).strip(link.zara, card);
        let place = oval.place(2 * index, stops, &winner);
        canvas.render(winner, place);
        canvas.on_click(place, Action::SelectPair(link.pair()));

        let arrow = Oval::arrow(2 * index + 1, stops);
        let style = if tab.settled_pair() == Some(link.pair()) {
            theme.selected()
        } else {
            theme.accent()
        };
        let label = Line::from(span(
            format!("{arrow} {}%", link.chance.complement().percent_fixed(0)),
            style,
        ));
        let place = oval.place(2 * index + 1, stops, &label);
        canvas.clear(place);
        canvas.render(label, place);
        canvas.on_click(place, Action::SelectPair(link.pair()));
    }
}

/// An ellipse with stops round it, clockwise from the top.
struct Oval(Rect);

impl Oval {
    fn within(area: Rect, widest_label: u16) -> Self {
        let width = area
            .width
            .saturating_sub(widest_label)
            .min(area.height * 3)
            .max(widest_label * 2);
        let x = area.x + area.width.saturating_sub(width) / 2;
        Self(Rect { x, width, ..area })
    }

    fn draw(&self, canvas: &mut Canvas<Action>) {
        let color = canvas.theme.muted().fg.unwrap_or(Color::Reset);
        let circle = Circle {
            x: 0.0,
            y: 0.0,
            radius: 1.0,
            color,
        };
        let drawing = Drawing::default()
            .x_bounds([-1.0, 1.0])
            .y_bounds([-1.0, 1.0]);
        canvas.render(drawing.paint(|context| context.draw(&circle)), self.0);
    }

    /// Where `label` goes at stop `index` of an even number of `stops`. They are spread evenly by
    /// height, not by angle, so that no two on one side share a row.
    fn place(&self, index: usize, stops: usize, label: &Line) -> Rect {
        let Rect {
            x,
            y,
            width,
            height,
        } = self.0;
        let down = index.min(stops - index) as f64 / (stops / 2) as f64;
        let across =
            (1.0 - (2.0 * down - 1.0).powi(2)).sqrt() * if 2 * index <= stops { 1.0 } else { -1.0 };

        let middle = x + (f64::from(width - 1) * (1.0 + across) / 2.0).round() as u16;
        let row = y + (f64::from(height - 1) * down).round() as u16;
        let width = label.width() as u16;
        Rect::new(middle.saturating_sub(width / 2), row, width, 1)
    }

    /// Which way the ring runs at a stop.
    fn arrow(index: usize, stops: usize) -> char {
        match (2 * index).cmp(&stops) {
            Ordering::Less => '↓',
            Ordering::Equal => '←',
            Ordering::Greater => '↑',
        }
    }
}
