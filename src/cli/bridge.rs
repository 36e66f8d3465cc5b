//! `oddsmith bridge`.

use std::io::Write;

use clap::{Args, Subcommand};

use super::{Failure, FormatArg, Next, Output, count, failure};
use crate::Probability;
use crate::bridge::{self, Claim, Distribution, Facts, Scale, Seat, Solver, Suit, Who};
use crate::probability::rounded;
use crate::report::Kind::Odds;
use crate::report::{Column, Format, Table, Value, bridge as report};
use crate::tui::{Launch, Tab};

#[derive(Args)]
#[command(args_conflicts_with_subcommands = true, after_help = include_str!("../../assets/help/bridge-examples.txt"))]
pub(super) struct Bridge {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    of: Of,
    #[command(flatten)]
    facts: FactArgs,
}

#[derive(Subcommand)]
enum Command {
    /// The puzzle's answers
    Odds(FormatArg),
    /// The distribution of high-card points
    Hcp {
        #[command(flatten)]
        of: Of,
        #[command(flatten)]
        common: Common,
    },
    /// The distribution of a suit's length
    Length {
        /// spades, hearts, diamonds or clubs
        suit: Suit,
        #[command(flatten)]
        of: Of,
        #[command(flatten)]
        common: Common,
    },
    /// A seat's hand patterns, likeliest first
    Shapes {
        /// The seat
        #[arg(long, value_name = "SEAT", default_value = "S")]
        of: Seat,
        #[command(flatten)]
        common: Common,
    },
    /// How the missing cards of a suit split between West and East
    Split {
        /// How many cards of the suit East-West hold
        #[arg(value_parser = count)]
        missing: usize,
        /// Vacant places of West and East [default: 13,13]
        #[arg(long, value_name = "W,E", value_parser = bridge::vacant_places, conflicts_with_all = ["suit", "hand", "given"])]
        vacant: Option<[usize; 2]>,
        /// The suit, to take the facts into account
        #[arg(long)]
        suit: Option<Suit>,
        #[command(flatten)]
        common: Common,
    },
    /// The chance that all the claims hold
    Chance {
        /// Such as "N: 15-17 balanced" or "NS: 25+, 8+ spades"
        #[arg(required = true, value_name = "CLAIM")]
        claims: Vec<Claim>,
        #[command(flatten)]
        common: Common,
    },
}

#[derive(Args)]
struct Of {
    /// A seat or a side: N, north, NS, e-w
    #[arg(long = "of", value_name = "WHO", default_value = "S")]
    who: Who,
}

#[derive(Args)]
struct Common {
    #[command(flatten)]
    facts: FactArgs,
    #[command(flatten)]
    output: FormatArg,
}

#[derive(Args)]
struct FactArgs {
    /// Known cards, South's by default: AQ852.K4.973.T62, or a PBN or LIN deal
    #[arg(long, value_name = "[SEAT:]CARDS", allow_hyphen_values = true)]
    hand: Vec<String>,
    /// Something known, such as "N: 15-17 balanced"
    #[arg(long, value_name = "CLAIM")]
    given: Vec<Claim>,
    /// The point scale [default: A=4,K=3,Q=2,J=1]
    #[arg(long, value_name = "SCALE")]
    points: Option<Scale>,
}

impl FactArgs {
    fn facts(&self) -> Result<Facts, bridge::Error> {
        let mut facts = Facts::default();
        self.hand.iter().try_for_each(|hand| facts.add_hand(hand))?;
        self.given
            .iter()
            .for_each(|claim| facts.add_claim(claim.clone()));
        facts.set_scale(self.points.unwrap_or_default());
        Ok(facts)
    }
}

pub(super) fn run(arguments: Bridge, out: &mut Output) -> Result<Next, Failure> {
    match arguments.command {
        None => {
            let (facts, who) = (arguments.facts.facts()?, arguments.of.who);
            return Ok(Next::Open(Box::new(Launch {
                tab: Tab::Bridge,
                facts,
                who,
                ..Launch::default()
            })));
        }
        Some(Command::Odds(output)) => {
            report::puzzle(&bridge::puzzle()?).write(output.format, out)?
        }
        Some(Command::Hcp { of, common }) => {
            let run = Run::new(&common, out)?;
            let points = run.solver.points(of.who)?;
            run.distribution(
                format!("Points of {}", of.who.name()),
                report::distribution(report::POINTS, &points),
                &points,
            )?;
        }
        Some(Command::Length { suit, of, common }) => {
            let run = Run::new(&common, out)?;
            let lengths = run.solver.length(of.who, suit)?;
            let title = format!("Length of {} in {suit}", of.who.name());
            run.distribution(
                title,
                report::distribution(report::LENGTHS, &lengths),
                &lengths,
            )?;
        }
        Some(Command::Shapes { of, common }) => {
            let run = Run::new(&common, out)?;
            let table = report::shapes(&run.solver.shapes(of)?);
            run.print(
                format!("Hand patterns of {}", of.name()),
                &table,
                vec![("rows", Value::List(table.records()))],
            )?;
        }
        Some(Command::Split {
            missing,
            vacant,
            suit,
            common,
        }) => Run::new(&common, out)?.split(missing, vacant, suit)?,
        Some(Command::Chance { claims, common }) => Run::new(&common, out)?.chance(&claims)?,
    }
    Ok(Next::Exit)
}

struct Run<'a> {
    facts: Facts,
    solver: Solver,
    format: Format,
    out: &'a mut Output,
}

impl<'a> Run<'a> {
    fn new(common: &Common, out: &'a mut Output) -> Result<Self, Failure> {
        let facts = common.facts.facts()?;
        Ok(Self {
            solver: Solver::with_progress(&facts, &out.progress()),
            facts,
            format: common.output.format,
            out,
        })
    }

    fn chance(self, claims: &[Claim]) -> Result<(), Failure> {
        const COLUMNS: &[Column] = &[Column::new("chance", "chance", Odds)];
        let chance = Value::Chance(self.solver.chance(claims)?);
        let claims: Vec<_> = claims.iter().map(Claim::to_string).collect();
        let table = Table::new(COLUMNS, [[chance.clone()]]);
        self.print(
            claims.join(" and "),
            &table,
            vec![("chance", chance), ("claims", Value::texts(claims))],
        )
    }

    fn split(
        self,
        missing: usize,
        vacant: Option<[usize; 2]>,
        suit: Option<Suit>,
    ) -> Result<(), Failure> {
        let (split, title) = match suit {
            Some(suit) => (
                self.solver.split(suit, missing)?,
                format!("Splits of {missing} missing {suit}"),
            ),
            None if self.facts.is_empty() => {
                let [west, east] = vacant.unwrap_or([13, 13]);
                let title = format!(
                    "Splits of {missing} missing, with vacant places West {west} and East {east}"
                );
                (bridge::split(missing, [west, east])?, title)
            }
            None => {
                return Err(Failure::BadInput(
                    "with --hand or --given, name the suit too: --suit spades".into(),
                ));
            }
        };
        let table = report::split(&split, missing as u32);
        self.print(title, &table, vec![("rows", Value::List(table.records()))])
    }

    fn distribution(
        self,
        title: String,
        table: Table,
        distribution: &Distribution,
    ) -> Result<(), Failure> {
        let mean = distribution.mean();
        let fields = vec![
            ("rows", Value::List(table.records())),
            ("mean", Value::Number(rounded(&mean, 15))),
            (
                "mean_exact",
                Value::Text(format!("{}/{}", mean.numer(), mean.denom())),
            ),
        ];
        self.print(
            format!("{title}, mean {}", rounded(&mean, 2)),
            &table,
            fields,
        )
    }

    /// Prints an answer with the facts as they were understood, and how likely they are.
    fn print(
        self,
        title: String,
        table: &Table,
        mut fields: Vec<(&'static str, Value)>,
    ) -> Result<(), Failure> {
        let understood = self.facts.describe();
        let likelihood = if self.facts.claims().is_empty() {
            Probability::ONE
        } else {
            self.solver.likelihood()?
        };
        match self.format {
            Format::Json => {
                fields.extend([
                    ("facts", Value::texts(understood)),
                    ("facts_chance", Value::Chance(likelihood)),
                ]);
                return Ok(Value::Record(fields).write_json(self.out)?);
            }
            Format::Csv => understood.iter().for_each(|fact| failure::say(fact)),
            Format::Table => {
                writeln!(self.out, "{title}")?;
                understood
                    .iter()
                    .try_for_each(|fact| writeln!(self.out, "  {fact}"))?;
                if let Some(one_in) = likelihood
                    .one_in()
                    .filter(|_| !self.facts.claims().is_empty())
                {
                    writeln!(
                        self.out,
                        "  The given claims hold in {} of deals, 1 in {one_in}",
                        likelihood.percent()
                    )?;
                }
                writeln!(self.out)?;
            }
        }
        Ok(table.write(self.format, self.out)?)
    }
}
