//! What the exports of several screens have in common.

use ratatui::layout::Size;

use super::tab::{PenneyTab, rules_name};
use crate::penney::Game;
use crate::tui::shell::Figure;

pub fn file_name(tab: &PenneyTab, view: &str) -> String {
    format!("penney-{}-k{}-{view}", game_name(tab), tab.k)
}

/// `ipsc-26+26`, `coin`, or `coin-7in10` for a bent coin.
pub fn game_name(tab: &PenneyTab) -> String {
    let rules = tab.game.rules();
    match (tab.game.deck(), tab.game.bent_coin().map(|it| it.weights())) {
        (Some(deck), _) => format!("{rules}-{}+{}", deck.red(), deck.black()),
        (_, Some((heads, tails))) => format!("{rules}-{heads}in{}", heads + tails),
        (None, None) => rules.to_string(),
    }
}

/// The figure of a view of patterns of one length.
pub fn figure_of(tab: &PenneyTab, view: &str, body: Size) -> Figure {
    let title = format!("{}, k = {}", game_title(tab.game), tab.k);
    Figure::new(file_name(tab, view), title, body).note(tab.game.rules().summary())
}

pub fn game_title(game: Game) -> String {
    let source = match (game.deck(), game.bent_coin()) {
        (Some(deck), _) => format!(
            "{} red and {} black cards, {}",
            deck.red(),
            deck.black(),
            rules_name(game.rules())
        ),
        (_, Some(coin)) => format!("a coin with {coin} heads"),
        (None, None) => "a fair coin".into(),
    };
    format!("Penney's game with {source}")
}
