//! The facts, said back as they were understood.

use std::io::{self, Write};

use serde::Serialize;

use crate::Probability;
use crate::bridge::{Claim, Error, Facts, Hand, Scale, Seat, Solver};
use crate::report::Chance;
use crate::report::command::CommandLine;
use crate::text::counted;

#[derive(Serialize)]
pub(crate) struct Understood {
    /// With the claims in notation.
    facts: Vec<String>,
    pub(crate) facts_in_words: Vec<String>,
    /// The chance of the given claims, once the known cards are dealt.
    facts_chance: Chance,
    #[serde(skip)]
    has_claims: bool,
}

impl Understood {
    pub(crate) fn of(facts: &Facts, solver: &Solver) -> Result<Self, Error> {
        let has_claims = !facts.claims().is_empty();
        let chance = if has_claims {
            solver.likelihood()?
        } else {
            Probability::ONE
        };

        Ok(Self {
            facts: lines(facts, Claim::to_string),
            facts_in_words: describe(facts),
            facts_chance: Chance(chance),
            has_claims,
        })
    }

    pub(crate) fn write_for_people(&self, out: &mut dyn Write) -> io::Result<()> {
        for fact in &self.facts_in_words {
            writeln!(out, "  {fact}")?;
        }

        let Chance(chance) = &self.facts_chance;
        if self.has_claims
            && let Some(one_in) = chance.one_in()
        {
            let percent = chance.percent();
            writeln!(
                out,
                "  The given claims hold in {percent} of deals, 1 in {one_in}"
            )?;
        }
        Ok(())
    }
}

/// A line for each hand, claim and unusual scale.
pub(crate) fn describe(facts: &Facts) -> Vec<String> {
    lines(facts, |claim| format!("that {}", claim.in_words()))
}

fn lines(facts: &Facts, spelled: fn(&Claim) -> String) -> Vec<String> {
    let hands = facts
        .known_hands()
        .map(|(seat, hand)| describe_hand(seat, hand, facts.scale()));
    let claims = facts
        .claims()
        .iter()
        .map(|claim| format!("Given {}", spelled(claim)));
    let scale = facts
        .unusual_scale()
        .map(|scale| format!("Points are {scale}"));

    hands.chain(claims).chain(scale).collect()
}

fn describe_hand(seat: Seat, hand: Hand, scale: Scale) -> String {
    let points = counted(hand.points(scale), "point");
    let size = if hand.is_full() {
        hand.lengths().to_string()
    } else {
        format!("only {} of {} cards known", hand.len(), Hand::FULL)
    };
    format!("{} holds {hand} ({points}, {size})", seat.name())
}

/// `command` with the options that give `facts`. An `x` stays one, since a card in its place would
/// let a claim name the spot cards of that suit.
pub(super) fn with_facts(command: CommandLine, facts: &Facts) -> CommandLine {
    let hands = facts
        .known_hands()
        .map(|(seat, _)| format!("{seat}:{}", facts.spelled_hand(seat)));

    command
        .options("--hand", hands)
        .options("--given", facts.claims())
        .options("--points", facts.unusual_scale())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn facts_repeat_what_was_understood() {
        let mut facts = Facts::default();
        facts.add_hand("ak...").unwrap();
        facts.add_claim("n:3+".parse().unwrap());
        facts.set_scale("2-1".parse().unwrap());

        assert_eq!(
            describe(&facts),
            [
                "South holds AK... (3 points, only 2 of 13 cards known)",
                "Given that North has 3 or more points",
                "Points are A=2,K=1"
            ]
        );
        assert_eq!(
            with_facts(CommandLine::new("bridge", "hcp"), &facts).to_string(),
            "oddsmith bridge hcp --hand S:AK... --given 'N: 3+ hcp' --points 'A=2,K=1'"
        );
    }

    #[test]
    fn a_command_keeps_each_x() {
        let mut facts = Facts::default();
        facts.add_hand("N:AQxx.K9x..").unwrap();

        assert_eq!(
            with_facts(CommandLine::new("bridge", "hcp"), &facts).to_string(),
            "oddsmith bridge hcp --hand N:AQxx.K9x.."
        );
    }
}
