//! Seeded random races against plain oracles, and against the two-player solver.

mod oracle;

use std::ops::RangeInclusive;

use num_traits::ToPrimitive;
use proptest::prelude::*;

use super::graph::Graph;
use super::most::most_keys_held;
use super::standings::Standings;
use super::{Ending, Race, Source};
use crate::Progress;
use crate::penney::{Coin, Deck, Error, Game, Rules, Solver};
use crate::testing::cases;
use oracle::{Plain, PlainAnswer};

fn answer(race: &Race) -> PlainAnswer {
    let odds = race.odds().unwrap();
    let chances = odds.wins.iter().chain([&odds.draw]);
    let chances = chances.map(|chance| chance.to_ratio());
    chances.chain([odds.mean_length.clone()]).collect()
}

fn tossing(patterns: &[&str], ending: Ending) -> Race {
    Race::new(Source::coin(Coin::FAIR), patterns, ending).unwrap()
}

fn patterns(regex: &'static str) -> impl Strategy<Value = Vec<String>> {
    let different = prop::collection::btree_set(regex, 1..=4);
    different.prop_map(Vec::from_iter).prop_shuffle()
}

fn bounded_ending(lengths: RangeInclusive<usize>) -> impl Strategy<Value = Ending> {
    prop_oneof![
        lengths.clone().prop_map(Ending::Within),
        lengths.prop_map(Ending::MostIn)
    ]
}

type RaceCase = (Race, Plain);

/// C is rare in the patterns, so that they often overlap, and any weight may be 0.
fn on_symbols(ending: impl Strategy<Value = Ending>) -> impl Strategy<Value = RaceCase> {
    let weights = [0..4usize, 0..4, 0..3];
    let parts = (weights, patterns("(A|A|A|B|B|C){1,5}"), ending);

    parts.prop_filter_map("refused", |([a, b, c], patterns, ending)| {
        let source = Source::symbols(&format!("A={a},B={b},C={c}")).ok()?;
        let race = Race::new(source, &patterns, ending).ok()?;
        let plain = Plain {
            patterns,
            tickets: vec![('A', a), ('B', b), ('C', c)],
            is_deck: false,
            ending,
        };
        Some((race, plain))
    })
}

/// With fewer than `most` cards of each colour to deal.
fn on_a_deck(
    most: usize,
    ending: impl Strategy<Value = Ending>,
) -> impl Strategy<Value = RaceCase> {
    let parts = (
        [0..most, 0..most],
        any::<bool>(),
        patterns("[RB]{1,4}"),
        ending,
    );

    parts.prop_filter_map("refused", |([red, black], takes_out, patterns, ending)| {
        let laid_out = |letter| patterns.concat().matches(letter).count();
        let source = if takes_out {
            Source::deck_less_patterns(Deck::new(red + laid_out('R'), black + laid_out('B')).ok()?)
        } else {
            Source::deck(Deck::new(red, black).ok()?)
        };

        let race = Race::new(source, &patterns, ending).ok()?;
        let plain = Plain {
            patterns,
            tickets: vec![('R', red), ('B', black)],
            is_deck: true,
            ending,
        };
        Some((race, plain))
    })
}

fn any_bounded() -> impl Strategy<Value = RaceCase> {
    let on_cards = prop_oneof![Just(Ending::FirstMatch), bounded_ending(1..=6)];
    prop_oneof![on_symbols(bounded_ending(1..=6)), on_a_deck(6, on_cards)]
}

fn longer(lengths: RangeInclusive<usize>) -> impl Strategy<Value = RaceCase> {
    let ending = || bounded_ending(lengths.clone());
    prop_oneof![on_symbols(ending()), on_a_deck(12, ending())]
}

fn any_race() -> impl Strategy<Value = RaceCase> {
    prop_oneof![any_bounded(), on_symbols(Just(Ending::FirstMatch))]
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn a_bounded_race_agrees_with_listing_every_sequence((race, plain) in any_bounded()) {
        prop_assert_eq!(answer(&race), plain.by_listing());
    }

    #[test]
    fn overlaps_agree_with_a_markov_chain((race, plain) in on_symbols(Just(Ending::FirstMatch))) {
        prop_assert_eq!(answer(&race), plain.by_markov_chain());
    }

    #[test]
    fn the_chart_agrees_with_listing_every_sequence((race, plain) in any_bounded()) {
        let chart = race.endings(&Progress::default()).unwrap();

        let mut bars = vec![vec![0.0; plain.patterns.len() + 1]; chart.bars.len()];
        let mut beyond = 0.0;
        for (result, length, chance) in plain.every_game() {
            let bar = bars.get_mut(length.saturating_sub(1));
            *bar.map_or(&mut beyond, |bar| &mut bar[result]) += chance.to_f64().unwrap();
        }

        prop_assert!((chart.beyond - beyond).abs() < 1e-12 && beyond < 0.011);
        for (drawn, listed) in chart.bars.concat().iter().zip(bars.concat()) {
            prop_assert!((drawn - listed).abs() < 1e-12);
        }
    }

    #[test]
    fn a_deal_follows_the_rules((race, plain) in any_race(), seed: u64) {
        let dealt = race.deal(seed, &Progress::default()).unwrap();
        prop_assume!(dealt.steps.len() < 100);

        let mut drawn = String::new();
        for step in &dealt.steps {
            prop_assert_eq!(plain.result(&drawn), None);
            drawn.push(step.symbol);

            prop_assert_eq!(&step.scores, &plain.scores(&drawn));
            for (pattern, &matched) in plain.patterns.iter().zip(&step.matched) {
                let longest = (0..=pattern.len()).rfind(|&end| drawn.ends_with(&pattern[..end]));
                prop_assert_eq!(Some(matched), longest);
            }
        }
        prop_assert_eq!(plain.result(&drawn), dealt.winner.or(Some(plain.patterns.len())));
    }
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn the_two_player_solver_agrees_with_the_race(
        k in 1..=9usize,
        mut pair in ["[RB]{9}", "[RB]{9}"],
        [red, black] in [18..70usize, 18..70],
    ) {
        pair.iter_mut().for_each(|pattern| pattern.truncate(k));
        prop_assume!(pair[0] != pair[1]);

        let deck = Deck::new(red, black).unwrap();
        for (rules, source) in [
            (Rules::Ipsc, Source::deck_less_patterns(deck)),
            (Rules::FullDeck, Source::deck(deck)),
            (Rules::Coin, Source::coin(Coin::FAIR)),
        ] {
            let solver = Solver::new(Game::new(rules, deck), k).unwrap();
            let solved = solver.pair(pair[0].parse().unwrap(), pair[1].parse().unwrap()).unwrap();
            let raced = Race::new(source, &pair, Ending::FirstMatch).unwrap().odds().unwrap();

            prop_assert_eq!(raced.wins, [solved.win, solved.loss]);
            prop_assert_eq!(raced.draw, solved.draw);
        }
    }
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn a_longer_race_agrees_with_merging_like_games((race, plain) in longer(7..=12)) {
        prop_assert_eq!(answer(&race), plain.by_merging());
    }

    #[test]
    fn a_match_within_wide_counts_agrees_with_merging_like_games(
        (race, plain) in on_symbols((30..60usize).prop_map(Ending::Within)),
    ) {
        prop_assert_eq!(answer(&race), plain.by_merging());
    }
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn no_node_holds_more_keys_than_were_paid_for(
        (race, _) in prop_oneof![on_symbols(Just(Ending::MostIn(18))), on_a_deck(18, Just(Ending::MostIn(18)))],
    ) {
        let course = &race.course;
        let standings = Standings::new(course, &Graph::of(course), 18);
        for (drawn, held) in (1..).zip(most_keys_held(course, 18)) {
            prop_assert!(held as f64 <= standings.after(drawn), "after {drawn}");
        }
    }
}

#[test]
fn scores_that_cannot_occur_are_not_paid_for() {
    let paid_for = |source, patterns: &[&str], length| {
        let course = Race::new(source, patterns, Ending::MostIn(length))
            .unwrap()
            .course;
        Standings::new(&course, &Graph::of(&course), length).after(length)
    };

    // The ways to share 30 rolls among six faces.
    let faces = ["1", "2", "3", "4", "5", "6"];
    assert_eq!(paid_for(Source::die(6).unwrap(), &faces, 30), 324_632.0);

    // With every card dealt, the first card and one score settle the other three.
    let deck = Source::deck(Deck::new(26, 26).unwrap());
    assert_eq!(paid_for(deck, &["RR", "RB", "BR", "BB"], 52), 2.0 * 27.0);
}

#[test]
fn the_length_that_would_fit_is_the_longest_that_is_admitted() {
    let fine = Source::symbols("H=499999,T=500001").unwrap();
    let crowd =
        Vec::from_iter((1..=20).map(|heads| ("H".repeat(heads) + "T").repeat(100 / (heads + 1))));
    let heads = Vec::from_iter((1..=20).map(|length| "H".repeat(length)));
    let few = ["HH", "HT", "TT"].map(String::from).to_vec();

    // Admitted work stops at its first step, since it is cancelled.
    let progress = Progress::default();
    progress.cancel();
    for (source, patterns, ending) in [
        (&fine, &crowd, Ending::Within as fn(usize) -> Ending),
        (&fine, &few, Ending::MostIn),
        (&Source::coin(Coin::FAIR), &crowd, Ending::MostIn),
        (&Source::symbols("H=1,T=0").unwrap(), &heads, Ending::MostIn),
    ] {
        let outcome = |length| {
            let race = Race::new(source.clone(), patterns, ending(length)).unwrap();
            race.odds_with_progress(&progress).unwrap_err()
        };
        let refusal = outcome(10_000).to_string().replace(',', "");
        let fitting = refusal.rsplit(' ').nth(2).unwrap().parse().expect(&refusal);

        assert_eq!(outcome(fitting), Error::Cancelled);
        assert!(matches!(outcome(fitting + 1), Error::OutOfReach(_)));
    }
}

#[test]
fn wide_counts_keep_every_carry() {
    let coin = Coin::new(999_999, 1_000_000).unwrap();
    let odds = |patterns: &[&str], ending| {
        let race = Race::new(Source::coin(coin), patterns, ending).unwrap();
        race.odds().unwrap()
    };

    let all_heads = coin.heads().to_ratio().pow(100);
    assert_eq!(odds(&["T"], Ending::Within(100)).draw.to_ratio(), all_heads);

    let only_heads = "H".repeat(100);
    let most = odds(&[&only_heads, "T"], Ending::MostIn(100));
    assert_eq!(most.wins[0].to_ratio(), all_heads);
}

#[test]
fn a_long_wait_is_charted_and_dealt_as_far_as_is_cheap() {
    let progress = Progress::default();

    let chart = tossing(&["HHHHHHHHHH"], Ending::FirstMatch).endings(&progress);
    let chart = chart.unwrap();
    assert!(chart.width > 1 && chart.bars.len() <= 420 && chart.beyond <= 0.01);
    assert!((chart.bars.concat().iter().sum::<f64>() + chart.beyond - 1.0).abs() < 1e-9);

    let letters = Source::symbols("A-Z").unwrap();
    let monkey = Race::new(letters, &["abracadabra"], Ending::FirstMatch).unwrap();
    assert!(monkey.endings(&progress).unwrap().beyond > 0.999);

    let dealt = monkey.deal(1, &progress).unwrap();
    assert!(dealt.is_cut_short && dealt.winner.is_none());
    assert_eq!((dealt.skipped, dealt.steps.len()), (4_998_000, 2000));
}

#[test]
fn scores_count_the_steps_that_a_deal_leaves_out() {
    let dealt = tossing(&["H", "T"], Ending::MostIn(3000)).deal(1, &Progress::default());
    let last = dealt.unwrap().steps.pop().unwrap();
    assert_eq!(last.scores.iter().sum::<usize>(), 3000);
}

#[test]
fn all_work_can_be_cancelled() {
    let progress = Progress::default();
    progress.cancel();

    for ending in [Ending::FirstMatch, Ending::Within(9), Ending::MostIn(9)] {
        let race = tossing(&["HH", "HT"], ending);
        assert_eq!(race.odds_with_progress(&progress), Err(Error::Cancelled));
        assert_eq!(race.endings(&progress), Err(Error::Cancelled));
        assert_eq!(race.deal(1, &progress), Err(Error::Cancelled));
    }
}

#[test]
fn a_mistake_points_into_the_pattern_as_typed() {
    let die = Source::die(6).unwrap();
    assert_eq!(die.read_symbols("6, 5–4").unwrap(), [5, 4, 3]);
    assert_eq!(die.read_symbols("6\u{a0}57").unwrap_err().span, 4..5);

    let coin = Source::coin(Coin::FAIR);
    assert_eq!(coin.read_symbols("heads 10 rb").unwrap(), [0, 0, 1, 0, 1]);
    assert_eq!(coin.read_patterns("HH vs tai", "").unwrap_err().span, 6..9);
    assert_eq!(Source::read_list("a  to z, 10").unwrap_err().span, 9..11);
}

#[test]
fn symbols_are_written_as_they_are_read() {
    for (typed, written) in [
        ("acgt", "ACGT"),
        ("a-z 0-9", "A-Z0-9"),
        ("A = 30, C=20 G=0", "A=3,C=2,G=0"),
        ("a to z", "A-Z"),
        ("1 .. 6", "1-6"),
        ("X, Y and Z", "XYZ"),
        ("1,2", "1,2"),
        ("1-4,6", "1-4,6"),
        ("01", "01"),
        ("6=2", "6=1"),
        ("A=1,000,B=1", "A=1000,B=1"),
        ("A=1 500 B=1", "A=1500,B=1"),
        ("A=2, 250", "A=2,2=1,5=1,0=1"),
        ("6=3,1,2", "6=3,1=1,2=1"),
        ("A-C=2,T", "A=2,B=2,C=2,T=1"),
    ] {
        let source = Source::symbols(typed).unwrap();
        assert_eq!(source.symbol_list(), written);
        assert_eq!(Source::symbols(written), Ok(source));
    }
}
