//! The winning numbers, in plain words.

use super::{Method, Period, Solver, Worth};
use crate::text::{grouped, listed};

/// The most numbers that one list in a simple rule holds.
const MOST_NAMED: usize = 8;

impl Solver {
    /// A sentence or two that give the winning numbers, or say that no simple rule does.
    pub(crate) fn rule(&self) -> String {
        if let Method::ClosedForm(game) = self.method {
            let pattern = pattern(&[game.residue()], game.round());
            return format!("The winning numbers {pattern}.");
        }

        let why_not = match self.period() {
            _ if self.variant.cards().is_some() => "it depends on the cards that are left".into(),
            None => "no period has been found".into(),
            Some(period) => match self.periodic_rule(period) {
                Some(rule) => return rule,
                None => repetition(period),
            },
        };
        format!("There is no simple rule for the winning numbers: {why_not}.")
    }

    fn periodic_rule(&self, Period { length, lead_in }: Period) -> Option<String> {
        let n = self.variant.n();
        let last_regular = n.checked_sub(lead_in)?;
        let one_period = last_regular.saturating_sub(length - 1)..=last_regular;

        let regular = self.few_winning(one_period.clone())?;
        let mut residues: Vec<_> = regular.iter().map(|number| number % length).collect();
        residues.sort_unstable();
        if residues.is_empty() {
            return None;
        }

        let pattern = pattern(&residues, length);
        let mut rule = if lead_in == 0 {
            format!("The winning numbers {pattern}.")
        } else {
            let rest = match &self.few_winning(last_regular + 1..=n)?[..] {
                [] => "there are none".into(),
                [only] => format!("there is only {}", grouped(only)),
                several => format!("they are {}", listed(several.iter().map(grouped), "and")),
            };
            let end = grouped(last_regular);
            format!("Up to {end}, the winning numbers {pattern}; after that {rest}.")
        };

        let mut all_kinds = *one_period.start()..n;
        if all_kinds.any(|number| self.is_winning_number(number).is_none()) {
            rule += " Some others win if your step bars the only good reply.";
        }
        Some(rule)
    }

    /// Those of `numbers` that always win, unless there are too many to name.
    fn few_winning(&self, numbers: impl Iterator<Item = u64>) -> Option<Vec<u64>> {
        let winning = numbers.filter(|&number| self.worth(number) == Some(Worth::Wins));
        let few: Vec<_> = winning.take(MOST_NAMED + 1).collect();
        (few.len() <= MOST_NAMED).then_some(few)
    }
}

fn pattern(residues: &[u64], length: u64) -> String {
    let length = grouped(length);
    if residues == [0] {
        format!("are the multiples of {length}")
    } else {
        let residues = listed(residues.iter().map(grouped), "or");
        format!("leave {residues} when divided by {length}")
    }
}

fn repetition(Period { length, lead_in }: Period) -> String {
    let repeats = format!("their pattern has a period of {}", grouped(length));
    if lead_in == 0 {
        repeats
    } else {
        format!("{repeats}, from {} below N downwards", grouped(lead_in))
    }
}
