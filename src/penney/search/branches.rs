//! Branch and bound over Yvonne's patterns: a sketch is dropped once a cap puts all of its patterns
//! under the leaders.

use std::ops::Range;

use super::leaders::{Leaders, Ties};
use super::searcher::Searcher;
use crate::penney::counting::{Capper, Caps, Count, RawChance, Threat};
use crate::penney::game::Game;
use crate::penney::pattern::{Colour, End, Pattern, PatternSketch};
use crate::progress::Cancelled;

/// A reply's strength turns on Yvonne's last cards. Her first ones only rule out overlaps.
const LAST_CARDS_FOR_EACH_FIRST: usize = 3;

/// Most optimal patterns are two blocks, or repeat a run this short in all but their last card.
const LONGEST_LIKELY_PERIOD: usize = 7;

/// The patterns to try before any others, so that the bar is high from the start.
pub fn likely_leaders(game: Game, k: usize) -> Vec<Pattern> {
    let blocks = (0..=k).map(|reds| Pattern::two_blocks(k, reds));
    let periodic =
        (1..=LONGEST_LIKELY_PERIOD.min(k / 3)).flat_map(|period| Pattern::repeating(k, period));

    let mut patterns: Vec<_> = blocks
        .chain(periodic)
        .flat_map(|pattern| [pattern, pattern.swapped()])
        .filter(|&pattern| !(game.is_even() && pattern.starts_red()))
        .collect();
    let likeliest = game.deck().map_or(0, |deck| deck.likeliest_reds(k));
    patterns.sort_by_key(|&pattern| (pattern.reds().abs_diff(likeliest), pattern));
    patterns.dedup();
    patterns
}

/// Sketches that hold every playable pattern once, or on an even deck it or its mirror image.
/// They are enough to share among threads.
pub fn trunks(game: Game, k: usize) -> Vec<PatternSketch> {
    let first_cards: &[_] = if game.is_even() {
        &[Colour::Black]
    } else {
        &[Colour::Black, Colour::Red]
    };
    let is_playable = |&reds: &usize| game.is_playable(Pattern::two_blocks(k, reds));
    let started = (0..=k).filter(is_playable).flat_map(|reds| {
        let started_with = move |&colour| PatternSketch::blank(k, reds).with(End::First, colour);
        first_cards.iter().filter_map(started_with)
    });

    (0..k / 4).fold(started.collect(), |sketches: Vec<_>, _| {
        sketches.into_iter().flat_map(branches).collect()
    })
}

fn branches(sketch: PatternSketch) -> impl Iterator<Item = PatternSketch> {
    let end = match sketch.chosen() % (LAST_CARDS_FOR_EACH_FIRST + 1) {
        0 => End::First,
        _ => End::Last,
    };
    [Colour::Black, Colour::Red]
        .into_iter()
        .filter_map(move |colour| sketch.with(end, colour))
}

/// Offers `leaders` every pattern of `sketch` that they do not rule out.
pub fn try_sketch<N: Count>(
    searcher: &mut Searcher<'_, N>,
    caps: &Caps<'_, N>,
    sketch: PatternSketch,
    leaders: &mut Leaders<N>,
    ties: Ties,
) -> Result<(), Cancelled> {
    let capper = caps.up_to(leaders.chance, sketch.reds());
    let mut descent = Descent {
        threats: capper.threats(sketch, searcher.setting.k).collect(),
        capper,
        searcher,
        leaders,
        ties,
    };
    descent.visit(sketch, 0)
}

/// One thread's walk through one sketch, depth first.
struct Descent<'a, 'b, N> {
    searcher: &'a mut Searcher<'b, N>,
    capper: Capper<'a, N>,
    /// Those to the sketch in hand. A branch inherits them, and adds its own on top.
    threats: Vec<Threat<N>>,
    leaders: &'a mut Leaders<N>,
    ties: Ties,
}

impl<N: Count> Descent<'_, '_, N> {
    /// `threats` already holds the heads of up to `longest_head` cards.
    fn visit(&mut self, sketch: PatternSketch, longest_head: usize) -> Result<(), Cancelled> {
        self.searcher.setting.progress.check()?;
        let inherited = self.threats.len();
        let longest_now = sketch.chosen_at_end().min(self.searcher.setting.k - 1);

        if !self.is_decided(sketch, longest_head + 1..longest_now + 1) {
            match sketch.finished() {
                Some(yvonne) => self.searcher.try_pattern(yvonne, self.leaders, self.ties)?,
                None => branches(sketch).try_for_each(|branch| self.visit(branch, longest_now))?,
            }
        }

        self.threats.truncate(inherited);
        Ok(())
    }

    /// Adds the threats with `new_heads`, and says whether the sketch is dealt with: ruled out, or
    /// offered whole because all its patterns tie with the leaders.
    fn is_decided(&mut self, sketch: PatternSketch, new_heads: Range<usize>) -> bool {
        for cards in new_heads {
            self.threats.extend(self.capper.threats(sketch, cards));
        }

        let mut can_at_best_tie = false;
        for threat in &self.threats {
            let Some(cap) = self.capper.cap(threat, sketch) else {
                continue;
            };
            if self.leaders.rule_out(cap, self.ties) {
                return true;
            }
            can_at_best_tie = true;
        }

        let bar = self.leaders.chance;
        let all_tie = can_at_best_tie && self.all_reach(sketch, bar);
        if all_tie {
            let game = self.searcher.setting.game;
            self.leaders.offer(game, bar, sketch.patterns());
        }
        all_tie
    }

    /// Where few cards are dealt, millions of patterns can tie. Those of a settled sketch have the
    /// same floors, so one speaks for all.
    fn all_reach(&mut self, sketch: PatternSketch, bar: RawChance<N>) -> bool {
        let is_settled = sketch.is_settled(self.searcher.setting.shortest_overlap);
        is_settled
            && sketch.patterns().next().is_some_and(|any| {
                self.searcher.queue_groups(any, |floor| floor < bar);
                self.searcher.next_group().is_none()
            })
    }
}
