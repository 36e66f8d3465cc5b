//! The six questions of the bridge-points puzzle, and their near relations.

use num_rational::BigRational;

use super::{Error, Facts, Scale, Seat, Solver, Who};
use crate::Probability;

const GAME: u32 = 26;
const SMALL_SLAM: u32 = 33;
const GRAND_SLAM: u32 = 37;
/// The points that a side needs for each kind of contract.
pub(crate) const TARGETS: [u32; 3] = [GAME, SMALL_SLAM, GRAND_SLAM];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Answer {
    pub(crate) id: &'static str,
    /// The part of the puzzle that this answers, if any.
    pub(crate) letter: Option<char>,
    pub(crate) label: &'static str,
    pub(crate) chance: Probability,
}

pub(crate) fn puzzle() -> Result<Vec<Answer>, Error> {
    let mut facts = Facts::default();
    let in_points = Solver::new(&facts);
    facts.set_scale(Scale::ONE_AN_HONOUR);
    let in_honours = Solver::new(&facts);

    let (hand, side) = (
        in_points.points(Seat::South.into())?,
        in_points.points(Who::NORTH_SOUTH)?,
    );
    let hand_nine_high = in_honours.points(Seat::South.into())?.exactly(0);
    let side_nine_high = in_honours.points(Who::NORTH_SOUTH)?.exactly(0);
    let hand_ten_high = probability(hand.exactly(0).to_ratio() - hand_nine_high.to_ratio());
    let side_ten_high = probability(side.exactly(0).to_ratio() - side_nine_high.to_ratio());
    // Both sides cannot hold more than half of the points, so their chances add.
    let either = |points| side.at_least(points).or_disjoint(&side.at_least(points));

    let rows = [
        (
            "game",
            Some('a'),
            "Game: a named side has 26+",
            side.at_least(GAME),
        ),
        (
            "small-slam",
            Some('b'),
            "Small slam: a named side has 33+",
            side.at_least(SMALL_SLAM),
        ),
        (
            "grand-slam",
            Some('c'),
            "Grand slam: a named side has 37+",
            side.at_least(GRAND_SLAM),
        ),
        (
            "game-either",
            Some('a'),
            "Game: either side has 26+",
            either(GAME),
        ),
        (
            "small-slam-either",
            Some('b'),
            "Small slam: either side has 33+",
            either(SMALL_SLAM),
        ),
        (
            "grand-slam-either",
            Some('c'),
            "Grand slam: either side has 37+",
            either(GRAND_SLAM),
        ),
        ("ten-high", Some('d'), "One hand is ten-high", hand_ten_high),
        (
            "nine-high",
            Some('e'),
            "One hand has nothing above a nine",
            hand_nine_high,
        ),
        ("no-points", None, "One hand has no points", hand.exactly(0)),
        (
            "game-hand",
            Some('f'),
            "One hand has 26+",
            hand.at_least(GAME),
        ),
        (
            "side-ten-high",
            None,
            "26 cards are ten-high",
            side_ten_high,
        ),
        (
            "side-nine-high",
            None,
            "26 cards have nothing above a nine",
            side_nine_high,
        ),
        (
            "side-no-points",
            None,
            "26 cards have no points",
            side.exactly(0),
        ),
    ];
    Ok(rows
        .map(|(id, letter, label, chance)| Answer {
            id,
            letter,
            label,
            chance,
        })
        .into())
}

fn probability(ratio: BigRational) -> Probability {
    Probability::of_big(
        ratio.numer().magnitude().clone(),
        ratio.denom().magnitude().clone(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answers_match_the_reference() {
        let answers = puzzle().unwrap();
        let computed: Vec<_> = answers
            .iter()
            .map(|answer| format!("{},{}", answer.id, answer.chance))
            .collect();
        let reference = include_str!("../../tests/data/bridge-odds.csv")
            .lines()
            .skip(1);
        assert_eq!(
            computed,
            reference
                .map(|line| line.rsplit_once(',').unwrap().0)
                .collect::<Vec<_>>()
        );
        assert!(
            answers
                .iter()
                .all(|answer| answer.label.is_ascii() && answer.label.len() <= 36)
        );
    }
}
