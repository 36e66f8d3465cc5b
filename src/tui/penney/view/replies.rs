//! The list of best replies.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::figures::{
    cards, coloured, draw_title, main_title, not_textbook_mark, optimal_mark, row_head,
};
use super::pane;
use crate::Probability;
use crate::penney::{Pattern, Player, Reply};
use crate::text::{counted, grouped};
use crate::tui::penney::action::Action;
use crate::tui::penney::listing::{Filter, LONGEST_HELD, Listing};
use crate::tui::penney::state::PenneyTab;
use crate::tui::shell::Motion;
use crate::tui::widgets::{Canvas, Column, Grid, Prose, Theme, bar, percent, span, widest_card};

const FIGURE_WIDTH: u16 = 10;
/// The marks, the number and the spaces between columns.
const FIXED_WIDTH: u16 = FIGURE_WIDTH + 9;
/// Room for any fraction of one deck.
const FRACTION_WIDTH: u16 = 34;
const DRAW_WIDTH: u16 = 9;
/// The length of the bar for a certainty.
const BAR_WIDTH: u16 = 30;
const NARROWEST_PANE: u16 = 27;
const TALLEST_ROW: usize = 5;

pub(super) struct Parts {
    list: Rect,
    legend: Rect,
    pub(super) pane: Rect,
}

/// Long patterns need the whole width, so there the pane goes below.
pub(super) fn layout(area: Rect, k: usize) -> Parts {
    let pane_width = (area.width / 3).max(NARROWEST_PANE);
    let [beside, pane] = Layout::horizontal([Fill(1), Length(pane_width)])
        .spacing(2)
        .areas(area);
    let [left, pane] = if beside.width >= 2 * k as u16 + FIXED_WIDTH + DRAW_WIDTH {
        [beside, pane]
    } else {
        Layout::vertical([Fill(1), Length(2)]).areas(area)
    };

    let [list, legend] = Layout::vertical([Fill(1), Length(1)]).areas(left);
    Parts { list, legend, pane }
}

pub(in crate::tui::penney) fn page(area: Rect, k: usize) -> usize {
    Grid::<Action>::capacity(layout(area, k).list)
}

pub(super) fn summary(tab: &PenneyTab) -> String {
    let order = if tab.list.order.by_chance {
        "Yvonne's best first"
    } else {
        "alphabetically"
    };
    let all = counted(tab.playable.len() as u64, "pattern");
    let listed = match tab.listing() {
        Listing::Pending | Listing::TooLong => "Those".into(),
        listing => format!("The {}", grouped(listing.len())),
    };

    match tab.list.order.filter {
        Filter::All => format!("Zara's best reply to each of Yvonne's {all}, {order}"),
        Filter::Optimal => format!("{listed} of {all} that are optimal for Yvonne"),
        Filter::TextbookFails => format!("{listed} of {all} where the textbook fails, {order}"),
    }
}

pub(super) fn draw(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
    let theme = canvas.theme;
    let parts = layout(area, tab.k);
    pane::draw(tab, canvas, parts.pane);

    let note = match tab.listing() {
        Listing::Pending => return canvas.pending(parts.list, None),
        Listing::TooLong => format!(
            "This needs the whole table, which the app holds up to k = {LONGEST_HELD}. \
             Press s or f to go back, or sort the output of `oddsmith penney replies`."
        ),
        listing if listing.len() == 0 => {
            "The textbook reply is best against every pattern here.".into()
        }
        _ => {
            list(tab, canvas, parts.list);
            let mut legend = optimal_mark(theme) + span(" optimal   ", theme.muted());
            legend.extend([
                not_textbook_mark(theme),
                span(" not the textbook reply", theme.muted()),
            ]);
            return canvas.render(legend, parts.legend);
        }
    };
    canvas.render(
        Prose::new(parts.list.width).with(&note, Style::new()),
        parts.list,
    );
}

fn list(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
    let theme = canvas.theme;
    let k = tab.k as u16;
    let card = widest_card(|card| 2 * card * k + FIXED_WIDTH + DRAW_WIDTH <= area.width);
    let rows = tab.listed_in_view();

    let last = match tab.side {
        Player::Zara => Column::right(draw_title(tab.game), DRAW_WIDTH),
        Player::Yvonne => {
            let fractions = rows
                .iter()
                .filter_map(|&row| Some(tab.best_reply(row)?.chance.to_string().len() + 1));
            Column::left(
                " exactly",
                (fractions.max().unwrap_or(0) as u16).max(FRACTION_WIDTH),
            )
        }
    };
    let mut grid = Grid::new([
        Column::left("", 2),
        Column::left("Yvonne", card * k + 1),
        Column::left("Zara", card * k + 2),
        Column::right(main_title(tab.side), FIGURE_WIDTH),
        Column::left("", BAR_WIDTH).giving_way(2),
        last.giving_way(1),
    ]);

    // A short list in a tall window gets air between its rows.
    let row_height = (tab.page / tab.listing().len().max(1)).clamp(1, TALLEST_ROW);
    grid = grid.with_row_height(row_height as u16);

    for (row, yvonne) in (tab.list.top..).zip(rows) {
        grid.push(
            cells(tab, yvonne, card, theme),
            Action::MoveInReplies(Motion::To(row)),
        );
    }
    grid.draw(canvas, area);
}

fn cells(tab: &PenneyTab, yvonne: Pattern, card: u16, theme: Theme) -> Vec<Line<'static>> {
    let cards = cards(tab, theme);
    let mut head = row_head("", yvonne == tab.pair.yvonne, theme);
    head.extend(tab.is_optimal(yvonne).then(|| optimal_mark(theme)));
    let mut cells = vec![head, cards.strip(yvonne, card)];

    let Some(reply) = tab.best_reply(yvonne) else {
        cells.push(span('…', theme.muted()).into());
        return cells;
    };
    let mut zara = cards.strip(reply.zara, card);
    if !reply.is_textbook() {
        zara.extend([" ".into(), not_textbook_mark(theme)]);
    }

    cells.push(zara);
    cells.extend(figures(tab, reply, theme).into_iter().flatten());
    cells
}

fn figures(tab: &PenneyTab, reply: &Reply, theme: Theme) -> Option<[Line<'static>; 3]> {
    let chance = &reply.chance;
    let bar_of =
        |figure: &Probability| span(bar(figure.to_f64(), BAR_WIDTH), theme.player(tab.side)).into();

    Some(match tab.side {
        Player::Yvonne => [
            coloured(chance, chance, FIGURE_WIDTH, theme),
            bar_of(chance),
            span(format!(" {chance}"), theme.accent()).into(),
        ],
        Player::Zara => {
            let outcome = tab.outcome_of(reply.pair())?;
            [
                coloured(&outcome.loss, chance, FIGURE_WIDTH, theme),
                bar_of(&outcome.loss),
                percent(&outcome.draw, DRAW_WIDTH).into(),
            ]
        }
    })
}
