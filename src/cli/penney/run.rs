//! The commands about one game: its pairs, replies and value.

use std::io::Write;
use std::ops::RangeInclusive;

use rayon::prelude::*;

use super::answers::WrittenAnswer;
use super::args::{Part, PenneyOptions};
use super::relay::{Next, relay};
use crate::cli::failure::{self, Failure};
use crate::cli::output::{Caption, Output};
use crate::penney::{
    Colour, Error, FollowedGame, Game, Matchup, Pair, Pattern, Playout, Reply, Solver, Timeline,
    WinTally,
};
use crate::report::penney::{
    Detail, PairRow, RankRow, ReplyBatch, ReplyRow, SolutionRow, SolutionSheet, StepRow, Summary,
    TallyRow, TimelineRow, ValueRow, WrongRow, favourite_name, write_grids, write_matrix,
    write_outcome,
};
use crate::report::{Format, Sheet, Table};
use crate::text::grouped;
use crate::{Probability, Progress, random};

type Done = Result<(), Failure>;

/// Makes solvers whose progress the bar shows.
struct Solvers {
    game: Game,
    progress: Progress,
    caption: Caption,
}

impl Solvers {
    fn for_length(&self, k: usize) -> Result<Solver, Error> {
        self.caption.set(format!("k = {k}"));
        Solver::with_progress(self.game, k, &self.progress)
    }
}

pub struct PenneyRun<'a> {
    game: Game,
    format: Format,
    solvers: Solvers,
    out: &'a mut Output,
}

impl<'a> PenneyRun<'a> {
    pub fn new(common: &PenneyOptions, out: &'a mut Output) -> Result<Self, Failure> {
        let game = common.game.game()?;
        let solvers = Solvers {
            game,
            progress: out.progress(),
            caption: out.caption(),
        };

        Ok(Self {
            game,
            format: common.output.format,
            solvers,
            out,
        })
    }

    /// Refuses before any work starts if one of the lengths fails the `check` of its limit.
    fn check_lengths(
        &self,
        lengths: &RangeInclusive<usize>,
        check: fn(Game, usize) -> Result<(), Error>,
    ) -> Result<(), Error> {
        lengths.clone().try_for_each(|k| check(self.game, k))
    }

    /// Heads a table with the game that it is about.
    fn name_game(&mut self) -> Done {
        self.remark(&format!("Game: {}.", self.game.in_words()))
    }

    /// A line for people, which CSV and JSON leave out.
    fn remark(&mut self, line: &str) -> Done {
        if self.format == Format::Table {
            writeln!(self.out, "{line}")?;
        }
        Ok(())
    }

    /// A line that scripts' authors need too: with CSV and JSON it goes to standard error.
    fn note(&mut self, line: &str) -> Done {
        if self.format != Format::Table {
            failure::say(line);
        }
        self.remark(line)
    }

    pub fn pair(self, pair: Pair) -> Done {
        let solver = self.solvers.for_length(pair.yvonne.k())?;
        let outcome = solver.pair(pair.yvonne, pair.zara)?;
        let matchup = Matchup::new(self.game, pair)?;
        Ok(write_outcome(&matchup, outcome, self.format, self.out)?)
    }

    pub fn matrix(mut self, k: usize, detail: Detail) -> Done {
        self.game.check_table_limit(k)?;
        let solver = self.solvers.for_length(k)?;

        let width = self.out.width();
        if self.format == Format::Table && write_grids::<Failure>(&solver, detail, width, self.out)?
        {
            return Ok(());
        }
        self.name_game()?;
        write_matrix(&solver, detail, self.format, self.out)
    }

    pub fn timeline(mut self, pair: Pair) -> Done {
        let timeline = Timeline::of(self.game, pair)?;
        self.name_game()?;
        TimelineRow::table(&timeline).write(self.format, self.out)?;
        self.note(&format!(
            "No match by then: {}",
            timeline.no_match.percent_bounded()
        ))
    }

    pub fn play(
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
        let mut tally = WinTally::default();
        progress.begin(games);
        matchup.play_until(games, &mut tally, &mut random::seeded(seed), progress)?;

        Ok(TallyRow::table(self.game, tally, exact).write(self.format, self.out)?)
    }

    pub fn follow(mut self, yvonne: Pattern, zara: Option<Pattern>, cards: &[Colour]) -> Done {
        let zara = match zara {
            Some(zara) => zara,
            None => {
                self.solvers
                    .for_length(yvonne.k())?
                    .best_reply(yvonne)?
                    .zara
            }
        };
        let matchup = Matchup::new(self.game, Pair { yvonne, zara })?;
        let deal = FollowedGame::of(matchup, cards).map_err(Error::from)?;
        let playout = deal.playout(&self.solvers.progress)?;

        self.name_game()?;
        self.note(&format!(
            "Yvonne's {} against Zara's {}",
            self.game.spell(yvonne),
            self.game.spell(zara)
        ))?;
        StepRow::table(self.game, &playout, cards.len()).write(self.format, self.out)?;

        if playout.is_finished {
            return self.remark(&playout.result());
        }
        match deal.left() {
            Some(deck) => self.remark(&format!("The game goes on. The deck holds {deck}."))?,
            None => self.remark("The game goes on.")?,
        }
        self.remark(&standing(&playout))
    }

    pub fn all_replies(mut self, lengths: RangeInclusive<usize>, detail: Detail) -> Done {
        self.check_lengths(&lengths, Game::check_table_limit)?;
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

    pub fn replies_to(mut self, patterns: &[Pattern], detail: Detail) -> Done {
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

    pub fn rank(mut self, yvonne: Pattern, limit: usize) -> Done {
        let solver = self.solvers.for_length(yvonne.k())?;
        let tiers = solver.ranking(yvonne, limit)?;
        self.name_game()?;
        Ok(RankRow::table(self.game, yvonne, &tiers, limit).write(self.format, self.out)?)
    }

    pub fn cycle(mut self, k: usize) -> Done {
        let game = self.game;
        let ring = self.solvers.for_length(k)?.cycle(Pattern::all_black(k))?;
        if ring.is_empty() && self.format == Format::Table {
            return self.remark(&format!(
                "No patterns of length {k} beat each other in a ring ({}).",
                game.in_words()
            ));
        }

        self.name_game()?;
        self.remark("Each of Zara's patterns wins, and is beaten in its turn on the next line.")?;
        let rows = ring
            .into_iter()
            .map(|link| PairRow::new(game, link.pair(), link.chance));
        Ok(Table::new(PairRow::columns(), rows).write(self.format, self.out)?)
    }

    pub fn solve(mut self, lengths: Option<RangeInclusive<usize>>, limit: Option<usize>) -> Done {
        let lengths = lengths.unwrap_or(1..=self.game.longest_solvable().max(1));
        self.check_lengths(&lengths, Game::check_search_limit)?;
        self.name_game()?;
        if self.format == Format::Table && limit.is_none() && lengths.start() < lengths.end() {
            return self.summarise(lengths);
        }

        let limit = limit.unwrap_or(USUAL_LIMIT);
        let solvers = &self.solvers;
        let mut sheet = SolutionSheet::new(self.format, self.out)?;
        relay(
            &solvers.progress,
            |hand_over| {
                lengths
                    .into_iter()
                    .try_for_each(|k| hand_over(solved(solvers, k, limit)?))
            },
            |next| match next {
                Next::Print(solution) => sheet.push(&solution),
                Next::Flush => sheet.flush(),
            },
        )?;
        Ok(sheet.finish()?)
    }

    /// A line for each length, and one for all those that leave too few cards for a match.
    fn summarise(self, lengths: RangeInclusive<usize>) -> Done {
        let (drawn, contested): (Vec<_>, Vec<_>) =
            lengths.partition(|&k| self.game.is_all_draws(k));
        let summary = Summary::new(self.game, contested.last().copied().unwrap_or(0));

        if !contested.is_empty() {
            summary.write_titles(self.out)?;
        }
        for k in contested {
            let solver = self.solvers.for_length(k)?;
            let solution = solver.solve()?;
            if let Some(yvonne) = solution.optimal().next() {
                summary.write_length(&solution, &solver.best_reply(yvonne)?, self.out)?;
            }
            self.out.flush()?;
        }
        Ok(summary.write_drawn_lengths(&drawn, self.out)?)
    }

    /// The value of each length that the contest asks about.
    fn ipsc_values(&self) -> Result<Vec<Probability>, Failure> {
        let lengths = 1..=Pattern::LONGEST;
        self.check_lengths(&lengths, Game::check_search_limit)
            .map_err(|error| {
                Failure::BadInput(format!(
                    "`ipsc` needs every k up to 26, and {error}. `penney solve` gives those"
                ))
            })?;
        // Side by side, since short patterns are too few to keep the threads busy.
        let values = lengths
            .into_par_iter()
            .map(|k| self.solvers.for_length(k)?.value())
            .collect::<Result<_, _>>()?;
        Ok(values)
    }

    pub fn check_ipsc(mut self, answers: &[WrittenAnswer]) -> Done {
        let values = self.ipsc_values()?;
        let mut rows = Vec::new();
        for (k, value) in (1..).zip(&values) {
            let answer = answers.get(k - 1);
            if answer.is_some_and(|answer| answer.is_right_for(value)) {
                continue;
            }

            let solver = self.solvers.for_length(k)?;
            let solution = solver.solve()?;
            for yvonne in solution.optimal().take(1) {
                let given = answer.map(|answer| &*answer.text);
                rows.push(WrongRow::new(self.game, given, solver.best_reply(yvonne)?));
            }
        }

        let (wrong, all) = (rows.len(), values.len());
        if wrong > 0 || self.format != Format::Table {
            self.name_game()?;
            Table::new(WrongRow::columns(), rows).write(self.format, self.out)?;
        }
        if wrong == 0 {
            return self.remark(&format!("All {all} answers are right."));
        }
        if answers.len() < all {
            self.remark(&format!("The answers stop at k = {}.", answers.len()))?;
        }
        self.remark(&format!("Wrong: {wrong} of {all}."))?;
        self.out.flush()?;
        Err(Failure::Rejected)
    }

    pub fn ipsc(self, part: Part) -> Done {
        let values = self.ipsc_values()?;
        if self.format != Format::Table {
            let rows = (1..).zip(values).map(|(k, value)| ValueRow::new(k, value));
            return Ok(Table::new(ValueRow::columns(), rows).write(self.format, self.out)?);
        }

        for value in &values {
            match part {
                Part::L1 => writeln!(self.out, "{}", favourite_name(value))?,
                Part::L2 => writeln!(self.out, "{}", value.decimal(WrongRow::PLACES))?,
            }
        }
        Ok(())
    }
}

/// Where an unfinished game stands.
fn standing(playout: &Playout) -> String {
    let Some(last) = playout.steps.last() else {
        return String::new();
    };

    match &last.chance {
        Some(chance) => format!(
            "Yvonne's chance so far: {} = {chance}",
            chance.percent_bounded()
        ),
        None => format!(
            "The score so far, which is not a chance: Yvonne {}, Zara {}.",
            last.score.yvonne, last.score.zara
        ),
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

/// How many optimal pairs are listed, unless that is said.
const USUAL_LIMIT: usize = 20;

/// The solution for length `k`, with up to `limit` optimal pairs.
fn solved(solvers: &Solvers, k: usize, limit: usize) -> Result<SolutionRow, Error> {
    let solver = solvers.for_length(k)?;
    let solution = solver.solve()?;

    let patterns: Vec<_> = solution.optimal().take(limit).collect();
    solvers.progress.begin(patterns.len() as u64);
    let mut pairs = Vec::with_capacity(patterns.len());
    for batch in patterns.chunks(solver.batch_size()) {
        pairs.extend(solver.best_replies(batch)?.iter().map(Reply::pair));
    }

    Ok(SolutionRow::new(solver.game(), k, &solution, pairs))
}
