//! The six questions of the bridge-points puzzle, and their near relations.

use super::{Distribution, Error, Facts, Scale, Seat, Solver, Who};
use crate::Probability;

/// A kind of contract, and the points that a side needs for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Target {
    pub(crate) name: &'static str,
    pub(crate) points: u32,
}

const GAME: Target = Target {
    name: "game",
    points: 26,
};
const SMALL_SLAM: Target = Target {
    name: "slam",
    points: 33,
};
const GRAND_SLAM: Target = Target {
    name: "grand",
    points: 37,
};

pub(crate) const TARGETS: [Target; 3] = [GAME, SMALL_SLAM, GRAND_SLAM];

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

impl Answer {
    fn new(id: &'static str, label: &'static str, chance: Probability) -> Self {
        Self {
            id,
            letter: None,
            label,
            chance,
        }
    }

    fn part(self, letter: char) -> Self {
        let letter = Some(letter);
        Self { letter, ..self }
    }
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
    let hand = Strength::of(Seat::South.into())?;
    let side = Strength::of(Who::NORTH_SOUTH)?;

    let mut answers = Vec::new();
    answers.extend(contracts_of_one_side(&side));
    answers.extend(contracts_of_either_side(&side));
    answers.extend(extremes_of_a_hand(&hand));
    answers.extend(extremes_of_a_side(&side));
    Ok(answers)
}

fn contracts_of_one_side(side: &Strength) -> [Answer; 3] {
    let game = side.reaches(GAME);
    let small = side.reaches(SMALL_SLAM);
    let grand = side.reaches(GRAND_SLAM);

    [
        Answer::new("game", "Game: a named side has 26+", game).part('a'),
        Answer::new("small-slam", "Small slam: a named side has 33+", small).part('b'),
        Answer::new("grand-slam", "Grand slam: a named side has 37+", grand).part('c'),
    ]
}

fn contracts_of_either_side(side: &Strength) -> [Answer; 3] {
    // Both sides cannot hold more than half of the points, so their chances add.
    let [game, small, grand] = TARGETS.map(|target| {
        let one_side = side.reaches(target);
        one_side.or_disjoint(&one_side)
    });

    [
        Answer::new("game-either", "Game: either side has 26+", game).part('a'),
        Answer::new(
            "small-slam-either",
            "Small slam: either side has 33+",
            small,
        )
        .part('b'),
        Answer::new(
            "grand-slam-either",
            "Grand slam: either side has 37+",
            grand,
        )
        .part('c'),
    ]
}

fn extremes_of_a_hand(hand: &Strength) -> [Answer; 4] {
    let nine_high = hand.nine_high();

    [
        Answer::new("ten-high", "One hand is ten-high", hand.ten_high()).part('d'),
        Answer::new("nine-high", "One hand has nothing above a nine", nine_high).part('e'),
        Answer::new("no-points", "One hand has no points", hand.no_points()),
        Answer::new("game-hand", "One hand has 26+", hand.reaches(GAME)).part('f'),
    ]
}

fn extremes_of_a_side(side: &Strength) -> [Answer; 3] {
    let nine_high = side.nine_high();

    [
        Answer::new("side-ten-high", "26 cards are ten-high", side.ten_high()),
        Answer::new(
            "side-nine-high",
            "26 cards have nothing above a nine",
            nine_high,
        ),
        Answer::new(
            "side-no-points",
            "26 cards have no points",
            side.no_points(),
        ),
    ]
}

/// The high cards of a seat or side, when nothing is known.
struct Strength {
    points: Distribution,
    honours: Distribution,
}

impl Strength {
    fn of(who: Who) -> Result<Self, Error> {
        let mut facts = Facts::default();
        let points = Solver::new(&facts).points(who)?;

        facts.set_scale(Scale::ONE_AN_HONOUR);
        let honours = Solver::new(&facts).points(who)?;

        Ok(Self { points, honours })
    }

    fn reaches(&self, target: Target) -> Probability {
        self.points.at_least(target.points)
    }

    fn no_points(&self) -> Probability {
        self.points.exactly(0)
    }

    fn nine_high(&self) -> Probability {
        self.honours.exactly(0)
    }

    /// Cards are ten-high unless they have points, or no honour at all.
    fn ten_high(&self) -> Probability {
        let has_points = self.points.at_least(1);
        has_points.or_disjoint(&self.nine_high()).complement()
    }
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
