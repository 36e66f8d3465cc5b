//! `oddsmith penney`.

mod answers;
mod args;
mod game_args;
mod race;
mod relay;
mod run;
mod typed;

pub(super) use args::Penney;

use super::failure::Failure;
use super::output::Output;
use crate::random;
use crate::tui::{Launch, TabName};
use args::PenneyCommand;
use run::PenneyRun;

/// The length that the app opens at, if the deck allows it.
const USUAL_LENGTH: usize = 3;

pub(super) fn run(arguments: Penney, out: &mut Output) -> Result<Option<Launch>, Failure> {
    let Some(mut command) = arguments.command else {
        return launch(&arguments).map(Some);
    };

    command.follow_letters()?;
    if let Some((patterns, flags)) = command.pair() {
        race::check_equal_lengths(patterns, flags)?;
    }

    match command {
        PenneyCommand::Pair { pair, common } => PenneyRun::new(&common, out)?.pair(pair.into()),
        PenneyCommand::Race(race) => race.run(out),
        PenneyCommand::Matrix { k, detail, common } => {
            PenneyRun::new(&common, out)?.matrix(k, detail.into())
        }
        PenneyCommand::Solve { k, limit, common } => PenneyRun::new(&common, out)?.solve(k, limit),
        PenneyCommand::Ipsc {
            part,
            check,
            common,
        } => match check {
            Some(path) => {
                PenneyRun::new(&common, out)?.check_ipsc(&answers::read_file(&path, part)?)
            }
            None => PenneyRun::new(&common, out)?.ipsc(part),
        },
        PenneyCommand::Cycle { k, common } => PenneyRun::new(&common, out)?.cycle(k),
        PenneyCommand::Timeline { pair, common } => {
            PenneyRun::new(&common, out)?.timeline(pair.into())
        }
        PenneyCommand::Rank {
            yvonne,
            limit,
            common,
        } => PenneyRun::new(&common, out)?.rank(yvonne.pattern, limit),
        PenneyCommand::Replies {
            yvonne,
            k,
            detail,
            common,
        } => match k {
            Some(lengths) => PenneyRun::new(&common, out)?.all_replies(lengths, detail.into()),
            None => {
                let patterns = typed::listed_patterns(&yvonne)?;
                PenneyRun::new(&common, out)?.replies_to(&patterns, detail.into())
            }
        },
        PenneyCommand::Play {
            yvonne,
            zara,
            seed,
            games,
            cards,
            common,
            ..
        } => {
            let (yvonne, zara) = match zara {
                Some(zara) => (yvonne.pattern, Some(zara.pattern)),
                None => (yvonne.alone()?, None),
            };
            let run = PenneyRun::new(&common, out)?;
            match cards {
                Some(typed) => run.follow(yvonne, zara, &typed.cards),
                None => run.play(yvonne, zara, seed.unwrap_or_else(random::fresh_seed), games),
            }
        }
    }?;
    Ok(None)
}

fn launch(arguments: &Penney) -> Result<Launch, Failure> {
    let game = arguments.game.game()?;
    let k = arguments
        .k
        .unwrap_or(game.longest_solvable().clamp(1, USUAL_LENGTH));
    game.check_search_limit(k)?;

    Ok(Launch {
        tab: TabName::Penney,
        penney: game,
        view: Some(arguments.view.clone()),
        k,
        seed: arguments.seed.unwrap_or_else(random::fresh_seed),
        ..Launch::default()
    })
}
