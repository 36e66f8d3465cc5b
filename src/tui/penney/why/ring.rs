//! The paradox: patterns in a ring, each beaten by the next, and the way in from Yvonne's.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};
use ratatui::style::Style;

use crate::penney::{Cell, Player, Ring};
use crate::tui::penney::figures::cards;
use crate::tui::penney::ranking;
use crate::tui::penney::tab::{Action, PenneyTab};
use crate::tui::widgets::{Canvas, CardSize, span};

/// The rows that are left to the list under the ring, at the least.
const LIST_ROWS: u16 = 6;
/// The title, a line above the ring, one under it and a blank one.
const TEXT_ROWS: u16 = 4;
/// Room for ` ▼ >50%`.
const LABEL_WIDTH: u16 = 7;
const SHORTEST_ARROW: u16 = 9;
const LONGEST_ARROW: u16 = 17;

/// The way in runs down to the top left of the ring, which runs clockwise in two columns.
#[derive(Clone, Copy)]
struct RingShape {
    card: CardSize,
    /// Of a pattern.
    width: u16,
    /// The columns between the two sides.
    across: u16,
    /// The rows between two patterns. With none, each arrow lies beside its pattern.
    down: u16,
}

impl RingShape {
    /// The largest that leaves the list its share of `area`.
    fn fitting(k: usize, levels: u16, area: Rect, is_figure: bool) -> Option<Self> {
        let sizes = [(3, 3), (3, 2), (1, 3), (1, 2), (1, 1), (1, 0)];
        sizes.into_iter().find_map(|(tallest, down)| {
            let overhang = if down == 0 { LABEL_WIDTH } else { 3 };
            let room = area.width.saturating_sub(overhang);
            let card = CardSize::fitting(k, room.saturating_sub(SHORTEST_ARROW) / 2, tallest);
            let width = card.width_of(k);
            let shape = Self {
                card,
                width,
                across: room.saturating_sub(2 * width).min(LONGEST_ARROW),
                down,
            };

            let list_rows = match down {
                _ if is_figure => ranking::WHOLE_ROWS,
                2.. => area.height / 3,
                _ => 0,
            };
            (shape.rows(levels) + list_rows.max(LIST_ROWS) <= area.height).then_some(shape)
        })
    }

    fn rows(self, levels: u16) -> u16 {
        levels * (self.card.height + self.down) - self.down + TEXT_ROWS
    }

    fn place(self, area: Rect, column: u16, level: u16) -> Rect {
        Rect::new(
            area.x + column * (self.width + self.across),
            area.y + level * (self.card.height + self.down),
            self.width,
            self.card.height,
        )
    }
}

/// Draws the ring if there is one and it fits, and returns the room under it.
pub fn draw(tab: &PenneyTab, ring: &Ring, canvas: &mut Canvas<Action>, area: Rect) -> Rect {
    let way_in = ring.way_in.as_deref().unwrap_or_default();
    let (lead, links) = (way_in.len() as u16, ring.links.len() as u16);
    let side = links.div_ceil(2);
    let fitting =
        (links > 0).then(|| RingShape::fitting(tab.k, lead + side, area, canvas.theme.is_figure));
    let Some(shape) = fitting.flatten() else {
        return area;
    };

    let theme = canvas.theme;
    let [area, rest] = Layout::vertical([Length(shape.rows(lead + side)), Fill(1)]).areas(area);
    let inner = canvas.section(area, "Each is beaten by the next");
    let [above, picture, under, _] =
        Layout::vertical([Length(1), Fill(1), Length(1), Length(1)]).areas(inner);
    let start = match ring.way_in {
        Some(_) => "From Yvonne's pattern:",
        None => "No way in from Yvonne's.",
    };
    canvas.render(span(start, theme.player(Player::Yvonne).bold()), above);
    canvas.render(span("% is the winner's chance", theme.muted()), under);

    // The stop after the last is the ring's first again.
    let place = |stop: u16| match stop.saturating_sub(lead) {
        0 => shape.place(picture, 0, stop),
        round if round <= side => shape.place(picture, 1, stop - 1),
        round => shape.place(picture, 0, lead + links - round),
    };
    for (stop, link) in (0..).zip(way_in.iter().chain(&ring.links)) {
        cards(tab, theme).draw_pattern(canvas, link.yvonne, shape.card, place(stop));
        canvas.on_click(place(stop), Action::SelectPair(link.pair()));
        arrow(tab, canvas, link, place(stop), place(stop + 1));
    }
    rest
}

/// Joins a pattern to the one that beats it, and says by how much.
fn arrow(tab: &PenneyTab, canvas: &mut Canvas<Action>, link: &Cell, from: Rect, to: Rect) {
    let theme = canvas.theme;
    let stroke = theme.accent().bold();
    let mut paint = |x, y, glyph| canvas.paint(Position::new(x, y), glyph, stroke);
    let text = format!("{}%", link.chance.complement().percent_fixed(0));
    let (x, y) = (to.x + to.width / 2, from.y + from.height / 2);

    let (gap, head, tip) = if to.y > from.y {
        (from.bottom()..to.y, '▼', to.y - 1)
    } else {
        (to.bottom()..from.y, '▲', to.bottom())
    };
    let (label_x, label_y) = if from.x != to.x {
        let (left, right) = (from.right().min(to.right()), from.x.max(to.x));
        (left + 1..right - 1).for_each(|x| paint(x, y, '─'));
        if to.x > from.x {
            paint(right - 2, y, '►');
        } else if to.y == from.y {
            paint(left + 1, y, '◄');
        } else {
            // An odd ring has no pattern in its last corner.
            (x..=left).for_each(|x| paint(x, y, '─'));
            (tip..y).for_each(|y| paint(x, y, '│'));
            paint(x, y, '╰');
            paint(x, tip, head);
        }
        ((left + right - text.len() as u16) / 2, y)
    } else if gap.is_empty() {
        paint(from.right() + 1, y, head);
        (from.right() + 3, y)
    } else {
        gap.clone().for_each(|y| paint(x, y, '│'));
        paint(x, tip, head);
        (x + 2, (gap.start + gap.end - 1) / 2)
    };

    let style = if theme.marks(tab.settled_pair() == Some(link.pair())) {
        theme.selected()
    } else {
        Style::new().bold()
    };
    let label = Rect::new(label_x, label_y, text.len() as u16, 1);
    canvas.clear(label);
    canvas.render(span(text, style), label);
    canvas.on_click(label, Action::SelectPair(link.pair()));
}
