//! Zara's leading replies to the selected pattern.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::figures::{cards, draw_title, main_title, row_head};
use super::tab::{Action, PenneyTab};
use super::work::RANKED_REPLIES;
use crate::Probability;
use crate::penney::{Pair, Player, Tier, favourite};
use crate::report::penney::{Ranked, ranked};
use crate::tui::shell::scrolled;
use crate::tui::widgets::{Canvas, Column, Grid, percent, span};

const RANK_WIDTH: u16 = 4;
const FIGURE_WIDTH: u16 = 10;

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

    let capacity = Grid::<Action>::capacity(area).saturating_sub(1);
    let selected = replies.iter().position(|reply| reply.zara == tab.pair.zara);
    let top = scrolled(0, selected.unwrap_or(0), capacity, replies.len());
    let more = if top + capacity < replies.len() {
        ", ↓ more"
    } else {
        ""
    };
    let inner = canvas.section(area, &format!("Zara's best replies{more}"));

    let card = if area.width >= least_width(3 * tab.k) + 10 {
        3
    } else {
        1
    };
    let aside = if tab.side == Player::Zara {
        draw_title(tab.game)
    } else {
        ""
    };
    let mut grid = Grid::new([
        Column::right("", RANK_WIDTH).giving_way(1),
        // The section's title says whose patterns these are.
        Column::left("", card * tab.k as u16),
        Column::right(main_title(tab.side), FIGURE_WIDTH),
        Column::right(aside, 8).giving_way(2),
    ]);

    if 2 * replies.len() <= capacity {
        grid = grid.with_row_height(2);
    }

    let places = telling_places(tiers);
    for &Ranked { rank, tier, zara } in replies.iter().skip(top).take(capacity) {
        let pair = Pair { zara, ..tab.pair };
        let place = format!("{}{rank}", if tier.count > 1 { "=" } else { "" });
        let ahead = theme.player(favourite(&tier.chance));

        let mut cells = vec![
            row_head(
                &format!("{place:>3}"),
                Some(pair) == tab.settled_pair(),
                theme,
            ),
            cards(tab, theme).strip(zara, card),
        ];
        if tab.side == Player::Yvonne {
            cells.push(span(format!("{}%", tier.chance.percent_fixed(places)), ahead).into());
            cells.extend(
                zara.is_textbook_reply_to(pair.yvonne)
                    .then(|| span("textbook", theme.muted()).into()),
            );
        } else if let Some(outcome) = tab.outcome_of(pair) {
            cells.push(span(percent(&outcome.loss, FIGURE_WIDTH), ahead).into());
            cells.push(Line::from(percent(&outcome.draw, 8)));
        }
        grid.push(cells, Action::SelectPair(pair));
    }
    grid.draw(canvas, inner);
}

/// Enough decimals to tell the ranks apart, and each from 50%, as far as there is room.
fn telling_places(tiers: &[Tier]) -> usize {
    let most = usize::from(FIGURE_WIDTH) - "50.%".len();
    let tells = |&places: &usize| {
        let differ = |a: &Probability, b: &Probability| {
            a == b || a.beyond_half(places + 2) != b.beyond_half(places + 2)
        };
        tiers
            .windows(2)
            .all(|two| differ(&two[0].chance, &two[1].chance))
            && tiers
                .iter()
                .all(|tier| differ(&tier.chance, &Probability::HALF))
    };
    (2..most).find(tells).unwrap_or(most)
}
