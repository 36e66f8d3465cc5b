//! The numbers and marks that several panels show alike.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::tab::PenneyTab;
use crate::Probability;
use crate::penney::{Game, Outcome, Player, favourite};
use crate::tui::widgets::{Canvas, CardPainter, Ink, Prose, Theme, percent, span};

/// In a deal that runs by itself.
pub const TIME_BETWEEN_CARDS: Duration = Duration::from_millis(350);
/// The longer name and a space.
pub const NAME_WIDTH: u16 = 7;
/// Room for any chance but one very near a half.
pub const FIGURE_WIDTH: u16 = 10;

/// The number that stands for a pair: Yvonne's chance, or from Zara's side her wins alone.
pub fn main_figure(side: Player, outcome: &Outcome) -> &Probability {
    match side {
        Player::Yvonne => &outcome.chance,
        Player::Zara => &outcome.loss,
    }
}

pub fn main_title(side: Player) -> &'static str {
    match side {
        Player::Yvonne => "for Yvonne",
        Player::Zara => "Zara wins",
    }
}

/// The chance in mid-game of the player on `side`, from Yvonne's.
pub fn live_chance(side: Player, yvonnes: &Probability) -> Probability {
    match side {
        Player::Yvonne => yvonnes.clone(),
        Player::Zara => yvonnes.complement(),
    }
}

/// What it is called when nobody wins.
pub fn draw_title(game: Game) -> &'static str {
    game.draw_name()
}

/// A chance as every panel writes it. One near a half takes all the digits that tell it from a half.
pub fn figure(chance: &Probability) -> String {
    let text = percent(chance, FIGURE_WIDTH);
    if matches!(&*text, "<50%" | ">50%") {
        chance.percent()
    } else {
        text
    }
}

/// The width of a column of these chances.
pub fn figure_width<'a>(chances: impl Iterator<Item = &'a Probability>) -> u16 {
    let widths = chances.map(|chance| figure(chance).len() as u16);
    widths.fold(FIGURE_WIDTH, u16::max)
}

/// `shown` in the colour of whoever is ahead at Yvonne's `chance`.
pub fn coloured(shown: &Probability, chance: &Probability, theme: Theme) -> Line<'static> {
    span(figure(shown), theme.player(favourite(chance))).into()
}

pub fn textbook_in_words(game: Game) -> String {
    format!("a {} + Yvonne's start", game.alphabet().noun())
}

pub fn cards(tab: &PenneyTab, theme: Theme) -> CardPainter {
    CardPainter {
        alphabet: tab.game.alphabet(),
        theme,
    }
}

pub fn name(player: Player, theme: Theme) -> Span<'static> {
    span(player.name(), theme.player(player).bold())
}

pub fn optimal_mark(theme: Theme) -> Span<'static> {
    span('★', theme.text(Ink::GOLD))
}

pub fn not_textbook_mark(theme: Theme) -> Span<'static> {
    span('◆', theme.text(Ink::TEAL))
}

/// The start of a row: `text`, as the selection if it is that.
pub fn row_head(text: &str, is_selected: bool, theme: Theme) -> Line<'static> {
    if theme.marks(is_selected) {
        span(format!("▸{text}"), theme.selected()).into()
    } else {
        format!(" {text}").into()
    }
}

/// Stands in for a result of the selected pair: why it has none, or that it is on its way.
pub fn no_result<A>(tab: &PenneyTab, canvas: &mut Canvas<A>, area: Rect) {
    match tab.objection("Press b for the best reply") {
        Some(objection) => {
            canvas.render(Prose::new(area.width).with(&objection, Style::new()), area)
        }
        None => canvas.pending(area, None),
    }
}
