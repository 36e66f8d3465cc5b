//! The points of a story, in words.

use num_rational::BigRational;
use num_traits::One;

use crate::Probability;
use crate::penney::story::{Point, Story, TextbookFlaw};
use crate::penney::{ByPlayer, Deck, Game, Outcome, Player, favourite};
use crate::probability::rounded;
use crate::text::grouped;
use crate::tui::penney::figures::{figure, textbook_in_words};

pub fn sentences(story: &Story) -> impl Iterator<Item = String> {
    let teller = Teller {
        game: story.matchup.game,
    };
    story.points.iter().flat_map(move |point| {
        let draws = match point {
            Point::Result(outcome) => teller.draws(outcome),
            _ => None,
        };
        teller.sentence(point).into_iter().chain(draws)
    })
}

struct Teller {
    game: Game,
}

impl Teller {
    fn sentence(&self, point: &Point) -> Option<String> {
        let game = self.game;
        Some(match point {
            Point::NobodyCanWin(deck) => {
                format!(
                    "Nobody can win: neither pattern can come up in the {deck} that are left. No match counts half to each."
                )
            }
            Point::Result(outcome) => result(outcome),
            // The draws are told with the result, however few they are.
            Point::ManyDraws(_) => return None,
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
                figure(&best.chance)
            ),
            Point::TextbookFails {
                textbook,
                leaves,
                flaw,
            } => {
                let reason = flaw.map_or(String::new(), |flaw| format!(" {}", reason(flaw)));
                let textbook = game.spell(*textbook);
                format!(
                    "The textbook reply is {}. Here that is {textbook} at best, which would leave Yvonne more: {}.{reason}",
                    textbook_in_words(game),
                    figure(leaves)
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
            Point::Conway { own, against } => conway_in_words(*own, *against),
            Point::WeightedConway { own, against } => weighted_conway(own, against),
        })
    }

    /// `card`, `2 cards`.
    fn symbols(&self, count: usize) -> String {
        let alphabet = self.game.alphabet();
        if count == 1 {
            alphabet.noun().into()
        } else {
            format!("{count} {}", alphabet.plural_noun())
        }
    }

    /// The games that neither wins, and the chances that they lead to, unless too few to show.
    fn draws(&self, outcome: &Outcome) -> Option<String> {
        let draw = &outcome.draw;
        if *draw < Probability::new(1, 20_000)? {
            return None;
        }

        let is_nearly_all = *draw >= Probability::new(9, 10)?;
        let how_many = match draw {
            _ if *draw == Probability::ONE => "Every game".into(),
            _ if *draw == Probability::HALF => "One game in two".into(),
            _ if *draw < Probability::HALF => format!("The other {}", figure(draw)),
            _ if is_nearly_all => format!("Nearly every game ({})", figure(draw)),
            _ => format!("More often than not ({}), a game", figure(draw)),
        };
        let ending = if self.game.scoring().keeps_score() {
            "ends in a tie"
        } else {
            "has no match"
        };
        Some(format!(
            "{how_many} {ending}, which counts half to each: Yvonne's chance is {}.",
            figure(&outcome.chance)
        ))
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
        let cards = if self.game.removes_patterns() {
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
        yvonne: figure(&outcome.win),
        zara: figure(&outcome.loss),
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

fn conway_in_words(own: ByPlayer<u64>, against: ByPlayer<u64>) -> String {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::penney::{Matchup, Rules, Solver};

    fn story(game: Game, yvonne: &str, zara: &str) -> Story {
        let pair = ByPlayer { yvonne, zara }.map(|text| text.parse().unwrap());
        let solver = Solver::new(game, yvonne.len()).unwrap();
        Story::of(&Matchup::new(game, pair).unwrap(), &solver).unwrap()
    }

    fn told(game: Game, yvonne: &str, zara: &str) -> String {
        sentences(&story(game, yvonne, zara))
            .collect::<Vec<_>>()
            .join(" ")
    }

    #[test]
    fn an_overlap_that_does_not_win_is_not_said_to() {
        let text = told(Game::default(), "RRB", "RRR");
        assert!(text.starts_with("Yvonne is ahead"), "{text}");
        assert!(text.contains("not enough to put Zara ahead"), "{text}");
        assert!(
            text.contains("leaves 21 red + 25 black. That suits Yvonne"),
            "{text}"
        );
    }

    #[test]
    fn long_patterns_are_a_story_of_no_match() {
        let twelve = told(Game::default(), "BBBBBBBRRRRR", "RRRRRRBBBBBB");
        assert!(
            twelve.contains("Nearly every game (99.13%) has no match"),
            "{twelve}"
        );
        assert!(
            twelve.contains("give up some overlap for a mix of colours"),
            "{twelve}"
        );

        let seventeen = told(Game::default(), &"B".repeat(17), "RRRRRRRRRRRRRRRRR");
        assert!(seventeen.starts_with("Nobody can win"), "{seventeen}");
    }

    #[test]
    fn a_coin_has_conways_numbers_and_the_rule_of_thumb() {
        let text = told(Game::new(Rules::Coin, Deck::STANDARD), "HHH", "THH");
        assert!(text.contains("That gives THH, a best reply."), "{text}");
        assert!(text.ends_with("7 to 1."), "{text}");
    }

    #[test]
    fn a_textbook_reply_that_the_deck_cannot_spell_is_said_to_be() {
        let solver = Solver::new(Game::default(), 11).unwrap();
        let best = solver.best_reply("RRRRRRRRRRB".parse().unwrap()).unwrap();

        let text = told(Game::default(), "RRRRRRRRRRB", &best.zara.to_string());
        assert!(text.contains("could never come up in "), "{text}");
    }
}
