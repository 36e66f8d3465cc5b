//! Which rows, columns and pairs are in view.

use std::sync::Arc;

use ratatui::layout::Rect;

use super::action::View;
use super::listing::Listing;
use super::state::PenneyTab;
use super::view;
use super::zoom::{Extent, MatrixLayout, Zoom};
use crate::penney::{ByPlayer, Pair, Pattern, Player, Reply};
use crate::tui::shell::scrolled;
use crate::tui::widgets::Theme;

impl PenneyTab {
    /// Lays the view out, and brings the selection into it.
    pub(super) fn scroll(&mut self, area: Rect, theme: Theme) {
        let extent = Extent {
            k: self.k,
            patterns: self.playable.len(),
            area,
            theme,
        };
        let matrix = extent.layout(self.zoom);
        self.matrix = Some(matrix);

        match self.view {
            View::Matrix => {
                self.page = matrix.shown.yvonne;
                self.corner = ByPlayer::from_fn(|player| {
                    let at = self.playable.position(self.pair[player]);
                    scrolled(
                        self.corner[player],
                        at,
                        matrix.shown[player],
                        self.playable.len(),
                    )
                });
            }
            View::Optimal => {
                let rows = self.length_rows().len();
                self.page = view::optimal_page(area, rows);
                self.length_top = scrolled(self.length_top, self.length_row(), self.page, rows);
            }
            View::Replies => {
                let listing = self.listing();
                let at = listing.position(self.pair.yvonne);
                self.page = view::replies_page(area, self.k);
                self.list.top = scrolled(self.list.top, at, self.page, listing.len());
            }
            View::Why | View::Play | View::Race => self.page = 1,
        }
    }

    /// The matrix's layout, if that is the view.
    pub(super) fn shown_matrix(&self) -> Option<MatrixLayout> {
        self.matrix.filter(|_| self.view == View::Matrix)
    }

    /// The matrix's rows (Yvonne's) and columns (Zara's) whose cells are drawn.
    pub(super) fn window(&self) -> ByPlayer<Vec<Pattern>> {
        let matrix = self
            .shown_matrix()
            .filter(|matrix| matrix.zoom != Zoom::ReplyMap);
        ByPlayer::from_fn(|player| {
            let count = matrix.map_or(0, |matrix| matrix.shown[player]);
            self.playable
                .iter_from(self.corner[player])
                .take(count)
                .collect()
        })
    }

    pub(super) fn listing(&self) -> Listing {
        let picked = &self.work.picked;
        self.listing_without_table()
            .unwrap_or_else(|| match picked.latest() {
                Some(rows) if picked.is_for(&self.list.order) => Listing::Picked(Arc::clone(rows)),
                _ => Listing::Pending,
            })
    }

    pub(super) fn listing_without_table(&self) -> Option<Listing> {
        Listing::without_table(self.game, self.k, self.list.order, self.solution())
    }

    pub(super) fn listed_in_view(&self) -> Vec<Pattern> {
        let listing = self.listing();
        let rows = self.list.top..self.list.top + self.page;
        rows.map_while(|row| listing.get(row)).collect()
    }

    pub(super) fn whole_table(&self) -> Option<&Arc<Vec<Reply>>> {
        Some(&self.work.table).filter(|table| table.len() == self.playable.len())
    }

    /// The patterns whose best replies the view shows.
    pub(super) fn rows_in_view(&self) -> Vec<Pattern> {
        match self.shown_matrix() {
            Some(matrix) if matrix.zoom == Zoom::Numbers => self.window().yvonne,
            None if self.view == View::Replies => self.listed_in_view(),
            _ => Vec::new(),
        }
    }

    /// The pairs whose results the view shows. A reply comes with Yvonne's chance, so a list needs
    /// more only from Zara's side.
    pub(super) fn pairs_in_view(&self, shows_ranking: bool) -> Vec<Pair> {
        let window = self.window();
        let row = |&yvonne| window.zara.iter().map(move |&zara| Pair { yvonne, zara });
        let mut pairs: Vec<_> = window.yvonne.iter().flat_map(row).collect();

        if self.side == Player::Zara {
            if self.view == View::Replies {
                let rows = self.listed_in_view().into_iter();
                pairs.extend(rows.filter_map(|row| Some(self.best_reply(row)?.pair())));
            }
            if shows_ranking {
                pairs.extend(self.ranked_pairs());
            }
        }
        pairs
    }
}
