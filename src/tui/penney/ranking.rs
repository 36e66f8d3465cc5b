//! Zara's leading replies to the selected pattern.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::figures::{
    FIGURE_WIDTH, cards, coloured, draw_title, figure, figure_width, main_title, row_head,
};
use super::tab::{Action, PenneyTab};
use super::work::RANKED_REPLIES;
use crate::penney::{Pair, Player};
use crate::report::penney::{Ranked, ranked};
use crate::tui::widgets::{Canvas, Grid, GridColumn};

const RANK_WIDTH: u16 = 4;
/// Two titles, and all the replies.
pub const WHOLE_ROWS: u16 = 2 + RANKED_REPLIES as u16;

/// The width that shows a rank, a pattern and its number.
pub fn least_width(k: usize) -> u16 {
    RANK_WIDTH + (k as u16).max(4) + FIGURE_WIDTH + 2
}

pub fn draw(tab: &PenneyTab, canvas: &mut Canvas<Action>, area: Rect) {
    let theme = canvas.theme;
    let Some(tiers) = tab.work.ranking.latest() else {
        return;
    };
    let replies: Vec<_> = ranked(tiers).take(RANKED_REPLIES).collect();

    let selected = replies.iter().position(|reply| reply.zara == tab.pair.zara);
    let inner = canvas.section(area, "Zara's best replies");

    let card = if area.width >= least_width(3 * tab.k) + 10 {
        3
    } else {
        1
    };
    let mut columns = vec![
        GridColumn::right("", RANK_WIDTH).giving_way(1),
        // The section's title says whose patterns these are.
        GridColumn::left("", card * tab.k as u16),
        GridColumn::right(
            main_title(tab.side),
            figure_width(tiers.iter().map(|tier| &tier.chance)),
        ),
    ];
    if tab.side == Player::Zara {
        columns.push(GridColumn::right(draw_title(tab.game), FIGURE_WIDTH).giving_way(2));
    }
    let mut grid = Grid::new(columns);

    if 2 * replies.len() <= Grid::<Action>::capacity(inner) {
        grid = grid.with_row_height(2);
    }

    let in_view = grid.scroll_to(selected.unwrap_or(0), replies.len(), inner);
    for &Ranked { rank, tier, zara } in &replies[in_view] {
        let pair = Pair { zara, ..tab.pair };
        let place = format!("{}{rank}", if tier.count > 1 { "=" } else { "" });

        let mut cells = vec![
            row_head(
                &format!("{place:>3}"),
                Some(pair) == tab.settled_pair(),
                theme,
            ),
            cards(tab, theme).strip(zara, card),
        ];
        if tab.side == Player::Yvonne {
            cells.push(coloured(&tier.chance, &tier.chance, theme));
        } else if let Some(outcome) = tab.outcome_of(pair) {
            cells.push(coloured(&outcome.loss, &tier.chance, theme));
            cells.push(Line::from(figure(&outcome.draw)));
        }
        grid.push(cells, Action::SelectPair(pair));
    }
    grid.draw(canvas, inner);
}
