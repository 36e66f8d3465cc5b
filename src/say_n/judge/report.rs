//! What the judge says about one case.

use std::collections::VecDeque;
use std::fmt;

use super::java;
use super::usage::{Limits, Usage};
use crate::say_n::Game;
use crate::text::{counted, escaped, is_invisible};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
}

impl Verdict {
    pub const ALL: [Self; 5] = [
        Self::Accepted,
        Self::WrongAnswer,
        Self::TimeLimit,
        Self::MemoryLimit,
        Self::RuntimeError,
    ];
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::RuntimeError => "RE",
        })
    }
}

/// A fault without the numbers of its case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    NoNumber,
    IllegalMove,
    LosingMove,
    EarlyExit,
    OutputAfterEnd,
    Slow,
    Silence,
    NoNewline,
    ClosedOutput,
    NoExit,
    TooMuchMemory,
    CrashAtStart,
    Crash,
    CrashAfterEnd,
}

impl Symptom {
    pub fn verdict(self) -> Verdict {
        match self {
            Self::NoNumber
            | Self::IllegalMove
            | Self::LosingMove
            | Self::EarlyExit
            | Self::OutputAfterEnd => Verdict::WrongAnswer,
            Self::Slow | Self::Silence | Self::NoNewline | Self::ClosedOutput | Self::NoExit => {
                Verdict::TimeLimit
            }
            Self::TooMuchMemory => Verdict::MemoryLimit,
            Self::CrashAtStart | Self::Crash | Self::CrashAfterEnd => Verdict::RuntimeError,
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::NoNumber => "a line that is not a move",
            Self::IllegalMove => "an illegal move",
            Self::LosingMove => "a losing move",
            Self::EarlyExit => "an exit before the end of the game",
            Self::OutputAfterEnd => "output after the end of the game",
            Self::Slow => "a slow program",
            Self::Silence => "no move in time",
            Self::NoNewline => "a move without its newline",
            Self::ClosedOutput => "a closed standard output",
            Self::NoExit => "no exit after the end of the game",
            Self::TooMuchMemory => "too much memory",
            Self::CrashAtStart => "a crash before the first move",
            Self::Crash => "a crash during the game",
            Self::CrashAfterEnd => "a crash after the end of the game",
        }
    }
}

/// A mistake that many solutions make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diagnosis {
    NoFlush,
    NoZero,
    ReadsAll,
    StepForTotal,
    EndsOnlyAtN,
    EndsOnlyPastN,
}

impl Diagnosis {
    /// Its name in CSV and JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::NoFlush => "no-flush",
            Self::NoZero => "no-zero",
            Self::ReadsAll => "reads-all",
            Self::StepForTotal => "step-for-total",
            Self::EndsOnlyAtN => "ends-only-at-n",
            Self::EndsOnlyPastN => "ends-only-past-n",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::NoFlush => "the output is not flushed",
            Self::NoZero => "no 0 is printed to go second",
            Self::ReadsAll => "all of standard input is read before the answer",
            Self::StepForTotal => "the step is printed in place of the total",
            Self::EndsOnlyAtN => "a test for == N misses Grant's resignation",
            Self::EndsOnlyPastN => "a test for > N misses N itself",
        }
    }

    /// The evidence, and the cure.
    pub fn advice(self) -> &'static str {
        match self {
            Self::NoFlush => {
                "The right move comes out only when the program ends. Flush after every line: \
                 flush=True in Python, endl in C++, fflush(stdout) in C."
            }
            Self::NoZero => {
                "The program opens when it must go first, but says nothing when it must go \
                 second. Print 0 then: Grant waits for it."
            }
            Self::ReadsAll => {
                "The right move comes out only when the input is closed, and Grant keeps it open. \
                 Read one line at a time, and flush each answer before you read the next."
            }
            Self::StepForTotal => {
                "The program prints how much it adds. Both sides say the number that the count \
                 reaches: to add 3 to 5, print 8."
            }
            Self::EndsOnlyAtN => {
                "The same game passes when Grant's last number is N itself, but it may be any \
                 from N to N+K. Exit on reading a number >= N."
            }
            Self::EndsOnlyPastN => {
                "The program ends when Grant's last number is past N, but not when it is N \
                 itself. Exit on reading a number >= N."
            }
        }
    }
}

/// A verdict and its evidence. All the text is bounded, and safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub verdict: Verdict,
    pub reason: String,
    /// Lines such as `judge: 21 3` and `player: 0`; only the head and the tail of a long game.
    pub transcript: Vec<String>,
    /// The last lines of the program's standard error.
    pub stderr: String,
    /// Known only of a program that the judge started.
    pub usage: Option<Usage>,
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
    /// Memory past the limit outranks any other fault, since it may well be that fault's cause.
    pub(super) fn with_usage(mut self, usage: Usage, limits: Limits) -> Self {
        self.usage = Some(usage);
        let (used, limit) = (usage.memory, limits.memory);
        let reason = if used > limits.runaway_memory() {
            format!("more than twice the memory limit of {limit}")
        } else if used > limit {
            format!("past the memory limit of {limit}")
        } else if self.symptom.is_some() && java::ran_out_of_heap(&self.stderr) {
            "Java ran out of heap".into()
        } else {
            return self;
        };

        let symptom = Symptom::TooMuchMemory;
        Self {
            verdict: symptom.verdict(),
            symptom: Some(symptom),
            reason,
            ..self
        }
    }

    /// As in `N = 21, K = 3 (0.012 s, 9.1 MiB): won`.
    pub fn outcome(&self, game: Game) -> String {
        let usage = self.usage.map(|usage| format!(" ({usage})"));
        let (n, k, usage) = (game.n(), game.k(), usage.unwrap_or_default());
        format!(
            "N = {n}, K = {k}{usage}: {}",
            self.reason_beside_diagnosis()
        )
    }

    /// Puts first the case that is easiest to follow by hand.
    pub(crate) fn size(&self, game: Game) -> (u64, u64, usize) {
        (game.n(), game.k(), self.transcript.len())
    }

    /// The same, but a losing move is not told what would have won.
    pub(crate) fn keeping_the_secret(mut self) -> Self {
        if self.symptom == Some(Symptom::LosingMove)
            && let Some(end) = self.reason.find(':')
        {
            self.reason.truncate(end);
        }
        self
    }

    /// Whether the contestant's lines ended before the game did.
    pub fn is_cut_short(&self) -> bool {
        self.symptom == Some(Symptom::EarlyExit)
    }

    /// Each line of the transcript with its writer. A note of lines left out has none.
    pub fn lines(&self) -> impl Iterator<Item = (Option<Speaker>, &str)> {
        self.transcript.iter().map(|entry| {
            let from =
                |speaker| Some((Some(speaker), entry.strip_prefix(&format!("{speaker}: "))?));
            from(Speaker::Judge)
                .or_else(|| from(Speaker::Contestant))
                .unwrap_or((None, entry))
        })
    }

    /// The index of the line that decided the verdict, or of the last before a silence.
    pub fn deciding_line(&self) -> usize {
        let last = self.transcript.len().saturating_sub(1);
        match self.last_word {
            Some(_) => last,
            None => last.min(1 + 2 * self.grants_moves.len()),
        }
    }

    /// Whether both have the same fault, or both have none. A named mistake is one fault, however
    /// it shows.
    pub fn has_fault_of(&self, other: &Self) -> bool {
        self.diagnosis == other.diagnosis
            && (self.diagnosis.is_some() || self.symptom == other.symptom)
    }

    /// The reason without its guess at the cause of a silence, once the cause is known.
    fn reason_beside_diagnosis(&self) -> &str {
        let is_explained = self.diagnosis.is_some() && self.symptom == Some(Symptom::Silence);
        match self.reason.split_once(": ") {
            Some((fact, _guess)) if is_explained => fact,
            _ => &self.reason,
        }
    }

    /// The fault in a few words, which hold for every case that has it.
    pub fn title(&self) -> &'static str {
        match (self.diagnosis, self.symptom) {
            (Some(diagnosis), _) => diagnosis.title(),
            (None, Some(symptom)) => symptom.title(),
            (None, None) => "no fault",
        }
    }
}

/// The number, N or more, with which Grant ends a game that he has lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LastWord {
    pub number: u64,
    /// Whether he could have played on.
    pub is_resignation: bool,
    /// Its index in the transcript.
    pub line: usize,
}

/// Who wrote a line of the transcript.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Speaker {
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
pub struct Transcript {
    head: Vec<String>,
    left_out: u64,
    tail: VecDeque<String>,
}

impl Transcript {
    /// Long enough for a whole game up to the resignation, so that the first fault is always shown.
    const HEAD: usize = 14;
    const TAIL: usize = 6;
    const LONGEST_ENTRY: usize = 72;

    pub fn record(&mut self, speaker: Speaker, line: &[u8]) {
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
    pub fn next_index(&self) -> usize {
        self.head.len()
    }

    pub fn into_lines(self) -> Vec<String> {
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
pub fn shown(line: &[u8], longest: usize) -> String {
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
