//! The missing cards and the cards played, as a player types them.

use std::fmt;
use std::str::FromStr;

use crate::bridge::{Error, Rank, Seat, Suit, UnclearPlay, Who, vocabulary};
use crate::text::{Mistake, Traced, is_digits, listed, quoted, span_of};

/// The cards of a suit that the defenders have.
///
/// It is read from those cards, as `Qxxx` or `♠QJ10x`, or from declarer's and dummy's holdings, as
/// `AKT32 Q4`, with `-` for a void.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Missing {
    pub(crate) suit: Option<Suit>,
    pub(super) given: Given,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Given {
    Theirs(Ranks),
    Ours([Ranks; 2]),
}

/// Some cards of one suit. They display as `Qxx`, or as `-` if there are none.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ranks {
    /// From the top.
    pub named: Vec<Rank>,
    pub small: usize,
}

impl Ranks {
    pub fn len(&self) -> usize {
        self.named.len() + self.small
    }
}

impl fmt::Display for Ranks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.len() == 0 {
            return f.pad("-");
        }
        let named: String = self.named.iter().map(|rank| rank.letter()).collect();
        f.pad(&(named + &"x".repeat(self.small)))
    }
}

impl Missing {
    pub(crate) fn read(typed: &str) -> Result<Self, Mistake> {
        let text = with_tens(typed)?;
        let whole = text.as_str().trim();
        if is_digits(whole) && whole.len() == 1 || matches!(typed.trim(), "10") {
            let message = "a lone number may be a card or how many are missing: \
                           write an x for each small card, as Qxxx";
            return Err(text.mistake(whole, message));
        }

        let mut suit = None;
        let mut held = Vec::new();
        let mut holdings = Vec::new();
        for part in holdings_in(&text)? {
            let mut ranks = Ranks::default();
            for (written, play) in plays_in(&text, part, &mut suit)? {
                match play {
                    DefendersCard::Card(rank) if held.contains(&rank) => {
                        let message = format!("the {} is given twice", rank.name());
                        return Err(text.mistake(written, message));
                    }
                    DefendersCard::Card(rank) => {
                        held.push(rank);
                        ranks.named.push(rank);
                    }
                    DefendersCard::Small => ranks.small += 1,
                    DefendersCard::ShowsOut => {}
                }
            }
            ranks.named.sort_unstable_by(|a, b| b.cmp(a));
            holdings.push(ranks);
        }

        let given = match &holdings[..] {
            [theirs] if theirs.len() > 0 => Given::Theirs(theirs.clone()),
            [one, other] => Given::Ours([one.clone(), other.clone()]),
            _ => {
                let message = "give the missing cards, as Qxxx, or our two holdings, as AKT32 Q4";
                return Err(text.mistake(whole, message));
            }
        };

        let wanted: usize = holdings.iter().map(|ranks| ranks.small).sum();
        let free = match given {
            Given::Theirs(_) => Rank::spots()
                .filter(|rank| held.iter().all(|named| rank < named))
                .count(),
            Given::Ours(_) if held.len() + wanted > Suit::SIZE => {
                let message = format!(
                    "these are {} cards, and a suit has {}",
                    held.len() + wanted,
                    Suit::SIZE
                );
                return Err(text.mistake(whole, message));
            }
            Given::Ours(_) => wanted,
        };
        if wanted > free {
            let message = format!(
                "too many x's: {wanted}, where only {free} small cards are left for them \
                 (an x is below the ten, and below every missing card that is named)"
            );
            return Err(text.mistake(whole, message));
        }
        Ok(Self { suit, given })
    }

    /// Declarer's and dummy's holdings, if it was they that were given.
    pub(crate) fn ours(&self) -> Option<[String; 2]> {
        match &self.given {
            Given::Theirs(_) => None,
            Given::Ours(ours) => Some(ours.each_ref().map(Ranks::to_string)),
        }
    }
}

impl fmt::Display for Missing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.given {
            Given::Theirs(theirs) => write!(f, "{theirs}"),
            Given::Ours([one, other]) if one.len().max(other.len()) > 1 => {
                write!(f, "{one} {other}")
            }
            Given::Ours([one, other]) => write!(f, "{one}/{other}"),
        }
    }
}

impl FromStr for Missing {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text).map_err(|mistake| Error::Hand(mistake.message))
    }
}

/// What a defender does on one round of the suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DefendersCard {
    Card(Rank),
    Small,
    ShowsOut,
}

impl DefendersCard {
    pub fn name(self) -> String {
        match self {
            Self::Card(rank) => format!("the {}", rank.name()),
            Self::Small => "a small card".into(),
            Self::ShowsOut => "a discard".into(),
        }
    }

    fn letter(self) -> char {
        match self {
            Self::Card(rank) => rank.letter(),
            Self::Small => 'x',
            Self::ShowsOut => '-',
        }
    }
}

/// Why a defender played a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CardJob {
    Follow,
    /// This card of ours.
    Beat(Rank),
}

/// The cards that the defenders have played in a suit, each defender's in order.
///
/// It is read from `W:xx E:Q`. A small card is `x` or its rank, and `-` is showing out. `E:K over J`
/// says that the king was played to beat our jack, and `E:K dropped` that it only followed suit. The
/// default is that nothing has been played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Played {
    pub(crate) suit: Option<Suit>,
    pub(super) plays: Vec<(Seat, DefendersCard, Option<CardJob>)>,
}

impl Played {
    pub(crate) fn read(typed: &str) -> Result<Self, Mistake> {
        let text = with_tens(typed)?;
        let mut played = Self::default();
        let mut player = None;
        let mut without_cards = None;

        let mut words = words(text.as_str());
        while let Some(word) = words.next() {
            if let Some(job) = job_at(&text, word, &mut words, &mut played.suit)? {
                let last = played.plays.last_mut().filter(|_| without_cards.is_none());
                give_job(last, job).map_err(|message| text.mistake(word, message))?;
                continue;
            }
            if let Some(seat) = Seat::named(word).or_else(|| vocabulary::who_is(word)?.seat()) {
                if without_cards.is_some() {
                    break;
                }
                if played.side().is_some_and(|side| !side.includes(seat)) {
                    let message = "give only the cards of the two defenders, who are partners";
                    return Err(text.mistake(word, message));
                }
                (player, without_cards) = (Some(seat), Some(word));
                continue;
            }

            let Some(seat) = player else {
                return Err(text.mistake(word, "say who played first, as W:xx E:Q"));
            };
            for (written, play) in plays_in(&text, word, &mut played.suit)? {
                played
                    .add(seat, play)
                    .map_err(|message| text.mistake(written, message))?;
                without_cards = None;
            }
        }

        match without_cards {
            Some(seat) => {
                let end = &text.as_str()[span_of(seat, text.as_str()).start..];
                Err(text.mistake(
                    end,
                    "give the cards after the seat, as W:xx, or W:- for a discard",
                ))
            }
            None => Ok(played),
        }
    }

    fn add(&mut self, seat: Seat, play: DefendersCard) -> Result<(), String> {
        let is_repeat = self.plays.iter().any(|&(_, earlier, _)| earlier == play);
        if matches!(play, DefendersCard::Card(_)) && is_repeat {
            return Err(format!("{} is played twice", play.name()));
        }
        if play != DefendersCard::ShowsOut
            && self.plays.contains(&(seat, DefendersCard::ShowsOut, None))
        {
            return Err(format!(
                "{} cannot play {} after showing out, which is what - means",
                seat.name(),
                play.name()
            ));
        }
        if self.by(seat).count() == Suit::SIZE {
            return Err(format!("{} has only {} cards", seat.name(), Suit::SIZE));
        }
        self.plays.push((seat, play, None));
        Ok(())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.plays.is_empty()
    }

    /// Whether no one else has played.
    pub(crate) fn is_by(&self, defenders: [Seat; 2]) -> bool {
        self.plays.iter().all(|(seat, ..)| defenders.contains(seat))
    }

    /// The side that has played.
    pub(super) fn side(&self) -> Option<Who> {
        self.plays.first().map(|&(seat, ..)| Who::side_of(seat))
    }

    fn by(&self, seat: Seat) -> impl Iterator<Item = (DefendersCard, Option<CardJob>)> {
        let own = self
            .plays
            .iter()
            .filter(move |(player, ..)| *player == seat);
        own.map(|&(_, play, job)| (play, job))
    }

    /// The question of which of `jobs` the card at `place` had.
    pub(super) fn unclear(&self, place: usize, jobs: &[CardJob]) -> UnclearPlay {
        let (seat, play, _) = self.plays[place];
        let reading = |&job: &CardJob| {
            let mut played = self.clone();
            played.plays[place].2 = Some(job);
            let why = match job {
                CardJob::Follow => "was his lowest".into(),
                CardJob::Beat(rank) => format!("beat our {}", rank.name()),
            };
            (why, played.to_string())
        };
        UnclearPlay {
            card: play
                .name()
                .replacen("the", &format!("{}'s", seat.name()), 1),
            readings: jobs.iter().map(reading).collect(),
        }
    }

    fn players(&self) -> impl Iterator<Item = Seat> {
        let seats = Seat::West.clockwise();
        seats.filter(|&seat| self.by(seat).next().is_some())
    }

    /// `West played a small card, then the queen, and East played a discard`.
    pub(crate) fn in_words(&self) -> String {
        let said = |seat: Seat| {
            let name = |(play, job): (DefendersCard, _)| match job {
                Some(CardJob::Beat(ours)) => format!("{} over our {}", play.name(), ours.name()),
                Some(CardJob::Follow) => format!("{} as his lowest", play.name()),
                None => play.name(),
            };
            let plays: Vec<_> = self.by(seat).map(name).collect();
            format!("{} played {}", seat.name(), plays.join(" then "))
        };
        listed(self.players().map(said), "and")
    }
}

impl fmt::Display for Played {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let written = |seat| {
            let card = |(play, job): (DefendersCard, _)| match job {
                Some(CardJob::Beat(ours)) => format!("{} over {ours} ", play.letter()),
                Some(CardJob::Follow) => format!("{} dropped ", play.letter()),
                None => play.letter().into(),
            };
            format!(
                "{seat}:{}",
                String::from_iter(self.by(seat).map(card)).trim_end()
            )
        };
        f.pad(&Vec::from_iter(self.players().map(written)).join(" "))
    }
}

impl FromStr for Played {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text).map_err(|mistake| Error::Play(mistake.message))
    }
}

/// The suit that the parts of a question name, if any does.
pub(crate) fn one_suit(
    named: impl IntoIterator<Item = Option<Suit>>,
) -> Result<Option<Suit>, Error> {
    let mut named = named.into_iter().flatten();
    let suit = named.next();
    match (suit, named.find(|&other| Some(other) != suit)) {
        (Some(suit), Some(other)) => Err(Error::Play(format!(
            "the suit is {suit}, but {other} are given: write - for a discard"
        ))),
        _ => Ok(suit),
    }
}

/// The job that `word` gives, with any card that it takes from the `later` words.
fn job_at<'a>(
    text: &Traced,
    word: &str,
    later: &mut impl Iterator<Item = &'a str>,
    suit: &mut Option<Suit>,
) -> Result<Option<CardJob>, Mistake> {
    let is_one_of =
        |word: &str, spellings: &[&str]| spellings.iter().any(|it| it.eq_ignore_ascii_case(word));
    if is_one_of(word, &["dropped", "drops", "drop"]) {
        return Ok(Some(CardJob::Follow));
    }
    if !is_one_of(word, &["over", "covers", "beats"]) {
        return Ok(None);
    }

    let end = &text.as_str()[text.as_str().len()..];
    let card = later
        .find(|word| !is_one_of(word, &["the", "our"]))
        .unwrap_or(end);
    match plays_in(text, card, suit).as_deref() {
        Ok([(_, DefendersCard::Card(rank))]) => Ok(Some(CardJob::Beat(*rank))),
        _ => Err(text.mistake(
            card,
            "name the one card of ours that was beaten, as E:K over J",
        )),
    }
}

fn give_job(
    last: Option<&mut (Seat, DefendersCard, Option<CardJob>)>,
    job: CardJob,
) -> Result<(), String> {
    match (last, job) {
        (Some((_, DefendersCard::Card(rank), _)), CardJob::Beat(ours)) if *rank <= ours => Err(
            format!("the {} does not beat the {}", rank.name(), ours.name()),
        ),
        (Some((_, DefendersCard::Card(_) | DefendersCard::Small, given @ None)), _) => {
            *given = Some(job);
            Ok(())
        }
        _ => Err("put one such word after the card that it is about, as E:K over J".into()),
    }
}

/// The text with a letter for each card.
fn with_tens(typed: &str) -> Result<Traced, Mistake> {
    let text = Traced::of(typed).plain().replace("10", "T");
    match text.as_str().matches('X').next() {
        Some(capital) if text.as_str().contains('x') => {
            Err(text.mistake(capital, "`X` beside `x` may be a ten: write 10 or x"))
        }
        _ => Ok(text),
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| c.is_whitespace() || ",;:=".contains(c));
    words.filter(|word| !word.is_empty())
}

fn is_void(word: &str) -> bool {
    ["void", "none", "out", "discard"].contains(&word.to_ascii_lowercase().as_str())
}

/// The part of the text for each holding. `Q x x` is one, and `AK32 Q4` two.
fn holdings_in(text: &Traced) -> Result<Vec<&str>, Mistake> {
    let whole = text.as_str();
    let lower = whole.to_ascii_lowercase();
    for between in ["/", "opposite", "facing", "opp"] {
        if let Some(at) = lower.find(between) {
            return Ok(vec![&whole[..at], &whole[at + between.len()..]]);
        }
    }

    let cards: Vec<_> = words(whole)
        .filter(|word| Suit::named(word).is_none())
        .collect();
    let is_one_card = |word: &&str| {
        let mut letters = word.chars().filter(|&c| Suit::marked(c).is_none());
        letters.next() != Some('-') && letters.next().is_none()
    };
    match cards[..] {
        [one, other] if cards.iter().all(is_one_card) => Err(text.mistake(
            whole.trim(),
            format!(
                "for two missing cards type {one}{other}, and for our two holdings {one}/{other}"
            ),
        )),
        _ if cards.len() < 2 || cards.iter().all(is_one_card) => Ok(vec![whole]),
        [_, other] => {
            let (one, other) = whole.split_at(span_of(other, whole).start);
            Ok(vec![one, other])
        }
        _ => Err(text.mistake(
            whole.trim(),
            "give one holding or two, with / between two that have spaces in them",
        )),
    }
}

/// Each card of `part`, a slice of `text`, with where it is written. Marks of a suit go to `suit`.
fn plays_in<'a>(
    text: &Traced,
    part: &'a str,
    suit: &mut Option<Suit>,
) -> Result<Vec<(&'a str, DefendersCard)>, Mistake> {
    let mut plays = Vec::new();
    for word in words(part) {
        let pieces = if is_void(word) || Suit::named(word).is_some() {
            vec![word]
        } else {
            word.matches(|_| true).collect()
        };

        for piece in pieces {
            if let Some(marked) = Suit::named(piece) {
                if let Some(other) = suit.replace(marked).filter(|&other| other != marked) {
                    let message = format!(
                        "give one suit, not {other} and {marked}: - is a void or a discard"
                    );
                    return Err(text.mistake(piece, message));
                }
                continue;
            }

            let play = match piece.parse().ok().and_then(Rank::lettered) {
                Some(rank) => DefendersCard::Card(rank),
                None if matches!(piece, "x" | "X" | "×") => DefendersCard::Small,
                None if piece == "-" || is_void(piece) => DefendersCard::ShowsOut,
                None => {
                    let message = format!(
                        "{} is not a rank: use A, K, Q, J, T or 10, 9 to 2, x, or - for none",
                        quoted(piece)
                    );
                    return Err(text.mistake(piece, message));
                }
            };
            plays.push((piece, play));
        }
    }
    Ok(plays)
}
