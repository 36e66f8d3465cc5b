use std::collections::HashMap;

use rand::Rng;

use super::*;
use crate::random::{Generator, seeded};
use crate::say_n::steps::LARGEST;
use crate::say_n::{Bot, secret};

const FINISHES: [Finish; 3] = [Finish::ReachLoses, Finish::ReachWins, Finish::Exact];

fn variant(n: u64, steps: &str, finish: Finish) -> Variant {
    let variant = Variant::new(n, steps.parse().unwrap()).unwrap();
    variant.with_finish(finish)
}

fn random_variant(n: u64, generator: &mut Generator) -> Variant {
    let mut steps: Vec<_> = (1..=9).filter(|_| generator.random_ratio(1, 3)).collect();
    if steps.is_empty() {
        steps.push(generator.random_range(1..=40));
    }

    let finish = FINISHES[generator.random_range(0..3)];
    let variant = Variant::new(n, Steps::new(steps).unwrap()).unwrap();
    if generator.random() {
        variant.with_finish(finish).with_no_repeat()
    } else {
        variant.with_finish(finish)
    }
}

/// Game-tree search, with its own reading of the rules.
struct Search<'a> {
    variant: &'a Variant,
    known: HashMap<(Vec<u64>, Option<u64>), Vec<u64>>,
}

impl Search<'_> {
    fn winning(&mut self, played: &[u64]) -> Vec<u64> {
        let variant = self.variant;
        let count: u64 = played.iter().sum();
        let last = played.last().copied();

        let mut state = variant.cards().map_or(vec![count], |_| played.to_vec());
        state.sort_unstable();
        if let Some(known) = self.known.get(&(state.clone(), last)) {
            return known.clone();
        }

        let mut winning = Vec::new();
        for step in variant.steps().iter() {
            let used = played.iter().filter(|&&other| other == step).count() as u32;
            if variant.cards() == Some(used) || variant.no_repeat() && last == Some(step) {
                continue;
            }

            let said = count + step;
            let wins = match variant.finish() {
                _ if said < variant.n() => self.winning(&[played, &[step]].concat()).is_empty(),
                Finish::ReachLoses => false,
                Finish::ReachWins => true,
                Finish::Exact => said == variant.n(),
            };
            winning.extend(wins.then_some(said));
        }

        self.known.insert((state, last), winning.clone());
        winning
    }
}

#[test]
fn random_variants_agree_with_game_tree_search_through_whole_games() {
    let generator = &mut seeded(1);
    for round in 0..900 {
        let variant = if round % 2 == 0 {
            random_variant(generator.random_range(1..=150), generator)
        } else {
            let plain = random_variant(generator.random_range(1..=35), generator);
            plain.with_cards(generator.random_range(1..=4)).unwrap()
        };
        let solver = Solver::new(&variant).unwrap();
        let mut search = Search {
            variant: &variant,
            known: HashMap::new(),
        };

        let mut position = variant.start();
        let mut played = Vec::new();
        while let Some(said) = Bot::Easy.choose(&solver, &position, generator) {
            let winning = search.winning(&played);
            assert_eq!(
                solver.winning_moves(&position),
                winning,
                "{variant:?} {played:?}"
            );
            assert_eq!(solver.is_won_for_mover(&position), !winning.is_empty());

            let perfect = Bot::Perfect.choose(&solver, &position, generator).unwrap();
            assert!(winning.is_empty() || winning.contains(&perfect));
            let good = Bot::Good.choose(&solver, &position, generator).unwrap();
            assert!(variant.play(&position, good).is_ok());

            played.push(said - position.count());
            position = variant.play(&position, said).unwrap();
        }
        assert_ne!(variant.standing(&position), Standing::Open);
    }
}

#[test]
fn the_closed_form_agrees_with_the_general_method() {
    for (k, finish) in (1..=12).flat_map(|k| FINISHES.map(|finish| (k, finish))) {
        for n in [1, 2, 7, 40, LARGEST] {
            let variant = variant(n, &format!("1..{k}"), finish);
            let closed = Solver::new(&variant).unwrap();
            let general = Solver {
                method: Method::Distances(Distances::new(&variant, &Progress::default()).unwrap()),
                variant,
            };

            assert_eq!(closed.period(), general.period());
            for count in (0..n.min(30)).chain(n.saturating_sub(30)..=n) {
                assert_eq!(closed.worth(count), general.worth(count));

                let position = Position::at(count);
                assert_eq!(
                    closed.winning_moves(&position),
                    general.winning_moves(&position)
                );
            }
        }
    }
}

/// The worth of the number at each distance from N, straight from the definition.
fn worths(variant: &Variant, length: u64) -> Vec<Worth> {
    let mut worths = vec![match variant.finish() {
        Finish::ReachLoses => Worth::Loses,
        _ => Worth::Wins,
    }];

    for distance in 1..length {
        let wins = |&step: &u64| match distance.checked_sub(step) {
            Some(rest) => [Worth::Wins, Worth::WinsByStep(step)].contains(&worths[rest as usize]),
            None => variant.finish() == Finish::ReachWins,
        };
        let replies: Vec<_> = variant.steps().iter().filter(wins).collect();

        worths.push(match replies[..] {
            [] => Worth::Wins,
            [only] if variant.no_repeat() => Worth::WinsByStep(only),
            _ => Worth::Loses,
        });
    }
    worths
}

#[test]
fn periods_and_lead_ins_are_true_and_least() {
    let generator = &mut seeded(2);
    for _ in 0..300 {
        let variant = random_variant(1999, generator);
        let solver = Solver::new(&variant).unwrap();
        let worths = worths(&variant, 2000);

        let repeats = |from: usize, by: usize| worths[from + by..] == worths[from..2000 - by];
        let length = (1..500).find(|&by| repeats(1000, by)).unwrap();
        let lead_in = (0..1000).find(|&from| repeats(from, length)).unwrap();
        let least = Period {
            length: length as u64,
            lead_in: lead_in as u64,
        };

        assert_eq!(solver.period(), Some(least), "{variant:?}");
        assert!(
            (0..2000)
                .rev()
                .map(|number| solver.worth(number).unwrap())
                .eq(worths)
        );
    }
}

/// With `7 to 9` spelled out.
fn numbers_in(text: &str) -> Vec<u64> {
    let mut numbers: Vec<u64> = Vec::new();
    let mut previous = "";

    for word in text.split(|c: char| !c.is_ascii_alphanumeric()) {
        match (word.parse(), numbers.last()) {
            (Ok(last), Some(&first)) if previous == "to" => numbers.extend(first + 1..=last),
            (number, _) => numbers.extend(number),
        }
        previous = word;
    }
    numbers
}

#[test]
fn a_reader_who_follows_the_rule_finds_the_winning_numbers() {
    let generator = &mut seeded(3);
    let mut simple_rules = 0;

    for round in 0..3000 {
        let n = generator.random_range(1..200);
        let mut variant = random_variant(n, generator);
        if round % 3 == 0 {
            let steps = Steps::up_to(generator.random_range(1..12));
            variant = variant.with_steps(steps).unwrap();
        }
        let solver = Solver::new(&variant).unwrap();
        let rule = secret(&solver);
        if rule.contains("no simple rule") {
            continue;
        }
        simple_rules += 1;

        let has_others = (0..=n).any(|number| solver.is_winning_number(number).is_none());
        assert_eq!(
            rule.contains("Some others"),
            has_others,
            "{variant:?}: {rule}"
        );

        let by_table = (0..=n).filter(|&number| solver.is_winning_number(number) == Some(true));
        if !rule.contains("divided by") && !rule.contains("multiples") {
            assert!(by_table.eq(numbers_in(&rule)), "{rule}");
            continue;
        }

        let (opening, rest) = rule.split_once("winning numbers").unwrap();
        let (pattern, after) = rest.split_once(';').unwrap_or((rest, ""));
        let end = numbers_in(opening).pop().unwrap_or(n);
        let mut residues = numbers_in(pattern);
        let length = residues.pop().unwrap();
        residues.extend(pattern.contains("multiples").then_some(0));

        let by_rule = (0..=end).filter(|number| residues.contains(&(number % length)));
        assert!(length <= end, "{rule}");
        assert!(by_rule.chain(numbers_in(after)).eq(by_table), "{rule}");

        let follows = |number: u64| residues.contains(&(number % length));
        if !after.is_empty() {
            let is_exception = follows(end + 1) != numbers_in(after).contains(&(end + 1));
            assert!(end < n && is_exception, "{variant:?}: {rule}");
        }
        let comes_round =
            |round| (0..length).all(|number| follows(number) == follows(number + round));
        assert!(!(1..length).any(comes_round), "{variant:?}: {rule}");
    }
    assert!(simple_rules > 1500, "{simple_rules}");
}

#[test]
fn the_rule_of_dudeneys_37_has_no_exception() {
    let solver = Solver::new(&variant(37, "1..5", Finish::Exact).with_no_repeat()).unwrap();
    let rule = secret(&solver);
    assert!(
        rule.starts_with("The winning numbers leave 4 or 11 when divided by 13. "),
        "{rule}"
    );
}

#[test]
fn a_game_with_no_period_in_reach_is_solved_only_within_the_bound() {
    let solve = |n| Solver::new(&variant(n, "1,1e9", Finish::Exact));

    let near = solve(8_000_000).unwrap();
    assert_eq!(near.period(), None);
    assert_eq!(near.winning_moves(&Position::at(1)), [2]);
    assert!(matches!(solve(8_000_001), Err(Error::NoPeriod(8_000_000))));
}

#[test]
fn cancelled_work_stops() {
    let progress = Progress::default();
    progress.cancel();

    let plain = variant(30, "1,3,4", Finish::Exact);
    let too_many_positions = variant(400, "1..30", Finish::Exact).with_cards(1).unwrap();
    for variant in [
        plain.clone(),
        plain.with_cards(4).unwrap(),
        too_many_positions,
    ] {
        let solved = Solver::with_progress(&variant, &progress);
        assert!(matches!(solved, Err(Error::Cancelled)));
    }
}
