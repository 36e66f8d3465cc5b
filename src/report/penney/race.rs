//! The odds of a race.

use std::io::{self, Write};

use num_rational::BigRational;
use serde::Serialize;

use crate::penney::race::{Ending, Odds, Race};
use crate::probability::rounded;
use crate::report::json::JsonNumber;
use crate::report::{Chance, Columns, Format, Table, write_json};
use crate::text::grouped;

/// A table for people leaves fractions and percentages longer than this to CSV and JSON.
const LONGEST_FIGURE: usize = 64;

/// The decimals of the mean length, for scripts.
const MEAN_PLACES: usize = 10;

pub struct RaceReport {
    race: Race,
    odds: Odds,
}

#[derive(Serialize)]
struct RaceDocument {
    players: Vec<PlayerRow>,
    draw: Chance,
    mean_length: JsonNumber,
    mean_length_exact: String,
}

#[derive(Serialize)]
struct PlayerRow {
    pattern: String,
    win: Chance,
}

/// A player, with what holds for the whole race.
#[derive(Serialize)]
struct CsvRow {
    player: PlayerRow,
    draw: Chance,
    mean_length: String,
    mean_numerator: String,
    mean_denominator: String,
}

impl RaceReport {
    pub fn new(race: &Race, odds: &Odds) -> Self {
        Self {
            race: race.clone(),
            odds: odds.clone(),
        }
    }

    pub fn write(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        match format {
            Format::Table => self.write_table(out),
            Format::Csv => self.write_csv(out),
            Format::Json => write_json(&self.document(), out),
        }
    }

    fn players(&self) -> impl Iterator<Item = PlayerRow> {
        let players = self.race.patterns().into_iter().zip(&self.odds.wins);
        players.map(|(pattern, win)| PlayerRow {
            pattern,
            win: Chance(win.clone()),
        })
    }

    fn document(&self) -> RaceDocument {
        let mean = &self.odds.mean_length;
        RaceDocument {
            players: self.players().collect(),
            draw: Chance(self.odds.draw.clone()),
            mean_length: JsonNumber(short_decimal(mean, MEAN_PLACES)),
            mean_length_exact: format!("{}/{}", mean.numer(), mean.denom()),
        }
    }

    fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let columns = Columns::<CsvRow>::new()
            .text("pattern", None, |row| &row.player.pattern)
            .exact("win", None, |row| &row.player.win)
            .exact("draw", None, |row| &row.draw)
            .number("mean_length", None, |row| &row.mean_length)
            .number("mean_length_numerator", None, |row| &row.mean_numerator)
            .number("mean_length_denominator", None, |row| &row.mean_denominator);

        let mean = &self.odds.mean_length;
        let mean_length = rounded(mean, MEAN_PLACES);
        let [numerator, denominator] = [mean.numer(), mean.denom()].map(ToString::to_string);
        let rows = self.players().map(|player| CsvRow {
            player,
            draw: Chance(self.odds.draw.clone()),
            mean_length: mean_length.clone(),
            mean_numerator: numerator.clone(),
            mean_denominator: denominator.clone(),
        });
        Table::new(columns, rows).write(Format::Csv, out)
    }

    fn write_table(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}\n", self.heading())?;
        if self.is_a_wait() {
            return writeln!(out, "{}", self.mean_line());
        }

        let no_winner = (self.race.ending()).no_winner(self.race.source(), &self.race.patterns());
        let draw = PlayerRow {
            pattern: no_winner.into(),
            win: Chance(self.odds.draw.clone()),
        };
        let rows: Vec<_> = self.players().chain([draw]).collect();

        let is_short = |row: &PlayerRow| row.win.0.to_string().len() <= LONGEST_FIGURE;
        let has_fractions = rows.iter().all(is_short);
        if has_fractions {
            let columns = Columns::<PlayerRow>::new()
                .text(None, "result", |row| &row.pattern)
                .exact(None, "chance", |row| &row.win);
            Table::new(columns, rows).write(Format::Table, out)?;
        } else {
            let columns = Columns::<(String, String)>::new()
                .text(None, "result", |(result, _)| result)
                .number(None, "chance", |(_, percent)| percent);
            let in_short = |row: PlayerRow| (row.pattern, row.win.0.percent_within(LONGEST_FIGURE));
            Table::new(columns, rows.into_iter().map(in_short)).write(Format::Table, out)?;
        }

        writeln!(out, "\n{}", self.mean_line())?;
        if !has_fractions {
            writeln!(out, "The fractions are long: CSV and JSON have them.")?;
        }
        Ok(())
    }

    /// Whether a lone pattern is sure to come, so that the only question is when.
    fn is_a_wait(&self) -> bool {
        self.odds.wins.len() == 1 && self.race.longest_game().is_none()
    }

    fn heading(&self) -> String {
        let source = self.race.source();
        let noun = source.plural_noun();

        match self.race.ending() {
            Ending::FirstMatch if self.is_a_wait() => {
                format!("Wait for {} on {source}", self.race.patterns().concat())
            }
            Ending::FirstMatch => format!("First match on {source}"),
            Ending::Within(length) => {
                format!("First match within {} {noun} on {source}", grouped(length))
            }
            Ending::MostIn(length) => {
                format!("Most matches in {} {noun} on {source}", grouped(length))
            }
        }
    }

    fn mean_line(&self) -> String {
        let name = if self.is_a_wait() { "wait" } else { "length" };

        let mean = &self.odds.mean_length;
        let noun = self.race.source().plural_noun();
        if mean.is_integer() {
            return format!("Mean {name} in {noun}: {}", grouped(mean));
        }

        let line = format!("Mean {name} in {noun}: {}", grouped(rounded(mean, 2)));
        match mean.to_string() {
            exact if exact.len() <= LONGEST_FIGURE => format!("{line} ({exact})"),
            _ => line,
        }
    }
}

/// `value` to at most `places` decimals, and at least one.
fn short_decimal(value: &BigRational, places: usize) -> String {
    let text = rounded(value, places);
    let shortest = text.len() - (places - 1);
    text[..text.trim_end_matches('0').len().max(shortest)].into()
}
