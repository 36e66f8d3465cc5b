//! The winning numbers, in plain words.

use std::ops::RangeInclusive;

use super::solver::{Period, Solver, Worth};
use crate::text::{grouped, listed};

/// The most numbers or runs that one list in a simple rule holds.
const MOST_NAMED: usize = 8;

/// A sentence or two that give the winning numbers, or say that no simple rule does.
pub fn secret(solver: &Solver) -> String {
    if let Some(form) = solver.closed_form() {
        return if form.goal < form.round {
            format!("The only winning number is {}.", grouped(form.goal))
        } else {
            let pattern = pattern(&[grouped(form.residue())], form.round);
            format!("The winning numbers {pattern}.")
        };
    }

    let why_not = if solver.depends_on_cards() {
        "it depends on the cards that are left"
    } else if let Some(rule) = simple_rule(solver) {
        return rule;
    } else if solver.period().is_none() {
        "no period has been found"
    } else {
        "they are too scattered to name"
    };
    format!("There is no simple rule for the winning numbers: {why_not}.")
}

fn simple_rule(solver: &Solver) -> Option<String> {
    let n = solver.variant().n();

    // A period is worth naming only if it comes round again within the game.
    let recurring = solver
        .period()
        .filter(|period| period.lead_in + period.length <= n);
    let (mut rule, all_kinds_from) = match recurring {
        Some(period) => (
            periodic_rule(solver, period)?,
            n + 1 - period.lead_in - period.length,
        ),
        None => (plain_list(solver, 0)?, 0),
    };

    if (all_kinds_from..n).any(|number| solver.is_winning_number(number).is_none()) {
        rule += " Some others win if your step bars the only good reply.";
    }
    Some(rule)
}

fn periodic_rule(solver: &Solver, Period { length, lead_in }: Period) -> Option<String> {
    let n = solver.variant().n();
    let last_regular = n - lead_in;

    let length = shortest_round(solver, length);
    let residues = few_winning(solver, 0..=length - 1)?;
    if residues.is_empty() {
        return plain_list(solver, last_regular + 1);
    }

    // The lead-in may differ only in the numbers that win by one step, which the rule does not name.
    let pattern = pattern(&residues, length);
    let breaks_pattern =
        |&number: &u64| always_wins(solver, number) != always_wins(solver, number % length);
    let Some(exception) = (last_regular + 1..=n).find(breaks_pattern) else {
        return Some(format!("The winning numbers {pattern}."));
    };

    let rest = match &few_winning(solver, exception..=n)?[..] {
        [] => "there are none".into(),
        [only] if is_one_number(only) => format!("there is only {only}"),
        several => format!("they are {}", listed(several, "and")),
    };
    let end = grouped(exception - 1);
    Some(format!(
        "Up to {end}, the winning numbers {pattern}; after that {rest}."
    ))
}

/// The numbers that always win may come round several times within one `period`.
fn shortest_round(solver: &Solver, period: u64) -> u64 {
    let small = (1..=period.isqrt()).filter(|&divisor| period.is_multiple_of(divisor));
    let mut divisors = small
        .clone()
        .chain(small.rev().map(|divisor| period / divisor));
    let comes_round = |&round: &u64| {
        (round..period)
            .all(|number| always_wins(solver, number) == always_wins(solver, number - round))
    };
    divisors.find(comes_round).unwrap_or(period)
}

fn always_wins(solver: &Solver, number: u64) -> bool {
    solver.worth(number) == Some(Worth::Wins)
}

/// For a game that has no winning number below `lowest`.
fn plain_list(solver: &Solver, lowest: u64) -> Option<String> {
    Some(
        match &few_winning(solver, lowest..=solver.variant().n())?[..] {
            [] => "No number always wins.".into(),
            [only] if is_one_number(only) && solver.variant().no_repeat() => {
                format!("The only number that always wins is {only}.")
            }
            [only] if is_one_number(only) => format!("The only winning number is {only}."),
            several => format!("The winning numbers are {}.", listed(several, "and")),
        },
    )
}

/// Those of `numbers` that always win, as in `4` or `7 to 9`, unless there are too many to
/// name.
fn few_winning(solver: &Solver, numbers: RangeInclusive<u64>) -> Option<Vec<String>> {
    let mut winning = numbers
        .filter(|&number| always_wins(solver, number))
        .peekable();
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
