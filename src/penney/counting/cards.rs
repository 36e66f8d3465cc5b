//! Counts wins and losses under the `cards` rules, where a match takes all cards dealt since the
//! last. It runs a [`Recurrence`] with a separate count, or lane, for every score.
//!
//! After a match its owner holds every dealt card that her opponent does not, so her new score
//! follows from the opponent's. Each order is therefore followed three times: in a lane for Zara's
//! score, which is read at Yvonne's matches; in one for Yvonne's score, read at Zara's; and in one
//! for who leads, read at the end. Once a player holds over half the deck, the order moves to a
//! lane of settled games for good.

use std::ops::Range;
use std::panic::resume_unwind;
use std::thread;

use super::arithmetic::{Arithmetic, Native};
use super::chance::WinCounts;
use super::count::Count;
use super::recurrence::{self, Lanes, Recurrence};
use super::residues::{self, Modulo};
use super::signature::Signature;
use crate::Progress;
use crate::penney::player::{ByPlayer, Player};
use crate::penney::source::Deck;
use crate::progress::Cancelled;

/// The most memory that counting or estimating one pair takes.
pub fn bytes_needed<N: Count>(deck: Deck, k: usize) -> usize {
    let bytes_a_number = if is_by_remainders::<N>() {
        let passes_at_once = residues::passes_for(deck.cards()).min(rayon::current_num_threads());
        (passes_at_once * size_of::<i32>()).max(size_of::<f64>())
    } else {
        size_of::<N>()
    };
    bytes_a_number * recurrence::numbers_kept(deck, k, LaneMap::of(deck).count())
}

fn is_by_remainders<N>() -> bool {
    size_of::<N>() > size_of::<u128>()
}

pub fn count<N: Count>(
    signature: &Signature,
    deck: Deck,
    k: usize,
    progress: &Progress,
) -> Result<WinCounts<N>, Cancelled> {
    let game = ScoredGame {
        signature,
        deck,
        k,
        progress,
    };
    let [wins, losses, draws] = if is_by_remainders::<N>() {
        game.endings_by_remainders::<N>()?
    } else {
        game.endings(Native::<N>::NEW)?
    };

    Ok(WinCounts {
        wins,
        losses,
        orders: wins.plus(losses).plus(draws),
    })
}

/// Wins less losses, in floating point.
pub fn estimate(
    signature: &Signature,
    deck: Deck,
    k: usize,
    progress: &Progress,
) -> Result<f64, Cancelled> {
    let game = ScoredGame {
        signature,
        deck,
        k,
        progress,
    };
    let [wins, losses, _] = game.endings(Native::<f64>::NEW)?;
    Ok(wins - losses)
}

/// An estimate is off by less than this share of all orders. `docs/solver.md` proves a quarter of it.
pub fn most_error(deck: Deck, k: usize) -> f64 {
    (128 * k * (deck.cards() + 1).pow(2)) as f64 * f64::EPSILON
}

/// Yvonne's wins, her losses and the draws.
type WinsLossesDraws<N> = [N; 3];

#[derive(Clone, Copy)]
struct ScoredGame<'a> {
    signature: &'a Signature,
    deck: Deck,
    k: usize,
    progress: &'a Progress,
}

impl ScoredGame<'_> {
    fn endings<A: Arithmetic>(
        self,
        arithmetic: A,
    ) -> Result<WinsLossesDraws<A::Number>, Cancelled> {
        let Self {
            signature, deck, k, ..
        } = self;
        let map = LaneMap::of(deck);
        let starting = [
            map.level(),
            map.against(Player::Yvonne, 0),
            map.against(Player::Zara, 0),
        ];
        let mut recurrence =
            Recurrence::new(arithmetic, signature, deck, k, map.count(), &starting);

        for dealt in 1..=deck.cards() {
            self.progress.check()?;
            let restarts = ByPlayer::from_fn(|player| Restart::new(map, player, dealt));
            recurrence.deal(map.active(dealt), |_, mut lanes| {
                restarts.yvonne.apply(arithmetic, &mut lanes);
                restarts.zara.apply(arithmetic, &mut lanes);
            });
        }

        let end = recurrence.open_at_end();
        let won = ByPlayer::from_fn(|player| {
            arithmetic.plus(end[map.settled(player)], end[map.leading(player)])
        });
        Ok([won.yvonne, won.zara, end[map.level()]])
    }

    /// The passes get threads of their own, as a rayon thread that waited here could take up
    /// another search.
    fn endings_by_remainders<N: Count>(self) -> Result<WinsLossesDraws<N>, Cancelled> {
        let passes =
            Vec::from_iter((0..residues::passes_for(self.deck.cards())).map(Modulo::for_pass));
        let shares = passes.chunks(passes.len().div_ceil(rayon::current_num_threads()));

        let done: Vec<WinsLossesDraws<i32>> = thread::scope(|scope| {
            let threads: Vec<_> = shares
                .map(|share| {
                    scope
                        .spawn(move || Vec::from_iter(share.iter().map(|&pass| self.endings(pass))))
                })
                .collect();
            let results = threads.into_iter().map(|thread| thread.join());
            results
                .flat_map(|result| result.unwrap_or_else(|panic| resume_unwind(panic)))
                .collect::<Result<_, _>>()
        })?;

        Ok(std::array::from_fn(|ending| {
            residues::rebuilt(done.iter().map(|pass| pass[ending]))
        }))
    }
}

/// Where each count has its lane, for a deck whose `half` is so many cards.
///
/// The five standings are in the middle. The scores that Zara's matches read run down from there,
/// and those that Yvonne's read run up. So the early cards need few lanes, and a match moves a run
/// of lanes from one side to the other without turning it round.
#[derive(Clone, Copy)]
struct LaneMap {
    half: usize,
}

impl LaneMap {
    fn of(deck: Deck) -> Self {
        let half = deck.cards() / 2;
        Self { half }
    }

    fn level(self) -> usize {
        self.half + 3
    }

    /// The games that `player` leads, but can still lose.
    fn leading(self, player: Player) -> usize {
        self.out_from_level(player, 1)
    }

    /// The games that she can no longer lose.
    fn settled(self, player: Player) -> usize {
        self.out_from_level(player, 2)
    }

    /// The games in which her opponent holds `score` cards.
    fn against(self, player: Player, score: usize) -> usize {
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
    fn active(self, dealt: usize) -> Range<usize> {
        let highest = dealt.min(self.half);
        self.against(Player::Zara, highest)..self.against(Player::Yvonne, highest) + 1
    }

    fn count(self) -> usize {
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
struct Restart {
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
    fn new(map: LaneMap, player: Player, dealt: usize) -> Self {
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
    fn apply<A: Arithmetic>(&self, arithmetic: A, Lanes { open, ends }: &mut Lanes<'_, A::Number>) {
        let matches = ends[self.player];

        for lane in [self.settled.yvonne, self.settled.zara] {
            open[lane] = arithmetic.plus(open[lane], matches[lane]);
        }
        for (standing, lanes) in &self.standings {
            let total = arithmetic.total(&matches[lanes.clone()]);
            open[*standing] = arithmetic.plus(open[*standing], total);
        }

        let unsettled = &matches[self.unsettled.clone()];
        add_lanes(arithmetic, &mut open[self.unsettled.clone()], unsettled);
        add_lanes(arithmetic, &mut open[self.new_scores.clone()], unsettled);
    }
}

/// Out of line, the compiler knows that the two do not overlap, and adds many lanes at once.
#[inline(never)]
fn add_lanes<A: Arithmetic>(arithmetic: A, counts: &mut [A::Number], more: &[A::Number]) {
    for (count, &more) in counts.iter_mut().zip(more) {
        *count = arithmetic.plus(*count, more);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::penney::counting::U448;
    use crate::penney::tests::pattern;

    #[test]
    fn remainders_give_the_counts_of_wide_integers() {
        for (red, black, yvonne, zara) in [
            (70, 69, "BRB", "BBR"),
            (12, 260, "BBRB", "RBBB"),
            (409, 7, "RR", "BR"),
        ] {
            let pair = ByPlayer { yvonne, zara }.map(pattern);
            let game = ScoredGame {
                signature: &Signature::of(pair, 1),
                deck: Deck::new(red, black).unwrap(),
                k: pair.yvonne.k(),
                progress: &Progress::default(),
            };

            assert_eq!(
                game.endings_by_remainders::<U448>().unwrap(),
                game.endings(Native::<U448>::NEW).unwrap()
            );
        }
    }
}
