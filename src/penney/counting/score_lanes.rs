//! The lanes for scoring by cards, and how a match moves games between them.

use std::ops::Range;

use super::Additive;
use super::recurrence::Lanes;
use crate::penney::{ByPlayer, Deck, Player};

/// Where each count has its lane, for a deck whose `half` is so many cards.
///
/// The five standings are in the middle. The scores that Zara's matches read run down from there,
/// and those that Yvonne's read run up. So the early cards need few lanes, and a match moves a run
/// of lanes from one side to the other without turning it round.
#[derive(Clone, Copy)]
pub(super) struct LaneMap {
    half: usize,
}

impl LaneMap {
    pub(super) fn of(deck: Deck) -> Self {
        let half = deck.cards() / 2;
        Self { half }
    }

    pub(super) fn level(self) -> usize {
        self.half + 3
    }

    /// The games that `player` leads, but can still lose.
    pub(super) fn leading(self, player: Player) -> usize {
        self.out_from_level(player, 1)
    }

    /// The games that she can no longer lose.
    pub(super) fn settled(self, player: Player) -> usize {
        self.out_from_level(player, 2)
    }

    /// The games in which her opponent holds `score` cards.
    pub(super) fn against(self, player: Player, score: usize) -> usize {
        self.out_from_level(player, 3 + score)
    }

    /// The same for several scores.
    fn all_against(self, player: Player, scores: Range<usize>) -> Range<usize> {
        if scores.is_empty() {
            return 0..0;
        }

        let lowest = self.against(player, scores.start);
        let highest = self.against(player, scores.end - 1);
        lowest.min(highest)..lowest.max(highest) + 1
    }

    /// The lanes that can be in use after `dealt` cards.
    pub(super) fn active(self, dealt: usize) -> Range<usize> {
        let highest = dealt.min(self.half);
        self.against(Player::Zara, highest)..self.against(Player::Yvonne, highest) + 1
    }

    pub(super) fn count(self) -> usize {
        self.active(self.half).end
    }

    fn out_from_level(self, player: Player, lanes: usize) -> usize {
        match player {
            Player::Yvonne => self.level() + lanes,
            Player::Zara => self.level() - lanes,
        }
    }
}

/// Where one player's matches go, when they end with some card.
pub(super) struct Restart {
    player: Player,
    /// Games that were settled stay so.
    settled: ByPlayer<usize>,
    /// Lanes of matches, by the lane of the standing that they lead to.
    standings: Vec<(usize, Range<usize>)>,
    /// The matches that do not settle the game. The opponent's score stays as it is.
    unsettled: Range<usize>,
    /// The lanes of the player's own new scores, in the same order.
    new_scores: Range<usize>,
}

impl Restart {
    pub(super) fn new(map: LaneMap, player: Player, dealt: usize) -> Self {
        // By the opponent's score, a match settles the game, takes the lead, levels, or stays behind.
        let past_settling = dealt.saturating_sub(map.half).min(map.half + 1);
        let past_leading = dealt.div_ceil(2).max(past_settling);
        let past_level = (dealt / 2 + 1).max(past_leading);
        let past_all = dealt.min(map.half) + 1;

        let standings = [
            (map.settled(player), 0..past_settling),
            (map.leading(player), past_settling..past_leading),
            (map.level(), past_leading..past_level),
            (map.leading(player.other()), past_level..past_all),
        ];
        let standings = standings
            .into_iter()
            .filter(|(_, scores)| !scores.is_empty());
        let own_scores = dealt + 1 - past_all..dealt + 1 - past_settling;

        Self {
            player,
            settled: ByPlayer::from_fn(|player| map.settled(player)),
            standings: standings
                .map(|(lane, scores)| (lane, map.all_against(player, scores)))
                .collect(),
            unsettled: map.all_against(player, past_settling..past_all),
            new_scores: map.all_against(player.other(), own_scores),
        }
    }

    /// Feeds the matches back in, under their new scores.
    #[inline(always)]
    pub(super) fn apply<N: Additive>(&self, Lanes { open, ends }: &mut Lanes<'_, N>) {
        let matches = ends[self.player];

        open[self.settled.yvonne].increase(matches[self.settled.yvonne]);
        open[self.settled.zara].increase(matches[self.settled.zara]);
        for (standing, lanes) in &self.standings {
            open[*standing].increase(N::total(&matches[lanes.clone()]));
        }

        let unsettled = &matches[self.unsettled.clone()];
        add_lanes(&mut open[self.unsettled.clone()], unsettled);
        add_lanes(&mut open[self.new_scores.clone()], unsettled);
    }
}

/// Out of line, the compiler knows that the two do not overlap, and adds many lanes at once.
#[inline(never)]
fn add_lanes<N: Additive>(counts: &mut [N], more: &[N]) {
    for (count, &more) in counts.iter_mut().zip(more) {
        count.increase(more);
    }
}
