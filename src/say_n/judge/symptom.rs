//! The kinds of fault, as they look from outside.

use super::Verdict;

/// A fault without the numbers of its case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symptom {
    NoNumber,
    IllegalMove,
    LosingMove,
    EarlyExit,
    OutputAfterEnd,
    Silence,
    NoNewline,
    ClosedOutput,
    NoExit,
    CrashAtStart,
    Crash,
    CrashAfterEnd,
}

impl Symptom {
    pub(super) fn verdict(self) -> Verdict {
        match self {
            Self::NoNumber
            | Self::IllegalMove
            | Self::LosingMove
            | Self::EarlyExit
            | Self::OutputAfterEnd => Verdict::WrongAnswer,
            Self::Silence | Self::NoNewline | Self::ClosedOutput | Self::NoExit => {
                Verdict::TimeLimit
            }
            Self::CrashAtStart | Self::Crash | Self::CrashAfterEnd => Verdict::RuntimeError,
        }
    }

    pub(super) fn title(self) -> &'static str {
        match self {
            Self::NoNumber => "a line that is not a move",
            Self::IllegalMove => "an illegal move",
            Self::LosingMove => "a losing move",
            Self::EarlyExit => "an exit before the end of the game",
            Self::OutputAfterEnd => "output after the end of the game",
            Self::Silence => "no move in time",
            Self::NoNewline => "a move without its newline",
            Self::ClosedOutput => "a closed standard output",
            Self::NoExit => "no exit after the end of the game",
            Self::CrashAtStart => "a crash before the first move",
            Self::Crash => "a crash during the game",
            Self::CrashAfterEnd => "a crash after the end of the game",
        }
    }
}
