//! Moving the selected pair, and keeping it in view.

use ratatui::layout::Rect;

use super::action::View;
use super::layout::{self, MatrixLayout};
use super::listing::Filter;
use super::state::{Awaited, PenneyTab};
use super::work::RANKED_REPLIES;
use crate::penney::{Pair, Pattern, Player};
use crate::report::penney::ranked;
use crate::tui::shell::{Effects, Motion, scrolled};

impl PenneyTab {
    /// A click may come from a frame that was drawn for another length, and is then ignored.
    pub(super) fn select(&mut self, pair: Pair) {
        if self.is_in_matrix(pair) {
            self.pair = pair;
            self.awaited = None;
        }
    }

    /// Selects `yvonne`, with Zara's answer to follow.
    pub(super) fn select_row(&mut self, yvonne: Pattern) {
        self.pair.yvonne = yvonne;
        self.awaited = Some(Awaited::BestReply);
    }

    pub(super) fn select_next_optimal(&mut self) {
        self.awaited = Some(Awaited::NextOptimal);
        if self.list.order.filter == Filter::TextbookFails {
            self.list.order.filter = Filter::All;
        }
    }

    /// Takes the selection as far towards where it is awaited as the results in hand allow.
    pub(super) fn follow_awaited(&mut self) {
        if let Some(yvonne) = self.awaited_optimal() {
            self.select_row(yvonne);
        }

        // The list has a row for each pattern it holds, so the selection moves onto it.
        if self.view == View::Replies && self.awaited != Some(Awaited::FirstOptimal) {
            let nearest = self.listing().nearest(self.pair.yvonne);
            self.select_row(nearest.unwrap_or(self.pair.yvonne));
        }

        if self.awaited == Some(Awaited::BestReply)
            && let Some(best) = self.best_reply(self.pair.yvonne)
        {
            self.select(best.pair());
        }
    }

    fn awaited_optimal(&self) -> Option<Pattern> {
        let optimal = self.solution()?.optimal_patterns();
        let Pair { yvonne, zara } = self.pair;

        let index = match self.awaited? {
            Awaited::BestReply => return None,
            Awaited::FirstOptimal => 0,
            Awaited::NextOptimal => {
                let is_answered = self
                    .best_reply(yvonne)
                    .is_some_and(|best| best.zara == zara);
                optimal.position(yvonne) + usize::from(self.is_optimal(yvonne) && is_answered)
            }
        };
        optimal.get(index).or(optimal.get(0))
    }

    pub(super) fn moved(&self, pattern: Pattern, motion: Motion) -> Pattern {
        let at = self.playable.position(pattern);
        let to = motion.apply(at, self.playable.len(), self.page);
        self.playable.get(to).unwrap_or(pattern)
    }

    pub(super) fn move_pattern(&mut self, player: Player, motion: Motion) {
        let mut pair = self.pair;
        pair[player] = self.moved(pair[player], motion);
        self.select(pair);
    }

    pub(super) fn move_in_list(&mut self, motion: Motion) {
        let listing = self.listing();
        let to = motion.apply(listing.position(self.pair.yvonne), listing.len(), self.page);
        if let Some(yvonne) = listing.get(to) {
            self.select_row(yvonne);
        }
    }

    pub(super) fn move_in_lengths(&mut self, motion: Motion) {
        self.length_cursor = motion.apply(self.length_cursor, self.longest, self.page);
    }

    pub(super) fn open_chosen_length(&mut self, effects: &mut Effects) {
        self.change_length(self.length_cursor + 1, effects);
        self.awaited = Some(Awaited::FirstOptimal);
        self.open(View::Matrix);
    }

    pub(super) fn move_in_ranking(&mut self, motion: Motion) {
        let Some(tiers) = self.work.ranking.latest() else {
            return;
        };
        let replies: Vec<_> = ranked(tiers)
            .take(RANKED_REPLIES)
            .map(|reply| reply.zara)
            .collect();

        let at = replies.iter().position(|&zara| zara == self.pair.zara);
        let to = at.map_or(0, |at| motion.apply(at, replies.len(), self.page));
        if let Some(&zara) = replies.get(to) {
            self.select(Pair { zara, ..self.pair });
        }
    }

    /// Brings the selection into view.
    pub(super) fn scroll(&mut self, area: Rect) {
        match self.view {
            View::Matrix => {
                let matrix = MatrixLayout::of(self, area);
                let at = self.pair.map(|pattern| self.playable.position(pattern));
                let len = self.playable.len();

                self.page = matrix.rows;
                self.corner.yvonne = scrolled(self.corner.yvonne, at.yvonne, matrix.rows, len);
                self.corner.zara = scrolled(self.corner.zara, at.zara, matrix.columns, len);
            }
            View::Replies => {
                let listing = self.listing();
                let at = listing.position(self.pair.yvonne);
                self.page = layout::list_rows(self, area);
                self.list.top = scrolled(self.list.top, at, self.page, listing.len());
            }
            View::AllK => {
                self.page = layout::table_rows(layout::all_k(area).0);
                self.length_top =
                    scrolled(self.length_top, self.length_cursor, self.page, self.longest);
            }
            View::Why => self.page = layout::table_rows(layout::why(self, area).ranking),
            View::Play => {}
        }
    }
}
