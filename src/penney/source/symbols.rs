//! Lists of weighted symbols, such as `ACGT`, `A-Z` and `A=3,C=2`.

use num_integer::Integer;

use crate::penney::pattern::Symbol;
use crate::text::{Mistake, Traced, is_digits, quoted, span_of, whole_number};

/// The most that weights in lowest terms may add up to.
const HEAVIEST: u128 = 1_000_000;

/// A run of this many letters is written as a range.
const SHORTEST_RANGE: usize = 4;

const EXAMPLES: &str = "write symbols like ACGT, A-Z or A=3,C=2";

/// Other ways to write a range or a list, once spaces are single and letters are capitals.
const WORDINGS: [(&str, &str); 10] = [
    (" TO ", "-"),
    (" THRU ", "-"),
    (" THROUGH ", "-"),
    (" AND ", " "),
    (" OR ", " "),
    ("..", "-"),
    (" -", "-"),
    ("- ", "-"),
    (" =", "="),
    ("= ", "="),
];

/// Each symbol as a capital, with its weight in lowest terms.
pub fn read(typed: &str) -> Result<Vec<(char, u32)>, Mistake> {
    let text = tidied(typed);

    let items = items(&text)?;
    check_counts(&items, &text)?;
    check_words(&items, &text)?;

    let mut weighted: Vec<(char, u64)> = Vec::new();
    for item in items {
        let (letters, weight) = split_weight(item, &text)?;
        check_numbers(letters, &text)?;

        for letter in expand(letters, &text)? {
            if weighted.iter().any(|&(listed, _)| listed == letter) {
                let message = format!(
                    "the symbol {letter} is listed twice, in either case. A symbol is one letter \
                     or digit; to weight it, write {letter}=2"
                );
                return Err(text.mistake(letters, message));
            }
            weighted.push((letter, weight));
        }
    }
    in_lowest_terms(&weighted).map_err(|message| text.mistake(text.as_str(), message))
}

fn tidied(typed: &str) -> Traced {
    // Capitals take the same bytes, so the spans hold for `typed`.
    let text = Traced::of(&typed.to_ascii_uppercase()).plain();
    let gaps = text.as_str().split(|c: char| !c.is_whitespace());
    let text = text.edited(gaps.filter(|gap| !gap.is_empty()).map(|gap| (gap, " ")));

    let reword = |text: Traced, (old, new): &(&str, &str)| text.replace(old, new);
    WORDINGS.iter().fold(text, reword)
}

/// The items of the list. A comma that sets off a weight's thousands does not end one.
fn items(text: &Traced) -> Result<Vec<&str>, Mistake> {
    let whole = text.as_str();
    let mut items: Vec<&str> = Vec::new();

    for piece in whole.split([',', ' ']).filter(|piece| !piece.is_empty()) {
        let span = span_of(piece, whole);
        if let Some(last) = items.last_mut()
            && let Some((letters, weight)) = last.split_once('=')
            && span_of(last, whole).end + 1 == span.start
            && is_digits(piece)
        {
            let joined = &whole[span_of(last, whole).start..span.end];
            let repeats_a_digit = piece.chars().any(|digit| piece.matches(digit).count() > 1);
            if piece.len() == 3 && repeats_a_digit {
                *last = joined;
                continue;
            }

            // `6=3,1,2` is a loaded die, but `A=1,250` and `A=0,5` may each have one number.
            let may_be_a_number = piece.len() == 3 || weight == "0" || !is_digits(letters);
            if may_be_a_number && whole[..span.start].ends_with(',') {
                let message = format!(
                    "the last comma of {} may be part of the weight, or start more symbols: write \
                     a whole weight with no comma, or put a space after the comma",
                    quoted(joined)
                );
                return Err(text.mistake(joined, message));
            }
        }
        items.push(piece);
    }
    Ok(items)
}

/// Refuses digits that may count the symbols, as in `6`, or weight them, as in `A3,B2`.
fn check_counts(items: &[&str], text: &Traced) -> Result<(), Mistake> {
    let is_counted_letter = |item: &&str| {
        let letter = item.trim_matches(|c: char| c.is_ascii_digit());
        item.len() > 1 && matches!(letter.as_bytes(), [b'A'..=b'Z'])
    };

    let message = match items {
        [count] if is_a_count(count) => format!(
            "`{count}` may be a number of symbols, or one symbol: write 1-{count}, or {count}=1"
        ),
        [_, _, ..] if items.iter().all(is_counted_letter) => {
            "the digits may be weights or symbols: write weights as in A=3,B=2, or symbols as in \
             A,3,B,2"
                .into()
        }
        _ => return Ok(()),
    };
    Err(text.mistake(text.as_str(), message))
}

/// Refuses words that may each name one symbol, as in `red,black` or `in-out`.
fn check_words(items: &[&str], text: &Traced) -> Result<(), Mistake> {
    let mut names = Vec::new();
    for item in items {
        let letters = item.split_once('=').map_or(*item, |(letters, _)| letters);
        match letters.split_once('-') {
            Some((first, last)) if is_a_word(first) && is_a_word(last) => {
                names.extend([first, last]);
            }
            _ => names.push(letters),
        }
    }

    match names.iter().find(|name| is_a_word(name)) {
        Some(word) if names.len() > 1 => {
            let message = format!(
                "{} looks like a word, but a symbol is one letter or digit: give each symbol a \
                 letter, as in R,B for red and black, or put commas between all the letters",
                quoted(word)
            );
            Err(text.mistake(word, message))
        }
        _ => Ok(()),
    }
}

/// Whether `letters` has vowels and consonants, and is no stretch of the alphabet.
fn is_a_word(letters: &str) -> bool {
    let is_vowel = |c: char| "AEIOUY".contains(c);
    let is_stretch = letters
        .bytes()
        .zip(letters.bytes().skip(1))
        .all(|(a, b)| b.checked_sub(a) == Some(1));
    letters.chars().all(|c| c.is_ascii_alphabetic())
        && letters.contains(is_vowel)
        && !letters.chars().all(is_vowel)
        && !is_stretch
}

fn is_a_count(list: &str) -> bool {
    matches!(list.as_bytes(), [b'2'..=b'9'])
}

fn split_weight<'a>(item: &'a str, text: &Traced) -> Result<(&'a str, u64), Mistake> {
    let Some((letters, weight)) = item.split_once('=') else {
        return Ok((item, 1));
    };

    match whole_number(&weight.replace(' ', ",")) {
        Ok(weight) if !letters.is_empty() => Ok((letters, weight)),
        _ => {
            let cause = "is not a symbol with a whole number for its weight";
            Err(text.mistake(item, format!("{} {cause}; {EXAMPLES}", quoted(item))))
        }
    }
}

/// Digits in `letters` that look like one number, as those of `1-20` and `AKQJ10` do.
fn number_in(letters: &str) -> Option<&str> {
    let mut runs = letters.split(|c: char| !c.is_ascii_digit());
    runs.find(|run| {
        let span = span_of(run, letters);
        let bounds_a_range =
            letters[..span.start].ends_with('-') || letters[span.end..].starts_with('-');
        (run.len() > 1 && bounds_a_range) || (run.len() == 2 && !run.starts_with('0'))
    })
}

fn check_numbers(letters: &str, text: &Traced) -> Result<(), Mistake> {
    let Some(number) = number_in(letters) else {
        return Ok(());
    };

    let message = format!(
        "{} looks like a number, but a symbol is one letter or digit: use letters, such as A-T for \
         twenty symbols, or put commas between the digits",
        quoted(number)
    );
    Err(text.mistake(number, message))
}

/// The symbols of `letters`, with its ranges written out.
fn expand(letters: &str, text: &Traced) -> Result<Vec<char>, Mistake> {
    let is_range = |first: char, last: char| {
        first <= last && (first..=last).all(|letter| letter.is_ascii_alphanumeric())
    };

    let typed: Vec<_> = letters.char_indices().collect();
    let mut rest = typed.as_slice();
    let mut symbols = Vec::new();
    loop {
        rest = match *rest {
            [] => return Ok(symbols),
            [(_, first), (_, '-'), (_, last), ..] if is_range(first, last) => {
                symbols.extend(first..=last);
                &rest[3..]
            }
            [(_, '-'), ..] => {
                let cause = "is not a rising range of letters or of digits";
                let message = format!("{} {cause}; {EXAMPLES}", quoted(letters));
                return Err(text.mistake(letters, message));
            }
            [(_, letter), ..] if letter.is_ascii_alphanumeric() => {
                symbols.push(letter);
                &rest[1..]
            }
            [(at, other), ..] => {
                let other = &letters[at..at + other.len_utf8()];
                let cause = "cannot be a symbol: use the letters A to Z and the digits";
                return Err(text.mistake(other, format!("{} {cause}", quoted(other))));
            }
        };
    }
}

fn in_lowest_terms(weighted: &[(char, u64)]) -> Result<Vec<(char, u32)>, String> {
    if weighted.is_empty() {
        return Err(format!("there are no symbols; {EXAMPLES}"));
    }

    let weights = weighted.iter().map(|&(_, weight)| weight);
    let common = weights
        .clone()
        .fold(0, |common, weight| weight.gcd(&common));
    if common == 0 {
        return Err("every symbol has a weight of 0, so none can be drawn".into());
    }
    if weights.map(u128::from).sum::<u128>() / u128::from(common) > HEAVIEST {
        return Err(
            "the weights are too fine: in lowest terms they may add up to 1,000,000".into(),
        );
    }

    let reduce = |&(letter, weight): &(char, u64)| (letter, (weight / common) as u32);
    Ok(weighted.iter().map(reduce).collect())
}

/// A short text that [`read`] reads back.
pub fn write(letters: &[char], weights: &[u32]) -> String {
    let unweighted = with_ranges(letters);
    if weights.iter().all(|&weight| weight == 1) && !is_a_count(&unweighted) {
        return unweighted;
    }

    let items = letters.iter().zip(weights);
    let items = items.map(|(letter, weight)| format!("{letter}={weight}"));
    Vec::from_iter(items).join(",")
}

pub fn with_ranges(letters: &[char]) -> String {
    let runs = letters.chunk_by(|&letter, &next| letter as u32 + 1 == next as u32);
    let parts: Vec<_> = runs
        .flat_map(|run| match run {
            [first, .., last] if run.len() >= SHORTEST_RANGE => vec![format!("{first}-{last}")],
            _ => run.iter().map(char::to_string).collect(),
        })
        .collect();

    let closed_up = parts.concat();
    match number_in(&closed_up) {
        Some(_) => parts.join(","),
        None => closed_up,
    }
}

pub fn spell(letters: &[char], pattern: &[Symbol]) -> String {
    pattern.iter().map(|&symbol| letters[symbol]).collect()
}
