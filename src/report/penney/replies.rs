//! Zara's best replies, and her leading ones.

use serde::Serialize;

use super::pairs::{Detail, Endings, PairRow, Wait, waits};
use crate::penney::{ByPlayer, Error, Game, Outcome, Pair, Pattern, Reply, Solver, Tier};
use crate::report::{Columns, Table};

/// A pattern, and a best reply to it.
#[derive(Serialize)]
pub struct ReplyRow {
    #[serde(flatten)]
    pair: PairRow,
    textbook: bool,
    #[serde(flatten)]
    endings: Endings,
    #[serde(skip)]
    waits: ByPlayer<Option<Wait>>,
}

impl ReplyRow {
    pub fn new(game: Game, reply: Reply) -> Self {
        Self {
            textbook: reply.is_textbook(),
            endings: Endings::default(),
            waits: waits(game, reply.pair()),
            pair: PairRow::new(game, reply.pair(), reply.chance),
        }
    }

    pub fn columns(game: Game, detail: Detail) -> Columns<Self> {
        let columns = PairRow::columns_after(Columns::<Self>::new());
        let columns = columns.text("textbook", "textbook", |row| &row.textbook);
        let columns = detail.columns_after(columns, game);

        if !game.has_conway_numbers() {
            return columns;
        }
        columns
            .number(None, "Yvonne waits", |row| &row.waits.yvonne)
            .number(None, "Zara waits", |row| &row.waits.zara)
    }

    pub fn table(game: Game, replies: impl IntoIterator<Item = Reply>) -> Table<Self> {
        let rows = replies.into_iter().map(|reply| Self::new(game, reply));
        Table::new(Self::columns(game, Detail::ChanceOnly), rows)
    }
}

impl AsRef<PairRow> for ReplyRow {
    fn as_ref(&self) -> &PairRow {
        &self.pair
    }
}

impl AsRef<Endings> for ReplyRow {
    fn as_ref(&self) -> &Endings {
        &self.endings
    }
}

/// Best replies, with their outcomes if those are wanted.
pub struct ReplyBatch {
    replies: Vec<Reply>,
    outcomes: Vec<Outcome>,
}

impl ReplyBatch {
    pub fn new(replies: Vec<Reply>, detail: Detail, solver: &Solver) -> Result<Self, Error> {
        let outcomes = detail.outcomes(replies.iter().map(Reply::pair), solver)?;
        Ok(Self { replies, outcomes })
    }

    pub fn rows(self, game: Game, detail: Detail) -> impl Iterator<Item = ReplyRow> {
        let mut outcomes = self.outcomes.into_iter();
        self.replies.into_iter().map(move |reply| ReplyRow {
            endings: Endings::new(outcomes.next(), detail),
            ..ReplyRow::new(game, reply)
        })
    }
}

/// One of Zara's leading replies.
#[derive(Clone, Copy)]
pub struct Ranked<'a> {
    /// Tied replies share a rank, and the next rank skips past them.
    pub rank: usize,
    pub tier: &'a Tier,
    pub zara: Pattern,
}

/// The listed replies of each tier, best first.
pub fn ranked(tiers: &[Tier]) -> impl Iterator<Item = Ranked<'_>> {
    let mut next_rank = 1;
    tiers.iter().flat_map(move |tier| {
        let rank = next_rank;
        next_rank += tier.count;
        tier.replies
            .iter()
            .map(move |&zara| Ranked { rank, tier, zara })
    })
}

#[derive(Serialize)]
pub struct RankRow {
    rank: usize,
    #[serde(flatten)]
    pair: PairRow,
    textbook: bool,
    tied: usize,
}

impl RankRow {
    /// The first `limit` replies in `tiers`.
    pub fn table(game: Game, yvonne: Pattern, tiers: &[Tier], limit: usize) -> Table<Self> {
        let columns = Columns::<Self>::new().number("rank", "rank", |row| &row.rank);
        let columns = PairRow::columns_after(columns)
            .text("textbook", "textbook", |row| &row.textbook)
            .number("tied", "at this rank", |row| &row.tied);

        let row = |Ranked { rank, tier, zara }| Self {
            rank,
            pair: PairRow::new(game, Pair { yvonne, zara }, tier.chance.clone()),
            textbook: zara.is_textbook_reply_to(yvonne),
            tied: tier.count,
        };
        Table::new(columns, ranked(tiers).take(limit).map(row))
    }
}

impl AsRef<PairRow> for RankRow {
    fn as_ref(&self) -> &PairRow {
        &self.pair
    }
}
