//! The commands about given pairs: `pair`, `matrix`, `timeline` and `play`.

use super::run::{Done, Run};
use crate::cli::failure::Failure;
use crate::penney::{Matchup, Pair, Pattern, Solver, Tally, Timeline};
use crate::random;
use crate::report::Format;
use crate::report::penney::{
    Detail, StepRow, TallyRow, TimelineRow, write_grids, write_matrix, write_outcome,
};
use crate::text::grouped;

impl Run<'_> {
    pub(super) fn pair(self, pair: Pair) -> Done {
        let solver = self.solvers.for_length(pair.yvonne.k())?;
        let outcome = solver.pair(pair.yvonne, pair.zara)?;
        let matchup = Matchup::new(self.game, pair)?;
        Ok(write_outcome(&matchup, outcome, self.format, self.out)?)
    }

    pub(super) fn matrix(mut self, k: usize, detail: Detail) -> Done {
        self.check_lengths(k..=k)?;
        let solver = self.solvers.for_length(k)?;

        let width = self.out.width();
        if self.format == Format::Table && write_grids::<Failure>(&solver, detail, width, self.out)?
        {
            return Ok(());
        }
        self.name_game()?;
        write_matrix(&solver, detail, self.format, self.out)
    }

    pub(super) fn timeline(mut self, pair: Pair) -> Done {
        let timeline = Timeline::of(self.game, pair)?;
        self.name_game()?;
        TimelineRow::table(&timeline).write(self.format, self.out)?;
        self.note(&format!(
            "No match by then: {}",
            timeline.no_match.percent()
        ))
    }

    pub(super) fn play(
        mut self,
        yvonne: Pattern,
        zara: Option<Pattern>,
        seed: u64,
        games: Option<usize>,
    ) -> Done {
        let solver = self.solvers.for_length(yvonne.k())?;
        let zara = match zara {
            Some(zara) => zara,
            None => solver.best_reply(yvonne)?.zara,
        };
        let matchup = Matchup::new(self.game, Pair { yvonne, zara })?;
        matchup.check_tally(games.unwrap_or(1) as u64)?;

        self.name_game()?;
        let bent = self.game.bent_coin();
        let heads = bent.map_or(String::new(), |coin| format!("--heads {coin} "));
        self.note(&format!(
            "Yvonne's {} against Zara's {}, with {heads}--seed {seed}",
            self.game.spell(yvonne),
            self.game.spell(zara)
        ))?;
        match games {
            Some(games) => self.play_many(&matchup, &solver, seed, games as u64),
            None => self.play_one(&matchup, seed),
        }
    }

    fn play_one(mut self, matchup: &Matchup, seed: u64) -> Done {
        let playout = matchup.play_out(seed, &self.solvers.progress)?;
        if playout.skipped > 0 {
            let skipped = grouped(playout.skipped);
            self.note(&format!("The first {skipped} tosses are left out."))?;
        }

        StepRow::table(self.game, &playout, playout.steps.len()).write(self.format, self.out)?;
        self.remark(&playout.result())
    }

    fn play_many(self, matchup: &Matchup, solver: &Solver, seed: u64, games: u64) -> Done {
        let Pair { yvonne, zara } = matchup.patterns;
        let exact = solver.pair(yvonne, zara)?.chance;

        let progress = &self.solvers.progress;
        let mut tally = Tally::default();
        progress.begin(games);
        matchup.play_until(games, &mut tally, &mut random::seeded(seed), progress)?;

        Ok(TallyRow::table(tally, exact).write(self.format, self.out)?)
    }
}
