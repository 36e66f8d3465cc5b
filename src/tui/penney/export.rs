//! What the exports of several screens have in common.

use ratatui::layout::Size;

use super::tab::PenneyTab;
use crate::penney::{Game, Pair};
use crate::tui::shell::Figure;

/// For a view of all the patterns of one length.
pub fn file_name(tab: &PenneyTab, view: &str) -> String {
    format!("penney-{}-k{}-{view}", game_name(tab.game), tab.k)
}

/// For a view of the selected pair.
pub fn pair_file_name(tab: &PenneyTab, view: &str) -> String {
    let Pair { yvonne, zara } = tab.pair;
    let [yvonne, zara] = [yvonne, zara].map(|pattern| tab.game.spell(pattern));
    format!("penney-{}-{yvonne}-{zara}-{view}", game_name(tab.game))
}

/// `ipsc-26+26`, `coin`, or `coin-7in10` for a bent coin.
pub fn game_name(game: Game) -> String {
    let rules = game.rules();
    match (game.deck(), game.bent_coin().map(|coin| coin.weights())) {
        (Some(deck), _) => format!("{rules}-{}+{}", deck.red(), deck.black()),
        (_, Some((heads, tails))) => format!("{rules}-{heads}in{}", heads + tails),
        (None, None) => rules.to_string(),
    }
}

/// `subject` is what it shows of `game`, such as `k = 3`.
pub fn figure_of(game: Game, subject: &str, name: String, body: Size) -> Figure {
    let letters = match game.deck() {
        Some(_) => "R is a red card, and B a black one",
        None => "H is heads, and T tails",
    };
    let title = format!("Penney's game, {}: {subject}", game.in_words());
    let rules = game.rules().summary();
    Figure::new(name, title, body).note(format!("{letters}. {rules}"))
}

pub fn pair_figure(tab: &PenneyTab, view: &str, body: Size) -> Figure {
    let Pair { yvonne, zara } = tab.pair;
    let [yvonne, zara] = [yvonne, zara].map(|pattern| tab.game.spell(pattern));
    let subject = format!("Yvonne's {yvonne} against Zara's {zara}");
    figure_of(tab.game, &subject, pair_file_name(tab, view), body)
}
