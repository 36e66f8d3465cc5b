//! Caps, estimates and the branch and bound, against exact counts and the plain scan.

use proptest::prelude::*;
use proptest::sample::select;

use super::{FIRST_MATCH_RULES, any_pair, game, pattern};
use crate::Progress;
use crate::penney::counting::{Caps, RawChance, Reckoner, SearchMethod, Setting, U448};
use crate::penney::pattern::{End, PatternSketch};
use crate::penney::{Error, Game, Pattern, Rules, Solver};
use crate::testing::cases;

pub(super) fn assert_agrees_with_the_scan(game: Game, k: usize) {
    let solver = Solver::new(game, k).unwrap();
    let scan = Solver::plain_scan(game, k).unwrap();
    let Ok(expected) = scan.solve() else {
        return assert!(matches!(solver.solve(), Err(Error::OutOfReach(_))));
    };

    let solution = solver.solve().unwrap();
    assert_eq!(solution.chance(), expected.chance(), "k = {k}, {game}");
    assert_eq!(&solver.value().unwrap(), expected.chance());
    assert!(solution.optimal().eq(expected.optimal()), "k = {k}, {game}");

    let first = expected.optimal().next().unwrap();
    assert_eq!(solver.best_reply(first), scan.best_reply(first));
    assert_eq!(solver.ranking(first, 3), scan.ranking(first, 3));
}

/// So many `cards`, of which `percent` are red.
fn game_of(rules: Rules, cards: usize, percent: usize) -> Game {
    let red = cards * percent / 100;
    game(rules, red, cards - red)
}

fn percent_red() -> impl Strategy<Value = usize> {
    prop_oneof![Just(50usize), 40..60usize, 0..=100usize]
}

/// The sketch of `model` with so many of its `first` and `last` cards chosen.
fn sketch_of(model: Pattern, first: usize, last: usize) -> PatternSketch {
    let cards: Vec<_> = model.colours().collect();
    let firsts = cards[..first].iter().map(|&card| (End::First, card));
    let lasts = cards[first..].iter().rev().take(last);

    let mut choices = firsts.chain(lasts.map(|&card| (End::Last, card)));
    let blank = PatternSketch::blank(model.k(), model.reds());
    choices
        .try_fold(blank, |sketch, (end, card)| sketch.with(end, card))
        .unwrap()
}

proptest! {
    #![proptest_config(cases(150))]

    /// With few cards to spare, most patterns tie.
    #[test]
    fn branching_agrees_with_the_scan_on_small_decks(
        rules in select(FIRST_MATCH_RULES),
        spare in prop_oneof![0..4usize, 0..16usize, 0..60usize],
        percent in percent_red(),
        k in 10..15usize,
    ) {
        let fewest = if rules == Rules::Ipsc { 3 * k } else { k };
        assert_agrees_with_the_scan(game_of(rules, fewest + spare, percent), k);
    }

    #[test]
    fn no_pattern_of_a_sketch_beats_a_cap(
        rules in select(FIRST_MATCH_RULES),
        cards in 24..100usize,
        percent in percent_red(),
        pair in any_pair(5..9usize),
        first in 0..4usize,
        last in 0..9usize,
    ) {
        let (game, k) = (game_of(rules, cards, percent), pair.yvonne.k());
        let sketch = sketch_of(pair.yvonne, first, last);
        let setting = Setting::<u128>::new(game, k, Progress::default(), SearchMethod::Fastest);
        let caps = Caps::new(&setting);
        let capper = caps.up_to(RawChance::new(1, 1), sketch.reds());

        let heads = (1..=sketch.chosen_at_end()).chain([k]);
        let threats = heads.flat_map(|cards| capper.threats(sketch, cards));
        if let Some(cap) = threats.filter_map(|threat| capper.cap(&threat, sketch)).min() {
            let scan = Solver::plain_scan(game, k).unwrap();
            for yvonne in sketch.patterns() {
                prop_assert!(scan.best_reply(yvonne).unwrap().chance <= cap.probability());
            }
        }
    }

    #[test]
    fn an_estimate_is_off_by_a_quarter_of_its_margin_at_most(
        rules in select(FIRST_MATCH_RULES),
        cards in 130..=416usize,
        percent in percent_red(),
        pair in any_pair(1..=26usize),
    ) {
        let game = game_of(rules, cards, percent);
        let k = pair.yvonne.k();
        let setting = Setting::<U448>::new(game, k, Progress::default(), SearchMethod::Fastest);
        let mut reckoner = Reckoner::new();

        if let Some(supply) = game.supply(pair) {
            let exact = reckoner.count(&setting, pair, supply).unwrap().chance().lead();
            let estimate = reckoner.estimate(&setting, pair, supply.deck().unwrap()).unwrap();
            let quarter = estimate.quartered();
            prop_assert!(!quarter.is_surely_below(exact) && !exact.is_surely_below(quarter));
            // A margin so wide that it says nothing would pass the check above.
            prop_assert!(estimate.is_surely_below(RawChance::<U448>::new(1001, 1000).lead()));
        }
    }
}

proptest! {
    #![proptest_config(cases(8))]

    #[test]
    fn branching_agrees_with_the_scan_on_large_decks(
        rules in select(FIRST_MATCH_RULES),
        cards in 100..=416usize,
        percent in prop_oneof![45..55usize, 0..=100usize],
        k in 10..13usize,
    ) {
        assert_agrees_with_the_scan(game_of(rules, cards, percent), k);
    }
}

#[test]
fn estimates_change_no_reply_and_no_ranking() {
    let game = game(Rules::Ipsc, 100, 84);
    let solver = Solver::new(game, 12).unwrap();
    let scan = Solver::plain_scan(game, 12).unwrap();

    for yvonne in [
        "BBBBBBBBBBBB",
        "RRRRRRRRRRRR",
        "RBRBRBRBRBRB",
        "RRBRBBBRBRRR",
    ]
    .map(pattern)
    {
        assert_eq!(solver.best_reply(yvonne), scan.best_reply(yvonne));
        assert_eq!(solver.ranking(yvonne, 5), scan.ranking(yvonne, 5));
    }
}

#[test]
fn millions_of_ties_are_all_kept() {
    // Each pattern is one order of the whole deck, so every pair is level.
    let solver = Solver::new(game(Rules::FullDeck, 12, 12), 24).unwrap();
    let solution = solver.solve().unwrap();
    let optimal = solution.optimal_patterns();
    let last = pattern("RRRRRRRRRRRRBBBBBBBBBBBB");

    assert_eq!(optimal.len(), num_integer::binomial(24, 12));
    assert_eq!(optimal.get(optimal.len() - 1), Some(last));
    assert_eq!(optimal.position(last), optimal.len() - 1);
}
