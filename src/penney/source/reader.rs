//! Reading patterns in a source's symbols.

use super::symbols;
use crate::penney::limits::LONGEST_IN_A_RACE;
use crate::penney::pattern::{Colour, Symbol, is_separator, is_versus, read_word};
use crate::text::{Mistake, Traced, quoted, shortened, span_of};

const NOT_COLOURS: &str = "has a symbol that a coin or deck lacks: use H and T, R and B, or 1 and 0, \
                           or race on a die or on symbols";

/// Each method reads a slice of `text`.
pub struct SourceReader<'a> {
    pub letters: &'a [char],
    /// Whether every spelling of red and black stands for the letters.
    pub are_colours: bool,
    pub text: &'a Traced,
    pub other_sources: &'a str,
}

impl<'a> SourceReader<'a> {
    pub fn patterns(&self) -> Result<Vec<String>, Mistake> {
        let sides = self.sides()?;

        let mut patterns = Vec::new();
        for side in &sides {
            let mut found = Vec::new();
            for line in side.split(['\n', '\r']) {
                found.extend(self.line(line)?);
            }
            self.check_joining_words(side)?;

            // Single symbols are players only if they differ, and `vs` does not part the players.
            let has_repeat = (1..found.len()).any(|at| found[..at].contains(&found[at]));
            if are_single(&found) && (has_repeat || sides.len() > 1) {
                found = vec![found.concat()];
            }
            patterns.extend(
                found
                    .iter()
                    .map(|pattern| symbols::spell(self.letters, pattern)),
            );
        }
        Ok(patterns)
    }

    /// The text, cut at each `vs` that follows a pattern.
    fn sides(&self) -> Result<Vec<&'a str>, Mistake> {
        let whole = self.text.as_str();
        let mut sides = Vec::new();
        let mut start = 0;
        let mut has_pattern = false;
        let mut last_versus = None;

        for word in words(whole) {
            let is_cut = has_pattern && self.parts_patterns(word);
            if is_cut {
                let span = span_of(word, whole);
                sides.push(&whole[start..span.start]);
                start = span.end;
            }
            has_pattern = !is_cut;
            last_versus = is_cut.then_some(word);
        }

        if let Some(word) = last_versus {
            let message = format!("a pattern must follow {}", quoted(word));
            return Err(self.text.mistake(word, message));
        }
        sides.push(&whole[start..]);
        Ok(sides)
    }

    fn parts_patterns(&self, word: &str) -> bool {
        if is_joining(word) {
            // The `and` of `red, red and black` parts nothing.
            !word.eq_ignore_ascii_case("and") && self.pattern(word).is_err()
        } else {
            is_versus(word)
        }
    }

    /// Refuses `CAT AND DOG`, but not `L O V E`.
    fn check_joining_words(&self, side: &str) -> Result<(), Mistake> {
        let words: Vec<_> = words(side).collect();
        if words.len() > 3 && words.iter().all(|word| word.len() == 1) {
            return Ok(());
        }

        for three in words.windows(3) {
            let word = three[1];
            if is_joining(word) {
                let (before, after) = (shortened(three[0]), shortened(three[2]));
                let message = format!(
                    "`{word}` may join two patterns, or be one: write `{before} vs {after}`, or \
                     `{before} vs {word} vs {after}`"
                );
                return Err(self.text.mistake(word, message));
            }
        }
        Ok(())
    }

    fn line(&self, line: &str) -> Result<Vec<Vec<Symbol>>, Mistake> {
        let words: Vec<_> = words(line).collect();
        let patterns = words.iter().map(|word| self.word(word));
        let patterns = patterns.collect::<Result<Vec<_>, _>>()?;
        if !are_single(&patterns) {
            return Ok(patterns);
        }

        // `H T H, T T H` is parted in two ways.
        let gap =
            |pair: &[&str]| line[span_of(pair[0], line).end..span_of(pair[1], line).start].trim();
        let gaps: Vec<_> = words.windows(2).map(gap).collect();
        if gaps.iter().any(|gap| *gap != gaps[0]) {
            return Err(self.one_or_several(line.trim(), &patterns.concat()));
        }
        Ok(vec![patterns.concat()])
    }

    /// `H-H-T` is a pattern, but the dash of `HHT-THH` may stand for `vs`.
    fn word(&self, word: &str) -> Result<Vec<Symbol>, Mistake> {
        let pattern = self.pattern(word)?;
        let is_long = |part: &str| self.symbols(part).is_ok_and(|symbols| symbols.len() > 1);
        if word.contains('-') && word.split('-').all(is_long) {
            return Err(self.one_or_several(word, &pattern));
        }
        Ok(pattern)
    }

    fn one_or_several(&self, part: &str, as_one: &[Symbol]) -> Mistake {
        let message = format!(
            "{} may be one pattern or several: write {} for one, or put `vs` between them",
            quoted(part),
            quoted(&symbols::spell(self.letters, as_one))
        );
        self.text.mistake(part, message)
    }

    pub fn pattern(&self, part: &str) -> Result<Vec<Symbol>, Mistake> {
        let mut pattern = Vec::new();
        for word in part.split(is_separator) {
            pattern.extend(self.symbols(word)?);
        }

        match pattern.len() {
            1..=LONGEST_IN_A_RACE => Ok(pattern),
            length => Err(Mistake::refusal(format!(
                "a pattern has from 1 to {LONGEST_IN_A_RACE} symbols, not {length}"
            ))),
        }
    }

    /// The symbols of a word that has no separators.
    fn symbols(&self, word: &str) -> Result<Vec<Symbol>, Mistake> {
        if !self.are_colours {
            let characters = word.matches(|_| true);
            return characters.map(|typed| self.letter(typed)).collect();
        }

        let colours = read_word(word)
            .ok_or_else(|| self.lacking(word, format!("{} {NOT_COLOURS}", quoted(word))))?;
        Ok(colours.into_iter().map(Colour::symbol).collect())
    }

    fn letter(&self, typed: &str) -> Result<Symbol, Mistake> {
        let letters = self.letters;
        let capital = typed.to_ascii_uppercase();
        let symbol = letters.iter().position(|&it| capital.starts_with(it));

        symbol.ok_or_else(|| {
            let message = format!(
                "the source lacks the symbol {}: it has {}",
                quoted(typed),
                symbols::with_ranges(letters)
            );
            self.lacking(typed, message)
        })
    }

    fn lacking(&self, part: &str, message: String) -> Mistake {
        self.text.mistake(part, message + self.other_sources)
    }
}

/// Whether `word` may join two patterns, although a source of letters may well spell it as one.
fn is_joining(word: &str) -> bool {
    ["v", "and", "or"]
        .iter()
        .any(|joining| word.eq_ignore_ascii_case(joining))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",;".contains(c))
        .filter(|word| !word.chars().all(is_separator))
}

/// Whether there are patterns, and each is one symbol.
fn are_single(patterns: &[Vec<Symbol>]) -> bool {
    !patterns.is_empty() && patterns.iter().all(|pattern| pattern.len() == 1)
}
