//! What the exports of several screens have in common.

use super::tab::PenneyTab;
use crate::penney::{Error, Pattern};
use crate::report::penney::{Detail, ReplyRow};
use crate::report::{Format, Sheet};
use crate::tui::shell::Export;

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

/// The best replies to `count` patterns, once the whole table is in hand.
pub fn whole_list(
    tab: &PenneyTab,
    count: usize,
    pattern_in: impl Fn(usize) -> Option<Pattern> + Send + 'static,
) -> Option<Export> {
    let PenneyTab { game, playable, .. } = *tab;
    let table = tab.whole_table()?.clone();

    Some(Export::computed(
        file_name(tab, "replies"),
        "the whole list",
        move |progress, out| {
            progress.begin(count as u64);
            let columns = ReplyRow::columns(game, Detail::ChanceOnly);
            let mut sheet = Sheet::new(Format::Csv, columns, out)?;
            for yvonne in (0..).map_while(pattern_in) {
                let reply = table[playable.position(yvonne)].clone();
                sheet.push(&ReplyRow::new(game, reply))?;
                progress.advance(1);
                progress.check().map_err(Error::from)?;
            }
            Ok(sheet.finish()?)
        },
    ))
}
