//! Every word that a claim may have. The reader, its "did you mean", the help and completion all
//! use this one table.
//!
//! Only two kinds of word are passed over: [`Word::Asking`] before a claim, and [`Word::AtAll`] after
//! a term. Any other is read for its meaning where it stands, or refused.

use std::sync::LazyLock;

use super::{Comparison, Measure, Subject, Suits};
use crate::bridge::{Rank, Seat, Suit, Who};

/// What a word or a phrase means. One spelling may have several meanings, which its place tells
/// apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Party(Quorum, &'static [Subject]),
    Has,
    /// The `is` of "the king is singleton", whose subject is no player.
    Is,
    /// The start of a question, which says nothing.
    Asking,
    /// It only stresses the term before it.
    AtAll,
    /// Of two hands, or of two suits.
    Together,
    /// Of the two hands of this side.
    Among(Who),
    Each,

    And,
    But,
    /// Players write it for "and", and also for "or".
    Stroke,
    Or,
    /// "Or", once something has been denied.
    Nor,
    With,
    Not,
    No,
    Either,

    Number(u8),
    AndAHalf,
    /// A word before a number.
    Before(Limit),
    /// A word after a number, or after what it counts.
    After(Limit),
    /// A limit that goes as often before its number as after it.
    EitherEnd,
    /// A limit that may follow what it counts, as in `spades >= 5`.
    Sign,
    OrBetter,
    Between,
    To,
    All,

    A,
    Any,
    The,
    Another,
    In,
    Of,
    Overall,
    /// It makes a term one player's, as in "a 7-loser hand".
    Hand,

    Suit(Suit),
    /// One suit of several.
    OneOf(Suits),
    /// Two suits, or all four.
    Several(&'static [Suit]),
    Support,
    Card,
    Cards,
    Short(u8),
    Shorts(u8),
    Balanced,
    Unbalanced,
    SemiBalanced,
    AnyOrder,
    SuitOrder,
    Shape,
    TwoLongest,
    EitherWay,
    Longest,
    NoneLonger,
    /// With whether the longer suit comes second.
    Compared(Comparison, bool),
    More,
    Fewer,
    Than,

    Fit,
    DoubleFit,
    Split,

    Measure(Measure),
    Rank(Rank),
    Ranks(Rank),
    Honours,
    Top,
    Yarborough,
    Stopper,
    RuleOf,

    Opens,
    Passes,
    PassedHand,
    Notrump,

    /// A word that players use in more than one way, with what to write in its place.
    Vague(&'static str),
}

/// How many of some subjects must meet the terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quorum {
    Any,
    All,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Exactly,
    AtLeast,
    AtMost,
    Above,
    Below,
}

/// A meaning, its spellings with the usual one first, and an example for the help.
type WordEntry = (Word, &'static str, &'static str);

const NORTH: Subject = Subject::One(Who::of_seat(Seat::North));
const EAST: Subject = Subject::One(Who::of_seat(Seat::East));
const SOUTH: Subject = Subject::One(Who::of_seat(Seat::South));
const WEST: Subject = Subject::One(Who::of_seat(Seat::West));
const WE: Subject = Subject::One(Who::NORTH_SOUTH);
const THEY: Subject = Subject::One(Who::EAST_WEST);

const fn party(subject: &'static [Subject]) -> Word {
    Word::Party(Quorum::Any, subject)
}

/// By heading. A space in a spelling also stands for a hyphen.
#[rustfmt::skip]
const VOCABULARY: [(&str, &[WordEntry]); 9] = [
    ("Who", &[
        (party(&[SOUTH]), "south|s|me|i|my hand|you|declarer", "I have 12+"),
        (party(&[NORTH]), "north|n|partner|my partner|pard|dummy", "partner: 3+ spades"),
        (party(&[WEST]), "west|w|lho|left hand opponent", "LHO has ♠K"),
        (party(&[EAST]), "east|e|rho|right hand opponent", "E or W: void"),
        (party(&[WE]), "north-south|north south|ns|n s|n/s|we|us|our side", "we have 25+"),
        (party(&[THEY]), "east-west|east west|ew|e w|e/w|they|them|opponents|the opponents|opps|defenders|the defenders|their side", "EW: 9+ hearts"),
        (party(&[Subject::AnySeat]), "someone|somebody|anyone|anybody|any|any player|any seat|any hand|some player|a player|at least one player|one of the players", "someone has a void"),
        (party(&[Subject::EachSeat]), "everyone|everybody|each|each player|each seat|each hand|every player|every hand|all four players|all four hands|all players", "each: 1 ace"),
        (party(&[Subject::EitherSide]), "either side|either|some side|at least one side", "either side: 26+"),
        (party(&[EAST, WEST]), "either opponent|an opponent|either defender|a defender|one opponent|one of the opponents", ""),
        (party(&[NORTH, SOUTH]), "one of us|either of us", ""),
        (Word::Party(Quorum::All, &[EAST, WEST]), "both opponents|each opponent|both defenders|each defender", ""),
        (Word::Party(Quorum::All, &[NORTH, SOUTH]), "both of us|each of us|we both|we each|we are both", ""),
        (Word::Party(Quorum::All, &[WE, THEY]), "both sides|each side", ""),
        (Word::Party(Quorum::None, &[Subject::AnySeat]), "nobody|no one|no player", "nobody has 12+"),
        (Word::Party(Quorum::None, &[EAST, WEST]), "neither opponent|neither defender", ""),
        (Word::Party(Quorum::None, &[Subject::EitherSide]), "neither side", ""),
        (Word::Has, "has|have|holds|hold|is|am|are|has got|have got|get|gets|receive|receives|had|held|started with|starts with|start with|is dealt|was dealt|are dealt|were dealt|'m|'re|'ve|'ve got|to have", ""),
        (Word::Is, "is|are", ""),
        (Word::Asking, "what are the odds|what is the chance|what's the chance|what are the chances|the chance|chance|the odds|odds|the probability|probability|how often|how often do|how often does", ""),
        (Word::Asking, "that|of|being dealt|getting|holding", ""),
        (Word::AtAll, "at all", ""),
        (Word::Together, "together|combined|between the two hands", "25+ combined"),
        (Word::Among(Who::NORTH_SOUTH), "between us", "8 spades between us"),
        (Word::Among(Who::EAST_WEST), "between them", ""),
        (Word::Each, "each|both|every|each of|both of", ""),
    ]),
    ("Numbers", &[
        (Word::To, "to", "15-17"),
        (Word::Before(Limit::AtLeast), "at least|min|minimum|minimum of|a minimum of|no fewer than|no less than|>=|≥", "at least two aces"),
        (Word::Before(Limit::AtMost), "at most|max|maximum|maximum of|a maximum of|up to|no more than|<=|≤", "at most 7 losers"),
        (Word::Before(Limit::Above), "more than|over|above|longer than|>", "more than 20"),
        (Word::Before(Limit::Below), "fewer than|less than|under|below|shorter than|<", "fewer than 3 clubs"),
        (Word::Before(Limit::Exactly), "exactly|precisely|just|only|==|=", ""),
        (Word::After(Limit::AtLeast), "or more|or longer|or higher|and up|plus|min|minimum|at least|+", "26+"),
        (Word::After(Limit::AtMost), "or fewer|or less|or shorter|or lower|max|maximum|at most", ""),
        (Word::After(Limit::Exactly), "exactly", ""),
        (Word::EitherEnd, "min|minimum|max|maximum", ""),
        (Word::Sign, "<|>|=|==|<=|>=|≤|≥", ""),
        (Word::OrBetter, "or better", ""),
        (Word::Between, "between|from", ""),
        (Word::All, "all|all of", "all 4 aces"),
        (Word::AndAHalf, "and a half|1/2|½|half a|half", ""),
        (Word::Number(0), "zero|none", ""), (Word::Number(1), "one", ""), (Word::Number(2), "two", ""),
        (Word::Number(3), "three", ""), (Word::Number(4), "four", ""), (Word::Number(5), "five", ""),
        (Word::Number(6), "six", ""), (Word::Number(7), "seven", ""), (Word::Number(8), "eight", ""),
        (Word::Number(9), "nine", ""), (Word::Number(10), "ten", ""), (Word::Number(11), "eleven", ""),
        (Word::Number(12), "twelve", ""), (Word::Number(13), "thirteen", ""), (Word::Number(14), "fourteen", ""),
        (Word::Number(15), "fifteen", ""), (Word::Number(16), "sixteen", ""), (Word::Number(17), "seventeen", ""),
        (Word::Number(18), "eighteen", ""), (Word::Number(19), "nineteen", ""), (Word::Number(20), "twenty", ""),
        (Word::Number(30), "thirty", ""),
    ]),
    ("Strength", &[
        (Word::Measure(Measure::Points), "points|point|hcp|hcps|pts|pt|high card points|high card point|count", "5+ points in spades"),
        (Word::Measure(Measure::TotalPoints), "total points|total point|tp", "13+ total points"),
        (Word::Measure(Measure::SupportPoints), "support points|support point|dummy points", "10-12 support points"),
        (Word::Measure(Measure::Controls), "controls|control", "5 controls"),
        (Word::Measure(Measure::Losers), "losers|loser|losing tricks|ltc", "0-7 losers"),
        (Word::Measure(Measure::QuickTricks), "quick tricks|quick trick|qt|qts", "2.5 quick tricks"),
        (Word::Measure(Measure::StoppedSuits), "suits stopped|suit stopped|stopped suits", "3+ suits stopped"),
        (Word::Stopper, "stopper|stoppers|stop|stops|stopped", "stopper in hearts"),
        (Word::RuleOf, "rule of|enough for the rule of|meets the rule of", "rule of 20"),
        (Word::Yarborough, "yarborough", "yarborough"),
    ]),
    ("Lengths", &[
        (Word::Suit(Suit::Spades), "spades|spade|s|♠|♤|♠s", "5+ spades"),
        (Word::Suit(Suit::Hearts), "hearts|heart|h|♥|♡|❤|♥s", "4 spades or hearts"),
        (Word::Suit(Suit::Diamonds), "diamonds|diamond|d|♦|♢|♦s", ""),
        (Word::Suit(Suit::Clubs), "clubs|club|c|♣|♧|♣s", ""),
        (Word::OneOf(Suits::All), "suit", "6-card suit"),
        (Word::OneOf(Suits::Majors), "major|major suit", "4 in a major"),
        (Word::OneOf(Suits::Minors), "minor|minor suit", ""),
        (Word::Several(&[Suit::Spades, Suit::Hearts]), "majors|major suits", "both majors"),
        (Word::Several(&[Suit::Diamonds, Suit::Clubs]), "minors|minor suits", ""),
        (Word::Several(&[Suit::Hearts, Suit::Diamonds]), "red suits|reds", ""),
        (Word::Several(&[Suit::Spades, Suit::Clubs]), "black suits|blacks", ""),
        (Word::Several(&Suit::ALL), "suits|four suits|4 suits", ""),
        (Word::Another, "another|a second|second|a side|side|an outside|outside|any other|some other|the other|a different", "5 spades and 4 in another suit"),
        (Word::Support, "support|support for", "3-card spade support"),
        (Word::Card, "card", ""),
        (Word::Cards, "cards", ""),
        (Word::Short(0), "void", "void"),
        (Word::Short(1), "singleton|stiff|bare", "singleton in clubs"),
        (Word::Short(2), "doubleton", ""),
        (Word::Shorts(0), "voids", ""), (Word::Shorts(1), "singletons", ""),
        (Word::Shorts(2), "doubletons", "two doubletons"),
        (Word::Longest, "longest|longest suit", "spades longest"),
        (Word::NoneLonger, "no suit longer than", ""),
        (Word::Compared(Comparison::Longer, false), "longer than|>", "spades longer than hearts"),
        (Word::Compared(Comparison::Longer, true), "shorter than|<", ""),
        (Word::Compared(Comparison::AtLeastAsLong, false), "at least as long as|no shorter than|>=|≥", ""),
        (Word::Compared(Comparison::AtLeastAsLong, true), "no longer than|<=|≤", ""),
        (Word::Compared(Comparison::Equal, false), "the same length as|equal to|==|=", ""),
        (Word::More, "more|longer", ""), (Word::Fewer, "fewer|less|shorter", ""), (Word::Than, "than", ""),
    ]),
    ("Shape", &[
        (Word::Balanced, "balanced|bal", "balanced"),
        (Word::SemiBalanced, "semi-balanced|semi balanced|semibalanced|semi bal", "semi-balanced"),
        (Word::Unbalanced, "unbalanced|unbal", ""),
        (Word::AnyOrder, "in any order|in any suit order", "5-4-3-1"),
        (Word::SuitOrder, "in ♠♥♦♣ order|in shdc order|in suit order|in that order|in order", "5=4=3=1"),
        (Word::Shape, "shape|distribution|pattern", "(54)22"),
        (Word::TwoLongest, "in the two longest suits|two suiter", "5-5 or better"),
        (Word::EitherWay, "either way round|either way around|either way", "5-4 in the majors"),
        (Word::Hand, "hand", ""),
    ]),
    ("Sides", &[
        (Word::Fit, "fit", "4-4 fit in a major"),
        (Word::DoubleFit, "double fit", "double fit"),
        (Word::Split, "split|splits|break|breaks|breaking|divide|divided", "EW: 3-2 spades"),
    ]),
    ("Cards", &[
        (Word::The, "the", "♠K"),
        (Word::Rank(Rank::Ace), "ace", "the ace of clubs"), (Word::Ranks(Rank::Ace), "aces", "no aces"),
        (Word::Rank(Rank::King), "king", "singleton king"), (Word::Ranks(Rank::King), "kings", ""),
        (Word::Rank(Rank::Queen), "queen", "♠Qxx"), (Word::Ranks(Rank::Queen), "queens", ""),
        (Word::Rank(Rank::Jack), "jack|knave", ""), (Word::Ranks(Rank::Jack), "jacks|knaves", ""),
        (Word::Rank(Rank::Ten), "ten", ""), (Word::Ranks(Rank::Ten), "tens", ""),
        (Word::Of, "of|out of", "2+ of ♥AKQ"),
        (Word::Top, "top", "2 of the top 3 in spades"),
        (Word::Honours, "honours|honour|honors|honor", "4 honours in hearts"),
        (Word::Overall, "overall|in total|in the whole hand|in the hand|altogether", ""),
    ]),
    ("Calls", &[
        (Word::Opens, "opens|open|opened", "opens 1NT or 2NT"),
        (Word::Passes, "passes|pass|passed", "passes"),
        (Word::PassedHand, "passed hand", "passed hand"),
        (Word::Notrump, "notrump|notrumps|no trump|no trumps|nt", ""),
    ]),
    ("Joining", &[
        (Word::And, "and|&", "12+ and 5 spades"),
        (Word::But, "but", ""), (Word::Stroke, "/", ""),
        (Word::Or, "or", "15-17, 4 hearts or 4 spades"),
        (Word::Nor, "nor", ""),
        (Word::With, "with|including|headed by|to the", "12+ or 11 with a 5-card suit"),
        (Word::Not, "not|does not|doesn't|do not|don't|isn't|hasn't|haven't", "not (12+ balanced)"),
        (Word::No, "no|neither|without|lacks|lacking", "S: 5 spades; N: no void"),
        (Word::Either, "either", ""),
        (Word::A, "a|an|any|some|either", ""),
        (Word::Any, "any", ""),
        (Word::In, "in", ""),
        (Word::Vague("deny the first too, as in neither 4 hearts nor 4 spades"), "nor", ""),
        (Word::Vague("write 4333 or balanced"), "flat|square", ""),
        (Word::Vague("give its lengths, as in 5-5 or better"), "two suiter|two suited|three suiter|three suited|one suiter|single suited", ""),
        (Word::Vague("give its length, as in 5+ hearts or 0-1 clubs"), "long|short|shortage|shortness", ""),
        (Word::Vague("give its cards, as in 2+ of the top 3 in hearts"), "good|solid|decent", ""),
        (Word::Vague("give the points, as in 12+ or NS: 25+"), "opening|opener|game|slam|weak|strong|invitational|values", ""),
        (Word::Vague("say what is held, as in 3 aces or no ♠A"), "missing", ""),
        (Word::Vague("give the holding, as in ♠xxx"), "small|low", ""),
        (Word::Vague("name the cards, as in 2 of ♠AK ♥A ♦A ♣A"), "keycard|keycards|key card|key cards|red|black", ""),
        (Word::Vague("name each case, as in spades split 4-1 or 5-0"), "worse|badly|evenly", ""),
        (Word::Vague("name each case, as in (4 hearts, not 4 spades) or (4 spades, not 4 hearts)"), "both", ""),
        (Word::Vague("name the suit, as in spades split 3-2"), "trumps|trump", ""),
        (Word::Vague("write total points for length, or support points for shortness"), "distribution points|distributional points|length points", ""),
        (Word::Vague("write each: passes"), "passed out", ""),
        (Word::Vague("list how the cards lie with bridge holdings, or in the Suit view"), "drop|drops|falls", ""),
        (Word::Vague("say who has the card, as in W: ♠K"), "onside|offside|finesse", ""),
        (Word::Vague("give what is known as a fact, with --given or in a seat's field"), "given|if|when|assuming|opposite", ""),
        (Word::Vague("write as in opens 1NT, or give what the call shows"), "nt|notrump|notrumps|no trump|no trumps|bids|bid|overcalls|responds", ""),
    ]),
];

/// Every spelling with its meaning, the usual spellings first.
static SPELLINGS: LazyLock<Vec<(&str, Word)>> = LazyLock::new(|| {
    let mut all = Vec::new();
    for &(word, spellings, _) in VOCABULARY.iter().flat_map(|(_, entries)| *entries) {
        all.extend(
            spellings
                .split('|')
                .enumerate()
                .map(|(rank, it)| (rank, it, word)),
        );
    }
    all.sort_by_key(|&(rank, ..)| rank);
    all.into_iter().map(|(_, it, word)| (it, word)).collect()
});

/// The other spellings that have just the meanings of the longest one at the start of `text`, and the
/// text after it.
#[cfg(test)]
pub fn synonyms_at(text: &str) -> Option<(Vec<&'static str>, &str)> {
    let meanings = |spelling: &str| {
        let entries = SPELLINGS.iter().filter(|it| it.0 == spelling);
        Vec::from_iter(entries.map(|it| format!("{:?}", it.1)))
    };
    let starts = SPELLINGS
        .iter()
        .filter_map(|it| Some((it, after(it.0, text)?)));
    let (&(own, word), rest) = starts.min_by_key(|(_, rest)| rest.len())?;

    let sorted = |spelling| std::collections::BTreeSet::from_iter(meanings(spelling));
    let others = SPELLINGS.iter().filter(|it| it.1 == word && it.0 != own);
    let alike = others.filter(|it| sorted(it.0) == sorted(own));
    Some((alike.map(|it| it.0).collect(), rest))
}

/// The spellings that are worth suggesting.
fn useful_spellings() -> impl Iterator<Item = &'static str> {
    let useful = SPELLINGS
        .iter()
        .filter(|(_, word)| !matches!(word, Word::Vague(_)));
    useful.map(|&(spelling, _)| spelling)
}

/// What `pick` makes of the longest word that `text` starts with, and the text after it.
pub fn word_at<T>(text: &str, pick: impl Fn(Word) -> Option<T>) -> Option<(T, &str)> {
    static BY_FIRST_BYTE: LazyLock<Vec<Vec<(&str, Word)>>> = LazyLock::new(|| {
        let mut lists = vec![Vec::new(); 256];
        for &(spelling, word) in SPELLINGS.iter() {
            lists[usize::from(spelling.as_bytes()[0])].push((spelling, word));
        }
        lists
    });

    let first = text.bytes().next()?.to_ascii_lowercase();
    let candidates = BY_FIRST_BYTE[usize::from(first)].iter();
    let found =
        candidates.filter_map(|&(spelling, word)| Some((pick(word)?, after(spelling, text)?)));
    found.min_by_key(|(_, rest)| rest.len())
}

/// The rest of `text`, if it starts with the whole of `spelling` in any case.
fn after<'a>(spelling: &str, mut text: &'a str) -> Option<&'a str> {
    for (place, part) in spelling.split(' ').enumerate() {
        if place > 0 {
            text = text.strip_prefix([' ', '-'])?.trim_start_matches(' ');
        }
        let (start, rest) = text.split_at_checked(part.len())?;
        text = start.eq_ignore_ascii_case(part).then_some(rest)?;
    }

    let runs_on = spelling.ends_with(char::is_alphabetic) && text.starts_with(char::is_alphabetic);
    (!runs_on).then_some(text)
}

/// The word of the vocabulary that `typed` is most likely a slip for.
pub fn nearest(typed: &str) -> Option<&'static str> {
    let typed = typed.to_lowercase();
    let allowed = (typed.chars().count() / 4).min(2);

    let parts = useful_spellings().flat_map(|it| it.split(' ').filter(|part| part.len() > 4));
    let words = useful_spellings().chain(parts);
    let distances = words.map(|word| (strsim::osa_distance(&typed, word), word));
    let (distance, word) = distances.min_by_key(|&(distance, _)| distance)?;
    (1..=allowed).contains(&distance).then_some(word)
}

/// The endings that would finish the last word or phrase of `typed`, the likeliest first.
pub fn completions(typed: &str) -> Vec<&'static str> {
    const LONGEST_PHRASE: usize = 32;

    let is_word_start = |&at: &usize| {
        typed.is_char_boundary(at)
            && !typed[..at].ends_with(|c: char| c.is_alphabetic() || Suit::marked(c).is_some())
    };
    let starts = (typed.len().saturating_sub(LONGEST_PHRASE)..typed.len()).filter(is_word_start);

    let mut endings = Vec::new();
    for start in starts
        .map(|at| &typed[at..])
        .filter(|start| start.len() > 1)
    {
        if useful_spellings().any(|it| it.eq_ignore_ascii_case(start.trim_end())) {
            // A word that is whole may well be all that is meant.
            break;
        }
        for spelling in useful_spellings() {
            if let Some((begun, ending)) = spelling.split_at_checked(start.len())
                && begun.eq_ignore_ascii_case(start)
                && !endings.contains(&ending)
            {
                endings.push(ending);
            }
        }
    }
    endings
}

/// Examples of the words, by heading.
pub fn examples() -> impl Iterator<Item = (&'static str, Vec<&'static str>)> {
    VOCABULARY.into_iter().map(|(heading, entries)| {
        let examples = entries.iter().map(|&(_, _, example)| example);
        (heading, examples.filter(|it| !it.is_empty()).collect())
    })
}

/// The seat or side that a player calls `name`, such as `N`, `partner` or `we`.
pub fn who_is(name: &str) -> Option<Who> {
    let who = |word| match word {
        Word::Party(Quorum::Any, [Subject::One(who)]) => Some(*who),
        _ => None,
    };
    match word_at(name.trim(), who) {
        Some((who, "")) if name.trim() != "WE" => Some(who),
        _ => Who::named(name),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bridge::Claim;

    #[test]
    fn every_example_is_a_claim() {
        for example in examples().flat_map(|(_, examples)| examples) {
            assert_eq!(Claim::read(example).err(), None, "{example}");
        }
    }

    #[test]
    fn a_word_or_a_phrase_is_completed() {
        assert_eq!(completions("15-17 Ba")[0], "lanced");
        assert_eq!(completions("2 quick t")[0], "ricks");
        for finished in [
            "15-17 bal",
            "5 spades",
            "5 spades ",
            "b",
            "♠AK",
            "SAK",
            "12",
        ] {
            assert_eq!(completions(finished), [""; 0], "{finished}");
        }
    }

    #[test]
    fn we_are_north_and_south() {
        assert_eq!(who_is("we"), Some(Who::NORTH_SOUTH));
        assert_eq!(who_is("W-E"), Some(Who::EAST_WEST));
        assert_eq!(who_is("WE"), None);
    }
}
