//! The contest booklet's method, on one thread: an automaton for each pair, a few likely replies against every
//! pattern, and then a queue that tries further replies against the leader until one survives them all.

use std::collections::BinaryHeap;

const EACH_COLOUR: usize = 26;
const LIKELY: u32 = 2;
const LONGEST_SEARCHED: usize = 16;

struct Automaton {
    k: usize,
    /// By reds dealt, blacks dealt and state. Reused from pair to pair.
    reached: Vec<f64>,
}

impl Automaton {
    /// Yvonne's chance, or `None` for an illegal pair.
    fn chance(&mut self, yvonne: u32, zara: u32) -> Option<f64> {
        let (k, taken) = (self.k, (yvonne.count_ones() + zara.count_ones()) as usize);
        let (reds, blacks) = (
            EACH_COLOUR.checked_sub(taken)?,
            EACH_COLOUR.checked_sub(2 * k - taken)?,
        );
        // State 2n + p: the last n cards are the first n of player p's pattern.
        let start = |state: usize| [yvonne, zara][state % 2] >> (k - state / 2);
        let mut moves = [[0; 2]; 2 * LONGEST_SEARCHED];
        for (state, card) in (0..2 * k).flat_map(|state| [(state, 0), (state, 1)]) {
            let dealt = start(state) << 1 | card as u32;
            moves[state][card] = (0..state / 2 * 2 + 4)
                .rfind(|&next| dealt & ((1 << (next / 2)) - 1) == start(next))?;
        }
        let states = 2 * k + 2;
        let at = |red: usize, black: usize| (red * (blacks + 2) + black) * states;
        self.reached.clear();
        self.reached.resize(at(reds + 2, 0), 0.0);
        self.reached[0] = 1.0;
        let mut lead = 0.0;
        for (red, black) in (0..=reds).flat_map(|red| (0..=blacks).map(move |black| (red, black))) {
            let (here, left) = (at(red, black), (reds - red + blacks - black).max(1) as f64);
            lead += self.reached[here + 2 * k] - self.reached[here + 2 * k + 1];
            let (of_black, of_red) = ((blacks - black) as f64 / left, (reds - red) as f64 / left);
            for (state, [on_black, on_red]) in moves[..2 * k].iter().enumerate() {
                let chance = self.reached[here + state];
                if chance == 0.0 {
                    continue;
                }
                self.reached[at(red, black + 1) + on_black] += chance * of_black;
                self.reached[at(red + 1, black) + on_red] += chance * of_red;
            }
        }
        (yvonne != zara).then_some(0.5 + lead / 2.0)
    }
}

fn value(k: usize) -> f64 {
    let mut automaton = Automaton {
        k,
        reached: Vec::new(),
    };
    let all = (1u32 << k) - 1;
    // The likeliest replies come first: one free card before Yvonne's start, then two, and so on to all k.
    let reply = |yvonne: u32, number: u32| {
        let free = (number + 2).ilog2() as usize;
        (free <= k).then(|| (number + 2 - (1 << free)) << (k - free) | yvonne >> free)
    };
    let mut cap = |yvonne, zara| automaton.chance(yvonne, zara).unwrap_or(1.0).to_bits();
    // A positive float orders as its bits do. Each entry is a cap, its pattern, and how many replies it has met.
    let mut queue = BinaryHeap::new();
    for yvonne in 0..=all {
        let likely = (0..LIKELY).filter_map(|number| reply(yvonne, number));
        queue.push((
            likely.map(|zara| cap(yvonne, zara)).min().unwrap(),
            yvonne,
            LIKELY,
        ));
    }
    loop {
        let (least, yvonne, tried) = queue.pop().unwrap();
        let Some(zara) = reply(yvonne, tried) else {
            return f64::from_bits(least);
        };
        queue.push((least.min(cap(yvonne, zara)), yvonne, tried + 1));
    }
}

/// The 26 lines of the contest's second part. As in the booklet, lengths past 16 are taken to be ties.
pub fn answers() -> String {
    (1..=26)
        .map(|k| {
            format!(
                "{:.10}\n",
                if k <= LONGEST_SEARCHED { value(k) } else { 0.5 }
            )
        })
        .collect()
}
