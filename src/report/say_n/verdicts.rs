//! The judge's table for people: each fault once, and then a summary.

use std::io::{self, Write};

use crate::report::command::CommandLine;
use crate::say_n::judge::{Case, LastWord, Report, Usage, Verdict};
use crate::text::counted;

const INDENT: &str = "     ";
const MOST_STDERR_LINES: usize = 8;

/// How the table is drawn.
#[derive(Clone, Copy)]
pub struct TableLook {
    pub width: usize,
    pub is_coloured: bool,
}

/// The verdicts of a run, with equal faults together.
#[derive(Default)]
pub struct VerdictTable {
    /// In the order in which they were first met.
    groups: Vec<Group>,
    usages: Vec<Usage>,
}

/// The cases with one fault, or those with none.
struct Group {
    verdicts: Vec<Verdict>,
    example: Example,
}

struct Example {
    case: Case,
    report: Report,
    replay: CommandLine,
}

impl Example {
    fn size(&self) -> (u64, u64, usize) {
        self.report.size(self.case.game)
    }
}

impl VerdictTable {
    pub fn push(&mut self, case: Case, report: Report, replay: CommandLine) {
        self.usages.extend(report.usage);
        let verdict = report.verdict;
        let example = Example {
            case,
            report,
            replay,
        };

        let is_alike = |group: &&mut Group| group.example.report.has_fault_of(&example.report);
        let Some(group) = self.groups.iter_mut().find(is_alike) else {
            let verdicts = vec![verdict];
            return self.groups.push(Group { verdicts, example });
        };

        group.verdicts.push(verdict);
        if example.size() < group.example.size() {
            group.example = example;
        }
    }

    /// `early_stop` says why some cases were not run.
    pub fn write(
        &self,
        look: TableLook,
        early_stop: Option<&str>,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let verdicts: Vec<_> = (self.groups.iter())
            .flat_map(|group| group.verdicts.iter().copied())
            .collect();
        if verdicts.is_empty() {
            return Ok(());
        }

        for group in &self.groups {
            if group.example.report.verdict != Verdict::Accepted {
                group.write(look, out)?;
                writeln!(out)?;
            } else if verdicts.len() == 1 {
                let outcome = outcome(&group.example);
                writeln!(out, "{}   {outcome}", look.painted(Verdict::Accepted))?;
            }
        }

        if let Some(most) = Usage::highest(self.usages.clone()).filter(|_| verdicts.len() > 1) {
            let (seconds, memory) = (most.seconds(), most.memory);
            writeln!(out, "Longest time: {seconds} s. Most memory: {memory}.")?;
        }
        if let Some(reason) = early_stop {
            writeln!(out, "{reason}")?;
        }
        let passed = occurrences(Verdict::Accepted, &verdicts);
        let ran = counted(verdicts.len() as u64, "case");
        writeln!(out, "{passed} of {ran} passed: {}", look.tally(&verdicts))
    }
}

impl Group {
    fn write(&self, look: TableLook, out: &mut impl Write) -> io::Result<()> {
        let Example { report, replay, .. } = &self.example;

        writeln!(out, "{}: {}", look.tally(&self.verdicts), report.title())?;
        if let Some(diagnosis) = report.diagnosis {
            look.write_paragraph(diagnosis.advice(), out)?;
            writeln!(out)?;
        }

        let lead = if self.verdicts.len() > 1 {
            "The smallest is "
        } else {
            ""
        };
        look.write_paragraph(&format!("{lead}{}", outcome(&self.example)), out)?;
        write_transcript(report, out)?;
        write_stderr(&report.stderr, out)?;
        writeln!(out, "{INDENT}replay: {replay}")
    }
}

fn outcome(Example { case, report, .. }: &Example) -> String {
    report.outcome(case.game)
}

fn write_transcript(report: &Report, out: &mut impl Write) -> io::Result<()> {
    for (index, line) in report.transcript.iter().enumerate() {
        match report.last_word.filter(|last| last.line == index) {
            Some(last) => writeln!(out, "{INDENT}  {line}   <- {}", mark(last))?,
            None => writeln!(out, "{INDENT}  {line}")?,
        }
    }
    Ok(())
}

fn mark(last: LastWord) -> &'static str {
    if last.is_resignation {
        "Grant resigns: N or more ends the game"
    } else {
        "Grant has lost: N or more ends the game"
    }
}

fn write_stderr(stderr: &str, out: &mut impl Write) -> io::Result<()> {
    let left_out = stderr.lines().count().saturating_sub(MOST_STDERR_LINES);
    if left_out > 0 {
        writeln!(out, "{INDENT}  stderr: ...")?;
    }

    for line in stderr.lines().skip(left_out) {
        writeln!(out, "{INDENT}  stderr: {line}")?;
    }
    Ok(())
}

fn occurrences(wanted: Verdict, verdicts: &[Verdict]) -> usize {
    verdicts
        .iter()
        .filter(|&&verdict| verdict == wanted)
        .count()
}

impl TableLook {
    /// As in `21 AC, 9 TLE`.
    fn tally(self, verdicts: &[Verdict]) -> String {
        let parts: Vec<_> = Verdict::ALL
            .into_iter()
            .map(|verdict| (occurrences(verdict, verdicts), verdict))
            .filter(|&(count, _)| count > 0)
            .map(|(count, verdict)| format!("{count} {}", self.painted(verdict)))
            .collect();
        parts.join(", ")
    }

    /// The codes are written here, since crossterm would drop them under `NO_COLOR` even for
    /// `--color always`.
    fn painted(self, verdict: Verdict) -> String {
        if !self.is_coloured {
            return verdict.to_string();
        }

        let colour = match verdict {
            Verdict::Accepted => 32,     // green
            Verdict::WrongAnswer => 31,  // red
            Verdict::TimeLimit => 33,    // yellow
            Verdict::MemoryLimit => 36,  // cyan
            Verdict::RuntimeError => 35, // magenta
        };
        format!("\x1b[1;{colour}m{verdict}\x1b[0m")
    }

    fn write_paragraph(self, text: &str, out: &mut impl Write) -> io::Result<()> {
        let options = textwrap::Options::new(self.width.clamp(40, 100))
            .initial_indent(INDENT)
            .subsequent_indent(INDENT)
            .break_words(false);
        writeln!(out, "{}", textwrap::fill(text, options))
    }
}
