//! The matrix as a grid, for people.

use std::io::{self, Write};

use super::pairs::{Detail, zaras_odds};
use crate::penney::{Error, Game, Outcome, Pair, Pattern, Solver};

/// Room for `99.99`, or a pattern, and the gap.
fn least_cell_width(k: usize) -> usize {
    k.max(5) + 2
}

/// One grid's heading, and what it says of a pair.
struct Layer {
    heading: String,
    figure: fn(&Outcome) -> String,
}

impl Layer {
    fn chance() -> Self {
        Self {
            heading: "Yvonne's chance, %".into(),
            figure: |outcome| outcome.chance.percent_fixed(2),
        }
    }

    fn cells(&self, outcomes: &[Option<Outcome>]) -> Vec<String> {
        outcomes
            .iter()
            .map(|outcome| outcome.as_ref().map_or(".".into(), self.figure))
            .collect()
    }
}

fn layers(game: Game, detail: Detail) -> Vec<Layer> {
    let layer = |heading: &str, figure| Layer {
        heading: heading.into(),
        figure,
    };
    let chance = Layer::chance();
    let win = layer("Yvonne wins, %", |outcome| outcome.win.percent_plain(2));
    let loss = layer("Zara wins, %", |outcome| outcome.loss.percent_plain(2));
    let odds = layer("Zara's odds, to 1", |outcome| {
        zaras_odds(outcome, 2).unwrap_or("-".into())
    });
    let draw = game.has_draws().then(|| {
        layer(
            &format!("Nobody wins ({}), %", game.draw_name()),
            |outcome| outcome.draw.percent_plain(2),
        )
    });

    match detail {
        Detail::ChanceOnly => vec![chance],
        Detail::Endings => [chance, win, loss].into_iter().chain(draw).collect(),
        Detail::ZarasSide => [loss, win].into_iter().chain(draw).chain([odds]).collect(),
    }
}

/// Writes the matrix as grids, if they suit it and fit `width`, and says whether it did.
pub fn write_grids<E>(
    solver: &Solver,
    detail: Detail,
    width: usize,
    out: &mut dyn Write,
) -> Result<bool, E>
where
    E: From<Error> + From<io::Error>,
{
    let k = solver.k();
    if k + solver.game().playable(k).len() * least_cell_width(k) > width {
        return Ok(false);
    }

    if solver.has_slow_pairs() {
        // The other figures have no fixed width, so their grids would wait for the last pair.
        let streams = detail == Detail::ChanceOnly;
        if streams {
            stream_chances::<E>(solver, out)?;
        }
        return Ok(streams);
    }

    let Some(text) = grids(solver, detail, width)? else {
        return Ok(false);
    };
    out.write_all(text.as_bytes())?;
    Ok(true)
}

fn introduction(game: Game) -> String {
    format!(
        "Game: {}.\nYvonne's patterns run down and Zara's across. A dot is no legal pair.\n",
        game.in_words()
    )
}

/// Writes the grid of chances a line at a time.
fn stream_chances<E>(solver: &Solver, out: &mut dyn Write) -> Result<(), E>
where
    E: From<Error> + From<io::Error>,
{
    let game = solver.game();
    let k = solver.k();
    let patterns: Vec<_> = game.playable(k).iter().collect();
    let names: Vec<_> = patterns.iter().map(|&zara| game.spell(zara)).collect();
    let width = least_cell_width(k);
    let layer = Layer::chance();

    writeln!(out, "{}\n{}", introduction(game), layer.heading)?;
    out.write_all(line(&" ".repeat(k), &names, width).as_bytes())?;

    solver.progress().begin((patterns.len() as u64).pow(2));
    for (&yvonne, name) in patterns.iter().zip(&names) {
        out.flush()?;

        let pairs: Vec<_> = patterns.iter().map(|&zara| Pair { yvonne, zara }).collect();
        let cells = layer.cells(&solver.outcomes(&pairs)?);
        out.write_all(line(name, &cells, width).as_bytes())?;
    }
    Ok(())
}

/// A grid for each figure that `detail` asks for, or `None` if one would be wider than `width`.
fn grids(solver: &Solver, detail: Detail, width: usize) -> Result<Option<String>, Error> {
    let game = solver.game();
    let playable = game.playable(solver.k());

    let patterns: Vec<_> = playable.iter().collect();
    let row = |&yvonne| patterns.iter().map(move |&zara| Pair { yvonne, zara });
    let pairs: Vec<_> = patterns.iter().flat_map(row).collect();
    solver.progress().begin(pairs.len() as u64);
    let outcomes = solver.outcomes(&pairs)?;

    let mut text = introduction(game);
    for layer in layers(game, detail) {
        let grid = grid(game, &patterns, &layer.cells(&outcomes));
        if grid.lines().any(|line| line.len() > width) {
            return Ok(None);
        }
        text += &format!("\n{}\n{grid}", layer.heading);
    }
    Ok(Some(text))
}

fn grid(game: Game, patterns: &[Pattern], cells: &[String]) -> String {
    let names: Vec<_> = patterns
        .iter()
        .map(|&pattern| game.spell(pattern))
        .collect();
    let widest = cells.iter().chain(&names).map(String::len).max();
    let width = widest.unwrap_or(0) + 2;
    let k = names.first().map_or(0, String::len);

    let titles = line(&" ".repeat(k), &names, width);
    let rows = names.iter().zip(cells.chunks(names.len()));
    titles + &String::from_iter(rows.map(|(name, row)| line(name, row, width)))
}

fn line(name: &str, cells: &[String], width: usize) -> String {
    let cells: String = cells.iter().map(|cell| format!("{cell:>width$}")).collect();
    format!("{name}{cells}\n")
}
