//! Each view as CSV.

use super::{PenneyTab, View};
use crate::penney::{Reply, Rules, Solver};
use crate::report::{Format, Sheet, Table, penney as report};
use crate::tui::export::Export;

/// Up to this length a matrix is exported whole, where that is quick. Longer ones export the cells in hand.
const LONGEST_WHOLE_MATRIX: usize = 7;

pub(super) fn current_view(tab: &PenneyTab) -> Option<Export> {
    let (game, k) = (tab.game, tab.k);
    let name = |view: &str| format!("penney-{}-k{k}-{view}", game.rules());
    Some(match tab.view {
        View::Matrix
            if k <= LONGEST_WHOLE_MATRIX
                && (game.rules() == Rules::Coin || game.deck().cards() <= 52) =>
        {
            Export {
                name: name("matrix"),
                what: "the whole matrix",
                write: Box::new(move |out| {
                    report::write_matrix(&Solver::new(game, k)?, Format::Csv, out)
                }),
            }
        }
        View::Matrix => {
            let window = tab
                .work
                .window
                .key()
                .filter(|_| tab.work.window.progress().is_none())?;
            let pairs = window
                .rows
                .iter()
                .flat_map(|&yvonne| window.columns.iter().map(move |&zara| (yvonne, zara)));
            let rows = pairs.filter_map(|(y, z)| {
                Some(report::pair(
                    game,
                    y,
                    z,
                    tab.work.cells.get(&(y, z))?.chance.clone(),
                ))
            });
            Export::table(
                name("matrix"),
                "the cells in view",
                Table::new(report::PAIRS, rows),
            )
        }
        View::Replies => match tab.work.table.latest().cloned() {
            Some(table) => {
                let (listing, playable) = (tab.listing(), tab.playable);
                let write = move |out: &mut dyn std::io::Write| {
                    let mut sheet = Sheet::new(Format::Csv, report::reply_columns(game), out)?;
                    for reply in
                        (0..).map_while(|row| table.get(playable.position(listing.get(row)?)))
                    {
                        sheet.row(&report::reply(game, reply.clone()))?;
                    }
                    Ok(sheet.finish()?)
                };
                Export {
                    name: name("replies"),
                    what: "the whole list",
                    write: Box::new(write),
                }
            }
            None => {
                let replies: Option<Vec<Reply>> = tab
                    .listed_in_view()
                    .into_iter()
                    .map(|row| tab.best_reply(row).cloned())
                    .collect();
                let rows = replies?.into_iter().map(|reply| report::reply(game, reply));
                Export::table(
                    name("replies"),
                    "the rows in view",
                    Table::new(report::reply_columns(game), rows),
                )
            }
        },
        View::AllK => {
            let rows = tab.work.solved.iter().map(|(&k, solved)| {
                report::solution(
                    game,
                    k,
                    &solved.solution,
                    solved
                        .first
                        .as_ref()
                        .map(|reply| [reply.yvonne, reply.zara]),
                )
            });
            Export::table(
                format!("penney-{}-values", game.rules()),
                "the solved lengths",
                Table::new(report::SOLUTIONS, rows),
            )
        }
        View::Why => Export::table(
            name("timeline"),
            "the timeline",
            report::timeline(tab.work.timeline.latest()?),
        ),
        View::Play => Export::table(
            name("deal"),
            "the cards dealt",
            report::deal(game, tab.play.deal.latest()?, tab.play.shown),
        ),
    })
}
