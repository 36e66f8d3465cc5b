//! A race that the engine accepts. Each change makes a new one or is refused, so the view always
//! has a good race to show.

use super::choice::SourceChoice;
use crate::penney::race::{Ending, Race};
use crate::text::Mistake;

#[derive(Clone)]
pub struct Setup {
    pub choice: SourceChoice,
    pub ending: Ending,
    /// As the source spells them.
    pub patterns: Vec<String>,
    pub race: Race,
}

impl Setup {
    pub fn new(
        choice: SourceChoice,
        patterns: &[impl AsRef<str>],
        ending: Ending,
    ) -> Result<Self, Mistake> {
        let race = Race::new(choice.source.clone(), patterns, ending).map_err(Mistake::refusal)?;
        Ok(Self {
            choice,
            ending,
            patterns: race.patterns(),
            race,
        })
    }

    pub fn with_ending(&self, ending: Ending) -> Result<Self, Mistake> {
        Self::new(self.choice.clone(), &self.patterns, ending)
    }

    pub fn is_spelled_by(&self, choice: &SourceChoice) -> bool {
        let reads = |pattern: &String| choice.source.read_symbols(pattern).is_ok();
        self.patterns.iter().all(reads)
    }

    /// Patterns that `choice` cannot spell give way to examples.
    pub fn with_choice(&self, choice: SourceChoice) -> Result<Self, Mistake> {
        let patterns = if self.is_spelled_by(&choice) {
            self.patterns.clone()
        } else {
            choice.examples()
        };
        Self::new(choice, &patterns, self.ending)
    }

    /// Puts the patterns of `text` in the place of pattern `at`, or after the last. No text
    /// removes it. Several patterns absorb the other rows that repeat them.
    pub fn with_typed(&self, at: usize, text: &str) -> Result<Self, Mistake> {
        let typed = self
            .choice
            .source
            .read_patterns(text, "; Esc, s for other symbols")?;
        let stays = |pattern: &&String| typed.len() < 2 || !typed.contains(pattern);

        let above = self.patterns.iter().take(at).filter(stays);
        let below = self.patterns.iter().skip(at + 1).filter(stays);
        let patterns: Vec<_> = above.chain(&typed).chain(below).collect();

        Self::new(self.choice.clone(), &patterns, self.ending)
    }

    /// Whether the question is only how long one pattern takes.
    pub fn is_a_wait(&self) -> bool {
        self.patterns.len() == 1 && self.has_waits()
    }

    /// Whether the time that a pattern takes alone bears on this race.
    pub fn has_waits(&self) -> bool {
        self.choice.kind().is_endless() && self.ending == Ending::FirstMatch
    }

    pub fn keeps_score(&self) -> bool {
        matches!(self.ending, Ending::MostIn(_))
    }
}

/// Whether the last of several patterns is still open, and shorter than the first.
pub fn is_half_typed(text: &str) -> bool {
    let is_separator = |c: char| c.is_whitespace() || ",;".contains(c);
    let words = text.split(is_separator).filter(|word| !word.is_empty());
    let lengths: Vec<_> = words.map(str::len).collect();

    lengths.last() < lengths.first() && !text.ends_with(is_separator)
}
