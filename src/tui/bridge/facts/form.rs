//! The facts as the user types them, a field each.

use rustc_hash::FxHashMap;

use crate::bridge::{Claim, Facts, Preset, Scale, Seat, System, VacantPlaces, Who};
use crate::text::{Mistake, span_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    About(Who),
    /// Claims about no one seat or side.
    Deal,
    Ask,
    Scale,
    Vacant,
}

impl Field {
    pub const SOUTH: Self = Self::About(Who::of_seat(Seat::South));

    /// Those that lie round the table, in the order of the arrow keys. North is next to South,
    /// since partner's facts are the ones that follow one's own.
    pub fn on_the_table() -> Vec<Self> {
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

    pub fn name(self) -> &'static str {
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

    pub fn hint(self) -> &'static str {
        match self {
            Self::SOUTH => "Your cards, as AQ852.K4.973.T62 or ♠AQxxx ♥Kx; a whole deal; or 12+.",
            Self::About(who) if who.seat().is_some() => {
                "Such as 15-17 balanced; 5-card major; two aces; no ♠Q; K43.A86.KQ4.9753"
            }
            Self::About(_) => "What the side holds together, such as 25+, fit in a major, 3+ aces.",
            Self::Deal => {
                "Such as someone has a void; each: 0-11; spades split 3-1; W: ♠Q or E: void"
            }
            Self::Ask => "Such as we have 25+; LHO has ♠Q; partner: 3+ spades; EW: 3-2 hearts",
            Self::Scale => "Another point scale, such as A=3,K=2,Q=1 or 6-4-2-1.",
            Self::Vacant => {
                "West's and East's vacant places, such as 7,11. They replace the facts."
            }
        }
    }
}

/// What a form says, when it reads without a mistake.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Question {
    pub facts: Facts,
    pub asked: Vec<Claim>,
    pub vacant: Option<VacantPlaces>,
}

/// A question, and the claims that each field gave it.
#[derive(Default)]
pub struct FormReading {
    pub question: Question,
    pub said: Vec<(Field, Claim)>,
}

impl FormReading {
    fn read_field(&mut self, field: Field, text: &str) -> Result<(), Mistake> {
        let Question {
            facts,
            asked,
            vacant,
        } = &mut self.question;
        let earlier = facts.claims().len();

        match field {
            _ if text.trim().is_empty() => {}
            Field::About(who) => {
                for part in parts(text).map(str::trim).filter(|part| !part.is_empty()) {
                    let start = span_of(part, text).start;
                    facts
                        .read_about(who, part)
                        .map_err(|mistake| mistake.shifted(start))?;
                }
            }
            Field::Deal => facts.add_claim(Claim::read(text)?),
            Field::Ask => asked.push(Claim::read(text)?),
            Field::Scale => facts.set_scale(Scale::read(text)?),
            Field::Vacant => *vacant = Some(VacantPlaces::read(text)?),
        }

        let claims = if field == Field::Ask {
            &asked[..]
        } else {
            &facts.claims()[earlier..]
        };
        self.said
            .extend(claims.iter().map(|claim| (field, claim.clone())));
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

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Form {
    /// None is empty, so that forms that look the same are equal.
    texts: FxHashMap<Field, String>,
    /// The part of a seat's text that came from a list of calls.
    calls: FxHashMap<Field, Preset>,
    system: System,
}

impl Form {
    /// A form that reads as `facts`.
    pub fn of(facts: &Facts) -> Self {
        let mut form = Self::default().with_system(facts.system().clone());

        for claim in facts.claims_beyond_hands() {
            let claim = claim.with_passed_hands(facts.claims());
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

    pub fn text(&self, field: Field) -> &str {
        self.texts.get(&field).map_or("", String::as_str)
    }

    /// The same without the facts, which leaves the settings.
    pub fn cleared(&self) -> Self {
        Self::default()
            .with_system(self.system.clone())
            .with(Field::Scale, self.text(Field::Scale))
    }

    pub fn with_system(self, system: System) -> Self {
        Self { system, ..self }
    }

    pub fn with(&self, field: Field, text: &str) -> Self {
        let mut form = self.clone();
        form.texts.insert(field, text.into());
        form.texts.retain(|_, text| !text.is_empty());
        form
    }

    /// The same with `call` in place of the seat's last call. All that was typed stays.
    pub fn with_call(&self, seat: Seat, call: Preset) -> Self {
        let terms = call.terms.as_str();
        let field = Field::About(seat.into());
        let last_call = self.calls.get(&field).map_or("", |it| &it.terms);
        let is_replaced = |part: &str| {
            let mut replaced = parts(last_call).chain(parts(terms));
            part.is_empty() || replaced.any(|it| it.trim() == part)
        };

        let mut form = self.with(field, "");
        let typed = parts(self.text(field)).map(str::trim);
        for part in typed.filter(|part| !is_replaced(part)).chain([terms]) {
            form.append(field, part);
        }
        form.calls.insert(field, call);
        form
    }

    /// The name of the call that `claim` came from, unless the claim says it itself.
    pub fn call_name(&self, field: Field, claim: &Claim) -> Option<&str> {
        let call = self.calls.get(&field).filter(|call| !call.is_opening())?;
        let terms = Claim::read(&call.terms).ok()?.terms_text();
        (terms == claim.terms_text()).then_some(&call.name)
    }

    /// Reads every field. A clash between two fields is blamed on the `edited` one.
    pub fn read(&self, edited: Field) -> Result<FormReading, Mistake> {
        // A form that reads does so in one fixed order, so that equal forms make equal questions.
        let mut fields = Field::all();
        let reading = self.read_in_order(&fields).or_else(|_| {
            fields.sort_by_key(|&field| field == edited);
            self.read_in_order(&fields)
        })?;

        let facts = &reading.question.facts;
        if let Field::About(who) = edited
            && let Some(seat) = who.seat()
            && let Some(suit) = facts.lone_suit(seat)
        {
            let cards = format!("{}{}", suit.symbol(), facts.hand(seat).holding(suit));
            let advice = format!(
                "write `exactly {cards}` for a whole holding, or `has {cards}` for cards seen, in both hands; the Suit view takes cards played"
            );
            return Err(Mistake::new(advice, 0..self.text(edited).len()));
        }
        Ok(reading)
    }

    fn read_in_order(&self, fields: &[Field]) -> Result<FormReading, Mistake> {
        let mut reading = FormReading::default();
        reading.question.facts.set_system(self.system.clone());
        for &field in fields {
            reading.read_field(field, self.text(field))?;
        }
        // The order of the fields is not that of an auction.
        reading.question.facts.put_openings_first();
        Ok(reading)
    }
}
