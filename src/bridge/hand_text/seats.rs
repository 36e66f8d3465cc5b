//! Which text belongs to which seat.

use super::holdings;
use super::written::{Hands, WrittenHand};
use crate::bridge::vocabulary::who_is;
use crate::bridge::{Error, Hand, Seat, Suit, Who, pbn};
use crate::text::{Mistake, Span, Traced, quoted};

/// Words that name a seat: `N`, `North`, `Dummy`, `West (dealer)` or `You (East)`.
pub struct SeatName<'a> {
    pub seat: Seat,
    word: &'a str,
    /// Whether the seat is known only from a part in the play.
    is_role: bool,
    /// The text after the name.
    pub rest: &'a str,
}

impl<'a> SeatName<'a> {
    /// The name that `text` starts with.
    pub fn starting(text: &'a str) -> Option<Self> {
        let after_word = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        let word = &text[..text.len() - after_word.len()];
        let seat = who_is(word).and_then(Who::seat)?;
        let is_role = Seat::named(word).is_none();

        // `Declarer: West` tells of the contract, and heads no hand.
        let told = after_word
            .strip_prefix(':')
            .and_then(|it| it.lines().next());
        if is_role && told.and_then(Seat::named).is_some() {
            return None;
        }

        let bracket = after_word.trim_start_matches(' ').strip_prefix('(');
        let (note, rest) = bracket
            .and_then(|inside| inside.split_once(')'))
            .unwrap_or(("", after_word));
        let noted_seat = Seat::named(note).filter(|_| is_role);

        Some(Self {
            seat: noted_seat.unwrap_or(seat),
            word,
            is_role: is_role && noted_seat.is_none(),
            rest,
        })
    }
}

/// A seat's name before its cards.
struct SeatHeading<'a> {
    name: SeatName<'a>,
    within: Span,
}

/// Cuts `text` where it names a seat, and reads each part.
pub fn by_heading(text: &Traced, default_seat: Seat) -> Hands {
    let whole = text.as_str();
    let headings = headings(whole);

    let mut parts = Vec::new();
    let mut name = None;
    let mut part_start = 0;
    for (index, heading) in headings.iter().enumerate() {
        let next_start = headings
            .get(index + 1)
            .map_or(whole.len(), |next| next.within.start);
        let before = whole[part_start..heading.within.start]
            .trim()
            .trim_end_matches([',', ';']);
        let after = &whole[heading.within.end..next_start];

        // In `S: AQ5 H: K4`, and straight after another seat, the S is a suit.
        let follows_seat = name.is_some() && before.is_empty();
        if heading.name.word.eq_ignore_ascii_case("s")
            && (follows_seat || holdings::lacks_first_suit_mark(after))
        {
            continue;
        }

        parts.push((name, before));
        name = Some(&heading.name);
        part_start = heading.within.end;
    }
    parts.push((name, whole[part_start..].trim()));
    check_columns_are_kept(text, &parts)?;
    parts.retain(|(_, part)| !part.is_empty());
    check_you_face_dummy(text, &parts)?;
    check_roles_differ(text, &parts)?;

    let mut hands = Vec::new();
    for (name, part) in parts {
        let part = text.excerpt(part);
        match name {
            Some(name) => hands.extend(headed(name.seat, &part)?),
            None => hands.push(unheaded(default_seat, &part)?),
        }
    }
    Ok(hands)
}

fn headings(text: &str) -> Vec<SeatHeading<'_>> {
    let is_boundary = |c: char| c.is_whitespace() || ",;".contains(c);
    let word_starts = text
        .match_indices(is_boundary)
        .map(|(at, boundary)| at + boundary.len());

    let mut headings: Vec<SeatHeading> = Vec::new();
    for start in std::iter::once(0).chain(word_starts) {
        if headings.last().is_none_or(|last| last.within.end <= start) {
            headings.extend(heading_at(text, start));
        }
    }
    headings
}

/// An initial needs a colon to be a heading. A word needs only a space.
fn heading_at(text: &str, start: usize) -> Option<SeatHeading<'_>> {
    let name = SeatName::starting(&text[start..])?;
    let rest = match name.rest.trim_start_matches(' ').strip_prefix(':') {
        Some(after_colon) => after_colon,
        None if name.word.len() > 1 && name.rest.starts_with(char::is_whitespace) => name.rest,
        None => return None,
    };

    let within = start..text.len() - rest.len();
    Some(SeatHeading { name, within })
}

/// Copying may run the hands under `West  East` together, so that all seem to be the last seat's.
fn check_columns_are_kept(
    text: &Traced,
    parts: &[(Option<&SeatName>, &str)],
) -> Result<(), Mistake> {
    for pair in parts.windows(2) {
        let [(Some(left), ""), (Some(right), cards)] = *pair else {
            continue;
        };
        let is_several_hands = match holdings::hand(right.seat, &text.excerpt(cards)) {
            Ok(hand) => hand.cards.len() > Hand::FULL,
            Err(_) => {
                let spots = cards.matches(|c| matches!(c, '2'..='9' | 'x'));
                spots.count() > Hand::FULL && !pbn::is_row_of_hands(cards)
            }
        };
        if is_several_hands {
            let message = format!(
                "the columns under {} and {} were lost, so their cards run together: give each \
                 hand after its own seat, or a suit a line with two spaces between the hands",
                left.seat.name(),
                right.seat.name()
            );
            return Err(text.mistake(cards, message));
        }
    }
    Ok(())
}

/// A problem for a defender also has Dummy and You, but draws your hand to one side.
fn check_you_face_dummy(text: &Traced, parts: &[(Option<&SeatName>, &str)]) -> Result<(), Mistake> {
    let drawn = |role: &str| {
        parts.iter().find_map(|&(name, part)| {
            let name = name.filter(|it| it.is_role && it.word.eq_ignore_ascii_case(role))?;
            let (_, last_line) = part.rsplit_once('\n')?;
            Some((name.word, last_line.len() - last_line.trim_start().len()))
        })
    };

    match (drawn("dummy"), drawn("you")) {
        (Some((_, dummys_indent)), Some((you, indent))) if indent != dummys_indent => {
            let message = "your hand is not under dummy's, so you may be declarer or a defender: \
                           head it South for declarer, or West or East";
            Err(text.mistake(you, message))
        }
        _ => Ok(()),
    }
}

/// A defender's `You` and `Declarer` are two players, though each alone is South.
fn check_roles_differ(text: &Traced, parts: &[(Option<&SeatName>, &str)]) -> Result<(), Mistake> {
    let mut words = [None; Seat::ALL.len()];
    for name in parts
        .iter()
        .filter_map(|part| part.0.filter(|it| it.is_role))
    {
        let first = *words[name.seat as usize].get_or_insert(name.word);
        if !first.eq_ignore_ascii_case(name.word) {
            let message = format!(
                "{} and {} are both {}: head each hand with its seat",
                quoted(first),
                quoted(name.word),
                name.seat.name()
            );
            return Err(text.mistake(name.word, message));
        }
    }
    Ok(())
}

/// One hand, or a PBN deal that starts at `seat`.
fn headed(seat: Seat, text: &Traced) -> Hands {
    if pbn::is_row_of_hands(text.as_str()) {
        each(text, pbn::hands(seat, text)?)
    } else {
        Ok(vec![holdings::hand(seat, text)?])
    }
}

/// The one hand that may come before any heading.
fn unheaded(default_seat: Seat, text: &Traced) -> Result<WrittenHand, Mistake> {
    if let Some((word, _)) = text.as_str().split_once(':')
        && is_meant_as_seat(word.trim())
    {
        let word = word.trim();
        return Err(text.mistake(word, Error::NotASeat(quoted(word))));
    }

    if pbn::is_row_of_hands(text.as_str()) {
        let message = "a deal starts with the seat of its first hand, as in N:";
        return Err(text.mistake(text.as_str(), message));
    }
    holdings::hand(default_seat, text)
}

fn is_meant_as_seat(word: &str) -> bool {
    let is_word = word.chars().all(|c| c.is_ascii_alphabetic() || c == '-');
    is_word && Suit::named(word).is_none()
}

/// Reads `hands`, which are slices of `text`. An empty one or a dash is unknown.
pub fn each(text: &Traced, hands: Vec<(Seat, &str)>) -> Hands {
    hands
        .into_iter()
        .filter(|(_, hand)| !matches!(hand.trim(), "" | "-"))
        .map(|(seat, hand)| holdings::hand(seat, &text.excerpt(hand)))
        .collect()
}

/// The mistake for `part` of `text`, which is a second hand for `seat`.
pub fn second_hand(text: &Traced, part: &str, seat: Seat) -> Mistake {
    text.mistake(
        part,
        format!("{} has two hands: give one deal", seat.name()),
    )
}
