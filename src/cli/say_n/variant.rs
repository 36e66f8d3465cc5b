//! The arguments that set up a variant.

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::cli::args::{Parsed, count_within};
use crate::cli::failure::Failure;
use crate::cli::underlined::Underlined;
use crate::say_n::{Error, Finish, NAMED_GAMES, NamedGame, Steps, Variant};
use crate::text::whole_number;

/// The flags that a named game stands in for.
const RULES: [&str; 7] = [
    "n",
    "k",
    "steps",
    "reach_wins",
    "exact",
    "no_repeat",
    "each",
];

#[derive(Args)]
pub struct VariantArgs {
    /// The number that ends the game, up to 10^18
    #[arg(short, value_parser = whole_number)]
    n: Option<u64>,
    /// The most that a turn may add, up to 10^18 [default: 3]
    #[arg(short, value_parser = whole_number)]
    k: Option<u64>,
    /// What a turn may add, such as 1,3,4 or 2..5
    #[arg(long, value_parser = steps, conflicts_with = "k")]
    steps: Option<Steps>,
    /// Saying N or more wins
    #[arg(long)]
    reach_wins: bool,
    /// Saying N wins, and nobody may pass it
    #[arg(long, conflicts_with = "reach_wins")]
    exact: bool,
    /// Nobody may use the step that the opponent just used
    #[arg(long)]
    no_repeat: bool,
    /// Every step is a card, and the players share C of each
    #[arg(long, value_name = "C", value_parser = cards)]
    each: Option<u32>,
    /// A well-known game, in place of N and the rules
    #[arg(long, value_name = "NAME", value_parser = named_games(), ignore_case = true)]
    #[arg(conflicts_with_all = RULES)]
    game: Option<&'static NamedGame>,
}

impl VariantArgs {
    /// For the app, which chooses a game unless some rule is given.
    pub fn if_given(&self) -> Result<Option<Variant>, Error> {
        let variant = self.or_classic()?;
        let is_spelled_out =
            self.game.is_some() || self.n.or(self.k).is_some() || self.steps.is_some();
        Ok((is_spelled_out || variant != Variant::default()).then_some(variant))
    }

    fn or_classic(&self) -> Result<Variant, Error> {
        if let Some(named) = self.game {
            return Ok(named.variant.clone());
        }

        let n = self.n.unwrap_or(Variant::default().n());
        let k = self.k.unwrap_or(Variant::default().steps().largest());
        let steps = self.steps.clone().unwrap_or(Steps::up_to(k));
        Variant::new(n, steps)?
            .with_finish(self.finish())
            .with_limits(self.no_repeat, self.each)
    }

    pub fn required(&self) -> Result<Variant, Failure> {
        if self.n.is_none() && self.game.is_none() {
            let cause = "no game is given: add -n N, or --game NAME";
            return Err(Failure::BadInput(cause.into()));
        }

        Ok(self.or_classic()?)
    }

    fn finish(&self) -> Finish {
        if self.exact {
            Finish::Exact
        } else if self.reach_wins {
            Finish::ReachWins
        } else {
            Finish::ReachLoses
        }
    }
}

fn steps(text: &str) -> Parsed<Steps> {
    Steps::read(text).map_err(|mistake| Underlined::new("list of steps", text, mistake).into())
}

fn cards(text: &str) -> Parsed<u32> {
    Ok(count_within(text, 1..=u32::MAX as usize)?.try_into()?)
}

fn named_games() -> impl TypedValueParser<Value = &'static NamedGame> {
    let offered = NAMED_GAMES
        .iter()
        .map(|named| PossibleValue::new(named.id).help(named.about));

    PossibleValuesParser::new(offered).try_map(|id| {
        let mut games = NAMED_GAMES.iter();
        let named = games.find(|named| named.id.eq_ignore_ascii_case(&id));
        named.ok_or("no game has that name")
    })
}
