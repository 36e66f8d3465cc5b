//! `oddsmith penney race`.

use clap::Args;

use super::args::{Command, Common, RuleSet};
use super::run::Done;
use crate::cli::args::{FormatArg, count};
use crate::cli::failure::{self, Failure};
use crate::cli::output::Output;
use crate::penney::race::{Ending, Race, Source};
use crate::penney::{Coin, Deck, Error, Pattern, Rules};
use crate::report::command::CommandLine;
use crate::report::penney::RaceReport;

const DECK_FLAGS: [&str; 3] = ["red", "black", "decks"];

#[derive(Args)]
#[command(after_help = include_str!("../../../assets/help/race-examples.txt"))]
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
    /// ipsc takes the patterns out of the deck, full-deck does not, and coin tosses a coin
    /// [default: coin for patterns in H and T, or else ipsc]
    #[arg(long, value_enum, ignore_case = true, hide_possible_values = true)]
    rules: Option<RuleSet>,
    /// Red cards in the deck [default: 26]
    #[arg(long, value_name = "R", value_parser = count)]
    red: Option<usize>,
    /// Black cards in the deck [default: 26]
    #[arg(long, value_name = "B", value_parser = count)]
    black: Option<usize>,
    /// Standard decks shuffled together, up to 8
    #[arg(long, value_name = "D", value_parser = count, conflicts_with_all = ["red", "black"])]
    decks: Option<usize>,
    /// Toss a bent coin with this chance of heads: 0.7, 70% or 7/10
    #[arg(long, value_name = "P", allow_hyphen_values = true, conflicts_with_all = DECK_FLAGS)]
    heads: Option<Coin>,
    /// Roll a die with faces from 1 to this, up to 9
    #[arg(long, value_name = "FACES", value_parser = count)]
    #[arg(conflicts_with_all = DECK_FLAGS, conflicts_with_all = ["rules", "heads"])]
    die: Option<usize>,
    /// Draw these letters or digits, evenly or by weight: ACGT, A-Z or A=3,C=2
    #[arg(long, value_name = "LIST")]
    #[arg(conflicts_with_all = DECK_FLAGS, conflicts_with_all = ["rules", "heads", "die"])]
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
        let race = Race::new(self.source.source(has_tosses)?, &self.patterns, ending)?;
        self.warn_of_other_letters(has_tosses);

        let odds = race.odds_with_progress(&out.progress())?;
        Ok(RaceReport::new(&race, &odds).write(self.output.format, out)?)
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
        if source.rules(has_tosses) != Rules::Coin {
            failure::say(
                "warning: H and T are read as red and black cards from a deck: type R and B for \
                 that, or leave out the rules and the deck for a coin",
            );
        } else if has_cards && source.rules.is_none() && source.heads.is_none() {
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

        let refuse = |cause: String| Err(Failure::BadInput(cause));
        match self.rules(has_tosses) {
            rules @ (Rules::Tricks | Rules::Cards) => refuse(format!(
                "a race cannot be scored by {rules}: use --rules ipsc, full-deck or coin, and \
                 --most-in N to count matches"
            )),
            Rules::Coin if self.names_a_deck() => refuse(
                "--rules coin tosses a coin, which has no deck: leave out --red, --black and --decks"
                    .into(),
            ),
            Rules::Coin => Ok(Source::coin(self.heads.unwrap_or(Coin::FAIR))),
            rules if self.heads.is_some() => refuse(format!(
                "--heads tosses a coin, but --rules {rules} deals cards: leave out one of them"
            )),
            Rules::Ipsc => Ok(Source::deck_less_patterns(self.deck()?)),
            Rules::FullDeck => Ok(Source::deck(self.deck()?)),
        }
    }

    fn rules(&self, has_tosses: bool) -> Rules {
        match self.rules {
            Some(RuleSet(rules)) => rules,
            None if self.heads.is_some() || (has_tosses && !self.names_a_deck()) => Rules::Coin,
            None => Rules::default(),
        }
    }

    fn names_a_deck(&self) -> bool {
        self.red.or(self.black).or(self.decks).is_some()
    }

    fn deck(&self) -> Result<Deck, Error> {
        match self.decks {
            Some(decks) => Deck::several(decks),
            None => Deck::new(
                self.red.unwrap_or(Deck::STANDARD.red()),
                self.black.unwrap_or(Deck::STANDARD.black()),
            ),
        }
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
        } => ([yvonne.pattern, zara.pattern], common),
        _ => return Ok(()),
    };
    if yvonne.k() == zara.k() {
        return Ok(());
    }

    let source = first_match_source(common)?;
    let patterns = [yvonne.to_string(), zara.to_string()];
    let advice = match Race::new(source, &patterns, Ending::FirstMatch) {
        Ok(race) => CommandLine::race(&race).to_string(),
        Err(_) => "oddsmith penney race --help".into(),
    };

    let cause = Error::UnequalLengths(yvonne.k(), zara.k());
    Err(Failure::BadInput(format!(
        "{cause}. A race finds the first match of any lengths:\n  {advice}"
    )))
}

fn first_match_source(common: &Common) -> Result<Source, Error> {
    let game = common.game.game()?;

    Ok(match game.deck() {
        None => Source::coin(common.game.heads.unwrap_or(Coin::FAIR)),
        Some(deck) if game.removes_patterns() => Source::deck_less_patterns(deck),
        Some(deck) => Source::deck(deck),
    })
}
