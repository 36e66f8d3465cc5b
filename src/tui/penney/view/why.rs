//! Why the selected pair ends as it does: the story, with the panels that bear it out.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;

use super::figures::{NAME_WIDTH, cards, name, no_result};
use super::{ranking, ring, timeline};
use crate::penney::{Pair, Player};
use crate::tui::penney::action::Action;
use crate::tui::penney::state::PenneyTab;
use crate::tui::penney::story::{Story, overlaps};
use crate::tui::widgets::{Canvas, CardSize, Prose};

const NARROWEST_STORY: u16 = 44;
/// Two titles and two replies.
const LEAST_RANKING_ROWS: u16 = 4;

pub(super) fn draw(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
    let Some(matchup) = tab.matchup() else {
        return no_result(tab, canvas, area);
    };

    let side_width = (area.width * 3 / 8).max(ranking::least_width(tab.k));
    let has_side = side_width + 2 + NARROWEST_STORY <= area.width;
    let [main, side] = if has_side {
        Layout::horizontal([Fill(1), Length(side_width)])
            .spacing(2)
            .areas(area)
    } else {
        [area, Rect::ZERO]
    };

    // The overlap takes the whole width if it needs it.
    let joined = 2 * tab.k - overlaps(matchup.patterns)[first(matchup.patterns)];
    let is_wide = NAME_WIDTH + joined as u16 > main.width;
    let below = overlap(
        tab,
        canvas,
        matchup.patterns,
        if is_wide { area } else { main },
    );
    let main = main.intersection(below);
    let side = if is_wide {
        side.intersection(below)
    } else {
        side
    };

    let rest = match tab.work.story.latest() {
        Some(story) => tell(canvas, story, main),
        None => return canvas.pending(main, None),
    };
    if !has_side {
        return ranking::draw(
            tab,
            canvas,
            if rest.height >= LEAST_RANKING_ROWS {
                rest
            } else {
                Rect::ZERO
            },
        );
    }

    timeline::draw(tab, canvas, rest);
    let ring_rows = ring::rows_wanted(tab, side);
    let [top, bottom] = Layout::vertical([Length(ring_rows), Fill(1)]).areas(side);
    ring::draw(tab, canvas, top);
    ranking::draw(tab, canvas, bottom);
}

/// Whose end overlaps the other's start further.
fn first(pair: Pair) -> Player {
    overlaps(pair).leader().unwrap_or(Player::Zara)
}

/// The two patterns, one above the other where they overlap. Returns the room under them.
fn overlap(tab: &PenneyTab, canvas: &mut Canvas<Action>, pair: Pair, area: Rect) -> Rect {
    let theme = canvas.theme;
    let first = first(pair);
    let lead = tab.k - overlaps(pair)[first];

    let size = CardSize::fitting(
        tab.k + lead,
        area.width - NAME_WIDTH,
        (area.height / 8).max(1),
    );
    let [upper, lower, _, rest] =
        Layout::vertical([Length(size.height), Length(size.height), Length(1), Fill(1)])
            .areas(area);

    for (player, place, indent) in [(first, upper, 0), (first.other(), lower, lead as u16)] {
        canvas.render(name(player, theme), place.centered_vertically(Length(1)));
        let x = place.x + NAME_WIDTH + indent * size.pitch;
        cards(tab, theme).draw_pattern(canvas, pair[player], size, Rect { x, ..place });
    }
    rest
}

/// Writes as many whole sentences as fit, and returns the room under them.
fn tell(canvas: &mut Canvas<Action>, story: &Story, area: Rect) -> Rect {
    let paragraphs: Vec<_> = (story.sentences().enumerate())
        .map(|(index, sentence)| {
            let style = if index == 0 {
                Style::new().bold()
            } else {
                Style::new()
            };
            Prose::new(area.width).with(&sentence, style)
        })
        .collect();
    let is_airy = paragraphs
        .iter()
        .map(|prose| prose.height() + 1)
        .sum::<u16>()
        <= area.height + 1;

    let mut rest = area;
    for prose in paragraphs {
        if prose.height() <= rest.height {
            let rows = prose.height() + u16::from(is_airy);
            canvas.render(prose, rest);
            [_, rest] = Layout::vertical([Length(rows), Fill(1)]).areas(rest);
        }
    }
    rest
}
