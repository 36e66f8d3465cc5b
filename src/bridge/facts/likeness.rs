//! Whether the text in a seat's field looks more like cards or like terms.

use crate::bridge::Suit;

/// Cards that could pass for terms, as `♠AQxx ♥Kx`, `9xxx 8xxx 7xxx 2` and `A void void 98` do.
pub(super) fn is_cards_if_it_can_be(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    let words: Vec<_> = text.split_whitespace().collect();
    let is_holding =
        |word: &&str| *word == "void" || word.chars().all(|c| "akqjtx0123456789".contains(c));

    let is_marked = text.starts_with(|c| Suit::marked(c).is_some())
        && !words
            .iter()
            .any(|word| word.starts_with(|c: char| c.is_ascii_digit()));
    let is_four_holdings = words.len() == Suit::ALL.len()
        && words.iter().all(is_holding)
        && text.contains(char::is_alphabetic);
    (is_marked && may_be_cards(&text)) || is_four_holdings
}

/// Whether text that is no terms might be cards, whatever cards its letters or digits could spell.
pub(super) fn may_be_cards(text: &str) -> bool {
    const TERM_WORDS: [&str; 7] = ["has", "no", "not", "of", "or", "singleton", "doubleton"];

    let is_term_word = |word: &str| TERM_WORDS.iter().any(|it| word.eq_ignore_ascii_case(it));
    let opens_like_terms =
        !text.contains(['[', '|']) && text.split_whitespace().take(2).any(is_term_word);

    // Four small numbers are a shape, even a mistyped one, and not four spot cards.
    let is_length = |c: char| c.is_ascii_digit() || (c == 'x' && !text.trim().contains(' '));
    let is_a_shape = text.matches(is_length).count() == Suit::ALL.len()
        && text.chars().all(|c| is_length(c) || "-, ".contains(c));

    !opens_like_terms && !is_a_shape
}

pub(super) fn looks_like_cards(text: &str) -> bool {
    let text = text.trim_start();
    let has_only_ranks = text
        .chars()
        .all(|c| "AKQJTX0123456789 ,.-".contains(c.to_ascii_uppercase()));
    (has_only_ranks && text.contains(char::is_alphabetic))
        || text.matches('.').count() >= 3
        || (text.starts_with(Suit::ALL.map(Suit::symbol)) && !text.contains(['<', '>', '=']))
}
