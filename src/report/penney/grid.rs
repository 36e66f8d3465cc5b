//! The matrix as a grid, for people.

use super::detail::{Detail, zaras_odds};
use super::pairs::draw_name;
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

fn layers(game: Game, detail: Detail) -> Vec<Layer> {
    let layer = |heading: &str, figure| Layer {
        heading: heading.into(),
        figure,
    };
    let chance = layer("Yvonne's chance, %", |outcome| {
        outcome.chance.percent_fixed(2)
    });
    let win = layer("Yvonne wins, %", |outcome| outcome.win.percent_plain(2));
    let loss = layer("Zara wins, %", |outcome| outcome.loss.percent_plain(2));
    let odds = layer("Zara's odds, to 1", |outcome| {
        zaras_odds(outcome, 2).unwrap_or("-".into())
    });
    let draw = game.has_draws().then(|| {
        layer(&format!("Ends in a {}, %", draw_name(game)), |outcome| {
            outcome.draw.percent_plain(2)
        })
    });

    match detail {
        Detail::ChanceOnly => vec![chance],
        Detail::Endings => [chance, win, loss].into_iter().chain(draw).collect(),
        Detail::ZarasSide => [loss, win].into_iter().chain(draw).chain([odds]).collect(),
    }
}

/// A grid for each figure that `detail` asks for, or `None` if one would be wider than `width`.
pub(crate) fn grids(
    solver: &Solver,
    detail: Detail,
    width: usize,
) -> Result<Option<String>, Error> {
    let game = solver.game();
    let playable = game.playable(solver.k());
    if solver.k() + playable.len() * least_cell_width(solver.k()) > width {
        return Ok(None);
    }

    let patterns: Vec<_> = playable.iter().collect();
    let row = |&yvonne| patterns.iter().map(move |&zara| Pair { yvonne, zara });
    let pairs: Vec<_> = patterns.iter().flat_map(row).collect();
    solver.progress().begin(pairs.len() as u64);
    let outcomes = solver.outcomes(&pairs)?;

    let mut text = format!(
        "Under {game}.\nYvonne's patterns run down and Zara's across. A dot is no legal pair.\n"
    );
    for Layer { heading, figure } in layers(game, detail) {
        let cells: Vec<_> = outcomes
            .iter()
            .map(|outcome| outcome.as_ref().map_or(".".into(), figure))
            .collect();

        let grid = grid(game, &patterns, &cells);
        if grid.lines().any(|line| line.len() > width) {
            return Ok(None);
        }
        text += &format!("\n{heading}\n{grid}");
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

    let line = |name: &str, cells: &[String]| {
        let cells: String = cells.iter().map(|cell| format!("{cell:>width$}")).collect();
        format!("{name:k$}{cells}\n")
    };
    let rows = names.iter().zip(cells.chunks(names.len()));
    line("", &names) + &String::from_iter(rows.map(|(name, row)| line(name, row)))
}
