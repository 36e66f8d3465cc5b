//! Why one length has its value, in sentences that are said only where they hold.

use num_traits::Zero;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::Probability;
use crate::penney::{Colour, Game, Outcome, Pattern, Player, favourite};
use crate::tui::penney::figures::figure;
use crate::tui::widgets::{Canvas, Prose};

/// Enough for all the sentences at 80 columns.
pub const ROWS: u16 = 2;

/// A sentence shows whole or not at all.
pub fn draw<A>(game: Game, yvonne: Pattern, outcome: &Outcome, canvas: &mut Canvas<A>, area: Rect) {
    let sentences = sentences(game, yvonne, outcome);
    let prose_of = |count| Prose::new(area.width).with(&sentences[..count].join(" "), Style::new());

    let mut fullest_first = (1..=sentences.len()).rev().map(prose_of);
    if let Some(prose) = fullest_first.find(|prose| prose.height() <= area.height) {
        canvas.render(prose, area);
    }
}

/// `outcome` is that of `yvonne` against a best reply.
fn sentences(game: Game, yvonne: Pattern, outcome: &Outcome) -> Vec<String> {
    let Some(share) = share_of_wins(outcome) else {
        let what = match game.scoring().keeps_score() {
            true => "Every game is a tie",
            false => "Neither pattern can turn up, so there is no match",
        };
        return vec![format!("{what}, which counts half to each.")];
    };

    let mut sentences = vec![
        about_wins(game, outcome, &share),
        about_draws(game, outcome, &share),
    ];
    sentences.extend(PatternFamily::of(yvonne).map(|family| family.in_words(game)));
    sentences
}

/// Yvonne's share of the games that somebody wins, if anybody does.
fn share_of_wins(outcome: &Outcome) -> Option<Probability> {
    let decided = outcome.draw.complement().to_ratio();
    if decided.is_zero() {
        return None;
    }
    let (part, whole) = (outcome.win.to_ratio() / decided).into_raw();
    Some(Probability::of_big(
        part.into_parts().1,
        whole.into_parts().1,
    ))
}

/// Her chance lies between her `share` and a half, and the draws alone put it there.
fn about_draws(game: Game, outcome: &Outcome, share: &Probability) -> String {
    if !game.has_draws() {
        return "A coin never runs out, so nothing pulls the chance to a half.".into();
    }
    if outcome.draw == Probability::ZERO {
        return "Every game has a winner.".into();
    }

    let ending = match game.scoring().keeps_score() {
        true => "A tie",
        false => "No match",
    };
    let (chance, draws) = (figure(&outcome.chance), figure(&outcome.draw));
    let effect = match favourite(share) {
        None => "counts half to each".into(),
        Some(_) if figure(share) == chance => "hardly moves that".into(),
        Some(Player::Zara) => format!("lifts Yvonne to {chance}"),
        Some(Player::Yvonne) => format!("lowers Yvonne to {chance}"),
    };
    format!("{ending} ({draws} of games) {effect}.")
}

fn about_wins(game: Game, outcome: &Outcome, share: &Probability) -> String {
    let when = match game.scoring().keeps_score() {
        _ if outcome.draw == Probability::ZERO => "",
        true => "Ties aside, ",
        false => "With a match, ",
    };
    let (yvonne, zara) = (figure(share), figure(&share.complement()));
    match favourite(share) {
        None => format!("{when}Yvonne wins as often as Zara."),
        Some(Player::Yvonne) => format!("{when}Yvonne wins {yvonne}, Zara {zara}."),
        Some(Player::Zara) => format!("{when}Zara wins {zara}, Yvonne {yvonne}."),
    }
}

/// The shapes that optimal patterns keep taking.
#[derive(Debug, PartialEq)]
enum PatternFamily {
    /// A run of one colour, and a run of the other.
    TwoBlocks([(usize, Colour); 2]),
    /// This unit over and over, perhaps cut short.
    Repeat(Vec<Colour>),
    /// The same, but the last card is not the one that is due.
    BrokenRepeat(Vec<Colour>),
}

impl PatternFamily {
    /// Any shorter pattern is in some family by accident.
    const SHORTEST: usize = 4;

    fn of(pattern: Pattern) -> Option<Self> {
        let cards: Vec<_> = pattern.colours().collect();
        if cards.len() < Self::SHORTEST {
            return None;
        }

        let runs = cards.chunk_by(PartialEq::eq).map(|run| (run.len(), run[0]));
        if let Ok(blocks) = Vec::from_iter(runs).try_into() {
            return Some(Self::TwoBlocks(blocks));
        }
        let but_last = &cards[..cards.len() - 1];
        (unit_of(&cards).map(Self::Repeat)).or_else(|| unit_of(but_last).map(Self::BrokenRepeat))
    }

    fn in_words(&self, game: Game) -> String {
        let alphabet = game.alphabet();
        let spell = |unit: &[Colour]| String::from_iter(unit.iter().map(|&it| alphabet.letter(it)));

        match self {
            Self::TwoBlocks(blocks) => {
                let [first, second] =
                    blocks.map(|(count, colour)| format!("{count} {}", alphabet.letter(colour)));
                format!("Yvonne picks two blocks: {first}, then {second}.")
            }
            Self::Repeat(unit) => format!("Yvonne repeats {}.", spell(unit)),
            Self::BrokenRepeat(unit) => {
                let noun = alphabet.noun();
                format!("Yvonne repeats {} until her last {noun}.", spell(unit))
            }
        }
    }
}

/// The shortest start that `cards` repeat, if more than half of it, and two cards or more, come
/// round again.
fn unit_of(cards: &[Colour]) -> Option<Vec<Colour>> {
    let period = (1..cards.len()).find(|&period| cards.starts_with(&cards[period..]))?;
    let again = cards.len() - period;
    (again >= 2 && 2 * again > period).then(|| cards[..period].to_vec())
}

#[cfg(test)]
mod tests {
    use num_rational::BigRational;

    use super::*;
    use crate::penney::{Deck, Rules, Solver};

    fn said(game: Game, k: usize) -> String {
        let solver = Solver::new(game, k).unwrap();
        let yvonne = solver.solve().unwrap().optimal().next().unwrap();
        let zara = solver.best_reply(yvonne).unwrap().zara;
        sentences(game, yvonne, &solver.pair(yvonne, zara).unwrap()).join(" ")
    }

    #[test]
    fn each_kind_of_length_is_explained() {
        let deck = Game::default();
        assert_eq!(
            said(deck, 1),
            "Yvonne wins as often as Zara. Every game has a winner."
        );
        assert!(said(deck, 3).ends_with("of games) hardly moves that."));
        assert_eq!(
            said(deck, 8),
            "With a match, Zara wins 62.81%, Yvonne 37.19%. \
             No match (82.98% of games) lifts Yvonne to 47.82%. Yvonne repeats BBRR."
        );
        assert!(said(deck, 12).ends_with("two blocks: 7 B, then 5 R."));
        assert!(said(deck, 18).starts_with("Neither pattern can turn up"));
        assert!(
            said(Game::new(Rules::Tricks, Deck::STANDARD), 3)
                .contains("A tie (8.28% of games) lifts")
        );
        assert_eq!(
            said(Game::new(Rules::Coin, Deck::STANDARD), 3),
            "Zara wins 66.67%, Yvonne 33.33%. \
             A coin never runs out, so nothing pulls the chance to a half."
        );
    }

    #[test]
    fn what_is_said_of_any_pair_agrees_with_its_numbers() {
        let mut kinds_seen = [false; 6];
        for rules in Rules::ALL {
            for (red, black, k) in [(3, 3, 3), (5, 5, 3), (3, 7, 2), (6, 6, 1), (12, 12, 2)] {
                let game = Game::new(rules, Deck::new(red, black).unwrap());
                let solver = Solver::new(game, k).unwrap();
                for cell in solver.matrix().unwrap().map(Result::unwrap) {
                    let outcome = solver.pair(cell.yvonne, cell.zara).unwrap();
                    let text = sentences(game, cell.yvonne, &outcome).join(" ");
                    let Outcome {
                        win, loss, draw, ..
                    } = &outcome;

                    let is_moved = *draw != Probability::ZERO && !text.contains("hardly");
                    let is_decided = *draw != Probability::ONE;
                    let conditions = [
                        ("lifts", is_moved && win < loss),
                        ("lowers", is_moved && win > loss),
                        ("Zara wins", win < loss),
                        ("%, Zara", win > loss),
                        ("as often as", is_decided && win == loss),
                        ("which counts half", !is_decided),
                    ];
                    for ((words, holds), seen) in conditions.into_iter().zip(&mut kinds_seen) {
                        assert_eq!(text.contains(words), holds, "{words}: {text} {outcome:?}");
                        *seen |= holds;
                    }

                    if let Some(share) = share_of_wins(&outcome) {
                        let half = Probability::HALF.to_ratio();
                        let pull: BigRational = (half - share.to_ratio()) * draw.to_ratio();
                        assert_eq!(share.to_ratio() + pull, outcome.chance.to_ratio());
                    }
                }
            }
        }
        assert_eq!(kinds_seen, [true; 6]);
    }

    #[test]
    fn a_family_spells_its_pattern() {
        let game = Game::default();
        for pattern in (1..=10).flat_map(|k| game.playable(k).iter()) {
            let cards: Vec<_> = pattern.colours().collect();
            let cycled =
                |unit: &[Colour]| Vec::from_iter(unit.iter().copied().cycle().take(cards.len()));
            let last = cards.len() - 1;

            match PatternFamily::of(pattern) {
                Some(PatternFamily::TwoBlocks(blocks)) => {
                    assert_eq!(
                        blocks.map(|(count, colour)| vec![colour; count]).concat(),
                        cards
                    );
                }
                Some(PatternFamily::Repeat(unit)) => assert_eq!(cycled(&unit), cards),
                Some(PatternFamily::BrokenRepeat(unit)) => {
                    assert_eq!(cycled(&unit)[..last], cards[..last]);
                    assert_ne!(cycled(&unit)[last], cards[last]);
                }
                None => {}
            }
        }

        let words =
            |text: &str| PatternFamily::of(text.parse().unwrap()).map(|it| it.in_words(game));
        assert_eq!(
            words("BBRBBRR").unwrap(),
            "Yvonne repeats BBR until her last card."
        );
        assert_eq!([words("BRB"), words("BRBBBBRBRR")], [None, None]);
    }
}
