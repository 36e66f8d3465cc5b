//! Drawing the Penney tab, one file a panel.

mod challenge;
mod dealt;
mod figures;
mod matrix;
mod optimal;
mod pane;
mod play;
mod play_charts;
mod ranking;
mod replies;
mod ring;
mod timeline;
mod why;

use ratatui::layout::Rect;

use super::action::{Action, View};
use super::state::PenneyTab;
use crate::tui::widgets::Canvas;

pub(super) use figures::{live_chance, main_figure};
pub(super) use optimal::page as optimal_page;
pub(super) use replies::page as replies_page;

pub(super) fn draw(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
    if let Some(error) = tab.work.error().filter(|_| tab.view != View::Race) {
        return canvas.pending(area, Some(error));
    }

    if let Some(open) = tab.challenge() {
        return challenge::draw(tab, open, canvas, area);
    }

    match tab.view {
        View::Matrix => matrix::draw(tab, canvas),
        View::Optimal => optimal::draw(tab, canvas, area),
        View::Replies => replies::draw(tab, canvas, area),
        View::Race => tab.race.draw(canvas, area),
        View::Why => why::draw(tab, canvas, area),
        View::Play => play::draw(tab, canvas, area),
    }
}

/// One line that says what the view shows.
pub(super) fn summary(tab: &PenneyTab) -> String {
    match tab.view {
        View::Matrix => matrix::summary(tab),
        View::Optimal => "Yvonne's best pattern of each length, and Zara's best reply to it".into(),
        View::Replies => replies::summary(tab),
        View::Race => tab.race.summary(),
        View::Why => "Why this pair ends as it does".into(),
        View::Play if tab.challenge().is_some() => {
            format!("Try to beat Zara. {}", tab.game.rules().summary())
        }
        View::Play => format!("{} Seed {}.", tab.game.rules().summary(), tab.play.seed),
    }
}

/// Whether Zara's leading replies are drawn, and so must be searched for.
pub(super) fn shows_ranking(tab: &PenneyTab, area: Rect) -> bool {
    match tab.view {
        View::Matrix => tab
            .matrix
            .is_some_and(|matrix| pane::has_ranking(matrix.pane)),
        View::Replies => pane::has_ranking(replies::layout(area, tab.k).pane),
        View::Why => true,
        View::Optimal | View::Play | View::Race => false,
    }
}
