//! A place in the text of a claim.

use crate::bridge::claim::vocabulary::{self, Word};
use crate::text::{Mistake, Traced, escaped, quoted, span_of};

/// What ends a word, and is no part of the next.
const PUNCTUATION: &str = " ,;&/\n\r():<>=≤≥";

/// The text that is still to be read. A copy is a way to look ahead.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    text: &'a Traced,
    /// It never starts with a space.
    rest: &'a str,
    /// Whether a denial is in force, so that `nor` may stand for `or`.
    pub is_denying: bool,
}

impl<'a> Cursor<'a> {
    /// At the start of `text`, which may end as a sentence does.
    pub fn new(text: &'a Traced) -> Self {
        let whole = text.as_str().trim();
        let rest = whole.strip_suffix(['.', '?']).unwrap_or(whole).trim_end();
        Self {
            text,
            rest,
            is_denying: false,
        }
    }

    /// Back at the start of the text.
    pub fn at_start(self) -> Self {
        Self::new(self.text)
    }

    pub fn rest(self) -> &'a str {
        self.rest
    }

    pub fn is_at_end(self) -> bool {
        self.rest.is_empty()
    }

    /// Moves on, also past the hyphen of `five-card` or `7-loser`.
    pub fn advance(&mut self, bytes: usize) {
        let rest = &self.rest[bytes..];
        let next_word = rest
            .strip_prefix('-')
            .filter(|it| it.starts_with(char::is_alphabetic));
        self.rest = next_word.unwrap_or(rest).trim_start_matches(' ');
    }

    /// Takes the longest word that `pick` makes something of.
    pub fn take<T>(&mut self, pick: impl Fn(Word) -> Option<T>) -> Option<T> {
        let pick = |word| match pick(word) {
            None if word == Word::Nor && self.is_denying => pick(Word::Or),
            picked => picked,
        };
        let (picked, rest) = vocabulary::word_at(self.rest, pick)?;
        self.advance(self.rest.len() - rest.len());
        Some(picked)
    }

    pub fn eat(&mut self, wanted: Word) -> bool {
        self.eat_any(&[wanted])
    }

    pub fn eat_any(&mut self, wanted: &[Word]) -> bool {
        self.take(|word| wanted.contains(&word).then_some(()))
            .is_some()
    }

    /// The same as an option, for use with `?`.
    pub fn need(&mut self, wanted: Word) -> Option<()> {
        self.eat(wanted).then_some(())
    }

    pub fn sees(mut self, wanted: Word) -> bool {
        self.eat(wanted)
    }

    /// Takes one of the punctuation `marks`.
    pub fn eat_mark(&mut self, marks: &str) -> bool {
        let mark = self.rest.chars().next().filter(|&c| marks.contains(c));
        if let Some(mark) = mark {
            self.advance(mark.len_utf8());
        }
        mark.is_some()
    }

    /// The `not` or `no` that comes next, short of `no more than` and its like.
    pub fn next_denial(mut self) -> Option<Word> {
        self.eat(Word::Has);
        let word = self.take(|word| {
            matches!(
                word,
                Word::Not | Word::No | Word::Before(_) | Word::NoneLonger
            )
            .then_some(word)
        });
        word.filter(|word| matches!(word, Word::Not | Word::No))
    }

    /// The text up to the next space or punctuation.
    pub fn next_run(self) -> &'a str {
        let end = self.rest.find(|c| PUNCTUATION.contains(c));
        &self.rest[..end.unwrap_or(self.rest.len())]
    }

    /// Runs `read`, and stays put unless it finds something.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let found = read(&mut ahead)?;
        *self = ahead;
        Some(found)
    }

    /// What has been read since `start`.
    pub fn since(self, start: Self) -> &'a str {
        start.rest[..start.rest.len() - self.rest.len()].trim_end_matches([' ', '-'])
    }

    /// The text from the start of `first` to the end of `last`.
    pub fn spanning(self, first: &str, last: &str) -> &'a str {
        let whole = self.text.as_str();
        &whole[span_of(first, whole).start..span_of(last, whole).end]
    }

    pub fn between(self, first: &str, second: &str) -> &'a str {
        self.spanning(&first[first.len()..], &second[..0])
    }

    /// A mistake whose message is `part` and then what is said `of` it.
    pub fn wrong(self, part: &str, of: impl AsRef<str>) -> Mistake {
        self.mistake(part, format!("{} {}", quoted(part), of.as_ref()))
    }

    pub fn mistake(self, part: &str, message: impl ToString) -> Mistake {
        self.text.mistake(part, message)
    }

    /// The refusal of a `part` that has two meanings, each given as a claim would have it.
    pub fn two_ways(self, part: &str, one: &str, other: &str) -> Mistake {
        let [one, other] = [one, other].map(escaped);
        self.wrong(
            part,
            format!("can be read two ways: write `{one}` or `{other}`"),
        )
    }

    /// The advice for a word among the next few that players use loosely, which is then the likeliest
    /// reason why the text does not read.
    pub fn vague_word_ahead(mut self) -> Option<Mistake> {
        const WORDS_AHEAD: usize = 5;

        let vague = |word| match word {
            Word::Vague(advice) => Some(advice),
            _ => None,
        };
        for _ in 0..WORDS_AHEAD {
            let start = self;
            if let Some(advice) = self.take(vague) {
                return Some(self.wrong(self.since(start), format!("is not a term: {advice}")));
            }
            // A word that is not known at all is the earlier mistake.
            self.take(Some)?;
        }
        None
    }

    /// The next word, or else the next mark.
    pub fn found(self) -> &'a str {
        let first_character = self.rest.chars().next().map_or(0, char::len_utf8);
        &self.rest[..self.next_run().len().max(first_character)]
    }

    /// What is wrong with the next words themselves, if they are vague or misspelled.
    pub fn bad_word_ahead(self) -> Option<Mistake> {
        self.vague_word_ahead().or_else(|| {
            let word = vocabulary::nearest(self.found())?;
            Some(self.wrong(
                self.found(),
                format!("is not a term: did you mean `{word}`?"),
            ))
        })
    }

    /// The mistake of finding the next word where `expected` must come.
    pub fn expecting(self, expected: &str) -> Mistake {
        self.bad_word_ahead().unwrap_or_else(|| {
            let place = match self.found() {
                "" => "at the end".into(),
                found => format!("in place of {}", quoted(found)),
            };
            self.mistake(self.found(), format!("expected {expected} {place}"))
        })
    }
}

/// Takes the longest word that fits a pattern, and gives a value from it.
macro_rules! take {
    ($cursor:expr, $pattern:pat => $value:expr) => {
        $cursor.take(|word| match word {
            $pattern => Some($value),
            _ => None,
        })
    };
}
pub(crate) use take;
