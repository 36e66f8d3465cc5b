//! The plain method: every card is tried, and a position keeps each vector of tricks by layout that no
//! other matches everywhere. It shares nothing with the search, and is also the benchmark's baseline.

use std::rc::Rc;
use std::time::Instant;

use rustc_hash::FxHashMap;

/// A bit for each rank, from the two up.
pub type Cards = u16;

/// Tricks by layout.
type Results = Box<[u8]>;

/// In a layout that cannot arise on a branch, which therefore costs nothing.
const NOT_HERE: u8 = u8::MAX;

/// The deals in which the best plan takes each number of tricks or more, and the most tricks over all deals.
#[derive(Debug, PartialEq, Eq)]
pub struct Best {
    pub by_target: Vec<u128>,
    pub tricks: u128,
    pub deals: u128,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Position {
    hands: [Cards; 2],
    /// The missing cards, a set for each kind. A layout is the number that West has of each, in mixed radix.
    kinds: Vec<Cards>,
    is_out: [bool; 2],
}

struct Solver {
    known: FxHashMap<Position, Rc<Vec<Results>>>,
    deadline: Option<Instant>,
}

/// `deals` is told West's cards. Missing cards in sequence are one kind, except those that are `apart`.
/// There is no answer if the `deadline` passes.
pub fn solve(
    hands: [Cards; 2],
    apart: Cards,
    deals: impl Fn(Cards) -> u128,
    deadline: Option<Instant>,
) -> Option<Best> {
    let missing = 0x1fff & !(hands[0] | hands[1]);
    let mut kinds: Vec<Cards> = Vec::new();
    for card in each(missing) {
        match kinds.last_mut() {
            Some(kind) if *kind & (card >> 1) != 0 && (*kind | card) & apart == 0 => *kind |= card,
            _ => kinds.push(card),
        }
    }

    let mut weights = vec![0; stride(&kinds, kinds.len())];
    for west in (0..=missing).filter(|west| west & !missing == 0) {
        let digits = kinds
            .iter()
            .enumerate()
            .map(|(at, kind)| (kind & west).count_ones() as usize * stride(&kinds, at));
        weights[digits.sum::<usize>()] += deals(west);
    }

    let mut solver = Solver {
        known: FxHashMap::default(),
        deadline,
    };
    let plans = solver.plans(Position {
        hands,
        kinds,
        is_out: [false; 2],
    })?;
    let best = |worth: &dyn Fn(u8) -> u8| {
        let total = |plan: &Results| {
            plan.iter()
                .zip(&weights)
                .map(|(&tricks, deals)| u128::from(worth(tricks)) * deals)
                .sum()
        };
        plans.iter().map(total).max().unwrap_or(0)
    };
    Some(Best {
        by_target: (0..=13)
            .map(|target| best(&|tricks| (tricks >= target).into()))
            .collect(),
        tricks: best(&|tricks| tricks),
        deals: weights.iter().sum(),
    })
}

fn each(cards: Cards) -> impl Iterator<Item = Cards> {
    (0..13)
        .map(|rank| 1 << rank)
        .filter(move |card| cards & card != 0)
}

/// The lowest card of each sequence, or no card if the hand is empty.
fn choices(hand: Cards, others: Cards) -> Vec<Cards> {
    let mut cards = Vec::new();
    let mut is_in_a_sequence = false;
    for card in each(hand | others) {
        let is_held = hand & card != 0;
        cards.extend((is_held && !is_in_a_sequence).then_some(card));
        is_in_a_sequence = is_held;
    }
    cards.extend((hand == 0).then_some(0));
    cards
}

fn stride(kinds: &[Cards], kind: usize) -> usize {
    kinds[..kind]
        .iter()
        .map(|it| it.count_ones() as usize + 1)
        .product()
}

fn keep(plans: &mut Vec<Results>, plan: Results) {
    let matches =
        |one: &Results, other: &Results| one.iter().zip(other).all(|(one, other)| one >= other);
    if !plans.iter().any(|other| matches(other, &plan)) {
        plans.retain(|other| !matches(&plan, other));
        plans.push(plan);
    }
}

impl Solver {
    fn plans(&mut self, at: Position) -> Option<Rc<Vec<Results>>> {
        if let Some(plans) = self.known.get(&at) {
            return Some(plans.clone());
        }

        let missing = at.kinds.iter().fold(0, |all, kind| all | kind);
        let mut plans = Vec::new();
        if at.hands == [0, 0] {
            plans.push(vec![0; stride(&at.kinds, at.kinds.len())].into());
        }
        for hand in (0..2).filter(|&hand| at.hands[hand] != 0) {
            for lead in choices(at.hands[hand], missing) {
                let after_lead = self.defend(&at, hand, &|solver, at, second| {
                    let mut plans = Vec::new();
                    for third in choices(at.hands[1 - hand], missing) {
                        let after_third = solver.defend(at, 1 - hand, &|solver, at, fourth| {
                            let hands = at.hands.map(|hand| hand & !(lead | third));
                            let won = u8::from(lead.max(third) > second.max(fourth));
                            let later = solver.plans(Position {
                                hands,
                                ..at.clone()
                            })?;
                            let with_this = |plan: &Results| {
                                plan.iter().map(|it| it.saturating_add(won)).collect()
                            };
                            Some(later.iter().map(with_this).collect())
                        })?;
                        after_third
                            .into_iter()
                            .for_each(|plan| keep(&mut plans, plan));
                    }
                    Some(plans)
                })?;
                after_lead
                    .into_iter()
                    .for_each(|plan| keep(&mut plans, plan));
            }
        }

        let plans = Rc::new(plans);
        self.known.insert(at, plans.clone());
        Some(plans)
    }

    /// The plans when `defender`, 0 for West, chooses a card, given the plans `after` each.
    fn defend(&mut self, at: &Position, defender: usize, after: &After) -> Option<Vec<Results>> {
        let layouts = stride(&at.kinds, at.kinds.len());
        let has_none = |defender: usize| if defender == 0 { 0 } else { layouts - 1 };
        let is_possible = |layout: usize| (0..2).all(|it| !at.is_out[it] || layout == has_none(it));

        // Each reply has a card, a position and, for each layout where it can be made, the layout after it.
        let mut replies = Vec::new();
        for (place, &kind) in at.kinds.iter().enumerate().filter(|(_, kind)| **kind != 0) {
            let (step, size) = (stride(&at.kinds, place), kind.count_ones() as usize);
            let card = 1 << kind.trailing_zeros();
            let mut next = at.clone();
            next.kinds[place] ^= card;

            let then = |layout: usize| {
                let with_west = (layout / step % (size + 1)).checked_sub(1 - defender)?;
                (with_west < size).then(|| {
                    layout % step + step * (with_west + size * (layout / step / (size + 1)))
                })
            };
            replies.push((
                card,
                next,
                Vec::from_iter((0..layouts).map(|it| then(it).filter(|_| is_possible(it)))),
            ));
        }
        let mut out = at.clone();
        out.is_out[defender] = true;
        let shows_out =
            |layout: usize| (layout == has_none(defender) && is_possible(layout)).then_some(layout);
        replies.push((0, out, (0..layouts).map(shows_out).collect()));

        let mut plans: Vec<Results> = vec![vec![NOT_HERE; layouts].into()];
        for (card, next, then) in replies
            .iter()
            .filter(|(.., then)| then.iter().any(Option::is_some))
        {
            let answers = after(self, next, *card)?;
            for plan in std::mem::take(&mut plans) {
                if self
                    .deadline
                    .is_some_and(|deadline| Instant::now() > deadline)
                {
                    return None;
                }
                for answer in &answers {
                    let least = |(&tricks, then): (&u8, &Option<usize>)| {
                        then.map_or(tricks, |it| tricks.min(answer[it]))
                    };
                    keep(&mut plans, plan.iter().zip(then).map(least).collect());
                }
            }
        }
        Some(plans)
    }
}

type After<'a> = dyn Fn(&mut Solver, &Position, Cards) -> Option<Vec<Results>> + 'a;
