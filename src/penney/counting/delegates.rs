//! Lets a ranking count millions of tied replies without visiting each.
//!
//! A reply's result depends on its number of reds and on how its ends overlap the two patterns. Few
//! replies have a long overlap, and those "unusual" ones are counted one by one. Of the rest, all
//! with the same reds and the same cards at each end tie, so one "delegate" is counted for them.

use std::iter;

use rustc_hash::FxHashMap;

use super::count::Count;
use super::floors::ReplyGroup;
use super::setting::Setting;
use super::signature::Signature;
use crate::penney::pattern::{Pair, Pattern, PatternEnds};

/// A reply, and how many that tie with it it stands for, itself among them.
pub type Delegate = (Pattern, usize);

/// Replies that stand for the whole of `group`, and include the `wanted` first of each tie.
pub fn delegates<N: Count>(
    setting: &Setting<N>,
    group: ReplyGroup<N>,
    yvonne: Pattern,
    wanted: usize,
) -> Box<dyn Iterator<Item = Delegate> + Send> {
    let (k, shortest) = (setting.k, setting.shortest_overlap);

    // With a third of the cards at each end, there are about as many frames as unusual replies.
    let width = if shortest > k / 3 { 0 } else { k / 3 };
    let long = shortest.max(width + 1);

    let is_worth_blocks = setting.game.deck().is_some()
        && group.overlap < long
        && 2 << (k - long) < yvonne.count_lead_ins(group.overlap, group.reds);
    if !is_worth_blocks {
        return Box::new(setting.members(group, yvonne).zip(iter::repeat(1)));
    }

    let unusual = unusual_replies(yvonne, group, long);
    let mut unusual_in: FxHashMap<PatternEnds, usize> = FxHashMap::default();
    for &zara in &unusual {
        *unusual_in.entry(PatternEnds::of(zara, width)).or_default() += 1;
    }

    let mut blocks: FxHashMap<Signature, TiedBlock> = FxHashMap::default();
    for frame in PatternEnds::leading_into(yvonne, group.overlap, width) {
        let patterns = frame.patterns(group.reds);
        let mut usual = patterns
            .filter(|zara| unusual.binary_search(zara).is_err())
            .peekable();

        if let Some(&zara) = usual.peek()
            && group.holds(zara, yvonne, shortest)
        {
            let signature = Signature::of(Pair { yvonne, zara }, shortest);
            let block = blocks.entry(signature).or_default();
            block.size += frame.size(group.reds) - unusual_in.get(&frame).unwrap_or(&0);
            block.list(usual, wanted);
        }
    }

    let unusual = unusual
        .into_iter()
        .filter(move |&zara| group.holds(zara, yvonne, shortest));
    let usual = blocks.into_values().flat_map(TiedBlock::delegates);
    Box::new(usual.chain(unusual.zip(iter::repeat(1))))
}

/// In order, the patterns with the red count and last cards of `group` that have an overlap of
/// `long` cards or more. `yvonne` and her textbook replies are unusual too.
fn unusual_replies<N>(yvonne: Pattern, group: ReplyGroup<N>, long: usize) -> Vec<Pattern> {
    let overlapping = (long..yvonne.k()).flat_map(|overlap| yvonne.overlapping_by(overlap));
    let all = overlapping.chain(yvonne.textbook_replies()).chain([yvonne]);

    let mut unusual: Vec<_> = all
        .filter(|zara| zara.leads_into(yvonne, group.overlap) && zara.reds() == group.reds)
        .collect();
    unusual.sort_unstable();
    unusual.dedup();
    unusual
}

/// Usual replies with one signature.
#[derive(Default)]
struct TiedBlock {
    size: usize,
    /// The first few, in order.
    listed: Vec<Pattern>,
}

impl TiedBlock {
    /// Keeps the `wanted` first of those listed and of `more`, which are in order.
    fn list(&mut self, more: impl Iterator<Item = Pattern>, wanted: usize) {
        for zara in more {
            let place = self.listed.partition_point(|&other| other < zara);
            if place == wanted {
                break;
            }
            self.listed.truncate(wanted - 1);
            self.listed.insert(place, zara);
        }
    }

    /// The last that is listed stands for the rest.
    fn delegates(self) -> impl Iterator<Item = Delegate> {
        let others = self.listed.len() - 1;
        let counts = iter::repeat_n(1, others).chain([self.size - others]);
        self.listed.into_iter().zip(counts)
    }
}
