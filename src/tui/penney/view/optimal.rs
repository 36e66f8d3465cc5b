//! The optimal pair of each length.

use std::ops::RangeInclusive;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::figures::{
    cards, coloured, draw_title, main_figure, main_title, name, not_textbook_mark, row_head,
};
use crate::Probability;
use crate::penney::{Outcome, Player, favourite};
use crate::text::grouped;
use crate::tui::penney::action::Action;
use crate::tui::penney::optimal::Shown;
use crate::tui::penney::state::PenneyTab;
use crate::tui::shell::Motion;
use crate::tui::widgets::{Big, Canvas, CardSize, Column, Grid, Theme, bar, percent, span};

const LENGTH_WIDTH: u16 = 6;
const FIGURE_WIDTH: u16 = 10;
const DRAW_WIDTH: u16 = 9;
const NARROWEST_BAR: u16 = 11;
/// All but the patterns and the bar, with the spaces between columns.
const FIXED_WIDTH: u16 = LENGTH_WIDTH + FIGURE_WIDTH + DRAW_WIDTH + 7;
/// With more optimal patterns than this at an even chance, the row gives their number instead.
const MOST_WORTH_SHOWING: usize = 100;

struct Parts {
    table: Rect,
    row_height: u16,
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
    Parts {
        table,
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
        let card = [3, 2]
            .into_iter()
            .find(|&card| spare(card).is_some())
            .unwrap_or(1);
        Self {
            card,
            pattern: card * longest,
            bar: NARROWEST_BAR + spare(card).unwrap_or(0).min(30),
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

    showcase(tab, canvas, parts.showcase);
    caption(
        tab,
        canvas,
        parts.caption,
        tab.length_top + tab.page < rows.len(),
    );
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

/// The favourite's edge shrinks about tenfold every three lengths, so only a logarithmic scale
/// shows all of them.
struct Edges {
    lowest: f64,
    highest: f64,
}

impl Edges {
    fn edge(outcome: &Outcome) -> Option<f64> {
        let edge = (outcome.win.to_f64() - outcome.loss.to_f64()).abs();
        (edge > 0.0).then(|| edge.log10())
    }

    fn of(tab: &PenneyTab) -> Self {
        let edges = || {
            tab.work
                .solved
                .values()
                .filter_map(|solved| Self::edge(&solved.outcome))
        };
        Self {
            // Half a decade more, so that the least edge has a bar too.
            lowest: edges().fold(0.0, f64::min) - 0.5,
            highest: edges().fold(f64::MIN, f64::max),
        }
    }

    fn length_of(&self, outcome: &Outcome) -> f64 {
        Self::edge(outcome).map_or(0.0, |edge| {
            (edge - self.lowest) / (self.highest - self.lowest)
        })
    }
}

fn showcase(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
    let Some(pair) = tab.shown_pair() else { return };
    let theme = canvas.theme;

    let [names, room] = Layout::horizontal([Length(LENGTH_WIDTH + 1), Fill(1)]).areas(area);
    let size = CardSize::fitting(tab.k, room.width, room.height / 2);
    let both = area.centered_vertically(Length(2 * size.height));
    let places: [Rect; 2] = Layout::vertical([Length(size.height); 2]).areas(both);

    for (player, place) in Player::ALL
        .into_iter()
        .zip(places)
        .filter(|_| !area.is_empty())
    {
        let label = place.intersection(names).centered_vertically(Length(1));
        canvas.render(name(player, theme), label);
        cards(tab, theme).draw_pattern(canvas, pair[player], size, place.intersection(room));
    }

    let cards_width = size.pitch * tab.k as u16;
    let [_, beside] = Layout::horizontal([Length(cards_width), Fill(1)]).areas(room);
    large_figure(tab, canvas, beside);
}

/// The selected pair's number under its title, where there is room to draw it large.
fn large_figure(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
    let Some(outcome) = tab.optimal_pair(tab.k).and_then(|shown| shown.outcome) else {
        return;
    };
    let theme = canvas.theme;
    let text = percent(main_figure(tab.side, outcome), FIGURE_WIDTH);
    let room = Size::new(area.width.saturating_sub(2), area.height.saturating_sub(1));

    let large = Big::fitting(text, theme.player(tab.side), room, theme);
    let rows = large.size().height;
    if rows > 1 {
        let both = area.centered_vertically(Length(rows + 1));
        let [figure, title] = Layout::vertical([Length(rows), Length(1)]).areas(both);
        canvas.render(large, figure);
        canvas.render(Line::from(main_title(tab.side)).centered(), title);
    }
}

fn caption(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect, has_more_below: bool) {
    let theme = canvas.theme;
    let (Some(solution), Some(Shown { reply, outcome })) =
        (tab.solution(), tab.optimal_pair(tab.k))
    else {
        return canvas.pending(area, None);
    };

    let count = solution.optimal_count();
    let number = solution.optimal_patterns().position(reply.yvonne) + 1;
    let twins = if count == 2 && tab.is_optimal(reply.yvonne.swapped()) {
        " (colour twins)"
    } else {
        ""
    };
    let mut line = Line::from(format!(
        "k = {}: pair {} of {}{twins}",
        tab.k,
        grouped(number),
        grouped(count)
    ));
    if tab.game.is_all_draws(tab.k) {
        line.push_span(", and every one is a coin flip");
    }

    let mut legend = Line::default();
    if !reply.is_textbook() {
        legend = not_textbook_mark(theme) + span(" not textbook", theme.muted());
    }
    if has_more_below {
        legend.spans.insert(0, span("↓ more  ", Style::new()));
    }

    // The fraction outranks the legend, but is never shown in part.
    let fraction = outcome.map(|outcome| format!("  {}", main_figure(tab.side, outcome)));
    let room = usize::from(area.width);
    if let Some(fraction) = fraction.filter(|fraction| line.width() + fraction.len() <= room) {
        line.push_span(span(fraction, theme.accent()));
    }
    if line.width() + 2 + legend.width() <= room {
        canvas.render(legend.right_aligned(), area);
    }
    canvas.render(line, area);
}
