//! `oddsmith penney`.

use std::io::Write;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use super::penney_args::{Command, Common, Pair, Part, Penney};
use super::{Failure, Next, Output, failure};
use crate::penney::{
    Error, Game, Matchup, Pattern, Record, Reply, Rules, Solver, Timeline, expected_wait,
};
use crate::report::Kind::{Chance, Left, Right};
use crate::report::{Column, Format, Sheet, Table, Value, penney as report};
use crate::text::grouped;
use crate::tui::{Launch, Tab};
use crate::{Progress, random};

pub(super) fn run(arguments: Penney, out: &mut Output) -> Result<Next, Failure> {
    let Some(command) = arguments.command else {
        let game = arguments.game.game()?;
        let k = arguments.k.unwrap_or(game.longest_solvable().clamp(1, 3));
        game.check_search_limit(k)?;
        let seed = arguments.seed.unwrap_or_else(random::fresh_seed);
        return Ok(Next::Open(Box::new(Launch {
            tab: Tab::Penney,
            penney: game,
            k,
            seed,
            ..Launch::default()
        })));
    };
    match command {
        Command::Pair { pair, common } => Run::new(&common, out)?.pair(pair),
        Command::Replies {
            k: Some(lengths),
            common,
            ..
        } => Run::new(&common, out)?.all_replies(lengths),
        Command::Replies { yvonne, common, .. } => Run::new(&common, out)?.replies_to(&yvonne),
        Command::Matrix { k, common } => Run::new(&common, out)?.matrix(k),
        Command::Solve { k, limit, common } => Run::new(&common, out)?.solve(k, limit),
        Command::Ipsc { part, common } => Run::new(&common, out)?.ipsc(part),
        Command::Rank {
            yvonne,
            limit,
            common,
        } => Run::new(&common, out)?.rank(yvonne, limit),
        Command::Cycle { k, common } => Run::new(&common, out)?.cycle(k),
        Command::Timeline { pair, common } => Run::new(&common, out)?.timeline(pair),
        Command::Play {
            yvonne,
            zara,
            seed,
            games,
            common,
        } => Run::new(&common, out)?.play(
            yvonne,
            zara,
            seed.unwrap_or_else(random::fresh_seed),
            games,
        ),
    }?;
    Ok(Next::Exit)
}

/// Makes solvers whose progress the bar shows.
struct Solvers {
    game: Game,
    progress: Progress,
    announce: Box<dyn Fn(usize) + Sync>,
}

impl Solvers {
    fn for_length(&self, k: usize) -> Result<Solver, Error> {
        (self.announce)(k);
        Solver::with_progress(self.game, k, &self.progress)
    }
}

struct Run<'a> {
    game: Game,
    format: Format,
    solvers: Solvers,
    out: &'a mut Output,
}

/// Rows that come slowly are passed on without waiting for a buffer to fill.
fn print_as_they_come(
    game: Game,
    batches: Receiver<Vec<Reply>>,
    sheet: &mut Sheet,
) -> std::io::Result<()> {
    loop {
        match batches.recv_timeout(Duration::from_millis(250)) {
            Ok(batch) => batch
                .into_iter()
                .try_for_each(|reply| sheet.row(&report::reply(game, reply)))?,
            Err(RecvTimeoutError::Timeout) => sheet.flush()?,
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        }
    }
}

type Done = Result<(), Failure>;

impl<'a> Run<'a> {
    fn new(common: &Common, out: &'a mut Output) -> Result<Self, Failure> {
        let game = common.game.game()?;
        let solvers = Solvers {
            game,
            progress: out.progress(),
            announce: Box::new(out.announcer()),
        };
        Ok(Self {
            game,
            format: common.output.format,
            solvers,
            out,
        })
    }

    /// Refuses before any work starts if one of the lengths is out of reach.
    fn check(&self, mut lengths: RangeInclusive<usize>) -> Result<(), Error> {
        lengths.try_for_each(|k| self.game.check_search_limit(k))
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

    fn pair(mut self, Pair { yvonne, zara }: Pair) -> Done {
        const COLUMNS: &[Column] = &[
            Column::new("yvonne", "", Left),
            Column::new("zara", "", Left),
            Column::new("chance", "", Chance),
            Column::new("win", "", Chance),
            Column::new("loss", "", Chance),
            Column::new("draw", "", Chance),
            Column::new("yvonne_wait", "", Right),
            Column::new("zara_wait", "", Right),
        ];
        let (game, is_coin) = (self.game, self.game.rules() == Rules::Coin);
        let outcome = self.solvers.for_length(yvonne.k())?.pair(yvonne, zara)?;
        let waits = [yvonne, zara].map(expected_wait);
        let mut row = Vec::from(report::pair(game, yvonne, zara, outcome.chance.clone()));
        row.extend([&outcome.win, &outcome.loss, &outcome.draw].map(Value::from));
        row.extend(waits.map(Value::Whole));
        let table = Table::new(if is_coin { COLUMNS } else { &COLUMNS[..6] }, [row]);
        match self.format {
            Format::Json => {
                return Ok(table
                    .records()
                    .iter()
                    .try_for_each(|record| record.write_json(self.out))?);
            }
            Format::Csv => return Ok(table.write(Format::Csv, self.out)?),
            Format::Table => {}
        }
        let names = [yvonne, zara].map(|pattern| game.spell(pattern));
        self.remark(&format!(
            "Yvonne's {} against Zara's {}, under {game}",
            names[0], names[1]
        ))?;
        if is_coin {
            self.remark(&format!(
                "Expected wait: {} {} tosses, {} {}",
                names[0], waits[0], names[1], waits[1]
            ))?;
        } else if game.rules() == Rules::Ipsc {
            self.remark(&format!("Left to deal: {}", game.check_pair(yvonne, zara)?))?;
        }
        let lines = [
            ("Yvonne wins", &outcome.win),
            ("Zara wins", &outcome.loss),
            (report::draw_name(game), &outcome.draw),
            ("Yvonne's chance", &outcome.chance),
        ];
        let rows = lines.map(|(name, chance)| [Value::text(name), chance.into()]);
        Ok(Table::new(report::NAMED_CHANCES, rows).write(Format::Table, self.out)?)
    }

    fn all_replies(self, lengths: RangeInclusive<usize>) -> Done {
        self.check(lengths.clone())?;
        let mut sheet = Sheet::new(self.format, report::reply_columns(self.game), self.out)?;
        let (solvers, (sender, batches)) = (&self.solvers, mpsc::sync_channel(2));
        // Printing takes about as long as searching, so the two overlap.
        std::thread::scope(|scope| {
            let search = scope.spawn(move || {
                for k in lengths {
                    let solver = solvers.for_length(k)?;
                    for batch in solver.reply_batches()? {
                        sender.send(batch?).map_err(|_| Error::Cancelled)?;
                    }
                }
                Ok::<_, Error>(())
            });
            print_as_they_come(self.game, batches, &mut sheet)
                .inspect_err(|_| solvers.progress.cancel())?;
            search
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
            Ok(sheet.finish()?)
        })
    }

    fn replies_to(self, patterns: &[Pattern]) -> Done {
        for &pattern in patterns {
            self.game.check_playable(pattern)?;
            self.game.check_search_limit(pattern.k())?;
        }
        if patterns.len() > 1 && patterns.iter().all(|pattern| pattern.k() == 1) {
            failure::say(
                "note: each word is a pattern of its own; for one pattern, quote it: \"R R B\"",
            );
        }
        self.solvers.progress.begin(patterns.len() as u64);
        let mut replies = Vec::new();
        for alike in patterns.chunk_by(|a, b| a.k() == b.k()) {
            replies.extend(self.solvers.for_length(alike[0].k())?.best_replies(alike)?);
        }
        let rows = replies
            .into_iter()
            .map(|reply| report::reply(self.game, reply));
        Ok(Table::new(report::reply_columns(self.game), rows).write(self.format, self.out)?)
    }

    fn matrix(self, k: usize) -> Done {
        self.check(k..=k)?;
        report::write_matrix(&self.solvers.for_length(k)?, self.format, self.out)
    }

    fn solve(self, lengths: Option<RangeInclusive<usize>>, limit: usize) -> Done {
        const NESTED: &[Column] = &[
            report::SOLUTIONS[0],
            report::SOLUTIONS[1],
            report::SOLUTIONS[2],
            report::SOLUTIONS[3],
            Column::new("optimal", "", Left),
        ];
        let (game, format) = (self.game, self.format);
        let lengths = lengths.unwrap_or(1..=game.longest_solvable().max(1));
        self.check(lengths.clone())?;
        let mut sheet = Sheet::new(
            format,
            if format == Format::Json {
                NESTED
            } else {
                report::SOLUTIONS
            },
            self.out,
        )?;
        for k in lengths {
            let solver = self.solvers.for_length(k)?;
            let solution = solver.solve()?;
            let (mut patterns, mut optimal) =
                (solution.optimal().take(limit).peekable(), Vec::new());
            while patterns.peek().is_some() {
                let batch: Vec<_> = patterns.by_ref().take(solver.batch_size()).collect();
                let replies = solver.best_replies(&batch)?;
                optimal.extend(replies.iter().map(|reply| [reply.yvonne, reply.zara]));
            }
            let mut row = report::solution(game, k, &solution, optimal.first().copied());
            if format == Format::Json {
                row[4] = Value::LongList(Arc::new(move |index| {
                    let spelled = optimal
                        .get(index)?
                        .map(|pattern| Value::Text(game.spell(pattern)));
                    Some(Value::Record(
                        ["yvonne", "zara"].into_iter().zip(spelled).collect(),
                    ))
                }));
                sheet.row(&row)?;
                continue;
            }
            sheet.row(&row)?;
            for &pair in optimal.iter().skip(1) {
                row = report::solution(game, k, &solution, Some(pair));
                if format == Format::Table {
                    row[..4].fill(Value::Missing);
                }
                sheet.row(&row)?;
            }
        }
        Ok(sheet.finish()?)
    }

    fn ipsc(self, part: Part) -> Done {
        let lengths = 1..=Pattern::LONGEST;
        self.check(lengths.clone())?;
        let values = lengths
            .map(|k| self.solvers.for_length(k)?.value())
            .collect::<Result<Vec<_>, _>>()?;
        if self.format != Format::Table {
            let rows = (1..).zip(&values).map(|(k, value)| {
                [
                    Value::Whole(k),
                    value.into(),
                    Value::text(report::favourite_name(value)),
                ]
            });
            return Ok(Table::new(&report::SOLUTIONS[..3], rows).write(self.format, self.out)?);
        }
        for value in &values {
            writeln!(
                self.out,
                "{}",
                if part == Part::L1 {
                    report::favourite_name(value).into()
                } else {
                    value.decimal(10)
                }
            )?;
        }
        Ok(())
    }

    fn rank(self, yvonne: Pattern, limit: usize) -> Done {
        let tiers = self
            .solvers
            .for_length(yvonne.k())?
            .ranking(yvonne, limit)?;
        let mut table = report::ranking(self.game, yvonne, &tiers);
        table.rows.truncate(limit);
        Ok(table.write(self.format, self.out)?)
    }

    fn cycle(mut self, k: usize) -> Done {
        let ring = self
            .solvers
            .for_length(k)?
            .cycle(Pattern::from_bits(k, 0))?;
        if ring.is_empty() && self.format == Format::Table {
            return self.remark(&format!(
                "No patterns of length {k} beat each other in a ring under {}.",
                self.game
            ));
        }
        self.remark("Each of Zara's patterns wins, and is beaten in its turn on the next line.")?;
        let rows = ring
            .into_iter()
            .map(|link| report::pair(self.game, link.yvonne, link.zara, link.chance));
        Ok(Table::new(report::PAIRS, rows).write(self.format, self.out)?)
    }

    fn timeline(mut self, Pair { yvonne, zara }: Pair) -> Done {
        let timeline = Timeline::of(self.game, yvonne, zara)?;
        report::timeline(&timeline).write(self.format, self.out)?;
        self.note(&format!(
            "No match by then: {}",
            timeline.no_match.percent()
        ))
    }

    fn play(
        mut self,
        yvonne: Pattern,
        zara: Option<Pattern>,
        seed: u64,
        games: Option<usize>,
    ) -> Done {
        const TALLY: &[Column] = &[
            Column::new("games", "games", Right),
            Column::new("wins", "Yvonne", Right),
            Column::new("losses", "Zara", Right),
            Column::new("draws", "draws", Right),
            Column::new("share", "her share", crate::report::Kind::Percent),
            Column::new("chance", "her chance", Chance),
        ];
        let (game, solver) = (self.game, self.solvers.for_length(yvonne.k())?);
        let zara = zara.map_or_else(|| solver.best_reply(yvonne).map(|reply| reply.zara), Ok)?;
        let (matchup, progress) = (
            Matchup::new(game, yvonne, zara)?,
            self.solvers.progress.clone(),
        );
        matchup.check_tally(games.unwrap_or(1) as u64)?;
        let heading = format!(
            "Yvonne's {} against Zara's {}, with --seed {seed}",
            game.spell(yvonne),
            game.spell(zara)
        );
        self.note(&heading)?;
        let Some(games) = games else {
            let deal = matchup.deal(seed, &progress)?;
            if deal.skipped > 0 {
                self.note(&format!(
                    "The first {} tosses are left out.",
                    grouped(deal.skipped)
                ))?;
            }
            report::deal(game, &deal, usize::MAX).write(self.format, self.out)?;
            return self.remark(&deal.result());
        };
        let (mut record, exact) = (Record::default(), solver.pair(yvonne, zara)?.chance);
        progress.begin(games as u64);
        matchup.play_until(
            games as u64,
            &mut record,
            &mut random::seeded(seed),
            &progress,
        )?;
        let mut row =
            Vec::from([record.games(), record.wins, record.losses, record.draws].map(Value::Whole));
        row.extend([
            record.share().map_or(Value::Missing, Value::Chance),
            Value::Chance(exact),
        ]);
        Ok(Table::new(TALLY, [row]).write(self.format, self.out)?)
    }
}
