//! What the exports of several screens have in common.

use super::tab::PenneyTab;

pub fn file_name(tab: &PenneyTab, view: &str) -> String {
    format!("penney-{}-k{}-{view}", game_name(tab), tab.k)
}

/// `ipsc`, or `coin-7in10` for a bent coin.
pub fn game_name(tab: &PenneyTab) -> String {
    let rules = tab.game.rules();
    match tab.game.bent_coin().map(|coin| coin.weights()) {
        Some((heads, tails)) => format!("{rules}-{heads}in{}", heads + tails),
        None => rules.to_string(),
    }
}
