//! Every pair, at one of three zoom levels.

mod numbers;
mod pictures;
mod scale;

use super::pane;
use crate::penney::Player;
use crate::tui::penney::action::Action;
use crate::tui::penney::state::PenneyTab;
use crate::tui::penney::zoom::Zoom;
use crate::tui::widgets::Canvas;

pub(super) fn summary(tab: &PenneyTab) -> String {
    let zoom = tab.matrix.map_or(Zoom::Numbers, |matrix| matrix.zoom);
    let what = match (zoom, tab.side) {
        (Zoom::Numbers, Player::Yvonne) => "Each cell is Yvonne's chance in %",
        (Zoom::Numbers, Player::Zara) => "Zara's wins (and draws) in %",
        (Zoom::HeatMap, _) => "The colour says who is ahead",
        (Zoom::ReplyMap, _) => "A dot marks each best reply",
    };
    format!("Yvonne picks a row, and Zara a column. {what}.")
}

pub(super) fn draw(tab: &PenneyTab, canvas: &mut Canvas<Action>) {
    let Some(layout) = &tab.matrix else { return };
    match layout.zoom {
        Zoom::Numbers => numbers::draw(tab, canvas, layout),
        Zoom::HeatMap => pictures::draw_heat_map(tab, canvas, layout),
        Zoom::ReplyMap => pictures::draw_reply_map(tab, canvas, layout),
    }
    pane::draw(tab, canvas, layout.pane);
}
