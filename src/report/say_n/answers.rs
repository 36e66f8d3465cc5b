//! What `say-n best` and `say-n table` print.

use std::io::{self, Write};

use serde::Serialize;

use crate::report::{Columns, Format, Table, write_json};
use crate::say_n::{Position, Solver, Variant, secret};
use crate::text::{counted, grouped, listed};

/// The winning numbers to say after `at`.
#[derive(Serialize)]
pub struct BestRow {
    n: u64,
    k: Option<u64>,
    at: u64,
    best: Option<u64>,
    /// The same as a string, since many JSON readers round numbers past 2^53.
    best_exact: Option<String>,
    winning: Vec<u64>,
    /// More than `winning` holds, when that is cut short.
    winning_count: u64,
    #[serde(skip)]
    winning_text: String,
    /// With steps 1 to K alone, any other winning move only passes N by more.
    #[serde(skip)]
    is_classic: bool,
    #[serde(skip)]
    can_move: bool,
}

impl BestRow {
    pub fn new(variant: &Variant, solver: &Solver, position: &Position) -> Self {
        let winning = solver.winning_moves(position);
        let spelled: Vec<_> = winning.iter().map(u64::to_string).collect();

        Self {
            n: variant.n(),
            k: variant.steps().k(),
            at: position.count(),
            best: winning.first().copied(),
            best_exact: spelled.first().cloned(),
            winning,
            winning_count: solver.count_winning_moves(position),
            winning_text: spelled.join(" "),
            is_classic: variant.is_classic(),
            can_move: variant.moves(position).next().is_some(),
        }
    }

    pub fn write(self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        match format {
            Format::Table => writeln!(out, "{}", self.for_people()),
            Format::Csv | Format::Json => Self::columns().write_one(self, format, out),
        }
    }

    fn columns() -> Columns<Self> {
        Columns::<Self>::new()
            .number("n", None, |row| &row.n)
            .number("k", None, |row| &row.k)
            .number("at", None, |row| &row.at)
            .number("best", None, |row| &row.best)
            .text("winning", None, |row| &row.winning_text)
            .number("winning_count", None, |row| &row.winning_count)
    }

    fn for_people(&self) -> String {
        match self.best {
            Some(best) if self.is_classic => best.to_string(),
            Some(_) => listed(&self.winning, "or"),
            None if !self.can_move && self.at == 0 => {
                "none: there is no legal first move, so go second".into()
            }
            None if !self.can_move => "none: there is no legal move, so the game is lost".into(),
            None if self.at == 0 => "none: every first move loses, so go second".into(),
            None => "none: every move from here loses against best play".into(),
        }
    }
}

/// A game's winning numbers, and their period.
#[derive(Serialize)]
pub struct WinningTable {
    period: Option<u64>,
    lead_in: Option<u64>,
    rule: String,
    /// Whether `rows` holds them all, and not only those nearest N.
    complete: bool,
    rows: Vec<WinningRow>,
    #[serde(skip)]
    variant: Variant,
    #[serde(skip)]
    depends_on_cards: bool,
}

#[derive(Serialize)]
struct WinningRow {
    number: u64,
    /// The same as a string, since many JSON readers round numbers past 2^53.
    number_exact: String,
    distance: u64,
    step: Option<u64>,
}

impl WinningTable {
    /// With the `limit` winning numbers that are nearest N.
    pub fn new(variant: &Variant, solver: &Solver, limit: usize) -> Self {
        let mut numbers = solver.winning_numbers();
        let nearest = numbers.by_ref().take(limit).map(|winning| WinningRow {
            number: winning.number,
            number_exact: winning.number.to_string(),
            distance: variant.n().saturating_sub(winning.number),
            step: winning.step,
        });
        let mut rows: Vec<_> = nearest.collect();
        rows.reverse();

        Self {
            period: solver.period().map(|period| period.length),
            lead_in: solver.period().map(|period| period.lead_in),
            rule: secret(solver),
            complete: numbers.next().is_none(),
            rows,
            variant: variant.clone(),
            depends_on_cards: solver.depends_on_cards(),
        }
    }

    pub fn write(self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        match format {
            Format::Json => return write_json(&self, out),
            Format::Table => writeln!(out, "{}\n", self.heading().join("\n"))?,
            Format::Csv => {}
        }

        let step_title = self.variant.no_repeat().then_some("Only by a step of");
        let columns = Columns::<WinningRow>::new()
            .number("number", "Winning number", |row| &row.number)
            .number("distance", "To go", |row| &row.distance)
            .number("step", step_title, |row| &row.step);
        Table::new(columns, self.rows).write(format, out)
    }

    fn heading(&self) -> Vec<String> {
        let mut lines = vec![self.variant.summary(), self.rule.clone()];

        if let Some((period, lead_in)) = self.period.zip(self.lead_in) {
            let period = grouped(period);
            lines.push(match lead_in {
                0 => format!("The period is {period}, with no lead-in."),
                _ => format!(
                    "The period is {period}, after a lead-in of {}.",
                    grouped(lead_in)
                ),
            });
        }

        if self.rows.first().is_some_and(|row| row.number == 0) {
            lines.push("0 is a winning number, so go second.".into());
        } else if self.depends_on_cards {
            lines.push("These first moves win.".into());
        }

        if !self.complete {
            let shown = counted(self.rows.len() as u64, "winning number");
            lines.push(format!("Showing the last {shown}; --limit shows more."));
        }
        lines
    }
}
