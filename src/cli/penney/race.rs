//! `oddsmith penney race`.

use clap::Args;

use super::args::{Command, TypedPattern};
use super::game_args::{GameArgs, RuleSet};
use super::run::Done;
use crate::cli::args::{FormatArg, count};
use crate::cli::failure::{self, Failure};
use crate::cli::output::Output;
use crate::penney::race::{Ending, Race, Source, VERSUS};
use crate::penney::{Coin, Error, Pattern, Rules};
use crate::report::command::CommandLine;
use crate::report::penney::RaceReport;
use crate::text::plain;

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
        let has_tosses = self
            .patterns
            .iter()
            .any(|text| Pattern::is_spelled_as_tosses(text));
        let source = self.source.source(has_tosses)?;
        let patterns = self.read_patterns(&source)?;
        let race = Race::new(source, &patterns, ending)?;
        self.warn_of_other_letters(has_tosses);

        let odds = race.odds_with_progress(&out.progress())?;
        Ok(RaceReport::new(&race, &odds).write(self.output.format, out)?)
    }

    /// An argument may hold several patterns, and `vs` may stand between two arguments.
    fn read_patterns(&self, source: &Source) -> Result<Vec<String>, Failure> {
        let mut patterns = Vec::new();
        for (at, text) in self.patterns.iter().enumerate() {
            if text == VERSUS && at > 0 && at + 1 < self.patterns.len() {
                continue;
            }

            let found = source.read_patterns(&plain(text)).map_err(|mistake| {
                Failure::BadInput(if mistake.cause.suggests_another_source() {
                    format!("{mistake}, as with `--die 6` or `--symbols A-Z`")
                } else {
                    mistake.to_string()
                })
            })?;
            if found.is_empty() {
                // The race refuses it, and says why.
                patterns.push(String::new());
            }
            patterns.extend(found);
        }
        Ok(patterns)
    }

    /// Warns where the letters suggest a coin and a deck is dealt, or the other way round.
    fn warn_of_other_letters(&self, has_tosses: bool) {
        let source = &self.source;
        if !has_tosses || source.die.is_some() || source.symbols.is_some() {
            return;
        }

        // Neither `heads` nor `tails` has one of these letters.
        let has_cards = self
            .patterns
            .iter()
            .any(|text| text.contains(['R', 'r', 'B', 'b']));
        if source.game.race_rules(has_tosses) != Rules::Coin {
            failure::say(
                "warning: H and T are read as red and black cards from a deck: type R and B for \
                 that, or leave out the rules and the deck for a coin",
            );
        } else if has_cards && source.game.rules.is_none() && source.game.heads.is_none() {
            failure::say(
                "warning: R and B are read as heads and tails of a coin: type only H and T for \
                 that, or only R and B for a deck",
            );
        }
    }
}

impl SourceArgs {
    fn source(&self, has_tosses: bool) -> Result<Source, Failure> {
        if let Some(faces) = self.die {
            return Ok(Source::die(faces)?);
        }
        if let Some(symbols) = &self.symbols {
            return Ok(Source::symbols(symbols)?);
        }
        self.game.race_source(has_tosses)
    }
}

impl GameArgs {
    fn race_source(&self, has_tosses: bool) -> Result<Source, Failure> {
        if let Some(coin) = self.coin()? {
            return Ok(Source::coin(coin));
        }

        let refuse = |cause: String| Err(Failure::BadInput(cause));
        match self.race_rules(has_tosses) {
            rules @ (Rules::Tricks | Rules::Cards) => refuse(format!(
                "a race cannot be scored by {rules}: use --rules ipsc, full-deck or coin, and \
                 --most-in N to count matches"
            )),
            Rules::Coin if self.names_a_deck() => refuse(
                "--rules coin tosses a coin, which has no deck: leave out --red, --black and --decks"
                    .into(),
            ),
            Rules::Coin => Ok(Source::coin(Coin::FAIR)),
            Rules::Ipsc => Ok(Source::deck_less_patterns(self.deck()?)),
            Rules::FullDeck => Ok(Source::deck(self.deck()?)),
        }
    }

    fn race_rules(&self, has_tosses: bool) -> Rules {
        if has_tosses && self.rules.is_none() && !self.names_a_deck() {
            Rules::Coin
        } else {
            self.rules()
        }
    }

    /// These flags, but for what a race refuses: scoring, and a deck beside a coin.
    fn for_a_race(mut self) -> Self {
        match self.rules() {
            Rules::Tricks | Rules::Cards => self.rules = Some(RuleSet(Rules::FullDeck)),
            Rules::Coin => (self.red, self.black, self.decks) = (None, None, None),
            Rules::Ipsc | Rules::FullDeck => {}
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
        } => ([*yvonne, *zara], common),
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
fn race_command(typed: [TypedPattern; 2], flags: GameArgs) -> Option<CommandLine> {
    let has_tosses = typed.iter().any(|typed| typed.has_tosses);
    let patterns = typed.map(in_typed_letters);

    let source = flags.race_source(has_tosses).ok()?;
    Race::new(source, &patterns, Ending::FirstMatch).ok()?;

    let line = CommandLine::new("penney", "race").arguments(patterns);
    Some(line.arguments(flags.words()))
}

/// As one word, since a race would read `RR B` as two patterns.
fn in_typed_letters(typed: TypedPattern) -> String {
    let cards = typed.pattern.to_string();
    if typed.has_tosses {
        cards.replace('R', "H").replace('B', "T")
    } else {
        cards
    }
}
