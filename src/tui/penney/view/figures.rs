//! The numbers and marks that several panels show alike.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::Probability;
use crate::penney::{Game, Outcome, Player, favourite};
use crate::tui::penney::action::Action;
use crate::tui::penney::state::PenneyTab;
use crate::tui::widgets::{Canvas, Cards, Ink, Prose, Theme, percent, span};

/// The longer name and a space.
pub(super) const NAME_WIDTH: u16 = 7;

/// The number that stands for a pair: Yvonne's chance, or from Zara's side her wins alone.
pub(in crate::tui::penney) fn main_figure(side: Player, outcome: &Outcome) -> &Probability {
    match side {
        Player::Yvonne => &outcome.chance,
        Player::Zara => &outcome.loss,
    }
}

pub(super) fn main_title(side: Player) -> &'static str {
    match side {
        Player::Yvonne => "for Yvonne",
        Player::Zara => "Zara wins",
    }
}

/// The chance in mid-game of the player on `side`, from Yvonne's.
pub(in crate::tui::penney) fn live_chance(side: Player, yvonnes: &Probability) -> Probability {
    match side {
        Player::Yvonne => yvonnes.clone(),
        Player::Zara => yvonnes.complement(),
    }
}

pub(super) fn draw_title(game: Game) -> &'static str {
    if game.scoring().keeps_score() {
        "draw"
    } else {
        "no match"
    }
}

/// `figure` within `width` columns, in the colour of whoever is ahead at Yvonne's `chance`.
pub(super) fn coloured(
    figure: &Probability,
    chance: &Probability,
    width: u16,
    theme: Theme,
) -> Line<'static> {
    span(percent(figure, width), theme.player(favourite(chance))).into()
}

pub(super) fn cards(tab: &PenneyTab, theme: Theme) -> Cards {
    Cards {
        alphabet: tab.game.alphabet(),
        theme,
    }
}

pub(super) fn name(player: Player, theme: Theme) -> Span<'static> {
    span(player.name(), theme.player(player).bold())
}

pub(super) fn optimal_mark(theme: Theme) -> Span<'static> {
    span('★', theme.text(Ink::GOLD))
}

pub(super) fn not_textbook_mark(theme: Theme) -> Span<'static> {
    span('◆', theme.text(Ink::TEAL))
}

/// The start of a row: `text`, as the selection if it is that.
pub(super) fn row_head(text: &str, is_selected: bool, theme: Theme) -> Line<'static> {
    if is_selected {
        span(format!("▸{text}"), theme.selected()).into()
    } else {
        format!(" {text}").into()
    }
}

/// Stands in for a result of the selected pair: why it has none, or that it is on its way.
pub(super) fn no_result(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
    match tab.objection() {
        Some(objection) => {
            canvas.render(Prose::new(area.width).with(&objection, Style::new()), area)
        }
        None => canvas.pending(area, None),
    }
}
