//! `oddsmith penney race`.

use clap::Args;

use super::game_args::GameArgs;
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
pub struct RaceArgs {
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
    pub fn run(self, out: &mut Output) -> Result<(), Failure> {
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

/// Refuses a command about two patterns of unequal length, and points to their race.
pub fn check_equal_lengths(
    [yvonne, zara]: [&TypedPattern; 2],
    flags: GameArgs,
) -> Result<(), Failure> {
    let [first, second] = [yvonne, zara].map(|typed| typed.pattern.k());
    if first == second {
        return Ok(());
    }

    let cause = match flags.game()?.deck() {
        Some(_) => Error::UnequalLengths(first, second).to_string(),
        None => format!("the patterns are of unequal length: {first} tosses and {second}"),
    };
    let advice = race_command([yvonne, zara], flags.for_a_race())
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
