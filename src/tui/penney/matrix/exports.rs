//! The matrix and the list as files. Each works out the rows that the screen does not have yet.

use std::sync::Arc;

use super::list::List;
use super::listing::Filter;
use crate::penney::{Deck, Error};
use crate::report::penney::{Detail, PairRow, ReplyRow, write_matrix};
use crate::report::{Format, Sheet, Table};
use crate::text::{counted, grouped};
use crate::tui::penney::export::file_name;
use crate::tui::penney::tab::PenneyTab;
use crate::tui::penney::work::longest_held;
use crate::tui::shell::Export;

/// Up to this length a matrix is exported whole, where that is quick.
const LONGEST_WHOLE_MATRIX: usize = 7;

pub fn cells(tab: &PenneyTab) -> Option<Export> {
    let subject = tab.subject();
    let is_one_deck = (tab.game.deck()).is_none_or(|deck| deck.cards() <= Deck::STANDARD.cards());
    if tab.k > LONGEST_WHOLE_MATRIX || !is_one_deck {
        return cells_in_view(tab);
    }

    Some(Export::computed(
        file_name(tab, "matrix"),
        "the whole matrix",
        move |progress, out| {
            let solver = subject.solver(progress)?;
            write_matrix(&solver, Detail::ChanceOnly, Format::Csv, out)
        },
    ))
}

fn cells_in_view(tab: &PenneyTab) -> Option<Export> {
    let subject = tab.subject();
    let mut pairs = tab.work.in_view.question()?.clone();
    pairs.retain(|&pair| tab.game.is_legal(pair));

    Some(Export::computed(
        file_name(tab, "matrix-part"),
        format!("the {} in view", counted(pairs.len() as u64, "pair")),
        move |progress, out| {
            progress.begin(pairs.len() as u64);
            let chances = subject.solver(progress)?.chances(&pairs)?;
            let rows = (pairs.into_iter().zip(chances))
                .filter_map(|(pair, chance)| Some(PairRow::new(subject.game, pair, chance?)));
            Ok(Table::new(PairRow::columns(), rows).write(Format::Csv, out)?)
        },
    ))
}

pub fn replies(tab: &PenneyTab, list: &List) -> Option<Export> {
    if tab.k > longest_held(tab.game) {
        return replies_in_view(tab, list);
    }

    let (subject, order) = (tab.subject(), list.order);
    let held = tab.whole_table().cloned();
    let (name, what) = match order.filter {
        Filter::All => {
            let count = grouped(tab.playable.len());
            ("replies", format!("all {count} replies"))
        }
        Filter::Optimal => ("replies-optimal", "every optimal pair".into()),
        Filter::TextbookFails => (
            "replies-not-textbook",
            "every reply that is not textbook".into(),
        ),
    };

    let name = file_name(tab, name);
    Some(Export::computed(name, what, move |progress, out| {
        let table = match held {
            Some(table) => table,
            None => {
                let solver = subject.solver(progress)?;
                let mut table = Vec::new();
                for batch in solver.reply_batches()? {
                    table.extend(batch?);
                }
                Arc::new(table)
            }
        };

        let places = order.places_in(&table);
        progress.begin(places.len() as u64);
        let columns = ReplyRow::columns(subject.game, Detail::ChanceOnly);
        let mut sheet = Sheet::new(Format::Csv, columns, out)?;
        for place in places {
            sheet.push(&ReplyRow::new(subject.game, table[place].clone()))?;
            progress.advance(1);
            progress.check().map_err(Error::from)?;
        }
        Ok(sheet.finish()?)
    }))
}

fn replies_in_view(tab: &PenneyTab, list: &List) -> Option<Export> {
    let subject = tab.subject();
    let rows = Some(list.in_view(tab)).filter(|rows| !rows.is_empty())?;

    Some(Export::computed(
        file_name(tab, "replies-part"),
        format!("the {} in view", counted(rows.len() as u64, "row")),
        move |progress, out| {
            progress.begin(rows.len() as u64);
            let replies = subject.solver(progress)?.best_replies(&rows)?;
            Ok(ReplyRow::table(subject.game, replies).write(Format::Csv, out)?)
        },
    ))
}
