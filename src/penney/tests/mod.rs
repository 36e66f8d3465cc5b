//! The fast paths against plain oracles.

mod oracle;

use proptest::prelude::*;

use super::*;
use crate::testing::cases;
use crate::{Probability, Progress};
use oracle::{by_automaton, by_keeping_score, by_listing, cards_to_deal, every_order, patterns};

const DECK_RULES: [Rules; 4] = [Rules::Ipsc, Rules::FullDeck, Rules::Tricks, Rules::Cards];

fn game(rules: Rules, red: usize, black: usize) -> Game {
    Game::new(rules, Deck::new(red, black).unwrap())
}

fn pair_of(k: impl Strategy<Value = usize>) -> impl Strategy<Value = (Pattern, Pattern)> {
    // Half of the replies are shifts of Yvonne's pattern, since long overlaps are rare by chance.
    (k, any::<u32>(), any::<u32>(), any::<bool>(), 1..4usize).prop_map(
        |(k, yvonne, zara, overlap, shift)| {
            let (mask, shift) = (pattern::low_bits(k), shift.min(k));
            let zara = if overlap {
                zara << (k - shift) | (yvonne & mask) >> shift
            } else {
                zara
            };
            (
                Pattern::from_bits(k, yvonne & mask),
                Pattern::from_bits(k, zara & mask),
            )
        },
    )
}

fn assert_pair(game: Game, yvonne: Pattern, zara: Pattern, counts: Option<oracle::Counts>) {
    let found = Solver::new(game, yvonne.k())
        .unwrap()
        .pair(yvonne, zara)
        .ok();
    let expected = counts.map(|counts| {
        let [win, loss, draw] =
            counts.map(|count| Probability::of_u128(count, counts.iter().sum()));
        Outcome {
            win,
            loss,
            draw,
            chance: oracle::chance(counts),
        }
    });
    assert_eq!(found, expected, "{yvonne} against {zara} under {game}");
}

/// Checks replies, rankings and the solution against trying every pair with `chance`.
fn assert_search(game: Game, k: usize, chance: impl Fn(Pattern, Pattern) -> Option<Probability>) {
    let solver = Solver::new(game, k).unwrap();
    let mut rows = Vec::new();
    for yvonne in patterns(k) {
        let mut replies: Vec<_> = patterns(k)
            .filter_map(|zara| Some((chance(yvonne, zara)?, zara)))
            .collect();
        replies.sort();
        let Some((least, _)) = replies.first().cloned() else {
            assert!(solver.best_reply(yvonne).is_err());
            continue;
        };
        let best = solver.best_reply(yvonne).unwrap();
        assert_eq!(
            (&best.chance, chance(yvonne, best.zara)),
            (&least, Some(least.clone())),
            "{yvonne}, {game}"
        );
        let textbook_is_best = yvonne
            .textbook_replies()
            .any(|zara| replies.contains(&(least.clone(), zara)));
        assert_eq!(best.is_textbook(), textbook_is_best);
        let mut held = 0;
        let tiers = replies
            .chunk_by(|a, b| a.0 == b.0)
            .map(|tier| (tier[0].0.clone(), tier.len()));
        let expected: Vec<_> = tiers
            .take_while(|tier| (held < 4, held += tier.1).0)
            .collect();
        let ranking = solver.ranking(yvonne, 4).unwrap();
        assert_eq!(
            ranking
                .into_iter()
                .map(|tier| (tier.chance, tier.count))
                .collect::<Vec<_>>(),
            expected
        );
        rows.push(best);
    }
    rows.sort_by_key(|row| game.spell(row.yvonne));
    let Some(value) = rows.iter().map(|row| row.chance.clone()).max() else {
        return assert!(solver.solve().is_err());
    };
    assert_eq!(
        solver
            .replies()
            .unwrap()
            .collect::<Result<Vec<_>, _>>()
            .unwrap(),
        rows
    );
    let optimal: Vec<_> = rows
        .iter()
        .filter(|row| row.chance == value)
        .map(|row| row.yvonne)
        .collect();
    let solution = solver.solve().unwrap();
    assert_eq!(
        (solution.chance(), solution.optimal().collect()),
        (&value, optimal)
    );
    assert_eq!(solver.value().unwrap(), value);
}

fn assert_search_matches_own_pairs(game: Game, k: usize) {
    let solver = Solver::new(game, k).unwrap();
    assert_search(game, k, |yvonne, zara| {
        solver.chances(&[(yvonne, zara)]).unwrap().remove(0)
    });
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn every_rule_set_agrees_with_listing_orders(
        rules in 0..4usize, red in 0..8usize, black in 1..8usize, (yvonne, zara) in pair_of(1..5usize),
    ) {
        let game = game(DECK_RULES[rules], red, black);
        let listed = |(red, black)| by_listing(game.rules(), every_order(red, black), yvonne, zara);
        assert_pair(game, yvonne, zara, cards_to_deal(game, yvonne, zara).map(listed));
    }

    #[test]
    fn the_automaton_agrees_with_listing_orders(red in 0..7usize, black in 0..7usize, (yvonne, zara) in pair_of(1..6usize)) {
        prop_assume!(yvonne != zara);
        let listed = by_listing(Rules::FullDeck, every_order(red, black), yvonne, zara);
        prop_assert_eq!(by_automaton((red, black), yvonne, zara), listed);
    }

    #[test]
    fn long_pairs_agree_with_the_automaton(
        rules in 0..2usize, red in 0..62usize, black in 1..62usize, (yvonne, zara) in pair_of(1..=26usize),
    ) {
        let game = game(DECK_RULES[rules], red, black);
        assert_pair(game, yvonne, zara, cards_to_deal(game, yvonne, zara).map(|deck| by_automaton(deck, yvonne, zara)));
    }

    #[test]
    fn timelines_and_live_chances_agree_with_listing_orders(
        red in 3..7usize, black in 3..7usize, (yvonne, zara) in pair_of(1..4usize), seed: u64,
    ) {
        prop_assume!(yvonne != zara);
        let (game, texts) = (game(Rules::FullDeck, red, black), [yvonne.to_string(), zara.to_string()]);
        let endings: Vec<_> = every_order(red, black).map(|order| oracle::play(game.rules(), &order, &texts)).collect();
        let share = |ending| Probability::of_u64(endings.iter().filter(|&&e| e == ending).count() as u64, endings.len() as u64);
        let timeline = Timeline::of(game, yvonne, zara).unwrap();
        prop_assert_eq!(timeline.ends, (1..=red + black).map(|n| [share((0, n)), share((1, n))]).collect::<Vec<_>>());
        prop_assert_eq!(timeline.no_match, share((2, red + black)));

        let mut dealt = String::new();
        for step in Matchup::new(game, yvonne, zara).unwrap().deal(seed, &Progress::default()).unwrap().steps {
            dealt.push(Alphabet::Cards.letter(step.card));
            let still_possible = every_order(red, black).filter(|order| order.starts_with(&dealt));
            prop_assert_eq!(step.chance, Some(oracle::chance(by_listing(game.rules(), still_possible, yvonne, zara))));
        }
    }
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn tricks_agree_with_keeping_score(red in 1..40usize, black in 1..40usize, (yvonne, zara) in pair_of(1..6usize)) {
        let game = game(Rules::Tricks, red, black);
        assert_pair(game, yvonne, zara, cards_to_deal(game, yvonne, zara).map(|deck| by_keeping_score(deck, yvonne, zara)));
    }

    #[test]
    fn pruned_search_agrees_with_exhaustive_automaton_search(
        rules in 0..2usize, red in 0..14usize, black in 1..14usize, even: bool, k in 1..6usize,
    ) {
        let game = game(DECK_RULES[rules], if even { black } else { red }, black);
        assert_search(game, k, |y, z| cards_to_deal(game, y, z).map(|deck| oracle::chance(by_automaton(deck, y, z))));
    }

    #[test]
    fn pruned_search_agrees_with_trying_every_pair(rules in 0..4usize, red in 1..22usize, black in 1..22usize, k in 5..9usize) {
        assert_search_matches_own_pairs(game(DECK_RULES[rules], red, black), if rules < 2 { k } else { k - 4 });
    }
}

#[test]
fn pruning_holds_in_wider_integers() {
    assert_search_matches_own_pairs(game(Rules::Ipsc, 52, 52), 7);
    assert_search_matches_own_pairs(game(Rules::FullDeck, 100, 50), 5);
    assert_search_matches_own_pairs(game(Rules::Ipsc, 150, 150), 3);
}

#[test]
fn a_grid_that_slides_agrees_with_the_automaton() {
    for red in (54..66).chain([115, 200]) {
        let game = game(Rules::Ipsc, red, 9);
        assert_search(game, 4, |y, z| {
            cards_to_deal(game, y, z).map(|deck| oracle::chance(by_automaton(deck, y, z)))
        });
    }
}

#[test]
fn coin_search_agrees_with_trying_every_pair() {
    (1..=8).for_each(|k| assert_search_matches_own_pairs(game(Rules::Coin, 1, 1), k));
}

#[test]
fn coin_results_agree_with_listing_tosses() {
    const TOSSES: usize = 11;
    let coin = game(Rules::Coin, 1, 1);
    for (yvonne, zara) in patterns(3)
        .flat_map(|y| patterns(3).map(move |z| (y, z)))
        .filter(|(y, z)| y != z)
    {
        let texts = [yvonne.to_string(), zara.to_string()];
        let endings: Vec<_> = patterns(TOSSES)
            .map(|run| oracle::play(Rules::Coin, &run.to_string(), &texts))
            .collect();
        let timeline = Timeline::of(coin, yvonne, zara).unwrap();
        for (tosses, ends) in (1..=TOSSES).zip(&timeline.ends) {
            let share = |player| {
                endings
                    .iter()
                    .filter(|&&ending| ending == (player, tosses))
                    .count() as u64
            };
            assert_eq!(
                *ends,
                [0, 1].map(|player| Probability::of_u64(share(player), 1 << TOSSES))
            );
        }
        let won: num_rational::BigRational =
            timeline.ends.iter().map(|ends| ends[0].to_ratio()).sum();
        let conway = Solver::new(coin, 3)
            .unwrap()
            .pair(yvonne, zara)
            .unwrap()
            .win
            .to_ratio();
        assert!(won <= conway && conway <= won + timeline.no_match.to_ratio());
    }
}

#[test]
fn a_live_coin_chance_is_the_mean_of_the_two_that_can_follow() {
    let matchup = Matchup::new(
        game(Rules::Coin, 1, 1),
        "THTH".parse().unwrap(),
        "HTHH".parse().unwrap(),
    )
    .unwrap();
    let mut chances =
        std::collections::HashMap::from([(String::new(), Probability::of_u64(9, 14).to_ratio())]);
    for seed in 0..200 {
        let (deal, mut tosses) = (
            matchup.deal(seed, &Progress::default()).unwrap(),
            String::new(),
        );
        for step in &deal.steps {
            tosses.push(Alphabet::Coin.letter(step.card));
            chances.insert(tosses.clone(), step.chance.as_ref().unwrap().to_ratio());
        }
        let last = if deal.winner == Some(Player::Yvonne) {
            Probability::ONE
        } else {
            Probability::ZERO
        };
        assert_eq!(chances[&tosses], last.to_ratio());
    }
    for (tosses, chance) in &chances {
        if let (Some(heads), Some(tails)) = (
            chances.get(&format!("{tosses}H")),
            chances.get(&format!("{tosses}T")),
        ) {
            assert_eq!(heads + tails, chance + chance, "{tosses}");
        }
    }
}

#[test]
fn many_games_approach_the_exact_chance() {
    let (yvonne, zara) = ("BRB".parse().unwrap(), "BBR".parse().unwrap());
    for game in Rules::ALL.map(|rules| game(rules, 12, 15)) {
        let (matchup, mut record) = (Matchup::new(game, yvonne, zara).unwrap(), Record::default());
        matchup
            .play_until(
                40_000,
                &mut record,
                &mut crate::random::seeded(1),
                &Progress::default(),
            )
            .unwrap();
        let exact = Solver::new(game, 3)
            .unwrap()
            .pair(yvonne, zara)
            .unwrap()
            .chance;
        assert!(
            (record.share().unwrap().to_f64() - exact.to_f64()).abs() < 0.01,
            "{game}"
        );
    }
}

#[test]
fn a_cycle_closes_and_each_link_wins() {
    for game in [
        Game::default(),
        game(Rules::Coin, 1, 1),
        game(Rules::Cards, 26, 26),
    ] {
        let ring = Solver::new(game, 3)
            .unwrap()
            .cycle("BBB".parse().unwrap())
            .unwrap();
        assert!(ring.len() >= 3, "{game}");
        for (link, next) in ring.iter().zip(ring.iter().cycle().skip(1)) {
            assert!(link.zara == next.yvonne && link.chance < Probability::HALF);
        }
    }
    assert_eq!(
        Solver::new(Game::default(), 2)
            .unwrap()
            .cycle("BB".parse().unwrap()),
        Ok(Vec::new())
    );
}

#[test]
fn cancelled_work_stops() {
    let progress = Progress::default();
    progress.cancel();
    let solver = Solver::with_progress(Game::default(), 12, &progress).unwrap();
    assert_eq!(solver.solve().unwrap_err(), Error::Cancelled);
    assert_eq!(
        solver.replies().unwrap().collect::<Vec<_>>(),
        [Err(Error::Cancelled)]
    );
}
