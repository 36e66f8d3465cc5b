//! Whether the text in a seat's field looks more like cards or like terms.

use crate::bridge::Suit;

/// Four suits of cards that could pass for terms, as `9xxx 8xxx 7xxx 2` and `A void void 98` do.
pub(super) fn is_four_holdings(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    let is_holding = |word| word == "void" || str::chars(word).all(|c| "ax0123456789".contains(c));

    let words: Vec<_> = text.split_whitespace().collect();
    words.len() == Suit::ALL.len()
        && words.into_iter().all(is_holding)
        && (text.contains('x') || text.contains("void"))
}

/// Whether the first words belong to terms alone, whatever cards their letters might spell.
pub(super) fn opens_like_terms(text: &str) -> bool {
    const TERM_WORDS: [&str; 7] = ["has", "no", "not", "of", "or", "singleton", "doubleton"];

    let is_term_word = |word: &str| TERM_WORDS.iter().any(|it| word.eq_ignore_ascii_case(it));
    !text.contains(['[', '|']) && text.split_whitespace().take(2).any(is_term_word)
}

/// Four small numbers are a shape, even a mistyped one, and not four spot cards.
pub(super) fn looks_like_a_shape(text: &str) -> bool {
    let is_length = |c: char| c.is_ascii_digit() || (c == 'x' && !text.trim().contains(' '));

    text.matches(is_length).count() == Suit::ALL.len()
        && text.chars().all(|c| is_length(c) || "-, ".contains(c))
}

pub(super) fn looks_like_cards(text: &str) -> bool {
    let text = text.trim_start();
    text.matches('.').count() >= 3
        || (text.starts_with(Suit::ALL.map(Suit::symbol)) && !text.contains(['<', '>', '=']))
}
