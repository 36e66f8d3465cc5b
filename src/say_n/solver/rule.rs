//! The winning numbers, in plain words.

use std::ops::RangeInclusive;

use super::{Method, Period, Solver, Worth};
use crate::text::{grouped, listed};

/// The most numbers or runs that one list in a simple rule holds.
const MOST_NAMED: usize = 8;

impl Solver {
    /// A sentence or two that give the winning numbers, or say that no simple rule does.
    pub(crate) fn rule(&self) -> String {
        let why_not = match self.method {
            Method::ClosedForm(game) if game.goal() < game.round() => {
                return format!("The only winning number is {}.", grouped(game.goal()));
            }
            Method::ClosedForm(game) => {
                let pattern = pattern(&[grouped(game.residue())], game.round());
                return format!("The winning numbers {pattern}.");
            }
            Method::Cards(_) => "it depends on the cards that are left",
            Method::Distances(_) => match self.simple_rule() {
                Some(rule) => return rule,
                None if self.period().is_none() => "no period has been found",
                None => "they are too scattered to name",
            },
        };
        format!("There is no simple rule for the winning numbers: {why_not}.")
    }

    fn simple_rule(&self) -> Option<String> {
        let n = self.variant.n();

        // A period is worth naming only if it comes round again within the game.
        let recurring = self
            .period()
            .filter(|period| period.lead_in + period.length <= n);
        let (mut rule, all_kinds_from) = match recurring {
            Some(period) => (
                self.periodic_rule(period)?,
                n + 1 - period.lead_in - period.length,
            ),
            None => (self.plain_list(0)?, 0),
        };

        if (all_kinds_from..n).any(|number| self.is_winning_number(number).is_none()) {
            rule += " Some others win if your step bars the only good reply.";
        }
        Some(rule)
    }

    fn periodic_rule(&self, Period { length, lead_in }: Period) -> Option<String> {
        let n = self.variant.n();
        let last_regular = n - lead_in;

        let residues = self.few_winning(0..=length - 1)?;
        if residues.is_empty() {
            return self.plain_list(last_regular + 1);
        }

        let pattern = pattern(&residues, length);
        if lead_in == 0 {
            return Some(format!("The winning numbers {pattern}."));
        }

        let rest = match &self.few_winning(last_regular + 1..=n)?[..] {
            [] => "there are none".into(),
            [only] if is_one_number(only) => format!("there is only {only}"),
            several => format!("they are {}", listed(several, "and")),
        };
        let end = grouped(last_regular);
        Some(format!(
            "Up to {end}, the winning numbers {pattern}; after that {rest}."
        ))
    }

    /// For a game that has no winning number below `lowest`.
    fn plain_list(&self, lowest: u64) -> Option<String> {
        Some(match &self.few_winning(lowest..=self.variant.n())?[..] {
            [] => "No number always wins.".into(),
            [only] if is_one_number(only) && self.variant.no_repeat() => {
                format!("The only number that always wins is {only}.")
            }
            [only] if is_one_number(only) => format!("The only winning number is {only}."),
            several => format!("The winning numbers are {}.", listed(several, "and")),
        })
    }

    /// Those of `numbers` that always win, as in `4` or `7 to 9`, unless there are too many to
    /// name.
    fn few_winning(&self, numbers: RangeInclusive<u64>) -> Option<Vec<String>> {
        let is_winning = |&number: &u64| self.worth(number) == Some(Worth::Wins);
        let mut winning = numbers.filter(is_winning).peekable();
        let mut names = Vec::new();

        while let Some(first) = winning.next() {
            let mut last = first;
            while let Some(next) = winning.next_if_eq(&(last + 1)) {
                last = next;
            }

            if last - first < 2 {
                names.extend((first..=last).map(grouped));
            } else {
                names.push(format!("{} to {}", grouped(first), grouped(last)));
            }
            if names.len() > MOST_NAMED {
                return None;
            }
        }
        Some(names)
    }
}

fn is_one_number(name: &str) -> bool {
    !name.contains(" to ")
}

fn pattern(residues: &[String], length: u64) -> String {
    let length = grouped(length);
    if residues == ["0"] {
        format!("are the multiples of {length}")
    } else {
        let residues = listed(residues, "or");
        format!("leave {residues} when divided by {length}")
    }
}
