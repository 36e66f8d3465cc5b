//! The verdict that each solution must get.

use crate::{HURRIED, SHORT};

pub struct Expectation {
    pub solution: &'static str,
    /// The case that it plays.
    pub options: &'static str,
    pub verdict: &'static str,
    /// A part of the reason.
    pub reason: &'static str,
}

pub const EXPECTATIONS: &[Expectation] = &[
    Expectation {
        solution: "perfect",
        options: "-n 1e18 -k 1 --resign n+k --time-limit 60",
        verdict: "AC",
        reason: "resigned with 1000000000000000001",
    },
    Expectation {
        solution: "exits_after_its_last_move",
        options: SHORT,
        verdict: "WA",
        reason: "exit only on reading N or more",
    },
    Expectation {
        solution: "always_goes_second",
        options: "-n 1e8 -k 1 --time-limit 60",
        verdict: "WA",
        reason: "going second loses: the winning move is 1",
    },
    Expectation {
        solution: "slips",
        options: "-n 12 -k 10 --time-limit 60",
        verdict: "WA",
        reason: "loses: the winning move is 11",
    },
    Expectation {
        solution: "oversteps",
        options: SHORT,
        verdict: "WA",
        reason: "4 is not a legal move after 0",
    },
    Expectation {
        solution: "prints_invalid_utf8",
        options: SHORT,
        verdict: "WA",
        reason: "`\\xff\\u{1b}[2J` is not a move",
    },
    Expectation {
        solution: "prints_an_endless_line",
        options: SHORT,
        verdict: "WA",
        reason: "a line of more than",
    },
    Expectation {
        solution: "floods_moves_and_never_reads",
        options: "-n 1001 -k 3 --time-limit 60",
        verdict: "WA",
        reason: "opening with 2 loses",
    },
    Expectation {
        solution: "exits_early",
        options: SHORT,
        verdict: "WA",
        reason: "ended before the game did",
    },
    Expectation {
        solution: "talks_after_the_end",
        options: SHORT,
        verdict: "WA",
        reason: "output after the end",
    },
    Expectation {
        solution: "never_flushes",
        options: HURRIED,
        verdict: "TLE",
        reason: "had read its input and was idle; is a flush missing?",
    },
    Expectation {
        solution: "never_starts",
        options: HURRIED,
        verdict: "TLE",
        reason: "had not yet read N and K",
    },
    Expectation {
        solution: "computes_for_ever",
        options: HURRIED,
        verdict: "TLE",
        reason: "was still computing",
    },
    Expectation {
        solution: "omits_a_newline",
        options: HURRIED,
        verdict: "TLE",
        reason: "newline missing after `2`",
    },
    Expectation {
        solution: "floods_blank_lines",
        options: HURRIED,
        verdict: "TLE",
        reason: "no opening move",
    },
    Expectation {
        solution: "waits_for_the_end_of_input",
        options: HURRIED,
        verdict: "TLE",
        reason: "did not exit",
    },
    Expectation {
        solution: "fails_at_once",
        options: SHORT,
        verdict: "RE",
        reason: "exited with status 3",
    },
    Expectation {
        solution: "fails_after_winning",
        options: SHORT,
        verdict: "RE",
        reason: "won, but then exited with status 3",
    },
    #[cfg(unix)]
    Expectation {
        solution: "is_killed",
        options: SHORT,
        verdict: "RE",
        reason: "killed by SIGKILL",
    },
    #[cfg(unix)]
    Expectation {
        solution: "closes_stdout_and_sleeps",
        options: HURRIED,
        verdict: "TLE",
        reason: "closed its standard output",
    },
];
