//! Random claims: each as text, and as a plain test of a deal.

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::model::{HOLDERS, Holder, HonourPoints, Owners, as_card, joined};
use crate::bridge::{Claim, Suit};
use crate::random::Generator;

const BALANCED: &[&str] = &["4-3-3-3", "4-4-3-2", "5-3-3-2"];
const SEMI_BALANCED: &[&str] = &["4-3-3-3", "4-4-3-2", "5-3-3-2", "5-4-2-2", "6-3-2-2"];

pub struct Statement {
    pub text: String,
    pub holds: Box<dyn Fn(&Owners) -> bool>,
}

impl Statement {
    fn new(text: String, holds: impl Fn(&Owners) -> bool + 'static) -> Self {
        let holds = Box::new(holds);
        Self { text, holds }
    }

    pub fn claim(&self) -> Claim {
        let read = self.text.parse();
        read.unwrap_or_else(|error| panic!("{}: {error}", self.text))
    }
}

type Test = dyn Fn(Holder, &Owners) -> bool;

/// What is said after the colon.
struct InventedTerms {
    text: String,
    holds: Box<Test>,
}

impl InventedTerms {
    fn new(text: String, holds: impl Fn(Holder, &Owners) -> bool + 'static) -> Self {
        let holds = Box::new(holds);
        Self { text, holds }
    }
}

/// Invents terms that are near the truth about one deal, so that the unknown cards decide them.
pub struct Inventor<'a> {
    actual: &'a Owners,
    scale: HonourPoints,
    generator: &'a mut Generator,
}

impl<'a> Inventor<'a> {
    pub fn new(actual: &'a Owners, scale: HonourPoints, generator: &'a mut Generator) -> Self {
        Self {
            actual,
            scale,
            generator,
        }
    }

    pub fn claim(&mut self, depth: u32) -> Statement {
        let choice = self
            .generator
            .random_range(0..if depth == 0 { 7 } else { 10 });
        match choice {
            0..4 => self.about_one_holder(depth),
            4 => self.about_several("any", &HOLDERS[..4], depth),
            5 => self.about_several("each", &HOLDERS[..4], depth),
            6 => self.about_several("either", &HOLDERS[4..], depth),
            7 => {
                let Statement { text, holds } = self.claim(depth - 1);
                Statement::new(format!("not ({text})"), move |deal| !holds(deal))
            }
            _ => {
                let [one, other] = [(); 2].map(|()| self.claim(depth - 1));
                let word = if choice == 8 { "and" } else { "or" };
                let text = format!("({}) {word} ({})", one.text, other.text);
                Statement::new(text, move |deal| {
                    join(word, (one.holds)(deal), (other.holds)(deal))
                })
            }
        }
    }

    pub fn about_one_holder(&mut self, depth: u32) -> Statement {
        let holder = *HOLDERS.choose(self.generator).unwrap();
        self.about(holder, depth)
    }

    pub fn about(&mut self, holder: Holder, depth: u32) -> Statement {
        let InventedTerms { text, holds } = self.terms(holder, depth);
        Statement::new(format!("{}: {text}", holder.name), move |deal| {
            holds(holder, deal)
        })
    }

    fn about_several(
        &mut self,
        word: &'static str,
        among: &'static [Holder],
        depth: u32,
    ) -> Statement {
        let model = *among.choose(self.generator).unwrap();
        let InventedTerms { text, holds } = self.terms(model, depth);

        Statement::new(format!("{word}: {text}"), move |deal| {
            let meeting = among.iter().filter(|&&holder| holds(holder, deal)).count();
            meeting >= if word == "each" { among.len() } else { 1 }
        })
    }

    /// The reader refuses terms that can never hold together, so those are invented again.
    fn terms(&mut self, model: Holder, depth: u32) -> InventedTerms {
        loop {
            let terms = self.any_terms(model, depth);
            match format!("{}: {}", model.name, terms.text).parse::<Claim>() {
                Err(error) if error.to_string().contains("can never all hold") => {}
                _ => return terms,
            }
        }
    }

    fn any_terms(&mut self, model: Holder, depth: u32) -> InventedTerms {
        let choice = self
            .generator
            .random_range(0..if depth == 0 { 2 } else { 5 });
        match choice {
            0 | 1 => self.term(model),
            2 => {
                let InventedTerms { text, holds } = self.terms(model, depth - 1);
                InventedTerms::new(format!("not ({text})"), move |who, deal| !holds(who, deal))
            }
            _ => {
                let [one, other] = [(); 2].map(|()| self.terms(model, depth - 1));
                let word = if choice == 3 { "and" } else { "or" };
                let text = format!("({}) {word} ({})", one.text, other.text);
                InventedTerms::new(text, move |who, deal| {
                    join(word, (one.holds)(who, deal), (other.holds)(who, deal))
                })
            }
        }
    }

    fn term(&mut self, model: Holder) -> InventedTerms {
        let scale = self.scale;
        let mut suits = Suit::ALL;
        suits.shuffle(self.generator);
        let [suit, other, ..] = suits;

        if self.generator.random_ratio(2, 5) {
            return self.players_word(model, suit);
        }

        let has_shape = model.seats.len() == 1;
        match self
            .generator
            .random_range(0..if has_shape { 12 } else { 10 })
        {
            0..3 => self.number(model, "hcp", move |who, deal| who.points(deal, scale)),
            3 => self.number(model, "controls", Holder::controls),
            4 => self.number(model, "losers", Holder::losers),
            5 => self.number(model, suit.name(), move |who, deal| who.length(deal, suit)),
            6 => self.number(model, &format!("hcp in {suit}"), move |who, deal| {
                let in_suit = who.cards(deal).filter(|&card| as_card(card).suit == suit);
                in_suit.filter_map(|card| scale.get(card % 13)).sum()
            }),
            7 if self.generator.random() => self.named_cards(),
            7 => self.some_cards(model, suit),
            8 => self.some_suit(model),
            9 => {
                let sign = *[">", ">=", "=", "<"].choose(self.generator).unwrap();
                InventedTerms::new(format!("{suit} {sign} {other}"), move |who, deal| {
                    let [one, other] = [suit, other].map(|suit| who.length(deal, suit));
                    sign.contains(if one > other {
                        '>'
                    } else if one < other {
                        '<'
                    } else {
                        '='
                    })
                })
            }
            _ => self.shape(model),
        }
    }

    fn players_word(&mut self, model: Holder, suit: Suit) -> InventedTerms {
        let scale = self.scale;
        let [first, second, ..] = model.longest_first(self.actual);

        match (self.generator.random_range(0..11), model.seats.len()) {
            (0, _) => self.number(model, "total points", move |who, deal| {
                who.points(deal, scale) + who.shape_points(deal, |length| length.max(4) - 4)
            }),
            (1, _) => self.number(model, "support points", move |who, deal| {
                who.points(deal, scale) + who.shape_points(deal, |length| 3 - length.min(3))
            }),
            (2, _) => {
                let halves = model.half_quick_tricks(self.actual);
                let text = format!("{}.{} quick tricks or more", halves / 2, halves % 2 * 5);
                InventedTerms::new(text, move |who, deal| who.half_quick_tricks(deal) >= halves)
            }
            (3, _) => InventedTerms::new(format!("stopper in {suit}"), move |who, deal| {
                who.stops(deal, suit)
            }),
            (4, _) => self.number(model, "suits stopped", |who, deal| {
                Suit::ALL
                    .iter()
                    .filter(|&&suit| who.stops(deal, suit))
                    .count() as u32
            }),
            (5, _) => self.number(model, "honours overall", |who, deal| {
                who.points(deal, [1; 5])
            }),
            (6, 1) if suit != Suit::Clubs && self.generator.random() => self.number(
                model,
                &format!("in {suit} and clubs together"),
                move |who, deal| who.length(deal, suit) + who.length(deal, Suit::Clubs),
            ),
            (6, _) => InventedTerms::new(format!("{suit} longest"), move |who, deal| {
                who.length(deal, suit) == who.longest_first(deal)[0]
            }),
            (7, 1) => {
                let least = (model.points(self.actual, scale) + first + second).max(16);
                InventedTerms::new(format!("rule of {least}"), move |who, deal| {
                    who.points(deal, scale) + who.longest_first(deal)[..2].iter().sum::<u32>()
                        >= least
                })
            }
            (8, 1) => InventedTerms::new(format!("{first}-{second}"), move |who, deal| {
                who.longest_first(deal)[..2] == [first, second]
            }),
            (9, 1) => InventedTerms::new(
                format!("{first}-card suit and {second}-card suit"),
                move |who, deal| matches!(who.longest_first(deal), [one, other, ..] if one >= first && other >= second),
            ),
            (_, 1) => {
                let jack_or_better = |who: Holder, deal: &Owners, suit| {
                    who.cards(deal)
                        .any(|card| card % 13 < 4 && as_card(card).suit == suit)
                };
                InventedTerms::new(
                    format!("{first}-card suit with 1+ of the top 4"),
                    move |who, deal| {
                        Suit::ALL.into_iter().any(|suit| {
                            who.length(deal, suit) >= first && jack_or_better(who, deal, suit)
                        })
                    },
                )
            }
            (7, _) => InventedTerms::new("double fit".into(), |who, deal| {
                who.longest_first(deal)[1] >= 8
            }),
            (8, _) => InventedTerms::new(format!("doubleton in {suit}"), move |who, deal| {
                who.split(deal, suit).contains(&2)
            }),
            (choice, _) => {
                let split = model.split(self.actual, suit);
                let (place, suits) = match choice {
                    9 => (suit.to_string(), vec![suit]),
                    _ => ("fit".into(), Suit::ALL.to_vec()),
                };
                InventedTerms::new(
                    format!("{} {place}", joined(&split, "-")),
                    move |who, deal| suits.iter().any(|&suit| who.split(deal, suit) == split),
                )
            }
        }
    }

    /// A range that ends at the model's own value, or just under it.
    fn number(
        &mut self,
        model: Holder,
        unit: &str,
        value_of: impl Fn(Holder, &Owners) -> u32 + 'static,
    ) -> InventedTerms {
        let held = value_of(model, self.actual);
        let low = held.saturating_sub(self.generator.random_range(0..3));

        let (range, text) = match self.generator.random_range(0..3) {
            0 => (held..=u32::MAX, format!("{held}+")),
            1 => (0..=low, format!("0 to {low}")),
            _ => (low..=held, format!("{low} to {held}")),
        };
        InventedTerms::new(format!("{text} {unit}"), move |who, deal| {
            range.contains(&value_of(who, deal))
        })
    }

    /// A count of some ranks, in `suit` or in every suit.
    fn some_cards(&mut self, model: Holder, suit: Suit) -> InventedTerms {
        let mut places: Vec<usize> = (0..13).collect();
        places.shuffle(self.generator);
        places.truncate(self.generator.random_range(1..7));
        places.sort_unstable();

        let ranks: String = places
            .iter()
            .map(|&place| as_card(place).rank.to_string())
            .collect();
        let everywhere = places[0] < 5 && self.generator.random();
        let mark = if everywhere {
            String::new()
        } else {
            suit.symbol().into()
        };

        let overall = if everywhere { " overall" } else { "" };

        self.number(
            model,
            &format!("of {mark}{ranks}{overall}"),
            move |who, deal| {
                let counts = |card: &usize| {
                    places.contains(&(card % 13)) && (everywhere || as_card(*card).suit == suit)
                };
                who.cards(deal).filter(counts).count() as u32
            },
        )
    }

    /// A few cards, each held or not, with one word between them all.
    fn named_cards(&mut self) -> InventedTerms {
        let word = *["and", "or"].choose(self.generator).unwrap();
        let cards = [(); 4].map(|()| (self.generator.random_range(0..52), self.generator.random()));

        let texts = cards.map(|(card, is_held)| {
            format!("({} {})", if is_held { "has" } else { "no" }, as_card(card))
        });
        InventedTerms::new(texts.join(&format!(" {word} ")), move |who, deal| {
            let truths = cards.map(|(card, is_held)| who.seats.contains(&deal[card]) == is_held);
            truths
                .into_iter()
                .reduce(|one, other| join(word, one, other))
                == Some(true)
        })
    }

    fn some_suit(&mut self, model: Holder) -> InventedTerms {
        let choices = [("any suit", 0..4), ("a major", 0..2), ("a minor", 2..4)];
        let (name, suits) = choices.choose(self.generator).unwrap().clone();
        let length = *model.lengths(self.actual)[suits.clone()]
            .choose(self.generator)
            .unwrap();

        InventedTerms::new(format!("{length} in {name}"), move |who, deal| {
            who.lengths(deal)[suits.clone()].contains(&length)
        })
    }

    fn shape(&mut self, model: Holder) -> InventedTerms {
        let one_of = |term: &str, patterns: &'static [&str]| {
            InventedTerms::new(term.into(), move |who, deal| {
                patterns.contains(&who.pattern(deal).as_str())
            })
        };
        let pattern = model.pattern(self.actual);
        let lengths = model.lengths(self.actual);
        let [spades, hearts, _, clubs] = lengths;

        match self.generator.random_range(0..6) {
            0 => one_of("balanced", BALANCED),
            1 => one_of("semi-balanced", SEMI_BALANCED),
            2 => InventedTerms::new(pattern.clone(), move |who, deal| {
                who.pattern(deal) == pattern
            }),
            3 => InventedTerms::new(joined(&lengths, "="), move |who, deal| {
                who.lengths(deal) == lengths
            }),
            4 => InventedTerms::new(
                format!("{spades}=x=x={clubs}"),
                move |who, deal| matches!(who.lengths(deal), [first, .., last] if (first, last) == (spades, clubs)),
            ),
            _ => InventedTerms::new(
                format!("{spades}-{hearts}-x-x in any order"),
                move |who, deal| {
                    let held = who.lengths(deal);
                    (0..4).any(|one| {
                        (0..4).any(|other| {
                            one != other && [held[one], held[other]] == [spades, hearts]
                        })
                    })
                },
            ),
        }
    }
}

fn join(word: &str, one: bool, other: bool) -> bool {
    if word == "and" {
        one && other
    } else {
        one || other
    }
}
