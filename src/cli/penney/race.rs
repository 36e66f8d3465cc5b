//! `oddsmith penney race`.

use clap::Args;

use super::args::Command;
use super::game_args::{GameArgs, RuleSet};
use super::run::Done;
use super::typed::TypedPattern;
use crate::cli::args::{FormatArg, count};
use crate::cli::failure::Failure;
use crate::cli::output::Output;
use crate::penney::race::{Ending, Race, Source};
use crate::penney::{Alphabet, Error, Letters, Rules};
use crate::report::command::CommandLine;
use crate::report::penney::RaceReport;

const GAME_FLAGS: [&str; 5] = ["rules", "red", "black", "decks", "heads"];

const RULES_HELP: &str = "ipsc takes the patterns out of the deck, full-deck does not, and coin \
                          tosses a coin [default: coin for patterns in H and T, or else ipsc]";

#[derive(Args)]
#[command(after_help = include_str!("../../../assets/help/race-examples.txt"))]
#[command(mut_arg("rules", |rules| rules.help(RULES_HELP).hide_possible_values(true)))]
pub(super) struct RaceArgs {
    /// Up to 20 patterns, of up to 100 symbols each
    #[arg(required = true, value_name = "PATTERN")]
    patterns: Vec<String>,
    /// Call it a draw if N symbols bring no match
    #[arg(long, value_name = "N", value_parser = count)]
    within: Option<usize>,
    /// The pattern that occurs most often in N symbols wins
    #[arg(long, value_name = "N", value_parser = count, conflicts_with = "within")]
    most_in: Option<usize>,
    #[command(flatten)]
    output: FormatArg,
    #[command(flatten)]
    source: SourceArgs,
}

#[derive(Args)]
#[command(next_help_heading = "Source")]
struct SourceArgs {
    #[command(flatten)]
    game: GameArgs,
    /// Roll a die with faces from 1 to this, up to 9
    #[arg(long, value_name = "FACES", value_parser = count)]
    #[arg(conflicts_with_all = GAME_FLAGS)]
    die: Option<usize>,
    /// Draw these letters or digits, evenly or by weight: ACGT, A-Z or A=3,C=2
    #[arg(long, value_name = "LIST")]
    #[arg(conflicts_with_all = GAME_FLAGS, conflicts_with = "die")]
    symbols: Option<String>,
}

impl RaceArgs {
    pub(super) fn run(self, out: &mut Output) -> Done {
        let ending = match (self.within, self.most_in) {
            (Some(length), _) => Ending::Within(length),
            (_, Some(length)) => Ending::MostIn(length),
            _ => Ending::FirstMatch,
        };
        let source = self.source.source(Letters::of(&self.patterns))?;
        let patterns = self.read_patterns(&source)?;
        let race = Race::new(source, &patterns, ending)?;

        let odds = race.odds_with_progress(&out.progress())?;
        Ok(RaceReport::new(&race, &odds).write(self.output.format, out)?)
    }

    /// An argument may hold several patterns, and `vs` may stand between two arguments.
    fn read_patterns(&self, source: &Source) -> Result<Vec<String>, Failure> {
        if self.patterns.iter().any(|text| text.trim().is_empty()) {
            // The race refuses it, and says why.
            return Ok(vec![String::new()]);
        }

        let other_sources = match (self.source.die, &self.source.symbols) {
            (None, None) => ", as with `--die 6` or `--symbols A-Z`",
            _ => "",
        };
        source
            .read_patterns(&self.patterns.join("\n"), other_sources)
            .map_err(|mistake| Failure::BadInput(mistake.message))
    }
}

impl SourceArgs {
    fn source(&self, letters: Letters) -> Result<Source, Failure> {
        if let Some(faces) = self.die {
            return Ok(Source::die(faces)?);
        }
        if let Some(symbols) = &self.symbols {
            return Ok(Source::symbols(symbols)?);
        }
        self.game.with_letters(letters)?.race_source()
    }
}

impl GameArgs {
    fn race_source(&self) -> Result<Source, Failure> {
        match (self.coin()?, self.rules()) {
            (Some(coin), _) => Ok(Source::coin(coin)),
            (None, Rules::Ipsc) => Ok(Source::deck_less_patterns(self.deck()?)),
            (None, Rules::FullDeck) => Ok(Source::deck(self.deck()?)),
            (None, rules) => Err(Failure::BadInput(format!(
                "a race cannot be scored by {rules}: use --rules ipsc, full-deck or coin, and \
                 --most-in N to count matches"
            ))),
        }
    }

    /// These flags, but for the scoring, which a race refuses.
    fn for_a_race(mut self) -> Self {
        if matches!(self.rules(), Rules::Tricks | Rules::Cards) {
            self.rules = Some(RuleSet(Rules::FullDeck));
        }
        self
    }

    /// The flags that were given, each followed by its value.
    fn words(&self) -> impl Iterator<Item = String> {
        let flags = [
            (
                "--rules",
                self.rules.map(|rules| rules.0.name().to_string()),
            ),
            ("--red", self.red.map(|red| red.to_string())),
            ("--black", self.black.map(|black| black.to_string())),
            ("--decks", self.decks.map(|decks| decks.to_string())),
            ("--heads", self.heads.map(|coin| coin.to_string())),
        ];
        flags
            .into_iter()
            .filter_map(|(flag, value)| Some([flag.to_string(), value?]))
            .flatten()
    }
}

/// Refuses a command about two patterns of unequal length, and points to their race.
pub(super) fn check_equal_lengths(command: &Command) -> Done {
    let ([yvonne, zara], common) = match command {
        Command::Pair { pair, common } | Command::Timeline { pair, common } => {
            (pair.patterns(), common)
        }
        Command::Play {
            yvonne,
            zara: Some(zara),
            common,
            ..
        } => ([yvonne, zara], common),
        _ => return Ok(()),
    };
    let [first, second] = [yvonne, zara].map(|typed| typed.pattern.k());
    if first == second {
        return Ok(());
    }

    let cause = match common.game.game()?.deck() {
        Some(_) => Error::UnequalLengths(first, second).to_string(),
        None => format!("the patterns are of unequal length: {first} tosses and {second}"),
    };
    let advice = race_command([yvonne, zara], common.game.for_a_race())
        .map_or("oddsmith penney race --help".into(), |line| {
            line.to_string()
        });
    Err(Failure::BadInput(format!(
        "{cause}. A race finds the first match of any lengths:\n  {advice}"
    )))
}

/// The command that races `typed` under `flags`, if it would be accepted.
fn race_command(typed: [&TypedPattern; 2], flags: GameArgs) -> Option<CommandLine> {
    // As one word each, since a race would read `RR B` as two patterns.
    let spell = |typed: &TypedPattern| match flags.rules() {
        Rules::Coin => Alphabet::Coin.spell(typed.pattern),
        _ => Alphabet::Cards.spell(typed.pattern),
    };
    let patterns = typed.map(spell);
    Race::new(flags.race_source().ok()?, &patterns, Ending::FirstMatch).ok()?;

    let line = CommandLine::new("penney", "race").arguments(patterns);
    Some(line.arguments(flags.words()))
}
