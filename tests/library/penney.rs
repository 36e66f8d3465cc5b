//! What a program can ask of Penney's game through the public API.

use oddsmith::penney::{ByPlayer, Cell, Colour, Deck, Error, Game, Pattern, Rules, Solver};
use oddsmith::{Probability, Progress};

fn pattern(text: &str) -> Pattern {
    text.parse().unwrap()
}

fn chance(part: u64, whole: u64) -> Probability {
    Probability::new(part, whole).unwrap()
}

fn solver(rules: Rules, red: usize, black: usize, k: usize) -> Solver {
    Solver::new(Game::new(rules, Deck::new(red, black).unwrap()), k).unwrap()
}

fn coin(k: usize) -> Solver {
    Solver::new(Game::new(Rules::Coin, Deck::STANDARD), k).unwrap()
}

fn matrix(solver: &Solver) -> Vec<Cell> {
    solver.matrix().unwrap().map(Result::unwrap).collect()
}

#[test]
fn a_solver_and_its_game_read_back() {
    let on_a_deck = solver(Rules::Tricks, 20, 32, 4);
    assert_eq!(on_a_deck.k(), 4);
    assert_eq!(on_a_deck.game().rules(), Rules::Tricks);
    assert_eq!(on_a_deck.game().deck(), Some(Deck::new(20, 32).unwrap()));

    assert_eq!(coin(3).game().rules(), Rules::Coin);
    assert_eq!(coin(3).game().deck(), None);
}

#[test]
fn patterns_are_built_from_colours_and_give_them_back() {
    let colours = [Colour::Red, Colour::Red, Colour::Black];
    assert_eq!(Pattern::from_colours(colours), Ok(pattern("RRB")));
    assert_eq!(pattern("HHT").colours().collect::<Vec<_>>(), colours);

    let reds = |count| Pattern::from_colours(vec![Colour::Red; count]);
    assert_eq!(reds(26), Ok(pattern(&"R".repeat(26))));
    for count in [0, 27, 300] {
        assert_eq!(reds(count), Err(Error::Length(count)));
    }
}

#[test]
fn the_matrix_has_every_legal_pair_in_order() {
    let cells = matrix(&solver(Rules::Ipsc, 2, 5, 2));
    let pairs: Vec<_> = cells
        .iter()
        .map(|cell| format!("{}/{}", cell.yvonne, cell.zara))
        .collect();

    let expected = "BB/BR BB/RB BB/RR BR/BB BR/RB RB/BB RB/BR RR/BB";
    assert_eq!(pairs.join(" "), expected);
}

#[test]
fn the_matrix_agrees_with_single_pairs() {
    let solver = solver(Rules::Cards, 10, 12, 3);
    let cells = matrix(&solver);
    assert_eq!(cells.len(), 8 * 7);

    for cell in cells {
        assert_eq!(
            cell.chance,
            solver.pair(cell.yvonne, cell.zara).unwrap().chance
        );
    }
}

#[test]
fn a_ranking_keeps_ties_together() {
    let tiers = coin(3).ranking(pattern("HHH"), 3).unwrap();
    let chances: Vec<_> = tiers.iter().map(|tier| tier.chance.clone()).collect();

    assert_eq!(chances, [chance(1, 8), chance(3, 10), chance(2, 5)]);
    assert_eq!(tiers[0].replies, [pattern("THH")]);
    assert_eq!(tiers[2].replies, [pattern("HTH"), pattern("HTT")]);
    assert_eq!(tiers[2].count, 2);
}

#[test]
fn the_cycle_of_a_coin_is_the_classic_one() {
    let ring = coin(3).cycle(pattern("HHT")).unwrap();
    let patterns: Vec<_> = ring.iter().map(|link| link.yvonne).collect();

    assert_eq!(patterns, ["HHT", "THH", "TTH", "HTT"].map(pattern));
}

#[test]
fn the_value_is_what_best_play_leaves_yvonne() {
    assert_eq!(coin(3).value(), Ok(chance(1, 3)));

    let value = Solver::new(Game::default(), 3).unwrap().value().unwrap();
    assert_eq!(value.to_string(), "5435156667257/15780742227900");
}

#[test]
fn a_timeline_gives_each_card_its_chances() {
    // Of the six orders, RRBB is Yvonne's at the second card and BRRB at the third. Zara has the
    // mirror images, and RBRB and BRBR have no match.
    let solver = solver(Rules::FullDeck, 2, 2, 2);
    let timeline = solver.timeline(pattern("RR"), pattern("BB")).unwrap();

    let each = |sixths| ByPlayer {
        yvonne: chance(sixths, 6),
        zara: chance(sixths, 6),
    };
    assert_eq!(timeline.ends, [0, 1, 1, 0].map(each));
    assert_eq!(timeline.no_match, chance(2, 6));
}

#[test]
fn patterns_of_another_length_are_refused() {
    let solver = coin(3);
    let short = pattern("HT");
    let refusal = Error::UnequalLengths(3, 2);

    assert_eq!(solver.ranking(short, 5).unwrap_err(), refusal);
    assert_eq!(solver.cycle(short).unwrap_err(), refusal);
    assert_eq!(solver.timeline(short, pattern("TH")).unwrap_err(), refusal);
    assert_eq!(solver.timeline(pattern("HHT"), short).unwrap_err(), refusal);
}

#[test]
fn patterns_that_cannot_be_played_are_refused() {
    let solver = solver(Rules::Ipsc, 1, 9, 2);
    let reds = pattern("RR");
    let blacks = pattern("BB");

    assert!(matches!(solver.ranking(reds, 5), Err(Error::NotInDeck(_))));
    assert!(matches!(
        solver.timeline(blacks, reds),
        Err(Error::NotInDeck(_))
    ));
    assert_eq!(
        solver.timeline(blacks, blacks),
        Err(Error::Equal("BB".into()))
    );
}

#[test]
fn questions_past_a_limit_are_refused() {
    let too_long = solver(Rules::Cards, 52, 52, 17);
    assert!(matches!(too_long.matrix(), Err(Error::OutOfReach(_))));
    assert!(matches!(too_long.value(), Err(Error::OutOfReach(_))));
    assert!(matches!(
        coin(7).cycle(pattern("HHHHHHT")),
        Err(Error::OutOfReach(_))
    ));

    for wanted in [0, 1001, usize::MAX] {
        let refusal = coin(3).ranking(pattern("HHT"), wanted).unwrap_err();
        assert!(refusal.to_string().contains("from 1 to 1,000 replies"));
    }
}

#[test]
fn every_question_can_be_cancelled() {
    let progress = Progress::default();
    let solver = Solver::with_progress(Game::default(), 3, &progress).unwrap();
    let yvonne = pattern("RRB");
    progress.cancel();

    assert_eq!(
        solver.matrix().unwrap().collect::<Vec<_>>(),
        [Err(Error::Cancelled)]
    );
    assert_eq!(solver.ranking(yvonne, 3), Err(Error::Cancelled));
    assert_eq!(solver.cycle(yvonne), Err(Error::Cancelled));
    assert_eq!(solver.value(), Err(Error::Cancelled));
    assert_eq!(
        solver.timeline(yvonne, pattern("BRR")),
        Err(Error::Cancelled)
    );
}
