//! What the Suit view asks in the background, and the rows that it gets back.

use super::super::facts::Question;
use crate::bridge::{
    Combination, Distribution, Error, Holdings, Line, Missing, Played, Rank, Seat, Solver, Suit,
    SuitCards, UnclearPlay, Unplayed, VacantPlaces, Who,
};
use crate::report::bridge::{Finding, HoldingsQuery, MEAN_OUT_OF_REACH, Query, SplitBasis};
use crate::{Probability, Progress};

/// An eight-card fit.
const USUAL_MISSING: usize = 5;

/// What has been typed about one suit.
#[derive(Clone, Default, PartialEq)]
pub struct Typing {
    pub missing: Option<Missing>,
    /// How many are missing. It hides the `missing` cards, which were typed before it.
    pub count: Option<usize>,
    /// With the cards that they were played from. They count for no others.
    pub played: Option<(SuitCards, Played)>,
}

/// The answer of the command that the view stands for.
#[derive(Clone)]
pub enum SuitAnswer {
    Splits(Query, Finding),
    Known(Box<KnownSuit>),
}

/// A suit whose missing cards are known.
#[derive(Clone)]
pub struct KnownSuit {
    pub query: HoldingsQuery,
    pub cards: SuitCards,
    pub title: String,
    /// Before the cards played, while one of those is `unclear`.
    pub holdings: Holdings,
    pub unclear: Option<UnclearPlay>,
    /// For each target and then the mean. There are none unless our holdings are known and unplayed.
    pub lines: Vec<Advice>,
    /// Why some lines are missing.
    pub out_of_reach: Option<&'static str>,
}

#[derive(Clone)]
pub struct Advice {
    pub line: Line,
    pub holdings: Holdings,
    /// By row of the holdings.
    pub tricks: Vec<u8>,
}

impl Advice {
    fn of(line: Line) -> Result<Self, Error> {
        let (holdings, tricks) = line.by_layout()?;
        Ok(Self {
            line,
            holdings,
            tricks,
        })
    }
}

/// Sends the answer, and sends it again if more is found.
pub fn find(
    question: &Question,
    suit: Suit,
    typing: Typing,
    progress: &Progress,
    send: &dyn Fn(SuitAnswer),
) -> Result<(), Error> {
    let facts = &question.facts;
    let solver = Solver::with_progress(facts, progress);
    let basis = match question
        .vacant
        .or(facts.is_empty().then_some(VacantPlaces::ALL))
    {
        Some(vacant) => SplitBasis::Vacant(vacant),
        None => SplitBasis::Facts(suit),
    };

    // Vacant places take over from the facts, which may still say what is missing.
    let mut missing = typing.missing.filter(|_| typing.count.is_none());
    if missing.is_none() && question.vacant.is_some() && typing.count.is_none() && !facts.is_empty()
    {
        let unplayed = Unplayed::by_facts(&solver, suit, None, &Played::default())?;
        missing = unplayed.map(|it| it.as_typed());
    }
    let unplayed = |played: &Played| match (basis, &missing) {
        (SplitBasis::Facts(_), missing) => {
            Unplayed::by_facts(&solver, suit, missing.as_ref(), played)
        }
        (SplitBasis::Vacant(VacantPlaces { west, east }), Some(missing)) => {
            Unplayed::by_vacant_places(missing, [west, east], played).map(Some)
        }
        (SplitBasis::Vacant(_), None) => Ok(None),
    };

    let Some(mut suit_in_hand) = unplayed(&Played::default())? else {
        let missing = match (typing.count, basis) {
            (Some(count), _) => count,
            (None, SplitBasis::Vacant(_)) => USUAL_MISSING,
            (None, SplitBasis::Facts(_)) => likeliest(&solver.length(Who::EAST_WEST, suit)?),
        };
        let query = Query::Split { missing, basis };
        let finding = Finding::of(&query, &solver)?;
        send(SuitAnswer::Splits(query, finding));
        return Ok(());
    };

    let cards = suit_in_hand.cards();
    let played = typing
        .played
        .filter(|(from, _)| *from == cards)
        .map_or_else(Played::default, |(_, played)| played);
    if !played.is_by(suit_in_hand.defenders) {
        suit_in_hand = unplayed(&played)?
            .ok_or_else(|| Error::Play("give the cards of the defenders".into()))?;
    }
    let (holdings, unclear) = match Holdings::new(&suit_in_hand, &played) {
        Err(Error::UnclearPlay(unclear)) => (
            Holdings::new(&suit_in_hand, &Played::default())?,
            Some(unclear),
        ),
        holdings => (holdings?, None),
    };

    let has_lines = played.is_empty() && suit_in_hand.ours.is_some();
    let mut known = KnownSuit {
        title: suit_in_hand
            .title()
            .unwrap_or_else(|| format!("How {} lie", holdings.missing())),
        query: HoldingsQuery {
            missing,
            basis,
            played,
        },
        cards,
        holdings,
        unclear,
        lines: Vec::new(),
        out_of_reach: None,
    };
    if has_lines {
        match add_lines(&mut known, Combination::of(suit_in_hand, progress)?, send) {
            Err(Error::OutOfReach(_)) if known.lines.is_empty() => {
                known.out_of_reach =
                    Some("The best line is out of reach, as the facts single out so many cards");
            }
            Err(Error::OutOfReach(_)) => known.out_of_reach = Some(MEAN_OUT_OF_REACH),
            added => added?,
        }
    }
    send(SuitAnswer::Known(known.into()));
    Ok(())
}

/// The targets are sent on ahead of the mean.
fn add_lines(
    known: &mut KnownSuit,
    mut combination: Combination,
    send: &dyn Fn(SuitAnswer),
) -> Result<(), Error> {
    let lines = combination
        .lines()?
        .into_iter()
        .filter(|line| line.target() != Some(0));
    known.lines = lines.map(Advice::of).collect::<Result<_, _>>()?;
    send(SuitAnswer::Known(known.clone().into()));

    known
        .lines
        .push(Advice::of(combination.line_for_most_tricks()?)?);
    Ok(())
}

fn likeliest(distribution: &Distribution) -> usize {
    let values = distribution.values();
    values
        .max_by_key(|&value| distribution.exactly(value))
        .unwrap_or(0) as usize
}

/// One way that the suit may lie.
pub struct LayoutRow {
    /// The longer first.
    pub split: [usize; 2],
    /// Each defender's holding, or his length.
    pub held: [String; 2],
    pub chance: Probability,
    /// What the chosen line takes here, as far as its aim cares.
    pub tricks: u8,
}

impl LayoutRow {
    fn new([first, second]: [usize; 2], held: [String; 2], chance: Probability) -> Self {
        Self {
            split: [first.max(second), first.min(second)],
            held,
            chance,
            tricks: 0,
        }
    }
}

impl Advice {
    /// Those in which the defenders could have played these `cards`.
    pub fn rows(&self, cards: &[(Seat, Option<Rank>)]) -> Vec<LayoutRow> {
        let rows = self.holdings.rows().iter().zip(&self.tricks);
        let possible = rows.filter(|(lie, _)| self.holdings.allows(lie, cards));
        possible
            .map(|(lie, &tricks)| LayoutRow {
                tricks,
                ..LayoutRow::new(lie.lengths(), lie.holdings(), lie.chance().clone())
            })
            .collect()
    }
}

impl SuitAnswer {
    pub fn known(&self) -> Option<&KnownSuit> {
        match self {
            Self::Known(known) => Some(known),
            Self::Splits(..) => None,
        }
    }

    /// The most even split first.
    pub fn rows(&self) -> Vec<LayoutRow> {
        match self {
            Self::Known(known) => {
                let lies = known.holdings.rows().iter();
                lies.map(|lie| LayoutRow::new(lie.lengths(), lie.holdings(), lie.chance().clone()))
                    .collect()
            }
            Self::Splits(_, Finding::Split { missing, west }) => {
                let mut rows = Vec::from_iter(west.values().rev().map(|length| {
                    let lengths = [length, missing - length].map(|length| length as usize);
                    LayoutRow::new(
                        lengths,
                        lengths.map(|length| length.to_string()),
                        west.exactly(length),
                    )
                }));
                rows.sort_by_key(|row| row.split);
                rows
            }
            Self::Splits(..) => Vec::new(),
        }
    }

    pub fn defenders(&self) -> [Seat; 2] {
        self.known()
            .map_or([Seat::West, Seat::East], |known| known.holdings.defenders())
    }

    pub fn summary(&self, suit: Suit) -> String {
        match self {
            Self::Known(known) => known.title.clone(),
            Self::Splits(..) => {
                let missing = self.rows().first().map_or(0, |row| row.split.iter().sum());
                format!("How {missing} missing {suit} split")
            }
        }
    }
}
