//! The six questions of the bridge-points puzzle, and their near relations.

use super::{Error, Facts, Solver};
use crate::Probability;

/// A kind of contract, and the points that a side needs for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contract {
    pub name: &'static str,
    pub points: u32,
}

const GAME: Contract = Contract {
    name: "game",
    points: 26,
};
const SMALL_SLAM: Contract = Contract {
    name: "slam",
    points: 33,
};
const GRAND_SLAM: Contract = Contract {
    name: "grand",
    points: 37,
};

pub const TARGETS: [Contract; 3] = [GAME, SMALL_SLAM, GRAND_SLAM];

/// One question of the [`puzzle`], and its exact answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// A name that stays the same in every release, such as `small-slam`.
    pub id: &'static str,
    /// The part of the puzzle that this answers, from `a` to `f`. The rest are for comparison.
    pub letter: Option<char>,
    /// The question, in a few words.
    pub label: &'static str,
    /// The answer.
    pub chance: Probability,
}

/// The answers to the bridge-points puzzle, as `oddsmith bridge odds` lists them: how often a side
/// has the points for a game or a slam, and how often a hand is very weak or very strong.
///
/// ```
/// let answers = oddsmith::bridge::puzzle()?;
/// let nine_high = answers.iter().find(|answer| answer.id == "nine-high").unwrap();
/// assert_eq!(nine_high.chance.to_string(), "5394/9860459");
/// # Ok::<(), oddsmith::bridge::Error>(())
/// ```
pub fn puzzle() -> Result<Vec<Answer>, Error> {
    let solver = Solver::new(&Facts::default());

    let answer = |question: PuzzleQuestion| {
        Ok(Answer {
            id: question.id,
            letter: question.letter,
            label: question.label,
            chance: solver.chance(&[question.claim.parse()?])?,
        })
    };
    questions().into_iter().map(answer).collect()
}

/// A question, with the claim that it asks the chance of.
struct PuzzleQuestion {
    id: &'static str,
    letter: Option<char>,
    label: &'static str,
    claim: String,
}

impl PuzzleQuestion {
    fn new(id: &'static str, label: &'static str, claim: String) -> Self {
        Self {
            id,
            letter: None,
            label,
            claim,
        }
    }

    fn part(self, letter: char) -> Self {
        let letter = Some(letter);
        Self { letter, ..self }
    }
}

fn questions() -> [PuzzleQuestion; 13] {
    let reaches = |who: &str, target: Contract| format!("{who}: {}+", target.points);
    let ten_high = |who: &str| format!("{who}: 0 hcp, 1+ tens");
    let nine_high = |who: &str| format!("{who}: 0 of AKQJT");
    let no_points = |who: &str| format!("{who}: 0 hcp");
    let ask = PuzzleQuestion::new;

    [
        ask("game", "Game: a named side has 26+", reaches("NS", GAME)).part('a'),
        ask(
            "small-slam",
            "Small slam: a named side has 33+",
            reaches("NS", SMALL_SLAM),
        )
        .part('b'),
        ask(
            "grand-slam",
            "Grand slam: a named side has 37+",
            reaches("NS", GRAND_SLAM),
        )
        .part('c'),
        ask(
            "game-either",
            "Game: either side has 26+",
            reaches("either", GAME),
        )
        .part('a'),
        ask(
            "small-slam-either",
            "Small slam: either side has 33+",
            reaches("either", SMALL_SLAM),
        )
        .part('b'),
        ask(
            "grand-slam-either",
            "Grand slam: either side has 37+",
            reaches("either", GRAND_SLAM),
        )
        .part('c'),
        ask("ten-high", "One hand is ten-high", ten_high("S")).part('d'),
        ask(
            "nine-high",
            "One hand has nothing above a nine",
            nine_high("S"),
        )
        .part('e'),
        ask("no-points", "One hand has no points", no_points("S")),
        ask("game-hand", "One hand has 26+", reaches("S", GAME)).part('f'),
        ask("side-ten-high", "26 cards are ten-high", ten_high("NS")),
        ask(
            "side-nine-high",
            "26 cards have nothing above a nine",
            nine_high("NS"),
        ),
        ask("side-no-points", "26 cards have no points", no_points("NS")),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_fit_their_column() {
        for Answer { label, .. } in puzzle().unwrap() {
            assert!(label.is_ascii() && label.len() <= 36, "{label}");
        }
    }
}
