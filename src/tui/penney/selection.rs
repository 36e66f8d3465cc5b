//! Moving the selected pair, and changing the game under it.

use ratatui::layout::Rect;

use super::layout::{self, MatrixLayout};
use super::work::RANKED_REPLIES;
use super::{PenneyTab, View};
use crate::penney::{Game, Matchup, Outcome, Pattern, Reply, Rules, Solution};
use crate::report::penney::ranked;
use crate::tui::action::{Action, cycled, scrolled};
use crate::tui::effects::Effects;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Awaited {
    BestReply,
    FirstOptimal,
    NextOptimal,
}

impl PenneyTab {
    pub(super) fn matchup(&self) -> Option<Matchup> {
        Matchup::new(self.game, self.yvonne, self.zara).ok()
    }

    /// Why the selected pair cannot be played. There is nothing to object to while a better one is on its way.
    pub(super) fn objection(&self) -> Option<String> {
        let error = self
            .game
            .check_pair(self.yvonne, self.zara)
            .err()
            .filter(|_| self.awaited.is_none())?;
        Some(format!(
            "Not a legal pair: {error}. Press b for the best reply."
        ))
    }

    /// Whether the deck has the cards for a textbook reply to `yvonne`.
    pub(super) fn has_textbook_reply(&self, yvonne: Pattern) -> bool {
        yvonne
            .textbook_replies()
            .any(|zara| self.game.deck_for(yvonne, zara).is_some())
    }

    pub(super) fn outcome(&self) -> Option<&Outcome> {
        self.work.outcome.latest()
    }

    pub(super) fn solution(&self) -> Option<&Solution> {
        self.work.solved.get(&self.k).map(|solved| &solved.solution)
    }

    pub(super) fn is_optimal(&self, pattern: Pattern) -> bool {
        self.solution()
            .is_some_and(|solution| solution.optimal_patterns().contains(pattern))
    }

    pub(super) fn best_reply(&self, yvonne: Pattern) -> Option<&Reply> {
        let in_table = || {
            self.work
                .table
                .latest()?
                .get(self.playable.position(yvonne))
        };
        self.work
            .replies
            .get(&yvonne)
            .or_else(in_table)
            .filter(|reply| reply.yvonne == yvonne)
    }

    /// Switches to a game and a length that is within its limits. The selection stays if it can.
    pub(super) fn configure(&mut self, game: Game, k: usize) {
        self.work.forget(game != self.game);
        (self.game, self.k, self.playable, self.longest) =
            (game, k, game.playable(k), game.longest_solvable());
        self.length_cursor = if self.view == View::AllK && k == self.yvonne.k() {
            self.length_cursor.min(self.longest - 1)
        } else {
            k - 1
        };
        if !self.playable.contains(self.yvonne) || !self.playable.contains(self.zara) {
            [self.yvonne, self.zara] =
                [0, 1].map(|index| self.playable.get(index).unwrap_or(self.yvonne));
            self.awaited = Some(Awaited::FirstOptimal);
        }
    }

    pub(super) fn change_length(&mut self, k: usize, effects: &mut Effects) {
        match self.game.check_search_limit(k) {
            Ok(()) if k == self.k => {}
            Ok(()) => self.configure(self.game, k),
            Err(error) => effects.refuse(error),
        }
    }

    /// Shortens the patterns if the new game cannot take them.
    pub(super) fn change_game(
        &mut self,
        game: Game,
        effects: &mut Effects,
    ) -> Result<(), crate::penney::Error> {
        game.check_search_limit(1)?;
        let k = self.k.min(game.longest_solvable());
        if k < self.k {
            effects.tell(format!("k is now {k}, the most under {game}."));
        }
        self.configure(game, k);
        Ok(())
    }

    pub(super) fn next_rules(&mut self, effects: &mut Effects) {
        let game = Game::new(cycled(&Rules::ALL, self.game.rules(), 1), self.deck);
        self.change_game(game, effects)
            .unwrap_or_else(|error| effects.refuse(error));
    }

    pub(super) fn select(&mut self, yvonne: Pattern, zara: Pattern) {
        (self.yvonne, self.zara, self.awaited) = (yvonne, zara, None);
    }

    /// Selects `yvonne`, with Zara's answer to follow.
    pub(super) fn select_row(&mut self, yvonne: Pattern) {
        (self.yvonne, self.awaited) = (yvonne, Some(Awaited::BestReply));
    }

    pub(super) fn follow_awaited(&mut self) {
        if let Some(awaited @ (Awaited::FirstOptimal | Awaited::NextOptimal)) = self.awaited
            && let Some(optimal) = self.solution().map(Solution::optimal_patterns)
        {
            let is_on_pair = self.is_optimal(self.yvonne)
                && self
                    .best_reply(self.yvonne)
                    .is_some_and(|best| best.zara == self.zara);
            let next = if awaited == Awaited::FirstOptimal {
                0
            } else {
                optimal.position(self.yvonne) + usize::from(is_on_pair)
            };
            self.select_row(optimal.get(next).or(optimal.get(0)).unwrap_or(self.yvonne));
        }
        // The list has a row for each pattern it holds, so the selection moves onto it.
        if self.view == View::Replies && self.awaited != Some(Awaited::FirstOptimal) {
            let listing = self.listing();
            let at = listing
                .position(self.yvonne)
                .min(listing.len().saturating_sub(1));
            self.select_row(listing.get(at).unwrap_or(self.yvonne));
        }
        if self.awaited == Some(Awaited::BestReply)
            && let Some(zara) = self.best_reply(self.yvonne).map(|best| best.zara)
        {
            self.select(self.yvonne, zara);
        }
    }

    fn moved(&self, pattern: Pattern, action: Action) -> Option<Pattern> {
        self.playable.get(action.in_list(
            self.playable.position(pattern),
            self.playable.len(),
            self.page,
        )?)
    }

    pub(super) fn move_in_matrix(&mut self, action: Action) {
        match self.moved(self.yvonne, action) {
            Some(yvonne) => self.select(yvonne, self.zara),
            None => self.select(
                self.yvonne,
                self.moved(self.zara, action.turned()).unwrap_or(self.zara),
            ),
        }
    }

    pub(super) fn move_in_list(&mut self, action: Action) {
        let listing = self.listing();
        let to = match action {
            Action::Confirm => return self.open(View::Matrix),
            Action::Row(row) => Some(row),
            _ => action.in_list(listing.position(self.yvonne), listing.len(), self.page),
        };
        to.and_then(|row| listing.get(row))
            .into_iter()
            .for_each(|yvonne| self.select_row(yvonne));
    }

    pub(super) fn move_in_lengths(&mut self, action: Action, effects: &mut Effects) {
        if action == Action::Confirm || action == Action::Row(self.length_cursor) {
            self.change_length(self.length_cursor + 1, effects);
            self.awaited = Some(Awaited::FirstOptimal);
            return self.open(View::Matrix);
        }
        let clicked = if let Action::Row(row) | Action::Bar(row) = action {
            Some(row.min(self.longest - 1))
        } else {
            None
        };
        self.length_cursor = clicked
            .or(action.in_list(self.length_cursor, self.longest, self.page))
            .unwrap_or(self.length_cursor);
    }

    pub(super) fn move_in_ranking(&mut self, action: Action) {
        if matches!(action, Action::Left | Action::Right) {
            return self.select_row(
                self.moved(self.yvonne, action.turned())
                    .unwrap_or(self.yvonne),
            );
        }
        let Some(tiers) = self.work.ranking.latest() else {
            return;
        };
        let replies: Vec<_> = ranked(tiers)
            .map(|(_, _, zara)| zara)
            .take(RANKED_REPLIES)
            .collect();
        let at = replies.iter().position(|&zara| zara == self.zara);
        let to = at.map_or(Some(0), |at| action.in_list(at, replies.len(), self.page));
        to.and_then(|row| replies.get(row))
            .into_iter()
            .for_each(|&zara| self.select(self.yvonne, zara));
    }

    /// Brings the selection into view.
    pub(super) fn scroll(&mut self, area: Rect) {
        match self.view {
            View::Matrix => {
                let (matrix, len) = (MatrixLayout::of(self, area), self.playable.len());
                self.page = matrix.rows;
                self.corner = (
                    scrolled(
                        self.corner.0,
                        self.playable.position(self.yvonne),
                        matrix.rows,
                        len,
                    ),
                    scrolled(
                        self.corner.1,
                        self.playable.position(self.zara),
                        matrix.columns,
                        len,
                    ),
                );
            }
            View::Replies => {
                let listing = self.listing();
                self.page = layout::list_rows(self, area);
                self.list.top = scrolled(
                    self.list.top,
                    listing.position(self.yvonne),
                    self.page,
                    listing.len(),
                );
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
