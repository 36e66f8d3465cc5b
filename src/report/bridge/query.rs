//! The questions that the bridge commands ask, and the command line for each.

use super::facts::with_facts;
use crate::bridge::{Card, Claim, Facts, Seat, Suit, VacantPlaces, Who};
use crate::report::command::CommandLine;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Query {
    Points(Who),
    Controls(Who),
    Losers(Who),
    Length(Who, Suit),
    Shapes(Seat),
    Calls(Seat),
    Split { missing: usize, basis: SplitBasis },
    Chance(Vec<Claim>),
    Places(Vec<Card>),
}

/// What the chances of a split are worked out from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SplitBasis {
    /// The facts, for this suit.
    Facts(Suit),
    /// These vacant places alone.
    Vacant(VacantPlaces),
}

impl Query {
    pub fn command_name(&self) -> &'static str {
        match self {
            Self::Points(_) => "hcp",
            Self::Controls(_) => "controls",
            Self::Losers(_) => "losers",
            Self::Length(..) => "length",
            Self::Shapes(_) => "shapes",
            Self::Calls(_) => "system",
            Self::Split { .. } => "split",
            Self::Chance(_) => "chance",
            Self::Places(_) => "where",
        }
    }

    /// The command that asks this, given `facts`.
    fn command_line(&self, facts: &Facts) -> CommandLine {
        let command = CommandLine::new("bridge", self.command_name());
        let command = match self {
            Self::Points(who) | Self::Controls(who) | Self::Losers(who) => {
                command.option("--of", who)
            }
            Self::Length(who, suit) => command.argument(suit).option("--of", who),
            Self::Shapes(seat) | Self::Calls(seat) => command.option("--of", seat),
            Self::Chance(claims) => command.arguments(claims),
            Self::Places(cards) if *cards == facts.missing_honours() => command,
            Self::Places(cards) => command.arguments(cards),
            Self::Split { missing, basis } => {
                let command = command.argument(missing);
                match basis {
                    SplitBasis::Facts(suit) => command.option("--suit", suit),
                    SplitBasis::Vacant(VacantPlaces { west, east }) => {
                        return command.option("--vacant", format!("{west},{east}"));
                    }
                }
            }
        };
        with_facts(command, facts)
    }

    /// The same, and then the command that gives the chance of the claims `asked`, if any are.
    pub fn command_line_with_chance(&self, facts: &Facts, asked: &[Claim]) -> String {
        let own = self.command_line(facts);
        if asked.is_empty() {
            return own.to_string();
        }
        format!(
            "{own} && {}",
            Self::Chance(asked.into()).command_line(facts)
        )
    }

    pub fn is_about_calls(&self) -> bool {
        match self {
            Self::Chance(claims) => claims.iter().any(Claim::names_a_call),
            other => matches!(other, Self::Calls(_)),
        }
    }

    /// What the answer shows, as the app and the table for people say it.
    pub fn heading(&self, has_usual_scale: bool) -> String {
        match *self {
            Self::Points(who) if has_usual_scale => {
                format!("How many high-card points {}", holds(who))
            }
            Self::Points(who) => format!("How many points {}", holds(who)),
            Self::Controls(who) => format!("How many controls {}", holds(who)),
            Self::Losers(who) => format!("How many losers {}", holds(who)),
            Self::Length(who, suit) => format!("How many {suit} {}", holds(who)),
            Self::Shapes(seat) => format!("{}'s shapes, likeliest first", seat.name()),
            Self::Calls(seat) => format!("How often {} makes each opening call", seat.name()),
            Self::Split { .. } | Self::Chance(_) | Self::Places(_) => self.title(),
        }
    }

    /// The question in JSON, which scripts may rely on.
    pub fn title(&self) -> String {
        match self {
            Self::Points(who) => format!("Points of {}", who.name()),
            Self::Controls(who) => format!("Controls of {}", who.name()),
            Self::Losers(who) => format!("Losers of {}", who.name()),
            Self::Places(_) => "Who holds each card".into(),
            Self::Length(who, suit) => format!("Length of {} in {suit}", who.name()),
            Self::Calls(seat) => format!("Opening calls of {}", seat.name()),
            Self::Shapes(seat) => format!("Hand patterns of {}", seat.name()),
            Self::Split { missing, basis } => match basis {
                SplitBasis::Facts(suit) => format!("Splits of {missing} missing {suit}"),
                SplitBasis::Vacant(VacantPlaces { west, east }) => format!(
                    "Splits of {missing} missing, with vacant places West {west} and East {east}"
                ),
            },
            Self::Chance(claims) => {
                let claims: Vec<_> = claims.iter().map(Claim::in_words).collect();
                format!("The chance that {}", claims.join("; "))
            }
        }
    }
}

/// `North holds`, `North and South hold together`.
fn holds(who: Who) -> String {
    match who {
        Who::NORTH_SOUTH => "North and South hold together".into(),
        Who::EAST_WEST => "East and West hold together".into(),
        seat => format!("{} holds", seat.name()),
    }
}
