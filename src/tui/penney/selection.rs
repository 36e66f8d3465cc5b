//! Moving the selected pair.

use super::action::View;
use super::input::TypedPatterns;
use super::listing::{Filter, LONGEST_HELD};
use super::reply_map::Square;
use super::state::{Awaited, PenneyTab};
use super::work::RANKED_REPLIES;
use super::zoom::Zoom;
use crate::penney::{Error, Game, Letters, Pair, Pattern, Player, Rules};
use crate::report::penney::ranked;
use crate::tui::shell::{Effects, Motion, cycled};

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

    /// The game that patterns in `letters` ask about. As in the commands, they choose between a coin
    /// and cards unless rules, a deck or a bent coin have been chosen, or a game is under way.
    fn game_for(&self, letters: Letters) -> Result<Game, Error> {
        let is_tossed = self.game == Game::new(Rules::Coin, self.deck);
        if self.is_game_under_way() || !(is_tossed || self.game == Game::default()) {
            return Ok(self.game);
        }

        match letters {
            Letters::Tosses if !is_tossed => Game::tossing(self.coin),
            Letters::Cards if is_tossed => Ok(Game::new(Rules::default(), self.deck)),
            _ => letters.check_unmixed().map(|()| self.game),
        }
    }

    pub(super) fn go_to(
        &mut self,
        typed: TypedPatterns,
        effects: &mut Effects,
    ) -> Result<(), Error> {
        let TypedPatterns {
            yvonne,
            zara,
            letters,
        } = typed;
        let game = self.game_for(letters)?;

        let pair = zara.map(|zara| Pair { yvonne, zara });
        game.check_playable(yvonne)?;
        if let Some(pair) = pair {
            game.check_pair(pair)?;
        }
        game.check_search_limit(yvonne.k())?;

        if game != self.game {
            self.configure(game, yvonne.k());
            effects.tell(format!("For those letters, the game is now under {game}."));
        }
        self.set_length(yvonne.k())?;

        match pair {
            Some(pair) => self.select(pair),
            None => self.select_row(yvonne),
        }

        // The pattern may be one that the filter hides, or the reply not the one in the list.
        self.list.order.filter = Filter::All;
        if self.view == View::Optimal || (self.view == View::Replies && pair.is_some()) {
            self.view = View::Matrix;
        }
        Ok(())
    }

    pub(super) fn select_best_reply(&mut self) {
        self.awaited.get_or_insert(Awaited::BestReply);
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
        if self.view == View::Replies && matches!(self.awaited, None | Some(Awaited::BestReply)) {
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

    /// In the reply map a step is a pixel, and Zara follows Yvonne with her best reply.
    pub(super) fn move_in_matrix(&mut self, player: Player, motion: Motion) {
        let map = self.matrix.filter(|matrix| matrix.zoom == Zoom::ReplyMap);
        let mut pair = self.pair;
        pair[player] = match map {
            Some(map) => self.moved_by_pixels(pair[player], motion, map.shown[player]),
            None => self.moved(pair[player], motion),
        };

        if map.is_some() && player == Player::Yvonne {
            self.select_row(pair.yvonne);
        } else {
            self.select(pair);
        }
    }

    fn moved_by_pixels(&self, pattern: Pattern, motion: Motion, pixels: usize) -> Pattern {
        let square = Square::new(self.k, self.game.alphabet());
        let to = motion.apply(square.bin(pattern, pixels), pixels, pixels / 4);
        let wanted = square.first_in(to, pixels).unwrap_or(pattern);

        // The nearest playable pattern after it may be the one that the move began on.
        let nearest = self.moved(pattern, Motion::To(self.playable.position(wanted)));
        if nearest == pattern && motion == Motion::Back {
            self.moved(pattern, motion)
        } else {
            nearest
        }
    }

    pub(super) fn zoom_by(&mut self, levels: isize) {
        let zooms: &[Zoom] = if self.k <= LONGEST_HELD {
            &[Zoom::Numbers, Zoom::HeatMap, Zoom::ReplyMap]
        } else {
            &[Zoom::Numbers, Zoom::HeatMap]
        };
        let current = self.zoom.or(self.matrix.map(|matrix| matrix.zoom));
        self.zoom = Some(cycled(zooms, current.unwrap_or(Zoom::Numbers), levels));
    }

    pub(super) fn move_in_list(&mut self, motion: Motion) {
        let listing = self.listing();
        let to = motion.apply(listing.position(self.pair.yvonne), listing.len(), self.page);
        if let Some(yvonne) = listing.get(to) {
            self.select_row(yvonne);
        }
    }

    pub(super) fn ranked_pairs(&self) -> Vec<Pair> {
        let tiers = self.work.ranking.latest().map_or(&[][..], Vec::as_slice);
        let replies = ranked(tiers).take(RANKED_REPLIES);
        replies
            .map(|reply| Pair {
                zara: reply.zara,
                ..self.pair
            })
            .collect()
    }

    pub(super) fn move_in_ranking(&mut self, motion: Motion) {
        let pairs = self.ranked_pairs();
        let at = pairs.iter().position(|&pair| pair == self.pair);
        let to = at.map_or(0, |at| motion.apply(at, pairs.len(), 1));
        if let Some(&pair) = pairs.get(to) {
            self.select(pair);
        }
    }
}
