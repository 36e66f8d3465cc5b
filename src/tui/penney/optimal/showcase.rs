//! The selected pair in large cards, in a window that has the room.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Line;

use super::Action;
use super::selection::{optimal_pair, shown_pair};
use crate::penney::Player;
use crate::tui::penney::figures::{NAME_WIDTH, cards, figure, main_figure, main_title, name};
use crate::tui::penney::tab::PenneyTab;
use crate::tui::widgets::{Big, Canvas, CardSize};

pub fn draw(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
    let Some(pair) = shown_pair(tab) else { return };
    let theme = canvas.theme;

    let [names, room] = Layout::horizontal([Length(NAME_WIDTH), Fill(1)]).areas(area);
    let size = CardSize::fitting(tab.k, room.width, room.height / 2);
    let both = area.centered_vertically(Length(2 * size.height));
    let places: [Rect; 2] = Layout::vertical([Length(size.height); 2]).areas(both);

    for (player, place) in Player::ALL
        .into_iter()
        .zip(places)
        .filter(|_| !area.is_empty())
    {
        let label = place.intersection(names).centered_vertically(Length(1));
        canvas.render(name(player, theme), label);
        cards(tab, theme).draw_pattern(canvas, pair[player], size, place.intersection(room));
    }

    let cards_width = size.pitch * tab.k as u16;
    let [_, beside] = Layout::horizontal([Length(cards_width), Fill(1)]).areas(room);
    large_figure(tab, canvas, beside);
}

/// The selected pair's number under its title, where there is room to draw it large.
fn large_figure(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
    let Some(outcome) = optimal_pair(tab, tab.k).and_then(|shown| shown.outcome) else {
        return;
    };
    let theme = canvas.theme;
    let text = figure(main_figure(tab.side, outcome));
    let room = Size::new(area.width.saturating_sub(2), area.height.saturating_sub(1));

    let large = Big::fitting(text, theme.player(tab.side), room, theme);
    let rows = large.size().height;
    if rows > 1 {
        let both = area.centered_vertically(Length(rows + 1));
        let [figure, title] = Layout::vertical([Length(rows), Length(1)]).areas(both);
        canvas.render(large, figure);
        canvas.render(Line::from(main_title(tab.side)).centered(), title);
    }
}
