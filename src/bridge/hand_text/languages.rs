//! French, German and Dutch letters for the king, queen and jack.
//!
//! Three have two meanings. `D` is a queen or diamonds, `H` is a king or hearts, and `V` is the
//! French jack or the Dutch queen.

use super::written::{Hands, MeaningOfV, WrittenHand};
use crate::bridge::{Rank, Suit};
use crate::text::{Mistake, Traced};

/// A language's letters for the king, the queen and the jack.
type Honours = [char; 3];

const ENGLISH: Honours = ['K', 'Q', 'J'];
const FRENCH: Honours = ['R', 'D', 'V'];
const GERMAN: Honours = ['K', 'D', 'B'];
const DUTCH: Honours = ['H', 'V', 'B'];

/// A hand in English letters.
pub struct Translation {
    pub text: Traced,
    pub meaning_of_v: MeaningOfV,
    /// Whether the hand had a letter that means nothing in English.
    pub is_certain: bool,
}

/// Translates `hand`, or gives `None` if its letters are not those of one foreign language.
pub fn translated(hand: &Traced) -> Result<Option<Translation>, Mistake> {
    let is_honour = |c: char| c.is_ascii_alphabetic() && !"ATXatx".contains(c);
    let honours: Vec<_> = hand.as_str().matches(is_honour).collect();
    let fits = |language: &Honours| honours.iter().all(|&h| english(h, language).is_some());
    let find = |letter: &str| honours.iter().find(|h| h.eq_ignore_ascii_case(letter));

    let language = [FRENCH, GERMAN, DUTCH].into_iter().find(fits);
    let Some(language) = language.filter(|_| !fits(&ENGLISH)) else {
        return Ok(None);
    };

    let is_certain = ["R", "V", "B"].into_iter().any(|h| find(h).is_some());
    if !is_certain {
        check_no_letter_may_be_a_suit(hand, &honours)?;
    }

    let meaning_of_v = match (fits(&FRENCH), fits(&DUTCH), find("V")) {
        (true, true, Some(v)) => MeaningOfV::Open(hand.span(v)),
        (true, false, _) => MeaningOfV::Jack,
        (false, true, _) => MeaningOfV::Queen,
        _ => MeaningOfV::Unsaid,
    };

    let edits = honours
        .iter()
        .filter_map(|&honour| Some((honour, english(honour, &language)?.to_string())));
    Ok(Some(Translation {
        text: hand.edited(edits),
        meaning_of_v,
        is_certain,
    }))
}

fn english(honour: &str, language: &Honours) -> Option<char> {
    let letter = honour.chars().next()?.to_ascii_uppercase();
    let place = language.iter().position(|&own| own == letter)?;
    Some(ENGLISH[place])
}

/// Among suit symbols, a `D` may stand in for a `♦` that is not there, and an `H` for a `♥`.
fn check_no_letter_may_be_a_suit(hand: &Traced, honours: &[&str]) -> Result<(), Mistake> {
    let symbols = hand.as_str().chars().filter(|c| !c.is_ascii());
    let marked: Vec<_> = symbols.filter_map(Suit::marked).collect();

    for &letter in honours {
        if let Some(suit) = Suit::named(letter)
            && !marked.is_empty()
            && !marked.contains(&suit)
        {
            let message = match suit {
                Suit::Hearts => "`H` may be a king or hearts here: write K or ♥",
                _ => "`D` may be a queen or diamonds here: write Q or ♦",
            };
            return Err(hand.mistake(letter, message));
        }
    }
    Ok(())
}

/// `hands`, where a `V` that its own hand leaves open has the meaning that the others give it.
pub fn settled(mut hands: Vec<WrittenHand>) -> Hands {
    let any_says = |meaning| hands.iter().any(|hand| hand.meaning_of_v == meaning);
    let is_jack = any_says(MeaningOfV::Jack);
    let is_queen = any_says(MeaningOfV::Queen);

    for hand in &mut hands {
        let MeaningOfV::Open(span) = &hand.meaning_of_v else {
            continue;
        };
        if is_jack == is_queen {
            let message = "`V` is a jack in French and a queen in Dutch, and the hand may be \
                           either: write J or Q";
            return Err(Mistake::new(message, span.clone()));
        }

        for card in &mut hand.cards {
            if is_queen && card.rank == Some(Rank::Jack) {
                card.rank = Some(Rank::Queen);
            }
        }
    }
    Ok(hands)
}
