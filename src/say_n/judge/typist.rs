//! A person as the solution, who has typed some lines so far.

use std::slice;
use std::time::Duration;

use super::case::Case;
use super::referee::{Contestant, Heard, referee};
use super::report::Report;

/// Judges `lines` with no clock. While Grant waits for more, the report [is cut
/// short](Report::is_cut_short).
pub fn by_hand(case: Case, lines: &[String]) -> Report {
    referee(case, &mut Typist(lines.iter()), Duration::MAX)
}

struct Typist<'a>(slice::Iter<'a, String>);

impl Contestant for Typist<'_> {
    fn tell(&mut self, _: &str) {}

    fn listen(&mut self) -> Heard {
        let line = self.0.next();
        line.map_or(Heard::Left, |line| Heard::Line(line.as_bytes().into()))
    }
}
