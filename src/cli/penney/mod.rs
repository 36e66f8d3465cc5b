//! `oddsmith penney`.

mod args;
mod follow;
mod game_args;
mod pairs;
mod race;
mod relay;
mod replies;
mod run;
mod solve;

pub(super) use args::Penney;

use super::failure::{self, Failure};
use super::output::Output;
use crate::random;
use crate::tui::{Launch, TabName};
use args::Command;
use run::Run;

/// The length that the app opens at, if the deck allows it.
const USUAL_LENGTH: usize = 3;

pub(super) fn run(arguments: Penney, out: &mut Output) -> Result<Option<Launch>, Failure> {
    let Some(command) = arguments.command else {
        return launch(&arguments).map(Some);
    };

    if command.has_tosses_for_cards() {
        failure::say(
            "warning: H and T are read as red and black cards from a deck: type R and B for that, \
             or use `--rules coin` for a coin",
        );
    }
    race::check_equal_lengths(&command)?;

    match command {
        Command::Pair { pair, common } => Run::new(&common, out)?.pair(pair.into()),
        Command::Race(race) => race.run(out),
        Command::Matrix { k, detail, common } => Run::new(&common, out)?.matrix(k, detail.into()),
        Command::Solve { k, limit, common } => Run::new(&common, out)?.solve(k, limit),
        Command::Ipsc { part, common } => Run::new(&common, out)?.ipsc(part),
        Command::Cycle { k, common } => Run::new(&common, out)?.cycle(k),
        Command::Timeline { pair, common } => Run::new(&common, out)?.timeline(pair.into()),
        Command::Rank {
            yvonne,
            limit,
            common,
        } => Run::new(&common, out)?.rank(yvonne.pattern, limit),
        Command::Replies {
            yvonne,
            k,
            detail,
            common,
        } => match k {
            Some(lengths) => Run::new(&common, out)?.all_replies(lengths, detail.into()),
            None => {
                let patterns: Vec<_> = yvonne.iter().map(|typed| typed.pattern).collect();
                Run::new(&common, out)?.replies_to(&patterns, detail.into())
            }
        },
        Command::Play {
            yvonne,
            zara,
            cards: Some(cards),
            common,
            ..
        } => {
            let zara = zara.map(|typed| typed.pattern);
            Run::new(&common, out)?.follow(yvonne.pattern, zara, cards)
        }
        Command::Play {
            yvonne,
            zara,
            seed,
            games,
            cards: None,
            common,
        } => {
            let seed = seed.unwrap_or_else(random::fresh_seed);
            let zara = zara.map(|typed| typed.pattern);
            Run::new(&common, out)?.play(yvonne.pattern, zara, seed, games)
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
        penney_view: arguments.view,
        k,
        seed: arguments.seed.unwrap_or_else(random::fresh_seed),
        ..Launch::default()
    })
}
