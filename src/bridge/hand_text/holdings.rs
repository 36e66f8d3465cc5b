//! Reading one hand: which cards belong to which suit.

use super::ranks::{
    SuitText, VOID, VOID_WORDS, card_count, compact, is_several_holdings, not_one_holding,
};
use super::written::{MeaningOfV, WrittenHand};
use super::{languages, lost_symbols};
use crate::bridge::{Hand, Seat, Suit};
use crate::text::{Mistake, Traced, counted, quoted};

pub fn hand(seat: Seat, text: &Traced) -> Result<WrittenHand, Mistake> {
    let text = without_words(text);
    let text = text.excerpt(text.as_str().trim());
    in_any_language(seat, &text).map_err(|mistake| to_end_of_word(&text, mistake))
}

fn in_any_language(seat: Seat, text: &Traced) -> Result<WrittenHand, Mistake> {
    // English comes first, so that `D87` is two diamonds.
    let as_english = match in_english(seat, text) {
        Ok(hand) => return Ok(hand),
        Err(mistake) => mistake,
    };
    let Some(translation) = languages::translated(text)? else {
        return Err(as_english);
    };

    match in_english(seat, &translation.text) {
        Ok(hand) => Ok(WrittenHand {
            meaning_of_v: translation.meaning_of_v,
            ..hand
        }),
        Err(mistake) if translation.is_certain => Err(mistake),
        Err(_) => Err(as_english),
    }
}

/// A mistake that stops among letters is about their word, such as the `Diam` of `Diamonds`.
fn to_end_of_word(text: &Traced, mut mistake: Mistake) -> Mistake {
    for letter in text.as_str().matches(|c: char| c.is_ascii_alphabetic()) {
        let span = text.span(letter);
        if span.start == mistake.span.end {
            mistake.span.end = span.end;
        }
    }
    mistake
}

fn in_english(seat: Seat, text: &Traced) -> Result<WrittenHand, Mistake> {
    if text.as_str().contains(is_suit_mark) {
        // Bridge Base Online writes its suit symbols as `!S`.
        let text = text.replace("!", "");
        written_hand(seat, &text, &by_mark(&text)?)
    } else {
        written_hand(seat, text, &by_position(text)?)
    }
}

fn written_hand(seat: Seat, text: &Traced, holdings: &[SuitText]) -> Result<WrittenHand, Mistake> {
    let mut hand = WrittenHand {
        seat,
        cards: Vec::new(),
        voids: Vec::new(),
        meaning_of_v: MeaningOfV::Unsaid,
    };

    for holding in holdings {
        let cards = holding.cards(text)?;
        if cards.is_empty() && holding.ranks.contains(['-', VOID]) {
            hand.voids.push(holding.suit);
        }
        hand.cards.extend(cards);
    }

    check_no_x_may_be_a_ten(text, holdings)?;
    if hand.cards.len() < Hand::FULL {
        check_dashes_are_voids(text, holdings, &hand)?;
        check_room_for_the_rest(text, &hand)?;
    }
    Ok(hand)
}

/// Some players write a capital `X` for the ten, and others for a small card.
fn check_no_x_may_be_a_ten(text: &Traced, holdings: &[SuitText]) -> Result<(), Mistake> {
    if !text.as_str().contains('X') {
        return Ok(());
    }

    // A suit has one ten, and a writer has one way to spell it.
    let shows_x_is_small = |holding: &SuitText| {
        let ranks = compact(holding.ranks);
        ranks.contains("XX") || ranks.contains(['T', 't'])
    };
    let is_small_in_this_hand = holdings.iter().any(shows_x_is_small);

    for holding in holdings.iter().filter(|it| !shows_x_is_small(it)) {
        let Some(x) = holding.ranks.matches('X').next() else {
            continue;
        };
        let is_small = compact(holding.ranks)
            .strip_suffix('X')
            .is_some_and(|rest| {
                is_small_in_this_hand || rest.ends_with(|c: char| c.is_ascii_digit())
            });
        if !is_small {
            let message = "`X` may be a ten or a small card here: write 10 for the ten, or x";
            return Err(text.mistake(x, message));
        }
    }
    Ok(())
}

/// Part of a hand that leaves no suit out may have dashes only to fill the unknown places.
fn check_dashes_are_voids(
    text: &Traced,
    holdings: &[SuitText],
    hand: &WrittenHand,
) -> Result<(), Mistake> {
    let is_dash = |it: &SuitText| hand.voids.contains(&it.suit) && !it.ranks.contains(VOID);
    let is_written = |suit| hand.voids.contains(&suit) || hand.holding(suit).next().is_some();
    if !holdings.iter().any(is_dash) || !Suit::ALL.into_iter().all(is_written) {
        return Ok(());
    }

    let with_dashes_as = |dash: &str| {
        let spelled = |suit| {
            let own = holdings.iter().filter(|holding| holding.suit == suit);
            own.map(|holding| match compact(holding.ranks) {
                _ if is_dash(holding) => dash.into(),
                ranks if ranks.is_empty() => "void".into(),
                ranks => ranks,
            })
            .collect::<String>()
        };
        Suit::ALL.map(spelled).join(".")
    };
    let message = format!(
        "the hand has only {}, so `-` may be a void or unknown cards: write {} for a void, or else {}",
        counted(hand.cards.len() as u64, "card"),
        with_dashes_as("void"),
        with_dashes_as("")
    );
    Err(text.mistake(text.as_str(), message))
}

fn check_room_for_the_rest(text: &Traced, hand: &WrittenHand) -> Result<(), Mistake> {
    if !Suit::ALL.into_iter().all(|suit| hand.is_whole(suit)) {
        return Ok(());
    }
    let message = format!(
        "{} has {}: a hand has {}, and a suit that is written with an x is whole",
        hand.seat.name(),
        counted(hand.cards.len() as u64, "card"),
        Hand::FULL
    );
    Err(text.mistake(text.as_str(), message))
}

/// Whether `text` marks a suit, but has cards before the first mark.
pub fn lacks_first_suit_mark(text: &str) -> bool {
    let text = without_words(&Traced::of(text));
    let has_cards_first = text
        .as_str()
        .split_once(is_suit_mark)
        .is_some_and(|(before, _)| !before.trim().is_empty());

    // The `D` of `RD4.A962.V87.T53` marks nothing.
    let is_foreign = || hand(Seat::South, &text).is_ok_and(|_| !text.as_str().contains(':'));
    has_cards_first && !is_foreign()
}

/// `text` with symbols for the names of suits and for the words that mean a void.
fn without_words(text: &Traced) -> Traced {
    let words = text.as_str().split(|c: char| !c.is_ascii_alphabetic());
    text.edited(words.filter_map(|word| Some((word, symbol_for(word)?.to_string()))))
}

fn symbol_for(word: &str) -> Option<char> {
    if VOID_WORDS
        .iter()
        .any(|void| word.eq_ignore_ascii_case(void))
    {
        Some(VOID)
    } else if word.len() > 1 {
        Suit::named(word).map(Suit::symbol)
    } else {
        None
    }
}

fn is_suit_mark(c: char) -> bool {
    Suit::marked(c).is_some()
}

/// Each holding follows its suit's symbol or initial.
fn by_mark(text: &Traced) -> Result<Vec<SuitText<'_>>, Mistake> {
    let whole = text.as_str();
    let mut parts = whole.split(is_suit_mark);

    let unmarked = parts.next().unwrap_or(whole).trim();
    if !unmarked.is_empty() {
        let message = format!(
            "{} has no suit before it: mark every suit, as in SAQ5 HK4, or none, as in AQ5.K4..",
            quoted(unmarked)
        );
        return Err(text.mistake(unmarked, message));
    }

    let marks: Vec<_> = whole.matches(is_suit_mark).collect();
    let suits = whole.chars().filter_map(Suit::marked);
    let holdings = suits
        .zip(parts)
        .map(|(suit, ranks)| SuitText { suit, ranks });
    let holdings: Vec<_> = holdings.collect();
    for holding in &holdings {
        holding.cards(text)?;
    }

    // A stray or missing mark must not move cards to another suit.
    let has_symbols = marks.iter().any(|mark| !mark.is_ascii());
    if has_symbols && let Some(stray) = marks.iter().find(|mark| mark.is_ascii()) {
        let message = format!(
            "{} is not a rank, and the other suits are not marked by letter",
            quoted(stray)
        );
        return Err(text.mistake(stray, message));
    }
    check_no_suit_comes_again(text, &marks, &holdings)?;

    let holdings = lost_symbols::restored(text, &holdings, has_symbols)?;
    match holdings.iter().find(|it| is_several_holdings(it.ranks)) {
        Some(&several) => Err(not_one_holding(text, several)),
        None => Ok(holdings),
    }
}

/// A suit may come again only when every card has a mark of its own, as in `♠A ♠K ♥Q`.
fn check_no_suit_comes_again(
    text: &Traced,
    marks: &[&str],
    holdings: &[SuitText],
) -> Result<(), Mistake> {
    let is_one_card = |it: &SuitText| card_count(it.ranks) == 1 || it.ranks.is_empty();
    if holdings.iter().all(is_one_card) {
        return Ok(());
    }

    for (index, (mark, SuitText { suit, .. })) in marks.iter().zip(holdings).enumerate() {
        if holdings[..index].iter().any(|other| other.suit == *suit) {
            return Err(text.mistake(mark, format!("{suit} are given twice")));
        }
    }
    Ok(())
}

/// Spades, hearts, diamonds and clubs in turn.
fn by_position(text: &Traced) -> Result<Vec<SuitText<'_>>, Mistake> {
    // A full stop may end the sentence that the hand was copied from.
    let hand = match text.as_str().strip_suffix('.') {
        Some(sentence) if !sentence.contains('.') => sentence,
        _ => text.as_str(),
    };

    let parts = split_at_strongest_separator(hand).into_iter();
    let suits = Suit::ALL.into_iter().cycle();
    let holdings = suits
        .zip(parts)
        .map(|(suit, ranks)| SuitText { suit, ranks });
    let holdings: Vec<_> = holdings.collect();
    if holdings.len() == Suit::ALL.len() {
        return Ok(holdings);
    }

    // A word that is no holding at all is a better clue than the number of suits.
    for holding in &holdings {
        holding.cards(text)?;
    }

    let suits = match holdings.len() {
        5 => "five suits".into(),
        count => counted(count as u64, "suit"),
    };
    let message = format!(
        "{} has {suits}: a hand has four, as in AQT52.K4.973.T62, or KJ84..AQ9763.J52 with a void",
        quoted(&hand.replace(VOID, "void"))
    );
    Err(text.mistake(text.as_str(), message))
}

fn split_at_strongest_separator(hand: &str) -> Vec<&str> {
    const STRONGEST_FIRST: [char; 7] = ['.', '\n', ',', ';', '/', ' ', '-'];

    let separator = STRONGEST_FIRST
        .into_iter()
        .find(|&c| hand.contains(c))
        .unwrap_or('.');
    let mut parts: Vec<_> = hand.split(separator).collect();

    // An empty line is a void only in a hand of four lines.
    let gaps_are_padding =
        separator == ' ' || (separator == '\n' && parts.len() != Suit::ALL.len());
    if gaps_are_padding {
        parts.retain(|part| !part.trim().is_empty());
    }
    parts
}
