//! The arguments that choose a game: its rules, and its deck or coin.

use std::sync::LazyLock;

use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};

use crate::cli::args::count;
use crate::cli::failure::Failure;
use crate::penney::race::Source;
use crate::penney::{Coin, Deck, Error, Game, Letters, Rules};

#[derive(Args, Clone, Copy)]
pub struct GameArgs {
    /// The rule set [default: ipsc, or coin with --heads or for patterns in H and T]
    #[arg(long, value_enum, ignore_case = true)]
    pub rules: Option<RuleSet>,
    /// Red cards in the deck [default: 26]
    #[arg(long, value_name = "R", value_parser = count)]
    pub red: Option<usize>,
    /// Black cards in the deck [default: 26]
    #[arg(long, value_name = "B", value_parser = count)]
    pub black: Option<usize>,
    /// Standard decks shuffled together, up to 8
    #[arg(long, value_name = "D", value_parser = count, conflicts_with_all = ["red", "black"])]
    pub decks: Option<usize>,
    /// Toss a bent coin with this chance of heads: 0.7, 70% or 7/10
    #[arg(long, value_name = "P", allow_hyphen_values = true)]
    pub heads: Option<Coin>,
}

impl GameArgs {
    pub fn rules(&self) -> Rules {
        match (self.rules, self.heads) {
            (Some(RuleSet(rules)), _) => rules,
            (None, Some(_)) => Rules::Coin,
            (None, None) => Rules::default(),
        }
    }

    /// These flags, with a coin for patterns in H and T unless they choose a source themselves.
    pub fn with_letters(mut self, letters: Letters) -> Result<Self, Error> {
        if self.rules.is_some() || self.heads.is_some() || self.names_a_deck() {
            return Ok(self);
        }

        letters.check_unmixed()?;
        if letters == Letters::Tosses {
            self.rules = Some(RuleSet(Rules::Coin));
        }
        Ok(self)
    }

    fn names_a_deck(&self) -> bool {
        self.red.or(self.black).or(self.decks).is_some()
    }

    pub fn deck(&self) -> Result<Deck, Error> {
        match self.decks {
            Some(decks) => Deck::several(decks),
            None => Deck::new(
                self.red.unwrap_or(Deck::STANDARD.red()),
                self.black.unwrap_or(Deck::STANDARD.black()),
            ),
        }
    }

    /// The coin, if one is tossed. No flag for cards may come with it.
    pub fn coin(&self) -> Result<Option<Coin>, Error> {
        if self.heads.is_none() {
            return self.fair_coin();
        }

        let rules = self.rules();
        if rules != Rules::Coin {
            return Err(Error::Coin(format!(
                "--heads tosses a coin, but --rules {rules} deals cards: leave out one of them"
            )));
        }
        if self.names_a_deck() {
            return Err(Error::Coin(
                "--heads tosses a coin, which has no deck: leave out --red, --black and --decks"
                    .into(),
            ));
        }
        Ok(self.heads)
    }

    fn fair_coin(&self) -> Result<Option<Coin>, Error> {
        if self.rules() != Rules::Coin {
            return Ok(None);
        }
        if self.deck()? != Deck::STANDARD {
            return Err(Error::Coin(
                "--rules coin tosses a coin, which has no deck: leave out --red, --black and \
                 --decks for a coin, or use --rules full-deck for that deck"
                    .into(),
            ));
        }
        Ok(Some(Coin::FAIR))
    }

    pub fn game(&self) -> Result<Game, Error> {
        match self.coin()? {
            Some(coin) => Game::tossing(coin),
            None => Ok(Game::new(self.rules(), self.deck()?)),
        }
    }

    pub fn race_source(&self) -> Result<Source, Failure> {
        match (self.coin()?, self.rules()) {
            (Some(coin), _) => Ok(Source::coin(coin)),
            (None, rules) if !rules.scoring().keeps_score() => Ok(self.game()?.source()),
            (None, rules) => Err(Failure::BadInput(format!(
                "a race cannot be scored by {rules}: use --rules ipsc, full-deck or coin, and \
                 --most-in N to count matches"
            ))),
        }
    }

    /// These flags, but for the scoring, which a race refuses.
    pub fn for_a_race(mut self) -> Self {
        if self.rules().scoring().keeps_score() {
            self.rules = Some(RuleSet(Rules::FullDeck));
        }
        self
    }

    /// The flags that were given, each followed by its value.
    pub fn words(&self) -> impl Iterator<Item = String> {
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

/// Keeps clap out of the library's public types.
#[derive(Clone, Copy)]
pub struct RuleSet(pub Rules);

impl ValueEnum for RuleSet {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: LazyLock<[RuleSet; Rules::ALL.len()]> =
            LazyLock::new(|| Rules::ALL.map(RuleSet));
        &*ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.0.name()).help(self.0.summary()))
    }
}
