//! The contest booklet's method, as a careful contestant would write it, on one thread.
//!
//! Each pair of patterns is counted with an automaton of its own. Every pattern first meets the six
//! likeliest replies. The leading pattern then meets further ones, until a leader survives them
//! all.

use std::collections::BinaryHeap;

const EACH_COLOUR: usize = 26;

/// As in the booklet, longer patterns are taken to be ties.
const LONGEST_SEARCHED: usize = 16;

/// The replies with one or two free cards.
const LIKELY_REPLIES: u32 = 6;

/// The contest's second part, and the work that it took.
pub struct Answers {
    /// Yvonne's chance for each length from 1 to 26.
    pub values: Vec<f64>,
    pub pairs_counted: u64,
}

pub fn answers() -> Answers {
    let mut dealer = Dealer::new();
    let mut values: Vec<_> = (1..=LONGEST_SEARCHED)
        .map(|length| value(length, &mut dealer))
        .collect();
    values.resize(EACH_COLOUR, 0.5);

    Answers {
        values,
        pairs_counted: dealer.pairs_counted,
    }
}

/// Yvonne's chance when both players choose best.
fn value(length: usize, dealer: &mut Dealer) -> f64 {
    // Swapping the colours changes nothing, so only patterns that start with black are searched.
    let mut queue = BinaryHeap::new();
    for pattern in 0..1 << (length - 1) {
        let mut candidate = Candidate::new(pattern);
        while candidate.next_reply < LIKELY_REPLIES && candidate.meet_next_reply(length, dealer) {}
        queue.push(candidate);
    }

    // The leader sinks to its new place whenever a reply lowers its cap.
    loop {
        let mut leader = queue.peek_mut().unwrap();
        if !leader.meet_next_reply(length, dealer) {
            return leader.cap();
        }
    }
}

/// One of Yvonne's patterns, ordered by the most that it can still be worth.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    /// The least chance that a reply has left her. A positive float orders as its bits do.
    cap_bits: u64,
    pattern: u32,
    next_reply: u32,
}

impl Candidate {
    /// No pattern is worth more than a half, which Zara gets by swapping its colours.
    fn new(pattern: u32) -> Self {
        Self {
            cap_bits: 0.5_f64.to_bits(),
            pattern,
            next_reply: 0,
        }
    }

    fn cap(&self) -> f64 {
        f64::from_bits(self.cap_bits)
    }

    /// Returns false once there is no reply left to meet.
    fn meet_next_reply(&mut self, length: usize, dealer: &mut Dealer) -> bool {
        let Some(reply) = Reply::numbered(self.next_reply, self.pattern, length) else {
            return false;
        };
        self.next_reply += 1;

        let pair = Pair {
            yvonne: self.pattern,
            zara: reply.pattern,
            length,
        };

        // A reply that is illegal, or that cannot come up, cannot lower the cap.
        if !reply.is_repeat(self.pattern, length)
            && let Some(rest) = pair.rest_of_deck()
            && rest.holds(pair.zara, length)
        {
            self.cap_bits = self.cap().min(dealer.chance(pair, rest)).to_bits();
        }
        true
    }
}

/// Some free cards, followed by the start of Yvonne's pattern.
struct Reply {
    pattern: u32,
    free_cards: usize,
}

impl Reply {
    /// Replies 0 and 1 have one free card, 2 to 5 have two, and so on until all are free.
    fn numbered(number: u32, yvonne: u32, length: usize) -> Option<Self> {
        // In binary, `number + 2` is a 1 and then the free cards: reply 3 is 1_01.
        let marked = number + 2;
        let free_cards = marked.ilog2() as usize;
        let kept_cards = length.checked_sub(free_cards)?;

        let free = last_cards(marked, free_cards);
        Some(Self {
            pattern: free << kept_cards | yvonne >> free_cards,
            free_cards,
        })
    }

    /// Whether this is Yvonne's own pattern, or was met already with fewer free cards.
    fn is_repeat(&self, yvonne: u32, length: usize) -> bool {
        (0..self.free_cards).any(|free| last_cards(self.pattern, length - free) == yvonne >> free)
    }
}

/// A pattern has one bit a card, 1 for red, with its first card highest.
fn last_cards(pattern: u32, count: usize) -> u32 {
    pattern & ((1 << count) - 1)
}

#[derive(Clone, Copy)]
struct Pair {
    yvonne: u32,
    zara: u32,
    length: usize,
}

impl Pair {
    /// What is left to deal, or `None` if the deck cannot supply both patterns.
    fn rest_of_deck(self) -> Option<Deck> {
        let reds_taken = (self.yvonne.count_ones() + self.zara.count_ones()) as usize;
        Some(Deck {
            reds: EACH_COLOUR.checked_sub(reds_taken)?,
            blacks: EACH_COLOUR.checked_sub(2 * self.length - reds_taken)?,
        })
    }
}

#[derive(Clone, Copy)]
struct Deck {
    reds: usize,
    blacks: usize,
}

impl Deck {
    fn holds(self, pattern: u32, length: usize) -> bool {
        let reds = pattern.count_ones() as usize;
        reds <= self.reds && length - reds <= self.blacks
    }
}

const BLACK: usize = 0;
const RED: usize = 1;

/// A power of two above the most states, so that a remainder can stand in for a bounds check.
const STATE_ROOM: usize = 64;

/// Aho and Corasick's automaton. A state is a start of either pattern, and shorter ones come first.
struct Automaton {
    /// By state and then by the colour dealt.
    next: [[u8; 2]; STATE_ROOM],
    /// The states in which play goes on. Yvonne's win is the next one, and Zara's follows it.
    open_states: usize,
}

impl Automaton {
    fn new(pair: Pair) -> Self {
        let mut next = [[0_u8; 2]; STATE_ROOM];
        let mut fallback = [0_u8; STATE_ROOM];
        let mut states = 1;

        // Both patterns grow a card at a time, and share their states until they first differ.
        let mut tips = [0_usize; 2];
        for position in (0..pair.length).rev() {
            for tip in tips {
                next[tip] = next[usize::from(fallback[tip])];
            }

            let first_new_state = states;
            for (tip, pattern) in tips.iter_mut().zip([pair.yvonne, pair.zara]) {
                let step = &mut next[*tip][(pattern >> position & 1) as usize];
                if *step < first_new_state {
                    fallback[usize::from(states)] = *step;
                    *step = states;
                    states += 1;
                }
                *tip = usize::from(*step);
            }
        }

        Self {
            next,
            open_states: usize::from(states) - 2,
        }
    }
}

/// For each state, how many orders of the cards dealt so far lead to it.
type Ways = [f64; STATE_ROOM];

/// Deals out every order of a deck. Its tables are reused from pair to pair.
struct Dealer {
    /// `choose[n][k]` is the binomial coefficient.
    choose: Vec<Vec<f64>>,
    /// By blacks dealt, for one count of reds dealt.
    row: Vec<Ways>,
    /// The same with one more red.
    next_row: Vec<Ways>,
    pairs_counted: u64,
}

impl Dealer {
    fn new() -> Self {
        Self {
            choose: pascals_triangle(2 * EACH_COLOUR),
            row: vec![[0.0; STATE_ROOM]; EACH_COLOUR + 2],
            next_row: vec![[0.0; STATE_ROOM]; EACH_COLOUR + 2],
            pairs_counted: 0,
        }
    }

    /// Yvonne's wins, and half of the draws.
    fn chance(&mut self, pair: Pair, deck: Deck) -> f64 {
        self.pairs_counted += 1;
        let automaton = Automaton::new(pair);
        let open = automaton.open_states;

        self.start_next_row(deck, open);
        self.next_row[0][0] = 1.0;

        // Orders of the whole deck that Yvonne wins, less those that Zara wins.
        let mut lead = 0.0;
        for reds_left in (0..=deck.reds).rev() {
            std::mem::swap(&mut self.row, &mut self.next_row);
            self.start_next_row(deck, open);

            for blacks_dealt in 0..=deck.blacks {
                let ways = &self.row[blacks_dealt];
                let endings = self.choose[reds_left + deck.blacks - blacks_dealt][reds_left];
                lead += (ways[open] - ways[open + 1]) * endings;

                self.deal_a_card(&automaton, blacks_dealt);
            }
        }

        0.5 + lead / self.choose[deck.reds + deck.blacks][deck.reds] / 2.0
    }

    fn start_next_row(&mut self, deck: Deck, open_states: usize) {
        for ways in &mut self.next_row[..deck.blacks + 2] {
            ways[..open_states + 2].fill(0.0);
        }
    }

    fn deal_a_card(&mut self, automaton: &Automaton, blacks_dealt: usize) {
        let (done, ahead) = self.row.split_at_mut(blacks_dealt + 1);
        let here = &done[blacks_dealt][..automaton.open_states];
        let after_black = &mut ahead[0];
        let after_red = &mut self.next_row[blacks_dealt];

        for (&ways, next) in here.iter().zip(&automaton.next) {
            if ways != 0.0 {
                after_black[usize::from(next[BLACK]) % STATE_ROOM] += ways;
                after_red[usize::from(next[RED]) % STATE_ROOM] += ways;
            }
        }
    }
}

fn pascals_triangle(last_row: usize) -> Vec<Vec<f64>> {
    let mut rows = vec![vec![1.0]];
    for above in 0..last_row {
        let inner = rows[above].windows(2).map(|pair| pair[0] + pair[1]);
        rows.push([1.0].into_iter().chain(inner).chain([1.0]).collect());
    }
    rows
}
