//! The facts as the user types them, a field each.

use crate::bridge::{self, Claim, Facts, Hand, Scale, Seat, Who};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Hand,
    /// An index into [`Who::ALL`].
    About(usize),
    Ask,
    Scale,
    Vacant,
}

pub(super) const FIELDS: [Field; 10] = [
    Field::Hand,
    Field::About(0),
    Field::About(1),
    Field::About(2),
    Field::About(3),
    Field::About(4),
    Field::About(5),
    Field::Ask,
    Field::Scale,
    Field::Vacant,
];

impl Field {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Hand => "Hand",
            Self::About(who) => ["North", "East", "South", "West", "N-S", "E-W"][who],
            Self::Ask => "Ask",
            Self::Scale => "Scale",
            Self::Vacant => "Vacant",
        }
    }

    pub(super) fn hint(self) -> &'static str {
        match self {
            Self::Hand => {
                "South's cards: AQ852.K4.973.T62, ♠AQxxx ♥Kx, or paste a PBN or LIN deal."
            }
            Self::About(0..4) => {
                "Such as 15-17 balanced, or 5-10, 6 hearts. Known cards go after a semicolon."
            }
            Self::About(_) => "What the side holds together, such as 25+, 8+ spades.",
            Self::Ask => "The claims to find the chance of, such as NS: 25+; N: 3+ spades.",
            Self::Scale => "Another point scale, such as A=2,K=1 for controls, or 6-4-2-1.",
            Self::Vacant => {
                "West's and East's vacant places, such as 7,11. Splits then ignore facts."
            }
        }
    }

    /// What an empty field shows.
    pub(super) fn placeholder(self) -> &'static str {
        match self {
            Self::Hand => "Enter to type yours",
            Self::About(_) => "",
            Self::Ask => "e.g. NS: 25+",
            Self::Scale => "4-3-2-1",
            Self::Vacant => "for splits",
        }
    }
}

/// A form that reads without a mistake.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Question {
    pub(super) facts: Facts,
    pub(super) asked: Vec<Claim>,
    pub(super) vacant: Option<[usize; 2]>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Form(pub(super) [String; FIELDS.len()]);

fn parts(text: &str) -> impl Iterator<Item = &str> {
    text.split(';')
        .map(str::trim)
        .filter(|part| !part.is_empty())
}

impl Form {
    pub(super) fn of(facts: &Facts) -> Self {
        Self(FIELDS.map(|field| {
            match field {
                Field::Hand => Some(facts.hand(Seat::South))
                    .filter(|hand| hand.len() > 0)
                    .map(|hand| hand.to_string())
                    .unwrap_or_default(),
                Field::About(index) => {
                    let who = Who::ALL[index];
                    let claims = facts
                        .claims()
                        .iter()
                        .filter(|claim| claim.who() == who)
                        .map(Claim::to_string);
                    let terms = claims.map(|claim| {
                        claim
                            .split_once(": ")
                            .map_or(claim.clone(), |(_, terms)| terms.into())
                    });
                    let cards = who
                        .seat()
                        .filter(|&seat| seat != Seat::South)
                        .map(|seat| facts.hand(seat));
                    terms
                        .chain(
                            cards
                                .filter(|hand| hand.len() > 0)
                                .as_ref()
                                .map(Hand::to_string),
                        )
                        .collect::<Vec<_>>()
                        .join("; ")
                }
                Field::Scale if facts.scale() != Scale::default() => facts.scale().to_string(),
                _ => String::new(),
            }
        }))
    }

    pub(super) fn with(&self, field: usize, text: &str) -> Self {
        let mut form = self.clone();
        form.0[field] = text.into();
        form
    }

    /// Whether `text` is only unfinished: the usual ways to go on would make it read.
    pub(super) fn may_go_on(&self, field: usize, text: &str) -> bool {
        const WORDS: [&str; 8] = [
            "balanced",
            "semi-balanced",
            "spades",
            "hearts",
            "diamonds",
            "clubs",
            "hcp",
            "points",
        ];
        const ENDINGS: [&str; 15] = [
            ".", "..", "...", "0", "0.", "0..", "0...", "9", "13", "40", " -", " - -", " - - -",
            ": 0", " spades",
        ];
        let typed = &text.to_ascii_lowercase();
        let rests = WORDS
            .iter()
            .flat_map(|word| (1..word.len()).map(|at| word.split_at(at)));
        let rests = rests
            .filter(|(start, _)| typed.ends_with(start))
            .map(|(_, rest)| rest);
        rests.chain(ENDINGS).any(|rest| {
            self.with(field, &format!("{text}{rest}"))
                .read(field)
                .is_ok()
        })
    }

    /// Reads every field. `last` is read last, so that a clash between two fields is blamed on the one being edited.
    pub(super) fn read(&self, last: usize) -> Result<Question, String> {
        let read = |last: usize| {
            let mut question = Question::default();
            let mut order = (0..FIELDS.len()).filter(|&at| at != last).chain([last]);
            order
                .try_for_each(|at| read_field(FIELDS[at], self.0[at].trim(), &mut question))
                .map(|()| question)
        };
        // A form that reads does so in one fixed order, so that equal forms make equal questions.
        read(FIELDS.len() - 1).or_else(|_| read(last))
    }
}

fn read_field(field: Field, text: &str, question: &mut Question) -> Result<(), String> {
    let facts = &mut question.facts;
    let read = match field {
        _ if text.is_empty() => Ok(()),
        Field::Hand => parts(text).try_for_each(|part| facts.add_hand(part)),
        Field::About(who) => {
            parts(text).try_for_each(|part| read_about(Who::ALL[who], part, facts))
        }
        Field::Ask => {
            parts(text).try_for_each(|part| part.parse().map(|claim| question.asked.push(claim)))
        }
        Field::Scale => text.parse().map(|scale| facts.set_scale(scale)),
        Field::Vacant => {
            return bridge::vacant_places(text).map(|vacant| question.vacant = Some(vacant));
        }
    };
    read.map_err(|error| error.to_string())
}

/// A claim about `who`, or else cards that the seat holds.
fn read_about(who: Who, text: &str, facts: &mut Facts) -> Result<(), bridge::Error> {
    let names_itself = text
        .split_once(':')
        .is_some_and(|(name, _)| name.parse() == Ok(who));
    let named = if names_itself {
        text.into()
    } else {
        format!("{who}: {text}")
    };
    let looks_like_cards = who.seat().is_some()
        && (text.matches('.').count() >= 3 || text.starts_with(['♠', '♥', '♦', '♣']));
    match named.parse() {
        Ok(claim) => facts.add_claim(claim),
        Err(_) if looks_like_cards => facts.add_hand(&named)?,
        Err(error) if who.seat().is_none() || facts.add_hand(&named).is_err() => return Err(error),
        Err(_) => {}
    }
    Ok(())
}
