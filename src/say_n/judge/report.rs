//! What the judge says about one case.

use std::collections::VecDeque;
use std::fmt;

use super::diagnosis::Diagnosis;
use super::symptom::Symptom;
use crate::text::{counted, escaped, is_invisible};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    RuntimeError,
}

impl Verdict {
    pub(crate) const ALL: [Self; 4] = [
        Self::Accepted,
        Self::WrongAnswer,
        Self::TimeLimit,
        Self::RuntimeError,
    ];
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::RuntimeError => "RE",
        })
    }
}

/// A verdict and its evidence. All the text is bounded, and safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Report {
    pub verdict: Verdict,
    pub reason: String,
    /// Lines such as `judge: 21 3` and `player: 0`; only the head and the tail of a long game.
    pub transcript: Vec<String>,
    /// The last lines of the program's standard error.
    pub stderr: String,
    /// The usual mistake that the fault was shown to be.
    pub diagnosis: Option<Diagnosis>,
    /// How Grant ended a game that he lost.
    pub last_word: Option<LastWord>,
    pub(super) symptom: Option<Symptom>,
    /// Grant's moves up to the first fault, without his last word.
    pub(super) grants_moves: Vec<u64>,
    /// What the contestant wrote in answer to the last of those.
    pub(super) last_line: Option<String>,
}

impl Report {
    /// Whether both have the same fault, or both have none. A named mistake is one fault, however
    /// it shows.
    pub(crate) fn has_fault_of(&self, other: &Self) -> bool {
        self.diagnosis == other.diagnosis
            && (self.diagnosis.is_some() || self.symptom == other.symptom)
    }

    /// The reason without its guess at the cause of a silence, once the cause is known.
    pub(crate) fn reason_beside_diagnosis(&self) -> &str {
        let is_explained = self.diagnosis.is_some() && self.symptom == Some(Symptom::Silence);
        match self.reason.split_once(": ") {
            Some((fact, _guess)) if is_explained => fact,
            _ => &self.reason,
        }
    }

    /// The fault in a few words, which hold for every case that has it.
    pub(crate) fn title(&self) -> &'static str {
        match (self.diagnosis, self.symptom) {
            (Some(diagnosis), _) => diagnosis.title(),
            (None, Some(symptom)) => symptom.title(),
            (None, None) => "no fault",
        }
    }
}

/// The number, N or more, with which Grant ends a game that he has lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LastWord {
    pub number: u64,
    /// Whether he could have played on.
    pub is_resignation: bool,
    /// Its index in the transcript.
    pub line: usize,
}

/// Who wrote a line of the transcript.
#[derive(Clone, Copy)]
pub(super) enum Speaker {
    Judge,
    Contestant,
}

impl fmt::Display for Speaker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Judge => "judge",
            Self::Contestant => "player",
        })
    }
}

/// The first and the latest lines of an exchange.
#[derive(Default)]
pub(super) struct Transcript {
    head: Vec<String>,
    left_out: u64,
    tail: VecDeque<String>,
}

impl Transcript {
    /// Long enough for a whole game up to the resignation, so that the first fault is always shown.
    const HEAD: usize = 14;
    const TAIL: usize = 6;
    const LONGEST_ENTRY: usize = 72;

    pub(super) fn record(&mut self, speaker: Speaker, line: &[u8]) {
        let entry = format!("{speaker}: {}", shown(line, Self::LONGEST_ENTRY));
        if self.head.len() < Self::HEAD {
            self.head.push(entry);
            return;
        }

        if self.tail.len() == Self::TAIL {
            self.tail.pop_front();
            self.left_out += 1;
        }
        self.tail.push_back(entry);
    }

    /// The index of the next line, in a game that fits in the head.
    pub(super) fn next_index(&self) -> usize {
        self.head.len()
    }

    pub(super) fn into_lines(self) -> Vec<String> {
        let mut lines = self.head;
        if self.left_out > 0 {
            lines.push(format!("... {} left out", counted(self.left_out, "line")));
        }
        lines.extend(self.tail);
        lines
    }
}

/// The first `longest` bytes of a program's line, with an escape for whatever would not show as it
/// is.
pub(super) fn shown(line: &[u8], longest: usize) -> String {
    let start = whole_characters(line, longest);

    let mut text = String::new();
    for chunk in start.utf8_chunks() {
        push_visibly(&mut text, chunk.valid());
        text.extend(chunk.invalid().escape_ascii().map(char::from));
    }

    if start.len() < line.len() {
        text.push_str("...");
    }
    text
}

/// The first `length` bytes, and the rest of any character that they would cut.
fn whole_characters(line: &[u8], length: usize) -> &[u8] {
    // A character has up to four bytes, and all but the first have the form 10xxxxxx.
    let is_continuation = |at: usize| line.get(at).is_some_and(|byte| byte >> 6 == 0b10);
    let end = (length..length + 4)
        .find(|&at| !is_continuation(at))
        .unwrap_or(length);

    &line[..end.min(line.len())]
}

fn push_visibly(text: &mut String, addition: &str) {
    for character in escaped(addition).chars() {
        if is_invisible(character) {
            text.extend(character.escape_unicode());
        } else {
            text.push(character);
        }
    }
}
