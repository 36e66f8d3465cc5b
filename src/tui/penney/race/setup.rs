//! A race that the engine accepts. Each change makes a new one or is refused, so the view always
//! has a good race to show.

use super::supply::Supply;
use crate::penney::race::{Ending, Race, Source};
use crate::text::span_of;
use crate::tui::shell::Complaint;

/// What may stand between two patterns.
const VERSUS: &str = "vs";

#[derive(Clone)]
pub(super) struct Setup {
    pub(super) supply: Supply,
    pub(super) ending: Ending,
    /// As the source spells them.
    pub(super) patterns: Vec<String>,
    pub(super) race: Race,
}

impl Setup {
    pub(super) fn new(
        supply: Supply,
        patterns: &[impl AsRef<str>],
        ending: Ending,
    ) -> Result<Self, Complaint> {
        let race = Race::new(supply.source.clone(), patterns, ending).map_err(Complaint::new)?;
        Ok(Self {
            supply,
            ending,
            patterns: race.patterns(),
            race,
        })
    }

    pub(super) fn with_ending(&self, ending: Ending) -> Result<Self, Complaint> {
        Self::new(self.supply.clone(), &self.patterns, ending)
    }

    pub(super) fn is_spelled_by(&self, supply: &Supply) -> bool {
        let reads = |pattern: &String| supply.source.read_pattern(pattern).is_ok();
        self.patterns.iter().all(reads)
    }

    /// Patterns that `supply` cannot spell give way to examples.
    pub(super) fn with_supply(&self, supply: Supply) -> Result<Self, Complaint> {
        let patterns = if self.is_spelled_by(&supply) {
            self.patterns.clone()
        } else {
            supply.examples()
        };
        Self::new(supply, &patterns, self.ending)
    }

    /// Puts the patterns of `text` in the place of pattern `at`, or after the last. No text
    /// removes it. Several patterns absorb the other rows that repeat them.
    pub(super) fn with_typed(&self, at: usize, text: &str) -> Result<Self, Complaint> {
        let typed = read_patterns(&self.supply.source, text)?;
        let stays = |pattern: &&String| typed.len() < 2 || !typed.contains(pattern);

        let above = self.patterns.iter().take(at).filter(stays);
        let below = self.patterns.iter().skip(at + 1).filter(stays);
        let patterns: Vec<_> = above.chain(&typed).chain(below).collect();

        Self::new(self.supply.clone(), &patterns, self.ending)
    }

    /// Whether the question is only how long one pattern takes.
    pub(super) fn is_a_wait(&self) -> bool {
        self.patterns.len() == 1 && self.has_waits()
    }

    /// Whether the time that a pattern takes alone bears on this race.
    pub(super) fn has_waits(&self) -> bool {
        self.supply.kind.is_endless() && self.ending == Ending::FirstMatch
    }

    pub(super) fn keeps_score(&self) -> bool {
        matches!(self.ending, Ending::MostIn(_))
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;".contains(c)
}

/// Whether the last of several patterns is still open, and shorter than the first.
pub(super) fn is_half_typed(text: &str) -> bool {
    let first = words(text).next().map(str::len);
    let last = words(text).last().map(str::len);
    last < first && !text.ends_with(is_separator)
}

/// Says where other symbols are to be had, if `word` has one that `source` lacks.
fn with_source_hint(mut complaint: Complaint, source: &Source, word: &str) -> Complaint {
    let is_lacking = |symbol: char| source.read_pattern(&symbol.to_string()).is_err();
    if word.chars().any(is_lacking) {
        complaint.message.push_str("; Esc, s for other symbols");
    }
    complaint
}

/// `HH HT` and `HH vs HT` are two patterns, where `H T H` and `red red black` are one.
fn read_patterns(source: &Source, text: &str) -> Result<Vec<String>, Complaint> {
    let mut patterns = Vec::new();
    let mut has_versus = false;
    for word in words(text) {
        match source.read_pattern(word) {
            _ if word == VERSUS && !patterns.is_empty() => has_versus = true,
            Ok(pattern) => patterns.push(pattern),
            Err(_) if VERSUS.starts_with(word) && !patterns.is_empty() => has_versus = true,
            Err(mistake) => {
                let complaint = mistake.shifted(span_of(word, text).start).into();
                return Err(with_source_hint(complaint, source, word));
            }
        }
    }

    let is_spelled_out = patterns.iter().all(|word| word.chars().count() == 1);
    if is_spelled_out && !has_versus && !patterns.is_empty() {
        patterns = vec![patterns.concat()];
    }
    Ok(patterns)
}
