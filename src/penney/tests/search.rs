//! The pruned searches against trying every pair.

use proptest::prelude::*;
use proptest::sample::select;

use super::oracle::{by_automaton, cards_to_deal};
use super::{DECK_RULES, FIRST_MATCH_RULES, coin, every_pattern, game, pattern};
use crate::penney::{Cell, Error, Game, Pair, Pattern, Reply, Rules, Solver, Tier};
use crate::testing::cases;
use crate::{Probability, Progress};

const RANKED: usize = 4;

/// Checks replies, rankings and the solution against `chance`, which is `None` for illegal pairs.
fn assert_search(game: Game, k: usize, chance: impl Fn(Pair) -> Option<Probability>) {
    let solver = Solver::new(game, k).unwrap();

    let mut table = Vec::new();
    for yvonne in every_pattern(k) {
        let replies = legal_replies(game, yvonne, &chance);
        if replies.is_empty() {
            let refusal = solver.best_reply(yvonne).unwrap_err();
            assert!(matches!(refusal, Error::NotInDeck(_) | Error::NoReply(_)));
            continue;
        }

        assert_eq!(
            game.has_textbook_reply(yvonne),
            replies.iter().any(Reply::is_textbook)
        );
        assert_ranking(&solver, &replies);
        table.push(checked_best_reply(&solver, &replies));
    }

    table.sort_by_key(|reply| game.spell(reply.yvonne));
    assert_solution(&solver, &table);
}

/// Best first, then textbook first, then alphabetically.
fn legal_replies(
    game: Game,
    yvonne: Pattern,
    chance: impl Fn(Pair) -> Option<Probability>,
) -> Vec<Reply> {
    let reply = |zara| {
        let chance = chance(Pair { yvonne, zara })?;
        Some(Reply {
            yvonne,
            zara,
            chance,
        })
    };

    let mut replies: Vec<_> = every_pattern(yvonne.k()).filter_map(reply).collect();
    replies.sort_by_cached_key(|reply| {
        (
            reply.chance.clone(),
            !reply.is_textbook(),
            game.spell(reply.zara),
        )
    });
    replies
}

fn checked_best_reply(solver: &Solver, replies: &[Reply]) -> Reply {
    let first = &replies[0];
    let best = solver.best_reply(first.yvonne).unwrap();

    assert!(replies.contains(&best), "{best:?} under {}", solver.game());
    assert_eq!(
        best.chance,
        first.chance,
        "{best:?} under {}",
        solver.game()
    );
    assert_eq!(best.is_textbook(), first.is_textbook());
    best
}

fn assert_ranking(solver: &Solver, replies: &[Reply]) {
    let mut expected = Vec::new();
    let mut held = 0;
    for tied in replies.chunk_by(|a, b| a.chance == b.chance) {
        expected.push(Tier {
            chance: tied[0].chance.clone(),
            count: tied.len(),
            replies: tied.iter().take(RANKED).map(|reply| reply.zara).collect(),
        });
        held += tied.len();
        if held >= RANKED {
            break;
        }
    }

    assert_eq!(solver.ranking(replies[0].yvonne, RANKED).unwrap(), expected);
}

/// `table` has the best reply to each playable pattern, alphabetically.
fn assert_solution(solver: &Solver, table: &[Reply]) {
    let Some(value) = table.iter().map(|reply| &reply.chance).max() else {
        assert!(matches!(solver.solve(), Err(Error::OutOfReach(_))));
        return;
    };

    let streamed: Result<Vec<_>, _> = solver.replies().unwrap().collect();
    assert_eq!(streamed.unwrap(), table);

    let optimal = table.iter().filter(|reply| reply.chance == *value);
    let optimal: Vec<_> = optimal.map(|reply| reply.yvonne).collect();
    let solution = solver.solve().unwrap();
    assert_eq!(solution.optimal().collect::<Vec<_>>(), optimal);
    assert_eq!(solution.chance(), value);
    assert_eq!(solver.value().unwrap(), *value);
}

fn assert_search_matches_the_automaton(game: Game, k: usize) {
    assert_search(game, k, |pair| {
        let cards = cards_to_deal(game, pair)?;
        Some(by_automaton(cards, pair).outcome().chance)
    });
}

pub(super) fn assert_search_matches_own_pairs(game: Game, k: usize) {
    let solver = Solver::new(game, k).unwrap();
    assert_search(game, k, |pair| solver.chances(&[pair]).unwrap().remove(0));
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn pruned_search_agrees_with_exhaustive_automaton_search(
        rules in select(FIRST_MATCH_RULES),
        red in 0..14usize,
        black in 1..14usize,
        is_even: bool,
        k in 1..6usize,
    ) {
        let red = if is_even { black } else { red };
        assert_search_matches_the_automaton(game(rules, red, black), k);
    }

    #[test]
    fn pruned_search_agrees_with_trying_every_pair(
        rules in select(DECK_RULES),
        red in 1..22usize,
        black in 1..22usize,
        k in 1..5usize,
    ) {
        // Scores are slow to count, and have no floors that longer patterns would test.
        let k = if rules.scoring().keeps_score() { k } else { k + 4 };
        assert_search_matches_own_pairs(game(rules, red, black), k);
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
        assert_search_matches_the_automaton(game(Rules::Ipsc, red, 9), 4);
    }
}

#[test]
fn coin_search_agrees_with_trying_every_pair() {
    for k in 1..=8 {
        assert_search_matches_own_pairs(coin(), k);
    }
}

#[test]
fn a_cycle_closes_and_each_link_wins() {
    for game in [Game::default(), coin(), game(Rules::Cards, 26, 26)] {
        let solver = Solver::new(game, 3).unwrap();
        let ring = solver.cycle(Pattern::all_black(3)).unwrap();
        assert!(ring.len() >= 3, "{game}");

        for (link, next) in ring.iter().zip(ring.iter().cycle().skip(1)) {
            assert_eq!(link.zara, next.yvonne);
            assert_eq!(
                solver.chances(&[link.pair()]),
                Ok(vec![Some(link.chance.clone())])
            );
            assert!(link.chance < Probability::HALF);
        }
    }
}

/// The first ring that a walk from the end of `path` closes, with every pair counted.
fn plain_ring(
    solver: &Solver,
    path: &mut Vec<Pattern>,
    seen: &mut Vec<Pattern>,
) -> Option<Vec<Pattern>> {
    let (&yvonne, earlier) = path.split_last()?;
    if let Some(start) = earlier.iter().position(|&met| met == yvonne) {
        return Some(path[start..].to_vec());
    }
    if seen.contains(&yvonne) {
        return None;
    }
    seen.push(yvonne);

    let game = solver.game();
    let mut replies = legal_replies(game, yvonne, |pair| {
        solver.chances(&[pair]).unwrap().remove(0)
    });
    replies.retain(|reply| reply.chance < Probability::HALF);
    replies.sort_by_cached_key(|reply| (reply.chance.clone(), game.spell(reply.zara)));

    replies.iter().find_map(|reply| {
        path.push(reply.zara);
        let ring = plain_ring(solver, path, seen);
        path.pop();
        ring
    })
}

#[test]
fn a_cycle_is_the_one_that_counting_every_pair_finds() {
    let decks = [(3, 9), (5, 5), (7, 6), (8, 8), (9, 20), (34, 34)];
    let games = DECK_RULES
        .iter()
        .flat_map(|&rules| decks.map(|(red, black)| game(rules, red, black)));

    for (game, k) in games
        .chain([coin()])
        .flat_map(|game| [(game, 3), (game, 4)])
    {
        let solver = Solver::new(game, k).unwrap();
        let mut patterns = Vec::from_iter(every_pattern(k));
        patterns.sort_by_key(|&pattern| game.spell(pattern));

        for &start in patterns.iter().step_by(5) {
            let mut seen = Vec::new();
            let mut starts = [start].into_iter().chain(patterns.iter().copied());
            let ring = starts.find_map(|start| plain_ring(&solver, &mut vec![start], &mut seen));

            let ring = ring.unwrap_or_default();
            let links = ring
                .iter()
                .zip(ring.iter().skip(1))
                .map(|(&yvonne, &zara)| Cell {
                    yvonne,
                    zara,
                    chance: solver.pair(yvonne, zara).unwrap().chance,
                });
            assert_eq!(
                solver.cycle(start),
                Ok(links.collect()),
                "{start} under {game}"
            );
        }
    }
}

#[test]
fn patterns_of_two_cards_form_no_cycle() {
    let solver = Solver::new(Game::default(), 2).unwrap();
    assert_eq!(solver.cycle(pattern("BB")), Ok(Vec::new()));
}

#[test]
fn cancelled_work_stops() {
    let progress = Progress::default();
    let solver = Solver::with_progress(Game::default(), 12, &progress).unwrap();
    progress.cancel();

    assert_eq!(solver.solve().unwrap_err(), Error::Cancelled);
    assert_eq!(
        solver.replies().unwrap().collect::<Vec<_>>(),
        [Err(Error::Cancelled)]
    );
}

#[test]
fn a_ranking_and_a_cycle_report_the_share_of_pairs_counted() {
    let progress = Progress::default();
    let solver = Solver::with_progress(game(Rules::Cards, 26, 26), 3, &progress).unwrap();

    // No floor is known for a score, so every reply is counted.
    solver.ranking(pattern("RRR"), 1).unwrap();
    assert_eq!(progress.fraction(), 1.0);

    // The walk ranks the 7 replies to each pattern that it meets, and meets only some.
    let ring = solver.cycle(pattern("BBB")).unwrap();
    let rows = progress.fraction() * 64.0 / 7.0;
    assert!(ring.len() as f64 <= rows && rows < 8.0, "{rows}");
}
