//! Each view as CSV.

use super::action::View;
use super::listing::Listing;
use super::state::PenneyTab;
use crate::penney::{Deck, Error, Patterns, Reply, Solver};
use crate::report::penney::{
    Detail, OptimalRow, PairRow, ReplyRow, SolutionRow, StepRow, TimelineRow, write_matrix,
};
use crate::report::{Format, Sheet, Table};
use crate::tui::shell::{AnyTask, Export};

/// Up to this length a matrix is exported whole, where that is quick.
const LONGEST_WHOLE_MATRIX: usize = 7;

pub(super) fn current_view(tab: &PenneyTab) -> Option<Export> {
    let is_one_deck = tab
        .game
        .deck()
        .is_none_or(|deck| deck.cards() <= Deck::STANDARD.cards());
    match tab.view {
        View::Matrix if tab.k <= LONGEST_WHOLE_MATRIX && is_one_deck => Some(whole_matrix(tab)),
        View::Matrix if tab.window().yvonne.is_empty() => whole_list(
            tab,
            Listing::Alphabetical(Patterns::Described(tab.playable)),
        ),
        View::Matrix => cells_in_view(tab),
        View::Replies => whole_list(tab, tab.listing()).or_else(|| rows_in_view(tab)),
        View::Optimal => Some(solved_lengths(tab)),
        View::Race => tab.race.export(),
        View::Why => timeline(tab),
        View::Play => cards_dealt(tab),
    }
}

fn file_name(tab: &PenneyTab, view: &str) -> String {
    format!("penney-{}-k{}-{view}", game_name(tab), tab.k)
}

/// `ipsc`, or `coin-7in10` for a bent coin.
fn game_name(tab: &PenneyTab) -> String {
    let rules = tab.game.rules();
    match tab.game.bent_coin().map(|coin| coin.weights()) {
        Some((heads, tails)) => format!("{rules}-{heads}in{}", heads + tails),
        None => rules.to_string(),
    }
}

fn whole_matrix(tab: &PenneyTab) -> Export {
    let PenneyTab { game, k, .. } = *tab;
    Export::computed(
        file_name(tab, "matrix"),
        "the whole matrix",
        move |progress, out| {
            let solver = Solver::with_progress(game, k, progress)?;
            write_matrix(&solver, Detail::ChanceOnly, Format::Csv, out)
        },
    )
}

fn cells_in_view(tab: &PenneyTab) -> Option<Export> {
    let task = &tab.work.in_view;
    let pairs = task.question().filter(|_| task.progress().is_none())?;

    let cells = pairs.iter().filter_map(|pair| tab.work.cells.get(pair));
    let rows = cells.map(|cell| PairRow::new(tab.game, cell.pair, cell.outcome.chance.clone()));
    let table = Table::new(PairRow::columns(), rows);
    Some(Export::table(
        file_name(tab, "matrix"),
        "the cells in view",
        table,
    ))
}

fn whole_list(tab: &PenneyTab, listing: Listing) -> Option<Export> {
    let PenneyTab { game, playable, .. } = *tab;
    let table = tab.whole_table()?.clone();

    Some(Export::computed(
        file_name(tab, "replies"),
        "the whole list",
        move |progress, out| {
            progress.begin(listing.len() as u64);
            let columns = ReplyRow::columns(game, Detail::ChanceOnly);
            let mut sheet = Sheet::new(Format::Csv, columns, out)?;
            for yvonne in (0..).map_while(|row| listing.get(row)) {
                let reply = table[playable.position(yvonne)].clone();
                sheet.push(&ReplyRow::new(game, reply))?;
                progress.advance(1);
                progress.check().map_err(Error::from)?;
            }
            Ok(sheet.finish()?)
        },
    ))
}

fn rows_in_view(tab: &PenneyTab) -> Option<Export> {
    let rows = tab.listed_in_view().into_iter();
    let replies: Option<Vec<Reply>> = rows.map(|row| tab.best_reply(row).cloned()).collect();

    let table = ReplyRow::table(tab.game, replies?);
    Some(Export::table(
        file_name(tab, "replies"),
        "the rows in view",
        table,
    ))
}

fn solved_lengths(tab: &PenneyTab) -> Export {
    let mut rows = Vec::new();
    for (&k, solved) in &tab.work.solved {
        let pairs = vec![solved.first.pair()];
        rows.extend(SolutionRow::new(tab.game, k, &solved.solution, pairs).flattened());
    }

    let name = format!("penney-{}-values", game_name(tab));
    Export::table(
        name,
        "the solved lengths",
        Table::new(OptimalRow::columns(), rows),
    )
}

fn timeline(tab: &PenneyTab) -> Option<Export> {
    let table = TimelineRow::table(tab.work.timeline.latest()?);
    Some(Export::table(
        file_name(tab, "timeline"),
        "the timeline",
        table,
    ))
}

fn cards_dealt(tab: &PenneyTab) -> Option<Export> {
    let playout = tab
        .play
        .playout
        .as_ref()
        .filter(|_| tab.challenge().is_none())?;
    let table = StepRow::table(tab.game, playout, tab.play.shown);
    Some(Export::table(
        file_name(tab, "deal"),
        "the cards dealt",
        table,
    ))
}
