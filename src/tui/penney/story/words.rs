//! A story's points as sentences.

use num_rational::BigRational;
use num_traits::One;

use super::{Point, Story, TextbookFlaw};
use crate::Probability;
use crate::penney::{ByPlayer, Deck, Outcome, Player, favourite};
use crate::probability::rounded;
use crate::text::grouped;
use crate::tui::widgets;

/// A percentage is given with an exponent rather than run longer than this.
const WIDEST_PERCENT: u16 = 10;

fn percent(chance: &Probability) -> String {
    widgets::percent(chance, WIDEST_PERCENT)
}

impl Story {
    pub(in crate::tui::penney) fn sentences(&self) -> impl Iterator<Item = String> {
        self.points.iter().map(|point| self.sentence(point))
    }

    fn sentence(&self, point: &Point) -> String {
        let game = self.matchup.game;
        match point {
            Point::NobodyCanWin(deck) => {
                format!(
                    "Nobody can win: neither pattern can come up in the {deck} that are left. A coin flip decides."
                )
            }
            Point::Result(outcome) => result(outcome),
            Point::ManyDraws(draw) => self.many_draws(draw),
            Point::Overlap {
                cutter,
                cards,
                is_ahead,
            } => self.overlap(*cutter, *cards, *is_ahead),
            Point::EqualOverlaps(0) => {
                "Neither pattern ends as the other starts, so neither cuts the other off.".into()
            }
            Point::EqualOverlaps(cards) => {
                format!(
                    "Each pattern ends with the other's first {}.",
                    self.symbols(*cards)
                )
            }
            Point::Mix { deck, suits, times } => self.mix(*deck, *suits, times.as_ref()),
            Point::EvenMix(deck) => {
                format!("Taking both patterns out leaves {deck}, which suits them alike.")
            }
            Point::Bias { coin, suits, times } => format!(
                "A coin with {coin} heads suits {}: at any one place, her pattern is {} times as likely as {}'s.",
                suits.name(),
                above_one(times),
                suits.other().name()
            ),
            Point::BetterReply(best) => format!(
                "Zara does better with {}, which leaves Yvonne {}.",
                game.spell(best.zara),
                percent(&best.chance)
            ),
            Point::TextbookFails {
                textbook,
                leaves,
                flaw,
            } => {
                let reason = flaw.map_or(String::new(), |flaw| format!(" {}", reason(flaw)));
                let textbook = game.spell(*textbook);
                format!(
                    "The textbook reply, {textbook}, would leave Yvonne more: {}.{reason}",
                    percent(leaves)
                )
            }
            Point::RuleOfThumb { reply, is_best } => format!(
                "Rule of thumb: flip Yvonne's middle {}, put it first and drop her last. That gives {}, {}.",
                self.symbols(1),
                game.spell(*reply),
                if *is_best {
                    "a best reply"
                } else {
                    "which is not best here"
                }
            ),
            Point::Conway { own, against } => conway(*own, *against),
            Point::WeightedConway { own, against } => weighted_conway(own, against),
        }
    }

    /// `card`, `2 cards`.
    fn symbols(&self, count: usize) -> String {
        let alphabet = self.matchup.game.alphabet();
        if count == 1 {
            alphabet.noun().into()
        } else {
            format!("{count} {}", alphabet.plural_noun())
        }
    }

    fn many_draws(&self, draw: &Probability) -> String {
        let is_nearly_all = Probability::new(9, 10).is_some_and(|nine_in_ten| *draw >= nine_in_ten);
        let how_many = match draw {
            _ if *draw == Probability::ONE => "Every game".into(),
            _ if *draw == Probability::HALF => "One game in two".into(),
            _ if is_nearly_all => format!("Nearly every game ({})", percent(draw)),
            _ => format!("More than one game in two ({})", percent(draw)),
        };
        let ending = if self.matchup.game.scoring().keeps_score() {
            "ends in a draw"
        } else {
            "has no match, and ends in a coin flip"
        };
        format!("{how_many} {ending}.")
    }

    fn overlap(&self, cutter: Player, cards: usize, is_ahead: bool) -> String {
        let name = cutter.name();
        let other = cutter.other().name();
        let run = self.symbols(cards);
        let shared = match cards {
            1 => format!("{name}'s last {run} is {other}'s first"),
            _ => format!("{name}'s last {run} are {other}'s first {cards}"),
        };

        if is_ahead {
            format!(
                "{shared}, so {name} can finish just as {other} gets going: the overlap is hers."
            )
        } else {
            format!("{shared}, but that overlap is not enough to put {name} ahead.")
        }
    }

    fn mix(&self, deck: Deck, suits: Player, times: Option<&BigRational>) -> String {
        let cards = if self.matchup.game.removes_patterns() {
            format!("Taking both patterns out leaves {deck}")
        } else {
            format!("The deck is {deck}")
        };
        let name = suits.name();
        let other = suits.other().name();

        match times {
            None => format!("{cards}, too few for {other}'s pattern ever to come up."),
            Some(times) => format!(
                "{cards}. That suits {name}: at any one place, her pattern is {} times as likely as {other}'s.",
                above_one(times)
            ),
        }
    }
}

fn reason(flaw: TextbookFlaw) -> String {
    match flaw {
        TextbookFlaw::CannotComeUp(deck) => format!("It could never come up in {deck}."),
        TextbookFlaw::RarerTosses => {
            "Zara does better to give up some overlap for tosses that the coin favours.".into()
        }
        TextbookFlaw::WorseMix => {
            "Zara does better to give up some overlap for a mix of colours that suits the deck."
                .into()
        }
    }
}

fn result(outcome: &Outcome) -> String {
    let wins = ByPlayer {
        yvonne: percent(&outcome.win),
        zara: percent(&outcome.loss),
    };
    match favourite(&outcome.chance) {
        None => "The game is even: Yvonne and Zara win equally often.".into(),
        Some(ahead) => format!(
            "{} is ahead: she wins {} of games, and {} {}.",
            ahead.name(),
            wins[ahead],
            ahead.other().name(),
            wins[ahead.other()]
        ),
    }
}

/// A ratio above 1, with enough decimals to show that it is.
fn above_one(ratio: &BigRational) -> String {
    if ratio.is_integer() {
        return grouped(ratio);
    }

    let one = BigRational::one();
    let places = (2..).find(|&places| rounded(ratio, places) != rounded(&one, places));
    grouped(rounded(ratio, places.unwrap_or(2)))
}

fn conway(own: ByPlayer<u64>, against: ByPlayer<u64>) -> String {
    format!(
        "Conway's numbers are YY = {}, YZ = {}, ZZ = {} and ZY = {}. Zara's odds are YY - YZ to ZZ - ZY: {} to {}.",
        own.yvonne,
        against.yvonne,
        own.zara,
        against.zara,
        own.yvonne - against.yvonne,
        own.zara - against.zara
    )
}

fn weighted_conway(own: &ByPlayer<BigRational>, against: &ByPlayer<BigRational>) -> String {
    let about = |number: &BigRational| {
        if number.is_integer() {
            grouped(number)
        } else {
            grouped(rounded(number, 2))
        }
    };

    format!(
        "Conway's numbers, with each overlap worth 1 over its chance, are about YY = {}, YZ = {}, ZZ = {} and ZY = {}. Zara's odds are YY - YZ to ZZ - ZY: about {} to {}.",
        about(&own.yvonne),
        about(&against.yvonne),
        about(&own.zara),
        about(&against.zara),
        about(&(&own.yvonne - &against.yvonne)),
        about(&(&own.zara - &against.zara))
    )
}
