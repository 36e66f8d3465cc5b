//! The facts as the user types them, a field each.

use rustc_hash::FxHashMap;

use crate::bridge::{Claim, Facts, Flaw, Scale, Seat, VacantPlaces, Who};
use crate::text::{Cause, Caused, quoted, span_of};
use crate::tui::shell::Complaint;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::tui) enum Field {
    About(Who),
    /// Claims about no one seat or side.
    Deal,
    Ask,
    Scale,
    Vacant,
}

impl Field {
    pub(super) const SOUTH: Self = Self::About(Who::of_seat(Seat::South));

    /// Those that lie round the table, in the order of the arrow keys. North is next to South,
    /// since partner's facts are the ones that follow one's own.
    pub(super) fn on_the_table() -> Vec<Self> {
        Self::seats_and_the_rest([Seat::West, Seat::East, Seat::North, Seat::South])
    }

    fn seats_and_the_rest(seats: [Seat; 4]) -> Vec<Self> {
        let about = seats
            .map(Who::from)
            .into_iter()
            .chain([Who::NORTH_SOUTH, Who::EAST_WEST]);
        about
            .map(Self::About)
            .chain([Self::Deal, Self::Ask])
            .collect()
    }

    /// In the order in which they are read: from the top down, and then the settings.
    fn all() -> Vec<Self> {
        let seats = [Seat::North, Seat::West, Seat::East, Seat::South];
        [
            Self::seats_and_the_rest(seats),
            vec![Self::Scale, Self::Vacant],
        ]
        .concat()
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::About(Who::NORTH_SOUTH) => "N-S",
            Self::About(Who::EAST_WEST) => "E-W",
            Self::About(seat) => seat.name(),
            Self::Deal => "Deal",
            Self::Ask => "Ask",
            Self::Scale => "Scale",
            Self::Vacant => "Vacant places",
        }
    }

    pub(super) fn hint(self) -> &'static str {
        match self {
            Self::SOUTH => "Your cards, as AQ852.K4.973.T62 or ♠AQxxx ♥Kx; a whole deal; or 12+.",
            Self::About(who) if who.seat().is_some() => {
                "Such as 15-17 balanced; 5+ in a major; 2+ of ♥AKQ; no ♠Q; K43.A86.KQ4.9753"
            }
            Self::About(_) => "What the side holds together, such as 25+, 8+ in a major, 3+ aces.",
            Self::Deal => {
                "Such as any: void; each: 0-11; either: 26+; (W: has ♠Q) or (E: singleton)"
            }
            Self::Ask => "Claims to weigh, such as NS: 25+; W: has ♠Q; N: 0-7 losers; any: void",
            Self::Scale => "Another point scale, such as A=3,K=2,Q=1 or 6-4-2-1.",
            Self::Vacant => {
                "West's and East's vacant places, such as 7,11. Splits then ignore facts."
            }
        }
    }

    /// Why `text` is not accepted. Terms that only lack a subject are shown with one.
    pub(super) fn complaint(self, text: &str, mistake: Caused<Flaw>) -> Complaint {
        let lacks_a_subject = |part: &&str| {
            span_of(part, text).contains(&mistake.span.start)
                && !part.contains(':')
                && Claim::read_about(Seat::North.into(), part).is_ok()
        };

        match (self, parts(text).map(str::trim).find(lacks_a_subject)) {
            (Self::Ask | Self::Deal, Some(terms)) => Complaint::new(format!(
                "say whom it is about, as in {}; or NS:, any:, each:",
                quoted(&format!("N: {terms}"))
            )),
            _ => {
                let advice = self.advice(text, &mistake);
                let mut complaint = Complaint::from(mistake);
                if let Some(advice) = advice {
                    complaint.message = advice.into();
                }
                complaint
            }
        }
    }

    /// Where to go instead, for text that is no attempt at a claim.
    fn advice(self, text: &str, mistake: &Caused<Flaw>) -> Option<&'static str> {
        let up_to_the_mistake =
            parts(text).filter(|part| span_of(part, text).start <= mistake.span.start);
        let part = up_to_the_mistake.last()?.trim();
        let may_be_a_subject = mistake.cause.is_unfinished() && !part.contains(' ');

        match self {
            Self::About(_) if part.split([' ', ',']).next().is_some_and(is_a_call) => {
                Some("a call is not a fact; press Esc, then p for the common calls")
            }
            Self::Ask if is_plain_words(part) && !may_be_a_subject => {
                Some("ask with a claim, as in `W: has ♠Q`, or see the Cards view")
            }
            _ => None,
        }
    }
}

/// Whether `word` is a call of the auction, such as `1NT`, `2♥` or `pass`.
fn is_a_call(word: &str) -> bool {
    const STRAINS: [&str; 10] = ["nt", "n", "s", "h", "d", "c", "♠", "♥", "♦", "♣"];

    let word = word.to_lowercase();
    match word.strip_prefix(|level| ('1'..='7').contains(&level)) {
        Some(strain) => STRAINS.contains(&strain),
        None => word == "pass",
    }
}

fn is_plain_words(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_alphabetic() || " ?'".contains(c))
}

/// What a form says, when it reads without a mistake.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Question {
    pub(super) facts: Facts,
    pub(super) asked: Vec<Claim>,
    pub(super) vacant: Option<VacantPlaces>,
}

impl Question {
    fn read_field(&mut self, field: Field, text: &str) -> Result<(), Caused<Flaw>> {
        match field {
            _ if text.trim().is_empty() => {}
            Field::About(who) => each_part(text, |part| self.facts.read_about(who, part))?,
            Field::Deal => each_part(text, |part| {
                self.facts.add_claim(Claim::read(part)?);
                Ok(())
            })?,
            Field::Ask => each_part(text, |part| {
                self.asked.push(Claim::read(part)?);
                Ok(())
            })?,
            Field::Scale => self.facts.set_scale(Scale::read(text)?),
            Field::Vacant => self.vacant = Some(VacantPlaces::read(text)?),
        }
        Ok(())
    }
}

/// What lies between the semicolons, but for those in the commentary of a PBN or LIN record.
fn parts(text: &str) -> impl Iterator<Item = &str> {
    const RECORD_MARKS: [char; 5] = ['|', '[', ']', '{', '}'];

    let start = text.find(RECORD_MARKS).unwrap_or(0);
    let end = text.rfind(RECORD_MARKS).unwrap_or(0);
    let semicolons = text.match_indices(';').map(|(at, _)| at);
    let cuts = semicolons.filter(move |at| !(start..end).contains(at));

    cuts.chain([text.len()]).scan(0, |from, cut| {
        let part = &text[*from..cut];
        *from = cut + 1;
        Some(part)
    })
}

/// Reads the parts of `text` between its semicolons. Only the last can still be finished.
fn each_part(
    text: &str,
    mut read: impl FnMut(&str) -> Result<(), Caused<Flaw>>,
) -> Result<(), Caused<Flaw>> {
    for part in parts(text).map(str::trim).filter(|part| !part.is_empty()) {
        let span = span_of(part, text);
        let is_closed = text[span.end..].contains(';');

        read(part).map_err(|mistake| {
            let mistake = mistake.shifted(span.start);
            if is_closed {
                mistake.map(Flaw::finished)
            } else {
                mistake
            }
        })?;
    }
    Ok(())
}

#[derive(Clone, Debug, Default)]
pub(super) struct Form {
    texts: FxHashMap<Field, String>,
}

impl Form {
    /// A form that reads as `facts`.
    pub(super) fn of(facts: &Facts) -> Self {
        let mut form = Self::default();

        for claim in facts.claims_beyond_hands() {
            match claim.about() {
                Some(who) => form.append(Field::About(who), &claim.terms_text()),
                None => form.append(Field::Deal, &claim.to_string()),
            }
        }
        for (seat, _) in facts.known_hands() {
            form.append(Field::About(seat.into()), &facts.spelled_hand(seat));
        }
        if let Some(scale) = facts.unusual_scale() {
            form.append(Field::Scale, &scale.to_string());
        }
        form
    }

    fn append(&mut self, field: Field, part: &str) {
        let text = self.texts.entry(field).or_default();
        if !text.is_empty() {
            text.push_str("; ");
        }
        text.push_str(part);
    }

    pub(super) fn text(&self, field: Field) -> &str {
        self.texts.get(&field).map_or("", String::as_str)
    }

    /// The same without the facts, which leaves the settings.
    pub(super) fn cleared(&self) -> Self {
        let mut form = self.clone();
        form.texts.retain(|field, _| *field == Field::Scale);
        form
    }

    pub(super) fn with(&self, field: Field, text: &str) -> Self {
        let mut form = self.clone();
        form.texts.insert(field, text.into());
        form
    }

    /// Reads every field. A clash between two fields is blamed on the `edited` one.
    pub(super) fn read(&self, edited: Field) -> Result<Question, Caused<Flaw>> {
        // A form that reads does so in one fixed order, so that equal forms make equal questions.
        let mut fields = Field::all();
        self.read_in_order(&fields).or_else(|_| {
            fields.sort_by_key(|&field| field == edited);
            self.read_in_order(&fields)
        })
    }

    fn read_in_order(&self, fields: &[Field]) -> Result<Question, Caused<Flaw>> {
        let mut question = Question::default();
        for &field in fields {
            question.read_field(field, self.text(field))?;
        }
        Ok(question)
    }
}
