//! Claims that work, offered in place of text that does not.

use std::cmp::Reverse;

use super::cursor::Cursor;
use crate::bridge::Suit;
use crate::bridge::claim::vocabulary::Word;
use crate::text::Traced;

const MOST_OFFERED: usize = 3;
/// A question that is longer than this is judged by its start.
const MOST_WORDS: usize = 40;
/// One claim of each sort, the commonest first.
const MODELS: [&str; 33] = [
    "15-17 balanced",
    "5+ hearts",
    "the king of spades",
    "12+ points",
    "15-17 points",
    "exactly 4 hearts",
    "at most 2 hearts",
    "two aces",
    "no king",
    "5-card major",
    "4+ in a minor",
    "fit in a major",
    "6-card suit",
    "both majors",
    "5-4 in the majors",
    "5-5 in the minors",
    "5-4-3-1 shape",
    "void",
    "singleton in clubs",
    "singleton king",
    "hearts longest",
    "spades longer than hearts",
    "3-card support for spades",
    "fit in hearts",
    "4-4 fit in hearts",
    "spades split 3-2",
    "stopper in hearts",
    "5+ points in spades",
    "2+ of the top 3 honours in spades",
    "0-7 losers",
    "5+ controls",
    "2+ quick tricks",
    "opens 1NT",
];

/// What two claims may have in common.
#[derive(Clone, Copy, PartialEq)]
enum Feature {
    Word(Word),
    Suit,
    Rank,
    /// As in `4-4` or `15-17`.
    TwoNumbers,
}

/// The features of some text, and its particulars.
#[derive(Default)]
struct Sketch<'a> {
    features: Vec<Feature>,
    suit: Option<(Suit, &'a str)>,
    rank: Option<&'a str>,
    /// The first figure in digits.
    figure: Option<&'a str>,
}

impl<'a> Sketch<'a> {
    fn of(mut at: Cursor<'a>) -> Self {
        let mut sketch = Self::default();
        for _ in 0..MOST_WORDS {
            let start = at;
            let feature = match at.take(Some) {
                Some(Word::Suit(suit)) => {
                    sketch.suit.get_or_insert((suit, at.since(start)));
                    Some(Feature::Suit)
                }
                Some(Word::Rank(_)) => {
                    sketch.rank.get_or_insert(at.since(start));
                    Some(Feature::Rank)
                }
                Some(Word::Ranks(_)) => Some(Feature::Rank),
                Some(Word::Short(_) | Word::Shorts(_)) => Some(Feature::Word(Word::Short(0))),
                Some(word) => tells_a_topic(word).then_some(Feature::Word(word)),
                None => {
                    let run = at.found();
                    let digits = run.trim_end_matches(|c: char| !c.is_ascii_digit());
                    let is_figure = run.starts_with(|c: char| c.is_ascii_digit());
                    at.advance(if is_figure { digits.len() } else { run.len() });
                    sketch.figure = sketch.figure.or(is_figure.then_some(digits));
                    (is_figure && digits.matches('-').count() == 1).then_some(Feature::TwoNumbers)
                }
            };
            sketch
                .features
                .extend(feature.filter(|it| !sketch.features.contains(it)));
        }
        sketch
    }
}

/// Small words are in every sort of claim.
fn tells_a_topic(word: Word) -> bool {
    use Word::*;
    !matches!(
        word,
        Party(..)
            | Has
            | Is
            | Asking
            | And
            | Or
            | With
            | A
            | Any
            | The
            | In
            | Of
            | To
            | Number(_)
            | Hand
            | Vague(_)
    )
}

/// The models that share most with the `typed` text, said of its `subject`, its suit and its
/// number wherever that still `works`.
pub fn claims(typed: Cursor, subject: &str, works: impl Fn(&str) -> bool) -> Vec<String> {
    let typed = Sketch::of(typed);
    let label = match subject.trim_end_matches(':') {
        "" => String::new(),
        name => format!("{name}: "),
    };

    let mut ranked = MODELS.map(|model| {
        let text = Traced::of(model);
        let own = Sketch::of(Cursor::new(&text));
        let weight = |feature: &Feature| match (feature, typed.features.contains(feature)) {
            (Feature::Word(_), true) => 6,
            (_, true) => 4,
            (Feature::Rank, false) => -2,
            (_, false) => -1,
        };
        let nearness = own.features.iter().map(weight).sum::<i32>().max(0);
        (Reverse(nearness), adapted(model, &own, &typed))
    });
    ranked.sort_by_key(|&(nearness, _)| nearness);

    let working = ranked.iter().filter_map(|(_, wordings)| {
        let mut claims = wordings.iter().map(|terms| format!("{label}{terms}"));
        claims.find(|claim| works(claim))
    });
    working.take(MOST_OFFERED).collect()
}

/// The `terms` of a model with the particulars that were typed, and then with only the suit and rank.
fn adapted(terms: &str, own: &Sketch, typed: &Sketch) -> [String; 2] {
    let mut terms = terms.to_string();
    if let (Some((_, old)), Some((new, _))) = (own.suit, typed.suit) {
        let new = if old.is_ascii() {
            new.name().into()
        } else {
            new.symbol().to_string()
        };
        terms = terms.replacen(old, &new, 1);
    }
    if let (Some(old), Some(new)) = (own.rank, typed.rank) {
        terms = terms.replacen(old, &new.to_lowercase(), 1);
    }
    let numbered = match (own.figure, typed.figure) {
        (Some(old), Some(new)) if old.contains('-') == new.contains('-') => {
            terms.replacen(old, new, 1)
        }
        _ => terms.clone(),
    };
    [numbered, terms]
}
