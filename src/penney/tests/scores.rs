//! The bounds and estimates under `tricks` and `cards`, and rankings by blocks, against exact counts.

use proptest::prelude::*;
use proptest::sample::select;

use super::search::assert_search_matches_own_pairs;
use super::{DECK_RULES, any_pair, every_pattern, game, pattern};
use crate::Progress;
use crate::penney::counting::{LeadBounds, Reckoner, SearchMethod, Setting, U448};
use crate::penney::{Game, Pair, Pattern, Rules, Solver};
use crate::testing::cases;

const SCORED_RULES: &[Rules] = &[Rules::Tricks, Rules::Cards];

fn meet(a: LeadBounds, b: LeadBounds) -> bool {
    !a.is_surely_below(b) && !b.is_surely_below(a)
}

/// The floor, the rough bounds and a quarter of the close ones must all allow the exact chance.
fn assert_bounds_hold(game: Game, pair: Pair) {
    let Some(supply) = game.supply(pair) else {
        return;
    };
    let (deck, k) = (supply.deck().unwrap(), pair.yvonne.k());
    let setting = Setting::<U448>::new(game, k, Progress::default(), SearchMethod::Fastest);
    let mut reckoner = Reckoner::new();
    let exact = reckoner.count(&setting, pair, supply).unwrap().chance();

    let overlaps = pair.zara.overlaps(pair.yvonne, setting.shortest_overlap);
    let own_group = (pair.zara.reds(), overlaps.longest().unwrap_or(0));
    let mut floor = None;
    reckoner.groups(&setting, pair.yvonne, |group| {
        if (group.reds, group.overlap) == own_group {
            floor = Some(group.floor);
        }
    });
    assert!(floor.unwrap() <= exact, "{pair:?} under {game}");

    let rough = reckoner.estimate(&setting, pair, deck).unwrap();
    assert!(meet(rough, exact.lead()), "{pair:?} under {game}");

    let anything = LeadBounds::around(0.0, 2.0);
    let close = setting
        .estimate_score(pair, deck, anything)
        .unwrap()
        .unwrap();
    assert!(
        meet(close.quartered(), exact.lead()),
        "{pair:?} under {game}"
    );
    assert!(close.error() < 1e-4);
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn a_score_is_within_its_bounds(
        rules in select(SCORED_RULES),
        red in 1..24usize,
        black in 1..40usize,
        pair in any_pair(1..14usize),
    ) {
        assert_bounds_hold(game(rules, red, black), pair);
    }
}

#[test]
fn a_score_is_within_its_bounds_where_floating_point_rounds() {
    for (rules, red, black, yvonne, zara) in [
        (Rules::Tricks, 208, 208, "BRB", "BBR"),
        (Rules::Tricks, 100, 316, "BBBBBBBB", "RBBBBBBB"),
        (Rules::Tricks, 150, 149, "B", "R"),
        (Rules::Cards, 45, 44, "BRBR", "RBRB"),
        (Rules::Cards, 20, 110, "BBBBBB", "RBBBBB"),
    ] {
        assert_bounds_hold(game(rules, red, black), super::pair(yvonne, zara));
    }
}

proptest! {
    #![proptest_config(cases(6))]

    #[test]
    fn branching_under_a_score_agrees_with_the_scan(
        rules in select(SCORED_RULES),
        red in 2..16usize,
        black in 12..22usize,
        k in 10..12usize,
    ) {
        super::bounds::assert_agrees_with_the_scan(game(rules, red, black), k);
    }

    /// Only overlaps of nearly the whole pattern count, so most replies are ranked in blocks.
    #[test]
    fn blocks_of_ties_rank_as_every_reply_does(
        rules in select(DECK_RULES),
        spare in 0..4usize,
        pair in any_pair(9..12usize),
        wanted in prop_oneof![1..8usize, Just(400)],
    ) {
        let (yvonne, k) = (pair.yvonne, pair.yvonne.k());
        let cards = spare + if rules == Rules::Ipsc { 3 * k } else { k };
        let red = (cards - k) / 2 + yvonne.reds();
        assert_ranks_as_every_reply_does(game(rules, red, cards - red), yvonne, wanted);
    }
}

proptest! {
    #![proptest_config(cases(12))]

    /// Short overlaps count too, so the blocks go by the cards at both ends. Textbook replies do
    /// badly against a pattern of one colour, which puts the large ties at the top.
    #[test]
    fn blocks_by_their_ends_rank_as_every_reply_does(
        rules in select(DECK_RULES),
        spare in 4..14usize,
        pair in any_pair(9..12usize),
        is_one_colour: bool,
        wanted in prop_oneof![1..8usize, Just(60), Just(1000)],
    ) {
        let k = pair.yvonne.k();
        let yvonne = if is_one_colour { Pattern::all_black(k) } else { pair.yvonne };
        let cards = spare + if rules == Rules::Ipsc { 3 * k } else { k + 4 };
        let red = (cards - k) / 2 + yvonne.reds();
        assert_ranks_as_every_reply_does(game(rules, red, cards - red), yvonne, wanted);
    }
}

fn assert_ranks_as_every_reply_does(game: Game, yvonne: Pattern, wanted: usize) {
    let solver = Solver::new(game, yvonne.k()).unwrap();
    let mut replies: Vec<_> = every_pattern(yvonne.k())
        .filter_map(|zara| Some((solver.pair(yvonne, zara).ok()?.chance, zara)))
        .collect();
    replies
        .sort_by_key(|(chance, zara)| (chance.clone(), !zara.is_textbook_reply_to(yvonne), *zara));

    let tiers = solver.ranking(yvonne, wanted).unwrap_or_default();
    let ranked: usize = tiers.iter().map(|tier| tier.count).sum();
    assert!(ranked >= wanted.min(replies.len()));
    for (tier, tied) in tiers.iter().zip(replies.chunk_by(|a, b| a.0 == b.0)) {
        assert_eq!((&tier.chance, tier.count), (&tied[0].0, tied.len()));
        assert!(
            tier.replies
                .iter()
                .eq(tied.iter().take(wanted).map(|(_, zara)| zara))
        );
    }
}

#[test]
fn close_estimates_change_no_answer() {
    assert_search_matches_own_pairs(game(Rules::Tricks, 40, 40), 4);
    assert_search_matches_own_pairs(game(Rules::Tricks, 25, 70), 4);
    assert_search_matches_own_pairs(game(Rules::Cards, 30, 30), 3);
}

#[test]
fn millions_of_tied_replies_are_counted() {
    let solver = Solver::new(game(Rules::Ipsc, 39, 39), 26).unwrap();
    let tiers = solver
        .ranking(pattern("BBRRBBRRBBRRBBRRBBRRBBRRBB"), 10)
        .unwrap();

    assert_eq!(tiers[0].count, 59_382_702);
}
