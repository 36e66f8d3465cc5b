//! The facts, said back as they were understood.

use std::io::{self, Write};

use serde::Serialize;

use crate::Probability;
use crate::bridge::{Claim, Error, Facts, Hand, Seat, Solver, System};
use crate::report::Chance;
use crate::report::command::CommandLine;
use crate::text::counted;

#[derive(Serialize)]
pub struct Understood {
    /// With the claims in notation.
    facts: Vec<String>,
    pub facts_in_words: Vec<String>,
    /// The chance of the given claims, once the known cards are dealt.
    facts_chance: Chance,
    #[serde(skip)]
    has_claims: bool,
    #[serde(skip)]
    pub(super) has_usual_scale: bool,
}

impl Understood {
    pub fn of(facts: &Facts, solver: &Solver) -> Result<Self, Error> {
        let has_claims = !facts.claims().is_empty();
        let chance = if has_claims {
            solver.likelihood()?
        } else {
            Probability::ONE
        };

        Ok(Self {
            has_usual_scale: facts.unusual_scale().is_none(),
            facts: lines(facts, Claim::to_string),
            facts_in_words: describe(facts),
            facts_chance: Chance(chance),
            has_claims,
        })
    }

    /// The same for a question about calls, which needs the system though no fact does.
    pub fn with_system(mut self, system: &System) -> Self {
        let line = describe_system(system);
        if !self.facts.contains(&line) {
            self.facts.push(line.clone());
            self.facts_in_words.push(line);
        }
        self
    }

    pub fn write_for_people(&self, out: &mut dyn Write) -> io::Result<()> {
        for fact in &self.facts_in_words {
            writeln!(out, "  {fact}")?;
        }

        let Chance(chance) = &self.facts_chance;
        if self.has_claims {
            let (percent, odds) = (chance.percent_for_people(usize::MAX), chance.odds());
            writeln!(out, "  The facts fit {percent} of deals, {odds}")?;
        }
        Ok(())
    }
}

/// A line for each hand, claim and unusual scale, and for the system if a claim names a call.
pub fn describe(facts: &Facts) -> Vec<String> {
    lines(facts, |claim| format!("that {}", claim.in_words()))
}

fn lines(facts: &Facts, spelled: fn(&Claim) -> String) -> Vec<String> {
    let hands = facts
        .known_hands()
        .map(|(seat, _)| describe_hand(facts, seat));
    let claims = facts
        .claims()
        .iter()
        .map(|claim| format!("Given {}", spelled(claim)));
    let scale = facts
        .unusual_scale()
        .map(|scale| format!("Points are {scale}"));

    let has_calls = facts.claims().iter().any(Claim::names_a_call);
    let system = has_calls.then(|| describe_system(facts.system()));

    hands.chain(claims).chain(scale).chain(system).collect()
}

fn describe_system(system: &System) -> String {
    format!("Calls are by {}", system.title())
}

fn describe_hand(facts: &Facts, seat: Seat) -> String {
    let hand = facts.hand(seat);
    let points = counted(hand.points(facts.scale()), "point");
    let size = if hand.is_full() {
        hand.lengths().to_string()
    } else {
        format!("only {} of {} cards known", hand.len(), Hand::FULL)
    };
    let cards = facts.spelled_hand(seat);
    format!("{} holds {cards} ({points}, {size})", seat.name())
}

/// `command` with the options that give `facts`. An `x` stays one, since a card in its place would
/// let a claim name the spot cards of that suit.
pub fn with_facts(command: CommandLine, facts: &Facts) -> CommandLine {
    let mut hands = Vec::new();
    let mut claims = Vec::new();
    for (seat, hand) in facts.known_hands() {
        // `--hand` refuses a lone suit, which here is only some known cards.
        match facts.lone_suit(seat) {
            Some(suit) => claims.push(format!(
                "{seat}: has {}{}",
                suit.symbol(),
                hand.holding(suit)
            )),
            None => hands.push(format!("{seat}:{}", facts.spelled_hand(seat))),
        }
    }
    claims.extend(facts.claims_beyond_hands().map(ToString::to_string));

    let system = Some(facts.system()).filter(|&system| *system != System::default());
    command
        .options("--hand", hands)
        .options("--given", claims)
        .options("--points", facts.unusual_scale())
        .options("--system", system.map(System::name))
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
        assert!(describe(&facts)[0].starts_with("North holds AQxx.K9x.. "));
    }

    #[test]
    fn a_command_gives_a_lone_suit_as_known_cards() {
        let mut facts = Facts::default();
        facts.add_hand("N:Q4... S:AKx...").unwrap();

        assert_eq!(
            with_facts(CommandLine::new("bridge", "hcp"), &facts).to_string(),
            "oddsmith bridge hcp --hand S:AKx... --given 'N: has ♠Q4'"
        );
    }
}
