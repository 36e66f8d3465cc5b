//! The commands about Zara's replies: `replies`, `rank` and `cycle`.

use std::ops::RangeInclusive;

use super::relay::{Next, relay};
use super::run::{Done, Run, Solvers};
use crate::penney::{Error, Pattern};
use crate::report::penney::{Detail, PairRow, RankRow, ReplyBatch, ReplyRow};
use crate::report::{Format, Sheet, Table};

impl Run<'_> {
    pub(super) fn all_replies(mut self, lengths: RangeInclusive<usize>, detail: Detail) -> Done {
        self.check_lengths(lengths.clone())?;
        self.name_game()?;
        let columns = ReplyRow::columns(self.game, detail);
        let mut sheet = Sheet::new(self.format, columns, self.out)?;
        let solvers = &self.solvers;

        // Printing takes about as long as searching, so the two overlap.
        relay(
            &solvers.progress,
            |hand_over| search(solvers, lengths, detail, hand_over),
            |next| match next {
                Next::Print(batch) => batch
                    .rows(self.game, detail)
                    .try_for_each(|row| sheet.push(&row)),
                Next::Flush => sheet.flush(),
            },
        )?;
        Ok(sheet.finish()?)
    }

    pub(super) fn replies_to(mut self, patterns: &[Pattern], detail: Detail) -> Done {
        for &pattern in patterns {
            self.game.check_playable(pattern)?;
            self.game.check_search_limit(pattern.k())?;
        }

        self.solvers.progress.begin(patterns.len() as u64);
        let mut rows = Vec::new();
        for of_one_length in patterns.chunk_by(|a, b| a.k() == b.k()) {
            let solver = self.solvers.for_length(of_one_length[0].k())?;
            let batch = ReplyBatch::new(solver.best_replies(of_one_length)?, detail, &solver)?;
            rows.extend(batch.rows(self.game, detail));
        }

        self.name_game()?;
        Ok(Table::new(ReplyRow::columns(self.game, detail), rows).write(self.format, self.out)?)
    }

    pub(super) fn rank(mut self, yvonne: Pattern, limit: usize) -> Done {
        let solver = self.solvers.for_length(yvonne.k())?;
        let tiers = solver.ranking(yvonne, limit)?;
        self.name_game()?;
        Ok(RankRow::table(self.game, yvonne, &tiers, limit).write(self.format, self.out)?)
    }

    pub(super) fn cycle(mut self, k: usize) -> Done {
        let game = self.game;
        let ring = self.solvers.for_length(k)?.cycle(Pattern::all_black(k))?;
        if ring.is_empty() && self.format == Format::Table {
            return self.remark(&format!(
                "No patterns of length {k} beat each other in a ring under {game}."
            ));
        }

        self.name_game()?;
        self.remark("Each of Zara's patterns wins, and is beaten in its turn on the next line.")?;
        let rows = ring
            .into_iter()
            .map(|link| PairRow::new(game, link.pair(), link.chance));
        Ok(Table::new(PairRow::columns(), rows).write(self.format, self.out)?)
    }
}

fn search(
    solvers: &Solvers,
    lengths: RangeInclusive<usize>,
    detail: Detail,
    hand_over: &dyn Fn(ReplyBatch) -> Result<(), Error>,
) -> Result<(), Error> {
    for k in lengths {
        let solver = solvers.for_length(k)?;
        for replies in solver.reply_batches()? {
            hand_over(ReplyBatch::new(replies?, detail, &solver)?)?;
        }
    }
    Ok(())
}
