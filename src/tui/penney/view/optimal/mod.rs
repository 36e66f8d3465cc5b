//! The optimal pair of each length.

mod caption;
mod edges;
mod showcase;

use std::ops::RangeInclusive;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use super::figures::{
    cards, coloured, draw_title, main_figure, main_title, not_textbook_mark, row_head,
};
use crate::Probability;
use crate::penney::{Player, favourite};
use crate::text::grouped;
use crate::tui::penney::action::Action;
use crate::tui::penney::optimal::Shown;
use crate::tui::penney::state::PenneyTab;
use crate::tui::shell::Motion;
use crate::tui::widgets::{Canvas, Column, Grid, Theme, bar, percent, span, widest_card};
use edges::Edges;

const LENGTH_WIDTH: u16 = 6;
const FIGURE_WIDTH: u16 = 10;
const DRAW_WIDTH: u16 = 9;
const NARROWEST_BAR: u16 = 11;
const WIDEST_BAR: u16 = 41;
/// All but the patterns and the bar, with the spaces between columns.
const FIXED_WIDTH: u16 = LENGTH_WIDTH + FIGURE_WIDTH + DRAW_WIDTH + 7;
/// With more optimal patterns than this at an even chance, the row gives their number instead.
const MOST_WORTH_SHOWING: usize = 100;

struct Parts {
    table: Rect,
    row_height: u16,
    /// All that lies between the last row and the caption.
    spare: Rect,
    /// The selected pair in large cards. It is empty in a small window.
    showcase: Rect,
    caption: Rect,
}

fn layout(area: Rect, rows: usize) -> Parts {
    const SHOWCASE_ROWS: u16 = 6;

    let rows = rows as u16;
    let [rest, caption] = Layout::vertical([Fill(1), Length(1)]).areas(area);
    let row_height = if rest.height >= 2 * rows + SHOWCASE_ROWS {
        2
    } else {
        1
    };

    let table_rows = rows * row_height + 2 - row_height;
    let spare = rest.height.saturating_sub(table_rows);
    let showcase_rows = if spare >= SHOWCASE_ROWS { spare } else { 0 };
    let [table, showcase] = Layout::vertical([Fill(1), Length(showcase_rows)]).areas(rest);
    let [_, spare] = Layout::vertical([Fill(1), Length(spare)]).areas(rest);
    Parts {
        table,
        spare,
        row_height,
        showcase,
        caption,
    }
}

/// How many of `rows` rows show at once.
pub(in crate::tui::penney) fn page(area: Rect, rows: usize) -> usize {
    let parts = layout(area, rows);
    Grid::<Action>::capacity(parts.table).div_ceil(parts.row_height.into())
}

/// The widths that all rows share.
struct Widths {
    card: u16,
    pattern: u16,
    bar: u16,
}

impl Widths {
    fn fitting(longest: u16, room: u16) -> Self {
        let spare = |card: u16| room.checked_sub(FIXED_WIDTH + 2 * card * longest + NARROWEST_BAR);
        let card = widest_card(|card| spare(card).is_some());
        Self {
            card,
            pattern: card * longest,
            bar: (NARROWEST_BAR + spare(card).unwrap_or(0)).min(WIDEST_BAR),
        }
    }
}

pub(super) fn draw(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
    let theme = canvas.theme;
    let rows = tab.length_rows();
    let parts = layout(area, rows.len());

    let longest = rows.iter().filter(|row| !is_all_draws(tab, row)).count();
    let widths = Widths::fitting(longest as u16, area.width);
    let edges = Edges::of(tab);

    let mut grid = Grid::new([
        Column::right("k", LENGTH_WIDTH),
        Column::left("Yvonne", widths.pattern),
        Column::left("Zara", widths.pattern + 2),
        Column::right(main_title(tab.side), FIGURE_WIDTH),
        Column::left(edge_title(tab, widths.bar), widths.bar).giving_way(2),
        Column::right(draw_title(tab.game), DRAW_WIDTH).giving_way(1),
    ])
    .with_row_height(parts.row_height);

    let mut remarks = Vec::new();
    for (index, lengths) in rows.iter().enumerate().skip(tab.length_top).take(tab.page) {
        let remark = remark(tab, lengths);
        let cells = row(tab, lengths, remark.is_none(), &widths, &edges, theme);
        grid.push(cells, Action::MoveInLengths(Motion::To(index)));
        remarks.push(remark);
    }
    grid.draw(canvas, parts.table);

    // A remark runs across both patterns' columns, which a table's cell cannot.
    let lines = parts.table.rows().skip(1).step_by(parts.row_height.into());
    for (remark, line) in remarks.into_iter().zip(lines) {
        let [_, place] = Layout::horizontal([Length(LENGTH_WIDTH + 1), Fill(1)]).areas(line);
        canvas.render(remark.map(|remark| span(remark, theme.muted())), place);
    }

    let mut showcase = parts.showcase;
    if let Some(reason) = caption::why_it_ends(tab) {
        let [note, rest] = Layout::vertical([Length(1), Fill(1)]).areas(parts.spare);
        canvas.render(span(reason, theme.muted()), note);
        showcase = showcase.intersection(rest);
    }
    showcase::draw(tab, canvas, showcase);
    caption::draw(tab, canvas, parts.caption);
}

fn edge_title(tab: &PenneyTab, width: u16) -> &'static str {
    const ZARAS: &str = " Zara's edge (log scale)";

    let mut chances = tab.work.solved.values().map(|it| &it.outcome.chance);
    let is_zaras = chances.all(|chance| favourite(chance) != Some(Player::Yvonne));
    if is_zaras && ZARAS.len() <= width.into() {
        ZARAS
    } else {
        " edge (log)"
    }
}

fn is_all_draws(tab: &PenneyTab, lengths: &RangeInclusive<usize>) -> bool {
    tab.game.is_all_draws(*lengths.start())
}

/// What stands in a row in place of its pair.
fn remark(tab: &PenneyTab, lengths: &RangeInclusive<usize>) -> Option<String> {
    let k = *lengths.start();
    if is_all_draws(tab, lengths) {
        return Some("too few cards remain for a match".into());
    }

    let Some(solved) = tab.work.solved.get(&k) else {
        return Some("…".into());
    };
    let count = solved.solution.optimal_count();
    let is_crowd = count > MOST_WORTH_SHOWING && *solved.solution.chance() == Probability::HALF;
    (is_crowd && k != tab.k).then(|| format!("{} patterns tie", grouped(count)))
}

fn row(
    tab: &PenneyTab,
    lengths: &RangeInclusive<usize>,
    has_pair: bool,
    widths: &Widths,
    edges: &Edges,
    theme: Theme,
) -> Vec<Line<'static>> {
    let k = *lengths.start();
    let label = if k == *lengths.end() {
        k.to_string()
    } else {
        format!("{k}-{}", lengths.end())
    };
    let mut cells = vec![row_head(
        &format!("{label:>5}"),
        lengths.contains(&tab.k),
        theme,
    )];

    let Some(Shown { reply, outcome }) = tab.optimal_pair(k) else {
        return cells;
    };
    if has_pair {
        let cards = cards(tab, theme);
        let mut zara = cards.strip(reply.zara, widths.card);
        if !reply.is_textbook() {
            zara.extend([" ".into(), not_textbook_mark(theme)]);
        }
        cells.extend([cards.strip(reply.yvonne, widths.card), zara]);
    } else {
        cells.extend([Line::default(), Line::default()]);
    }

    if let Some(outcome) = outcome {
        let ahead = theme.player(favourite(&outcome.chance));
        cells.extend([
            coloured(
                main_figure(tab.side, outcome),
                &outcome.chance,
                FIGURE_WIDTH,
                theme,
            ),
            span(
                format!(" {}", bar(edges.length_of(outcome), widths.bar - 1)),
                ahead,
            )
            .into(),
            percent(&outcome.draw, DRAW_WIDTH).into(),
        ]);
    }
    cells
}
